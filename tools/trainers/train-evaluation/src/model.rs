//! The weights while they are learned, and the gradient descent that learns them.

use langkah_core::cpu::Cpu;
use langkah_search::patterns::{Features, Layout};

/// A weight is a line through this many points from the first phase to the last, plus a part
/// that all phases share. So a rare pattern learns from every phase in which it is seen.
const KNOTS: usize = 6;
const SHARED: usize = KNOTS;
/// The weight's own step size is kept beside it, in the same cache line.
const RATE: usize = KNOTS + 1;

const MAX_RATE: f32 = 0.008;
/// A weight that has been seen n times takes steps of this over √n.
const RATE_SCALE: f32 = 0.1;

#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Weight([f32; KNOTS + 2]);

/// A position, and the result that it should be given.
#[derive(Clone, Copy)]
pub struct Sample<const LANES: usize> {
    pub features: Features<LANES>,
    pub result: f32,
}

pub struct Model<const LANES: usize> {
    layout: &'static Layout<LANES>,
    first_images: Vec<u32>,
    weights: Vec<Weight>,
    occurrences: Vec<u32>,
    /// For each phase, the share of each part of a weight.
    blends: Vec<Weight>,
}

impl<const LANES: usize> Model<LANES> {
    pub fn new(layout: &'static Layout<LANES>, phases: usize) -> Self {
        let blend = |phase: usize| {
            let place = (phase * (KNOTS - 1)) as f32 / (phases - 1) as f32;
            Weight(std::array::from_fn(|part| match part {
                SHARED => 1.0,
                RATE => 0.0,
                knot => (1.0 - (place - knot as f32).abs()).max(0.0),
            }))
        };
        Self {
            layout,
            first_images: layout.first_images().into_iter().map(|place| place as u32).collect(),
            weights: vec![Weight::default(); layout.size()],
            occurrences: vec![0; layout.size()],
            blends: (0..phases).map(blend).collect(),
        }
    }

    /// Takes the weights that [`to_bytes`](Self::to_bytes) gave. `None` if they are of another size.
    pub fn with_bytes(mut self, bytes: &[u8]) -> Option<Self> {
        let (size, phases) = (self.weights.len(), self.blends.len());
        if bytes.len() != size * phases {
            return None;
        }
        // The blends overlap, so the parts are found by a few steps of descent.
        for (place, weight) in self.weights.iter_mut().enumerate() {
            for _ in 0..30 {
                for (phase, blend) in self.blends.iter().enumerate() {
                    let wanted = f32::from(bytes[phase * size + place] as i8);
                    weight.add(blend, 0.3 * (wanted - weight.dot(blend)));
                }
            }
        }
        Some(self)
    }

    /// Counts new samples towards the step sizes, each so many `times`.
    pub fn count_occurrences(&mut self, samples: &[Sample<LANES>], times: u32) {
        for sample in samples {
            for place in self.layout.places(&sample.features.indices) {
                self.occurrences[self.first_images[place] as usize] += times;
            }
        }
        for (weight, &occurrences) in self.weights.iter_mut().zip(&self.occurrences) {
            weight.0[RATE] = MAX_RATE.min(RATE_SCALE / (occurrences as f32).sqrt());
        }
    }

    /// One pass over the samples, with the learning rate times `rate_factor`, from 0 to 1. `error`
    /// gives the points by which an evaluation falls short of a result. Returns their root mean
    /// square.
    pub fn learn(
        &mut self,
        samples: &[Sample<LANES>],
        rate_factor: f32,
        error: impl Fn(f32, f32) -> f32,
    ) -> f64 {
        let mut squares = 0.0;
        Cpu::detect().run(
            #[inline(always)]
            || {
                for Sample { features, result } in samples {
                    let (mut places, mut sum) = ([0; LANES], Weight::default());
                    for (first, place) in
                        places.iter_mut().zip(self.layout.places(&features.indices))
                    {
                        *first = self.first_images[place] as usize;
                        sum.add(&self.weights[*first], 1.0);
                    }
                    let blend = self.blends[features.phase];
                    let missing = error(features.base as f32 + sum.dot(&blend), *result);
                    squares += f64::from(missing * missing);
                    for place in places {
                        let weight = &mut self.weights[place];
                        weight.add(&blend, rate_factor * missing * weight.0[RATE]);
                    }
                }
            },
        );
        (squares / samples.len().max(1) as f64).sqrt()
    }

    /// The weights as the engine reads them.
    pub fn to_bytes(&self) -> Vec<u8> {
        let rounded = |blend| {
            self.first_images
                .iter()
                .map(move |&place| self.weights[place as usize].dot(blend).round() as i8 as u8)
        };
        self.blends.iter().flat_map(rounded).collect()
    }
}

impl Weight {
    #[inline(always)]
    fn add(&mut self, other: &Self, times: f32) {
        self.0 = std::array::from_fn(|part| self.0[part] + times * other.0[part]);
    }

    #[inline(always)]
    fn dot(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(one, other)| one * other).sum()
    }
}
