//! What self-play gives a network to learn.

use langkah_core::Game;

use crate::Encoder;
use crate::tensors::Tensors;

/// In the place of an action, where a position has fewer moves than another.
const NO_ACTION: i32 = -1;

#[derive(Default)]
pub struct Samples {
    /// Each input in 255ths.
    pub inputs: Vec<u8>,
    /// For each position, its legal actions with the search's share of each.
    pub policies: Vec<Vec<(i32, f32)>>,
    /// For each position, the seats' shares, counted from the mover's.
    pub values: Vec<f32>,
}

impl Samples {
    pub fn append(&mut self, mut more: Self) {
        self.inputs.append(&mut more.inputs);
        self.policies.append(&mut more.policies);
        self.values.append(&mut more.values);
    }

    /// With the game's symmetries, as where each input and each action goes.
    pub fn write(&self, encoder: &Encoder) -> Vec<u8> {
        let (count, mut tensors) = (self.policies.len(), Tensors::default());
        let widest = self.policies.iter().map(Vec::len).max().unwrap_or(0);
        let padded = self.policies.iter().flat_map(|policy| {
            policy.iter().copied().chain(std::iter::repeat((NO_ACTION, 0.0))).take(widest)
        });
        let (actions, shares): (Vec<_>, Vec<_>) = padded.unzip();
        tensors.add("inputs", &[count, encoder.inputs()], &self.inputs);
        tensors.add("actions", &[count, widest], &actions);
        tensors.add("policies", &[count, widest], &shares);
        tensors.add("values", &[count, encoder.game.seats().max(2)], &self.values);
        let (symmetries, [_, rows, columns]) = (&encoder.layout.symmetries, encoder.layout.shape);
        let image = |cells: &[usize], input: usize| match input < encoder.size() {
            true => input - input % (rows * columns) + cells[input % (rows * columns)],
            false => input,
        };
        let inputs = symmetries
            .iter()
            .flat_map(|own| (0..encoder.inputs()).map(|input| image(&own.cells, input) as i32));
        let actions =
            symmetries.iter().flat_map(|own| own.actions.iter().map(|&action| action as i32));
        tensors.add(
            "input_images",
            &[symmetries.len(), encoder.inputs()],
            &inputs.collect::<Vec<_>>(),
        );
        tensors.add(
            "action_images",
            &[symmetries.len(), encoder.layout.actions],
            &actions.collect::<Vec<_>>(),
        );
        tensors.write()
    }

    /// `None` if the bytes are not samples of this game.
    pub fn read(bytes: &[u8], encoder: &Encoder) -> Option<Self> {
        let tensors = Tensors::read(bytes)?;
        let ((&[count, widest], actions), (_, shares)) =
            (tensors.get::<i32>("actions")?, tensors.get::<f32>("policies")?)
        else {
            return None;
        };
        let (inputs, values) = (tensors.get::<u8>("inputs")?.1, tensors.get::<f32>("values")?.1);
        let is_sound = inputs.len() == count.checked_mul(encoder.inputs())?
            && values.len() == count * encoder.game.seats().max(2)
            && shares.len() == actions.len()
            && actions
                .iter()
                .all(|&action| (NO_ACTION..encoder.layout.actions as i32).contains(&action))
            && shares.iter().chain(&values).all(|share| (0.0..=1.001).contains(share));
        let row = |row: usize| {
            (row * widest..(row + 1) * widest)
                .map(|at| (actions[at], shares[at]))
                .filter(|pair| pair.0 != NO_ACTION)
                .collect()
        };
        is_sound.then(|| Self { policies: (0..count).map(row).collect(), inputs, values })
    }
}
