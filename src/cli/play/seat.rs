//! Who plays a side. The record's names say so, and therefore a saved game resumes against the same opponent.

use std::str::FromStr;

use voxo::engine::Level;
use voxo::game::{Player, Record, UnknownName};

const HUMAN: &str = "human";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Seat {
    Human,
    Computer(Level),
}

impl Seat {
    pub fn names() -> impl Iterator<Item = &'static str> {
        std::iter::once(HUMAN).chain(Level::ALL.iter().map(|level| level.name()))
    }

    pub fn of(player: Player, record: &Record) -> Self {
        let level = Level::ALL.iter().find(|&&level| record.name(player) == Some(&computer_name(level)));
        level.map_or(Self::Human, |&level| Self::Computer(level))
    }

    /// Takes over a side. A person's name stays if a person goes on playing.
    pub fn take(self, player: Player, record: &mut Record) {
        match self {
            Self::Computer(level) => record.set_name(player, &computer_name(level)),
            Self::Human if Self::of(player, record) != self => record.set_name(player, ""),
            Self::Human => {}
        }
    }
}

impl FromStr for Seat {
    type Err = UnknownName;

    fn from_str(word: &str) -> Result<Self, UnknownName> {
        if word.eq_ignore_ascii_case(HUMAN) { Ok(Self::Human) } else { word.parse().map(Self::Computer) }
    }
}

fn computer_name(level: Level) -> String {
    format!("Voxo ({level})")
}
