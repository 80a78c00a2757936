//! An NNUE: a small network that evaluates positions, and is updated rather than run afresh.
//!
//! The inputs are bits, which each side sees from its own end. Every set bit adds a row of weights
//! to that side's accumulator. That is clipped and squared (SCReLU), and an output layer, one for
//! each phase of the game, turns both sides' into one number. All of it is in whole numbers, so
//! every machine agrees.
//!
//! The loops are written for the compiler to vectorise: under [`Cpu::run`](langkah_core::cpu::Cpu)
//! they become AVX2.

use langkah_core::Game;
use langkah_core::cpu::SetBits;

/// The values in one side's accumulator.
pub const WIDTH: usize = 192;
/// The output layers, or buckets.
pub const PHASES: usize = 8;

/// An accumulator's value is clipped to this, which stands for 1.
pub const ACCUMULATOR_ONE: i16 = 255;
/// A weight of the output layer is under this, which stands for 1. So its product with a clipped
/// value fits in 16 bits.
pub const WEIGHT_ONE: i16 = 128;

/// The most planes of 64 bits that a game may have.
const MAX_PLANES: usize = 24;
/// With more inputs changed than this, it is as quick to begin afresh.
const MAX_CHANGES: usize = 48;

/// Little-endian weights.
type Row = [[u8; 2]; WIDTH];

/// A position, as the network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Inputs<const PLANES: usize> {
    /// In pairs: the first side's, and then the same of the second side.
    pub planes: [u64; PLANES],
    /// So many planes, from the first, have a bit for each square. The rest are other facts.
    pub planes_of_squares: usize,
    /// How each side turns the board: it sees a square's number exclusive-ored with this.
    pub turns: [u8; 2],
    /// The side to move.
    pub mover: usize,
    /// Below [`PHASES`].
    pub phase: usize,
    /// The points to which the output is added. They keep it sensible in positions more lopsided
    /// than any that it was trained on.
    pub base: i32,
}

impl<const PLANES: usize> Inputs<PLANES> {
    /// The row of weights that a side has for an input. Each sees its own plane first in a pair.
    #[inline(always)]
    pub fn row(&self, side: usize, input: usize) -> usize {
        let turn = if input < 64 * self.planes_of_squares { self.turns[side] } else { 0 };
        input ^ (64 * side) ^ usize::from(turn)
    }

    /// Visits the number of each input that is set.
    #[inline(always)]
    pub fn for_each_set(&self, mut visit: impl FnMut(usize)) {
        for (plane, &bits) in self.planes.iter().enumerate() {
            for bit in SetBits(bits) {
                visit(64 * plane + bit as usize);
            }
        }
    }
}

/// A game that has a network.
pub trait HasNetwork<const PLANES: usize>: Game {
    /// The points that an output of 1 stands for.
    const SCALE: i32;

    /// What the network sees of an unfinished position.
    fn inputs(&self, state: &Self::State) -> Inputs<PLANES>;
}

/// The last position that was evaluated, and both sides' sums for it. A search's next position is
/// seldom more than two moves from its last, so only a few rows need be added or taken away.
#[derive(Debug)]
#[repr(C, align(64))]
pub struct Accumulator {
    sums: [[i16; WIDTH]; 2],
    planes: [u64; MAX_PLANES],
    /// `None` before the first position.
    turns: [Option<u8>; 2],
    /// Recent results, each under the top half of its position's hash.
    results: Vec<(u32, i32)>,
}

impl Accumulator {
    /// The worth of the position with this hash, by `evaluate` unless that is remembered. Each
    /// deeper iteration evaluates many of the same positions again.
    #[inline(always)]
    pub fn remember(&mut self, hash: u64, evaluate: impl FnOnce(&mut Self) -> i32) -> i32 {
        const RESULTS: usize = 1 << 16;
        if self.results.is_empty() {
            self.results = vec![(0, 0); RESULTS];
        }
        let (place, check) = (hash as usize % RESULTS, (hash >> 32) as u32);
        if self.results[place].0 != check {
            self.results[place] = (check, evaluate(self));
        }
        self.results[place].1
    }
}

impl Default for Accumulator {
    fn default() -> Self {
        Self {
            sums: [[0; WIDTH]; 2],
            planes: [0; MAX_PLANES],
            turns: [None; 2],
            results: Vec::new(),
        }
    }
}

