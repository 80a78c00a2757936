//! The command as scripts use it: its streams and its exit codes.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

struct Run {
    code: i32,
    out: String,
    err: String,
}

fn run_in(folder: &Path, words: &[&str], input: &str) -> Run {
    let mut command = Command::new(env!("CARGO_BIN_EXE_langkah"));
    command.args(words).current_dir(folder).env("LANGKAH_LANG", "en");
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that needs no input may have gone already.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(line: &str, input: &str) -> Run {
    run_in(Path::new("."), &line.split_whitespace().collect::<Vec<_>>(), input)
}

impl Run {
    fn json(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

#[test]
fn results_are_text_or_json() {
    let text = run("best tictactoe --position xx./oo./... --agent alphabeta", "");
    assert!(
        text.out.starts_with("move   c1\nvalue  1 (proven; this line ends the game in 1 ply)\n"),
        "{}",
        text.out
    );
    assert_eq!((text.code, text.err.as_str()), (0, ""));
    let reply = &run("--json best tictactoe --position xx./oo./...", "").json()[0];
    assert_eq!(
        (&reply["move"], &reply["value"], &reply["decided_in"]),
        (&json!("c1"), &json!("inf"), &json!(1))
    );
    assert!(reply["seconds"].is_f64() && reply["nodes"].is_u64());
    assert_eq!(run("perft othello 3 --json", "").json()[0]["leaves"], 56);
    assert!(
        run("show tictactoe --moves 5 --lang id", "")
            .out
            .starts_with("  a b c\n1 . . .\n2 . x .\n3 . . .\n\nGiliran o\n")
    );
    assert!(
        run("show tree --position A[B[1,2],3]", "")
            .out
            .starts_with("A: MAX\n├─ B: MIN\n│  ├─ 1\n│  └─ 2\n└─ 3\n")
    );
}

#[test]
fn a_position_comes_from_a_flag_a_file_or_standard_input() {
    let position = |line: &str, input| {
        run(&format!("show othello --json {line}"), input).json()[0]["position"].clone()
    };
    let expected = position("--moves f5d6", "");
    let dashed = position("--moves f5", "").as_str().unwrap().replace(' ', "");
    assert_eq!(position(&format!("--position {dashed} --moves d6"), ""), expected);
    assert_eq!(position("--position - --moves d6", &dashed), expected);
    assert_eq!(position("--file - --game 2 --ply 1 --moves d6", "c4\nf5f6e6\n"), expected);
}

#[test]
fn bad_input_exits_2_and_says_why_on_standard_error() {
    for (line, part) in [
        ("best othello --moves a1 --json", "d3 c4 f5 e6"),
        ("best othello --moves e6f4e3f6g5d6e7f5c5", "over"),
        ("show othello --file no-such-file", "no-such-file"),
        ("show othello --file .", "cannot open"),
        ("show othello --ply 2", "--file"),
        ("show othello --position x --file y", "cannot be given with"),
        ("show", "<GAME>"),
        ("show othello --lang fr", "\"fr\""),
        ("show othello --colour --lang id", "tidak dikenal"),
        ("perft othello -1", "\"-1\""),
        ("solve tree --threads 0", "1..256"),
        ("records othello - --to pgn", "ggf"),
        ("records othello -", "no game"),
        ("play othello human human human", "2 seats"),
        ("bset othello", "best, why"),
    ] {
        let run = run(line, "");
        assert_eq!((run.code, run.out.as_str()), (2, ""), "{line}");
        assert!(run.err.contains(part), "{line}: {}", run.err);
    }
}

#[test]
fn a_bad_line_fails_the_command_but_not_the_other_lines() {
    let converted = run("records othello - --to transcript", "F5 D6\nf5 a1\nC4\n");
    assert_eq!((converted.code, converted.out.as_str()), (2, "f5d6\nc4\n"));
    let checked = run("records othello - --json", "F5 D6\nf5 a1\nC4\n").json();
    assert_eq!(
        checked.iter().map(|line| line["error"].is_null()).collect::<Vec<_>>(),
        [true, false, true]
    );
    assert_eq!(run("solve connect4 --suite -", "121212 18\n").code, 0);
    let wrong = run("solve connect4 --suite - --json", "121212 17\n121212 18\n");
    assert_eq!((wrong.code, wrong.json().len()), (1, 2));
    let replies =
        run("api", "{oops\n\n{\"command\":\"perft\",\"game\":\"connect4\",\"depth\":2}\n").json();
    assert_eq!(
        (&replies[0]["error"]["kind"], &replies[1]["leaves"]),
        (&json!("input"), &json!(49))
    );
}

#[test]
fn help_is_whole_in_both_languages() {
    for (lang, usage) in [("en", "Usage: langkah"), ("id", "Pemakaian: langkah")] {
        for command in [
            "",
            "games",
            "agents",
            "show",
            "best",
            "solve",
            "perft",
            "records",
            "play",
            "api",
            "bench",
            "match",
            "uci",
            "gtp",
            "maze",
            "maze generate",
            "maze solve",
            "labirin play",
            "maze explain",
            "explain",
            "compare",
            "exercise",
            "flow",
            "review",
        ] {
            let help = run(&format!("{command} --lang {lang} --help"), "");
            assert!(
                help.code == 0 && help.out.contains(usage) && !help.out.contains("<help-"),
                "{}",
                help.out
            );
        }
        for line in [
            "games",
            "agents",
            "show othello",
            "best tree --agent mcts",
            "best tree",
            "perft tree 1",
        ] {
            assert!(!run(&format!("{line} --lang {lang}"), "").out.contains("<label-"));
        }
    }
}

#[test]
fn piped_play_survives_mistakes_and_saves_a_game_that_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("notes"), "precious").unwrap();
    let play =
        |line: &str, input| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), input);
    let first = play(
        "play tictactoe human first",
        "undo\nb2\nb2\nc3\nundo\nc1\nhint\nsave notes\nsave game.json\n",
    );
    assert_eq!(first.code, 0);
    assert!(
        first.out.contains("Hint: a3")
            && first.err.contains("b2 is not legal")
            && first.err.contains("notes exists")
    );
    assert_eq!(std::fs::read_to_string(folder.path().join("notes")).unwrap(), "precious");
    let last = play("play tictactoe --file game.json --json", "a3\n").json().pop().unwrap();
    assert_eq!((&last["position"], &last["payoffs"]), (&json!("oox/.x./x.."), &json!([1.0, 0.0])));
    assert_eq!(last["players"], json!(["human", "first"]));
}

