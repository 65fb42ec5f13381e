//! Reading and writing game files for the page.

use axum::Json;
use axum::extract::State;
use serde_json::{Value, json};
use voxo::game::{Player, Record};

use super::Shared;
use super::extract::{Body, Upload};
use crate::server::error::{ApiResult, Code};
use crate::server::move_list::MoveList;
use crate::server::quota::Address;
use crate::server::table::Sides;

pub async fn read(State(app): Shared, from: Address, Upload(bytes): Upload) -> ApiResult<Json<MoveList>> {
    app.quotas.lookups.spend(from)?;
    let record = parse(&bytes)?;
    let names = Sides::from_fn(|side| record.name(side).map(str::to_owned));
    Ok(Json(MoveList { names: Some(names), original: Some(record.to_string()), ..MoveList::of(record.game()) }))
}

pub async fn write(State(app): Shared, from: Address, Body(file): Body<MoveList>) -> ApiResult<Json<Value>> {
    app.quotas.lookups.spend(from)?;
    let game = file.play()?;
    let mut record = file.original.map_or_else(|| Ok(Record::new(game.clone())), |text| parse(text.as_bytes()))?;
    *record.game_mut() = game;
    if let Some(names) = file.names {
        Player::ALL.iter().for_each(|&side| record.set_name(side, names[side].as_deref().unwrap_or_default()));
    }
    Ok(Json(json!({ "text": record.to_string() })))
}

fn parse(bytes: &[u8]) -> ApiResult<Record> {
    Record::parse(bytes).map_err(|cause| cause.number().map_or(Code::BadRequest, |_| Code::IllegalMove).because(cause))
}
