//! The move generator. Nearly every position has only steps or single jumps, which are found for
//! all the pieces at once; only where a jump may go on are the routes followed one by one.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;
use langkah_core::cpu::{Cpu, SetBits};
use langkah_core::{Random, Seat};

use crate::board::{Board, DIRECTIONS, Move, step, step_back};

/// A test counts the most that a position can have.
pub const MAX_MOVES: usize = 128;
pub type Moves = ArrayVec<Move, MAX_MOVES>;

/// The squares of a capture, from the first. Only nine pieces lie within one piece's reach.
pub type Route = ArrayVec<u8, 10>;

/// How far a step goes in each direction from an indented row. From the others it is one less.
const STEP_OFFSETS: [i8; 4] = [-4, -3, 4, 5];
const JUMP_OFFSETS: [i8; 4] = [-9, -7, 7, 9];

/// For each direction, the mover's pieces that can step and those that can jump.
#[derive(Clone, Copy, Debug)]
pub struct Reach {
    steps: [u32; 4],
    jumps: [u32; 4],
    /// The squares from which any piece could jump, in the directions that the mover has.
    ramps: [u32; 4],
    /// Whether some jump might be followed by another.
    may_chain: bool,
}

impl Reach {
    #[inline(always)]
    pub fn of(board: &Board) -> Self {
        let (mut steps, mut jumps, mut ramps, mut chains) = ([0; 4], [0; 4], [0; 4], 0);
        // Until a side has a king, half of the directions are closed to it.
        for left in [0, 2] {
            let pieces = board.facing(left);
            if pieces != 0 {
                let mut landings = 0;
                for direction in [left, left + 1] {
                    let before_empty = step_back(direction, board.empty());
                    let ramp = step_back(direction, before_empty & board.theirs);
                    (steps[direction], jumps[direction]) = (pieces & before_empty, pieces & ramp);
                    ramps[direction] = ramp;
                    landings |= leap(direction, jumps[direction]);
                }
                chains |= landings & (ramps[left] | ramps[left + 1]);
                chains |= (jumps[left] | jumps[left + 1]) & board.kings;
            }
        }
        Self { steps, jumps, ramps, may_chain: chains != 0 }
    }

    #[inline(always)]
    pub fn can_move(&self) -> bool {
        union(self.steps) | union(self.jumps) != 0
    }

    #[inline(always)]
    pub fn jumpers(&self) -> u32 {
        union(self.jumps)
    }

    #[inline(always)]
    pub fn count_steps(&self) -> u32 {
        count(self.steps)
    }

    /// The steps that the rule on capture leaves legal.
    #[inline(always)]
    fn legal_steps(&self, must_capture: bool) -> [u32; 4] {
        let allowed = if must_capture && self.jumpers() != 0 { 0 } else { u32::MAX };
        self.steps.map(|pieces| pieces & allowed)
    }

    /// The pieces that may go in each direction, which is all there is to know if no jump goes on.
    #[inline(always)]
    fn single_moves(&self, must_capture: bool) -> [u32; 4] {
        let steps = self.legal_steps(must_capture);
        DIRECTIONS.map(|direction| steps[direction] | self.jumps[direction])
    }

    /// The number of legal moves.
    #[inline(always)]
    pub fn count(&self, board: &Board, must_capture: bool) -> usize {
        if self.may_chain {
            let captures =
                self.count_in_waves(board).unwrap_or_else(|| count_routes(board, self.jumpers()));
            return count(self.legal_steps(must_capture)) as usize + captures;
        }
        count(self.single_moves(must_capture)) as usize
    }

