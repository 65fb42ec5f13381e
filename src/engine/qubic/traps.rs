//! The move that sets the hardest problems, for when there is no win to follow.
//!
//! Against best play all moves of a lost position are alike, so this plays the game out, many times, against a fallible
//! opponent instead: one who sees every forcing sequence, sometimes finds a deeper win that is little work, and
//! otherwise plays a safe move on many open lines. One's own moves form a tree that grows where the games go well.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::board::{Side, Tables};
use super::estimate::Estimator;
use super::forcing::{ANY_LENGTH, Forcing};
use super::node::Node;
use super::tactics::longest_defences;
use crate::engine::bits::Bits;
use crate::engine::budget::Budget;
use crate::engine::lanes::{Lanes, vectorised, with_lanes};
use crate::engine::random::Random;
use crate::game::{Cell, Line, Position};

/// About the cost of one game, in nodes of the solver.
const NODES_PER_GAME: u64 = 16;
const FORCING_STEPS: u64 = 500;
/// Outside the tree, one's own moves that fall further than this behind the best merit are tried last.
const MERIT_WORTH_A_LOOK: u8 = 5;
/// How much it counts to halve the work for one's own win, against doubling the opponent's.
const AMBITION: f32 = 0.3;
const CURIOSITY: f32 = 0.5;

/// O's first move: a cell on seven lines, none of them through X's stone. Against `expert` these score about half,
/// and the cells that share a row or a diagonal of a layer with X's stone next to nothing.
pub fn first_reply(position: &Position, random: &mut Random) -> Option<Cell> {
    let taken = position.stones(position.to_move().other());
    let is_apart = |line: &&Line| (line.cells() & taken).is_empty();
    let open_lines = |cell| position.variant().lines_through(cell).iter().filter(is_apart).count();
    position.free().iter().max_by_key(|&cell| (open_lines(cell), random.next()))
}

/// The move with the best chances that the budget lets it find. The side to move must have no forcing win.
pub fn hardest_problem(position: &Position, budget: &Budget<'_>, random: &mut Random) -> Option<Cell> {
    let (node, allowed) = (Node::new(position, position.to_move()), longest_defences(position).bits());
    let (tables, estimator) = (Tables::get(), Estimator::shipped());
    let mut trials = Trials { tables, estimator, forcing: Forcing::new(), tree: HashMap::new(), random };
    with_lanes!(V => vectorised!(V, {
        let (mine, theirs) = node.sides::<V>(tables);
        let moves = node.distinct(allowed);
        trials.grow(&mine, &theirs, moves);
        let has_a_choice = moves.count_ones() > 1 && trials.defences(&mine, &theirs) != 0;
        while has_a_choice && budget.spend(NODES_PER_GAME) {
            trials.descend(&mine, &theirs);
        }
    }));
    let most_tried = trials.tree[&node.stones()].iter().min_by_key(|arm| Reverse(arm.games))?;
    Some(Cell::from_index(most_tried.cell))
}

/// One of one's own moves in the tree.
struct Arm {
    cell: usize,
    /// How good the move looks, from 0 to 1.
    prior: f32,
    games: u32,
    score: f32,
}

/// Scores run from 0 for a loss to 1 for a win, and are always one's own. Every move played is safe from forcing wins,
/// so a game ends when one side has no such move.
struct Trials<'a> {
    tables: &'static Tables,
    estimator: &'static Estimator,
    forcing: Forcing,
    /// The best-looking move comes first.
    tree: HashMap<[u64; 2], Vec<Arm>>,
    random: &'a mut Random,
}

