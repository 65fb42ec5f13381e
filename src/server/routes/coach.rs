//! Questions about a move list. All that searches waits in the coach's own queue.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::response::IntoResponse;
use futures_util::{StreamExt, stream};
use serde::Serialize;
use voxo::coach::{Analysis, Hint, Review, Why};
use voxo::game::Variant;

use super::Shared;
use super::extract::Body;
use crate::server::App;
use crate::server::error::{ApiError, ApiResult, Code};
use crate::server::move_list::MoveList;
use crate::server::quota::Address;
use crate::server::table::Replay;

pub async fn position(State(app): Shared, from: Address, Body(list): Body<MoveList>) -> ApiResult<Json<Replay>> {
    app.quotas.actions.spend(from)?;
    Ok(Json(Replay::of(&list.play()?)))
}

pub async fn analysis(State(app): Shared, from: Address, Body(list): Body<MoveList>) -> ApiResult<impl IntoResponse> {
    let position = list.play()?.position();
    let place = app.quotas.streams.take(from)?;
    let first = app.quotas.coaching.run(from, move |_| Analysis::new(&position)).await?;
    let first_line = line(&first);
    // The search goes on only while the connection asks for more.
    let later_lines = stream::unfold((first, place), move |(analysis, place)| {
        let news = next_news(app.clone(), from, position.variant(), analysis);
        async { news.await.map(|analysis| (line(&analysis), (analysis, place))) }
    });
    let body = axum::body::Body::from_stream(stream::iter([first_line]).chain(later_lines));
    Ok(([("content-type", "application/x-ndjson"), ("x-accel-buffering", "no")], body))
}

/// Searches until something changes, in slices between which others take their turns. `None` ends the stream.
async fn next_news(app: Arc<App>, from: Address, variant: Variant, mut analysis: Analysis) -> Option<Analysis> {
    while !analysis.is_done() {
        let shared = app.clone();
        let slice = app.quotas.coaching.run(from, move |limits| {
            (shared.solvers.lend(variant, |solver| analysis.advance(solver, &limits)), analysis)
        });
        match slice.await.ok()? {
            (true, changed) => return Some(changed),
            (false, same) => analysis = same,
        }
    }
    None
}

fn line(analysis: &Analysis) -> serde_json::Result<String> {
    serde_json::to_string(analysis).map(|json| json + "\n")
}

pub async fn hint(State(app): Shared, from: Address, Body(list): Body<MoveList>) -> ApiResult<Json<Hint>> {
    let (game, shared) = (list.play()?, app.clone());
    if !game.settings().allows_help() {
        return Err(Code::NotAllowed.because("hints are off when the players call their own lines"));
    }
    let position = game.position();
    let hint = app.quotas.coaching.run(from, move |limits| {
        shared.solvers.lend(position.variant(), |solver| Hint::new(&position, solver, &limits))
    });
    hint.await?.map(Json).ok_or_else(|| Code::GameOver.because("the game is over"))
}

#[derive(Serialize)]
pub struct Wins {
    win: Option<Why>,
    threat: Option<Why>,
}

pub async fn why(State(app): Shared, from: Address, Body(list): Body<MoveList>) -> ApiResult<Json<Wins>> {
    let position = list.play()?.position();
    let of = move |player| Why::new(&position, player);
    let wins = move |_| Wins { win: of(position.to_move()), threat: of(position.to_move().other()) };
    app.quotas.coaching.run(from, wins).await.map(Json)
}

pub async fn review(State(app): Shared, from: Address, Body(list): Body<MoveList>) -> ApiResult<Json<Review>> {
    let game = list.play()?;
    let review = app.quotas.coaching.run(from, move |limits| Review::new(&game, &limits)).await?;
    review.map(Json).ok_or_else(|| ApiError::internal("a review was stopped while its client waited"))
}
