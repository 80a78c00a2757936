//! Staged move ordering. Most nodes cut after a move or two, so each stage is prepared only when
//! the one before it has run out.

use langkah_core::{Game, Hashed, MoveList, ZeroSum};

use super::history::{HistoryContext, MoveKeys};
use crate::tuned::SearchHeuristics;
use crate::tuned::node::{NodeArgs, Worker};
use crate::tuned::ordering::{HISTORY_LIMIT, MoveOrdering, NO_MOVE};

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The table's move.
    TtMove,
    /// The moves that gain and do not lose the exchange, the largest gain first.
    GoodCapture,
    /// The killer, and then the other quiet moves by their history.
    Quiet,
    /// The moves that gain, but lose more in the exchange.
    BadCapture,
}

/// One node's place among its moves. The stage's ranks are on top of the worker's stack.
pub struct MovePicker<G: Game> {
    stage: Stage,
    tt_move: u16,
    tt_move_is_due: bool,
    moves: G::Moves,
    bad_captures: G::Moves,
    bad_captures_tried: usize,
    /// Where its ranks begin.
    pub base: usize,
    pub skips_quiet: bool,
}

impl<G: Game> MovePicker<G> {
    #[inline(always)]
    pub fn new(tt_move: u16, base: usize) -> Self {
        Self {
            stage: Stage::TtMove,
            tt_move,
            tt_move_is_due: tt_move != NO_MOVE,
            moves: G::Moves::default(),
            bad_captures: G::Moves::default(),
            bad_captures_tried: 0,
            base,
            skips_quiet: false,
        }
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        picker: &mut MovePicker<G>,
        state: &G::State,
        args: NodeArgs,
    ) -> Option<(G::Move, Stage)> {
        if std::mem::take(&mut picker.tt_move_is_due)
            && let Some(choice) = self.move_of_key(state, picker.tt_move)
        {
            return Some((choice, Stage::TtMove));
        }
        if picker.stage == Stage::TtMove {
            (U::TACTICS.list_moves)(self.game, state, &mut picker.moves);
            self.rank_captures(picker, state, args);
        }
        if picker.stage == Stage::GoodCapture {
            while let Some(choice) = self.take_highest(picker) {
                if (U::TACTICS.see_at_least)(state, choice, 0) {
                    return Some((choice, Stage::GoodCapture));
                }
                picker.bad_captures.push(choice);
            }
            self.rank_quiet_moves(picker, state, args);
        }
        if !picker.skips_quiet
            && let Some(choice) = self.take_highest(picker)
        {
            return Some((choice, Stage::Quiet));
        }
        picker.bad_captures_tried += 1;
        picker
            .bad_captures
            .get(picker.bad_captures_tried - 1)
            .map(|&choice| (choice, Stage::BadCapture))
    }

    /// Two positions may share a hash, so a key from the table is never trusted to be legal.
    #[inline(always)]
    fn move_of_key(&self, state: &G::State, key: u16) -> Option<G::Move> {
        match U::TACTICS.move_of_key {
            Some(move_of_key) => move_of_key(state, key),
            None => {
                let mut moves = G::Moves::default();
                (U::TACTICS.list_moves)(self.game, state, &mut moves);
                moves.iter().copied().find(|&choice| self.key(state, choice) == key)
            }
        }
    }

    #[inline(always)]
    fn rank_captures(&mut self, picker: &mut MovePicker<G>, state: &G::State, args: NodeArgs) {
        picker.stage = Stage::GoodCapture;
        for (index, &choice) in picker.moves.iter().enumerate() {
            let gain = (U::TACTICS.gain)(state, choice);
            if gain != 0 && self.key(state, choice) != picker.tt_move {
                let keys = self.move_keys(state, choice, args);
                let score = self.thread_data.history.capture_history(keys);
                self.push_rank(gain * 2000 / U::TACTICS.unit + score / 8, index);
            }
        }
    }

    #[inline(always)]
    fn rank_quiet_moves(&mut self, picker: &mut MovePicker<G>, state: &G::State, args: NodeArgs) {
        picker.stage = Stage::Quiet;
        if picker.skips_quiet {
            return;
        }
        let (context, killer) = (self.history_context(args), self.stack_at(args.ply).killer);
        for (index, &choice) in picker.moves.iter().enumerate() {
            let keys = self.move_keys(state, choice, args);
            if keys.key != picker.tt_move && (U::TACTICS.gain)(state, choice) == 0 {
                let bonus = 4 * HISTORY_LIMIT * i32::from(keys.key == killer)
                    + HISTORY_LIMIT / 2 * i32::from((U::TACTICS.gives_check)(state, choice));
                self.push_rank(
                    self.thread_data.history.quiet_history(context, keys) + bonus,
                    index,
                );
            }
        }
    }

    #[inline(always)]
    fn push_rank(&mut self, score: i32, index: usize) {
        self.ranks.push(u64::from(score as u32 ^ 1 << 31) << 16 | MoveOrdering::unranked(index));
    }

    #[inline(always)]
    fn take_highest(&mut self, picker: &MovePicker<G>) -> Option<G::Move> {
        let ranks = &mut self.ranks[picker.base..];
        let (last, others) = ranks.split_last_mut()?;
        let mut highest = *last;
        for rank in others {
            (highest, *rank) = (highest.max(*rank), highest.min(*rank));
        }
        self.ranks.pop();
        Some(picker.moves[MoveOrdering::index(highest)])
    }

    #[inline(always)]
    pub(super) fn move_keys(&self, state: &G::State, choice: G::Move, args: NodeArgs) -> MoveKeys {
        MoveKeys {
            key: self.key(state, choice),
            piece_to: (U::TACTICS.piece_to)(state, choice),
            exposure: (U::TACTICS.exposure)(self.stack_at(args.ply).threats, choice),
        }
    }

    #[inline(always)]
    pub(super) fn history_context(&self, args: NodeArgs) -> HistoryContext {
        let after = |plies| self.stack_above(args.ply, plies).piece_to;
        HistoryContext { seat: args.seat, after: [after(1), after(2)] }
    }
}
