//! `tournament`, files of openings, and what `report` writes.

use crate::arena_common::*;
use serde_json::Value;

#[test]
fn every_games_records_are_read_back_with_the_logs_moves() {
    let scratch = Scratch::new();
    for (game, ending) in [
        ("tictactoe", "json"),
        ("othello --moves f5d6", "ggf"),
        ("checkers", "pdn"),
        ("chess --position 4k3/8/8/8/8/8/4P3/4K2R~b~K~-", "pgn"),
        ("go:size=7,handicap=2", "sgf"),
        ("ludo:players=2 --random-plies 9", "json"),
        ("dominoes:rules=draw,players=2,target=60", "json"),
        ("dominoes --position 6-1,5-4,3-1,1-1,3-4,5-1,1-2/?7/?7/?6~3-2~1", "json"),
        ("tree --position [[1,-2],[0,3]]", "json"),
    ] {
        let (name, folder) =
            (game.split([' ', ':']).next().unwrap(), format!("run{}", game.len()) + ending);
        scratch.json(&format!("match {game} greedy random --games 4 --out {folder}"));
        scratch.json(&format!("report {folder}"));
        let (lines, _) =
            scratch.exits(0, &format!("records {name} {folder}/games.{ending} --json"));
        let moves = |line: &str| {
            let record: Value = serde_json::from_str(line).unwrap();
            let words =
                record["moves"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
            Value::from(words.collect::<Vec<_>>().join(" "))
        };
        let logged = scratch
            .games(&format!("{folder}/games.jsonl"))
            .into_iter()
            .map(|game| game["moves"].clone());
        assert_eq!(
            lines.lines().map(moves).collect::<Vec<_>>(),
            logged.collect::<Vec<_>>(),
            "{game}"
        );
    }
}

#[test]
fn each_opening_of_a_file_is_played_from_both_seats_before_any_comes_again() {
    let scratch = Scratch::new();
    scratch.write("book.txt", "\u{feff}F5D6C3\r\n\r\nf5f6\r\nf5f4e3f6\r\n");
    scratch.json("match othello greedy first --openings book.txt --games 6 --out run");
    let opening = |game: &Value| {
        let length = 3 * game["opening"].as_u64().unwrap() as usize - 1;
        format!("{} {}", &game["moves"].as_str().unwrap()[..length], game["players"][0])
    };
    let mut played: Vec<_> = scratch.games("run/games.jsonl").iter().map(opening).collect();
    played.sort();
    assert_eq!(
        played.join(","),
        "f5 d6 c3 1,f5 d6 c3 2,f5 f4 e3 f6 1,f5 f4 e3 f6 2,f5 f6 1,f5 f6 2"
    );

    scratch.write("book.txt", "f5d6\n");
    scratch.refuses(
        "match othello greedy first --openings book.txt --games 6 --out run",
        &["file of openings"],
    );
    scratch.write("bad.txt", "f5d6\nf5a1\n");
    scratch.refuses("match othello first --openings bad.txt", &["bad.txt", "line 2", "a1"]);
    scratch.write("over.txt", "xxx/oo./...\n");
    scratch.refuses("match tictactoe first --openings over.txt", &["already over"]);
    scratch.refuses("match tictactoe first --random-plies 9", &["do not last"]);
}

#[test]
fn a_name_stays_text_in_every_file() {
    let scratch = Scratch::new();
    let agents =
        r#"[{name = "=1+1", agent = "first"}, {name = "<script>|é\"]", agent = "random"}]"#;
    scratch
        .write("cup.toml", format!("title = '<b>'\ngame = 'chess'\ngames = 2\nagents = {agents}"));
    scratch.json("tournament cup.toml --out run");
    for language in ["en", "id"] {
        scratch.exits(0, &format!("report run --lang {language}"));
        for file in ["run/report.html", "run/scores.svg"] {
            let page = scratch.read(file);
            assert!(
                page.contains("&lt;script&gt;")
                    && !page.contains("<script")
                    && !page.contains("<b>")
            );
            assert!(
                !["&lt;report-", "&lt;label-", "{$", "src=", "href="]
                    .iter()
                    .any(|part| page.contains(part))
            );
        }
    }
    assert_mentions(&scratch.read("run/report.md"), &[r"| \<script\>\|é", "## Metode", "50,0%"]);
    for file in ["standings", "comparisons", "games"] {
        let sheet = scratch.read(&format!("run/{file}.csv"));
        assert!(sheet.starts_with('\u{feff}') && sheet.contains("'=1+1"), "{sheet}");
        assert!(!sheet.contains(",=") && !sheet.contains("\n="), "{sheet}");
    }
    scratch.exits(0, "records chess run/games.pgn");
}

#[test]
fn a_report_replaces_no_file_of_the_users() {
    let scratch = Scratch::new();
    scratch.write("games.pgn", "1. e4 e5 *");
    scratch.json("match chess greedy first --openings games.pgn --games 2 --out .");
    scratch.refuses("report .", &["games.pgn", "--out"]);
    assert_eq!(scratch.read("games.pgn"), "1. e4 e5 *");
    assert_eq!(
        std::fs::read_dir(scratch.path("")).unwrap().count(),
        3,
        "with the log and its lock"
    );
    assert_eq!(scratch.json("report games.jsonl --out new"), scratch.json("report . --out new"));
}

#[cfg(unix)]
#[test]
fn the_command_in_a_report_plays_the_same_games() {
    let scratch = Scratch::new();
    scratch.write("book.txt", "44\n45\n");
    let agents = r#"["first", {name = "it's \"x\"", agent = "greedy"}, "random"]"#;
    scratch.write(
        "cup.toml",
        format!(
            "game = 'connect4'\npairing = 'Gauntlet'\nopenings = 'book.txt'\nagents = {agents}"
        ),
    );
    for (run, line) in [
        "match connect4 greedy alphabeta:depth=2 --sprt -9,40 --seed 18446744073709551615 --threads 1",
        "match dominoes:rules=gaple first greedy~:~by=suit --moves 0-0 --games 8 --clock 1min",
        "match tictactoe first rules --position .../.../... --games 2",
        "tournament cup.toml --games 3 --seed 18446744073709551615",
    ]
    .into_iter()
    .enumerate()
    {
        let first = scratch.json(&format!("{line} --out run{run}"));
        scratch.json(&format!("report run{run}"));
        let page = scratch.read(&format!("run{run}/report.md"));
        let section = page.split("## ").find(|section| section.starts_with("Repeating")).unwrap();
        let lines: Vec<_> = section.lines().filter_map(|line| line.strip_prefix("    ")).collect();
        scratch.write("tournament.toml", lines[1..].join("\n"));
        let command = lines[0].replacen("langkah", "\"$LANGKAH\"", 1) + " --json";
        let again = scratch.program("sh").args(["-c", &command]).output().unwrap();
        assert_eq!(timeless(serde_json::from_slice(&again.stdout).unwrap()), first, "{command}");
    }
}

#[test]
fn a_tournament_ranks_agents_whose_order_is_known() {
    let scratch = Scratch::new();
    scratch.write(
        "class/cup.toml",
        "Game = “tictactoe”\ngames = 200\nagents = ['random', 'rules', 'greedy']",
    );
    let (table, _) = scratch.exits(0, "tournament class/cup.toml");
    assert_mentions(
        &table,
        &["1. rules", "3. random", "rules is stronger than random", "Games: 600"],
    );
    scratch.write(
        "teams.toml",
        "game = 'dominoes:teams=on'\ngames = 3\nagents = ['first', 'greedy', 'random']",
    );
    assert_eq!(scratch.json("tournament teams.toml")["games"], 12);
}

#[test]
fn a_mistake_in_a_tournaments_file_is_named() {
    let scratch = Scratch::new();
    let sound = "game = 'othello'\nagents = ['first', 'random']\n";
    for (file, parts) in [
        (format!("{sound}gmes = 4"), &["gmes", "games"][..]),
        (format!("{sound}games = 1.000"), &["games", "1.0"]),
        (format!("{sound}clock = 10"), &["clock"]),
        (format!("{sound}pairing = swiss"), &["line 3", "TOML"]),
        (format!("{sound}pairing = 'swiss'"), &["round-robin|gauntlet"]),
        (format!("{sound}version = 2"), &["version"]),
        (sound.replace("othello", "ludo"), &["from 4"]),
        (sound.replace("'first'", "{name = 'x'}"), &["\"agent\""]),
        (sound.replace("first", "frist"), &["frist"]),
        (sound.replace("'first', 'random'", ""), &["from 2"]),
        (String::new(), &["cup.toml", "\"game\""]),
    ] {
        scratch.write("cup.toml", file);
        scratch.refuses("tournament cup.toml --out run", parts);
    }
    assert!(!scratch.path("run").exists());
}

#[test]
fn help_is_whole_in_both_languages() {
    let scratch = Scratch::new();
    for command in ["match", "tournament", "report", "bot", "bot check"] {
        for language in ["en", "id"] {
            let (help, _) = scratch.exits(0, &format!("{command} --help --lang {language}"));
            assert!(help.contains("--seed") && !help.contains("<help-"), "{help}");
        }
    }
}

#[test]
fn a_match_says_how_many_random_openings_were_lost() {
    let scratch = Scratch::new();
    let notes = |flags: &str| {
        scratch.json(&format!("match tictactoe minimax greedy {flags}"))["notes"].to_string()
    };
    // Of the 72 openings of two moves, 48 lose for the second player.
    let told = notes("--games 2000");
    let lost: f64 = told.split(" In ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap();
    assert!(
        told.contains("2 random moves") && (lost / 2000.0 - 48.0 / 72.0).abs() < 0.05,
        "{told}"
    );
    assert!(!notes("--random-plies 0").contains("random moves"));
}

#[test]
fn a_blank_title_is_no_title() {
    let scratch = Scratch::new();
    scratch.write(
        "cup.toml",
        "title = \"\"\ngame = \"tictactoe\"\ngames = 2\nagents = [\"random\", \"first\"]\n",
    );
    assert_eq!(scratch.json("tournament cup.toml")["games"], 2);
}
