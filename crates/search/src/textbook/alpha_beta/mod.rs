//! Minimax with alpha-beta pruning, fail-soft. The algorithm is in [`search`]; this is its agent.

mod root;
mod search;
mod window;

pub use window::Prune;

use langkah_core::{Agent, Context, Decision, Evaluation, Game, Halt, Observer, ZeroSum};

use super::deepening::iterative_deepening;
use super::lookahead::{KeyOf, Lookahead};
use super::ordering::{Direction, MoveOrdering};
use super::transposition::TranspositionTable;
use super::traversal::Traversal;
use search::Search;

/// Alpha-beta. Of equal moves it plays the first from its direction.
#[derive(Clone, Debug)]
pub struct AlphaBeta<G: Game, E> {
    /// As for minimax.
    pub lookahead: Lookahead<G, E>,
    /// When to cut.
    pub prune: Prune,
    /// Which child comes first.
    pub direction: Direction,
    /// Search the children that the evaluation likes best first.
    pub ordering: bool,
    /// Keep a transposition table, by this key.
    pub table: Option<KeyOf<G>>,
    /// Search to depth 1, 2, 3 and so on, each time trying the last best line first. At a limit
    /// the last depth completed gives the answer.
    pub deepening: bool,
    /// See [`Decision::non_exhaustive`](langkah_core::Decision::non_exhaustive).
    #[doc(hidden)]
    pub non_exhaustive: (),
}

impl<G: Game, E> AlphaBeta<G, E> {
    /// The plain algorithm.
    pub fn new(lookahead: Lookahead<G, E>) -> Self {
        let (prune, direction) = Default::default();
        Self {
            lookahead,
            prune,
            direction,
            ordering: false,
            table: None,
            deepening: false,
            non_exhaustive: (),
        }
    }

    /// The same way of pruning, to another horizon.
    #[doc(hidden)]
    pub fn with_lookahead(&self, lookahead: Lookahead<G, E>) -> Self {
        Self { lookahead, ..*self }
    }
}

impl<G: ZeroSum, E: Evaluation<G>> Agent<G> for AlphaBeta<G, E> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut tree = Traversal::new(&self.lookahead, game, view, context, observer);
        let mut table = TranspositionTable::new(self.table);
        let mut search_root = |tree: &mut Traversal<G, E, O>, previous_pv: &[G::Move]| {
            let ordering = MoveOrdering::new(self.direction, self.ordering, previous_pv);
            let value =
                Search { tree, table: &mut table, ordering, prune: self.prune }.root(view)?;
            Ok((table.principal_variation(tree, view), value))
        };
        let line = if self.deepening {
            iterative_deepening(&mut tree, search_root)?
        } else {
            let (pv, value) = search_root(&mut tree, &[])?;
            tree.line(pv, value)
        };
        Ok(tree.decision(line))
    }
}
