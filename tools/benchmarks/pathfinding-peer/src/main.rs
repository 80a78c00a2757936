//! `pathfinding-peer bfs|astar|diagonal MAP SCENARIOS` finds each scenario's route with the
//! `pathfinding` crate, and prints the sum of their lengths and the seconds of the searches.

use std::error::Error;
use std::f64::consts::SQRT_2;
use std::fs::read_to_string;
use std::time::Instant;

use arrayvec::ArrayVec;
use pathfinding::prelude::{astar, bfs};

const STRAIGHT: u64 = 1 << 28;
const DIAGONAL: u64 = (SQRT_2 * STRAIGHT as f64).round() as u64;

/// A cell is its index in a grid with a border of wall, which is the cheapest node to hash.
struct Grid {
    width: u32,
    open: Vec<bool>,
}

impl Grid {
    fn read(text: &str) -> Self {
        let rows: Vec<_> = text.lines().skip(4).collect();
        let width = rows[0].len() + 2;
        let mut open = vec![false; width * (rows.len() + 2)];
        for (y, row) in rows.iter().enumerate() {
            row.bytes()
                .enumerate()
                .for_each(|(x, cell)| open[(y + 1) * width + x + 1] = cell == b'.');
        }
        Self { width: width as u32, open }
    }

    fn is_open(&self, cell: u32) -> bool {
        self.open[cell as usize]
    }

    fn straight(&self, cell: u32) -> impl Iterator<Item = u32> {
        [cell - self.width, cell + 1, cell + self.width, cell - 1]
            .into_iter()
            .filter(|&next| self.is_open(next))
    }

    fn steps(&self, cell: u32, diagonal: bool) -> ArrayVec<(u32, u64), 8> {
        let mut steps: ArrayVec<_, 8> = self.straight(cell).map(|next| (next, STRAIGHT)).collect();
        for along in [cell - self.width, cell + self.width]
            .into_iter()
            .filter(|&along| diagonal && self.is_open(along))
        {
            for (across, next) in [(cell - 1, along - 1), (cell + 1, along + 1)] {
                if self.is_open(across) && self.is_open(next) {
                    steps.push((next, DIAGONAL));
                }
            }
        }
        steps
    }

    fn length(&self, search: &str, start: u32, goal: u32) -> Option<f64> {
        if search == "bfs" {
            return bfs(&start, |&cell| self.straight(cell), |&cell| cell == goal)
                .map(|path| (path.len() - 1) as f64);
        }
        let (diagonal, goal_x, goal_y) =
            (search == "diagonal", goal % self.width, goal / self.width);
        let saving = if diagonal { 2 * STRAIGHT - DIAGONAL } else { 0 };
        let estimate = |&cell: &u32| {
            let (across, down) =
                ((cell % self.width).abs_diff(goal_x), (cell / self.width).abs_diff(goal_y));
            u64::from(across + down) * STRAIGHT - u64::from(across.min(down)) * saving
        };
        let found =
            astar(&start, |&cell| self.steps(cell, diagonal), estimate, |&cell| cell == goal);
        found.map(|(_, cost)| cost as f64 / STRAIGHT as f64)
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, search, map, scenarios] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: pathfinding-peer bfs|astar|diagonal MAP SCENARIOS".into());
    };
    let (grid, mut total, mut seconds) = (Grid::read(&read_to_string(map)?), 0.0, 0.0);
    for line in read_to_string(scenarios)?.lines().skip(1) {
        let numbers =
            line.split('\t').skip(4).take(4).map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        let [start, goal] =
            [0, 2].map(|field| (numbers[field + 1] + 1) * grid.width + numbers[field] + 1);
        let started = Instant::now();
        total += grid.length(search, start, goal).ok_or("a scenario has no route")?;
        seconds += started.elapsed().as_secs_f64();
    }
    println!("{total} {seconds}");
    Ok(())
}
