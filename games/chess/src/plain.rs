//! The terms that a learner builds evaluations from, in centipawns. They are set by judgement.

use cozy_chess::{
    BitBoard, Board, Color, Piece, get_bishop_moves, get_knight_moves, get_rook_moves,
};

/// By [`Piece`], as beginners learn them.
pub const PLAIN_VALUES: [i32; 6] = [100, 300, 300, 500, 900, 0];

/// The pieces' parts in the game's phase, which is this at the start and 0 with only pawns left.
const PHASES: [i32; 6] = [0, 1, 1, 2, 4, 0];
pub const OPENING_PHASE: i32 = 24;

/// A worth in the middle game and in the ending.
type Pair = [i32; 2];

/// How many steps a square is from the nearest file edge and from the nearest rank edge, summed.
pub const fn centrality(square: usize) -> i32 {
    let (file, rank) = ((square % 8) as i32, (square / 8) as i32);
    6 - (2 * file - 7).abs() / 2 - (2 * rank - 7).abs() / 2
}

/// What a square is worth to a white piece.
const fn square_worth(piece: Piece, square: usize) -> Pair {
    let (centre, rank) = (centrality(square), (square / 8) as i32);
    let inwards = 3 - (2 * (square % 8) as i32 - 7).abs() / 2;
    let at_home = if rank == 0 { 12 } else { 0 };
    match piece {
        Piece::Pawn => [(rank - 1) * (inwards * inwards + 1), 5 * (rank - 1)],
        Piece::Knight => [10 * centre - 35 - at_home, 8 * centre - 28],
        Piece::Bishop => [3 * centre - 6 - at_home, 4 * centre - 12],
        Piece::Rook => {
            [3 * inwards + if rank == 6 { 20 } else { 0 }, if rank == 6 { 10 } else { 0 }]
        }
        Piece::Queen => [centre - 3, 5 * centre - 15],
        Piece::King => {
            [if inwards == 3 { 0 } else { 20 + 12 * (inwards % 2) } - 25 * rank, 11 * centre - 33]
        }
    }
}

const PIECE_SQUARE_TABLES: [[Pair; 64]; 6] = {
    let (mut table, mut index) = ([[[0; 2]; 64]; 6], 0);
    while index < 6 * 64 {
        table[index / 64][index % 64] = square_worth(Piece::ALL[index / 64], index % 64);
        index += 1;
    }
    table
};

#[inline(always)]
pub fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

#[inline(always)]
pub fn phase(board: &Board) -> i32 {
    let part = |piece: Piece| PHASES[piece as usize] * count(board.pieces(piece));
    Piece::ALL.into_iter().map(part).sum::<i32>().min(OPENING_PHASE)
}

/// Tapered evaluation: blends a pair by how many pieces are left.
#[inline(always)]
pub fn taper(board: &Board, [middle, ending]: Pair) -> i32 {
    let phase = phase(board);
    (middle * phase + ending * (OPENING_PHASE - phase)) / OPENING_PHASE
}

#[inline(always)]
pub fn material(board: &Board, colour: Color) -> i32 {
    let worth =
        |piece: Piece| PLAIN_VALUES[piece as usize] * count(board.colored_pieces(colour, piece));
    Piece::ALL.into_iter().map(worth).sum()
}

#[inline(always)]
fn squares(board: &Board, colour: Color) -> Pair {
    let mut sum = [0; 2];
    for piece in Piece::ALL {
        for square in board.colored_pieces(colour, piece) {
            let [middle, ending] =
                PIECE_SQUARE_TABLES[piece as usize][square.relative_to(colour) as usize];
            sum = [sum[0] + middle, sum[1] + ending];
        }
    }
    sum
}

/// What the squares that a side's pieces stand on are worth.
pub fn placement(board: &Board, colour: Color) -> i32 {
    taper(board, squares(board, colour))
}

/// The squares that a side's knights, bishops, rooks and queens could go to.
#[inline(always)]
pub fn mobility(board: &Board, colour: Color) -> i32 {
    let (all, open) = (board.occupied(), !board.colors(colour));
    let own = |piece| board.colored_pieces(colour, piece);
    let mut sum = 0;
    for square in own(Piece::Knight) {
        sum += count(get_knight_moves(square) & open);
    }
    for square in own(Piece::Bishop) | own(Piece::Queen) {
        sum += count(get_bishop_moves(square, all) & open);
    }
    for square in own(Piece::Rook) | own(Piece::Queen) {
        sum += count(get_rook_moves(square, all) & open);
    }
    sum
}
