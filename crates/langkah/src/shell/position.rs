//! A position of any game, for Python. Unlike a [`Setup`], it is not played through again at each step.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{Game, Notation, Seat, WeightedSum, text};
use langkah_runtime::exploration::{self, Exploration};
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
    /// In a function's own search, what takes note of its questions, and this position's node there.
    explored: Option<(Arc<Mutex<Exploration>>, Option<usize>)>,
}

impl Position {
    /// The position at the end of a setup.
    pub fn open(api: &Api, setup: &Setup) -> Result<Self, Error> {
        let record = api.run(&setup.game, |game| setup.replay(api, game))?;
        Ok(Self {
            state: record.end(),
            game: record.game,
            is_dealt: setup.position.is_none(),
            explored: None,
        })
    }

    /// A position that a search has come to, shown as it is.
    pub(super) fn of_search(game: &DynGame, state: DynState) -> Self {
        Self { game: game.clone(), state, is_dealt: false, explored: None }
    }

    /// The root of a function's own search.
    pub(super) fn explored(shared: &Arc<Mutex<Exploration>>) -> Self {
        let exploration = shared.lock().unwrap_or_else(PoisonError::into_inner);
        let root = Self::of_search(&exploration.game, exploration.root().clone());
        Self { explored: Some((shared.clone(), Some(0))), ..root }
    }

    fn exploration(&self) -> Option<MutexGuard<'_, Exploration>> {
        Some(self.explored.as_ref()?.0.lock().unwrap_or_else(PoisonError::into_inner))
    }

    fn node(&self) -> Option<usize> {
        self.explored.as_ref()?.1
    }

    /// Notes that a search has looked at what this position is worth.
    pub fn note_evaluation(&self) {
        if let Some((mut exploration, node)) = self.exploration().zip(self.node()) {
            exploration.note_evaluation(node);
        }
    }

    /// The depth that the search was given.
    pub fn depth(&self) -> Option<u32> {
        self.exploration()?.depth
    }

    /// Notes the value that the search gives with its move.
    pub fn claim(&self, value: f64) {
        self.exploration()
            .into_iter()
            .for_each(|mut exploration| exploration.claimed_value = Some(value));
    }

    /// What a bot is told that it is worth: to the seat that searches, or else to the first.
    pub fn value(&self) -> f64 {
        self.note_evaluation();
        let seat = self.exploration().map_or(Seat::FIRST, |exploration| exploration.seat);
        exploration::value(&self.game, &self.shown(), seat)
    }

    /// The probability of each legal move, if chance is to move.
    pub fn odds(&self) -> Option<Vec<f64>> {
        let odds = |choice| self.game.odds(&self.state, choice);
        (self.turn() == Turn::Chance)
            .then(|| self.game.moves(&self.state).into_iter().map(odds).collect())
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
        let explored = self.explored.as_ref().map(|(shared, node)| {
            let mut exploration = shared.lock().unwrap_or_else(PoisonError::into_inner);
            let reached = node.and_then(|node| {
                reader
                    .moves
                    .iter()
                    .try_fold(node, |node, &choice| exploration.note_play(node, choice))
            });
            (shared.clone(), reached)
        });
        Ok((Self { game: self.game.clone(), state: reader.state, explored, ..*self }, played))
    }

    /// The place in [`legal`](Self::legal) of the move that a word names.
    pub fn find(&self, api: &Api, word: &str) -> Result<usize, Error> {
        let choice = MoveReader::legal_move(&self.game, &self.state, &text::clean(word));
        let choice = choice.map_err(|problem| api.refuse(problem))?;
        Ok(self.game.moves(&self.state).iter().take_while(|&&other| other != choice).count())
    }

    /// What a sum of the game's terms comes to for a seat, from 1.
    pub fn evaluate(&self, api: &Api, sum: &str, seat: usize) -> Result<f64, Error> {
        self.note_evaluation();
        let evaluate = || {
            let (seat, shown) =
                (fields::read_seat(&seat.to_string(), self.game.seats())?, self.shown());
            Ok(WeightedSum::read(sum, self.game.info().terms)?
                .total(|index| self.game.term(index, &shown, seat)))
        };
        evaluate().map_err(|problem| api.refuse(problem))
    }
}
