//! Where the `perfect` level has no win to follow: the move that sets the hardest problem.

use super::node::Node;
use super::solve::Solver;
use super::tactics::longest_defences;
use crate::engine::random::Random;
use crate::game::{Cell, Position};

/// The nodes that each move gets in the first round. Every round keeps the better half and trebles this.
const FIRST_LOOK: u64 = 60;

/// Work beyond this is as good as impossible.
const ENDLESS: f32 = (1 << 24) as f32;
/// How much it counts to halve the work for one's own win, against doubling the opponent's.
const AMBITION: f32 = 0.5;
/// What a move loses, in doublings, by being known to lose.
const PROVED_LOSS: f32 = 4.0;

impl Solver<'_> {
    /// The move after which the opponent's win is the hardest to find, and one's own the nearest.
    pub fn hardest_problem(&self, position: &Position, random: &mut Random) -> Option<Cell> {
        let mover = position.to_move();
        let (attack, defence) = (Node::new(position, mover), Node::new(position, mover.other()));
        let mut moves: Vec<(Cell, f32)> = longest_defences(position).iter().map(|cell| (cell, 0.0)).collect();
        moves.sort_by_cached_key(|_| random.next());
        let mut nodes = FIRST_LOOK;
        while moves.len() > 1 {
            let mut judged: Vec<_> = moves
                .iter()
                .map(|&(cell, _)| (cell, self.promise(attack.after(cell.index()), defence.after(cell.index()), nodes)))
                .collect();
            // A round that was cut short has judged its moves unequally.
            if self.budget.is_exhausted() && nodes > FIRST_LOOK {
                break;
            }
            judged.sort_by(|a, b| b.1.total_cmp(&a.1));
            judged.truncate(judged.len().div_ceil(2));
            (moves, nodes) = (judged, 3 * nodes);
        }
        moves.first().map(|&(cell, _)| cell)
    }

    fn promise(&self, attack: Node, defence: Node, nodes: u64) -> f32 {
        let (mine, theirs) = (self.ask(attack, nodes / 2), self.ask(defence, nodes));
        if mine.numbers.fail == 0.0 {
            return f32::INFINITY;
        }
        let their_work = (theirs.numbers.succeed.min(ENDLESS) + theirs.work as f32 + 1.0).log2();
        let my_work = mine.numbers.fail.min(ENDLESS).log2();
        their_work - AMBITION * my_work - if theirs.numbers.succeed == 0.0 { PROVED_LOSS } else { 0.0 }
    }
}
