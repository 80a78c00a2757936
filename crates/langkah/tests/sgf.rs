//! SGF.

use crate::common::*;

fn body(sgf: &str) -> String {
    let written = convert("go", sgf, "sgf");
    assert_eq!(convert("go", &written, "sgf"), written);
    assert_eq!(convert("go", convert("go", sgf, "json"), "sgf"), written);
    written[written.find("SZ[").unwrap()..].replace('\n', "")
}

#[test]
fn what_is_read_is_written() {
    for game in [
        r"SZ[9]KM[6.5]PB[Hitam \] \\]RE[B+R]AB[cc][gg]PL[W]C[root];W[ee]C[a (;B[aa\]) b]LB[aa:x\:y]XY[1][2];B[]BL[9];BL[8])",
        "SZ[9]KM[0];B[ee](;W[ce](;B[cd])(;B[cf]C[inner];W[aa]))(;C[before];W[ge])(;B[aa]))",
        "SZ[9]KM[0];B[ee];B[ff];W[];W[aa](;)(;B[bb]))",
        "SZ[5]KM[0];B[aa];AE[aa]AB[bb][cc]AW[dd]C[set up];W[aa])",
        "SZ[5]KM[0];B[cc];W[dd];PL[W])",
        "SZ[5](;AB[aa];W[bb])(;AW[aa]))",
    ] {
        let again = body(&format!("(;{game}"));
        assert_eq!(again.replace("PL[W](", "("), game);
    }
}

#[test]
fn the_record_wins_over_the_options() {
    for (root, game) in [
        ("SZ[13]KM[0.5]", "go:size=13,komi=0.5"),
        ("KM[]", "go:size=19,komi=3"),
        ("SiZe[7:7]KoMi[6,5]HA[1]", "go:size=7,komi=6.5"),
        ("KM[375]", "go:size=19,komi=7.5"),
        ("KM[6目半]", "go:size=19,komi=6.5"),
        ("KM[650]", "go:size=19,komi=6.5"),
    ] {
        let setup =
            open("go:size=9,komi=3,handicap=2", format!("A title\n(\n;{root};B[aa])")).setup;
        assert_eq!((&*setup.game, setup.position), (game, None));
    }
    assert_eq!(show(open("go", "(;SZ[9]HA[2];W[])").setup), show(after("go:handicap=2", "pass")));
    assert_eq!(
        records("go", "(;SZ[5];AB[aa:bb]AW[ee];W[tt])", None)[0].start.as_deref(),
        Some("xx.../xx.../...../...../....o w")
    );
}

#[test]
fn a_game_under_other_rules_opens_but_sets_no_precedent() {
    for (sgf, end) in [
        ("(;SZ[5]AB[ba][bb][ac]AW[aa];W[ab])", ".x.../.x.../x..../...../..... b"),
        ("(;SZ[5]AB[bb][ac][bd]AW[cb][bc][dc][cd];B[cc];W[bc])", "...../.xo../xo.o./.xo../..... b"),
    ] {
        let mut opened = open("go", sgf);
        assert_mentions(&opened.notes[0], &["as it was played"]);
        assert_eq!(show(opened.setup.clone()).position, end);
        opened.setup.recorded = 0;
        assert_mentions(&refusal(opened.setup), &["move"]);
    }
    assert_eq!(
        moves_or_errors("go", "(;SZ[5];B[aa];B[bb];W[];B[];W[cc])"),
        ["a5 pass b4 pass pass c3"]
    );
}

