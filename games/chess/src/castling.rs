//! Castling rights in FEN, and in its two extensions for Chess960: X-FEN and Shredder-FEN.

use cozy_chess::{Board, BoardBuilder, Color, File, Piece, Rank, Square};
use langkah_core::{Message, message};

/// A colour, and the files of its king and of the rook that it may castle with.
type Right = (Color, File, File);

fn home(colour: Color, file: File) -> Square {
    Square::new(file, Rank::First.relative_to(colour))
}

fn colour_of(letter: char) -> Color {
    if letter.is_ascii_uppercase() { Color::White } else { Color::Black }
}

fn standard_right(letter: char, setup: &BoardBuilder) -> Result<Right, Message> {
    let (colour, rook) =
        (colour_of(letter), if "KkHh".contains(letter) { File::H } else { File::A });
    let stands = |piece, file| setup.square(home(colour, file)) == Some((piece, colour));
    let square = |file| home(colour, file).to_string();
    match () {
        () if !"KkQqHhAa".contains(letter) => {
            Err(message!("fen-castling-impossible", right = letter))
        }
        () if !stands(Piece::Rook, rook) => {
            Err(message!("fen-castling-without-rook", right = letter, square = square(rook)))
        }
        () if !stands(Piece::King, File::E) => {
            Err(message!("fen-castling-without-king", right = letter, square = square(File::E)))
        }
        () => Ok((colour, File::E, rook)),
    }
}

/// `K` and `Q` name the outermost rook on that side of the king, and a file's letter any rook.
fn chess960_right(letter: char, setup: &BoardBuilder) -> Result<Right, Message> {
    let colour = colour_of(letter);
    let files = |piece| {
        File::ALL
            .into_iter()
            .filter(move |&file| setup.square(home(colour, file)) == Some((piece, colour)))
    };
    let right = files(Piece::King).next().and_then(|king| {
        let mut rooks = files(Piece::Rook);
        let rook = match letter.to_ascii_lowercase() {
            'k' => rooks.rfind(|&rook| rook > king),
            'q' => rooks.find(|&rook| rook < king),
            file => rooks.find(|&rook| char::from(rook) == file),
        };
        Some((colour, king, rook?))
    });
    right.ok_or_else(|| message!("fen-castling-impossible", right = letter))
}

fn letters(field: &str) -> impl Iterator<Item = char> {
    field.chars().filter(|&letter| letter != '-')
}

/// Whether rights make sense only in Chess960: they name files, or all four fit a shuffled start.
pub fn imply_chess960(field: &str, setup: &BoardBuilder) -> bool {
    let rights: Result<Vec<_>, _> =
        letters(field).map(|letter| chess960_right(letter, setup)).collect();
    rights.is_ok_and(|rights| {
        let is_mirrored = |&(colour, king, rook): &Right| rights.contains(&(!colour, king, rook));
        let names_files = letters(field).any(|letter| !"KkQq".contains(letter));
        names_files || rights.len() == 4 && rights.iter().all(is_mirrored)
    }) && letters(field).any(|letter| standard_right(letter, setup).is_err())
}

/// Grants the rights that are possible, and gives what is wrong with each of the others.
pub fn read(field: &str, is_960: bool, setup: &mut BoardBuilder) -> Result<Vec<Message>, Message> {
    if !letters(field).all(|letter| matches!(letter.to_ascii_lowercase(), 'k' | 'q' | 'a'..='h')) {
        return Err(message!("fen-bad-castling", text = field));
    }
    let mut impossible = Vec::new();
    for letter in letters(field) {
        match if is_960 { chess960_right(letter, setup) } else { standard_right(letter, setup) } {
            Ok((colour, king, rook)) => {
                let rights = setup.castle_rights_mut(colour);
                *(if rook > king { &mut rights.short } else { &mut rights.long }) = Some(rook);
            }
            Err(problem)
                if !is_960
                    && letters(field).all(|letter| chess960_right(letter, setup).is_ok()) =>
            {
                impossible.push(message!("fen-perhaps-chess960", problem = problem))
            }
            Err(problem) => impossible.push(problem),
        }
    }
    Ok(impossible)
}

fn rights(board: &Board) -> impl Iterator<Item = Right> {
    Color::ALL.into_iter().flat_map(|colour| {
        let (rights, king) = (board.castle_rights(colour), board.king(colour).file());
        rights.short.into_iter().chain(rights.long).map(move |rook| (colour, king, rook))
    })
}

/// Whether every right is one that standard chess has.
pub fn are_standard(board: &Board) -> bool {
    rights(board).all(|(_, king, rook)| king == File::E && [File::A, File::H].contains(&rook))
}

/// X-FEN, which is plain FEN unless a rook has another beyond it.
pub fn write(board: &Board) -> String {
    let letter = |(colour, king, rook): Right| {
        let rooks =
            board.colored_pieces(colour, Piece::Rook) & Rank::First.relative_to(colour).bitboard();
        let is_beyond = |other: Square| other.file().cmp(&rook) == rook.cmp(&king);
        let letter = match () {
            () if rooks.iter().any(is_beyond) => rook.into(),
            () if rook > king => 'k',
            () => 'q',
        };
        if colour == Color::White { letter.to_ascii_uppercase() } else { letter }
    };
    Some(rights(board).map(letter).collect::<String>())
        .filter(|field| !field.is_empty())
        .unwrap_or("-".to_owned())
}
