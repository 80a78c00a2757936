//! Reads a maze, telling its format from its contents.

mod digits;
mod drawn;
mod heading;
mod micromouse;
mod moving_ai;

use std::io::Read;

use langkah_core::text::Lines;
use langkah_core::{Message, message};

use crate::grid::{EXIT, FLOOR, MAX_CELLS, MAX_TARGETS, Maze, Point, START, TARGET, too_large};

/// What the user adds to a file, or puts in place of what it says.
#[derive(Clone, Copy, Debug, Default)]
pub struct Marks {
    /// The start.
    pub start: Option<[u32; 2]>,
    /// The only exit.
    pub exit: Option<[u32; 2]>,
    /// The digit for a wall, in a grid of 0 and 1.
    pub wall: Option<u8>,
    /// The clock.
    pub time: Option<u32>,
    /// Scenarios will give the ends, so the maze has no exit and needs no start.
    pub for_scenarios: bool,
    /// A lower limit than the usual one, on the lines times the longest line.
    pub max_cells: Option<usize>,
}

/// A line, with its number from 1.
struct Row {
    number: usize,
    text: String,
}

impl Row {
    fn is_blank(&self) -> bool {
        self.text.chars().all(|letter| letter.is_whitespace() || ",;".contains(letter))
    }

    /// The problem, at the character with this index.
    fn fault(&self, index: usize, problem: Message) -> Message {
        message!("maze-at", line = self.number, column = index + 1, problem = problem)
    }
}

/// A maze as it is filled in.
struct Draft {
    maze: Maze,
    /// The line and column of the start, once there is one.
    started: Option<[usize; 2]>,
    notes: Vec<Message>,
}

impl Draft {
    fn new(width: usize, height: usize) -> Result<Self, Message> {
        if width == 0 || height == 0 {
            return Err(message!("maze-empty"));
        }
        Ok(Self { maze: Maze::solid(width, height)?, started: None, notes: Vec::new() })
    }

    /// Sets a cell, which the file has at this index of this row.
    #[inline(always)]
    fn put(&mut self, point: Point, cell: u8, row: &Row, index: usize) -> Result<(), Message> {
        self.maze.set(point, if cell == START { FLOOR } else { cell });
        if cell != START {
            return Ok(());
        }
        self.maze.start = point;
        match self.started.replace([row.number, index + 1]) {
            Some([line, column]) => {
                Err(row.fault(index, message!("maze-two-starts", line = line, column = column)))
            }
            None => Ok(()),
        }
    }

    fn finish(mut self, marks: &Marks) -> Result<(Maze, Vec<Message>), Message> {
        let maze = &mut self.maze;
        if marks.exit.is_some() || marks.for_scenarios {
            maze.replace(EXIT, FLOOR);
        }
        if marks.for_scenarios {
            return Ok((self.maze, self.notes));
        }
        let place = |name: &str, point| {
            maze.open_point(point)
                .map_err(|problem| message!("maze-in-option", name = name, problem = problem))
        };
        let (start, exit) = (
            marks.start.map(|point| place("start", point)),
            marks.exit.map(|point| place("exit", point)),
        );
        maze.start = start
            .or(self.started.map(|_| Ok(maze.start)))
            .ok_or_else(|| message!("maze-no-start"))??;
        if let Some(exit) = exit {
            maze.set(exit?, EXIT);
        }
        if maze.cell(maze.start) != EXIT {
            maze.set(maze.start, FLOOR);
        }
        let targets = maze.find([TARGET]).count();
        if targets > MAX_TARGETS {
            Err(message!("maze-too-many-targets", found = targets, most = MAX_TARGETS))
        } else if targets > 0 || maze.cells.contains(&EXIT) {
            Ok((self.maze, self.notes))
        } else {
            Err(message!("maze-no-exit"))
        }
    }
}

/// The maze, and what was assumed or passed over in reading it.
pub fn read(source: impl Read, marks: &Marks) -> Result<(Maze, Vec<Message>), Message> {
    let (mut rows, mut size) = (Vec::new(), 0);
    for (number, text) in Lines::new(source) {
        let text = text?;
        size += text.len() + size_of::<Row>();
        if size > 4 * MAX_CELLS {
            return Err(too_large());
        }
        rows.push(Row { number, text });
    }
    if let Some(most) = marks.max_cells {
        let longest = rows.iter().map(|row| row.text.chars().count()).max().unwrap_or(0);
        if longest.saturating_mul(rows.len()) > most {
            return Err(message!(
                "maze-too-large-here",
                width = longest,
                height = rows.len(),
                most = most
            ));
        }
    }
    rows.iter_mut().for_each(digits::drop_syntax);
    let mut notes = Vec::new();
    let (terms, all) = heading::read(&rows, &mut notes)?;
    let rows =
        &all[all.iter().position(|row| !row.is_blank()).ok_or_else(|| message!("maze-empty"))?..];
    let mut draft = match &rows[0] {
        first if first.text.contains(".map") => Err(message!("maze-is-scenarios")),
        first if moving_ai::begins(first) => moving_ai::read(rows),
        first if micromouse::begins(first) => micromouse::read(rows),
        _ if digits::begins(rows) => digits::read(rows, marks.wall),
        _ => drawn::read(all),
    }?;
    draft.notes.splice(..0, notes);
    draft.maze.terms = terms;
    if let Some(time) = marks.time {
        draft.maze.terms.time = Some(heading::within("time", time.to_string().as_str())?);
    }
    draft.finish(marks)
}
