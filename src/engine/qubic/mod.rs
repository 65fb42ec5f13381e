//! The engine for Qubic.

mod blockade;
mod board;
pub mod book;
mod children;
mod defences;
pub mod estimate;
#[cfg(feature = "workshop")]
mod fitting;
mod forcing;
pub mod levels;
mod network;
mod node;
mod prover;
mod search;
mod solve;
mod sparring;
mod table;
pub mod tactics;
pub mod traps;

pub use forcing::ANY_LENGTH;
pub use prover::Proof;
pub use solve::Solver;
pub use table::Table;
#[cfg(test)]
mod tests;
#[cfg(feature = "workshop")]
pub mod training;
