//! What the policy network is told about a move: the stones near it with their liberties, where it
//! is, whose the ground is likely to be, and what it does to groups that are short of liberties.

use arrayvec::ArrayVec;
use langkah_core::Seat;

use super::features::{Family, Feature};
use crate::board::{Board, Cell};
use crate::engine::ladder::{is_caught_by, is_caught_playing, is_caught_running};
use crate::engine::tactics::{for_each_rescue, vital_point};
use crate::point::{
    Point, PointSet, SIZES, SLOTS, coordinates, lines_from_edges, neighbours, points,
};
use crate::rules::Position;

/// The window is the points within three lines of the move, as the crow flies.
const REACH: usize = 3;
const WINDOW_POINTS: usize = 28;
const WINDOW: [(isize, isize); WINDOW_POINTS] = {
    let (mut window, mut count, mut index) = ([(0, 0); WINDOW_POINTS], 0, 0);
    while index < 49 {
        let (across, up) = (index % 7 - 3, index / 7 - 3);
        if across * across + up * up <= 9 && index != 24 {
            (window[count], count) = ((across, up), count + 1);
        }
        index += 1;
    }
    window
};
const WIDTH: usize = *SIZES.end() + 2 * REACH;

/// What is at a point of the window: nothing, the border, or from `STONE` on a stone. Those are
/// told apart by side, and by 1, 2, 3 or more liberties.
const BORDER: u8 = 1;
const STONE: u8 = 2;
const CONTENTS: usize = STONE as usize + 2 * 4;

const CONTENT: Family<2> = Family::starting_at(0, [WINDOW_POINTS, CONTENTS - 1]);
/// Where the last move is in the window, and the one before it.
const RECENT: Family<2> = CONTENT.next([2, WINDOW_POINTS]);
/// How far each of them is.
const DISTANCE: Family<2> = RECENT.next([2, 20]);
/// The lines from the nearer edge and from the farther one.
const LINES: Family<2> = DISTANCE.next([6, 8]);
/// By the size of the board, and the tenths of it that are filled.
const STAGE: Family<2> = LINES.next([3, 8]);
const OWNER: Family<1> = STAGE.next([OWNER_STEPS]);
/// The weakest stone of each side within two lines, by its ownership.
const WEAKEST: Family<2> = OWNER.next([2, OWNER_STEPS]);
/// A liberty of a group: by its side, its liberties, its size, and its room there.
const LIBERTY: Family<4> = WEAKEST.next([2, 3, 4, 4]);
/// The same, by side, liberties, and whether it holds or touches the last stone.
const URGENCY: Family<3> = LIBERTY.next([2, 3, 2]);
/// The same, by side, liberties and size, where a ladder catches the group.
const LADDER: Family<3> = URGENCY.next([2, 2, 2]);
/// A capture that gives a liberty to a group: by that group's liberties and size.
const RESCUE: Family<2> = LADDER.next([2, 4]);
/// By the stones that it gives up.
const SELF_ATARI: Family<1> = RESCUE.next([4]);
const INTO_LADDER: Family<0> = SELF_ATARI.next([]);
/// By the side that has the eye space.
const VITAL_POINT: Family<1> = INTO_LADDER.next([2]);
const KO_IS_OPEN: Family<0> = VITAL_POINT.next([]);
pub const INPUTS: usize = KO_IS_OPEN.end();

const OWNER_STEPS: usize = 11;

/// By point, from -1 where White is sure to own it to 1 where Black is.
pub type OwnershipMap = [f32; SLOTS];

pub type Inputs = ArrayVec<Feature, 64>;

/// What the moves of one position share.
pub struct Surroundings<'a> {
    state: &'a Position,
    /// The contents of the board, with a border as wide as the reach.
    contents: [u8; WIDTH * WIDTH],
    /// By side, each point's step for `WEAKEST`, or more than any step.
    weakest: [[u8; WIDTH * WIDTH]; 2],
    ownership: &'a OwnershipMap,
    /// Points with their features from groups, and the set of those points.
    tactics: Vec<(Point, Feature)>,
    has_tactics: PointSet,
    /// The window in one of its eight orientations, as steps in `contents`.
    steps: [isize; WINDOW_POINTS],
}

fn padded(point: Point) -> usize {
    let (column, row) = coordinates(point);
    (row + REACH) * WIDTH + column + REACH
}

