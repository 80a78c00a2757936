//! TD(λ) on afterstates: each seat plays the move whose result looks best, and the values of a game's
//! positions are then moved towards their λ-returns.

use langkah_core::{Game, Random, Seat, Turn};
use langkah_runtime::{DynGame, DynMove, DynState};

use crate::network::{BLOCK, Batch, Network};
use crate::{Encoder, MAX_GAME_PLIES, Shares, payoffs};

/// What TD learns: the seats' chances after a move.
pub trait Values<G: Game> {
    /// The chances in an unfinished position, as the seat that has just moved sees them.
    fn shares(&mut self, game: &G, state: &G::State, mover: Seat) -> Shares;

    /// Moves those towards a target.
    fn learn(&mut self, game: &G, state: &G::State, mover: Seat, target: Shares, rate: f32);

    /// The chances after a move, or its payoffs. In a game of hidden hands it must not look at the true ones.
    #[inline(always)]
    fn after(
        &mut self,
        game: &G,
        state: &G::State,
        (mover, choice): (Seat, G::Move),
        _random: &mut Random,
    ) -> Shares {
        estimate(self, game, &game.play(state, choice), mover)
    }
}

#[inline(always)]
fn estimate<G: Game>(
    values: &mut (impl Values<G> + ?Sized),
    game: &G,
    state: &G::State,
    mover: Seat,
) -> Shares {
    if game.turn(state) == Turn::Over {
        payoffs(game, state)
    } else {
        values.shares(game, state, mover)
    }
}

/// How to learn from one game.
#[derive(Clone, Copy, Debug)]
pub struct Td {
    /// How much of a position's target is the next one's, rather than the next one's own estimate.
    pub lambda: f32,
    /// The learning rate.
    pub rate: f32,
    /// The share of moves that are made at random.
    pub exploration: f64,
    /// Where neighbouring positions are much alike, one in this many teaches as much.
    pub spacing: usize,
}

/// The position after a move.
struct Step<S> {
    state: S,
    mover: Seat,
    estimate: Shares,
    /// If the move was made at random, the estimate of the best one. What follows says nothing of earlier moves.
    forgone: Option<Shares>,
}

impl Td {
    #[inline(always)]
    fn play<G: Game>(
        &self,
        game: &G,
        values: &mut impl Values<G>,
        random: &mut Random,
    ) -> Vec<Step<G::State>> {
        let (mut state, mut steps) = (game.start(random), Vec::new());
        while steps.len() < MAX_GAME_PLIES {
            let mover = match game.turn(&state) {
                Turn::Over => break,
                Turn::Seat(seat) if game.forced_pass(&state).is_none() => seat,
                _ => {
                    state = game.play(&state, game.random_move(&state, random));
                    continue;
                }
            };
            let mut best: Option<(G::Move, Shares)> = None;
            for &choice in game.moves(&state).iter() {
                let shares = values.after(game, &state, (mover, choice), random);
                if best.is_none_or(|(_, highest)| shares[mover.index()] > highest[mover.index()]) {
                    best = Some((choice, shares));
                }
            }
            let Some((best, shares)) = best else { break };
            let explores = self.exploration > 0.0 && random.fraction() < self.exploration;
            let choice = if explores { game.random_move(&state, random) } else { best };
            state = game.play(&state, choice);
            let estimate =
                if choice == best { shares } else { estimate(values, game, &state, mover) };
            steps.push(Step {
                state: state.clone(),
                mover,
                estimate,
                forgone: (choice != best).then_some(shares),
            });
        }
        // Chance or a pass may end a game, and with hidden hands even the last move's estimate is a guess.
        if game.turn(&state) == Turn::Over {
            let mover = steps.last().map_or(Seat::FIRST, |step| step.mover);
            let forgone = steps
                .pop_if(|last| game.turn(&last.state) == Turn::Over)
                .and_then(|last| last.forgone);
            steps.push(Step { estimate: payoffs(game, &state), state, mover, forgone });
        }
        steps
    }

