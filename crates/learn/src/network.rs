//! A fully connected network with two heads: each seat's share of the win, and a score for each action.
//!
//! Most inputs are 0, and so are most hidden units after the ReLU. So a layer adds up the rows of only
//! the others. The sums are taken in a fixed order, and every machine gives the same.

use langkah_core::cpu::Cpu;
use langkah_core::{Random, Seat};

use crate::Shares;
use crate::tensors::Tensors;

/// The units that are summed together, in vector registers. A layer's width is a multiple of it.
pub const BLOCK: usize = 64;
type Block = [f32; BLOCK];

#[derive(Clone, Debug)]
pub struct Layer {
    /// By block of outputs, and then by input. So one block stays in the cache for a whole batch.
    pub weights: Vec<Block>,
    pub biases: Vec<Block>,
}

impl Layer {
    fn inputs(&self) -> usize {
        self.weights.len() / self.biases.len()
    }
}

/// A row of weights for each output, and its bias.
#[derive(Clone, Debug)]
pub struct Head {
    pub rows: Vec<f32>,
    pub biases: Vec<f32>,
}

impl Head {
    #[inline(always)]
    pub fn output(&self, output: usize, hidden: &[f32]) -> f32 {
        let (row, mut sums) = (&self.rows[output * hidden.len()..][..hidden.len()], [0.0; 16]);
        for (weights, units) in row.as_chunks::<16>().0.iter().zip(hidden.as_chunks::<16>().0) {
            (0..16).for_each(|lane| sums[lane] += weights[lane] * units[lane]);
        }
        self.biases[output] + sums.iter().sum::<f32>()
    }
}

#[derive(Clone, Debug)]
pub struct Network {
    pub layers: Vec<Layer>,
    /// By seat, counted from the observer's. One who plays alone has a second output, for losing.
    pub value: Head,
    pub policy: Head,
}

/// The rows of a batch as they pass through the layers, and room to work in.
#[derive(Debug, Default)]
pub struct Batch {
    pub rows: Vec<f32>,
    /// The inputs that are not 0, row after row, and where each row's end.
    active: Vec<(u32, f32)>,
    ends: Vec<usize>,
}

impl Batch {
    /// Adds a row of inputs, to be filled in.
    pub fn push(&mut self, inputs: usize) -> &mut [f32] {
        let start = self.rows.len();
        self.rows.resize(start + inputs, 0.0);
        &mut self.rows[start..]
    }

    /// Those of the last layer's inputs that were not 0, in a batch of one.
    pub fn active(&self) -> &[(u32, f32)] {
        &self.active[..self.ends[0]]
    }
}

pub fn softmax(scores: &mut [f32]) {
    let most = scores.iter().copied().fold(f32::MIN, f32::max);
    scores.iter_mut().for_each(|score| *score = libm::expf(*score - most));
    let total: f32 = scores.iter().sum();
    scores.iter_mut().for_each(|score| *score /= total);
}

impl Network {
    /// One that knows nothing: its heads are nearly even.
    pub fn untrained(
        inputs: usize,
        [depth, width]: [usize; 2],
        seats: usize,
        actions: usize,
        random: &mut Random,
    ) -> Self {
        let mut draw = |spread: f32| spread * (2.0 * random.fraction() as f32 - 1.0);
        let mut layer = |inputs: usize| {
            let spread = (6.0 / inputs as f32).sqrt().min(0.25);
            let weights = (0..inputs * width / BLOCK)
                .map(|_| std::array::from_fn(|_| draw(spread)))
                .collect();
            Layer { weights, biases: vec![[0.0; BLOCK]; width / BLOCK] }
        };
        let layers =
            (0..depth).map(|level| layer(if level == 0 { inputs } else { width })).collect();
        let mut head = |outputs: usize| Head {
            rows: (0..outputs * width).map(|_| draw(0.02)).collect(),
            biases: vec![0.0; outputs],
        };
        Self { layers, value: head(seats.max(2)), policy: head(actions) }
    }

    pub fn width(&self) -> usize {
        BLOCK * self.layers[0].biases.len()
    }

    /// Replaces each row of inputs by its last hidden layer.
    pub fn forward(&self, batch: &mut Batch) {
        Cpu::detect().run(
            #[inline(always)]
            || {
                for layer in &self.layers {
                    apply(layer, batch)
                }
            },
        );
    }

