//! Files of games and of positions.

use std::ops::ControlFlow;

use crate::common::*;
use langkah::{Api, OpenRequest, Source, SuiteLine, SuiteRequest};

const START: &str =
    "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]";
/// Black has to pass after these moves.
const BEFORE_PASS: &str = "d3c3b3b2f5a3a1c1";

fn moves(game: &str, bytes: impl AsRef<[u8]>) -> Vec<String> {
    let describe = |line: langkah::RecordLine| {
        line.error.map_or(line.moves.join(" "), |error| format!("! {error}"))
    };
    records(game, bytes, None).into_iter().map(describe).collect()
}

fn suite(game: &str, text: &str) -> Vec<SuiteLine> {
    let mut lines = Vec::new();
    let keep = |line| {
        lines.push(line);
        ControlFlow::Continue(())
    };
    Api::new().suite(&SuiteRequest::new(game), Source::new(text.as_bytes()), keep).unwrap();
    lines
}

#[test]
fn an_overlong_list_of_moves_is_refused_and_the_next_game_is_read() {
    let found = moves("chess", "Nf3 Nf6 Ng1 Ng8 ".repeat(50_001) + "\ne4 e5");
    assert_mentions(&found[0], &["too long", "200,000"]);
    assert_eq!(found[1..], ["e2e4 e7e5"]);
}

#[test]
fn a_fault_on_the_first_line_of_a_game_names_that_line_once() {
    let found = moves("chess", "[Event \"?\"] 1. e5 *\n\n[Event \"?\"]\n1. e5 *");
    assert_eq!(found[0].matches("line 1").count(), 1, "{found:?}");
    assert_mentions(&found[1], &["line 3", "line 4"]);
}

#[test]
fn a_file_is_read_however_it_was_saved() {
    let utf16: Vec<u8> =
        "\u{feff}f5d6\r\nc4\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for file in [
        &b"f5d6\nc4"[..],
        b"\xef\xbb\xbfF5 D6  \r\n\r\nC4\r\n",
        b"Parties de l'\xe9t\xe9 1980\n======\nf5d6 33-31\n# a comment\nc4\n",
        b"moves,\n\"f5,d6\",\n,,\nc4,\n",
        b"1. f5d6\n\n1. c4",
        b"WOC 1980 - 01 - 02\n-----\nGame 1\nf5d6\n\nPartai 2:\nc4",
        &utf16,
    ] {
        assert_eq!(moves("othello", file), ["f5 d6", "c4"], "{}", file.escape_ascii());
    }
    assert_eq!(moves("othello", "1. f5 d6\n2. c3 d3\n3. c4\n"), ["f5 d6 c3 d3 c4"]);
    assert_eq!(moves("othello", "1. f5d6c3\n2. c4e3f6\n"), ["f5 d6 c3", "c4 e3 f6"]);
}

#[test]
fn a_game_is_never_taken_for_a_title_nor_a_rule_for_a_row() {
    assert_mentions(&moves("othello", "f5d6c3 resign\nf5f6")[0], &["game 1", "resign"]);
    assert_mentions(&moves("connect4", "4453 menang\n44")[0], &["game 1", "menang"]);
    assert_eq!(moves("othello", "Game 1: f5d6c3\nGame 2: c4 e3 f6"), ["f5 d6 c3", "c4 e3 f6"]);
    assert_eq!(moves("connect4", "1) 4 4\n\n2) 3 5\n"), ["4 4 3 5"]);
    assert_eq!(moves("tree", "Exercise [5 marks]\n[1,2]\nSoal 2\n[3,4]\nSoal 3: [5,6]").len(), 3);
    assert_mentions(&moves("tictactoe", "Soal 1\n---\nxo.\n.x.\n...")[0], &["3 rows, not 4"]);
    let ruled = records("tictactoe", "x|o|.\n-+-+-\n.|x|.\n-+-+-\n.|.|.", None);
    assert_eq!(ruled[0].position.as_deref(), Some("xo./.x./..."));
}

