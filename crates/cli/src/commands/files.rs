//! The commands that read a stream and answer a line at a time.

use std::ops::ControlFlow;
use std::path::Path;

use langkah::{RecordLine, RecordsRequest, SuiteLine, SuiteRequest};
use langkah_core::message;
use langkah_core::text::{self, Lines};
use serde_json::{Map, Value, json};

use crate::arguments::Effort;
use crate::console::{Console, Failure};
use crate::describe::{seconds, value};
use crate::input;

/// Notes how printing a line went, and stops the stream if it failed.
fn go_on(printed: &mut Result<(), Failure>, result: Result<(), Failure>) -> ControlFlow<()> {
    *printed = result;
    if printed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
}

pub fn records(
    console: &Console,
    game: String,
    path: &Path,
    to: Option<String>,
) -> Result<(), Failure> {
    let mut request = RecordsRequest::new(game);
    request.to = to;
    let mut printed = Ok(());
    let print = |line: RecordLine| match (&line.text, &line.error) {
        (Some(text), _) if !console.json => console.data(text),
        // A converted file must hold nothing but games.
        (_, Some(error)) if !console.json && request.to.is_some() => {
            console.error(error);
            Ok(())
        }
        _ => console.reply(&line, || record_line(console, &line)),
    };
    let summary = console.api.records(&request, input::source(console, path)?, |line| {
        go_on(&mut printed, print(line))
    })?;
    printed?;
    console.notes(&summary.notes);
    console.notes(&[console.say(&message!(
        "records-summary",
        count = summary.count,
        errors = summary.errors
    ))]);
    if summary.errors > 0 { Err(Failure::PartlyRefused) } else { Ok(()) }
}

fn failed_line(console: &Console, number: usize, error: &str) -> String {
    format!("{number:>4}  {} {error}", console.say(&message!("error-prefix")))
}

fn record_line(console: &Console, line: &RecordLine) -> String {
    if let Some(error) = &line.error {
        return failed_line(console, line.number, error);
    }
    let plies = console.say(&message!("records-line", plies = line.moves.len()));
    let is_named = line.names.iter().any(|name| !name.is_empty());
    let players = is_named.then(|| format!("  {}", line.names.join(" - ")));
    let facts = format!(
        "{:>4}  {plies:>10}  {}{}",
        line.number,
        line.position.as_deref().unwrap_or_default(),
        players.unwrap_or_default()
    );
    text::printable(&facts, 600)
}

pub fn suite(
    console: &Console,
    game: String,
    path: &Path,
    Effort { threads, time }: Effort,
    agent: Option<String>,
) -> Result<(), Failure> {
    let mut request = SuiteRequest::new(game);
    let is_proof = agent.is_none();
    (request.threads, request.time, request.agent) = (threads, time, agent);
    let (source, spinner, mut printed) = (input::source(console, path)?, console.spinner(), Ok(()));
    let print = |line: SuiteLine| {
        spinner.suspend(|| console.reply(&line, || suite_line(console, &line, is_proof)))
    };
    let summary = console.api.suite(&request, source, |line| go_on(&mut printed, print(line)));
    drop(spinner);
    let (summary, ()) = (summary?, printed?);
    let totals = message!(
        "suite-summary",
        count = summary.count,
        right = summary.right,
        wrong = summary.wrong,
        errors = summary.errors,
        nodes = summary.nodes,
        time = seconds(console, summary.seconds),
    );
    console.notes(&summary.notes);
    console.notes(&[console.say(&totals)]);
    match (summary.errors, summary.wrong) {
        // An agent's misses are its score, and no failure of the command.
        (0, wrong) if wrong == 0 || !is_proof => Ok(()),
        (0, _) => Err(Failure::Mismatch),
        _ => Err(Failure::PartlyRefused),
    }
}

fn suite_line(console: &Console, line: &SuiteLine, is_proof: bool) -> String {
    if let Some(error) = &line.error {
        return failed_line(console, line.number, error);
    }
    let verdict = match (line.correct, line.expected.filter(|_| is_proof)) {
        (Some(true), _) => console.say(&message!("suite-right")),
        (Some(false), Some(expected)) => {
            console.say(&message!("suite-wrong", expected = value(console, expected)))
        }
        (Some(false), None) => console.say(&message!("suite-wrong-move")),
        (None, _) => String::new(),
    };
    let (solution, width) = (&line.solution, if is_proof { 4 } else { 7 });
    let (choice, score) = (
        solution.pv_text.first().map_or("-", String::as_str),
        solution.value.map(|own| value(console, own)).unwrap_or_default(),
    );
    let facts = format!(
        "{:>4}  {choice:<width$} {score:>4} {:>12} {:>10}  {verdict}",
        line.number,
        solution.nodes,
        seconds(console, solution.seconds)
    );
    facts.trim_end().to_owned()
}

/// Gives `--seed` to a request that draws random numbers, or records a seed, and has none.
fn with_seed(request: String, seed: Option<u64>) -> String {
    let seeded = |seed: u64| {
        let mut fields: Map<String, Value> = serde_json::from_str(&request).ok()?;
        ["best", "play", "save", "explain", "compare", "review", "exercise"]
            .contains(&fields.get("command")?.as_str()?)
            .then(|| {
                fields.entry("seed").or_insert(seed.into());
                Value::Object(fields).to_string()
            })
    };
    seed.and_then(seeded).unwrap_or(request)
}

/// Every request gets one line, and a bad one does not end the conversation.
pub fn api(console: &Console, seed: Option<u64>) -> Result<(), Failure> {
    for (_, line) in Lines::new(std::io::stdin()) {
        match line {
            Ok(request) if request.trim().is_empty() => {}
            Ok(request) => console.data(&console.api.json(&with_seed(request, seed)))?,
            Err(problem) => console.data(
                &json!({ "error": { "kind": "input", "message": console.say(&problem) } })
                    .to_string(),
            )?,
        }
    }
    Ok(())
}
