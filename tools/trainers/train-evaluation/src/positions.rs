//! The files of self-play that the evaluations of chess learn from.

use std::io::{self, Write};

use langkah_chess::training::Packed;
use langkah_chess::{Chess, ChessHeuristics};
use langkah_core::{Context, Random, Stream};

use crate::play::{Labelled, play, selective_search};

/// A labelled position. A file has the pieces, and then the result as a little-endian number.
#[derive(Clone, Copy)]
pub struct Record {
    pub pieces: Packed,
    pub result: f32,
}

impl Record {
    const BYTES: usize = size_of::<Packed>() + size_of::<f32>();

    /// `None` if the bytes are no record's.
    fn read(bytes: &[u8]) -> Option<Self> {
        let (&pieces, result) = bytes.split_first_chunk()?;
        let result = f32::from_le_bytes(result.try_into().ok()?);
        (result.abs() <= 1.0).then_some(Self { pieces: Packed(pieces), result })
    }
}

/// The records of all the files.
pub fn read(paths: &[&str]) -> io::Result<Vec<Record>> {
    let mut records = Vec::new();
    for path in paths {
        for bytes in std::fs::read(path)?.chunks(Record::BYTES) {
            let damaged = || io::Error::other(format!("{path} is no whole file of positions"));
            records.push(Record::read(bytes).ok_or_else(damaged)?);
        }
    }
    Ok(records)
}

/// Plays games and writes their records.
pub fn write(
    heuristics: ChessHeuristics,
    depth: u32,
    games: usize,
    seed: u64,
    output: &mut impl Write,
) -> io::Result<()> {
    let (game, mut context) = (&Chess::STANDARD, Context::new(Random::new(seed, Stream::Training)));
    let mut choose_move =
        selective_search(game, heuristics, depth).ok_or(io::ErrorKind::OutOfMemory)?;
    for _ in 0..games {
        for Labelled { state, result } in play(game, &heuristics, &mut choose_move, &mut context) {
            output.write_all(&Packed::new(&state).0)?;
            output.write_all(&result.to_le_bytes())?;
        }
    }
    output.flush()
}
