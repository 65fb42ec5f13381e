//! Creating, reading and acting in games.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use voxo::game::Player;

use super::Shared;
use super::extract::{Body, InRoom, Seated, bearer};
use crate::server::error::{ApiResult, Code};
use crate::server::ids::{GameId, Key, Secret};
use crate::server::limits;
use crate::server::quota::Address;
use crate::server::room::Room;
use crate::server::table::{self, Answer, Name, Now, NumberedMove, Setup, Summary, Table};

type NewState = ApiResult<Json<table::State>>;

/// The only answer that holds a secret: the caller's own.
#[derive(Serialize)]
pub struct Ticket {
    id: GameId,
    secret: Secret,
    seats: Vec<Player>,
    state: table::State,
}

impl Ticket {
    fn new(room: &Room, secret: Secret) -> Json<Self> {
        let table = room.table();
        Json(Self { id: table.id.clone(), seats: table.seats_of(&secret.key()), secret, state: room.state() })
    }
}

pub async fn create(
    State(app): Shared,
    from: Address,
    Body(setup): Body<Setup>,
) -> ApiResult<(StatusCode, Json<Ticket>)> {
    let secret = Secret::random()?;
    let table = setup.table(&secret.key(), app.store.now())?;
    app.quotas.games.spend(from)?;
    let room = app.create(table, from).await?;
    Ok((StatusCode::CREATED, Ticket::new(&room, secret)))
}

#[derive(Deserialize)]
pub struct Lookup {
    ids: Vec<String>,
}

#[derive(Serialize)]
pub struct Found {
    games: Vec<Summary>,
}

pub async fn lookup(State(app): Shared, from: Address, Body(Lookup { ids }): Body<Lookup>) -> ApiResult<Json<Found>> {
    if ids.len() > limits::LOOKUP_IDS {
        return Err(Code::BadRequest.because(format!("ask for at most {} games at once", limits::LOOKUP_IDS)));
    }
    app.quotas.lookups.spend(from)?;
    // Taken first: by a later time, a game that has had a move meanwhile could seem to have run out.
    let now = app.store.now();
    let tables = app.store.load(ids.iter().filter_map(|id| GameId::parse(id)).collect()).await?;
    let summaries = tables.into_iter().flatten().map(|mut table| {
        table.check_clock(now);
        table.summary()
    });
    Ok(Json(Found { games: summaries.collect() }))
}

pub async fn state(InRoom(room): InRoom) -> Json<table::State> {
    Json(room.state())
}

#[derive(Deserialize)]
pub struct Join {
    name: Option<String>,
    secret: Option<Secret>,
}

pub async fn join(
    InRoom(room): InRoom,
    from: Address,
    headers: HeaderMap,
    Body(join): Body<Join>,
) -> ApiResult<Json<Ticket>> {
    let name = Name::parse(join.name.as_deref())?;
    let held = bearer(&headers).filter(|secret| room.table().side_of(&secret.key()).is_ok());
    let secret = held.or(join.secret).map_or_else(Secret::random, Secret::fit_for_a_seat)?;
    let key = secret.key();
    room.change(from, |table, _| table.join(key, name)).await?;
    Ok(Ticket::new(&room, secret))
}

pub async fn seat(caller: Seated) -> Json<Value> {
    Json(json!({ "seats": caller.room.table().seats_of(&caller.key) }))
}

pub async fn play(caller: Seated, Body(sent): Body<NumberedMove>) -> NewState {
    act(caller, move |table, key, now| table.play(key, &sent, now)).await
}

#[derive(Deserialize)]
pub struct Undo {
    undos: Option<u64>,
}

pub async fn undo(caller: Seated, Body(Undo { undos }): Body<Undo>) -> NewState {
    act(caller, move |table, key, now| table.undo(key, undos, now)).await
}

#[derive(Deserialize)]
pub struct Offer {
    action: Answer,
}

pub async fn takeback(caller: Seated, Body(Offer { action }): Body<Offer>) -> NewState {
    act(caller, move |table, key, now| table.takeback(key, action, now)).await
}

pub async fn rematch(State(app): Shared, caller: Seated, Body(Offer { action }): Body<Offer>) -> NewState {
    if action != Answer::Decline {
        app.quotas.games.spend(caller.address)?;
    }
    act(caller, move |table, key, _| table.rematch(key, action)).await
}

pub async fn resign(caller: Seated) -> NewState {
    act(caller, Table::resign).await
}

#[derive(Deserialize)]
pub struct Rename {
    name: Option<String>,
}

pub async fn rename(caller: Seated, Body(Rename { name }): Body<Rename>) -> NewState {
    let name = Name::parse(name.as_deref())?;
    act(caller, |table, key, _| table.rename(key, name)).await
}

async fn act(caller: Seated, action: impl FnOnce(&mut Table, &Key, Now) -> ApiResult<()> + Send + 'static) -> NewState {
    let Seated { room, key, address } = caller;
    room.change(address, move |table, now| action(table, &key, now)).await?;
    Ok(Json(room.state()))
}
