//! Negamax, and the two searches that are built on it: NegaScout and MTD(f). The algorithms are in
//! [`search`]; this is their agent.

mod search;
mod table;

use langkah_core::{
    Agent, Context, Decision, Evaluation, Event, Game, Halt, Observer, ZeroSum, observe,
};

use super::AlphaBeta;
use super::deepening::iterative_deepening;
use super::ordering::MoveOrdering;
use super::traversal::Traversal;
use search::Search;
use table::BoundsTable;

/// Which search of the family it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NegamaxKind {
    /// Negamax over the whole tree.
    Unpruned,
    /// Negamax with alpha-beta pruning.
    Pruned,
    /// NegaScout, or principal-variation search.
    Scout,
    /// MTD(f), from this first guess at the mover's value.
    Mtd(f64),
}

/// A search that takes every value from the side of the player who is to move.
#[derive(Clone, Debug)]
pub struct Negamax<G: Game, E> {
    /// Its horizon, its order of moves and its table, as for alpha-beta.
    pub settings: AlphaBeta<G, E>,
    /// The algorithm.
    pub kind: NegamaxKind,
}

impl<G: ZeroSum, E: Evaluation<G>> Agent<G> for Negamax<G, E> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        observe!(observer, Event::Negamax);
        let AlphaBeta { ref lookahead, prune, direction, ordering, table, deepening, .. } =
            self.settings;
        let mut tree = Traversal::new(lookahead, game, view, context, observer);
        let (mut table, mut kind) = (BoundsTable::new(table), self.kind);
        let mut search_root = |tree: &mut Traversal<G, E, O>, previous_pv: &[G::Move]| {
            let ordering = MoveOrdering::new(direction, ordering, previous_pv);
            let mut search = Search { tree, table: &mut table, ordering, prune, kind };
            let side = search.side(view, 1.0);
            let (mut pv, value) = search.root(view, side)?;
            // Each depth's value is the first guess at the next.
            if let NegamaxKind::Mtd(guess) = &mut kind
                && value.is_finite()
            {
                *guess = value;
            }
            table.extend_line(tree, view, &mut pv);
            Ok((pv, side * value + 0.0))
        };
        let line = if deepening {
            iterative_deepening(&mut tree, search_root)?
        } else {
            let (pv, value) = search_root(&mut tree, &[])?;
            tree.line(pv, value)
        };
        Ok(tree.decision(line))
    }
}
