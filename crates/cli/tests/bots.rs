//! Outside agents, good and bad. They are shell scripts, so that the tests need nothing installed.

#![cfg(unix)]

use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::arena_common::*;
use serde_json::Value;

const FIRST_LEGAL: &str = r#"rest=${line#*\"legal\":?\"}; echo "{\"move\": \"${rest%%\"*}\"}""#;

/// A bot that does `turn` at each turn.
fn bot(turn: &str) -> String {
    format!(
        r#"while read -r line; do
            case $line in
                *'"start"'*) echo '{{"ready": true}}' ;;
                *'"turn"'*) {turn} ;;
            esac
        done"#
    )
}

fn eventually(mut holds: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !holds() && started.elapsed() < Duration::from_secs(20) {
        std::thread::sleep(Duration::from_millis(10));
    }
    holds()
}

/// Whether none of the processes listed in a file runs. A zombie waits only to be reaped.
fn have_ended(scratch: &Scratch, file: &str) -> bool {
    scratch.read(file).lines().all(|id| {
        let is_there =
            scratch.program("sh").args(["-c", &format!("kill -0 {id}")]).output().unwrap();
        !is_there.status.success()
            || std::fs::read_to_string(format!("/proc/{id}/stat"))
                .is_ok_and(|stat| stat.contains(") Z "))
    })
}

#[test]
fn a_bot_that_takes_the_first_legal_move_plays_as_first_does() {
    let scratch = Scratch::new();
    scratch.write("my bot.sh", bot(FIRST_LEGAL));
    for (run, game) in ["othello", "ludo:players=3", "dominoes:rules=draw,players=2", "checkers"]
        .into_iter()
        .enumerate()
    {
        let moves = |agent: &str, folder: String| {
            scratch.json(&format!("match {game} greedy {agent} --games 6 --out {folder}"));
            let games = scratch.games(&format!("{folder}/games.jsonl"));
            games.iter().map(|game| game["moves"].clone()).collect::<Vec<_>>()
        };
        assert_eq!(
            moves("bot:cmd=sh~'my~bot.sh'", format!("a{run}")),
            moves("first", format!("b{run}"))
        );
    }
}

#[test]
fn a_bot_sees_only_its_own_hand_and_its_clock() {
    let scratch = Scratch::new();
    scratch.write("bot.sh", format!("tee heard | {}", bot(FIRST_LEGAL)));
    scratch.json("match dominoes bot:cmd=sh~bot.sh first --games 4 --threads 1 --clock 1min+2s");
    let heard = scratch.read("heard");
    let messages: Vec<Value> =
        heard.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let of_type =
        |kind: &'static str| messages.iter().filter(move |message| message["type"] == kind);
    assert_eq!((of_type("start").count(), of_type("end").count()), (4, 4));
    assert!(
        of_type("start").all(|start| start["base_ms"] == 60_000 && start["increment_ms"] == 2000)
    );
    for message in of_type("start").chain(of_type("turn")) {
        let hands = message["position"].as_str().unwrap().split(' ').next().unwrap().split('/');
        let shown: Vec<_> = hands.zip(1..).filter(|(hand, _)| !hand.starts_with('?')).collect();
        assert!(shown.len() == 1 && message["seat"] == shown[0].1, "{message}");
    }
    assert!(
        of_type("turn")
            .all(|turn| turn["time_ms"].as_u64() > Some(2000) && turn["clocks_ms"][3].is_u64())
    );
}

