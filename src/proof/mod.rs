//! Checks proofs that a side wins Qubic. The format is described in `docs/proof-format.md`.
//!
//! This module uses nothing else in the crate, not even the rules, so that reading it is enough to trust a proof.

mod check;
mod cube;
mod text;

pub use check::{Fault, Proved, verify};
