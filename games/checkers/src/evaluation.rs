//! What the engine knows: a learned evaluation, the endings, and which lines deserve the depth.

use langkah_core::{Score, mix};
use langkah_search::patterns::Layout;
use langkah_search::tuned::{Quiescence, SearchHeuristics, Tactics};

use crate::board::{Move, count};
use crate::moves::{Moves, Reach};
use crate::patterns::{LANES, LAYOUT, MAN, features, material};
use crate::rules::{QUIET_PLIES, QUIET_PLIES_IN_SIGHT};
use crate::{Checkers, Position, endings};

/// A win of the database's that the forty-move rule might yet spoil is worth this, less its plies.
const LIKELY_WIN: i32 = 25 * MAN;

/// Plays out every exchange before it evaluates.
#[derive(Clone, Copy, Debug)]
pub struct CheckersHeuristics {
    layout: &'static Layout<LANES>,
    weights: &'static [u8],
}

impl Default for CheckersHeuristics {
    fn default() -> Self {
        Self::new(langkah_core::weights!("checkers", "patterns.bin"))
    }
}

impl CheckersHeuristics {
    /// Heuristics with other weights than those that are built in.
    pub fn new(weights: &'static [u8]) -> Self {
        Self { layout: &LAYOUT, weights }
    }
}

impl SearchHeuristics<Checkers> for CheckersHeuristics {
    const HAS_TACTICS: bool = true;

    /// There is no passing, since having to move is so often what loses.
    const TACTICS: Tactics<Checkers> = Tactics {
        unit: MAN / 4,
        list_moves: |game, state, moves| state.reach.list(&state.board, game.must_capture, moves),
        piece_to_count: 4 * 32 * 4,
        piece_to: |Position { board, .. }, choice| {
            let piece = 2 * board.mover.index() + (board.kings >> choice.from & 1) as usize;
            (32 * piece + usize::from(choice.from)) * 4 + usize::from(choice.branch % 4)
        },
        gain: |_, choice| MAN * count(choice.captured),
        in_check: |game, state| game.must_capture && state.reach.jumpers() != 0,
        pawn_key: |Position { board, .. }| mix(u64::from(!board.empty() & !board.kings)),
        ..Tactics::NONE
    };

    /// It is too long to be copied into each of its callers.
    #[inline(never)]
    fn evaluate(&self, game: &Checkers, state: &Position) -> Score {
        game.cpu.run(
            #[inline(always)]
            || Score::new(self.layout.evaluate(self.weights, &features(self.layout, state))),
        )
    }

    /// A beginner counts the pieces and runs for a king, leaving the first row open.
    fn evaluate_naively(&self, _: &Checkers, Position { board, .. }: &Position) -> Option<Score> {
        let rows = board.advance(board.mover) - board.advance(board.mover.opponent());
        Some(Score::new(material(*board) + MAN / 40 * rows))
    }

    /// Hundredths of a man.
    fn value(&self, _: &Position, score: Score) -> f64 {
        f64::from(100 * score.points() / MAN)
    }

    #[inline(always)]
    fn list_moves(&self, game: &Checkers, state: &Position, moves: &mut Moves) {
        state.reach.list(&state.board, game.must_capture, moves);
    }

    #[inline(always)]
    fn move_score(&self, _: &Checkers, _: &Position, choice: Move, _: u32) -> i16 {
        count(choice.captured) as i16
    }

    #[inline(always)]
    fn list_noisy_moves(&self, game: &Checkers, state: &Position, moves: &mut Moves) -> Quiescence {
        let reach = &state.reach;
        if reach.jumpers() == 0 {
            return Quiescence::StandPat;
        }
        reach.list_captures(&state.board, moves);
        if game.must_capture { Quiescence::MustMove } else { Quiescence::StandPat }
    }

    /// A capture that only one piece can make costs no depth, and a threat at the horizon is
    /// answered.
    #[inline(always)]
    fn extends(&self, game: &Checkers, state: &Position, depth: u32) -> bool {
        let board = &state.board;
        match state.reach.jumpers() {
            0 => depth == 0 && Reach::of(&board.for_seat(board.mover.opponent())).jumpers() != 0,
            jumpers => depth > 0 && game.must_capture && count(jumpers) == 1,
        }
    }

    /// The database knows no draw rules. Its win is a proof if it ends before the forty-move rule
    /// could, and once that rule is within sight any other is left to the search.
    #[inline(always)]
    fn probe(&self, game: &Checkers, state: &Position, ply: usize) -> Option<Score> {
        if !game.must_capture
            || count(!state.board.empty()) > endings::PIECES
            || state.reach.jumpers() != 0
        {
            return None;
        }
        let Some(plies) = endings::plies_to_end(&state.board) else { return Some(Score::DRAW) };
        let win = match usize::from(state.quiet_plies) {
            quiet if quiet + plies <= QUIET_PLIES => Score::win_in(ply + plies),
            ..QUIET_PLIES_IN_SIGHT => Score::new(LIKELY_WIN - (ply + plies) as i32),
            _ => return None,
        };
        Some(if plies % 2 == 1 { win } else { -win })
    }
}
