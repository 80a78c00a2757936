//! `train-ludo RULES GAMES SEED FILE` learns the Ludo engine's evaluation from nothing, by TD(λ)
//! on games in which every seat plays the move that the network likes best. The same arguments
//! give the same file.

use std::error::Error;

use langkah_core::cpu::Cpu;
use langkah_core::{Game, Random, Seat, Stream, Turn};
use langkah_i18n::{Language, Translate};
use langkah_ludo::{Ludo, Network, Position, Shares};
use langkah_runtime::Spec;

/// How much of a position's target is the next one's, rather than the next one's own estimate.
const LAMBDA: f32 = 0.8;
const FIRST_RATE: f32 = 0.02;
const LAST_RATE: f32 = 0.001;

/// The players in each game, in turn. Four is the usual game, and the hardest.
const TABLES: [usize; 6] = [4, 4, 2, 4, 4, 3];

/// Neighbouring positions are so alike that one in this many teaches as much.
const SAMPLE_SPACING: usize = 2;

#[inline(always)]
fn shares(network: &Network, game: &Ludo, state: &Position) -> Shares {
    match game.turn(state) {
        Turn::Over => std::array::from_fn(|seat| game.payoff(state, Seat::from_index(seat)) as f32),
        _ => network.shares(game, state),
    }
}

/// The position after each move of one game that was no pass, with the network's estimate of it.
#[inline(always)]
fn play(
    network: &Network,
    game: &Ludo,
    dice: &mut Random,
    trajectory: &mut Vec<(Position, Shares)>,
) {
    let mut state = game.start(dice);
    loop {
        let seat = match game.turn(&state) {
            Turn::Over => return,
            Turn::Seat(seat) if game.forced_pass(&state).is_none() => seat.index(),
            _ => {
                state = game.play(&state, game.random_move(&state, dice));
                continue;
            }
        };
        let mut best: Option<(Position, Shares)> = None;
        for choice in game.moves(&state) {
            let next = game.play(&state, choice);
            let estimate = shares(network, game, &next);
            if best.is_none_or(|(_, highest)| estimate[seat] > highest[seat]) {
                best = Some((next, estimate));
            }
        }
        trajectory.extend(best);
        state = trajectory[trajectory.len() - 1].0;
    }
}

#[inline(always)]
fn learn(network: &mut Network, game: &Ludo, trajectory: &[(Position, Shares)], rate: f32) {
    let Some((&(_, mut target), earlier)) = trajectory.split_last() else { return };
    for (index, (state, estimate)) in earlier.iter().enumerate().rev() {
        if index % SAMPLE_SPACING == earlier.len() % SAMPLE_SPACING {
            network.backpropagate(game, state, target, rate);
        }
        target =
            std::array::from_fn(|seat| LAMBDA * target[seat] + (1.0 - LAMBDA) * estimate[seat]);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, rules, games, seed, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: train-ludo classic|mobile GAMES SEED FILE".into());
    };
    let table = |players| {
        langkah_ludo::entry().rules::<Ludo>(
            &Spec::named("ludo").with_text("rules", rules).with_count("players", players as u64),
        )
    };
    let tables = TABLES
        .into_iter()
        .map(table)
        .collect::<Result<Vec<_>, _>>()
        .map_err(|problem| problem.render(Language::English))?;
    // No match draws from this stream, whatever its seed.
    let (games, mut dice): (usize, _) =
        (games.parse()?, Random::new(seed.parse()?, Stream::Training));
    let (mut network, mut trajectory) = (Network::untrained(&mut dice), Vec::new());
    for (number, game) in (0..games).zip(tables.iter().cycle()) {
        let left = 1.0 - number as f32 / games as f32;
        trajectory.clear();
        Cpu::detect().run(
            #[inline(always)]
            || {
                play(&network, game, &mut dice, &mut trajectory);
                learn(
                    &mut network,
                    game,
                    &trajectory,
                    LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left,
                );
            },
        );
        if number % 20_000 == 0 {
            eprintln!("{number} games");
        }
    }
    Ok(std::fs::write(path, network.to_bytes())?)
}
