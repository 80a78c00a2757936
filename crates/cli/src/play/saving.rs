//! Saving a game without ever spoiling a file.

use std::path::{Path, PathBuf};

use langkah::{SaveRequest, Setup};
use langkah_core::message;

use super::table::Table;
use crate::output;

/// Remembers what was last saved, and where.
pub struct Saver {
    path: Option<PathBuf>,
    setup: Setup,
}

impl Saver {
    /// The game as it begins needs no saving.
    pub fn new(table: &Table) -> Self {
        Self { path: None, setup: table.game.setup.clone() }
    }

    pub fn is_saved(&self, table: &Table) -> bool {
        self.setup == table.game.setup
    }

    /// The last file used, or else a name that no file has.
    pub fn suggestion(&self, table: &Table) -> String {
        let game = table.game.setup.game.split(':').next().unwrap_or_default();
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
    pub fn save(&mut self, table: &Table, path: &str) -> Result<String, String> {
        let (console, file) = (table.console, Path::new(path));
        let mut request = SaveRequest::new(table.game.setup.clone());
        request.players = table.game.players.clone();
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
