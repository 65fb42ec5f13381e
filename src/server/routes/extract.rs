//! The parts of a request, each refused in the API's own form.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Request};
use axum::http::request::Parts;
use axum::http::{HeaderMap, StatusCode, header};
use serde::de::DeserializeOwned;

use crate::server::error::{ApiError, ApiResult, Code};
use crate::server::ids::{GameId, Key, Secret};
use crate::server::quota::Address;
use crate::server::room::Room;
use crate::server::rooms::no_such_game;
use crate::server::{App, limits};

/// A body of any kind.
pub struct Upload(pub Bytes);

/// A JSON body. One that is left out counts as `{}`.
pub struct Body<T>(pub T);

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        let read = tokio::time::timeout(limits::BODY_WITHIN, Bytes::from_request(request, state)).await;
        let bytes = read.map_err(|_| Code::BadRequest.because("the body took too long to arrive"))?;
        bytes.map(Self).map_err(|cause| match cause.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Code::TooLarge.because(format!("a body has at most {} bytes", limits::BODY_BYTES))
            }
            _ => Code::BadRequest.because("the body was cut short"),
        })
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = ApiError;

    async fn from_request(request: Request, state: &S) -> ApiResult<Self> {
        let Upload(bytes) = Upload::from_request(request, state).await?;
        parse_json(if bytes.is_empty() { b"{}" } else { &bytes }).map(Self)
    }
}

/// Reads a JSON object. The refusal names the field at fault.
pub fn parse_json<T: DeserializeOwned>(bytes: &[u8]) -> ApiResult<T> {
    if !bytes.trim_ascii_start().starts_with(b"{") {
        return Err(Code::BadRequest.because("expected a JSON object"));
    }
    axum::Json::from_bytes(bytes).map(|json| json.0).map_err(|rejection| {
        let cause = std::error::Error::source(&rejection).map_or_else(|| rejection.body_text(), ToString::to_string);
        Code::BadRequest.because(cause.chars().take(300).collect::<String>())
    })
}

/// The client's address, as the guard settled it.
impl<S: Sync> FromRequestParts<S> for Address {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> ApiResult<Self> {
        parts.extensions.get().copied().ok_or_else(|| ApiError::internal("a request has no address"))
    }
}

/// The room of the game in the path.
pub struct InRoom(pub Arc<Room>);

impl FromRequestParts<Arc<App>> for InRoom {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let id = Path::<String>::from_request_parts(parts, app).await.ok().and_then(|id| GameId::parse(&id));
        let address = Address::from_request_parts(parts, app).await?;
        app.room(&id.ok_or_else(no_such_game)?, address).await.map(Self)
    }
}

/// A caller who holds a seat in the game in the path.
pub struct Seated {
    pub room: Arc<Room>,
    pub key: Key,
    pub address: Address,
}

impl FromRequestParts<Arc<App>> for Seated {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> ApiResult<Self> {
        let InRoom(room) = InRoom::from_request_parts(parts, app).await?;
        let missing = || Code::Unauthorized.because("send your seat's secret as Authorization: Bearer SECRET");
        let key = bearer(&parts.headers).ok_or_else(missing)?.key();
        room.table().side_of(&key)?;
        let address = Address::from_request_parts(parts, app).await?;
        app.quotas.actions.spend(address)?;
        Ok(Self { room, key, address })
    }
}

pub fn bearer(headers: &HeaderMap) -> Option<Secret> {
    let (scheme, secret) = headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| Secret::shown(secret.trim()))
}
