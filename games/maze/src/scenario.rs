//! Moving AI's `.scen`: a line for each pair of cells, with the length of the cheapest route.

use std::io::Read;

use langkah_core::text::{self, Lines};
use langkah_core::{Message, message};

use crate::grid::{Maze, Point};

/// One query.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scenario {
    /// The start and the goal.
    pub ends: [Point; 2],
    /// The length with diagonal steps.
    pub length: f64,
    /// How far that may be from the truth.
    pub precision: f64,
}

/// The scenarios of a file, each with its line's number. A bad one does not stop the rest.
pub fn scenarios(
    source: impl Read,
    maze: &Maze,
) -> impl Iterator<Item = (usize, Result<Scenario, Message>)> {
    let mut has_begun = false;
    Lines::new(source).filter_map(move |(number, line)| {
        let scenario = match line.map(|line| text::clean(&line)) {
            Ok(line) => {
                // Before the first comes `version 1`, and perhaps a title or a row of headings.
                let is_data = line
                    .trim_start_matches('"')
                    .starts_with(|letter: char| letter.is_ascii_digit());
                has_begun |= is_data;
                text::words(&line).next().filter(|_| has_begun)?;
                read_line(&line, maze)
            }
            Err(problem) => Err(problem),
        };
        Some((number, scenario))
    })
}

/// The map's name may have spaces, so the fields are counted from the end.
fn read_line(line: &str, maze: &Maze) -> Result<Scenario, Message> {
    let (words, malformed) =
        (text::words(line).collect::<Vec<_>>(), || message!("maze-bad-scenario"));
    let [_, _, .., width, height, x, y, goal_x, goal_y, length] = words[..] else {
        return Err(malformed());
    };
    let numbers = [width, height, x, y, goal_x, goal_y].map(|word| word.parse::<u32>().ok());
    let [Some(width), Some(height), Some(x), Some(y), Some(goal_x), Some(goal_y)] = numbers else {
        return Err(malformed());
    };
    if [width as usize, height as usize] != maze.size() {
        let (given, real) =
            (format!("{width}x{height}"), format!("{}x{}", maze.width, maze.height));
        return Err(message!("maze-other-map", given = given, real = real));
    }
    // The published lengths have eight places, but were summed with a rounded √2.
    let places = length.split_once('.').map_or(4, |(_, decimals)| decimals.len().min(4));
    Ok(Scenario {
        ends: [maze.open_point([x, y])?, maze.open_point([goal_x, goal_y])?],
        length: text::number(length).filter(|length| length.is_finite()).ok_or_else(malformed)?,
        precision: 1.0 / f64::from(10_u32.pow(places as u32)),
    })
}
