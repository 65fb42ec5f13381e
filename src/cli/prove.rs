//! `voxo prove`: writes a proof that one side wins.

use std::io::{self, Write};
use std::path::PathBuf;

use voxo::engine::{Limits, Stop};
use voxo::game::{Game, Settings, Variant};

use super::files::{Replacement, shown, write_atomically};
use super::flags::Resources;
use super::{Failure, progress};

const EXAMPLES: &str = "\
Examples:
  voxo prove --out qubic.proof             X wins from the empty cube
  voxo prove 000 111 --out reply.proof     Whoever wins after these moves";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The moves played so far, X first
    #[arg(value_name = "CELL")]
    moves: Vec<String>,
    /// Where to write the proof
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
    /// Accepted as in `solve`, though a proof never uses a book
    #[arg(long = "no-book")]
    _no_book: bool,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let game = Game::from_list(Settings::new(Variant::Qubic), &args.moves.join(" ")).map_err(Failure::error)?;
    let cannot_write = |cause| Failure::error(format!("cannot write {}: {cause}", shown(&args.out)));
    // Ctrl-C ends the search, or lets the file be finished.
    let stop = Stop::new();
    let signal = stop.clone();
    ctrlc::set_handler(move || signal.raise()).map_err(Failure::error)?;
    // A path that cannot be written is found out before the search, not after it.
    drop(Replacement::of(&args.out).map_err(cannot_write)?);

    let mut solver = args.resources.solver();
    let proof = progress::shown_while(Limits::none().with_stop(stop), |limits| solver.prove(&game, limits));
    let proof = proof.map_err(|cause| Failure::error(format!("{cause}; nothing was written")))?;
    write_atomically(&args.out, proof.to_string().as_bytes()).map_err(cannot_write)?;
    Ok(writeln!(io::stdout(), "proved: {}", proof.claim())?)
}
