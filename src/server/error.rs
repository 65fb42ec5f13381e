//! Refusals: a stable code for programs, and a sentence for people.

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    BadRequest,
    Unauthorized,
    ForbiddenOrigin,
    NotAllowed,
    NotFound,
    MethodNotAllowed,
    Stale,
    NotYourTurn,
    NotStarted,
    GameOver,
    NotOver,
    SeatTaken,
    NothingToUndo,
    NoOffer,
    TooLarge,
    IllegalMove,
    TooMany,
    Internal,
    Busy,
    Storage,
}

impl Code {
    pub fn because(self, message: impl std::fmt::Display) -> ApiError {
        ApiError { code: self, message: message.to_string() }
    }

    fn status(self) -> StatusCode {
        match self {
            Self::BadRequest => StatusCode::BAD_REQUEST,
            Self::Unauthorized => StatusCode::UNAUTHORIZED,
            Self::ForbiddenOrigin | Self::NotAllowed => StatusCode::FORBIDDEN,
            Self::NotFound => StatusCode::NOT_FOUND,
            Self::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Self::Stale
            | Self::NotYourTurn
            | Self::NotStarted
            | Self::GameOver
            | Self::NotOver
            | Self::SeatTaken
            | Self::NothingToUndo
            | Self::NoOffer => StatusCode::CONFLICT,
            Self::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Self::IllegalMove => StatusCode::UNPROCESSABLE_ENTITY,
            Self::TooMany => StatusCode::TOO_MANY_REQUESTS,
            Self::Internal => StatusCode::INTERNAL_SERVER_ERROR,
            Self::Busy => StatusCode::SERVICE_UNAVAILABLE,
            Self::Storage => StatusCode::INSUFFICIENT_STORAGE,
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct ApiError {
    pub code: Code,
    pub message: String,
}

pub type ApiResult<T> = Result<T, ApiError>;

impl ApiError {
    /// A fault of the server's own. Its cause goes to the log, not to the client.
    pub fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Code::Internal.because("the server met a fault, which its log explains")
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = (self.code.status(), Json(serde_json::json!({ "error": self }))).into_response();
        let advice = match self.code {
            Code::Unauthorized => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Code::TooMany | Code::Busy => Some((header::RETRY_AFTER, "2")),
            _ => None,
        };
        response.headers_mut().extend(advice.map(|(name, value)| (name, HeaderValue::from_static(value))));
        response
    }
}
