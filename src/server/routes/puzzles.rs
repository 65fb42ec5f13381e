//! Picking and playing puzzles. The client keeps the player's progress.

use std::collections::HashSet;

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use serde::{Deserialize, Serialize};
use voxo::coach::{Attempt, Puzzle, PuzzleKind};
use voxo::game::Cell;

use super::Shared;
use super::extract::Body;
use crate::server::error::{ApiError, ApiResult, Code};
use crate::server::ids;
use crate::server::move_list::MoveList;
use crate::server::quota::Address;
use crate::server::table::Replay;

const NEWCOMER: u32 = 800;

/// The puzzle in the path.
pub struct Named(&'static Puzzle);

impl<S: Send + Sync> FromRequestParts<S> for Named {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> ApiResult<Self> {
        let id = Path::<String>::from_request_parts(parts, state).await.map(|id| id.0).unwrap_or_default();
        Puzzle::all().iter().find(|puzzle| puzzle.id() == id).map(Self).ok_or_else(no_such_puzzle)
    }
}

fn no_such_puzzle() -> ApiError {
    Code::NotFound.because("there is no such puzzle")
}

#[derive(Serialize)]
pub struct Posed {
    #[serde(flatten)]
    puzzle: &'static Puzzle,
    start: MoveList,
    position: Replay,
    your_rating: Stakes,
    total: usize,
}

#[derive(Serialize)]
struct Stakes {
    solved: u32,
    failed: u32,
}

impl Posed {
    fn new(puzzle: &'static Puzzle, rating: u32) -> Json<Self> {
        Json(Self {
            puzzle,
            start: MoveList::of(puzzle.game()),
            position: Replay::of(puzzle.game()),
            your_rating: Stakes {
                solved: puzzle.rating_after(rating, true),
                failed: puzzle.rating_after(rating, false),
            },
            total: Puzzle::all().len(),
        })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wish {
    rating: Option<u32>,
    kind: Option<PuzzleKind>,
    #[serde(default)]
    seen: HashSet<String>,
}

pub async fn next(State(app): Shared, from: Address, Body(wish): Body<Wish>) -> ApiResult<Json<Posed>> {
    app.quotas.actions.spend(from)?;
    let (rating, seed) = (wish.rating.unwrap_or(NEWCOMER), u64::from_le_bytes(ids::random()?));
    let puzzle = Puzzle::pick(rating, wish.kind, |id| wish.seen.contains(id), seed).ok_or_else(no_such_puzzle)?;
    Ok(Posed::new(puzzle, rating))
}

#[derive(Deserialize)]
pub struct Rated {
    rating: Option<u32>,
}

pub async fn read(Named(puzzle): Named, query: Result<Query<Rated>, QueryRejection>) -> ApiResult<Json<Posed>> {
    let Query(Rated { rating }) = query.map_err(|_| Code::BadRequest.because("rating must be a whole number"))?;
    Ok(Posed::new(puzzle, rating.unwrap_or(NEWCOMER)))
}

#[derive(Serialize)]
pub struct Judged {
    #[serde(flatten)]
    attempt: Attempt,
    position: Replay,
}

impl Judged {
    fn new(attempt: Attempt) -> Json<Self> {
        Json(Self { position: Replay::of(attempt.game()), attempt })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tried {
    #[serde(default)]
    moves: Vec<String>,
}

pub async fn attempt(
    State(app): Shared,
    from: Address,
    Named(puzzle): Named,
    Body(Tried { moves }): Body<Tried>,
) -> ApiResult<Json<Judged>> {
    let cells = moves.iter().zip(1..).map(|(text, number)| {
        let cell = Cell::parse(text, puzzle.game().settings().variant());
        cell.map_err(|cause| Code::IllegalMove.because(format!("move {number}: {cause}")))
    });
    let cells = cells.collect::<ApiResult<Vec<_>>>()?;
    let attempt = app.quotas.coaching.run(from, move |_| puzzle.attempt(&cells)).await?;
    attempt.map(Judged::new).map_err(|cause| Code::IllegalMove.because(cause))
}

pub async fn solution(State(app): Shared, from: Address, Named(puzzle): Named) -> ApiResult<Json<Judged>> {
    app.quotas.coaching.run(from, |_| puzzle.solution()).await.map(Judged::new)
}
