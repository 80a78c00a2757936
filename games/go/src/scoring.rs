//! Counting a game, and judging which stones are dead.

use arrayvec::ArrayVec;
use langkah_core::{Game, Random, Seat};

use crate::board::{Board, Cell};
use crate::playout::{Manner, play_out};
use crate::point::{MOST_POINTS, Point, PointSet, SLOTS, neighbours, points};
use crate::rules::{Go, Move, Position};

/// Visits each empty or dead point that only one seat's living stones can reach, with that seat.
#[inline(always)]
pub(crate) fn for_each_territory(
    board: &Board,
    dead: &PointSet,
    mut visit: impl FnMut(Point, Seat),
) {
    let is_open = |point| board.cell(point) == Cell::Empty || dead.contains(point);
    let (mut seen, mut region) = (PointSet::default(), ArrayVec::<u16, MOST_POINTS>::new());
    let dead_stones = points(if *dead == PointSet::default() { 0 } else { board.size() })
        .filter(|&point| dead.contains(point));
    for first in board.empty_points().iter().map(|&point| point.into()).chain(dead_stones) {
        if !seen.insert(first) {
            continue;
        }
        region.clear();
        region.push(first as u16);
        let (mut reached, mut next) = ([false; 4], 0);
        while let Some(&point) = region.get(next) {
            for beside in neighbours(point.into()) {
                if !is_open(beside) {
                    reached[board.cell(beside) as usize] = true;
                } else if seen.insert(beside) {
                    region.push(beside as u16);
                }
            }
            next += 1;
        }
        if reached[0] != reached[1] {
            region
                .iter()
                .for_each(|&point| visit(point.into(), Seat::from_index(reached[1].into())));
        }
    }
}

/// Each seat's living stones and territory.
#[inline(always)]
pub(crate) fn areas(board: &Board, dead: &PointSet) -> [u16; 2] {
    let mut counts = [0; 4];
    points(board.size())
        .for_each(|point| counts[board.cell(point) as usize] += u16::from(!dead.contains(point)));
    for_each_territory(board, dead, |_, seat| counts[seat.index()] += 1);
    [counts[0], counts[1]]
}

/// What becomes of a position's stones in many careful playouts.
#[derive(Clone, Debug)]
pub struct Judgement {
    /// The stones that are taken more often than not.
    pub dead: Vec<Move>,
    /// The stones that live by sharing liberties that neither side can fill.
    pub in_seki: Vec<Move>,
    /// The other stones.
    pub alive: Vec<Move>,
    pub(crate) black_share: f64,
    pub(crate) plies: u64,
}

impl Judgement {
    /// Enough playouts to be sure of any group that is not truly unsettled.
    pub const PLAYOUTS: u32 = 1000;

    /// The sides take it in turns to begin, since the game is taken to be over.
    pub fn of(game: &Go, state: &Position, playouts: u32, random: &mut Random) -> Self {
        // For each point, how often it ended as Black's, as White's, and as nobody's.
        let (mut endings, mut black_wins, mut plies) = ([[0_u32; 3]; SLOTS], 0.0, 0);
        for playout in 0..playouts {
            let mut end = state.with_turn(Seat::from_index(playout as usize % 2));
            plies += play_out(&mut end, Manner::Careful, random);
            black_wins += game.payoff(&end, Seat::FIRST);
            points(end.size())
                .for_each(|point| endings[point][end.board.cell(point) as usize] += 1);
            for_each_territory(&end.board, &end.dead, |point, seat| {
                endings[point][Cell::Empty as usize] -= 1;
                endings[point][seat.index()] += 1;
            });
        }
        let black_share = black_wins / f64::from(playouts);
        let (dead, in_seki, alive) = (Vec::new(), Vec::new(), Vec::new());
        let mut judgement = Self { dead, in_seki, alive, black_share, plies };
        let board = &state.board;
        for stone in points(board.size()) {
            let Some(owner) = board.cell(stone).owner() else { continue };
            let held_by = |seat: Seat| {
                board.group(stone).map(|point| endings[point][seat.index()]).sum::<u32>()
            };
            let is_shared = |point: Point| 2 * endings[point][Cell::Empty as usize] > playouts;
            match () {
                () if held_by(owner.opponent()) > held_by(owner) => &mut judgement.dead,
                () if board.group(stone).flat_map(neighbours).any(is_shared) => {
                    &mut judgement.in_seki
                }
                () => &mut judgement.alive,
            }
            .push(Move::at(stone));
        }
        judgement
    }
}

impl Go {
    /// A finished game's result as SGF and GTP write it: `B+3.5`, `W+1` or `0`.
    pub fn result(&self, end: &Position) -> String {
        // A komi such as 6.3 is not exact in binary.
        match (self.margin(end) * 1e6).round() / 1e6 {
            0.0 => "0".to_owned(),
            margin => format!("{}+{}", if margin > 0.0 { 'B' } else { 'W' }, margin.abs()),
        }
    }
}
