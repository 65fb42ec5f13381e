use serde_json::{Value as Json, json};
use voxo::coach::{Goal, Review, Why};
use voxo::engine::{Limits, Stop};
use voxo::game::{Calls, Game, Move, Player, Settings, Variant};

use crate::puzzles::those;
use crate::{FORK, cases, cell, game, items, json, naive, solved, solved_move, why};

/// Few enough nodes for a test, and enough to settle the end of a game.
fn review(game: &Game) -> Review {
    let nodes = if game.settings().variant() == Variant::Qubic { 15_000 } else { 1_000_000 };
    Review::with_nodes(game, nodes, &Limits::none()).unwrap()
}

fn has(reviewed: &Json, mark: &str) -> bool {
    items(&reviewed["marks"]).contains(&json!(mark))
}

fn last_move(moves: &str) -> Json {
    items(&json(&review(&game(Variant::Qubic, moves)))["moves"]).last().unwrap().clone()
}

fn known_game(name: &str) -> &'static str {
    let row = include_str!("../cases/games.tsv").lines().find(|row| row.starts_with(name)).unwrap();
    row.split('\t').nth(2).unwrap()
}

#[test]
fn a_missed_block_and_a_missed_win_are_marked_and_a_winning_move_is_not() {
    let review = json(&review(&game(Variant::Qubic, "000 110 111 030 222 321 332 112 333")));
    let moves = items(&review["moves"]);
    assert!(has(&moves[5], "missed_block") && has(&moves[6], "missed_win"));
    assert_eq!(json!([moves[5]["better"], moves[5]["severity"]]), json!(["333", "blunder"]));
    assert_eq!(json!([moves[6]["better"], moves[6]["missed"]["moves"]]), json!(["333", 1]));
    assert_eq!(json!([moves[8]["marks"], moves[8]["proved"], moves[8]["estimate"]]), json!([[], "win", 1.0]));
    assert_eq!(review["summary"]["O"]["blunder"], 2);
}

#[test]
fn allowing_a_fork_is_marked_even_in_a_game_that_was_lost_already() {
    let (reviewed, game) = (last_move(FORK), game(Variant::Qubic, FORK));
    assert!(has(&reviewed, "allowed_forcing_win"));
    why::replay(&reviewed["why"], game.position());
    assert!(!naive::has_forcing_win(&game.turns()[7].before().play(cell(&reviewed["better"])).unwrap()));
}

#[test]
fn passing_over_a_fork_is_marked_and_failing_to_block_two_threats_is_not() {
    let passed = last_move(&format!("{FORK} 333"));
    assert!(has(&passed, "missed_forcing_win") && passed["better"] == "000");
    assert_eq!(last_move(&format!("{FORK} 000 333"))["marks"], json!([]));
}

#[test]
fn the_estimate_stays_at_a_win_all_through_a_forcing_sequence() {
    let puzzle = those(|puzzle| puzzle.goal() == Goal::Win { within: 6 })[0];
    let (mut game, start) = (puzzle.game().clone(), puzzle.game().position());
    for cell in Why::new(&start, start.to_move()).unwrap().line() {
        game.play(cell).unwrap();
    }
    let review = json(&Review::with_nodes(&game, 0, &Limits::none()).unwrap());
    for reviewed in &items(&review["moves"])[puzzle.game().turns().len()..] {
        let won = if start.to_move() == Player::X { 1.0 } else { -1.0 };
        assert_eq!(json!([reviewed["estimate"], reviewed["marks"]]), json!([won, []]));
    }
}

#[test]
fn the_marks_of_whole_games_are_true() {
    let whole = ["tie\t", "win on the 64th", "two lines"].map(|name| game(Variant::Qubic, known_game(name)));
    let mut lost_values = 0;
    for game in whole.iter().chain(&cases(Variant::Qubic, ..16)[..3]) {
        for (turn, reviewed) in game.turns().iter().zip(items(&json(&review(game))["moves"])) {
            let (before, lost) = (turn.before(), has(reviewed, "lost_win") || has(reviewed, "lost_draw"));
            if before.free().len() < 20 {
                assert_eq!(lost, solved(before) != solved_move(before, turn.played().cell()), "{reviewed}");
                assert!(!lost || solved(before) == solved_move(before, cell(&reviewed["better"])));
                lost_values += usize::from(lost);
            }
            if has(reviewed, "allowed_forcing_win") && before.free().len() < 30 {
                assert!(!naive::has_forcing_win(&before.play(cell(&reviewed["better"])).unwrap()), "{reviewed}");
            }
            for (field, position) in [("why", turn.after()), ("missed", before)] {
                if !reviewed[field].is_null() {
                    why::replay(&reviewed[field], *position);
                }
            }
        }
    }
    assert!(lost_values > 0);
}

#[test]
fn each_round_of_a_match_is_valued_for_x_and_lost_points_add_up() {
    let game = Game::from_list(Settings::new(Variant::Points), known_game("match")).unwrap();
    let review = json(&review(&game));
    for (round, moves) in (1..).zip(items(&review["moves"]).chunks(27)) {
        let (first, rest) = moves[16..].split_first().unwrap();
        let lost_by_x = |one: &Json| one["points_lost"].as_i64().unwrap() * if one["player"] == "X" { 1 } else { -1 };
        let margin = game.round_score(round, Player::X) as i64 - game.round_score(round, Player::O) as i64;
        assert_eq!(first["proved"], margin + rest.iter().map(lost_by_x).sum::<i64>());
        assert_eq!(moves[26]["proved"], margin);
        assert!(rest.iter().all(|one| has(one, "lost_points") == (one["points_lost"] != 0)));
        assert!(rest.iter().any(|one| has(one, "lost_points")));
    }
}

#[test]
fn a_missed_call_is_marked_only_once_the_round_is_over() {
    let settings = Settings::new(Variant::Points).with_rounds(1).unwrap().with_calls(Calls::Players).unwrap();
    let mut game = Game::from_list(settings, known_game("only the first line called")).unwrap();
    let last = json(&review(&game))["moves"][26].take();
    assert_eq!(json!([last["marks"], last["missed_calls"]]), json!([["missed_call"], [["100", "110", "120"]]]));

    game.undo();
    assert!(!items(&json(&review(&game))["moves"]).iter().any(|reviewed| has(reviewed, "missed_call")));
    game.play(Move::parse(last["better"].as_str().unwrap(), settings).unwrap()).unwrap();
    assert_eq!(game.turns()[26].scored().len(), 2);
}

#[test]
fn a_review_repeats_and_names_what_it_could_not_settle() {
    let game = game(Variant::Points, known_game("one round"));
    let hurried = || Review::with_nodes(&game, 1, &Limits::none()).unwrap();
    assert_eq!(review(&game), review(&game));
    let review = json(&hurried());
    let open = items(&review["moves"]).iter().filter(|reviewed| reviewed["settled"] == false);
    assert_eq!(review["unsettled"], open.map(|reviewed| reviewed["number"].clone()).collect::<Json>());
    assert!(review["moves"][9]["proved"].is_null() && review["moves"][9]["estimate"].is_number());
    assert!(hurried().to_string().contains("Not settled: moves "));
}

#[test]
fn a_stopped_review_gives_nothing_rather_than_something_else() {
    let stop = Stop::new();
    stop.raise();
    assert_eq!(Review::new(&game(Variant::Qubic, FORK), &Limits::none().with_stop(stop)), None);
}
