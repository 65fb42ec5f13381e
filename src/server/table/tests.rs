//! What depends on exact times, which a running server cannot be given.

use serde_json::{Value, json};
use voxo::game::{Cell, Move, Variant};

use super::{Answer, Now, Setup, Table};
use crate::server::ids::{Key, Secret};

fn at(uptime: u64) -> Now {
    Now { date: 0, uptime }
}

fn key(side: &str) -> Key {
    Secret::shown(side).key()
}

fn table(setup: Value) -> Table {
    serde_json::from_value::<Setup>(setup).unwrap().table(&key("X"), at(0)).unwrap()
}

fn state(table: &Table, uptime: u64) -> Value {
    serde_json::to_value(table.state(at(uptime))).unwrap()
}

/// X has moved at 5 s, which starts the clock, and O at 8 s.
fn timed_game() -> Table {
    let mut table = table(json!({"o": "friend", "clock": {"initial_ms": 10_000, "increment_ms": 2_000}}));
    table.join(key("O"), None).unwrap();
    for (side, cell, number, uptime) in [("X", "000", 1, 5_000), ("O", "111", 2, 8_000)] {
        let sent = serde_json::from_value(json!({"move": cell, "number": number})).unwrap();
        table.play(&key(side), &sent, at(uptime)).unwrap();
    }
    table
}

#[test]
fn a_move_costs_its_time_and_earns_the_increment() {
    assert_eq!(state(&timed_game(), 8_500)["clock"]["left_ms"], json!({"X": 9_500, "O": 9_000}));
}

#[test]
fn a_game_is_lost_on_time_at_the_deadline_and_not_before() {
    let mut table = timed_game();
    table.check_clock(at(17_999));
    assert!(!table.is_over());
    table.check_clock(at(18_000));
    assert_eq!(state(&table, 99_000)["result"], json!({"winner": "O", "reason": "time"}));
}

#[test]
fn a_takeback_hands_over_the_clock_and_refunds_nothing() {
    let mut table = timed_game();
    table.takeback(&key("O"), Answer::Offer, at(8_500)).unwrap();
    table.takeback(&key("X"), Answer::Accept, at(9_000)).unwrap();
    assert_eq!(state(&table, 9_500)["clock"]["left_ms"], json!({"X": 9_000, "O": 8_500}));
}

#[test]
fn a_reply_counts_only_for_the_turn_that_it_was_chosen_for() {
    let mut table = table(json!({"o": "easy", "moves": ["000"]}));
    let reply = Move::from(Cell::parse("111", Variant::Qubic).unwrap());
    let outdated = table.turn_mark();
    table.undo(&key("X"), None, at(0)).unwrap();
    let other = serde_json::from_value(json!({"move": "333", "number": 1, "undos": 1})).unwrap();
    table.play(&key("X"), &other, at(0)).unwrap();
    table.reply(outdated, reply.clone(), false, at(0)).unwrap();
    assert_eq!(table.game.to_list(), "333");

    table.reply(table.turn_mark(), reply, true, at(0)).unwrap();
    assert_eq!(state(&table, 0)["moves"][1]["unproved"], true);
    table.undo(&key("X"), None, at(0)).unwrap();
    assert!(table.details.unproved.is_empty());
}
