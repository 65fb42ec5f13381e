//! The command line: one module a subcommand.

mod failure;
mod files;
mod flags;
mod lines;
mod serve;

use std::process::ExitCode;

use clap::{Parser, Subcommand};

use failure::Failure;

/// Three-dimensional tic-tac-toe, in the browser and in the terminal.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Args,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the browser (the default)
    Serve(serve::Args),
}

pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let result = match cli.command.unwrap_or(Command::Serve(cli.serve)) {
        Command::Serve(args) => serve::run(args),
    };
    result.map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}
