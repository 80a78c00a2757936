//! `train-ludo RULES GAMES SEED FILE` learns the Ludo engine's evaluation from nothing, by TD(λ)
//! on games in which every seat plays the move that the network likes best. The same arguments
//! give the same file.

use std::error::Error;

use langkah_core::cpu::Cpu;
use langkah_core::{Random, Seat, Stream};
use langkah_i18n::{Language, Translate};
use langkah_learn::Shares;
use langkah_learn::td::{Td, Values};
use langkah_ludo::{Ludo, Network, Position};
use langkah_runtime::Spec;

const LAMBDA: f32 = 0.8;
const FIRST_RATE: f32 = 0.02;
const LAST_RATE: f32 = 0.001;

/// The players in each game, in turn. Four is the usual game, and the hardest.
const TABLES: [usize; 6] = [4, 4, 2, 4, 4, 3];

/// Neighbouring positions are so alike that one in this many teaches as much.
const SAMPLE_SPACING: usize = 2;

struct LudoValues(Network);

impl Values<Ludo> for LudoValues {
    #[inline(always)]
    fn shares(&mut self, game: &Ludo, state: &Position, _: Seat) -> Shares {
        let own = self.0.shares(game, state);
        std::array::from_fn(|seat| own.get(seat).copied().unwrap_or_default())
    }

    #[inline(always)]
    fn learn(&mut self, game: &Ludo, state: &Position, _: Seat, target: Shares, rate: f32) {
        self.0.backpropagate(game, state, std::array::from_fn(|seat| target[seat]), rate);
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
    let mut values = LudoValues(Network::untrained(&mut dice));
    for (number, game) in (0..games).zip(tables.iter().cycle()) {
        let left = 1.0 - number as f32 / games as f32;
        let rate = LAST_RATE + (FIRST_RATE - LAST_RATE) * left * left;
        let td = Td { lambda: LAMBDA, rate, exploration: 0.0, spacing: SAMPLE_SPACING };
        Cpu::detect().run(
            #[inline(always)]
            || td.learn_game(game, &mut values, &mut dice),
        );
        if number % 20_000 == 0 {
            eprintln!("{number} games");
        }
    }
    Ok(std::fs::write(path, values.0.to_bytes())?)
}
