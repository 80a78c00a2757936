//! What a searching agent makes of a position, and of a move that it would not have played.

use std::cmp::Ordering;

use langkah_core::{Bound, Decision, Event, Game, Line, Message, Seat, message};
use langkah_runtime::agents::AgentFactory;
use langkah_runtime::{DynEvent, DynGame, DynMove, DynState, Spec};

/// A search of one position.
pub struct RootSearch {
    pub seat: Seat,
    pub decision: Decision<DynMove>,
    /// Whether its values are shares of the win.
    pub in_shares: bool,
    clear_lead: Option<f64>,
    /// The first moves whose values it found exactly, and those whose values it only sampled.
    exact: Vec<(DynMove, f64)>,
    sampled: Vec<(DynMove, f64)>,
}

/// What a move or a position is worth to a seat.
#[derive(Clone, Copy, Debug)]
pub struct Valuation {
    /// In the agent's units.
    pub value: f64,
    /// As a share of the win.
    pub share: f64,
    /// Whether the agent's unit is that share.
    pub is_share: bool,
}

impl Valuation {
    /// To the other seat of two.
    pub fn turned(self) -> Self {
        Self { value: f64::from(self.is_share) - self.value, share: 1.0 - self.share, ..self }
    }
}

/// Gathers the values of the root's moves from the events of a search.
struct FirstMoves {
    seat: Seat,
    /// Minimax trees have MAX's values, and MAX need not be the seat to move.
    sign: f64,
    depth: usize,
    entered: Option<DynMove>,
    pass: Vec<(DynMove, f64)>,
    exact: Vec<(DynMove, f64)>,
    /// A Monte Carlo node's index, its move, its total and its visits.
    sampled: Vec<(usize, DynMove, f64, u32)>,
    last_reward: (usize, f64, u32),
}

