//! Keeps the first nodes of a search for a route, and writes their trace.

use langkah_core::{Cost, Event, message};
use langkah_maze::{Point, STEP, Solver};

use crate::trace::{Node, Status, Trace};

const NOBODY: u32 = u32::MAX;

pub struct Routes {
    pub trace: Trace,
    solver: Solver,
    open: u64,
    /// By number, the index of the node itself or else of its nearest ancestor that is kept.
    owners: Vec<u32>,
    /// The cells of the kept nodes.
    pub cells: Vec<Point>,
    is_rerouted: bool,
    /// Whether it has been said that later nodes are left out.
    is_silent: bool,
    /// The last goal, by its owner.
    pub goal: Option<usize>,
    /// The cost of the node that was priced last, and in branch and bound that of the best route so far.
    last_cost: Cost,
    best_cost: f64,
    /// The maze's targets.
    pub targets: Vec<Point>,
}

impl Routes {
    pub fn new(trace: Trace, solver: Solver, open: Option<u64>) -> Self {
        let (owners, cells, open) = (vec![NOBODY], Vec::new(), open.unwrap_or(1));
        Self {
            trace,
            solver,
            open,
            owners,
            cells,
            is_rerouted: false,
            is_silent: false,
            goal: None,
            last_cost: 0,
            best_cost: 0.0,
            targets: Vec::new(),
        }
    }

    /// The nodes that were born.
    pub fn born(&self) -> usize {
        self.owners.len() - 1
    }

    fn is_depth_first(&self) -> bool {
        matches!(self.solver, Solver::Backtracking | Solver::BestScore)
    }

    #[inline(always)]
    fn owner(&self, number: usize) -> Option<usize> {
        Some(self.owners[number]).filter(|&owner| owner != NOBODY).map(|owner| owner as usize)
    }

    /// A node's index, if it is kept. Those that are were born no later than the last of them.
    #[inline(always)]
    fn kept(&self, number: usize) -> Option<usize> {
        let last = self.trace.tree.last()?.number?;
        if number as u64 > last { None } else { self.owner(number) }
    }

    #[inline(always)]
    pub fn on(&mut self, event: &Event<Point, ()>) {
        let number = match *event {
            Event::Birth { node, parent, state } => {
                return self.birth(node, parent.and_then(|parent| self.owner(parent)), *state);
            }
            Event::Arrive { node } => {
                (self.goal, self.best_cost) =
                    (self.owner(node), self.last_cost as f64 / STEP as f64);
                node
            }
            Event::Price { node, cost, .. } => {
                self.last_cost = cost;
                node
            }
            Event::Reroute { node, .. } | Event::Examine { node, .. } | Event::Die { node, .. } => {
                node
            }
            Event::StepBack { to, .. } => to,
            _ => return,
        };
        if let Some(node) = self.kept(number) {
            self.write_step(node, event);
        }
    }

    #[inline(always)]
    fn birth(&mut self, number: usize, owner: Option<usize>, cell: Point) {
        if number as u64 == self.open || owner.is_some() && self.trace.tree.len() < self.trace.limit
        {
            self.owners.push(self.trace.tree.len() as u32);
            return self.add(number, owner, cell);
        }
        self.owners.push(owner.map_or(NOBODY, |owner| owner as u32));
        if let Some(owner) = owner {
            self.trace.tree[owner].hidden += 1;
            if !std::mem::replace(&mut self.is_silent, true) {
                self.trace.add_step("more", owner, message!("route-more", number = number));
            }
        }
    }

    #[cold]
    fn add(&mut self, number: usize, parent: Option<usize>, cell: Point) {
        let text = format!("({},{})", cell.x, cell.y);
        let node = self.trace.add(
            parent,
            Node { number: Some(number as u64), text, cell: Some(cell.pair()), ..Node::default() },
        );
        self.trace.set(node, |standing| standing.status = Status::Live);
        self.cells.push(cell);
    }

    /// As in `#3 (1,2)`.
    fn name(&self, node: usize) -> String {
        let Node { number, text, .. } = &self.trace.tree[node];
        format!("#{} {text}", number.unwrap_or_default())
    }

    /// Where a newborn node comes from.
    fn origin(&self, node: usize) -> langkah_core::Message {
        let mut earlier = std::iter::successors(self.trace.tree[node].parent, |&above| {
            self.trace.tree[above].parent
        });
        let cell = self.cells[node];
        if self.targets.contains(&cell) && earlier.all(|above| self.cells[above] != cell) {
            return message!("route-target", origin = self.step_to(node));
        }
        self.step_to(node)
    }

