//! The help and the JSON keys, so that a change to either shows as a diff. `WRITE_SNAPSHOTS=1`
//! writes them again. A line that goes is a broken promise.

use std::collections::BTreeSet;
use std::path::Path;
use std::process::Command;

use serde_json::Value;

fn output(folder: &Path, line: &str) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_langkah"));
    command.args(line.split_whitespace()).current_dir(folder);
    let output = command.env("LANGKAH_LANG", "en").env("COLUMNS", "200").output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn compare(name: &str, found: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/snapshots").join(name);
    if std::env::var_os("WRITE_SNAPSHOTS").is_some() {
        std::fs::write(&path, found).unwrap();
    }
    let kept = std::fs::read_to_string(&path).unwrap();
    let differing = kept.lines().zip(found.lines()).find(|(kept, found)| kept != found);
    assert_eq!(
        differing, None,
        "if that is meant: WRITE_SNAPSHOTS=1 cargo test --release --test integration snapshots"
    );
    assert_eq!(kept.lines().count(), found.lines().count());
}

fn help_from(command: &str) -> String {
    let help = output(Path::new("."), &format!("{command} --help"));
    let listed = help.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let below: String = names
        .filter(|&name| name != "help")
        .map(|name| help_from(&format!("{command} {name}")))
        .collect();
    format!("==== langkah{command}\n{help}\n{below}")
}

#[test]
fn the_help_is_as_it_was() {
    compare("help.txt", &help_from(""));
}

fn add_keys(value: &Value, path: &str, keys: &mut BTreeSet<String>) {
    match value {
        Value::Array(items) => {
            items.iter().for_each(|item| add_keys(item, &format!("{path}[]"), keys))
        }
        Value::Object(fields) => {
            for (key, inner) in fields {
                keys.insert(format!("{path}.{key}"));
                // The schema has the insides of boards.
                if key != "board" {
                    add_keys(inner, &format!("{path}.{key}"), keys);
                }
            }
        }
        _ => {}
    }
}

#[test]
fn the_json_keys_are_as_they_were() {
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [
        ("game.pgn", "[White \"A\"]\n\n1. f3 e5 2. g4 Qh4# 0-1"),
        ("suite.txt", "xx./oo./... 1"),
        ("maze.txt", "S.#\n..E"),
        ("cup.toml", "game = 'tictactoe'\nagents = ['first', 'greedy']\ngames = 4"),
    ] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut found = String::new();
    for line in [
        "games",
        "agents tictactoe",
        "show chess --file game.pgn",
        "best tictactoe --agent engine:nodes=100000,lines=2",
        "best tree --position [[4,7],[2,8]] --agent alphabeta",
        "best ludo --moves d6 --agent maxn:depth=1",
        "best connect4 --agent mcts:simulations=9",
        "solve tictactoe",
        "solve tictactoe --suite suite.txt",
        "perft othello 2 --divide",
        "records chess game.pgn --to pgn",
        "play tictactoe first first --seed 1",
        "explain tree --position [[4,7],[2,8]] --agent alphabeta",
        "compare tictactoe minimax --depths 1..2",
        "review chess game.pgn --agent engine:depth=2",
        "flow tictactoe",
        "exercise alphabeta --key",
        "exercise alphabeta --position [[4,7],[2,8]] --answer value=3",
        "match tictactoe first random --games 4 --sprt 0,10",
        "tournament cup.toml --out run",
        "report run",
        "maze generate --size 9x9",
        "maze solve maze.txt --agent astar",
        "maze explain maze.txt",
    ] {
        let mut keys = BTreeSet::new();
        for reply in output(folder.path(), &format!("{line} --json")).lines() {
            add_keys(&serde_json::from_str(reply).unwrap(), "", &mut keys);
        }
        found += &format!("==== {line}\n");
        found.extend(keys.into_iter().map(|key| key + "\n"));
    }
    compare("keys.txt", &found);
}
