//! The page's files. They are built from `web/`, and committed so that installing needs no Node.

use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use langkah_core::message;
use rust_embed::Embed;

use crate::refusal::Refusal;

#[derive(Embed)]
#[folder = "page"]
struct Page;

pub async fn file(address: Uri, headers: HeaderMap) -> Response {
    let path = address.path().trim_start_matches('/');
    let name = if path.is_empty() { "index.html" } else { path };
    // A debug build reads the folder, so no name but those that it lists may reach it.
    let Some(file) = Page::iter().find(|known| known == name).and_then(|name| Page::get(&name))
    else {
        let problem = message!("server-no-such-page", path = address.path());
        return Refusal::new(StatusCode::NOT_FOUND, &problem, &headers).into_response();
    };
    let kind = match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    let digits: String =
        file.metadata.sha256_hash()[..8].iter().map(|byte| format!("{byte:02x}")).collect();
    let tag = format!("W/\"{digits}\"");
    let is_known = headers.get(header::IF_NONE_MATCH).is_some_and(|known| *known == tag);
    let labels =
        [(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "no-cache"), (header::ETAG, &tag)];
    if is_known {
        (StatusCode::NOT_MODIFIED, labels).into_response()
    } else {
        (labels, file.data).into_response()
    }
}
