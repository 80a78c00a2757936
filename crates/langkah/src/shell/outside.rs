//! Other programs as judges. Only a shell that runs the user's own commands allows them.

use langkah_arena::outside::is_outside;
use langkah_core::{Message, message};
use langkah_lab::Judge;
use langkah_runtime::agents::{AgentFactory, OutsideJudge};
use langkah_runtime::record::Record;

use crate::Api;

/// Starts the program that a spec names, for a record's game.
pub type SpawnJudge = fn(&Record, &str) -> Result<Box<dyn OutsideJudge>, Message>;

/// The same API, in which `uci:` and `gtp:` may judge a move or a review.
pub fn with_outside_judges(api: Api, spawn: SpawnJudge) -> Api {
    Api { spawn_judge: Some(spawn), ..api }
}

/// Lets an agent's table of weights be the name of a file, which `read` reads.
pub fn with_weight_files(api: Api, read: fn(&str) -> Result<String, Message>) -> Api {
    Api { read_file: Some(read), ..api }
}

impl Api {
    /// The judge that a spec names, if it names another program.
    pub(crate) fn outside_judge<'a>(
        &self,
        factory: &'a AgentFactory<'a>,
        record: &Record,
        spec: &str,
    ) -> Result<Option<Judge<'a>>, Message> {
        let start = || {
            let spawn = self.spawn_judge.ok_or_else(|| message!("judge-only-on-command-line"))?;
            Ok(Judge::outside(factory, spec, spawn(record, spec)?))
        };
        is_outside(spec).then(start).transpose()
    }
}
