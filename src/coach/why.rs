//! A forcing win, move by move.

use std::fmt;

use serde::Serialize;

use super::tactics::{lines_lacking, shortest_win};
use super::words::{counted, listed};
use crate::game::{Cell, Line, Player, Position};

/// A forcing win in Qubic: numbered threats, the blocks that they force, and the line at the end.
/// It displays as one sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Why {
    winner: Player,
    moves: u32,
    text: String,
    steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Step {
    number: u32,
    player: Player,
    cell: Cell,
    kind: Kind,
    lines: Vec<Line>,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Threat,
    Fork,
    Block,
    Win,
}

impl Why {
    /// A shortest forcing win for `winner`, as if it were that side's turn.
    pub fn new(position: &Position, winner: Player) -> Option<Self> {
        let (win, loser) = (shortest_win(position, winner)?, winner.other());
        let mut position = position.with_turn(winner);
        let (mut steps, mut summary, mut number) = (Vec::new(), Vec::new(), 1);
        for (cell, block) in win.threats {
            let lines = lines_lacking(&position, winner, cell, 1);
            let also_blocks = position.completing_cells(loser).contains(cell);
            let plays = format!("{winner} {} {cell}", if also_blocks { "blocks at" } else { "plays" });
            position = position.play(cell).ok()?;
            let gaps = position.completing_cells(winner);
            let (kind, threat, answer, note) = match gaps.len() {
                1 => (Kind::Threat, gaps.to_string(), format!("must block at {block}"), String::new()),
                _ => {
                    let note = format!("{}, ", counted(gaps.len(), "threat"));
                    (Kind::Fork, listed(gaps.iter()), format!("can block only one, say {block}"), note)
                }
            };
            summary.push(format!("{cell} ({note}{loser} blocks {block})"));
            let text = format!("{plays} and threatens {threat}.");
            steps.push(Step { number, player: winner, cell, kind, lines, text });
            let (lines, text) = (lines_lacking(&position, winner, block, 0), format!("{loser} {answer}."));
            steps.push(Step { number, player: loser, cell: block, kind: Kind::Block, lines, text });
            position = position.play(block).ok()?;
            number += 1;
        }
        let (cell, lines) = (win.finish, lines_lacking(&position, winner, win.finish, 0));
        let text = format!("{winner} plays {cell} and wins with {}.", listed(&lines));
        steps.push(Step { number, player: winner, cell, kind: Kind::Win, lines, text });
        summary.push(format!("{}{cell}", if summary.is_empty() { "" } else { "then " }));
        let text = format!("{winner} wins in {}: {}.", counted(number, "move"), summary.join(", "));
        Some(Self { winner, moves: number, text, steps })
    }

    /// The number of the winner's moves, the one that completes the line included.
    pub const fn moves(&self) -> u32 {
        self.moves
    }

    /// Both sides' moves in turn, the winner's first.
    pub fn line(&self) -> impl Iterator<Item = Cell> {
        self.steps.iter().map(|step| step.cell)
    }

    pub(super) fn first_move(&self) -> Cell {
        self.steps[0].cell
    }

    /// The lines that the first move threatens or completes.
    pub(super) fn first_lines(&self) -> &[Line] {
        &self.steps[0].lines
    }

    /// Every line that the winner threatens or completes, in order.
    pub(super) fn lines(&self) -> impl Iterator<Item = Line> {
        let counts = |step: &&Step| step.kind != Kind::Block && (step.kind != Kind::Win || self.moves == 1);
        self.steps.iter().filter(counts).flat_map(|step| step.lines.iter().copied())
    }
}

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