#[test]
fn a_seed_repeats_a_game_between_agents() {
    let game =
        |seed: u32| run(&format!("play othello random mcts:simulations=20 --seed {seed}"), "").out;
    assert_eq!(game(1), game(1));
    assert_ne!(game(1), game(2));
    let request = r#"{"command":"best","game":"mnk:m=15,n=15","agent":"random"}"#;
    let asked = run("best mnk:m=15,n=15 --agent random --seed 5 --json", "").json();
    assert_eq!(run("api --seed 5", request).json()[0]["move"], asked[0]["move"]);
    assert!(game(1).contains("(Black "));
}

#[test]
fn a_maze_is_made_solved_drawn_and_played() {
    let folder = tempfile::tempdir().unwrap();
    let maze = |line: &str, input| {
        run_in(folder.path(), &format!("maze {line}").split(' ').collect::<Vec<_>>(), input)
    };
    assert_eq!(maze("generate --size 15x9 --loops --points 3 --out m.txt", "").code, 0);
    let solved = maze("solve m.txt --agent best-score --json --out m.svg", "").json().remove(0);
    assert!(std::fs::read_to_string(folder.path().join("m.svg")).unwrap().starts_with("<svg"));
    let played = maze("play m.txt --json", "sideways\nsolve\n");
    let last = played.json().pop().unwrap();
    assert!(played.err.contains("not a direction"));
    assert_eq!((&last["status"], &last["score"]), (&json!("won"), &solved["points"]));

    let shut = maze("solve - --json", "S#E");
    assert_eq!((shut.code, &shut.json()[0]["found"]), (0, &json!(false)));
    let words = maze("solve - --agent backtracking --lang id", "S.\n#E").out;
    assert!(
        words.starts_with("S*\n#E\n")
            && words.contains("(0,0) (1,0) (1,1)")
            && words.contains("simpul diperiksa  3")
    );
    for line in [
        "generate --size 3x3",
        "generate --size big",
        "solve m.txt --start 0,0",
        "solve m.txt --out m.gif",
        "walk",
        "solve m.txt --out m.txt",
    ] {
        assert_eq!(maze(line, "").code, 2, "{line}");
    }
}

