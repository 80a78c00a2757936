//! Threats, for gomoku and its like. A four lacks one piece and must be blocked. An open three is one
//! move from a four with two ways to complete it, which wins.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use langkah_core::cpu::Cpu;

use crate::cells::Cells;
use crate::lines::Shapes;
use crate::rules::{KInARow, MAX_SIDE, Moves, Position};

/// Where nothing is forced, only so many of the likeliest moves are searched.
const MAX_QUIET_MOVES: usize = 12;

/// The empty cells at which one side would make a threat.
struct Threats<const WORDS: usize> {
    shapes: [Shapes<WORDS>; 4],
    /// By direction.
    fours: [Cells<WORDS>; 4],
    open_threes: [Cells<WORDS>; 4],
    /// A four with a second four or an open three, and two open threes.
    strong_forks: Cells<WORDS>,
    forks: Cells<WORDS>,
}

impl<const WORDS: usize> Threats<WORDS> {
    #[inline(always)]
    fn of(game: &KInARow<WORDS>, own: Cells<WORDS>, theirs: Cells<WORDS>) -> Self {
        let (shapes, empty) = (game.lines.shapes(own, theirs), !(own | theirs));
        let (fours, open_threes) = ([Cells::NONE; 4], [Cells::NONE; 4]);
        let mut found =
            Self { shapes, fours, open_threes, strong_forks: Cells::NONE, forks: Cells::NONE };
        let (mut any_four, mut any_three) = (Cells::NONE, Cells::NONE);
        for (direction, shape) in shapes.iter().enumerate() {
            let four = game.lines.cells_of(direction, shape.threes) & empty;
            let three = game.lines.inside_and_ends(direction, shape.open_twos)[0] & empty;
            found.strong_forks =
                found.strong_forks | four & (any_four | any_three) | three & any_four;
            found.forks = found.forks | three & any_three;
            (found.fours[direction], found.open_threes[direction]) = (four, three);
            (any_four, any_three) = (any_four | four, any_three | three);
        }
        found
    }

    #[inline(always)]
    fn has_open_three(&self) -> bool {
        self.shapes.iter().any(|shape| !shape.open_threes.is_empty())
    }

    #[inline(always)]
    fn potential(&self) -> i32 {
        let mut sum = 0;
        for Shapes { threes, twos, open_twos, .. } in self.shapes {
            sum += 7 * threes.count() + 2 * twos.count() + 3 * open_twos.count();
        }
        (sum + 15 * self.forks.count().min(2) + 25 * self.strong_forks.count().min(2)) as i32
    }
}

#[inline(always)]
fn union<const WORDS: usize>(sets: [Cells<WORDS>; 4]) -> Cells<WORDS> {
    sets[0] | sets[1] | sets[2] | sets[3]
}

/// The worth of a position to the mover, whose threats come first and so count for more.
#[inline(never)]
pub(crate) fn evaluate<const WORDS: usize>(game: &KInARow<WORDS>, state: &Position<WORDS>) -> i32 {
    Cpu::detect().run(
        #[inline(always)]
        || {
            let (own, theirs) = (
                Threats::of(game, state.own, state.theirs),
                Threats::of(game, state.theirs, state.own),
            );
            let initiative = match () {
                () if own.has_open_three() => 500,
                () if !own.strong_forks.is_empty() => 150,
                () if theirs.has_open_three() => -25,
                () if !own.forks.is_empty() => 50,
                () => 0,
            };
            own.potential() * 5 / 4 - theirs.potential() + initiative
        },
    )
}

/// A move that turns an open three into a four which cannot be blocked.
#[inline(never)]
pub(crate) fn open_four<const WORDS: usize>(
    game: &KInARow<WORDS>,
    state: &Position<WORDS>,
) -> Option<u8> {
    Cpu::detect().run(
        #[inline(always)]
        || {
            let mut cells = Cells::NONE;
            for (direction, shape) in game.lines.shapes(state.own, state.theirs).iter().enumerate()
            {
                cells = cells | game.lines.inside_and_ends(direction, shape.open_threes)[0];
            }
            (cells & !state.own).iter().next().map(|cell| cell as u8)
        },
    )
}

/// The moves worth searching where nobody has a four, the likeliest first. `near` are the quiet ones.
#[inline(never)]
pub(crate) fn list_moves<const WORDS: usize>(
    game: &KInARow<WORDS>,
    state: &Position<WORDS>,
    near: Cells<WORDS>,
    moves: &mut Moves,
) {
    Cpu::detect().run(
        #[inline(always)]
        || {
            let (own, theirs) = (
                Threats::of(game, state.own, state.theirs),
                Threats::of(game, state.theirs, state.own),
            );
            if own.has_open_three() {
                return moves.extend(open_four(game, state));
            }
            let (mut blocks, mut threes) = (Cells::NONE, [Cells::NONE; 4]);
            for (direction, threes) in threes.iter_mut().enumerate() {
                let [inside, ends] =
                    game.lines.inside_and_ends(direction, theirs.shapes[direction].open_threes);
                blocks = blocks | inside | ends;
                *threes = game.lines.cells_of(direction, own.shapes[direction].twos);
            }
            // An open three is answered by a block, or put off by a four.
            let (cells, most) = match blocks.is_empty() {
                true => {
                    let threats =
                        union(own.open_threes) | union(theirs.open_threes) | union(theirs.fours);
                    (near | threats | union(own.fours), MAX_QUIET_MOVES)
                }
                false => (blocks & game.empty_cells(state) | union(own.fours), usize::MAX),
            };
            let promise = |cell: usize| {
                let has = |set: Cells<WORDS>| u32::from(set.contains(cell));
                let each = |sets: &[Cells<WORDS>; 4]| {
                    has(sets[0]) + has(sets[1]) + has(sets[2]) + has(sets[3])
                };
                let attack = 200 * has(own.strong_forks)
                    + 50 * has(own.forks)
                    + 12 * each(&own.fours)
                    + 14 * each(&own.open_threes);
                let defence = 70 * has(theirs.strong_forks)
                    + 30 * has(theirs.forks)
                    + 10 * each(&theirs.fours)
                    + 9 * each(&theirs.open_threes);
                attack + defence + 3 * each(&threes) + has(near)
            };
            let mut ranked: ArrayVec<_, { MAX_SIDE * MAX_SIDE }> =
                cells.iter().map(|cell| Reverse(promise(cell) << 8 | cell as u32)).collect();
            ranked.sort_unstable();
            moves.extend(ranked.iter().take(most).map(|&Reverse(rank)| rank as u8));
        },
    );
}
