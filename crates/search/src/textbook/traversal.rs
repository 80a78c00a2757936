//! The bookkeeping of a minimax search: limits, leaves, children, best lines and events.

use langkah_core::observer::{Cut, Lazy, Role, Window};
use langkah_core::{
    Bound, Context, Decision, Evaluation, Event, Game, Halt, Line, Meter, MoveList, Observer,
    Random, Seat, Turn, ZeroSum, observe,
};

use super::lookahead::{KeyOf, Lookahead};
use super::mover;
use crate::pv::PvTable;

/// Whether `role` would rather have `value` than `best`.
#[inline(always)]
pub(super) fn prefers(role: Role, value: f64, best: f64) -> bool {
    match role {
        Role::Max => value > best,
        Role::Min => value < best,
    }
}

/// A node that has children to search.
pub(super) struct Node<'s, S> {
    pub state: &'s S,
    pub role: Role,
    pub ply: usize,
    /// [`Traversal::estimates`] when the node was entered.
    pub estimates_before: u64,
}

// Deriving these would ask the same of the state.
impl<S> Copy for Node<'_, S> {}

impl<S> Clone for Node<'_, S> {
    fn clone(&self) -> Self {
        *self
    }
}

/// One search in progress. Its values are all MAX's.
pub(super) struct Traversal<'a, G: Game, E, O> {
    pub game: &'a G,
    pub observer: &'a mut O,
    pub meter: Meter,
    pub pv_table: PvTable<G::Move>,
    /// Leaves valued by the evaluation. While there are none, the result is proven.
    pub estimates: u64,
    pub depth: Option<u32>,
    pub infinite_wins: bool,
    settings: &'a Lookahead<G, E>,
    random: &'a mut Random,
    root: &'a G::State,
    maximiser: Seat,
}

impl<'a, G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>> Traversal<'a, G, E, O> {
    pub fn new(
        settings: &'a Lookahead<G, E>,
        game: &'a G,
        root: &'a G::State,
        context: &'a mut Context,
        observer: &'a mut O,
    ) -> Self {
        Self {
            game,
            observer,
            meter: Meter::start(&settings.limits, &context.cancel),
            pv_table: PvTable::new(),
            estimates: 0,
            depth: settings.limits.depth,
            infinite_wins: settings.wins_are_infinite(),
            settings,
            random: &mut context.random,
            root,
            maximiser: game.fixed_maximiser().unwrap_or_else(|| mover(game, root)),
        }
    }