impl Trials<'_> {
    #[inline(always)]
    fn defences<V: Lanes>(&mut self, mine: &Side<V>, theirs: &Side<V>) -> u64 {
        self.forcing.defences((theirs, mine), !(mine.stones | theirs.stones), (ANY_LENGTH, FORCING_STEPS))
    }

    #[inline(always)]
    fn grow<V: Lanes>(&mut self, mine: &Side<V>, theirs: &Side<V>, moves: u64) {
        let mut cells: Vec<usize> = Bits(moves).collect();
        cells.sort_by_cached_key(|&cell| Reverse(self.shrewdness(mine, theirs, cell)));
        let arm = |(rank, cell)| Arm { cell, prior: 1.0 / (1.0 + rank as f32 * 0.2), games: 0, score: 0.0 };
        self.tree.insert([mine.stones, theirs.stones], cells.into_iter().enumerate().map(arm).collect());
    }

    /// Plays one game from one's own turn, and adds its first position outside the tree to it.
    fn descend<V: Lanes>(&mut self, mine: &Side<V>, theirs: &Side<V>) -> f32 {
        vectorised!(V, {
            let key = [mine.stones, theirs.stones];
            let Some(arms) = self.tree.get(&key).filter(|arms| !arms.is_empty()) else {
                let moves = self.defences(mine, theirs);
                self.grow(mine, theirs, moves);
                return self.play_out(*mine, *theirs);
            };
            let index = most_promising(arms);
            let mine = mine.with(self.tables, arms[index].cell);
            let score = match self.safe_move(theirs, &mine, false) {
                Ok(reply) => {
                    let overlooked = 1.0 - self.finds_a_win(theirs, &mine, false);
                    overlooked * self.descend(&mine, &theirs.with(self.tables, reply))
                }
                Err(their_score) => 1.0 - their_score,
            };
            if let Some(arms) = self.tree.get_mut(&key) {
                arms[index].games += 1;
                arms[index].score += score;
            }
            score
        })
    }

    /// Plays to the end, with no more looking ahead.
    #[inline(always)]
    fn play_out<V: Lanes>(&mut self, mut mover: Side<V>, mut waiter: Side<V>) -> f32 {
        let (mut score, mut undecided, mut my_turn) = (0.0, 1.0, true);
        while undecided > 0.1 {
            match self.safe_move(&mover, &waiter, my_turn) {
                Ok(cell) => {
                    let found = undecided * self.finds_a_win(&mover, &waiter, my_turn);
                    score += if my_turn { found } else { 0.0 };
                    undecided -= found;
                    (mover, waiter, my_turn) = (waiter, mover.with(self.tables, cell), !my_turn);
                }
                Err(result) => return score + undecided * if my_turn { result } else { 1.0 - result },
            }
        }
        score / (1.0 - undecided)
    }

    /// The chance that the side to move finds a win that starts with a quiet move.
    #[inline(always)]
    fn finds_a_win<V: Lanes>(&self, mover: &Side<V>, waiter: &Side<V>, my_turn: bool) -> f32 {
        let (at_best, work_at_half_of_that) = if my_turn { (0.9, 200.0) } else { (0.4, 60.0) };
        let strain = self.estimator.guess(self.tables, *mover, *waiter, true).succeed / work_at_half_of_that;
        at_best / (1.0 + strain * strain)
    }

    /// The best-looking move that allows no forcing win; or the mover's score, if the game is decided.
    #[inline(always)]
    fn safe_move<V: Lanes>(&mut self, mover: &Side<V>, waiter: &Side<V>, my_turn: bool) -> Result<usize, f32> {
        if self.tables.every_line::<V>().without(mover.one.and(waiter.one)).any() == 0 {
            return Err(0.5);
        }
        let threat = self.forcing.find(waiter, mover, ANY_LENGTH, FORCING_STEPS);
        let mut moves = !(mover.stones | waiter.stones) & threat.map_or(!0, |threat| threat.zone);
        let merits = mover.weights(self.tables, waiter).add(waiter.weights(self.tables, mover)).store().0;
        let (threats, mut appeal) = (mover.threat_makers(waiter), [0; 64]);
        let top = Bits(moves).map(|cell| merits[cell]).max().unwrap_or(0);
        for cell in Bits(moves) {
            appeal[cell] = match my_turn {
                true if merits[cell] + MERIT_WORTH_A_LOOK >= top => self.shrewdness(mover, waiter, cell),
                true => i32::from(merits[cell]) - 10_000,
                false if threats >> cell & 1 == 1 => -(self.random.below(32) as i32),
                false => 16 * i32::from(merits[cell]) + self.random.below(32) as i32,
            };
        }
        while let Some(cell) = Bits(moves).max_by_key(|&cell| appeal[cell]) {
            let after = mover.with(self.tables, cell);
            match threat.and_then(|_| self.forcing.find(waiter, &after, ANY_LENGTH, FORCING_STEPS)) {
                Some(win) => moves &= win.zone & !(1 << cell),
                None => return Ok(cell),
            }
        }
        Err(0.0)
    }

    /// How far one's own move puts off the opponent's win and brings on one's own, give or take a little.
    fn shrewdness<V: Lanes>(&mut self, mine: &Side<V>, theirs: &Side<V>, cell: usize) -> i32 {
        vectorised!(V, {
            let after = mine.with(self.tables, cell);
            let their_work = self.estimator.guess(self.tables, *theirs, after, true).succeed;
            let my_work = self.estimator.guess(self.tables, after, *theirs, false).fail;
            let spent_threat = if after.threats(theirs) == 0 { 0.0 } else { 1.0 };
            let doublings = their_work.log2() - AMBITION * my_work.log2() - spent_threat;
            (100.0 * doublings) as i32 + self.random.below(50) as i32
        })
    }
}

/// Weighs each move's score so far against how little it has been tried.
fn most_promising(arms: &[Arm]) -> usize {
    let games = 1.0 + arms.iter().map(|arm| arm.games as f32).sum::<f32>();
    let usual = (0.5 + arms.iter().map(|arm| arm.score).sum::<f32>()) / games;
    let promise = |arm: &Arm| (arm.score + usual + CURIOSITY * arm.prior * games.sqrt()) / (arm.games + 1) as f32;
    (0..arms.len()).max_by(|&a, &b| promise(&arms[a]).total_cmp(&promise(&arms[b]))).unwrap_or(0)
}
