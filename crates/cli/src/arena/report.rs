//! `report`.

use std::fs;
use std::path::{Path, PathBuf};

use langkah::MatchReply;
use langkah::arena::replay;
use langkah_arena::report::{Figures, GAMES_SHOWN, Records, Report, games_csv};
use langkah_core::{Message, message, text};
use serde::Serialize;

use super::merge::{Merged, merge};
use crate::console::{Console, Failure};
use crate::output::{self, AtomicFile, BYTE_ORDER_MARK};

/// The games that are converted at a time.
const BATCH: usize = 2000;

#[derive(Serialize)]
struct Reply<'a> {
    #[serde(flatten)]
    results: &'a MatchReply,
    missing: usize,
    doubled: u64,
    files: &'a [String],
}

fn marked(csv: String, is_ascii: bool) -> String {
    if is_ascii { csv } else { format!("{BYTE_ORDER_MARK}{csv}") }
}

pub fn write(
    console: &Console,
    folders: &[PathBuf],
    out: &Path,
    format: Option<&str>,
) -> Result<(), Failure> {
    let spinner = console.spinner();
    // People go on to edit a Word file, so it is written only when it is named.
    let word_file =
        out.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("docx")).then_some(out);
    let mut merged = merge(folders).map_err(|problem| console.refuse(&problem))?;
    let description = replay::description(&console.api, &merged.scoreboard, format)?;
    let mut reply = merged.scoreboard.results(&description.seat_names, console.language);
    reply.notes.extend(replay::openings_note(&console.api, &merged.scoreboard));
    reply.notes.extend(merged.notes.iter().map(|note| console.say(note)));
    if let Some(path) = word_file {
        let scoreboard = &merged.scoreboard;
        let report = Report { scoreboard, reply: &reply, figures: Figures(console.language) };
        let page = report.page(description.agents, &Records { file: "", first: "" });
        output::write(console, path, &page.docx().map_err(|problem| console.refuse(&problem))?)?;
        drop(spinner);
        let (missing, doubled, files) =
            (scoreboard.missing().count(), scoreboard.doubled, &[path.display().to_string()]);
        console.notes(&reply.notes);
        return console
            .reply(&Reply { results: &reply, missing, doubled, files }, || report.text());
    }
    let out = if out.is_file() && folders[0] == out { out.parent().unwrap_or(out) } else { out };
    let out = if out.as_os_str().is_empty() { Path::new(".") } else { out };
    fs::create_dir_all(out).map_err(|error| console.refuse(&output::refusal(out, error)))?;

    let (scoreboard, file) = (&merged.scoreboard, &format!("games.{}", description.extension));
    let is_ascii =
        scoreboard.plan.agents.iter().all(|agent| agent.name.is_ascii() && agent.agent.is_ascii());
    let (first, growing) = write_games(console, &merged, description.extension, out, is_ascii)?;
    let report = Report { scoreboard, reply: &reply, figures: Figures(console.language) };
    let page = report.page(description.agents, &Records { file, first: &first });
    let texts = [
        ("report.html", page.html()),
        ("report.md", page.markdown()),
        ("standings.csv", marked(report.standings_csv(), is_ascii)),
        ("comparisons.csv", marked(report.comparisons_csv(), is_ascii)),
    ];
    let mut files: Vec<_> = texts.map(|(name, text)| (name.to_owned(), text.into_bytes())).into();

    for chart in report.charts() {
        files.push((format!("{}.svg", chart.name), chart.scene.svg().into_bytes()));
        files.extend(chart.scene.png().map(|png| (format!("{}.png", chart.name), png)));
    }
    let names = files.iter().map(|(name, _)| name.as_str()).chain(["games.csv", file]);
    check_overwrite(out, names.clone()).map_err(|problem| console.refuse(&problem))?;
    files.iter().try_for_each(|(name, bytes)| output::write(console, &out.join(name), bytes))?;
    for (growing, path) in growing.into_iter().zip([out.join("games.csv"), out.join(file)]) {
        growing.finish().map_err(|error| console.refuse(&output::refusal(&path, error)))?;
    }
    drop(spinner);

    let paths: Vec<_> = names.clone().map(|name| out.join(name).display().to_string()).collect();
    let (missing, doubled) = (scoreboard.missing().count(), scoreboard.doubled);
    console.reply(&Reply { results: &reply, missing, doubled, files: &paths }, || {
        let others = names.skip(1).collect::<Vec<_>>().join(", ");
        let written =
            message!("report-written", path = text::printable(&paths[0], 500), others = others);
        format!("{}\n{}", report.text(), console.say(&written))
    })?;
    console.notes(&reply.notes);
    Ok(())
}

/// A report replaces an earlier one, but not a user's own `report.md` or `games.pgn`.
fn check_overwrite<'a>(out: &Path, names: impl Iterator<Item = &'a str>) -> Result<(), Message> {
    let page = fs::read_to_string(out.join("report.html")).unwrap_or_default();
    let is_reported = page.contains("<pre>langkah ");
    let taken = names.map(|name| out.join(name)).find(|path| !is_reported && path.exists());
    taken.map_or(Ok(()), |path| {
        Err(message!("report-would-replace", path = path.display().to_string()))
    })
}

/// Gives the first records, and the files of every game as a row and as a record.
fn write_games(
    console: &Console,
    merged: &Merged,
    extension: &str,
    out: &Path,
    is_ascii: bool,
) -> Result<(String, [AtomicFile; 2]), Failure> {
    let (scoreboard, failed) =
        (&merged.scoreboard, |error| console.refuse(&output::refusal(out, error)));
    let begin = |ending| {
        let path = out.join(format!("games.{ending}"));
        AtomicFile::new(&path).map_err(|error| console.refuse(&output::refusal(&path, error)))
    };
    let (mut rows, mut records) = (begin("csv")?, begin(extension)?);
    let (mut games, mut first) =
        (merged.games().map_err(|problem| console.refuse(&problem))?, None);
    while let batch @ [_, ..] = &games.by_ref().take(BATCH).collect::<Vec<_>>()[..] {
        let texts = replay::records(&console.api, scoreboard, extension, batch)?;
        let csv = games_csv(&scoreboard.plan, batch, first.is_none());
        rows.write_all(marked(csv, is_ascii || first.is_some()).as_bytes()).map_err(failed)?;
        records.write_all(texts.concat().as_bytes()).map_err(failed)?;
        first.get_or_insert_with(|| texts[..texts.len().min(GAMES_SHOWN)].concat());
    }
    Ok((first.unwrap_or_default(), [rows, records]))
}