#[test]
fn a_bad_bot_forfeits_with_its_reason_and_leaves_no_process() {
    for (turn, flags, cause, advice) in [
        ("exit 7", "", "crash", "status: 7"),
        ("kill -9 $$", "", "crash", "signal"),
        ("sleep 600", ",timeout=1s", "hang", "flush"),
        ("yes >&2", ",timeout=1s", "hang", "flush"),
        ("sleep 600", " --clock 300ms", "time", "time_ms"),
        ("yes | tr -d '\\n'", "", "flood", "too much"),
        ("yes ''", ",timeout=10min", "flood", "too much"),
        ("echo thinking", "", "protocol", "thinking"),
        ("echo '{\"move\": \"z9\"}'", "", "illegal", "z9"),
    ] {
        let scratch = Scratch::new();
        let turn_with_child =
            format!("sleep 600 & echo $! >>ids; echo $$ >>ids; echo why >&2; {turn}");
        scratch.write("bot.sh", bot(&turn_with_child));
        let agent = format!("bot:cmd=sh~bot.sh{flags}");
        let reply = scratch.json(&format!("match tictactoe random {agent} --games 2 --out run"));
        assert_eq!(
            [&reply["players"][0]["wins"], &reply["players"][1]["forfeits"]],
            [2, 2],
            "{turn}"
        );
        for game in scratch.games("run/games.jsonl") {
            assert_eq!(game["forfeit"]["cause"], cause, "{turn}");
            let stderr = game["forfeit"]["stderr"].as_str().unwrap();
            assert!(
                stderr.starts_with("why") || stderr.contains("y\ny\n") && stderr.len() <= 4096,
                "{turn}: {stderr}"
            );
        }
        assert_mentions(
            &scratch.exits(1, &format!("bot check tictactoe {agent}")).0,
            &[advice, "\"legal\""],
        );
        assert!(eventually(|| have_ended(&scratch, "ids")), "{turn}");
    }
}

#[test]
fn a_forfeit_costs_one_game_and_the_other_seats_share_it() {
    let scratch = Scratch::new();
    scratch.write("bot.sh", bot(&format!("[ -e once ] || {{ : >once; exit; }}; {FIRST_LEGAL}")));
    let reply =
        scratch.json("match dominoes bot:cmd=sh~bot.sh first --games 4 --threads 1 --out run");
    assert_eq!(reply["players"][0]["forfeits"], 1);
    assert_eq!(
        scratch.games("run/games.jsonl")[0]["payoffs"],
        serde_json::json!([0.0, 1.0 / 3.0, 1.0 / 3.0, 1.0 / 3.0])
    );
}

#[test]
fn a_bot_may_exit_after_each_game() {
    let scratch = Scratch::new();
    scratch.write("bot.sh", bot(FIRST_LEGAL).replace("esac", "*) exit ;; esac"));
    assert_mentions(
        &scratch.exits(0, "bot check sh~bot.sh").0,
        &["connect4: no fault", "dominoes: no fault"],
    );
}

#[test]
fn killing_langkah_kills_its_bots() {
    let scratch = Scratch::new();
    scratch.write(
        "bot.sh",
        bot("trap '' TERM HUP; sleep 600 & printf '%s\\n' $! $$ >part; mv part ids; wait"),
    );
    let mut command =
        scratch.command("match tictactoe bot:cmd=sh~bot.sh,timeout=10min random --threads 1");
    let mut langkah = command.stdout(Stdio::null()).spawn().unwrap();
    assert!(eventually(|| scratch.path("ids").exists()) && !have_ended(&scratch, "ids"));
    langkah.kill().and_then(|()| langkah.wait()).unwrap();
    assert!(eventually(|| have_ended(&scratch, "ids")));
}

#[test]
fn our_own_engines_play_by_uci_and_gtp() {
    let (scratch, langkah) = (Scratch::new(), env!("CARGO_BIN_EXE_langkah").replace(' ', "~"));
    for (game, agent) in [
        ("chess --random-plies 4", format!("uci:cmd='{langkah}'~uci,depth=2,option.hash=1")),
        (
            "go:size=7,komi=0.5,handicap=2",
            format!("gtp:cmd='{langkah}'~gtp~go~--agent~engine:level=5"),
        ),
        (
            "othello --random-plies 9",
            format!("gtp:cmd='{langkah}'~gtp~othello~--agent~alphabeta:depth=2"),
        ),
    ] {
        let ours = &scratch.json(&format!("match {game} {agent},name=Ours random --games 4"))["players"]
            [0];
        assert!(
            ours["forfeits"] == 0 && ours["wins"].as_u64() >= Some(2) && ours["name"] == "Ours",
            "{ours}"
        );
    }
    scratch
        .refuses(&format!("match chess uci:cmd='{langkah}'~uci,option.Hsah=1"), &["Hsah", "Hash"]);
    scratch.refuses("match othello uci:cmd=sh", &["is for chess"]);
    scratch.refuses("match othello bot:cmd=./absent --out run", &["cannot start", "absent"]);
    assert!(!scratch.path("run").exists());
}

