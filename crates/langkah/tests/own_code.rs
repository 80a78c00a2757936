//! The checks of a game, and the marks of a search. The search here stands in for a bot.

use crate::common::*;
use langkah::lab::{ExplainRequest, GradeRequest};
use langkah::shell::with_programs;
use langkah::{Api, BestRequest, CheckRequest, Setup};
use langkah_arena::outside::{ExternalAgent, Fault, GameStart, MoveReply, MoveRequest};
use langkah_core::{Game, Message, Notation};
use langkah_runtime::Spec;
use langkah_runtime::exploration::Exploration;

#[test]
fn every_built_in_game_passes_the_checks() {
    let api = Api::new();
    for game in api.games().games {
        let reply = api.check(&CheckRequest::new(&game.name)).unwrap();
        assert_eq!(reply.problem, None, "{} after {:?}", game.name, reply.moves);
        assert!(reply.positions >= reply.games && reply.games > 0);
    }
}

struct Searcher {
    prunes: bool,
}

impl Searcher {
    fn search(
        &self,
        asked: &mut Exploration,
        node: usize,
        depth: u32,
        mut window: [f64; 2],
    ) -> (String, f64) {
        let (game, state) = (asked.game.clone(), asked.state(node).unwrap().clone());
        let Some(seat) = game.turn(&state).seat().filter(|_| depth > 0) else {
            return (String::new(), asked.evaluate(node).unwrap());
        };
        let (end, sign) = if seat == asked.seat { (0, 1.0) } else { (1, -1.0) };
        let mut best = (String::new(), -sign * f64::INFINITY);
        for word in game.moves(&state).into_iter().map(|choice| game.write_move(&state, choice)) {
            let child = asked.play(node, &word).unwrap();
            let value = self.search(asked, child, depth - 1, window).1;
            if sign * value > sign * best.1 {
                (best, window[end]) =
                    ((word, value), sign * (sign * window[end]).max(sign * value));
            }
            if self.prunes && window[0] >= window[1] {
                break;
            }
        }
        best
    }
}

impl ExternalAgent for Searcher {
    fn validate(&mut self) -> Result<(), Message> {
        Ok(())
    }

    fn begin(&mut self, _: &GameStart) -> Result<(), Fault> {
        Ok(())
    }

    fn choose(&mut self, question: &MoveRequest) -> Result<MoveReply, Fault> {
        let asked = &mut *question.exploration.unwrap().borrow_mut();
        let (choice, value) =
            self.search(asked, 0, asked.depth.unwrap_or(3), [f64::NEG_INFINITY, f64::INFINITY]);
        asked.claimed_value = Some(value);
        Ok(MoveReply { choice, nodes: 1 })
    }

    fn terminate(&mut self) -> (String, String) {
        Default::default()
    }
}

fn api() -> Api {
    let named =
        |name: &str| (Some(name.to_owned()), Spec::parse(&format!("bot:cmd={name}")).unwrap());
    let spawn =
        |_: &str, spec: &str| Ok(Box::new(Searcher { prunes: spec.contains("pruning") }) as _);
    with_programs(Api::new(), spawn, vec![named("pruning"), named("whole")])
}

#[test]
fn a_search_is_marked_as_the_algorithm_that_it_is() {
    for seed in 0..5 {
        for (algorithm, agent, kind) in [
            ("alphabeta", "pruning", None),
            ("minimax", "whole", None),
            ("alphabeta", "whole", Some("no-pruning")),
            ("minimax", "pruning", Some("moves-left-out")),
        ] {
            let mut request = GradeRequest::new(algorithm, agent);
            request.seed = seed;
            let marks = api().grade(&request).unwrap().grading;
            assert_eq!(marks.mistake.map(|mistake| mistake.kind), kind);
            assert_eq!(marks.score == marks.out_of, kind.is_none());
        }
    }
}

#[test]
fn its_nodes_are_those_that_it_asked_for() {
    let own = api().best(&BestRequest::new(Setup::new("othello")).with_agent("pruning")).unwrap();
    let ours = best(Setup::new("othello"), "alphabeta:depth=3");
    assert_eq!((own.choice, own.value, own.nodes), (ours.choice, ours.value, ours.nodes));
    let told =
        api().explain(&ExplainRequest::new(at("tree", "A[B[4,7],C[2,8]]"), "whole")).unwrap();
    assert_eq!(
        told.trace.parting.unwrap(),
        "At C your search went on to leaf 4, but β = 2 ≤ α = 4."
    );
}

#[test]
fn a_request_names_no_command() {
    for agent in ["bot:cmd=whole", "uci:cmd=other", "pruning:cmd=other", "pruning:dir=/"] {
        let error = api()
            .best(&BestRequest::new(Setup::new("chess")).with_agent(agent))
            .unwrap_err()
            .to_string();
        assert!(error.contains("command line") || error.contains("option"), "{error}");
    }
}
