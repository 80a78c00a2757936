//! The rules: cozy-chess's moves, and the draws that it leaves out.

use arrayvec::ArrayVec;
use cozy_chess::{BitBoard, Board, Color, Move, Piece, Rank, Square, get_pawn_attacks};
use langkah_core::{
    Game, Hashed, History, Message, Random, Seat, Symmetric, Turn, ZeroSum, message, mix,
};

/// Fifty moves each with no capture and no pawn moved.
const QUIET_PLIES: usize = 100;

/// A game never has over 218 moves, but a board set up with fifteen queens may.
pub(crate) type Moves = ArrayVec<Move, 320>;

/// Hands the turn over. It is never legal, but analysis and damaged records hold it.
pub(crate) const NULL_MOVE: Move = Move { from: Square::A1, to: Square::A1, promotion: None };

/// Chess, or Chess960.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Chess {
    /// Castling is then written as the king's taking its own rook.
    pub(crate) is_960: bool,
    /// The number of a Chess960 start. `None` is one that the seed chooses.
    pub(crate) start: Option<u32>,
}

impl Chess {
    /// Standard chess.
    pub const STANDARD: Self = Self { is_960: false, start: None };
    /// Chess960, from a start that the seed chooses.
    pub const CHESS960: Self = Self { is_960: true, start: None };
    pub(crate) const STARTS: u32 = 960;

    /// Whether this is Chess960.
    pub fn is_960(&self) -> bool {
        self.is_960
    }
}

/// The board, and as much of the game as the draw rules need.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) board: Board,
    /// The board's own count stops at 100.
    pub(crate) quiet_plies: u32,
    can_move: bool,
    drawn: bool,
    history: History<QUIET_PLIES>,
}

impl Position {
    pub(crate) fn new(board: Board, quiet_plies: u32) -> Self {
        let mut state =
            Self { board, quiet_plies, can_move: true, drawn: false, history: History::EMPTY };
        state.judge();
        state
    }

    #[inline(always)]
    fn judge(&mut self) {
        self.can_move = self.board.generate_moves(|_| true);
        self.drawn = self.quiet_plies as usize >= QUIET_PLIES
            || self.history.is_third_repetition()
            || is_dead(&self.board);
    }

    /// The rule that ended a finished game.
    pub(crate) fn ending(&self) -> Message {
        match self.can_move {
            false if self.board.checkers().is_empty() => message!("ending-stalemate"),
            false => message!("ending-checkmate"),
            true if is_dead(&self.board) => message!("ending-dead-material"),
            true if self.history.is_third_repetition() => message!("ending-repetition"),
            true => message!("ending-fifty-moves"),
        }
    }

    /// The seat to move, or that would be if the game were not over.
    #[inline(always)]
    pub fn mover(&self) -> Seat {
        seat_of(self.board.side_to_move())
    }
}

#[inline(always)]
pub(crate) fn seat_of(colour: Color) -> Seat {
    Seat::from_index(colour as usize)
}

/// No series of moves can mate: there is one knight or only bishops of one colour, or nothing.
#[inline(always)]
fn is_dead(board: &Board) -> bool {
    let (men, bishops) =
        (board.occupied() ^ board.pieces(Piece::King), board.pieces(Piece::Bishop));
    men == bishops && are_on_one_colour(bishops)
        || men == board.pieces(Piece::Knight) && men.len() == 1
}

#[inline(always)]
fn are_on_one_colour(squares: BitBoard) -> bool {
    squares.is_subset(BitBoard::DARK_SQUARES) || squares.is_subset(BitBoard::LIGHT_SQUARES)
}

/// The square behind a pawn that has just gone two, if it can legally be taken there.
#[inline(always)]
pub(crate) fn en_passant(board: &Board) -> Option<Square> {
    let mover = board.side_to_move();
    let to = Square::new(board.en_passant()?, Rank::Sixth.relative_to(mover));
    let mut takers =
        (get_pawn_attacks(to, !mover) & board.colored_pieces(mover, Piece::Pawn)).iter();
    takers.any(|from| board.is_legal(Move { from, to, promotion: None })).then_some(to)
}

/// Positions are the same if they allow the same moves.
#[inline(always)]
fn key(board: &Board) -> u64 {
    if en_passant(board).is_some() { board.hash() } else { board.hash_without_ep() }
}

impl Game for Chess {
    type State = Position;
    type Move = Move;
    type Moves = Moves;

    fn start(&self, deal: &mut Random) -> Position {
        let number = self
            .is_960
            .then(|| self.start.unwrap_or_else(|| deal.below(Self::STARTS as usize) as u32));
        Position::new(number.map_or_else(Board::startpos, Board::chess960_startpos), 0)
    }

    fn fitted_to(&self, start: &Position) -> Self {
        Self { is_960: self.is_960 || !crate::castling::are_standard(&start.board), ..*self }
    }

