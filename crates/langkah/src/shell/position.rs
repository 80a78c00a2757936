//! A position of any game, for a language that has no generics. Unlike a [`Setup`], it is not
//! played through again at each step.

use std::sync::Arc;

use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{Evaluation, Message, WeightedSum};
use langkah_runtime::{Listing, fields};

use crate::catalogue::Job;
use crate::commands::show::show;
use crate::{Api, Error, Setup, ShowReply, Turn};

/// A position with its rules and its history.
pub type Position = Arc<dyn AnyPosition>;

/// What can be asked of a [`Position`].
pub trait AnyPosition: Send + Sync {
    /// The game's name, with its options.
    fn game(&self) -> String;
    /// Who acts next.
    fn turn(&self) -> Turn;
    /// The legal moves.
    fn legal(&self) -> Vec<String>;
    /// The position as text.
    fn text(&self) -> String;
    /// All that `show` gives.
    fn show(&self, api: &Api) -> ShowReply;
    /// The position after a list of moves, and those moves in their plain form.
    fn play(&self, api: &Api, moves: &str) -> Result<(Position, Vec<String>), Error>;
    /// The place in [`legal`](Self::legal) of the move that a word names.
    fn find(&self, api: &Api, word: &str) -> Result<usize, Error>;
    /// What a sum of the game's terms comes to for a seat, from 1.
    fn evaluate(&self, api: &Api, sum: &str, seat: usize) -> Result<f64, Error>;
}

/// The position at the end of a setup.
pub fn open(api: &Api, setup: &Setup) -> Result<Position, Error> {
    api.run(&setup.game, Open(setup))
}

struct Open<'a>(&'a Setup);

impl Job for Open<'_> {
    type Reply = Position;

    fn run<G: Listing>(self, _: &Api, game: &G) -> Result<Self::Reply, Message> {
        let record = self.0.replay(game)?;
        let (state, is_dealt) = (record.end(), self.0.position.is_none());
        Ok(Arc::new(Placed { game: Arc::new(record.game), state, is_dealt }))
    }
}

struct Placed<G: Listing> {
    game: Arc<G>,
    state: G::State,
    /// The hands follow from a seed, so only the mover's is shown.
    is_dealt: bool,
}

/// A position that a search has come to, shown as it is.
pub(super) fn of_search<G: Listing>(game: &Arc<G>, state: &G::State) -> Position {
    Arc::new(Placed { game: game.clone(), state: state.clone(), is_dealt: false })
}

impl<G: Listing> Placed<G> {
    fn shown(&self) -> G::State {
        match self.game.turn(&self.state).seat().filter(|_| self.is_dealt) {
            Some(mover) => self.game.view(&self.state, mover),
            None => self.state.clone(),
        }
    }
}

impl<G: Listing> AnyPosition for Placed<G> {
    fn game(&self) -> String {
        self.game.spec()
    }

    fn turn(&self) -> Turn {
        Turn::of(self.game.turn(&self.state))
    }

    fn legal(&self) -> Vec<String> {
        let moves = self.game.moves(&self.state);
        moves.iter().map(|&choice| self.game.write_move(&self.state, choice)).collect()
    }

    fn text(&self) -> String {
        self.game.write_position(&self.shown())
    }

    fn show(&self, api: &Api) -> ShowReply {
        show(api, &*self.game, &self.shown())
    }

    fn play(&self, api: &Api, moves: &str) -> Result<(Position, Vec<String>), Error> {
        let mut reader = MoveReader::new(&*self.game, &self.state);
        reader.read(moves).map_err(|problem| api.refuse(problem))?;
        let played = write_line(&*self.game, &self.state, &reader.moves);
        Ok((Arc::new(Self { game: self.game.clone(), state: reader.state, ..*self }), played))
    }

    fn find(&self, api: &Api, word: &str) -> Result<usize, Error> {
        let word = langkah_core::text::clean(word);
        let choice = MoveReader::legal_move(&*self.game, &self.state, word.trim());
        let choice = choice.map_err(|problem| api.refuse(problem))?;
        Ok(self.game.moves(&self.state).iter().take_while(|&&other| other != choice).count())
    }

    fn evaluate(&self, api: &Api, sum: &str, seat: usize) -> Result<f64, Error> {
        let evaluate = || {
            let seat = fields::read_seat(&seat.to_string(), self.game.seats())?;
            Ok(WeightedSum::read(sum, G::TERMS)?.value(&*self.game, &self.shown(), seat))
        };
        evaluate().map_err(|problem| api.refuse(problem))
    }
}
