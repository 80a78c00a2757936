//! What the agents and the solvers must get exactly right.

use std::collections::BTreeSet;

use crate::common::*;
use langkah::{Api, Setup, SolveRequest};
use langkah_connect4::ConnectFour;
use langkah_core::{Game, Notation, Seat, Turn, ZeroSum};
use langkah_othello::Othello;

/// The games that `agent` loses from `seat`, over every line of the opponent's.
fn losses(setup: Setup, agent: &str, seat: usize) -> usize {
    let view = show(setup.clone());
    match (view.payoffs, view.turn == langkah::Turn::Seat(seat)) {
        (Some(payoffs), _) => usize::from(payoffs[seat - 1] == 0.0),
        (None, true) => losses(setup.clone().with_moves(best(setup, agent).choice), agent, seat),
        (None, false) => view
            .legal
            .into_iter()
            .map(|choice| losses(setup.clone().with_moves(choice), agent, seat))
            .sum(),
    }
}

#[test]
fn the_engine_and_the_rules_never_lose_tictactoe() {
    let mut players = vec![("engine:nodes=1e6", 0), ("rules", 0), ("backtracking", 0)];
    players.extend((0..20).map(|seed| ("rules:ties=random", seed)));
    for (agent, seed) in players {
        assert_eq!(
            [1, 2].map(|seat| losses(Setup::new("tictactoe").with_seed(seed), agent, seat)),
            [0, 0],
            "{agent}"
        );
    }
    assert!(losses(Setup::new("tictactoe"), "rules:set=short", 2) > 0);
}

#[test]
fn the_engine_takes_the_quickest_win_and_the_slowest_loss() {
    // a2 also wins, by a fork, and comes first.
    let position = at("tictactoe", "xoo/.x./...");
    assert_eq!(best(position.clone(), "minimax").choice, "a2");
    let quick = best(position, "engine:nodes=1e6");
    assert_eq!(
        (quick.choice.as_str(), quick.value, quick.decided_in),
        ("c3", Some(f64::INFINITY), Some(1))
    );
    let slow = best(at("tictactoe", "xo./.x./..."), "engine:nodes=1e6");
    assert_eq!(
        (slow.choice.as_str(), slow.value, slow.decided_in),
        ("c3", Some(f64::NEG_INFINITY), Some(4))
    );
}

#[test]
fn random_ties_reach_all_the_best_moves_and_no_other() {
    for agent in ["minimax", "alphabeta", "backtracking", "engine"] {
        let choose = |seed| {
            best(
                after("tictactoe", "b2").with_seed(seed),
                &format!("{agent}:ties=random,nodes=1e6"),
            )
            .choice
        };
        assert_eq!(
            (0..40).map(choose).collect::<BTreeSet<_>>(),
            ["a1", "a3", "c1", "c3"].map(String::from).into(),
            "{agent}"
        );
        assert_eq!(choose(5), choose(5));
    }
}

/// Alpha-beta in its barest form. `score` values a finished game for the first seat.
fn reference<G: Game>(
    rules: &G,
    state: &G::State,
    mut window: [i32; 2],
    score: &impl Fn(&G::State) -> i32,
) -> i32 {
    let Turn::Seat(mover) = rules.turn(state) else { return score(state) };
    for &choice in rules.moves(state).iter() {
        let value = reference(rules, &rules.play(state, choice), window, score);
        window[mover.index()] =
            if mover == Seat::FIRST { window[0].max(value) } else { window[1].min(value) };
        if window[0] >= window[1] {
            break;
        }
    }
    window[mover.index()]
}

/// The solver's value is the reference's, and its line ends the game with that score.
fn check_solver<G: Notation>(
    name: &str,
    rules: &G,
    state: &G::State,
    threads: usize,
    score: &impl Fn(&G::State) -> i32,
) {
    let position = rules.write_position(state);
    let mut request = SolveRequest::new(at(name, &position));
    request.threads = Some(threads);
    let reply = Api::new().solve(&request).unwrap();
    let expected = reference(rules, state, [-100, 100], score);
    let sign = if rules.turn(state) == Turn::Seat(Seat::FIRST) { 1 } else { -1 };
    assert_eq!(reply.value, Some(f64::from(sign * expected)), "{position}");
    let end = show(request.setup.with_moves(reply.pv.join(" ")));
    assert!(end.payoffs.is_some());
    assert_eq!(score(&rules.read_position(&end.position).unwrap()), expected, "{position}");
}

