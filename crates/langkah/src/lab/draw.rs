//! A position as a figure.

use langkah_core::Message;
use langkah_lab::diagram::Diagram;
use langkah_runtime::DynGame;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files::{Files, read_formats};
use crate::{Api, Error, Setup};

/// Asks for a picture of a position.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct DrawRequest {
    /// The game so far. Its last move is marked.
    #[serde(flatten)]
    pub setup: Setup,
    /// Leaves out the caption.
    #[serde(default)]
    pub no_caption: bool,
    /// Any of `svg`, `png`, `tikz`, `html` and `docx`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
}

impl DrawRequest {
    /// For a picture in one format.
    pub fn new(setup: Setup, format: impl Into<String>) -> Self {
        Self { setup, no_caption: false, formats: vec![format.into()] }
    }

    fn answer(&self, api: &Api, game: &DynGame) -> Result<DrawReply, Message> {
        api.check_formats::<Diagram>(&self.formats)?;
        let record = self.setup.replay(api, game)?;
        let diagram = Diagram::of(&record, self.setup.viewer(&record.game)?, api.language)?;
        Ok(DrawReply { files: Files::of_figures(&diagram, &self.formats, self.no_caption)? })
    }
}

/// A picture of a position.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct DrawReply {
    /// In the formats that were asked for.
    pub files: Files,
}

impl Api {
    /// Draws the board with its coordinates. Where hands are hidden, it is one seat's view.
    pub fn draw(&self, request: &DrawRequest) -> Result<DrawReply, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}
