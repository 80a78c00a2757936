//! The agents that do not look at a move's worth.

use langkah_core::{Agent, Context, Decision, Event, Game, Halt, Observer, Random, observe};

/// Plays any legal move, each as likely as another.
#[derive(Clone, Copy, Debug)]
pub struct RandomMove;

/// Brute force: plays the first legal move.
#[derive(Clone, Copy, Debug)]
pub struct FirstMove;

impl<G: Game> Agent<G> for RandomMove {
    #[inline(always)]
    fn quick_move(&mut self, game: &G, view: &G::State, random: &mut Random) -> Option<G::Move> {
        Some(game.random_move(view, random))
    }

    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        Ok(pick::<G, O>(game.random_move(view, &mut context.random), observer))
    }
}

impl<G: Game> Agent<G> for FirstMove {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        _: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        Ok(pick::<G, O>(game.moves(view)[0], observer))
    }
}

fn pick<G: Game, O: Observer<G::State, G::Move>>(
    choice: G::Move,
    observer: &mut O,
) -> Decision<G::Move> {
    observe!(observer, Event::Pick { choice });
    Decision::of_move(choice, None, 1)
}
