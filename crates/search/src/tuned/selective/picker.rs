//! Staged move ordering. Most nodes cut after a move or two, so each stage is prepared only when
//! the one before it has run out.

use langkah_core::{Game, Hashed, MoveList, ZeroSum};

use super::lessons::{Setting, Trait};
use crate::tuned::SearchHeuristics;
use crate::tuned::node::{Task, Worker};
use crate::tuned::ordering::{HISTORY_LIMIT, NO_MOVE, Ordering};

/// In the order in which they are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The table's move.
    Favourite,
    /// The moves that gain and do not lose the exchange, the largest gain first.
    Winning,
    /// The killer, and then the other quiet moves by their history.
    Quiet,
    /// The moves that gain, but lose more in the exchange.
    Losing,
}

/// One node's place among its moves. The stage's ranks are on top of the worker's stack.
pub struct Picker<G: Game> {
    stage: Stage,
    favourite: u16,
    favourite_is_due: bool,
    moves: G::Moves,
    losing: G::Moves,
    losing_tried: usize,
    /// Where its ranks begin.
    pub base: usize,
    pub skips_quiet: bool,
}

impl<G: Game> Picker<G> {
    #[inline(always)]
    pub fn new(favourite: u16, base: usize) -> Self {
        Self {
            stage: Stage::Favourite,
            favourite,
            favourite_is_due: favourite != NO_MOVE,
            moves: G::Moves::default(),
            losing: G::Moves::default(),
            losing_tried: 0,
            base,
            skips_quiet: false,
        }
    }
}

impl<G: ZeroSum + Hashed, U: SearchHeuristics<G>> Worker<'_, G, U> {
    #[inline(always)]
    pub(super) fn pick(
        &mut self,
        picker: &mut Picker<G>,
        state: &G::State,
        task: Task,
    ) -> Option<(G::Move, Stage)> {
        if std::mem::take(&mut picker.favourite_is_due)
            && let Some(choice) = self.move_of_key(state, picker.favourite)
        {
            return Some((choice, Stage::Favourite));
        }
        if picker.stage == Stage::Favourite {
            (U::TACTICS.list_moves)(self.game, state, &mut picker.moves);
            self.rank_gains(picker, state);
        }
        if picker.stage == Stage::Winning {
            while let Some(choice) = self.take_highest(picker) {
                if (U::TACTICS.see_at_least)(state, choice, 0) {
                    return Some((choice, Stage::Winning));
                }
                picker.losing.push(choice);
            }
            self.rank_quiet_moves(picker, state, task);
        }
        if !picker.skips_quiet
            && let Some(choice) = self.take_highest(picker)
        {
            return Some((choice, Stage::Quiet));
        }
        picker.losing_tried += 1;
        picker.losing.get(picker.losing_tried - 1).map(|&choice| (choice, Stage::Losing))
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
    fn rank_gains(&mut self, picker: &mut Picker<G>, state: &G::State) {
        picker.stage = Stage::Winning;
        for (index, &choice) in picker.moves.iter().enumerate() {
            let gain = (U::TACTICS.gain)(state, choice);
            if gain != 0 && self.key(state, choice) != picker.favourite {
                let merit = self.notes.lessons.noisy_merit(self.trait_of(state, choice));
                self.push_rank(gain * 2000 / U::TACTICS.unit + merit / 8, index);
            }
        }
    }

    #[inline(always)]
    fn rank_quiet_moves(&mut self, picker: &mut Picker<G>, state: &G::State, task: Task) {
        picker.stage = Stage::Quiet;
        if picker.skips_quiet {
            return;
        }
        let (setting, killer) = (self.setting(task), self.frame(task.ply).killer);
        for (index, &choice) in picker.moves.iter().enumerate() {
            let of_move = self.trait_of(state, choice);
            if of_move.key != picker.favourite && (U::TACTICS.gain)(state, choice) == 0 {
                let bonus = 4 * HISTORY_LIMIT * i32::from(of_move.key == killer)
                    + HISTORY_LIMIT / 2 * i32::from((U::TACTICS.threatens)(state, choice));
                self.push_rank(self.notes.lessons.quiet_merit(setting, of_move) + bonus, index);
            }
        }
    }

    #[inline(always)]
    fn push_rank(&mut self, merit: i32, index: usize) {
        self.ranks.push(u64::from(merit as u32 ^ 1 << 31) << 16 | Ordering::unranked(index));
    }

    #[inline(always)]
    fn take_highest(&mut self, picker: &Picker<G>) -> Option<G::Move> {
        let ranks = &mut self.ranks[picker.base..];
        let (last, others) = ranks.split_last_mut()?;
        let mut highest = *last;
        for rank in others {
            (highest, *rank) = (highest.max(*rank), highest.min(*rank));
        }
        self.ranks.pop();
        Some(picker.moves[Ordering::index(highest)])
    }

    #[inline(always)]
    pub(super) fn trait_of(&self, state: &G::State, choice: G::Move) -> Trait {
        Trait { key: self.key(state, choice), piece_to: (U::TACTICS.piece_to)(state, choice) }
    }

    #[inline(always)]
    pub(super) fn setting(&self, task: Task) -> Setting {
        let after = |plies| self.frame_above(task.ply, plies).piece_to;
        Setting { seat: task.seat, after: [after(1), after(2)] }
    }
}
