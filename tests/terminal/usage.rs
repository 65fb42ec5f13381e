//! Help, version, completions and wrong usage.

use voxo::engine::Level;

use crate::voxo;

#[test]
fn the_help_has_examples_and_the_version_is_the_crates() {
    assert!(voxo("--help", "").out.contains("Examples:"));
    assert_eq!(voxo("--version", "").out, concat!("voxo ", env!("CARGO_PKG_VERSION"), "\n"));
}

#[test]
fn completions_know_the_commands_and_every_level() {
    for shell in ["bash", "zsh", "fish"] {
        let run = voxo(&format!("completions {shell}"), "");
        assert!(run.status == 0 && run.out.contains("resume"), "{shell}");
        assert!(Level::ALL.iter().all(|level| run.out.contains(level.name())), "{shell}");
    }
}

#[test]
fn wrong_usage_exits_2_and_names_what_is_wrong() {
    for (arguments, named) in [
        ("plya", "plya"),
        ("play --game chess", "points"),
        ("play --o genius", "casual"),
        ("play --seed many", "--seed"),
        ("play --game points --rounds 3", "1 or 2 rounds"),
        ("play --rounds 2", "--rounds"),
        ("play --calls players", "--calls"),
        ("play --resume game --game points", "--game"),
        ("play --resume -", "standard input"),
        ("engine --level human", "casual"),
    ] {
        let run = voxo(arguments, "");
        assert!(run.status == 2 && run.out.is_empty() && run.errors.contains(named), "{arguments}: {}", run.errors);
    }
}
