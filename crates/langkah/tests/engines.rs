//! The learned evaluations, the selective solves and the database of endings, each beside
//! something that does not use it.

use crate::common::*;
use langkah::{Api, Setup, SolveRequest};
use langkah_core::{Game, Notation, Random, Stream, Turn, ZeroSum};
use langkah_othello::{Othello, Position};
use langkah_runtime::HasEngine;
use langkah_search::tuned::SearchHeuristics;

/// Positions of random games with this many empty squares.
fn othello_positions(empties: u32) -> impl Iterator<Item = Position> {
    let rules = Othello::default();
    (0..).filter_map(move |seed| {
        let fits = |state: &Position| {
            rules.plies_left(state) == 2 * empties && rules.moves(state).len() > 1
        };
        playout(&rules, rules.initial_state(0), seed).into_iter().find(fits)
    })
}

fn setup_of(state: &Position) -> Setup {
    at("othello", &Othello::default().write_position(state))
}

fn othello_guess(state: &Position) -> f64 {
    let rules = Othello::default();
    rules.heuristics().value(state, rules.heuristics().evaluate(&rules, state))
}

/// Whether the mover can end with more than `margin`, with no table and no evaluation.
fn can_beat(rules: &Othello, state: &Position, seat: usize, margin: i32) -> bool {
    if rules.turn(state) == Turn::Over {
        let discs = rules.tally(state).unwrap();
        let (own, theirs) = (discs[seat] as i32, discs[1 - seat] as i32);
        return own - theirs + (own - theirs).signum() * (64 - own - theirs) > margin;
    }
    let mut children: Vec<_> =
        rules.moves(state).iter().map(|&choice| rules.play(state, choice)).collect();
    children.sort_by_key(|child| rules.count_moves(child));
    children.iter().any(|child| !can_beat(rules, child, 1 - seat, -margin - 1))
}

#[test]
fn the_othello_evaluation_is_the_same_in_a_mirror() {
    let rules = Othello::default();
    for state in playout(&rules, rules.initial_state(0), 1) {
        let text: Vec<_> = rules.write_position(&state).chars().collect();
        let images: [fn(usize) -> usize; 2] =
            [|square| square ^ 7, |square| square % 8 * 8 + square / 8];
        for image in images {
            let squares = (0..64).map(|square| &text[image(square)]);
            let mirrored =
                rules.read_position(&squares.chain(&text[64..]).collect::<String>()).unwrap();
            assert_eq!(othello_guess(&mirrored), othello_guess(&state));
        }
    }
}

#[test]
fn the_othello_evaluation_explains_most_of_the_solved_margin() {
    let (mut missed, mut whole) = (0.0, 0.0);
    for state in othello_positions(12).take(100) {
        let margin = solve(setup_of(&state)).value.unwrap();
        missed += (margin - othello_guess(&state)).powi(2);
        whole += margin.powi(2);
    }
    assert!(missed < 0.25 * whole, "{missed} of {whole}");
}

#[test]
fn selective_solves_leave_the_exact_score_exact() {
    let rules = Othello::default();
    for (state, threads) in othello_positions(17).zip([1, 1, 1, 3]) {
        let mut request = SolveRequest::new(setup_of(&state));
        request.threads = Some(threads);
        let margin = Api::new().solve(&request).unwrap().value.unwrap() as i32;
        let seat = rules.turn(&state).seat().unwrap().index();
        assert!(
            can_beat(&rules, &state, seat, margin - 1) && !can_beat(&rules, &state, seat, margin)
        );
    }
}

#[test]
fn an_unfinished_solve_gives_a_near_score_and_claims_no_proof() {
    let mut estimates = 0;
    for setup in othello_positions(19).take(4).map(|state| setup_of(&state)) {
        let (reply, margin) =
            (best(setup.clone(), "engine:nodes=400000"), solve(setup).value.unwrap());
        let allowed = if reply.decided_in.is_some() { 0.0 } else { 8.0 };
        assert!((reply.value.unwrap() - margin).abs() <= allowed, "{reply:?} for {margin}");
        estimates += usize::from(reply.decided_in.is_none() && reply.depth == Some(19));
    }
    assert!(estimates > 0);
}

/// Two kings against a king and a man, or against one king, on random squares.
fn checkers_endings() -> impl Iterator<Item = Setup> {
    let mut random = Random::new(0, Stream::Deal);
    (0..).map(move |number| {
        let mut squares: Vec<_> = (5..29).collect();
        random.shuffle(&mut squares);
        let man = if number % 2 == 0 { format!(",{}", squares[3]) } else { String::new() };
        at("checkers", &format!("B:WK{}{man}:BK{},K{}", squares[0], squares[1], squares[2]))
    })
}

/// Plays the engine against itself, and gives the payoffs and the plies.
fn play_out(mut setup: Setup) -> (Vec<f64>, usize) {
    loop {
        if let Some(payoffs) = show(setup.clone()).payoffs {
            return (payoffs, setup.moves.len());
        }
        setup.moves.push(best(setup.clone(), "engine:nodes=5000").choice);
    }
}

#[test]
fn the_database_of_endings_agrees_with_the_solver() {
    let recalled = checkers_endings().map(|setup| (best(setup.clone(), "engine:depth=1"), setup));
    let short = recalled
        .filter(|(reply, _)| reply.decided_in.is_some_and(|plies| (5..14).contains(&plies)));
    for (reply, setup) in short.take(25) {
        let solved = solve(setup);
        assert_eq!(
            (reply.decided_in, reply.value.map(f64::signum)),
            (solved.decided_in, solved.value)
        );
    }
}

#[test]
fn the_engine_wins_an_ending_in_the_plies_that_it_announced() {
    let announced = checkers_endings().filter_map(|setup| {
        let reply = best(setup.clone(), "engine:depth=1");
        reply.decided_in.filter(|&plies| plies > 20 && plies % 2 == 1).map(|plies| (setup, plies))
    });
    for (setup, plies) in announced.take(6) {
        assert_eq!(play_out(setup), (vec![1.0, 0.0], plies as usize));
    }
}

#[test]
fn kings_in_the_double_corners_are_a_draw() {
    let setup = at("checkers", "B:WK28:BK1");
    assert_eq!(best(setup.clone(), "engine:depth=1").value, Some(0.0));
    assert_eq!(play_out(setup).0, [0.5, 0.5]);
}

#[test]
fn the_database_is_not_used_by_beginners_nor_under_other_rules() {
    let value = |game, agent| best(at(game, "B:WK1:BK27,K32"), agent).value.unwrap();
    assert_eq!(value("checkers", "engine:depth=2"), f64::INFINITY);
    assert!(value("checkers", "engine:level=3").is_finite());
    assert!(value("checkers:capture=optional", "engine:depth=2").is_finite());
}
