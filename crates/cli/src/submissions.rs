//! A folder of students' programs, each a file or a folder, as bots.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};

use langkah_core::{Message, message, text};

/// The programs that are compiled go here, inside the folder, so that a tournament can be resumed.
const BUILT: &str = ".built";
const BUILD_TIME: Duration = Duration::from_secs(60);
/// The memory of a student's program, in megabytes.
const MEMORY: u32 = 2048;
const MAX_SOURCE_BYTES: u64 = 1 << 20;
const MAX_NESTING: usize = 4;
const PYTHON: &str = if cfg!(windows) { "python" } else { "python3" };

/// For each ending, what runs such a file. Those with no words are compiled.
const LANGUAGES: [(&str, &[&str]); 7] = [
    ("py", &[PYTHON]),
    ("java", &["java", "-Xmx512m", "-XX:+UseSerialGC"]),
    ("js", &["node"]),
    ("sh", &["sh"]),
    ("cpp", &[]),
    ("cc", &[]),
    ("c", &[]),
];

pub struct Submission {
    pub student: String,
    path: PathBuf,
}

/// Why a submission cannot be run, with what its compiler wrote.
pub struct Unusable(pub Message, pub String);

impl From<io::Error> for Unusable {
    fn from(error: io::Error) -> Self {
        Self(Message::text(error.to_string()), String::new())
    }
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

/// In the order of their names, without what systems and editors leave behind.
fn entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.retain(|path| {
        let name = name_of(path);
        !name.starts_with(['.', '~'])
            && !["__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini"].contains(&&*name)
    });
    paths.sort();
    Ok(paths)
}

fn runner_of(path: &Path) -> Option<&'static [&'static str]> {
    let ending = path.extension()?;
    LANGUAGES.iter().find(|(own, _)| ending.eq_ignore_ascii_case(own)).map(|&(_, runner)| runner)
}

fn sources_in(path: &Path, nesting: usize) -> io::Result<Vec<PathBuf>> {
    if !path.is_dir() || nesting == MAX_NESTING {
        return Ok(runner_of(path).map(|_| path.to_owned()).into_iter().collect());
    }
    let inner = entries(path)?.into_iter().map(|entry| sources_in(&entry, nesting + 1));
    Ok(inner.collect::<io::Result<Vec<_>>>()?.concat())
}

fn read(path: &Path) -> Option<String> {
    text::whole(io::Read::take(File::open(path).ok()?, MAX_SOURCE_BYTES)).ok()
}

/// As one word of a bot's command.
fn quoted(path: &Path) -> String {
    format!("\"{}\"", path.display().to_string().replace('"', "\"'\"'\""))
}

fn compile(source: &Path, program: &Path) -> Result<(), Unusable> {
    let (compiler, log) = (
        if source.extension() == Some("c".as_ref()) { "gcc" } else { "g++" },
        program.with_added_extension("log"),
    );
    let mut command = Command::new(compiler);
    command.arg("-O2").arg(source).arg("-o").arg(program).arg("-lm").stderr(File::create(&log)?);
    let cannot_start = |error: io::Error| {
        message!("bot-cannot-start", program = compiler, reason = error.to_string())
    };
    let (mut child, started) = (
        command.spawn().map_err(|error| Unusable(cannot_start(error), String::new()))?,
        Instant::now(),
    );
    while child.try_wait()?.is_none() && started.elapsed() < BUILD_TIME {
        std::thread::sleep(Duration::from_millis(20));
    }
    _ = child.kill();
    match child.wait()?.success() {
        true => Ok(()),
        false => Err(Unusable(
            message!("submission-not-compiled", file = name_of(source)),
            read(&log).unwrap_or_default(),
        )),
    }
}

impl Submission {
    /// Each file and each folder in a folder. Moodle's additions to their names are dropped.
    pub fn all_in(folder: &Path) -> Result<Vec<Self>, Message> {
        let shown = folder.display().to_string();
        let paths = std::path::absolute(folder).and_then(|folder| entries(&folder));
        let paths = paths
            .map_err(|error| message!("cannot-open", path = &shown, reason = error.to_string()))?;
        let student = |path: &PathBuf| {
            let name = name_of(&if path.is_dir() { path.clone() } else { path.with_extension("") });
            let numbered = name.split_once("_assignsubmission").map(|(numbered, _)| numbered);
            numbered
                .map_or(&*name, |numbered| {
                    numbered.rsplit_once('_').map_or(numbered, |(own, _)| own)
                })
                .to_owned()
        };
        let names: Vec<_> = paths.iter().map(student).collect();
        let is_shared = |name: &str| {
            names.iter().filter(|other| other.to_lowercase() == name.to_lowercase()).count() > 1
        };
        let submission = |(path, name): (PathBuf, &String)| Self {
            student: if is_shared(name) { name_of(&path) } else { name.clone() },
            path,
        };
        let all: Vec<_> = paths.into_iter().zip(&names).map(submission).collect();
        if all.is_empty() { Err(message!("submissions-none", path = shown)) } else { Ok(all) }
    }

    /// One source file, if the path is that of one.
    pub fn of_source(path: &Path) -> Option<Self> {
        let path = std::path::absolute(path)
            .ok()
            .filter(|path| path.is_file() && runner_of(path).is_some())?;
        Some(Self { student: name_of(&path), path })
    }

    /// Its only source file, or the only one that answers `start`.
    fn main_source(&self) -> Result<PathBuf, Unusable> {
        let mut sources = sources_in(&self.path, 0)?;
        let names: Vec<_> = sources.iter().map(|source| name_of(source)).collect();
        if sources.len() > 1 {
            sources.retain(|source| read(source).is_some_and(|code| code.contains("ready")));
        }
        let problem = match <[_; 1]>::try_from(sources) {
            Ok([source]) => return Ok(source),
            Err(_) if names.is_empty() => {
                message!(
                    "submission-no-program",
                    endings = LANGUAGES.map(|(ending, _)| format!(".{ending}")).join(" ")
                )
            }
            Err(_) => message!("submission-several", files = names.join(", ")),
        };
        Err(Unusable(problem, String::new()))
    }

    fn command(&self) -> Result<(String, PathBuf), Unusable> {
        if let Some(given) = read(&self.path.join("command.txt")) {
            return Ok((
                given.trim().lines().next().unwrap_or_default().to_owned(),
                self.path.clone(),
            ));
        }
        let source = self.main_source()?;
        let folder = source.parent().unwrap_or(&source).to_owned();
        if let Some(runner @ [_, ..]) = runner_of(&source) {
            return Ok((format!("{} {}", runner.join(" "), quoted(&source)), folder));
        }
        let built = self.path.with_file_name(BUILT);
        let program = built.join(name_of(&self.path)).with_added_extension("exe");
        fs::create_dir_all(built)?;
        compile(&source, &program)?;
        Ok((quoted(&program), folder))
    }

    /// The spec of its bot. It is compiled if it needs to be.
    pub fn bot(&self) -> Result<String, Unusable> {
        let (command, folder) = self.command()?;
        let folder = folder.display().to_string();
        // The value of an option ends at a comma that `key=` follows.
        let place = if folder.contains(',') && folder.contains('=') {
            String::new()
        } else {
            format!(",dir={folder}")
        };
        Ok(format!("{}{place}", limited(&command)))
    }
}

/// The spec of a bot with this command, and a limit on its memory.
pub fn limited(command: &str) -> String {
    format!("bot:cmd={command},memory={MEMORY}")
}
