//! The web app, and the API over HTTP. A request carries its whole game.

mod connections;
mod guard;
mod page;
mod queues;
mod refusal;
mod work;

use std::io;
use std::net::TcpListener;
use std::sync::{Arc, LazyLock};
use std::time::Duration;

use axum::Router;
use axum::extract::State;
use axum::http::{StatusCode, header};
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};

use langkah::{Api, shell};
use tokio::sync::Notify;
use tower_http::compression::predicate::{NotForContentType, Predicate, SizeAbove};
use tower_http::compression::{CompressionLayer, CompressionLevel};

use queues::Queues;

/// Time for the answer to Exit to reach the page.
const SHUTDOWN_DELAY: Duration = Duration::from_millis(200);

/// How a server behaves.
#[derive(Clone, Debug)]
pub struct Settings {
    /// The host names that it answers to, beside those of loopback.
    pub names: Vec<String>,
    /// How long a search may take.
    pub time_limit: Duration,
    /// Whether Exit in the page stops it.
    pub may_exit: bool,
}

struct Server {
    api: Api,
    settings: Settings,
    /// Whether other machines can reach it.
    is_open: bool,
    queues: Queues,
    exit: Notify,
}

/// Serves until the page's Exit stops it, if it may.
pub fn serve(api: Api, listener: TcpListener, settings: Settings) -> io::Result<()> {
    let is_open = !listener.local_addr()?.ip().is_loopback();
    let server = Arc::new(Server {
        api: shell::with_quota(api),
        settings,
        is_open,
        queues: Queues::new(),
        exit: Notify::new(),
    });
    // This thread only moves bytes. Every answer is worked out on another.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .thread_stack_size(langkah_search::STACK_BYTES)
        .enable_all()
        .build()?;
    listener.set_nonblocking(true)?;
    let ending = runtime.block_on(async {
        let listener = tokio::net::TcpListener::from_std(listener)?;
        let exit = async {
            server.exit.notified().await;
            tokio::time::sleep(SHUTDOWN_DELAY).await;
        };
        tokio::select! {
            never = connections::serve(listener, routes(server.clone())) => match never {},
            () = exit => Ok(()),
        }
    });
    runtime.shutdown_background();
    ending
}

fn routes(server: Arc<Server>) -> Router {
    // Compression would hold a stream's lines back.
    let is_worth_it = SizeAbove::new(1024).and(NotForContentType::const_new(work::LINES));
    static SCHEMA: LazyLock<String> = LazyLock::new(|| shell::schema().to_string());
    let schema = || async { ([(header::CONTENT_TYPE, work::JSON)], SCHEMA.as_str()) };
    Router::new()
        .route("/api/{command}", post(work::answer))
        .route("/openapi.json", get(schema))
        .route("/exit", post(exit))
        .fallback(get(page::file))
        .layer(
            CompressionLayer::new()
                .quality(CompressionLevel::Precise(4))
                .compress_when(is_worth_it),
        )
        .layer(from_fn_with_state(server.clone(), guard::admit))
        .with_state(server)
}

/// Says whether the server stops.
async fn exit(State(server): State<Arc<Server>>) -> (StatusCode, String) {
    if server.settings.may_exit {
        server.exit.notify_one();
    }
    (StatusCode::OK, serde_json::json!({ "stopped": server.settings.may_exit }).to_string())
}
