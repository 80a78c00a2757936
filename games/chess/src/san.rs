//! Moves as text: SAN for people, UCI for programs, and the forms between them.

use cozy_chess::{BitBoard, Board, Color, File, Move, Piece, Rank, Square};
use langkah_core::Game;

use crate::rules::{Endless, NULL_MOVE};
use crate::{fen, see};

const NULL_WORDS: [&str; 4] = ["--", "0000", "z0", "@@@@"];

/// What a word says of its move.
#[derive(Clone, Copy, Debug)]
struct Pattern {
    /// `None` for any piece.
    piece: Option<Piece>,
    from: BitBoard,
    to: Square,
    promotion: Option<Piece>,
}

/// cozy-chess plays castling as the king's taking its own rook.
fn is_castling(board: &Board, choice: Move) -> bool {
    choice != NULL_MOVE && board.colors(board.side_to_move()).has(choice.to)
}

fn is_kingside(choice: Move) -> bool {
    choice.to.file() > choice.from.file()
}

/// Where the moving piece ends.
pub fn landing(board: &Board, choice: Move) -> Square {
    match is_kingside(choice) {
        _ if !is_castling(board, choice) => choice.to,
        true => Square::new(File::G, choice.to.rank()),
        false => Square::new(File::C, choice.to.rank()),
    }
}

/// The second square of a move's name. In Chess960 a king that castles may move by one square or
/// by none, so there it is the rook's.
pub fn target(board: &Board, choice: Move, is_960: bool) -> Square {
    if is_960 { choice.to } else { landing(board, choice) }
}

pub fn write_uci(board: &Board, choice: Move, is_960: bool) -> String {
    if choice == NULL_MOVE {
        NULL_WORDS[1].to_owned()
    } else {
        Move { to: target(board, choice, is_960), ..choice }.to_string()
    }
}

pub fn write(board: &Board, choice: Move) -> String {
    let Some(piece) = board.piece_on(choice.from).filter(|_| choice != NULL_MOVE) else {
        return NULL_WORDS[0].to_owned();
    };
    let (capital, takes) = (|piece| fen::letter(piece, Color::White), see::takes(board, choice));
    let mut san = String::new();
    if is_castling(board, choice) {
        san += if is_kingside(choice) { "O-O" } else { "O-O-O" };
    } else {
        match piece {
            Piece::Pawn => san.extend(takes.then(|| char::from(choice.from.file()))),
            _ => san = format!("{}{}", capital(piece), origin(board, piece, choice)),
        }
        san += &format!("{}{}", if takes { "x" } else { "" }, choice.to);
        san.extend(choice.promotion.into_iter().flat_map(|piece| ['=', capital(piece)]));
    }
    let after = Endless.play(board, choice);
    if !after.checkers().is_empty() {
        san.push(if after.generate_moves(|_| true) { '+' } else { '#' });
    }
    san
}

/// As much of the square left as tells the move from its like.
fn origin(board: &Board, piece: Piece, Move { from, to, .. }: Move) -> String {
    let others = board.colored_pieces(board.side_to_move(), piece) ^ from.bitboard();
    let rivals: BitBoard =
        others.iter().filter(|&from| board.is_legal(Move { from, to, promotion: None })).collect();
    match () {
        () if rivals.is_empty() => String::new(),
        () if rivals.is_disjoint(from.file().bitboard()) => from.file().to_string(),
        () if rivals.is_disjoint(from.rank().bitboard()) => from.rank().to_string(),
        () => from.to_string(),
    }
}

