//! The maze solvers and generators, beside brute force on the maze's own text.

use std::collections::{BTreeSet, HashMap};

use langkah::maze::{GenerateRequest, RouteReply, RouteRequest};
use langkah::{Api, Source};
use proptest::prelude::*;

type Cell = [u32; 2];

fn solve(maze: &str, agent: &str, diagonal: bool) -> RouteReply {
    let mut request = RouteRequest::new(agent);
    request.diagonal = diagonal;
    Api::new()
        .maze_solve(&request, Source::new(maze.as_bytes()))
        .unwrap_or_else(|error| panic!("{maze}{error}"))
}

/// The cells that are no wall.
struct Plain(HashMap<Cell, char>);

impl Plain {
    fn new(text: &str) -> Self {
        let rows = text.lines().filter(|line| !line.starts_with("time")).zip(0..);
        let cells =
            rows.flat_map(|(row, y)| row.chars().zip(0..).map(move |(letter, x)| ([x, y], letter)));
        Self(cells.filter(|&(_, letter)| letter != '#').collect())
    }

    fn start(&self) -> Cell {
        *self.0.iter().find(|&(_, &letter)| letter == 'S').unwrap().0
    }

    fn steps(&self, [x, y]: Cell, diagonal: bool) -> Vec<(Cell, f64)> {
        let step = |(across, down): (i32, i32)| {
            let (to_x, to_y, is_slanted) =
                (x.checked_add_signed(across)?, y.checked_add_signed(down)?, across * down != 0);
            let cuts_no_corner = self.0.contains_key(&[to_x, y]) && self.0.contains_key(&[x, to_y]);
            let letter =
                *self.0.get(&[to_x, to_y]).filter(|_| !is_slanted || diagonal && cuts_no_corner)?;
            let cost = f64::from(if letter == '!' { 5 } else { letter.to_digit(10).unwrap_or(1) });
            Some(([to_x, to_y], if is_slanted { cost * 2_f64.sqrt() } else { cost }))
        };
        let around = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        around.into_iter().filter(|_| self.0[&[x, y]] != 'E').filter_map(step).collect()
    }

    /// The least cost of leaving with each number of `$`, from every cell and every set of bonuses.
    fn outcomes(&self, time: f64, diagonal: bool, price: fn(f64) -> f64) -> HashMap<usize, f64> {
        let count = |taken: &BTreeSet<Cell>, kind| {
            taken.iter().filter(|cell| self.0[*cell] == kind).count()
        };
        let (mut least, mut outcomes) = (HashMap::new(), HashMap::new());
        let mut queue =
            std::collections::VecDeque::from([(self.start(), BTreeSet::new(), 0.0_f64)]);
        while let Some((cell, taken, cost)) = queue.pop_front() {
            if least.get(&(cell, taken.clone())).is_some_and(|&known| known <= cost + 1e-9) {
                continue;
            }
            least.insert((cell, taken.clone()), cost);
            if self.0[&cell] == 'E' {
                let known = outcomes.entry(count(&taken, '$')).or_insert(cost);
                *known = cost.min(*known);
            }
            for (next, step) in self.steps(cell, diagonal) {
                if cost + price(step) <= time + 10.0 * count(&taken, '+') as f64 {
                    let bonus = "$+".contains(self.0[&next]).then_some(next);
                    queue.push_back((
                        next,
                        taken.iter().copied().chain(bonus).collect(),
                        cost + price(step),
                    ));
                }
            }
        }
        outcomes
    }

    /// Walks a route, and holds it to its length and to the clock.
    fn check(&self, reply: &RouteReply, mut time: f64, diagonal: bool) {
        let (mut length, mut taken) = (0.0, BTreeSet::new());
        assert_eq!((reply.path[0], self.0[reply.path.last().unwrap()]), (self.start(), 'E'));
        for pair in reply.path.windows(2) {
            length += self
                .steps(pair[0], diagonal)
                .into_iter()
                .find(|&(to, _)| to == pair[1])
                .expect("a step")
                .1;
            assert!(length <= time + 1e-9);
            time += if self.0[&pair[1]] == '+' && taken.insert(pair[1]) { 10.0 } else { 0.0 };
        }
        assert!(
            (length - reply.length.unwrap()).abs() < 1e-9
                && reply.steps == Some(reply.path.len() - 1)
        );
    }
}

