//! One search, on its own thread so that `stop` and `isready` are heard meanwhile.

use std::io;
use std::thread::{self, JoinHandle};

use voxo::engine::{Computer, Stop};
use voxo::game::Game;

use super::{Go, send};

pub struct Search {
    thread: JoinHandle<io::Result<()>>,
    stop: Stop,
    infinite: bool,
}

impl Search {
    pub fn start(computer: Computer, game: Game, go: &Go) -> Self {
        let (stop, infinite) = (Stop::new(), go.infinite);
        let (limits, stopped) = (go.limits().with_stop(stop.clone()), stop.clone());
        let thread = thread::spawn(move || {
            let choice = computer.choose(&game, &limits);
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
