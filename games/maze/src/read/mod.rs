//! Reads a maze, telling its format from its contents.

mod cells;
mod ends;
mod heading;
mod labels;
mod legend;
mod micromouse;
mod moving_ai;
mod program;

use std::io::Read;

use langkah_core::text::Lines;
use langkah_core::{Message, message};

use crate::grid::{FLOOR, MAX_CELLS, Maze, Point, START, too_large};
pub use legend::Legend;

/// What the user adds to a file, or puts in place of what it says.
#[derive(Clone, Debug, Default)]
pub struct Marks {
    /// What its characters mean. If it is empty, they must fit a known legend.
    pub legend: Legend,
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
#[derive(Clone)]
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
    /// Where walls stand between the cells, those that have an opening in the outer wall.
    gaps: Vec<Point>,
    /// It is a grid of 0 and 1, and nobody has said which is the wall.
    is_binary: bool,
    notes: Vec<Message>,
}

impl Draft {
    fn new(width: usize, height: usize) -> Result<Self, Message> {
        if width == 0 || height == 0 {
            return Err(message!("maze-empty"));
        }
        Ok(Self {
            maze: Maze::solid(width, height)?,
            started: None,
            gaps: Vec::new(),
            is_binary: false,
            notes: Vec::new(),
        })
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
    if let Some(other) = marks.wall.filter(|&digit| digit > 1) {
        return Err(message!(
            "bad-option-value",
            name = "wall",
            value = other.to_string(),
            accepts = "0, 1"
        ));
    }
    let mut notes = Vec::new();
    let rows = labels::removed(program::unwrapped(rows), &mut notes);
    let heading::Parts { terms, pairs, wall, rows: all } =
        heading::read(&rows, &marks.legend, &mut notes)?;
    let rows =
        &all[all.iter().position(|row| !row.is_blank()).ok_or_else(|| message!("maze-empty"))?..];
    let mut draft = match &rows[0] {
        first if first.text.contains(".map") => Err(message!("maze-is-scenarios")),
        first if moving_ai::begins(first) => moving_ai::read(rows),
        first if micromouse::begins(first) => micromouse::read(rows),
        _ if let Some(posted) = micromouse::with_posts(rows) => micromouse::read(&posted),
        _ => cells::read(all, &Marks { wall: marks.wall.or(wall), ..marks.clone() }),
    }?;
    draft.notes.splice(..0, notes);
    draft.maze.terms = terms;
    if let Some(time) = marks.time {
        draft.maze.terms.time = Some(heading::within("time", time.to_string().as_str())?);
    }
    draft.finish(marks, &pairs)
}