    /// Counts and reports a node. Gives `None` for a leaf: the game is over, or the depth is spent.
    #[inline(always)]
    pub fn enter<'s>(
        &mut self,
        state: &'s G::State,
        via: Option<G::Move>,
        ply: usize,
        window: Option<Window>,
    ) -> Result<Option<Node<'s, G::State>>, Halt> {
        self.meter.visit()?;
        self.pv_table.clear(ply);
        let role = self.role(state);
        observe!(self.observer, Event::Enter { state, via, role, window });
        let node = |role| Node { state, role, ply, estimates_before: self.estimates };
        Ok(role.filter(|_| !self.at_horizon(ply)).map(node))
    }

    /// Records a node's new best move.
    #[inline(always)]
    pub fn improve(&mut self, ply: usize, choice: G::Move, value: f64, window: Option<Window>) {
        self.pv_table.update(ply, choice);
        observe!(self.observer, Event::Improve { choice, value, window });
    }

    /// Reports the moves that a cutoff leaves unsearched, if there are any.
    #[inline(always)]
    pub fn skip(&mut self, reason: Cut, skipped: &[G::Move]) {
        if !skipped.is_empty() {
            observe!(self.observer, Event::Skip { reason, skipped });
        }
    }

    /// Reports a node's value, and gives it back.
    #[inline(always)]
    pub fn leave(&mut self, value: f64, bound: Bound) -> f64 {
        observe!(self.observer, Event::Leave { value, bound });
        value
    }

    /// Values a leaf, and leaves it.
    #[inline(always)]
    pub fn leave_leaf(&mut self, state: &G::State) -> f64 {
        let value = self.leaf(state);
        self.leave(value, Bound::Exact)
    }

    /// The plies from a node at this ply to the depth limit, if there is one.
    #[inline(always)]
    pub fn depth_left(&self, ply: usize) -> Option<u32> {
        self.depth.map(|depth| depth - ply as u32)
    }

    /// Who chooses here; nobody, if the game is over.
    #[inline(always)]
    pub fn role(&self, state: &G::State) -> Option<Role> {
        let seat = self.game.turn(state).seat()?;
        Some(if self.game.are_allies(seat, self.maximiser) { Role::Max } else { Role::Min })
    }

    /// Whether a node at this ply lies on the depth limit.
    #[inline(always)]
    pub fn at_horizon(&self, ply: usize) -> bool {
        self.depth.is_some_and(|depth| ply >= depth as usize)
    }

    /// The value of a position without looking ahead.
    #[inline(always)]
    pub fn static_value(&self, state: &G::State) -> f64 {
        match self.game.turn(state) {
            Turn::Over if self.infinite_wins => {
                self.game.outcome(state, self.maximiser).infinite_value()
            }
            Turn::Over => self.game.outcome(state, self.maximiser).plain(),
            _ => self.settings.evaluation.value(self.game, state, self.maximiser),
        }
    }

    /// Values a leaf.
    #[inline(always)]
    pub fn leaf(&mut self, state: &G::State) -> f64 {
        let (value, finished) = (self.static_value(state), self.game.turn(state) == Turn::Over);
        self.estimates += u64::from(!finished);
        let terms = || self.settings.evaluation.terms(self.game, state, self.maximiser);
        observe!(self.observer, Event::Leaf { value, finished, terms: Lazy(&terms) });
        value
    }

    /// Whether the win cut-off applies to a node whose best value so far is `value`.
    #[inline(always)]
    pub fn found_win(&self, role: Role, value: f64) -> bool {
        self.settings.stop_at_win && {
            let plain = if self.infinite_wins { f64::INFINITY } else { 1.0 };
            let win = self.game.win_value(self.root, plain);
            value == if role == Role::Max { win } else { -win }
        }
    }

    /// The moves to search from a node.
    #[inline(always)]
    pub fn children(&mut self, state: &G::State, ply: usize) -> G::Moves {
        let mut moves = self.game.moves(state);
        if ply == 0 {
            self.settings.arrange_root(&mut moves, self.random);
        }
        if let Some(key_of) = self.settings.symmetry {
            self.merge_symmetric(state, &mut moves, key_of);
        }
        moves
    }

    fn merge_symmetric(&mut self, state: &G::State, moves: &mut G::Moves, key_of: KeyOf<G>) {
        let mut kept: Vec<(u64, G::Move)> = Vec::with_capacity(moves.len());
        moves.keep(|choice| {
            let key = key_of(self.game, &self.game.play(state, choice));
            let image = kept.iter().find(|&&(other, _)| other == key).map(|&(_, image)| image);
            match image {
                Some(same_as) => observe!(self.observer, Event::Merge { choice, same_as }),
                None => kept.push((key, choice)),
            }
            image.is_none()
        });
    }

    /// The root's line as its mover sees it.
    pub fn line(&self, moves: Vec<G::Move>, mut value: f64) -> Line<G::Move> {
        let end = self.game.play_line(self.root, &moves);
        let proven = self.is_proven(value) && self.game.turn(&end) == Turn::Over;
        // Deepening needs infinite wins on the way even when plain ones were asked for.
        if proven && !self.settings.wins_are_infinite() {
            value = self.game.outcome(&end, self.maximiser).plain();
        }
        let value = if self.role(self.root) == Some(Role::Max) { value } else { -value };
        Line { decided_in: proven.then_some(moves.len() as u32), moves, value: Some(value) }
    }

    /// Whether no deeper search could change the root's value.
    pub fn is_proven(&self, value: f64) -> bool {
        self.estimates == 0 || value.is_infinite()
    }

    pub fn decision(&self, line: Line<G::Move>) -> Decision<G::Move> {
        Decision { depth: self.depth, ..Decision::new(line, self.meter.nodes()) }
    }
}
