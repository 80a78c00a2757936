//! What the search has learnt about which moves to try first.

use langkah_core::Seat;

use super::MAX_DEPTH;

/// The key of no move.
pub(super) const NO_MOVE: u16 = u16::MAX;

pub(super) const HISTORY_LIMIT: i32 = 1 << 14;
const KILLER_BONUS: i32 = HISTORY_LIMIT / 8;
/// For each place that a move is ahead of the ninth in the game's list.
const LIST_BONUS: i32 = HISTORY_LIMIT / 16;

/// One thread's killer moves and history.
pub(super) struct MoveOrdering {
    /// For each ply, the last two moves that refuted a sibling.
    killers: Vec<[u16; 2]>,
    /// For each move key and seat, how often the move has cut rather than failed.
    history: Vec<[i16; 2]>,
}

impl MoveOrdering {
    pub fn new(move_keys: usize) -> Self {
        Self {
            killers: vec![[NO_MOVE; 2]; MAX_DEPTH as usize + 1],
            history: vec![[0; 2]; move_keys],
        }
    }

    /// A move's rank; the highest is tried first. From the top bits down: the game's `move_score`,
    /// the history with its bonuses, and the move's `index` in the game's list.
    #[inline(always)]
    pub fn rank(&self, seat: Seat, ply: usize, key: u16, move_score: i16, index: usize) -> u64 {
        let [newer, older] = self.killers[ply];
        let killer = i32::from(key == newer) * 2 + i32::from(key == older);
        let learnt = i32::from(self.history[usize::from(key)][seat.index() & 1])
            + killer * KILLER_BONUS
            + 8_usize.saturating_sub(index) as i32 * LIST_BONUS;
        let move_score = u64::from(move_score as u16 ^ 0x8000);
        move_score << 40 | ((learnt + HISTORY_LIMIT) as u64) << 16 | Self::unranked(index)
    }

    /// A rank that holds only the move's index.
    #[inline(always)]
    pub fn unranked(index: usize) -> u64 {
        u64::from(!(index as u16))
    }

    /// The `index` that went into a rank.
    #[inline(always)]
    pub fn index(rank: u64) -> usize {
        usize::from(!(rank as u16))
    }

    /// The key of the move that last cut at this ply.
    #[inline(always)]
    pub fn killer(&self, ply: usize) -> u16 {
        self.killers[ply][0]
    }

    /// Notes a move that cut.
    #[inline(always)]
    pub fn record_cutoff(&mut self, seat: Seat, ply: usize, key: u16, depth: u32) {
        let killers = &mut self.killers[ply];
        if killers[0] != key {
            *killers = [key, killers[0]];
        }
        self.apply_bonus(seat, key, Self::bonus(depth));
    }

    /// Notes a move that failed where a later one cut.
    #[inline(always)]
    pub fn record_failure(&mut self, seat: Seat, key: u16, depth: u32) {
        self.apply_bonus(seat, key, -Self::bonus(depth));
    }

    #[inline(always)]
    fn bonus(depth: u32) -> i32 {
        (16 * depth * depth).min(2048) as i32
    }

    #[inline(always)]
    fn apply_bonus(&mut self, seat: Seat, key: u16, bonus: i32) {
        apply_bonus(&mut self.history[usize::from(key)][seat.index() & 1], bonus);
    }
}

/// History gravity: a bonus shrinks as the count nears its limit, so old results fade and nothing
/// overflows.
#[inline(always)]
pub(super) fn apply_bonus(count: &mut i16, bonus: i32) {
    *count += (bonus - i32::from(*count) * bonus.abs() / HISTORY_LIMIT) as i16;
}
