//! An event with its states and moves in other types.

use super::{Event, Lazy};
use crate::Line;

impl<S, M: Copy> Event<'_, S, M> {
    /// Hands `to` the same event, with each state seen through `view` and each move converted.
    #[doc(hidden)]
    pub fn map<T: ?Sized, N>(
        self,
        view: impl Fn(&S) -> &T,
        convert: impl Fn(M) -> N,
        to: &mut dyn FnMut(Event<T, N>),
    ) {
        let list = |moves: &[M]| moves.iter().map(|&choice| convert(choice)).collect::<Vec<_>>();
        let each =
            |lines: &[Line<M>]| lines.iter().map(|line| line.map(&convert)).collect::<Vec<_>>();
        match self {
            Self::Restart => to(Event::Restart),
            Self::Negamax => to(Event::Negamax),
            Self::NullWindow => to(Event::NullWindow),
            Self::ReSearch => to(Event::ReSearch),
            Self::Bounds { lower, upper } => to(Event::Bounds { lower, upper }),
            Self::Hand { weights } => to(Event::Hand { weights }),
            Self::Enter { state, via, role, window } => {
                to(Event::Enter { state: view(state), via: via.map(convert), role, window })
            }
            Self::Leaf { value, finished, terms } => to(Event::Leaf { value, finished, terms }),
            Self::Improve { choice, value, window } => {
                to(Event::Improve { choice: convert(choice), value, window })
            }
            Self::Skip { reason, skipped } => to(Event::Skip { reason, skipped: &list(skipped) }),
            Self::Merge { choice, same_as } => {
                to(Event::Merge { choice: convert(choice), same_as: convert(same_as) })
            }
            Self::TableHit { value, bound } => to(Event::TableHit { value, bound }),
            Self::Leave { value, bound } => to(Event::Leave { value, bound }),
            Self::LeaveWith { values } => to(Event::LeaveWith { values }),
            Self::Weigh { choice, odds } => to(Event::Weigh { choice: convert(choice), odds }),
            Self::Deal { state } => to(Event::Deal { state: view(state) }),
            Self::Mean { choice, value } => to(Event::Mean { choice: convert(choice), value }),
            Self::Seek { goal } => to(Event::Seek { goal }),
            Self::Iteration { depth, lines, nodes } => {
                to(Event::Iteration { depth, lines: &each(lines), nodes })
            }
            Self::Progress { lines, nodes } => to(Event::Progress { lines: &each(lines), nodes }),
            Self::Generate { node, from, state, role } => to(Event::Generate {
                node,
                from: from.map(|(parent, choice)| (parent, convert(choice))),
                state: view(state),
                role,
            }),
            Self::Dequeue { node } => to(Event::Dequeue { node }),
            Self::BackUp { node, value } => to(Event::BackUp { node, value }),
            Self::Candidates { candidates, by } => {
                to(Event::Candidates { candidates: &list(candidates), by })
            }
            Self::Feasibility { candidate, feasible } => {
                to(Event::Feasibility { candidate: convert(candidate), feasible })
            }
            Self::Rate { candidate, values } => {
                to(Event::Rate { candidate: convert(candidate), values })
            }
            Self::Take { candidate, solution, objective } => to(Event::Take {
                candidate: convert(candidate),
                solution: view(solution),
                objective,
            }),
            Self::Split { left, right } => {
                to(Event::Split { left: &list(left), right: &list(right) })
            }
            Self::Match { piece, fit } => {
                to(Event::Match { piece: convert(piece), fit: fit.map(convert) })
            }
            Self::Combine { pieces, extremes } => to(Event::Combine {
                pieces: &list(pieces),
                extremes: extremes.map(|(light, heavy)| (convert(light), convert(heavy))),
            }),
            Self::Birth { node, parent, state } => {
                to(Event::Birth { node, parent, state: view(state) })
            }
            Self::Price { node, cost, estimate } => to(Event::Price { node, cost, estimate }),
            Self::Reroute { node, parent } => to(Event::Reroute { node, parent }),
            Self::Examine { node, state } => to(Event::Examine { node, state: view(state) }),
            Self::Arrive { node } => to(Event::Arrive { node }),
            Self::Die { node, bounded } => to(Event::Die { node, bounded }),
            Self::StepBack { from, to: live } => to(Event::StepBack { from, to: live }),
            Self::Rule { number, allowed } => to(Event::Rule { number, allowed: &list(allowed) }),
            Self::Lines { ends } => {
                to(Event::Lines { ends: &ends.iter().map(|&end| view(end)).collect::<Vec<_>>() })
            }
            Self::Estimate { choice, value, search } => {
                to(Event::Estimate { choice: convert(choice), value, search })
            }
            Self::Pick { choice } => to(Event::Pick { choice: convert(choice) }),
            Self::Expand { node, parent, choice, state } => {
                to(Event::Expand { node, parent, choice: convert(choice), state: view(state) })
            }
            Self::Simulate { end, plies } => to(Event::Simulate { end: view(end), plies }),
            Self::Backpropagate { node, seat, reward, visits } => {
                to(Event::Backpropagate { node, seat, reward, visits })
            }

            Self::Select { node, choice, mean, exploration, rivals } => {
                let rival = |(choice, mean, exploration)| (convert(choice), mean, exploration);
                let rivals = Lazy(&|| rivals.0().into_iter().map(rival).collect());
                to(Event::Select { node, choice: convert(choice), mean, exploration, rivals })
            }
        }
    }
}
