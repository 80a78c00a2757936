//! Retrograde analysis: works out the endings backwards from the finished games, a ply at a time.

use langkah_core::Game;

use super::index;
use crate::Checkers;
use crate::moves::Reach;
use crate::rules::Endless;

/// The end of a list of links.
const NONE: u32 = u32::MAX;

/// One of the positions from which a move leads to another.
struct Link {
    parent: u32,
    next: u32,
}

/// The entry of every position of up to so many pieces.
pub fn solve(pieces: i32) -> Vec<u8> {
    let (game, size) = (Endless(Checkers::default()), index::size(pieces));
    let (mut entries, mut untried) = (vec![0_u8; size], vec![0_u8; size]);
    let (mut first_links, mut links) = (vec![NONE; size], Vec::new());
    // The positions decided so far, those nearest the end first.
    let mut decided = Vec::new();
    for (place, board) in index::boards(pieces).enumerate() {
        let Some(board) = board else { continue };
        let moves = game.moves(&board);
        untried[place] = moves.len() as u8;
        if moves.is_empty() || moves.iter().any(|choice| choice.captured == board.theirs) {
            entries[place] = 1 + u8::from(!moves.is_empty());
            decided.push(place as u32);
            continue;
        }
        for &choice in &moves {
            let first = &mut first_links[index::place(&board.play(choice))];
            links.push(Link { parent: place as u32, next: *first });
            *first = links.len() as u32 - 1;
        }
    }
    decided.sort_by_key(|&place| entries[place as usize]);

    let mut followed = 0;
    while let Some(&child) = decided.get(followed) {
        followed += 1;
        let (entry, mut link) = (entries[child as usize], first_links[child as usize]);
        while let Some(&Link { parent, next }) = links.get(link as usize) {
            let place = parent as usize;
            untried[place] -= 1;
            // One lost child makes a win, and it takes all of them won to make a loss.
            if entries[place] == 0 && (entry % 2 == 1 || untried[place] == 0) {
                entries[place] = entry + 1;
                decided.push(parent);
            }
            link = next;
        }
    }

    // Places that are never looked up repeat their neighbours, which packs best.
    for (place, board) in index::boards(pieces).enumerate().skip(1) {
        if board.is_none_or(|board| Reach::of(&board).jumpers() != 0) {
            entries[place] = entries[place - 1];
        }
    }
    entries
}
