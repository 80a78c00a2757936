//! A tree's exact value: by minimax, or by maxⁿ where it has chance or a payoff for each seat.

use langkah_core::{Cancel, Context, Limits, Seat, Silent};
use langkah_search::exact::{Attempt, Exhaustive, Solver};
use langkah_search::textbook::{Lookahead, MaxN};

use crate::heuristics::TreeHeuristics;
use crate::{Position, TreeGame};

pub struct TreeSolver;

impl Solver<TreeGame> for TreeSolver {
    fn effort(&self, _: &TreeGame, state: &Position) -> f64 {
        state.tree.nodes.len() as f64
    }

    fn solve(
        &mut self,
        game: &TreeGame,
        state: &Position,
        limits: &Limits,
        threads: usize,
        cancel: &Cancel,
    ) -> Attempt<u16> {
        if state.is_duel() {
            let mut solver = Exhaustive::<TreeGame, _> {
                heuristics: TreeHeuristics,
                next_mover: |state| state.mover,
            };
            return solver.solve(game, state, limits, threads, cancel);
        }
        let search = MaxN(Lookahead::new(
            |_: &TreeGame, state: &Position, seat: Seat| state.value(seat),
            *limits,
        ));
        let mut context = Context::seeded(0).with_cancel(cancel.clone());
        let decision = search.search_for_seat(game, state, state.mover, &mut context, &mut Silent);
        Attempt {
            nodes: decision.as_ref().map_or(0, |decision| decision.nodes),
            result: decision.map(|decision| decision.best),
        }
    }

    fn final_value(&self, _: &TreeGame, state: &Position) -> f64 {
        state.value(state.mover)
    }
}
