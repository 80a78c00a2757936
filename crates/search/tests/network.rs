//! The updated network equals one that is worked out afresh, in real numbers.

use langkah_core::cpu::Cpu;
use langkah_core::{Random, Stream};
use langkah_search::network::{Accumulator, Inputs, Network, PHASES, WIDTH};

const INPUTS: usize = 4 * 64;
const SCALE: i32 = 400;

/// A side sees its own planes first, and turns only the first pair.
fn refreshed(rows: &[[i16; WIDTH]], inputs: &Inputs<4>) -> f64 {
    let mut output = 0.0;
    for (layer, side) in [inputs.mover, 1 - inputs.mover].into_iter().enumerate() {
        let is_set = |row: &usize| {
            let (pair, is_theirs, square) = (row / 128, row / 64 % 2 == 1, row % 64);
            let owner = if is_theirs { 1 - side } else { side };
            let bit = if pair == 0 { square ^ usize::from(inputs.turns[side]) } else { square };
            inputs.planes[2 * pair + owner] >> bit & 1 == 1
        };
        let set: Vec<_> = (0..INPUTS).filter(is_set).chain([INPUTS]).collect();
        for (lane, &weight) in rows[INPUTS + 1 + 2 * inputs.phase + layer].iter().enumerate() {
            let sum: f64 = set.iter().map(|&row| f64::from(rows[row][lane])).sum();
            output += (sum / 255.0).clamp(0.0, 1.0).powi(2) * f64::from(weight) / 128.0;
        }
    }
    f64::from(inputs.base) + f64::from(SCALE) * output
}

#[test]
fn updates_never_drift_from_the_plain_formula() {
    let mut random = Random::new(0, Stream::Deal);
    let rows: Vec<[i16; WIDTH]> = (0..INPUTS + 1 + 2 * PHASES)
        .map(|_| std::array::from_fn(|_| random.below(255) as i16 - 127))
        .collect();
    let bytes: Vec<_> =
        rows.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect();
    let network = Network::<4>::new(bytes.leak()).unwrap();
    let mut accumulator = [Accumulator::default(), Accumulator::default()];
    let (mut planes, mut turns) = ([0_u64; 4], [0, 56]);
    for step in 0..400 {
        for _ in 0..random.below(if step % 10 == 0 { 120 } else { 6 }) {
            planes[random.below(4)] ^= 1 << random.below(64);
        }
        turns[random.below(2)] ^= 7 * u8::from(random.below(8) == 0);
        let (mover, phase) = (random.below(2), random.below(PHASES));
        let inputs = Inputs { planes, planes_of_squares: 2, turns, mover, phase, base: 70 };
        for (cpu, accumulator) in [Cpu::detect(), Cpu::BASELINE].into_iter().zip(&mut accumulator) {
            let worth = cpu.run(
                #[inline(always)]
                || network.evaluate(&inputs, SCALE, accumulator),
            );
            assert!((f64::from(worth) - refreshed(&rows, &inputs)).abs() < 1.0);
        }
    }
}

#[test]
fn bytes_of_another_size_are_no_network() {
    let size = 2 * WIDTH * (INPUTS + 1 + 2 * PHASES);
    assert!(
        [0, size - 1, size + 2]
            .iter()
            .all(|&size| Network::<4>::new(vec![0; size].leak()).is_none())
    );
}
