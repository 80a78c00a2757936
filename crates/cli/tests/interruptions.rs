//! A closed pipe, a full disk, an unwritable place and Ctrl-C end the command cleanly, and spoil no file.
#![cfg(target_os = "linux")]

use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const LANGKAH: &str = env!("CARGO_BIN_EXE_langkah");

/// `$0` is the command.
fn shell(folder: &Path, script: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", script, LANGKAH]).current_dir(folder).env("LANGKAH_LANG", "en");
    command
}

fn said(output: &Output) -> (Option<i32>, String) {
    (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn a_closed_pipe_is_no_fault_and_a_full_one_is() {
    for line in [
        "--help",
        "games",
        "records othello -",
        "explain tictactoe --agent alphabeta",
        "maze generate",
        "match tictactoe random",
        "play tictactoe random random",
        "exercise minimax",
        "completions bash",
        "manual",
        "uci",
        "gtp go",
        "api",
    ] {
        let run = |out: Stdio| {
            let script = format!("echo f5d6 | \"$0\" {line}");
            said(&shell(Path::new("."), &script).stdout(out).output().unwrap())
        };
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let (code, words) = run(writer.into());
        // `records` gives its count on standard error.
        assert!(
            code == Some(0) && (words.is_empty() || words.starts_with("Games:")),
            "{line}: {words}"
        );
        let (code, words) = run(File::create("/dev/full").unwrap().into());
        assert!(code == Some(1) && words.contains("cannot write stdout"), "{line}: {words}");
    }
}

#[test]
fn a_full_disk_leaves_the_old_file_and_no_other() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("tree.svg"), "good").unwrap();
    let script =
        "trap '' XFSZ; ulimit -f 1; \"$0\" explain tictactoe --agent minimax --out tree.svg";
    let (code, words) = said(&shell(folder.path(), script).output().unwrap());
    assert!(code == Some(2) && words.contains("cannot write tree.svg"), "{words}");
    assert!(!words.contains(".tmp"), "{words}");
    assert_eq!(fs::read(folder.path().join("tree.svg")).unwrap(), b"good");
    assert_eq!(names_in(folder.path()), ["tree.svg"]);
}

#[test]
fn a_file_keeps_its_permissions_and_they_are_obeyed() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("key.dot");
    let write = |out: &str| {
        shell(folder.path(), &format!("\"$0\" flow go --format dot --out {out}")).output().unwrap()
    };
    fs::write(&file, "good").unwrap();
    fs::set_permissions(&file, Permissions::from_mode(0o400)).unwrap();
    for out in ["key.dot", "key.dot/inside.dot", "missing/key.dot", "."] {
        let (code, words) = said(&write(out));
        assert!(code == Some(2) && words.contains("cannot write"), "{out}: {words}");
    }
    assert_eq!(fs::read(&file).unwrap(), b"good");
    fs::set_permissions(&file, Permissions::from_mode(0o600)).unwrap();
    assert!(write("key.dot").status.success());
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    assert_eq!(write("/dev/stdout").stdout, fs::read(&file).unwrap());
}

#[test]
fn ctrl_c_leaves_a_log_that_can_be_reported() {
    let folder = tempfile::tempdir().unwrap();
    // A runner in the background ignores the signal, and so would its children.
    let script = "exec env --default-signal=INT \"$0\" match go random --games 1000000 --threads 1 --out run";
    let mut child = shell(folder.path(), script).spawn().unwrap();
    let log = folder.path().join("run/games.jsonl");
    while fs::read_to_string(&log).unwrap_or_default().lines().count() < 4 {
        assert_eq!(child.try_wait().unwrap(), None);
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    shell(folder.path(), &format!("kill -INT {}", child.id())).status().unwrap();
    assert_eq!(child.wait().unwrap().signal(), Some(2));
    let mut names = names_in(&folder.path().join("run"));
    names.sort();
    assert_eq!(names, [".games.lock", "games.jsonl"]);
    assert!(shell(folder.path(), "\"$0\" report run").output().unwrap().status.success());
}
