//! UCI as a GUI and as a script speak it.

use std::io::{BufRead, BufReader, Cursor, Lines, PipeReader, PipeWriter, Write, pipe};

use langkah_i18n::Language;
use langkah_protocols::uci::serve;

fn script(input: impl Into<Vec<u8>>) -> Vec<String> {
    let mut output = Vec::new();
    serve(Cursor::new(input.into()), &mut output, Language::English, 0).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

fn best_moves(lines: &[String]) -> Vec<&str> {
    lines.iter().filter_map(|line| line.strip_prefix("bestmove ")?.split(' ').next()).collect()
}

fn last_with<'a>(lines: &'a [String], part: &str) -> &'a str {
    lines.iter().rfind(|line| line.contains(part)).unwrap_or_else(|| panic!("{part}: {lines:?}"))
}

const MATE_IN_TWO: &str = "position fen kbK5/pp6/1P6/8/8/8/8/R7 w - -";

struct Gui(PipeWriter, Lines<BufReader<PipeReader>>);

impl Gui {
    fn start() -> Self {
        let ((input, commands), (answers, output)) = (pipe().unwrap(), pipe().unwrap());
        std::thread::spawn(|| serve(BufReader::new(input), output, Language::English, 0));
        Self(commands, BufReader::new(answers).lines())
    }

    /// Gives what is said up to the first line that holds `awaited`.
    fn send(&mut self, commands: &str, awaited: &str) -> Vec<String> {
        writeln!(self.0, "{commands}").unwrap();
        let mut lines = Vec::new();
        while lines.last().is_none_or(|line: &String| !line.contains(awaited)) {
            lines.push(self.1.next().unwrap().unwrap());
        }
        lines
    }
}

#[test]
fn it_names_its_options_and_obeys_them() {
    let lines = script(
        "uci\nsetoption name multipv value 3\nsetoption name Threads value 2\nsetoption name Hash value 1\nsetoption name Clear Hash\ngo depth 4\nsetoption name Level value 1\ngo depth 9",
    );
    for option in ["Hash", "Threads", "MultiPV", "Level", "Ponder"] {
        last_with(&lines, &format!("option name {option} type"));
    }
    last_with(&lines, "info depth 4 multipv 3 score cp");
    assert!(last_with(&lines, "multipv").starts_with("info depth 1 "), "{lines:?}");
    assert!(lines.contains(&"uciok".to_owned()) && !lines.concat().contains("error"));
}

#[test]
fn a_rating_counts_only_while_the_strength_is_limited() {
    let last_depth = |options: &str| {
        let lines = script(format!("uci\n{options}\ngo depth 5"));
        last_with(&lines, "option name UCI_Elo type spin default 1500");
        last_with(&lines, "multipv").split(' ').nth(2).unwrap().to_owned()
    };
    let rating = "setoption name UCI_Elo value 400";
    let limit = |is_on| format!("setoption name UCI_LimitStrength value {is_on}");
    assert_eq!(last_depth(rating), "5");
    assert!(["1", "2"].contains(&&*last_depth(&format!("{rating}\n{}", limit(true)))));
    assert_eq!(last_depth(&format!("{rating}\n{}\n{}", limit(true), limit(false))), "5");
}

#[test]
fn each_limit_and_searchmoves_is_kept() {
    let searches = [
        "mate 2",
        "depth 5 searchmoves a1a2 a1b1",
        "nodes 50",
        "movetime 20",
        "wtime 300 btime -1 movestogo 3",
    ];
    let lines = script(format!(
        "{MATE_IN_TWO}\ngo {}\n{MATE_IN_TWO} moves a1a6\ngo depth 4",
        searches.join("\ngo ")
    ));
    let moves = best_moves(&lines);
    assert_eq!((moves.len(), moves[0]), (6, "a1a6"));
    assert!(["a1a2", "a1b1"].contains(&moves[1]));
    assert!(last_with(&lines, "score mate 2").contains("pv a1a6"));
    assert!(last_with(&lines, "score").contains("mate -1"));
    last_with(&script("go nodes 5000"), "info nodes 5000 ");
}

#[test]
fn infinite_and_ponder_hold_their_answer_and_stay_ready() {
    let mut gui = Gui::start();
    for (go, release) in [
        ("go infinite", "stop"),
        ("go ponder wtime 99999 btime 99999", "ponderhit"),
        ("go ponder depth 3", "stop"),
    ] {
        // The mate ends the search at once, but not the wait.
        let mut lines = gui.send(&format!("{MATE_IN_TWO}\n{go}"), "mate 2");
        lines.extend(gui.send("isready", "readyok"));
        assert!(best_moves(&lines).is_empty(), "{go}: {lines:?}");
        assert_eq!(best_moves(&gui.send(release, "bestmove")), ["a1a6"]);
    }
    gui.send("position startpos\ngo ponder wtime 200 btime 200", "depth 3");
    assert_eq!(best_moves(&gui.send("isready\nponderhit", "bestmove")).len(), 1);
    gui.send("go infinite", "depth 3");
    assert_eq!(best_moves(&gui.send("stop\nstop\ngo depth 1", "bestmove")).len(), 1);
}

