//! The agent `learned`: from a checkpoint, or from training that its options describe.

use std::sync::{Arc, Mutex, PoisonError};

use langkah_core::{Message, message};
use langkah_learn::{LearnedAgent, Method, Model, Run, Settings};
use langkah_runtime::{DynAgent, DynGame, Spec};

use crate::Api;

pub(crate) const NAME: &str = "learned";
const KEPT_MODELS: usize = 4;

/// Gives the bytes of the checkpoint in a folder or a file.
pub type ReadCheckpoint = fn(&str) -> Result<Vec<u8>, Message>;

/// The models that were last trained in memory, each with all that decided it.
#[derive(Debug, Default)]
pub(crate) struct Trained(Mutex<Vec<(String, Arc<Model>)>>);

// A model never changes, so a panic leaves nothing half done.
impl std::panic::RefUnwindSafe for Trained {}

/// The same API, in which `learned:from=` may name a checkpoint.
pub fn with_checkpoints(api: Api, read: ReadCheckpoint) -> Api {
    Api { read_checkpoint: Some(read), ..api }
}

impl Api {
    fn trained(
        &self,
        game: &DynGame,
        settings: Settings,
        games: u64,
    ) -> Result<Arc<Model>, Message> {
        let key = format!("{} {} {} {games}", game.spec(), settings.describe(), settings.seed);
        let kept = || self.trained.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, model)) = kept().iter().find(|(own, _)| *own == key) {
            return Ok(model.clone());
        }
        let model = self.train_in_memory(game, settings, games, &[])?.model;
        let mut kept = kept();
        kept.insert(0, (key, model.clone()));
        kept.truncate(KEPT_MODELS);
        Ok(model)
    }

    /// A request to a server may not name a file, but its user may have: `is_trusted`.
    pub(crate) fn learned_agent(
        &self,
        game: &DynGame,
        spec: &Spec,
        is_trusted: bool,
    ) -> Result<Box<dyn DynAgent>, Message> {
        let mut options = spec.options();
        let model = match (options.text("from", "DIR", None), options.text("method", "NAME", None))
        {
            (Some(path), None) => {
                let read = self.read_checkpoint.filter(|_| is_trusted || !self.has_quota);
                let bytes = read.ok_or_else(|| message!("learned-no-files"))?(&path)?;
                Run::read(&bytes, game)
                    .map_err(|problem| message!("learned-at", path = path, problem = problem))?
                    .model
            }
            (None, Some(method)) => {
                let (games, seed) = (
                    options.count_or("games", 0..=u64::MAX, 10_000)?,
                    options.count_or("seed", 0..=u64::MAX, 0)?,
                );
                self.trained(
                    game,
                    Settings::read(Method::named(&method)?, seed, &mut options)?,
                    games,
                )?
            }
            _ => return Err(message!("learned-needs-source")),
        };
        let agent = LearnedAgent::new(model, &mut options)?;
        options.finish(NAME).map(|_| Box::new(agent) as _)
    }
}
