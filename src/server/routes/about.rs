//! What the server says about itself.

use axum::Json;
use axum::extract::State;
use serde_json::{Map, Value, json};
use voxo::engine::Level;
use voxo::game::{Calls, Settings, Variant};

use super::Shared;
use crate::server::error::{ApiResult, Code};

pub async fn health(State(app): Shared) -> ApiResult<Json<Value>> {
    match app.store.fault() {
        Some(cause) => Err(Code::Busy.because(format!("moves cannot be stored, because {cause}"))),
        None => {
            Ok(Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION"), "open_games": app.rooms.count() })))
        }
    }
}

pub async fn rules() -> Json<Value> {
    let describe = |&variant: &Variant| {
        let usual = Settings::new(variant);
        let rounds: Vec<_> = (1..).take_while(|&rounds| usual.with_rounds(rounds).is_ok()).collect();
        let calls: Vec<_> = Calls::ALL.iter().filter(|&&calls| usual.with_calls(calls).is_ok()).collect();
        let rules = json!({ "size": variant.size(), "rounds": rounds, "calls": calls, "lines": variant.lines() });
        (variant.name().to_owned(), rules)
    };
    Json(json!({ "games": Variant::ALL.iter().map(describe).collect::<Map<_, _>>(), "levels": Level::ALL }))
}
