use serde_json::{Value as Json, json};
use voxo::coach::Analysis;
use voxo::engine::{Limits, Stop};
use voxo::game::{CellSet, Position, Variant};

use crate::{FORK, cases, cell, game, items, json, qubic, solved, solved_move, solver};

fn finished(position: &Position) -> Json {
    let (mut analysis, mut solver) = (Analysis::new(position), solver());
    while !analysis.is_done() {
        analysis.advance(&mut solver, &Limits::none());
    }
    json(&analysis)
}

#[test]
fn an_endgame_is_proved_cell_by_cell_with_the_best_first() {
    let symmetric = game(Variant::Points, "111 011 211 101 121 110 112 000 222 002 220 020 202 022 200");
    for game in [cases(Variant::Qubic, ..18), cases(Variant::Points, ..11), vec![symmetric]].concat() {
        let position = game.position();
        let analysis = finished(&position);
        let cells = items(&analysis["cells"]);
        assert_eq!(analysis["value"], json!({ "proved": solved(&position) }));
        assert_eq!(cells[0]["value"], analysis["value"]);
        assert_eq!(cells.iter().map(|entry| cell(&entry["cell"])).collect::<CellSet>(), position.free());
        for entry in cells {
            assert_eq!(entry["value"], json!({ "proved": solved_move(&position, cell(&entry["cell"])) }));
        }
    }
}

#[test]
fn the_first_look_proves_forcing_wins_and_only_estimates_the_rest() {
    let analysis = json(&Analysis::new(&qubic(FORK)));
    let cells = items(&analysis["cells"]);
    assert_eq!(cells[0], json!({"cell": "000", "value": {"proved": "win"}, "within": 2}));
    assert_eq!(json!([analysis["value"], analysis["done"]]), json!([{"proved": "win"}, false]));
    let quiet = cells.iter().find(|entry| entry["cell"] == "333").unwrap();
    assert!(quiet["value"]["estimate"].as_f64().unwrap().abs() < 1.0 && quiet["value"].get("proved").is_none());
}

#[test]
fn each_move_but_the_block_loses_within_one() {
    let analysis = json(&Analysis::new(&qubic("000 100 111 200 222")));
    let cells = items(&analysis["cells"]);
    assert_eq!(cells[0]["cell"], "333");
    assert!(cells[1..].iter().all(|entry| entry["value"]["proved"] == "loss" && entry["within"] == 1));
}

#[test]
fn a_finished_game_has_a_value_and_no_cells() {
    let expected = json!({"to_move": null, "value": {"proved": "loss"}, "cells": [], "done": true});
    assert_eq!(json(&Analysis::new(&qubic("000 100 111 200 222 300 333"))), expected);
}

#[test]
fn a_stopped_analysis_makes_no_headway() {
    let (mut analysis, stop) = (Analysis::new(&qubic(FORK)), Stop::new());
    stop.raise();
    assert!(!analysis.advance(&mut solver(), &Limits::none().with_stop(stop)));
    assert!(!analysis.is_done());
}
