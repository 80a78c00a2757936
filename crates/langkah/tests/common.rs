//! Short ways to ask the API.

use std::ops::ControlFlow;

use langkah::{
    Action, Api, BestReply, BestRequest, MatchReply, MatchRequest, OpenReply, OpenRequest,
    PerftRequest, Phase, PlayReply, PlayRequest, RecordLine, RecordsRequest, Setup, ShowReply,
    SolveReply, SolveRequest, Source,
};
use langkah_core::{Agent, Context, Event, Game, Random, Stream, Turn};
use langkah_runtime::{DynGame, Spec};

pub fn game<G: Game>(spec: &str) -> G {
    langkah::games::rules(spec).unwrap()
}

pub fn dyn_game(spec: &str) -> DynGame {
    let spec = Spec::parse(spec).unwrap();
    langkah::games::registry().get(&spec).unwrap().configure(&spec).unwrap()
}

/// Every position of one random game.
pub fn playout<G: Game>(game: &G, start: G::State, seed: u64) -> Vec<G::State> {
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

/// Gives `observer` the steps by which an agent chooses.
pub fn watch<G: Game>(
    rules: &G,
    state: &G::State,
    mut agent: impl Agent<G>,
    mut observer: impl FnMut(Event<G::State, G::Move>),
) {
    agent
        .choose(rules, state, &mut Context::new(Random::new(0, Stream::Agent(0))), &mut observer)
        .unwrap();
}

/// Fails if the counts are more uneven, by Pearson's χ², than four standard deviations allow.
#[track_caller]
pub fn assert_uniform(counts: impl IntoIterator<Item = usize>) {
    let counts: Vec<_> = counts.into_iter().map(|count| count as f64).collect();
    let (mean, freedom) =
        (counts.iter().sum::<f64>() / counts.len() as f64, counts.len() as f64 - 1.0);
    let scatter: f64 = counts.iter().map(|count| (count - mean).powi(2) / mean).sum();
    assert!(
        mean >= 20.0 && scatter < freedom + 4.0 * (2.0 * freedom).sqrt(),
        "{scatter} of {counts:?}"
    );
}

pub fn play_match(setup: Setup, players: &[&str], games: u64) -> MatchReply {
    let mut request = MatchRequest::new(setup, players.iter().copied());
    (request.games, request.threads) = (Some(games), Some(1));
    Api::new().play_match(&request, || {}).unwrap()
}

/// Every step of a game, in which a person plays the first legal move.
pub fn play_through(setup: Setup, players: &[&str]) -> Vec<PlayReply> {
    let mut request = PlayRequest::new(setup);
    request.players = players.iter().map(|&player| player.to_owned()).collect();
    let next = |reply: &PlayReply| {
        let mut request = PlayRequest::new(reply.setup.clone());
        request.players = reply.players.clone();
        request.action = match reply.phase {
            Phase::Over => return None,
            Phase::Person => Action::Move(reply.view.legal[0].clone()),
            _ => Action::Advance,
        };
        Some(Api::new().play(&request).unwrap())
    };
    std::iter::successors(Some(Api::new().play(&request).unwrap()), next).collect()
}
