//! What the engine knows about k in a row.

use langkah_core::Score;
use langkah_search::tuned::{Quiescence, SearchHeuristics};

use crate::cells::Cells;
use crate::rules::{KInARow, Moves, Position, list};
use crate::threats;

/// On a larger board the engine considers only cells near a piece.
const MAX_FULL_WIDTH_CELLS: usize = 36;
const NEAR: usize = 2;
/// With shorter lines, every cell would be part of some threat.
const MIN_THREAT_LENGTH: usize = 5;

/// Weighs open lines, and never ignores a line that lacks one piece.
#[derive(Clone, Debug)]
pub struct MnkHeuristics<const WORDS: usize> {
    /// The board without its first column and without its last, if the search is selective.
    margins: Option<(Cells<WORDS>, Cells<WORDS>)>,
}

impl<const WORDS: usize> MnkHeuristics<WORDS> {
    /// Heuristics that leave out only the moves that are provably no better than another.
    pub(crate) const EXACT: Self = Self { margins: None };

    pub(crate) fn new(game: &KInARow<WORDS>) -> Self {
        let without =
            |column| game.board.iter().filter(|cell| cell % game.columns != column).collect();
        let selective = game.columns * game.rows > MAX_FULL_WIDTH_CELLS;
        Self { margins: selective.then(|| (without(0), without(game.columns - 1))) }
    }

    /// Whether it goes by threats. A board of one word never does, and so is not compiled for them.
    #[inline(always)]
    fn has_threats(&self, game: &KInARow<WORDS>) -> bool {
        WORDS > 1 && self.margins.is_some() && game.length >= MIN_THREAT_LENGTH
    }

    /// The empty cells within `reach` of a piece.
    #[inline(always)]
    fn candidates(
        &self,
        game: &KInARow<WORDS>,
        state: &Position<WORDS>,
        reach: usize,
    ) -> Cells<WORDS> {
        let empty = game.empty_cells(state);
        let Some((not_first, not_last)) = self.margins else { return empty };
        let mut near = state.own | state.theirs;
        if near.is_empty() {
            return near.with(game.rows / 2 * game.columns + game.columns / 2);
        }
        for _ in 0..reach {
            near = near | near.forward(1) & not_first | near.back(1) & not_last;
            near = near | near.forward(game.columns as u32) | near.back(game.columns as u32);
        }
        near & empty
    }
}

/// A cell that wins, or else a cell that must be blocked. With two to block, either loses.
#[inline(always)]
fn forced_move<const WORDS: usize>(game: &KInARow<WORDS>, state: &Position<WORDS>) -> Option<u8> {
    let first = |own, theirs| game.lines.completing(own, theirs).iter().next();
    first(state.own, state.theirs).or_else(|| first(state.theirs, state.own)).map(|cell| cell as u8)
}

impl<const WORDS: usize> SearchHeuristics<KInARow<WORDS>> for MnkHeuristics<WORDS> {
    #[inline(always)]
    fn evaluate(&self, game: &KInARow<WORDS>, state: &Position<WORDS>) -> Score {
        if self.has_threats(game) {
            return Score::new(threats::evaluate(game, state));
        }
        let (own, theirs) = (
            game.lines.potential(state.own, state.theirs),
            game.lines.potential(state.theirs, state.own),
        );
        Score::new(own as i32 - theirs as i32)
    }

    #[inline(always)]
    fn list_moves(&self, game: &KInARow<WORDS>, state: &Position<WORDS>, moves: &mut Moves) {
        match forced_move(game, state) {
            Some(cell) => moves.push(cell),
            None if self.has_threats(game) => {
                threats::list_moves(game, state, self.candidates(game, state, 1), moves);
                if moves.is_empty() {
                    list(game.empty_cells(state), moves);
                }
            }
            None => list(self.candidates(game, state, NEAR), moves),
        }
    }

    fn is_selective(&self, _: &KInARow<WORDS>) -> bool {
        self.margins.is_some()
    }

    /// Far from the leaves an evaluation of each move costs little beside the search it saves.
    #[inline(always)]
    fn move_score(
        &self,
        game: &KInARow<WORDS>,
        state: &Position<WORDS>,
        cell: u8,
        depth: u32,
    ) -> i16 {
        if depth < 3 || self.has_threats(game) {
            return 0;
        }
        let played = state.own.with(cell.into());
        let lead = game.lines.potential(played, state.theirs) as i32
            - game.lines.potential(state.theirs, played) as i32;
        lead.clamp(-30_000, 30_000) as i16
    }

    #[inline(always)]
    fn list_noisy_moves(
        &self,
        game: &KInARow<WORDS>,
        state: &Position<WORDS>,
        moves: &mut Moves,
    ) -> Quiescence {
        let open_four = || self.has_threats(game).then(|| threats::open_four(game, state))?;
        Quiescence::forced(forced_move(game, state).or_else(open_four), moves)
    }

    /// A forced reply takes no depth, so a run of fours is seen twice as far.
    #[inline(always)]
    fn extends(&self, game: &KInARow<WORDS>, state: &Position<WORDS>, depth: u32) -> bool {
        depth > 0
            && self.has_threats(game)
            && !game.lines.completing(state.theirs, state.own).is_empty()
    }
}
