//! What a searching agent makes of a position, and of a move that it would not have played.

use std::cmp::Ordering;

use langkah_core::{Bound, Decision, Event, Line, Message, Random, Seat, Stream, Turn, message};
use langkah_runtime::Listing;
use langkah_runtime::agents::{Panel, name_in};

/// A search of one position.
pub struct Appraisal<G: Listing> {
    pub seat: Seat,
    pub decision: Decision<G::Move>,
    /// Whether its values are shares of the win.
    pub in_shares: bool,
    /// The first moves whose values it found exactly, and those whose values it only sampled.
    exact: Vec<(G::Move, f64)>,
    sampled: Vec<(G::Move, f64)>,
}

/// What a move or a position is worth to a seat.
#[derive(Clone, Copy, Debug)]
pub struct Worth {
    /// In the agent's units.
    pub value: f64,
    /// As a share of the win.
    pub share: f64,
}

/// Gathers the values of the root's moves from the events of a search.
struct FirstMoves<M> {
    seat: Seat,
    /// Minimax trees have MAX's values, and MAX need not be the seat to move.
    sign: f64,
    depth: usize,
    entered: Option<M>,
    pass: Vec<(M, f64)>,
    exact: Vec<(M, f64)>,
    /// A Monte Carlo node's index, its move, its total and its visits.
    sampled: Vec<(usize, M, f64, u32)>,
    last_reward: (usize, f64, u32),
}

impl<M: Copy + Eq> FirstMoves<M> {
    fn on<S>(&mut self, event: Event<S, M>) {
        let value = match event {
            Event::Restart => return (self.depth, self.pass) = (0, Vec::new()),
            Event::Enter { via, .. } => {
                self.depth += 1;
                return self.entered = if self.depth == 2 { via } else { self.entered };
            }
            Event::Mean { choice, value } => {
                self.exact.retain(|&(other, _)| other != choice);
                return self.exact.push((choice, value));
            }
            Event::Expand { node, parent: 0, choice, .. } => {
                return self.sampled.push((node, choice, 0.0, 0));
            }
            // The root is told of its reward just after its child is.
            Event::Backpropagate { node: 0, .. } => {
                let (node, reward, visits) = self.last_reward;
                let child = self.sampled.iter_mut().find(|child| child.0 == node);
                return child
                    .into_iter()
                    .for_each(|child| (child.2, child.3) = (child.2 + reward, visits));
            }
            Event::Backpropagate { node, reward, visits, .. } => {
                return self.last_reward = (node, reward, visits);
            }
            Event::Leave { value, bound } => {
                Some(self.sign * value).filter(|_| bound == Bound::Exact)
            }
            Event::LeaveWith { values } => Some(values[self.seat.index()]),
            _ => return,
        };
        self.depth -= 1;
        match self.depth {
            0 => self.exact = std::mem::take(&mut self.pass),
            1 => self.pass.extend(self.entered.zip(value)),
            _ => {}
        }
    }
}

impl<G: Listing> Appraisal<G> {
    pub fn new(
        panel: &Panel<G>,
        spec: &str,
        state: &G::State,
        plies: usize,
    ) -> Result<Self, Message> {
        let mut sitting = panel.seat(spec, state, plies)?;
        // These give no value, or one that does not say who is ahead.
        let blind = ["random", "first", "greedy", "rules", "divide-and-conquer", "backtracking"];
        if langkah_core::text::find_name(name_in(spec), &blind).is_some() {
            return Err(message!("judge-needs-search", name = name_in(spec)));
        }
        let (seat, (pass, exact, sampled, last_reward)) = (sitting.seat, Default::default());
        let sign =
            if panel.game.fixed_maximiser().is_none_or(|max| max == seat) { 1.0 } else { -1.0 };
        let mut moves =
            FirstMoves { seat, sign, depth: 0, entered: None, pass, exact, sampled, last_reward };
        let (decision, _) = sitting.decide(Some(&mut |event| moves.on(event)))?;
        let is_engine = langkah_core::text::same_name(name_in(spec), "engine");
        let in_shares = decision.simulations.is_some() || is_engine && G::CLEAR_LEAD.is_none();
        let sampled = moves
            .sampled
            .iter()
            .map(|&(_, choice, total, visits)| (choice, total / f64::from(visits)));
        Ok(Self { seat, decision, in_shares, exact: moves.exact, sampled: sampled.collect() })
    }

