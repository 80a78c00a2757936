//! Numbers the positions of a few pieces, with Black to move. A side is a choice among 60 kinds of
//! piece: a king on one of 32 squares, or a man on one of 28.

use langkah_core::Seat;
use langkah_core::cpu::SetBits;

use crate::board::Board;

const KINDS: usize = 60;

/// The pieces of the mover and of the opponent in each part of the database.
const PARTS: [(usize, usize); 6] = [(1, 1), (1, 2), (2, 1), (1, 3), (2, 2), (3, 1)];

/// The ways to choose up to three of so many.
#[inline(always)]
fn choices(among: usize, chosen: usize) -> usize {
    match chosen {
        1 => among,
        2 => among * among.saturating_sub(1) / 2,
        _ => among * among.saturating_sub(1) * among.saturating_sub(2) / 6,
    }
}

fn parts(pieces: i32) -> impl Iterator<Item = (usize, usize)> {
    PARTS.into_iter().filter(move |(own, theirs)| own + theirs <= pieces as usize)
}

fn part_size((own, theirs): (usize, usize)) -> usize {
    choices(KINDS, own) * choices(KINDS, theirs)
}

/// The places for positions of up to so many pieces.
pub fn size(pieces: i32) -> usize {
    parts(pieces).map(part_size).sum()
}

/// The place of a position in which both sides have a piece.
pub fn place(board: &Board) -> usize {
    let Board { own, theirs, kings, .. } = board.as_black();
    let rank = |kings: u32, men: u32| -> usize {
        let kinds = SetBits(u64::from(men) << 32 | u64::from(kings));
        kinds.enumerate().map(|(before, kind)| choices(kind as usize, before + 1)).sum()
    };
    let part = (own.count_ones() as usize, theirs.count_ones() as usize);
    let start: usize = PARTS.into_iter().take_while(|&other| other != part).map(part_size).sum();
    start
        + rank(own & kings, own & !kings) * choices(KINDS, part.1)
        + rank(theirs & kings, (theirs & !kings) >> 4)
}

/// Every side of so many pieces, in the order of their ranks, as its kings and its men.
fn sides(pieces: usize) -> impl Iterator<Item = (u32, u32)> {
    // The next larger number with as many bits set.
    let next = |&kinds: &u64| {
        let carried = kinds + (kinds & kinds.wrapping_neg());
        Some(carried | (kinds ^ carried) >> (kinds.trailing_zeros() + 2))
    };
    let all = std::iter::successors(Some((1 << pieces) - 1), next).take(choices(KINDS, pieces));
    all.map(|kinds| (kinds as u32, (kinds >> 32) as u32))
}

/// The position at each place, or `None` where two pieces would share a square.
pub fn boards(pieces: i32) -> impl Iterator<Item = Option<Board>> {
    parts(pieces).flat_map(|part| {
        sides(part.0).flat_map(move |(kings, men)| {
            sides(part.1).map(move |(their_kings, their_men)| {
                let (own, theirs) = (kings | men, their_kings | their_men << 4);
                let board = Board { own, theirs, kings: kings | their_kings, mover: Seat::FIRST };
                ((own | theirs).count_ones() as usize == part.0 + part.1).then_some(board)
            })
        })
    })
}
