//! Judging which stones are dead, by ownership: who ends with each point in many playouts.

use langkah_core::{Game, Random, Seat};

use super::policy::play_out;
use crate::board::{Board, Cell};
use crate::point::{Point, SLOTS, neighbours, points};
use crate::rules::{Go, Move, Position};
use crate::scoring::for_each_territory;

/// How many playouts from one position ended.
pub(super) struct Ownership {
    playouts: u32,
    /// For each point, how often it ended as Black's, as White's, and as nobody's.
    endings: [[u32; 3]; SLOTS],
    black_wins: f64,
    pub plies: u64,
}

impl Ownership {
    /// The sides take it in turns to begin, since the game is taken to be over.
    pub fn of(game: &Go, state: &Position, playouts: u32, random: &mut Random) -> Self {
        let mut ownership = Self { playouts, endings: [[0; 3]; SLOTS], black_wins: 0.0, plies: 0 };
        for playout in 0..playouts {
            let mut end = state.with_turn(Seat::from_index(playout as usize % 2));
            ownership.plies += play_out(&mut end, random, |_, _| {});
            ownership.black_wins += game.payoff(&end, Seat::FIRST);
            let endings = &mut ownership.endings;
            points(end.size())
                .for_each(|point| endings[point][end.board.cell(point) as usize] += 1);
            for_each_territory(&end.board, &end.dead, |point, seat| {
                endings[point][Cell::Empty as usize] -= 1;
                endings[point][seat.index()] += 1;
            });
        }
        ownership
    }

    /// A seat's share of the wins.
    pub fn share(&self, seat: Seat) -> f64 {
        let black = self.black_wins / f64::from(self.playouts);
        if seat == Seat::FIRST { black } else { 1.0 - black }
    }

    /// The share of the playouts in which a point ended as a seat's, or for `Empty` as nobody's.
    pub fn share_of_point(&self, point: Point, owner: Cell) -> f64 {
        f64::from(self.endings[point][owner as usize]) / f64::from(self.playouts)
    }

    pub fn final_status(&self, board: &Board) -> FinalStatus {
        let mut status = FinalStatus { dead: Vec::new(), in_seki: Vec::new(), alive: Vec::new() };
        let is_shared = |point| self.share_of_point(point, Cell::Empty) > 0.5;
        for stone in points(board.size()) {
            let Some(owner) = board.cell(stone).owner() else { continue };
            let held_by = |seat: Seat| {
                board.group(stone).map(|point| self.endings[point][seat.index()]).sum::<u32>()
            };
            match () {
                () if held_by(owner.opponent()) > held_by(owner) => &mut status.dead,
                () if board.group(stone).flat_map(neighbours).any(is_shared) => &mut status.in_seki,
                () => &mut status.alive,
            }
            .push(Move::at(stone));
        }
        status
    }
}

/// What becomes of a position's stones in many of the engine's playouts.
#[derive(Clone, Debug)]
pub struct FinalStatus {
    /// The stones that are taken more often than not.
    pub dead: Vec<Move>,
    /// The stones that live by sharing liberties that neither side can fill.
    pub in_seki: Vec<Move>,
    /// The other stones.
    pub alive: Vec<Move>,
}

impl FinalStatus {
    /// Enough playouts to be sure of any group that is not truly unsettled.
    pub const PLAYOUTS: u32 = 1000;

    /// Judges a game that is taken to be over.
    pub fn of(game: &Go, state: &Position, playouts: u32, random: &mut Random) -> Self {
        Ownership::of(game, state, playouts, random).final_status(&state.board)
    }
}
