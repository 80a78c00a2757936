//! What `eval=` names: a sum of the game's terms, or a caller's function.

use std::sync::Arc;

use langkah_core::{Evaluation, Message, Seat, Term, Terms, WeightedSum, Working, message};

use super::weights;
use crate::{AnyState, Options};

/// A position's value to a seat, from outside the game's crate.
pub type EvalFn = Arc<dyn Fn(&dyn AnyState, Seat) -> f64 + Send + Sync>;

#[derive(Clone)]
pub(super) enum Evaluator {
    Sum(WeightedSum),
    /// With the user's weights for [`Terms::WEIGHTED_TERM`].
    WithWeights(WeightedSum, Vec<f64>),
    Function(EvalFn),
}

/// The evaluation, and whether one was asked for.
pub(super) fn read_evaluation(
    terms: &[&str],
    options: &mut Options,
) -> Result<(Evaluator, bool), Message> {
    let sum = options.text("eval", &terms.join("|"), Some(terms[0]));
    let evaluator = match &options.eval_fn {
        Some(function) => Evaluator::Function(function.clone()),
        None => Evaluator::Sum(WeightedSum::read(sum.as_deref().unwrap_or(terms[0]), terms)?),
    };
    Ok((evaluator, sum.is_some()))
}

impl Evaluator {
    /// The same with any table that `weights=` gives.
    pub fn with_weights<G: Terms>(self, game: &G, options: &mut Options) -> Result<Self, Message> {
        let Some(term) = G::WEIGHTED_TERM else { return Ok(self) };
        let usual = game.cell_weights();
        let listed: Vec<_> = usual.iter().map(f64::to_string).collect();
        let Some(table) = options.text(weights::OPTION, "TABLE", Some(&listed.join("/"))) else {
            return Ok(self);
        };
        match self {
            Self::Sum(sum) if sum.total(|index| f64::from(index == term)) != 0.0 => {
                Ok(Self::WithWeights(sum, weights::read(&table, usual.len())?))
            }
            _ => Err(message!("weights-unused", term = G::TERMS[term])),
        }
    }
}

#[inline(never)]
fn weighted_value<G: Terms>(
    game: &G,
    sum: &WeightedSum,
    weights: &[f64],
    state: &G::State,
    seat: Seat,
) -> f64 {
    let held = |seat| game.held_cells(state, seat).fold(0.0, |sum, cell| sum + weights[cell]);
    sum.total(|index| match G::WEIGHTED_TERM {
        Some(term) if term == index => held(seat) - held(seat.opponent()),
        _ => game.term(index, state, seat),
    })
}

impl<G: Terms> Evaluation<G> for Evaluator {
    #[inline(always)]
    fn value(&self, game: &G, state: &G::State, seat: Seat) -> f64 {
        match self {
            Self::Sum(sum) => sum.value(game, state, seat),
            Self::WithWeights(sum, weights) if const { G::WEIGHTED_TERM.is_some() } => {
                weighted_value(game, sum, weights, state, seat)
            }
            Self::WithWeights(..) => unreachable!("only a game with a weighted term takes weights"),
            Self::Function(function) => function(state, seat),
        }
    }

    fn terms(&self, game: &G, state: &G::State, seat: Seat) -> Vec<Term> {
        match self {
            Self::Sum(sum) => sum.terms(game, state, seat),
            Self::WithWeights(sum, weights) => {
                let (mut terms, name) =
                    (sum.terms(game, state, seat), G::WEIGHTED_TERM.map(|term| G::TERMS[term]));
                for term in terms.iter_mut().filter(|term| Some(term.name) == name) {
                    let working = Working::of_weights(game, weights, state, seat);
                    (term.value, term.working) =
                        (working.counts[0] - working.counts[1], Some(working));
                }
                terms
            }
            Self::Function(_) => Vec::new(),
        }
    }
}
