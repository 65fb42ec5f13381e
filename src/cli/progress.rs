//! Shows on standard error that a long search is alive.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar};
use voxo::engine::{Limits, Progress};

use super::failure::warn;

/// Runs `work`, which must search within the limits that it is given. A terminal gets one line that is redrawn and
/// then cleared; a log gets a line now and then. Quick work shows nothing.
pub fn shown_while<R>(limits: Limits, work: impl FnOnce(&Limits) -> R) -> R {
    let (progress, start) = (Progress::new(), Instant::now());
    let (working, done) = mpsc::channel::<()>();
    let watched = progress.clone();
    let watch = move || {
        let spinner = io::stderr().is_terminal().then(ProgressBar::new_spinner);
        let pause = Duration::from_millis(if spinner.is_some() { 200 } else { 5000 });
        while done.recv_timeout(pause) == Err(RecvTimeoutError::Timeout) {
            let text = format!("searching: {} nodes in {} s", HumanCount(watched.nodes()), start.elapsed().as_secs());
            match &spinner {
                Some(spinner) => spinner.set_message(text),
                None => warn(text),
            }
        }
        spinner.inspect(|spinner| spinner.finish_and_clear());
    };
    std::thread::scope(|scope| {
        // Without this thread the work is still done.
        let _ = std::thread::Builder::new().spawn_scoped(scope, watch);
        let _working = working;
        work(&limits.with_progress(progress))
    })
}
