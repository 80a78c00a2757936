//! What Go tells the search.

use langkah_core::{Game, Random, Seat, mix};
use langkah_search::monte_carlo::{AmafMap, PlayoutPolicy, Prior, RaveParams};

use super::ending::is_late;
use super::policy::play_out;
use super::priors::Priors;
use super::tactics::is_sensible;
use crate::point::{Point, PointSet, SLOTS};
use crate::rules::{Go, Move, Moves, Position};
use crate::ruleset::Scoring;

/// With no more sensible moves than this, every one of them may do harm, so a pass is tried too.
const FEW_MOVES: usize = 3;
const PASS: Prior = Prior { wins: 2, losses: 8 };

/// Under territory scoring a needless stone costs a point, so late in a game a pass is a real rival.
const RIVAL_PASS: Prior = Prior { wins: 6, losses: 4 };
/// Enough to settle which of many winning moves is played, and too little to outweigh a loss.
const CLEARING_WINS: u16 = 100;

/// A little of the reward is for area, so that play stays sensible when the winner is not in doubt.
const WEIGHT_OF_AREA: f64 = 0.02;

#[derive(Clone, Copy, Debug, Default)]
pub struct GoHeuristics {
    /// Of every eight moves, how many a low level fails to see.
    pub overlooked_eighths: u64,
    /// Chooses those moves.
    pub seed: u64,
    /// The liberties of dead stones that must be taken off before the count.
    pub to_clear: PointSet,
    /// The hash of a board, and the moves that are not to be tried on it.
    pub barred: Option<(u64, PointSet)>,
}

impl GoHeuristics {
    /// Leaves one move at least.
    fn overlook(&self, state: &Position, moves: &mut Moves) {
        let draw = |choice: &Move| mix(self.seed ^ state.board.hash() ^ choice.point() as u64) % 8;
        let plainest = moves.iter().map(draw).max().unwrap_or(0);
        moves.retain(|choice| draw(choice) >= self.overlooked_eighths.min(plainest));
    }
}

impl PlayoutPolicy<Go> for GoHeuristics {
    const KEYS: usize = SLOTS;

    #[inline(always)]
    fn key(choice: Move) -> usize {
        choice.point()
    }

    #[inline(always)]
    fn choice(key: usize) -> Move {
        Move::at(key)
    }

    fn params(&self) -> RaveParams {
        RaveParams {
            equivalence: 900.0,
            progressive_bias: 0.0016,
            exploration: 0.0,
            expansion_threshold: 2,
        }
    }

    fn list_priors(&self, game: &Go, state: &Position, mut offer: impl FnMut(Move, Prior)) {
        let priors = Priors::new(state);
        let is_worth_trying = |&point: &Point| {
            !priors.is_lonely_edge(point)
                && is_sensible(&state.board, point, state.mover)
                && state.foul(point).is_none()
        };
        let empty = state.board.empty_points().iter().map(|&point| Point::from(point));
        let mut moves: Moves = empty.filter(is_worth_trying).map(Move::at).collect();
        let barred = self.barred.as_ref().filter(|(hash, _)| *hash == state.board.hash());
        if let Some((_, barred)) = barred {
            let is_allowed =
                |choice: &Move| *choice != Move::PASS && !barred.contains(choice.point());
            let allowed: Moves = game.moves(state).into_iter().filter(is_allowed).collect();
            // Whoever picks out a few moves wants them all tried, however poor they look.
            if moves.iter().filter(|choice| is_allowed(choice)).count() * 2 < moves.len() {
                moves = allowed;
            }
            moves.retain(|choice| is_allowed(choice));
        }
        let may_pass = moves.is_empty()
            || barred.is_none_or(|(_, barred)| !barred.contains(Move::PASS.point()));
        if may_pass && game.scoring == Scoring::Territory && (state.passes > 0 || is_late(state)) {
            offer(Move::PASS, RIVAL_PASS);
        } else if may_pass && moves.len() <= FEW_MOVES {
            offer(Move::PASS, PASS);
        }
        if moves.len() > FEW_MOVES && self.overlooked_eighths > 0 {
            self.overlook(state, &mut moves);
        }
        for choice in moves {
            let mut prior = priors.of(choice.point());
            prior.wins += CLEARING_WINS * u16::from(self.to_clear.contains(choice.point()));
            offer(choice, prior);
        }
    }

    #[inline(always)]
    fn play_out(
        &self,
        game: &Go,
        state: &mut Position,
        random: &mut Random,
        amaf: &mut AmafMap,
    ) -> u64 {
        // Two passes leave dead stones on the board, and a playout takes them off at no cost.
        if game.scoring == Scoring::Territory {
            state.passes = 0;
        }
        play_out(state, random, |point, seat| amaf.append(point, seat))
    }

    #[inline(always)]
    fn reward(&self, game: &Go, end: &Position, seat: Seat) -> f64 {
        let area = (game.net_area(end, seat) / (end.size() * end.size()) as f64).max(0.0);
        (1.0 - WEIGHT_OF_AREA) * game.payoff(end, seat) + WEIGHT_OF_AREA * area
    }
}
