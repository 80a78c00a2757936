//! What the engine knows: a learned estimate of the final margin, and how far to trust it.

use langkah_core::{Game, Score, Seat};
use langkah_search::patterns::Layout;
use langkah_search::tuned::{ProbCut, SearchHeuristics};

use crate::bits::count;
use crate::kernel::{Kernel, with_kernel};
use crate::patterns::{LANES, LAYOUT, features};
use crate::rules::{Othello, Position};
use crate::solver::small;

/// Points to a disc.
pub const DISC: i32 = 10;

/// Plays for the margin.
#[derive(Clone, Copy, Debug)]
pub struct OthelloHeuristics {
    layout: &'static Layout<LANES>,
    weights: &'static [u8],
}

impl Default for OthelloHeuristics {
    fn default() -> Self {
        Self::new(langkah_core::weights!("othello", "patterns.bin"))
    }
}

impl OthelloHeuristics {
    /// Heuristics with other weights than those that are built in.
    pub fn new(weights: &'static [u8]) -> Self {
        Self { layout: &LAYOUT, weights }
    }

    /// The worth of a position to `own`, who is to move and has the moves `legal`. It is too long
    /// to be copied into each of its callers.
    #[inline(never)]
    pub(crate) fn evaluate_discs(
        &self,
        kernel: impl Kernel,
        own: u64,
        theirs: u64,
        legal: u64,
    ) -> i32 {
        kernel.call(
            #[inline(always)]
            || {
                let features = features(kernel, self.layout, own, theirs, legal);
                self.layout.evaluate(self.weights, &features).clamp(-63 * DISC, 63 * DISC)
            },
        )
    }
}

#[inline(never)]
fn evaluate_small(game: &Othello, state: &Position) -> Score {
    let Position { own, theirs, legal, .. } = *state;
    Score::new(with_kernel!(game.cpu, |kernel| small::evaluate(
        kernel, game.size, own, theirs, legal
    )))
}

impl SearchHeuristics<Othello> for OthelloHeuristics {
    #[inline(always)]
    fn evaluate(&self, game: &Othello, state: &Position) -> Score {
        if !game.size.is_full() {
            return evaluate_small(game, state);
        }
        Score::new(with_kernel!(game.cpu, |kernel| self.evaluate_discs(
            kernel,
            state.own,
            state.theirs,
            state.legal
        )))
    }

    /// A beginner counts the discs, and has heard that corners are good.
    fn evaluate_naively(&self, game: &Othello, state: &Position) -> Option<Score> {
        let lead = |squares: u64| count(state.own & squares) - count(state.theirs & squares);
        Some(Score::new(DISC * (lead(u64::MAX) + 8 * lead(game.size.corners))))
    }

    #[inline(always)]
    fn final_score(&self, game: &Othello, state: &Position, seat: Seat, _: usize) -> Score {
        let (own, theirs) = state.sides(seat);
        Score::new(DISC * game.size.final_margin(own, theirs))
    }

    fn value(&self, _: &Position, score: Score) -> f64 {
        f64::from(score.points()) / f64::from(DISC)
    }

    /// A move that leaves few replies is cheap to prove, so it goes before a slightly better one.
    #[inline(always)]
    fn move_score(&self, game: &Othello, state: &Position, choice: u8, depth: u32) -> i16 {
        if depth < 3 {
            return 0;
        }
        let child = game.play(state, choice);
        (-self.evaluate(game, &child).points() - DISC / 2 * count(child.legal)) as i16
    }

    #[inline(always)]
    fn probcut(&self, game: &Othello, state: &Position, depth: u32) -> Option<ProbCut> {
        let (empties, plies) = (count(state.empty()), depth as i32);
        // Once the end is in sight, each further ply of depth is spent on wider margins.
        let caution = 4 + (plies - empties).max(0);
        if plies >= 2 * empties - 1 || caution > 12 || !game.size.is_full() {
            return None;
        }
        // In points, about 1.4 standard deviations of the change from half the depth to all of it,
        // which grows as the board fills.
        let spread = (75 - empties).min(55) * caution / 4;
        Some(ProbCut {
            static_margin: spread * (6 + plies) / 5,
            depth: if depth < 3 { 0 } else { depth / 4 * 2 + depth % 2 },
            margin: spread * 4 / 5,
        })
    }
}
