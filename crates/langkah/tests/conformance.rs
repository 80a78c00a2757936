//! What must hold for every game. A new game adds a line to `conformance!`.

use std::collections::HashMap;

use crate::common::*;
use langkah::{Api, OpenRequest, SaveRequest, Setup, Source};
use langkah_checkers::Checkers;
use langkah_chess::Chess;
use langkah_connect4::ConnectFour;
use langkah_core::notation::MoveReader;
use langkah_core::{Random, Seat, Stream, Turn};
use langkah_dominoes::Dominoes;
use langkah_go::Go;
use langkah_ludo::Ludo;
use langkah_mnk::{Mnk, TicTacToe};
use langkah_othello::Othello;
use langkah_runtime::{Listing, TwoPlayer};
use langkah_tree::TreeGame;

const TREE: &str = r#"A[B[D:4,"E e":7.5,[1,[2,-inf]]],C[F:-2,G:8,0],[[3,inf],[9,-1,5]],6]"#;

macro_rules! conformance {
    ($($test:ident: $check:ident, $game:ty, $spec:literal, $position:expr;)*) => {
        $(#[test]
        fn $test() {
            $check::<$game>($spec, $position);
        })*

        #[test]
        fn every_game_in_the_catalogue_is_here() {
            let tested = [$(<$game>::NAME),*];
            assert!(Api::new().games().games.iter().all(|game| tested.contains(&game.name.as_str())));
        }
    };
}

conformance! {
    tictactoe: duel, TicTacToe, "tictactoe", None;
    mnk: duel, Mnk, "mnk", None;
    mnk_oblong: duel, Mnk, "mnk:m=11,n=7,k=4", None;
    mnk_one_column: duel, Mnk, "mnk:m=1,n=9,k=2", None;
    mnk_largest: duel, Mnk, "mnk:m=15,n=15,k=5", None;
    connect4: duel, ConnectFour, "connect4", None;
    othello: duel, Othello, "othello", None;
    tree: duel, TreeGame, "tree", Some(TREE);
    tree_from_min: duel, TreeGame, "tree:root=min", Some(TREE);
    checkers: duel, Checkers, "checkers", None;
    checkers_house_rule: duel, Checkers, "checkers:capture=optional", None;
    chess: duel, Chess, "chess", None;
    go: duel, Go, "go", None;
    go_smallest: duel, Go, "go:size=5,komi=0", None;
    go_with_handicap: duel, Go, "go:size=7,handicap=3", None;
    tree_of_three: party, TreeGame, "tree", Some("[[<1,2,3>,[<6,1,2>,<0,5,0>]],[<4,4,1>,<2,0,7>]]");
    ludo: party, Ludo, "ludo", None;
    ludo_mobile: party, Ludo, "ludo:rules=mobile,players=3", None;
    ludo_house_rule: party, Ludo, "ludo:split=on,players=2", None;
    dominoes: party, Dominoes, "dominoes", None;
    dominoes_teams: party, Dominoes, "dominoes:rules=gaple,teams=on", None;
    dominoes_block: party, Dominoes, "dominoes:rules=block,players=3", None;
    dominoes_draw: party, Dominoes, "dominoes:rules=draw,players=2", None;
    dominoes_match: party, Dominoes, "dominoes:rules=draw,players=3,target=60", None;
}

/// The games whose rules look back, so that a position's text is less than the position.
const WITH_HISTORY: [&str; 3] = ["checkers", "chess", "go"];

fn party<G: Listing>(spec: &str, position: Option<&str>) {
    let rules: G = game(spec);
    for seed in 0..8 {
        let start =
            position.map_or_else(|| rules.opening(seed), |text| rules.read_position(text).unwrap());
        let rules = rules.fitted_to(&start);
        let states = playout(&rules, start, seed);
        for state in &states {
            moves_are_sound(&rules, state);
            text_comes_back(&rules, state);
        }
        // The leaves of a tree may be good for every seat at once.
        if position.is_none() {
            payoffs_are_sound(&rules, states.last().unwrap());
        }
    }
    if position.is_none() {
        every_agent_plays_and_every_format_comes_back(Setup::new(rules.spec()).with_seed(3));
    }
}

fn duel<G: TwoPlayer>(spec: &str, position: Option<&str>) {
    let rules: G = game(spec);
    let start =
        position.map_or_else(|| rules.opening(0), |text| rules.read_position(text).unwrap());
    let mut texts_by_hash = HashMap::new();
    for seed in 0..(400 / rules.count_moves(&start) as u64).max(2) {
        let states = playout(&rules, start.clone(), seed);
        for (ply, state) in states.iter().enumerate() {
            moves_are_sound(&rules, state);
            text_comes_back(&rules, state);
            keys_are_sound(&rules, state, &mut texts_by_hash);
            assert!(rules.plies_left(state) as usize >= states.len() - 1 - ply);
            if rules.turn(state) != Turn::Over {
                let terms = |seat| {
                    (0..G::TERMS.len())
                        .map(move |index| (index, seat))
                        .map(|(index, seat)| rules.term(index, state, seat))
                };
                assert!(
                    terms(Seat::FIRST)
                        .zip(terms(Seat::SECOND))
                        .all(|(one, other)| one.is_finite() && one == -other)
                );
            }
        }
        payoffs_are_sound(&rules, states.last().unwrap());
    }
    let mut setup = Setup::new(rules.spec());
    setup.position = position.map(str::to_owned);
    every_agent_plays_and_every_format_comes_back(setup);
}

