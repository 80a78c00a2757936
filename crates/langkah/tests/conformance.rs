//! What must hold for every game. Each game of the registry is checked under its usual rules.
//! `conformance!` adds other options, and the checks of keys, which need a game's type.

use std::collections::HashMap;

use crate::common::*;
use langkah::{Api, OpenRequest, SaveRequest, Setup, Source};
use langkah_checkers::Checkers;
use langkah_chess::Chess;
use langkah_congklak::Congklak;
use langkah_connect4::ConnectFour;
use langkah_core::notation::MoveReader;
use langkah_core::{Game, Notation, Random, Seat, Stream, Turn};
use langkah_damdaman::DamDaman;
use langkah_go::Go;
use langkah_mnk::{Mnk, TicTacToe};
use langkah_nim::Nim;
use langkah_othello::Othello;
use langkah_runtime::{DynGame, DynState, TwoPlayer};
use langkah_tree::TreeGame;

const TREE: &str = r#"A[B[D:4,"E e":7.5,[1,[2,-inf]]],C[F:-2,G:8,0],[[3,inf],[9,-1,5]],6]"#;

macro_rules! conformance {
    ($($test:ident: $check:ident $(::<$game:ty>)?, $spec:literal, $position:expr;)*) => {
        $(#[test]
        fn $test() {
            $check$(::<$game>)?($spec, $position);
        })*


    };
}

conformance! {
    tictactoe: two_player::<TicTacToe>, "tictactoe", None;
    mnk: two_player::<Mnk>, "mnk", None;
    mnk_oblong: two_player::<Mnk>, "mnk:m=11,n=7,k=4", None;
    mnk_one_column: two_player::<Mnk>, "mnk:m=1,n=9,k=2", None;
    mnk_largest: two_player::<Mnk>, "mnk:m=15,n=15,k=5", None;
    connect4: two_player::<ConnectFour>, "connect4", None;
    othello: two_player::<Othello>, "othello", None;
    othello_six: two_player::<Othello>, "othello:size=6", None;
    othello_four: two_player::<Othello>, "othello:size=4", None;
    congklak: two_player::<Congklak>, "congklak", None;
    congklak_small: two_player::<Congklak>, "congklak:holes=2,shells=3", None;
    congklak_largest: two_player::<Congklak>, "congklak:holes=9,shells=12", None;
    damdaman: two_player::<DamDaman>, "damdaman", None;
    damdaman_with_penalty: two_player::<DamDaman>, "damdaman:capture=dam", None;
    damdaman_flying: two_player::<DamDaman>, "damdaman:capture=optional,kings=flying", None;
    nim: two_player::<Nim>, "nim", None;
    nim_misere: two_player::<Nim>, "nim:piles=30-0-9,misere=on", None;
    tree: two_player::<TreeGame>, "tree", Some(TREE);
    tree_from_min: two_player::<TreeGame>, "tree:root=min", Some(TREE);
    checkers: two_player::<Checkers>, "checkers", None;
    checkers_house_rule: two_player::<Checkers>, "checkers:capture=optional", None;
    chess: two_player::<Chess>, "chess", None;
    go: two_player::<Go>, "go", None;
    go_smallest: two_player::<Go>, "go:size=5,komi=0", None;
    go_with_handicap: two_player::<Go>, "go:size=7,handicap=3", None;
    tree_of_three: any_game, "tree", Some("[[<1,2,3>,[<6,1,2>,<0,5,0>]],[<4,4,1>,<2,0,7>]]");
    ludo_mobile: any_game, "ludo:rules=mobile,players=3", None;
    ludo_house_rule: any_game, "ludo:split=on,players=2", None;
    dominoes_teams: any_game, "dominoes:rules=gaple,teams=on", None;
    dominoes_block: any_game, "dominoes:rules=block,players=3", None;
    dominoes_draw: any_game, "dominoes:rules=draw,players=2", None;
    dominoes_match: any_game, "dominoes:rules=draw,players=3,target=60", None;
}

/// The games whose rules look back, so that a position's text is less than the position.
const WITH_HISTORY: [&str; 4] = ["checkers", "chess", "damdaman", "go"];

