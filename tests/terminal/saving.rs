//! Saving and resuming in `voxo play`.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use tempfile::TempDir;
use voxo::game::{Player, Record};

use crate::{Run, known_games, start, typed, voxo_in};

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            fs::write(folder.path().join(name), text).unwrap();
        }
        Self(folder)
    }

    fn play(&self, options: &str, input: &str) -> Run {
        voxo_in(self.0.path(), &format!("play {options}"), input)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn record(&self, name: &str) -> Record {
        Record::parse(self.text(name).as_bytes()).unwrap()
    }
}

#[test]
fn every_known_game_ends_the_same_after_a_break() {
    for [name, options, moves, ending] in known_games() {
        let folder = Folder::with(&[]);
        let moves: Vec<_> = moves.split(' ').collect();
        let (before, after) = moves.split_at(moves.len() / 2);
        assert_eq!(folder.play(&format!("{options} --save game"), &typed(&before.join(" "))).status, 1);
        let run = folder.play("--resume game", &typed(&after.join(" ")));
        assert!(run.status == 0 && run.out.ends_with(&format!("{}\n", ending.replace(" | ", "\n"))), "{name}");
        assert_eq!(fs::read_dir(folder.0.path()).unwrap().count(), 1);
    }
}

#[test]
fn save_at_the_prompt_keeps_later_moves_and_undos_too() {
    let folder = Folder::with(&[]);
    let run = folder.play("", "000\nsave\nsave My game.txt\n111\n222\nundo\nquit\n");
    assert!(run.status == 0 && run.errors.contains("name a file"), "{}", run.errors);
    assert_eq!(folder.text("My game.txt"), "[Format \"1\"]\n[Game \"qubic\"]\n\n1. 000 111\n");
}

#[test]
fn a_resumed_file_changes_only_when_asked_and_keeps_its_tags() {
    let original = "[X \"Ada\"]\n[Event \"Final\"]\n000";
    let folder = Folder::with(&[("game", original)]);
    folder.play("--resume game", "111\nquit\n");
    assert_eq!(folder.text("game"), original);
    folder.play("--resume game --x human", "111\nsave\nquit\n");
    folder.play("--resume game --save ./game", "222\nquit\n");
    let expected = "[Format \"1\"]\n[Game \"qubic\"]\n[X \"Ada\"]\n[Event \"Final\"]\n\n1. 000 111\n3. 222\n";
    assert_eq!(folder.text("game"), expected);
}

#[test]
fn a_game_resumes_against_the_same_computer_unless_told_otherwise() {
    let folder = Folder::with(&[]);
    folder.play("--o easy --save game", "quit\n");
    folder.play("--resume game --save same", "000\nquit\n");
    folder.play("--resume game --save people --o human", "000\nquit\n");
    let (same, people) = (folder.record("same"), folder.record("people"));
    assert_eq!((same.game().turns().len(), same.name(Player::O)), (2, Some("Voxo (easy)")));
    assert_eq!((people.game().turns().len(), people.name(Player::O)), (1, None));
}

#[test]
fn a_finished_game_shows_its_ending() {
    let run = Folder::with(&[("game", "000 100 111 200 222 300 333")]).play("--resume game", "");
    assert_eq!((run.status, run.out.as_str()), (0, "X wins\n000 111 222 333\n"));
}

#[test]
fn another_file_is_never_replaced() {
    let folder = Folder::with(&[("letter", "Dear Al"), ("game", "000")]);
    for (options, input, status) in [("--save letter", "", 1), ("--resume game", "save letter\nquit\n", 0)] {
        let run = folder.play(options, input);
        assert!(run.status == status && run.errors.contains("letter already exists"), "{}", run.errors);
        assert_eq!(folder.text("letter"), "Dear Al");
    }
}

#[test]
fn a_file_that_cannot_be_used_is_reported_before_the_first_move() {
    let folder = Folder::with(&[("wrong", "000\n111 000"), ("large", &"\n".repeat(Record::MAX_BYTES + 1))]);
    for (options, message) in [
        ("--resume wrong", "wrong: line 2, move 3: 000 is already taken by X"),
        ("--resume large", "large: the file is too large"),
        ("--resume absent", "cannot read absent"),
        ("--resume .", "cannot read ."),
        ("--save absent/game", "cannot save the game to absent/game"),
        ("--save .", "not an ordinary file"),
    ] {
        let run = folder.play(options, "quit\n");
        assert!(run.status == 1 && run.out.is_empty() && run.errors.contains(message), "{options}: {}", run.errors);
    }
}

#[test]
#[cfg(unix)]
fn saving_keeps_a_link_and_the_permissions_of_its_target() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = Folder::with(&[("game", "000")]);
    let game = folder.0.path().join("game");
    fs::set_permissions(&game, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&game, folder.0.path().join("link")).unwrap();
    folder.play("--resume link --save link", "111\nquit\n");
    assert_eq!(folder.record("game").game().to_list(), "000 111");
    assert_eq!(fs::metadata(&game).unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_write_that_fails_during_play_is_reported_and_the_game_goes_on() {
    let (folder, mut child) = (TempDir::new().unwrap(), start("play"));
    let mut input = child.stdin.take().unwrap();
    let mut messages = BufReader::new(child.stderr.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "save {}", folder.path().join("game").display()).unwrap();
    assert!(messages.next().unwrap().contains("is saved"));

    folder.close().unwrap();
    input.write_all(b"000\nquit\n").unwrap();
    assert!(messages.next().unwrap().contains("cannot save"));
    let output = child.wait_with_output().unwrap();
    assert!(output.status.code() == Some(1) && output.stdout.ends_with(b"O's turn: "));
}
