//! The engine for Points.

mod board;
pub mod book;
pub mod levels;
mod search;
mod solve;
mod table;

pub use board::pack;
pub use solve::Solver;
pub use table::Table;
