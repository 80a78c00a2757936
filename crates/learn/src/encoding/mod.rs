//! A position as an observation, and a move as an action.

mod features;
mod vocabulary;

use langkah_core::{Game, Notation, Seat, Turn, mix};
use langkah_runtime::capabilities::Layout;
use langkah_runtime::{DynGame, DynMove, DynState};

pub(crate) use vocabulary::Vocabulary;

/// Describes one game to a learner. It is only ever shown a seat's view, so nothing hidden enters an observation.
#[derive(Clone, Debug)]
pub struct Encoder {
    /// The rules.
    pub game: DynGame,
    /// The sizes.
    pub layout: Layout,
    /// For a game that has no description of its own.
    pub(crate) vocabulary: Option<Vocabulary>,
}

impl Encoder {
    /// By the game's own description, or else by what some random games show of its boards and moves.
    pub fn new(game: &DynGame) -> Self {
        Self::with_vocabulary(game, game.learnable().is_none().then(|| Vocabulary::sample(game)))
    }

    pub(crate) fn with_vocabulary(game: &DynGame, vocabulary: Option<Vocabulary>) -> Self {
        let own = || game.learnable().map_or(Layout::new([0; 3], 0), |own| own.layout());
        Self {
            game: game.clone(),
            layout: vocabulary.as_ref().map_or_else(own, Vocabulary::layout),
            vocabulary,
        }
    }

    /// The numbers in an observation.
    pub fn size(&self) -> usize {
        self.layout.shape.iter().product()
    }

    /// The actions, with the spare ones.
    pub fn all_actions(&self) -> usize {
        self.layout.actions + self.layout.spare_actions
    }

    /// Writes what a seat may see of a position.
    pub fn observe(&self, state: &DynState, seat: Seat, planes: &mut [f32]) {
        let hidden = self.game.info().hidden_information.then(|| self.game.view(state, seat));
        let view = hidden.as_ref().unwrap_or(state);
        planes.fill(0.0);
        match (&self.vocabulary, self.game.learnable()) {
            (Some(vocabulary), _) => vocabulary.observe(&self.game, view, seat, planes),
            (None, own) => own.into_iter().for_each(|own| own.observe(view, seat, planes)),
        }
    }

    /// The inputs of a network: an observation, then the observer's seat, and whose turn it is from there.
    pub(crate) fn inputs(&self) -> usize {
        self.size() + 2 * self.game.seats()
    }

    pub(crate) fn write_inputs(&self, state: &DynState, seat: Seat, inputs: &mut [f32]) {
        let (seats, (planes, rest)) = (self.game.seats(), inputs.split_at_mut(self.size()));
        self.observe(state, seat, planes);
        rest.fill(0.0);
        rest[seat.index()] = 1.0;
        if let Turn::Seat(mover) = self.game.turn(state) {
            rest[seats + (mover.index() + seats - seat.index()) % seats] = 1.0;
        }
    }

    /// The action of a legal move. Another legal move may have the same.
    pub(crate) fn action(&self, state: &DynState, choice: DynMove) -> usize {
        match (&self.vocabulary, self.game.learnable()) {
            (Some(vocabulary), _) => vocabulary.action(&self.game.write_move(state, choice)),
            (None, own) => own.map_or(0, |own| own.action(state, choice)),
        }
    }

    /// The legal moves, each with an action of its own. A move whose action is taken gets the next spare one.
    pub fn legal_actions(&self, state: &DynState, legal: &mut Vec<(usize, DynMove)>) {
        let mut spare = self.layout.actions..self.all_actions();
        legal.clear();
        for choice in self.game.moves(state) {
            let action = self.action(state, choice);
            let is_taken =
                self.layout.spare_actions > 0 && legal.iter().any(|&(own, _)| own == action);
            legal.extend(
                if is_taken { spare.next() } else { Some(action) }.map(|action| (action, choice)),
            );
        }
    }

    /// A key for each of the mover's legal moves, the same in every run. A table needs no vocabulary, so it
    /// tells apart whatever the game's text does.
    pub(crate) fn table_keys(&self, state: &DynState, seat: Seat, moves: &[DynMove]) -> Vec<u64> {
        let view = &self.game.view(state, seat);
        let of_state = features::key(&self.game.write_position(view)) ^ seat.index() as u64;
        moves
            .iter()
            .map(|&choice| mix(mix(of_state) ^ features::key(&self.game.write_move(view, choice))))
            .collect()
    }
}
