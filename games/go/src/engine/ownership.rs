//! Ownership: who ends with each point in many playouts.

use langkah_core::{Random, Seat};

use super::patterns::FixedShapes;
use super::policy::play_out;
use super::tactics::{breaks_seki, is_sensible};
use crate::board::{Board, Cell};
use crate::point::{Point, SLOTS, points};
use crate::rules::Position;
use crate::scoring::owners;

/// How playouts from one position ended.
pub(crate) struct Ownership {
    /// By seat, whether it never breaks a seki.
    is_cautious: [bool; 2],
    playouts: u32,
    /// For each point, how often it ended as Black's, as White's, and as nobody's.
    endings: [[u32; 3]; SLOTS],
    pub plies: u64,
}

impl Ownership {
    pub fn with_caution(is_cautious: [bool; 2]) -> Self {
        Self { is_cautious, playouts: 0, endings: [[0; 3]; SLOTS], plies: 0 }
    }

    /// Adds playouts, and shows `note` the end of each. The sides take it in turns to begin, since
    /// the game is taken to be over.
    pub fn add(
        &mut self,
        state: &Position,
        playouts: u32,
        random: &mut Random,
        note: impl FnMut(&Position),
    ) {
        self.add_from(
            state,
            |playout| Seat::from_index(playout as usize % 2),
            playouts,
            random,
            note,
        );
    }

    /// The same, where `first` says who begins each playout.
    pub fn add_from(
        &mut self,
        state: &Position,
        first: impl Fn(u32) -> Seat,
        playouts: u32,
        random: &mut Random,
        mut note: impl FnMut(&Position),
    ) {
        let is_cautious = self.is_cautious;
        let allows = |board: &Board, point, seat: Seat| {
            is_sensible(board, point, seat)
                && !(is_cautious[seat.index()] && breaks_seki(board, point, seat))
        };
        for playout in 0..playouts {
            let mut end = state.with_turn(first(playout));
            self.plies += play_out(&mut end, random, &mut FixedShapes(allows), |_, _| {});
            note(&end);
            let owners = owners(&end.board);
            points(end.size()).for_each(|point| self.endings[point][owners[point] as usize] += 1);
        }
        self.playouts += playouts;
    }

    /// The share of the playouts in which a point ended as a seat's, or for `Empty` as nobody's.
    pub fn share_of_point(&self, point: Point, owner: Cell) -> f64 {
        f64::from(self.endings[point][owner as usize]) / f64::from(self.playouts)
    }

    /// How often the points of a stone's group ended as its owner's, of the times that they were anyone's.
    pub fn survival(&self, board: &Board, stone: Point, owner: Seat) -> f64 {
        let [kept, lost] = [owner, owner.opponent()].map(|seat| {
            board.group(stone).map(|point| self.endings[point][seat.index()]).sum::<u32>()
        });
        if lost == 0 { 1.0 } else { f64::from(kept) / f64::from(kept + lost) }
    }
}
