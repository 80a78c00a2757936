//! What the tuned evaluation counts. Each feature has a weight for the middle game and one for the
//! ending; the engine adds the weights up, and the trainer lists the features.

use cozy_chess::{
    BitBoard, Board, Color, Piece, Square, get_bishop_moves, get_king_moves, get_knight_moves,
    get_rook_moves,
};

use crate::plain::count;

/// Numbers the features: each group begins where the one before it ends.
macro_rules! groups {
    ($start:expr; $(#[$comment:meta])* $name:ident: $size:expr, $($rest:tt)*) => {
        $(#[$comment])*
        const $name: usize = $start;
        groups!($name + $size; $($rest)*);
    };
    ($start:expr;) => {
        /// Every feature is below this.
        pub const FEATURES: usize = $start;
    };
}

groups! {
    0;
    /// By piece.
    MATERIAL: 6,
    /// By piece, rank and distance from the edge.
    PIECE_SQUARE: 6 * 32,
    /// By piece from the knight to the queen, and its squares that no pawn guards.
    MOBILITY: 4 * 16,
    /// By piece from the knight to the queen: the squares that it attacks round the enemy king.
    KING_ATTACKS: 4,
    /// By the number of pieces that attack there.
    KING_ATTACKERS: 5,
    /// By piece from the knight to the queen: its checks from unguarded squares.
    SAFE_CHECKS: 4,
    /// By whether the king's own file is meant, and the rank of its rearmost pawn; 0 for none.
    SHELTER: 2 * 8,
    /// By whether it has the move, the kind of attack, and the piece attacked.
    THREATS: 2 * 4 * 6,
    /// By rank: the pawn, and if the square before it is taken, or attacked.
    PASSED: 3 * 8,
    /// By whose king, and its distance from the square before an advanced passed pawn.
    PASSED_KINGS: 2 * 8,
    /// By rank: guarded by a pawn, and beside one.
    CONNECTED: 2 * 8,
    DOUBLED: 1,
    ISOLATED: 1,
    /// On a file without a pawn of its own, and without any.
    ROOK_FILES: 2,
    /// A knight, and a bishop, that a pawn guards and none can drive off.
    OUTPOSTS: 2,
    /// The pawns on a bishop's colour.
    BAD_BISHOP: 1,
    BISHOP_PAIR: 1,
    TEMPO: 1,
}

/// A group of features, as a player thinks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aspect {
    Squares,
    Mobility,
    KingAttack,
    Shelter,
    PassedPawns,
    Pawns,
    RookFiles,
    Outposts,
}

impl Aspect {
    pub const ALL: [Self; 8] = [
        Self::Squares,
        Self::Mobility,
        Self::KingAttack,
        Self::Shelter,
        Self::PassedPawns,
        Self::Pawns,
        Self::RookFiles,
        Self::Outposts,
    ];

    /// The messages select on it.
    pub fn name(self) -> &'static str {
        ["squares", "mobility", "attack", "shelter", "passed", "pawns", "files", "outposts"]
            [self as usize]
    }

    pub fn features(self) -> std::ops::Range<usize> {
        match self {
            Self::Squares => PIECE_SQUARE..MOBILITY,
            Self::Mobility => MOBILITY..KING_ATTACKS,
            Self::KingAttack => KING_ATTACKS..SHELTER,
            Self::Shelter => SHELTER..THREATS,
            Self::PassedPawns => PASSED..CONNECTED,
            Self::Pawns => CONNECTED..ROOK_FILES,
            Self::RookFiles => ROOK_FILES..OUTPOSTS,
            Self::Outposts => OUTPOSTS..BAD_BISHOP,
        }
    }
}

pub const FILE_A: u64 = 0x0101_0101_0101_0101;

/// What a side attacks.
struct Attacks {
    /// By [`Piece`].
    by: [BitBoard; 6],
    all: BitBoard,
}

/// The feature that counts a kind of piece.
pub const fn of_material(piece: Piece) -> usize {
    MATERIAL + piece as usize
}

