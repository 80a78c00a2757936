//! What minimax and alpha-beta share: their settings, their leaves and their children.

use langkah_core::observer::{Lazy, Role};
use langkah_core::{
    Context, Decision, Evaluation, Event, Game, Limits, Line, Meter, MoveList, Observer, Random,
    Seat, Turn, ZeroSum, observe,
};

use super::{Ties, mover};
use crate::variation::Variations;

/// Gives a position a key for a table.
pub type KeyOf<G> = fn(&G, &<G as Game>::State) -> u64;

/// How far a minimax search looks, and how it values what it sees.
#[derive(Clone, Debug)]
pub struct Lookahead<G: Game, E> {
    /// Values the unfinished positions at the depth limit.
    pub evaluation: E,
    /// With no depth, the search goes to the end of the game.
    pub limits: Limits,
    /// Wins are worth ±∞ rather than ±1 even with no depth limit.
    pub infinite_wins: bool,
    /// Skip a node's other moves once one of them wins.
    pub stop_at_win: bool,
    /// Search only one of the moves that lead to positions with the same key.
    pub symmetry: Option<KeyOf<G>>,
    /// Which of equal moves to play.
    pub ties: Ties,
    /// Search only this move of the root.
    pub only: Option<G::Move>,
}

impl<G: Game, E> Lookahead<G, E> {
    /// The plain algorithm, with no short cuts.
    pub fn new(evaluation: E, limits: Limits) -> Self {
        let (infinite_wins, stop_at_win) = (false, false);
        Self {
            evaluation,
            limits,
            infinite_wins,
            stop_at_win,
            symmetry: None,
            ties: Ties::First,
            only: None,
        }
    }

    pub(super) fn arrange_root(&self, moves: &mut G::Moves, random: &mut Random) {
        moves.keep(|choice| self.only.is_none_or(|only| choice == only));
        self.ties.arrange(moves, random);
    }

    fn wins_are_infinite(&self) -> bool {
        self.infinite_wins || self.limits.depth.is_some()
    }
}

/// Whether `role` would rather have `value` than `best`.
#[inline(always)]
pub(super) fn prefers(role: Role, value: f64, best: f64) -> bool {
    match role {
        Role::Max => value > best,
        Role::Min => value < best,
    }
}

/// One search in progress. Its values are all MAX's.
pub(super) struct Walk<'a, G: Game, E, O> {
    pub game: &'a G,
    pub observer: &'a mut O,
    pub meter: Meter,
    pub variations: Variations<G::Move>,
    /// Leaves valued by the evaluation. While there are none, the result is proven.
    pub guesses: u64,
    pub depth: Option<u32>,
    pub infinite_wins: bool,
    settings: &'a Lookahead<G, E>,
    random: &'a mut Random,
    root: &'a G::State,
    maximiser: Seat,
}

impl<'a, G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>> Walk<'a, G, E, O> {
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
            variations: Variations::new(),
            guesses: 0,
            depth: settings.limits.depth,
            infinite_wins: settings.wins_are_infinite(),
            settings,
            random: &mut context.random,
            root,
            maximiser: game.fixed_maximiser().unwrap_or_else(|| mover(game, root)),
        }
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
        self.guesses += u64::from(!finished);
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
            self.merge_images(state, &mut moves, key_of);
        }
        moves
    }

    fn merge_images(&mut self, state: &G::State, moves: &mut G::Moves, key_of: KeyOf<G>) {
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
        self.guesses == 0 || value.is_infinite()
    }

    pub fn decision(&self, line: Line<G::Move>) -> Decision<G::Move> {
        Decision { depth: self.depth, ..Decision::new(line, self.meter.nodes()) }
    }
}
