//! The `perfect` level: a proved move wherever one can be found in time.

use std::time::{Duration, Instant};

use super::random::Random;
use super::{Level, Limits, Solver, Value, points, qubic};
use crate::game::{Cell, Position, Variant};

/// Leaves room within a second for a busy machine.
const THINKING_TIME: Duration = Duration::from_millis(800);
/// In a known loss no answer is worth waiting for; this also keeps the first reply of a game quick.
const NODES_IN_A_LOST_OPENING: u64 = 6000;

/// The move, and whether it is proved to keep the position's value. The round must not be over.
pub fn choose(solver: &mut Solver, position: &Position, limits: &Limits, random: &mut Random) -> Option<(Cell, bool)> {
    let limits = limits.clone().with_deadline(Instant::now() + THINKING_TIME);
    match position.variant() {
        Variant::Qubic => in_qubic(solver, position, &limits, random),
        Variant::Points => {
            let listed = points::book::look_up(position, random).map(|(_, cell)| cell);
            match listed.or_else(|| solver.solve(position, &limits)?.best()) {
                Some(cell) => Some((cell, true)),
                None => Some((points::levels::choose(Level::Expert, position, random)?, false)),
            }
        }
    }
}

fn in_qubic(solver: &mut Solver, position: &Position, limits: &Limits, random: &mut Random) -> Option<(Cell, bool)> {
    use qubic::book::{SHIPPED, longest_resistance, plan};

    if let Some(plan) = plan(SHIPPED, position, random) {
        return Some((plan.cell, true));
    }
    if let Some(block) = position.completing_cells(position.to_move().other()).first() {
        return Some((block, true));
    }
    if position.free().len() == 63 && longest_resistance(SHIPPED, position).is_some() {
        return Some((
            solver.hardest_problem(position, &limits.clone().with_nodes(NODES_IN_A_LOST_OPENING), random)?,
            true,
        ));
    }
    let half = limits.half();
    match solver.solve(position, &half) {
        Some(solution) if solution.value() != Value::Loss => Some((solution.best()?, true)),
        lost => Some((solver.hardest_problem(position, limits, random)?, lost.is_some())),
    }
}
