//! `cozy-peer DEPTH FEN` prints the leaves and the seconds of perft in bare cozy-chess, which
//! counts the last ply in bulk and makes no list of moves.

use std::error::Error;
use std::time::Instant;

use cozy_chess::Board;

fn leaves(board: &Board, depth: u32) -> u64 {
    let mut count = 0;
    if depth == 1 {
        board.generate_moves(|moves| {
            count += moves.len() as u64;
            false
        });
    } else {
        board.generate_moves(|moves| {
            for choice in moves {
                let mut child = board.clone();
                child.play_unchecked(choice);
                count += leaves(&child, depth - 1);
            }
            false
        });
    }
    count
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, depth, fen] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: cozy-peer DEPTH FEN".into());
    };
    let (depth, board): (std::num::NonZeroU32, Board) =
        (depth.parse()?, fen.parse().map_err(|_| "bad FEN")?);
    let started = Instant::now();
    println!("{} {}", leaves(&board, depth.get()), started.elapsed().as_secs_f64());
    Ok(())
}