#[test]
fn a_position_may_take_several_lines() {
    let positions = |game, text| {
        records(game, text, None).into_iter().map(|line| line.position.unwrap()).collect::<Vec<_>>()
    };
    assert_eq!(
        positions("tictactoe", "x o .\n. x .\n. . .\n\nx../.../...\n"),
        ["xo./.x./...", "x../.../..."]
    );
    assert_eq!(
        positions("tree", "Latihan 1\n[\n  [4, 7],\n\n  [2, 8]\n]\n[1,2]"),
        ["[[4,7],[2,8]]", "[1,2]"]
    );
}

#[test]
fn a_bad_game_is_placed_and_the_rest_are_read() {
    let found = moves("othello", "f5d6\n\nf5a1d6\nnot a game\nc4");
    assert_mentions(&found[1], &["game 2, line 3", "move 2", "a1"]);
    assert_mentions(&found[2], &["game 3, line 4"]);
    assert_eq!([&found[0], &found[3]], ["f5 d6", "c4"]);
}

#[test]
fn a_connect_four_score_is_not_taken_for_a_move() {
    assert_eq!(
        moves("connect4", "4453 2\n4453 -2\n4 4 5 3\n4 4\n4 +1\n44 53"),
        ["4 4 5 3", "4 4 5 3", "4 4 5 3", "4 4", "4", "4 4 5 3"]
    );
}

#[test]
fn a_position_that_ends_in_a_number_keeps_its_scores() {
    for (game, line) in [
        ("ludo", "0,0,0,0/0,0,0,0/0,0,0,0/0,0,0,0 1 -; +1;"),
        ("nim", "1-3-5-7 1; -1;"),
        ("congklak", "7,7,7,7,7,7,7:0/7,7,7,7,7,7,7:0 1; +0;"),
        ("congklak", "7,7,7,7,7,7,7:0/7,7,7,7,7,7,7:0 1; 1:+4;"),
    ] {
        let written = records(game, line, Some("position")).remove(0);
        assert_eq!((written.error, written.text.as_deref().map(str::trim)), (None, Some(line)));
    }
}

#[test]
fn a_score_is_never_read_as_a_field_of_a_position() {
    let ludo = "0,0,0,0/0,0,0,0 1";
    for (game, position) in [
        ("ludo", ludo),
        ("ludo", &format!("{ludo} -")),
        ("dominoes", "6-1,5-4/3-1,2-2 - 1"),
        ("nim", "1-3-5-7"),
        ("nim", "1-3-5-7 1"),
        ("nim", "1,3,5"),
        ("nim", "[1, 3, 5] 2"),
        ("nim", "1 3 5"),
        ("nim", "\"1,3,5\""),
        ("congklak", "7,7,7,7,7,7,7:0/7,7,7,7,7,7,7:0 1"),
        ("chess", "4k3/8/8/8/8/8/8/R3K3 w - -"),
        ("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0"),
    ] {
        let written = |line: String| records(game, line, Some("position")).remove(0).text;
        let whole = written(position.to_owned()).unwrap();
        let scored = Some(format!("{whole}; +1;"));
        assert_eq!(written(format!("{position}; +1")), scored);
        assert_eq!(written(format!("{position}; 1")), scored);
        assert_eq!(written(format!("{whole}; 1")), scored);
        let unparted = written(format!("{position} +1"));
        assert!(unparted.is_none() || unparted == scored, "{unparted:?}");
    }
}

#[test]
fn the_piles_of_nim_have_one_separator() {
    for piles in ["1-3-5", "1, 3, 5", "[1,3,5]", "1 3 5", "1+3+5 1", "1/3/5", "1;3;5;", "1,3,5;;"] {
        assert_eq!(records("nim", piles, None)[0].position.as_deref(), Some("1-3-5 1"));
    }
    for mixed in ["1-3-5-7 1 4", "1,3;5,7", "1;3,5"] {
        assert_mentions(&moves("nim", mixed)[0], &["is not a list of piles"]);
    }
}

#[test]
fn a_wrong_seat_is_no_score() {
    for position in ["1-3-5 3", "[1,3,5] 3"] {
        assert_mentions(&moves("nim", position)[0], &["no seat \"3\""]);
    }
}

