//! The 0/1 knapsack's state-space tree, by brute force, backtracking, and branch and bound. Each
//! level decides whether one thing is taken.

use langkah_core::cpu::SetBits;
use langkah_core::{Cost, Event, Message, Problem, message};
use langkah_render::Table;
use langkah_search::paths::{self, Verdict};

use super::greedy::Things;
use super::{Answer, Run, explain_halt, state_task};
use crate::record::state_space::{StateFormatter, StateSpace};
use crate::trace::words;
use crate::trace::{Node, Standing, Trace};

/// Branch and bound seeks the least cost, so a bound on the profit is counted down from this.
const CEILING: Cost = 1 << 60;
/// Bounds are compared in thousandths. Profits are whole, so rounding one down loses nothing.
const SCALE: u64 = 1000;

/// Brute force lists every subset of up to so many things.
const MAX_LISTED_THINGS: usize = 6;

struct Knapsack<'a> {
    capacity: u64,
    weights: &'a [u64],
    profits: &'a [u64],
    /// The things, in the order in which they are decided.
    order: Vec<usize>,
    is_bounded: bool,
    numbers: words::Numbers,
}

#[derive(Clone, Copy, Default)]
struct Packing {
    decided: usize,
    /// A bit for each thing, in the order in which they were given.
    taken: u32,
    weight: u64,
    profit: u64,
}

impl Packing {
    fn numbers(&self) -> Vec<String> {
        SetBits(self.taken.into()).map(|thing| (thing + 1).to_string()).collect()
    }

    fn set(&self) -> String {
        format!("{{{}}}", self.numbers().join(", "))
    }
}

impl Knapsack<'_> {
    /// The profit if all the room that is left could be filled at the next thing's profit per weight.
    fn upper_bound(&self, state: &Packing) -> u64 {
        let rest = |&next: &usize| {
            SCALE * (self.capacity - state.weight) * self.profits[next] / self.weights[next]
        };
        SCALE * state.profit + self.order.get(state.decided).map_or(0, rest)
    }

    fn bound_text(&self, state: &Packing) -> String {
        self.numbers.number(self.upper_bound(state) as f64 / SCALE as f64)
    }

    /// The last decision, as its thing's number and whether that is taken.
    fn decision(&self, state: &Packing) -> Option<(usize, bool)> {
        let thing = self.order[state.decided.checked_sub(1)?];
        Some((thing + 1, state.taken >> thing & 1 == 1))
    }
}

impl Problem for Knapsack<'_> {
    type State = Packing;

    fn start(&self) -> Packing {
        Packing::default()
    }

    fn is_goal(&self, state: &Packing) -> bool {
        state.decided == self.order.len()
    }

    fn branches(&self, state: &Packing) -> usize {
        if self.is_goal(state) { 0 } else { 2 }
    }

    /// Taking the thing is tried first.
    fn successor(&self, state: &Packing, branch: usize) -> Option<(Packing, Cost)> {
        let (thing, mut next) =
            (self.order[state.decided], Packing { decided: state.decided + 1, ..*state });
        if branch == 0 {
            next.taken |= 1 << thing;
            (next.weight, next.profit) =
                (next.weight + self.weights[thing], next.profit + self.profits[thing]);
        }
        (!self.is_bounded || next.weight <= self.capacity).then_some((next, 0))
    }

    fn estimate(&self, state: &Packing) -> Cost {
        CEILING - self.upper_bound(state)
    }
}

