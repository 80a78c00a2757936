//! The 3×3 shapes round a move. Those that differ only by a rotation, a mirror image or an exchange
//! of the colours and the mover get one number.

use std::sync::LazyLock;

use langkah_core::Seat;

use crate::board::{Board, Cell};
use crate::point::{Point, ring};

/// The number of shapes.
pub const SHAPES: usize = 1107;
/// The number of shapes with one opposing stone marked as the last move.
pub const REPLY_SHAPES: usize = 2490;

/// The cells of a [`ring`], two bits each from the top, with Black as the mover.
#[derive(Clone, Copy)]
pub struct Ring(u16);

/// The low bit of each cell.
const LOW_BITS: u16 = 0x5555;

impl Ring {
    #[inline(always)]
    pub fn round(board: &Board, point: Point, mover: Seat) -> Self {
        let code = ring(point).iter().fold(0, |code, &near| code << 2 | board.cell(near) as u16);
        let stones = !code >> 1 & LOW_BITS;
        Self(code ^ (stones * mover.index() as u16))
    }

    /// Turned so that the last move's `place` comes first. That cell is known, so its bits tell
    /// instead whether it is beside the move or diagonal to it.
    #[inline(always)]
    fn seen_from(self, place: usize) -> usize {
        usize::from(self.0.rotate_left(2 * place as u32) & 0x3fff) | (place % 2) << 14
    }

    fn cell(self, place: usize) -> u16 {
        self.0 >> (14 - 2 * (place % 8)) & 3
    }

    fn mirrored(self) -> Self {
        Self((0..8).fold(0, |code, place| code << 2 | self.cell(8 - place)))
    }

    /// Whether its border is that of a point in the middle, on a side or in a corner.
    fn can_occur(self) -> bool {
        let border = (0..8).map(|place| u8::from(self.cell(place) == Cell::Border as u16) << place);
        let border: u8 = border.sum();
        (0..4).any(|turns| [0, 0b111, 0b1_1111].contains(&border.rotate_right(2 * turns)))
    }
}

pub struct Shapes {
    by_ring: Box<[u16; 1 << 16]>,
    by_reply: Box<[u16; 1 << 15]>,
}

const UNNUMBERED: u16 = u16::MAX;

fn unnumbered<const SIZE: usize>() -> Box<[u16; SIZE]> {
    vec![UNNUMBERED; SIZE].try_into().expect("the sizes are the same")
}

/// Gives the next number to these places, unless they have one.
fn number(table: &mut [u16], count: &mut u16, places: &[usize]) {
    if table[places[0]] == UNNUMBERED {
        places.iter().for_each(|&place| table[place] = *count);
        *count += 1;
    }
}

impl Shapes {
    pub fn get() -> &'static Self {
        static SHAPES: LazyLock<Shapes> = LazyLock::new(Shapes::number_all);
        &SHAPES
    }

    fn number_all() -> Self {
        let (mut by_ring, mut by_reply) = (unnumbered(), unnumbered());
        let (mut shapes, mut replies) = (0, 0);
        for ring in (0..=u16::MAX).map(Ring).filter(|ring| ring.can_occur()) {
            let mirrored = ring.mirrored();
            let images = [0, 4, 8, 12]
                .map(|bits| [ring, mirrored].map(|side| usize::from(side.0.rotate_left(bits))));
            number(&mut by_ring[..], &mut shapes, images.as_flattened());
            for place in (0..8).filter(|&place| ring.cell(place) == Cell::White as u16) {
                let images = [ring.seen_from(place), mirrored.seen_from((8 - place) % 8)];
                number(&mut by_reply[..], &mut replies, &images);
            }
        }
        Self { by_ring, by_reply }
    }

    /// A number below [`SHAPES`].
    #[inline(always)]
    pub fn of(&self, ring: Ring) -> usize {
        self.by_ring[usize::from(ring.0)].into()
    }

    /// A number below [`REPLY_SHAPES`], where the last move is at this place of the ring.
    #[inline(always)]
    pub fn of_reply(&self, ring: Ring, place: usize) -> usize {
        self.by_reply[ring.seen_from(place)].into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// By Burnside's lemma there are 954 shapes in the middle, 135 on a side and 18 in a corner.
    #[test]
    fn the_counts_are_right() {
        let count = |table: &[u16]| {
            table
                .iter()
                .filter(|&&number| number != UNNUMBERED)
                .max()
                .map(|&last| last as usize + 1)
        };
        assert_eq!(count(&Shapes::get().by_ring[..]), Some(954 + 135 + 18));
        assert_eq!(count(&Shapes::get().by_ring[..]), Some(SHAPES));
        assert_eq!(count(&Shapes::get().by_reply[..]), Some(REPLY_SHAPES));
    }
}
