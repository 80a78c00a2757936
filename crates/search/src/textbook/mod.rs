//! The algorithms as courses teach them.

mod alpha_beta;
mod backtracking;
mod breadth_first;
mod chance;
mod deepening;
mod determinized;
mod divide_and_conquer;
mod expectimax;
mod greedy;
mod lookahead;
mod max_n;
mod minimax;
mod negamax;
mod ordering;
mod position_map;
mod rules;
mod simple;
mod transposition;
mod traversal;

pub use alpha_beta::{AlphaBeta, Prune};
pub use backtracking::Backtracking;
pub use breadth_first::BreadthFirst;
pub use determinized::Determinized;
pub use divide_and_conquer::{DivideAndConquer, HasHand};
pub use expectimax::{Expectimax, Others};
pub use greedy::{Criteria, Criterion, Greedy, GreedyProblem, Rating, solve_greedily};
pub use lookahead::Lookahead;
pub use max_n::MaxN;
pub use minimax::Minimax;
pub use negamax::{Negamax, NegamaxKind};
pub use ordering::Direction;
pub use rules::{LineGame, RuleSet, Rules};
pub use simple::{FirstMove, RandomMove};

use langkah_core::{Game, Random, Seat};

/// Which of equally good moves is played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ties {
    /// The first in the game's listed order.
    #[default]
    First,
    /// Any of them, each as likely as another.
    Random,
}

impl Ties {
    /// Orders the moves so that taking the first of the best breaks ties this way. Shuffling
    /// beforehand also suits the pruning searches, which never learn which moves tie.
    pub(crate) fn arrange<M>(self, moves: &mut [M], random: &mut Random) {
        if self == Self::Random {
            random.shuffle(moves);
        }
    }
}

/// Whether `one` stands before `other` in `order`.
pub(crate) fn precedes<M: Eq>(order: &[M], one: M, other: M) -> bool {
    one != other && order.iter().find(|&choice| *choice == one || *choice == other) == Some(&one)
}

/// The seat that an agent is asked to move for.
pub(crate) fn mover<G: Game>(game: &G, state: &G::State) -> Seat {
    game.turn(state).seat().expect("agents are asked only on a seat's turn")
}
