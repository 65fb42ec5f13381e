//! Whether a side of Qubic can complete a line within so many of its moves, quiet ones included.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::coach::tactics::{after, shortest_win};
use crate::engine::insight::{defences, forcing_win};
use crate::game::{Cell, CellSet, Position};

/// An exact search, unless it [gave up](Self::gave_up).
pub struct Race {
    known: HashMap<(Position, u32), bool>,
    steps_left: u64,
}

impl Race {
    pub fn new(steps: u64) -> Self {
        Self { known: HashMap::new(), steps_left: steps }
    }

    /// Whether the steps ran out, after which no answer means anything.
    pub const fn gave_up(&self) -> bool {
        self.steps_left == 0
    }

    /// Whether the side to move wins within `moves`, whatever the other does.
    pub fn wins(&mut self, position: &Position, moves: u32) -> bool {
        if moves == 0 || self.gave_up() || position.is_over() {
            return false;
        }
        if let Some(&known) = self.known.get(&(*position, moves)) {
            return known;
        }
        let is_forced = forcing_win(position, position.to_move(), moves - 1).is_some();
        // The last two moves of any win are a fork and a line, so only longer wins can hold a quiet move.
        if is_forced || moves <= 2 {
            return is_forced;
        }
        let blocks = position.completing_cells(position.to_move().other());
        let candidates = if blocks.is_empty() { position.free() } else { blocks };
        let wins = candidates.iter().any(|cell| self.wins_by(position, cell, moves));
        self.known.insert((*position, moves), wins);
        wins
    }

    /// The same, with `cell` as the first of the moves.
    pub fn wins_by(&mut self, position: &Position, cell: Cell, moves: u32) -> bool {
        let next = after(position, cell);
        if next.is_over() {
            return next.lines_made(position.to_move()).next().is_some();
        }
        moves > 1 && self.escape(&next, moves - 1).is_none()
    }

    /// A move after which the other side does not win within `moves`, which is at least 1. The game must not be over.
    pub fn escape(&mut self, position: &Position, moves: u32) -> Option<Cell> {
        self.steps_left = self.steps_left.saturating_sub(1);
        if let Some(win) = shortest_win(position, position.to_move()) {
            return Some(win.first_move());
        }
        let replies = likeliest_first(position, defences(position, moves - 1));
        replies.into_iter().find(|&reply| !self.wins(&after(position, reply), moves))
    }
}

/// A threat comes first, because the block uses up one of the attacker's moves.
fn likeliest_first(position: &Position, replies: CellSet) -> Vec<Cell> {
    let (mine, theirs) = (position.stones(position.to_move()), position.stones(position.to_move().other()));
    let merit = |cell: &Cell| {
        let lines = position.variant().lines_through(*cell).iter().map(|line| line.cells());
        let merits = lines.map(|line| match ((line & mine).len(), (line & theirs).len()) {
            (2, 0) => 100,
            (1, 0) => 3,
            (0, stones) => 1 + 2 * stones * stones,
            _ => 0,
        });
        Reverse(merits.sum::<usize>())
    };
    let mut replies: Vec<_> = replies.iter().collect();
    replies.sort_by_cached_key(merit);
    replies
}
