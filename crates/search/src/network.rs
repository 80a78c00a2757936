//! An NNUE: a small network that evaluates positions, and is updated rather than run afresh.
//!
//! Each side sees the board from its own end, as bits. Every set bit adds a row of weights to that
//! side's accumulator. That is clipped and squared (SCReLU), and an output layer, one for each
//! phase of the game, turns both sides' into one number. All of it is in whole numbers, so every
//! machine agrees.
//!
//! The loops are written for the compiler to vectorise: under [`Cpu::run`](langkah_core::cpu::Cpu)
//! they become AVX2.

use langkah_core::Game;
use langkah_core::cpu::SetBits;

/// The values in one side's accumulator.
pub const WIDTH: usize = 128;
/// The output layers, or buckets.
pub const PHASES: usize = 8;

/// An accumulator's value is clipped to this, which stands for 1.
pub const ACCUMULATOR_ONE: i16 = 255;
/// A weight of the output layer is under this, which stands for 1. So its product with a clipped
/// value fits in 16 bits.
pub const WEIGHT_ONE: i16 = 128;

/// The most planes of 64 bits that a game may have.
const MAX_PLANES: usize = 12;

/// Little-endian weights.
type Row = [[u8; 2]; WIDTH];

/// The board as one side sees it.
#[derive(Clone, Copy, Debug)]
pub struct Perspective<const PLANES: usize> {
    /// The inputs.
    pub planes: [u64; PLANES],
    /// A small number that is the same for views which differ little, such as those of one colour.
    pub kind: usize,
}

/// A position, as the network sees it.
#[derive(Clone, Copy, Debug)]
pub struct Inputs<const PLANES: usize> {
    /// The mover's, and the opponent's.
    pub views: [Perspective<PLANES>; 2],
    /// Below [`PHASES`].
    pub phase: usize,
    /// The points to which the output is added. They keep it sensible in positions more lopsided
    /// than any that it was trained on.
    pub base: i32,
}

/// A game that has a network.
pub trait HasNetwork<const PLANES: usize>: Game {
    /// The points that an output of 1 stands for.
    const SCALE: i32;

    /// What the network sees of an unfinished position.
    fn inputs(&self, state: &Self::State) -> Inputs<PLANES>;
}

/// For each kind of view, the last one that was evaluated and its accumulator. A search's next
/// position is seldom more than two moves from its last, so only a few rows need be added or taken
/// away.
#[derive(Debug, Default)]
pub struct Accumulator(Vec<CacheEntry>);

#[derive(Clone, Debug)]
#[repr(C, align(64))]
struct CacheEntry {
    accumulator: [i16; WIDTH],
    planes: [u64; MAX_PLANES],
}

/// The weights: a row for each input, the biases, and two rows for each phase.
#[derive(Clone, Copy, Debug)]
pub struct Network<const PLANES: usize>(&'static [Row]);

impl<const PLANES: usize> Network<PLANES> {
    const INPUTS: usize = 64 * PLANES;

    /// `None` if the bytes are of another size than such a network has.
    pub fn new(bytes: &'static [u8]) -> Option<Self> {
        const { assert!(PLANES <= MAX_PLANES) };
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
        let mut total = 0;
        for (side, view) in inputs.views.iter().enumerate() {
            if accumulator.0.len() <= view.kind {
                self.make_room(accumulator, view.kind);
            }
            let cached = &mut accumulator.0[view.kind];
            self.update(cached, view);
            let weights = &self.0[Self::INPUTS + 1 + 2 * inputs.phase + side];
            total += i64::from(output(&cached.accumulator, weights));
        }
        inputs.base
            + (total * i64::from(scale)
                / (i64::from(ACCUMULATOR_ONE).pow(2) * i64::from(WEIGHT_ONE))) as i32
    }

    #[cold]
    fn make_room(&self, accumulator: &mut Accumulator, kind: usize) {
        let of_empty_board = self.0[Self::INPUTS].map(i16::from_le_bytes);
        accumulator
            .0
            .resize(kind + 1, CacheEntry { accumulator: of_empty_board, planes: [0; MAX_PLANES] });
    }

    /// The accumulator wraps, so taking a row away always undoes adding it.
    #[inline(always)]
    fn update(&self, cached: &mut CacheEntry, view: &Perspective<PLANES>) {
        let mut changed = 0;
        for plane in 0..PLANES {
            changed |= u64::from(view.planes[plane] != cached.planes[plane]) << plane;
        }
        // A copy stays in the vector registers while the rows are added to it.
        let mut accumulator = cached.accumulator;
        for plane in SetBits(changed).map(|plane| plane as usize) {
            let (now, before) = (view.planes[plane], cached.planes[plane]);
            for bit in SetBits(now & !before) {
                combine(&mut accumulator, &self.0[64 * plane + bit as usize], i16::wrapping_add);
            }
            for bit in SetBits(before & !now) {
                combine(&mut accumulator, &self.0[64 * plane + bit as usize], i16::wrapping_sub);
            }
        }
        cached.accumulator = accumulator;
        cached.planes[..PLANES].copy_from_slice(&view.planes);
    }
}

#[inline(always)]
fn combine(accumulator: &mut [i16; WIDTH], row: &Row, operation: impl Fn(i16, i16) -> i16) {
    for lane in 0..WIDTH {
        accumulator[lane] = operation(accumulator[lane], i16::from_le_bytes(row[lane]));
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
