//! Intervals, tests and ratings. A round is the sample throughout, since its games share their luck.

mod interval;
mod sequential;

pub use interval::{PARTS, Tally};
pub use sequential::{Sprt, SprtState};

/// The rating above its opponents at which one of `sides` would get this score. A side's chance is
/// taken to be in proportion to 10^(rating / 400), which for two is Elo's formula.
pub fn elo(score: f64, sides: usize) -> Option<f64> {
    let odds = score * (sides as f64 - 1.0) / (1.0 - score);
    Some(400.0 * libm::log10(odds)).filter(|elo| elo.is_finite())
}

/// The inverse of [`elo`].
pub fn expected_score(elo: f64, sides: usize) -> f64 {
    1.0 / (1.0 + (sides as f64 - 1.0) * libm::pow(10.0, -elo / 400.0))
}

/// Holm's correction: among many comparisons, some would look significant by luck.
pub fn corrected(p_values: &[f64]) -> Vec<f64> {
    let mut order: Vec<_> = (0..p_values.len()).collect();
    order.sort_by(|&one, &other| p_values[one].total_cmp(&p_values[other]));
    let (mut corrected, mut highest) = (p_values.to_vec(), 0.0_f64);
    for (rank, &index) in order.iter().enumerate() {
        highest = highest.max(p_values[index] * (order.len() - rank) as f64).min(1.0);
        corrected[index] = highest;
    }
    corrected
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ratings_agree_with_elos_table_and_an_even_share_is_nought() {
        for (score, rating) in [(0.5, 0.0), (0.64, 100.0), (0.76, 200.0), (1.0 / 11.0, -400.0)] {
            assert!((elo(score, 2).unwrap() - rating).abs() < 0.5, "{score}");
        }
        assert_eq!((elo(0.25, 4), elo(1.0, 2), elo(0.0, 3)), (Some(0.0), None, None));
        assert!((elo(expected_score(70.0, 3), 3).unwrap() - 70.0).abs() < 1e-9);
    }

    #[test]
    fn holms_correction_steps_down() {
        assert_eq!(corrected(&[0.01, 0.04, 0.03, 0.005]), [0.03, 0.06, 0.06, 0.02]);
    }
}
