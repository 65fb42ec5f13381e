//! The lines of moves in a game file, and how they differ from a title.

use super::RecordError;
use crate::game::notation::{is_blank, split_outside_brackets};
use crate::game::{Cell, Game, Move, Settings, Variant};

/// Plays the lines of a file, each given with its number.
pub fn play(settings: Settings, lines: &[(usize, &str)]) -> Result<Game, RecordError> {
    let commas_part_moves = lines.iter().flat_map(|(_, text)| words(text)).any(holds_several_moves);
    let mut game = Game::new(settings);
    for &(line, text) in lines {
        for word in words(text) {
            let mut pieces = pieces(word).peekable();
            while let Some(first) = pieces.next() {
                let mut written = first.to_owned();
                while let Some(call) = pieces.next_if(|piece| {
                    let may_be_call = written.contains(':') && !piece.contains(':');
                    may_be_call && !(commas_part_moves && is_next_move(&game, &written, piece))
                }) {
                    written.extend([",", call]);
                }
                let number = Some(game.turns().len() + 1);
                let refused =
                    |cause: &dyn std::error::Error| RecordError { number, ..RecordError::in_line(line, cause) };
                let played = Move::parse(&written, settings).map_err(|cause| refused(&cause))?;
                game.play(played).map_err(|cause| refused(&cause))?;
            }
        }
    }
    Ok(game)
}

/// Whether a line above the moves is a title. Where that is in doubt it is not, so that a mistyped first move is
/// reported instead of being skipped.
pub fn is_title(line: &str) -> bool {
    let pieces: Vec<_> = words(line).flat_map(pieces).collect();
    let cells = pieces.iter().filter(|piece| is_cell(piece)).count();
    let has_prose = line.split(|c: char| !c.is_alphabetic()).any(|letters| letters.chars().count() > 1);
    let numbered = without_number(line).len() < line.len();
    let starts_with_cell = pieces.first().is_none_or(|first| is_cell(&first.replace(['O', 'o', 'l', 'I'], "0")));
    if starts_with_cell {
        false
    } else if has_prose {
        cells <= usize::from(!numbered)
    } else {
        !pieces.iter().any(|piece| resembles_move(piece))
    }
}

/// Whether most of a line is moves. Above the tags, every other line is a title.
pub fn is_mostly_moves(line: &str) -> bool {
    let (cells, others): (Vec<_>, Vec<_>) = words(line).flat_map(pieces).partition(|piece| is_cell(piece));
    cells.len() > others.len()
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    split_outside_brackets(line, |c| is_blank(c) || c == ';')
}

/// The parts of a word between commas, without move numbers and the quotes that spreadsheets add.
fn pieces(word: &str) -> impl Iterator<Item = &str> {
    let parts = split_outside_brackets(word, |c| c == ',');
    parts.map(|part| without_number(part.trim_matches('"'))).filter(|piece| !piece.is_empty())
}

/// `piece` without a move number such as `12.`, `12...` or `12)` in front.
fn without_number(piece: &str) -> &str {
    let rest = piece.trim_start_matches(|c: char| c.is_ascii_digit());
    let is_number = matches!(piece.len() - rest.len(), 1 | 2) && rest.starts_with(['.', '…', ')']);
    if is_number { rest.trim_start_matches(['.', '…', ')']) } else { piece }
}

fn holds_several_moves(word: &str) -> bool {
    let mut pieces = pieces(word);
    let has_calls = pieces.next().is_some_and(|first| first.contains(':'));
    pieces.any(|piece| !has_calls || piece.contains(':'))
}

/// Where commas part moves as well as calls, the board tells which one follows the move `written`: it is the next
/// move if it can be played and, as a call, would score nothing more.
fn is_next_move(game: &Game, written: &str, piece: &str) -> bool {
    let after = |game: &Game, written: &str| {
        let mut game = game.clone();
        let scored = game.play(Move::parse(written, game.settings()).ok()?).ok()?.scored().len();
        Some((game, scored))
    };
    // No move needs this many calls; past them, a file cannot make each further one cost more than the last.
    const LONGEST_MOVE: usize = 256;
    if written.len() > LONGEST_MOVE {
        return true;
    }
    let Some((next, scored)) = after(game, written) else { return true };
    after(&next, piece).is_some() && after(game, &format!("{written},{piece}")).is_some_and(|(_, more)| more == scored)
}

fn is_cell(piece: &str) -> bool {
    piece.split(':').next().is_some_and(|cell| Cell::parse(cell, Variant::Qubic).is_ok())
}

/// Whether `piece` may be a mistyped move, unlike a date, a time or a rule of dashes.
fn resembles_move(piece: &str) -> bool {
    let is_digit = |c: char| c.is_numeric();
    let short = piece.chars().count() <= 4 && piece.contains(is_digit);
    short
        || piece.starts_with('(')
        || piece.chars().all(is_digit)
        || piece.split(|c| !is_digit(c)).any(|run| run.len() == 3)
}
