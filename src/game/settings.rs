//! Which game is played, and by which rules.

use super::{Cell, CellSet, Line, Symmetry, line, named, symmetry};

/// One of the games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// 4×4×4: the first line of four wins.
    #[default]
    Qubic,
    /// 3×3×3: the cube is filled, and every line of three is a point.
    Points,
}

named!(Variant, "game", { Qubic => "qubic", Points => "points" });

impl Variant {
    /// The number of cells along an edge, and so in a line.
    pub const fn size(self) -> u8 {
        match self {
            Self::Qubic => 4,
            Self::Points => 3,
        }
    }

    /// The cells of the cube.
    pub fn cells(self) -> CellSet {
        line::geometry(self).cube
    }

    /// Every line, in ascending order.
    pub fn lines(self) -> &'static [Line] {
        &line::geometry(self).lines
    }

    /// The lines that pass through `cell`, in ascending order.
    pub fn lines_through(self, cell: Cell) -> &'static [Line] {
        &line::geometry(self).by_cell[cell.index()]
    }

    /// Every rearrangement of the cells that keeps the lines, the identity first.
    pub fn symmetries(self) -> &'static [Symmetry] {
        symmetry::all(self)
    }
}

/// Who calls the lines in Points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Calls {
    /// Every line scores by itself.
    #[default]
    Auto,
    /// A line scores only if its player calls it on making it.
    Players,
}

named!(Calls, "calling rule", { Auto => "auto", Players => "players" });

/// A choice of rules that cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SettingsError {
    /// The number of rounds is out of range.
    #[error("a match of Points has 1 or 2 rounds, not {0}")]
    Rounds(u32),
    /// Qubic was given more than one round.
    #[error("Qubic has one round; only Points has more")]
    RoundsInQubic,
    /// Qubic was given a calling rule.
    #[error("Qubic has no calls; only Points has")]
    CallsInQubic,
}

/// A valid choice of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Settings {
    variant: Variant,
    rounds: u32,
    calls: Calls,
}

impl Settings {
    /// The usual rules: one game of Qubic, or two rounds of Points with every line called for you.
    pub const fn new(variant: Variant) -> Self {
        Self { variant, rounds: if matches!(variant, Variant::Points) { 2 } else { 1 }, calls: Calls::Auto }
    }

    /// The same rules over `rounds` rounds.
    pub fn with_rounds(self, rounds: u32) -> Result<Self, SettingsError> {
        match (self.variant, rounds) {
            (_, 1) | (Variant::Points, 2) => Ok(Self { rounds, ..self }),
            (Variant::Qubic, _) => Err(SettingsError::RoundsInQubic),
            (Variant::Points, _) => Err(SettingsError::Rounds(rounds)),
        }
    }

    /// The same rules with another way of calling lines.
    pub fn with_calls(self, calls: Calls) -> Result<Self, SettingsError> {
        match (self.variant, calls) {
            (Variant::Qubic, Calls::Players) => Err(SettingsError::CallsInQubic),
            _ => Ok(Self { calls, ..self }),
        }
    }

    /// The game.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The number of rounds in the match.
    pub const fn rounds(self) -> u32 {
        self.rounds
    }

    /// The calling rule.
    pub const fn calls(self) -> Calls {
        self.calls
    }

    /// Whether undo, takebacks, hints and aids are allowed. They would reveal the lines that a player must find.
    pub const fn allows_help(self) -> bool {
        matches!(self.calls, Calls::Auto)
    }
}
