//! Guesses at what an unfinished position is worth, kept apart from the rules.

use schemars::JsonSchema;
use serde::Serialize;

use crate::notation::grid;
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
    /// How that value comes about, where a student could count it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub working: Option<Working>,
}

/// The arithmetic of a term that is one side's count less the other's.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Working {
    /// The count of the seat that the value is for, and then its opponent's.
    pub counts: [f64; 2],
    /// What each count is made of, such as lines or cells, where they can be named.
    pub items: [Vec<String>; 2],
    /// The seat that the value is for.
    #[doc(hidden)]
    #[serde(skip)]
    pub seat: Seat,
    /// The weights that were added up, if any, for a square board in reading order.
    #[doc(hidden)]
    #[serde(skip)]
    pub weights: Vec<f64>,
}

#[doc(hidden)]
impl Working {
    pub fn of_counts(seat: Seat, count: impl Fn(Seat) -> f64) -> Self {
        let (items, weights) = Default::default();
        Self { counts: [seat, seat.opponent()].map(count), items, seat, weights }
    }

    pub fn of_items(seat: Seat, list: impl Fn(Seat) -> Vec<String>) -> Self {
        let items = [seat, seat.opponent()].map(list);
        Self {
            counts: items.each_ref().map(|own| own.len() as f64),
            items,
            seat,
            weights: Vec::new(),
        }
    }
}

impl Working {
    /// The sum of `weights` over each side's cells.
    #[doc(hidden)]
    pub fn of_weights<G: Terms>(game: &G, weights: &[f64], state: &G::State, seat: Seat) -> Self {
        let side = weights.len().isqrt();
        let item = |cell: usize| {
            format!("{} ({})", grid::cell_name(cell % side, cell / side), weights[cell])
        };
        let sum = |seat| game.held_cells(state, seat).fold(0.0, |sum, cell| sum + weights[cell]);
        Self {
            items: [seat, seat.opponent()]
                .map(|seat| game.held_cells(state, seat).map(item).collect()),
            weights: weights.to_vec(),
            ..Self::of_counts(seat, sum)
        }
    }
}

/// The named features of a game's positions, from which people build evaluations.
pub trait Terms: Game {
    /// The names. The first is the default evaluation.
    const TERMS: &'static [&'static str];

    /// The finite value to `seat` of the term at this index of [`TERMS`](Terms::TERMS).
    fn term(&self, index: usize, state: &Self::State, seat: Seat) -> f64;

    /// The arithmetic of a term, if it has any to show.
    #[doc(hidden)]
    fn working(&self, _index: usize, _state: &Self::State, _seat: Seat) -> Option<Working> {
        None
    }

    /// The index of the term that adds up a weight for each cell, if a user may give those weights.
    #[doc(hidden)]
    const WEIGHTED_TERM: Option<usize> = None;

    /// That term's usual weights, for a square board in reading order.
    #[doc(hidden)]
    fn cell_weights(&self) -> Vec<f64> {
        Vec::new()
    }

    /// The cells that a seat holds, by their places among those weights.
    #[doc(hidden)]
    fn held_cells(&self, _state: &Self::State, _seat: Seat) -> impl Iterator<Item = usize> {
        std::iter::empty()
    }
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
            working: game.working(index, state, seat),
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