#[test]
fn the_lab_writes_each_file_in_the_format_of_its_ending_and_spoils_no_input() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line: &str| run_in(folder.path(), &line.split(' ').collect::<Vec<_>>(), "");
    let read = |name: &str| std::fs::read(folder.path().join(name)).unwrap();
    let reply = &run("explain tree --json --out a.svg --out a.png --out a.csv").json()[0];
    assert_eq!(
        (&reply["pruned"], &reply["move"], &reply["files"]),
        (&json!([4]), &json!("1"), &Value::Null)
    );
    assert!(read("a.svg").starts_with(b"<svg") && read("a.png").starts_with(b"\x89PNG"));
    assert!(read("a.csv").starts_with("\u{feff}step,".as_bytes()));
    assert!(run("explain tree --format dot").out.starts_with("digraph"));

    std::fs::write(folder.path().join("game.pgn"), "1. e4 e5 *").unwrap();
    let refused = run("review chess game.pgn --out game.pgn");
    assert!(
        refused.code == 2 && refused.err.contains("input") && read("game.pgn") == b"1. e4 e5 *"
    );

    assert_eq!(run("exercise minimax --students 2 --out quiz").code, 0);
    std::fs::write(
        folder.path().join("quiz/answers.csv"),
        run("exercise quiz --key --format csv").out,
    )
    .unwrap();
    assert_eq!(run("exercise minimax --students 2 --out quiz").code, 0);
    assert_eq!(run("exercise minimax --students 2 --out quiz --seed 1").code, 2);
    assert!(
        run("exercise quiz --answers quiz/answers.csv").out.ends_with("1,1,2,2,,,,\n2,1,2,2,,,,\n")
    );
    let mark = || run("exercise quiz --answers quiz/answers.csv --out marks.csv");
    assert!(
        mark().code == 0 && mark().code == 0 && !folder.path().join("marks.old-1.csv").exists()
    );
    std::fs::write(folder.path().join("marks.csv"), "typed by the teacher").unwrap();
    assert!(mark().err.contains("marks.old-1.csv") && read("marks.csv").starts_with(b"student"));
    assert_eq!(read("marks.old-1.csv"), b"typed by the teacher");
}

#[test]
fn a_picture_is_written_in_the_format_of_its_ending() {
    let scratch = crate::arena_common::Scratch::new();
    scratch.write("maze.txt", "S..E\n");
    for command in ["explain tree", "maze solve maze.txt"] {
        scratch.exits(0, &format!("{command} --out x.png --format text"));
        assert!(std::fs::read(scratch.path("x.png")).unwrap().starts_with(b"\x89PNG"), "{command}");
        std::fs::remove_file(scratch.path("x.png")).unwrap();
    }
}

#[test]
fn a_table_of_weights_is_read_from_a_file_however_it_was_saved() {
    let folder = tempfile::tempdir().unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    for table in [
        b"\xef\xbb\xbf0;100;0;0\r\n0;1;2;0\r\n0;4;8;0\r\n0;0;0;0\r\n".to_vec(),
        b"int w[4][4] = {{0, 100, 0, 0}, {0, 1, 2, 0}, {0, 4, 8, 0}, {0, 0, 0, 0}};".to_vec(),
        utf16("\u{feff}0\t100\t0\t0\r\n0\t1\t2\t0\r\n0\t4\t8\t0\r\n0\t0\t0\t0\r\n"),
    ] {
        std::fs::write(folder.path().join("table.csv"), table).unwrap();
        let words =
            ["best", "othello:size=4", "--agent", "minimax:depth=1,weights=table.csv", "--json"];
        let reply = run_in(folder.path(), &words, "");
        assert_eq!((reply.err.as_str(), reply.json()[0]["value"].as_f64()), ("", Some(99.0)));
    }
}
