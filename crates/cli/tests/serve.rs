//! The server, reached over a socket as any client would.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

struct Server {
    child: Child,
    host: String,
}

struct Reply {
    status: u16,
    head: String,
    body: String,
}

impl Reply {
    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

fn status_of(stream: &mut impl Read) -> u16 {
    let mut start = [0; 12];
    stream.read_exact(&mut start).unwrap();
    std::str::from_utf8(&start[9..]).unwrap().parse().unwrap()
}

impl Server {
    fn start(words: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_langkah"));
        let mut child = command.args(words).arg("--json").stdout(Stdio::piped()).spawn().unwrap();
        let line = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let address =
            serde_json::from_str::<Value>(&line).unwrap()["address"].as_str().unwrap().to_owned();
        Self { child, host: address.trim_start_matches("http://").trim_end_matches('/').to_owned() }
    }

    fn new() -> Self {
        Self::start(&["serve", "--port", "0"])
    }

    /// In HTTP/1.0, whose bodies come whole and end with the connection.
    fn begin(&self, line: &str, headers: &[&str], body: &str) -> TcpStream {
        let mut lines = vec![format!("{line} HTTP/1.0")];
        lines.extend(headers.iter().map(|&header| header.to_owned()));
        for (name, usual) in
            [("Host", self.host.clone()), ("Content-Length", body.len().to_string())]
        {
            if !headers.iter().any(|header| header.starts_with(name)) {
                lines.push(format!("{name}: {usual}"));
            }
        }
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        stream.write_all(format!("{}\r\n\r\n{body}", lines.join("\r\n")).as_bytes()).unwrap();
        stream
    }

    fn send(&self, line: &str, headers: &[&str], body: &str) -> Reply {
        let (mut stream, mut text) = (self.begin(line, headers, body), String::new());
        let status = status_of(&mut stream);
        stream.read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Reply { status, head: head.to_lowercase(), body: body.to_owned() }
    }

    fn ask(&self, command: &str, request: Value) -> Reply {
        self.send(&format!("POST /api/{command}"), &[], &request.to_string())
    }
}

const STREAM: &str = "Accept: application/x-ndjson";

fn endless() -> Value {
    json!({"game": "chess", "agent": "alphabeta:depth=30,time=1h"})
}

#[test]
fn the_page_is_served_on_loopback_under_a_strict_policy() {
    let server = Server::new();
    assert!(server.host.starts_with("127.0.0.1:"));
    let page = server.send("GET /", &[], "");
    assert!(page.status == 200 && page.body.contains("app.js"));
    assert!(page.head.contains("default-src 'none'") && !page.head.contains("unsafe"));
    let tag = page.head.lines().find_map(|line| line.strip_prefix("etag: w")).unwrap();
    assert_eq!(server.send("GET /", &[&format!("If-None-Match: W{tag}")], "").status, 304);
    for path in ["/../Cargo.toml", "/%2e%2e/Cargo.toml", "//Cargo.toml", "/src/lib.rs"] {
        assert_eq!(server.send(&format!("GET {path}"), &[], "").status, 404, "{path}");
    }
    assert!(server.send("GET /openapi.json", &[], "").json()["paths"]["/api/best"].is_object());
}

#[test]
fn a_command_answers_as_the_library_does() {
    let server = Server::new();
    let reply = server.ask("best", json!({"game": "tictactoe", "position": "xx./oo./..."}));
    assert_eq!((reply.status, &reply.json()["move"]), (200, &json!("c1")));
    let refused = server.ask("show", json!({"game": "othello", "moves": "a1", "lang": "id"}));
    assert!(refused.status == 400 && refused.body.contains("langkah ke-1"), "{}", refused.body);
    assert_eq!(server.send("POST /api/best", &[], "{").status, 400);
    assert_eq!(server.send("POST /api/games", &[], "").status, 200);
    assert_eq!(server.ask("nothing", json!({})).status, 404);
}

#[test]
fn foreign_hosts_and_origins_are_refused() {
    let server = Server::start(&["serve", "--port", "0", "--allow-host", "class.example"]);
    let own = format!("Origin: http://{}", server.host);
    for (headers, status) in [
        (&[own.as_str()][..], 200),
        (&["Host: localhost:1"], 200),
        (&["Host: [::1]"], 200),
        (&["Host: class.example", "Origin: https://class.example"], 200),
        (&["Host: other.example"], 403),
        (&["Host: localhost.other.example"], 403),
        (&["Host: other.example@localhost"], 403),
        (&["Host: 192.0.2.1"], 403),
        (&["Origin: http://other.example"], 403),
        (&["Origin: http://127.0.0.1:1"], 403),
        (&["Origin: null"], 403),
    ] {
        assert_eq!(server.send("POST /api/games", headers, "").status, status, "{headers:?}");
    }
}

#[test]
fn no_request_starts_a_program_names_a_file_or_takes_more_than_its_share() {
    let (server, folder) = (Server::new(), tempfile::tempdir().unwrap());
    let bot = format!("bot:cmd=touch {}", folder.path().join("made").display());
    for (command, request, why) in [
        ("match", json!({"game": "othello", "players": [bot, "random"]}), "another program"),
        ("experiment", json!({"game": "othello", "players": [bot, "random"]}), "another program"),
        ("best", json!({"game": "othello", "agent": bot}), "bot"),
        ("show", json!({"game": "chess", "file": "game.pgn"}), "file"),
        ("best", json!({"game": "chess", "agent": "engine:threads=64"}), "1..1"),
        ("play", json!({"game": "go", "players": ["mcts:memory=9000"]}), "1..128"),
        ("solve", json!({"game": "tictactoe", "threads": 64}), "at most 1"),
        ("maze_generate", json!({"size": [9, 9001]}), "at most 1001"),
        ("exercise", json!({"kind": "minimax", "students": 100, "questions": 20}), "at most 200"),
        ("flow", json!({"game": "go", "formats": vec!["png"; 99]}), "at most 16"),
        (
            "maze_open",
            json!({"text": format!("S{}E{}", ".".repeat(8000), "\n#".repeat(8000))}),
            "cells allowed",
        ),
        (
            "experiment",
            json!({"game": "tree", "position": format!("[{}1]", "[1,2,3,4,5,6,7,8,9],".repeat(900)), "players": ["first"], "games": 1000}),
            "copies",
        ),
        (
            "best",
            json!({"game": "go", "agent": format!("greedy:by={}area", "area+".repeat(9000))}),
            "at most 2000",
        ),
        ("show", json!({"game": "go:size=19", "moves": "pass ".repeat(199_000)}), "at most 20"),
        (
            "open",
            json!({"game": "go", "text": format!("(;{})", ";B[];W[]".repeat(11_000))}),
            "at most 20",
        ),
    ] {
        let reply = server.ask(command, request);
        assert!(reply.status == 400 && reply.body.contains(why), "{command}: {}", reply.body);
    }
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 0);
    assert_eq!(server.send("POST /api/open", &["Content-Length: 3000000"], "").status, 413);
}

