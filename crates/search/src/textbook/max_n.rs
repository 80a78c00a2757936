//! Maxⁿ: every node has a value for each seat, and each seat takes the child that is best for it.

use langkah_core::observer::Role;
use langkah_core::{
    Agent, Context, Decision, Evaluation, Event, Game, Halt, MAX_SEATS, Observer, Seat, Turn,
    observe,
};

use super::chance::ChanceTraversal;
use super::lookahead::Lookahead;
use super::mover;

type Values = [f64; MAX_SEATS];

/// A chance node takes the weighted mean for each seat, and none of the depth.
#[derive(Clone, Debug)]
pub struct MaxN<G: Game, E>(pub Lookahead<G, E>);

impl<G: Game, E: Evaluation<G>> Agent<G> for MaxN<G, E> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        self.search_for_seat(game, view, mover(game, view), context, observer)
    }
}

impl<G: Game, E: Evaluation<G>> MaxN<G, E> {
    /// Searches any position, and gives its value to `seat`. The line ends at the first roll.
    #[doc(hidden)]
    pub fn search_for_seat<O: Observer<G::State, G::Move>>(
        &self,
        game: &G,
        state: &G::State,
        seat: Seat,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut tree = ChanceTraversal::new(&self.0, game, context, observer);
        let values = self.max_n(&mut tree, state, None, 0, 0)?;
        Ok(Decision {
            values: values[..game.seats()].to_vec(),
            ..tree.decision(state, values[seat.index()])
        })
    }

    fn max_n<O: Observer<G::State, G::Move>>(
        &self,
        tree: &mut ChanceTraversal<G, E, O>,
        state: &G::State,
        via: Option<G::Move>,
        level: usize,
        plies: u32,
    ) -> Result<Values, Halt> {
        let (game, turn) = (tree.game, tree.game.turn(state));
        let is_leaf = tree.enter(turn, level, plies)?;
        observe!(
            tree.observer,
            Event::Enter { state, via, role: turn.seat().map(|_| Role::Max), window: None }
        );

        let (mut values, evaluation) = (Values::default(), &self.0.evaluation);
        if turn == Turn::Over {
            Seat::all(game.seats())
                .for_each(|seat| values[seat.index()] = evaluation.of_end(game, state, seat));
        } else if is_leaf {
            evaluation.for_each_seat(game, state, &mut values[..game.seats()]);
        } else {
            let (moves, plies) =
                (tree.children(state, level), plies + u32::from(turn != Turn::Chance));
            for (index, &choice) in moves.iter().enumerate() {
                let child =
                    self.max_n(tree, &game.play(state, choice), Some(choice), level + 1, plies)?;
                match turn.seat().map(Seat::index) {
                    Some(own) if index == 0 || child[own] > values[own] => {
                        values = child;
                        tree.pv_table.update(level, choice);
                        observe!(
                            tree.observer,
                            Event::Improve { choice, value: values[own], window: None }
                        );
                    }
                    Some(_) => {}
                    None => {
                        let odds = tree.probability(state, turn, choice, moves.len());
                        values = std::array::from_fn(|seat| values[seat] + odds * child[seat]);
                    }
                }
            }
        }
        observe!(tree.observer, Event::LeaveWith { values: &values[..game.seats()] });
        Ok(values)
    }
}
