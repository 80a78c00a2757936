//! The selective search's quiescence search. Its evaluation is dear, so it uses the table too.

use langkah_core::{Halt, Hashed, Score, ZeroSum};

use crate::tuned::SearchHeuristics;
use crate::tuned::node::{NodeArgs, Worker};
use crate::tuned::ordering::NO_MOVE;
use crate::tuned::table::Entry;

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    /// Follows the noisy moves until the position is quiet.
    #[inline(always)]
    pub(super) fn qsearch(&mut self, state: &G::State, args: NodeArgs) -> Result<Score, Halt> {
        let hash = self.game.hash(state);
        let tt_entry = self.table.get(hash);
        if let Some(score) = tt_entry.and_then(|entry| Self::tt_cutoff(entry, args)) {
            return Ok(score);
        }
        let stand_pat = match (U::TACTICS.in_check)(self.game, state) {
            true => None,
            false => Some(Score::new(self.static_eval(state, tt_entry, args).tt_adjusted)),
        };
        if let Some(score) = stand_pat.filter(|&score| score >= args.beta) {
            return Ok(score);
        }
        let mut moves = G::Moves::default();
        self.heuristics.list_noisy_moves(self.game, state, &mut moves);
        if let Some(score) = stand_pat.filter(|_| moves.is_empty()) {
            return Ok(score);
        }
        let tt_move = tt_entry.map_or(NO_MOVE, |entry| entry.move_key);
        if let Some(index) = moves.iter().position(|&choice| self.key(state, choice) == tt_move) {
            moves[..=index].rotate_right(1);
        }
        let draws_before = self.path_dependent_draws;
        let (score, best) = self.search_noisy_moves(state, &moves, stand_pat, args)?;
        let move_key = best.map_or(tt_move, |choice| self.key(state, choice));
        let was_pv = tt_entry.is_some_and(|entry| entry.was_pv);
        let entry = Entry { was_pv, ..self.entry(score, move_key, args, draws_before) };
        self.store(hash, tt_entry, entry);
        Ok(score)
    }

    /// The score, and the best move if any beat both `alpha` and the stand pat score.
    #[inline(always)]
    fn search_noisy_moves(
        &mut self,
        state: &G::State,
        moves: &[G::Move],
        stand_pat: Option<Score>,
        mut args: NodeArgs,
    ) -> Result<(Score, Option<G::Move>), Halt> {
        let (mut best, mut best_move) = (stand_pat.unwrap_or(-Score::INFINITE), None);
        for (tried, &choice) in moves.iter().enumerate() {
            args.alpha = args.alpha.max(best);
            let gain = (U::TACTICS.gain)(state, choice);
            // Delta pruning: even with a margin, the move wins too little to matter.
            let reach =
                stand_pat.map(|score| Score::new(score.points() + gain + U::TACTICS.margin(150)));
            if let Some(reach) = reach.filter(|&reach| reach <= args.alpha) {
                best = best.max(reach);
                continue;
            }
            // Of the quiet ways out of a threat, a few show what the rest are worth.
            if gain == 0 && tried >= 3 && !best.is_loss() {
                break;
            }
            self.step_down(args.ply, Some((U::TACTICS.piece_to)(state, choice)), false);
            let score = self.enter(&self.game.play(state, choice), args)?;
            best = best.max(score);
            if score > args.alpha {
                best_move = Some(choice);
                if score >= args.beta {
                    break;
                }
                self.pv_table.update(args.ply, choice);
            }
        }
        Ok((best, best_move))
    }
}
