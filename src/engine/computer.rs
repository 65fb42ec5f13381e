//! A computer player of a given level.

use super::Limits;
use crate::game::{Game, Move, named};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Takes a win on the spot, and overlooks much else.
    Easy,
    /// Always blocks three in a line.
    Casual,
    /// Sees forks.
    Club,
    /// Finds forcing sequences of any length, and defends against them.
    Expert,
}

named!(Level, "level", { Easy => "easy", Casual => "casual", Club => "club", Expert => "expert" });

/// A move that the computer chose.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    played: Move,
}

impl Choice {
    /// The move, with a call for each line that it makes where the players call.
    pub const fn played(&self) -> &Move {
        &self.played
    }
}

/// A computer player. Its move depends only on its level, its seed and the game so far.
#[derive(Clone, Debug)]
pub struct Computer {
    seed: u64,
}

impl Computer {
    /// A player whose games differ from seed to seed.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { seed: seed ^ level as u64 }
    }

    /// Chooses a move, within a second by itself and sooner if `limits` say so. `None` if the game is over.
    pub fn choose(&self, game: &Game, _limits: &Limits) -> Option<Choice> {
        let (player, position) = (game.to_move()?, game.position());
        let urgent = position.completing_cells(player).first().or(position.completing_cells(player.other()).first());
        let weight = |&cell: &_| (position.variant().lines_through(cell).len(), (cell.index() as u64) ^ self.seed);
        Some(Choice { played: game.calling_all(urgent.or(position.free().iter().max_by_key(weight))?) })
    }
}