    fn worth(&self, value: f64, is_proven: bool) -> Worth {
        let share = match G::CLEAR_LEAD {
            _ if self.in_shares => value,
            Some(lead) if !is_proven => 1.0 / (1.0 + 3_f64.powf(-value / lead)),
            _ if value == 0.0 => 0.5,
            _ => f64::from(value > 0.0),
        };
        Worth { value, share }
    }

    /// The position's worth to the seat to move.
    pub fn best(&self) -> Option<Worth> {
        let Line { value, decided_in, .. } = self.decision.best;
        Some(self.worth(value?, decided_in.is_some()))
    }

    /// Every first move that has a value, with its line, the best first.
    pub fn lines(&self) -> Vec<(Line<G::Move>, Option<Worth>)> {
        let Decision { best, others, .. } = &self.decision;
        let mut rest: Vec<_> = if others.is_empty() { &self.exact[..] } else { &[] }
            .iter()
            .filter(|&&(choice, _)| choice != best.moves[0])
            .map(|&(choice, value)| Line {
                moves: vec![choice],
                value: Some(value),
                decided_in: None,
            })
            .collect();
        rest.sort_by(|one, other| other.value.partial_cmp(&one.value).unwrap_or(Ordering::Equal));
        let worth = |line: &Line<_>| Some(self.worth(line.value?, line.decided_in.is_some()));
        [best]
            .into_iter()
            .chain(others)
            .chain(&rest)
            .map(|line| (line.clone(), worth(line)))
            .collect()
    }

    /// The position's worth to either seat of a game for two.
    pub fn to_seat(&self, seat: Seat) -> Option<Worth> {
        let Worth { value, share } = self.best()?;
        let turned =
            Worth { value: if self.in_shares { 1.0 - value } else { -value }, share: 1.0 - share };
        Some(if seat == self.seat { Worth { value, share } } else { turned })
    }

    /// A move's worth to its player. `search_after` is asked only if this search does not tell.
    pub fn weigh(
        &self,
        game: &G,
        choice: G::Move,
        after: &G::State,
        search_after: impl FnOnce() -> Result<Option<Worth>, Message>,
    ) -> Result<Option<Worth>, Message> {
        let find = |values: &[(G::Move, f64)]| {
            let &(_, value) = values.iter().find(|&&(other, _)| other == choice)?;
            Some(self.worth(value, self.decision.best.decided_in.is_some()))
        };
        Ok(match game.turn(after) {
            _ if choice == self.decision.best.moves[0] => self.best(),
            _ if find(&self.exact).is_some() => find(&self.exact),
            Turn::Over if !G::HIDES => {
                let Worth { share, value } = result(game, after, self.seat);
                Some(Worth { value: if self.in_shares { share } else { value }, share })
            }
            Turn::Seat(_) if is_duel(game) => search_after()?,
            _ => find(&self.sampled),
        })
    }
}

/// Whether one seat's search also tells what a position is worth to the other.
pub fn is_duel<G: Listing>(game: &G) -> bool {
    game.seats() == 2 && !G::HIDES
}

/// A finished game's worth, with its dead stones taken off.
pub fn result<G: Listing>(game: &G, end: &G::State, seat: Seat) -> Worth {
    let dead = game.propose_dead(end, &mut Random::new(0, Stream::Agent(0)));
    let end = if dead.is_empty() { end.clone() } else { game.with_dead(end.clone(), &dead) };
    Worth { value: game.outcome(&end, seat).infinite_value(), share: game.payoff(&end, seat) }
}
