//! Backtracking: the state-space tree, depth first, on a stack of its own.

use langkah_core::{Cost, Event, Halt, Meter, Observer, Problem, observe};

use super::{Found, Route};

/// A live node. The stack of them is the way from the root, and the last is the E-node.
struct Live<S> {
    state: S,
    number: u32,
    next_branch: u32,
}

/// What becomes of a node that has just been born.
pub enum Verdict {
    /// Its children are tried.
    Expand,
    /// The bounding function kills it.
    Kill,
    /// It is a solution, and the best so far.
    Keep,
    /// It is the solution.
    Stop,
}

/// Finds the first route in the order of the branches. No state is entered twice, so a dead node is
/// never expanded again.
#[inline(always)]
pub fn backtracking<P: Problem>(
    problem: &P,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    let (mut seen, mut route) = (vec![0_u64; problem.places().div_ceil(64)], None);
    let is_new = |state: &P::State| {
        problem.place(state).is_none_or(|place| {
            let (word, bit) = (&mut seen[place / 64], 1 << (place % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        })
    };
    let judge =
        |state: &P::State| if problem.is_goal(state) { Verdict::Stop } else { Verdict::Expand };
    search(problem, is_new, judge, &mut route, meter, observer)?;
    Ok(route)
}

/// Backtracking with the caller's bounding function, over a tree in which no state comes twice.
/// It gives the last solution that was kept.
pub fn backtracking_by<P: Problem>(
    problem: &P,
    judge: impl FnMut(&P::State) -> Verdict,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Found<P::State> {
    let mut route = None;
    search(problem, |_| true, judge, &mut route, meter, observer)?;
    Ok(route)
}

/// Leaves the last solution that was kept in `route`, even if a limit is met.
#[inline(always)]
pub(super) fn search<P: Problem>(
    problem: &P,
    mut is_new: impl FnMut(&P::State) -> bool,
    mut judge: impl FnMut(&P::State) -> Verdict,
    route: &mut Option<Route<P::State>>,
    meter: &mut Meter,
    observer: &mut impl Observer<P::State, ()>,
) -> Result<(), Halt> {
    let (mut stack, mut births) = (Vec::<Live<P::State>>::new(), 0_u32);
    let mut child = Some(problem.start()).filter(&mut is_new);
    loop {
        let mut bounded = false;
        if let Some(state) = child.take() {
            meter.visit()?;
            births = births.checked_add(1).ok_or(Halt::Nodes)?;
            let (node, verdict) = (births as usize, judge(&state));
            observe!(
                observer,
                Event::Birth {
                    node,
                    parent: stack.last().map(|parent| parent.number as usize),
                    state: &state
                }
            );
            observe!(observer, Event::Examine { node, state: &state });
            stack.push(Live { state, number: births, next_branch: 0 });
            if let Verdict::Keep | Verdict::Stop = verdict {
                observe!(observer, Event::Arrive { node });
                *route = Some(route_along(problem, &stack));
            }
            match verdict {
                Verdict::Stop => return Ok(()),
                Verdict::Expand => {}
                Verdict::Keep | Verdict::Kill => {
                    let last = stack.len() - 1;
                    (stack[last].next_branch, bounded) =
                        (u32::MAX, matches!(verdict, Verdict::Kill));
                }
            }
        }
        let Some(node) = stack.last_mut() else { return Ok(()) };
        while child.is_none() && (node.next_branch as usize) < problem.branches(&node.state) {
            let step = problem.successor(&node.state, node.next_branch as usize);
            child = step.map(|(state, _)| state).filter(&mut is_new);
            node.next_branch += 1;
        }
        if child.is_none() {
            let dead = node.number as usize;
            observe!(observer, Event::Die { node: dead, bounded });
            stack.pop();
            if let Some(live) = stack.last() {
                observe!(observer, Event::StepBack { from: dead, to: live.number as usize });
            }
        }
    }
}

/// The costs are asked for again here, which keeps them off a stack that may be millions deep.
fn route_along<P: Problem>(problem: &P, stack: &[Live<P::State>]) -> Route<P::State> {
    let step =
        |node: &Live<P::State>| problem.successor(&node.state, node.next_branch as usize - 1);
    let steps = stack[..stack.len() - 1].iter().filter_map(step);
    Route {
        cost: steps.map(|(_, cost)| cost).fold(0, Cost::saturating_add),
        states: stack.iter().map(|node| node.state.clone()).collect(),
    }
}
