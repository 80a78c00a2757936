//! What the network sees: the pieces, and what they attack. A network could work the attacks out
//! from the pieces, but it would have to be far larger, and learn from far more games.

use cozy_chess::{
    BitBoard, Board, Color, File, Piece, Rank, Square, get_between_rays, get_bishop_moves,
    get_bishop_rays, get_king_moves, get_knight_moves, get_rook_moves, get_rook_rays,
};
use langkah_search::network::{Inputs, PHASES};

use crate::features::{FILE_A, beside, distance, passed_pawns, pawn_attacks_of, reach, seen};
use crate::plain::{PLAIN_VALUES, count};

/// A side's planes that are sets of squares: its six kinds of piece, and its passed pawns.
const OF_SQUARES: usize = 7;
/// It has two more: its threats with its attack on the king, and how its best passed pawn stands.
pub const PLANES: usize = 2 * (OF_SQUARES + 2);

/// Where the pieces stand, by colour and then by [`Piece`].
pub type Placement = [[BitBoard; 6]; 2];

#[inline(always)]
pub fn placement(board: &Board) -> Placement {
    let mut placement = [[BitBoard::EMPTY; 6]; 2];
    for piece in Piece::ALL {
        for colour in Color::ALL {
            placement[colour as usize][piece as usize] = board.colored_pieces(colour, piece);
        }
    }
    placement
}

#[inline(always)]
fn union(sets: &[BitBoard; 6]) -> BitBoard {
    sets[0] | sets[1] | sets[2] | sets[3] | sets[4] | sets[5]
}

#[inline(always)]
fn bit(is_set: bool, place: usize) -> u64 {
    u64::from(is_set) << place
}

#[inline(always)]
fn king_of(pieces: &[BitBoard; 6]) -> Square {
    Square::index(pieces[Piece::King as usize].0.trailing_zeros() as usize % 64)
}

/// One colour's pieces and attacks.
struct Side<'a> {
    colour: Color,
    pieces: &'a [BitBoard; 6],
    men: BitBoard,
    king: Square,
    /// By [`Piece`].
    attacks: [BitBoard; 6],
    attacked: BitBoard,
    attacked_twice: BitBoard,
    /// The pieces that attack a square beside the other king.
    king_attackers: usize,
}

impl<'a> Side<'a> {
    #[inline(always)]
    fn new(placement: &'a Placement, colour: Color, occupied: BitBoard) -> Self {
        let pieces = &placement[colour as usize];
        let (king, none) = (king_of(pieces), BitBoard::EMPTY);
        let (by_pawns, by_king) = (pawn_attacks_of(pieces[0], colour), get_king_moves(king));
        let mut side = Self {
            colour,
            pieces,
            men: union(pieces),
            king,
            attacks: [by_pawns, none, none, none, none, by_king],
            attacked: by_pawns | by_king,
            attacked_twice: by_pawns & by_king,
            king_attackers: 0,
        };
        let ring = get_king_moves(king_of(&placement[!colour as usize]));
        side.add_attacks(Piece::Knight, occupied, ring);
        side.add_attacks(Piece::Bishop, occupied, ring);
        side.add_attacks(Piece::Rook, occupied, ring);
        side.add_attacks(Piece::Queen, occupied, ring);
        side
    }

    #[inline(always)]
    fn add_attacks(&mut self, piece: Piece, occupied: BitBoard, ring: BitBoard) {
        for square in self.pieces[piece as usize] {
            let attacks = reach(piece, square, occupied);
            self.attacks[piece as usize] |= attacks;
            self.attacked_twice |= self.attacked & attacks;
            self.attacked |= attacks;
            self.king_attackers += usize::from(!attacks.is_disjoint(ring));
        }
    }

