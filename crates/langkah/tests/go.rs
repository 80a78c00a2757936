//! The rules of Go, its count, and its agents.

use crate::common::*;
use langkah::{Action, Api, Phase, PlayReply, PlayRequest, SaveRequest, Setup};

const KO: &str = "...../.xo../xo.o./.xo../..... b";

/// Two walls, with a dead white stone at b3 and a dead black one at g5.
const WALLS: &str = "...xo../...xo../...xo.x/...xo../.o.xo../...xo../...xo.. b";

#[test]
fn stones_are_captured_and_fouls_are_named() {
    assert_eq!(show(at("go", KO).with_moves("C3")).position, "...../.xo../x.xo./.xo../..... w");
    assert_eq!(
        show(at("go", KO).with_moves("c3 e5 e1 b3")).position,
        "....o/.xo../xo.o./.xo../....x b"
    );
    for (setup, parts) in [
        (at("go", KO).with_moves("c3 b3"), &["move 2", "ko"][..]),
        (at("go", KO).with_moves("b3"), &["already"]),
        (at("go", KO).with_moves("f1"), &["e5"]),
        (after("igo", "i5"), &["column i"]),
        (after("go", "b1 e5 a2 a1"), &["suicide"]),
        (after("go", "e5=x"), &["not legal"]),
        (at("go", "xo.../o..../...../...../..... b"), &["a5", "liberty"]),
        (at("go", "...../...../...../...../....."), &["side to move"]),
        (at("go", ".../.../... b"), &["3", "5 to 19"]),
        (at("go:size=9", KO), &["9 rows"]),
        (Setup::new("go:size=8,handicap=5"), &["at most 4"]),
    ] {
        assert_mentions(&refusal(setup), parts);
    }
}

/// Black gives two stones and would take one back, which the simple ko rule allows.
#[test]
fn no_earlier_position_may_return() {
    let given = at("go", ".x.x./oox../...../...../..... b").with_moves("a5 c5");
    assert_eq!(show(given.clone()).position, "..ox./oox../...../...../..... b");
    assert_mentions(&refusal(given.clone().with_moves("b5")), &["earlier position"]);
    assert_eq!(show(given.with_moves("e1 a1 b5")).position, ".x.x./oox../...../...../o...x w");
}

#[test]
fn two_passes_end_the_game_and_area_decides_it() {
    let end = |spec, position| show(at(spec, position).with_moves("PASS pass"));
    let walls = "..xo./..xo./..xo./..xo./..xo. b";
    assert_eq!(end("go", walls).tally, Some(vec![15, 10]));
    let shares =
        ["go", "go:komi=5", "go:komi=-1.5"].map(|spec| end(spec, walls).payoffs.unwrap()[0]);
    assert_eq!(shares, [0.0, 0.5, 1.0]);
    assert_eq!(end("go:komi=375", walls), end("go", walls));
    // With nobody to agree on them, no stones are dead, and the points round them are nobody's.
    assert_eq!(end("go", WALLS).tally, Some(vec![8, 8]));
    assert_eq!(perft(Setup::new("go:size=5"), 3), 25 * (24 * 24 + 25) + 25 * 25);
}

