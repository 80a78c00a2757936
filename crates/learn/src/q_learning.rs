//! Q-learning, in which every seat plays from one table.
//!
//! In a game for two with nothing hidden, a move is worth the best move of the next position, which is
//! negated if that is the opponent's (minimax-Q). In any other game it is worth the same seat's next best move.

use std::collections::HashMap;

use langkah_core::{Game, Random, Seat, Turn};
use langkah_runtime::{DynMove, DynState};

use crate::tensors::Tensors;
use crate::{Encoder, MAX_GAME_PLIES, Settings, payoffs, reward};

/// A full table learns no new positions. This many take about 300 MB.
const MAX_ENTRIES: usize = 10_000_000;

/// A value from -1 to 1 for each move that has been tried in each position. Any other is worth 0.
#[derive(Clone, Debug, Default)]
pub(crate) struct Table(HashMap<u64, f32>);

/// One use of Q ← Q + rate × (target − Q), where the target is reward + discount × next.
#[derive(Clone, Debug)]
pub struct Update {
    /// The moves of the game before this one.
    pub line: Vec<DynMove>,
    /// The move.
    pub choice: DynMove,
    /// Whether it was made at random.
    pub is_explored: bool,
    /// Its value before.
    pub before: f32,
    /// 0 unless the game has ended.
    pub reward: f32,
    /// The best value at the next turn, from this seat's side. `None` if the game has ended.
    pub next: Option<f32>,
    /// Its value after.
    pub after: f32,
}

/// A move whose update waits for what follows it.
struct Pending {
    seat: Seat,
    key: u64,
    ply: usize,
    is_explored: bool,
}

impl Table {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    fn get(&self, key: u64) -> f32 {
        self.0.get(&key).copied().unwrap_or_default()
    }

    /// The value of each legal move.
    pub fn values(
        &self,
        encoder: &Encoder,
        view: &DynState,
        seat: Seat,
        moves: &[DynMove],
    ) -> Vec<f32> {
        encoder.table_keys(view, seat, moves).into_iter().map(|key| self.get(key)).collect()
    }

    /// Plays one game from `state`, and learns at each move. `watch` is given each update.
    pub fn learn_game(
        &mut self,
        (encoder, settings): (&Encoder, &Settings),
        mut state: DynState,
        random: &mut Random,
        mut watch: Option<&mut Vec<Update>>,
    ) {
        let game = &encoder.game;
        let is_duel = game.seats() == 2 && !game.info().hidden_information;
        let (mut waiting, mut line) = (Vec::<Pending>::new(), Vec::new());
        let mut update = |table: &mut Self,
                          line: &[DynMove],
                          pending: Pending,
                          reward: f32,
                          next: Option<f32>| {
            let (before, target) =
                (table.get(pending.key), reward + settings.decay as f32 * next.unwrap_or(0.0));
            let after = before + settings.rate as f32 * (target - before);
            if after != before && (table.len() < MAX_ENTRIES || before != 0.0) {
                table.0.insert(pending.key, after);
            }
            if let Some(updates) = &mut watch {
                let (choice, line) = (line[pending.ply], line[..pending.ply].to_vec());
                updates.push(Update {
                    line,
                    choice,
                    is_explored: pending.is_explored,
                    before,
                    reward,
                    next,
                    after,
                });
            }
        };
        while line.len() < MAX_GAME_PLIES {
            let choice = match game.turn(&state) {
                Turn::Over => {
                    let shares = payoffs(game, &state);
                    for pending in waiting {
                        let reward = reward(shares[pending.seat.index()], game.seats());
                        update(self, &line, pending, reward, None);
                    }
                    return;
                }
                Turn::Chance => game.random_move(&state, random),
                Turn::Seat(seat) => {
                    let moves = game.moves(&state);
                    let keys = encoder.table_keys(&state, seat, &moves);
                    let values: Vec<_> = keys.iter().map(|&key| self.get(key)).collect();
                    let best = values.iter().copied().fold(f32::MIN, f32::max);
                    for pending in waiting.extract_if(.., |pending| is_duel || pending.seat == seat)
                    {
                        let next = if pending.seat == seat { best } else { 0.0 - best };
                        update(self, &line, pending, 0.0, Some(next));
                    }
                    let is_explored = random.fraction() < settings.exploration;
                    let wanted: Vec<_> = (0..moves.len())
                        .filter(|&place| is_explored || values[place] == best)
                        .collect();
                    let place = wanted[random.below(wanted.len())];
                    waiting.push(Pending { seat, key: keys[place], ply: line.len(), is_explored });
                    moves[place]
                }
            };
            line.push(choice);
            game.advance(&mut state, choice);
        }
    }

    pub fn to_tensors(&self) -> Tensors {
        let mut entries: Vec<_> = self.0.iter().map(|(&key, &value)| (key, value)).collect();
        entries.sort_unstable_by_key(|&(key, _)| key);
        let (mut tensors, (keys, values)): (_, (Vec<_>, Vec<_>)) =
            (Tensors::default(), entries.into_iter().unzip());
        tensors.add("keys", &[keys.len()], &keys);
        tensors.add("values", &[values.len()], &values);
        tensors
    }

    pub fn from_tensors(tensors: &Tensors) -> Option<Self> {
        let ((_, keys), (_, values)) = (tensors.get::<u64>("keys")?, tensors.get::<f32>("values")?);
        let is_sound = keys.len() == values.len() && values.iter().all(|value| value.is_finite());
        is_sound.then(|| Self(keys.into_iter().zip(values).collect()))
    }
}
