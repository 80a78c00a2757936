//! A position of any game, for Python. Unlike a [`Setup`], it is not played through again at each step.

use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{Game, Notation, WeightedSum, text};
use langkah_runtime::{DynGame, DynState, fields};

use crate::commands::show::show;
use crate::{Api, Error, Setup, ShowReply, Turn};

/// A position with its rules and its history.
#[derive(Debug)]
pub struct Position {
    game: DynGame,
    state: DynState,
    /// The hands follow from a seed, so only the mover's is shown.
    is_dealt: bool,
}

impl Position {
    /// The position at the end of a setup.
    pub fn open(api: &Api, setup: &Setup) -> Result<Self, Error> {
        let record = api.run(&setup.game, |game| setup.replay(api, game))?;
        Ok(Self { state: record.end(), game: record.game, is_dealt: setup.position.is_none() })
    }

    /// A position that a search has come to, shown as it is.
    pub(super) fn of_search(game: &DynGame, state: DynState) -> Self {
        Self { game: game.clone(), state, is_dealt: false }
    }

    fn shown(&self) -> DynState {
        match self.game.turn(&self.state).seat().filter(|_| self.is_dealt) {
            Some(mover) => self.game.view(&self.state, mover),
            None => self.state.clone(),
        }
    }

    /// The game's name, with its options.
    pub fn game(&self) -> String {
        self.game.spec()
    }

    /// Who acts next.
    pub fn turn(&self) -> Turn {
        Turn::of(self.game.turn(&self.state))
    }

    /// The legal moves.
    pub fn legal(&self) -> Vec<String> {
        let moves = self.game.moves(&self.state);
        moves.iter().map(|&choice| self.game.write_move(&self.state, choice)).collect()
    }

    /// The position as text.
    pub fn text(&self) -> String {
        self.game.write_position(&self.shown())
    }

    /// All that `show` gives.
    pub fn show(&self, api: &Api) -> ShowReply {
        show(api, &self.game, &self.shown())
    }

    /// The position after a list of moves, and those moves in their plain form.
    pub fn play(&self, api: &Api, moves: &str) -> Result<(Self, Vec<String>), Error> {
        let mut reader = MoveReader::new(&self.game, &self.state);
        reader.read(moves).map_err(|problem| api.refuse(problem))?;
        let played = write_line(&self.game, &self.state, &reader.moves);
        Ok((Self { game: self.game.clone(), state: reader.state, ..*self }, played))
    }

    /// The place in [`legal`](Self::legal) of the move that a word names.
    pub fn find(&self, api: &Api, word: &str) -> Result<usize, Error> {
        let choice = MoveReader::legal_move(&self.game, &self.state, &text::clean(word));
        let choice = choice.map_err(|problem| api.refuse(problem))?;
        Ok(self.game.moves(&self.state).iter().take_while(|&&other| other != choice).count())
    }

    /// What a sum of the game's terms comes to for a seat, from 1.
    pub fn evaluate(&self, api: &Api, sum: &str, seat: usize) -> Result<f64, Error> {
        let evaluate = || {
            let (seat, shown) =
                (fields::read_seat(&seat.to_string(), self.game.seats())?, self.shown());
            Ok(WeightedSum::read(sum, self.game.info().terms)?
                .total(|index| self.game.term(index, &shown, seat)))
        };
        evaluate().map_err(|problem| api.refuse(problem))
    }
}
