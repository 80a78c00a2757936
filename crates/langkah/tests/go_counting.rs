//! Territory scoring, compensation, a record's own result, and which stones are dead.

use crate::common::*;
use langkah::{Action, Api, PlayRequest, RecordsRequest, SaveRequest, Setup, Source};

const JAPANESE: &str = include_str!("samples/cases/go-japanese.sgf");
const HANDICAP: &str = include_str!("samples/cases/go-handicap-count.sgf");
/// Each group at the top has one eye, and they share a liberty.
const SEKI: &str = ".o.x.xo/oooxxxo/xxxoooo/.xxo.o./xxxoooo/.xxo.o./xxxoooo";
/// Black has four columns and White three, with a lone white stone at b5.
const INVADED: &str =
    "....xo.../....xo.../....xo.../....xo.../.o..xo.../....xo.../....xo.../....xo.../....xo...";

fn result(setup: Setup) -> String {
    show(setup).ending.unwrap().split(',').next().unwrap().to_owned()
}

/// The game with its dead stones as the engine judges them.
fn judged(setup: Setup) -> Setup {
    let mut request = PlayRequest::new(setup.with_moves("pass pass"));
    (request.players, request.action) = (vec!["human".to_owned(); 2], Action::Advance);
    Api::new().play(&request).unwrap().setup
}

fn save(setup: Setup, format: &str) -> String {
    let mut request = SaveRequest::new(setup);
    request.format = Some(format.to_owned());
    Api::new().save(&request).unwrap().text
}

#[test]
fn a_record_is_counted_by_its_own_rules() {
    let count = |sgf: &str, rules: &str| {
        let sgf = sgf.replace("RE[W+0.5]", "").replace("Japanese", rules).replace("Chinese", rules);
        result(open("go", sgf).setup)
    };
    for (rules, right) in [
        ("Japanese", "W+0.5"),
        ("jp", "W+0.5"),
        ("Korean", "W+0.5"),
        ("Chinese", "B+4.5"),
        ("", "B+4.5"),
        ("koSIMPLEscoreTERRITORYtaxSEKIsui0", "W+0.5"),
    ] {
        assert_eq!(count(JAPANESE, rules), right, "{rules}");
    }
    for (rules, right) in [("Chinese", "W+0.5"), ("AGA", "B+0.5"), ("NZ", "B+1.5"), ("", "B+1.5")] {
        assert_eq!(count(HANDICAP, rules), right, "{rules}");
    }
    assert_eq!(count(&HANDICAP.replace("AB[ca][cb]", ";B[ca];B[cb]"), "Chinese"), "W+0.5");
    assert!([JAPANESE, HANDICAP].iter().all(|sgf| open("go", sgf).notes.is_empty()));
}

#[test]
fn prisoners_and_dead_stones_count_under_territory_scoring() {
    let captured = after("go:size=5,komi=0,scoring=territory", "b1 a1 a2 pass pass");
    assert_eq!(show(captured).tally, Some(vec![23 + 1, 0]));
    let end = judged(at("go:komi=6.5,scoring=territory", &format!("{INVADED} b")));
    assert_eq!(
        (show(end.clone()).tally, result(end)),
        (Some(vec![36 + 1, 27]), "B+3.5".to_owned())
    );
}

/// White would have to fill a6 to save a5.
#[test]
fn a_false_eye_is_no_territory() {
    let rows =
        "..oox..../.ooxx..../oo.ox..../.ooox..../oxxx.xx../x.xx..x../xx...xx../....xx.../x..xx....";
    let end = at("go:scoring=territory", &format!("{rows} b")).with_moves("pass pass");
    assert_eq!(show(end).tally.unwrap()[1], 4);
}

