//! Keeps other sites' pages away from the server, and other sites' content out of its page.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use langkah_core::{Message, message};

use crate::Server;
use crate::refusal::Refusal;

/// `blob:` is for the pictures that the page makes of itself.
const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

const HEADERS: [(&str, &str); 4] = [
    ("content-security-policy", POLICY),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
];

pub async fn admit(State(server): State<Arc<Server>>, request: Request, next: Next) -> Response {
    let mut response = match check(&server, request.headers()) {
        Ok(()) => next.run(request).await,
        Err(problem) => {
            Refusal::new(StatusCode::FORBIDDEN, &problem, request.headers()).into_response()
        }
    };
    for (name, value) in HEADERS {
        response
            .headers_mut()
            .insert(HeaderName::from_static(name), HeaderValue::from_static(value));
    }
    response
}

fn check(server: &Server, headers: &HeaderMap) -> Result<(), Message> {
    let text = |name| headers.get(name).map(|value| String::from_utf8_lossy(value.as_bytes()));
    let host = text(header::HOST).unwrap_or_default();
    if !is_own(server, &host) {
        return Err(message!("server-foreign-host", host = &*host));
    }
    match text(header::ORIGIN) {
        Some(origin)
            if !origin
                .split_once("://")
                .is_some_and(|(_, rest)| rest.eq_ignore_ascii_case(&host)) =>
        {
            Err(message!("server-foreign-origin", origin = &*origin))
        }
        _ => Ok(()),
    }
}

/// Another site can point its own name at this machine, but cannot take an address for its name.
fn is_own(server: &Server, host: &str) -> bool {
    let Some(authority) = host.parse::<Authority>().ok().filter(|_| !host.contains('@')) else {
        return false;
    };
    let name = authority.host();
    let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
    let mut names = server.settings.names.iter().map(String::as_str).chain(["localhost"]);
    address.is_ok_and(|address| server.is_open || address.is_loopback())
        || names.any(|known| known.eq_ignore_ascii_case(name))
}
