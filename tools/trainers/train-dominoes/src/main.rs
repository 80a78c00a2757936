//! `train-dominoes HANDS SEED FILE` learns the engine's policies from nothing, with so many hands
//! for each family of rules. The same arguments give the same file.

use std::error::Error;

use langkah_core::cpu::Cpu;
use langkah_core::{Random, Stream};
use langkah_dominoes::Dominoes;
use langkah_dominoes::training::Policy;
use langkah_i18n::{Language, Translate};
use langkah_runtime::Spec;

/// In the order of the file.
const RULES: [&str; 4] = ["branching", "gaple", "block", "draw"];
/// The players of each hand in turn, and whether they are in teams.
const TABLES: [(u64, &str); 6] =
    [(4, "off"), (4, "off"), (2, "off"), (4, "off"), (4, "on"), (3, "off")];

/// The learning rate falls from this to 0.
const FIRST_RATE: f32 = 0.1;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, hands, seed, path] = &std::env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: train-dominoes HANDS SEED FILE".into());
    };
    // No match draws from this stream, whatever its seed.
    let (hands, mut random): (usize, _) =
        (hands.parse()?, Random::new(seed.parse()?, Stream::Training));
    let mut bytes = Vec::new();
    for rules in RULES {
        let table = |(players, teams)| {
            let spec = Spec::named("dominoes").with_text("rules", rules).with_text("teams", teams);
            langkah_dominoes::entry().rules::<Dominoes>(&spec.with_count("players", players))
        };
        let tables: Result<Vec<_>, _> = TABLES.into_iter().map(table).collect();
        let tables = tables.map_err(|problem| problem.render(Language::English))?;
        let mut policy = Policy::UNTRAINED;
        for (number, game) in (0..hands).zip(tables.iter().cycle()) {
            let rate = FIRST_RATE * (1.0 - number as f32 / hands as f32);
            Cpu::detect().run(
                #[inline(always)]
                || policy.learn_hand(game, rate, &mut random),
            );
        }
        eprintln!("{rules} is learned");
        bytes.extend(policy.to_bytes());
    }
    Ok(std::fs::write(path, bytes)?)
}
