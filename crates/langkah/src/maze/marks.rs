//! What a request says of a maze's file.

use langkah_core::Message;
use langkah_maze::Maze;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::shell::quota::Quota;
use crate::{Api, Source};

/// Adds to what a file says, or takes its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Marks {
    /// The start.
    pub start: Option<[u32; 2]>,
    /// The only exit.
    pub exit: Option<[u32; 2]>,
    /// In a grid of 0 and 1, the digit for a wall; `None` is 1.
    pub wall: Option<u8>,
    /// The clock.
    pub time: Option<u32>,
}

impl Marks {
    pub(crate) fn read(
        self,
        api: &Api,
        mut source: Source,
        for_scenarios: bool,
    ) -> Result<(Maze, Vec<Message>), Message> {
        let Self { start, exit, wall, time } = self;
        langkah_maze::read(
            source.open().bytes,
            &langkah_maze::Marks {
                start,
                exit,
                wall,
                time,
                for_scenarios,
                max_cells: api.most(Quota::MAZE_CELLS),
            },
        )
    }
}
