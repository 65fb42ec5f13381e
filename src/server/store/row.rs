//! A table as a row of the database.

use rusqlite::{Connection, OptionalExtension, params};
use voxo::game::{Game, Settings};

use crate::server::ids::GameId;
use crate::server::table::Table;

pub fn write(database: &Connection, table: &Table) -> rusqlite::Result<()> {
    let settings = table.game.settings();
    let details =
        serde_json::to_string(&table.details).map_err(|cause| rusqlite::Error::ToSqlConversionFailure(cause.into()))?;
    let mut statement = database.prepare_cached(
        "INSERT INTO games (id, game, rounds, calls, moves, details) VALUES (?, ?, ?, ?, ?, ?)
         ON CONFLICT (id) DO UPDATE SET moves = excluded.moves, details = excluded.details",
    )?;
    let (game, calls, moves) = (settings.variant().name(), settings.calls().name(), table.game.to_list());
    statement.execute(params![table.id.as_str(), game, settings.rounds(), calls, moves, details]).map(drop)
}

/// A game as it is stored, not yet replayed.
pub struct Row {
    game: String,
    rounds: u32,
    calls: String,
    moves: String,
    details: String,
}

pub fn read(database: &Connection, id: &GameId) -> rusqlite::Result<Option<Row>> {
    let mut statement =
        database.prepare_cached("SELECT game, rounds, calls, moves, details FROM games WHERE id = ?")?;
    let columns = statement.query_row([id.as_str()], |row| row.try_into()).optional()?;
    Ok(columns.map(|(game, rounds, calls, moves, details)| Row { game, rounds, calls, moves, details }))
}

impl Row {
    pub fn into_table(self, id: GameId) -> Result<Table, Box<dyn std::error::Error>> {
        let settings = Settings::new(self.game.parse()?).with_rounds(self.rounds)?.with_calls(self.calls.parse()?)?;
        Ok(Table { id, game: Game::from_list(settings, &self.moves)?, details: serde_json::from_str(&self.details)? })
    }
}
