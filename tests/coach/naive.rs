//! Slow, plain searches that use only the rules.

use std::collections::HashSet;

use voxo::game::{Cell, Position};

/// Whether the side to move completes a line within `moves` by beginning with `cell`, against every defence.
pub fn wins_by(position: &Position, cell: Cell, moves: u32) -> bool {
    let (me, next) = (position.to_move(), position.play(cell).unwrap());
    if next.is_over() || moves == 1 {
        return next.lines_made(me).next().is_some();
    }
    if !next.completing_cells(me.other()).is_empty() {
        return false;
    }
    let threats = next.completing_cells(me);
    if moves == 2 {
        return threats.len() > 1;
    }
    let replies = if threats.is_empty() { next.free() } else { threats };
    replies.iter().all(|reply| wins(&next.play(reply).unwrap(), moves - 1))
}

pub fn wins(position: &Position, moves: u32) -> bool {
    !position.is_over() && position.free().iter().any(|cell| wins_by(position, cell, moves))
}

/// Whether the side to move wins by threats alone.
pub fn has_forcing_win(position: &Position) -> bool {
    forces(position, &mut HashSet::new())
}

fn forces(position: &Position, tried: &mut HashSet<Position>) -> bool {
    let (me, free) = (position.to_move(), position.free());
    if position.is_over() || !tried.insert(*position) {
        return false;
    }
    let gaps = position.lines_open(me).map(|line| line.cells() & free).filter(|gap| gap.len() == 2);
    !position.completing_cells(me).is_empty()
        || gaps.flat_map(|gap| gap.iter()).any(|threat| {
            let next = position.play(threat).unwrap();
            let block = next.completing_cells(me).first().unwrap();
            next.completing_cells(me.other()).is_empty() && forces(&next.play(block).unwrap(), tried)
        })
}

/// The final margin of Points for the side to move.
pub fn margin(position: &Position) -> i32 {
    let lines = |side| position.lines_made(side).count() as i32;
    let best = position.successors().map(|(_, next)| -margin(&next)).max();
    best.unwrap_or_else(|| lines(position.to_move()) - lines(position.to_move().other()))
}