#[test]
fn handicap_stones_stand_where_gtp_puts_them() {
    let stones = |spec| {
        let langkah::board::Board::Grid(grid) = show(Setup::new(spec)).board else { panic!() };
        grid.cells.into_iter().filter_map(|cell| cell.name).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(stones("go:size=19,handicap=7"), "d16 q16 d10 k10 q10 d4 q4");
    assert_eq!(stones("go:handicap=3"), "c7 g7 c3");
    assert_eq!(show(Setup::new("go:handicap=2")).turn, langkah::Turn::Seat(2));
    assert_eq!(show(Setup::new("go:handicap=1")), show(Setup::new("go")));
}

fn step(setup: &Setup, players: [&str; 2], action: Action) -> PlayReply {
    let mut request = PlayRequest::new(setup.clone());
    (request.players, request.action) = (players.map(str::to_owned).into(), action);
    Api::new().play(&request).unwrap()
}

#[test]
fn the_engine_proposes_the_dead_stones_and_a_person_corrects_them() {
    let (ended, people) = (at("go:komi=0.5", WALLS).with_moves("pass pass"), ["human", "engine"]);
    assert_eq!(step(&ended, ["first", "engine"], Action::Look).phase, Phase::Over);
    assert_eq!(step(&ended, people, Action::Look).phase, Phase::Count);
    let proposed = step(&ended, people, Action::Advance);
    assert_eq!(
        (proposed.phase, proposed.setup.dead.clone().unwrap().join(" ")),
        (Phase::Over, "b3 g5".to_owned())
    );
    assert_eq!(
        (proposed.view.tally, proposed.view.payoffs),
        (Some(vec![28, 21]), Some(vec![1.0, 0.0]))
    );
    let corrected = step(&proposed.setup, people, Action::Mark("B3".to_owned()));
    assert_eq!(
        (&corrected.view.tally, &corrected.view.payoffs),
        (&Some(vec![7, 22]), &Some(vec![0.0, 1.0]))
    );
    for format in ["json", "sgf"] {
        let mut request = SaveRequest::new(corrected.setup.clone());
        request.format = Some(format.to_owned());
        assert_eq!(
            show(open("go", Api::new().save(&request).unwrap().text).setup),
            corrected.view,
            "{format}"
        );
    }
    let resumed = step(&corrected.setup, people, Action::Undo);
    assert_eq!((resumed.phase, resumed.setup.dead), (Phase::Person, None));
}

#[test]
fn the_engine_passes_back_only_when_no_count_can_go_against_it() {
    let reply = |position: &str| {
        best(
            at("go:komi=0.5", &position.replace(" b", " w")).with_moves("pass"),
            "engine:nodes=200000",
        )
        .choice
    };
    assert_eq!(reply("...xo../...xo../...xo../...xo../...xo../...xo../...xo.. b"), "pass");
    assert_ne!(reply("...xo../...xo../...xo../...xo../.o.xo../...xo../...xo.. b"), "pass");
}

#[test]
fn the_agents_take_a_group_in_atari() {
    let atari = at("go:komi=0.5", "......./..xxx../.xooox./.xooox./.ox.xo./.o.o.o./....... b");
    for agent in ["greedy", "alphabeta:eval=stones,depth=1", "engine:nodes=300000,lines=3"] {
        assert_eq!(best(atari.clone(), agent).choice, "d3", "{agent}");
    }
}

#[test]
fn the_engine_beats_random_play_and_ends_the_game() {
    for engine in [0, 1] {
        let mut setup = Setup::new("go:size=7");
        while show(setup.clone()).payoffs.is_none() {
            let agent =
                if setup.moves.len() % 2 == engine { "engine:level=5,nodes=1m" } else { "random" };
            setup.moves.push(best(setup.clone(), agent).choice);
        }
        assert_eq!(show(setup).payoffs.unwrap()[engine], 1.0);
    }
}

#[test]
fn the_engine_resigns_in_a_match_unless_told_not_to() {
    let lost = at("go:komi=0.5", ".x.xo.o/.x.xoo./xxxxo.o/.xx.oo./xx.xo.o/.xxxoo./.x.xo.o w");
    // `first` fills its own eyes, so with Black it wins only if White gives up.
    let wins = |agent| play_match(lost.clone(), &[agent, "first"], 2).players[1].wins;
    let (given, played) = (wins("engine:nodes=50000"), wins("engine:nodes=50000,resign=off"));
    assert_eq!((given, played), (1, 0));
}

/// White can only put the end off by filling one of its own eyes.
#[test]
fn the_solver_proves_a_finished_board() {
    let solved = solve(at("go:komi=0.5", ".xxo./xxxoo/.xxo./xxxoo/xxxoo b"));
    assert_eq!(
        (solved.choice.as_deref(), solved.value, solved.decided_in),
        (Some("pass"), Some(1.0), Some(4))
    );
}