    /// The shares by seat, from a hidden layer of what `observer` saw.
    pub fn shares(&self, hidden: &[f32], observer: Seat, seats: usize) -> Shares {
        let mut relative = Shares::default();
        let outputs = &mut relative[..self.value.biases.len()];
        (0..outputs.len()).for_each(|output| outputs[output] = self.value.output(output, hidden));
        softmax(outputs);
        std::array::from_fn(|seat| {
            if seat < seats { relative[(seat + seats - observer.index()) % seats] } else { 0.0 }
        })
    }

    /// A layer's weights have a row for each input, and a head's for each output.
    pub fn to_tensors(&self) -> Tensors {
        let (mut tensors, width) = (Tensors::default(), self.width());
        for (level, layer) in self.layers.iter().enumerate() {
            let (inputs, blocks) = (layer.inputs(), layer.biases.len());
            let rows = (0..inputs * blocks)
                .flat_map(|index| layer.weights[index % blocks * inputs + index / blocks]);
            tensors.add(
                &format!("hidden.{level}.weight"),
                &[inputs, width],
                &rows.collect::<Vec<_>>(),
            );
            tensors.add(&format!("hidden.{level}.bias"), &[width], layer.biases.as_flattened());
        }
        for (name, head) in [("value", &self.value), ("policy", &self.policy)] {
            tensors.add(&format!("{name}.weight"), &[head.biases.len(), width], &head.rows);
            tensors.add(&format!("{name}.bias"), &[head.biases.len()], &head.biases);
        }
        tensors
    }

    /// `None` unless the arrays are finite, and of the sizes that these call for.
    pub fn from_tensors(
        tensors: &Tensors,
        inputs: usize,
        [depth, width]: [usize; 2],
        seats: usize,
        actions: usize,
    ) -> Option<Self> {
        let array = |name: String, wanted: &[usize]| {
            let (shape, values) = tensors.get::<f32>(&name)?;
            (shape == wanted && values.iter().all(|value| value.is_finite())).then_some(values)
        };
        let layer = |level: usize| {
            let (inputs, blocks) = (if level == 0 { inputs } else { width }, width / BLOCK);
            let rows = array(format!("hidden.{level}.weight"), &[inputs, width])?;
            let weights = (0..inputs * blocks)
                .map(|index| rows.as_chunks().0[index % inputs * blocks + index / inputs]);
            Some(Layer {
                weights: weights.collect(),
                biases: array(format!("hidden.{level}.bias"), &[width])?.as_chunks().0.to_vec(),
            })
        };
        let head = |name: &str, outputs: usize| {
            Some(Head {
                rows: array(format!("{name}.weight"), &[outputs, width])?,
                biases: array(format!("{name}.bias"), &[outputs])?,
            })
        };
        let layers = (0..depth).map(layer).collect::<Option<_>>()?;
        Some(Self { layers, value: head("value", seats.max(2))?, policy: head("policy", actions)? })
    }
}

#[inline(always)]
fn apply(layer: &Layer, Batch { rows, active, ends }: &mut Batch) {
    let (inputs, blocks, mut count) = (layer.inputs(), layer.biases.len(), 0);
    active.resize(active.len().max(rows.len() + 1), (0, 0.0));
    ends.clear();
    for row in rows.chunks_exact(inputs) {
        // With no branch, since which units are 0 cannot be predicted.
        for (input, &value) in row.iter().enumerate() {
            active[count] = (input as u32, value);
            count += usize::from(value != 0.0);
        }
        ends.push(count);
    }
    rows.resize(ends.len() * blocks * BLOCK, 0.0);
    let outputs = rows.as_chunks_mut::<BLOCK>().0;
    for (block, weights) in layer.weights.chunks_exact(inputs).enumerate() {
        let mut start = 0;
        for (row, &end) in ends.iter().enumerate() {
            let mut sums = layer.biases[block];
            for &(input, value) in &active[start..end] {
                let weights = &weights[input as usize];
                for unit in 0..BLOCK {
                    sums[unit] += value * weights[unit];
                }
            }
            for unit in 0..BLOCK {
                outputs[row * blocks + block][unit] =
                    if sums[unit] > 0.0 { sums[unit] } else { 0.0 };
            }
            start = end;
        }
    }
}