/// The legal moves that a word could mean, or `None` if it is not written as a move.
pub fn read(board: &Board, word: &str) -> Option<Vec<Move>> {
    if NULL_WORDS.iter().any(|null| word.eq_ignore_ascii_case(null)) {
        return Some(vec![NULL_MOVE]);
    }
    let word = word.trim_end_matches(['+', '#', '!', '?', '†', '‡']);
    let letters: Vec<_> =
        word.chars().filter(|letter| !"-=/xX×:()".contains(*letter)).map(plain_letter).collect();
    if let Some(kingside) = castles_kingside(&letters) {
        let castles =
            |choice: &Move| is_castling(board, *choice) && is_kingside(*choice) == kingside;
        return Some(Endless.moves(board).into_iter().filter(castles).collect());
    }
    let takes = word.contains(['x', 'X', '×', ':']);
    let (first, rest) = letters.split_first()?;
    let named = Piece::try_from(first.to_ascii_lowercase()).ok();
    let readings =
        [named.and_then(|piece| pattern(Some(piece), rest, takes)), pattern(None, &letters, takes)];
    let [by_piece, by_square] =
        readings.map(|reading| reading.map(|pattern| matching(board, pattern)));
    // Only a b can begin both: a bishop's letter, or a file's. Its case decides, if the word has two cases.
    let is_capitals = !word.contains(|letter: char| letter.is_ascii_lowercase());
    let is_two_squares = matches!(letters[..], [_, '1'..='8', _, '1'..='8', ..]);
    Some(match (by_piece, by_square) {
        (Some(bishops), Some(others)) => match () {
            () if *first == 'B' && !is_capitals => bishops,
            () if others.is_empty() && !is_two_squares => bishops,
            () if *first == 'b' || is_two_squares => others,
            () => [bishops, others].concat(),
        },
        (by_piece, by_square) => by_piece.or(by_square)?,
    })
}

/// A figurine as its letter.
fn plain_letter(letter: char) -> char {
    match letter {
        '♔'..='♟' => ['K', 'Q', 'R', 'B', 'N', 'P'][(letter as usize - '♔' as usize) % 6],
        _ => letter,
    }
}

/// `None` if the letters are not those of castling.
fn castles_kingside(letters: &[char]) -> Option<bool> {
    let is_ring = |letter: &char| "oO0".contains(*letter);
    ((2..=3).contains(&letters.len()) && letters.iter().all(is_ring)).then_some(letters.len() == 2)
}

/// Reads `[file][rank] square [promotion]`.
fn pattern(piece: Option<Piece>, letters: &[char], takes: bool) -> Option<Pattern> {
    let letters: Vec<_> = letters.iter().map(char::to_ascii_lowercase).collect();
    let (promotion, letters) = match letters.split_last()? {
        (&last, rest) if last.is_alphabetic() => (Some(Piece::try_from(last).ok()?), rest),
        _ => (None, &letters[..]),
    };
    let (origin, &[file, rank]) = letters.split_last_chunk()?;
    let (file_of, rank_of) =
        (|letter| File::try_from(letter).ok(), |letter| Rank::try_from(letter).ok());
    let to = Square::new(file_of(file)?, rank_of(rank)?);
    let (piece, from) = match *origin {
        [file, rank] => (piece, Square::new(file_of(file)?, rank_of(rank)?).bitboard()),
        [rank @ '1'..='8'] => (Some(piece?), rank_of(rank)?.bitboard()),
        [file] => (piece.or(Some(Piece::Pawn)), file_of(file)?.bitboard()),
        [] if piece.is_some() => (piece, BitBoard::FULL),
        [] if takes => (Some(Piece::Pawn), !to.file().bitboard()),
        [] => (Some(Piece::Pawn), to.file().bitboard()),
        _ => return None,
    };
    Some(Pattern { piece, from, to, promotion })
}

/// With no promotion named, all four match.
fn matching(board: &Board, Pattern { piece, from, to, promotion }: Pattern) -> Vec<Move> {
    let mut found = Vec::new();
    let movers = from & piece.map_or(BitBoard::FULL, |piece| board.pieces(piece));
    board.generate_moves_for(movers, |of_piece| {
        // Castling is named by two squares: the king's and its rook's, or where the king lands if
        // that is too far for a step.
        let is_leap = |choice: Move| (choice.from.file() as usize).abs_diff(to.file() as usize) > 1;
        let fits = |choice: &Move| match is_castling(board, *choice) {
            true => {
                from.len() == 1
                    && (choice.to == to || landing(board, *choice) == to && is_leap(*choice))
            }
            false => choice.to == to,
        };
        let promotes = |choice: &Move| promotion.is_none() || choice.promotion == promotion;
        found.extend(of_piece.into_iter().filter(fits).filter(promotes));
        false
    });
    found
}
