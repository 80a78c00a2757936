//! Steps that a student can check by hand.

use crate::common::*;
use langkah::lab::{ExplainRequest, FlowRequest};
use langkah::{Api, BestRequest, Setup};

fn steps(setup: Setup, agent: &str) -> String {
    let trace = Api::new().explain(&ExplainRequest::new(setup, agent)).unwrap().trace;
    trace.events.iter().map(|step| format!("{}\n", step.text)).collect()
}

#[test]
fn negamax_shows_its_signs_and_keeps_one_when_a_player_moves_again() {
    let classic = || at("tree", "A[B[3,12,8],C[2,4,6],D[14,5,7]]");
    assert_mentions(&steps(classic(), "negamax"), &["B gives −(-3) = 3", "α = -∞ and β = -3"]);
    assert_mentions(
        &steps(classic(), "negascout"),
        &["The null window for that is (3, 4)", "search it again with the window (3, ∞)"],
    );
    assert_mentions(
        &steps(classic(), "mtdf"),
        &[
            "Pass 1: search the root with the null window (-1, 0)",
            "Now 3 ≤ value ≤ ∞",
            "so the value is 5",
        ],
    );
    assert_mentions(
        &steps(Setup::new("congklak:holes=3,shells=2"), "negamax:depth=2"),
        &["no change of sign"],
    );
}

#[test]
fn an_evaluation_shows_its_arithmetic() {
    assert_mentions(
        &steps(Setup::new("tictactoe"), "minimax:depth=1"),
        &["f(n) = 8 − 4 = 4", "o has 4 (a1–c1, a3–c3, a1–a3, c1–c3)"],
    );
    assert_mentions(
        &steps(Setup::new("othello"), "minimax:depth=1,eval=discs"),
        &["f(n) = 4 − 1 = 3", "Black has 4"],
    );
    assert_mentions(
        &steps(after("othello", "f5"), "minimax:depth=1,eval=mobility"),
        &["White has 4", "Black has 5"],
    );
}

#[test]
fn a_students_table_of_weights_is_used() {
    // Black's first move leaves White with one disc. After b1 that is c3, and Black has b1, b2, c2 and b3.
    let value = |table: &str| {
        let agent = format!("minimax:depth=1,eval=squares,weights={table}");
        let reply =
            Api::new().best(&BestRequest::new(Setup::new("othello:size=4")).with_agent(&agent));
        reply.map(|reply| (reply.choice, reply.value.unwrap())).map_err(|error| error.to_string())
    };
    assert_eq!(value("0/100/0/0/0/1/2/0/0/4/8/0/0/0/0/0"), Ok(("b1".to_owned(), 99.0)));
    assert_eq!(
        value("0/100/0/0/0/1/2/0/0/4/(8)/0/0/0/0/0"),
        value("0/100/0/0/0/1/2/0/0/4/-8/0/0/0/0/0")
    );
    assert_mentions(&value("1/2/3").unwrap_err(), &["3 numbers", "16"]);
    assert_mentions(&value("1/2/a").unwrap_err(), &["\"a\""]);
}

#[test]
fn greedy_gives_its_priorities_in_words() {
    let hitter = steps(at("ludo", "0,0,5,35/12,57,57,57 1 3"), "greedy:by=hitter");
    assert_mentions(&hitter, &["the pawn on 35 can capture", "so it comes first"]);
    assert!(!hitter.contains("hitter = "));
    let edge = steps(after("othello", "f5"), "greedy:by=edge");
    assert_mentions(&edge, &["Candidate set (3): f4, d6, f6.", "the distance to the edge is 2"]);
}

#[test]
fn divide_and_conquer_shows_its_middle_and_its_pips() {
    let hand = at("dominoes", "6-1,5-4,3-1,1-1,3-4,5-1,1-2/?7/?7/?6 3-2 1");
    assert_mentions(
        &steps(hand, "divide-and-conquer"),
        &["k = (1 + 7) div 2 = 4", "6-1 has 6 + 1 = 7 pips. Neither"],
    );
}

#[test]
fn each_game_has_its_own_state_machine() {
    let machine = |setup| Api::new().flow(&FlowRequest::new(setup)).unwrap().flow.machine;
    let won = machine(after("tictactoe", "a1 b1 a2 b2 a3"));
    let names: Vec<_> = won.states.iter().map(|state| state.text.as_str()).collect();
    assert_eq!(
        names,
        ["Empty board", "Check the lines", "x's turn", "o's turn", "x wins", "o wins", "Draw"]
    );
    assert_eq!(won.present, Some(4));
    for game in Api::new().games().games {
        let played = play_through(Setup::new(&game.name), &vec!["random"; game.seats]);
        let end = machine(played.last().unwrap().setup.clone());
        assert!(end.states[end.present.unwrap()].is_final, "{}", game.name);
        assert_ne!(end.states[0].text, "Starting position", "{}", game.name);
    }
}
