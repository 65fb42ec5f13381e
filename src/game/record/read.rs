//! Reading the text of a game file: a title, the tags, the moves.

use std::error::Error;

use super::{FORMAT, Record, RecordError, Tag, moves};
use crate::game::notation::{is_blank, quoted};
use crate::game::{Player, Settings};

pub fn record(text: &str) -> Result<Record, RecordError> {
    let lines = text.split('\n').map(trimmed).zip(1..).map(|(text, line)| (line, text));
    let mut lines: Vec<_> = lines.filter(|(_, text)| !is_skipped(text)).collect();
    let first_tag = lines.iter().position(|(_, text)| is_tag_line(text));
    let title = match first_tag {
        Some(first_tag) => lines[..first_tag].iter().take_while(|(_, text)| !moves::is_mostly_moves(text)).count(),
        None => lines.iter().take_while(|(_, text)| moves::is_title(text)).count(),
    };
    if title == lines.len() {
        return Err(match lines.first() {
            Some((line, text)) => RecordError::in_line(
                *line,
                format!("{} is neither a tag nor a move, and no game follows", quoted(text)),
            ),
            None => RecordError::in_file("the file holds no game"),
        });
    }

    let mut tags = Tags(Vec::new());
    let mut move_lines = Vec::new();
    for (line, mut text) in lines.drain(title..) {
        while text.starts_with('[') {
            if !move_lines.is_empty() {
                return Err(RecordError::in_line(line, "a tag follows the moves: a file holds one game, tags first"));
            }
            let malformed =
                || RecordError::in_line(line, format!("{} is not a tag: write [Name \"value\"]", quoted(text)));
            let (tag, rest) = Tag::parse(text).ok_or_else(malformed)?;
            tags.0.push((line, tag));
            text = trimmed(rest);
        }
        if !text.is_empty() {
            move_lines.push((line, text));
        }
    }

    let settings = tags.take_settings()?;
    let mut name = |player: Player| Ok(tags.take(player.name())?.map(|(_, name)| name).unwrap_or_default());
    let names = [name(Player::X)?, name(Player::O)?];
    let other_tags = tags.0.into_iter().map(|(_, tag)| tag).collect();
    Ok(Record { game: moves::play(settings, &move_lines)?, names, other_tags })
}

/// Whether a line is blank, a comment, or the fence that a chat or a forum puts around pasted text.
fn is_skipped(line: &str) -> bool {
    line.is_empty()
        || line.starts_with('#')
        || line.strip_prefix("```").is_some_and(|kind| kind.chars().all(char::is_alphabetic))
}

/// Whether a line starts with a tag, sound or not, unlike the title `[Draft] Final`.
fn is_tag_line(line: &str) -> bool {
    line.starts_with('[') && Tag::parse(line).is_none_or(|(tag, rest)| !tag.value.is_empty() || rest.is_empty())
}

/// A line without the separators around it, such as those with which a spreadsheet fills its rows.
fn trimmed(line: &str) -> &str {
    line.trim_matches(|c| is_blank(c) || c == ',' || c == ';')
}

/// The tags not yet understood, each with its line.
struct Tags(Vec<(usize, Tag)>);

impl Tags {
    fn take_settings(&mut self) -> Result<Settings, RecordError> {
        self.apply("Format", |value| match number(value)? {
            FORMAT => Ok(()),
            other => Err(format!("this version of Voxo reads format {FORMAT}, not {other}").into()),
        })?;
        let settings = Settings::new(self.apply("Game", |value| Ok(value.parse()?))?.unwrap_or_default());
        let settings = self.apply("Rounds", |value| Ok(settings.with_rounds(number(value)?)?))?.unwrap_or(settings);
        Ok(self.apply("Calls", |value| Ok(settings.with_calls(value.parse()?)?))?.unwrap_or(settings))
    }

    /// Takes the tag `name`, if it is there, and reads its value.
    fn apply<T>(
        &mut self,
        name: &str,
        read: impl Fn(&str) -> Result<T, Box<dyn Error>>,
    ) -> Result<Option<T>, RecordError> {
        let Some((line, value)) = self.take(name)? else { return Ok(None) };
        read(&value).map(Some).map_err(|cause| RecordError::in_line(line, format!("the {name} tag: {cause}")))
    }

    /// Takes the tag `name` with its line. It may be repeated, but not with another value.
    fn take(&mut self, name: &str) -> Result<Option<(usize, String)>, RecordError> {
        let mut found = self.0.extract_if(.., |(_, tag)| tag.is(name)).map(|(line, tag)| (line, tag.value));
        let Some((line, value)) = found.next() else { return Ok(None) };
        match found.find(|(_, other)| !other.eq_ignore_ascii_case(&value)) {
            Some((again, _)) => {
                Err(RecordError::in_line(again, format!("the {name} tag differs from that on line {line}")))
            }
            None => Ok(Some((line, value))),
        }
    }
}

fn number(value: &str) -> Result<u32, String> {
    value.parse().map_err(|_| format!("{} is not a whole number", quoted(value)))
}
