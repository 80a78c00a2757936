//! PGN, EPD and PDN.

use std::io::Read;
use std::ops::ControlFlow;

use crate::common::*;
use langkah::{Api, RecordsRequest, Source, SuiteRequest};

const ANNOTATED: &str = r#"[Event "Club \"A\" [blitz] \\"]
[Site "?"]
[Date "2026.??.??"]
[Round "?"]
[White "Putih"]
[Black "Hitam"]
[Result "0-1"]
[Annotator "Café"]

{Before — (not a variation)} 1. f3 $2 {Two

paragraphs} (1. e4 $1 e5 ({Or} 1... c5 $14) (1... e6) 2. Nf3) 1... e5 2. g4
; a brace } here
2... Qh4# 0-1

"#;

#[test]
fn comments_glyphs_and_variations_survive_pgn_and_json() {
    let written = convert("chess", ANNOTATED, "pgn");
    assert_eq!(
        written.split_whitespace().collect::<Vec<_>>(),
        ANNOTATED.split_whitespace().collect::<Vec<_>>()
    );
    assert_eq!(convert("chess", convert("chess", ANNOTATED, "json"), "pgn"), written);
    let game = &records("chess", ANNOTATED, None)[0];
    assert_eq!(
        (&*game.headers["Event"], game.moves.join(" ")),
        (r#"Club "A" [blitz] \"#, "f2f3 e7e5 g2g4 d8h4".into())
    );
    assert_eq!(game.names, ["Putih", "Hitam"]);
}

#[test]
fn a_saved_game_of_version_2_opens_whole() {
    assert_eq!(
        convert("chess", include_str!("samples/saved-game-2.json"), "pgn"),
        convert("chess", ANNOTATED, "pgn")
    );
    let counted = open("go", include_str!("samples/saved-game-2-go.json")).setup;
    assert_eq!(
        (counted.dead.clone().unwrap(), show(counted).tally.unwrap()),
        (vec!["a1".to_owned()], vec![25, 0])
    );
    assert!(convert("chess", "1. e4 *", "json").contains(r#""version":1"#));
    let misplaced = include_str!("samples/saved-game-2.json").replace(r#""from":1"#, r#""from":9"#);
    assert_mentions(&moves_or_errors("chess", misplaced)[0], &["damaged", "line 9"]);
}

#[test]
fn pgn_as_people_have_it() {
    for text in [
        "\u{feff}My games\r\n=======\r\n[Event \"a \"b\" c\"] [Site \"C:\\\"]\r\n\r\n[Round 1]\r\n1.e4 e5 2.Nf3",
        "% an escape\n{A banner}\n\n[Event “curled”]\n1. e4 {x\n[Event \"in a comment\"]\n} 1... e5 2 Nf3!? +- ½–½ {after}\n",
        "1. e4\ne5 (1... c5 1-0) 2. Nf3 * *\n",
        "e2e4 e7e5 g1f3",
        "[Event \"a\"]\n1. e4 [#] e5 [%clk 0:01:00]\n[Diagram] 2. Nf3± (a note) 1 - 0 Black resigns (time)\n",
        "1. e4; e5; 2. Nf3; and so on\n",
        "[Result \"0-0\"]\n1. e4 e5 2. Nf3 0-0",
    ] {
        assert_eq!(moves_or_errors("chess", text), ["e2e4 e7e5 g1f3"], "{text}");
    }
    assert_eq!(
        moves_or_errors("chess", "1. e4 e5\n1. d4 d5 2. c4\n"),
        ["e2e4 e7e5", "d2d4 d7d5 c2c4"]
    );
    assert_eq!(
        moves_or_errors("chess", "[White \"a\"]\n\n[White \"b\"]\n1. e4 e5\n1. d4"),
        ["", "e2e4 e7e5", "d2d4"]
    );
    for damaged in ["1. e44 e5\n2. Nf3 Nc6", "1. Sf3 Sf6\n2. c4 e6", "[Event \"a\"]\n2. c4 e6"] {
        assert!(records("chess", damaged, None)[0].error.is_some(), "{damaged}");
    }
    assert_eq!(
        show(after("chess", "1. e4 e5 (1... c5 (1... e6)) 2. Nf3")),
        show(after("chess", "e4 e5 Nf3"))
    );
    assert_eq!(moves_or_errors("chess", "1. e4 Z0 2. d4 -- *"), ["e2e4 0000 d2d4 0000"]);
    let from_black = "[FEN \"4k3/8/8/8/8/8/8/R3K3 b Q - 3 40\"]\n40... Kd7 41. O-O-O+ *";
    assert_mentions(
        &convert("chess", from_black, "pgn"),
        &["[SetUp \"1\"]", "Q - 3 40", "40... Kd7 41. O-O-O+ *"],
    );
}

#[test]
fn play_past_a_draw_is_followed() {
    let text = format!("[Result \"1-0\"]\n{} e4", "Nf3 Nf6 Ng1 Ng8 ".repeat(26));
    assert_eq!(
        show(open("chess", &text).setup).position,
        "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 53"
    );
}

#[test]
fn a_bad_game_is_placed_and_spares_its_neighbours() {
    let deep = "1. e4 ".to_owned() + &"(1. d4 ".repeat(5000);
    for (bad, parts) in [
        ("1. e4 e5\n2. Ke3 *", &["on line 7", "move 2", "Ke3"][..]),
        ("1. e4 {never closed\ne5 *", &["on line 6", "{"]),
        ("1. e4 (1. d4 e5 2. Nf3 *", &["on line 6", "("]),
        ("1. e4 ) e5 *", &[")"]),
        ("1. e4 (1. e5) e5 *", &["variation", "e5"]),
        ("[Site \"x]\n1. e4 *", &["on line 6", "tag"]),
        ("[Variant \"Atomic\"]\n1. e4 *", &["Atomic"]),
        ("[FEN \"8/8/8/8/8/8/8/8 w\"]\n*", &["kings"]),
        ("1. e4 f5 2. Qh5+ -- *", &["--"]),
        (&deep, &["100"]),
    ] {
        let good = "[Event \"good\"]\n\n1. d4 {fine} d5 *\n\n";
        let read = moves_or_errors("chess", format!("{good}[Event \"bad\"]\n{bad}\n\n{good}"));
        assert_eq!((read.len(), &*read[0], &*read[2]), (3, "d2d4 d7d5", "d2d4 d7d5"), "{read:?}");
        assert_mentions(&read[1], &[&["game 2, line 5"], parts].concat());
    }
}

#[test]
fn an_endless_file_is_read_a_game_at_a_time() {
    struct Forever(&'static [u8], usize);
    impl Read for Forever {
        fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
            let length = (&self.0[self.1 % self.0.len()..]).read(buffer)?;
            self.1 += length;
            assert!(self.1 < 1 << 20, "far more was read than was asked for");
            Ok(length)
        }
    }
    for (game, text) in
        [("chess", ANNOTATED), ("checkers", "[Event \"\"]\n1. 9-13 *\n"), ("go", "(;B[aa])\n")]
    {
        let until_third = |line: langkah::RecordLine| {
            if line.number < 3 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let summary = Api::new()
            .records(
                &RecordsRequest::new(game),
                Source::new(Forever(text.as_bytes(), 0)),
                until_third,
            )
            .unwrap();
        assert_eq!((summary.count, summary.errors), (3, 0));
    }
}

#[test]
fn epd_keeps_its_operations_and_a_suite_obeys_them() {
    let problem = "kbK5/pp6/1P6/8/8/8/8/R7 w - -";
    let line = format!("{problem} bm Ra6; id \"a; b\"; hmvc 3; fmvn 9;\n");
    assert_eq!(convert("chess", &line, "epd"), line);
    assert_eq!(convert("chess", &line, "fen"), format!("{problem} 3 9\n"));
    let suite = ["bm Ra6 Ra5;", "bm Ra5;", "am Ra6;", "dm 2;", "dm 1;", "id \"x\";", "bm Rh8;"]
        .map(|rest| format!("{problem} {rest}\n"))
        .concat();
    let mut verdicts = Vec::new();
    let keep = |line: langkah::SuiteLine| {
        verdicts.push(line.error.map_or(Ok(line.correct), |_| Err(())));
        ControlFlow::Continue(())
    };
    Api::new().suite(&SuiteRequest::new("chess"), Source::new(suite.as_bytes()), keep).unwrap();
    assert_eq!(
        verdicts,
        [
            Ok(Some(true)),
            Ok(Some(false)),
            Ok(Some(false)),
            Ok(Some(true)),
            Ok(Some(false)),
            Ok(None),
            Err(())
        ]
    );
}

#[test]
fn pdn_as_people_have_it() {
    for text in [
        "[GameType \"21,B,8,8,N1,0\"]\n1. 09-14 22-18 2. 11-15 18x9 1-1",
        "[Black \"x\"]\n1.9x14* 22 - 18(!) {a note} 2. 11-\n15 (2. 10-15) 18-9 2-0",
        "1. 9-14 22-18 2. 11-15 18x9Blacklostontime. 0-1",
    ] {
        assert_eq!(moves_or_errors("checkers", text), ["9-14 22-18 11-15 18x9"], "{text}");
        let written = convert("checkers", text, "pdn");
        assert_eq!(convert("checkers", &written, "pdn"), written);
    }
    let problem = open("checkers", "[Setup \"1\"]\n[FEN \"W:W2,27:B12,5.\"]\n1. 2-6 *");
    assert_eq!(
        (problem.setup.position.unwrap(), problem.notes.len()),
        ("W:WK2,27:B5,12".to_owned(), 1)
    );
    for other in [
        "[GameType \"20\"]\n1. 32-28 *",
        "[Event \"x\"]\n1. 32-28 19-23 2. 28x19 14x23 3. 37-32 *",
        "1. 33-29 *",
    ] {
        assert_mentions(&moves_or_errors("checkers", other)[0], &["10×10"]);
    }
    assert_mentions(&moves_or_errors("checkers", "[Event \"x\"]\n11 15 *")[0], &["not a move"]);
}

#[test]
fn pdn_remembers_the_house_rule() {
    let declined = "1. 11-15 22-18 2. 9-13 *";
    assert_mentions(&moves_or_errors("checkers", declined)[0], &["capture must"]);
    assert_eq!(
        open("checkers", convert("checkers:capture=optional", declined, "pdn")).setup.game,
        "checkers:capture=optional"
    );
}
