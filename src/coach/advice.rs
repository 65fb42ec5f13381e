//! The move to recommend where no proof picks one.

use super::tactics::{after, is_threat, sure_defences};
use super::value::Worth;
use crate::engine::insight::longest_defences;
use crate::game::{Cell, CellSet, Position, Variant};

/// The best-looking move in a round that is not over. In Qubic it stops every forcing win if any move does.
pub fn best_guess(position: &Position) -> Option<Cell> {
    match position.variant() {
        Variant::Points => most_promising(position, position.free()),
        Variant::Qubic => best_defence(position).or_else(|| most_promising(position, longest_defences(position))),
    }
}

/// The best-looking of the moves that stop every forcing win for good.
pub fn best_defence(position: &Position) -> Option<Cell> {
    most_promising(position, sure_defences(position))
}

fn most_promising(position: &Position, moves: CellSet) -> Option<Cell> {
    // A threat that leads nowhere uses up a line.
    let is_wasteful = |cell| position.variant() == Variant::Qubic && is_threat(position, cell);
    moves.iter().min_by_key(|&cell| (is_wasteful(cell), Worth::at_a_glance(&after(position, cell)).on_scale()))
}
