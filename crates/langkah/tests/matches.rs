//! `match`: its fairness, its repeatability and its refusals.

use crate::common::*;
use langkah::{Api, MatchReply, MatchRequest, Setup};

fn scores(reply: &MatchReply) -> Vec<f64> {
    reply.players.iter().map(|player| player.score).collect()
}

/// However much a deal or a run of dice favours one seat, each agent has that seat once.
#[test]
fn equal_agents_that_use_no_chance_score_exactly_alike() {
    for (spec, share) in [
        ("dominoes", 0.25),
        ("ludo:players=3", 1.0 / 3.0),
        ("dominoes:teams=on", 0.5),
        ("connect4", 0.5),
    ] {
        let reply = play_match(Setup::new(spec), &["first"], 120);
        assert!(scores(&reply).iter().all(|score| (score - share).abs() < 1e-12), "{reply:?}");
    }
}

#[test]
fn every_game_begins_at_the_position_given_and_a_score_is_its_agents() {
    let reply = play_match(at("tictactoe", "xx./oo./..."), &["first", "minimax"], 2);
    assert_eq!(scores(&reply), [0.5, 0.5]);
    let reply = play_match(Setup::new("tictactoe"), &["random", "rules"], 200);
    assert_eq!(reply.players[1].agent, "rules");
    assert!(reply.players[1].low > 0.85 && reply.players[0].high < 0.15, "{reply:?}");
}

#[test]
fn the_seed_decides_the_result_on_any_number_of_threads() {
    let run = |seed, threads| {
        let mut request =
            MatchRequest::new(Setup::new("dominoes").with_seed(seed), ["engine:deals=3", "random"]);
        (request.games, request.threads) = (Some(202), Some(threads));
        let reply = Api::new().play_match(&request, || {}).unwrap();
        assert_mentions(&reply.notes.concat(), &["not a multiple"]);
        (scores(&reply), reply.players[0].low, reply.distinct)
    };
    assert_eq!(run(1, 1), run(1, 3));
    assert_ne!(run(1, 1), run(2, 1));
}

#[test]
fn a_repeated_game_claims_no_certainty() {
    let mut request = MatchRequest::new(Setup::new("tictactoe"), ["rules", "first"]);
    (request.games, request.random_plies) = (Some(1000), Some(0));
    let reply = Api::new().play_match(&request, || {}).unwrap();
    assert!(reply.distinct == 2 && reply.players[0].low < 0.5, "{reply:?}");
    assert_mentions(&reply.notes.concat(), &["Only 2"]);
}

#[test]
fn what_cannot_be_played_is_refused() {
    for (players, games, parts) in [
        (&["random"; 5][..], 4, &["5", "4"][..]),
        (&["alphabeta"], 4, &["alphabeta", "no dice"]),
        (&["human"], 4, &["human"]),
        (&["bot:cmd=true"], 4, &["only the command line"]),
        (&["random"], 0, &["games", "1.."]),
    ] {
        let mut request = MatchRequest::new(Setup::new("ludo"), players.iter().copied());
        request.games = Some(games);
        assert_mentions(&Api::new().play_match(&request, || {}).unwrap_err().to_string(), parts);
    }
}

#[test]
fn one_deal_played_again_and_again_is_four_games() {
    assert_eq!(play_match(after("dominoes", "0-0"), &["greedy", "first"], 400).distinct, 4);
    assert_eq!(play_match(Setup::new("dominoes"), &["greedy", "first"], 400).distinct, 400);
}
