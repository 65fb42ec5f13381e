//! Turns what the search has proved into a proof that stands by itself, in the format of `docs/proof-format.md`.

use std::collections::HashSet;
use std::fmt;

use super::board::{Side, Tables};
use super::forcing::{ANY_LENGTH, Forcing, Sequence};
use super::node::{Node, Numbers};
use super::solve::Solver;
use crate::engine::bits::{Bits, has_several, lowest};
use crate::engine::lanes::{Lanes, vectorised, with_lanes};
use crate::engine::symmetries::QUBIC;
use crate::game::{Cell, Game, Player};

/// Steps of forcing search: for a defence that the search has refuted in another way, and for one that it has not.
const QUICK_LOOK: u64 = 0;
const LONG_LOOK: u64 = 100_000;

/// A proof that one side wins a game of Qubic. It displays as the text that [`verify`](crate::proof::verify) checks.
#[derive(Clone, Debug)]
pub struct Proof {
    winner: Player,
    moves: String,
    pub(super) entries: Vec<Step>,
}

/// A won position, the move to play in it, and the forcing wins that answer the defences with no entry of their own.
#[derive(Clone, Debug)]
pub(super) struct Step {
    pub node: Node,
    pub cell: Option<usize>,
    sequences: Vec<Sequence>,
}

impl Proof {
    /// The side that wins.
    pub const fn winner(&self) -> Player {
        self.winner
    }

    /// What is proved, such as `X wins after 000`.
    pub fn claim(&self) -> String {
        format!("{} wins{}{}", self.winner, if self.moves.is_empty() { "" } else { " after " }, self.moves)
    }

    /// The number of positions that the proof lists.
    pub const fn entries(&self) -> usize {
        self.entries.len()
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: [String; 64] = std::array::from_fn(|cell| Cell::from_index(cell).to_string());
        writeln!(f, "voxo-proof 1\nclaim {}", self.claim())?;
        for Step { node, cell, sequences } in &self.entries {
            write!(f, "{:016x} {:016x} ", node.attacker, node.defender)?;
            f.write_str(cell.map_or("-", |cell| &names[cell]))?;
            for (number, cell) in sequences.iter().flat_map(|sequence| sequence.moves().enumerate()) {
                f.write_str(if number == 0 { " " } else { "," })?;
                f.write_str(&names[cell])?;
            }
            writeln!(f)?;
        }
        writeln!(f, "end {}", self.entries.len())
    }
}

impl Solver<'_> {
    /// The proof for a game that `winner` has won or can win. Whatever the table has lost is searched again, so this
    /// fails only if the budget runs out.
    pub fn prove(&self, game: &Game, winner: Player) -> Option<Proof> {
        let mut prover =
            Prover { solver: self, forcing: Forcing::new(), listed: Default::default(), entries: Vec::new() };
        if !game.position().is_over() {
            with_lanes!(V => prover.list::<V>(Node::new(&game.position(), winner)))?;
        }
        Some(Proof { winner, moves: game.to_list(), entries: prover.entries })
    }
}

struct Prover<'a> {
    solver: &'a Solver<'a>,
    forcing: Forcing,
    /// By the table's keys, which are quick to find, and by least images, which the format requires to differ.
    listed: [HashSet<Node>; 2],
    entries: Vec<Step>,
}

impl Prover<'_> {
    /// Lists a won node, after everything that it rests on.
    fn list<V: Lanes>(&mut self, node: Node) -> Option<()> {
        vectorised!(V, {
            if !self.listed[0].insert(node.key()) || !self.listed[1].insert(node.image(QUBIC.to_least(node.stones()))) {
                return Some(());
            }
            self.solver.budget.spend(1).then_some(())?;
            let tables = Tables::get();
            let cell = if node.attacker_moves { Some(self.winning_move::<V>(node)?) } else { None };
            let after = cell.map_or(node, |cell| node.after(cell));
            let (attacker, defender) = after.sides::<V>(tables);
            let threats = attacker.threats(&defender);
            let over = has_several(threats) || tables.lines.iter().any(|line| line & !attacker.stones == 0);
            let mut open = if over {
                0
            } else if threats == 0 {
                after.free()
            } else {
                threats
            };
            let mut sequences = Vec::new();
            let mut needing_entries = 0;
            while open != 0 {
                let defence = lowest(open);
                open &= open - 1;
                let next = after.after(defence);
                let searched = self.solver.table.get(next.key()).is_some_and(|entry| entry.numbers == Numbers::SUCCESS);
                let steps = if searched { QUICK_LOOK } else { LONG_LOOK };
                let Some(win) = self.forcing.find(&attacker, &defender.with(tables, defence), ANY_LENGTH, steps) else {
                    needing_entries |= 1 << defence;
                    continue;
                };
                for other in Bits(open | needing_entries) {
                    if win.zone >> other & 1 == 0 || replays(tables, attacker, defender.with(tables, other), &win) {
                        (open, needing_entries) = (open & !(1 << other), needing_entries & !(1 << other));
                    }
                }
                sequences.push(win);
            }
            Bits(needing_entries).try_for_each(|defence| self.list::<V>(after.after(defence)))?;
            self.entries.push(Step { node, cell, sequences });
            Some(())
        })
    }

    #[inline(always)]
    fn winning_move<V: Lanes>(&mut self, node: Node) -> Option<usize> {
        let (attacker, defender) = node.sides::<V>(Tables::get());
        // Only the first position can have a forcing win that nobody has looked for.
        let steps = if self.listed[0].len() == 1 { u64::MAX } else { 0 };
        match self.forcing.find(&attacker, &defender, ANY_LENGTH, steps) {
            Some(win) => win.moves().next().or(Bits(attacker.threats(&defender)).next()),
            None => self.solver.settle(node).cell,
        }
    }
}

/// Whether `sequence` wins for the attacker, who is to move and has no threat standing.
#[inline(always)]
pub(super) fn replays<V: Lanes>(
    tables: &Tables,
    mut attacker: Side<V>,
    mut defender: Side<V>,
    sequence: &Sequence,
) -> bool {
    for cell in sequence.moves() {
        let taken = (attacker.stones | defender.stones) >> cell & 1 == 1;
        attacker = attacker.with(tables, cell);
        let threats = attacker.threats(&defender);
        if taken || threats == 0 || defender.threats(&attacker) != 0 {
            return false;
        }
        if has_several(threats) {
            return true;
        }
        defender = defender.with(tables, lowest(threats));
    }
    false
}
