//! Analysis, hints, explanations, reviews and puzzles.
//!
//! The answers serialise as the JSON of `docs/coach-api.md`; `docs/coach.md` says what they mean.
//!
//! ```
//! use voxo::coach::Why;
//! use voxo::game::{Game, Player, Settings, Variant};
//!
//! let game = Game::from_list(Settings::new(Variant::Qubic), "010 311 020 132 100 213 200 323")?;
//! let why = Why::new(&game.position(), Player::X).expect("X has a fork");
//! assert_eq!(why.line().next().map(|cell| cell.to_string()).as_deref(), Some("000"));
//! # Ok::<(), voxo::game::ListError>(())
//! ```

mod advice;
mod analysis;
mod hint;
mod puzzle;
mod review;
mod tactics;
mod value;
mod why;
mod words;

pub use analysis::Analysis;
pub use hint::Hint;
pub use puzzle::{Attempt, AttemptError, Goal, Puzzle, PuzzleKind};
pub use review::Review;
pub use why::Why;
