//! The rules of checkers, its notation, and its agents.

use crate::common::*;
use langkah::Setup;
use langkah_checkers::Checkers;
use langkah_core::{Game, Notation};

#[test]
fn perft_is_the_published_count() {
    let counts = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564];
    assert_eq!(
        (1..=10).map(|depth| perft(Setup::new("checkers"), depth)).collect::<Vec<_>>(),
        counts
    );
}

/// Cake and GuiNN give the same counts.
#[test]
fn perft_of_rings_lattices_and_crownings() {
    for (position, counts) in [
        ("W:WK10,32:B1,14,15,22,23", [2, 4, 14, 12, 50]),
        ("W:WK2,32:B6,7,8,14,15,16,22,23,24,K29", [14, 88, 277, 2031, 7307]),
        ("B:W26,27,32:B1,22", [1, 3, 9, 29, 102]),
        ("B:W14,16,24,29,30:B1,9,11", [2, 2, 7, 38, 127]),
        ("B:W6,7,14,15,31,32:B2,4", [2, 16, 48, 289, 833]),
        ("W:W14,K15,30:B1,18,19", [2, 8, 64, 208, 870]),
        ("W:W5:B1", [0; 5]),
        ("B:WK18,K19,K26,K27:BK6,K7,K10,K11", [10, 101, 845, 7739, 64091]),
    ] {
        assert_eq!(
            [1, 2, 3, 4, 5].map(|depth| perft(at("checkers", position), depth)),
            counts,
            "{position}"
        );
    }
}

/// The moves by the rule book, on a board of rows and columns.
fn plain_moves(fen: &str, must_capture: bool) -> Vec<String> {
    type Place = (i32, i32);
    let place = |number: i32| ((number - 1) / 4, (number - 1) % 4 * 2 + 1 - (number - 1) / 4 % 2);
    let side = |field: &str| -> Vec<(Place, bool)> {
        let items = field[1..].split(',').filter(|item| !item.is_empty());
        items
            .map(|item| {
                (place(item.trim_start_matches('K').parse().unwrap()), item.starts_with('K'))
            })
            .collect()
    };
    let [turn, white, black] = fen.split(':').collect::<Vec<_>>()[..] else { panic!() };
    let (own, theirs, forward) =
        if turn == "B" { (side(black), side(white), 1) } else { (side(white), side(black), -1) };
    let (mut steps, mut captures) = (Vec::new(), Vec::new());
    let name = |route: &[Place], sign| {
        route
            .iter()
            .map(|(row, column)| (row * 4 + column / 2 + 1).to_string())
            .collect::<Vec<_>>()
            .join(sign)
    };
    for &(from, is_king) in &own {
        let ways = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
            .into_iter()
            .filter(|way| is_king || way.0 == forward);
        let is_free = |to: Place| {
            (0..8).contains(&to.0)
                && (0..8).contains(&to.1)
                && own.iter().chain(&theirs).all(|piece| piece.0 != to || to == from)
        };
        let near = ways.clone().map(|way| (from.0 + way.0, from.1 + way.1));
        steps.extend(near.filter(|&to| is_free(to)).map(|to| name(&[from, to], "-")));
        let mut open = vec![(vec![from], Vec::new())];
        while let Some((route, taken)) = open.pop() {
            let (at, waiting) = (*route.last().unwrap(), open.len());
            for way in ways.clone() {
                let (over, to) =
                    ((at.0 + way.0, at.1 + way.1), (at.0 + 2 * way.0, at.1 + 2 * way.1));
                if theirs.iter().any(|piece| piece.0 == over)
                    && !taken.contains(&over)
                    && is_free(to)
                {
                    open.push(([&route[..], &[to]].concat(), [&taken[..], &[over]].concat()));
                }
            }
            captures.extend((open.len() == waiting && route.len() > 1).then(|| name(&route, "x")));
        }
    }
    if !must_capture || captures.is_empty() {
        captures.extend(steps);
    }
    captures.sort();
    captures
}

#[test]
fn random_games_follow_the_rule_book_under_both_rules() {
    for (spec, must_capture) in [("checkers", true), ("checkers:capture=optional", false)] {
        let rules: Checkers = game(spec);
        for state in (0..60).flat_map(|seed| playout(&rules, rules.initial_state(0), seed)) {
            let fen = rules.write_position(&state);
            let mut legal = show(at(spec, &fen)).legal;
            legal.sort();
            assert_eq!(legal, plain_moves(&fen, must_capture), "{fen}");
            assert_eq!(
                perft(at(spec, &fen), 2),
                legal.iter().map(|choice| perft(at(spec, &fen).with_moves(choice), 1)).sum::<u64>()
            );
        }
    }
}

#[test]
fn the_third_repetition_draws_and_may_be_played_past() {
    let kings = |moves: &str| show(at("checkers", "B:WK32:BK1").with_moves(moves));
    let round = "1-5 32-28 5-1 28-32 ";
    assert_eq!(kings(&(round.to_owned() + "1-5 32-28 5-1")).payoffs, None);
    assert_eq!(kings(&round.repeat(2)).payoffs, Some(vec![0.5, 0.5]));
    assert_eq!(kings(&(round.repeat(2) + "1-6")).position, "W:WK32:BK6");
    assert_eq!(perft(at("checkers", "B:WK32:BK1").with_moves(round.repeat(2)), 2), 4);
}

