//! What a maze is to be like, and the designs of the game's levels.

use langkah_core::{Cancel, Message, Random, Stream, message, mix};

use crate::carve::{Carver, add_loops, is_dead_end, rooms};
use crate::direction::Direction;
use crate::grid::{EXIT, FLOOR, MAX_TIME, MORE_TIME, Maze, NEXT_LEVEL, OBSTACLE, POINTS, Point};
use crate::problem::Ways;
use crate::solve::Solver;

const MIN_SIDE: usize = 5;

/// A maze to be made. It runs from the top left to the bottom right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Design {
    /// The width and height, walls included. An even one leaves the last wall two cells thick.
    pub size: [usize; 2],
    /// The generator.
    pub carver: Carver,
    /// The percentage of the dead ends that are opened into loops.
    pub loops: u32,
    /// How many `!`.
    pub obstacles: usize,
    /// How many cells of slow ground.
    pub slow: usize,
    /// How many `$`.
    pub points: usize,
    /// How many `+`.
    pub extras: usize,
    /// At most how many `^`. They lie in dead ends, so that no route has to cross one.
    pub portals: usize,
    /// The clock allows this percentage more than the cheapest route needs; `None` for no clock.
    pub spare: Option<u32>,
}

impl Design {
    /// With one route, and nothing on it.
    pub fn bare(size: [usize; 2]) -> Self {
        Self {
            size,
            carver: Carver::Backtracker,
            loops: 0,
            obstacles: 0,
            slow: 0,
            points: 0,
            extras: 0,
            portals: 0,
            spare: None,
        }
    }

    /// A level of the game, from 1. Each is larger than the last, with more in the way and less time
    /// to spare, up to level 18. None has too many bonuses for an exact hint.
    pub fn level(level: u32) -> Self {
        let step = level.clamp(1, 18) as usize - 1;
        Self {
            size: [11 + 4 * step, 9 + 2 * step],
            carver: Carver::ALL[level.saturating_sub(1) as usize % Carver::ALL.len()],
            loops: 30,
            obstacles: 1 + step * (step + 4) / 4,
            slow: step * (step + 4) / 2,
            points: (3 + step).min(10),
            extras: (1 + step / 2).min(4),
            portals: usize::from(level.is_multiple_of(3)),
            spare: Some(600 / (step as u32 + 3) - 20),
        }
    }

    /// The seed of a level's maze, in the game with this seed.
    pub fn seed_of_level(seed: u64, level: u32) -> u64 {
        mix(seed).wrapping_add(level.into())
    }

    /// Makes the maze. The clock is set last, so the cheapest route is always in time.
    pub fn build(&self, seed: u64) -> Result<Maze, Message> {
        let [width, height] = self.size;
        if width.min(height) < MIN_SIDE {
            return Err(message!("maze-too-small", side = MIN_SIDE));
        }
        let (mut maze, mut random) = (Maze::solid(width, height)?, Random::new(seed, Stream::Deal));
        self.carver.carve(&mut maze, &mut random);
        if self.loops > 0 {
            add_loops(&mut maze, self.loops, &mut random);
        }
        maze.start = Point::new(1, 1);
        maze.set(Point::new((width - 3) | 1, (height - 3) | 1), EXIT);
        self.place_items(&mut maze, &mut random)?;
        if let Some(spare) = self.spare {
            let ways = Ways::new(&maze, Direction::ALL, false);
            let route = Solver::AStar.solve(&ways, None, &Cancel::default());
            let least = route.map_or(0.0, |route| route.length);
            maze.terms.time =
                Some((least * f64::from(100 + spare) / 100.0).ceil().min(MAX_TIME.into()) as u32);
        }
        Ok(maze)
    }

    fn place_items(&self, maze: &mut Maze, random: &mut Random) -> Result<(), Message> {
        let is_free = |maze: &Maze, point: Point| maze.cell(point) == FLOOR && point != maze.start;
        if self.portals > 0 {
            let mut ends: Vec<_> = rooms(maze)
                .filter(|&room| is_free(maze, room) && is_dead_end(maze, room))
                .collect();
            random.shuffle(&mut ends);
            ends.into_iter().take(self.portals).for_each(|end| maze.set(end, NEXT_LEVEL));
        }
        let counts = [self.obstacles, self.slow, self.points, self.extras];
        let wanted = counts.into_iter().fold(0, usize::saturating_add);
        if wanted == 0 {
            return Ok(());
        }
        let mut free: Vec<_> = maze.find([FLOOR]).filter(|&point| is_free(maze, point)).collect();
        if wanted > free.len() {
            return Err(message!("maze-too-full", wanted = wanted, free = free.len()));
        }
        for (count, kind) in
            counts.into_iter().zip([Some(OBSTACLE), None, Some(POINTS), Some(MORE_TIME)])
        {
            for _ in 0..count {
                let point = free.swap_remove(random.below(free.len()));
                maze.set(point, kind.unwrap_or_else(|| b'2' + random.below(3) as u8));
            }
        }
        Ok(())
    }
}
