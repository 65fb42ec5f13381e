//! The computer players.

mod computer;
mod limits;

pub use computer::{Choice, Computer, Level};
pub use limits::{Limits, Stop};