#[test]
fn forty_quiet_moves_each_draw_and_a_man_resets_the_count() {
    // Rounds of four and of six squares meet again only every twelve moves, and then both change.
    let tour = |squares: &[u8], moves: usize| -> Vec<String> {
        (0..moves)
            .map(|step| {
                format!("{}-{}", squares[step % squares.len()], squares[(step + 1) % squares.len()])
            })
            .collect()
    };
    let (black, white) = (
        tour(&[1, 5, 9, 14, 10, 6], 40),
        [tour(&[32, 28, 24, 27], 20), tour(&[32, 27, 31, 26, 30, 26, 31, 27], 20)].concat(),
    );
    let moves: Vec<_> =
        black.into_iter().zip(white).flat_map(|(one, other)| [one, other]).collect();
    let reached =
        |moves: &[String]| show(at("checkers", "B:WK32:BK1,4").with_moves(moves.join(" ")));
    assert_eq!(reached(&moves[..79]).payoffs, None);
    assert_mentions(&reached(&moves).ending.unwrap(), &["forty"]);
    let with_man = [&moves[..78], &["4-8".to_owned(), moves[79].clone()]].concat();
    assert_eq!(reached(&with_man).payoffs, None);
}

#[test]
fn positions_and_moves_as_people_write_them() {
    let start = show(Setup::new("checkers")).position;
    for fen in [
        "B:W21-32:B1-12",
        "b:b1-12:w21–32.",
        "[FEN \"B:W21-32:B1-12\"]",
        "B: W21-24, 25-32 :B1-12:H0:F1",
    ] {
        assert_eq!(show(at("dam", fen)).position, start, "{fen}");
    }
    let clean = show(after("checkers", "9-14 22-18 11-15 18x9"));
    for moves in [
        "09-14 22x18 11-15 18-9",
        "1. 9–14 22-18 {a note} 2. 11 - 15! 18X09 *",
        "1 9-14, 22-18; 2 11-15 18x9",
    ] {
        assert_eq!(show(after("draughts", moves)), clean, "{moves}");
    }
    let jump = |fen, word| at("checkers", fen).with_moves(word);
    assert_eq!(show(jump("B:W6,14,32:B2", "2x18")), show(jump("B:W6,14,32:B2", "2x9x18")));
    assert_mentions(&show(at("checkers", "W:W3:B30")).notes[0], &["crowned"]);
    for (setup, parts) in [
        (jump("B:W6,7,14,15,31,32:B2,4", "2x18"), &["2x9x18", "2x11x18"][..]),
        (jump("B:W6,14,32:B2", "2x9"), &["goes on", "2x9x18"]),
        (jump("B:W6,14,32:B2", "2-7"), &["capture must"]),
        (after("checkers", "11 15"), &["not a move"]),
        (at("checkers", "W:W31-50:B1-20"), &["10×10"]),
        (at("checkers", "B:W9:B9"), &["9", "twice"]),
        (at("checkers", "B:W20-32:B1"), &["13", "12"]),
        (at("checkers", "B:W21,2x:B1"), &["2X"]),
    ] {
        assert_mentions(&refusal(setup), parts);
    }
}

#[test]
fn greedy_takes_crowns_hides_and_advances() {
    for (position, by, choice) in [
        ("B:W14,16,24,29,30:B1,9,11", "captures", "11x20x27"),
        ("B:W21:B1,26", "captures", "26-30"),
        ("B:W18:B10,12", "safety", "12-16"),
        ("W:W9,30:B4", "advance", "9-5"),
        ("B:W32:BK25,1,14", "advance", "14-17"),
    ] {
        assert_eq!(
            best(at("checkers", position), &format!("greedy:by={by}")).choice,
            choice,
            "{position}"
        );
    }
}

#[test]
fn the_solver_and_the_engine_find_a_shot_as_minimax_does() {
    let shot = at("checkers", "W:W27,31,19:B17,12,5");
    let (solved, plain) =
        (solve(shot.clone()), best(shot.clone(), "alphabeta:depth=16,deepening=on"));
    assert_eq!((solved.value, solved.decided_in), (Some(1.0), plain.decided_in));
    assert_eq!(show(shot.clone().with_moves(solved.pv.join(" "))).payoffs, Some(vec![0.0, 1.0]));
    assert_eq!(best(shot, "engine:depth=16").decided_in, plain.decided_in);
}

#[test]
fn two_kings_hunt_down_one() {
    let mut setup = at("checkers", "B:WK32:BK1,K3");
    while show(setup.clone()).payoffs.is_none() {
        setup.moves.push(best(setup.clone(), "engine:nodes=50000").choice);
    }
    assert_eq!(show(setup).payoffs, Some(vec![1.0, 0.0]));
}
