//! Short ways to ask the API.
#![allow(dead_code, reason = "each test file uses a part")]

use std::ops::ControlFlow;

use langkah::{Api, BestReply, BestRequest, RecordLine, RecordsRequest, Setup, ShowReply, Source};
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