    /// In the low half of a plane, a bit for each kind of attack and of piece that is under it.
    #[inline(always)]
    fn threats(&self, other: &Self) -> u64 {
        let [by_pawn, by_knight, by_bishop, by_rook, ..] = self.attacks;
        let &[pawns, knights, bishops, rooks, queens, _] = other.pieces;
        let (by_minor, minors) = (by_knight | by_bishop, knights | bishops);
        let (pieces, hanging) = (minors | rooks | queens, self.attacked & !other.attacked);
        let outnumbered = self.attacked_twice & !other.attacked_twice & !other.attacks[0];
        let pinned = self.pinned(other);
        let from_home = |squares| BitBoard(seen(self.colour, squares));
        let pushes = from_home(BitBoard(from_home(self.pieces[0]).0 << 8));
        let safe_pushes = pushes & !(self.men | other.men) & (self.attacked | !other.attacked);
        let by_lesser = by_pawn & pieces | by_minor & (rooks | queens) | by_rook & queens;
        let at_stake = by_lesser | hanging & pieces;
        let threats = [
            by_lesser & minors,
            by_lesser & rooks,
            by_lesser & queens,
            hanging & pawns,
            hanging & minors,
            hanging & rooks,
            outnumbered & pawns,
            outnumbered & pieces,
            by_minor & minors,
            pinned & pawns,
            pinned & pieces,
            pinned & at_stake,
            pawn_attacks_of(safe_pushes, self.colour) & pieces,
            // More than one.
            BitBoard(at_stake.0 & at_stake.0.wrapping_sub(1)),
        ];
        let mut plane = 0;
        for (place, squares) in threats.into_iter().enumerate() {
            plane |= bit(!squares.is_empty(), place);
        }
        plane
    }

    /// The pieces that stand alone between the other king and a bishop, a rook or a queen.
    #[inline(always)]
    fn pinned(&self, other: &Self) -> BitBoard {
        let &[_, _, bishops, rooks, queens, _] = self.pieces;
        let in_line = get_bishop_rays(other.king) & (bishops | queens)
            | get_rook_rays(other.king) & (rooks | queens);
        let mut pinned = BitBoard::EMPTY;
        for square in in_line {
            let between = get_between_rays(square, other.king) & (self.men | other.men);
            pinned |= if between.len() == 1 { between } else { BitBoard::EMPTY };
        }
        pinned
    }

    /// In the high half of a plane, a bit for each piece that has a safe check, and one for the
    /// value of each of three counts.
    #[inline(always)]
    fn king_attack(&self, other: &Self) -> u64 {
        let (king, ring, occupied) = (other.king, other.attacks[5], self.men | other.men);
        let weak = self.attacked & !other.attacked_twice & ring;
        let safe = (!other.attacked | weak & self.attacked_twice) & !self.men;
        let (diagonals, lines) = (get_bishop_moves(king, occupied), get_rook_moves(king, occupied));
        let checks = [get_knight_moves(king), diagonals, lines, diagonals | lines];
        let mut plane = 0;
        for (kind, squares) in checks.into_iter().enumerate() {
            plane |= bit(!(squares & self.attacks[kind + 1]).is_disjoint(safe), 32 + kind);
        }
        let flights = ring & !self.attacked & !other.men;
        // The usual values have no bit, so that fewer inputs change.
        plane
            | (1 << self.king_attackers.min(4) >> 1) << 40
            | (1 << weak.len().min(4) >> 1) << 48
            | (1 << flights.len().min(3) & 7) << 56
    }

    /// For the foremost passed pawn, by its rank: whether its way is free, and how near the kings
    /// are. The pawns are `passed` as this side sees them.
    #[inline(always)]
    fn race(&self, other: &Self, passed: u64) -> u64 {
        let Some(pawn) = passed.checked_ilog2().filter(|&square| (24..56).contains(&square)) else {
            return 0;
        };
        // Of two on one rank, it is the same pawn on a board that is mirrored.
        let level_with_it = passed >> (pawn & 56) << (pawn & 56);
        let pawn = if self.king.file() < File::E { level_with_it.trailing_zeros() } else { pawn };
        let (rank, ahead) = (pawn as usize / 8, Square::index(pawn as usize + 8));
        let steps = |side: &Self, to| distance(side.king.relative_to(self.colour), to);
        let last = Square::new(ahead.file(), Rank::Eighth);
        let from_home = |squares| seen(self.colour, squares);
        let occupied = self.men | other.men;
        let facts = [
            from_home(occupied | other.attacked & !self.attacked) >> (pawn + 8) & 1 == 1,
            from_home(occupied | other.attacked) & FILE_A << (pawn + 8) == 0,
            steps(other, last) > 7 - rank,
            steps(other, last) > 8 - rank,
            steps(other, ahead) <= 1,
            steps(self, ahead) < steps(other, ahead),
            from_home(self.attacked) >> pawn & 1 == 1,
            beside(passed) & (passed | passed << 8) != 0,
        ];
        facts.iter().fold(0, |bits, &fact| bits << 1 | u64::from(fact)) << (8 * rank)
    }

