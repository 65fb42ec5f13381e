//! The file in which a game is kept.

use std::fs;
use std::path::{Path, PathBuf};

use voxo::game::Record;

use crate::cli::files::{shown, write_atomically};

/// Writes the game after every move, once asked to. It replaces no file but this game's own.
pub struct SaveFile {
    /// The files that this game came from or was written to, the latest last.
    own: Vec<PathBuf>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum State {
    NotAsked,
    Saved,
    /// The last write failed, so the file lacks some moves.
    Behind,
}

impl SaveFile {
    pub fn new(resumed: Option<PathBuf>) -> Self {
        Self { own: resumed.into_iter().collect(), state: State::NotAsked }
    }

    pub fn state(&self) -> State {
        self.state
    }

    /// Writes the game to `path`, or else to its latest file, and goes on doing so. Returns the name to show.
    pub fn start(&mut self, path: Option<PathBuf>, record: &Record) -> Result<String, String> {
        let path = path.or_else(|| self.own.last().cloned()).ok_or("name a file: save game.txt")?;
        let name = shown(&path);
        let is_own = self.own.iter().any(|own| fs::canonicalize(own).ok() == fs::canonicalize(&path).ok());
        if !is_own && fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Err(format!("{name} already exists: choose another name, or go on with it by --resume"));
        }
        write(&path, record)?;
        self.own.push(path);
        self.state = State::Saved;
        Ok(name)
    }

    pub fn update(&mut self, record: &Record) -> Result<(), String> {
        let Some(path) = self.own.last().filter(|_| self.state != State::NotAsked) else { return Ok(()) };
        let written = write(path, record);
        self.state = if written.is_ok() { State::Saved } else { State::Behind };
        written
    }
}

fn write(path: &Path, record: &Record) -> Result<(), String> {
    let text = record.to_string();
    let written = if text.len() > Record::MAX_BYTES {
        Err(std::io::Error::other("its tags would make it too large to read again"))
    } else {
        write_atomically(path, text.as_bytes())
    };
    written.map_err(|cause| format!("cannot save the game to {}: {cause}", shown(path)))
}
