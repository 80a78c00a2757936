//! The route searches on problems that are no grid.

use std::cmp::Reverse;

use langkah_core::{Cancel, Cost, Event, Halt, Limits, Meter, Problem, Silent};
use langkah_search::paths::{self, Scored, UpperBound};
use proptest::prelude::*;

fn meter() -> Meter {
    Meter::start(&Limits::default(), &Cancel::default())
}

/// A state is the queens' columns, a row at a time.
struct Queens(usize);

impl Problem for Queens {
    type State = Vec<usize>;

    fn start(&self) -> Vec<usize> {
        Vec::new()
    }

    fn is_goal(&self, queens: &Vec<usize>) -> bool {
        queens.len() == self.0
    }

    fn branches(&self, _: &Vec<usize>) -> usize {
        self.0
    }

    fn successor(&self, queens: &Vec<usize>, column: usize) -> Option<(Vec<usize>, Cost)> {
        let is_safe = |(row, &other): (usize, &usize)| {
            ![0, queens.len() - row].contains(&other.abs_diff(column))
        };
        queens.iter().enumerate().all(is_safe).then(|| ([queens, &[column][..]].concat(), 1))
    }
}

#[test]
fn backtracking_finds_the_first_solution_of_eight_queens() {
    let mut nodes = meter();
    let route = paths::backtracking(&Queens(8), &mut nodes, &mut Silent).unwrap().unwrap();
    // The well-known first solution, after 113 placements.
    assert_eq!(
        (&route.states[8][..], route.cost, nodes.nodes()),
        (&[0, 4, 7, 5, 2, 6, 1, 3][..], 8, 114)
    );
    assert_eq!(paths::backtracking(&Queens(3), &mut meter(), &mut Silent), Ok(None));
    let limited =
        &mut Meter::start(&Limits { nodes: Some(50), ..Limits::default() }, &Cancel::default());
    assert_eq!(paths::backtracking(&Queens(8), limited, &mut Silent), Err(Halt::Nodes));
    let widest = paths::breadth_first(&Queens(8), &mut meter(), &mut Silent).unwrap().unwrap();
    assert_eq!(widest, route);
}

#[test]
fn backtracking_traces_each_birth_death_and_step_back() {
    let mut steps = Vec::new();
    let mut observer = |event: Event<Vec<usize>, ()>| {
        steps.push(match event {
            Event::Birth { node, parent, state } => {
                format!("{node}<{}{state:?}", parent.unwrap_or(0))
            }
            Event::Examine { node, .. } => format!("E{node}"),
            Event::Die { node, .. } => format!("dead {node}"),
            Event::StepBack { from, to } => format!("{from}>{to}"),
            Event::Arrive { node } => format!("goal {node}"),
            other => panic!("{other:?}"),
        })
    };
    paths::backtracking(&Queens(4), &mut meter(), &mut observer).unwrap();
    let wanted = "1<0[] E1 2<1[0] E2 3<2[0, 2] E3 dead 3 3>2 4<2[0, 3] E4 5<4[0, 3, 1] E5 dead 5 5>4 dead 4 4>2 \
        dead 2 2>1 6<1[1] E6 7<6[1, 3] E7 8<7[1, 3, 0] E8 9<8[1, 3, 0, 2] E9 goal 9";
    assert_eq!(steps.join(" "), wanted);
}

const NODES: usize = 8;

/// From node 0 to the last, with a cost for each edge that there is.
struct Graph {
    edges: Vec<Option<Cost>>,
    estimates: Vec<Cost>,
}

impl Problem for Graph {
    type State = usize;

    fn start(&self) -> usize {
        0
    }

    fn is_goal(&self, &node: &usize) -> bool {
        node == NODES - 1
    }

    fn branches(&self, _: &usize) -> usize {
        NODES
    }

    fn successor(&self, &node: &usize, next: usize) -> Option<(usize, Cost)> {
        Some((next, self.edges[node * NODES + next]?))
    }

    fn estimate(&self, &node: &usize) -> Cost {
        self.estimates[node]
    }

    fn places(&self) -> usize {
        NODES
    }

    fn place(&self, &node: &usize) -> Option<usize> {
        Some(node)
    }
}

/// Items are taken or left in turn. A state is how many have been, their weight, and their worth.
struct Knapsack {
    items: Vec<(Cost, u64)>,
    room: Cost,
}

impl Problem for Knapsack {
    type State = (usize, Cost, u64);

    fn start(&self) -> Self::State {
        (0, 0, 0)
    }

    fn is_goal(&self, state: &Self::State) -> bool {
        state.0 == self.items.len()
    }

    fn branches(&self, _: &Self::State) -> usize {
        2
    }

    fn successor(
        &self,
        &(count, load, worth): &Self::State,
        branch: usize,
    ) -> Option<(Self::State, Cost)> {
        let (weight, more) = if branch == 0 { self.items[count] } else { (0, 0) };
        (load + weight <= self.room).then_some(((count + 1, load + weight, worth + more), weight))
    }
}

impl Scored for Knapsack {
    type Situation = (usize, u64);

    fn situation(&self, &(count, load, worth): &Self::State) -> ((usize, u64), Cost) {
        ((count, worth), load)
    }

    fn upper_bound(&self, &(count, load, worth): &Self::State) -> UpperBound {
        (worth + self.items[count..].iter().map(|item| item.1).sum::<u64>(), Reverse(load))
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    /// The estimates are never too high, but may fall by more than a step costs.
    #[test]
    fn the_cheapest_route_is_bellman_and_fords(
        edges in prop::collection::vec(prop::option::weighted(0.3, 0..20_u64), NODES * NODES),
        shares in prop::collection::vec(0..=4_u64, NODES),
    ) {
        let mut rest = [None; NODES];
        rest[NODES - 1] = Some(0);
        for node in (0..NODES - 1).cycle().take(NODES * NODES) {
            rest[node] = (0..NODES).filter_map(|next| Some(edges[node * NODES + next]? + rest[next]?)).min();
        }
        let graph = Graph { edges, estimates: rest.iter().zip(shares).map(|(rest, share)| rest.unwrap_or(9) * share / 4).collect() };
        let routes = [paths::dijkstra, paths::a_star, paths::branch_and_bound, paths::breadth_first, paths::best_first, paths::backtracking]
            .map(|search| search(&graph, &mut meter(), &mut Silent).unwrap());
        for (index, route) in routes.into_iter().enumerate() {
            prop_assert_eq!(route.is_some(), rest[0].is_some());
            let Some(route) = route else { continue };
            let steps = route.states.windows(2).map(|pair| graph.edges[pair[0] * NODES + pair[1]]);
            prop_assert_eq!(steps.sum::<Option<Cost>>(), Some(route.cost));
            prop_assert!(index > 2 || Some(route.cost) == rest[0]);
        }
    }

    #[test]
    fn best_score_fills_a_knapsack_as_brute_force_does(items in prop::collection::vec((1..9_u64, 0..9_u64), 1..9), room in 0..25_u64) {
        let chosen = |set: usize| items.iter().enumerate().filter(|(index, _)| set >> index & 1 == 1).fold((0, 0), |sum, (_, item)| (sum.0 + item.0, sum.1 + item.1));
        let wanted = (0..1 << items.len()).map(chosen).filter(|&(load, _)| load <= room).max_by_key(|&(load, worth)| (worth, Reverse(load)));
        let best = paths::best_score(&Knapsack { items: items.clone(), room }, &mut meter(), &mut Silent);
        prop_assert_eq!(best.route.map(|route| (route.cost, route.states[items.len()].2)), wanted);
    }
}
