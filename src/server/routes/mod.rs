//! The routes of `docs/api.md` and `docs/coach-api.md`, and the page.

mod about;
mod coach;
mod extract;
mod files;
mod games;
mod guard;
mod invitation;
mod page;
mod puzzles;
mod socket;

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, State};
use axum::routing::{get, post};
use axum::{Router, middleware};

use super::error::Code;
use super::{App, limits};

type Shared = State<Arc<App>>;

pub(super) fn router(app: Arc<App>) -> Router {
    let api = Router::new()
        .route("/health", get(about::health))
        .route("/rules", get(about::rules))
        .route("/games", post(games::create))
        .route("/games/lookup", post(games::lookup))
        .route("/games/{id}", get(games::state))
        .route("/games/{id}/socket", get(socket::open))
        .route("/games/{id}/invitation", get(invitation::link))
        .route("/games/{id}/invitation.svg", get(invitation::qr_code))
        .route("/games/{id}/join", post(games::join))
        .route("/games/{id}/seat", get(games::seat))
        .route("/games/{id}/moves", post(games::play))
        .route("/games/{id}/undo", post(games::undo))
        .route("/games/{id}/takeback", post(games::takeback))
        .route("/games/{id}/rematch", post(games::rematch))
        .route("/games/{id}/resign", post(games::resign))
        .route("/games/{id}/name", post(games::rename))
        .route("/position", post(coach::position))
        .route("/analysis", post(coach::analysis))
        .route("/hint", post(coach::hint))
        .route("/why", post(coach::why))
        .route("/review", post(coach::review))
        .route("/puzzles/next", post(puzzles::next))
        .route("/puzzles/{id}", get(puzzles::read))
        .route("/puzzles/{id}/attempt", post(puzzles::attempt))
        .route("/puzzles/{id}/solution", get(puzzles::solution))
        .route("/files/read", post(files::read))
        .route("/files/write", post(files::write))
        .fallback(async || Code::NotFound.because("there is no such route"));
    Router::new()
        .nest("/api/v1", api)
        .merge(page::router())
        .method_not_allowed_fallback(async || Code::MethodNotAllowed.because("this route takes another method"))
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(middleware::from_fn_with_state(app.clone(), guard::guard))
        .with_state(app)
}
