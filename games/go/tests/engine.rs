//! The engine's tactics, how it ends a game, and what it keeps between moves.

use langkah_core::{Context, Decision, Game, Notation, Random, Seat, Stream, Turn};
use langkah_go::{FinalStatus, Go, Move, Position};
use langkah_runtime::{DynState, Spec};

const AGENT: &str = "engine:nodes=200000";

/// Two walls, with nothing left to play for. Black has 28 points and White 21.
const SETTLED: &str = ".x.xo.o/.x.xoo./xxxxo.o/.x.xoo./xx.xo.o/.xxxoo./.x.xo.o";

fn rules(komi: f64) -> Go {
    Go { komi: Some(komi), ..Go::default() }
}

fn position(text: &str) -> Position {
    Go::default().read_position(text).unwrap()
}

fn context(seed: u64) -> Context {
    Context::new(Random::new(seed, Stream::Agent(0)))
}

fn decide(game: &Go, state: &Position, spec: &str, context: &mut Context) -> Decision<Move> {
    let mut agent = langkah_go::entry()
        .with_rules(*game)
        .build_agent(&Spec::parse(spec).unwrap(), None)
        .unwrap();
    agent.decide(&DynState::new(state.clone()), context, None).unwrap().map(|choice| choice.get())
}

/// The move with each of three seeds, so that no test passes by luck.
fn choices(komi: f64, state: &Position) -> [String; 3] {
    let game = rules(komi);
    [1, 2, 3].map(|seed| {
        game.write_move(state, decide(&game, state, AGENT, &mut context(seed)).best.moves[0])
    })
}

fn after_a_pass(text: &str) -> Position {
    Go::default().play(&position(text), Move::PASS)
}

/// The count that the pass calls for takes more nodes than the whole budget.
#[test]
fn it_still_searches_after_a_pass_on_a_small_budget() {
    let far_ahead = after_a_pass(
        "o......../........./......x../........./....x..../........./..x...x../........./o.......o w",
    );
    let decision = decide(&rules(7.5), &far_ahead, "engine:nodes=60000", &mut context(1));
    assert!(decision.nodes > 60_000 && decision.simulations > Some(100), "{decision:?}");
    assert!(decision.best.value > Some(0.7), "{decision:?}");
}

#[test]
fn it_takes_the_cutting_stones() {
    let state = position("......./..xxx../.xooox./.xooox./.ox.xo./.o.o.o./....... b");
    assert_eq!(choices(0.5, &state), ["d3"; 3]);
}

/// The winner is not in doubt at either komi, and the value says so.
#[test]
fn it_plays_for_the_score_when_far_ahead_and_when_far_behind() {
    let state = position("......./..xxx../.xooox./.xooox./.ox.xo./.o.o.o./....... b");
    for (komi, share) in [(-60.5, 1.0), (60.5, 0.0)] {
        assert_eq!(choices(komi, &state), ["d3"; 3]);
        assert_eq!(decide(&rules(komi), &state, AGENT, &mut context(1)).best.value, Some(share));
    }
}

#[test]
fn far_ahead_it_seldom_chases_a_worthless_stone() {
    let game = rules(70.5);
    let moves = ["e5", "c3", "a1"];
    let state = moves.iter().fold(game.initial_state(0), |state, word| {
        game.play(&state, game.read_move(&state, word).unwrap())
    });
    let chases = |&seed: &u64| {
        let choice = decide(&game, &state, AGENT, &mut context(seed)).best.moves[0];
        ["a2", "b1", "b2"].contains(&game.write_move(&state, choice).as_str())
    };
    assert!((1..=10).filter(chases).count() <= 2);
}

#[test]
fn on_a_large_board_it_begins_in_a_corner() {
    let start = Go { size: Some(19), ..Go::default() }.initial_state(0);
    for choice in choices(7.5, &start) {
        let (column, row) = choice.split_at(1);
        assert!("cdqr".contains(column) && ["3", "4", "16", "17"].contains(&row), "{choice}");
    }
}

/// Three points in a row are two eyes or one, for whoever plays in the middle.
#[test]
fn it_kills_and_lives_at_the_vital_point() {
    let rows = "...ox.x/ooooxx./xxxxx.x/.x.xxxx/xxxxooo/oooooo./.o.o.oo";
    assert_eq!(choices(7.5, &position(&format!("{rows} b"))), ["b7"; 3]);
    assert_eq!(choices(7.5, &position(&format!("{rows} w"))), ["b7"; 3]);
}

#[test]
fn a_group_with_one_eye_is_dead_and_one_with_two_is_not() {
    let dead = |top: &str| {
        let state = position(&format!("{top}/ooooxx./xxxxx.x/.x.xxxx/xxxxooo/oooooo./.o.o.oo b"));
        let stones = FinalStatus::of(&state).dead;
        stones.iter().map(|&stone| Go::default().write_move(&state, stone)).collect::<Vec<_>>()
    };
    assert_eq!(dead(".x.ox.x"), ["a6", "b6", "c6", "d6", "d7"]);
    assert_eq!(dead(".o.ox.x"), [""; 0]);
}