    /// Plays one game, and learns from it.
    #[inline(always)]
    pub fn learn_game<G: Game>(&self, game: &G, values: &mut impl Values<G>, random: &mut Random) {
        let steps = self.play(game, values, random);
        let Some((last, earlier)) = steps.split_last() else { return };
        let mut target = last.forgone.unwrap_or(last.estimate);
        for (index, step) in earlier.iter().enumerate().rev() {
            if index % self.spacing == earlier.len() % self.spacing {
                values.learn(game, &step.state, step.mover, target, self.rate);
            }
            let blend = |seat: usize| {
                self.lambda * target[seat] + (1.0 - self.lambda) * step.estimate[seat]
            };
            target = step.forgone.unwrap_or_else(|| std::array::from_fn(blend));
        }
    }
}

/// A network of one hidden layer, over any game's observations.
pub(crate) struct NetworkValues<'a, N> {
    encoder: &'a Encoder,
    network: N,
    /// The deals over which a move's result is averaged, where hands are hidden.
    deals: usize,
    batch: Batch,
}

impl<'a, N: std::borrow::Borrow<Network>> NetworkValues<'a, N> {
    pub fn new(encoder: &'a Encoder, network: N, deals: usize) -> Self {
        Self { encoder, network, deals, batch: Batch::default() }
    }

    fn forward(&mut self, state: &DynState, mover: Seat) -> Shares {
        self.batch.rows.clear();
        self.encoder.write_inputs(state, mover, self.batch.push(self.encoder.inputs()));
        self.network.borrow().forward(&mut self.batch);
        self.network.borrow().shares(&self.batch.rows, mover, self.encoder.game.seats())
    }

    /// The chances after a move, from only what its seat may see.
    pub fn of_move(
        &mut self,
        state: &DynState,
        (mover, choice): (Seat, DynMove),
        random: &mut Random,
    ) -> Shares {
        let game = &self.encoder.game;
        let view = game.info().hidden_information.then(|| game.view(state, mover));
        let (deals, mut mean) = (if view.is_some() { self.deals } else { 1 }, Shares::default());
        for _ in 0..deals {
            let dealt = view.as_ref().and_then(|view| game.determinize(view, random));
            let next = game.play(dealt.as_ref().unwrap_or(state), choice);
            let shares = if game.turn(&next) == Turn::Over {
                payoffs(game, &next)
            } else {
                self.forward(&next, mover)
            };
            (0..game.seats()).for_each(|seat| mean[seat] += shares[seat] / deals as f32);
        }
        mean
    }
}

impl Values<DynGame> for NetworkValues<'_, &mut Network> {
    fn shares(&mut self, _: &DynGame, state: &DynState, mover: Seat) -> Shares {
        self.forward(state, mover)
    }

    fn after(
        &mut self,
        _: &DynGame,
        state: &DynState,
        step: (Seat, DynMove),
        random: &mut Random,
    ) -> Shares {
        self.of_move(state, step, random)
    }

    /// One step of gradient descent on the cross-entropy.
    fn learn(&mut self, game: &DynGame, state: &DynState, mover: Seat, target: Shares, rate: f32) {
        let (shares, seats) = (self.forward(state, mover), game.seats());
        let (Network { layers, value, .. }, hidden) = (&mut *self.network, &self.batch.rows);
        let mut gradients = vec![0.0; hidden.len()];
        for (output, row) in value.rows.chunks_mut(hidden.len()).enumerate() {
            let seat = (mover.index() + output) % seats;
            let step =
                rate * (target[seat] - shares[seat]) * if output < seats { 1.0 } else { -1.0 };
            for ((gradient, weight), &unit) in gradients.iter_mut().zip(row).zip(hidden) {
                *gradient += if unit > 0.0 { step * *weight } else { 0.0 };
                *weight += step * unit;
            }
            value.biases[output] += step;
        }
        let (layer, inputs) = (&mut layers[0], self.encoder.inputs());
        for (block, gradients) in gradients.as_chunks::<BLOCK>().0.iter().enumerate() {
            let add = |row: &mut [f32; BLOCK], times: f32| {
                (0..BLOCK).for_each(|unit| row[unit] += times * gradients[unit])
            };
            add(&mut layer.biases[block], 1.0);
            for &(input, value) in self.batch.active() {
                add(&mut layer.weights[block * inputs + input as usize], value);
            }
        }
    }
}
