//! The log, on standard error: lines for a person at a terminal, JSON for anything else.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

const BACKLOG_LINES: usize = 4_096;

/// Writes on a thread of its own and drops lines that don't fit, so that a log that nobody reads stops no game.
pub struct Log {
    lines: Lines,
    flushed: Receiver<()>,
}

impl Log {
    pub fn start() -> io::Result<Self> {
        let (lines, queued) = mpsc::sync_channel(BACKLOG_LINES);
        let (flush, flushed) = mpsc::channel();
        std::thread::Builder::new().name("log".into()).spawn(move || {
            while let Ok(Some(line)) = queued.recv() {
                let _ = io::stderr().write_all(Vec::as_slice(&line));
            }
            drop::<mpsc::Sender<()>>(flush);
        })?;
        let lines = Lines(lines);
        let writer = lines.clone();
        let format = tracing_subscriber::fmt().with_target(false).with_writer(move || writer.clone());
        if io::stderr().is_terminal() {
            format.init();
        } else {
            format.json().flatten_event(true).init();
        }
        Ok(Self { lines, flushed })
    }
}

impl Drop for Log {
    fn drop(&mut self) {
        let _ = self.lines.0.try_send(None);
        let _ = self.flushed.recv_timeout(Duration::from_secs(1));
    }
}

/// `None` ends the log.
#[derive(Clone)]
struct Lines(SyncSender<Option<Vec<u8>>>);

impl Write for Lines {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let _ = self.0.try_send(Some(line.to_vec()));
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
