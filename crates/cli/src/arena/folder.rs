//! The folder of `--out`: a log for the whole contest, or one for each part.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use langkah_arena::log::{self, Entry, Played, Reader};
use langkah_arena::{Plan, Scoreboard, Shard};
use langkah_core::{Message, message};

use crate::console::Console;
use crate::input::{cannot_open, in_file};
use crate::output;

/// No game's line is longer.
const MAX_TAIL_BYTES: u64 = 16 << 20;

/// The logs in a folder, by name.
pub fn logs_in(folder: &Path) -> Result<Vec<PathBuf>, Message> {
    let is_log = |path: &PathBuf| {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        name == "games.jsonl" || name.starts_with("games-") && name.ends_with(".jsonl")
    };
    let entries = fs::read_dir(folder).map_err(|error| cannot_open(folder, error))?;
    let mut logs: Vec<_> = entries.flatten().map(|entry| entry.path()).filter(is_log).collect();
    logs.sort();
    Ok(logs)
}

/// A log, to be read up to any last line that was written only in part.
pub struct IntactLog {
    /// `None` if not even the first line is whole.
    pub reader: Option<Reader<io::Take<File>>>,
    length: u64,
    lacks_line_end: bool,
}

impl IntactLog {
    pub fn open(path: &Path) -> Result<Self, Message> {
        let file = File::open(path).map_err(|error| cannot_open(path, error))?;
        Self::of(file, path)
    }

    fn of(mut file: File, path: &Path) -> Result<Self, Message> {
        let (length, lacks_line_end) =
            intact_length(&mut file).map_err(|error| cannot_open(path, error))?;
        let reader = (length > 0).then(|| Reader::new(file.take(length))).transpose();
        Ok(Self {
            reader: reader.map_err(|problem| in_file(path, problem))?,
            length,
            lacks_line_end,
        })
    }
}

fn is_utf16(file: &mut File) -> io::Result<bool> {
    let mut mark = Vec::new();
    file.rewind().and_then(|()| file.take(2).read_to_end(&mut mark))?;
    file.rewind().map(|()| matches!(mark[..], [0xff, 0xfe] | [0xfe, 0xff]))
}

/// The length without a torn last line, and whether what is left lacks its line end.
fn intact_length(file: &mut File) -> io::Result<(u64, bool)> {
    let (length, mut tail, mut reach) = (file.metadata()?.len(), Vec::new(), 4096);
    let is_end = |byte: &u8| matches!(byte, b'\n' | b'\r');
    while (tail.len() as u64) < length.min(MAX_TAIL_BYTES) && !tail.iter().any(is_end) {
        tail.clear();
        file.seek(SeekFrom::Start(length.saturating_sub(reach)))?;
        file.take(reach.min(length)).read_to_end(&mut tail)?;
        if reach > MAX_TAIL_BYTES {
            break;
        }
        reach *= 8;
    }
    let last = tail.rsplit(is_end).next().unwrap_or_default();
    let before = length - last.len() as u64;
    let is_torn = match before {
        0 => log::begins_heading(last),
        _ => serde_json::from_slice::<Played>(last).is_err(),
    };
    // A file that an editor has saved as UTF-16 was not torn by us.
    Ok(if !is_utf16(file)? && is_torn { (before, false) } else { (length, true) })
}

/// Whether a log has a game of another contest. One with no games holds nobody back.
fn refuse_other(path: &Path, mut reader: Reader<impl Read>, plan: &Plan) -> Result<(), Message> {
    match plan.conflict(&reader.plan) {
        Some(conflict) if reader.any(|(_, entry)| !matches!(entry, Ok(Entry::Plan(_)))) => {
            Err(message!("arena-folder-taken", problem = in_file(path, conflict)))
        }
        _ => Ok(()),
    }
}

/// A log that this process alone may write, for as long as this is kept.
pub struct OpenLog {
    pub file: File,
    pub name: String,
    _lock: File,
}

/// Gives the scoreboard the games that its log has, and opens the log for the rest.
pub fn resume(
    console: &Console,
    folder: &Path,
    scoreboard: &mut Scoreboard,
) -> Result<OpenLog, Message> {
    let plan = scoreboard.plan.clone();
    let path = folder.join(match plan.shard {
        Some(Shard { part, of }) => format!("games-{part}-of-{of}.jsonl"),
        None => "games.jsonl".to_owned(),
    });
    let failed = |error| output::refusal(&path, error);
    fs::create_dir_all(folder).map_err(|error| output::refusal(folder, error))?;
    for other in logs_in(folder)?.iter().filter(|&other| *other != path) {
        IntactLog::open(other)?
            .reader
            .map_or(Ok(()), |reader| refuse_other(other, reader, &plan))?;
    }
    let open = |path: &Path| {
        File::options()
            .read(true)
            .write(true)
            .create(true)
            .truncate(false)
            .open(path)
            .map_err(failed)
    };
    // On Windows a lock on the log itself would keep its readers out.
    let lock = open(
        &path.with_file_name(format!(".{}.lock", path.file_stem().unwrap_or_default().display())),
    )?;
    // Some network file systems have no locks, which is no reason to refuse them.
    if let Err(TryLockError::WouldBlock) = lock.try_lock() {
        return Err(in_file(&path, message!("arena-log-in-use")));
    }
    let mut file = open(&path)?;
    if is_utf16(&mut file).map_err(failed)? {
        return Err(in_file(&path, message!("arena-log-in-utf16")));
    }
    let IntactLog { reader, mut length, lacks_line_end } =
        IntactLog::of(file.try_clone().map_err(failed)?, &path)?;
    let mut logged = None;
    match reader {
        Some(reader) if plan.conflict(&reader.plan).is_none() => {
            scoreboard.plan.date.clone_from(&reader.plan.date);
            let (last, damage) =
                scoreboard.add_log(reader).map_err(|problem| in_file(&path, problem))?;
            console.notes(damage.map(|damage| console.say(&in_file(&path, damage))).as_slice());
            logged = Some(last);
        }
        other => {
            other.map_or(Ok(()), |reader| refuse_other(&path, reader, &plan))?;
            length = 0;
        }
    }
    if scoreboard.games() > 0 {
        console.notes(&[console.say(&message!("arena-resuming", count = scoreboard.games()))]);
    }
    if scoreboard.plan.games > plan.games {
        return Err(in_file(&path, message!("arena-fewer-games", games = scoreboard.plan.games)));
    }
    let mut lines = if lacks_line_end && length > 0 { "\n" } else { "" }.to_owned();
    // A contest with no game left to play keeps the date that it has.
    let is_done = scoreboard.games() == scoreboard.plan.games;
    let date =
        logged.as_ref().filter(|_| is_done).map_or(&plan.date, |logged| &logged.date).clone();
    let plan = Plan { date, ..plan };
    scoreboard.plan.date.take_if(|date| Some(&*date) != plan.date.as_ref());
    lines.extend((logged.as_ref() != Some(&plan)).then(|| log::heading(&plan)));
    file.set_len(length).and_then(|()| file.seek(SeekFrom::End(0))).map_err(failed)?;
    file.write_all(lines.as_bytes()).map_err(failed)?;
    Ok(OpenLog { file, name: path.display().to_string(), _lock: lock })
}