#[test]
fn the_scores_of_moves_may_follow_moves_or_a_score() {
    let written = |game, line: &str| records(game, line, Some("position")).remove(0).text;
    for (game, body, notes, kept) in [
        ("connect4", "4453", "; 4:2", "4:+2;"),
        ("connect4", "4453", "; 4:2; 3:1;", "4:+2; 3:+1;"),
        ("connect4", "4453", " 3; 4:2", "+3; 4:+2;"),
        ("connect4", "4453", "; 3; 4:0", "+3; 4:+0;"),
        ("connect4", "4;4;5;3", ";4:-2;;", "4:-2;"),
        ("connect4", "4453", "; 4:2,,,", "4:+2;"),
        ("connect4", "4 4 5 3", "; 2", "+2;"),
        ("connect4", "4,4,5,3", "; 0;", "+0;"),
        ("tictactoe", "b2 b1", " 1", "+1;"),
        ("tictactoe", "b2 b1", "; 1", "+1;"),
        ("tictactoe", "1. b2 a1", " 0", "+0;"),
        ("connect4", "4 4 5 3", "; 4 : 2", "4:+2;"),
        ("connect4", "\"4453\"", ";\"4:2\";\"3:1\"", "4:+2; 3:+1;"),
        ("othello", "f5d6", "; c3:+2; % from a book", "c3:+2;"),
        ("chess", "e4 e5", "; Nf3:0", "g1f3:+0;"),
        ("tictactoe", "xx./oo./...", " 1; c1:+1;", "c1:+1;"),
        ("nim", "1;3;5", "; +1,,", "+1;"),
        ("congklak", "7;7;7;7;7;7;7:0/7;7;7;7;7;7;7:0 1", "; +1", "+1;"),
        ("connect4", "4453", "; 4:2; +3", "+3; 4:+2;"),
        ("nim", "1;3;5 2", "; 3x3:1", "3x3:+1;"),
    ] {
        let line = format!("{body}{notes}");
        let expected = format!("{}; {kept}", written(game, body).unwrap());
        assert_eq!(written(game, &line), Some(expected), "{line}");
        assert_eq!(moves(game, &line), moves(game, body), "{line}");
    }
    for numbered in ["1:4; 2:4; 3:5", "1: 4 4; 2: 5", "4:4:5", "1. 4 4 2: 5", "4 4; 5", "4; 4; 5"] {
        assert_eq!(moves("connect4", numbered), ["4 4 5"], "{numbered}");
    }
    assert_eq!(moves("tictactoe", "5 2 1\n1:5 2:2 1"), ["b2 b1 a1"; 2]);
    assert_eq!(moves("chess", "e4 {good; eval: 1 } e5"), ["e2e4 e7e5"]);
}

#[test]
fn a_fault_beside_a_score_is_named() {
    for (game, line, cause) in [
        ("connect4", "4453; +2; -3", "two scores, -3 and 2"),
        ("connect4", "4453 1; 4:2", "a move 2, but the position only 1"),
        ("connect4", "4453 2; 3", "two scores, 2 and 3"),
        ("connect4", "4453 4:+2; 3:+1", "semicolon before \"4:+2; 3:+1\""),
        ("othello", "f5d6c3 d3:-2", "semicolon before \"d3:-2\""),
        ("tictactoe", "xx./oo./... c1:+1", "semicolon before \"c1:+1\""),
        ("tictactoe", "xx./oo./...; 1; c1:+4532", "a move 4532, but the position only 1"),
        ("nim", "1-3-5-7 1 -1", "semicolon before \"-1\""),
        ("congklak", "7,7,7,7,7,7,7:0/7,7,7,7,7,7,7:0 1; 1:4; +4; 1:3", "the move 1 two scores"),
        ("connect4", "4453; 4:2 3:1", "neither a score nor MOVE:SCORE"),
        ("connect4", "4458; +2; 4:+2", "move 4: \"8\""),
        ("tictactoe", "xx./oo./... +1; -1", "two scores, -1 and 1"),
        ("tictactoe", "xx./oo./...; c1:+1; C1:0", "the move C1 two scores, 1 and 0"),
        ("tictactoe", "xx./oo./..; +1", "row 3 needs 3 cells, not 2"),
        ("tictactoe", "xx./oo./.. +1", "row 3 needs 3 cells, not 2"),
    ] {
        assert_mentions(&moves(game, line)[0], &[cause]);
    }
}

