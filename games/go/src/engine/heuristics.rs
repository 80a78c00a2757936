//! What Go tells the search.

use arrayvec::ArrayVec;
use langkah_core::cpu::Cpu;
use langkah_core::{Game, Random, Seat, mix};
use langkah_search::monte_carlo::{AmafMap, PlayoutPolicy, Prior, RaveParams};

use super::ending::is_late;
use super::estimate::{Estimate, share_in_doubt};
use super::model::Model;
use super::model::inputs::{OwnershipMap, Surroundings};
use super::model::network::softmax;
use super::model::playout::LearnedShapes;
use super::opening::{empty_corner_points, lonely_edge};
use super::policy::play_out;
use super::tactics::is_sensible;
use crate::point::{MAX_POINTS, Point, PointSet, SLOTS};
use crate::rules::{Go, Move, Moves, Position};
use crate::ruleset::Scoring;

/// With no more sensible moves than this, every one of them may do harm, so a pass is tried too.
const FEW_MOVES: usize = 3;
const PASS: Prior = Prior { wins: 2, losses: 8 };

/// Under territory scoring a needless stone costs a point, so late in a game a pass is a real rival.
const RIVAL_PASS: Prior = Prior { wins: 6, losses: 4 };
/// Enough to settle which of many winning moves is played, and too little to outweigh a loss.
const CLEARING_WINS: u16 = 100;

/// The settings that were found by matches.
#[derive(Debug)]
pub struct Tuning {
    params: RaveParams,
    /// A move's prior is these games, and `prior_scale` more wins times the square root of the
    /// chance that the network gives it.
    base: Prior,
    prior_scale: f32,
    value_share: f64,
}

const BY_PLAYOUTS: Tuning = Tuning {
    params: RaveParams {
        equivalence: 450.0,
        progressive_bias: 0.002,
        exploration: 0.0,
        expansion_threshold: 3,
    },
    base: Prior { wins: 7, losses: 14 },
    prior_scale: 100.0,
    value_share: 0.0,
};

/// The value network's results vary less than playouts do, so they outweigh a prior sooner.
const WITH_VALUE: Tuning = Tuning {
    params: RaveParams { equivalence: 700.0, progressive_bias: 0.003, ..BY_PLAYOUTS.params },
    base: Prior { wins: 4, losses: 8 },
    prior_scale: 55.0,
    value_share: 0.5,
};

/// The value network has learned from this board alone.
const VALUED_SIZE: usize = 9;
/// With less of the board in doubt, playouts agree on the count, and the network is not asked.
const DOUBT_FOR_VALUE: f32 = 0.15;

/// With more moves than this, those with very little chance are not tried.
const MANY_MOVES: usize = 100;
/// On any board the likeliest move has more.
const LEAST_CHANCE: f32 = 0.0005;
/// Playouts are too rough to find that corners come first, so self-play cannot teach it.
const EMPTY_CORNER_WINS: u16 = 150;

/// The part of the utility that is for the score in a close game. The rest is for the win.
const SCORE_SHARE: f64 = 0.2;
/// It rises to the whole as the margin grows from this many spreads to one more. The win then says
/// nothing about a move, and the priors would outweigh a small part.
const CLEAR_LEAD: f64 = 1.5;
/// The scale of the score's utility, as a part of the spread of the playouts' margins.
const SCALE_OF_SPREAD: f64 = 0.45;

#[derive(Clone, Debug)]
pub struct GoHeuristics<'a> {
    pub model: &'a Model,
    pub tuning: &'static Tuning,
    pub ownership: OwnershipMap,
    /// The margin for Black at which the score's utility is a half.
    pub usual_margin: f64,
    /// The points over that margin at which it is 0.85.
    pub margin_scale: f64,
    pub score_share: f64,
    /// Of every eight moves, how many a low level fails to see.
    pub overlooked_eighths: u64,
    /// Chooses those moves.
    pub seed: u64,
    /// The liberties of dead stones that must be taken off before the count.
    pub to_clear: PointSet,
    /// The hash of a board, and the moves that are not to be tried on it.
    pub barred: Option<(u64, PointSet)>,
}

impl<'a> GoHeuristics<'a> {
    pub fn new(model: &'a Model, state: &Position, estimate: &Estimate) -> Self {
        let (usual_margin, spread) = estimate.margin();
        // However well the playouts agree, a lead of a few points is not safe.
        let lead = usual_margin.abs() / spread.max(state.size() as f64);
        Self {
            model,
            tuning: &BY_PLAYOUTS,
            ownership: estimate.ownership(),
            usual_margin,
            margin_scale: (SCALE_OF_SPREAD * spread).max(state.size() as f64 / 2.0),
            score_share: SCORE_SHARE + (1.0 - SCORE_SHARE) * (lead - CLEAR_LEAD).clamp(0.0, 1.0),
            overlooked_eighths: 0,
            seed: 0,
            to_clear: PointSet::default(),
            barred: None,
        }
    }

