//! `voxo review`.

use std::io::{self, Write};
use std::path::PathBuf;

use voxo::coach::Review;
use voxo::engine::Limits;

use super::{Failure, files};

const EXAMPLES: &str = "\
Examples:
  voxo review game.txt                     A game saved by voxo play or the page
  echo 000 111 003 222 | voxo review -     A move list
  voxo review game.txt --json              For scripts";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A game file, or - for standard input
    file: PathBuf,
    /// Print JSON, which depends only on the game
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let record = files::read_game(&args.file)?;
    if record.game().turns().is_empty() {
        return Err(Failure::error(format!("{}: the game has no moves to review", files::shown(&args.file))));
    }
    let review = Review::new(record.game(), &Limits::none()).expect("nothing interrupts the review");
    let text =
        if args.json { serde_json::to_string(&review).map_err(Failure::error)? + "\n" } else { review.to_string() };
    Ok(io::stdout().write_all(text.as_bytes())?)
}
