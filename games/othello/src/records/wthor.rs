//! WTHOR, the French federation's database: a 16-byte header, and 68 bytes to a game. The names
//! of players and tournaments are in two files beside it.

use std::io::{BufReader, Read};

use langkah_core::notation::{MoveReader, grid};
use langkah_core::{Game, Message, message, text};
use langkah_runtime::record::{Entry, Item, Items, Record, Source};

use crate::Othello;

const HEADER_BYTES: usize = 16;
const GAME_BYTES: usize = 68;

pub struct Header {
    games: u32,
    /// Entries of a file of names or of puzzles.
    other_entries: u16,
    year: u16,
    board_size: u8,
}

impl Header {
    /// A header begins with the date of writing, as century, year, month and day. No text does.
    pub fn recognise(bytes: &[u8]) -> Option<Self> {
        let bytes: &[u8; HEADER_BYTES] = bytes.first_chunk()?;
        matches!(bytes, [19..=21, 0..=99, 1..=12, 1..=31, ..]).then(|| Self {
            games: u32::from_le_bytes([bytes[4], bytes[5], bytes[6], bytes[7]]),
            other_entries: u16::from_le_bytes([bytes[8], bytes[9]]),
            year: u16::from_le_bytes([bytes[10], bytes[11]]),
            board_size: bytes[12],
        })
    }

    fn refusal(&self) -> Option<Message> {
        if self.other_entries > 0 {
            Some(message!("wthor-not-games"))
        } else {
            (!matches!(self.board_size, 0 | 8)).then(|| {
                message!("othello-other-size", size = u32::from(self.board_size), side = 8_usize)
            })
        }
    }
}

/// A file of names, each padded with zeros to one width.
struct Names {
    bytes: Vec<u8>,
    width: usize,
}

impl Names {
    /// The name with this number, or the number where there is no file to look it up in.
    fn get(&self, number: [u8; 2]) -> String {
        let number = usize::from(u16::from_le_bytes(number));
        let start = HEADER_BYTES + number * self.width;
        match self
            .bytes
            .get(start..start + self.width)
            .and_then(|field| field.split(|&byte| byte == 0).next())
        {
            Some(name) => text::decode(name).trim().to_owned(),
            None => format!("#{number}"),
        }
    }
}

/// Whether a file that begins so is a WTHOR database.
pub fn recognises(head: &[u8]) -> bool {
    Header::recognise(head).is_some()
}

pub fn read_file<'a>(game: &'a Othello, head: &[u8], source: Source<'a>) -> Items<'a, Othello> {
    let header = Header::recognise(head).expect("only a file that is recognised is read");
    read(game, header, source.bytes, source.companion)
}

fn read<'a>(
    game: &'a Othello,
    header: Header,
    bytes: impl Read + 'a,
    companion: &dyn Fn(&str) -> Option<Vec<u8>>,
) -> Items<'a, Othello> {
    let misfit = || message!("othello-other-size", size = 8_usize, side = game.size.side);
    if let Some(refusal) = header.refusal().or_else(|| (!game.size.is_full()).then(misfit)) {
        return Box::new(std::iter::once(Item::Game(Entry::failed(refusal))));
    }
    let names = |file, width| Names { bytes: companion(file).unwrap_or_default(), width };
    let (players, events) = (names("wthor.jou", 20), names("wthor.trn", 26));
    let mut bytes = BufReader::new(bytes);
    let mut intact = bytes.read_exact(&mut [0; HEADER_BYTES]).is_ok();
    Box::new((0..header.games).map_while(move |number| {
        let mut fields = [0; GAME_BYTES];
        if !intact {
            return None;
        }
        intact = bytes.read_exact(&mut fields).is_ok();
        Some(Item::Game(if intact {
            read_game(game, &fields, header.year, &players, &events)
        } else {
            Entry::failed(message!("wthor-cut-short", promised = header.games, found = number))
        }))
    }))
}

fn read_game(
    game: &Othello,
    fields: &[u8; GAME_BYTES],
    year: u16,
    players: &Names,
    events: &Names,
) -> Entry<Othello> {
    let black_discs = i32::from(fields[6]);
    let headers = [
        ("Event", events.get([fields[0], fields[1]])),
        ("Date", year.to_string()),
        ("Black", players.get([fields[2], fields[3]])),
        ("White", players.get([fields[4], fields[5]])),
        ("Result", format!("{:+}", 2 * black_discs - 64)),
    ];
    let start = game.initial_state(0);
    let mut reader = MoveReader::new(game, &start);
    // A move is ten times its row plus its column. Passes are left out, and zeros pad the end.
    let ending = fields[8..].iter().take_while(|&&code| code != 0).try_for_each(|&code| {
        match (code / 10, code % 10) {
            (row @ 1..=8, column @ 1..=8) => {
                reader.read_word(&grid::cell_name(usize::from(column - 1), usize::from(row - 1)))
            }
            _ => reader.read_word(&code.to_string()),
        }
    });
    let record = Record {
        headers: headers.map(|(name, value)| (name.to_owned(), value)).into(),
        moves: reader.moves.into_iter().map(Into::into).collect(),
        ..Record::new(game, start)
    };
    Entry::new(record, ending)
}
