//! `voxo completions`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Failure};

const EXAMPLES: &str = "\
Examples:
  source <(voxo completions bash)          In ~/.bashrc
  source <(voxo completions zsh)           In ~/.zshrc, after compinit
  voxo completions fish | source           In ~/.config/fish/config.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

pub fn run(args: Args) -> Result<(), Failure> {
    // The generator panics if a write fails, so it must not see a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "voxo", &mut script);
    Ok(io::stdout().write_all(&script)?)
}
