//! A new maze, from a seed.

use langkah_core::Message;
use langkah_maze::{Carver, Design};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::shell::quota::Quota;
use crate::{Api, Error};

const DEFAULT_SIZE: [usize; 2] = [21, 21];
const DEFAULT_SPARE_PERCENT: u32 = 50;

/// Asks for a maze. What is `None` is as the level has it, or else is left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct GenerateRequest {
    /// The width and height, walls included; by default 21 by 21.
    pub size: Option<[usize; 2]>,
    /// The source of all randomness.
    pub seed: u64,
    /// A level, from 1, of the game with that seed.
    pub level: Option<u32>,
    /// `backtracker`, which is the default, `prim`, `kruskal` or `wilson`.
    pub generator: Option<String>,
    /// The percentage of the dead ends that are opened into loops.
    pub loops: Option<u32>,
    /// How many `!`.
    pub obstacles: Option<usize>,
    /// How many cells of slow ground.
    pub slow: Option<usize>,
    /// How many `$`.
    pub points: Option<usize>,
    /// How many `+`.
    pub extras: Option<usize>,
    /// At most how many `^`.
    pub portals: Option<usize>,
    /// The clock allows this percentage more than the cheapest route needs. With any obstacle or
    /// bonus the default is 50.
    pub spare: Option<u32>,
}

impl GenerateRequest {
    /// A maze with one route and nothing on it.
    pub fn new(size: [usize; 2]) -> Self {
        Self { size: Some(size), ..Self::default() }
    }

    fn design(&self) -> Result<Design, Message> {
        let within = |name, value: Option<u32>, range| {
            value.map(|value| langkah_runtime::within(name, value, range)).transpose()
        };
        let usual = within("level", self.level, 1..=u32::MAX)?
            .map_or(Design::bare(DEFAULT_SIZE), Design::level);
        let is_game = [self.obstacles, self.points, self.extras, self.portals]
            .iter()
            .any(|&count| count > Some(0));
        Ok(Design {
            size: self.size.unwrap_or(usual.size),
            carver: self.generator.as_deref().map_or(Ok(usual.carver), Carver::named)?,
            loops: within("loops", self.loops, 0..=100)?.unwrap_or(usual.loops),
            obstacles: self.obstacles.unwrap_or(usual.obstacles),
            slow: self.slow.unwrap_or(usual.slow),
            points: self.points.unwrap_or(usual.points),
            extras: self.extras.unwrap_or(usual.extras),
            portals: self.portals.unwrap_or(usual.portals),
            spare: within("spare", self.spare, 0..=10_000)?
                .or(usual.spare)
                .or(is_game.then_some(DEFAULT_SPARE_PERCENT)),
        })
    }
}

/// A maze.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GenerateReply {
    /// In our text form.
    pub text: String,
}

impl Api {
    /// Makes a maze, whose exit can always be reached in time.
    pub fn maze_generate(&self, request: &GenerateRequest) -> Result<GenerateReply, Error> {
        let seed =
            request.level.map_or(request.seed, |level| Design::seed_of_level(request.seed, level));
        let maze = request.design().and_then(|design| {
            self.admit(Quota::MAZE_SIDE, design.size[0].max(design.size[1]))?;
            design.build(seed)
        });
        Ok(GenerateReply { text: maze.map_err(|problem| self.refuse(problem))?.write() })
    }
}
