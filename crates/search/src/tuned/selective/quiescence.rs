//! The selective search past the depth limit. Its evaluation is dear, so it uses the table too.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use crate::tuned::SearchHeuristics;
use crate::tuned::node::{Task, Worker};
use crate::tuned::ordering::NO_MOVE;

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// Follows the noisy moves until the position is quiet.
    #[inline(always)]
    pub(super) fn settle(&mut self, state: &G::State, task: Task) -> Result<Score, Halt> {
        let hash = self.game.hash(state);
        let known = self.table.get(hash);
        if let Some(score) = known.and_then(|entry| Self::settled(entry, task)) {
            return Ok(score);
        }
        let standing = match (U::TACTICS.in_check)(self.game, state) {
            true => None,
            false => Some(Score::new(self.appraise(state, known, task).informed)),
        };
        if let Some(score) = standing.filter(|&score| score >= task.beta) {
            return Ok(score);
        }
        let mut moves = G::Moves::default();
        self.heuristics.list_noisy_moves(self.game, state, &mut moves);
        if let Some(score) = standing.filter(|_| moves.is_empty()) {
            return Ok(score);
        }
        let favourite = known.map_or(NO_MOVE, |entry| entry.move_key);
        if let Some(index) = moves.iter().position(|&choice| self.key(state, choice) == favourite) {
            moves[..=index].rotate_right(1);
        }
        let draws_before = self.doubtful_draws;
        let (score, best) = self.search_noisy_moves(state, &moves, standing, task)?;
        let move_key = best.map_or(favourite, |choice| self.key(state, choice));
        self.keep(hash, known, self.entry(score, move_key, task, draws_before));
        Ok(score)
    }

    /// The score, and the best move if any beat both `alpha` and standing still.
    #[inline(always)]
    fn search_noisy_moves(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        standing: Option<Score>,
        mut task: Task,
    ) -> Result<(Score, Option<G::Move>), Halt> {
        let (mut best, mut best_move) = (standing.unwrap_or(-Score::INFINITE), None);
        for (tried, &choice) in moves.iter().enumerate() {
            task.alpha = task.alpha.max(best);
            let gain = (U::TACTICS.gain)(state, choice);
            // Delta pruning: even with a margin, the move wins too little to matter.
            let reach =
                standing.map(|score| Score::new(score.points() + gain + U::TACTICS.margin(200)));
            if let Some(reach) = reach.filter(|&reach| reach <= task.alpha) {
                best = best.max(reach);
                continue;
            }
            // Of the quiet ways out of a threat, a few show what the rest are worth.
            if gain == 0 && tried >= 3 && !best.is_loss() {
                break;
            }
            let score = self.enter(&self.game.play(state, choice), task)?;
            best = best.max(score);
            if score > task.alpha {
                best_move = Some(choice);
                if score >= task.beta {
                    break;
                }
                self.variations.promote(task.ply, choice);
            }
        }
        Ok((best, best_move))
    }
}
