//! The files of self-play that a network learns from.

use std::io::{self, Write};

use langkah_core::{Context, Random, Stream};
use langkah_search::network::{HasNetwork, PHASES};

use crate::games::Trainable;
use crate::play::{Labelled, play, selective_search};

/// A labelled position, as the network sees it. A file has these numbers in order, little-endian.
#[derive(Clone, Copy)]
pub struct Record<const PLANES: usize> {
    pub views: [[u64; PLANES]; 2],
    pub phase: f32,
    /// In the network's units.
    pub base: f32,
    pub result: f32,
}

impl<const PLANES: usize> Record<PLANES> {
    const BYTES: usize = 2 * 8 * PLANES + 3 * 4;

    pub fn new<G: HasNetwork<PLANES>>(game: &G, state: &G::State, result: f32) -> Self {
        let inputs = game.inputs(state);
        let (views, phase) = (inputs.views.map(|view| view.planes), inputs.phase as f32);
        Self { views, phase, base: inputs.base as f32 / G::SCALE as f32, result }
    }

    fn write(&self, output: &mut impl Write) -> io::Result<()> {
        for plane in self.views.as_flattened() {
            output.write_all(&plane.to_le_bytes())?;
        }
        output.write_all([self.phase, self.base, self.result].map(f32::to_le_bytes).as_flattened())
    }

    /// `None` if the bytes are no record's.
    fn read(bytes: &[u8]) -> Option<Self> {
        let (planes, numbers) = bytes.split_at_checked(2 * 8 * PLANES)?;
        let plane = |index: usize| u64::from_le_bytes(planes.as_chunks().0[index]);
        let views = [0, PLANES].map(|first| std::array::from_fn(|index| plane(first + index)));
        let [phase, base, result] =
            <[_; 3]>::try_from(numbers.as_chunks().0).ok()?.map(f32::from_le_bytes);
        let is_sound =
            (0.0..PHASES as f32).contains(&phase) && base.is_finite() && result.abs() <= 1.0;
        is_sound.then_some(Self { views, phase, base, result })
    }
}

/// The records of all the files.
pub fn read<const PLANES: usize>(paths: &[&str]) -> io::Result<Vec<Record<PLANES>>> {
    let mut records = Vec::new();
    for path in paths {
        for bytes in std::fs::read(path)?.chunks(Record::<PLANES>::BYTES) {
            let damaged = || io::Error::other(format!("{path} is no whole file of positions"));
            records.push(Record::read(bytes).ok_or_else(damaged)?);
        }
    }
    Ok(records)
}

/// Plays games and writes their records.
pub fn write<const PLANES: usize, S: Trainable + HasNetwork<PLANES>>(
    game: &S,
    heuristics: &S::Heuristics,
    depth: u32,
    games: usize,
    seed: u64,
    output: &mut impl Write,
) -> io::Result<()> {
    let mut context = Context::new(Random::new(seed, Stream::Training));
    let mut choose_move =
        selective_search(game, heuristics.clone(), depth).ok_or(io::ErrorKind::OutOfMemory)?;
    for _ in 0..games {
        for Labelled { state, result } in play(game, heuristics, &mut choose_move, &mut context) {
            Record::new(game, &state, result).write(output)?;
        }
    }
    output.flush()
}