    /// The number of captures, found by moving all the jumping men a jump at a time. `None` if a
    /// king jumps or two routes meet, since a set of squares cannot then tell the routes apart.
    #[inline(always)]
    fn count_in_waves(&self, board: &Board) -> Option<usize> {
        let left = if board.mover == Seat::FIRST { 2 } else { 0 };
        let (mut wave, mut routes) = (self.jumpers(), 0);
        let mut clashes = wave & board.kings;
        while wave != 0 {
            let [one, other] =
                [left, left + 1].map(|direction| leap(direction, wave & self.ramps[direction]));
            clashes |= one & other;
            wave = (one | other) & (self.ramps[left] | self.ramps[left + 1]);
            routes += ((one | other) ^ wave).count_ones() as usize;
        }
        (clashes == 0).then_some(routes)
    }

    /// Appends the legal moves, the captures first and otherwise in no useful order.
    #[inline(always)]
    pub fn list(&self, board: &Board, must_capture: bool, moves: &mut Moves) {
        if self.jumpers() != 0 {
            self.list_captures(board, moves);
            if must_capture {
                return;
            }
        }
        for_each_piece(self.steps, |from, direction| moves.push(single_step(from, direction)));
    }

    /// A legal move, each as likely as another. Single steps and jumps need no list.
    #[inline(always)]
    pub fn draw(&self, board: &Board, must_capture: bool, cpu: Cpu, random: &mut Random) -> Move {
        if self.may_chain {
            let mut moves = Moves::new();
            self.list(board, must_capture, &mut moves);
            return moves[random.below(moves.len())];
        }
        let sets = self.single_moves(must_capture);
        let (upwards, downwards) = (pair(sets[0], sets[1]), pair(sets[2], sets[3]));
        let (rank, ups) = (random.below(count(sets) as usize), upwards.count_ones() as usize);
        let is_down = rank >= ups;
        let (pieces, before) = select_unpredictable(is_down, (downwards, ups), (upwards, 0));
        let bit = cpu.nth_set_bit(pieces, rank - before);
        let (from, direction) = (bit as u8 % 32, 2 * usize::from(is_down) + bit as usize / 32 % 2);
        let jumps = self.jumps[direction] >> from & 1 == 1;
        select_unpredictable(jumps, single_jump(from, direction), single_step(from, direction))
    }

    /// Appends the captures.
    #[inline(always)]
    pub fn list_captures(&self, board: &Board, moves: &mut Moves) {
        if self.may_chain {
            return list_routes(board, self.jumpers(), moves);
        }
        for_each_piece(self.jumps, |from, direction| moves.push(single_jump(from, direction)));
    }
}

/// Where pieces that can jump in a direction land.
#[inline(always)]
fn leap(direction: usize, pieces: u32) -> u32 {
    pieces.rotate_left(JUMP_OFFSETS[direction] as u32)
}

#[inline(always)]
fn single_step(from: u8, direction: usize) -> Move {
    Move { captured: 0, from, to: neighbour(from, direction), branch: direction as u8 }
}

#[inline(always)]
fn single_jump(from: u8, direction: usize) -> Move {
    let captured = 1_u32.wrapping_shl(neighbour(from, direction).into());
    Move { captured, from, to: landing(from, direction), branch: direction as u8 }
}

#[inline(always)]
fn union(sets: [u32; 4]) -> u32 {
    sets[0] | sets[1] | sets[2] | sets[3]
}

#[inline(always)]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

#[inline(always)]
fn count(sets: [u32; 4]) -> u32 {
    pair(sets[0], sets[1]).count_ones() + pair(sets[2], sets[3]).count_ones()
}

/// Two directions share a loop, since the end of each loop is a branch that is hard to predict.
#[inline(always)]
fn for_each_piece(sets: [u32; 4], mut visit: impl FnMut(u8, usize)) {
    for first in [0, 2] {
        for bit in SetBits(pair(sets[first], sets[first + 1])) {
            visit(bit as u8 % 32, first + bit as usize / 32 % 2);
        }
    }
}

#[inline(always)]
fn neighbour(from: u8, direction: usize) -> u8 {
    from.wrapping_add_signed(STEP_OFFSETS[direction] - (from / 4 % 2) as i8)
}

