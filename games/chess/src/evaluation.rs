//! What a position is worth, in centipawns. The weights are set by judgement.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_knight_moves, get_rook_moves,
};

/// By [`Piece`], as beginners learn them.
pub const PLAIN_VALUES: [i32; 6] = [100, 300, 300, 500, 900, 0];
const VALUES: [[i32; 2]; 6] = [[90, 115], [325, 305], [335, 325], [470, 540], [980, 990], [0, 0]];

/// The pieces' parts in the game's phase, which is this at the start and 0 with only pawns left.
const PHASES: [i32; 6] = [0, 1, 1, 2, 4, 0];
const OPENING_PHASE: i32 = 24;

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// A worth in the middle game and in the ending.
type Pair = [i32; 2];

/// How many steps a square is from the nearest file edge and from the nearest rank edge, summed.
const fn centrality(square: usize) -> i32 {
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

const SQUARES: [[Pair; 64]; 6] = {
    let (mut table, mut index) = ([[[0; 2]; 64]; 6], 0);
    while index < 6 * 64 {
        table[index / 64][index % 64] = square_worth(Piece::ALL[index / 64], index % 64);
        index += 1;
    }
    table
};

#[inline(always)]
fn add(sum: &mut Pair, times: i32, worth: Pair) {
    *sum = [sum[0] + times * worth[0], sum[1] + times * worth[1]];
}

#[inline(always)]
fn count(squares: BitBoard) -> i32 {
    squares.len() as i32
}

/// Blends a pair by how many pieces are left.
#[inline(always)]
fn taper(board: &Board, [middle, ending]: Pair) -> i32 {
    let phase: i32 = Piece::ALL
        .into_iter()
        .map(|piece| PHASES[piece as usize] * count(board.pieces(piece)))
        .sum();
    let phase = phase.min(OPENING_PHASE);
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
            add(&mut sum, 1, SQUARES[piece as usize][square.relative_to(colour) as usize]);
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

#[inline(always)]
fn beside(squares: u64) -> u64 {
    (squares & !FILE_A) >> 1 | squares << 1 & !FILE_A
}

/// These squares and all those below them.
#[inline(always)]
fn downwards(squares: u64) -> u64 {
    [8, 16, 32].into_iter().fold(squares, |filled, shift| filled | filled >> shift)
}

#[inline(always)]
fn whole_files(squares: u64) -> u64 {
    (downwards(squares) & 0xff) * FILE_A
}

/// The pawns, and the rooks and the king as the pawns affect them. It looks from White's side.
#[inline(always)]
fn structure(board: &Board, colour: Color) -> Pair {
    let seen = |owner, piece| {
        let squares = board.colored_pieces(owner, piece).0;
        if colour == Color::White { squares } else { squares.swap_bytes() }
    };
    let (pawns, theirs, king) =
        (seen(colour, Piece::Pawn), seen(!colour, Piece::Pawn), seen(colour, Piece::King));
    let (rooks, front) = (seen(colour, Piece::Rook), king | beside(king));
    let doubled = pawns & downwards(pawns >> 8);
    let mut sum = [0; 2];
    for (squares, worth) in [
        (doubled, [-10, -20]),
        (pawns & !beside(whole_files(pawns)), [-10, -10]),
        (rooks & !whole_files(pawns), [12, 5]),
        (rooks & !whole_files(pawns | theirs), [15, 0]),
        (pawns & (front << 8 | front << 16), [12, 0]),
    ] {
        add(&mut sum, count(BitBoard(squares)), worth);
    }
    for passed in BitBoard(pawns & !doubled & !downwards((theirs | beside(theirs)) >> 8)) {
        add(&mut sum, passed.rank() as i32 * passed.rank() as i32, [1, 3]);
    }
    sum
}

/// Against a bare king: drive it to the edge, and come close.
fn pursuit(hunter: Square, prey: Square) -> i32 {
    let apart = (hunter.file() as i32 - prey.file() as i32).abs()
        + (hunter.rank() as i32 - prey.rank() as i32).abs();
    150 - 12 * centrality(prey as usize) - 8 * apart
}

/// The worth of a position to the side to move.
#[inline(always)]
pub fn evaluate(board: &Board) -> i32 {
    let (mover, mut sum) = (board.side_to_move(), [10, 0]);
    for (colour, sign) in [(mover, 1), (!mover, -1)] {
        for piece in Piece::ALL {
            add(
                &mut sum,
                sign * count(board.colored_pieces(colour, piece)),
                VALUES[piece as usize],
            );
        }
        add(&mut sum, sign, squares(board, colour));
        add(&mut sum, sign, structure(board, colour));
        add(&mut sum, sign * mobility(board, colour), [3, 3]);
        add(
            &mut sum,
            sign * i32::from(count(board.colored_pieces(colour, Piece::Bishop)) > 1),
            [25, 45],
        );
    }
    let worth = taper(board, sum);
    let ahead = if worth > 0 { mover } else { !mover };
    let lacks_pawns = board.colored_pieces(ahead, Piece::Pawn).is_empty();
    if lacks_pawns
        && material(board, ahead) - material(board, !ahead) <= PLAIN_VALUES[Piece::Bishop as usize]
    {
        // With no pawn to promote, one minor piece more seldom wins.
        worth / 8
    } else if count(board.colors(!ahead)) == 1
        && material(board, ahead) >= PLAIN_VALUES[Piece::Rook as usize]
    {
        worth + worth.signum() * pursuit(board.king(ahead), board.king(!ahead))
    } else {
        worth
    }
}
