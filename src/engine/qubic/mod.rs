//! The engine for Qubic.

mod blockade;
mod board;
mod defences;
pub mod estimate;
mod forcing;
pub mod levels;
mod node;
mod search;
mod solve;
mod table;
pub mod tactics;

pub use forcing::ANY_LENGTH;
pub use solve::Solver;
pub use table::Table;
