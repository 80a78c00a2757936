//! Positions in FEN. Whatever cozy-chess would refuse is checked here first, to name the cause.

use cozy_chess::{BoardBuilder, BoardBuilderError, Color, File, Piece, Rank, Square};
use langkah_core::{Message, Notation, message, text};

use crate::castling;
use crate::rules::{Chess, Position, en_passant, seat_of};

/// The piece as its letter: a capital for White.
pub fn letter(piece: Piece, colour: Color) -> char {
    let letter = char::from(piece);
    if colour == Color::White { letter.to_ascii_uppercase() } else { letter }
}

/// The en passant square is given only where the capture is legal.
pub fn write(state: &Position) -> String {
    let board = &state.board;
    let fen = board.to_string();
    let fields: Vec<_> = fen.split(' ').take(2).collect();
    let passed = en_passant(board).map_or("-".to_owned(), |square| square.to_string());
    format!(
        "{} {} {passed} {} {}",
        fields.join(" "),
        castling::write(board),
        state.quiet_plies,
        board.fullmove_number()
    )
}

/// The text from the board on, without the words or the tag that people paste before it.
pub fn without_preamble(text: &str) -> &str {
    let mut rest = text;
    for word in ["position", "fen"] {
        rest = rest.trim_start_matches(['[', '"', ':', ' ']);
        let split =
            rest.split_at_checked(word.len()).filter(|(head, _)| head.eq_ignore_ascii_case(word));
        rest = split.map_or(rest, |(_, after)| after);
    }
    rest.trim_start_matches(['"', ':', ' '])
}

/// Takes the next field if `fits` accepts it.
fn take<'a>(rest: &mut &'a str, fits: impl Fn(&str) -> bool) -> Option<&'a str> {
    let text = rest.trim_start_matches([' ', '\n', '_']);
    let (field, after) =
        text.split_at(text.find([' ', '\n', '_', ';', ',', '"']).unwrap_or(text.len()));
    (!field.is_empty() && fits(field)).then(|| {
        *rest = after;
        field
    })
}

/// Reads a position, and gives the text after it. All that follows the side to move may be left out.
pub fn read<'a>(game: &Chess, text: &'a str) -> Result<(Position, &'a str), Message> {
    let Lenient { state, rest, dropped } = read_leniently(game.is_960.then_some(true), text)?;
    dropped.into_iter().next().map_or(Ok((state, rest)), Err)
}

/// A position without the rights to castle or to take en passant that it cannot have.
pub struct Lenient<'a> {
    pub state: Position,
    pub rest: &'a str,
    /// What is wrong with each right that was dropped.
    pub dropped: Vec<Message>,
}

impl Lenient<'_> {
    /// The position and a note of what was dropped, if the text held nothing more.
    pub fn whole(self) -> Result<(Position, Option<Message>), Message> {
        let note = self
            .dropped
            .into_iter()
            .next()
            .map(|problem| message!("note-rights-dropped", problem = problem));
        match self.rest {
            "" => Ok((self.state, note)),
            rest => Err(message!("fen-left-over", text = rest)),
        }
    }
}

/// Where `is_960` does not say whether the game is Chess960, the castling rights do.
pub fn read_leniently(is_960: Option<bool>, text: &str) -> Result<Lenient<'_>, Message> {
    let (mut rest, mut setup) = (without_preamble(text), BoardBuilder::empty());
    read_ranks(take(&mut rest, |_| true).unwrap_or_default(), &mut setup)?;
    let sides = ["w", "b", "white", "black", "putih", "hitam"];
    let side = take(&mut rest, |_| true).and_then(|side| text::find_name(side, &sides));
    setup.side_to_move = Color::index(side.ok_or_else(|| message!("fen-missing-side"))? % 2);
    check_pieces(&setup)?;
    let rights = take(&mut rest, |_| true).unwrap_or("-");
    let is_960 = is_960.unwrap_or_else(|| castling::imply_chess960(rights, &setup));
    let mut dropped = castling::read(rights, is_960, &mut setup)?;
    let passed = take(&mut rest, |_| true).filter(|&field| field != "-");
    let bad_passed = || message!("fen-bad-en-passant", text = passed.unwrap_or_default());
    setup.en_passant =
        passed.map(|field| field.to_lowercase().parse().map_err(|_| bad_passed())).transpose()?;
    let mut counter = || {
        // What has a plus sign is a score.
        let is_other = |letter: char| letter.is_alphabetic() || letter == '+';
        let field = take(&mut rest, |field| !field.starts_with(is_other) && field != "]")?;
        Some(field.parse::<u16>().map_err(|_| message!("fen-bad-counter", text = field)))
    };
    let quiet_plies = counter().transpose()?.unwrap_or(0);
    setup.fullmove_number = counter().transpose()?.unwrap_or(1).max(1);
    if matches!(setup.build(), Err(BoardBuilderError::InvalidEnPassant)) {
        setup.en_passant = None;
        dropped.push(bad_passed());
    }
    let board = setup
        .build()
        .map_err(|_| message!("fen-waiting-side-in-check", seat = name(!setup.side_to_move)))?;
    // cozy-chess does not count a king among the pieces that give check.
    if cozy_chess::get_king_moves(board.king(Color::White)).has(board.king(Color::Black)) {
        return Err(message!("fen-kings-touch"));
    }
    Ok(Lenient {
        state: Position::new(board, quiet_plies.into()),
        rest: rest.trim_start_matches(['"', ']', ',']).trim(),
        dropped,
    })
}

