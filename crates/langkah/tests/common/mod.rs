//! Short ways to ask the API.
#![allow(dead_code, reason = "each test file uses a part")]

use std::ops::ControlFlow;

use langkah::{
    Api, BestReply, BestRequest, OpenReply, OpenRequest, PerftRequest, RecordLine, RecordsRequest,
    Setup, ShowReply, SolveReply, SolveRequest, Source,
};
use langkah_core::{Random, Stream, Turn};
use langkah_kit::{Listing, split_spec};

pub fn game<G: Listing>(spec: &str) -> G {
    G::from_options(split_spec(spec).unwrap().1).unwrap()
}

/// Every position of one random game.
pub fn playout<G: Listing>(game: &G, start: G::State, seed: u64) -> Vec<G::State> {
    let mut random = Random::new(seed, Stream::Agent(0));
    let next = |state: &G::State| {
        (game.turn(state) != Turn::Over)
            .then(|| game.play(state, game.random_move(state, &mut random)))
    };
    std::iter::successors(Some(start), next).collect()
}

pub fn at(game: &str, position: &str) -> Setup {
    Setup::new(game).with_position(position)
}

pub fn after(game: &str, moves: &str) -> Setup {
    Setup::new(game).with_moves(moves)
}

pub fn best(setup: Setup, agent: &str) -> BestReply {
    Api::new().best(&BestRequest::new(setup).with_agent(agent)).unwrap()
}

pub fn show(setup: Setup) -> ShowReply {
    Api::new().show(&setup).unwrap_or_else(|error| panic!("{setup:?}: {error}"))
}

pub fn records(game: &str, bytes: impl AsRef<[u8]>, to: Option<&str>) -> Vec<RecordLine> {
    let (mut request, mut lines) = (RecordsRequest::new(game), Vec::new());
    request.to = to.map(str::to_owned);
    let keep = |line| {
        lines.push(line);
        ControlFlow::Continue(())
    };
    Api::new().records(&request, Source::new(bytes.as_ref()), keep).unwrap();
    lines
}

#[track_caller]
pub fn assert_mentions(message: &str, parts: &[&str]) {
    assert!(
        parts.iter().all(|part| message.contains(part)),
        "{message:?} should mention {parts:?}"
    );
}

pub fn refusal(setup: Setup) -> String {
    Api::new().show(&setup).expect_err(&format!("{setup:?}")).to_string()
}

pub fn perft(setup: Setup, depth: u32) -> u64 {
    Api::new().perft(&PerftRequest::new(setup, depth)).unwrap().leaves
}

pub fn solve(setup: Setup) -> SolveReply {
    Api::new().solve(&SolveRequest::new(setup)).unwrap()
}

/// All the games of a file in another format.
pub fn convert(game: &str, bytes: impl AsRef<[u8]>, to: &str) -> String {
    let text = |line: RecordLine| line.text.unwrap_or_else(|| panic!("{:?}", line.error)) + "\n";
    records(game, bytes, Some(to)).into_iter().map(text).collect()
}

/// For each game of a file, its moves or else its error.
pub fn moves_or_errors(game: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |line: RecordLine| line.error.unwrap_or(line.moves.join(" "));
    records(game, bytes, None).into_iter().map(describe).collect()
}

pub fn open(game: &str, bytes: impl AsRef<[u8]>) -> OpenReply {
    Api::new().open(&OpenRequest::new(game), Source::new(bytes.as_ref())).unwrap()
}