fn moves_are_sound<G: Listing>(rules: &G, state: &G::State) {
    let moves = rules.moves(state);
    assert_eq!(moves.is_empty(), rules.turn(state) == Turn::Over);
    assert_eq!(moves.len(), rules.count_moves(state));
    for (index, &choice) in moves.iter().enumerate() {
        assert!(!moves[..index].contains(&choice));
        let word = rules.write_move(state, choice);
        assert_eq!(MoveReader::legal_move(rules, state, &word), Ok(choice));
        assert_eq!(MoveReader::legal_move(rules, state, &word.to_uppercase()), Ok(choice));
        assert_eq!(
            MoveReader::legal_move(rules, state, &rules.display_move(state, choice)),
            Ok(choice)
        );
    }
    if (1..=12).contains(&moves.len()) {
        let mut random = Random::new(7, Stream::Agent(0));
        let drawn: Vec<_> =
            (0..200 * moves.len()).map(|_| rules.random_move(state, &mut random)).collect();
        let counts: Vec<_> = moves
            .iter()
            .map(|choice| drawn.iter().filter(|other| *other == choice).count())
            .collect();
        assert_eq!(counts.iter().sum::<usize>(), drawn.len());
        assert!(counts.iter().all(|count| (120..280).contains(count)), "{counts:?}");
    }
}

fn text_comes_back<G: Listing>(rules: &G, state: &G::State) {
    let text = rules.write_position(state);
    let again = rules.read_position(&text).unwrap_or_else(|fault| panic!("{text}: {fault:?}"));
    assert_eq!(rules.write_position(&again), text);
    if WITH_HISTORY.contains(&G::NAME) {
        // History only ever takes moves away.
        return assert!(
            rules.moves(state).iter().all(|choice| rules.moves(&again).contains(choice))
        );
    }
    assert_eq!(rules.turn(&again), rules.turn(state));
    assert_eq!(*rules.moves(&again), *rules.moves(state));
    assert_eq!(rules.board(&again), rules.board(state));
    if rules.turn(state) == Turn::Over {
        assert_eq!(rules.outcome(&again, Seat::FIRST), rules.outcome(state, Seat::FIRST));
    }
}

fn keys_are_sound<G: TwoPlayer>(
    rules: &G,
    state: &G::State,
    texts_by_hash: &mut HashMap<u64, String>,
) {
    let text = rules.write_position(state);
    // FEN's counters follow its fourth field.
    let fields = if G::NAME == "chess" { 4 } else { usize::MAX };
    let uncounted = text.split(' ').take(fields).collect::<String>();
    assert_eq!(
        *texts_by_hash.entry(rules.hash(state)).or_insert_with(|| uncounted.clone()),
        uncounted
    );
    // A tree's text leaves out the tree above, and its keys hold only within one tree.
    if G::HAS_TRANSCRIPTS && !WITH_HISTORY.contains(&G::NAME) {
        let again = rules.read_position(&text).unwrap();
        assert_eq!(
            (rules.hash(&again), rules.symmetry_key(&again)),
            (rules.hash(state), rules.symmetry_key(state))
        );
    }
    let keys: Vec<_> =
        rules.moves(state).iter().map(|&choice| rules.move_key(state, choice)).collect();
    assert!(
        keys.iter()
            .enumerate()
            .all(|(index, key)| *key < G::MOVE_KEYS && !keys[..index].contains(key))
    );
}

fn payoffs_are_sound<G: Listing>(rules: &G, end: &G::State) {
    for share in [G::payoff, G::reward] {
        let shares: Vec<_> = Seat::all(rules.seats()).map(|seat| share(rules, end, seat)).collect();
        assert!(shares.iter().all(|share| (0.0..=1.0).contains(share)));
        assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-12);
    }
}

/// The agents take turns through one game, which is then saved and opened in each format.
fn every_agent_plays_and_every_format_comes_back(mut setup: Setup) {
    let api = Api::new();
    let info =
        api.games().games.into_iter().find(|info| setup.game.starts_with(&info.name)).unwrap();
    let quick = |agent: &String| match agent.as_str() {
        "minimax" | "alphabeta" | "backtracking" | "expectimax" | "maxn" => {
            format!("{agent}:depth=2")
        }
        "mcts" | "ismcts" | "engine" => format!("{agent}:nodes=2000"),
        _ => agent.clone(),
    };
    let agents: Vec<_> = info.agents[1..].iter().map(quick).collect();
    let (mut dice, mut choices) = (Random::new(0, Stream::Roll(0)), 0);
    loop {
        let shown = show(setup.clone());
        let choice = match shown.turn {
            langkah::Turn::Seat(_) => {
                for agent in agents.iter().filter(|_| choices == 0) {
                    assert!(shown.legal.contains(&best(setup.clone(), agent).choice), "{agent}");
                }
                let reply = best(setup.clone(), &agents[choices % agents.len()]);
                show(setup.clone().with_moves(reply.pv.join(" ")));
                choices += 1;
                reply.choice
            }
            langkah::Turn::Chance => shown.legal[dice.below(shown.legal.len())].clone(),
            _ => break,
        };
        setup.moves.push(choice);
    }
    for format in info.formats {
        let mut request = SaveRequest::new(setup.clone());
        request.format = Some(format.clone());
        let text = api.save(&request).unwrap().text;
        let opened =
            api.open(&OpenRequest::new(&setup.game), Source::new(text.as_bytes())).unwrap().setup;
        let is_snapshot = ["position", "obf", "fen", "epd"].contains(&format.as_str());
        assert!(is_snapshot || opened.moves == setup.moves, "{format}");
        let (before, after) = (show(setup.clone()), show(opened));
        assert_eq!(after.position, before.position, "{format}");
        assert!(is_snapshot && WITH_HISTORY.contains(&&*info.name) || after == before, "{format}");
    }
}