fn name(colour: Color) -> Message {
    Chess::STANDARD.seat_name(seat_of(colour))
}

fn read_ranks(field: &str, setup: &mut BoardBuilder) -> Result<(), Message> {
    let rows: Vec<_> = field.trim_end_matches('/').split('/').collect();
    if rows.len() != Rank::NUM {
        return Err(message!("fen-rank-count", found = rows.len()));
    }
    for (row, rank) in rows.into_iter().zip(Rank::ALL.into_iter().rev()) {
        let (mut found, number) = (0, rank as usize + 1);
        for letter in row.chars() {
            if let Some(empty) = letter.to_digit(10).filter(|&empty| empty > 0) {
                found += empty as usize;
                continue;
            }
            let piece = Piece::try_from(letter.to_ascii_lowercase())
                .map_err(|_| message!("fen-bad-piece", letter = letter, rank = number))?;
            if let Some(file) = File::try_index(found) {
                let colour = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
                *setup.square_mut(Square::new(file, rank)) = Some((piece, colour));
            }
            found += 1;
        }
        if found != File::NUM {
            return Err(message!("fen-rank-length", rank = number, found = found));
        }
    }
    Ok(())
}

fn check_pieces(setup: &BoardBuilder) -> Result<(), Message> {
    let is_stranded = |&square: &Square| {
        matches!(
            (setup.square(square), square.rank()),
            (Some((Piece::Pawn, _)), Rank::First | Rank::Eighth)
        )
    };
    if let Some(square) = Square::ALL.into_iter().find(is_stranded) {
        return Err(message!("fen-pawn-on-end-rank", square = square.to_string()));
    }
    for colour in Color::ALL {
        let own = || setup.board.iter().flatten().filter(|(_, owner)| *owner == colour);
        let count = |kind| own().filter(|(piece, _)| *piece == kind).count();
        let seat = name(colour);
        match (count(Piece::King), count(Piece::Pawn), own().count()) {
            (1, ..=8, ..=16) => {}
            (1, ..=8, found) => {
                return Err(message!("too-many-pieces", seat = seat, found = found, most = 16_u32));
            }
            (1, found, _) => return Err(message!("fen-pawn-count", seat = seat, found = found)),
            (found, ..) => return Err(message!("fen-king-count", seat = seat, found = found)),
        }
    }
    Ok(())
}

/// The FEN of a board's rows. A king and a rook that are at home may castle.
pub fn arranged(rows: &[String], mover: usize) -> String {
    let cells: Vec<_> = rows.concat().chars().collect();
    let stands = |place: usize, letter: char| cells.get(place) == Some(&letter);
    let rights: String = [('K', 60, 63), ('Q', 60, 56), ('k', 4, 7), ('q', 4, 0)]
        .into_iter()
        .filter(|&(right, king, rook)| {
            let [own_king, own_rook] = if right.is_uppercase() { ['K', 'R'] } else { ['k', 'r'] };
            stands(king, own_king) && stands(rook, own_rook)
        })
        .map(|(right, ..)| right)
        .collect();
    let counted = |rows: String, run: usize| rows.replace(&".".repeat(run), &run.to_string());
    let board = (1..=8).rev().fold(rows.join("/"), counted);
    format!("{board} {} {} -", ["w", "b"][mover], if rights.is_empty() { "-" } else { &rights })
}