/// These endings are from games with GNU Go, which also leaves each of those stones.
#[test]
fn the_stone_in_an_open_ko_is_not_dead() {
    for rows in [
        "........./........./..x...xxx/...xxxxox/..xooxooo/x.xxoo.../.xxo..o../xoxo...../oooo.....",
        "........./.xx....../xxx...x../oxoxx..../oxoooxx../oo..oox../....oxx.x/..o.oxxx./....oooox",
        "....ooox./....oxxx./....ox.../....oox../..oooxx../.ooxx..../ooxx..x../oxx....../x.x......",
        "....oooox/....oxox./....oxxxx/....oox../oooooxx../oxoxx..../xxx...x../.xx....../.........",
        "......o.o/oo.oo.oox/..o...oxx/..o.oooox/.oooxxoox/..ox..xxx/..oxxxx../.ooox..../.oxxx....",
    ] {
        assert_eq!(FinalStatus::of(&position(&format!("{rows} b"))).dead, [], "{rows}");
    }
}

#[test]
fn it_passes_first_rather_than_fill_its_territory() {
    assert_eq!(choices(0.5, &position(&format!("{SETTLED} b"))), ["pass"; 3]);
}

#[test]
fn it_takes_the_last_neutral_point_before_it_passes() {
    let state = position(".x.xo.o/.x.xoo./xxxxo.o/.xx.oo./xx.xo.o/.xxxoo./.x.xo.o b");
    assert_eq!(choices(5.5, &state), ["d4"; 3]);
}

#[test]
fn it_does_not_answer_an_early_pass_with_a_pass() {
    let state = after_a_pass("......./......./......./...x.../......./......./....... w");
    assert!(!choices(9.5, &state).contains(&"pass".to_owned()));
}

/// While the white stone stands, the points round it are nobody's, and Black would lose.
#[test]
fn it_takes_off_the_dead_stones_that_would_cost_the_game_and_then_passes() {
    let game = rules(0.5);
    let mut state = position("...xo.o/...xoo./...xo.o/.o.xoo./...xo.o/...xoo./...xo.o w");
    let (mut context, mut stones) = (context(1), 0);
    while let Turn::Seat(seat) = game.turn(&state) {
        let ours = (seat == Seat::FIRST).then(|| decide(&game, &state, AGENT, &mut context));
        let choice = ours.map_or(Move::PASS, |decision| decision.best.moves[0]);
        stones += usize::from(choice != Move::PASS);
        game.advance(&mut state, choice);
    }
    assert_eq!(game.result(&state), "B+6.5");
    assert!(stones <= 6, "four would do, and it played {stones}");
}

#[test]
fn it_resigns_a_lost_game_but_not_against_a_handicap() {
    let resigns =
        |game: Go, state: &Position, spec| decide(&game, state, spec, &mut context(1)).resigns;
    let rows = ".x.xo.o/.x.xoo./xxxxo.o/.xx.oo./xx.xo.o/.xxxoo./.x.xo.o";
    let state = position(&format!("{rows} w"));
    assert!(resigns(rules(0.5), &state, AGENT));
    assert!(!resigns(rules(0.5), &state, "engine:nodes=200000,resign=off"));
    assert!(!resigns(rules(9.5), &state, AGENT));
    let handicap = Go { handicap: 9, ..rules(0.5) };
    assert!(!resigns(handicap, &handicap.initial_state(0), AGENT));
}

#[test]
fn a_seed_and_a_node_limit_give_one_answer() {
    let (game, spec) = (Go::default(), "engine:nodes=30000,lines=3");
    let answer = |seed| decide(&game, &game.initial_state(0), spec, &mut context(seed));
    assert_eq!(answer(1), answer(1));
    assert_ne!(answer(1), answer(2));
}

/// One simulation alone makes a line of one move, so a longer one comes from the earlier search.
#[test]
fn the_tree_lasts_to_the_next_move_unless_the_komi_changes() {
    let game = Go { size: Some(7), ..rules(7.5) };
    let line_after = |next: Go| {
        let (start, mut context) = (game.initial_state(0), context(1));
        let line = decide(&game, &start, AGENT, &mut context).best.moves;
        let state = game.play_line(&start, &line[..2]);
        decide(&next, &state, "engine:nodes=1", &mut context).best.moves.len()
    };
    assert!(line_after(game) > 1);
    assert_eq!(line_after(Go { komi: Some(0.5), ..game }), 1);
}

#[test]
fn games_against_itself_are_legal_and_end_on_any_board() {
    for (size, komi, handicap, spec) in [
        (5, 0.0, 0, "engine:level=8,nodes=1m,threads=2"),
        (6, -3.5, 0, "engine:level=6,nodes=1m,depth=2"),
        (9, 0.5, 4, "engine:level=3,nodes=1m"),
        (19, 7.5, 0, "engine:level=1,nodes=1m"),
    ] {
        let game = Go { size: Some(size), komi: Some(komi), handicap, ..Go::default() };
        let (mut state, mut context, mut plies) = (game.initial_state(0), context(1), 0);
        while game.turn(&state) != Turn::Over {
            let choice = decide(&game, &state, spec, &mut context).best.moves[0];
            assert!(game.moves(&state).contains(&choice) && plies < 4 * size * size, "{spec}");
            game.advance(&mut state, choice);
            plies += 1;
        }
    }
}
