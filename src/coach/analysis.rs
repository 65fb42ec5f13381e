//! The value of every free cell, worked out a little at a time.

use std::cmp::Reverse;
use std::collections::VecDeque;

use serde::Serialize;

use super::tactics::{after, forced_block, forcing_moves};
use super::value::{Effort, Estimate, Worth, try_solving};
use crate::engine::{Limits, Solver, Value};
use crate::game::{Cell, CellSet, Player, Position, Symmetry};

const FIRST_TRY: Effort = 2;
const SLICE: Effort = 120;
const TOTAL: Effort = 20_000;

/// What is known so far of a position and of each move in it. It begins as estimates, which proofs replace.
#[derive(Clone, Debug, Serialize)]
pub struct Analysis {
    to_move: Option<Player>,
    value: Worth,
    cells: Vec<Candidate>,
    done: bool,
    #[serde(skip)]
    position: Position,
    #[serde(skip)]
    questions: VecDeque<Question>,
    #[serde(skip)]
    spent: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct Candidate {
    cell: Cell,
    value: Worth,
    within: Option<u32>,
}

/// The value of a move, or with no `cell` that of the position, and how hard to try for it next.
#[derive(Clone, Copy, Debug)]
struct Question {
    cell: Option<Cell>,
    effort: Effort,
}

impl Analysis {
    /// A first look, which finds forcing wins and guesses the rest.
    pub fn new(position: &Position) -> Self {
        let mut analysis = Self {
            to_move: (!position.is_over()).then_some(position.to_move()),
            value: Worth::at_a_glance(position),
            cells: position.successors().map(|(cell, next)| Candidate::new(cell, &next)).collect(),
            done: false,
            position: *position,
            questions: VecDeque::new(),
            spent: 0,
        };
        analysis.draw_conclusions();
        let moves = analysis.cells.iter().map(|candidate| candidate.cell);
        let distinct = moves.filter(|&cell| twins(position, cell).first() == Some(cell)).map(Some);
        let questions = [None].into_iter().chain(distinct).map(|cell| Question { cell, effort: FIRST_TRY });
        analysis.questions = questions.collect();
        analysis.drop_answered();
        analysis
    }

    /// Searches for about a tenth of a second, and tells whether that changed anything. `solver` should be the same
    /// each time, for it carries the unfinished searches.
    pub fn advance(&mut self, solver: &mut Solver, limits: &Limits) -> bool {
        let (before, pause) = ((self.value, self.cells.clone(), self.done), self.spent + SLICE);
        while self.spent < pause
            && !limits.interrupted()
            && let Some(question) = self.questions.pop_front()
        {
            self.ask(question, solver, limits);
            self.drop_answered();
        }
        before != (self.value, self.cells.clone(), self.done)
    }

    /// Whether everything is proved, or the search has given up on the rest.
    pub const fn is_done(&self) -> bool {
        self.done
    }

    fn ask(&mut self, Question { cell, effort }: Question, solver: &mut Solver, limits: &Limits) {
        let position = cell.map_or(self.position, |cell| after(&self.position, cell));
        let (solution, spent) = try_solving(solver, &position, effort, limits);
        self.spent += spent;
        let Some(solution) = solution else {
            return self.questions.push_back(Question { cell, effort: (4 * effort).min(SLICE) });
        };
        let value = if cell.is_some() { solution.value().flipped() } else { solution.value() };
        if cell.is_none() {
            self.value = value.into();
        }
        let proved = cell.or(solution.best()).map(|cell| twins(&self.position, cell)).unwrap_or_default();
        for candidate in self.cells.iter_mut().filter(|candidate| proved.contains(candidate.cell)) {
            candidate.value = value.into();
        }
        self.draw_conclusions();
    }

    /// A position is worth as much as its best move, and no move is worth more.
    fn draw_conclusions(&mut self) {
        for candidate in &mut self.cells {
            candidate.value = match (self.value.proved(), candidate.value) {
                (Some(Value::Loss), _) => Value::Loss.into(),
                (Some(best), Worth::Estimate(guess)) => Worth::Estimate(guess.min(Estimate::at(best))),
                (_, known) => known,
            };
        }
        self.cells.sort_by_key(Candidate::rank);
        if self.value.proved().is_none()
            && let Some(best) = self.cells.first().map(|candidate| candidate.value)
        {
            let all_proved = self.cells.iter().all(|candidate| candidate.value.proved().is_some());
            let is_certain = all_proved || best.proved() == Some(Value::Win);
            self.value = if is_certain { best } else { Worth::Estimate(best.on_scale()) };
        }
    }

    fn drop_answered(&mut self) {
        let is_open = |cell: Option<Cell>| {
            let candidate = self.cells.iter().find(|candidate| Some(candidate.cell) == cell);
            self.spent < TOTAL && candidate.map_or(self.value, |candidate| candidate.value).proved().is_none()
        };
        self.questions.retain(|question| is_open(question.cell));
        self.done = self.questions.is_empty();
    }
}

impl Candidate {
    fn new(cell: Cell, next: &Position) -> Self {
        let (me, value) = (next.to_move().other(), Worth::at_a_glance(next).flipped());
        let within = match value.proved() {
            Some(Value::Win) if next.is_over() => Some(1),
            Some(Value::Win) => forced_block(next).and_then(|(_, blocked)| Some(1 + forcing_moves(&blocked, me)?)),
            Some(Value::Loss) => forcing_moves(next, me.other()),
            _ => None,
        };
        Self { cell, value, within }
    }

    /// Best first: proofs before guesses of the same size, quick wins before slow ones, slow losses before quick ones.
    fn rank(&self) -> impl Ord + use<> {
        let length = self.within.map_or(i64::from(u32::MAX), i64::from);
        let delay = if self.value.proved() == Some(Value::Loss) { -length } else { length };
        (Reverse(self.value.on_scale()), self.value.proved().is_none(), delay, self.cell)
    }
}

/// The moves that are the same as `cell` but for a symmetry of the position.
fn twins(position: &Position, cell: Cell) -> CellSet {
    let keeps = |symmetry: &&Symmetry| {
        let mut stones = Player::ALL.iter().map(|&player| position.stones(player));
        stones.all(|stones| stones.iter().all(|stone| stones.contains(symmetry.cell(stone))))
    };
    position.variant().symmetries().iter().filter(keeps).map(|symmetry| symmetry.cell(cell)).collect()
}
