//! The NBoard protocol, as dialogues.

use std::io::Cursor;

use langkah_i18n::Language;

const START: &str = "set game (;GM[Othello]PC[NBoard]DT[2014-02-21 20:52:27 GMT]PB[a]PW[b]RE[?]TI[15:00]TY[8]BO[8 ---------------------------O*------*O--------------------------- *]B[F5//0.01]W[F6/-1.00];)";

fn script(input: &str) -> Vec<String> {
    let mut output = Vec::new();
    langkah_protocols::nboard::serve(
        Cursor::new(input.to_owned()),
        &mut output,
        Language::English,
        0,
    )
    .unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn after<'a>(lines: &'a [String], start: &str) -> Vec<&'a str> {
    lines.iter().filter_map(|line| line.strip_prefix(start)).collect()
}

#[test]
fn it_follows_a_game_and_gives_moves_and_hints() {
    let lines = script(&format!(
        "nboard 2\nset depth 3\nset contempt 0\n{START}\nmove E6/0.5/1.2\nmove f4\nping 7\ngo\nhint 3\nlearn\nanalyze\n"
    ));
    assert_eq!(lines[..2], ["set myname Langkah", "pong 7"]);
    let (choice, hints) = (&after(&lines, "=== ")[0][..2], after(&lines, "search "));
    assert!(["C3", "D3", "E3", "F3", "G3", "G4", "G5", "G6", "G7"].contains(&choice), "{lines:?}");
    assert!(hints.len() == 3 && hints.iter().all(|hint| hint.ends_with(" 0 3")), "{lines:?}");
    assert!(lines.contains(&"learned".to_owned()));
    assert_eq!(
        after(&lines, "analysis ").iter().map(|line| &line[..1]).collect::<String>(),
        "43210"
    );
}

/// Position 1 of the French Othello Federation's endgame suite: G8 wins by 18, H1 by 12, and H7 by 6.
#[test]
fn an_ending_is_solved() {
    let board =
        "--XXXXX--OOOXX-O-OOOXXOX-OXOXOXXOXXXOXXX--XOXOXX-XXXOOO--OOOOO--".replace('X', "*");
    let lines = script(&format!("set game (;GM[Othello]BO[8 {board} *];)\ngo\nhint 2\n"));
    assert!(after(&lines, "=== ")[0].starts_with("G8/18.00/"), "{lines:?}");
    let hints = after(&lines, "search ");
    let [first, second] = hints[hints.len() - 2..] else { panic!() };
    assert!(first.starts_with("G8") && first.ends_with(" 18.00 0 100%"), "{lines:?}");
    assert!(second.starts_with("H1") && second.ends_with(" 12.00 0 100%"), "{lines:?}");
}

#[test]
fn after_a_bad_move_it_plays_nothing_until_it_has_a_game() {
    let lines = script(&format!("set depth 1\nmove A1\ngo\n{START}\ngo\n"));
    assert_eq!(
        (after(&lines, "status error").len(), after(&lines, "=== ").len()),
        (2, 1),
        "{lines:?}"
    );
}