#[test]
fn a_leaf_is_never_taken_for_a_score() {
    for (line, cause) in [
        ("3,5;1", "mark decimals"),
        ("3,5; -1", "mark decimals"),
        ("3;5;-1", "3 leaves"),
        ("3 5 -1", "3 leaves"),
        ("3;-1;-2", "3 leaves"),
        ("3;5;1;-2;-7", "5 leaves"),
    ] {
        assert_mentions(&moves("tree:branching=2", line)[0], &[cause]);
    }
}

#[test]
fn a_position_has_one_score() {
    for notes in ["1; 4532", "4532; 1"] {
        let line = format!("xx./oo./...; {notes}");
        assert_mentions(&moves("tictactoe", line)[0], &["two scores, 1 and 4532"]);
    }
    for (notes, kept) in [("1; 1", "+1;"), ("1; c1:1", "c1:+1;"), ("1; c2:0", "+1; c2:+0;")] {
        let line =
            records("tictactoe", format!("xx./oo./...; {notes}"), Some("position")).remove(0);
        assert_eq!(line.text, Some(format!("xx./oo./...; {kept}")));
    }
}

#[test]
fn a_negative_leaf_after_a_semicolon_is_no_score() {
    for row in ["3; -5", "3; -5; 2; -9"] {
        assert_mentions(&moves("tree", row)[0], &["does not show the tree's shape"]);
    }
}

#[test]
fn ggf_keeps_its_headers_values_and_passes() {
    let tags: String = (0..8)
        .map(|ply| format!("{}[{}]", ["B", "W"][ply % 2], &BEFORE_PASS[2 * ply..2 * ply + 2]))
        .collect();
    let ggf = format!(
        "2 (;GM[Othello]PB[a \\] b]TI[5:00]{START}\n{tags}B[PA]W[E3/-1.5/1:02];)(;GM[Othello]{START}{tags}W[e3];)"
    );
    let lines = records("othello", &ggf, Some("ggf"));
    assert_eq!(lines[0].moves[7..], ["c1", "pass", "e3"]);
    assert_eq!(lines[0].moves, lines[1].moves);
    assert_eq!((lines[0].headers["Black"].as_str(), lines[1].line), ("a ] b", Some(2)));
    let written = lines[0].text.as_ref().unwrap();
    assert_mentions(written, &["PB[a ) b]", "TI[5:00]", START, "B[pass]W[e3/-1.5/62];)"]);
    assert_eq!(records("othello", written, Some("ggf"))[0].text.as_ref(), Some(written));
    assert_eq!(
        records("othello", &ggf, Some("transcript"))[0].text,
        Some(format!("{BEFORE_PASS}e3"))
    );
}

#[test]
fn each_fault_of_a_ggf_game_is_named() {
    for (game, part) in [
        ("(;GM[Othello]B[f5]B[d6];)", "the other side's turn"),
        ("(;GM[Othello]B[f5]W[a1];)", "not legal"),
        ("(;GM[Othello]BO[10 ---------- *];)", "8×8"),
        ("(;GM[Amazons];)", "Amazons"),
        ("(;GM[Othello]B[f5]", "does not end"),
        ("(;GM[Othello]B[f5", "expected a tag"),
        ("GM[Othello]B[f5];)", "does not begin"),
    ] {
        let found = moves("othello", format!("{game}\n(;GM[Othello]B[c4];)"));
        assert_mentions(&found[0], &["game 1, line 1", part]);
        assert_eq!(found[1..], ["c4"]);
    }
}

fn wthor(promised: u8, games: &[&[u8]]) -> Vec<u8> {
    let mut bytes = vec![20, 26, 1, 2, promised, 0, 0, 0, 0, 0, 0xEA, 0x07, 8, 0, 22, 0];
    for moves in games {
        bytes.extend(
            [0, 0, 1, 0, 0, 0, 40, 38]
                .iter()
                .chain(moves.iter().chain([0].iter().cycle()).take(60)),
        );
    }
    bytes
}

