//! Nobody gets where they don't belong.

use serde_json::{Value, json};

use crate::client::{Seat, Server, database, moves};

#[test]
fn only_a_seats_holder_acts_for_it() {
    let server = Server::start();
    let (x, o) = server.friends(json!({}));
    let before = server.state(&x);
    let stranger = Seat { id: x.id.clone(), ..server.create(json!({})) };
    let body = json!({"move": "000", "number": 1, "action": "offer", "name": "Eve"});
    for action in ["moves", "undo", "takeback", "rematch", "resign", "name"] {
        server.act(&stranger, action, body.clone()).refused(401, "unauthorized");
        server.post(&format!("/games/{}/{action}", x.id), body.clone()).refused(401, "unauthorized");
    }
    server.play(&o, "000").refused(409, "not_your_turn");
    for mut socket in [server.watch(&x), server.sit(&stranger)] {
        assert_eq!(socket.next("welcome")["seats"], json!([]));
        socket.send(json!({"type": "move", "move": "000", "number": 1}));
        assert_eq!(socket.next("error")["error"]["code"], "unauthorized");
    }
    assert_eq!(server.state(&x), before);
}

#[test]
fn secrets_reach_no_watcher_log_or_database() {
    let server = Server::start();
    let (x, o) = server.friends(json!({"name": "Ada"}));
    let (mut watcher, _seated) = (server.watch(&x), server.sit(&o));
    server.play(&x, "000").ok();
    server.act(&o, "resign", json!({})).ok();
    let seen = watcher.state_when(|state| state["status"] == "over").to_string();
    let invitation = server.get(&format!("/games/{}/invitation", x.id)).ok().to_string();
    let (data, log) = server.stop();
    let stored = String::from_utf8_lossy(&std::fs::read(database(&data)).unwrap()).into_owned();
    assert!(stored.contains(&x.id) && !log.contains(&x.id) && !log.contains("Ada"));
    for text in [&seen, &invitation, &log, &stored] {
        assert!(!text.contains(&x.secret) && !text.contains(&o.secret));
    }
    let event = |line| serde_json::from_str::<Value>(line).unwrap()["message"].take();
    assert_eq!(log.lines().map(event).collect::<Vec<_>>(), ["serving", "game created", "game over", "stopped"]);
}

#[test]
fn another_sites_page_is_refused() {
    let server = Server::with_flags(&["--public-url", "https://voxo.example"]);
    let own = format!("http://{}", server.process.address);
    let socket = format!("GET /api/v1/games/{}/socket", server.create(json!({})).id);
    for headers in [
        &[("Origin", "https://other.example")][..],
        &[("Origin", "null")],
        &[("Origin", "http://127.0.0.1:1")],
        &[("Origin", "https://voxo.example.other.example")],
        &[("Host", "voxo.example"), ("Origin", "http://voxo.example")],
        &[("Host", "rebound.example"), ("Origin", "http://rebound.example")],
        &[("Host", "localhost.rebound.example")],
        &[("Host", "")],
        &[("Sec-Fetch-Site", "cross-site")],
    ] {
        for line in ["POST /api/v1/games", &socket] {
            server.request(line, headers, b"").refused(403, "forbidden_origin");
        }
    }
    for headers in [
        &[("Origin", own.as_str())][..],
        &[("Origin", "https://voxo.example")],
        &[("Host", "voxo.example"), ("Origin", "https://voxo.example")],
        &[("Host", "localhost:4343"), ("Origin", "http://localhost:4343")],
        &[("Host", "attic.local:4343"), ("Origin", "http://attic.local:4343")],
        &[("Host", "[::1]:4343"), ("Sec-Fetch-Site", "same-origin")],
    ] {
        assert_eq!(server.request("POST /api/v1/games", headers, b"").status, 201, "{headers:?}");
    }
}

#[test]
fn every_answer_carries_a_strict_content_security_policy() {
    let server = Server::start();
    for line in ["GET /", "GET /nothing", "GET /api/v1/health", "PUT /api/v1/health"] {
        let reply = server.request(line, &[], b"");
        let policy = reply.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'") && policy.contains("frame-ancestors 'none'"));
        assert!(!policy.contains("unsafe") && !policy.contains('*'));
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn a_bad_socket_message_is_named_and_costs_nothing() {
    let server = Server::start();
    let seat = server.create(json!({}));
    let mut socket = server.sit(&seat);
    for message in [json!("move"), json!({}), json!({"type": "dance"}), json!({"type": "move", "number": -1})] {
        socket.send(message);
        assert_eq!(socket.next("error")["error"]["code"], "bad_request");
    }
    socket.0.send(vec![0xff].into()).unwrap();
    assert_eq!(socket.next("error")["error"]["code"], "bad_request");
    socket.send(json!({"type": "move", "move": "000", "number": 1}));
    assert_eq!(moves(&socket.next("state")["state"]), ["000"]);
}
