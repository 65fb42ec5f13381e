//! Load on a real server, over loopback: `cargo bench --bench load`.
//!
//! Each game has two players on sockets of their own, and a move every two seconds. Games start at different
//! depths, so that states have their usual size. A move's delay runs from its sending to the opponent's reading it.

#[path = "../tests/server/process.rs"]
mod process;

use std::process::Stdio;
use std::sync::Arc;
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio::sync::Barrier;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream};

use process::{PATIENCE, Process, longest_game, request, serve};

const PACE: Duration = Duration::from_secs(2);

/// Times moves between friends on a server of its own, and prints a row for each number of games.
#[derive(Parser)]
struct Args {
    /// The numbers of live games to try
    #[arg(long, value_delimiter = ',', default_value = "200,2000", value_parser = clap::value_parser!(u32).range(1..=5_000))]
    games: Vec<u32>,
    /// The moves to time in each game, two seconds apart
    #[arg(long, default_value_t = 15, value_parser = clap::value_parser!(u8).range(1..=64))]
    moves: u8,
    /// Passed by `cargo bench`, and not by `cargo test`
    #[arg(long, hide = true)]
    bench: bool,
}

struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Socket {
    async fn seated(address: &str, ticket: &Value) -> Self {
        let url = format!("ws://{address}/api/v1/games/{}/socket", ticket["id"].as_str().unwrap());
        let config = WebSocketConfig::default().read_buffer_size(8_192);
        let mut socket = Self(tokio_tungstenite::connect_async_with_config(url, Some(config), true).await.unwrap().0);
        socket.send(json!({"type": "hello", "secret": ticket["secret"]})).await;
        socket.until(r#""type":"presence""#).await;
        socket
    }

    async fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).await.unwrap();
    }

    /// Searches the text and does not parse it, to leave the processor to the server.
    async fn until(&mut self, mark: &str) {
        loop {
            let message = timeout(PATIENCE, self.0.next()).await.expect("no answer").expect("closed").unwrap();
            let text = message.to_text().unwrap_or_default();
            assert!(!text.starts_with(r#"{"type":"error""#), "{text}");
            if text.contains(mark) {
                return;
            }
        }
    }
}

struct Game {
    address: String,
    tickets: [Value; 2],
    /// The moves to time, with their numbers.
    moves: Vec<(&'static str, usize)>,
    /// Spreads the games' moves evenly over the two seconds.
    offset: Duration,
}

impl Game {
    fn create(address: &str, index: u32, games: u32, moves: usize) -> Self {
        let post = |path: &str, body: Value| {
            request(address, &format!("POST /api/v1{path}"), &[], body.to_string().as_bytes()).unwrap().ok()
        };
        let list = longest_game();
        let depth = index as usize % (list.len() - moves + 1);
        let clock = json!({"initial_ms": 600_000, "increment_ms": 2_000});
        let x = post("/games", json!({"o": "friend", "clock": clock, "moves": list[..depth]}));
        let o = post(&format!("/games/{}/join", x["id"].as_str().unwrap()), json!({}));
        let moves = list.into_iter().zip(1..).skip(depth).take(moves).collect();
        Self { address: address.to_owned(), tickets: [x, o], moves, offset: PACE * index / games }
    }

    /// Meets the others at `everyone` before the first move and after the last. Gives each move's delay.
    async fn play(self, everyone: Arc<Barrier>) -> Vec<Duration> {
        let [x, o] = &self.tickets;
        let mut sockets = [Socket::seated(&self.address, x).await, Socket::seated(&self.address, o).await];
        everyone.wait().await;
        let (mut due, mut delays) = (Instant::now() + self.offset, Vec::new());
        for (cell, number) in self.moves {
            let (mover, opponent, seen) = ((number - 1) % 2, number % 2, format!(r#""move_count":{number},"#));
            sleep_until(due).await;
            due += PACE;
            let sent = Instant::now();
            sockets[mover].send(json!({"type": "move", "move": cell, "number": number})).await;
            sockets[opponent].until(&seen).await;
            delays.push(sent.elapsed());
            sockets[mover].until(r#""type":"ack""#).await;
            sockets[mover].until(&seen).await;
        }
        everyone.wait().await;
        delays
    }
}

/// The server's processor time in seconds and its peak memory in MB, where there is a `/proc` to tell.
fn usage(server: &Process) -> Option<(f64, f64)> {
    let read = |file| std::fs::read_to_string(format!("/proc/{}/{file}", server.child.id())).ok();
    let ticks: f64 = read("stat")?.rsplit(") ").next()?.split(' ').skip(11).take(2).flat_map(str::parse::<f64>).sum();
    let peak_kib: f64 = read("status")?.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some((ticks / 100.0, peak_kib * 1_024.0 / 1e6))
}

async fn measure(games: u32, moves: usize) {
    // Not the system's temporary folder, which may be in memory and so make a sync free.
    let data = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let mut command = serve(env!("CARGO_BIN_EXE_voxo"), data.path());
    let server = Process::start(command.args(["--limit-factor", "10"]).stderr(Stdio::null()));
    let created: Vec<_> = (0..games).map(|index| Game::create(&server.address, index, games, moves)).collect();
    let everyone = Arc::new(Barrier::new(created.len() + 1));
    let mut playing: tokio::task::JoinSet<_> = created.into_iter().map(|game| game.play(everyone.clone())).collect();
    let mut meet = async || {
        tokio::select! {
            biased;
            _ = everyone.wait() => (Instant::now(), usage(&server)),
            failed = playing.join_next() => panic!("a game ended early: {failed:?}"),
        }
    };
    let ((started, before), (ended, after)) = (meet().await, meet().await);
    let mut delays = playing.join_all().await.concat();
    delays.sort_unstable();
    let (count, seconds) = (delays.len(), (ended - started).as_secs_f64());
    let [p50, p99, most] = [50, 99, 100].map(|percent| delays[(count * percent).div_ceil(100) - 1].as_secs_f64() * 1e3);
    let cost = before.zip(after).map_or("- | - | -".into(), |((before, _), (after, memory))| {
        let busy = after - before;
        format!("{memory:.0} MB | {:.1}% | {:.0} µs", 100.0 * busy / seconds, 1e6 * busy / count as f64)
    });
    let pace = count as f64 / seconds;
    println!("| {games} | {} | {pace:.0} | {p50:.1} ms | {p99:.1} ms | {most:.1} ms | {cost} |", 2 * games);
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let args = Args::parse();
    if args.bench {
        process::allow_many_files();
        println!(
            "| Games | Sockets | Moves a second | p50 | p99 | Slowest | Peak memory | CPU, of one core | CPU a move |"
        );
        println!("|---|---|---|---|---|---|---|---|---|");
        for games in args.games {
            measure(games, args.moves.into()).await;
        }
    }
}
