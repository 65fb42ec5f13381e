//! A whole game or match: its settings, its moves, and all that follows from them.

use super::notation::{is_blank, split_outside_brackets};
use super::{Calls, Cell, Line, Move, MoveError, Player, Position, Settings, Variant};

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// This side won.
    Win(Player),
    /// Neither did.
    Tie,
}

/// A move list that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("move {number}: {cause}")]
pub struct ListError {
    number: usize,
    cause: String,
}

impl ListError {
    /// The number of the first wrong move, from 1.
    pub const fn number(&self) -> usize {
        self.number
    }
}

/// A move that was played, and what came of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    played: Move,
    round: u32,
    before: Position,
    after: Position,
    scored: Vec<Line>,
    missed: Vec<Line>,
}

impl Turn {
    /// The move, with the calls that were judged.
    pub const fn played(&self) -> &Move {
        &self.played
    }

    /// Who played it.
    pub const fn player(&self) -> Player {
        self.before.to_move()
    }

    /// Its round, from 1.
    pub const fn round(&self) -> u32 {
        self.round
    }

    /// The position in which it was played.
    pub const fn before(&self) -> &Position {
        &self.before
    }

    /// The position that it made: the full cube, if it ended a round of Points.
    pub const fn after(&self) -> &Position {
        &self.after
    }

    /// The lines that it made and that count, in ascending order.
    pub fn scored(&self) -> &[Line] {
        &self.scored
    }
}

/// A game of Qubic or a match of Points.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    settings: Settings,
    turns: Vec<Turn>,
}

impl Game {
    /// A game with no moves yet.
    pub const fn new(settings: Settings) -> Self {
        Self { settings, turns: Vec::new() }
    }

    /// Plays a move list: moves such as `031` or `(0, 3, 1)`, with blanks between.
    pub fn from_list(settings: Settings, list: &str) -> Result<Self, ListError> {
        let mut game = Self::new(settings);
        for (index, word) in split_outside_brackets(list, is_blank).enumerate() {
            let refused = |cause: &dyn std::error::Error| ListError { number: index + 1, cause: cause.to_string() };
            let played = Move::parse(word, settings).map_err(|cause| refused(&cause))?;
            game.play(played).map_err(|cause| refused(&cause))?;
        }
        Ok(game)
    }

    /// The moves in their plain form, with spaces between.
    pub fn to_list(&self) -> String {
        self.turns.iter().map(|turn| turn.played.to_string()).collect::<Vec<_>>().join(" ")
    }

    /// The rules.
    pub const fn settings(&self) -> Settings {
        self.settings
    }

    /// The moves so far, over all rounds.
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The round of the next move, from 1; the last round once the game is over.
    pub fn round(&self) -> u32 {
        self.turns.last().map_or(1, |last| (last.round + u32::from(last.after.is_over())).min(self.settings.rounds()))
    }

    /// The position for the next move: the empty cube between rounds, and the last position once the game is over.
    pub fn position(&self) -> Position {
        let round = self.round();
        match self.turns.last() {
            Some(last) if last.round == round => last.after,
            _ => Position::starting(self.settings.variant(), if round == 1 { Player::X } else { Player::O }),
        }
    }

    /// Whose turn it is; nobody's once the game is over.
    pub fn to_move(&self) -> Option<Player> {
        let position = self.position();
        (!position.is_over()).then_some(position.to_move())
    }

    /// Plays a move. A refused move changes nothing.
    pub fn play(&mut self, played: impl Into<Move>) -> Result<&Turn, MoveError> {
        let (played, before) = (played.into(), self.position());
        let after = before.play(played.cell())?;
        let made = lines_made_by(&before, played.cell());
        let (calls, (scored, missed)) = match self.settings.calls() {
            Calls::Auto => (Vec::new(), (made, Vec::new())),
            Calls::Players => {
                if let Some(&call) = played.calls().iter().find(|&&call| !before.variant().cells().contains(call)) {
                    return Err(MoveError::OffBoard(call));
                }
                let names = |call: Cell, line: &Line| call != played.cell() && line.cells().contains(call);
                let calls = judged_calls(played.calls(), |call| made.iter().any(|line| names(call, line)));
                let verdicts = made.iter().partition(|line| calls.iter().any(|&call| names(call, line)));
                (calls, verdicts)
            }
        };
        let played = Move::with_calls(played.cell(), calls);
        self.turns.push(Turn { played, round: self.round(), before, after, scored, missed });
        Ok(&self.turns[self.turns.len() - 1])
    }

    /// The move that plays `cell` and calls every line that it makes.
    pub fn calling_all(&self, cell: Cell) -> Move {
        if self.settings.calls() == Calls::Auto {
            return cell.into();
        }
        let made = lines_made_by(&self.position(), cell);
        Move::with_calls(cell, made.iter().filter_map(|line| line.cells().iter().find(|&other| other != cell)))
    }

    /// Takes the last move back. Whether a player may ask for that is [`Settings::allows_help`].
    pub fn undo(&mut self) -> Option<Turn> {
        self.turns.pop()
    }

    /// The lines that `player` has scored over all rounds.
    pub fn score(&self, player: Player) -> usize {
        (1..=self.settings.rounds()).map(|round| self.round_score(round, player)).sum()
    }

    /// The lines that `player` has scored in one round.
    pub fn round_score(&self, round: u32, player: Player) -> usize {
        self.turns_of(round).filter(|turn| turn.player() == player).map(|turn| turn.scored.len()).sum()
    }

    /// The lines that were made in a round and not called, in the order made. None shows until the round is over.
    pub fn missed(&self, round: u32) -> Vec<(Player, Line)> {
        if !self.turns_of(round).any(|turn| turn.after.is_over()) {
            return Vec::new();
        }
        self.turns_of(round).flat_map(|turn| turn.missed.iter().map(|&line| (turn.player(), line))).collect()
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.position().is_over().then(|| match self.score(Player::X).cmp(&self.score(Player::O)) {
            std::cmp::Ordering::Greater => Outcome::Win(Player::X),
            std::cmp::Ordering::Less => Outcome::Win(Player::O),
            std::cmp::Ordering::Equal => Outcome::Tie,
        })
    }

    /// The lines that won a game of Qubic, in ascending order.
    pub fn winning_lines(&self) -> &[Line] {
        match (self.settings.variant(), self.turns.last()) {
            (Variant::Qubic, Some(last)) => &last.scored,
            _ => &[],
        }
    }

    fn turns_of(&self, round: u32) -> impl Iterator<Item = &Turn> {
        self.turns.iter().filter(move |turn| turn.round == round)
    }
}

fn lines_made_by(position: &Position, cell: Cell) -> Vec<Line> {
    let stones = position.stones(position.to_move()).with(cell);
    let through = position.variant().lines_through(cell).iter().copied();
    through.filter(|line| (line.cells() - stones).is_empty()).collect()
}

/// The calls up to and including the first false one, each once, so that a stored move is short whatever was sent.
fn judged_calls(calls: &[Cell], is_true: impl Fn(Cell) -> bool) -> Vec<Cell> {
    let mut judged = Vec::new();
    for &call in calls {
        if !judged.contains(&call) {
            judged.push(call);
        }
        if !is_true(call) {
            break;
        }
    }
    judged
}
