//! Guesses at how much work a position will take. They steer the search and never decide a value.

use super::board::{Side, Tables};
use super::node::Numbers;
use crate::engine::lanes::Lanes;

#[inline(always)]
pub fn guess<V: Lanes>(_tables: &Tables, attacker: &Side<V>, defender: &Side<V>, attacker_moves: bool) -> Numbers {
    let count = |lines: V| (lines.counts().total() / 4) as f32;
    let (a1, a2) = (
        count(attacker.one.without(attacker.two).without(defender.one)),
        count(attacker.two.without(attacker.three).without(defender.one)),
    );
    let (d1, d2) =
        (count(defender.one.without(defender.two).without(attacker.one)), count(defender.two.without(attacker.one)));
    let x = 7.0 - 0.2 * a1 - 0.5 * a2 + 0.05 * d1 + 0.5 * d2 + if attacker_moves { 0.0 } else { 1.5 };
    let proof = 1.0 + x.exp();
    let disproof = (-x * 0.3).exp();
    if attacker_moves { Numbers { succeed: proof, fail: disproof } } else { Numbers { succeed: disproof, fail: proof } }
}

/// A guess at how the game stands for the side to move, from -1 (lost) to 1 (won). It does not look for forcing wins.
pub fn chances(position: &crate::game::Position) -> f32 {
    let tables = Tables::get();
    let (mover, waiter) =
        super::node::Node::new(position, position.to_move()).sides::<crate::engine::lanes::Portable>(tables);
    let (to_win, to_lose) = (guess(tables, &mover, &waiter, true).succeed, guess(tables, &waiter, &mover, false).fail);
    ((to_lose / to_win).ln() / 10.0).tanh()
}
