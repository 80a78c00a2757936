//! Minimax, depth first.

use langkah_core::observer::Cut;
use langkah_core::{Agent, Bound, Context, Decision, Evaluation, Game, Halt, Observer, ZeroSum};

use super::lookahead::Lookahead;
use super::traversal::{Traversal, prefers};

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
        let mut tree = Traversal::new(&self.0, game, view, context, observer);
        let value = minimax(&mut tree, view, None, 0)?;
        Ok(tree.decision(tree.line(tree.pv_table.line(0).to_vec(), value)))
    }
}

/// The value of `state` to MAX.
fn minimax<G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>>(
    tree: &mut Traversal<G, E, O>,
    state: &G::State,
    via: Option<G::Move>,
    ply: usize,
) -> Result<f64, Halt> {
    let Some(node) = tree.enter(state, via, ply, None)? else {
        return Ok(tree.leave_leaf(state));
    };
    let moves = tree.children(state, ply);
    let mut best = 0.0;
    for (index, &choice) in moves.iter().enumerate() {
        let child = tree.game.play(state, choice);
        let value = minimax(tree, &child, Some(choice), ply + 1)?;
        if index == 0 || prefers(node.role, value, best) {
            best = value;
            tree.improve(ply, choice, best, None);
        }
        if tree.found_win(node.role, best) {
            tree.skip(Cut::Win, &moves[index + 1..]);
            break;
        }
    }
    Ok(tree.leave(best, Bound::Exact))
}
