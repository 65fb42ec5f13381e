//! Rebuilds the files in `src/engine/data`. The Qubic book follows the estimator, so build again between the two.
//!
//!     cargo run --release --features workshop --example regenerate -- estimator | qubic | points

use std::error::Error;
use std::path::Path;

use voxo::engine::workshop;

/// For each round of training: the games to deal, and the nodes to spend on each of their positions.
const ROUNDS: [(usize, u64); 7] = [(1000, 10), (1000, 10), (1500, 20), (2000, 30), (3000, 40), (4000, 60), (5000, 80)];

fn main() -> Result<(), Box<dyn Error>> {
    let show_round = |samples, errors| eprintln!("{samples} samples, mean errors in bits: {errors:.2?}");
    let show_count = |done: usize, all| {
        if done.is_multiple_of(1000) {
            eprintln!("{done} of {all} positions");
        }
    };
    let (name, bytes) = match std::env::args().nth(1).as_deref() {
        Some("estimator") => ("qubic.weights", Some(workshop::train(&ROUNDS, show_round))),
        Some("qubic") => ("qubic.book", workshop::qubic_book()),
        Some("points") => ("points.book", workshop::points_book(show_count)),
        _ => return Err("say what to regenerate: estimator, qubic or points".into()),
    };
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/engine/data").join(name);
    std::fs::write(&path, bytes.ok_or("the search contradicted itself")?)?;
    eprintln!("wrote {}", path.display());
    Ok(())
}
