//! The board as the value network sees it: what is at each point, and which points are connected.

use arrayvec::ArrayVec;

use super::features::{Family, Feature};
use super::inputs::{is_ladder, size_class};
use super::shapes::{Ring, SHAPES, Shapes};
use super::vectors::{CHANNELS, Channels, Vectors};
use crate::board::Cell;
use crate::engine::ladder::is_caught_running;
use crate::point::{
    MAX_POINTS, Point, PointSet, SLOTS, diagonals, flood, lines_from_edges, neighbours, points,
};
use crate::rules::Position;

/// More are not counted.
const MOST_LIBERTIES: usize = 6;

const SHAPE: Family<1> = Family::starting_at(0, [SHAPES]);
/// The lines from the nearer edge and from the farther one.
const LINES: Family<2> = SHAPE.next([5, 5]);
/// A stone: by its side, its group's liberties, and that group's size.
const STONE: Family<3> = LINES.next([2, MOST_LIBERTIES, 4]);
/// The same, by side and liberties, where a ladder catches the group.
const LADDER: Family<2> = STONE.next([2, 2]);
const LAST_MOVE: Family<0> = LADDER.next([]);
const KO: Family<0> = LAST_MOVE.next([]);
pub const INPUTS: usize = KO.end();

/// A point gets messages from itself, its neighbours, its diagonals and its region.
pub const SOURCES: usize = 4;
/// Those messages, and a 1 for the bias.
pub type Messages = [f32; SOURCES * CHANNELS + 1];

/// A point of the board.
pub struct Vertex {
    pub inputs: ArrayVec<Feature, 6>,
    /// Its neighbours and then its diagonals. One off the board has a number that no vertex has.
    near: [[u16; 4]; 2],
    region: usize,
}

/// The points in their order. A *region* is a group, or an area of empty points.
pub struct Graph {
    pub vertices: Vec<Vertex>,
    /// What the sum over each region is multiplied by.
    scales: Vec<f32>,
}

impl Graph {
    /// Every input is from the side of the mover, and is the same however the board is turned.
    pub fn of(state: &Position) -> Self {
        let (board, size, shapes) = (&state.board, state.size(), Shapes::get());
        let mut numbers = [MAX_POINTS as u16; SLOTS];
        points(size).zip(0..).for_each(|(point, number)| numbers[point] = number);
        let vertex = |point: Point| {
            let mut inputs = ArrayVec::new();
            inputs.push(SHAPE.at([shapes.of(Ring::round(board, point, state.mover))]));
            inputs.push(LINES.at(lines_from_edges(point, size)));
            inputs.extend((point == state.last).then(|| LAST_MOVE.at([])));
            inputs.extend((point == board.ko).then(|| KO.at([])));
            let near = [neighbours(point), diagonals(point)].map(|near| near.map(|at| numbers[at]));
            Vertex { inputs, near, region: 0 }
        };
        let mut graph = Self { vertices: points(size).map(vertex).collect(), scales: Vec::new() };
        let mut seen = PointSet::default();
        for first in points(size) {
            let cell = board.cell(first);
            let region = flood(first, &mut seen, |point| board.cell(point) == cell);
            if region.is_empty() {
                continue;
            }
            let inputs = group_inputs(state, &region);
            for &point in &region {
                let vertex = &mut graph.vertices[usize::from(numbers[point])];
                vertex.region = graph.scales.len();
                vertex.inputs.extend(inputs.iter().copied());
            }
            // A mean would let a large group's eyes fade, and a sum would grow without bound.
            let count = region.len() as f32;
            graph.scales.push(if cell == Cell::Empty { count } else { count.sqrt() }.recip());
        }
        graph
    }

    /// What each vertex gets when all send these values. Any two vertices hear each other equally
    /// loudly, so the same function passes the slopes back in training.
    #[inline(always)]
    pub fn gather(&self, vectors: Vectors, values: &[Channels], messages: &mut Vec<Messages>) {
        let mut regions = vec![[0.0; CHANNELS]; self.scales.len()];
        for (vertex, value) in self.vertices.iter().zip(values) {
            vectors.add_scaled(&mut regions[vertex.region], value, self.scales[vertex.region]);
        }
        messages.resize(values.len(), [1.0; _]);
        for ((vertex, value), messages) in self.vertices.iter().zip(values).zip(messages) {
            let mut sums = [[0.0; CHANNELS]; 2];
            for (sum, near) in sums.iter_mut().zip(vertex.near) {
                for number in near {
                    vectors.add_scaled(
                        sum,
                        values.get(usize::from(number)).unwrap_or(&[0.0; _]),
                        0.5,
                    );
                }
            }
            let all: [Channels; SOURCES] = [*value, sums[0], sums[1], regions[vertex.region]];
            messages[..SOURCES * CHANNELS].copy_from_slice(all.as_flattened());
        }
    }
}

/// The inputs that all of a group's stones share. An empty point has none.
fn group_inputs(state: &Position, region: &[Point]) -> ArrayVec<Feature, 2> {
    let (board, stone, mut inputs) = (&state.board, region[0], ArrayVec::new());
    let Some(owner) = board.cell(stone).owner() else { return inputs };
    let (side, mut seen) = (usize::from(owner != state.mover), PointSet::default());
    let beside = region.iter().flat_map(|&point| board.those_with(neighbours(point), Cell::Empty));
    let liberties: ArrayVec<Point, MOST_LIBERTIES> =
        beside.filter(|&liberty| seen.insert(liberty)).take(MOST_LIBERTIES).collect();
    let count = liberties.len().saturating_sub(1);
    inputs.push(STONE.at([side, count, size_class(board, stone)]));
    let is_caught = match liberties[..] {
        [_] => is_caught_running(board, stone, owner),
        [_, _] => liberties.iter().any(|&atari| is_ladder(board, stone, owner, atari)),
        _ => false,
    };
    inputs.extend(is_caught.then(|| LADDER.at([side, count])));
    inputs
}