    fn step_to(&self, node: usize) -> langkah_core::Message {
        let Some(parent) = self.trace.tree[node].parent else {
            return message!("route-root", node = self.name(node));
        };
        let (from, to) = (self.cells[parent], self.cells[node]);
        let (node, parent) = (self.name(node), self.name(parent));
        let way = match (i32::from(to.x) - i32::from(from.x), i32::from(to.y) - i32::from(from.y)) {
            (0, -1) => message!("route-up"),
            (1, 0) => message!("route-right"),
            (0, 1) => message!("route-down"),
            (-1, 0) => message!("route-left"),
            _ => return message!("route-born", node = node, parent = parent),
        };
        message!("route-born-by", node = node, parent = parent, way = way)
    }

    #[cold]
    fn write_step(&mut self, node: usize, event: &Event<Point, ()>) {
        let numbers = self.trace.numbers();
        let (name, is_depth_first) = (self.name(node), self.is_depth_first());
        let (kind, status, sentence) = match *event {
            Event::Reroute { parent, .. } => {
                self.trace.tree[node].parent = self.owner(parent).or(self.trace.tree[node].parent);
                return self.is_rerouted = true;
            }
            Event::Price { cost, estimate, .. } => return self.price(node, cost, estimate),
            Event::Examine { .. } if is_depth_first => {
                if let Some(parent) = self.trace.tree[node].parent {
                    self.trace.set(parent, |standing| standing.status = Status::Live);
                }
                ("birth", Status::Expanding, message!("route-enter", origin = self.origin(node)))
            }
            Event::Examine { .. } => {
                let why = match self.solver {
                    Solver::BreadthFirst => message!("route-why-oldest"),
                    Solver::Dijkstra => message!("route-why-cheapest"),
                    Solver::BestFirst => message!("route-why-nearest"),
                    Solver::BranchAndBound => message!("route-why-least-bound"),
                    _ => message!("route-why-least-sum"),
                };
                ("examine", Status::Expanding, message!("route-examine", node = name, why = why))
            }
            Event::Arrive { .. }
                if matches!(self.solver, Solver::BestScore | Solver::BranchAndBound) =>
            {
                ("arrive", Status::Goal, message!("route-arrive-best", node = name))
            }
            Event::Arrive { .. } => ("arrive", Status::Goal, message!("route-arrive", node = name)),
            Event::Die { .. } if self.trace.tree[node].standing.status == Status::Goal => return,
            Event::Die { bounded: true, .. } if self.solver == Solver::BranchAndBound => (
                "bound",
                Status::Dead,
                message!("route-killed", node = name, best = numbers.number(self.best_cost)),
            ),
            Event::Die { bounded: true, .. } => {
                ("die", Status::Dead, message!("route-bounded", node = name))
            }
            Event::Die { .. } if is_depth_first => {
                ("die", Status::Dead, message!("route-dead", node = name))
            }
            Event::Die { .. } => ("die", Status::Dead, message!("route-expanded", node = name)),
            _ => ("step-back", Status::Expanding, message!("route-step-back", node = name)),
        };
        self.trace.set(node, |standing| standing.status = status);
        self.trace.add_step(kind, node, sentence);
    }

    fn price(&mut self, node: usize, cost: Cost, estimate: Cost) {
        let numbers = self.trace.numbers();
        let [cost, estimate] = [cost, estimate].map(|part| part as f64 / STEP as f64);
        let cost = self.solver.is_cheapest().then_some(cost);
        let estimate =
            matches!(self.solver, Solver::BestFirst | Solver::AStar | Solver::BranchAndBound)
                .then_some(estimate);
        self.trace.set(node, |standing| {
            (standing.status, standing.cost, standing.estimate) = (Status::Live, cost, estimate)
        });
        let price = match (
            cost.map(|value| numbers.number(value)),
            estimate.map(|value| numbers.number(value)),
        ) {
            (Some(g), Some(h)) => format!(
                "f = g + h = {g} + {h} = {}",
                numbers.number(cost.unwrap_or(0.0) + estimate.unwrap_or(0.0))
            ),
            (Some(g), None) => format!("g = {g}"),
            (None, h) => h.map(|h| format!("h = {h}")).unwrap_or_default(),
        };
        let (kind, sentence) = match std::mem::take(&mut self.is_rerouted) {
            true => ("reroute", message!("route-reroute", node = self.name(node), price = price)),
            false if price.is_empty() => {
                ("birth", message!("route-queued", origin = self.origin(node)))
            }
            false => ("birth", message!("route-priced", origin = self.origin(node), price = price)),
        };
        self.trace.add_step(kind, node, sentence);
    }
}