    /// The same, with the value network if this is a game of the kind that it knows: one that is
    /// close, and not yet settled.
    pub fn with_value(self, state: &Position) -> Self {
        let is_known = state.size() == VALUED_SIZE
            && self.score_share <= SCORE_SHARE
            && share_in_doubt(&self.ownership, state.size()) > DOUBT_FOR_VALUE;
        if is_known { Self { tuning: &WITH_VALUE, ..self } } else { self }
    }

    /// The chance that each of the moves is the best.
    #[inline(always)]
    fn chances(&self, state: &Position, moves: &[Move]) -> ArrayVec<f32, MAX_POINTS> {
        let (network, mut chances) = (&self.model.priors, ArrayVec::new());
        let surroundings = Surroundings::new(state, &self.ownership, 0);
        for choice in moves {
            chances.push(network.score(&network.hidden(&surroundings.inputs(choice.point()))));
        }
        softmax(&mut chances);
        chances
    }

    /// Black's utility, given its margin and its share of the win.
    ///
    /// The score counts from what is usual here, so a point is worth as much to a side that is far
    /// ahead, or far behind, as in a close game.
    #[inline(always)]
    fn utility_of(&self, margin: f64, win: f64) -> f64 {
        let gain = (margin - self.usual_margin) / self.margin_scale;
        let for_score = 0.5 + 0.5 * gain / (1.0 + gain * gain).sqrt();
        self.score_share * for_score + (1.0 - self.score_share) * win
    }

    /// Leaves one move at least.
    fn overlook(&self, state: &Position, moves: &mut Moves) {
        let draw = |choice: &Move| mix(self.seed ^ state.board.hash() ^ choice.point() as u64) % 8;
        let plainest = moves.iter().map(draw).max().unwrap_or(0);
        moves.retain(|choice| draw(choice) >= self.overlooked_eighths.min(plainest));
    }
}

/// The legal stones that are not plainly foolish.
#[inline(always)]
pub fn moves_worth_trying(state: &Position) -> Moves {
    let lonely = lonely_edge(&state.board);
    let is_worth_trying = |&point: &Point| {
        !lonely(point)
            && is_sensible(&state.board, point, state.mover)
            && state.foul(point).is_none()
    };
    let empty = state.board.empty_points().iter().map(|&point| Point::from(point));
    empty.filter(is_worth_trying).map(Move::at).collect()
}

impl PlayoutPolicy<Go> for GoHeuristics<'_> {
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
        self.tuning.params
    }

    fn list_priors(&self, game: &Go, state: &Position, mut offer: impl FnMut(Move, Prior)) {
        let mut moves = moves_worth_trying(state);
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
        let chances = Cpu::detect().run(
            #[inline(always)]
            || self.chances(state, &moves),
        );
        let may_prune = moves.len() > MANY_MOVES && barred.is_none();
        let &Tuning { base, prior_scale, .. } = self.tuning;
        let corners = empty_corner_points(&state.board);
        for (choice, chance) in moves.into_iter().zip(chances) {
            let added = CLEARING_WINS * u16::from(self.to_clear.contains(choice.point()))
                + EMPTY_CORNER_WINS * u16::from(corners.contains(choice.point()));
            if !may_prune || chance >= LEAST_CHANCE || added > 0 {
                let learned = (prior_scale * chance.sqrt() + 0.5) as u16;
                offer(choice, Prior { wins: base.wins + learned + added, ..base });
            }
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
        let mut shapes = LearnedShapes::new(&self.model.playouts, ());
        play_out(state, random, &mut shapes, |point, seat| amaf.append(point, seat))
    }

    #[inline(always)]
    fn reward(&self, game: &Go, end: &Position, seat: Seat) -> f64 {
        game.payoff(end, seat)
    }

    #[inline(always)]
    fn utility(&self, game: &Go, end: &Position, seat: Seat) -> f64 {
        let for_black = self.utility_of(game.margin(end), game.payoff(end, Seat::FIRST));
        if seat == Seat::FIRST { for_black } else { 1.0 - for_black }
    }

    fn value_share(&self) -> f64 {
        self.tuning.value_share
    }

    fn value(&self, game: &Go, state: &Position) -> f64 {
        let (forecast, to_draw) = (self.model.value.forecast(state), game.lead_for_a_draw(state));
        let win = forecast.chance_above(to_draw as f32);
        self.utility_of(f64::from(forecast.lead) - to_draw, win.into())
    }
}
