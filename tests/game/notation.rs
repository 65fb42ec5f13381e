//! Cells and move lists as people type them.

use voxo::game::{Cell, Game, Variant};

use crate::QUBIC;

#[test]
fn a_cell_is_column_row_layer_however_it_is_typed() {
    for typed in ["031", "0 3 1", "0,3,1", "(0, 3, 1)", "\u{feff} ( 0 ,3,\t1 )\r\n", "0\u{a0}3\u{a0}1"] {
        assert_eq!(Cell::parse(typed, Variant::Qubic).ok(), Cell::new(0, 3, 1), "{typed:?}");
    }
}

#[test]
fn what_is_no_cell_is_refused_with_its_cause() {
    for (typed, cause) in [
        ("03", "too short"),
        ("0311", "too long"),
        ("10 0 0", "too long"),
        ("003", "off the board"),
        ("-1 0 0", "not a cell"),
        ("(0, 1, 1", "not a cell"),
        ("0.1.1", "not a cell"),
        ("٠١١", "not a cell"),
    ] {
        let message = Cell::parse(typed, Variant::Points).unwrap_err().to_string();
        assert!(message.contains(cause), "{typed}: {message}");
    }
}

#[test]
fn a_message_shows_typed_text_short_and_harmless() {
    let message = Cell::parse(&"\u{1b}[2J\n".repeat(1000), Variant::Qubic).unwrap_err().to_string();
    assert!(message.len() < 200 && !message.contains(char::is_control), "{message}");
}

#[test]
fn a_list_mixes_both_forms_and_names_its_first_wrong_move() {
    assert_eq!(Game::from_list(QUBIC, " 000\t(0, 3, 1)  222 ").unwrap().to_list(), "000 031 222");
    assert_eq!(Game::from_list(QUBIC, "000 111 000 999").unwrap_err().to_string(), "move 3: 000 is already taken by X");
}
