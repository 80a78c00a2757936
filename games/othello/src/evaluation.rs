//! What the engine knows. The weights are set by judgement, in hundredths of a disc, so a value
//! is only a rough forecast of the final margin.

use langkah_core::{Game, Score, Seat};
use langkah_search::tuned::Guide;

use crate::bits::{self, CORNERS, EDGES, count};
use crate::kernel::{Kernel, with_kernel};
use crate::rules::{Othello, Position};

/// Points to a disc.
pub const DISC: i32 = 100;

/// The empty squares beside the opponent's discs: where moves may open up later.
#[inline(always)]
pub fn openings(theirs: u64, empty: u64) -> i32 {
    count(bits::around(theirs) & empty)
}

/// Edge discs joined to an own corner, which can never be flipped.
#[inline(always)]
pub fn anchored(own: u64) -> i32 {
    let mut discs = own & CORNERS;
    if discs != 0 {
        for _ in 0..3 {
            let along =
                (discs << 1 & !bits::COLUMN_A | discs >> 1 & !bits::COLUMN_H) & bits::END_ROWS;
            discs |= own & (along | (discs << 8 | discs >> 8) & bits::SIDE_COLUMNS);
        }
    }
    count(discs)
}

/// The worth of a position to `own`, who is to move and has the moves `legal`.
#[inline(always)]
pub fn evaluate(kernel: impl Kernel, own: u64, theirs: u64, legal: u64) -> i32 {
    let empty = !(own | theirs);
    let empties = count(empty);
    let lead = |squares: u64| count(own & squares) - count(theirs & squares);
    // A move to a corner counts twice, and the first few moves matter more than the tenth.
    let freedom = |moves: u64| count(moves) + count(moves & CORNERS);
    let (mine, yours) = (freedom(legal), freedom(kernel.moves(theirs, own)));
    let mobility = 2200 * (mine - yours) / (mine + yours + 6);
    // A disc beside an empty corner helps the opponent to it.
    let exposed = bits::around(empty & CORNERS);
    let corners = (300 + 10 * empties) * lead(CORNERS)
        - (100 + 10 * empties) * lead(exposed & !EDGES)
        - 4 * empties * lead(exposed & EDGES);
    let discs = 6 * (14 - empties).max(0) * lead(u64::MAX);
    let frontier = 40 * (openings(theirs, empty) - openings(own, empty));
    let edges = 150 * (anchored(own) - anchored(theirs)) + 30 * lead(EDGES);
    (mobility + corners + discs + frontier + edges).clamp(-63 * DISC, 63 * DISC)
}

/// Plays for the margin, and tries first the moves that leave the fewest replies.
#[derive(Clone, Copy, Debug)]
pub struct DiscGuide;

impl Guide<Othello> for DiscGuide {
    #[inline(always)]
    fn evaluate(&self, game: &Othello, state: &Position) -> Score {
        Score::new(with_kernel!(game.cpu, |kernel| evaluate(
            kernel,
            state.own,
            state.theirs,
            state.legal
        )))
    }

    #[inline(always)]
    fn final_score(&self, _: &Othello, state: &Position, seat: Seat, _: usize) -> Score {
        let (own, theirs) = state.sides(seat);
        Score::new(DISC * bits::final_margin(own, theirs))
    }

    fn value(&self, _: &Position, score: Score) -> f64 {
        f64::from(score.points()) / f64::from(DISC)
    }

    #[inline(always)]
    fn promise(&self, game: &Othello, state: &Position, choice: u8, depth: u32) -> i16 {
        if depth < 3 {
            return 0;
        }
        let child = game.play(state, choice);
        (-self.evaluate(game, &child).points() - DISC * count(child.legal)) as i16
    }
}
