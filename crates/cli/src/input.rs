//! From flags and files to the game that a request is about.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use langkah::{OpenRequest, Setup, Source};
use langkah_core::{Message, message, text};

use crate::arguments::Place;
use crate::console::{Console, Failure};

/// The name of standard input.
pub const STANDARD_INPUT: &str = "-";

pub struct Opened {
    pub setup: Setup,
    /// Who was playing, if the game is one that `play` saved.
    pub players: Vec<String>,
    /// Its tiles follow from its seed, which must therefore be kept.
    pub dealt: bool,
}

impl Place {
    pub fn reads_standard_input(&self) -> bool {
        [
            self.position.as_deref(),
            self.moves.as_deref(),
            self.file.as_deref().and_then(Path::to_str),
        ]
        .contains(&Some(STANDARD_INPUT))
    }
}

pub fn open(console: &Console, place: Place, seed: Option<u64>) -> Result<Opened, Failure> {
    let (mut setup, mut players, mut dealt) = (Setup::new(place.game), Vec::new(), false);
    if let Some(path) = &place.file {
        let mut request = OpenRequest::new(setup.game);
        (request.number, request.ply) = (place.number, place.ply);
        let reply = console.api.open(&request, source(console, path)?)?;
        console.notes(&reply.notes);
        (setup, players, dealt) = (reply.setup, reply.players, reply.dealt);
    }
    if let Some(position) = place.position {
        setup.position = Some(text_or_input(console, position)?);
    }
    if let Some(moves) = place.moves {
        setup = setup.with_moves(text_or_input(console, moves)?);
    }
    match seed.filter(|&seed| seed != setup.seed) {
        Some(_) if dealt => console.notes(&[console.say(&message!("note-seed-kept"))]),
        other => setup.seed = other.unwrap_or(setup.seed),
    }
    Ok(Opened { setup, players, dealt })
}

pub fn text_or_input(console: &Console, text: String) -> Result<String, Failure> {
    if text != STANDARD_INPUT {
        return Ok(text);
    }
    whole(console, Path::new(STANDARD_INPUT))
}

pub fn whole(console: &Console, path: &Path) -> Result<String, Failure> {
    let bytes: Box<dyn io::Read> = if path == Path::new(STANDARD_INPUT) {
        Box::new(io::stdin())
    } else {
        Box::new(file(console, path)?)
    };
    text::whole(bytes).map_err(|problem| console.refuse(&in_file(path, problem)))
}

/// The text of a file that an agent's option names.
pub fn read_named(path: &str) -> Result<String, Message> {
    let path = Path::new(path);
    text::whole(File::open(path).map_err(|error| cannot_open(path, error))?)
        .map_err(|problem| in_file(path, problem))
}

pub fn cannot_open(path: &Path, error: io::Error) -> Message {
    message!("cannot-open", path = path.display().to_string(), reason = error.to_string())
}

pub fn in_file(path: &Path, problem: Message) -> Message {
    message!("arena-in-file", path = path.display().to_string(), problem = problem)
}

fn file(console: &Console, path: &Path) -> Result<File, Failure> {
    let opened =
        if path.is_dir() { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    opened.map_err(|error| console.refuse(&cannot_open(path, error)))
}

pub fn source<'a>(console: &Console, path: &'a Path) -> Result<Source<'a>, Failure> {
    if path == Path::new(STANDARD_INPUT) {
        return Ok(Source::new(io::stdin()));
    }
    // The WTHOR files are often named in capitals.
    let companion = move |name: &str| {
        fs::read(path.with_file_name(name))
            .or_else(|_| fs::read(path.with_file_name(name.to_uppercase())))
            .ok()
    };
    Ok(Source::new(file(console, path)?).with_companions(companion))
}
