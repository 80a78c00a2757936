//! What the tuned search is told: the evaluation, and which captures are worth following.

use cozy_chess::{BitBoard, Board, Move, Piece, Rank};
use langkah_core::cpu::Cpu;
use langkah_core::{Game, Score};
use langkah_search::network::Accumulator;
use langkah_search::tuned::{Quiescence, SearchHeuristics, Tactics};

use crate::evaluation::{Weights, is_known_draw};
use crate::plain::material;
use crate::rules::{Chess, Endless, Moves, Position, en_passant};
use crate::see::{gain, piece_on, see_at_least};

/// Tries first the captures that win most, and plays out exchanges and checks before it evaluates.
#[derive(Clone, Copy, Debug, Default)]
pub struct ChessHeuristics(pub Weights);

/// MVV-LVA: the most valuable victim first, and then the least valuable attacker.
#[inline(always)]
fn mvv_lva(board: &Board, choice: Move) -> i16 {
    (gain(board, choice) - piece_on(board, choice.from) as i32) as i16
}

#[inline(always)]
fn loses_material(board: &Board, choice: Move) -> bool {
    !see_at_least(board, choice, 0)
}

/// The squares on which a pawn takes or promotes.
#[inline(always)]
fn pawn_targets(board: &Board) -> BitBoard {
    let passed = en_passant(board).map_or(BitBoard::EMPTY, |square| square.bitboard());
    passed | Rank::First.bitboard() | Rank::Eighth.bitboard()
}

#[inline(always)]
fn list_captures(board: &Board, moves: &mut Moves) {
    let (enemies, of_pawns) = (board.colors(!board.side_to_move()), pawn_targets(board));
    board.generate_moves(|mut of_piece| {
        of_piece.to &= if of_piece.piece == Piece::Pawn { enemies | of_pawns } else { enemies };
        for choice in of_piece {
            if choice.promotion.is_none_or(|piece| piece == Piece::Queen)
                && !loses_material(board, choice)
            {
                moves.push(choice);
            }
        }
        false
    });
}

impl SearchHeuristics<Chess> for ChessHeuristics {
    const HAS_TACTICS: bool = true;
    const TACTICS: Tactics<Chess> = crate::tactics::TACTICS;

    /// The evaluations are too long to be copied into each of their callers.
    #[inline(never)]
    fn evaluate(&self, _: &Chess, state: &Position) -> Score {
        Cpu::detect().run(
            #[inline(always)]
            || Score::new(self.0.evaluate(&state.board)),
        )
    }

    #[inline(never)]
    fn evaluate_incrementally(
        &self,
        _: &Chess,
        state: &Position,
        accumulator: &mut Accumulator,
    ) -> Score {
        Cpu::detect().run(
            #[inline(always)]
            || Score::new(self.0.evaluate_incrementally(state, accumulator)),
        )
    }

    /// Pruning and corrections would blur a draw that was only an evaluation.
    #[inline(always)]
    fn probe(&self, _: &Chess, state: &Position, _: usize) -> Option<Score> {
        is_known_draw(&state.board).then_some(Score::DRAW)
    }

    /// A beginner counts the pieces.
    fn evaluate_naively(&self, _: &Chess, Position { board, .. }: &Position) -> Option<Score> {
        let mover = board.side_to_move();
        Some(Score::new(material(board, mover) - material(board, !mover)))
    }

    /// Check extension: a check costs no depth, since the answers are few, and mates hide behind
    /// them.
    #[inline(always)]
    fn extends(&self, _: &Chess, state: &Position, _: u32) -> bool {
        !state.board.checkers().is_empty()
    }

    #[inline(always)]
    fn list_moves(&self, _: &Chess, Position { board, .. }: &Position, moves: &mut Moves) {
        Endless.list_moves(board, moves);
        let (enemies, mut captures) = (board.colors(!board.side_to_move()), 0);
        for index in 0..moves.len() {
            if enemies.has(moves[index].to) && !loses_material(board, moves[index]) {
                moves.swap(index, captures);
                captures += 1;
            }
        }
        sort_by_mvv_lva(board, &mut moves[..captures]);
    }

    #[inline(always)]
    fn move_score(
        &self,
        _: &Chess,
        Position { board, .. }: &Position,
        choice: Move,
        _: u32,
    ) -> i16 {
        if gain(board, choice) == 0 || loses_material(board, choice) {
            0
        } else {
            mvv_lva(board, choice)
        }
    }

    #[inline(always)]
    fn list_noisy_moves(&self, game: &Chess, state: &Position, moves: &mut Moves) -> Quiescence {
        if !state.board.checkers().is_empty() {
            self.list_moves(game, state, moves);
            return Quiescence::MustMove;
        }
        list_captures(&state.board, moves);
        sort_by_mvv_lva(&state.board, moves);
        Quiescence::StandPat
    }
}

/// An insertion sort: the lists are short, and equal moves keep an order that no compiler changes.
#[inline(always)]
fn sort_by_mvv_lva(board: &Board, moves: &mut [Move]) {
    for mut place in 1..moves.len() {
        let own = mvv_lva(board, moves[place]);
        while place > 0 && mvv_lva(board, moves[place - 1]) < own {
            moves.swap(place - 1, place);
            place -= 1;
        }
    }
}
