//! Plays levels against each other, and prints their scores and their slowest replies.
//!
//!     cargo bench --bench ladder
//!     cargo bench --bench ladder -- --game qubic --level perfect --as-o --against expert

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use clap::Parser;
use voxo::engine::{Computer, Level, Limits};
use voxo::game::{Cell, Game, Move, Outcome, Player, Settings, Variant};

#[derive(Parser)]
struct Args {
    /// [default: both]
    #[arg(long)]
    game: Option<Variant>,
    /// The level to score [default: each but the lowest]
    #[arg(long)]
    level: Option<Level>,
    /// Its opponent [default: the level below]
    #[arg(long)]
    against: Option<Level>,
    /// A shell command as the opponent: it reads lines of a word and a move list, and answers each with a move
    #[arg(long, conflicts_with = "against")]
    command: Option<String>,
    /// Play O in every game, instead of swapping sides
    #[arg(long)]
    as_o: bool,
    /// Play X's first move for it, each of the cells on the most lines in turn: for an opponent that never varies
    #[arg(long)]
    vary: bool,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Passed by `cargo bench`
    #[arg(long, hide = true)]
    bench: bool,
}

type Fallible<T> = Result<T, Box<dyn Error>>;

enum Opponent {
    Level(Computer),
    Command(Child),
}

impl Opponent {
    fn reply(&mut self, game: &Game) -> Fallible<Move> {
        match self {
            Self::Level(computer) => Ok(computer.choose(game, &Limits::none()).ok_or("no move")?.played().clone()),
            Self::Command(child) => {
                writeln!(child.stdin.as_mut().ok_or("no input")?, "0 {}", game.to_list())?;
                let answer = BufReader::new(child.stdout.as_mut().ok_or("no output")?).lines().next();
                Ok(Move::parse(&answer.ok_or("the command gave no move")??, game.settings())?)
            }
        }
    }
}

impl Drop for Opponent {
    fn drop(&mut self) {
        if let Self::Command(child) = self {
            // Waiting closes its input, which ends it.
            let _ = child.wait();
        }
    }
}

fn main() -> Fallible<()> {
    let args = Args::parse();
    println!(
        "| Game | Level | Against | Won | Tied | Lost | Score | Slowest reply |\n|---|---|---|---|---|---|---|---|"
    );
    for &variant in Variant::ALL.iter().filter(|&&variant| args.game.is_none_or(|chosen| chosen == variant)) {
        for pair in Level::ALL.windows(2).filter(|pair| args.level.is_none_or(|chosen| chosen == pair[1])) {
            play_match(&args, variant, pair[1], args.against.unwrap_or(pair[0]))?;
        }
    }
    Ok(())
}

fn strong_cell(variant: Variant, number: u64) -> Option<Cell> {
    let lines = |cell| variant.lines_through(cell).len();
    let most = variant.cells().iter().map(lines).max()?;
    let strong: Vec<Cell> = variant.cells().iter().filter(|&cell| lines(cell) == most).collect();
    Some(strong[number as usize % strong.len()])
}

fn play_match(args: &Args, variant: Variant, level: Level, against: Level) -> Fallible<()> {
    let (mut won, mut tied, mut slowest) = (0, 0, Duration::ZERO);
    for number in 0..args.games {
        let side = if args.as_o || number % 2 == 1 { Player::O } else { Player::X };
        let mut own = Opponent::Level(Computer::new(level, 2 * number));
        let mut other = match &args.command {
            Some(command) => Opponent::Command(
                Command::new("sh").args(["-c", command]).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?,
            ),
            None => Opponent::Level(Computer::new(against, 2 * number + 1)),
        };
        let mut game = Game::new(Settings::new(variant));
        if args.vary {
            game.play(game.calling_all(strong_cell(variant, number).ok_or("no cell")?))?;
        }
        while let Some(player) = game.to_move() {
            let start = Instant::now();
            let played = if player == side { own.reply(&game)? } else { other.reply(&game)? };
            slowest = slowest.max(if player == side { start.elapsed() } else { Duration::ZERO });
            game.play(played)?;
        }
        won += u64::from(game.outcome() == Some(Outcome::Win(side)));
        tied += u64::from(game.outcome() == Some(Outcome::Tie));
    }
    let against = if args.command.is_some() { "the command" } else { against.name() };
    let (lost, score) = (args.games - won - tied, 50.0 * (2 * won + tied) as f64 / args.games as f64);
    println!(
        "| {variant} | {level} | {against} | {won} | {tied} | {lost} | {score:.1}% | {} ms |",
        slowest.as_millis()
    );
    Ok(())
}