/// An input, with 1 if it has been set and -1 if it has been cleared.
type Change = (u16, i16);

/// The weights: a row for each input, the biases, and two rows for each phase.
#[derive(Clone, Copy, Debug)]
pub struct Network<const PLANES: usize>(&'static [Row]);

impl<const PLANES: usize> Network<PLANES> {
    const INPUTS: usize = 64 * PLANES;

    /// `None` if the bytes are of another size than such a network has.
    pub fn new(bytes: &'static [u8]) -> Option<Self> {
        const { assert!(PLANES <= MAX_PLANES && PLANES.is_multiple_of(2)) };
        let is_whole = bytes.len() == (Self::INPUTS + 1 + 2 * PHASES) * size_of::<Row>();
        is_whole.then_some(Self(bytes.as_chunks().0.as_chunks().0))
    }

    /// The worth to the mover, in points, of which `scale` stand for an output of 1. The
    /// `accumulator` must not have served another network.
    #[inline(always)]
    pub fn evaluate(
        &self,
        inputs: &Inputs<PLANES>,
        scale: i32,
        accumulator: &mut Accumulator,
    ) -> i32 {
        let mut changes = [(0, 0); MAX_CHANGES];
        let count = list_changes(&inputs.planes, &accumulator.planes, &mut changes);
        accumulator.planes[..PLANES].copy_from_slice(&inputs.planes);
        let mut total = 0;
        for side in 0..2 {
            // A copy stays in the vector registers while the rows are added to it.
            let mut sums = accumulator.sums[side];
            let turn = Some(inputs.turns[side]);
            let is_turned = std::mem::replace(&mut accumulator.turns[side], turn) != turn;
            match changes.get(..count).filter(|_| !is_turned) {
                Some(changes) => {
                    for &(input, sign) in changes {
                        add(&mut sums, &self.0[inputs.row(side, input.into())], sign);
                    }
                }
                None => {
                    sums = self.0[Self::INPUTS].map(i16::from_le_bytes);
                    inputs.for_each_set(
                        #[inline(always)]
                        |input| add(&mut sums, &self.0[inputs.row(side, input)], 1),
                    );
                }
            }
            accumulator.sums[side] = sums;
            let weights = &self.0[Self::INPUTS + 1 + 2 * inputs.phase + (side ^ inputs.mover)];
            total += i64::from(output(&sums, weights));
        }
        inputs.base
            + (total * i64::from(scale)
                / (i64::from(ACCUMULATOR_ONE).pow(2) * i64::from(WEIGHT_ONE))) as i32
    }
}

/// Gives the number of inputs that differ, and lists them if there is room.
#[inline(always)]
fn list_changes<const PLANES: usize>(
    now: &[u64; PLANES],
    before: &[u64; MAX_PLANES],
    changes: &mut [Change; MAX_CHANGES],
) -> usize {
    let (mut differences, mut changed, mut count) = ([0; PLANES], 0_u32, 0);
    for plane in 0..PLANES {
        differences[plane] = now[plane] ^ before[plane];
        changed |= u32::from(differences[plane] != 0) << plane;
    }
    // One loop for all the planes has only one end for the processor to mispredict.
    while changed != 0 {
        let plane = changed.trailing_zeros() as usize;
        let bit = differences[plane].trailing_zeros();
        differences[plane] &= differences[plane] - 1;
        changed ^= u32::from(differences[plane] == 0) << plane;
        let sign = 2 * (now[plane] >> bit & 1) as i16 - 1;
        changes[count.min(MAX_CHANGES - 1)] = (64 * plane as u16 + bit as u16, sign);
        count += 1;
    }
    count
}

/// The sums wrap, so taking a row away always undoes adding it.
#[inline(always)]
fn add(sums: &mut [i16; WIDTH], row: &Row, sign: i16) {
    for lane in 0..WIDTH {
        sums[lane] = sums[lane].wrapping_add(i16::from_le_bytes(row[lane]).wrapping_mul(sign));
    }
}

#[inline(always)]
fn output(accumulator: &[i16; WIDTH], weights: &Row) -> i32 {
    let mut total = 0_i32;
    for lane in 0..WIDTH {
        let clipped = accumulator[lane].clamp(0, ACCUMULATOR_ONE);
        let weighted = clipped.wrapping_mul(i16::from_le_bytes(weights[lane]));
        total = total.wrapping_add(i32::from(weighted) * i32::from(clipped));
    }
    total
}