impl<'a> Surroundings<'a> {
    /// Training turns the window by each `symmetry` below 8, so that the network learns them alike.
    #[inline(always)]
    pub fn new(state: &'a Position, ownership: &'a OwnershipMap, symmetry: usize) -> Self {
        let steps = WINDOW.map(|(across, up)| {
            let (across, up) = if symmetry & 4 == 0 { (across, up) } else { (up, across) };
            let turned = |step: isize, bit| if symmetry & bit == 0 { step } else { -step };
            turned(across, 1) + turned(up, 2) * WIDTH as isize
        });
        let mut found = Self {
            state,
            contents: [BORDER; _],
            weakest: [[u8::MAX; _]; 2],
            ownership,
            tactics: Vec::with_capacity(64),
            has_tactics: PointSet::default(),
            steps,
        };
        points(state.size()).for_each(|point| found.contents[padded(point)] = 0);
        state.board.for_each_group(
            #[inline(always)]
            |stone, owner| found.add_group(stone, owner),
        );
        found.add_vital_points();
        found
    }

    /// How surely a seat owns a point, below [`OWNER_STEPS`].
    #[inline(always)]
    fn owner_step(&self, point: Point, seat: Seat) -> usize {
        let lead = if seat == Seat::FIRST { self.ownership[point] } else { -self.ownership[point] };
        ((lead + 1.0) * (OWNER_STEPS as f32 / 2.0)) as usize
    }

    fn mark(&mut self, point: Point, feature: Feature) {
        self.has_tactics.insert(point);
        self.tactics.push((point, feature));
    }

    #[inline(always)]
    fn add_group(&mut self, stone: Point, owner: Seat) {
        let (board, side) = (&self.state.board, usize::from(owner != self.state.mover));
        let liberties = match board.is_in_atari(stone) {
            true => Some([board.last_liberty(stone)].into_iter().collect()),
            false => board.few_liberties(stone, 3),
        };
        let count = liberties.as_ref().map_or(4, |liberties| liberties.len());
        for member in board.group(stone) {
            let (place, step) = (padded(member), self.owner_step(member, owner) as u8);
            self.contents[place] = STONE + (4 * side + count - 1) as u8;
            for row in 0..5 {
                let near = &mut self.weakest[side][place + row * WIDTH - 2 * WIDTH - 2..][..5];
                near.iter_mut().for_each(|weakest| *weakest = step.min(*weakest));
            }
        }
        if let Some(liberties) = liberties {
            self.add_liberties(stone, owner, &liberties);
        }
    }

    fn add_liberties(&mut self, stone: Point, owner: Seat, liberties: &[Point]) {
        let &Position { ref board, mover, last, .. } = self.state;
        let (side, size) = (usize::from(owner != mover), size_class(board, stone));
        let count = liberties.len() - 1;
        let is_urgent = last != 0
            && neighbours(last).iter().chain([&last]).any(|&near| board.is_same_group(near, stone));
        let mut is_caught = [false; 2];
        match *liberties {
            [_] => is_caught[0] = is_caught_running(board, stone, owner),
            [one, other] => {
                is_caught = [one, other].map(|atari| is_ladder(board, stone, owner, atari));
                if owner == mover {
                    is_caught = [is_caught[0] || is_caught[1]; 2];
                }
            }
            _ => {}
        }
        for (place, &liberty) in liberties.iter().enumerate() {
            let room = room_at(board, stone, liberty, liberties);
            self.mark(liberty, LIBERTY.at([side, count, size, room]));
            self.mark(liberty, URGENCY.at([side, count, is_urgent.into()]));
            if is_caught.get(place) == Some(&true) {
                self.mark(liberty, LADDER.at([side, count, size]));
            }
        }
        if owner == mover && count < 2 {
            let mut seen = PointSet::default();
            for_each_rescue(board, stone, mover, |point| {
                if seen.insert(point) {
                    self.mark(point, RESCUE.at([count, size]));
                }
            });
        }
    }

    /// Nakade, in an eye space that one of the last two stones closed.
    fn add_vital_points(&mut self) {
        let Position { board, mover, last, before_last, .. } = self.state;
        for stone in [*last, *before_last] {
            let Some(owner) = board.cell(stone).owner() else { continue };
            for start in board.those_with(neighbours(stone), Cell::Empty) {
                if let Some(point) = vital_point(board, start, board.cell(stone)) {
                    self.mark(point, VITAL_POINT.at([usize::from(owner != *mover)]));
                }
            }
        }
    }