impl StateFormatter<Packing> for Knapsack<'_> {
    fn node(&self, state: &Packing) -> Node {
        let text = self
            .decision(state)
            .map(|(thing, is_taken)| format!("x{thing} = {}", u8::from(is_taken)));
        let bound = self.is_bounded.then(|| format!("ub = {}", self.bound_text(state)));
        let remarks = [format!("w = {}", state.weight), format!("p = {}", state.profit)]
            .into_iter()
            .chain(bound)
            .collect();
        Node {
            text: text.unwrap_or_default(),
            standing: Standing { remarks, ..Standing::default() },
            ..Node::default()
        }
    }

    fn describe(&self, state: &Packing) -> Message {
        let Packing { weight, profit, .. } = *state;
        let what = match self.decision(state) {
            None => message!("knapsack-empty"),
            Some((thing, true)) => {
                message!("knapsack-takes", thing = thing, weight = weight, profit = profit)
            }
            Some((thing, false)) => {
                message!("knapsack-leaves", thing = thing, weight = weight, profit = profit)
            }
        };
        let Some(&next) = self.order.get(state.decided).filter(|_| self.is_bounded) else {
            return what;
        };
        let (room, rate) = (
            format!("{} − {weight}", self.capacity),
            format!("{}/{}", self.profits[next], self.weights[next]),
        );
        let sum = format!("{profit} + ({room}) × {rate} = {}", self.bound_text(state));
        match weight + self.weights[next] > self.capacity {
            true => message!("knapsack-bound-no-room", what = what, sum = sum, thing = next + 1),
            false => message!("knapsack-bound", what = what, sum = sum),
        }
    }

    fn objection(&self, state: &Packing, best: Option<&Packing>) -> Message {
        let best = best.map_or(0, |best| best.profit);
        match () {
            () if state.weight > self.capacity => {
                message!("knapsack-too-heavy", weight = state.weight, room = self.capacity)
            }
            () if self.is_goal(state) => {
                message!("knapsack-no-better", profit = state.profit, best = best)
            }
            () => message!("knapsack-bound-no-better", bound = self.bound_text(state), best = best),
        }
    }

    fn solution(&self, state: &Packing) -> Message {
        message!("knapsack-best-so-far", solution = state.set(), profit = state.profit)
    }
}

pub(super) fn solve(
    things: &Things,
    agent: &str,
    run: &Run,
    mut trace: Trace,
) -> Result<Answer, Message> {
    let (weights, profits) = (&things.sizes[..], things.profits.as_deref().unwrap_or_default());
    let (is_bounded, is_brute) = (agent == "branch-and-bound", agent == "brute-force");
    let order = if is_bounded { things.by_density() } else { (0..weights.len()).collect() };
    let problem = Knapsack {
        numbers: trace.numbers(),
        capacity: things.room,
        weights,
        profits,
        order,
        is_bounded,
    };
    state_task(&mut trace, message!("puzzle-knapsack", room = things.room));
    let listed: Vec<_> = problem
        .order
        .iter()
        .map(|&thing| format!("{} (w={} p={})", thing + 1, weights[thing], profits[thing]))
        .collect();
    let plan = match () {
        () if is_bounded => message!("knapsack-by-density", things = words::list(&listed)),
        () if is_brute => message!("knapsack-every-subset", things = words::list(&listed)),
        () => message!("knapsack-in-order", things = words::list(&listed)),
    };
    trace.add_step("problem", None, plan);
    trace.remarks.push(trace.events[1].text.clone());

    let [yes, no] = [message!("word-yes"), message!("word-no")].map(|word| trace.say(word));
    let (mut subsets, mut best) =
        (Table::new(&["subset", "weight", "profit", "feasible"], trace.language), None);
    let judge = |state: &Packing| {
        let (is_whole, fits) = (problem.is_goal(state), state.weight <= problem.capacity);
        if is_brute && is_whole && weights.len() <= MAX_LISTED_THINGS {
            subsets.rows.push(vec![
                state.set(),
                state.weight.to_string(),
                state.profit.to_string(),
                if fits { &yes } else { &no }.clone(),
            ]);
        }
        match () {
            () if !is_whole && (fits || is_brute) => Verdict::Expand,
            () if !fits || best >= Some(state.profit) => Verdict::Kill,
            () => {
                best = Some(state.profit);
                Verdict::Keep
            }
        }
    };
    let mut recorder = StateSpace::new(&mut trace, &problem, run.focus.open, is_bounded);
    let (meter, watch) = (&mut run.meter(), &mut |event: Event<Packing, ()>| recorder.on(&event));
    let route = match is_bounded {
        true => paths::branch_and_bound(&problem, meter, watch),
        false => paths::backtracking_by(&problem, judge, meter, watch),
    };
    let found =
        route.map_err(explain_halt)?.and_then(|mut route| route.states.pop()).unwrap_or_default();
    let nodes = recorder.finish()?;
    trace.tables.extend((!subsets.rows.is_empty()).then_some(subsets));
    let result = message!(
        "knapsack-result",
        solution = found.set(),
        weight = found.weight,
        profit = found.profit,
        nodes = nodes
    );
    trace.add_step("result", 0, result);
    Ok(Answer { taken: found.numbers(), value: Some(found.profit as f64), nodes, trace })
}
