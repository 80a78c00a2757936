//! The knapsack, N queens, and mazes with targets, beside brute force and published counts.

use std::collections::{HashSet, VecDeque};

use crate::common::*;
use langkah::lab::{CompareRequest, ExplainRequest};
use langkah::maze::{Action, Game, GameRequest, RouteRequest, Status};
use langkah::{Api, BestRequest, Setup, Source};
use proptest::prelude::*;

/// OEIS A000170.
#[test]
fn queens_have_their_known_numbers_of_solutions() {
    for (count, size) in [1, 0, 0, 2, 10, 4, 40, 92, 352].into_iter().zip(1..) {
        assert_eq!(
            best(Setup::new(format!("queens:n={size},all=on")), "backtracking").value,
            Some(count.into())
        );
    }
    assert_eq!(best(Setup::new("queens:n=8"), "backtracking").pv.join(""), "15863724");
}

/// Levitin's example, in which the bounds are 100, 76, 60, 70, 69, 64 and 65.
#[test]
fn branch_and_bound_draws_the_textbooks_tree() {
    let setup = Setup::new("knapsack:capacity=10,weights=4+7+5+3,profits=40+42+25+12");
    let reply =
        Api::new().explain(&ExplainRequest::new(setup.clone(), "branch-and-bound")).unwrap();
    let bounds: Vec<_> =
        reply.trace.tree.iter().map(|node| node.standing.remarks[2].replace("ub = ", "")).collect();
    assert_eq!(bounds, ["100", "76", "60", "70", "69", "64", "65"]);
    assert_eq!(
        (reply.best.value, reply.best.pv),
        (Some(65.0), vec!["1".to_owned(), "3".to_owned()])
    );
    let request = CompareRequest::new(setup, ["brute-force", "backtracking", "branch-and-bound"]);
    let rows = Api::new().compare(&request, |_, _| {}).unwrap().comparison.rows;
    assert!(rows[0].nodes == Some(31) && rows.is_sorted_by(|one, other| one.nodes > other.nodes));
}

#[test]
fn a_puzzle_says_what_it_cannot_do() {
    assert_mentions(&refusal(Setup::new("queens")), &["puzzle", "explain"]);
    let refused = |game, agent| {
        Api::new()
            .best(&BestRequest::new(Setup::new(game)).with_agent(agent))
            .unwrap_err()
            .to_string()
    };
    assert_mentions(&refused("queens", "greedy"), &["backtracking"]);
    assert_mentions(
        &refused("knapsack:weights=1+2", "backtracking"),
        &["both weights and profits"],
    );
}

#[test]
fn the_exit_opens_once_every_target_is_collected() {
    let walk = |steps: &str| {
        let mut game = Game::new(0);
        game.maze = Some("T.SE".to_owned());
        Api::new().maze_play(&GameRequest::new(game, Action::Move(steps.to_owned()))).unwrap()
    };
    assert_eq!((walk("r").status, walk("llrrr").status), (Status::Playing, Status::Won));
    assert_mentions(&walk("r").news.concat(), &["every target first"]);
}

/// The fewest steps, by a breadth-first search of cells and sets of targets. Rows are five cells long.
fn fewest_steps(cells: &[char]) -> Option<usize> {
    let places = |letter| (0..cells.len()).filter(move |&cell| cells[cell] == letter);
    let start = (places('S').next()?, places('T').fold(0_u32, |set, cell| set | 1 << cell));
    let (mut queue, mut seen) = (VecDeque::from([(start, 0)]), HashSet::from([start]));
    while let Some(((at, left), steps)) = queue.pop_front() {
        if left == 0 && (cells[at] == 'E' || !cells.contains(&'E')) {
            return Some(steps);
        }
        let is_open = |&to: &usize| {
            cells[to] != '#' && (to % 5).abs_diff(at % 5) + (to / 5).abs_diff(at / 5) == 1
        };
        let next = (0..cells.len()).filter(is_open).map(|to| (to, left & !(1 << to)));
        queue.extend(next.filter(|&state| seen.insert(state)).map(|state| (state, steps + 1)));
    }
    None
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_exact_method_fills_a_knapsack_as_well_as_any_subset(things in prop::collection::vec((1..30_u64, 1..50_u64), 1..11), room in 1..90_u64) {
        let total = |set: &dyn Fn(usize) -> bool| (0..things.len()).filter(|&thing| set(thing)).fold((0, 0), |sum, thing| (sum.0 + things[thing].0, sum.1 + things[thing].1));
        let wanted = (0..1 << things.len()).map(|set| total(&|thing| set >> thing & 1 == 1)).filter(|sum| sum.0 <= room).map(|sum| sum.1).max().unwrap();
        let (weights, profits): (Vec<_>, Vec<_>) = things.iter().map(|(weight, profit)| (weight.to_string(), profit.to_string())).unzip();
        let setup = Setup::new(format!("knapsack:capacity={room},weights={},profits={}", weights.join("+"), profits.join("+")));
        for agent in ["brute-force", "backtracking", "branch-and-bound"] {
            let reply = best(setup.clone(), agent);
            let (weight, profit) = total(&|thing| reply.pv.contains(&(thing + 1).to_string()));
            prop_assert!(weight <= room && profit == wanted && reply.value == Some(wanted as f64), "{} {:?}", agent, setup);
        }
    }

    #[test]
    fn a_route_collects_every_target(
        cells in (prop::collection::vec(prop::sample::select(&['.', '.', '.', '.', '.', '.', '#', '#', 'T'][..]), 22), prop::sample::select(&['E', '.'][..]))
            .prop_map(|(cells, exit)| [cells, vec!['S', 'T', exit]].concat()).prop_shuffle(),
    ) {
        let maze: String = cells.chunks(5).flat_map(|row| row.iter().chain(&['\n'])).collect();
        let wanted = fewest_steps(&cells);
        for agent in ["backtracking", "best-first", "bfs", "dijkstra", "astar", "branch-and-bound", "best-score"] {
            let reply = Api::new().maze_solve(&RouteRequest::new(agent), Source::new(maze.as_bytes())).unwrap();
            prop_assert_eq!(reply.found, wanted.is_some(), "{}\n{}", agent, maze);
            let walked: HashSet<_> = reply.path.iter().map(|&[x, y]| (5 * y + x) as usize).collect();
            prop_assert!(!reply.found || (0..25).all(|cell| cells[cell] != 'T' || walked.contains(&cell)), "{}\n{}", agent, maze);
            prop_assert!(["backtracking", "best-first"].contains(&agent) || reply.steps == wanted, "{}\n{}", agent, maze);
        }
    }
}
