//! `voxo solve`: exact values for the move lists on standard input.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use voxo::engine::{Limits, Solver};
use voxo::game::{Game, Position, Settings, Variant};

use super::failure::warn;
use super::flags::{Resources, games};
use super::lines::Lines;
use super::{Failure, progress};

const EXAMPLES: &str = "\
Each line of output has the move list, its value for the side to move, and a move that keeps that value.

Examples:
  echo '000 111 003' | voxo solve
  echo '111 000' | voxo solve --game points --moves
  voxo solve --time-ms 500 < positions.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The game. Points is solved as one round, with every line counted
    #[arg(long, value_parser = games(), ignore_case = true, default_value_t)]
    game: Variant,
    /// Also give the value of every free cell
    #[arg(long)]
    moves: bool,
    /// Answer `unknown` after this long on one line [default: no limit]
    #[arg(long, value_name = "N")]
    time_ms: Option<u64>,
    /// Search even the positions that the opening books hold
    #[arg(long)]
    no_book: bool,
    #[command(flatten)]
    resources: Resources,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let settings = Settings::new(args.game).with_rounds(1).map_err(Failure::error)?;
    let mut solver = if args.no_book { args.resources.solver().without_book() } else { args.resources.solver() };
    let mut result = Ok(());
    for (number, line) in (1u64..).zip(Lines::stdin()) {
        let line = line?;
        let deadline = args.time_ms.and_then(|time| Instant::now().checked_add(Duration::from_millis(time)));
        let limits = deadline.map_or_else(Limits::none, |deadline| Limits::none().with_deadline(deadline));
        let game = line.as_ref().map_err(ToString::to_string);
        let columns = match game.and_then(|list| Game::from_list(settings, list).map_err(|cause| cause.to_string())) {
            Ok(game) => {
                let answer = |limits: &Limits| answer(&mut solver, &game.position(), args.moves, limits);
                format!("{}\t{}", game.to_list(), progress::shown_while(limits, answer))
            }
            Err(cause) => {
                warn(format!("line {number}: {cause}"));
                result = Err(Failure::Reported);
                format!("{}\terror\t-{}", one_column(line.as_deref().unwrap_or("")), if args.moves { "\t" } else { "" })
            }
        };
        writeln!(io::stdout(), "{columns}")?;
    }
    result
}

/// The columns after the first.
fn answer(solver: &mut Solver, position: &Position, every_move: bool, limits: &Limits) -> String {
    let solution = solver.solve(position, limits);
    let (value, best) = (solution.map(|found| found.value()), solution.and_then(|found| found.best()));
    let mut columns = vec![or(value, "unknown"), or(best, "-")];
    if every_move {
        let mut values: Vec<_> = position.successors().map(|(cell, next)| (cell, next, None)).collect();
        // In rounds of growing effort, so that one hard move does not take the time of all the others.
        let mut nodes = 1000u64;
        while values.iter().any(|(.., value)| value.is_none()) && !limits.interrupted() {
            for (_, next, value) in values.iter_mut().filter(|(.., value)| value.is_none() && !limits.interrupted()) {
                *value = solver.solve(next, &limits.clone().with_nodes(nodes)).map(|found| found.value().flipped());
            }
            nodes = nodes.saturating_mul(8);
        }
        let values: Vec<_> =
            values.iter().map(|(cell, _, value)| format!("{cell}={}", or(*value, "unknown"))).collect();
        columns.push(values.join(" "));
    }
    columns.join("\t")
}

fn or(known: Option<impl ToString>, otherwise: &str) -> String {
    known.map_or_else(|| otherwise.to_owned(), |known| known.to_string())
}

/// A refused line, with nothing in it that would split the columns or that a terminal would act on.
fn one_column(line: &str) -> String {
    line.split_whitespace().collect::<Vec<_>>().join(" ").replace(char::is_control, "\u{fffd}")
}
