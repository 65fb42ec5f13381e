//! Threats, blocks and defences.

use std::collections::HashSet;

use crate::engine::insight::{ANY_LENGTH, ForcingWin, defences, forcing_win};
use crate::game::{Cell, CellSet, Line, Player, Position, Variant};

/// The positions looked at to tell whether a threat defends or only delays.
const MOST_DELAYS: usize = 200;

/// A shortest forcing win for `attacker`, as if it were its turn. There is none in Points or after the end.
pub fn shortest_win(position: &Position, attacker: Player) -> Option<ForcingWin> {
    let can_be_won = position.variant() == Variant::Qubic && !position.is_over();
    can_be_won.then(|| forcing_win(position, attacker, ANY_LENGTH)).flatten()
}

/// The number of the attacker's moves in that win.
pub fn forcing_moves(position: &Position, attacker: Player) -> Option<u32> {
    shortest_win(position, attacker).map(|win| win.threats.len() as u32 + 1)
}

/// The position after `cell`, which the caller took from the free cells of a round that is not over.
pub fn after(position: &Position, cell: Cell) -> Position {
    position.play(cell).expect("the cell is free and the round goes on")
}

/// The lines through `cell` that lack exactly `missing` other stones of `player`'s, and hold none of the opponent's.
pub fn lines_lacking(position: &Position, player: Player, cell: Cell, missing: usize) -> Vec<Line> {
    let (mine, theirs) = (position.stones(player).with(cell), position.stones(player.other()));
    let fits = |line: &Line| (line.cells() & theirs).is_empty() && (line.cells() - mine).len() == missing;
    position.variant().lines_through(cell).iter().copied().filter(fits).collect()
}

/// Whether the side to move would threaten to complete a line by playing `cell`.
pub fn is_threat(position: &Position, cell: Cell) -> bool {
    !lines_lacking(position, position.to_move(), cell, 1).is_empty()
}

/// The block that the side to move must make in Qubic, and the position after it. A side that can win need not block.
pub fn forced_block(position: &Position) -> Option<(Cell, Position)> {
    let block = position.completing_cells(position.to_move().other()).first()?;
    let is_forced = position.variant() == Variant::Qubic && position.completing_cells(position.to_move()).is_empty();
    is_forced.then_some((block, position.play(block).ok()?))
}

/// Whether every move in Qubic leaves the other side a forcing win.
pub fn is_defenceless(position: &Position) -> bool {
    shortest_win(position, position.to_move().other()).is_some() && defences(position, ANY_LENGTH).is_empty()
}

/// The moves that stop every forcing win and make no threat; if there are none, the threats that do more than delay.
pub fn sure_defences(position: &Position) -> CellSet {
    let all = defences(position, ANY_LENGTH);
    let quiet: CellSet = all.iter().filter(|&cell| !is_threat(position, cell)).collect();
    if !quiet.is_empty() {
        return quiet;
    }
    let mut hopeless = HashSet::new();
    all.iter().filter(|&cell| leads_to_safety(&after(position, cell), &mut hopeless) == Some(true)).collect()
}

/// Whether the threat just made is proved to leave no defence once it has been blocked.
pub fn only_delays(position: &Position) -> bool {
    leads_to_safety(position, &mut HashSet::new()) == Some(false)
}

/// Whether the side that just moved can, by threats if need be, reach a position with no forcing win against it.
/// `None` if that takes too long to tell.
fn leads_to_safety(position: &Position, hopeless: &mut HashSet<Position>) -> Option<bool> {
    let Some((_, next)) = forced_block(position) else { return Some(true) };
    if hopeless.contains(&next) {
        return Some(false);
    }
    if next.is_over() || shortest_win(&next, next.to_move()).is_some() {
        return Some(true);
    }
    let moves = defences(&next, ANY_LENGTH);
    if moves.iter().any(|cell| !is_threat(&next, cell)) {
        return Some(true);
    }
    for cell in moves.iter() {
        if hopeless.len() >= MOST_DELAYS {
            return None;
        }
        if leads_to_safety(&after(&next, cell), hopeless)? {
            return Some(true);
        }
    }
    hopeless.insert(next);
    Some(false)
}
