//! What a request says of a maze's file.

use arrayvec::ArrayString;
use langkah_core::Message;
use langkah_maze::Maze;
use schemars::JsonSchema;
use serde::{Deserialize, Deserializer};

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
    /// What the file's characters mean. `None` takes the one known legend that fits them.
    #[schemars(with = "Option<String>")]
    pub legend: Option<Legend>,
}

/// What the characters of a maze mean, as in `wall=%,start=P,exit=.`. The roles are `wall`,
/// `floor`, `start`, `exit` and `target`. It is checked when the maze is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Legend(ArrayString<{ Self::MAX_BYTES }>);

impl Legend {
    /// The longest legend.
    pub const MAX_BYTES: usize = 250;

    /// `None` if the text is too long.
    pub fn new(text: &str) -> Option<Self> {
        ArrayString::from(text).ok().map(Self)
    }
}

impl<'de> Deserialize<'de> for Legend {
    fn deserialize<D: Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
        let text = String::deserialize(input)?;
        Self::new(&text)
            .ok_or_else(|| serde::de::Error::invalid_length(text.len(), &"a shorter legend"))
    }
}

impl Marks {
    pub(crate) fn read(
        self,
        api: &Api,
        mut source: Source,
        for_scenarios: bool,
    ) -> Result<(Maze, Vec<Message>), Message> {
        let Self { start, exit, wall, time, legend } = self;
        let legend = langkah_maze::Legend::read(legend.as_ref().map_or("", |legend| &legend.0))?;
        langkah_maze::read(
            source.open().bytes,
            &langkah_maze::Marks {
                start,
                exit,
                wall,
                time,
                legend,
                for_scenarios,
                max_cells: api.most(Quota::MAZE_CELLS),
            },
        )
    }
}
