//! Guesses at what an unfinished position is worth, kept apart from the rules.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Game, Message, Seat, message, text};

/// A guess at a position's worth. Any closure of the same shape is one.
pub trait Evaluation<G: Game> {
    /// The position's worth to `seat`; more is better.
    fn value(&self, game: &G, state: &G::State, seat: Seat) -> f64;

    /// The parts that [`value`](Self::value) adds up, if it is a sum.
    fn terms(&self, _game: &G, _state: &G::State, _seat: Seat) -> Vec<Term> {
        Vec::new()
    }

    /// Its worth to each seat.
    #[inline(always)]
    fn for_each_seat(&self, game: &G, state: &G::State, values: &mut [f64]) {
        Seat::all(values.len())
            .for_each(|seat| values[seat.index()] = self.value(game, state, seat));
    }

    /// A finished game's worth, for a search that takes means and so cannot use infinities.
    #[inline(always)]
    fn of_end(&self, game: &G, end: &G::State, seat: Seat) -> f64 {
        game.outcome(end, seat).valued(1000.0)
    }
}

impl<G: Game, F: Fn(&G, &G::State, Seat) -> f64> Evaluation<G> for F {
    fn value(&self, game: &G, state: &G::State, seat: Seat) -> f64 {
        self(game, state, seat)
    }
}

/// One part of a position's evaluation.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Term {
    /// Its name, as in `eval=`.
    pub name: &'static str,
    /// What it is multiplied by.
    pub weight: f64,
    /// Its value in the position.
    pub value: f64,
}

/// The named features of a game's positions, from which people build evaluations.
pub trait Terms: Game {
    /// The names. The first is the default evaluation.
    const TERMS: &'static [&'static str];

    /// The finite value to `seat` of the term at this index of [`TERMS`](Terms::TERMS).
    fn term(&self, index: usize, state: &Self::State, seat: Seat) -> f64;
}

/// A weighted sum of a game's terms, such as `discs+5*mobility`.
#[derive(Clone, Debug, PartialEq)]
pub struct WeightedSum {
    parts: Vec<(f64, usize)>,
}

/// Weights are bounded so that no sum overflows into the infinity that means a sure win.
const MAX_WEIGHT: f64 = 1e9;
const MAX_WORDS_IN_NAME: usize = 4;

impl WeightedSum {
    /// Reads a sum of the terms called `names`.
    pub fn read(typed: &str, names: &[&str]) -> Result<Self, Message> {
        let sum = text::clean(typed).to_lowercase().replace('×', "*").replace(' ', "");
        let unreadable = || message!("bad-evaluation", text = typed, terms = names.join(", "));
        let mut parts = Vec::new();
        let mut rest = sum.as_str();
        while parts.is_empty() || !rest.is_empty() {
            let (part, after) = read_part(rest, names).ok_or_else(unreadable)?;
            parts.push(part);
            rest = after;
        }
        Ok(Self { parts })
    }

    /// The sum, given the value of the term at each index.
    #[doc(hidden)]
    #[inline(always)]
    pub fn total(&self, term: impl Fn(usize) -> f64) -> f64 {
        let mut sum = 0.0;
        for &(weight, index) in &self.parts {
            sum += weight * term(index);
        }
        sum
    }
}

/// Reads `[sign][weight*]name[*weight]` from the front of `sum`.
fn read_part<'a>(sum: &'a str, names: &[&str]) -> Option<((f64, usize), &'a str)> {
    let unsigned = sum.trim_start_matches(['+', '-']);
    let minuses = sum[..sum.len() - unsigned.len()].matches('-').count();
    let sign = if minuses.is_multiple_of(2) { 1.0 } else { -1.0 };
    let (before, rest) = match read_weight(unsigned) {
        Some((weight, rest)) => (weight, rest.strip_prefix('*').unwrap_or(rest)),
        None => (1.0, unsigned),
    };
    // A name may hold a dash, so the longest one that fits is taken before a dash means minus.
    let ends = rest.match_indices(['+', '-', '*']).map(|(end, _)| end).chain([rest.len()]);
    let ends = ends.take(MAX_WORDS_IN_NAME);
    let (index, rest) = ends
        .filter_map(|end| Some((text::find_name(&rest[..end], names)?, &rest[end..])))
        .last()?;
    let (after, rest) = rest.strip_prefix('*').map_or(Some((1.0, rest)), read_weight)?;
    let ends_here = rest.is_empty() || rest.starts_with(['+', '-']);
    ends_here.then_some(((sign * before * after, index), rest))
}

fn read_weight(sum: &str) -> Option<(f64, &str)> {
    let rest = sum.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
    let weight: f64 = sum[..sum.len() - rest.len()].parse().ok()?;
    (weight <= MAX_WEIGHT).then_some((weight, rest))
}

impl<G: Terms> Evaluation<G> for WeightedSum {
    #[inline(always)]
    fn value(&self, game: &G, state: &G::State, seat: Seat) -> f64 {
        self.total(
            #[inline(always)]
            |index| game.term(index, state, seat),
        )
    }

    fn terms(&self, game: &G, state: &G::State, seat: Seat) -> Vec<Term> {
        let term = |&(weight, index): &(f64, usize)| Term {
            name: G::TERMS[index],
            weight,
            value: game.term(index, state, seat),
        };
        self.parts.iter().map(term).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NAMES: &[&str] = &["discs", "open-lines", "mobility"];

    #[test]
    fn reads_sums_as_people_write_them() {
        let parts = |sum| WeightedSum::read(sum, NAMES).unwrap().parts;
        assert_eq!(parts("discs+5*mobility"), [(1.0, 0), (5.0, 2)]);
        assert_eq!(parts("Open-Lines − 0.5 × discs"), [(1.0, 1), (-0.5, 0)]);
        assert_eq!(parts("-discs-open_lines*2"), [(-1.0, 0), (-2.0, 1)]);
        assert_eq!(parts("3mobility+-2*discs"), [(3.0, 2), (-2.0, 0)]);
    }

    #[test]
    fn refuses_what_is_no_sum_of_terms() {
        for sum in ["", "5", "discs+", "disks", "discs*mobility", "discs*2mobility", "1e99*discs"] {
            assert!(WeightedSum::read(sum, NAMES).is_err(), "{sum}");
        }
    }
}
