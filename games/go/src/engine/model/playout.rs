//! The learned shapes of the search's playouts. A reply to the last move is drawn by the weights of
//! the 3×3 shapes round it. A tenuki draws any point, and may turn it down for its shape.

use langkah_core::cpu::{Cpu, SetBits};
use langkah_core::{Random, Seat};

use super::features::{Family, Feature};
use super::shapes::{REPLY_SHAPES, Ring, SHAPES, Shapes};
use crate::board::{Board, Cell};
use crate::engine::policy::{ShapePolicy, play_out};
use crate::engine::tactics::{is_safe, is_sensible};
use crate::playout::any_move;
use crate::point::{Point, ring};
use crate::rules::Position;

/// These two compete in a softmax.
pub const NO_REPLY: Family<0> = Family::starting_at(0, []);
pub const REPLY: Family<1> = NO_REPLY.next([REPLY_SHAPES]);
/// Whether a point that was drawn for a tenuki is played.
pub const TENUKI: Family<1> = REPLY.next([SHAPES]);
pub const FEATURES: usize = TENUKI.end();

#[derive(Clone, Debug)]
pub struct PlayoutWeights {
    logits: Vec<f32>,
    /// A reply's weight in the softmax, or a tenuki's chance of being played.
    rates: Vec<f32>,
}

impl PlayoutWeights {
    pub fn new(logits: Vec<f32>) -> Self {
        let mut weights = Self { logits, rates: vec![0.0; FEATURES] };
        (0..FEATURES).for_each(|feature| weights.shift(feature, 0.0));
        weights
    }

    pub fn untrained() -> Self {
        Self::new(vec![0.0; FEATURES])
    }

    pub fn logits(&self) -> &[f32] {
        &self.logits
    }

    /// Adds to a logit.
    pub fn shift(&mut self, feature: usize, step: f32) {
        self.logits[feature] += step;
        let odds = libm::expf(self.logits[feature]);
        self.rates[feature] = if feature < REPLY.end() { odds } else { odds / (1.0 + odds) };
    }

    #[inline(always)]
    pub fn rate(&self, feature: Feature) -> f32 {
        self.rates[usize::from(feature)]
    }

    /// Plays a game to its end, and gives the number of moves.
    pub fn play_out(&self, state: &mut Position, random: &mut Random, trace: impl Trace) -> u64 {
        Cpu::detect().run(
            #[inline(always)]
            || play_out(state, random, &mut LearnedShapes::new(self, trace), |_, _| {}),
        )
    }
}

/// Receives a playout's draws, for training.
pub trait Trace {
    /// The slope, by a feature's logit, of the log chance of a draw that concerned a point.
    #[inline(always)]
    fn slope(&mut self, _feature: Feature, _point: Point, _slope: f32) {}
}

impl Trace for () {}

pub struct LearnedShapes<'a, T> {
    weights: &'a PlayoutWeights,
    shapes: &'static Shapes,
    trace: T,
}

/// From 0 to below 1.
#[inline(always)]
fn fraction(random: &mut Random) -> f32 {
    (random.bits() >> 40) as u32 as f32 / (1 << 24) as f32
}

impl<'a, T> LearnedShapes<'a, T> {
    #[inline(always)]
    pub fn new(weights: &'a PlayoutWeights, trace: T) -> Self {
        Self { weights, shapes: Shapes::get(), trace }
    }

    /// Visits the empty places of the ring round the last stone, with their features.
    #[inline(always)]
    pub fn for_each_reply(
        &self,
        board: &Board,
        last: Point,
        seat: Seat,
        mut visit: impl FnMut(usize, Feature),
    ) {
        let around = ring(last);
        for place in SetBits(board.places_with(around, Cell::Empty)) {
            let place = place as usize % 8;
            let shape =
                self.shapes.of_reply(Ring::round(board, around[place], seat), (place + 4) % 8);
            visit(place, REPLY.at([shape]));
        }
    }

    #[inline(always)]
    pub fn tenuki_feature(&self, board: &Board, point: Point, seat: Seat) -> Feature {
        TENUKI.at([self.shapes.of(Ring::round(board, point, seat))])
    }
}

impl<T: Trace> ShapePolicy for LearnedShapes<'_, T> {
    #[inline(always)]
    fn reply(&mut self, board: &Board, last: Point, seat: Seat, random: &mut Random) -> Point {
        // The eight places of the ring, and then no reply.
        let (mut features, mut rates) = ([NO_REPLY.at([]); 9], [0.0; 9]);
        rates[8] = self.weights.rate(features[8]);
        self.for_each_reply(
            board,
            last,
            seat,
            #[inline(always)]
            |place, feature| {
                (features[place], rates[place]) = (feature, self.weights.rate(feature))
            },
        );
        let (mut sums, mut total) = ([0.0; 9], 0.0);
        for place in 0..9 {
            total += rates[place];
            sums[place] = total;
        }
        let drawn = fraction(random) * total;
        let chosen = sums[..8].iter().filter(|&&sum| sum <= drawn).count();
        for place in (0..9).filter(|&place| rates[place] > 0.0) {
            self.trace.slope(
                features[place],
                last,
                f32::from(place == chosen) - rates[place] / total,
            );
        }
        let is_good = |&point: &Point| is_safe(board, point, seat) && !board.is_eye(point, seat);
        ring(last).get(chosen).copied().filter(is_good).unwrap_or(0)
    }

    /// If every sensible move is turned down, one is played whatever its shape.
    #[inline(always)]
    fn tenuki(&mut self, board: &mut Board, seat: Seat, random: &mut Random) -> Point {
        let point = any_move(
            board,
            random,
            #[inline(always)]
            |board, point, random| {
                let feature = self.tenuki_feature(board, point, seat);
                let chance = self.weights.rate(feature);
                let is_kept = fraction(random) < chance;
                self.trace.slope(feature, point, f32::from(is_kept) - chance);
                is_kept && is_sensible(board, point, seat)
            },
        );
        match point {
            0 => any_move(board, random, |board, point, _| is_sensible(board, point, seat)),
            point => point,
        }
    }
}