/// Six by five, with one start and at least one exit.
fn small_maze(letters: &'static str) -> impl Strategy<Value = String> {
    let cells =
        prop::collection::vec(prop::sample::select(letters.chars().collect::<Vec<_>>()), 28);
    let is_modest =
        |cells: &Vec<char>| cells.iter().filter(|letter| "$+".contains(**letter)).count() <= 7;
    let whole = cells
        .prop_filter("few bonuses", is_modest)
        .prop_map(|cells| [cells, vec!['S', 'E']].concat());
    whole
        .prop_shuffle()
        .prop_map(|cells| cells.chunks(6).flat_map(|row| row.iter().chain(&['\n'])).collect())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, failure_persistence: None, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn every_route_is_walkable_and_the_best_where_it_must_be(maze in small_maze("..........#######39!^E"), diagonal: bool) {
        let plain = Plain::new(&maze);
        let [cheapest, fewest] = [|cost| cost, |_| 1.0].map(|price| plain.outcomes(f64::INFINITY, diagonal, price).get(&0).copied());
        for agent in ["backtracking", "bfs", "dijkstra", "best-first", "astar", "branch-and-bound", "best-score"] {
            let reply = solve(&maze, agent, diagonal);
            prop_assert_eq!(reply.found, cheapest.is_some(), "{}\n{}", agent, maze);
            let Some(cheapest) = cheapest else { continue };
            plain.check(&reply, f64::INFINITY, diagonal);
            match agent {
                "bfs" => prop_assert_eq!(reply.steps.map(|steps| steps as f64), fewest),
                "dijkstra" | "astar" | "branch-and-bound" | "best-score" => prop_assert!((reply.length.unwrap() - cheapest).abs() < 1e-9, "{}\n{}", agent, maze),
                _ => {}
            }
        }
    }

    #[test]
    fn best_score_equals_brute_force(maze in small_maze("..............#####3!$$$$++"), time in 0..28_u32, diagonal: bool) {
        let (plain, reply) = (Plain::new(&maze), solve(&format!("time: {time}\n{maze}"), "best-score", diagonal));
        let best = plain.outcomes(time.into(), diagonal, |cost| cost).into_iter().max_by_key(|&(count, _)| count);
        prop_assert_eq!((reply.found, reply.exact), (best.is_some(), true), "{}\n{}", time, maze);
        if let Some((count, cost)) = best {
            plain.check(&reply, time.into(), diagonal);
            prop_assert!(reply.points == 10 * count as u64 && (reply.length.unwrap() - cost).abs() < 1e-9, "{}\n{}{:?}", time, maze, reply);
        }
    }
}

fn generate(size: [usize; 2], generator: &str, seed: u64, loops: u32) -> String {
    let mut request = GenerateRequest::new(size);
    (request.generator, request.seed, request.loops) =
        (Some(generator.to_owned()), seed, Some(loops));
    Api::new().maze_generate(&request).unwrap().text
}

/// All in one piece, with one join fewer than it has cells.
#[test]
fn a_generated_maze_is_a_tree_unless_loops_are_asked_for() {
    for (seed, generator) in
        (0..200).zip(["backtracker", "prim", "kruskal", "wilson"].into_iter().cycle())
    {
        let (size, loops) =
            ([5 + seed as usize % 19, 5 + seed as usize % 13], if seed % 5 == 0 { 20 } else { 0 });
        let text = generate(size, generator, seed, loops);
        assert!(text.lines().count() == size[1] && text.lines().all(|line| line.len() == size[0]));
        assert_eq!(text, generate(size, generator, seed, loops));
        let plain = Plain::new(&text.replace('E', "."));
        let (mut reached, mut stack, mut ends) =
            (BTreeSet::from([plain.start()]), vec![plain.start()], 0);
        while let Some(cell) = stack.pop() {
            let steps = plain.steps(cell, false);
            ends += steps.len();
            stack.extend(
                steps.into_iter().map(|(next, _)| next).filter(|&next| reached.insert(next)),
            );
        }
        let rooms = ((size[0] - 1) / 2) * ((size[1] - 1) / 2);
        assert!(reached.len() == plain.0.len() && reached.len() >= 2 * rooms - 1, "{text}");
        assert_eq!(ends / 2 == reached.len() - 1, loops == 0, "{text}");
    }
}

/// A grid of three rooms by two has 15 spanning trees.
#[test]
fn wilsons_mazes_are_all_as_likely() {
    let mut counts = HashMap::new();
    (0..6000).for_each(|seed| *counts.entry(generate([7, 5], "wilson", seed, 0)).or_insert(0) += 1);
    assert!(
        counts.len() == 15 && counts.values().all(|count| (330..470).contains(count)),
        "{:?}",
        counts.values()
    );
}

#[test]
fn backtracking_follows_the_order_and_needs_no_deep_stack() {
    let mut request = RouteRequest::new("backtracking");
    let mut route = |order: Option<&str>| {
        request.order = order.map(str::to_owned);
        Api::new().maze_solve(&request, Source::new("...\n.S.\n..E".as_bytes())).unwrap().path
    };
    assert_eq!(route(None), [[1, 1], [1, 0], [2, 0], [2, 1], [2, 2]]);
    assert_eq!(route(Some("bawah, kanan, atas, kiri")), [[1, 1], [1, 2], [2, 2]]);
    assert_eq!(route(Some("LDRU")), [[1, 1], [0, 1], [0, 2], [1, 2], [2, 2]]);

    let field = format!("S{}\n{}", ".".repeat(999), format!("{}\n", ".".repeat(1000)).repeat(998))
        + &"#".repeat(999)
        + ".\nE";
    let reply = solve(&field, "backtracking", false);
    assert_eq!((reply.found, reply.length, reply.expanded), (false, None, 999_001));
}

#[test]
fn best_score_says_when_it_has_stopped_at_its_best_so_far() {
    let maze = format!("time: 60\nS{}{}E", ".$.$.$.$.\n", "$.$.$.$.$.\n..........\n".repeat(14));
    let reply = solve(&maze, "best-score", false);
    Plain::new(&maze).check(&reply, 60.0, false);
    assert!(
        !reply.exact && reply.points >= 200 && reply.notes.concat().contains("best so far"),
        "{reply:?}"
    );
}
