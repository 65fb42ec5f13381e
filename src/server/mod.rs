//! Routes, live games and storage.