#[test]
fn a_result_that_differs_from_the_count_stands_and_is_saved() {
    let opened = open("go", JAPANESE.replace("RE[W+0.5]", "RE[B+2.5]"));
    assert_mentions(&opened.notes[0], &["B+2.5", "W+0.5"]);
    let saved = save(opened.setup.clone(), "json");
    assert_mentions(&saved, &[r#""version":3"#]);
    for setup in [
        open("go", saved).setup,
        open("go", include_str!("samples/saved-game-3.json")).setup,
        open("go", save(opened.setup.clone(), "sgf")).setup,
        opened.setup,
    ] {
        assert_eq!(
            (show(setup.clone()).payoffs, result(setup)),
            (Some(vec![1.0, 0.0]), "B+2.5".to_owned())
        );
    }
}

#[test]
fn dead_stones_that_a_record_does_not_mark_are_judged_before_its_result_is_doubted() {
    let sgf = "(;SZ[9]KM[6.5]RU[Japanese]RE[B+3.5]AB[ea:ei]AW[fa:fi][be];B[];W[])";
    let opened = open("go", sgf);
    assert_eq!(
        (opened.notes, opened.setup.dead, opened.setup.result),
        (vec![], Some(vec!["b5".to_owned()]), None)
    );
    assert!(!convert("go", sgf, "sgf").contains("TB["));
    assert_eq!(result(open("go", sgf.replace("RE[B+3.5]", "")).setup), "B+3.5");
    assert_eq!(result(open("go", sgf.replace("B+3.5", "B+R")).setup), "B+R");
    // The players took the stone for alive.
    assert_eq!(open("go", sgf.replace("B+3.5", "W+33.5")).setup.dead, Some(vec![]));
}

#[test]
fn a_game_that_was_saved_before_rules_were_read_keeps_its_result() {
    let saved = r#"{"format":"langkah-game","version":1,"game":"go:size=5,komi=0.5","moves":["c3","pass","pass"],"headers":[["Rules","Japanese"],["Result","W+3"]]}"#;
    assert_eq!(result(open("go", saved).setup), "B+24.5");
}

#[test]
fn the_rules_that_are_written_give_the_same_count() {
    for (options, rules) in [
        ("", "RU[NZ]"),
        (",compensation=n", "RU[Chinese]"),
        (",compensation=n-1", "RU[AGA]"),
        (",scoring=territory", "RU[Japanese]"),
    ] {
        let setup = after(&format!("go:handicap=3{options}"), "pass pass");
        let sgf = save(setup.clone(), "sgf");
        assert_mentions(&sgf, &[rules, "HA[3]"]);
        assert_eq!(result(open("go", sgf).setup), result(setup));
    }
    assert_mentions(&save(after("go", "e5"), "sgf"), &["RU[Chinese]"]);
    assert!(!convert("go", "(;SZ[9];B[ee])", "sgf").contains("RU["));
}

#[test]
fn a_seki_lives_and_its_eyes_are_no_territory() {
    let by_area = judged(at("go:komi=0.5", &format!("{SEKI} w")));
    assert_eq!((by_area.dead.clone(), result(by_area)), (Some(vec![]), "W+6.5".to_owned()));
    assert!(
        best(at("go:komi=0.5", &format!("{SEKI} w")), "engine:nodes=100000").value.unwrap() > 0.9
    );

    let rows = ".o.x.xo/ooxxxxo/xxooooo/.xo.o.o/xxooooo/.xxxxxo/x.x.xoo";
    let owned = |scoring: &str| {
        let shown = show(
            at(&format!("go:scoring={scoring}"), &format!("{rows} b")).with_moves("pass pass"),
        );
        let board = serde_json::to_value(shown.board).unwrap();
        [0, 4].map(|cell| board["cells"][cell]["territory"].as_u64())
    };
    assert_eq!((owned("area"), owned("territory")), ([Some(2), Some(1)], [None, None]));
}

#[test]
fn a_lone_stone_in_a_wide_territory_is_dead_and_doubtful_whatever_the_seed() {
    for seed in 0..4 {
        let end = judged(at("go", &format!("{INVADED} b")).with_seed(seed));
        assert_eq!(end.dead, Some(vec!["b5".to_owned()]));
        let shown = show(end);
        assert_mentions(&shown.notes[0], &["Doubtful", "b5"]);
        assert_eq!(
            serde_json::to_value(shown.board).unwrap()["cells"][4 * 9 + 1]["doubtful"],
            true
        );
    }
}

#[test]
fn the_engine_keeps_a_game_that_is_won_by_territory() {
    for (side, seed) in [("b", 0), ("b", 1), ("w", 2)] {
        let mut setup =
            at("go:komi=6.5,scoring=territory", &format!("{INVADED} {side}")).with_seed(seed);
        while show(setup.clone()).payoffs.is_none() {
            let is_black = show(setup.clone()).position.ends_with('b');
            let choice = if is_black {
                best(setup.clone(), "engine:nodes=100000").choice
            } else {
                "pass".to_owned()
            };
            setup = setup.with_moves(choice);
        }
        assert!(["B+3.5", "B+2.5"].contains(&&*result(judged(setup.clone()))), "{:?}", setup.moves);
    }
}

#[test]
fn a_komi_in_stones_is_doubled_with_a_note() {
    for komi in ["3.75", "375"] {
        let sgf = include_str!("samples/cases/go-komi-stones.sgf").replace("3.75", komi);
        assert_eq!(open("go", &sgf).setup.game, "go:size=19,komi=7.5");
        let summary =
            Api::new().records(&RecordsRequest::new("go"), Source::new(sgf.as_bytes()), |_| {
                std::ops::ControlFlow::Continue(())
            });
        assert_mentions(&summary.unwrap().notes[0], &[komi, "7.5"]);
    }
    assert_eq!(
        open("go", save(after("go:komi=3.75", "e5"), "sgf")).setup.game,
        "go:size=9,komi=3.75"
    );
}

#[test]
fn a_format_that_is_not_read_gets_one_refusal_that_names_it() {
    let ngf = "Rated game\n19\nAni 1D*\nBudi 1D*\nwww.example.org\n0\n0\n6\n20240101\n5\nBlack wins\n2\nPMABBQEEQ\nPMACWEQQE\n";
    let ugf = "[Header]\nVer=UGF3,200\nSize=19\n[Data]\nQP,B1,1,0\n";
    let crowded: String = (0..501)
        .map(|number| {
            format!(
                "{}{}[]",
                char::from(b'C' + (number / 23) as u8),
                char::from(b'A' + (number % 23) as u8)
            )
            .replace('[', "Q[")
        })
        .collect();
    for (game, text, name) in [
        ("go", include_str!("samples/cases/go-tygem.gib"), "GIB"),
        ("go", ngf, "NGF"),
        ("go", ugf, "UGF"),
        ("go", &format!("(;{crowded})"), "500 properties"),
        ("othello", include_str!("samples/cases/othello-sgf.sgf"), "SGF"),
        ("othello", include_str!("samples/cases/othello-json.json"), "JSON from another program"),
        (
            "othello",
            "[\n  {\n    \"m\": \"f5\"\n  },\n  {\"m\": \"d6\"}\n]\n",
            "JSON from another program",
        ),
    ] {
        let [error] = &moves_or_errors(game, text)[..] else {
            panic!("{:?}", moves_or_errors(game, text))
        };
        assert_mentions(error, &[name]);
    }
}

#[test]
fn a_large_handicap_that_is_recorded_as_moves_is_compensated() {
    let stones: String = ["a", "b"]
        .iter()
        .flat_map(|column| "abcdef".chars().map(move |row| format!(";B[{column}{row}]")))
        .collect();
    let opened = open("go", format!("(;SZ[9]KM[0.5]HA[12]RU[Chinese]{stones};W[];B[])"));
    assert_eq!(result(opened.setup.clone()), format!("B+{}", 81.0 - 12.0 - 0.5));
    assert_eq!(result(open("go", save(opened.setup, "sgf")).setup), "B+68.5");
}

#[test]
fn both_sides_of_an_unfinished_capturing_race_are_doubtful() {
    for (board, racers) in [
        (
            "........./..o.x..../.xox...../xxxxox.../ooooxx.xx/...xooxxo/.ooooxooo/ooxxxxo.o/.xx..xox.",
            [7 * 9 + 2, 8 * 9 + 6],
        ),
        (
            ".xxxo.x.o/o.xoooooo/xxxxo.xxo/xoxoox.xo/oooxxxx.x/.xoooxxxx/.oo.xooox/....o..oo/......o..",
            [1, 9 + 3],
        ),
    ] {
        let shown =
            serde_json::to_value(show(judged(at("go", &format!("{board} b")))).board).unwrap();
        assert!(racers.iter().all(|&cell| shown["cells"][cell]["doubtful"] == true), "{board}");
    }
}
