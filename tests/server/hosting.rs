//! Starting, stopping and serving the page.

use std::process::Command;

use serde_json::json;

use crate::client::{Server, VOXO, failure};
use crate::process::{Process, connect};

#[test]
fn bare_voxo_serves_from_the_platforms_data_folder() {
    let home = tempfile::tempdir().unwrap();
    let mut command = Command::new(VOXO);
    let _running =
        Process::start(command.args(["--listen", "127.0.0.1:0"]).env("HOME", home.path()).env_remove("XDG_DATA_HOME"));
    let folder = if cfg!(target_os = "macos") { "Library/Application Support/voxo" } else { ".local/share/voxo" };
    assert!(home.path().join(folder).join("voxo.sqlite").is_file());
}

#[test]
fn a_port_in_use_names_the_way_out() {
    let server = Server::start();
    let mut second = Command::new(VOXO);
    second.args(["serve", "--listen", &server.process.address, "--data"]).arg(server.data.path());
    let message = failure(second);
    assert!(message.contains("in use") && message.contains("--listen"), "{message}");
}

#[test]
fn a_wrong_flag_is_wrong_usage() {
    for flags in [["--listen", "4343"], ["--public-url", "voxo.example"], ["--public-url", "https://a.example/voxo"]] {
        assert_cmd::Command::new(VOXO).arg("serve").args(flags).assert().code(2).stdout("");
    }
}

#[test]
fn sigterm_says_goodbye_and_leaves_one_whole_file() {
    let server = Server::start();
    let seat = server.create(json!({"moves": ["000"]}));
    let (mut socket, _idle) = (server.sit(&seat), connect(&server.process.address).unwrap());
    let state = socket.next("state")["state"].take();
    let (data, _) = server.stop();
    assert_eq!(socket.farewell(), "the server is stopping");
    assert!(!data.path().join("voxo.sqlite-wal").exists());
    assert_eq!(Server::on(&data).state(&seat), state);
}

#[test]
fn every_screen_is_the_page_compressed_and_validated() {
    let server = Server::start();
    let get = |path: &str, headers: &[_]| server.request(&format!("GET {path}"), headers, b"");
    for path in ["/", "/game/0123456789abcdef01234567", "/analysis?moves=000", "/puzzles", "/learn", "/games"] {
        // A link on another site may lead here.
        let page = get(path, &[("Sec-Fetch-Site", "cross-site")]);
        assert_eq!(page.header("content-type"), Some("text/html; charset=utf-8"));
        assert_eq!(page.body, include_bytes!("../../web/index.html"));
    }
    let packed = get("/", &[("Accept-Encoding", "gzip")]);
    assert_eq!((packed.header("content-encoding"), &packed.body[..2]), (Some("gzip"), &[0x1f, 0x8b][..]));
    assert_eq!(get("/", &[("If-None-Match", packed.header("etag").unwrap())]).status, 304);
    assert_eq!(get("/", &[("If-None-Match", "W/\"older\"")]).status, 200);
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "/nothing.js"] {
        get(path, &[]).refused(404, "not_found");
    }
}
