//! Many games that are stepped together, by actions and observations. Chance makes its own moves.

use langkah_core::{Context, Game, Message, Random, Seat, Stream, Turn, message};
use langkah_runtime::agents::explain_halt;
use langkah_runtime::{DynAgent, DynMove, DynState};

use crate::{Encoder, payoffs, reward};

struct Table {
    state: DynState,
    random: Random,
    legal: Vec<(usize, DynMove)>,
}

/// The games.
pub struct Environments {
    /// The game, and how it is seen.
    pub encoder: Encoder,
    tables: Vec<Table>,
}

impl Table {
    fn settle(&mut self, encoder: &Encoder) {
        while encoder.game.turn(&self.state) == Turn::Chance {
            let result = encoder.game.random_move(&self.state, &mut self.random);
            encoder.game.advance(&mut self.state, result);
        }
        encoder.legal_actions(&self.state, &mut self.legal);
    }

    fn restart(&mut self, encoder: &Encoder) {
        self.state = encoder.game.start(&mut self.random);
        self.settle(encoder);
    }

    fn play(&mut self, encoder: &Encoder, choice: DynMove) {
        encoder.game.advance(&mut self.state, choice);
        self.settle(encoder);
    }

    fn find(&self, action: i64) -> Option<DynMove> {
        self.legal.iter().find(|&&(own, _)| own as i64 == action).map(|&(_, choice)| choice)
    }
}

impl Environments {
    /// With no games yet.
    pub fn new(encoder: Encoder) -> Self {
        Self { encoder, tables: Vec::new() }
    }

    /// Starts so many games. With no seed, each goes on with its own random numbers.
    pub fn reset(&mut self, count: usize, seed: Option<u64>) {
        if seed.is_some() || count != self.tables.len() {
            let (seed, start) = (seed.unwrap_or_default(), self.encoder.game.initial_state(0));
            let table = |place| Table {
                state: start.clone(),
                random: Random::new(seed, Stream::Roll(place)),
                legal: Vec::new(),
            };
            self.tables = (0..count).map(table).collect();
        }
        self.tables.iter_mut().for_each(|table| table.restart(&self.encoder));
    }

    /// The position of each game.
    pub fn states(&self) -> impl Iterator<Item = &DynState> {
        self.tables.iter().map(|table| &table.state)
    }

    /// Plays an action in each game. Gives each seat's reward in each, and whether each has ended.
    /// With `restarts`, one that has ended then starts again. If any action is not legal, none is played.
    pub fn step(
        &mut self,
        actions: &[i64],
        restarts: bool,
    ) -> Result<(Vec<f32>, Vec<u8>), Message> {
        let (encoder, seats) = (&self.encoder, self.encoder.game.seats());
        let find = |(place, (table, &action)): (usize, (&Table, &i64))| {
            table.find(action).ok_or_else(|| {
                message!("environment-illegal", action = action.to_string(), place = place)
            })
        };
        let moves =
            self.tables.iter().zip(actions).enumerate().map(find).collect::<Result<Vec<_>, _>>()?;
        let (mut rewards, mut ended) = (vec![0.0; seats * moves.len()], vec![0; moves.len()]);
        for (place, (table, choice)) in self.tables.iter_mut().zip(moves).enumerate() {
            table.play(encoder, choice);
            if encoder.game.turn(&table.state) == Turn::Over {
                let shares = payoffs(&encoder.game, &table.state);
                (0..seats)
                    .for_each(|seat| rewards[place * seats + seat] = reward(shares[seat], seats));
                ended[place] = 1;
                if restarts {
                    table.restart(encoder);
                }
            }
        }
        Ok((rewards, ended))
    }

    /// The action that an agent chooses in the first game, from its seat's view.
    pub fn ask(&mut self, agent: &mut dyn DynAgent) -> Result<usize, Message> {
        let (game, table) = (
            &self.encoder.game,
            self.tables.first_mut().ok_or_else(|| message!("nobody-to-move"))?,
        );
        let seat = game.turn(&table.state).seat().ok_or_else(|| message!("nobody-to-move"))?;
        let mut context = Context::seeded(table.random.bits());
        let choice = agent
            .decide(&game.view(&table.state, seat), &mut context, None)
            .map_err(explain_halt)?
            .best
            .moves[0];
        Ok(table.legal.iter().find(|&&(_, own)| own == choice).unwrap_or(&table.legal[0]).0)
    }

    /// Writes each game's observation and its mask of legal actions, as `seat` or else the mover sees it.
    /// The masks must be zeros. Gives each game's mover from 0, or -1 if it has ended.
    pub fn observe(
        &self,
        seat: Option<Seat>,
        observations: &mut dyn FnMut(&[f32]),
        masks: &mut [u8],
    ) -> Vec<i8> {
        let (encoder, mut planes) = (&self.encoder, vec![0.0; self.encoder.size()]);
        let observe = |(table, mask): (&Table, &mut [u8])| {
            let mover = encoder.game.turn(&table.state).seat();
            encoder.observe(&table.state, seat.or(mover).unwrap_or(Seat::FIRST), &mut planes);
            observations(&planes);
            if seat.is_none() || seat == mover {
                table.legal.iter().for_each(|&(action, _)| mask[action] = 1);
            }
            mover.map_or(-1, |mover| mover.index() as i8)
        };
        self.tables.iter().zip(masks.chunks_mut(encoder.all_actions())).map(observe).collect()
    }
}
