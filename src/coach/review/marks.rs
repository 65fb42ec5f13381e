//! What was wrong with one move.

use serde::Serialize;

use super::Proofs;
use crate::coach::Why;
use crate::coach::advice::best_defence;
use crate::coach::tactics::{forced_block, lines_lacking, only_delays, shortest_win};
use crate::coach::words::{counted, listed, standing};
use crate::engine::Value;
use crate::game::{Cell, Game, Line, Turn, named};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Mark {
    MissedWin,
    MissedForcingWin,
    MissedBlock,
    AllowedForcingWin,
    LostWin,
    LostDraw,
    LostPoints,
    MissedCall,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Inaccuracy,
    Mistake,
    Blunder,
}

named!(Severity, "severity", { Inaccuracy => "inaccuracy", Mistake => "mistake", Blunder => "blunder" });

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Verdict {
    marks: Vec<Mark>,
    pub severity: Option<Severity>,
    pub points_lost: i32,
    missed_calls: Vec<Line>,
    pub better: Option<String>,
    pub text: Option<String>,
    pub why: Option<Why>,
    pub missed: Option<Why>,
}

struct Fault {
    mark: Mark,
    severity: Severity,
    text: String,
    better: Option<Cell>,
}

impl Verdict {
    /// The verdict on the move at `index`.
    pub fn on(game: &Game, index: usize, proofs: &Proofs) -> Self {
        let turn = &game.turns()[index];
        let (player, cell, change) = (turn.player(), turn.played().cell(), proofs.change(turn));
        let mut missed_calls = lines_lacking(turn.before(), player, cell, 0);
        missed_calls.retain(|&line| game.missed(turn.round()).contains(&(player, line)));
        let (missed, why) = (Why::new(turn.before(), player), Why::new(turn.after(), player.other()));

        // The first fault with a remedy names the better move, which also mends the faults after it.
        let faults = [
            missed.as_ref().and_then(|win| missed_win(turn, win, change)),
            change.and_then(|change| lost_value(change, proofs.best(turn.before()))),
            missed_block(turn).or_else(|| allowed_forcing_win(turn, why.as_ref())),
            missed_call(cell, &missed_calls),
        ];
        let faults: Vec<_> = faults.into_iter().flatten().collect();
        let sentences: Vec<_> = faults.iter().map(|fault| fault.text.as_str()).collect();
        let is_marked = !faults.is_empty();
        Self {
            marks: faults.iter().map(|fault| fault.mark).collect(),
            severity: faults.iter().map(|fault| fault.severity).max(),
            points_lost: match change {
                Some((Value::Margin(was), Value::Margin(is))) => was - is,
                _ => 0,
            },
            missed_calls,
            better: faults.iter().find_map(|fault| fault.better).map(|cell| with_calls(game, index, cell)),
            text: is_marked.then(|| sentences.join(" ")),
            why: why.filter(|_| is_marked),
            missed: missed.filter(|_| is_marked),
        }
    }
}

fn missed_win(turn: &Turn, win: &Why, change: Option<(Value, Value)>) -> Option<Fault> {
    let (player, cell) = (turn.player(), win.first_move());
    let still_forcing = || forced_block(turn.after()).is_some_and(|(_, next)| shortest_win(&next, player).is_some());
    let (mark, text) = match win.moves() {
        _ if !turn.scored().is_empty() => return None,
        1 => (Mark::MissedWin, format!("{cell} would have won at once, with {}.", listed(win.first_lines()))),
        _ if still_forcing() => return None,
        moves => (Mark::MissedForcingWin, format!("{player} had a forcing win in {moves} moves, from {cell}.")),
    };
    let still_won = change.is_some_and(|(_, is)| is == Value::Win);
    Some(Fault {
        mark,
        severity: if still_won { Severity::Inaccuracy } else { Severity::Mistake },
        text,
        better: Some(cell),
    })
}

fn lost_value(change: (Value, Value), better: Option<Cell>) -> Option<Fault> {
    let (mark, severity, text) = match change {
        (was, is) if is >= was => return None,
        (Value::Margin(was), Value::Margin(is)) => {
            let (cost, severity) = (was - is, if was - is > 1 { Severity::Blunder } else { Severity::Mistake });
            let (cost, was, is) = (counted(cost, "point"), standing(was), standing(is));
            (Mark::LostPoints, severity, format!("This costs {cost}: with best play the round ends {is}, not {was}."))
        }
        (Value::Win, is) => (Mark::LostWin, Severity::Blunder, format!("This turns a win into a {is}.")),
        _ => (Mark::LostDraw, Severity::Blunder, "This turns a draw into a loss.".to_owned()),
    };
    Some(Fault { mark, severity, text, better })
}

fn missed_block(turn: &Turn) -> Option<Fault> {
    let (before, them) = (turn.before(), turn.player().other());
    let (block, _) = forced_block(before)?;
    (before.completing_cells(them).len() == 1 && block != turn.played().cell()).then(|| Fault {
        mark: Mark::MissedBlock,
        severity: Severity::Blunder,
        text: format!("{them} threatened {}, and it was not blocked.", listed(lines_lacking(before, them, block, 0))),
        better: Some(block),
    })
}

fn allowed_forcing_win(turn: &Turn, why: Option<&Why>) -> Option<Fault> {
    let (before, them) = (turn.before(), turn.player().other());
    let text = match why {
        Some(why) => format!("It lets {them} force a win in {}.", counted(why.moves(), "move")),
        None if only_delays(turn.after()) => {
            format!("Once {them} has blocked this threat, nothing stops a forcing win.")
        }
        None => return None,
    };
    let better = shortest_win(before, turn.player()).map(|win| win.first_move()).or_else(|| best_defence(before))?;
    Some(Fault { mark: Mark::AllowedForcingWin, severity: Severity::Blunder, text, better: Some(better) })
}

fn missed_call(cell: Cell, lines: &[Line]) -> Option<Fault> {
    (!lines.is_empty()).then(|| Fault {
        mark: Mark::MissedCall,
        severity: if lines.len() > 1 { Severity::Blunder } else { Severity::Mistake },
        text: format!("It made {} without a call.", listed(lines)),
        better: Some(cell),
    })
}

/// `cell` in place of the move at `index`, as it would have been written.
fn with_calls(game: &Game, index: usize, cell: Cell) -> String {
    let mut game = game.clone();
    while game.turns().len() > index {
        game.undo();
    }
    game.calling_all(cell).to_string()
}
