//! A failure over HTTP, in the same form as the API's own.

use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use langkah::{Error, ErrorKind, Language};
use langkah_core::Message;
use langkah_i18n::Translate;
use serde_json::json;

use crate::work::JSON;

pub struct Refusal {
    status: StatusCode,
    pub body: String,
}

/// The language that a client likes best.
pub fn language(headers: &HeaderMap) -> Language {
    let liked = headers.get(header::ACCEPT_LANGUAGE).map(HeaderValue::as_bytes);
    if liked.is_some_and(|liked| liked.starts_with(b"id")) {
        Language::Indonesian
    } else {
        Language::English
    }
}

impl Refusal {
    pub fn new(status: StatusCode, problem: &Message, headers: &HeaderMap) -> Self {
        let kind = match status {
            StatusCode::SERVICE_UNAVAILABLE => ErrorKind::Busy,
            StatusCode::UNPROCESSABLE_ENTITY => ErrorKind::Limit,
            StatusCode::INTERNAL_SERVER_ERROR => ErrorKind::Internal,
            _ => ErrorKind::Input,
        };
        let error = json!({ "kind": kind, "message": problem.render(language(headers)) });
        Self { status, body: json!({ "error": error }).to_string() }
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Input => StatusCode::BAD_REQUEST,
            _ => StatusCode::UNPROCESSABLE_ENTITY,
        };
        Self { status, body: json!({ "error": error }).to_string() }
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let retry = (self.status == StatusCode::SERVICE_UNAVAILABLE)
            .then_some([(header::RETRY_AFTER, "1")]);
        (self.status, retry, [(header::CONTENT_TYPE, JSON)], self.body).into_response()
    }
}
