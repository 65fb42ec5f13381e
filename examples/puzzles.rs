//! Writes the puzzle collection: positions from games between the computer's levels, each proved by
//! [`Puzzle::compose`].
//!
//! ```sh
//! cargo run --release --example puzzles -- src/coach/puzzle/collection.tsv
//! ```

use std::collections::{BTreeMap, HashSet};
use std::error::Error;

use voxo::coach::{Goal, Puzzle, Why};
use voxo::engine::{Computer, Level, Limits};
use voxo::game::{Game, Player, Position, Settings, Variant};

const HEADER: &str = "# Written by examples/puzzles.rs.\n# id\trating\tkind\tmoves or margin\tanswers\tposition\n";
const LEVELS: [Level; 4] = [Level::Easy, Level::Casual, Level::Club, Level::Expert];
const MOST_GAMES: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Theme {
    /// A win in this many moves that can begin with a threat.
    Forcing(u32),
    /// A win in this many moves that must begin without one.
    Quiet(u32),
    /// The only defence against a forcing win of this many moves; 5 stands for any more.
    Defence(u32),
    /// Points with this many cells free, where the answer scores, or does not.
    Points(usize, bool),
}

fn quotas() -> BTreeMap<Theme, usize> {
    let forcing = (1..).map(Theme::Forcing).zip([40, 60, 60, 50, 40, 30, 20, 10, 5]);
    let quiet = (3..).map(Theme::Quiet).zip([15, 20]);
    let defences = (1..).map(Theme::Defence).zip([25, 20, 20, 20, 45]);
    let points = (3..=13).flat_map(|free| [true, false].map(|scores| (Theme::Points(free, scores), 5)));
    forcing.chain(quiet).chain(defences).chain(points).collect()
}

fn theme(puzzle: &Puzzle) -> Option<Theme> {
    let position = puzzle.game().position();
    let (me, mut answers) = (position.to_move(), puzzle.answers().iter());
    Some(match puzzle.goal() {
        Goal::Win { within } if Why::new(&position, me).is_some_and(|why| why.moves() == within) => {
            Theme::Forcing(within)
        }
        Goal::Win { within } => Theme::Quiet(within),
        Goal::Defend => Theme::Defence(Why::new(&position, me.other())?.moves().min(5)),
        _ => Theme::Points(position.free().len(), position.completing_cells(me).contains(answers.next()?)),
    })
}

/// The lines with two stones of `side`'s. Each is a threat in hand, which can delay any quiet plan.
fn pairs(position: &Position, side: Player) -> u32 {
    position.lines_open(side).filter(|line| (line.cells() & position.free()).len() == 2).count() as u32
}

/// Only defences are rare, for the defender must have no way to delay. Where that is so, try every attacking move.
fn variations(game: &Game) -> Vec<Game> {
    let position = game.position();
    let is_promising = position.variant() == Variant::Qubic && pairs(&position, position.to_move().other()) == 0;
    let with = |cell| {
        let mut game = game.clone();
        game.play(cell).is_ok().then_some(game)
    };
    position.free().iter().filter(|_| is_promising).filter_map(with).collect()
}

/// A quick look that spares most positions the proof.
fn may_be_wanted(position: &Position, wanted: &BTreeMap<Theme, usize>) -> bool {
    let (me, them, free) = (position.to_move(), position.to_move().other(), position.free());
    let [win, threat] = [me, them].map(|side| Why::new(position, side).map(|why| why.moves()));
    let [my_pairs, their_pairs] = [me, them].map(|side| pairs(position, side));
    wanted.keys().any(|theme| match *theme {
        Theme::Forcing(moves) => win == Some(moves),
        Theme::Quiet(moves) => win.is_none_or(|win| win > moves) && my_pairs > 1 && their_pairs + 3 <= moves,
        Theme::Defence(moves) => win.is_none() && threat.is_some_and(|threat| threat.min(5) == moves),
        Theme::Points(cells, _) => free.len() == cells,
    })
}

/// Every stage of one game, beginning at a stage that depends on the seed.
fn stages(variant: Variant, seed: u64) -> Result<Vec<Game>, Box<dyn Error>> {
    let players = [seed % 4, seed / 4 % 4].map(|level| Computer::new(LEVELS[level as usize], seed));
    let (mut game, mut stages) = (Game::new(Settings::new(variant).with_rounds(1)?), Vec::new());
    while let Some(choice) = players[stages.len() % 2].choose(&game, &Limits::none()) {
        stages.push(game.clone());
        game.play(choice.played().clone())?;
    }
    let start = (seed / 16) as usize % stages.len();
    stages.rotate_left(start);
    Ok(stages)
}

fn main() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("name the file to write")?;
    let (mut wanted, mut ids, mut puzzles) = (quotas(), HashSet::new(), Vec::new());
    for seed in 0..MOST_GAMES {
        let Some(last) = wanted.keys().next_back() else { break };
        let variant = if matches!(last, Theme::Points(..)) { Variant::Points } else { Variant::Qubic };
        let mut stages = stages(variant, seed)?;
        if matches!(last, Theme::Defence(_)) {
            stages.extend(stages.iter().flat_map(variations).collect::<Vec<_>>());
        }
        stages.retain(|game| may_be_wanted(&game.position(), &wanted));
        // One puzzle a game, so that none gives away another.
        let found = stages.iter().filter_map(Puzzle::compose).find_map(|puzzle| {
            let theme = theme(&puzzle).filter(|theme| wanted.contains_key(theme))?;
            ids.insert(puzzle.id().to_owned()).then_some((theme, puzzle))
        });
        if let Some((theme, puzzle)) = found {
            puzzles.push(puzzle);
            wanted.entry(theme).and_modify(|left| *left -= 1);
            eprintln!("game {seed}: {theme:?}, {} to go", wanted[&theme]);
            wanted.retain(|_, left| *left > 0);
        }
    }
    if !wanted.is_empty() {
        return Err(format!("{MOST_GAMES} games left these puzzles wanting: {wanted:?}").into());
    }
    puzzles.sort_by_key(Puzzle::rating);
    let lines: String = puzzles.iter().map(|puzzle| format!("{puzzle}\n")).collect();
    Ok(std::fs::write(path, HEADER.to_owned() + &lines)?)
}
