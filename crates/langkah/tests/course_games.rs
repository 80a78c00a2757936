//! Congklak, dam-daman, Nim, small Othello and gomoku: published values, and rules by hand.

use crate::common::*;
use langkah::board::Board;
use langkah::{Api, Setup, Turn};
use langkah_core::{Game, Notation};
use proptest::prelude::*;

#[track_caller]
fn assert_perft(game: &str, counts: [u64; 7]) {
    assert_eq!(std::array::from_fn(|index| perft(Setup::new(game), index as u32 + 1)), counts);
}

#[test]
fn perft_counts() {
    assert_perft("congklak", [7, 36, 230, 1406, 8295, 48_305, 276_510]);
    assert_perft("damdaman", [9, 21, 61, 263, 1320, 6416, 34_712]);
    assert_perft("othello:size=6", [4, 12, 56, 244, 1364, 7604, 47_740]);
}

#[test]
fn small_games_have_their_known_values() {
    for (game, value) in [
        ("congklak:holes=3,shells=3", 8.0),
        ("dakon:holes=4,shells=2", 6.0),
        ("othello:size=4", -10.0),
    ] {
        let reply = solve(Setup::new(game));
        assert_eq!((reply.value, reply.at_least), (Some(value), false), "{game}");
        // The line is played to the end, and ends with that margin unless squares are left empty.
        let end = show(after(game, &reply.pv.join(" ")));
        let tally = end.tally.unwrap();
        assert_eq!(end.turn, Turn::Over);
        assert!(game.starts_with("othello") || f64::from(tally[0]) - f64::from(tally[1]) == value);
    }
}

#[test]
fn the_first_player_wins_congklak_before_the_second_has_moved() {
    let (reply, mut setup) = (solve(Setup::new("congklak")), Setup::new("congklak"));
    for hole in &reply.pv {
        assert_eq!(show(setup.clone()).turn, show(Setup::new("congklak")).turn);
        setup = setup.with_moves(hole);
    }
    let store = f64::from(show(setup).tally.unwrap()[0]);
    assert!(reply.at_least && store > 49.0 && reply.value == Some(store - (98.0 - store)));
}

#[test]
fn a_sowing_ends_as_the_rules_say() {
    for (before, hole, wanted) in [
        // In the store, so the mover moves again.
        ("1,0,1:0/1,1,1:0 1", "3", "1,0,0:1/1,1,1:0 1"),
        // In an empty hole of the mover's, which captures the hole opposite.
        ("1,0,1:0/1,5,1:0 1", "1", "0,0,1:6/1,0,1:0 2"),
        // The same with nothing opposite.
        ("1,0,1:0/1,0,1:0 1", "1", "0,1,1:0/1,0,1:0 2"),
        // In a full hole, from which it is sown on into an empty one of the opponent's.
        ("1,2,0:0/0,1,1:0 1", "1", "0,0,1:1/1,1,1:0 2"),
        // The opponent's store is skipped.
        ("0,0,5:0/0,0,0:9 1", "3", "0,0,0:3/1,1,0:9 2"),
        // A player with no shells is passed over.
        ("1,0,0:0/0,0,0:0 1", "1", "0,1,0:0/0,0,0:0 1"),
    ] {
        let setup = at("congklak:holes=3", before);
        let (Board::Pits(pits), after) = (show(setup.clone()).board, show(setup.with_moves(hole)))
        else {
            panic!()
        };
        assert_eq!(after.position, wanted, "{before}");
        let mut counts = pits.counts.clone();
        for [place, count] in
            &pits.sowings.iter().find(|sowing| sowing.choice == hole).unwrap().steps
        {
            counts[usize::from(*place)] = *count;
        }
        assert!(matches!(after.board, Board::Pits(pits) if pits.counts == counts), "{before}");
    }
}

/// A position of dam-daman from its pieces, such as `c4=b`.
fn dam(pieces: &str, side: &str) -> String {
    let row = |number: u32| {
        let columns = match number {
            1 | 9 => "ace",
            2 | 8 => "bcd",
            _ => "abcde",
        };
        let letter = |column| {
            pieces.split_once(&format!("{column}{number}=")).map_or(".", |(_, rest)| &rest[..1])
        };
        columns.chars().map(letter).collect::<String>()
    };
    format!("{} {side}", (1..=9).rev().map(row).collect::<Vec<_>>().join("/"))
}

fn legal(game: &str, pieces: &str) -> String {
    let mut moves = show(at(game, &dam(pieces, "b"))).legal;
    moves.sort();
    moves.join(" ")
}

