//! The value network, which foretells the score. It is a residual graph network: in each layer,
//! every point adds to its channels a weighted sum of the messages that it gets. Its sums are taken
//! in a fixed order, so it gives the same on every machine.

use langkah_core::Random;

use super::graph::{Graph, INPUTS, Messages};
use super::network::dot;
use super::vectors::{CHANNELS, Channels, Vectors};
use crate::board::Cell;
use crate::rules::Position;
use crate::scoring::sign;

pub const LAYERS: usize = 6;
const LAYER_ROWS: usize = size_of::<Messages>() / size_of::<f32>();
/// The rows of the three outputs. The inputs' rows come first, and then the layers'.
pub const OUTPUTS: usize = INPUTS + LAYERS * LAYER_ROWS;
const ROWS: usize = OUTPUTS + 3;
pub const WEIGHTS: usize = ROWS * CHANNELS;

/// The square of the least scale. Even a settled board may be miscounted by a point.
const LEAST_DOUBT: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct ValueNetwork {
    pub rows: Vec<Channels>,
}

/// A logistic distribution of a side's final lead in area, before komi.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LeadDistribution {
    pub lead: f32,
    pub scale: f32,
}

/// What the network says of one point.
pub struct Outputs {
    /// From -1 where the other side is sure to own it to 1 where the mover is.
    pub ownership: f32,
    /// Ownership adds up to the mean lead. These move that to the median, which decides who is
    /// likely to win: the two differ when a large group may die.
    pub correction: f32,
    /// Their squares add up to that of the scale.
    pub doubt: f32,
}

impl LeadDistribution {
    pub fn of(outputs: &[Outputs]) -> Self {
        let lead = outputs.iter().map(|point| point.ownership + point.correction).sum();
        let doubt: f32 = outputs.iter().map(|point| point.doubt * point.doubt).sum();
        Self { lead, scale: (LEAST_DOUBT + doubt).sqrt() }
    }

    /// The chance that the final lead is above `points`.
    pub fn chance_above(self, points: f32) -> f32 {
        1.0 / (1.0 + libm::expf((points - self.lead) / self.scale))
    }
}

pub const fn layer_rows(layer: usize) -> std::ops::Range<usize> {
    INPUTS + layer * LAYER_ROWS..INPUTS + (layer + 1) * LAYER_ROWS
}

impl ValueNetwork {
    pub fn untrained(random: &mut Random) -> Self {
        let mut row = |row| {
            let width = if row < INPUTS { 0.5 } else { 0.1 };
            std::array::from_fn(|_| (random.fraction() as f32 - 0.5) * width)
        };
        Self { rows: (0..ROWS).map(&mut row).collect() }
    }

    pub fn from_weights(weights: &[f32]) -> Option<Self> {
        (weights.len() == WEIGHTS).then(|| Self { rows: weights.as_chunks().0.to_vec() })
    }

    /// For Black.
    pub fn forecast(&self, state: &Position) -> LeadDistribution {
        let graph = Graph::of(state);
        let for_mover = LeadDistribution::of(&Vectors::run(
            #[inline(always)]
            |vectors| self.forward(vectors, &graph, |_, _| {}),
        ));
        let sign = sign(Cell::of(state.mover));
        LeadDistribution { lead: sign * for_mover.lead, ..for_mover }
    }

    /// Shows `note` what each layer is given: the channels after their ReLU, and the messages made
    /// of them. Last come the channels that the outputs are made of, with no messages.
    #[inline(always)]
    pub fn forward(
        &self,
        vectors: Vectors,
        graph: &Graph,
        mut note: impl FnMut(&[Channels], &[Messages]),
    ) -> Vec<Outputs> {
        let mut sums = vec![[0.0; CHANNELS]; graph.vertices.len()];
        for (sum, vertex) in sums.iter_mut().zip(&graph.vertices) {
            for &input in &vertex.inputs {
                vectors.add_scaled(sum, &self.rows[usize::from(input)], 1.0);
            }
        }
        let (mut active, mut messages) = (sums.clone(), Vec::new());
        for layer in 0..LAYERS {
            rectify(&sums, &mut active);
            graph.gather(vectors, &active, &mut messages);
            note(&active, &messages);
            add_messages(vectors, &mut sums, &messages, &self.rows[layer_rows(layer)]);
        }
        rectify(&sums, &mut active);
        note(&active, &[]);
        let mut outputs = Vec::with_capacity(active.len());
        for channels in &active {
            let logit = dot(channels, &self.rows[OUTPUTS]);
            outputs.push(Outputs {
                ownership: 2.0 / (1.0 + libm::expf(-logit)) - 1.0,
                correction: dot(channels, &self.rows[OUTPUTS + 1]) / CORRECTION_PARTS,
                doubt: dot(channels, &self.rows[OUTPUTS + 2]),
            });
        }
        outputs
    }
}

/// A correction is far smaller than the other outputs, and this lets its weights be of their size.
pub const CORRECTION_PARTS: f32 = 8.0;

/// Adds to each point's sums its messages times the weights.
#[inline(always)]
pub fn add_messages(
    vectors: Vectors,
    sums: &mut [Channels],
    messages: &[Messages],
    weights: &[Channels],
) {
    let row = |vertex: usize| {
        let row = &messages[vertex];
        move |place: usize| row[place]
    };
    vectors.add_product(sums, row, weights);
}

#[inline(always)]
fn rectify(sums: &[Channels], active: &mut [Channels]) {
    for (active, &sum) in active.as_flattened_mut().iter_mut().zip(sums.as_flattened()) {
        *active = if sum > 0.0 { sum } else { 0.0 };
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::Notation;

    use langkah_core::cpu::Cpu;

    use super::*;
    use crate::engine::model::Model;
    use crate::rules::Go;

    fn forecast(text: &str) -> LeadDistribution {
        Model::shipped().value.forecast(&Go::default().read_position(text).unwrap())
    }

    /// Black's wall holds five columns, and White's four. `first` and `last` are the outer rows.
    fn walls(first: &str, last: &str) -> String {
        format!("{first}/{}{last} b", "....xo.../".repeat(7))
    }

    #[test]
    fn it_counts_a_settled_board_and_sees_that_a_lone_stone_is_dead() {
        for first in ["....xo...", "o...xo...", "....xo..x"] {
            let found = forecast(&walls(first, "....xo..."));
            assert!((found.lead - 9.0).abs() < 6.0, "{first}: {found:?}");
        }
    }

    #[test]
    fn a_mirror_image_with_the_colours_exchanged_has_the_opposite_lead() {
        let empty = "/.........".repeat(5);
        let one = forecast(&format!("........./..xo...../..xoo..../...x.....{empty} b"));
        let other = forecast(&format!("........./.....xo../....xxo../.....o...{empty} w"));
        assert!((one.lead + other.lead).abs() + (one.scale - other.scale).abs() < 0.01);
    }

    #[test]
    fn every_kind_of_vector_gives_the_same_bits() {
        let state = Go::default().read_position(&walls("o...xo...", "....x.o..")).unwrap();
        let (network, graph) = (&Model::shipped().value, Graph::of(&state));
        let by = |vectors| LeadDistribution::of(&network.forward(vectors, &graph, |_, _| {}));
        let avx2 = Cpu::detect().avx2();
        let avx512 = avx2.and_then(|avx2| avx2.avx512());
        for vectors in avx2.map(Vectors::Avx2).into_iter().chain(avx512.map(Vectors::Avx512)) {
            assert_eq!(by(vectors), by(Vectors::Plain));
        }
    }
}
