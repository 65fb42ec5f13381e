//! Both solvers against plain minimax, which knows only the rules.

use std::collections::HashMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use voxo::engine::{Limits, Solver, Value};
use voxo::game::{Position, Variant};

fn minimax(position: &Position, seen: &mut HashMap<Position, Value>) -> Value {
    if let Some(&value) = seen.get(position) {
        return value;
    }
    let lines = |player| position.lines_made(player).count() as i32;
    let best = position.successors().map(|(_, next)| minimax(&next, seen).flipped()).max();
    let value = best.unwrap_or_else(|| {
        match (position.variant(), lines(position.to_move()) - lines(position.to_move().other())) {
            (Variant::Points, margin) => Value::Margin(margin),
            (_, 0) => Value::Draw,
            _ => Value::Loss,
        }
    });
    seen.insert(*position, value);
    value
}

/// Plays until `free` cells are left. In Qubic it makes no threats while it can, which keeps lines open to the end.
fn dealt(variant: Variant, picks: &[prop::sample::Index], free: usize) -> Position {
    let mut position = Position::new(variant);
    for pick in &picks[..variant.cells().len() - free] {
        let mut moves: Vec<Position> = position.successors().map(|(_, next)| next).collect();
        let threats = |next: &Position| {
            next.completing_cells(next.to_move()).len() + next.completing_cells(position.to_move()).len()
        };
        if variant == Variant::Qubic {
            let rank = |next: &Position| (next.is_over(), threats(next));
            let calmest = moves.iter().map(rank).min();
            moves.retain(|next| Some(rank(next)) == calmest);
        }
        if !moves.is_empty() {
            position = *pick.get(&moves);
        }
    }
    position
}

fn agrees(position: &Position) -> Result<(), TestCaseError> {
    let seen = &mut HashMap::new();
    let solution = Solver::new().solve(position, &Limits::none()).unwrap();
    prop_assert_eq!(solution.value(), minimax(position, seen));
    if let Some(best) = solution.best() {
        prop_assert_eq!(solution.value(), minimax(&position.play(best).unwrap(), seen).flipped());
    }
    Ok(())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn late_qubic_positions_agree(picks in prop::collection::vec(any::<prop::sample::Index>(), 64), free in 1..=10usize) {
        agrees(&dealt(Variant::Qubic, &picks, free))?;
    }

    #[test]
    fn late_points_positions_agree(picks in prop::collection::vec(any::<prop::sample::Index>(), 27), free in 1..=11usize) {
        agrees(&dealt(Variant::Points, &picks, free))?;
    }
}
