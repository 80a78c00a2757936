//! How a game describes itself to a learner.

use langkah_core::{Notation, Seat};

use crate::erased::Erased;
use crate::{DynGame, DynMove, DynState, GameBuilder};

/// The sizes of a game's observations and actions.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Layout {
    /// An observation's planes, rows and columns.
    pub shape: [usize; 3],
    /// Every action is below this.
    pub actions: usize,
    /// Further indices, for legal moves whose action another of them has.
    pub spare_actions: usize,
    /// The ways to turn or mirror a position that keep its value.
    pub symmetries: Vec<Symmetry>,
}

/// Where each cell of a plane goes in an image of the position, and likewise each action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symmetry {
    /// By cell, in reading order.
    pub cells: Vec<usize>,
    /// By action.
    pub actions: Vec<usize>,
}

impl Layout {
    /// With no symmetries.
    pub fn new(shape: [usize; 3], actions: usize) -> Self {
        Self { shape, actions, spare_actions: 0, symmetries: Vec::new() }
    }

    /// Adds the mirror image from left to right. `action` gives the image of each action.
    pub fn mirrored(mut self, action: impl Fn(usize) -> usize) -> Self {
        let [_, rows, columns] = self.shape;
        let cells = (0..rows * columns).map(|cell| cell + columns - 1 - 2 * (cell % columns));
        self.symmetries.push(Symmetry {
            cells: cells.collect(),
            actions: (0..self.actions).map(action).collect(),
        });
        self
    }

    /// Adds every turn and mirror of the board, for a game whose actions are its cells and then any others.
    pub fn with_grid_symmetries(mut self) -> Self {
        let [_, rows, columns] = self.shape;
        for way in 1..if rows == columns { 8 } else { 4 } {
            let image = |cell: usize| {
                let column =
                    if way & 1 == 0 { cell % columns } else { columns - 1 - cell % columns };
                let row = if way & 2 == 0 { cell / columns } else { rows - 1 - cell / columns };
                if way & 4 == 0 { row * columns + column } else { column * columns + row }
            };
            let cells: Vec<_> = (0..rows * columns).map(image).collect();
            let actions = cells.iter().copied().chain(cells.len()..self.actions).collect();
            self.symmetries.push(Symmetry { cells, actions });
        }
        self
    }

    /// Sets [`spare_actions`](Self::spare_actions).
    pub fn with_spare_actions(self, spare_actions: usize) -> Self {
        Self { spare_actions, ..self }
    }
}

/// A game's own observations and actions. A game without them gets some from its board and the text of its moves.
pub trait Learnable: Notation {
    /// The sizes, which are the same in every position.
    fn layout(&self) -> Layout;

    /// Writes a seat's [view](langkah_core::Game::view) into planes of zeros, as numbers from 0 to 1.
    fn observe(&self, view: &Self::State, seat: Seat, planes: &mut [f32]);

    /// The index of a legal move.
    fn action(&self, view: &Self::State, choice: Self::Move) -> usize;
}

impl<G: Learnable> GameBuilder<G> {
    /// Gives learners the game's own observations and actions.
    pub fn learnable(mut self) -> Self {
        self.0.learnable = Some(|game| game);
        self
    }
}

/// [`Learnable`], for any game.
#[allow(missing_docs)]
pub trait DynLearnable {
    fn layout(&self) -> Layout;
    fn observe(&self, view: &DynState, seat: Seat, planes: &mut [f32]);
    fn action(&self, view: &DynState, choice: DynMove) -> usize;
}

impl<G: Learnable> DynLearnable for Erased<G> {
    fn layout(&self) -> Layout {
        self.rules.layout()
    }

    fn observe(&self, view: &DynState, seat: Seat, planes: &mut [f32]) {
        self.rules.observe(view.get(), seat, planes)
    }

    fn action(&self, view: &DynState, choice: DynMove) -> usize {
        self.rules.action(view.get(), choice.get())
    }
}

impl DynGame {
    /// The game's own description for learners, if it has one.
    pub fn learnable(&self) -> Option<&dyn DynLearnable> {
        self.inner.learnable()
    }
}