#[test]
fn national_encodings_are_read_with_or_without_a_label() {
    let name = |bytes: &[u8]| records("go", bytes, None)[0].headers["Black"].clone();
    // In Shift JIS the second byte of 表 is a backslash.
    assert_eq!(name(b"(;CA[Shift_JIS]PB[\x95\x5c];B[aa])"), "表");
    assert_eq!(
        name(b"(;PB[\xce\xa7\xc6\xe5\xb5\xc4\xba\xda\xb7\xbd\xcf\xc8\xcf\xc2];B[aa])"),
        "围棋的黑方先下"
    );
    assert_eq!(name(b"(;CA[UTF-8]PB[\xe6\x9f\xaf\xe6\xb4\x81\xe4\xb8];B[aa])\0\0"), "柯洁\u{fffd}");
    let mixed = b"(;GM[1]CA[gb2312]PB[\xbf\xc2];B[aa])(;GM[1]CA[UTF-8]PB[\xe5\xa5\xbd];B[aa])";
    assert_eq!(
        records("go", mixed, None).iter().map(|game| &*game.headers["Black"]).collect::<String>(),
        "柯好"
    );
    assert_eq!(name(b"(;PB[Ren\xe9];B[aa])"), "René");
    assert_eq!(name("(;CA[ISO-8859-1]PB[René];B[aa])".as_bytes()), "René");
}

#[test]
fn a_bad_game_is_placed_and_spares_its_neighbours() {
    let deep = format!("(;GM[1]{}{})", "(;C[])(;C[]".repeat(3000), ")".repeat(3000));
    for (bad, parts) in [
        ("(;GM[1];B[aa]\n;W[aa])", &["on line 3", "move 2", "a19"][..]),
        ("(;GM[1]SZ[9];B[jj])", &["[jj]", "9"]),
        ("(;GM[1];B[aa;W[bb])", &["aa;W[bb"]),
        ("(;GM[1];B[aa](;W[bb])", &["("]),
        ("(;GM[1];B[aa] what ;W[bb]C[a :) b])", &["what"]),
        ("(;GM[1];B[aa](;W[bb])(;W[aa]))", &["variation"]),
        (";B[aa];W[bb])", &["outside"]),
        ("(;GM[1];B[aa]C[never closed", &["["]),
        ("(;GM[2])", &["GM[2]"]),
        ("(;GM[1]SZ[21])", &["21"]),
        ("(;GM[1]SZ[9:13])", &["9:13"]),
        ("(;GM[1]KM[six])", &["six"]),
        (&deep, &["100"]),
    ] {
        let good = "(;GM[1]SZ[9];B[ee])";
        let read = moves_or_errors("go", format!("{good}\n{bad}\n{good}"));
        assert_eq!((read.len(), &*read[0], &*read[2]), (3, "e5", "e5"), "{read:?}");
        assert_mentions(&read[1], &[&["game 2, line 2"], parts].concat());
    }
}

#[test]
fn every_move_may_have_brackets_of_its_own() {
    let sgf = format!("(;SZ[5]{}{})", "(;B[](;W[]".repeat(5000), "))".repeat(5000));
    assert_eq!(records("go", sgf, None)[0].moves.len(), 10_000);
}

#[test]
fn a_drawn_board_is_one_position() {
    let file = "Problem 1\nx . . . .\n. . + . .\n. . o . .\n. . . . .\n. . . . .\nwhite\n\n...../...../...../...../..... b\n";
    let read: Vec<_> =
        records("go", file, None).into_iter().map(|line| line.position.unwrap()).collect();
    assert_eq!(read, ["x..../...../..o../...../..... w", "...../...../...../...../..... b"]);
}

#[test]
fn a_bracket_and_a_semicolon_in_a_value_begin_no_game() {
    for text in ["(;GM[1]C[A pity :(; next time]SZ[9];B[ee])", "(;SZ[9]C[(;AE[aa]XSZ[5];B[ee])"] {
        assert_eq!(moves_or_errors("go", text), ["e5"]);
    }
    let written = records("go", r"(;SZ[9]C[(;SZ\[5];B[ee])", Some("sgf")).remove(0).text.unwrap();
    assert!(written.contains(r"C[(;SZ\[5]"), "{written}");
    assert_eq!(moves_or_errors("go", written), ["e5"]);
}
