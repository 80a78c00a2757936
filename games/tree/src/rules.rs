//! A tree as a game: MAX has the first seat, MIN the second, and a move goes to a child.

use std::sync::Arc;

use arrayvec::ArrayVec;
use langkah_core::{Game, Hashed, Outcome, Random, Seat, Symmetric, Terms, Turn, ZeroSum, mix};
use langkah_search::textbook::Criteria;

use crate::shape::{Builder, MAX_CHILDREN, Node, Tree};

/// The rules: who is at the root, and how a flat row of leaves is grouped.
#[derive(Clone, Copy, Debug)]
pub struct TreeGame {
    pub(crate) root: Seat,
    pub(crate) branching: Option<usize>,
    /// As the tree's, once there is one.
    pub(crate) seats: Option<usize>,
}

/// A node of a tree.
#[derive(Clone, Debug)]
pub struct Position {
    pub(crate) tree: Arc<Tree>,
    pub(crate) index: usize,
    pub(crate) mover: Seat,
}

impl Position {
    pub(crate) fn root(tree: Tree, mover: Seat) -> Self {
        Self { index: tree.nodes.len() - 1, tree: Arc::new(tree), mover }
    }

    pub(crate) fn node(&self) -> &Node {
        &self.tree.nodes[self.index]
    }

    pub(crate) fn value(&self, seat: Seat) -> f64 {
        let Node { value, ref payoffs, .. } = *self.node();
        payoffs.get(seat.index()).copied().unwrap_or(if seat == Seat::FIRST {
            value
        } else {
            -value
        })
    }

    /// The node under this one. The seats take turns down the tree, unless a node is named MAX or MIN. Chance takes no turn.
    pub(crate) fn child(&self, place: usize) -> Self {
        let turns = usize::from(self.node().odds.is_empty());
        let mover = Seat::from_index((self.mover.index() + turns) % self.tree.seats.unwrap_or(2));
        let index = self.node().children[place];
        let named = self.tree.nodes[index].mover.filter(|_| self.tree.seats.is_none());
        Self { tree: self.tree.clone(), index, mover: named.unwrap_or(mover) }
    }

    /// Whether the tree is one for minimax.
    pub(crate) fn is_duel(&self) -> bool {
        !self.tree.has_chance && self.tree.seats.is_none()
    }

    /// A leaf's number, counting from 1 at the left of the whole tree.
    pub fn leaf_number(&self) -> Option<usize> {
        self.node().children.is_empty().then(|| self.node().leaves_before + 1)
    }
}

impl Game for TreeGame {
    type State = Position;
    /// A child's index, from 0.
    type Move = u16;
    type Moves = ArrayVec<u16, MAX_CHILDREN>;

    /// The smallest tree with a cut, for a user who gives none.
    fn start(&self, _: &mut Random) -> Position {
        let mut builder = Builder::default();
        let children = [[4.0, 7.0], [2.0, 8.0]].map(|values| {
            let leaves = values.map(|value| builder.leaf(None, value));
            builder.branch(None, leaves.into())
        });
        builder.branch(None, children.into());
        Position::root(builder.finish(), self.root)
    }

    fn fitted_to(&self, start: &Position) -> Self {
        Self { seats: start.tree.seats, ..*self }
    }

    fn seats(&self) -> usize {
        self.seats.unwrap_or(2)
    }

    fn turn(&self, state: &Position) -> Turn {
        match state.node() {
            Node { children, .. } if children.is_empty() => Turn::Over,
            Node { odds, .. } if odds.is_empty() => Turn::Seat(state.mover),
            _ => Turn::Chance,
        }
    }

    fn odds(&self, state: &Position, child: u16) -> f64 {
        state.node().odds[usize::from(child)]
    }

    fn random_move(&self, state: &Position, random: &mut Random) -> u16 {
        let Node { children, odds, .. } = state.node();
        if odds.is_empty() {
            return random.below(children.len()) as u16;
        }
        let mut left = (random.bits() >> 11) as f64 / (1_u64 << 53) as f64;
        let is_drawn = |odds: &f64| {
            left -= odds;
            left < 0.0
        };
        odds.iter().position(is_drawn).or(odds.iter().rposition(|&odds| odds > 0.0)).unwrap_or(0)
            as u16
    }

    fn list_moves(&self, state: &Position, moves: &mut Self::Moves) {
        moves.extend(0..state.node().children.len() as u16);
    }

    fn play(&self, state: &Position, child: u16) -> Position {
        state.child(child.into())
    }

    /// MAX wins a positive leaf and MIN a negative one. Of several payoffs the highest wins.
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        let payoffs = &state.node().payoffs;
        if let Some(highest) = payoffs.iter().copied().reduce(f64::max) {
            let winners = payoffs.iter().filter(|&&payoff| payoff == highest).count();
            return f64::from(state.value(seat) == highest) / winners as f64;
        }
        let value = state.value(seat);
        if value == 0.0 { 0.5 } else { f64::from(value > 0.0) }
    }

    fn outcome(&self, state: &Position, seat: Seat) -> Outcome {
        Outcome::Value(state.value(seat))
    }

    /// The leaf's place between the tree's lowest and highest, since sizes matter and not signs.
    fn reward(&self, state: &Position, seat: Seat) -> f64 {
        let Tree { lowest, highest, .. } = *state.tree;
        let value = state.value(if self.seats.is_some() { seat } else { Seat::FIRST });
        let share = match value {
            _ if value.is_infinite() => f64::from(value > 0.0),
            _ if lowest == highest => 0.5,
            // Halved, so that the widest range does not overflow.
            _ => (value / 2.0 - lowest / 2.0) / (highest / 2.0 - lowest / 2.0),
        };
        if seat == Seat::FIRST || self.seats.is_some() { share } else { 1.0 - share }
    }

    fn fixed_maximiser(&self) -> Option<Seat> {
        self.seats.is_none().then_some(Seat::FIRST)
    }
}

impl ZeroSum for TreeGame {
    fn plies_left(&self, state: &Position) -> u32 {
        state.node().height
    }

    fn win_value(&self, state: &Position, _: f64) -> f64 {
        if state.tree.results_only { 1.0 } else { f64::INFINITY }
    }
}

/// Keys tell the nodes of one tree apart, which is all that a search needs.
impl Hashed for TreeGame {
    const MOVE_KEYS: usize = MAX_CHILDREN;

    fn hash(&self, state: &Position) -> u64 {
        mix(state.index as u64)
    }

    fn move_key(&self, _: &Position, child: u16) -> usize {
        child.into()
    }
}

/// No node is the image of another.
impl Symmetric for TreeGame {
    fn symmetry_key(&self, state: &Position) -> u64 {
        self.hash(state)
    }
}

impl Terms for TreeGame {
    const TERMS: &'static [&'static str] = &["average"];

    fn term(&self, _: usize, state: &Position, seat: Seat) -> f64 {
        state.value(seat)
    }
}

impl Criteria for TreeGame {}