#[test]
fn every_game_of_the_registry() {
    // A typed-in tree's leaves are no shares of a win, so it is checked with a position.
    for entry in langkah::games::registry().listed() {
        let (game, _) = entry.usual().unwrap();
        if game.as_node(&game.initial_state(0)).is_none() {
            any_game(game.name(), None);
        }
    }
}

#[test]
fn what_a_game_states_of_itself_is_true() {
    for entry in langkah::games::registry().listed() {
        let (info, (game, _)) = (entry.info(), entry.usual().unwrap());
        let states = playout(&game, game.initial_state(1), 1);
        let hides = |state| {
            game.write_position(&game.view(state, Seat::FIRST)) != game.write_position(state)
        };
        assert_eq!(states.iter().any(hides), info.hidden_information, "{game:?}");
        assert!(
            info.chance || states.iter().all(|state| game.turn(state) != Turn::Chance),
            "{game:?}"
        );
        // The lexer of plain files relies on it.
        assert_eq!(
            game.moves_may_be_numbers(&states[0]),
            game.read_move(&states[0], "1").is_some(),
            "{game:?}"
        );
    }
}

#[test]
fn a_move_is_legal_exactly_where_it_is_listed() {
    for entry in langkah::games::registry().listed() {
        let (game, _) = entry.usual().unwrap();
        let states: Vec<_> =
            (0..4).flat_map(|seed| playout(&game, game.initial_state(seed), seed)).collect();
        let mut all: std::collections::HashSet<_> =
            states.iter().flat_map(|state| game.moves(state)).collect();
        all.extend(
            ["0000", "e1e8", "a7a8q", "e2e4q"]
                .iter()
                .filter_map(|word| game.read_move(&states[0], word)),
        );
        for state in states.iter().step_by(5) {
            let legal = game.moves(state);
            assert!(
                all.iter().all(|choice| game.is_legal(state, *choice) == legal.contains(choice)),
                "{game:?}"
            );
        }
    }
}

fn any_game(spec: &str, position: Option<&str>) {
    let rules = dyn_game(spec);
    for seed in 0..if rules.info().chance { 8 } else { 2 } {
        let start = position
            .map_or_else(|| rules.initial_state(seed), |text| rules.read_position(text).unwrap());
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

fn two_player<G: TwoPlayer>(spec: &str, position: Option<&str>) {
    let (rules, erased): (G, _) = (game(spec), dyn_game(spec));
    let start =
        position.map_or_else(|| rules.initial_state(0), |text| rules.read_position(text).unwrap());
    let mut texts_by_hash = HashMap::new();
    for seed in 0..(400 / rules.count_moves(&start) as u64).max(2) {
        let states = playout(&rules, start.clone(), seed);
        for (ply, state) in states.iter().enumerate() {
            moves_are_sound(&rules, state);
            text_comes_back(&erased, &DynState::new(state.clone()));
            keys_are_sound(&rules, erased.info(), state, &mut texts_by_hash);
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
    let mut setup = Setup::new(erased.spec());
    setup.position = position.map(str::to_owned);
    every_agent_plays_and_every_format_comes_back(setup);
}

fn moves_are_sound<G: Notation>(rules: &G, state: &G::State) {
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

fn text_comes_back(rules: &DynGame, state: &DynState) {
    let text = rules.write_position(state);
    let again = rules.read_position(&text).unwrap_or_else(|fault| panic!("{text}: {fault:?}"));
    assert_eq!(rules.write_position(&again), text);
    if WITH_HISTORY.contains(&rules.name()) {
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
    info: &langkah_runtime::GameInfo,
    state: &G::State,
    texts_by_hash: &mut HashMap<u64, String>,
) {
    let text = rules.write_position(state);
    // FEN's counters follow its fourth field.
    let fields = if info.name == "chess" { 4 } else { usize::MAX };
    let uncounted = text.split(' ').take(fields).collect::<String>();
    assert_eq!(
        *texts_by_hash.entry(rules.hash(state)).or_insert_with(|| uncounted.clone()),
        uncounted
    );
    // A tree's text leaves out the tree above, and its keys hold only within one tree.
    if info.transcripts.is_some() && !WITH_HISTORY.contains(&&*info.name) {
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

fn payoffs_are_sound<G: Notation>(rules: &G, end: &G::State) {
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
        "minimax" | "alphabeta" | "negamax" | "negascout" | "mtdf" | "backtracking"
        | "expectimax" | "maxn" => {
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
