//! The updated network equals one that is worked out afresh, in real numbers.

use langkah_core::cpu::Cpu;
use langkah_core::{Random, Stream};
use langkah_search::network::{Accumulator, Inputs, Network, PHASES, Perspective, WIDTH};

const INPUTS: usize = 2 * 64;
const SCALE: i32 = 400;

fn refreshed(rows: &[[i16; WIDTH]], inputs: &Inputs<2>) -> f64 {
    let mut output = 0.0;
    for (side, view) in inputs.views.iter().enumerate() {
        let set = (0..INPUTS).filter(|bit| view.planes[bit / 64] >> (bit % 64) & 1 == 1);
        for (lane, &weight) in rows[INPUTS + 1 + 2 * inputs.phase + side].iter().enumerate() {
            let sum: f64 = set.clone().chain([INPUTS]).map(|row| f64::from(rows[row][lane])).sum();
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
    let network = Network::<2>::new(bytes.leak()).unwrap();
    let (mut planes, mut accumulator) =
        ([[0_u64; 2]; 2], [Accumulator::default(), Accumulator::default()]);
    for _ in 0..200 {
        for _ in 0..random.below(6) {
            planes[random.below(2)][random.below(2)] ^= 1 << random.below(64);
        }
        let views = planes.map(|planes| Perspective { planes, kind: random.below(3) });
        let inputs = Inputs { views, phase: random.below(PHASES), base: 70 };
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
            .all(|&size| Network::<2>::new(vec![0; size].leak()).is_none())
    );
}
