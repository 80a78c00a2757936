//! The size of a game tree: counted, or estimated where counting would never end.

use langkah_core::cpu::Cpu;
use langkah_core::{Game, Halt, Meter, Random, Stream};

/// The number of lines of exactly `depth` plies. A finished game counts nothing deeper.
pub fn perft<G: Game>(
    game: &G,
    state: &G::State,
    depth: u32,
    meter: &mut Meter,
) -> Result<u64, Halt> {
    match depth {
        0 => Ok(1),
        1 => Ok(game.count_moves(state) as u64),
        _ => count_leaves(Cpu::detect(), game, state, depth, meter),
    }
}

fn count_leaves<G: Game>(
    cpu: Cpu,
    game: &G,
    state: &G::State,
    depth: u32,
    meter: &mut Meter,
) -> Result<u64, Halt> {
    cpu.run(
        #[inline(always)]
        || {
            meter.visit()?;
            let mut moves = G::Moves::default();
            game.list_moves(state, &mut moves);
            let mut leaves = 0;
            for &choice in moves.iter() {
                let child = game.play(state, choice);
                leaves += match depth {
                    2 => game.count_moves(&child) as u64,
                    _ => count_leaves(cpu, game, &child, depth - 1, meter)?,
                };
            }
            Ok(leaves)
        },
    )
}

/// Knuth's estimate of the nodes within `depth` plies: the branching met along random lines,
/// multiplied out. It is the same on every run, and usually right to a factor of ten.
pub fn estimate_nodes<G: Game>(game: &G, root: &G::State, depth: Option<u32>) -> f64 {
    const LINES: u32 = 32;
    /// A line that is still going after this many plies is taken to have no end.
    const MAX_LINE_PLIES: u32 = 2000;
    let mut random = Random::new(0, Stream::Agent(0));
    let mut total = 0.0;
    for _ in 0..LINES {
        let (mut state, mut width) = (root.clone(), 1.0);
        total += width;
        for ply in 0..depth.unwrap_or(u32::MAX) {
            if game.count_moves(&state) == 0 {
                break;
            }
            if ply == MAX_LINE_PLIES {
                return f64::INFINITY;
            }
            width *= game.count_moves(&state) as f64;
            total += width;
            state = game.play(&state, game.random_move(&state, &mut random));
        }
    }
    total / f64::from(LINES)
}
