//! The start and the exit of a maze that does not mark them: from lines of numbers, or gaps in its border.

use langkah_core::{Message, message};

use super::{Draft, Marks};
use crate::grid::{EXIT, FLOOR, MAX_TARGETS, Maze, Point, TARGET, WALL};

/// A wider opening is no door.
const MAX_GAP: usize = 3;

/// A cell of each opening in the outer wall, if the corners are wall and every opening is narrow.
fn gaps(maze: &Maze) -> Vec<Point> {
    let (right, bottom) = (maze.width - 1, maze.height - 1);
    let across = [0, bottom].map(|y| (0..=right).map(|x| Point::new(x, y)).collect::<Vec<_>>());
    let down = [0, right].map(|x| (0..=bottom).map(|y| Point::new(x, y)).collect::<Vec<_>>());
    let (is_wall, mut found) = (|&point: &Point| maze.cell(point) == WALL, Vec::new());
    for side in across.iter().chain(&down) {
        let runs = side.split(is_wall).filter(|run| !run.is_empty());
        if !is_wall(&side[0])
            || !is_wall(&side[side.len() - 1])
            || runs.clone().any(|run| run.len() > MAX_GAP)
        {
            return Vec::new();
        }
        found.extend(runs.map(|run| run[0]));
    }
    found
}

/// The ways to read pairs of numbers as open cells: by column or by row first, and from 0 or from 1.
fn readings(maze: &Maze, pairs: &[[u32; 2]]) -> Vec<Vec<Point>> {
    let mut found = Vec::new();
    for (first, base) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
        let cell = |pair: &[u32; 2]| {
            maze.open_point([pair[first].checked_sub(base)?, pair[1 - first].checked_sub(base)?])
                .ok()
        };
        let cells = pairs.iter().map(cell).collect::<Option<Vec<_>>>();
        found.extend(cells.filter(|cells| !found.contains(cells)));
    }
    found
}

fn flags(names: &[&str], cells: &[Point]) -> String {
    names
        .iter()
        .zip(cells)
        .map(|(name, cell)| format!("--{name} {},{}", cell.x, cell.y))
        .collect::<Vec<_>>()
        .join(" ")
}

impl Draft {
    /// `pairs` are the numbers round the maze that may be its ends.
    pub fn finish(
        mut self,
        marks: &Marks,
        pairs: &[[u32; 2]],
    ) -> Result<(Maze, Vec<Message>), Message> {
        if marks.exit.is_some() || marks.for_scenarios {
            self.maze.replace(EXIT, FLOOR);
        }
        if marks.for_scenarios {
            return Ok((self.maze, self.notes));
        }
        let place = |name: &str, point| {
            self.maze
                .open_point(point)
                .map_err(|problem| message!("maze-in-option", name = name, problem = problem))
        };
        let mut start = marks
            .start
            .map(|point| place("start", point))
            .transpose()?
            .or(self.started.map(|_| self.maze.start));
        let mut exit = marks.exit.map(|point| place("exit", point)).transpose()?;
        let targets = self.maze.find([TARGET]).count();
        if targets > MAX_TARGETS {
            return Err(message!("maze-too-many-targets", found = targets, most = MAX_TARGETS));
        }
        let has_goal = exit.is_some() || targets > 0 || self.maze.cells.contains(&EXIT);
        let missing: Vec<_> = [("start", start.is_some()), ("exit", has_goal)]
            .into_iter()
            .filter(|&(_, has)| !has)
            .map(|(name, _)| name)
            .collect();
        if !missing.is_empty() {
            let pairs = if marks.start.is_some() && self.started.is_none() {
                pairs.get(1..).unwrap_or_default()
            } else {
                pairs
            };
            let found = self.missing_ends(&missing, pairs, start.or(exit))?;
            (start, exit) =
                (start.or(Some(found[0])), exit.or(found.last().copied().filter(|_| !has_goal)));
        }
        self.maze.start = start.unwrap_or(self.maze.start);
        exit.into_iter().for_each(|exit| self.maze.set(exit, EXIT));
        if self.maze.cell(self.maze.start) != EXIT {
            self.maze.set(self.maze.start, FLOOR);
        }
        Ok((self.maze, self.notes))
    }

    /// A cell for each of the `missing`, or a message that gives the flags to try.
    fn missing_ends(
        &mut self,
        missing: &[&str],
        pairs: &[[u32; 2]],
        known: Option<Point>,
    ) -> Result<Vec<Point>, Message> {
        let (maze, mut found) = (&self.maze, Vec::new());
        if (1..=missing.len()).contains(&pairs.len()) {
            match &readings(maze, pairs)[..] {
                [] => {}
                [only] => found.clone_from(only),
                several => {
                    let choices: Vec<_> =
                        several.iter().map(|cells| flags(missing, cells)).collect();
                    return Err(message!("maze-unclear-ends", choices = choices.join("; ")));
                }
            }
        }
        let mut gaps = if maze.fences.is_some() { self.gaps.clone() } else { gaps(maze) };
        gaps.retain(|gap| Some(*gap) != known && !found.contains(gap) && maze.cell(*gap) == FLOOR);
        gaps.sort_by_key(|gap| gap.x + gap.y);
        let from_gaps = missing.len() - found.len();
        if from_gaps == 0 || gaps.len() == from_gaps {
            found.extend(&gaps[..from_gaps]);
            let notes = missing.iter().zip(&found).zip(0..).map(|((&end, cell), index)| {
                let source = if index < missing.len() - from_gaps { "numbers" } else { "gap" };
                message!(
                    "note-maze-end",
                    end = end,
                    source = source,
                    x = u32::from(cell.x),
                    y = u32::from(cell.y)
                )
            });
            self.notes.extend(notes);
            return Ok(found);
        }
        let corners = [Point::new(0, 0), Point::new(maze.width - 1, maze.height - 1)];
        let problem = if missing[0] == "start" {
            message!("maze-no-start")
        } else {
            message!("maze-no-exit")
        };
        let is_walled = |corner: &Point| maze.cell(*corner) == WALL;
        let has_open_border = (0..maze.width).any(|x| !is_walled(&Point::new(x, 0)));
        let wall = match corners.map(|corner| is_walled(&corner)) {
            [false, false] => "",
            [true, true] if self.is_binary && has_open_border => "--wall 0 ",
            _ => return Err(problem),
        };
        // Corners of 0 may be the ends, or else belong to a wall that has gaps.
        let border = (0..maze.width).flat_map(|x| [0, maze.height - 1].map(|y| Point::new(x, y)));
        if self.is_binary
            && wall.is_empty()
            && missing.len() == 2
            && border.filter(is_walled).count() <= 2
        {
            return Err(message!(
                "maze-try-wall-or-corners",
                problem = problem,
                flags = flags(missing, &corners)
            ));
        }
        Err(match missing.len() {
            2 => message!(
                "maze-try-corners",
                problem = problem,
                flags = format!("{wall}{}", flags(missing, &corners))
            ),
            _ => problem,
        })
    }
}
