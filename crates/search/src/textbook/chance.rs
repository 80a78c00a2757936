//! What expectimax and maxⁿ share: a walk through a tree that has chance nodes.

use langkah_core::{
    Context, Decision, Event, Game, Halt, Line, Meter, Observer, Random, Turn, observe,
};

use super::lookahead::Lookahead;
use crate::pv::PvTable;

/// One search in progress. A node's level counts the rolls above it, and its plies do not.
pub(super) struct ChanceTraversal<'a, G: Game, E, O> {
    pub game: &'a G,
    pub observer: &'a mut O,
    pub pv_table: PvTable<G::Move>,
    settings: &'a Lookahead<G, E>,
    random: &'a mut Random,
    meter: Meter,
    /// Some leaf was valued by the evaluation.
    has_estimate: bool,
}

impl<'a, G: Game, E, O: Observer<G::State, G::Move>> ChanceTraversal<'a, G, E, O> {
    pub fn new(
        settings: &'a Lookahead<G, E>,
        game: &'a G,
        context: &'a mut Context,
        observer: &'a mut O,
    ) -> Self {
        let meter = Meter::start(&settings.limits, &context.cancel);
        Self {
            game,
            observer,
            pv_table: PvTable::new(),
            settings,
            random: &mut context.random,
            meter,
            has_estimate: false,
        }
    }

    /// Counts a node, and says whether it is a leaf.
    #[inline(always)]
    pub fn enter(&mut self, turn: Turn, level: usize, plies: u32) -> Result<bool, Halt> {
        self.meter.visit()?;
        self.pv_table.clear(level);
        let at_horizon = self.settings.limits.depth.is_some_and(|depth| plies >= depth);
        self.has_estimate |= at_horizon && turn != Turn::Over;
        Ok(at_horizon || turn == Turn::Over)
    }

    #[inline(always)]
    pub fn children(&mut self, state: &G::State, level: usize) -> G::Moves {
        let mut moves = self.game.moves(state);
        if level == 0 {
            self.settings.arrange_root(&mut moves, self.random);
        }
        moves
    }

    /// The weight of one of a node's `count` children in its mean.
    #[inline(always)]
    pub fn probability(
        &mut self,
        state: &G::State,
        turn: Turn,
        choice: G::Move,
        count: usize,
    ) -> f64 {
        let odds =
            if turn == Turn::Chance { self.game.odds(state, choice) } else { 1.0 / count as f64 };
        observe!(self.observer, Event::Weigh { choice, odds });
        odds
    }

    pub fn decision(&self, root: &G::State, value: f64) -> Decision<G::Move> {
        let moves = self.pv_table.line(0).to_vec();
        let proven =
            !self.has_estimate && self.game.turn(&self.game.play_line(root, &moves)) == Turn::Over;
        let line =
            Line { decided_in: proven.then_some(moves.len() as u32), moves, value: Some(value) };
        Decision {
            depth: self.settings.limits.depth.filter(|_| self.has_estimate),
            ..Decision::new(line, self.meter.nodes())
        }
    }
}
