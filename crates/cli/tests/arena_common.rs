//! A scratch folder to run the command in.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub struct Scratch(TempDir);

/// Words are parted by spaces, and `~` is a space within one.
fn words(line: &str) -> impl Iterator<Item = String> {
    line.split_whitespace().map(|word| word.replace('~', " "))
}

/// A reply or a log's line, without what depends on the clock.
pub fn timeless(mut value: Value) -> Value {
    match &mut value {
        Value::Object(fields) => {
            fields.retain(|key, _| !key.contains("seconds") && key != "files");
            fields.values_mut().for_each(|field| *field = timeless(field.take()));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| *item = timeless(item.take())),
        _ => {}
    }
    value
}

#[track_caller]
pub fn assert_mentions(text: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| text.contains(part)), "{parts:?} in {text}");
}

impl Scratch {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("LANGKAH_LANG", "en");
        command.env("LANGKAH", env!("CARGO_BIN_EXE_langkah"));
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(env!("CARGO_BIN_EXE_langkah"));
        command.args(words(line));
        command
    }

    /// Both streams of a command that must exit with this code.
    #[track_caller]
    pub fn exits(&self, code: i32, line: &str) -> (String, String) {
        let output = self.command(line).output().unwrap();
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(output.status.code(), Some(code), "{line}\n{out}{err}");
        (out, err)
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        timeless(serde_json::from_str(&self.exits(0, &format!("{line} --json")).0).unwrap())
    }

    #[track_caller]
    pub fn refuses(&self, line: &str, parts: &[&str]) {
        assert_mentions(&self.exits(2, line).1, parts);
    }

    /// A log's games, by number. Every line must be whole.
    pub fn games(&self, name: &str) -> Vec<Value> {
        let read = |line| timeless(serde_json::from_str(line).unwrap());
        let log = self.read(name);
        let mut games: Vec<_> =
            log.lines().map(read).filter(|line| line["number"].is_u64()).collect();
        games.sort_by_key(|game| game["number"].as_u64());
        games
    }
}
