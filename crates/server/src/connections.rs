//! Accepts connections, and closes those whose clients have stopped sending or reading.

use std::convert::Infallible;
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio_io_timeout::TimeoutStream;

/// How long a client may take to send a request's headers, or leave a reply unread.
const MAX_IDLE: Duration = Duration::from_secs(10);

pub async fn serve(mut listener: TcpListener, routes: Router) -> Infallible {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(MAX_IDLE);
    loop {
        // This waits and tries again when the system has no more sockets to give.
        let (stream, _) = Listener::accept(&mut listener).await;
        // A line of progress must not wait for more to fill its packet.
        _ = stream.set_nodelay(true);
        let mut stream = TimeoutStream::new(stream);
        stream.set_write_timeout(Some(MAX_IDLE));
        tokio::spawn(http.serve_connection(
            TokioIo::new(Box::pin(stream)),
            TowerToHyperService::new(routes.clone()),
        ));
    }
}
