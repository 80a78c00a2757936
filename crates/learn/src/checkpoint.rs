//! A run as one file: its weights in the safetensors format, and all else in that file's header.

use std::sync::Arc;

use langkah_core::{Message, message};
use langkah_runtime::DynGame;
use serde::{Deserialize, Serialize};

use crate::curve::CurvePoint;
use crate::encoding::Vocabulary;
use crate::sample_games::SampleGame;
use crate::tensors::Tensors;
use crate::{Encoder, Method, Model, Run, Settings};

const FORMAT: &str = "langkah-learned";
const VERSION: u64 = 1;

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u64,
    /// Its name, with its options.
    game: String,
    settings: Settings,
    vocabulary: Option<Vocabulary>,
    curve: Vec<CurvePoint>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    sample_games: Vec<SampleGame>,
}

/// The checksum of the arrays and of the rest of the header, which follows it after a space.
fn checksum(tensors: &Tensors, header: &str) -> String {
    let sum = header.bytes().fold(tensors.checksum(), |sum, byte| {
        langkah_core::mix(sum ^ u64::from(byte)).wrapping_add(1)
    });
    format!("{sum:016x}")
}

impl Run {
    /// The checkpoint's bytes.
    pub fn write(&self) -> Vec<u8> {
        let Model { encoder, settings, .. } = &*self.model;
        let header = Header {
            format: FORMAT.to_owned(),
            version: VERSION,
            game: encoder.game.spec(),
            settings: settings.clone(),
            vocabulary: encoder.vocabulary.clone(),
            curve: self.curve.clone(),
            sample_games: SampleGame::all_of(&encoder.game),
        };
        let (mut tensors, header) =
            (self.model.to_tensors(), serde_json::json!(header).to_string());
        tensors.header = Some(format!("{} {header}", checksum(&tensors, &header)));
        tensors.write()
    }

    /// Reads a checkpoint of this game.
    pub fn read(bytes: &[u8], game: &DynGame) -> Result<Self, Message> {
        let damaged = || message!("learned-damaged");
        let tensors = Tensors::read(bytes).ok_or_else(damaged)?;
        let (sum, text) = tensors
            .header
            .as_deref()
            .and_then(|header| header.split_once(' '))
            .ok_or_else(damaged)?;
        let fields: serde_json::Value = serde_json::from_str(text).map_err(|_| damaged())?;
        if let Some(version) = fields["version"]
            .as_u64()
            .filter(|&version| fields["format"] == FORMAT && version > VERSION)
        {
            return Err(message!("learned-later", version = version));
        }
        let header: Header = serde_json::from_value(fields).map_err(|_| damaged())?;
        let is_sound = header.format == FORMAT
            && checksum(&tensors, text) == sum
            && header.settings.validate().is_ok()
            && header.vocabulary.as_ref().is_none_or(Vocabulary::is_sound)
            && !header.curve.is_empty();
        if !is_sound {
            return Err(damaged());
        }
        if header.game != game.spec() {
            return Err(message!("learned-other-game", own = header.game, game = game.spec()));
        }
        // A built-in game may gain a description in a later release, and its checkpoints must still open.
        let has_new_description = header.vocabulary.is_some()
            && game.learnable().is_some()
            && game.info().interpreter.is_some();
        if has_new_description || !header.sample_games.iter().all(|sample| sample.fits(game)) {
            return Err(message!("learned-other-rules", game = game.spec()));
        }
        let is_described = header.settings.method == Method::QLearning
            || header.vocabulary.is_some()
            || game.learnable().is_some();
        let model = Model::from_tensors(
            &tensors,
            Encoder::with_vocabulary(game, header.vocabulary),
            header.settings,
        );
        let model = model
            .filter(|_| is_described)
            .ok_or_else(|| message!("learned-other-rules", game = game.spec()))?;
        Ok(Self::resumed(Arc::new(model), header.curve))
    }
}
