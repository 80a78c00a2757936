//! Minimax with alpha-beta pruning, fail-soft.

use langkah_core::observer::{Cut, Role, Window};
use langkah_core::{
    Agent, Bound, Context, Decision, Evaluation, Event, Game, Halt, Line, Observer, ZeroSum,
    observe,
};

use super::lookahead::{KeyOf, Lookahead, Walk, prefers};
use super::memo::{Finding, TranspositionTable};
use super::precedes;

/// When the window counts as closed. Courses differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prune {
    /// When α ≥ β.
    #[default]
    Equal,
    /// When α > β.
    Strict,
}

/// The side from which a node's children are searched.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    /// In the game's listed order.
    #[default]
    Left,
    /// In the opposite order.
    Right,
}

/// Alpha-beta. Of equal moves it plays the first from its direction.
#[derive(Clone, Debug)]
pub struct AlphaBeta<G: Game, E> {
    /// As for minimax.
    pub lookahead: Lookahead<G, E>,
    /// When to cut.
    pub prune: Prune,
    /// Which child comes first.
    pub direction: Direction,
    /// Search the children that the evaluation likes best first.
    pub ordering: bool,
    /// Keep a transposition table, by this key.
    pub table: Option<KeyOf<G>>,
    /// Search to depth 1, 2, 3 and so on, each time trying the last best line first. At a limit
    /// the last depth completed gives the answer.
    pub deepening: bool,
}

impl<G: Game, E> AlphaBeta<G, E> {
    /// The plain algorithm.
    pub fn new(lookahead: Lookahead<G, E>) -> Self {
        let (prune, direction) = Default::default();
        Self { lookahead, prune, direction, ordering: false, table: None, deepening: false }
    }

    /// The same way of pruning, to another horizon.
    pub fn with_lookahead(&self, lookahead: Lookahead<G, E>) -> Self {
        Self { lookahead, ..*self }
    }
}

impl<G: ZeroSum, E: Evaluation<G>> Agent<G> for AlphaBeta<G, E> {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut search = Search {
            walk: Walk::new(&self.lookahead, game, view, context, observer),
            settings: self,
            memo: self.table.map(TranspositionTable::new),
            expected: Vec::new(),
            ranking: Vec::new(),
            root_order: Vec::new(),
        };
        let line = if self.deepening { search.deepen(view)? } else { search.root(view)?.0 };
        Ok(search.walk.decision(line))
    }
}

struct Search<'a, G: Game, E, O> {
    walk: Walk<'a, G, E, O>,
    settings: &'a AlphaBeta<G, E>,
    memo: Option<TranspositionTable<G>>,
    /// What is left to walk of the last iteration's best line, its next move last.
    expected: Vec<G::Move>,
    ranking: Vec<(f64, G::Move)>,
    root_order: Vec<G::Move>,
}

/// The window opened by a hair, so that a move equal to the best gets its value and not a bound.
fn admit_equal(window: Window, role: Role) -> Window {
    match role {
        Role::Max => Window { alpha: window.alpha.next_down(), ..window },
        Role::Min => Window { beta: window.beta.next_up(), ..window },
    }
}

