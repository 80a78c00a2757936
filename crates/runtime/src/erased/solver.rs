//! An exact solver for any game.

use langkah_core::{Cancel, Game, Limits, Line, Message};
use langkah_search::exact::{Attempt, Solver};

use super::{DynGame, DynMove, DynState};

/// The methods of [`Solver`] that commands use. The game is given each time, since the positions of
/// one file may be under different rules.
#[allow(missing_docs)]
pub trait DynSolver {
    fn objection(&self, game: &DynGame, state: &DynState) -> Option<Message>;

    fn caveats(&self, game: &DynGame, state: &DynState) -> Vec<Message>;

    fn effort(&self, game: &DynGame, state: &DynState) -> f64;

    fn solve(
        &mut self,
        game: &DynGame,
        state: &DynState,
        limits: &Limits,
        threads: usize,
        cancel: &Cancel,
    ) -> Attempt<DynMove>;

    fn final_value(&self, game: &DynGame, state: &DynState) -> f64;

    fn lower_bound(&self) -> Option<Line<DynMove>>;
}

pub(super) struct ErasedSolver<G>(pub Box<dyn Solver<G>>);

fn rules<G: Game>(game: &DynGame) -> &G {
    game.rules().expect("a solver is used only with its own game")
}

impl<G: Game> DynSolver for ErasedSolver<G> {
    fn objection(&self, game: &DynGame, state: &DynState) -> Option<Message> {
        self.0.objection(rules(game), state.get())
    }

    fn caveats(&self, game: &DynGame, state: &DynState) -> Vec<Message> {
        self.0.caveats(rules(game), state.get())
    }

    fn effort(&self, game: &DynGame, state: &DynState) -> f64 {
        self.0.effort(rules(game), state.get())
    }

    fn solve(
        &mut self,
        game: &DynGame,
        state: &DynState,
        limits: &Limits,
        threads: usize,
        cancel: &Cancel,
    ) -> Attempt<DynMove> {
        let Attempt { result, nodes } =
            self.0.solve(rules(game), state.get(), limits, threads, cancel);
        Attempt { result: result.map(|line| line.map(DynMove::new)), nodes }
    }

    fn lower_bound(&self) -> Option<Line<DynMove>> {
        Some(self.0.lower_bound()?.map(DynMove::new))
    }

    fn final_value(&self, game: &DynGame, state: &DynState) -> f64 {
        self.0.final_value(rules(game), state.get())
    }
}