#[test]
fn wthor_with_its_names_and_its_faults() {
    let found =
        moves("othello", wthor(4, &[&[34, 33, 32, 22, 56, 31, 11, 13, 35], &[56, 99], &[56, 64]]));
    assert_eq!([&found[0], &found[2]], ["d3 c3 b3 b2 f5 a3 a1 c1 pass e3", "f5 d6"]);
    assert_mentions(&found[1], &["game 2", "move 2", "99"]);
    assert_mentions(&found[3], &["promises 4", "holds 3"]);

    let names = [&[0; 36][..], b"Andr\xe9", &[0; 15]].concat();
    let bytes = wthor(1, &[&[56]]);
    let source = Source::new(&bytes[..])
        .with_companions(|name| (name == "wthor.jou").then(|| names.clone()));
    let mut headers = Vec::new();
    let keep = |line: langkah::RecordLine| {
        headers.extend(["Black", "Event", "Date", "Result"].map(|name| line.headers[name].clone()));
        ControlFlow::Continue(())
    };
    Api::new().records(&langkah::RecordsRequest::new("othello"), source, keep).unwrap();
    assert_eq!(headers, ["André", "#0", "2026", "+16"]);
}

#[test]
fn one_game_opens_at_any_ply_before_its_fault() {
    let open = |number, ply| {
        let mut request = OpenRequest::new("othello");
        (request.number, request.ply) = (number, ply);
        Api::new()
            .open(&request, Source::new(&b"f5d6c3\nc4e3a1"[..]))
            .map(|reply| reply.setup.moves.concat())
            .map_err(|error| error.to_string())
    };
    assert_eq!(
        [open(None, None), open(None, Some(0)), open(Some(2), Some(2))].map(Result::unwrap),
        ["f5d6c3", "", "c4e3"]
    );
    assert_mentions(&open(Some(2), None).unwrap_err(), &["game 2", "a1"]);
    assert_mentions(&open(Some(3), None).unwrap_err(), &["no game 3", "holds 2"]);
    assert_mentions(&open(None, Some(4)).unwrap_err(), &["no ply 4", "has 3"]);
}

#[test]
fn a_suite_checks_both_the_score_and_the_move() {
    // Black's only move takes White's only disc.
    let position = format!("XO{} X", "-".repeat(62));
    let lines = suite(
        "othello",
        &["; C1:+64;", "; C1:+62;", "; 64", "", "; A8:+64;"]
            .map(|answer| format!("{position}{answer}\n"))
            .concat(),
    );
    assert_eq!(
        lines.iter().map(|line| line.correct).collect::<Vec<_>>(),
        [Some(true), Some(false), Some(true), None, None]
    );
    assert_mentions(lines[4].error.as_ref().unwrap(), &["line 5", "A8"]);
    assert_eq!(suite("tictactoe", "xx./oo./...; c1:-1; c2:1")[0].correct, Some(false));
    assert_eq!(
        suite("connect4", "121212 18\n121212 17")
            .iter()
            .map(|line| line.correct)
            .collect::<Vec<_>>(),
        [Some(true), Some(false)]
    );
}

#[test]
fn a_saved_game_of_version_1_opens_whole() {
    let sample = include_str!("samples/saved-game-1.json");
    let spread =
        serde_json::to_string_pretty(&serde_json::from_str::<serde_json::Value>(sample).unwrap())
            .unwrap();
    for text in [sample, &spread] {
        let reply =
            Api::new().open(&OpenRequest::new("mnk"), Source::new(text.as_bytes())).unwrap();
        assert_eq!(
            reply.setup,
            at("mnk:m=5,n=3,k=3", "x..../...../.....")
                .with_moves("c2")
                .with_moves("b1")
                .with_seed(7)
        );
        assert_eq!(reply.players, ["human", "engine:level=3"]);
        assert_eq!(records("mnk", text, None)[0].headers["Event"], "Sample");
    }
    assert_mentions(&moves("mnk", sample.replace(":1,", ":4,"))[0], &["version 4"]);
    assert_mentions(&moves("othello", sample)[0], &["mnk", "not othello"]);
}
