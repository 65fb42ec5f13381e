//! Game files: tags, then moves. `docs/game-files.md` describes the format.

mod encoding;
mod moves;
mod read;
mod tag;

use std::fmt;

use super::{Game, Player, Variant};
use tag::Tag;

/// The format that is written, and the newest that is read.
const FORMAT: u32 = 1;

/// Why some bytes are not a game file. The message is safe to print.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct RecordError {
    line: Option<usize>,
    number: Option<usize>,
    cause: String,
}

impl RecordError {
    fn in_file(cause: impl fmt::Display) -> Self {
        Self { line: None, number: None, cause: cause.to_string() }
    }

    fn in_line(line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::in_file(cause) }
    }

    /// The line of the fault, from 1, unless the whole file is at fault.
    pub const fn line(&self) -> Option<usize> {
        self.line
    }

    /// The number of the wrong move, from 1, if a move is at fault.
    pub const fn number(&self) -> Option<usize> {
        self.number
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.line, self.number) {
            (Some(line), Some(number)) => write!(f, "line {line}, move {number}: {}", self.cause),
            (Some(line), None) => write!(f, "line {line}: {}", self.cause),
            (None, _) => f.write_str(&self.cause),
        }
    }
}

/// A game with its players' names and any other tags. It displays as a game file.
///
/// ```
/// use voxo::game::{Player, Record};
///
/// let mut record = Record::parse(b"[Event \"Club night\"]\n000, 111; 222")?;
/// record.set_name(Player::X, "Ada");
/// assert_eq!(record.game().to_list(), "000 111 222");
/// assert_eq!(Record::parse(record.to_string().as_bytes())?, record);
/// # Ok::<(), voxo::game::RecordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    game: Game,
    names: [String; 2],
    other_tags: Vec<Tag>,
}

impl Record {
    /// The size of the largest file that is read.
    pub const MAX_BYTES: usize = 64 * 1024;

    /// A record with no names and no other tags.
    pub const fn new(game: Game) -> Self {
        Self { game, names: [String::new(), String::new()], other_tags: Vec::new() }
    }

    /// Reads a game file, as it was saved or typed.
    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > Self::MAX_BYTES {
            let limit = Self::MAX_BYTES / 1024;
            return Err(RecordError::in_file(format!("the file is too large: a game file is at most {limit} KiB")));
        }
        let text = encoding::decode(bytes).ok_or_else(|| RecordError::in_file("the file is not text"))?;
        read::record(&text)
    }

    /// The game.
    pub const fn game(&self) -> &Game {
        &self.game
    }

    /// The game, to play on.
    pub const fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// The name of a side's player. It holds no line ends and no control characters.
    pub fn name(&self, player: Player) -> Option<&str> {
        Some(self.names[player as usize].as_str()).filter(|name| !name.is_empty())
    }

    /// Names a side's player; an empty name is none. Line ends and control characters become spaces.
    pub fn set_name(&mut self, player: Player, name: &str) {
        self.names[player as usize] = tag::printable(name);
    }

    /// The names and values of the tags that Voxo does not know, in the order of the file.
    pub fn other_tags(&self) -> impl Iterator<Item = (&str, &str)> {
        self.other_tags.iter().map(|tag| (tag.name.as_str(), tag.value.as_str()))
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let settings = self.game.settings();
        let mut tags = vec![Tag::new("Format", FORMAT), Tag::new("Game", settings.variant())];
        if settings.variant() == Variant::Points {
            tags.extend([Tag::new("Rounds", settings.rounds()), Tag::new("Calls", settings.calls())]);
        }
        tags.extend(Player::ALL.iter().filter_map(|&player| Some(Tag::new(player.name(), self.name(player)?))));
        tags.iter().chain(&self.other_tags).try_for_each(|tag| writeln!(f, "{tag}"))?;

        // A line bears the number of its first move, so that the numbers are those of errors and reviews.
        let mut number = 1;
        for round in self.game.turns().chunk_by(|a, b| a.round() == b.round()) {
            writeln!(f)?;
            for pair in round.chunks(2) {
                write!(f, "{number}.")?;
                pair.iter().try_for_each(|turn| write!(f, " {}", turn.played()))?;
                writeln!(f)?;
                number += pair.len();
            }
        }
        Ok(())
    }
}
