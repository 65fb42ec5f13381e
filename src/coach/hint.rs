//! Hints in three steps: the idea, the line, the cell.

use serde::Serialize;

use super::Why;
use super::advice::best_guess;
use super::tactics::{after, forcing_moves, is_threat, lines_lacking, only_delays};
use super::value::{Effort, Proved, try_solving};
use super::words::{counted, listed, standing};
use crate::engine::{Limits, Solver, Value};
use crate::game::{Cell, Line, Position, Variant};

const EFFORT: Effort = 500;

/// A good move, given away a little at a time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Hint {
    idea: Idea,
    proved: Option<Proved>,
    steps: [Step; 3],
    #[serde(skip)]
    cell: Cell,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Step {
    text: String,
    lines: Vec<Line>,
    cell: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Idea {
    Win,
    Block,
    Fork,
    Force,
    Defend,
    Delay,
    Build,
    Score,
}

/// What a move does, in words that don't name it, and the lines on which it does that.
struct Reason(Idea, String, Vec<Line>);

impl Hint {
    /// A hint for the side to move, after a search of about half a second at most. `None` if the round is over.
    pub fn new(position: &Position, solver: &mut Solver, limits: &Limits) -> Option<Self> {
        if position.is_over() {
            return None;
        }
        if let Some(win) = Why::new(position, position.to_move()) {
            let ending = if win.moves() > 1 { format!(" {win}") } else { String::new() };
            return Some(Self::of(win.first_move(), attack(&win), Some(Value::Win), &ending));
        }
        let (solution, _) = try_solving(solver, position, EFFORT, limits);
        let value = solution.map(|solution| solution.value());
        let proved_best = solution.filter(|_| value != Some(Value::Loss)).and_then(|solution| solution.best());
        let cell = proved_best.or_else(|| best_guess(position))?;
        let reason = match position.variant() {
            Variant::Qubic => block(position, cell).or_else(|| defence(position, cell)),
            Variant::Points => score(position, cell).or_else(|| block(position, cell)),
        };
        let reason = reason.unwrap_or_else(|| build(position, cell));
        let ending = match (value, reason.0) {
            (Some(Value::Win), _) => " It wins with best play.".to_owned(),
            (Some(Value::Draw), _) => " It holds the draw.".to_owned(),
            (Some(Value::Margin(margin)), _) => format!(" With best play you end the round {}.", standing(margin)),
            (_, Idea::Block) if position.variant() == Variant::Qubic => String::new(),
            (Some(Value::Loss), _) => " No move is safe from perfect play.".to_owned(),
            (None, _) => " It looks best, but that is not proved.".to_owned(),
        };
        Some(Self::of(cell, reason, value, &ending))
    }

    fn of(cell: Cell, Reason(idea, text, lines): Reason, value: Option<Value>, ending: &str) -> Self {
        // Two lines would give the cell away where they cross.
        let clue: Vec<_> = lines.iter().copied().take(1).collect();
        let steps = [
            Step { text, lines: Vec::new(), cell: None },
            Step { text: format!("Look at the line {}.", listed(&clue)), lines: clue, cell: None },
            Step { text: format!("Play {cell}.{ending}"), lines, cell: Some(cell) },
        ];
        Self { idea, proved: value.map(Proved), steps, cell }
    }

    /// The idea, the line and the cell, each in words.
    pub fn steps(&self) -> [&str; 3] {
        self.steps.each_ref().map(|step| step.text.as_str())
    }

    /// The move.
    pub const fn cell(&self) -> Cell {
        self.cell
    }
}

fn attack(win: &Why) -> Reason {
    let (idea, text) = match win.moves() {
        1 => (Idea::Win, "You can complete a line now.".to_owned()),
        2 => (Idea::Fork, "You can make two threats with one move.".to_owned()),
        moves => (Idea::Force, format!("You can win in {moves} moves, by one threat after another.")),
    };
    Reason(idea, text, win.first_lines().to_vec())
}

fn score(position: &Position, cell: Cell) -> Option<Reason> {
    let lines = lines_lacking(position, position.to_move(), cell, 0);
    (!lines.is_empty()).then(|| Reason(Idea::Score, format!("Score {}.", counted(lines.len(), "line")), lines))
}

fn block(position: &Position, cell: Cell) -> Option<Reason> {
    let them = position.to_move().other();
    let lines = lines_lacking(position, them, cell, 0);
    let text = match (position.variant(), position.completing_cells(them).len()) {
        (_, 1) => format!("{them} is about to complete a line. Block it."),
        (Variant::Qubic, _) => format!("{them} has more than one threat, and you can block only one."),
        (Variant::Points, _) => format!("{them} can score in several places. Block the right one."),
    };
    (!lines.is_empty()).then_some(Reason(Idea::Block, text, lines))
}

fn defence(position: &Position, cell: Cell) -> Option<Reason> {
    let (me, them, next) = (position.to_move(), position.to_move().other(), after(position, cell));
    let threat = Why::new(position, them)?;
    let danger = match threat.moves() {
        2 => format!("{them} threatens a fork."),
        moves => format!("{them} threatens a forcing win in {moves} moves."),
    };
    let own_lines = lines_lacking(position, me, cell, 1);
    let spoiled: Vec<_> = threat.lines().filter(|line| line.cells().contains(cell)).collect();
    let (idea, advice) = match () {
        () if forcing_moves(&next, them).is_some() || only_delays(&next) => (Idea::Delay, "You can only put it off."),
        () if is_threat(position, cell) => (Idea::Defend, "Begin with a threat of your own."),
        () if spoiled.is_empty() => (Idea::Defend, "Get a threat of your own ready, to break it up."),
        () => (Idea::Defend, "Take a cell that it needs."),
    };
    let lines = [own_lines, spoiled].into_iter().find(|lines| !lines.is_empty());
    Some(Reason(idea, format!("{danger} {advice}"), lines.unwrap_or_else(|| build(position, cell).2)))
}

/// Names the fullest lines through the cell that someone can still complete.
fn build(position: &Position, cell: Cell) -> Reason {
    let (me, them, size) = (position.to_move(), position.to_move().other(), usize::from(position.variant().size()));
    let fullest = (0..size).flat_map(|missing| [(me, missing), (them, missing)]).find_map(|(player, missing)| {
        let lines = lines_lacking(position, player, cell, missing);
        (!lines.is_empty()).then_some((player, missing, lines))
    });
    let (text, lines) = match fullest {
        None => {
            let lines = position.variant().lines_through(cell).to_vec();
            ("Take a cell whose lines are all blocked.".to_owned(), lines)
        }
        Some((_, missing, lines)) if missing == size - 1 => ("Start on a line that is still empty.".to_owned(), lines),
        Some((player, _, lines)) if player == me => ("Add to a line that is still open to you.".to_owned(), lines),
        Some((_, _, lines)) => (format!("Spoil a line that is still open to {them}."), lines),
    };
    Reason(Idea::Build, text, lines)
}
