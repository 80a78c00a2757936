//! A pawn's way: its progress from the yard to home, and where that is on the shared track.
//!
//! A set of places is a word. In a seat's own terms bit n is progress n; in shared terms it is the
//! nth square after seat 1's start.

pub const YARD: u8 = 0;
/// The last square of the track before the home column.
pub const LAST_SHARED: u8 = 51;
pub const HOME: u8 = 57;
pub const PAWNS: usize = 4;
pub const MAX_PLAYERS: usize = 4;

pub const SQUARES: u32 = 52;
const RING: u64 = (1 << SQUARES) - 1;

/// Progress 1 to 51.
pub const ON_TRACK: u64 = RING - 1;

/// The four starts, and the four stars eight squares on, in shared terms.
pub const SAFE: u64 = (1 | 1 << 13 | 1 << 26 | 1 << 39) * (1 | 1 << 8);

/// Own places as shared squares, for a seat that starts at square `start`.
#[inline(always)]
pub const fn shared(own: u64, start: u32) -> u64 {
    let from_start = (own & ON_TRACK) >> 1;
    (from_start << start | from_start >> (SQUARES - start)) & RING
}

/// Shared squares as own places. The square behind the start is on no pawn's way.
#[inline(always)]
pub const fn own(shared: u64, start: u32) -> u64 {
    (shared >> start | shared << (SQUARES - start)) << 1 & ON_TRACK
}

/// The places from 1 to `steps` ahead of these.
#[inline(always)]
pub fn ahead(places: u64, steps: u32) -> u64 {
    (1..=steps).fold(0, |reached, step| reached | places << step)
}
