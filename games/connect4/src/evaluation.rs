//! The named terms, and what the engine knows.

use langkah_core::{Score, Seat, Terms, Working};
use langkah_search::textbook::{Criteria, LineGame};
use langkah_search::tuned::{Quiescence, SearchHeuristics};

use crate::bits::{self, CENTRE_FIRST, EVEN_ROWS, ODD_ROWS};
use crate::rules::{ConnectFour, Moves, Position};

impl Terms for ConnectFour {
    const TERMS: &'static [&'static str] = &["open-lines", "threats", "centre", "engine"];

    #[inline(always)]
    fn term(&self, index: usize, state: &Position, seat: Seat) -> f64 {
        let (own, theirs) = state.sides(seat);
        let lead = |own: u64, theirs: u64| own.count_ones() as i32 - theirs.count_ones() as i32;
        f64::from(match index {
            0 => self.open_lines(state, seat),
            1 => lead(bits::threats(own, state.filled), bits::threats(theirs, state.filled)),
            2 => lead(own & bits::column(3), theirs & bits::column(3)),
            _ => engine_value(self, state, seat),
        })
    }

    fn working(&self, index: usize, state: &Position, seat: Seat) -> Option<Working> {
        let count = |seat| {
            let (own, theirs) = state.sides(seat);
            match index {
                0 => f64::from(bits::count_fours(bits::BOARD ^ theirs)),
                1 => bits::threats(own, state.filled).count_ones().into(),
                _ => (own & bits::column(3)).count_ones().into(),
            }
        };
        (index < 3).then(|| Working::of_counts(seat, count))
    }
}

impl Criteria for ConnectFour {}

/// Open lines, and threats. When the board fills up, the first player is the one who gets the
/// odd rows and the second the even, so a threat on one's own rows counts most.
#[inline(always)]
fn engine_value(game: &ConnectFour, state: &Position, seat: Seat) -> i32 {
    let threats = |seat: Seat| {
        let cells = bits::threats(state.sides(seat).0, state.filled);
        let own_rows = if seat == Seat::FIRST { ODD_ROWS } else { EVEN_ROWS };
        (4 * cells.count_ones() + 8 * (cells & own_rows).count_ones()) as i32
    };
    game.open_lines(state, seat) + threats(seat) - threats(seat.opponent())
}

/// Takes a win, blocks a threat, and plays under none.
#[derive(Clone, Copy, Debug)]
pub struct ConnectFourHeuristics;

/// A column that wins, or else one that must be blocked. With two to block, either loses.
#[inline(always)]
fn forced_move(state: &Position) -> Option<u8> {
    let playable = bits::playable(state.filled);
    let wins = bits::threats(state.own, state.filled) & playable;
    let blocks = bits::threats(state.own ^ state.filled, state.filled) & playable;
    (wins | blocks != 0).then(|| bits::column_of(if wins != 0 { wins } else { blocks }))
}

impl SearchHeuristics<ConnectFour> for ConnectFourHeuristics {
    #[inline(always)]
    fn evaluate(&self, game: &ConnectFour, state: &Position) -> Score {
        Score::new(engine_value(game, state, state.mover))
    }

    #[inline(always)]
    fn list_moves(&self, _: &ConnectFour, state: &Position, moves: &mut Moves) {
        if let Some(column) = forced_move(state) {
            return moves.push(column);
        }
        let playable = bits::playable(state.filled);
        let safe = playable & !(bits::threats(state.own ^ state.filled, state.filled) >> 1);
        let cells = if safe != 0 { safe } else { playable };
        for column in CENTRE_FIRST {
            if cells & bits::column(column) != 0 {
                moves.push(column);
            }
        }
    }

    #[inline(always)]
    fn move_score(&self, _: &ConnectFour, state: &Position, column: u8, _: u32) -> i16 {
        let cell = bits::playable(state.filled) & bits::column(column);
        bits::threats(state.own | cell, state.filled | cell).count_ones() as i16
    }

    #[inline(always)]
    fn list_noisy_moves(&self, _: &ConnectFour, state: &Position, moves: &mut Moves) -> Quiescence {
        Quiescence::forced(forced_move(state), moves)
    }
}