impl<G: ZeroSum, E: Evaluation<G>, O: Observer<G::State, G::Move>> Search<'_, G, E, O> {
    fn alpha_beta(
        &mut self,
        state: &G::State,
        via: Option<G::Move>,
        ply: usize,
        window: Window,
    ) -> Result<f64, Halt> {
        self.walk.meter.visit()?;
        self.walk.variations.clear(ply);
        let role = self.walk.role(state);
        observe!(self.walk.observer, Event::Enter { state, via, role, window: Some(window) });
        let (value, bound) = match role.filter(|_| !self.walk.at_horizon(ply)) {
            None => {
                self.expected.clear();
                (self.walk.leaf(state), Bound::Exact)
            }
            Some(role) => match self.probe(state, ply, window) {
                Some(known) => known,
                None => self.search_children(state, role, ply, window)?,
            },
        };
        observe!(self.walk.observer, Event::Leave { value, bound });
        Ok(value)
    }

    fn search_children(
        &mut self,
        state: &G::State,
        role: Role,
        ply: usize,
        first_window: Window,
    ) -> Result<(f64, Bound), Halt> {
        let guesses_before = self.walk.guesses;
        let moves = self.ordered_children(state, role, ply);
        let (mut window, mut best, mut best_move) = (first_window, 0.0, moves[0]);
        let mut cut = None;
        for (index, &choice) in moves.iter().enumerate() {
            let wins_ties = self.wins_tie(ply, choice, best_move);
            if let Some(reason) = cut.filter(|_| !wins_ties) {
                // At the root, a later move may yet tie and have the better claim.
                let rest = &moves[index..];
                let claimed = rest.iter().any(|&other| self.wins_tie(ply, other, best_move));
                observe!(
                    self.walk.observer,
                    Event::Skip { reason, skipped: if claimed { &rest[..1] } else { rest } }
                );
                if claimed { continue } else { break }
            }
            let child = self.walk.game.play(state, choice);
            let asked = if wins_ties { admit_equal(window, role) } else { window };
            let value = self.alpha_beta(&child, Some(choice), ply + 1, asked)?;
            if index == 0 || prefers(role, value, best) || wins_ties && value == best {
                (best, best_move) = (value, choice);
                match role {
                    Role::Max => window.alpha = window.alpha.max(best),
                    Role::Min => window.beta = window.beta.min(best),
                }
                self.walk.variations.promote(ply, choice);
                observe!(
                    self.walk.observer,
                    Event::Improve { choice, value, window: Some(window) }
                );
            }
            if self.crosses(window.alpha, window.beta) {
                cut = Some(match self.settings.prune {
                    Prune::Equal => Cut::Window(window),
                    Prune::Strict => Cut::StrictWindow(window),
                });
            } else if self.walk.found_win(role, best) {
                cut = Some(Cut::Win);
            }
        }
        let bound = self.bound(best, first_window);
        let depth_left = self.depth_left(ply);
        if let Some(memo) = &mut self.memo {
            let guessed = self.walk.guesses > guesses_before;
            let finding = Finding { value: best, bound, best: best_move, guessed };
            memo.put(self.walk.game, state, depth_left, finding);
        }
        Ok((best, bound))
    }

    /// Whether `choice` came before `best` until the root's moves were reordered. Ordering only
    /// saves work, so it must not change which of equal moves is played.
    fn wins_tie(&self, ply: usize, choice: G::Move, best: G::Move) -> bool {
        ply == 0 && precedes(&self.root_order, choice, best)
    }

    /// The pruning rule.
    fn crosses(&self, alpha: f64, beta: f64) -> bool {
        match self.settings.prune {
            Prune::Equal => alpha >= beta,
            Prune::Strict => alpha > beta,
        }
    }

    /// A value outside the window is only a bound, unless it is an infinity: none lies beyond.
    fn bound(&self, value: f64, window: Window) -> Bound {
        if value > f64::NEG_INFINITY && self.crosses(window.alpha, value) {
            Bound::Upper
        } else if value < f64::INFINITY && self.crosses(value, window.beta) {
            Bound::Lower
        } else {
            Bound::Exact
        }
    }

    fn depth_left(&self, ply: usize) -> Option<u32> {
        self.walk.depth.map(|depth| depth - ply as u32)
    }

    /// What the table knows, if that settles this node.
    fn probe(&mut self, state: &G::State, ply: usize, window: Window) -> Option<(f64, Bound)> {
        let Finding { value, bound, guessed, .. } =
            self.memo.as_ref()?.get(self.walk.game, state, self.depth_left(ply))?;
        let settles = bound == Bound::Exact || bound == self.bound(value, window);
        if !settles {
            return None;
        }
        self.walk.guesses += u64::from(guessed);
        self.expected.clear();
        observe!(self.walk.observer, Event::TableHit { value, bound });
        Some((value, bound))
    }

    fn ordered_children(&mut self, state: &G::State, role: Role, ply: usize) -> G::Moves {
        let mut moves = self.walk.children(state, ply);
        if self.settings.direction == Direction::Right {
            moves.reverse();
        }
        if ply == 0 {
            self.root_order = moves.to_vec();
        }
        if self.settings.ordering {
            let sign = if role == Role::Max { -1.0 } else { 1.0 };
            let rank = |&choice| {
                (sign * self.walk.static_value(&self.walk.game.play(state, choice)) + 0.0, choice)
            };
            self.ranking.clear();
            self.ranking.extend(moves.iter().map(rank));
            self.ranking.sort_by(|(one, _), (other, _)| one.total_cmp(other));
            moves.iter_mut().zip(&self.ranking).for_each(|(slot, &(_, choice))| *slot = choice);
        }
        let depth_left = self.depth_left(ply);
        let remembered = || self.memo.as_ref()?.best_move(self.walk.game, state, depth_left);
        let favourite = self.expected.pop().or_else(remembered);
        if let Some(index) =
            favourite.and_then(|best| moves.iter().position(|&choice| choice == best))
        {
            moves[..=index].rotate_right(1);
        }
        moves
    }

    /// Searches the root with an open window. Gives its line, and whether the value is proven.
    fn root(&mut self, root: &G::State) -> Result<(Line<G::Move>, bool), Halt> {
        self.walk.guesses = 0;
        let open = Window { alpha: f64::NEG_INFINITY, beta: f64::INFINITY };
        let value = self.alpha_beta(root, None, 0, open)?;
        let mut moves = self.walk.variations.line(0).to_vec();
        if let Some(memo) = &self.memo {
            memo.complete(self.walk.game, root, &mut moves, self.walk.depth);
        }
        Ok((self.walk.line(moves, value), self.walk.is_proven(value)))
    }

    fn deepen(&mut self, root: &G::State) -> Result<Line<G::Move>, Halt> {
        let deepest = self.walk.depth.unwrap_or(u32::MAX);
        self.walk.infinite_wins = true;
        let mut completed = None;
        for depth in 1.. {
            self.walk.depth = Some(depth);
            let (line, proven) = match self.root(root) {
                Ok(result) => result,
                Err(halt) => {
                    self.walk.depth = Some(depth - 1);
                    return completed.ok_or(halt);
                }
            };
            let (lines, nodes) = (std::slice::from_ref(&line), self.walk.meter.nodes());
            observe!(self.walk.observer, Event::Iteration { depth, lines, nodes });
            if proven || depth >= deepest {
                return Ok(line);
            }
            self.expected = line.moves.iter().rev().copied().collect();
            completed = Some(line);
        }
        unreachable!("the loop has no end but its returns")
    }
}
