//! Writing a file without ever spoiling one.

use std::io::{self, Write};
use std::path::Path;

use langkah_core::{Message, message};

use crate::console::{Console, Failure};

pub fn write(console: &Console, path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    save(path, bytes).map_err(|problem| console.refuse(&problem))
}

pub fn save(path: &Path, bytes: &[u8]) -> Result<(), Message> {
    replace(path, bytes).map_err(|error| refusal(path, &error))
}

pub fn refusal(path: &Path, error: &io::Error) -> Message {
    message!("cannot-write", path = path.display().to_string(), reason = error.to_string())
}

/// Finds a misspelt folder before long work is done for a file in it.
pub fn check_folder(path: &Path) -> Result<(), Message> {
    folder_of(path).metadata().map(drop).map_err(|error| refusal(path, &error))
}

/// Excel reads a CSV file as UTF-8 only if it begins with a byte-order mark.
pub fn for_spreadsheets(csv: &[u8]) -> Vec<u8> {
    [if csv.is_ascii() { "" } else { "\u{feff}" }.as_bytes(), csv].concat()
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Writes beside the file and then renames, so that a full disk leaves the old file whole.
fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if path.exists() && !path.is_file() {
        return Err(io::ErrorKind::InvalidInput.into());
    }
    // Made as any new file is, since a temporary file's permissions are stricter.
    let mut file = tempfile::Builder::new()
        .make_in(folder_of(&path), |name| std::fs::File::create_new(name))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
