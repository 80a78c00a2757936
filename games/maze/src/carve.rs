//! The generators. Rooms lie at odd columns and rows, and each joins them all into one tree.

use arrayvec::ArrayVec;
use langkah_core::{Message, Random, message, text};

use crate::direction::Direction;
use crate::grid::{FLOOR, Maze, Point, WALL};

/// A way to make a maze with exactly one route between any two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Carver {
    /// Long winding corridors.
    Backtracker,
    /// Many short dead ends.
    Prim,
    /// Joins rooms in a random order.
    Kruskal,
    /// Every maze is as likely as another.
    Wilson,
}

const FIRST_ROOM: Point = Point { x: 1, y: 1 };

impl Carver {
    pub(crate) const ALL: [Self; 4] = [Self::Backtracker, Self::Prim, Self::Kruskal, Self::Wilson];
    const NAMES: [&str; 4] = ["backtracker", "prim", "kruskal", "wilson"];

    /// The generator with this name.
    pub fn named(name: &str) -> Result<Self, Message> {
        let other =
            text::find_name(name, &["recursive-backtracker", "backtracking", "dfs", "runut-balik"]);
        text::find_name(name, &Self::NAMES)
            .or(other.map(|_| 0))
            .map(|index| Self::ALL[index])
            .ok_or_else(|| {
                message!(
                    "bad-option-value",
                    name = "generator",
                    value = name,
                    accepts = Self::NAMES.join(", ")
                )
            })
    }

    /// Carves a maze that is all wall.
    pub(crate) fn carve(self, maze: &mut Maze, random: &mut Random) {
        maze.set(FIRST_ROOM, FLOOR);
        match self {
            Self::Backtracker => backtracker(maze, random),
            Self::Prim => prim(maze, random),
            Self::Kruskal => kruskal(maze, random),
            Self::Wilson => wilson(maze, random),
        }
    }
}

#[inline(always)]
fn next_room(room: Point, direction: Direction) -> Point {
    room.moved(direction.offset()).moved(direction.offset())
}

/// In reading order.
pub fn rooms(maze: &Maze) -> impl Iterator<Item = Point> + use<> {
    let (width, height) = (maze.width, maze.height);
    (1..height - 1)
        .step_by(2)
        .flat_map(move |y| (1..width - 1).step_by(2).map(move |x| Point::new(x, y)))
}

/// The directions in which there is a room that `suits`.
#[inline(always)]
fn sides(maze: &Maze, room: Point, suits: impl Fn(u8) -> bool) -> ArrayVec<Direction, 4> {
    let has_room = |&direction: &Direction| {
        let next = next_room(room, direction);
        usize::from(next.x) < maze.width - 1
            && usize::from(next.y) < maze.height - 1
            && suits(maze.cell(next))
    };
    Direction::ALL.into_iter().filter(has_room).collect()
}

#[inline(always)]
fn pick(sides: &[Direction], random: &mut Random) -> Option<Direction> {
    sides.get(random.below(sides.len())).copied()
}

/// Opens a room, its door in this direction, and the room beyond, which it gives.
#[inline(always)]
fn join(maze: &mut Maze, room: Point, direction: Direction) -> Point {
    let next = next_room(room, direction);
    [room, room.moved(direction.offset()), next]
        .into_iter()
        .for_each(|point| maze.set(point, FLOOR));
    next
}

fn backtracker(maze: &mut Maze, random: &mut Random) {
    let mut stack = vec![FIRST_ROOM];
    while let Some(&room) = stack.last() {
        match pick(&sides(maze, room, |cell| cell == WALL), random) {
            Some(direction) => stack.push(join(maze, room, direction)),
            None => _ = stack.pop(),
        }
    }
}

fn prim(maze: &mut Maze, random: &mut Random) {
    let doors_of = |maze: &Maze, room| {
        sides(maze, room, |cell| cell == WALL).into_iter().map(move |side| (room, side))
    };
    let mut doors: Vec<_> = doors_of(maze, FIRST_ROOM).collect();
    while !doors.is_empty() {
        let (room, direction) = doors.swap_remove(random.below(doors.len()));
        if maze.cell(next_room(room, direction)) == WALL {
            let next = join(maze, room, direction);
            doors.extend(doors_of(maze, next));
        }
    }
}

fn kruskal(maze: &mut Maze, random: &mut Random) {
    let doors_of = |room| sides(maze, room, |_| true).into_iter().map(move |side| (room, side));
    let mut doors: Vec<_> = rooms(maze)
        .flat_map(doors_of)
        .filter(|(_, side)| matches!(side, Direction::Right | Direction::Down))
        .collect();
    random.shuffle(&mut doors);
    // Each room points towards the one that stands for all that it is joined to.
    let columns = maze.width / 2;
    let mut leaders: Vec<u32> = (0..(columns * (maze.height / 2)) as u32).collect();
    for (room, direction) in doors {
        let [one, other] = [room, next_room(room, direction)].map(|room| {
            let mut at = usize::from(room.y / 2) * columns + usize::from(room.x / 2);
            while leaders[at] as usize != at {
                leaders[at] = leaders[leaders[at] as usize];
                at = leaders[at] as usize;
            }
            at
        });
        if one != other {
            leaders[one] = other as u32;
            join(maze, room, direction);
        }
    }
}

/// From each room a random walk runs until it meets the maze. Keeping only the direction by which
/// it last left each room erases its loops.
fn wilson(maze: &mut Maze, random: &mut Random) {
    let mut left_by = vec![Direction::Up; maze.cells.len()];
    for first in rooms(maze) {
        let mut room = first;
        while maze.cell(room) == WALL
            && let Some(direction) = pick(&sides(maze, room, |_| true), random)
        {
            left_by[maze.index(room)] = direction;
            room = next_room(room, direction);
        }
        let (end, mut room) = (room, first);
        while room != end {
            room = join(maze, room, left_by[maze.index(room)]);
        }
    }
}

pub fn is_dead_end(maze: &Maze, point: Point) -> bool {
    Direction::ALL.iter().filter(|side| maze.cell(point.moved(side.offset())) != WALL).count() == 1
}

/// Gives this share of the dead ends a second door, and at least one of them.
pub fn add_loops(maze: &mut Maze, percent: u32, random: &mut Random) {
    let mut dead_ends: Vec<_> = rooms(maze).filter(|&room| is_dead_end(maze, room)).collect();
    random.shuffle(&mut dead_ends);
    dead_ends.truncate((dead_ends.len() * percent as usize).div_ceil(100));
    for room in dead_ends {
        let mut closed = sides(maze, room, |_| true);
        closed.retain(|side| maze.cell(room.moved(side.offset())) == WALL);
        if let Some(direction) = pick(&closed, random).filter(|_| is_dead_end(maze, room)) {
            join(maze, room, direction);
        }
    }
}
