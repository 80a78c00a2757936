//! Writing a file without ever spoiling one.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use langkah_core::{Message, message};
use tempfile::TempPath;

use crate::console::{Console, Failure};

pub fn write(console: &Console, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    save(path, bytes).map_err(|problem| console.refuse(&problem))
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    let write = || {
        // A pipe or a device holds nothing to spoil, and must not be renamed over.
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return File::options().write(true).open(path)?.write_all(bytes);
        }
        let mut draft = AtomicFile::new(path)?;
        draft.write_all(bytes)?;
        draft.finish()
    };
    write().map_err(|error| refusal(path, error))
}

pub fn refusal(path: &Path, error: io::Error) -> Message {
    message!("cannot-write", path = path.display().to_string(), reason = error.to_string())
}

/// Finds a misspelt folder before long work is done for a file in it.
pub fn check_folder(path: &Path) -> Result<(), Message> {
    folder_of(path).metadata().map(drop).map_err(|error| refusal(path, error))
}

/// Excel reads a CSV file as UTF-8 only if it begins with this.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

pub fn for_spreadsheets(csv: &[u8]) -> Vec<u8> {
    [if csv.is_ascii() { "" } else { BYTE_ORDER_MARK }.as_bytes(), csv].concat()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A file that is written beside its place and then renamed, so that a full disk or Ctrl-C leaves
/// the old one whole.
pub struct AtomicFile {
    file: BufWriter<File>,
    name: TempPath,
    place: PathBuf,
}

impl AtomicFile {
    pub fn new(path: &Path) -> io::Result<Self> {
        let place = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        let permissions = fs::metadata(&place).ok().map(|old| old.permissions());
        // Renaming would go ahead whatever the old file allows.
        if permissions.as_ref().is_some_and(fs::Permissions::readonly) {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        // Made as any new file is, since a temporary file's permissions are stricter.
        let made =
            tempfile::Builder::new().make_in(folder_of(&place), |name| File::create_new(name));
        let (file, name) = made?.into_parts();
        // Some file systems have no permissions to set.
        permissions.into_iter().for_each(|permissions| _ = file.set_permissions(permissions));
        Ok(Self { file: BufWriter::new(file), name, place })
    }

    pub fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file.write_all(bytes)
    }

    pub fn finish(self) -> io::Result<()> {
        self.file.into_inner().map_err(io::IntoInnerError::into_error)?.sync_all()?;
        self.name.persist(self.place).map_err(|failure| failure.error)
    }
}

/// The date that records are given, as `YYYY-MM-DD`.
pub fn today() -> String {
    time::OffsetDateTime::now_local()
        .unwrap_or_else(|_| time::OffsetDateTime::now_utc())
        .date()
        .to_string()
}

/// The format for a file: the one that is `named`, or else that of its ending. But a file that a
/// viewer opens by its ending is always in that format.
pub fn format_of(named: Option<String>, ending: Option<String>) -> Option<String> {
    let is_binding = |ending: &String| {
        langkah_core::text::find_name(ending, &["png", "svg", "html", "docx"]).is_some()
    };
    ending.clone().filter(is_binding).or(named).or(ending)
}
