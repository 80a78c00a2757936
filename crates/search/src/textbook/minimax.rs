//! Minimax, depth first.

use langkah_core::observer::Cut;
use langkah_core::{
    Agent, Bound, Context, Decision, Evaluation, Event, Game, Halt, Observer, ZeroSum, observe,
};

use super::lookahead::{Lookahead, Walk, prefers};

/// MAX takes the largest of its children's values, and MIN the smallest.
#[derive(Clone, Debug)]
pub struct Minimax<G: Game, E>(pub Lookahead<G, E>);

impl<G: ZeroSum, E: Evaluation<G>> Agent<G> for Minimax<G, E> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut walk = Walk::new(&self.0, game, view, context, observer);
        let value = minimax(&mut walk, view, None, 0)?;
        Ok(walk.decision(walk.line(walk.variations.line(0).to_vec(), value)))
    }
}

fn minimax<G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>>(
    walk: &mut Walk<G, E, O>,
    state: &G::State,
    via: Option<G::Move>,
    ply: usize,
) -> Result<f64, Halt> {
    walk.meter.visit()?;
    walk.variations.clear(ply);
    let role = walk.role(state);
    observe!(walk.observer, Event::Enter { state, via, role, window: None });

    let Some(role) = role.filter(|_| !walk.at_horizon(ply)) else {
        let value = walk.leaf(state);
        observe!(walk.observer, Event::Leave { value, bound: Bound::Exact });
        return Ok(value);
    };

    let moves = walk.children(state, ply);
    let mut best = 0.0;
    for (index, &choice) in moves.iter().enumerate() {
        let value = minimax(walk, &walk.game.play(state, choice), Some(choice), ply + 1)?;
        if index == 0 || prefers(role, value, best) {
            best = value;
            walk.variations.promote(ply, choice);
            observe!(walk.observer, Event::Improve { choice, value, window: None });
        }
        if walk.found_win(role, best) && index + 1 < moves.len() {
            observe!(walk.observer, Event::Skip { reason: Cut::Win, skipped: &moves[index + 1..] });
            break;
        }
    }
    observe!(walk.observer, Event::Leave { value: best, bound: Bound::Exact });
    Ok(best)
}