#[test]
fn every_go_gets_one_answer() {
    let lines = script("stop\ngo infinite\nstop\ngo infinite\ngo ponder depth 2\nponderhit\ngo\n");
    assert_eq!(best_moves(&lines).len(), 4, "{lines:?}");
    let hasty =
        script("position fen 7k/8/6K1/8/8/8/8/R7 w - -\ngo nodes 1\ngo depth many\ngo wtime 900.5");
    assert_eq!(best_moves(&hasty), ["a1a8"; 3]);
    assert_eq!(best_moves(&script("go infinite\nquit\ngo depth 1")).len(), 1);
}

#[test]
fn a_line_may_end_in_any_way() {
    for end in ["\n", "\r", "\r\n", "\n\r"] {
        let lines = script([MATE_IN_TWO, "go depth 3", ""].join(end));
        assert_eq!(best_moves(&lines), ["a1a6"], "{end:?}");
        assert!(!lines.concat().contains("error"), "{lines:?}");
    }
}

#[test]
fn a_bad_line_is_answered_and_leaves_the_position_unless_it_was_to_set_one() {
    let long = "x".repeat(3 << 20);
    for bad in [
        &b"position startpos moves e2e4 e2e4"[..],
        b"position fen 8/8/8 w",
        b"position",
        b"setoption name Hash value 0",
        b"setoption name Colour value red",
        b"\0\xff\x1b[2J",
        long.as_bytes(),
    ] {
        let lines =
            script([MATE_IN_TWO.as_bytes(), b"\r\n", bad, b"\r\n\t go \t depth 3"].concat());
        assert!(
            lines[0].starts_with("info string error: ") && !lines[0].contains('\x1b'),
            "{lines:?}"
        );
        assert_eq!(
            best_moves(&lines),
            [if bad.starts_with(b"position") { "0000" } else { "a1a6" }]
        );
    }
}

#[test]
fn it_plays_on_past_a_draw_but_not_past_mate() {
    let lines = script(format!(
        "position startpos moves\ngo depth 1\nposition startpos moves {}\ngo depth 3\n\
         position fen k7/8/1K6/8/8/8/8/7R w - - 140 90\ngo depth 3\n\
         position fen k7/8/8/8/8/8/8/7K w - -\ngo depth 3\n\
         position startpos moves f2f3 e7e5 g2g4 d8h4\ngo depth 3",
        "g1f3 g8f6 f3g1 f6g8 ".repeat(4)
    ));
    let moves = best_moves(&lines);
    assert_eq!(
        (moves[2], moves.iter().position(|&choice| choice == "0000")),
        ("h1h8", Some(4)),
        "{lines:?}"
    );
}

#[test]
fn impossible_rights_are_dropped_and_an_unusable_position_gets_no_move() {
    let lines = script(
        "position fen 4k3/8/8/8/8/8/4P3/R3K3 w KQ c6 0 1\ngo depth 1 searchmoves e1c1\nposition fen 8/8/8/8/8/8/8/K7 w\ngo depth 1\nposition startpos moves e2e5\ngo depth 1",
    );
    assert_eq!(best_moves(&lines), ["e1c1", "0000", "0000"]);
    last_with(&lines, "dropped");
}

#[test]
fn chess960_castles_onto_the_rook() {
    let position = "position fen 4k3/8/8/8/8/8/8/4K2R w K - 0 1\ngo depth 1 searchmoves O-O";
    let shuffled =
        "position fen 1rk5/8/8/8/8/8/8/5KR1 w Gb - 0 1 moves f1g1\ngo depth 1 searchmoves O-O-O";
    let lines = script(format!(
        "{position}\nsetoption name UCI_Chess960 value true\n{position}\n{shuffled}"
    ));
    assert_eq!(best_moves(&lines), ["e1g1", "e1h1", "c8b8"]);
}

#[test]
fn info_has_the_chances_the_longest_line_and_how_full_the_table_is() {
    let lines = script(
        "setoption name UCI_ShowWDL value true\nsetoption name Hash value 1\nisready\ngo depth 10",
    );
    let words: Vec<_> = last_with(&lines, "info depth 10").split(' ').collect();
    let number = |key, offset: usize| {
        words[words.iter().position(|&word| word == key).unwrap() + offset].parse::<u32>().unwrap()
    };
    assert_eq!(number("wdl", 1) + number("wdl", 2) + number("wdl", 3), 1000);
    assert!(number("seldepth", 1) > 10 && (1..=1000).contains(&number("hashfull", 1)), "{words:?}");
}

#[test]
fn a_low_level_still_finds_the_mate_that_is_asked_for() {
    let lines =
        script("setoption name Level value 3\nposition fen k7/2Kp4/7P/8/8/2P5/8/8 w\ngo mate 3");
    assert_eq!(best_moves(&lines), ["c7b6"]);
    last_with(&lines, "score mate 3");
}
