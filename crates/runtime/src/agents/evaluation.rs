//! What `eval=` names: a sum of the game's terms, or a caller's function.

use std::sync::Arc;

use langkah_core::{Evaluation, Message, Seat, Term, Terms, WeightedSum};

use crate::{AnyState, Options};

/// A position's value to a seat, from outside the game's crate.
pub type EvalFn = Arc<dyn Fn(&dyn AnyState, Seat) -> f64 + Send + Sync>;

#[derive(Clone)]
pub(super) enum Evaluator {
    Sum(WeightedSum),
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

impl<G: Terms> Evaluation<G> for Evaluator {
    #[inline(always)]
    fn value(&self, game: &G, state: &G::State, seat: Seat) -> f64 {
        match self {
            Self::Sum(sum) => sum.value(game, state, seat),
            Self::Function(function) => function(state, seat),
        }
    }

    fn terms(&self, game: &G, state: &G::State, seat: Seat) -> Vec<Term> {
        match self {
            Self::Sum(sum) => sum.terms(game, state, seat),
            Self::Function(_) => Vec::new(),
        }
    }
}
