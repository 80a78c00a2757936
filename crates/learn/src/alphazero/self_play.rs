//! Games of self-play, several at a time so that their positions share a batch.

use langkah_core::{Game, Message, Random, Seat, Stream, Turn, message};
use langkah_runtime::DynState;
use serde::{Deserialize, Serialize};

use super::puct::{Tree, first_best};
use super::{Samples, opening};
use crate::network::{Batch, Network};
use crate::{Encoder, MAX_GAME_PLIES, Model, Settings, Shares, payoffs};

/// For so many moves, and then for one in [`LATER_SAMPLING`], a move is drawn by its visits.
const SAMPLED_MOVES: usize = 10;
const LATER_SAMPLING: usize = 5;

/// Some games of a round. Its result depends on nothing but this and the network.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Job {
    /// How many.
    pub games: usize,
    /// Of their random numbers.
    pub seed: u64,
}

/// A position that was searched.
struct Searched {
    inputs: Vec<u8>,
    mover: Seat,
    policy: Vec<(i32, f32)>,
    value: Shares,
    /// Whether the best move was played, so that what followed bears on it.
    is_followed: bool,
}

struct Table<'a> {
    encoder: &'a Encoder,
    settings: &'a Settings,
    state: DynState,
    tree: Tree,
    searched: Vec<Searched>,
}

impl Table<'_> {
    /// Plays on to the next choice, and begins its search. Says whether there is one.
    fn reach_choice(&mut self, random: &mut Random) -> bool {
        let game = &self.encoder.game;
        loop {
            match game.turn(&self.state) {
                Turn::Over => return false,
                Turn::Seat(_) if self.searched.len() >= MAX_GAME_PLIES => return false,
                Turn::Seat(_) if game.count_moves(&self.state) > 1 || random.below(2) == 0 => break,
                _ => self.state = game.play(&self.state, game.random_move(&self.state, random)),
            }
        }
        self.tree.restart(self.encoder, self.state.clone());
        true
    }

    fn is_decided(&self) -> bool {
        let (root, only) = (self.tree.root(), self.tree.moves().nth(1).is_none());
        // A forced move is searched only for its value.
        root.proof.is_some() || root.visits > self.settings.simulations / if only { 4 } else { 1 }
    }

    fn make_move(&mut self, random: &mut Random) {
        let (game, policy) = (&self.encoder.game, self.tree.policy());
        let (mover, best) =
            (game.turn(&self.state).seat().unwrap_or(Seat::FIRST), first_best(&policy));
        let mut left = random.fraction() as f32;
        let drawn = policy.iter().position(|share| {
            left -= share;
            left < 0.0
        });
        let place = drawn
            .filter(|_| self.searched.len() < SAMPLED_MOVES || random.below(LATER_SAMPLING) == 0)
            .unwrap_or(best);
        let mut inputs = vec![0.0; self.encoder.inputs()];
        self.encoder.write_inputs(&self.state, mover, &mut inputs);
        self.searched.push(Searched {
            inputs: inputs.iter().map(|input| (255.0 * input).round() as u8).collect(),
            mover,
            is_followed: policy[place] == policy[best],
            policy: self.tree.moves().map(|(edge, _)| edge.action as i32).zip(policy).collect(),
            value: self.tree.value(),
        });
        if let Some((edge, _)) = self.tree.moves().nth(place) {
            self.state = game.play(&self.state, edge.choice);
        }
    }

    /// Runs simulations until one needs the network. Says whether the game goes on.
    fn advance(&mut self, batch: &mut Batch, random: &mut Random) -> bool {
        loop {
            if self.is_decided() {
                self.make_move(random);
                if !self.reach_choice(random) {
                    return false;
                }
            } else if self.tree.root().visits == 1 {
                self.tree.add_noise(self.settings.exploration as f32, random);
            }
            if self.tree.descend(self.encoder, batch, random) {
                return true;
            }
        }
    }

    /// A position's target blends its search's value with those that followed, by TD(λ).
    fn finish(&mut self, samples: &mut Samples) {
        let (game, lambda) = (&self.encoder.game, self.settings.decay as f32);
        let mut later = (game.turn(&self.state) == Turn::Over).then(|| payoffs(game, &self.state));
        for Searched { mut inputs, mover, policy, value, is_followed } in
            self.searched.drain(..).rev()
        {
            let blend = |later: Shares| {
                std::array::from_fn(|seat| lambda * later[seat] + (1.0 - lambda) * value[seat])
            };
            let target = later.filter(|_| is_followed).map_or(value, blend);
            samples.inputs.append(&mut inputs);
            samples.policies.push(policy);
            samples.values.extend(
                (0..game.seats()).map(|offset| target[(mover.index() + offset) % game.seats()]),
            );
            samples.values.extend((game.seats() == 1).then_some(1.0 - target[0]));
            later = Some(target);
        }
    }
}

impl Job {
    /// `None` if `stop` says so before it is done.
    pub(crate) fn play(
        &self,
        (encoder, settings): (&Encoder, &Settings),
        network: &Network,
        stop: &dyn Fn() -> bool,
    ) -> Option<Samples> {
        let (game, mut random) = (&encoder.game, Random::new(self.seed, Stream::Training));
        let open = |_| {
            let state = opening::random_start(game, &mut random);
            let mut table =
                Table { encoder, settings, state, tree: Tree::default(), searched: Vec::new() };
            table.reach_choice(&mut random).then_some(table)
        };
        let mut tables: Vec<_> = (0..self.games).filter_map(open).collect();
        let (mut samples, mut batch, mut priors) =
            (Samples::default(), Batch::default(), Vec::new());
        while !tables.is_empty() {
            if stop() {
                return None;
            }
            batch.rows.clear();
            tables.retain_mut(|table| {
                let goes_on = table.advance(&mut batch, &mut random);
                if !goes_on {
                    table.finish(&mut samples);
                }
                goes_on
            });
            network.forward(&mut batch);
            for (table, hidden) in tables.iter_mut().zip(batch.rows.chunks(network.width())) {
                table.tree.complete(network, hidden, game.seats(), &mut priors);
            }
        }
        Some(samples)
    }
}

/// The samples of a job, for a machine that was sent a checkpoint.
pub fn play_job(model: &Model, job: Job) -> Result<Vec<u8>, Message> {
    let network = model.network().ok_or_else(|| message!("learned-damaged"))?;
    Ok(job
        .play((&model.encoder, &model.settings), network, &|| false)
        .unwrap_or_default()
        .write(&model.encoder))
}
