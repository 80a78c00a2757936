//! The features and the moves that a game has shown in random play. They are its inputs and its actions.

use std::collections::{BTreeMap, BTreeSet};

use langkah_core::{Game, Notation, Random, Seat, Stream, Turn};
use langkah_runtime::capabilities::Layout;
use langkah_runtime::{DynGame, DynState};
use serde::{Deserialize, Serialize};

use super::features::{Feature, Features};

const SAMPLED_GAMES: u64 = 200;
const SAMPLED_PLIES: usize = 10_000;
/// Of more features, the commonest are kept.
const MAX_FEATURES: usize = 4096;
/// For moves that the sample did not have.
const SPARE_ACTIONS: usize = 32;

/// It is stored with what is learned, so that a later release reads the inputs in the same way.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Vocabulary {
    shape: [usize; 3],
    /// In order: each input's kind and place, and the greatest amount that it has had.
    inputs: Vec<(u64, u64, f32)>,
    /// In order. The action after the last is that of any other move.
    moves: Vec<String>,
}

fn totals(features: Vec<Feature>) -> BTreeMap<(u64, u64), f32> {
    let mut totals = BTreeMap::new();
    features.into_iter().for_each(|Feature { kind, place, amount }| {
        *totals.entry((kind, place)).or_default() += amount
    });
    totals
}

impl Vocabulary {
    pub fn sample(game: &DynGame) -> Self {
        let (mut random, mut plies) = (Random::new(0, Stream::Training), 0..SAMPLED_PLIES);
        let (mut seen, mut moves, mut grid) =
            (BTreeMap::<_, (usize, f32)>::new(), BTreeSet::new(), None);
        for seed in 0..SAMPLED_GAMES {
            let mut state = game.initial_state(seed);
            for ply in plies.by_ref() {
                let (turn, seat) =
                    (game.turn(&state), Seat::from_index((ply + seed as usize) % game.seats()));
                for seat in
                    [Some(seat), turn.seat().filter(|&mover| mover != seat)].into_iter().flatten()
                {
                    let features = Features::of(game, &game.view(&state, seat), seat);
                    grid = features.grid;
                    for (input, amount) in totals(features.all) {
                        let (count, most) = seen.entry(input).or_default();
                        (*count, *most) = (*count + 1, most.max(amount));
                    }
                }
                match turn {
                    Turn::Over => break,
                    Turn::Chance => {}
                    Turn::Seat(_) => moves.extend(
                        game.moves(&state)
                            .into_iter()
                            .map(|choice| game.write_move(&state, choice)),
                    ),
                }
                state = game.play(&state, game.random_move(&state, &mut random));
            }
        }
        let kinds: BTreeSet<_> = seen.keys().map(|&(kind, _)| kind).collect();
        let (shape, inputs) = match grid {
            Some([rows, columns]) if !kinds.is_empty() => {
                let plane =
                    |&kind| (0..(rows * columns) as u64).map(move |place| (kind, place, 1.0));
                ([kinds.len(), rows, columns], kinds.iter().flat_map(plane).collect())
            }
            _ => {
                let mut common: Vec<_> =
                    seen.into_iter().filter(|&(_, (_, most))| most > 0.0).collect();
                common.sort_by_key(|&(_, (count, _))| std::cmp::Reverse(count));
                common.truncate(MAX_FEATURES);
                common.sort_by_key(|&(input, _)| input);
                let inputs: Vec<_> = common
                    .into_iter()
                    .map(|((kind, place), (_, most))| (kind, place, most))
                    .collect();
                ([1, 1, inputs.len().max(1)], inputs)
            }
        };
        Self { shape, inputs, moves: moves.into_iter().collect() }
    }

    /// Whether it could have come from [`sample`](Self::sample), and so is safe to use.
    pub fn is_sound(&self) -> bool {
        let size = self.shape.iter().try_fold(1_usize, |size, &side| size.checked_mul(side));
        size == Some(self.inputs.len().max(1)) && self.inputs.iter().all(|&(.., most)| most > 0.0)
    }

    pub fn layout(&self) -> Layout {
        Layout::new(self.shape, self.moves.len() + 1).with_spare_actions(SPARE_ACTIONS)
    }

    pub fn observe(&self, game: &DynGame, view: &DynState, seat: Seat, planes: &mut [f32]) {
        for Feature { kind, place, amount } in Features::of(game, view, seat).all {
            if let Ok(input) =
                self.inputs.binary_search_by_key(&(kind, place), |&(kind, place, _)| (kind, place))
            {
                planes[input] = (planes[input] + amount / self.inputs[input].2).min(1.0);
            }
        }
    }

    pub fn action(&self, word: &str) -> usize {
        self.moves.binary_search_by(|own| own.as_str().cmp(word)).unwrap_or(self.moves.len())
    }
}