#[test]
fn long_work_reports_its_progress_and_then_its_result() {
    let request = json!({"game": "tictactoe", "moves": "b2 b1 a1 c3 a3"}).to_string();
    let reply = Server::new().send("POST /api/review", &[STREAM], &request);
    let lines: Vec<Value> =
        reply.body.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(lines[1], json!({"progress": {"done": 1, "total": 5}}));
    assert_eq!(lines.last().unwrap()["moves"][1]["grade"], "blunder");
}

#[test]
fn a_search_is_stopped_at_the_time_limit_and_a_match_keeps_its_games() {
    let server = Server::start(&["serve", "--port", "0", "--time-limit", "1s"]);
    let reply = server.ask("best", endless());
    assert!(reply.status == 422 && reply.body.contains("limit of 1s"), "{}", reply.body);
    let players = ["mcts:simulations=2000", "random"];
    let reply =
        server.ask("experiment", json!({"game": "tictactoe", "players": players, "games": 5000}));
    assert!(reply.status == 200 && reply.body.contains("of its 5000 games"));
}

#[test]
fn overload_is_refused_spares_the_clicks_and_ends_when_the_clients_leave() {
    let (server, mut held) = (Server::new(), Vec::new());
    loop {
        // A stream's status is sent once its search has a place.
        let mut stream = server.begin("POST /api/explain", &[STREAM], &endless().to_string());
        match status_of(&mut stream) {
            200 => held.push(stream),
            status => break assert_eq!(status, 503),
        }
    }
    let small = json!({"game": "tree", "position": "[1,2]"});
    let refused = server.ask("explain", small.clone());
    assert!(refused.head.contains("retry-after") && refused.json()["error"]["kind"] == "busy");
    assert_eq!(
        server.ask("play", json!({"game": "othello", "action": {"move": "f5"}})).status,
        200
    );
    assert_eq!(server.ask("best", json!({"game": "othello", "agent": "greedy"})).status, 200);
    held.clear();
    // The searches have two minutes to run, so only their being stopped can make room.
    assert!((0..10).any(|_| server.ask("explain", small.clone()).status == 200));
}

#[test]
fn exit_stops_the_app_but_not_a_server() {
    let server = Server::new();
    assert_eq!(server.send("POST /exit", &[], "").json()["stopped"], false);
    let mut app = Server::start(&[]);
    assert_eq!(app.send("POST /exit", &["Origin: http://other.example"], "").status, 403);
    assert_eq!(app.send("POST /exit", &[], "").json()["stopped"], true);
    assert!(app.child.wait().unwrap().success());
    assert_eq!(server.send("GET /", &[], "").status, 200);
}
