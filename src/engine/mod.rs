//! The computer players and the exact solver.

mod bits;
mod book;
mod budget;
mod computer;
mod lanes;
mod limits;
mod perfect;
mod points;
mod qubic;
mod random;
mod sight;
mod solver;
mod symmetries;

pub use computer::{Choice, Computer, Level};
pub use limits::{Limits, Progress, Stop};
pub use qubic::Proof;
pub use solver::{NoProof, Solution, Solver, Value};

/// What the coach needs beyond the public interface.
pub(crate) mod insight {
    pub use super::points::levels::estimate as estimate_margin;
    pub use super::qubic::ANY_LENGTH;
    pub use super::qubic::estimate::chances as estimate_chances;
    pub use super::qubic::tactics::{ForcingWin, defences, forcing_win, longest_defences};
    pub use super::random::Random;
}

/// What regenerates the files that the engine embeds. It may change in any release.
#[cfg(feature = "workshop")]
#[doc(hidden)]
pub mod workshop {
    pub use super::points::book::generate as points_book;
    pub use super::qubic::book::generate as qubic_book;
    pub use super::qubic::training::train;
}
