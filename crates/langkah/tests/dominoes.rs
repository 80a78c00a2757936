//! Dominoes: the rules beside a plain statement of them, divide and conquer, the solver and bad input.

use crate::common::*;
use langkah::Setup;
use langkah_core::{Event, Game, Notation, Random, Seat, Stream, Turn};
use langkah_dominoes::{Dominoes, Position};
use langkah_search::textbook::DivideAndConquer;

const WORKED: &str = "6-1,5-4,3-1,1-1,3-4,5-1,1-2/?7/?7/?6 3-2 1";

fn tiles(list: &str) -> Vec<[u8; 2]> {
    let halves = |word: &str| [0, 2].map(|place| word.as_bytes()[place] - b'0');
    list.split(',').filter(|word| word.len() == 3).map(halves).collect()
}

/// The hands, and the chain.
fn parts(text: &str) -> (Vec<Vec<[u8; 2]>>, Vec<[u8; 2]>) {
    let fields: Vec<_> = text.split(' ').collect();
    (fields[0].split('/').map(tiles).collect(), tiles(fields[1]))
}

fn open_ends(chain: &[[u8; 2]], forks: bool) -> Vec<u8> {
    let mut ends = vec![chain[0][0], chain[0][0]];
    for &[joins, leaves] in chain {
        ends.remove(ends.iter().position(|&end| end == joins).expect("the chain joins"));
        ends.extend(vec![leaves; 1 + usize::from(forks && joins == leaves)]);
    }
    ends
}