impl FirstMoves {
    fn on(&mut self, event: DynEvent) {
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
            // The root gets its reward just after its child does.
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

impl RootSearch {
    pub fn new(
        factory: &AgentFactory,
        spec: &Spec,
        state: &DynState,
        plies: usize,
    ) -> Result<Self, Message> {
        Self::live(factory, spec, state, plies, &mut |_| {})
    }

    /// The same. `progress` receives the search so far, each time that it has gone deeper.
    pub fn live(
        factory: &AgentFactory,
        spec: &Spec,
        state: &DynState,
        plies: usize,
        progress: &mut dyn FnMut(&Self),
    ) -> Result<Self, Message> {
        let (game, mut seated) = (factory.game, factory.seat(spec, state, plies)?);
        if !can_judge(spec) {
            return Err(message!("judge-needs-search", name = spec.agent()));
        }
        let (seat, (pass, exact, sampled, last_reward)) = (seated.seat, Default::default());
        let sign = if game.fixed_maximiser().is_none_or(|max| max == seat) { 1.0 } else { -1.0 };
        let mut moves =
            FirstMoves { seat, sign, depth: 0, entered: None, pass, exact, sampled, last_reward };
        let is_engines = spec.is_agent("engine")
            || spec.options().text("eval", "", None).is_some_and(|sum| sum == "engine");
        let clear_lead = game
            .info()
            .clear_lead
            .map(|lead| lead / game.info().points_to_a_term.filter(|_| !is_engines).unwrap_or(1.0));
        let summarise = |decision: Decision<DynMove>, moves: &FirstMoves| {
            let in_shares =
                decision.simulations.is_some() || spec.is_agent("engine") && clear_lead.is_none();
            let mean = |&(_, choice, total, visits): &(usize, DynMove, f64, u32)| {
                (choice, total / f64::from(visits))
            };
            let (exact, sampled) = (moves.exact.clone(), moves.sampled.iter().map(mean).collect());
            Self { seat, decision, in_shares, clear_lead, exact, sampled }
        };
        let mut observe = |event: DynEvent| {
            let (depth, lines, nodes) = match event {
                Event::Iteration { depth, lines, nodes } => (Some(depth), lines, nodes),
                Event::Progress { lines, nodes } => (None, lines, nodes),
                step => return moves.on(step),
            };
            let Some((best, others)) = lines.split_first() else { return };
            let so_far =
                Decision { depth, others: others.to_vec(), ..Decision::new(best.clone(), nodes) };
            progress(&summarise(so_far, &moves));
        };
        let (decision, _) = seated.decide(Some(&mut observe))?;
        Ok(summarise(decision, &moves))
    }

    /// A search that another program made.
    pub fn of_decision(game: &DynGame, seat: Seat, decision: Decision<DynMove>) -> Self {
        let (in_shares, clear_lead) = (decision.simulations.is_some(), game.info().clear_lead);
        Self { seat, decision, in_shares, clear_lead, exact: Vec::new(), sampled: Vec::new() }
    }

    /// A first move's value, if the search found it exactly on its way.
    pub fn exact_value(&self, choice: DynMove) -> Option<f64> {
        self.exact.iter().find(|&&(other, _)| other == choice).map(|&(_, value)| value)
    }

    pub fn valuation(&self, value: f64, is_proven: bool) -> Valuation {
        let share = match self.clear_lead {
            _ if self.in_shares => value,
            Some(lead) if !is_proven => 1.0 / (1.0 + 3_f64.powf(-value / lead)),
            _ if value == 0.0 => 0.5,
            _ => f64::from(value > 0.0),
        };
        Valuation { value, share, is_share: self.in_shares }
    }

    /// The position's worth to the seat to move.
    pub fn best(&self) -> Option<Valuation> {
        let Line { value, decided_in, .. } = self.decision.best;
        Some(self.valuation(value?, decided_in.is_some()))
    }

    /// Every first move that has a value, with its line, the best first. A search that `gives_lines`
    /// was asked for all that are wanted, so the moves that it only sampled are left out.
    pub fn lines(&self, gives_lines: bool) -> Vec<(Line<DynMove>, Option<Valuation>)> {
        let Decision { best, others, .. } = &self.decision;
        let unlisted = match () {
            () if !others.is_empty() => &[],
            () if self.exact.is_empty() && !gives_lines => &self.sampled[..],
            () => &self.exact[..],
        };
        let mut rest: Vec<_> = unlisted
            .iter()
            .filter(|&&(choice, _)| choice != best.moves[0])
            .map(|&(choice, value)| Line {
                moves: vec![choice],
                value: Some(value),
                decided_in: None,
            })
            .collect();
        rest.sort_by(|one, other| other.value.partial_cmp(&one.value).unwrap_or(Ordering::Equal));
        let valuation =
            |line: &Line<_>| Some(self.valuation(line.value?, line.decided_in.is_some()));
        [best]
            .into_iter()
            .chain(others)
            .chain(&rest)
            .map(|line| (line.clone(), valuation(line)))
            .collect()
    }
}

/// Whether one seat's search also tells what a position is worth to the other.
pub fn is_two_player_perfect_information(game: &DynGame) -> bool {
    game.seats() == 2 && !game.info().hidden_information
}

/// A finished game's worth, with its dead stones taken off.
pub fn result(game: &DynGame, end: &DynState, seat: Seat) -> Valuation {
    let dead = game.propose_dead(end);
    let end = if dead.is_empty() { end.clone() } else { game.with_dead(end.clone(), &dead) };
    Valuation {
        value: game.outcome(&end, seat).infinite_value(),
        share: game.payoff(&end, seat),
        is_share: false,
    }
}

/// Whether an agent's values say who is ahead. These give no value, or another kind.
pub fn can_judge(spec: &Spec) -> bool {
    let blind =
        ["random", "first", "greedy", "rules", "divide-and-conquer", "backtracking", "learned"];
    !blind.iter().any(|name| spec.is_agent(name))
}
