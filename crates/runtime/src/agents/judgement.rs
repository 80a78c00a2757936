//! What `eval=` names: a sum of the game's terms, or a function that a caller has lent.

use std::sync::Arc;

use langkah_core::{Evaluation, Game, Message, Seat, Term, Terms, WeightedSum};

use crate::Options;

/// A position's worth to a seat, from outside the game's crate.
pub type EvalFn<G> = Arc<dyn Fn(&<G as Game>::State, Seat) -> f64 + Send + Sync>;

#[derive(Clone)]
pub(super) enum Judgement<G: Game> {
    Sum(WeightedSum),
    EvalFn(EvalFn<G>),
}

/// The evaluation, and whether one was asked for.
pub(super) fn read_evaluation<G: Terms>(
    options: &mut Options,
) -> Result<(Judgement<G>, bool), Message> {
    let sum = options.text("eval", &G::TERMS.join("|"), Some(G::TERMS[0]));
    let judgement = match options.lent::<EvalFn<G>>() {
        Some(lent) => Judgement::EvalFn(lent.clone()),
        None => Judgement::Sum(WeightedSum::read(sum.as_deref().unwrap_or(G::TERMS[0]), G::TERMS)?),
    };
    Ok((judgement, sum.is_some()))
}

impl<G: Terms> Evaluation<G> for Judgement<G> {
    #[inline(always)]
    fn value(&self, game: &G, state: &G::State, seat: Seat) -> f64 {
        match self {
            Self::Sum(sum) => sum.value(game, state, seat),
            Self::EvalFn(lent) => lent(state, seat),
        }
    }

    fn terms(&self, game: &G, state: &G::State, seat: Seat) -> Vec<Term> {
        match self {
            Self::Sum(sum) => sum.terms(game, state, seat),
            Self::EvalFn(_) => Vec::new(),
        }
    }
}