#[test]
fn random_hands_keep_their_tiles_and_follow_the_plain_rules_to_their_end() {
    for (seed, players) in (0..600).zip((2..=4).cycle()) {
        let kind = ["branching", "gaple", "block", "draw"][seed as usize % 4];
        let rules: Dominoes = game(&format!("dominoes:rules={kind},players={players}"));
        let (mut in_play, states) = (7 * players, playout(&rules, rules.initial_state(seed), seed));
        for (before, state) in states.iter().zip(&states[1..]) {
            let text = rules.write_position(state);
            let (hands, chain) = parts(&text);
            in_play += usize::from(rules.write_move(before, rules.moves(before)[0]) == "draw");
            let all = hands.iter().flatten().chain(&chain);
            let unlike: std::collections::HashSet<_> =
                all.clone().map(|&[one, other]| (one.min(other), one.max(other))).collect();
            assert_eq!((all.count(), unlike.len()), (in_play, in_play), "{text}");

            let ends = open_ends(&chain, kind == "branching");
            let fitting = |hand: &Vec<[u8; 2]>| {
                let ways = hand.iter().flat_map(|&[one, other]| [[one, other], [other, one]]);
                let mut words: Vec<_> = ways
                    .filter(|way| ends.contains(&way[0]))
                    .map(|[joins, leaves]| format!("{joins}-{leaves}"))
                    .collect();
                words.dedup();
                words
            };
            let may_draw = kind == "draw" && in_play < 28;
            let is_over = hands.iter().any(Vec::is_empty)
                || !may_draw && hands.iter().all(|hand| fitting(hand).is_empty());
            assert_eq!(rules.turn(state) == Turn::Over, is_over, "{text}");
            if let Turn::Seat(seat) = rules.turn(state) {
                let mut wanted = fitting(&hands[seat.index()]);
                wanted.extend(
                    wanted.is_empty().then(|| if may_draw { "draw" } else { "pass" }.to_owned()),
                );
                let legal: Vec<_> = rules
                    .moves(state)
                    .iter()
                    .map(|&choice| rules.write_move(state, choice))
                    .collect();
                assert_eq!(legal, wanted, "{text}");
            } else {
                let burdens: Vec<_> = hands
                    .iter()
                    .map(|hand| (hand.iter().flatten().sum::<u8>(), hand.len()))
                    .collect();
                for (seat, burden) in Seat::all(players).zip(&burdens) {
                    assert_eq!(
                        rules.payoff(state, seat) > 0.0,
                        Some(burden) == burdens.iter().min(),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn every_tile_is_as_likely_in_every_place_of_a_deal() {
    let (rules, mut counts) = (game::<Dominoes>("dominoes"), std::collections::HashMap::new());
    for seed in 0..2000 {
        let (hands, _) = parts(&rules.write_position(&rules.initial_state(seed)));
        hands
            .into_iter()
            .flatten()
            .enumerate()
            .for_each(|placed| *counts.entry(placed).or_insert(0) += 1);
    }
    assert_eq!(counts.len(), 28 * 28);
    assert_uniform(counts.into_values());
}

#[test]
fn the_right_tile_opens() {
    for (spec, opening) in
        [("dominoes", "0-0"), ("dominoes:rules=gaple", "0-0"), ("dominoes:rules=block", "6-6")]
    {
        (0..10)
            .for_each(|seed| assert_eq!(show(Setup::new(spec).with_seed(seed)).legal, [opening]));
    }
    assert_eq!(show(at("dominoes", "6-1,2-0/5-5,3-1 - 1")).legal, ["2-0"]);
}

#[test]
fn divide_and_conquer_takes_the_steps_of_the_worked_example() {
    let (rules, mut steps) = (game::<Dominoes>("dominoes"), Vec::new());
    let state = rules.read_position(WORKED).unwrap();
    let words = |tiles: &[_]| {
        tiles.iter().map(|&tile| rules.write_move(&state, tile)).collect::<Vec<_>>().join(" ")
    };
    watch(&rules, &state, DivideAndConquer, |event| match event {
        Event::Split { left, right } => {
            steps.push(format!("split [{}] [{}]", words(left), words(right)))
        }
        Event::Match { piece, fit: Some(_) } => steps.push(format!("keep {}", words(&[piece]))),
        Event::Combine { pieces, extremes } => {
            let found = extremes.map_or(Vec::new(), |(least, most)| vec![least, most]);
            steps.push(format!("[{}]: {}", words(pieces), words(&found)));
        }
        Event::Pick { choice } => steps.push(format!("play {}", words(&[choice]))),
        _ => {}
    });
    let wanted = [
        "split [6-1 5-4 3-1 1-1] [3-4 5-1 1-2]",
        "split [6-1 5-4] [3-1 1-1]",
        "[6-1 5-4]: ",
        "keep 3-1",
        "[3-1 1-1]: 3-1 3-1",
        "[6-1 5-4 3-1 1-1]: 3-1 3-1",
        "split [3-4 5-1] [1-2]",
        "keep 3-4",
        "[3-4 5-1]: 3-4 3-4",
        "keep 1-2",
        // As a move, a tile has its joining number first.
        "[1-2]: 2-1 2-1",
        "[3-4 5-1 1-2]: 2-1 3-4",
        "[6-1 5-4 3-1 1-1 3-4 5-1 1-2]: 2-1 3-4",
        "play 3-4",
    ];
    assert_eq!(steps, wanted);
    let chosen = ["divide-and-conquer", "greedy:by=pips", "first"]
        .map(|agent| best(at("dominoes", WORKED), agent).choice);
    assert_eq!(chosen, ["3-4", "3-4", "3-1"]);
}

/// The share that a seat can force against all who are not its partner.
fn plain_minimax(rules: &Dominoes, state: &Position, seat: Seat) -> f64 {
    let Turn::Seat(mover) = rules.turn(state) else { return rules.payoff(state, seat) };
    let values = rules
        .moves(state)
        .into_iter()
        .map(|choice| plain_minimax(rules, &rules.play(state, choice), seat));
    values.reduce(if rules.are_allies(mover, seat) { f64::max } else { f64::min }).unwrap()
}

#[test]
fn the_solver_and_the_searches_of_an_open_deal_agree_with_plain_minimax() {
    let specs = [
        "dominoes:rules=gaple,teams=on",
        "dominoes:players=2",
        "dominoes:rules=block,players=3",
        "dominoes",
    ];
    let mut values = std::collections::HashSet::new();
    for (seed, spec) in (0..120).zip(specs.into_iter().cycle()) {
        let rules: Dominoes = game(spec);
        let (mut state, mut random) = (rules.initial_state(seed), Random::new(seed, Stream::Deal));
        let held = |state: &Position| parts(&rules.write_position(state)).0.concat().len();
        while held(&state) > if spec.contains("rules") { 18 } else { 12 }
            && rules.turn(&state) != Turn::Over
        {
            state = rules.play(&state, rules.random_move(&state, &mut random));
        }
        let Turn::Seat(seat) = rules.turn(&state) else { continue };
        let result = |state: &Position| {
            (plain_minimax(&rules, state, seat) * rules.seats() as f64).total_cmp(&1.0) as i8
        };
        let (setup, wanted) = (at(spec, &rules.write_position(&state)), result(&state));
        let solved = solve(setup.clone());
        assert_eq!(solved.value, Some(f64::from(wanted)), "{setup:?}");
        let end = show(setup.clone().with_moves(solved.pv.join(" "))).payoffs.unwrap();
        assert_eq!(
            (end[seat.index()] * rules.seats() as f64).total_cmp(&1.0) as i8,
            wanted,
            "{setup:?}"
        );
        for agent in ["minimax", "alphabeta"] {
            let choice = rules.read_move(&state, &best(setup.clone(), agent).choice).unwrap();
            assert_eq!(result(&rules.play(&state, choice)), wanted, "{agent} {setup:?}");
        }
        values.insert(wanted);
    }
    assert!(values.contains(&1) && values.contains(&-1));
}

#[test]
fn a_match_scores_the_losers_pips_until_the_target() {
    let setup = at("dominoes:players=2,target=30", "1-2/6-6,5-4 3-1 1 5,20").with_moves("1-2");
    assert_eq!(
        (show(setup.clone()).tally, show(setup.clone()).legal),
        (Some(vec![26, 20]), vec!["deal".to_owned()])
    );
    assert!(show(setup.with_moves("deal")).position.ends_with(" 26,20"));
    let won = show(at("dominoes:players=2,target=30", "1-2/6-6,5-4 3-1 1 9,20").with_moves("1-2"));
    assert_eq!(won.payoffs, Some(vec![1.0, 0.0]));
}

#[test]
fn tiles_are_read_as_people_write_them() {
    let wanted = show(at("dominoes", WORKED).with_moves("3-4"));
    for typed in ["3|4", "[3:4]", "34", "4-3", "3–4"] {
        assert_eq!(show(at("dominoes", WORKED).with_moves(typed)), wanted, "{typed}");
    }
    let loose = "[6|1][5|4], 31, 1:1, 3-4, 5-1, 1-2 / ?7 / ?7 / ?6  [3:2]  1";
    assert_eq!(show(at("dominoes", loose)).position, WORKED);
}

#[test]
fn bad_input_is_named() {
    for (position, parts) in [
        ("6-1,1-6/?7 3-2 1", &["1-6", "twice"][..]),
        ("6-1/?7 3-2,6-1 1", &["6-1", "twice"]),
        ("6-1/?7 3-2,5-5 1", &["5-5", "does not join", "2 3"]),
        ("7-1/?7 3-2 1", &["7-1", "0 to 6"]),
        ("6-1/?27 3-2 1", &["27 unseen", "26"]),
    ] {
        assert_mentions(&refusal(at("dominoes", position)), parts);
    }
    assert_mentions(&refusal(at("dominoes", WORKED).with_moves("6-1")), &["6-1", "does not join"]);
}
