//! What wins a game of Qubic, and what does not.

use proptest::prelude::*;
use voxo::game::{Cell, CellSet, Game, MoveError, Outcome, Player, Variant};

use crate::geometry::{is_straight, subsets};
use crate::{QUBIC, cell, orders, seeded, shuffled};

/// A game in which `player` takes `row` in its order, and the other side makes no line.
fn taking(player: Player, row: &[Cell]) -> Game {
    let mut game = Game::new(QUBIC);
    for &next in row {
        if game.to_move() != Some(player) {
            let position = game.position();
            let avoided = row.iter().copied().collect::<CellSet>() | position.completing_cells(player.other());
            game.play((position.free() - avoided).first().unwrap()).unwrap();
        }
        assert_eq!(game.outcome(), None);
        game.play(next).unwrap();
    }
    game
}

#[test]
fn every_line_wins_for_either_side_in_any_order() {
    for &line in Variant::Qubic.lines() {
        for order in orders(&line.cells().iter().collect::<Vec<_>>()) {
            for &player in Player::ALL {
                let game = taking(player, &order);
                assert_eq!((game.outcome(), game.winning_lines()), (Some(Outcome::Win(player)), &[line][..]));
            }
        }
    }
}

#[test]
fn no_bent_row_wins() {
    for line in Variant::Qubic.lines() {
        for dropped in line.cells().iter() {
            for instead in (Variant::Qubic.cells() - line.cells()).iter() {
                let row: Vec<_> =
                    line.cells().iter().map(|cell| if cell == dropped { instead } else { cell }).collect();
                assert_eq!(taking(Player::X, &row).outcome(), None, "{row:?}");
            }
        }
    }
}

#[test]
fn no_wrapped_row_wins() {
    let cells: Vec<_> = Variant::Qubic.cells().iter().collect();
    let mut rows = Vec::new();
    for (index, start) in cells.iter().enumerate() {
        for (stride, step) in cells.iter().enumerate().skip(1) {
            // Off one face and in at the opposite one; and off the end of one row of cells into the next.
            let around = |n: u8| [Cell::x, Cell::y, Cell::z].map(|axis| (axis(*start) + n * axis(*step)) % 4);
            rows.push((0..4).map(around).filter_map(|[x, y, z]| Cell::new(x, y, z)).collect::<CellSet>());
            rows.push((0..4).map(|n| cells[(index + n * stride) % 64]).collect());
        }
    }
    let rows = rows.iter().map(|row| row.iter().collect::<Vec<_>>());
    let wrapped: Vec<_> = rows.filter(|row| row.len() == 4 && !is_straight(row)).collect();
    for example in [["002", "003", "010", "011"], ["010", "120", "230", "300"]] {
        assert!(wrapped.contains(&example.map(cell).into()));
    }
    for row in wrapped {
        assert_eq!(taking(Player::X, &row).outcome(), None, "{row:?}");
    }
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut game = Game::from_list(QUBIC, "000 100 111 200 222 300").unwrap();
    let before = game.clone();
    assert_eq!(game.play(cell("100")), Err(MoveError::Taken(cell("100"), Player::O)));
    assert_eq!(game, before);
    game.play(cell("333")).unwrap();
    assert_eq!(game.play(cell("001")), Err(MoveError::GameOver));
    game.undo();
    assert_eq!(game, before);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, ..seeded() })]

    #[test]
    fn a_game_ends_at_the_first_line_that_a_naive_check_sees(cells in shuffled(Variant::Qubic)) {
        let mut game = Game::new(QUBIC);
        for (index, &last) in cells.iter().enumerate() {
            let player = game.play(last).unwrap().player();
            let mut own: Vec<_> = cells[index % 2..=index].iter().copied().step_by(2).collect();
            own.sort();
            if subsets(&own, 4).iter().any(|row| is_straight(row)) {
                prop_assert_eq!(game.outcome(), Some(Outcome::Win(player)));
                break;
            }
            prop_assert_eq!(game.outcome(), (index == 63).then_some(Outcome::Tie));
        }
    }
}
