//! `--out`: resuming, refusing, and merging parts.

use std::fs;

use crate::arena_common::*;

const MATCH: &str = "match othello greedy greedy:by=edge --games 40 --seed 5";

#[test]
fn a_log_cut_at_any_byte_goes_on_to_the_same_games() {
    let scratch = Scratch::new();
    let whole = scratch.json(&format!("{MATCH} --out whole --threads 3"));
    let (log, games) = (scratch.read("whole/games.jsonl"), scratch.games("whole/games.jsonl"));
    let ends = log.match_indices('\n').take(3).flat_map(|(end, _)| [end - 1, end, end + 1]);
    for cut in ends.chain([0, 5, 100]).chain((0..log.len()).step_by(1999)) {
        // A power cut may leave zeros where the end should be.
        let zeros = "\0".repeat(if cut > 400 && cut % 2 == 0 { 5000 } else { 0 });
        scratch.write("cut/games.jsonl", log[..cut].to_owned() + &zeros);
        assert_eq!(scratch.json(&format!("{MATCH} --out cut --threads 1")), whole, "{cut}");
        assert_eq!(scratch.games("cut/games.jsonl"), games, "{cut}");
    }
}

#[test]
fn a_damaged_line_is_reported_and_its_game_played_again() {
    let scratch = Scratch::new();
    let whole = scratch.json(&format!("{MATCH} --out run --threads 1"));
    let log = scratch.read("run/games.jsonl");
    let damaged = log.replace(r#""number":3,"players":[1,2]"#, r#""number":3,"players":[1,9]"#);
    scratch.write("run/games.jsonl", format!("\u{feff}{}", damaged.replace('\n', "\r\n")));
    assert_mentions(&scratch.exits(0, "report run").1, &["line 4", "1 of the 40"]);
    assert_eq!(scratch.json(&format!("{MATCH} --out run")), whole);
}

#[test]
fn another_contest_is_refused_and_the_log_is_left_alone() {
    let scratch = Scratch::new();
    scratch.json(&format!("{MATCH} --out run"));
    let log = scratch.read("run/games.jsonl");
    for (line, part) in [
        (MATCH.replace("othello greedy greedy:by=edge", "connect4 first"), "The game: othello"),
        (MATCH.replace("edge", "discs"), "The agents"),
        (MATCH.replace("seed 5", "seed 6 --shard 1/2"), "The seed: 5"),
        (MATCH.replace("40", "20"), "--games 40"),
        (format!("{MATCH} --moves f5"), "The start"),
        (format!("{MATCH} --random-plies 2"), "random plies"),
        (format!("{MATCH} --clock 1s"), "The clock"),
    ] {
        scratch.refuses(&format!("{line} --out run"), &["games.jsonl", part]);
    }
    scratch.exits(0, &format!("{MATCH} --out run --lang id --threads 1"));
    assert_eq!(scratch.read("run/games.jsonl"), log);

    scratch.write("mine/games.jsonl", "precious");
    scratch.refuses(&format!("{MATCH} --out mine"), &["not the log"]);
    assert_eq!(scratch.read("mine/games.jsonl"), "precious");
    scratch.write("new/games.jsonl", log.replacen(r#""version":1"#, r#""version":3"#, 1));
    scratch.refuses("report new", &["version 3"]);

    let held = fs::File::open(scratch.path("run/.games.lock")).unwrap();
    held.lock().unwrap();
    scratch.refuses(&format!("{MATCH} --out run"), &["another run"]);
}

#[test]
fn an_opening_of_go_is_counted_by_its_records_rules_unless_the_match_gives_its_own() {
    let scratch = Scratch::new();
    scratch.write("book.sgf", "(;SZ[5]KM[99.5]RU[Japanese];B[cc])");
    for (game, rules, by_seat) in [
        ("go", "go:size=5,komi=99.5,scoring=territory", [0.0, 1.0]),
        ("go:komi=-99", "go:size=5,komi=-99,scoring=territory", [1.0, 0.0]),
    ] {
        _ = fs::remove_dir_all(scratch.path("run"));
        let reply = scratch.json(&format!(
            "match {game} greedy greedy:ties=random --openings book.sgf --games 2 --out run"
        ));
        assert_eq!(reply["players"][0]["by_seat"], serde_json::json!(by_seat));
        assert_mentions(&scratch.read("run/games.jsonl"), &[r#""version":2"#, rules]);
        scratch.json("report run");
        assert_mentions(&scratch.read("run/games.sgf"), &["RU[Japanese]", "99", "DT[2"]);
    }
}

#[test]
fn a_match_can_be_made_longer() {
    let (scratch, longer) = (Scratch::new(), MATCH.replace("40", "60"));
    scratch.json(&format!("{} --out run", MATCH.replace("40", "7")));
    assert_eq!(scratch.json(&format!("{longer} --out run")), scratch.json(&longer));
    assert_eq!(scratch.json("report run")["games"], 60);
}

#[test]
fn a_sequential_test_is_resumed_and_reported_where_it_stopped() {
    let (scratch, line) =
        (Scratch::new(), "match connect4 alphabeta:depth=3 greedy --sprt -5,15 --out run");
    let whole = scratch.json(&format!("{line} --threads 4"));
    let log = scratch.read("run/games.jsonl");
    scratch.write("run/games.jsonl", &log[..log.len() / 5]);
    assert_eq!(scratch.json(line), whole);
    assert_eq!(scratch.json("report run")["sprt"], whole["sprt"]);
    assert_eq!(scratch.read("run/games.csv").lines().count() - 1, whole["games"]);
    assert!(scratch.read("run/sprt.svg").contains("accepts 15 Elo"));
}

#[test]
fn parts_merge_to_the_whole_and_those_missing_or_doubled_are_noticed() {
    let scratch = Scratch::new();
    scratch.write("cup.toml", "game = 'ludo:players=3'\ngames = 30\nagents = ['first', 'random', 'greedy', 'greedy:by=hitter']");
    for (name, line) in [("match", MATCH), ("cup", "tournament cup.toml")] {
        scratch.json(&format!("{line} --out {name}"));
        for (part, folder) in [(1, "a"), (2, "b"), (3, "c"), (4, "c")] {
            scratch.json(&format!("{line} --shard {part}/4 --out {name}-{folder}"));
        }
        let report =
            |parts: &str| scratch.json(&format!("report {} --out all", parts.replace('#', name)));
        let whole = scratch.json(&format!("report {name}"));
        assert_eq!(report("#-c #-a #-b"), whole);
        assert_eq!(scratch.read("all/games.csv"), scratch.read(&format!("{name}/games.csv")));

        let (doubled, lacking) = (report("#-a #-b #-c #-a"), report("#-a #-c"));
        let quarter = whole["games"].as_u64().unwrap() / 4;
        assert_eq!(
            (&doubled["players"], &doubled["doubled"]),
            (&whole["players"], &quarter.into())
        );
        assert_eq!(lacking["missing"], quarter);
        assert_mentions(&scratch.read("all/report.html"), &["incomplete", "unfinished: 2/4."]);
    }
    scratch.refuses("report match cup", &["another contest"]);
    scratch.refuses("report .", &["no log"]);
    scratch.refuses(&format!("{MATCH} --shard 0/4 --out x"), &["2/4"]);
    scratch.refuses(&format!("{MATCH} --shard 1/4 --sprt 0,5 --out x"), &["in parts"]);
    assert!(!scratch.path("x").exists());
}

/// A limit on a file's size fails a write half-way, as a full disk does.
#[cfg(unix)]
#[test]
fn a_full_disk_costs_only_the_games_in_progress() {
    let scratch = Scratch::new();
    let line = format!("trap '' XFSZ; ulimit -f 8; exec \"$LANGKAH\" {MATCH} --out run");
    let full = scratch.program("sh").args(["-c", &line]).output().unwrap();
    assert_eq!(full.status.code(), Some(2));
    assert_mentions(&String::from_utf8(full.stderr).unwrap(), &["cannot write", "safe"]);
    let kept = scratch.read("run/games.jsonl").matches("}\n").count() - 1;
    let (_, notes) = scratch.exits(0, &format!("{MATCH} --out run"));
    assert!(kept > 5 && notes.contains(&format!("again: {kept}.")), "{kept} {notes}");
    assert_eq!(scratch.json(&format!("{MATCH} --out run")), scratch.json(MATCH));
}

/// The samples were written by release 0.1.0, and are never to be written again.
#[test]
fn the_first_versions_of_the_log_and_the_tournament_file_still_open() {
    let scratch = Scratch::new();
    scratch.write("old/games.jsonl", include_str!("samples/arena-log-1.jsonl"));
    let report = scratch.json("report old");
    assert_eq!((&report["games"], &report["missing"]), (&6.into(), &0.into()));
    assert_eq!(report["players"][2]["forfeits"], 4);
    assert_mentions(&scratch.read("old/report.md"), &["Sample cup", "no luck"]);

    // The same file must still give the same games, or old logs could not be resumed.
    scratch.write("cup.toml", include_str!("samples/arena-tournament-1.toml"));
    scratch.write("book.txt", "f5d6\nf5f6\nf5f4\n");
    if cfg!(unix) {
        scratch.json("tournament cup.toml --out new");
        assert_eq!(scratch.games("new/games.jsonl"), scratch.games("old/games.jsonl"));
    }
}

#[test]
fn a_log_of_version_2_opens_with_the_rules_of_its_games() {
    let scratch = Scratch::new();
    scratch.write("old/games.jsonl", include_str!("samples/arena-log-2.jsonl"));
    assert_eq!(scratch.json("report old")["games"], 2);
    assert_mentions(&scratch.read("old/games.sgf"), &["KM[6.5]", "RU[Japanese]"]);
}
