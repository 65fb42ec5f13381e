//! `voxo engine`: the Universal Game Interface, for match runners.

mod go;
mod search;

use std::io::{self, Write};

use voxo::engine::{Computer, Level};
use voxo::game::{Game, Outcome, Player};

use super::Failure;
use super::failure::warn;
use super::flags::{Rules, one_of, seed_or_random};
use super::lines::Lines;
use go::Go;
use search::Search;

const TOP_LEVEL: Level = Level::ALL[Level::ALL.len() - 1];

const EXAMPLES: &str = r"Example:
  printf 'ugi\nposition startpos moves 000 111\ngo movetime 500\n' | voxo engine";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    rules: Rules,
    /// How well it plays
    #[arg(long, value_parser = one_of::<Level>(Level::ALL.iter().map(|level| level.name())))]
    #[arg(ignore_case = true, default_value_t = TOP_LEVEL)]
    level: Level,
    /// Makes the moves repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let game = Game::new(args.rules.settings()?);
    let (level, seed) = (args.level, seed_or_random(args.seed)?);
    let mut engine = Engine { game, level, seed, computer: Computer::new(level, seed), search: None };
    for line in Lines::stdin() {
        match line? {
            Ok(line) => match line.split_whitespace().collect::<Vec<_>>()[..] {
                [] => {}
                ["quit", ..] => return Ok(engine.end_search(Search::stop)?),
                [command, ref words @ ..] => engine.obey(command, words)?,
            },
            Err(cause) => warn(cause),
        }
    }
    Ok(engine.end_search(Search::finish)?)
}

struct Engine {
    game: Game,
    level: Level,
    seed: u64,
    /// It lasts the whole game, for it remembers what it has proved.
    computer: Computer,
    search: Option<Search>,
}

impl Engine {
    fn obey(&mut self, command: &str, words: &[&str]) -> io::Result<()> {
        match command {
            "ugi" => self.introduce()?,
            "isready" => send("readyok")?,
            "setoption" => self.set_option(words),
            "uginewgame" => {
                self.end_search(Search::finish)?;
                self.game = Game::new(self.game.settings());
                // With one seed for all of them, every game of a match would be the same.
                self.replace_computer(self.level, self.seed.wrapping_add(1));
            }
            "position" => self.set_position(words).unwrap_or_else(|cause| warn(format!("position refused: {cause}"))),
            "go" => {
                self.end_search(Search::finish)?;
                let go = Go::parse(words, &self.game);
                self.search = Some(Search::start(self.computer.clone(), self.game.clone(), go));
            }
            "stop" => self.end_search(Search::stop)?,
            "query" => {
                // A script that sends all of its commands at once gets the answers in their order.
                self.search.take_if(|search| !search.is_infinite()).map_or(Ok(()), Search::finish)?;
                send(&format!("response {}", self.answer(words)))?;
            }
            _ => warn(format!("{:?} is not a UGI command", command.chars().take(24).collect::<String>())),
        }
        Ok(())
    }

    fn introduce(&self) -> io::Result<()> {
        let levels: String = Level::ALL.iter().map(|level| format!(" var {level}")).collect();
        send(concat!("id name Voxo ", env!("CARGO_PKG_VERSION")))?;
        send("id author the Voxo project")?;
        send(&format!("option name Level type combo default {}{levels}", self.level))?;
        send("ugiok")
    }

    fn set_option(&mut self, words: &[&str]) {
        if let ["name", name, "value", value] = words
            && name.eq_ignore_ascii_case("level")
        {
            value.parse().map_or_else(warn, |level| self.replace_computer(level, self.seed));
        }
    }

    fn replace_computer(&mut self, level: Level, seed: u64) {
        (self.level, self.seed, self.computer) = (level, seed, Computer::new(level, seed));
    }

    /// These games have no FEN, so the moves that lead to a position stand for it.
    fn set_position(&mut self, words: &[&str]) -> Result<(), String> {
        let (["startpos", words @ ..] | ["fen", "startpos", words @ ..] | ["fen", words @ ..]) = words else {
            return Err("write position startpos moves 000 111".into());
        };
        let moves: Vec<_> = words.iter().copied().filter(|&word| word != "moves").collect();
        self.game = Game::from_list(self.game.settings(), &moves.join(" ")).map_err(|cause| cause.to_string())?;
        Ok(())
    }

    fn answer(&self, question: &[&str]) -> String {
        match (question, self.game.outcome()) {
            (["p1turn"], _) => (self.game.position().to_move() == Player::X).to_string(),
            (["gameover"], outcome) => outcome.is_some().to_string(),
            (["result"], Some(Outcome::Win(Player::X))) => "p1win".into(),
            (["result"], Some(Outcome::Win(Player::O))) => "p2win".into(),
            (["result"], Some(Outcome::Tie)) => "draw".into(),
            (["result"], None) => "none".into(),
            _ => "unknown".into(),
        }
    }

    fn end_search(&mut self, how: fn(Search) -> io::Result<()>) -> io::Result<()> {
        self.search.take().map_or(Ok(()), how)
    }
}

fn send(line: &str) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{line}")?;
    out.flush()
}
