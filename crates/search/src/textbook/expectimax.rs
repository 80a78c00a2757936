//! Expectimax: minimax with chance nodes, which take the weighted mean of their children.

use langkah_core::observer::{Lazy, Role};
use langkah_core::{
    Agent, Bound, Context, Decision, Evaluation, Event, Game, Halt, Observer, Seat, Turn, observe,
};

use super::chance::ChanceTraversal;
use super::lookahead::Lookahead;
use super::mover;
use super::traversal::prefers;

/// How MAX expects the other seats to choose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Others {
    /// They all play against it, which is expectiminimax.
    Min,
    /// They play at random, and so are chance nodes too.
    Random,
}

/// A roll takes none of the depth.
#[derive(Clone, Debug)]
pub struct Expectimax<G: Game, E> {
    /// How far it looks, and how it values what it sees.
    pub lookahead: Lookahead<G, E>,
    /// What it expects of the other seats.
    pub others: Others,
    /// See [`Decision::non_exhaustive`](langkah_core::Decision::non_exhaustive).
    #[doc(hidden)]
    pub non_exhaustive: (),
}

impl<G: Game, E> Expectimax<G, E> {
    /// With the other seats all playing against it.
    pub fn new(lookahead: Lookahead<G, E>) -> Self {
        Self { lookahead, others: Others::Min, non_exhaustive: () }
    }
}

impl<G: Game, E: Evaluation<G>> Agent<G> for Expectimax<G, E> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let seat = mover(game, view);
        // A MIN that played at random would have nothing to choose, so it searches as MAX.
        let maximiser =
            game.fixed_maximiser().filter(|_| self.others == Others::Min).unwrap_or(seat);
        let mut tree = ChanceTraversal::new(&self.lookahead, game, context, observer);
        let value = self.expectimax(&mut tree, maximiser, view, None, 0, 0)?;
        Ok(tree.decision(view, if maximiser == seat { value } else { -value }))
    }
}

impl<G: Game, E: Evaluation<G>> Expectimax<G, E> {
    fn expectimax<O: Observer<G::State, G::Move>>(
        &self,
        tree: &mut ChanceTraversal<G, E, O>,
        maximiser: Seat,
        state: &G::State,
        via: Option<G::Move>,
        level: usize,
        plies: u32,
    ) -> Result<f64, Halt> {
        let (game, turn) = (tree.game, tree.game.turn(state));
        let role = match turn {
            Turn::Seat(seat) if game.are_allies(seat, maximiser) => Some(Role::Max),
            Turn::Seat(_) if self.others == Others::Min => Some(Role::Min),
            _ => None,
        };
        let is_leaf = tree.enter(turn, level, plies)?;
        observe!(tree.observer, Event::Enter { state, via, role, window: None });

        let (mut value, evaluation) = (0.0, &self.lookahead.evaluation);
        if is_leaf {
            let finished = turn == Turn::Over;
            value = if finished {
                evaluation.of_end(game, state, maximiser)
            } else {
                evaluation.value(game, state, maximiser)
            };
            let terms = || evaluation.terms(game, state, maximiser);
            observe!(tree.observer, Event::Leaf { value, finished, terms: Lazy(&terms) });
        } else {
            let (moves, plies) =
                (tree.children(state, level), plies + u32::from(turn != Turn::Chance));
            for (index, &choice) in moves.iter().enumerate() {
                let child = self.expectimax(
                    tree,
                    maximiser,
                    &game.play(state, choice),
                    Some(choice),
                    level + 1,
                    plies,
                )?;
                match role {
                    Some(role) if index == 0 || prefers(role, child, value) => {
                        value = child;
                        tree.pv_table.update(level, choice);
                        observe!(tree.observer, Event::Improve { choice, value, window: None });
                    }
                    Some(_) => {}
                    None => value += tree.probability(state, turn, choice, moves.len()) * child,
                }
            }
        }
        observe!(tree.observer, Event::Leave { value, bound: Bound::Exact });
        Ok(value)
    }
}