    /// By material alone. A lone knight or bishop can mate a king that its own men hem in.
    fn can_win(&self, Position { board, .. }: &Position, seat: Seat) -> bool {
        let men = board.occupied() ^ board.pieces(Piece::King);
        let own = men & board.colors(Color::index(seat.index()));
        match own.next_square().and_then(|square| board.piece_on(square)) {
            None => false,
            Some(Piece::Knight) if own.len() == 1 => {
                !(men ^ own).is_subset(board.pieces(Piece::Queen))
            }
            // A rook or a queen that hems the king in could always take the bishop or block it.
            _ if own.is_subset(board.pieces(Piece::Bishop)) => {
                !are_on_one_colour(board.pieces(Piece::Bishop))
                    || !(board.pieces(Piece::Pawn) | board.pieces(Piece::Knight)).is_empty()
            }
            _ => true,
        }
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        if state.drawn || !state.can_move { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    #[inline(always)]
    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        if !state.drawn {
            Endless.list_moves(&state.board, moves);
        }
    }

    fn is_legal(&self, state: &Position, choice: Move) -> bool {
        !state.drawn && state.board.is_legal(choice)
    }

    #[inline(always)]
    fn count_moves(&self, state: &Position) -> usize {
        if state.drawn { 0 } else { Endless.count_moves(&state.board) }
    }

    #[inline(always)]
    fn play(&self, state: &Position, choice: Move) -> Position {
        let mut next = state.clone();
        self.advance(&mut next, choice);
        next
    }

    #[inline(always)]
    fn advance(&self, state: &mut Position, choice: Move) {
        let left = key(&state.board);
        if choice != NULL_MOVE {
            state.board.play_unchecked(choice);
        } else if let Some(board) = state.board.null_move() {
            state.board = board;
        }
        let is_quiet = state.board.halfmove_clock() > 0;
        state.quiet_plies = if is_quiet { state.quiet_plies.saturating_add(1) } else { 0 };
        if is_quiet && choice != NULL_MOVE {
            state.history.step(left, state.board.hash());
        } else {
            state.history.forget();
        }
        state.judge();
    }

    fn played_on(&self, end: &Position) -> Option<Position> {
        let quiet_plies = if end.quiet_plies as usize >= QUIET_PLIES { 0 } else { end.quiet_plies };
        (end.drawn && end.can_move).then(|| Position { drawn: false, quiet_plies, ..end.clone() })
    }

    /// Mate stands even on the move that would draw.
    #[inline(always)]
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        if state.can_move { 0.5 } else { Endless.payoff(&state.board, seat) }
    }
}

impl ZeroSum for Chess {}

/// Once the fifty-move rule is within a search's sight, the count is part of the position.
#[inline(always)]
fn with_count(key: u64, state: &Position) -> u64 {
    if state.quiet_plies < 80 { key } else { mix(key ^ u64::from(state.quiet_plies)) }
}

impl Hashed for Chess {
    const MOVE_KEYS: usize = 64 * 64 + 4 * 64;
    const DRAWS_BY_HISTORY: bool = true;

    #[inline(always)]
    fn hash(&self, state: &Position) -> u64 {
        with_count(key(&state.board), state)
    }

    #[inline(always)]
    fn repeats_within(&self, state: &Position, plies: usize) -> bool {
        state.history.repeats_within(plies)
    }

    #[inline(always)]
    fn move_key(&self, _: &Position, Move { from, to, promotion }: Move) -> usize {
        match promotion {
            None => from as usize * 64 + to as usize,
            Some(piece) => {
                (63 + piece as usize) * 64 + from.file() as usize * 8 + to.file() as usize
            }
        }
    }
}

/// Once nobody may castle, the board is the same from left to right as from right to left.
impl Symmetric for Chess {
    fn symmetry_key(&self, state: &Position) -> u64 {
        let board = &state.board;
        let may_castle = |colour| {
            board.castle_rights(colour).short.or(board.castle_rights(colour).long).is_some()
        };
        if Color::ALL.into_iter().any(may_castle) {
            return self.hash(state);
        }
        let passed = en_passant(board).map_or(BitBoard::EMPTY, Square::bitboard);
        let sets = Piece::ALL
            .map(|piece| board.pieces(piece))
            .into_iter()
            .chain([board.colors(Color::White), passed]);
        let fold = |keys: [u64; 2], set: BitBoard| {
            [mix(keys[0] ^ set.0), mix(keys[1] ^ set.flip_files().0)]
        };
        let [plain, mirrored] = sets.fold([board.side_to_move() as u64; 2], fold);
        with_count(plain.min(mirrored), state)
    }
}

/// The same game with no draw rules, which is what perft counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Endless;

impl Game for Endless {
    type State = Board;
    type Move = Move;
    type Moves = Moves;

    fn start(&self, _: &mut Random) -> Board {
        Board::startpos()
    }

    fn turn(&self, board: &Board) -> Turn {
        if board.generate_moves(|_| true) {
            Turn::Seat(seat_of(board.side_to_move()))
        } else {
            Turn::Over
        }
    }

    #[inline(always)]
    fn list_moves(&self, board: &Board, moves: &mut Moves) {
        board.generate_moves(|of_piece| {
            moves.extend(of_piece);
            false
        });
    }

    #[inline(always)]
    fn count_moves(&self, board: &Board) -> usize {
        let mut count = 0;
        board.generate_moves(|of_piece| {
            count += of_piece.len();
            false
        });
        count
    }

    #[inline(always)]
    fn play(&self, board: &Board, choice: Move) -> Board {
        let mut next = board.clone();
        next.play_unchecked(choice);
        next
    }

    #[inline(always)]
    fn payoff(&self, board: &Board, seat: Seat) -> f64 {
        if board.checkers().is_empty() {
            0.5
        } else {
            f64::from(seat != seat_of(board.side_to_move()))
        }
    }
}
