//! The checker. Each entry may rest only on earlier ones, so one pass is enough and no cycle can stand.

use std::collections::HashSet;
use std::fmt;
use std::io::BufRead;

use super::cube::{Cube, cells};
use super::text::{cell, name, next_line, quoted, stones};

/// Keeps the checker's memory under 256 MiB.
const MAX_ENTRIES: usize = 7_000_000;

/// What a proof has shown. It displays as, for example, `X wins after 000`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proved {
    claim: String,
    entries: usize,
}

impl Proved {
    /// The number of positions that the proof lists.
    pub const fn entries(&self) -> usize {
        self.entries
    }
}

impl fmt::Display for Proved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.claim)
    }
}

/// The first thing that is wrong with a file.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Fault {
    line: usize,
    cause: String,
}

impl Fault {
    /// The number of the line, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }
}

/// Checks a proof against every legal defence, in one pass and in bounded memory.
pub fn verify(mut file: impl BufRead) -> Result<Proved, Fault> {
    let mut line = 0;
    let checked = Checker { cube: Cube::new(), won: HashSet::new() }.check_file(|| {
        line += 1;
        next_line(&mut file)
    });
    checked.map_err(|cause| Fault { line, cause })
}

/// The stones of the side that is said to win, and of the other.
type Stones = [u64; 2];

struct Checker {
    cube: Cube,
    /// The least images of the positions shown to be won with the winner to move.
    won: HashSet<Stones>,
}

impl Checker {
    fn check_file(mut self, mut next_line: impl FnMut() -> Result<Option<String>, String>) -> Result<Proved, String> {
        let mut next = || next_line()?.ok_or_else(|| "the file ends before the proof does".to_owned());
        match next()?.strip_prefix("voxo-proof ") {
            Some("1") => {}
            Some(version) => {
                return Err(format!("format {} is not known; this checker reads format 1", quoted(version)));
            }
            None => return Err("this is not a proof: it does not start with \"voxo-proof 1\"".into()),
        }
        let claim = next()?.strip_prefix("claim ").ok_or("the claim is missing")?.to_owned();
        let (root, winner_moves) = self.read_claim(&claim)?;
        let mut shown = self.cube.has_line(root[0]);
        for entries in 0..=MAX_ENTRIES {
            let line = next()?;
            if !shown {
                shown = self.check_entry(&line)? == (root, winner_moves);
            } else if line != format!("end {entries}") {
                return Err(format!("the claim is shown, so \"end {entries}\" must follow"));
            } else if next_line()?.is_some() {
                return Err("there is more after the end".into());
            } else {
                return Ok(Proved { claim, entries });
            }
        }
        Err(format!("the proof has more than {MAX_ENTRIES} entries"))
    }

    /// Plays the claim's moves. Returns the position, and whether the side that is said to win is to move.
    fn read_claim(&self, claim: &str) -> Result<(Stones, bool), String> {
        let (outcome, moves) = claim.split_once(" after ").map_or((claim, None), |(start, rest)| (start, Some(rest)));
        let winner =
            ["X wins", "O wins"].iter().position(|&text| text == outcome).ok_or("the claim names no winner")?;
        let (mut sides, mut turn) = ([0, 0], 0);
        for word in moves.into_iter().flat_map(|moves| moves.split(' ')) {
            if cell(word)? & (sides[0] | sides[1]) != 0 || self.cube.has_line(sides[1 - turn]) {
                return Err(format!("the claim's move {word} cannot be played"));
            }
            sides[turn] |= cell(word)?;
            turn = 1 - turn;
        }
        if self.cube.has_line(sides[1 - winner]) {
            return Err("the claim is false: the other side has a line".into());
        }
        Ok(([sides[winner], sides[1 - winner]], turn == winner))
    }

    /// Returns the position that the entry shows to be won, and whether the winner is to move in it.
    fn check_entry(&mut self, line: &str) -> Result<(Stones, bool), String> {
        if line.starts_with("end") {
            return Err("the proof ends without reaching the position of its claim".into());
        }
        let mut words = line.split(' ');
        let mut word = || words.next().ok_or("the entry is incomplete");
        let (winner, loser, chosen) = (stones(word()?)?, stones(word()?)?, word()?);
        let played = if chosen == "-" { 0 } else { cell(chosen)? };
        if winner & loser != 0 || self.cube.has_line(winner) || self.cube.has_line(loser) {
            return Err("the position has two stones on one cell, or a line".into());
        }
        if played & (winner | loser) != 0 {
            return Err(format!("the move {chosen} is on a taken cell"));
        }
        let sequences = words.map(|word| word.split(',').map(cell).collect()).collect::<Result<Vec<Vec<u64>>, _>>()?;
        self.check_defences([winner | played, loser], &sequences)?;
        if played != 0 && !self.won.insert(self.cube.least_image([winner, loser])) {
            return Err("the position is listed already".into());
        }
        Ok(([winner, loser], played != 0))
    }

    /// With the loser to move: every move must lose at once, or to a sequence, or lead to an earlier entry.
    fn check_defences(&self, [winner, loser]: Stones, sequences: &[Vec<u64>]) -> Result<(), String> {
        let mut used = vec![false; sequences.len()];
        if !self.cube.has_line(winner) {
            let (threats, counters) =
                (self.cube.threats(winner, loser, winner), self.cube.threats(loser, winner, loser));
            if counters != 0 {
                return Err(format!("the defence {} completes a line", name(counters)));
            }
            if winner | loser == !0 {
                return Err("the cube is full: the game is a tie".into());
            }
            for defence in cells(!(winner | loser)).map(|cell| 1 << cell).filter(|defence| threats & !defence == 0) {
                match sequences.iter().position(|sequence| self.forces_win([winner, loser], defence, sequence)) {
                    Some(sequence) => used[sequence] = true,
                    None if self.won.contains(&self.cube.least_image([winner, loser | defence])) => {}
                    None => return Err(format!("nothing answers the defence {}", name(defence))),
                }
            }
        }
        // A proof has no spare parts, so that damage to it does not pass unseen.
        used.iter()
            .position(|used| !used)
            .map_or(Ok(()), |spare| Err(format!("sequence {} answers no defence", spare + 1)))
    }

    /// Whether `sequence` wins after `reply`. Neither side has a threat but those that its last stone makes.
    fn forces_win(&self, [mut winner, mut loser]: Stones, mut reply: u64, sequence: &[u64]) -> bool {
        for &played in sequence {
            loser |= reply;
            if played & (winner | loser) != 0 {
                return false;
            }
            winner |= played;
            let threats = self.cube.threats(winner, loser, played);
            if threats == 0 || self.cube.threats(loser, winner, reply) != 0 {
                return false;
            }
            if threats.count_ones() > 1 {
                return true;
            }
            reply = threats;
        }
        false
    }
}