#[test]
fn a_uci_engine_may_space_its_words_freely_and_chat() {
    let scratch = Scratch::new();
    scratch.write(
        "engine.sh",
        r#"while read -r line; do
            echo "$line" >> heard
            case $line in
                uci) printf 'option  name\tSkill  Level type spin\nuciok\n' ;;
                isready) echo readyok ;;
                go*) printf 'info nodes 7\ninfo string nodes 1000\nbestmove e2e4\n' ;;
            esac
        done"#,
    );
    scratch.json("match chess uci:cmd=sh~engine.sh,option.Skill~Level=1 first --games 2 --random-plies 0 --threads 1 --out run");
    assert_mentions(
        &scratch.read("heard"),
        &["position startpos\n", "position startpos moves e2e4"],
    );
    let games = scratch.games("run/games.jsonl");
    let as_white = games.iter().find(|game| game["players"][0] == 1).unwrap();
    assert_eq!(
        as_white["effort"][0]["nodes"].as_u64(),
        as_white["effort"][0]["choices"].as_u64().map(|choices| 7 * choices)
    );
    assert_ne!(as_white["effort"][0]["nodes"], 0);
}

#[test]
fn a_resignation_is_a_loss_in_the_record_and_no_forfeit() {
    let scratch = Scratch::new();
    scratch.write("go.sh", r#"while read -r line; do case $line in genmove*) printf '= resign\n\n' ;; *) printf '=\n\n' ;; esac; done"#);
    let engine =
        &scratch.json("match go gtp:cmd=sh~go.sh random --games 2 --out run")["players"][0];
    assert_eq!([&engine["losses"], &engine["forfeits"]], [2, 0]);
    scratch.json("report run");
    assert_mentions(&scratch.read("run/games.sgf"), &["RE[W+R]", "RE[B+R]"]);
}

#[test]
fn running_out_of_time_against_a_bare_king_is_a_draw() {
    let scratch = Scratch::new();
    scratch.write("slow.sh", bot(":"));
    scratch.write("start.fen", "4k3/8/8/8/8/8/8/Q3K3 w - - 0 1");
    let reply = scratch.json("match chess bot:cmd=sh~slow.sh first --openings start.fen --clock 50ms --games 2 --out run");
    let slow = &reply["players"][0];
    assert_eq!([&slow["draws"], &slow["losses"], &slow["forfeits"]], [1, 1, 1]);
    scratch.json("report run");
    let tags = [
        "[Result \"1/2-1/2\"]",
        "[Termination \"time forfeit\"]",
        "[TimeControl \"1/0.05\"]",
        "[Date \"2",
    ];
    assert_mentions(&scratch.read("run/games.pgn"), &tags);
}

#[test]
fn a_bot_that_is_typed_may_choose_but_one_in_a_saved_game_is_never_started() {
    let scratch = Scratch::new();
    scratch.write(
        "bot.sh",
        format!("touch started\n{}", bot(r#"echo '{"move": "b2", "nodes": 99}'"#)),
    );
    scratch.write("game.json", r#"{"format":"langkah-game","version":2,"game":"tictactoe","moves":[],"seed":0,"players":["bot:cmd=sh bot.sh","first"]}"#);
    assert_mentions(
        &scratch.exits(2, "play tictactoe --file game.json").1,
        &["typed on the command line"],
    );
    assert!(!scratch.path("started").exists());
    let (out, notes) = scratch.exits(0, "best tictactoe --agent bot:cmd=sh~bot.sh");
    assert_mentions(&(out + &notes), &["b2", "99", "its own count"]);
    assert_mentions(
        &scratch.exits(2, "best tictactoe --moves b2 --agent bot:cmd=sh~bot.sh").1,
        &["not legal"],
    );
    assert_mentions(&scratch.exits(2, "--load pig.py games").1, &["Python package"]);
}
