//! Several logs as one.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use langkah_arena::log::{Entry, Played};
use langkah_arena::{Plan, Scoreboard, Seen};
use langkah_core::{Message, message};

use super::folder::{IntactLog, logs_in};
use crate::input::in_file;

pub struct Merged {
    pub scoreboard: Scoreboard,
    pub notes: Vec<Message>,
    /// Each with the games that the logs before it had, if it has any of them again.
    logs: Vec<(PathBuf, Seen)>,
}

fn logs_at(path: &Path) -> Result<Vec<PathBuf>, Message> {
    let logs = if path.is_file() { vec![path.to_owned()] } else { logs_in(path)? };
    let none = || message!("report-no-log", path = path.display().to_string());
    Some(logs).filter(|logs| !logs.is_empty()).ok_or_else(none)
}

/// Reads the logs in some folders, which must all be of one contest.
pub fn merge(folders: &[PathBuf]) -> Result<Merged, Message> {
    let found = folders.iter().map(|folder| logs_at(folder)).collect::<Result<Vec<_>, _>>()?;
    let (mut scoreboard, mut notes, mut logs, mut parts) = (None, Vec::new(), Vec::new(), None);
    for path in found.into_iter().flatten() {
        // A run that was refused or stopped before its first game says nothing.
        let is_used =
            IntactLog::open(&path)?.reader.is_some_and(|mut reader| reader.next().is_some());
        let Some(reader) = IntactLog::open(&path)?.reader.filter(|_| is_used) else { continue };
        let here = |problem| in_file(&path, problem);
        let scoreboard = match &mut scoreboard {
            Some(scoreboard) => scoreboard,
            None => scoreboard.insert(
                Scoreboard::new(Plan { shard: None, ..reader.plan.clone() }).map_err(here)?,
            ),
        };
        let (doubled, earlier) = (scoreboard.doubled, scoreboard.seen.clone());
        let (last, damage) = scoreboard.add_log(reader).map_err(here)?;
        (scoreboard.plan.agents, scoreboard.plan.title) = (last.agents, last.title);
        parts = parts.or(last.shard.map(|shard| shard.of));
        notes.extend(damage.map(here));
        let again = scoreboard.doubled - doubled;
        notes.extend((again > 0).then(|| here(message!("report-doubled", count = again))));
        logs.push((path, if again > 0 { earlier } else { Seen::default() }));
    }
    let scoreboard = scoreboard.filter(|scoreboard: &Scoreboard| scoreboard.games() > 0);
    let scoreboard = scoreboard.ok_or_else(|| message!("report-no-games"))?;
    if let Some(of) = parts {
        let parts: Vec<_> =
            scoreboard.parts_missing(of).iter().map(|part| format!("{part}/{of}")).collect();
        notes.extend(
            (!parts.is_empty()).then(|| message!("report-parts-missing", parts = parts.join(", "))),
        );
    }
    Ok(Merged { scoreboard, notes, logs })
}

impl Merged {
    /// The games that were counted, by number. Each log is nearly in order already, so few are held.
    pub fn games(&self) -> Result<impl Iterator<Item = Played>, Message> {
        let (scoreboard, mut readers, mut held) = (&self.scoreboard, Vec::new(), BTreeMap::new());
        for (path, earlier) in &self.logs {
            readers.extend(IntactLog::open(path)?.reader.map(|reader| (0, reader, earlier)));
        }
        let fetch = move |index: u64| {
            while !held.contains_key(&index) {
                let behind = (0..readers.len()).min_by_key(|&place| readers[place].0)?;
                let (reached, reader, earlier) = &mut readers[behind];
                match reader.next() {
                    Some((_, Ok(Entry::Game(played)))) if scoreboard.fits(&played) => {
                        *reached = played.number - 1;
                        // Two copies of a timed game may differ, and it was the first that counted.
                        if *reached >= index && !earlier.has(*reached) {
                            held.entry(*reached).or_insert(played);
                        }
                    }
                    Some(_) => {}
                    None => drop(readers.remove(behind)),
                }
            }
            held.remove(&index)
        };
        let all = 0..scoreboard.schedule.total(&scoreboard.plan);
        Ok(all.filter(|&index| scoreboard.counts(index)).filter_map(fetch))
    }
}
