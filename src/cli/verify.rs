//! `voxo verify`: checks a proof.

use std::fs::File;
use std::io::{self, BufReader, Write};
use std::path::PathBuf;

use super::Failure;
use super::files::shown;

#[derive(clap::Args)]
pub struct Args {
    /// A proof, as `voxo prove` writes it
    file: PathBuf,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let path = shown(&args.file);
    let file = File::open(&args.file).map_err(|cause| Failure::error(format!("cannot read {path}: {cause}")))?;
    let proved =
        voxo::proof::verify(BufReader::new(file)).map_err(|fault| Failure::error(format!("{path}: {fault}")))?;
    Ok(writeln!(io::stdout(), "proved: {proved}")?)
}
