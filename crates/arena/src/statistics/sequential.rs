//! Wald's sequential probability ratio test, on the first agent's score.

use std::collections::HashSet;
use std::fmt;

use langkah_core::{Message, message, text};
use serde::{Deserialize, Serialize};

use super::{Tally, expected_score};

const DEFAULT_RISK: f64 = 0.05;
const MAX_ELO: f64 = 1000.0;
/// The test looks after every round, so a variance that is small by luck would often end it early.
const CAUTION: f64 = 3.0;
/// Enough for a chart.
const MAX_POINTS: usize = 400;

/// Two ratings to decide between, and the risks of deciding wrongly.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprt {
    /// The lower rating.
    pub elo0: f64,
    /// The higher.
    pub elo1: f64,
    /// The chance of accepting the higher when the lower is true.
    pub alpha: f64,
    /// The chance of accepting the lower when the higher is true.
    pub beta: f64,
}

impl Sprt {
    /// Reads `ELO0,ELO1` or `ELO0,ELO1,ALPHA,BETA`.
    pub fn read(typed: &str) -> Result<Self, Message> {
        let list = text::clean(typed).replace(['[', ']'], "");
        let numbers: Option<Vec<_>> = text::words(&list).map(text::number).collect();
        let sprt = match numbers.as_deref() {
            Some(&[elo0, elo1]) => {
                Some(Self { elo0, elo1, alpha: DEFAULT_RISK, beta: DEFAULT_RISK })
            }
            Some(&[elo0, elo1, alpha, beta]) => Some(Self { elo0, elo1, alpha, beta }),
            _ => None,
        };
        let is_sound = |sprt: &Self| {
            -MAX_ELO <= sprt.elo0
                && sprt.elo0 < sprt.elo1
                && sprt.elo1 <= MAX_ELO
                && [sprt.alpha, sprt.beta].iter().all(|risk| (1e-6..0.5).contains(risk))
        };
        sprt.filter(is_sound).ok_or_else(|| message!("arena-bad-sprt", text = typed))
    }

    /// The log-likelihood ratios at which the lower and the higher rating are accepted.
    pub fn bounds(&self) -> (f64, f64) {
        (libm::log(self.beta / (1.0 - self.alpha)), libm::log((1.0 - self.beta) / self.alpha))
    }
}

impl fmt::Display for Sprt {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{},{},{},{}", self.elo0, self.elo1, self.alpha, self.beta)
    }
}

/// A test under way.
pub struct SprtState {
    pub sprt: Sprt,
    scores: [f64; 2],
    bounds: (f64, f64),
    keys: HashSet<u64>,
    pub ratio: f64,
    /// The games played and the ratio, after every `stride`th round.
    pub trace: Vec<[f64; 2]>,
    stride: u64,
    rounds: u64,
}

impl SprtState {
    pub fn new(sprt: Sprt, sides: usize) -> Self {
        Self {
            sprt,
            scores: [sprt.elo0, sprt.elo1].map(|elo| expected_score(elo, sides)),
            bounds: sprt.bounds(),
            keys: HashSet::new(),
            ratio: 0.0,
            trace: vec![[0.0; 2]],
            stride: 1,
            rounds: 0,
        }
    }

    /// Notes a game's key, so that repeated games count for less, as they do in an interval.
    pub fn note(&mut self, key: u64) {
        self.keys.insert(key);
    }

    /// Takes the tally after a round. The ratio is that of two normal distributions with the
    /// variance seen so far.
    pub fn update(&mut self, tally: &Tally) {
        let ([lower, higher], games) = (self.scores, tally.games as f64);
        let middle = (lower + higher) / 2.0;
        let ratio = (higher - lower) * (tally.score() - middle)
            / tally.variance(CAUTION * middle * (1.0 - middle));
        // The variance of one round over and over would otherwise shrink faster than its share does.
        self.ratio = ratio * (self.keys.len() as f64 / games).powi(2);
        self.rounds += 1;
        if self.rounds.is_multiple_of(self.stride) {
            self.trace.push([games, self.ratio]);
        }
        if self.trace.len() > MAX_POINTS {
            self.trace = self.trace.iter().copied().step_by(2).collect();
            self.stride *= 2;
        }
    }

    /// Whether it is the higher rating that is accepted, once one is.
    pub fn accepted(&self) -> Option<bool> {
        let is_open = self.bounds.0 < self.ratio && self.ratio < self.bounds.1;
        (!is_open).then_some(self.ratio > 0.0)
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::{Random, Stream};

    use super::super::PARTS;
    use super::*;

    /// Of 4,000 tests of an agent with this rating, those that accept the higher one. In
    /// `decided` rounds of a hundred, the opening wins whoever plays it.
    fn accepted(typed: &str, elo: f64, sides: usize, decided: usize) -> usize {
        let (mut random, even) = (Random::new(2, Stream::Deal), 1.0 / sides as f64);
        let chance = even + (expected_score(elo, sides) - even) / (1.0 - decided as f64 / 100.0);
        let mut run = || {
            let mut sequence = SprtState::new(Sprt::read(typed).unwrap(), sides);
            let mut tally = Tally::default();
            while sequence.accepted().is_none() {
                let is_decided = random.below(100) < decided;
                let wins =
                    (0..sides).filter(|_| (random.below(1 << 20) as f64) < chance * 1048576.0);
                tally.add(PARTS * if is_decided { 1 } else { wins.count() as u64 }, sides as u64);
                (0..sides).for_each(|_| sequence.note(random.bits()));
                sequence.update(&tally);
            }
            sequence.accepted() == Some(true)
        };
        (0..4000).filter(|_| run()).count()
    }

    #[test]
    fn each_kind_of_error_comes_at_most_about_once_in_twenty() {
        for (higher, sides, decided) in
            [(30.0, 2, 0), (20.0, 2, 70), (10.0, 2, 95), (100.0, 2, 0), (40.0, 4, 50)]
        {
            let typed = format!("0,{higher}");
            let errors = [
                accepted(&typed, 0.0, sides, decided),
                4000 - accepted(&typed, higher, sides, decided),
            ];
            assert!(errors.iter().all(|count| (10..=220).contains(count)), "{typed}: {errors:?}");
        }
    }

    #[test]
    fn one_round_over_and_over_decides_nothing() {
        let (mut sequence, mut tally) =
            (SprtState::new(Sprt::read("0,10").unwrap(), 2), Tally::default());
        for _ in 0..5000 {
            tally.add(2 * PARTS, 2);
            [1, 2].into_iter().for_each(|key| sequence.note(key));
            sequence.update(&tally);
            assert_eq!(sequence.accepted(), None);
        }
        assert!(sequence.trace.len() <= MAX_POINTS);
    }

    #[test]
    fn the_bounds_are_walds() {
        let (lower, upper) = Sprt::read("[−5; 5]").unwrap().bounds();
        assert!((upper - 2.944).abs() < 1e-3 && (lower + upper).abs() < 1e-12);
        for typed in ["5,0", "0", "0,5,0.05", "0,5,0,0.1", "0,inf", "0,5,5,5"] {
            assert!(Sprt::read(typed).is_err(), "{typed}");
        }
    }
}
