use serde_json::{Value as Json, json};
use voxo::coach::Why;
use voxo::game::{Line, Player, Position, Variant};

use crate::{FORK, cases, cell, game, items, json, naive, qubic};

/// Plays an explanation through, and checks each thing that it says.
pub fn replay(why: &Json, mut position: Position) {
    let winner = position.to_move();
    assert_eq!(why["winner"], json(&winner));
    for (index, step) in items(&why["steps"]).iter().enumerate() {
        let (before, played) = (position, cell(&step["cell"]));
        position = before.play(played).unwrap();
        assert_eq!((&step["number"], &step["player"]), (&json!(index / 2 + 1), &json(&before.to_move())));
        let one_short = |position: &Position| {
            let is_threat = |line: &Line| line.cells().contains(played) && (line.cells() & position.free()).len() == 1;
            position.lines_open(winner).filter(is_threat).collect::<Vec<_>>()
        };
        let (kind, lines) = if before.to_move() != winner {
            assert!(before.completing_cells(winner.other()).is_empty(), "the loser could have won: {why}");
            assert!(before.completing_cells(winner).contains(played));
            ("block", one_short(&before))
        } else if position.is_over() {
            ("win", position.lines_made(winner).collect())
        } else {
            (if position.completing_cells(winner).len() > 1 { "fork" } else { "threat" }, one_short(&position))
        };
        assert!(!lines.is_empty());
        assert_eq!((&step["kind"], &step["lines"]), (&json!(kind), &json(&lines)), "{why}");
    }
    assert!(position.lines_made(winner).next().is_some());
    assert_eq!(why["moves"], items(&why["steps"]).len().div_ceil(2));
}

#[test]
fn every_explanation_wins_when_it_is_replayed() {
    let mut longest = 0;
    for game in cases(Variant::Qubic, ..) {
        for (_, position) in game.position().successors().step_by(9) {
            if let Some(why) = Why::new(&position, position.to_move()) {
                replay(&json(&why), position);
                longest = longest.max(why.moves());
            }
        }
    }
    assert!(longest >= 8);
}

#[test]
fn there_is_an_explanation_exactly_where_threats_win() {
    for game in cases(Variant::Qubic, ..30) {
        let position = game.position();
        assert_eq!(Why::new(&position, position.to_move()).is_some(), naive::has_forcing_win(&position));
    }
}

#[test]
fn a_fork_is_told_with_its_block_and_its_finish() {
    let why = Why::new(&qubic(FORK), Player::X).unwrap();
    assert_eq!(why.to_string(), "X wins in 2 moves: 000 (2 threats, O blocks 030), then 300.");
    assert_eq!(json(&why)["steps"][0]["text"], "X plays 000 and threatens 030 and 300.");
}

#[test]
fn the_waiting_side_is_explained_as_if_it_were_to_move() {
    let waiting = qubic(FORK.strip_suffix(" 323").unwrap());
    replay(&json(&Why::new(&waiting, Player::X).unwrap()), qubic(FORK));
    assert_eq!(Why::new(&waiting, Player::O), None);
}

#[test]
fn points_and_finished_games_have_no_forcing_wins() {
    assert_eq!(Why::new(&game(Variant::Points, "000 222 100 212").position(), Player::X), None);
    assert_eq!(Why::new(&qubic("000 100 111 200 222 300 333"), Player::O), None);
}
