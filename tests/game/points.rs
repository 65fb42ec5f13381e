//! Scoring, calls and matches in Points.

use proptest::prelude::*;
use voxo::game::{Calls, Cell, Game, Move, MoveError, Player, SettingsError, Variant};

use crate::geometry::{is_straight, subsets};
use crate::{POINTS, QUBIC, calling, cell, orders, seeded, shuffled};

/// After these, X's `111` makes `000 111 222` and `102 111 120`.
const TWO_LINES_READY: &str = "000 100 222 010 102 001 120 221";

fn scored_by(last: &str) -> Vec<String> {
    let game = Game::from_list(calling(), &format!("{TWO_LINES_READY} {last}")).unwrap();
    game.turns().last().unwrap().scored().iter().map(ToString::to_string).collect()
}

#[test]
fn every_line_scores_in_any_order_and_play_goes_on() {
    for &line in Variant::Points.lines() {
        for order in orders(&line.cells().iter().collect::<Vec<_>>()) {
            let others: Vec<_> = (Variant::Points.cells() - line.cells()).iter().collect();
            let mut game = Game::new(POINTS);
            for next in [order[0], others[0], order[1], others[1]] {
                assert_eq!(game.play(next).unwrap().scored(), []);
            }
            assert_eq!(game.play(order[2]).unwrap().scored(), [line]);
            assert_eq!((game.score(Player::X), game.to_move(), game.winning_lines()), (1, Some(Player::O), &[][..]));
        }
    }
}

#[test]
fn a_line_is_called_by_either_of_its_other_cells() {
    for calls in ["111:000,102", "111:222,120", "111:120,000", "(1,1,1):(0,0,0),(1,0,2)"] {
        assert_eq!(scored_by(calls), ["000 111 222", "102 111 120"]);
    }
    assert_eq!(scored_by("111:120"), ["102 111 120"]);
    assert!(scored_by("111").is_empty());
}

#[test]
fn a_false_call_scores_nothing_and_ends_the_calls() {
    for false_call in ["100", "212", "111"] {
        assert_eq!(scored_by(&format!("111:000,{false_call},102")), ["000 111 222"]);
        assert!(scored_by(&format!("111:{false_call},000,102")).is_empty());
    }
}

#[test]
fn calling_a_line_twice_is_harmless() {
    assert_eq!(scored_by("111:000,000,222,102"), ["000 111 222", "102 111 120"]);
}

#[test]
fn a_line_cannot_be_called_on_a_later_move() {
    assert!(scored_by("111 200 011:000,111").is_empty());
}

#[test]
fn a_call_that_is_no_cell_refuses_the_move() {
    for calls in ["111:000,abc", "111:333", "111:100,00"] {
        assert_eq!(Game::from_list(calling(), &format!("{TWO_LINES_READY} {calls}")).unwrap_err().number(), 9);
    }
    let off_the_board = Move::with_calls(cell("111"), [cell("333")]);
    assert_eq!(Game::new(calling()).play(off_the_board), Err(MoveError::OffBoard(cell("333"))));
}

#[test]
fn calls_are_ignored_when_every_line_is_called_for_you() {
    let game = Game::from_list(POINTS, &format!("{TWO_LINES_READY} 111:100,abc")).unwrap();
    assert_eq!((game.score(Player::X), game.to_list()), (2, format!("{TWO_LINES_READY} 111")));
}

#[test]
fn only_rules_that_can_be_played_are_accepted() {
    assert_eq!(POINTS.with_rounds(0), Err(SettingsError::Rounds(0)));
    assert_eq!(POINTS.with_rounds(3), Err(SettingsError::Rounds(3)));
    assert_eq!(QUBIC.with_rounds(2), Err(SettingsError::RoundsInQubic));
    assert_eq!(QUBIC.with_calls(Calls::Players), Err(SettingsError::CallsInQubic));
    assert!(POINTS.allows_help() && !calling().allows_help());
}

/// The lines of the side that moves first (`start` 0) or second (1) when the cube is filled in this order.
fn naive_score(round: &[Cell], start: usize) -> usize {
    let mut own: Vec<_> = round[start..].iter().copied().step_by(2).collect();
    own.sort();
    subsets(&own, 3).iter().filter(|row| is_straight(row)).count()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn o_starts_round_two_and_the_scores_add_up(one in shuffled(Variant::Points), two in shuffled(Variant::Points)) {
        for settings in [POINTS, calling()] {
            let mut game = Game::new(settings);
            for (index, &next) in one.iter().chain(&two).enumerate() {
                prop_assert_eq!((game.round(), game.outcome()), (1 + index as u32 / 27, None));
                prop_assert_eq!(game.play(game.calling_all(next)).unwrap().player(), Player::ALL[index % 2]);
            }
            prop_assert_eq!(game.round_score(2, Player::O), naive_score(&two, 0));
            prop_assert_eq!(game.score(Player::X), naive_score(&one, 0) + naive_score(&two, 1));
            prop_assert_eq!(game.score(Player::O), naive_score(&one, 1) + naive_score(&two, 0));
            prop_assert_eq!(game.play(one[0]), Err(MoveError::GameOver));
        }
    }

    #[test]
    fn missed_lines_stay_hidden_until_the_round_is_over(round in shuffled(Variant::Points)) {
        let mut game = Game::new(calling());
        for &next in &round {
            prop_assert_eq!(game.missed(1), []);
            game.play(next).unwrap();
        }
        for (start, &player) in Player::ALL.iter().enumerate() {
            let missed = game.missed(1).iter().filter(|(side, _)| *side == player).count();
            prop_assert_eq!((game.score(player), missed), (0, naive_score(&round, start)));
        }
    }
}
