//! Saving a game without ever spoiling a file.

use std::path::{Path, PathBuf};

use langkah::{SaveRequest, Setup};
use langkah_core::message;

use super::session::PlaySession;
use crate::output;

/// Remembers what was last saved, and where.
pub struct Saver {
    path: Option<PathBuf>,
    setup: Setup,
}

impl Saver {
    /// The game as it begins needs no saving.
    pub fn new(session: &PlaySession) -> Self {
        Self { path: None, setup: session.game.setup.clone() }
    }

    pub fn is_saved(&self, session: &PlaySession) -> bool {
        self.setup == session.game.setup
    }

    /// The last file used, or else a name that no file has.
    pub fn suggestion(&self, session: &PlaySession) -> String {
        let game = session.game.setup.game.split(':').next().unwrap_or_default();
        let unused = || {
            (1..)
                .map(|number| format!("{game}-{number}.json"))
                .find(|name| !Path::new(name).exists())
        };
        self.path
            .as_ref()
            .map(|path| path.display().to_string())
            .or_else(unused)
            .unwrap_or_default()
    }

    /// Whether saving here would replace something other than this game.
    pub fn would_replace(&self, path: &str) -> bool {
        Path::new(path).exists() && self.path.as_deref() != Some(Path::new(path))
    }

    /// Saves in the format that the name's ending asks for, or else as JSON. Either way, gives
    /// the sentence to show.
    pub fn save(&mut self, session: &PlaySession, path: &str) -> Result<String, String> {
        let (console, file) = (session.console, Path::new(path));
        let mut request = SaveRequest::new(session.game.setup.clone());
        request.players = session.game.players.clone();
        request.date = Some(output::today());
        request.format = file.extension().map(|ending| ending.to_string_lossy().into_owned());
        // Any format that the game has can hold its usual start.
        let mut probe = request.clone();
        probe.setup = Setup::new(&request.setup.game);
        if console.api.save(&probe).is_err() {
            request.format = None;
        }
        let text = console.api.save(&request).map_err(|error| error.to_string())?.text;
        output::save(file, text.as_bytes()).map_err(|problem| console.say(&problem))?;
        (self.path, self.setup) = (Some(file.to_owned()), request.setup);
        Ok(console.say(&message!("play-saved", path = path)))
    }
}