    #[inline(always)]
    fn write_planes(&self, other: &Self, planes: &mut [u64; PLANES]) {
        let mut put = |kind: usize, plane| planes[2 * kind + self.colour as usize] = plane;
        for (kind, squares) in self.pieces.iter().enumerate() {
            put(kind, squares.0);
        }
        let from_home = |squares| seen(self.colour, squares);
        let passed = passed_pawns(from_home(self.pieces[0]), from_home(other.pieces[0]));
        put(6, from_home(BitBoard(passed)));
        put(7, self.threats(other) | self.king_attack(other));
        put(8, self.race(other, passed));
    }

    /// A side sees its own first rank at the bottom, and its king on the left half. So what is
    /// learnt on one wing holds on the other.
    #[inline(always)]
    fn turn(&self) -> u8 {
        56 * self.colour as u8 + 7 * (self.king.file() as u8 / 4)
    }
}

/// What the network sees of a position.
#[inline(always)]
pub fn inputs(placement: &Placement, mover: Color) -> Inputs<PLANES> {
    let occupied = union(&placement[0]) | union(&placement[1]);
    let white = Side::new(placement, Color::White, occupied);
    let black = Side::new(placement, Color::Black, occupied);
    let (mut planes, mut lead) = ([0; PLANES], 0);
    white.write_planes(&black, &mut planes);
    black.write_planes(&white, &mut planes);
    for (kind, worth) in PLAIN_VALUES.into_iter().enumerate() {
        lead += worth * (count(white.pieces[kind]) - count(black.pieces[kind]));
    }
    Inputs {
        planes,
        planes_of_squares: 2 * OF_SQUARES,
        turns: [white.turn(), black.turn()],
        mover: mover as usize,
        phase: ((occupied.len() as usize).saturating_sub(1) / 4).min(PHASES - 1),
        base: if mover == Color::White { lead } else { -lead },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Position;
    use crate::training::Packed;

    fn planes(fen: &str) -> [u64; PLANES] {
        inputs(&placement(&fen.parse().unwrap()), Color::White).planes
    }

    #[test]
    fn whites_threats_are_those_that_a_player_sees() {
        let (queen_by_lesser, hanging_minor, pinned_piece, two) =
            (1 << 2, 1 << 4, 1 << 10, 1 << 13);
        for (fen, threats) in [
            ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1", 0),
            ("7k/8/8/n7/8/8/8/R5K1 w - - 0 1", hanging_minor),
            ("4k3/4n3/8/8/8/8/8/4R1K1 w - - 0 1", pinned_piece),
            // The pawn forks the queen and a knight, which the queen guards.
            ("7k/8/8/2q1n3/3P4/8/8/K7 w - - 0 1", 1 | queen_by_lesser | two),
        ] {
            assert_eq!(planes(fen)[2 * OF_SQUARES] as u32, threats, "{fen}");
        }
    }

    #[test]
    fn a_king_outside_the_square_of_a_pawn_is_seen_to_be_too_late() {
        let is_too_late = |king| {
            let race = planes(&format!("8/8/8/P{king}/8/8/8/7K w - - 0 1"))[2 * OF_SQUARES + 2];
            race >> (8 * 4 + 5) & 1 == 1
        };
        assert!(!is_too_late("2k4") && is_too_late("3k3"));
    }

    #[test]
    fn a_packed_position_gives_each_side_the_rows_that_the_position_does() {
        let rows = |inputs: Inputs<PLANES>| {
            let mut rows = [Vec::new(), Vec::new()];
            inputs.for_each_set(|input| {
                (0..2).for_each(|side| rows[side].push(inputs.row(side ^ inputs.mover, input)));
            });
            rows.iter_mut().for_each(|rows| rows.sort_unstable());
            (rows, inputs.phase, inputs.base)
        };
        for mover in ["w", "b"] {
            let fen =
                format!("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPP1/R1K4R {mover} - - 0 1");
            let board: Board = fen.parse().unwrap();
            let expected = rows(inputs(&placement(&board), board.side_to_move()));
            assert_eq!(rows(Packed::new(&Position::new(board, 0)).inputs()), expected);
        }
    }
}