/// Tells `note` of each feature, and how much more the mover has of it than the opponent. A
/// feature may come more than once.
#[inline(always)]
pub fn list(board: &Board, note: &mut impl FnMut(usize, i32)) {
    let mover = board.side_to_move();
    note(TEMPO, 1);
    let own = pieces(board, mover, note);
    let theirs = pieces(board, !mover, &mut |feature, times| note(feature, -times));
    for (colour, sign, own, theirs) in [(mover, 1, &own, &theirs), (!mover, -1, &theirs, &own)] {
        let note = &mut |feature, times| note(feature, sign * times);
        threats(board, colour, own, theirs, note);
        pawns(board, colour, theirs, note);
        posts(board, colour, note);
        shelter(board, colour, note);
    }
}

/// The squares as `colour` sees them, with its own side at the bottom.
#[inline(always)]
pub fn seen(colour: Color, squares: BitBoard) -> u64 {
    if colour == Color::White { squares.0 } else { squares.0.swap_bytes() }
}

#[inline(always)]
pub fn beside(squares: u64) -> u64 {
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

#[inline(always)]
pub fn pawn_attacks(board: &Board, colour: Color) -> BitBoard {
    pawn_attacks_of(board.colored_pieces(colour, Piece::Pawn), colour)
}

#[inline(always)]
pub fn pawn_attacks_of(pawns: BitBoard, colour: Color) -> BitBoard {
    let files = beside(pawns.0);
    BitBoard(if colour == Color::White { files << 8 } else { files >> 8 })
}

/// Those of the `own` pawns, which go upwards, that no pawn can stop.
#[inline(always)]
pub fn passed_pawns(own: u64, others: u64) -> u64 {
    own & !downwards((own | others | beside(others)) >> 8)
}

/// The squares that a knight, bishop, rook or queen attacks.
#[inline(always)]
pub fn reach(piece: Piece, square: Square, occupied: BitBoard) -> BitBoard {
    match piece {
        Piece::Knight => get_knight_moves(square),
        Piece::Bishop => get_bishop_moves(square, occupied),
        Piece::Rook => get_rook_moves(square, occupied),
        _ => get_bishop_moves(square, occupied) | get_rook_moves(square, occupied),
    }
}

/// Each piece's worth, square and moves, and its part in an attack on the king.
#[inline(always)]
fn pieces(board: &Board, colour: Color, note: &mut impl FnMut(usize, i32)) -> Attacks {
    let open = !(board.colored_pieces(colour, Piece::Pawn) | pawn_attacks(board, !colour));
    let (ring, mut attackers) = (get_king_moves(board.king(!colour)), 0);
    let mut by = [BitBoard::EMPTY; 6];
    for piece in Piece::ALL {
        note(of_material(piece), count(board.colored_pieces(colour, piece)));
        for square in board.colored_pieces(colour, piece) {
            let (rank, file) = (square.rank().relative_to(colour) as usize, square.file() as usize);
            note(PIECE_SQUARE + 32 * piece as usize + 4 * rank + file.min(7 - file), 1);
            if !matches!(piece, Piece::Pawn | Piece::King) {
                let (attacks, kind) = (reach(piece, square, board.occupied()), piece as usize - 1);
                note(MOBILITY + 16 * kind + count(attacks & open).min(15) as usize, 1);
                note(KING_ATTACKS + kind, count(attacks & ring));
                attackers += usize::from(!attacks.is_disjoint(ring));
                by[piece as usize] |= attacks;
            }
        }
    }
    note(KING_ATTACKERS + attackers.min(4), count(board.colored_pieces(colour, Piece::Queen)));
    by[Piece::Pawn as usize] = pawn_attacks(board, colour);
    by[Piece::King as usize] = get_king_moves(board.king(colour));
    Attacks { by, all: by.into_iter().fold(BitBoard::EMPTY, |all, some| all | some) }
}

#[inline(always)]
fn threats(
    board: &Board,
    colour: Color,
    own: &Attacks,
    theirs: &Attacks,
    note: &mut impl FnMut(usize, i32),
) {
    let [pawn, knight, bishop, rook, queen, _] = own.by;
    let (king, safe) = (board.king(!colour), !theirs.all & !board.colors(colour));
    let (diagonals, lines) =
        (get_bishop_moves(king, board.occupied()), get_rook_moves(king, board.occupied()));
    let checks = [
        knight & get_knight_moves(king),
        bishop & diagonals,
        rook & lines,
        queen & (diagonals | lines),
    ];
    for (kind, squares) in checks.into_iter().enumerate() {
        note(SAFE_CHECKS + kind, count(squares & safe));
    }
    let first = THREATS + 24 * usize::from(colour == board.side_to_move());
    for (kind, squares) in
        [pawn, knight | bishop, rook, own.all & !theirs.all].into_iter().enumerate()
    {
        let attacked = squares & board.colors(!colour);
        for piece in [Piece::Pawn, Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen] {
            note(first + 6 * kind + piece as usize, count(attacked & board.pieces(piece)));
        }
    }
}

#[inline(always)]
fn pawns(board: &Board, colour: Color, theirs: &Attacks, note: &mut impl FnMut(usize, i32)) {
    let own = seen(colour, board.colored_pieces(colour, Piece::Pawn));
    let others = seen(colour, board.colored_pieces(!colour, Piece::Pawn));
    note(DOUBLED, count(BitBoard(own & downwards(own >> 8))));
    note(ISOLATED, count(BitBoard(own & !beside(whole_files(own)))));
    for (first, neighbours) in [(CONNECTED, beside(own) << 8), (CONNECTED + 8, beside(own))] {
        for square in BitBoard(own & neighbours) {
            note(first + square.rank() as usize, 1);
        }
    }
    for passed in BitBoard(passed_pawns(own, others)) {
        let rank = passed.rank() as usize;
        let ahead = Square::index((passed as usize + 8) % 64).relative_to(colour);
        note(PASSED + rank, 1);
        note(PASSED + 8 + rank, board.occupied().has(ahead).into());
        note(PASSED + 16 + rank, theirs.all.has(ahead).into());
        for (first, owner) in [(PASSED_KINGS, colour), (PASSED_KINGS + 8, !colour)] {
            note(first + distance(board.king(owner), ahead), (rank as i32 - 2).max(0));
        }
    }
}

/// In a king's steps.
#[inline(always)]
pub fn distance(one: Square, other: Square) -> usize {
    let files = (one.file() as usize).abs_diff(other.file() as usize);
    files.max((one.rank() as usize).abs_diff(other.rank() as usize))
}

/// How well the pawns suit the pieces.
#[inline(always)]
fn posts(board: &Board, colour: Color, note: &mut impl FnMut(usize, i32)) {
    let own = |piece| seen(colour, board.colored_pieces(colour, piece));
    let (pawns, others) =
        (own(Piece::Pawn), seen(colour, board.colored_pieces(!colour, Piece::Pawn)));
    let outposts = beside(pawns) << 8 & !downwards(beside(others) >> 8);
    for (feature, squares) in [
        (ROOK_FILES, own(Piece::Rook) & !whole_files(pawns)),
        (ROOK_FILES + 1, own(Piece::Rook) & !whole_files(pawns | others)),
        (OUTPOSTS, own(Piece::Knight) & outposts),
        (OUTPOSTS + 1, own(Piece::Bishop) & outposts),
    ] {
        note(feature, count(BitBoard(squares)));
    }
    let bishops = BitBoard(own(Piece::Bishop));
    note(BISHOP_PAIR, i32::from(count(bishops) > 1));
    for shade in [BitBoard::DARK_SQUARES, BitBoard::LIGHT_SQUARES] {
        note(BAD_BISHOP, count(bishops & shade) * count(BitBoard(pawns) & shade));
    }
}

#[inline(always)]
fn shelter(board: &Board, colour: Color, note: &mut impl FnMut(usize, i32)) {
    let pawns = seen(colour, board.colored_pieces(colour, Piece::Pawn));
    let king = board.king(colour).file() as usize;
    let middle = king.clamp(1, 6);
    for file in middle - 1..middle + 2 {
        let rank = (pawns & FILE_A << file).trailing_zeros() as usize / 8 % 8;
        note(SHELTER + 8 * usize::from(file == king) + rank, 1);
    }
}
