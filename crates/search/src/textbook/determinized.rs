//! Determinization, or perfect-information Monte Carlo (PIMC): a search that needs to see
//! everything, used where some things are hidden.

use langkah_core::{
    Agent, Context, Decision, Event, Halt, Hidden, Limits, Meter, Observer, message, observe,
};

use super::Ties;

/// Deals the unseen pieces at random, searches each move as if that deal were known, and plays the
/// move whose mean is best. A position with nothing hidden is searched as it is.
#[derive(Clone, Debug)]
pub struct Determinized<F> {
    /// Makes the search of one move, or of them all, within these limits.
    pub make: F,
    /// The number of deals, unless a limit comes first.
    pub deals: u64,
    /// For all the deals together.
    pub limits: Limits,
    /// What a sure win counts for in a mean.
    pub win: f64,
    /// Which of equal moves to play.
    pub ties: Ties,
}

impl<G: Hidden, A: Agent<G>, F: Fn(Option<G::Move>, Limits) -> A> Agent<G> for Determinized<F> {
    const USES_OPEN_HANDS: bool = true;

    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        if game.is_whole(view) {
            return (self.make)(None, self.limits).choose(game, view, context, observer);
        }
        let (mut moves, mut spent) =
            (game.moves(view), Meter::start(&self.limits, &context.cancel));
        if let Some(choice) = game.forced_pass(view) {
            observe!(observer, Event::Pick { choice });
            return Ok(Decision::of_move(choice, None, 1));
        }
        self.ties.arrange(&mut moves, &mut context.random);
        let (dealer, mut totals, mut dealt, mut depth) =
            (game.dealer(view), vec![0.0; moves.len()], 0, None);
        while dealt < self.deals {
            let state = game.deal(&dealer, &mut context.random);
            observe!(observer, Event::Deal { state: &state });
            let value_of = |&choice: &G::Move| {
                spent.poll()?;
                let mut search = (self.make)(Some(choice), spent.what_is_left(&self.limits));
                let decision = search.choose(game, &state, context, observer)?;
                spent.add(decision.nodes);
                depth = depth.or(decision.depth);
                Ok(decision.best.value.unwrap_or_default().clamp(-self.win, self.win))
            };
            match moves.iter().map(value_of).collect::<Result<Vec<_>, _>>() {
                Ok(values) => {
                    totals.iter_mut().zip(values).for_each(|(total, value)| *total += value)
                }
                Err(halt) if dealt == 0 => return Err(halt),
                Err(_) => break,
            }
            dealt += 1;
        }
        let mut best = 0;
        for (index, &total) in totals.iter().enumerate() {
            observe!(observer, Event::Mean { choice: moves[index], value: total / dealt as f64 });
            best = if total > totals[best] { index } else { best };
        }
        let notes = vec![message!("note-over-deals", deals = dealt)];
        Ok(Decision {
            depth,
            notes,
            ..Decision::of_move(moves[best], Some(totals[best] / dealt as f64), spent.nodes())
        })
    }
}
