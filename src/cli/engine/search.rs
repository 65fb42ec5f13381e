//! One search, on its own thread so that `stop` and `isready` are heard meanwhile.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use voxo::engine::{Computer, Limits, Stop};
use voxo::game::Game;

use super::{Go, send};

pub struct Search {
    thread: JoinHandle<io::Result<()>>,
    stop: Stop,
    infinite: bool,
}

impl Search {
    pub fn start(computer: Computer, game: Game, go: Go) -> Self {
        let (stop, Go { time, nodes, infinite }) = (Stop::new(), go);
        let limits = nodes.map_or_else(Limits::none, |nodes| Limits::none().with_nodes(nodes)).with_stop(stop.clone());
        let stopped = stop.clone();
        let thread = thread::spawn(move || {
            let alarm = time.filter(|_| !infinite).map(|time| raise_after(time, stopped.clone()));
            let choice = computer.choose(&game, &limits);
            drop(alarm);
            // An infinite search answers only when told to stop.
            while infinite && !stopped.is_raised() {
                thread::park();
            }
            let Some(choice) = choice else { return send("bestmove none") };
            if choice.unproved() {
                send("info string this move is not proved best")?;
            }
            send(&format!("bestmove {}", choice.played()))
        });
        Self { thread, stop, infinite }
    }

    pub fn is_infinite(&self) -> bool {
        self.infinite
    }

    /// Ends the search now, and returns when it has answered.
    pub fn stop(self) -> io::Result<()> {
        self.stop.raise();
        self.thread.thread().unpark();
        self.join()
    }

    /// Returns when the search has answered. One that would never do so is stopped.
    pub fn finish(self) -> io::Result<()> {
        if self.infinite { self.stop() } else { self.join() }
    }

    fn join(self) -> io::Result<()> {
        self.thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }
}

/// Raises `stop` when `time` is up, unless the returned handle is dropped first.
fn raise_after(time: Duration, stop: Stop) -> Sender<()> {
    let (handle, dropped) = mpsc::channel();
    thread::spawn(move || {
        if dropped.recv_timeout(time) == Err(RecvTimeoutError::Timeout) {
            stop.raise();
        }
    });
    handle
}