#[inline(always)]
fn landing(from: u8, direction: usize) -> u8 {
    from.wrapping_add_signed(JUMP_OFFSETS[direction])
}

#[inline(never)]
fn count_routes(board: &Board, jumpers: u32) -> usize {
    let mut routes = 0;
    for from in SetBits(jumpers.into()) {
        for_each_route(board, from as u8, &mut |_, _| routes += 1);
    }
    routes
}

#[inline(never)]
fn list_routes(board: &Board, jumpers: u32, moves: &mut Moves) {
    for from in SetBits(jumpers.into()) {
        let mut branch = DIRECTIONS.len() as u8;
        for_each_route(board, from as u8, &mut |route, captured| {
            moves.push(Move { captured, from: route[0], to: route[route.len() - 1], branch });
            branch += 1;
        });
    }
}

/// The squares that a legal move leaves and lands on.
pub fn route_of(board: &Board, choice: Move) -> Route {
    let (mut found, mut branch) =
        (Route::from_iter([choice.from, choice.to]), DIRECTIONS.len() as u8);
    if choice.branch >= branch {
        for_each_route(board, choice.from, &mut |route, _| {
            if branch == choice.branch {
                found = route.clone();
            }
            branch += 1;
        });
    }
    found
}

/// Visits each whole capture of a piece that can jump, with the pieces that it takes.
#[inline(always)]
fn for_each_route(board: &Board, from: u8, visit: &mut impl FnMut(&Route, u32)) {
    // The piece has left its square, so a king may come round to it. A man keeps its directions,
    // so the last row ends its move.
    let empty = board.empty() | 1 << from;
    let mut victims = [0; 4];
    for direction in DIRECTIONS {
        let pieces = board.theirs & step_back(direction, empty);
        victims[direction] = if board.facing(direction) >> from & 1 == 1 { pieces } else { 0 };
    }
    extend(&victims, &mut Route::from_iter([from]), 0, visit);
}

/// `victims` are the pieces that could be jumped in each direction, by one who stood before them.
fn extend(
    victims: &[u32; 4],
    route: &mut Route,
    captured: u32,
    visit: &mut impl FnMut(&Route, u32),
) {
    let at = route[route.len() - 1];
    let mut open = 0;
    for direction in DIRECTIONS {
        open |=
            u64::from(step(direction, 1 << at) & victims[direction] & !captured != 0) << direction;
    }
    if open == 0 {
        return visit(route, captured);
    }
    for direction in SetBits(open).map(|direction| direction as usize % 4) {
        route.push(landing(at, direction));
        extend(victims, route, captured | 1 << neighbour(at, direction), visit);
        route.pop();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn subsets(set: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(set), move |&subset| (subset != 0).then(|| (subset - 1) & set))
    }

    /// A king's jumps keep it to one of four lattices of eight squares. The two in the indented
    /// rows prey on the others' nine inner squares, and the other two are these turned round.
    #[test]
    fn the_list_has_room_for_any_position() {
        let (prey, lattices) = (0x00e0_e0e0, [0x0a05_0a05_u32, 0x050a_050a]);
        let most = |theirs: u32, lattice: u32| {
            let count = |own| {
                let board = Board { own, theirs, kings: own, mover: Seat::FIRST };
                count_routes(&board, Reach::of(&board).jumpers())
            };
            subsets(lattice).map(count).max().unwrap()
        };
        let mut by_pieces = [0; 10];
        for theirs in subsets(prey) {
            let routes = most(theirs, lattices[0]) + most(theirs, lattices[1]);
            let best = &mut by_pieces[theirs.count_ones() as usize];
            *best = routes.max(*best);
        }
        let captures =
            (3..=9).map(|pieces| by_pieces[pieces] + by_pieces[12 - pieces]).max().unwrap();
        assert!(captures > 14 && captures + 4 * 12 <= MAX_MOVES, "{captures}");
        assert!(by_pieces[9] + DIRECTIONS.len() <= crate::rules::BRANCHES);
    }
}
