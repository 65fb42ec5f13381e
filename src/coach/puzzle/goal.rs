//! What a puzzle asks for, and which moves meet that.

use serde::Serialize;

use super::race::Race;
use crate::coach::tactics::{after, shortest_win};
use crate::coach::words::{counted, standing};
use crate::engine::{Limits, Solver, Value};
use crate::game::{Cell, CellSet, Player, Position, named};

/// What the side to move must achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Complete a line of Qubic whatever the opponent does. The moves need not be threats.
    Win {
        /// The most moves of one's own that it may take.
        within: u32,
    },
    /// Leave the opponent without a forcing win.
    Defend,
    /// End a round of Points well enough whatever the opponent does.
    Points {
        /// The least lead, with the lines already made.
        margin: i32,
    },
}

/// A [`Goal`] without its numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleKind {
    /// See [`Goal::Win`].
    Win,
    /// See [`Goal::Defend`].
    Defend,
    /// See [`Goal::Points`].
    Points,
}

named!(PuzzleKind, "kind of puzzle", { Win => "win", Defend => "defend", Points => "points" });

impl Goal {
    pub(super) const fn kind(self) -> PuzzleKind {
        match self {
            Self::Win { .. } => PuzzleKind::Win,
            Self::Defend => PuzzleKind::Defend,
            Self::Points { .. } => PuzzleKind::Points,
        }
    }

    /// What is left of the goal after a move that meets it.
    pub(super) const fn a_move_later(self) -> Self {
        match self {
            Self::Win { within } => Self::Win { within: within.saturating_sub(1) },
            _ => self,
        }
    }

    pub(super) fn in_words(self, player: Player) -> String {
        let them = player.other();
        let task = match self {
            Self::Win { within: 1 } => "win at once".to_owned(),
            Self::Win { within } => format!("win within {}, whatever {them} does", counted(within, "move")),
            Self::Defend => format!("stop every forcing win for {them}. Only one move does"),
            Self::Points { margin } => format!("end the round at least {}, whatever {them} does", standing(margin)),
        };
        format!("{player} to play and {task}.")
    }
}

/// The searches behind the goals. They have no limits of their own: composing a puzzle shows that they are short.
pub struct Judge {
    pub race: Race,
    solver: Solver,
}

impl Judge {
    pub fn new(race_steps: u64) -> Self {
        Self { race: Race::new(race_steps), solver: Solver::new().with_memory(256 << 10) }
    }

    pub fn accepts(&mut self, position: &Position, goal: Goal, cell: Cell) -> bool {
        match goal {
            Goal::Win { within } => self.race.wins_by(position, cell, within),
            Goal::Defend => shortest_win(&after(position, cell), position.to_move().other()).is_none(),
            Goal::Points { margin } => -self.margin(&after(position, cell)) >= margin,
        }
    }

    pub fn accepted(&mut self, position: &Position, goal: Goal) -> CellSet {
        position.free().iter().filter(|&cell| self.accepts(position, goal, cell)).collect()
    }

    /// The opponent's answer, where `goal` is what is left of it: a move that defeats it, or else the most stubborn.
    /// There is none where the puzzle ends.
    pub fn reply(&mut self, position: &Position, goal: Goal) -> Option<Cell> {
        match goal {
            _ if position.is_over() => None,
            Goal::Defend | Goal::Win { within: 0 } => None,
            Goal::Win { within } => {
                let longest = (1..=within).rev().find_map(|moves| self.race.escape(position, moves));
                longest.or_else(|| position.completing_cells(position.to_move().other()).first())
            }
            Goal::Points { .. } => position.free().iter().min_by_key(|&cell| self.margin(&after(position, cell))),
        }
    }

    /// The final margin of Points for the side to move.
    pub fn margin(&mut self, position: &Position) -> i32 {
        match self.solver.solve(position, &Limits::none()).map(|solution| solution.value()) {
            Some(Value::Margin(margin)) => margin,
            _ => unreachable!("without limits, a position of Points is solved, and its value is a margin"),
        }
    }
}
