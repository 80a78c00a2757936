//! What Go tells the search.

use langkah_core::{Game, Random, Seat, mix};
use langkah_search::monte_carlo::{AmafMap, PlayoutPolicy, Prior, RaveParams};

use super::policy::play_out;
use super::priors::Priors;
use super::tactics::is_sensible;
use crate::point::{Point, PointSet, SLOTS};
use crate::rules::{Go, Move, Moves, Position};

/// With no more sensible moves than this, every one of them may do harm, so a pass is tried too.
const FEW_MOVES: usize = 3;
const PASS: Prior = Prior { wins: 2, losses: 8 };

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

    fn list_priors(&self, _: &Go, state: &Position, mut offer: impl FnMut(Move, Prior)) {
        let priors = Priors::new(state);
        let is_worth_trying = |&point: &Point| {
            !priors.is_lonely_edge(point)
                && is_sensible(&state.board, point, state.mover)
                && state.foul(point).is_none()
        };
        let empty = state.board.empty_points().iter().map(|&point| Point::from(point));
        let mut moves: Moves = empty.filter(is_worth_trying).map(Move::at).collect();
        if moves.len() <= FEW_MOVES {
            offer(Move::PASS, PASS);
        } else if self.overlooked_eighths > 0 {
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
        _: &Go,
        state: &mut Position,
        random: &mut Random,
        amaf: &mut AmafMap,
    ) -> u64 {
        play_out(state, random, |point, seat| amaf.append(point, seat))
    }

    #[inline(always)]
    fn reward(&self, game: &Go, end: &Position, seat: Seat) -> f64 {
        let area = f64::from(end.areas[seat.index()]) / (end.size() * end.size()) as f64;
        (1.0 - WEIGHT_OF_AREA) * game.payoff(end, seat) + WEIGHT_OF_AREA * area
    }
}
