//! The endgame database, or tablebase: for every position of up to four pieces, the plies to the
//! end of the game with best play and no draw rules.
//!
//! The file is a list of where its blocks end, and then the blocks. Each is a zlib stream, with its
//! checksum, and is unpacked when it is first needed, so no move waits for the whole.

mod index;
mod retrograde;

use std::sync::{LazyLock, OnceLock};

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use crate::board::Board;

/// The most pieces in a position of the database.
pub const PIECES: i32 = 4;

const BLOCK_BYTES: usize = 8 << 10;

/// A byte for each position: 0 for a draw, and else one more than the plies to the end.
struct Endings<'a> {
    pieces: i32,
    file: &'a [u8],
    blocks: Vec<OnceLock<Vec<u8>>>,
    /// The whole database, worked out again because a block was damaged.
    rebuilt: OnceLock<Vec<u8>>,
}

impl<'a> Endings<'a> {
    fn new(pieces: i32, file: &'a [u8]) -> Self {
        let blocks = vec![OnceLock::new(); index::size(pieces).div_ceil(BLOCK_BYTES)];
        Self { pieces, file, blocks, rebuilt: OnceLock::new() }
    }

    fn unpack(&self, block: usize) -> Option<Vec<u8>> {
        let (ends, streams) = self.file.split_at_checked(4 * self.blocks.len())?;
        let end = |block: usize| u32::from_le_bytes(ends.as_chunks().0[block]) as usize;
        let stream = streams.get(block.checked_sub(1).map_or(0, end)..end(block))?;
        let length = BLOCK_BYTES.min(index::size(self.pieces) - block * BLOCK_BYTES);
        decompress_to_vec_zlib_with_limit(stream, BLOCK_BYTES)
            .ok()
            .filter(|bytes| bytes.len() == length)
    }

    fn entry(&self, place: usize) -> u8 {
        let block = place / BLOCK_BYTES;
        let rebuild = || {
            let whole = self.rebuilt.get_or_init(|| retrograde::solve(self.pieces));
            whole[block * BLOCK_BYTES..].iter().take(BLOCK_BYTES).copied().collect()
        };
        self.blocks[block].get_or_init(|| self.unpack(block).unwrap_or_else(rebuild))
            [place % BLOCK_BYTES]
    }
}

static BUILT_IN: LazyLock<Endings> =
    LazyLock::new(|| Endings::new(PIECES, langkah_core::weights!("checkers", "endings.bin")));

/// The plies to the end, odd if the mover wins, or `None` for a draw. Both sides must have a piece,
/// and the mover no capture.
pub fn plies_to_end(board: &Board) -> Option<usize> {
    usize::from(BUILT_IN.entry(index::place(board))).checked_sub(1)
}

fn pack(entries: &[u8]) -> Vec<u8> {
    let (mut ends, mut streams) = (Vec::new(), Vec::new());
    for block in entries.chunks(BLOCK_BYTES) {
        streams.extend(compress_to_vec_zlib(block, 9));
        ends.extend((streams.len() as u32).to_le_bytes());
    }
    [ends, streams].concat()
}

/// Works out the file of endings that is built in.
pub fn generate_endings() -> Vec<u8> {
    pack(&retrograde::solve(PIECES))
}

#[cfg(test)]
mod tests {
    use langkah_core::Game;

    use super::*;
    use crate::Checkers;
    use crate::moves::Reach;
    use crate::rules::Endless;

    /// The entry that a position's children call for.
    fn entry_by_children(board: &Board) -> u8 {
        let entry = |child: Board| match Reach::of(&child).jumpers() {
            _ if child.own == 0 => 1,
            0 => BUILT_IN.entry(index::place(&child)),
            _ => entry_by_children(&child),
        };
        let moves = Endless(Checkers::default()).moves(board);
        let children: Vec<_> = moves.iter().map(|&choice| entry(board.play(choice))).collect();
        match children.iter().filter(|&&entry| entry % 2 == 1).min() {
            Some(quickest) => quickest + 1,
            None if children.contains(&0) => 0,
            None => children.iter().max().unwrap_or(&0) + 1,
        }
    }

    #[test]
    fn entries_follow_from_those_of_their_children() {
        let mut checked = 0;
        for board in index::boards(PIECES).step_by(37).flatten() {
            if Reach::of(&board).jumpers() == 0 {
                assert_eq!(
                    BUILT_IN.entry(index::place(&board)),
                    entry_by_children(&board),
                    "{board:?}"
                );
                checked += 1;
            }
        }
        assert!(checked > 100_000 && BUILT_IN.rebuilt.get().is_none());
    }

    #[test]
    fn a_damaged_file_is_noticed_and_rebuilt() {
        let entries = retrograde::solve(3);
        let file = pack(&entries);
        let flipped = |place: usize| {
            let mut file = file.clone();
            file[place] ^= 4;
            file
        };
        let damaged =
            [flipped(5), flipped(file.len() / 2), flipped(file.len() - 1), file[..99].to_vec()];
        for (file, is_damaged) in damaged.iter().map(|file| (file, true)).chain([(&file, false)]) {
            let endings = Endings::new(3, file);
            assert!(
                entries.iter().enumerate().all(|(place, &entry)| endings.entry(place) == entry)
            );
            assert_eq!(endings.rebuilt.get().is_some(), is_damaged);
        }
    }
}