    /// The inputs of a legal move.
    #[inline(always)]
    pub fn inputs(&self, point: Point) -> Inputs {
        let (mut inputs, place) = (self.window(padded(point)), padded(point));
        let mut add = |feature| _ = inputs.try_push(feature);
        let &Position { ref board, mover, last, before_last, .. } = self.state;
        let ((column, row), size) = (coordinates(point), board.size());
        for (age, stone) in [last, before_last].into_iter().enumerate().filter(|&(_, at)| at != 0) {
            let (other_column, other_row) = coordinates(stone);
            let (across, up) = (column.abs_diff(other_column), row.abs_diff(other_row));
            add(DISTANCE.at([age, across + up + across.max(up)]));
            if across.max(up) <= REACH {
                let step = padded(stone) as isize - place as isize;
                let found = self.steps.iter().position(|&other| other == step);
                found.inspect(|&index| add(RECENT.at([age, index])));
            }
        }
        add(LINES.at(lines_from_edges(point, size)));
        add(STAGE.at([
            size.saturating_sub(6) / 5,
            10 - 10 * board.empty_points().len() / (size * size),
        ]));
        add(OWNER.at([self.owner_step(point, mover)]));
        for side in (0..2).filter(|&side| self.weakest[side][place] != u8::MAX) {
            add(WEAKEST.at([side, self.weakest[side][place].into()]));
        }
        if board.ko != 0 {
            add(KO_IS_OPEN.at([]));
        }
        if board.is_self_atari(point, mover) {
            let friends = board.groups_beside(point, Cell::of(mover));
            add(SELF_ATARI.at([friends.map(|stone| board.group_size(stone)).sum()]));
        } else if is_caught_playing(board, point, mover) {
            add(INTO_LADDER.at([]));
        }
        if self.has_tactics.contains(point) {
            self.tactics.iter().filter(|(at, _)| *at == point).for_each(|&(_, found)| add(found));
        }
        inputs
    }

    /// An empty point has no input. Each is written and then kept or not, to spare a branch.
    #[inline(always)]
    fn window(&self, place: usize) -> Inputs {
        let (mut found, mut count) = ([0; _], 0);
        for (index, &step) in self.steps.iter().enumerate() {
            let content = usize::from(self.contents[place.wrapping_add_signed(step)]);
            found[count % found.len()] = CONTENT.at([index, content.wrapping_sub(1)]);
            count += usize::from(content != 0);
        }
        let mut inputs = Inputs::from(found);
        inputs.truncate(count);
        inputs
    }
}

/// 1, 2, 3 or 4, and more stones.
pub fn size_class(board: &Board, stone: Point) -> usize {
    (2 * board.group_size(stone) - 1).ilog2() as usize
}

/// About how many new liberties a group gets by playing on one of its `liberties`.
fn room_at(board: &Board, stone: Point, liberty: Point, liberties: &[Point]) -> usize {
    let room = |beside| match board.cell(beside) {
        Cell::Empty => usize::from(!liberties.contains(&beside)),
        cell if cell != board.cell(stone) || board.is_same_group(beside, stone) => 0,
        _ => board.pseudo_liberties(beside).saturating_sub(1).min(2),
    };
    neighbours(liberty).into_iter().map(room).sum()
}

/// Whether an atari wins a group. One that leaves it much room is not read.
pub fn is_ladder(board: &Board, prey: Point, owner: Seat, atari: Point) -> bool {
    let exit = board.two_liberties(prey).map_or(0, |[one, other]| one + other - atari);
    room_at(board, prey, exit, &[atari]) < 4
        && !board.is_self_atari(atari, owner.opponent())
        && is_caught_by(board, prey, owner, atari)
}

#[cfg(test)]
mod tests {
    use langkah_core::Notation;

    use super::*;
    use crate::notation::read_vertex;
    use crate::rules::Go;

    fn inputs(rows: &str, vertex: &str, symmetry: usize) -> Vec<Feature> {
        let state = Go::default().read_position(rows).unwrap();
        let found = Surroundings::new(&state, &[0.0; SLOTS], symmetry);
        let mut inputs = found.inputs(read_vertex(vertex).unwrap()).to_vec();
        inputs.sort();
        inputs
    }

    #[test]
    fn a_mirror_image_with_the_colours_exchanged_has_the_same_inputs() {
        let plain = inputs("......./..x..../.xo..../.xoox../..xx.../...o.../....... b", "d5", 0);
        let other = "......./....o../....xo./..oxxo./...oo../...x.../....... w";
        assert_eq!(inputs(other, "d5", 1), plain);
        assert_ne!(inputs(other, "d5", 0), plain);
        assert!(plain.contains(&LIBERTY.at([1, 0, 2, 2])), "it takes three stones");
    }
}
