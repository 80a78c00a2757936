//! Judging which stones of a finished game are dead.

use langkah_core::{Random, Seat, Stream};

use super::ownership::Ownership;
use crate::board::{Board, Cell};
use crate::point::{Point, PointSet, SLOTS, flood, neighbours, points};
use crate::rules::{Move, Position};

/// Playouts are added in rounds, while some group's fate is unclear.
const ROUND: u32 = 32;
const MAX_ROUNDS: u32 = 12;
/// A group is doubtful unless it has the same fate in this share of the playouts.
const SURE_SHARE: f64 = 0.8;
/// After a round that shows every group's fate this plainly, no more are played.
const PLAIN_SHARE: f64 = 0.9;
/// A group beside a doubtful one may be in a race with it, unless it survives this share.
const SAFE_SHARE: f64 = 0.95;
/// Stones with no eye are taken for dead among so many times as many of the other side's.
const ENCLOSING_ODDS: usize = 3;

/// What becomes of a position's stones in many of the engine's playouts.
#[derive(Clone, Debug, Default)]
pub struct FinalStatus {
    /// The stones that are taken for dead.
    pub dead: Vec<Move>,
    /// The stones that live by sharing liberties that neither side can fill.
    pub in_seki: Vec<Move>,
    /// The other stones.
    pub alive: Vec<Move>,
    /// Those of all three lists that only further play would settle.
    pub doubtful: Vec<Move>,
    /// The moves of the playouts.
    pub plies: u64,
}

impl FinalStatus {
    /// Judges a game that is taken to be over. The same stones always get the same verdict.
    ///
    /// A side's stones are judged by playouts in which it never breaks a seki, while the other side
    /// may. So a seki lives, and a group that a sacrifice kills does not.
    pub fn of(state: &Position) -> Self {
        let board = &state.board;
        // The order of the empty points depends on how the game was played.
        let state = &Position::new(
            Board::with_stones(board.size(), |point| board.cell(point).owner()),
            Seat::FIRST,
        );
        let mut random = Random::new(0, Stream::Deal);
        let mut samples = [[true, false], [false, true], [true, true]].map(Ownership::with_caution);
        let survival = |samples: &[Ownership; 3], stone, owner: Seat| {
            samples[owner.index()].survival(board, stone, owner)
        };
        for _ in 0..MAX_ROUNDS {
            samples[..2]
                .iter_mut()
                .for_each(|sample| sample.add(state, ROUND, &mut random, |_| {}));
            let mut is_plain = true;
            board.for_each_group(|stone, owner| {
                let share = survival(&samples, stone, owner);
                is_plain &= share.max(1.0 - share) >= PLAIN_SHARE;
            });
            if is_plain {
                break;
            }
        }
        samples[2].add(state, ROUND, &mut random, |_| {});
        let is_shared = |point| samples[2].share_of_point(point, Cell::Empty) > 0.5;
        let status = Self::by(board, |stone, owner| survival(&samples, stone, owner), is_shared);
        Self { plies: samples.iter().map(|sample| sample.plies).sum(), ..status }
    }

    /// From the share of the playouts that each stone's group survives, and the points that stay nobody's.
    pub(super) fn by(
        board: &Board,
        survival: impl Fn(Point, Seat) -> f64,
        is_shared: impl Fn(Point) -> bool,
    ) -> Self {
        let invaders = invaders(board, &survival);
        let mut status = Self::default();
        for stone in points(board.size()) {
            let Some(owner) = board.cell(stone).owner() else { continue };
            let is_lost =
                survival(stone, owner) < 0.5 && !can_connect(board, stone, owner, &survival);
            match () {
                () if is_lost || invaders.contains(stone) => &mut status.dead,
                () if board.group(stone).flat_map(neighbours).any(&is_shared) => {
                    &mut status.in_seki
                }
                () => &mut status.alive,
            }
            .push(Move::at(stone));
        }
        Self { doubtful: doubtful(board, &survival), ..status }
    }
}

/// Whether one safe move would join a group to one that is sure to live, as in an open ko. Playouts
/// often lose such stones, but they are in nobody's territory, so players leave them on the board.
fn can_connect(
    board: &Board,
    stone: Point,
    owner: Seat,
    survival: impl Fn(Point, Seat) -> f64,
) -> bool {
    let beside = |point, cell| board.those_with(neighbours(point), cell);
    board
        .group(stone)
        .flat_map(|own| beside(own, Cell::Empty))
        .filter(|&liberty| !board.is_self_atari(liberty, owner))
        .flat_map(|liberty| beside(liberty, Cell::of(owner)))
        .any(|friend| survival(friend, owner) >= SURE_SHARE)
}

/// The stones whose fate the playouts leave open, and those that may be in a race with them.
/// Playouts misplay races, so the fate of one side of a race says little of the other's.
fn doubtful(board: &Board, survival: impl Fn(Point, Seat) -> f64) -> Vec<Move> {
    let mut shares = [None; SLOTS];
    board.for_each_group(|first, owner| {
        let share = survival(first, owner);
        board.group(first).for_each(|stone| shares[stone] = Some(share));
    });
    let is_open =
        |&stone: &Point| shares[stone].is_some_and(|share| share.max(1.0 - share) < SURE_SHARE);
    let is_unsafe = |stone: Point| shares[stone].is_some_and(|share| share < SAFE_SHARE);
    let mut found = PointSet::default();
    for stone in points(board.size()).filter(is_open) {
        flood(stone, &mut found, is_unsafe);
    }
    points(board.size()).filter(|&stone| found.contains(stone)).map(Move::at).collect()
}

/// A few stones inside the other side's walls, that are not sure to live. Their player has passed
/// and not tried to make eyes, which players take for giving them up.
fn invaders(board: &Board, survival: impl Fn(Point, Seat) -> f64) -> PointSet {
    let mut found = Vec::new();
    for seat in Seat::all(2) {
        let (own, enemy) = (Cell::of(seat), Cell::of(seat.opponent()));
        let is_inside = |point| [own, Cell::Empty].contains(&board.cell(point));
        let room = points(board.size()).filter(|&point| is_inside(point)).count();
        let mut seen = PointSet::default();
        for first in points(board.size()).filter(|&point| board.cell(point) == own) {
            let region = flood(first, &mut seen, is_inside);
            let stones: Vec<_> =
                region.iter().copied().filter(|&point| board.cell(point) == own).collect();
            let mut walls = PointSet::default();
            let beside = region.iter().flat_map(|&point| neighbours(point));
            let walls: Vec<_> =
                beside.filter(|&point| board.cell(point) == enemy && walls.insert(point)).collect();
            let is_given_up = region.len() < room
                && ENCLOSING_ODDS * stones.len() <= walls.len()
                && stones.iter().all(|&stone| survival(stone, seat) < SURE_SHARE)
                && walls.iter().all(|&wall| survival(wall, seat.opponent()) >= 0.5);
            found.extend(stones.into_iter().filter(|_| is_given_up));
        }
    }
    found.into_iter().collect()
}
