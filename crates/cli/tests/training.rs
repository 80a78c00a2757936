//! `train`, and the agent that it leaves in a folder.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

fn command(folder: &Path, line: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_langkah"));
    command.args(line.split(' ')).current_dir(folder).env("LANGKAH_LANG", "en");
    command
}

fn json(folder: &Path, line: &str) -> Value {
    let output = command(folder, line).arg("--json").output().unwrap();
    assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

fn refusal(folder: &Path, line: &str) -> String {
    let output = command(folder, line).output().unwrap();
    assert!(!output.status.success(), "{line}");
    String::from_utf8(output.stderr).unwrap()
}

fn untimed(mut summary: Value) -> Value {
    let mut curve = summary["curve"].take();
    curve.as_array_mut().unwrap().iter_mut().for_each(|point| point["seconds"] = Value::Null);
    curve
}

#[test]
fn a_run_that_is_killed_five_times_loses_no_finished_round() {
    let folder = tempfile::tempdir().unwrap();
    let line = "train connect4 --method td:width=64 --games 3000 --against random --out";
    let mut told = 0;
    for _ in 0..5 {
        let mut run = command(folder.path(), &format!("{line} killed"))
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let lines = BufReader::new(run.stderr.take().unwrap()).lines().map(Result::unwrap);
        let round = |line: String| line.strip_prefix("Round ")?.split(',').next()?.parse().ok();
        let rounds: Vec<u32> = lines.filter_map(round).take(2).collect();
        run.kill().unwrap();
        run.wait().unwrap();
        assert!(rounds.iter().all(|&round| round >= told), "{rounds:?} after {told}");
        told = rounds.last().map_or(told, |round| round + 1);
    }
    let [killed, whole] =
        ["killed", "whole"].map(|name| untimed(json(folder.path(), &format!("{line} {name}"))));
    assert_eq!(killed, whole);
    let [killed, whole] = ["killed", "whole"]
        .map(|name| json(folder.path(), &format!("best connect4 --agent learned:from={name}")));
    assert_eq!((&killed["move"], &killed["value"]), (&whole["move"], &whole["value"]));
}

#[test]
fn a_learned_agent_plays_and_explains_and_its_folder_is_kept_safe() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    json(folder, "train nim --method q-learning --games 30000 --against random --out run");
    let result = json(folder, "match nim learned:from=run random --games 100");
    assert!(result["players"][0]["score"].as_f64().unwrap() > 0.9, "{result}");
    let explained =
        command(folder, "explain nim --moves 4x7 --agent learned:from=run").output().unwrap();
    assert!(
        String::from_utf8_lossy(&explained.stdout).contains("3x3 is worth 0."),
        "{explained:?}"
    );
    let model = fs::read(folder.join("run/model.safetensors")).unwrap();
    fs::write(folder.join("cut.safetensors"), &model[..model.len() / 2]).unwrap();
    json(folder, "train nim --method q-learning --games 100 --against random --out headless");
    fs::remove_file(folder.join("headless/model.safetensors")).unwrap();
    let why = "why nim --position 1-2-0-0 --move 2x2 --agent learned:from=run";
    assert_eq!(json(folder, why)["verdict"], "blunder");
    for (line, words) in [
        ("train nim --method td --out headless", "model.safetensors"),
        ("train nim --method td --out a,b", "comma"),
        ("review nim --moves 4x7 --agent learned:from=run", "cannot judge"),
        ("best tictactoe --agent learned:from=run", "trained on nim"),
        ("best nim --agent learned:from=cut.safetensors", "damaged"),
        ("best nim --agent learned:from=nowhere", "nowhere"),
        ("train tictactoe --method q-learning --out run", "trained on nim"),
        ("train nim --method td --out run", "has another run"),
        ("train nim --method alphazero --out other", "PyTorch"),
        ("train dominoes --method alphazero --out other", "nothing is hidden"),
    ] {
        let said = refusal(folder, line);
        assert!(said.contains(words), "{line}: {said}");
    }
    assert!(
        model == fs::read(folder.join("run/model.safetensors")).unwrap()
            && !folder.join("other").exists()
    );
}