#[test]
fn men_and_kings_follow_the_lines() {
    assert_eq!(legal("damdaman", "c5=b a9=w"), "c5-b5 c5-b6 c5-c6 c5-d5 c5-d6");
    assert_eq!(legal("damdaman", "c4=b a9=w"), "c4-b4 c4-c5 c4-d4");
    assert_eq!(legal("damdaman", "c4=B a9=w"), "c4-b4 c4-c3 c4-c5 c4-d4");
    assert_eq!(legal("damdaman", "a1=b a9=w"), "a1-b2 a1-c1");
    assert_eq!(legal("damdaman", "c5=b c4=w b3=w"), "c5xc3xa3");
    assert_eq!(
        legal("damdaman:kings=flying", "a4=B a9=w"),
        "a4-a3 a4-a5 a4-a6 a4-a7 a4-b4 a4-c4 a4-d4 a4-e4"
    );
    assert_eq!(legal("damdaman:kings=flying", "a4=B c4=w a9=w"), "a4xd4 a4xe4");
    assert_eq!(
        show(at("damdaman", &dam("c8=b a3=w", "b")).with_moves("c8-c9")).position,
        dam("c9=B a3=w", "w")
    );
}

#[test]
fn passing_up_a_capture_costs_three_pieces_under_the_dam_rule() {
    let start = dam("c5=b a1=b c1=b e1=b c6=w a9=w", "b");
    let passed = |game| show(at(game, &start).with_moves("c5-b5")).legal;
    assert!(passed("damdaman:capture=optional").iter().all(|word| word.contains('-')));
    assert_eq!(passed("damdaman:capture=dam").len(), 4);
    let removed = show(at("damdaman:capture=dam", &start).with_moves("c5-b5 xa1 xc1 xe1"));
    assert_eq!(removed.position, dam("b5=b c6=w a9=w", "w"));
}

#[test]
fn presets_are_names_for_options() {
    for (name, spec) in [
        ("gomoku", "mnk:m=15,n=15,k=5"),
        ("gomoku:m=9", "mnk:m=9,n=15,k=5"),
        ("gaple", "dominoes:rules=gaple"),
    ] {
        assert_eq!(dyn_game(name).spec(), dyn_game(spec).spec());
    }
    let games = Api::new().games();
    let puzzles: Vec<_> = games.puzzles.iter().map(|puzzle| puzzle.name.as_str()).collect();
    assert_eq!(puzzles, ["coins", "knapsack", "queens"]);
}

#[test]
fn the_gomoku_engine_meets_an_open_three_and_finds_a_fork() {
    let blocks = best(after("gomoku", "h8 a1 i8 a15 j8"), "engine:nodes=20000").choice;
    assert!(["g8", "k8"].contains(&blocks.as_str()), "{blocks}");
    // Two open twos cross at j8.
    let mut setup = after("gomoku", "h8 a1 i8 a15 j9 o1 j10 o15");
    for _ in 0..7 {
        if show(setup.clone()).turn != Turn::Over {
            setup = setup.clone().with_moves(best(setup, "engine:nodes=20000").choice);
        }
    }
    assert_eq!(show(setup).payoffs, Some(vec![1.0, 0.0]));
}

/// A position from a random game, some plies before its end.
fn late(game: &str, seed: u64, plies: usize) -> Setup {
    let rules = dyn_game(game);
    let states = playout(&rules, rules.initial_state(0), seed);
    at(game, &rules.write_position(&states[states.len().saturating_sub(plies + 1)]))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn the_negamax_family_gives_minimaxs_value(
        game in prop::sample::select(&["congklak", "congklak:holes=3,shells=3", "damdaman:capture=dam", "othello:size=6", "nim"][..]),
        seed: u64, plies in 1..40_usize, depth in 1..5_u32,
    ) {
        let (setup, spec) = (late(game, seed, plies), |agent: &str| format!("{agent}depth={depth}"));
        let wanted = best(setup.clone(), &spec("minimax:"));
        for agent in ["negamax:prune=off,", "negamax:", "negascout:", "pvs:ordering=on,", "mtdf:", "mtdf:guess=7,"] {
            prop_assert_eq!(best(setup.clone(), &spec(agent)).value, wanted.value, "{} {:?}", agent, setup);
        }
        prop_assert_eq!(best(setup.clone(), &spec("negamax:prune=off,")).nodes, wanted.nodes);
        prop_assert_eq!(best(setup.clone(), &spec("negamax:")).nodes, best(setup, &spec("alphabeta:")).nodes);
    }

    #[test]
    fn the_solvers_agree_with_alpha_beta_on_who_wins(
        game in prop::sample::select(&["congklak:holes=3,shells=2", "othello:size=6", "nim:piles=2-3-4", "nim:piles=1-1-2-3,misere=on"][..]),
        seed: u64, plies in 1..9_usize,
    ) {
        let setup = late(game, seed, plies);
        let exact = solve(setup.clone()).value.unwrap();
        prop_assert_eq!(best(setup, "alphabeta").value, Some(if exact == 0.0 { 0.0 } else { exact.signum() }));
    }
}