#[test]
fn the_othello_solver_agrees_with_bare_alpha_beta() {
    let rules = Othello::default();
    let score = |end: &_| {
        let discs = rules.tally(end).unwrap();
        let (black, white) = (discs[0] as i32, discs[1] as i32);
        black - white + (black - white).signum() * (64 - black - white)
    };
    for seed in 0..260 {
        let empties = 1 + seed as u32 % 13;
        let states = playout(&rules, rules.initial_state(0), seed);
        if let Some(state) = states
            .iter()
            .find(|state| rules.plies_left(state) == 2 * empties && !rules.moves(state).is_empty())
        {
            check_solver("othello", &rules, state, 1, &score);
        }
    }
}

#[test]
fn the_connect_four_solver_agrees_with_bare_alpha_beta() {
    let rules = ConnectFour::default();
    let score = |end: &_| {
        let stones = |symbol| rules.write_position(end).matches(symbol).count() as i32;
        match rules.payoff(end, Seat::FIRST) {
            1.0 => 22 - stones('x'),
            0.0 => stones('o') - 22,
            _ => 0,
        }
    };
    let late = |seed: u64| {
        playout(&rules, rules.initial_state(0), seed).into_iter().nth(27 + seed as usize % 15)
    };
    for state in (0..).filter_map(late).filter(|state| rules.turn(state) != Turn::Over).take(400) {
        check_solver("connect4", &rules, &state, 1, &score);
    }
}

#[test]
fn several_threads_and_the_tuned_search_agree_with_one_solver() {
    let othello = Othello::default();
    let endgame = |seed| {
        at(
            "othello",
            &othello.write_position(&playout(&othello, othello.initial_state(0), seed)[44]),
        )
    };
    let middle_games =
        ["4444441235", "1234567123", "7654321444"].map(|moves| after("connect4", moves));
    for setup in (0..3).map(endgame).chain(middle_games) {
        let mut request = SolveRequest::new(setup.clone());
        let alone = Api::new().solve(&request).unwrap();
        request.threads = Some(3);
        assert_eq!(Api::new().solve(&request).unwrap().value, alone.value);
        // Two lines keep the engine from using the solver.
        let late = setup.with_moves(alone.pv[..alone.pv.len().saturating_sub(12) & !1].join(" "));
        let (searched, solved) =
            (best(late.clone(), "engine:lines=2,nodes=1e9"), best(late, "engine:nodes=1e9"));
        assert_eq!(searched.value, solved.value);
        assert!(searched.decided_in.is_some() && solved.decided_in.is_some());
    }
}

#[test]
fn a_finished_game_has_a_score_and_no_move() {
    let solve = |setup| {
        Api::new()
            .solve(&SolveRequest::new(setup))
            .map(|reply| (reply.choice, reply.value))
            .unwrap()
    };
    // The shortest game of Othello, in which Black takes every disc.
    assert_eq!(solve(after("othello", "e6f4e3f6g5d6e7f5c5")), (None, Some(-64.0)));
    assert_eq!(solve(after("connect4", "1212121")), (None, Some(-18.0)));
    assert_eq!(solve(at("tictactoe", "xxx/oo./...")), (None, Some(-1.0)));
}

#[test]
fn known_results_of_small_boards() {
    for (spec, value) in [
        ("mnk:m=3,n=3,k=3", 0.0),
        ("mnk:m=4,n=3,k=3", 1.0),
        ("mnk:m=4,n=4,k=3", 1.0),
        ("mnk:m=4,n=4,k=4", 0.0),
    ] {
        assert_eq!(
            Api::new().solve(&SolveRequest::new(Setup::new(spec))).unwrap().value,
            Some(value),
            "{spec}"
        );
    }
}
