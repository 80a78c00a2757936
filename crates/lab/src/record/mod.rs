//! Observers that record a search's events, and then put them into words.
//!
//! An agent is known here only by its events, so a new one that emits the same events is explained
//! with no new code.

mod breadth_first;
mod deals;
mod depth_first;
mod divide_and_conquer;
mod estimates;
mod forcing;
pub mod greedy;
mod minimax;
mod monte_carlo;
mod negamax;
pub mod node_builder;
pub mod routes;
pub mod rules;
mod simulations;
pub mod state_space;
mod visit;
mod working;

use langkah_core::notation::display_line;
use langkah_core::{Decision, Event, Game, Line, Message, Notation, Seat, message};
use langkah_render::Table;
use langkah_runtime::capabilities::Rated;
use langkah_runtime::{AnyState, DynEvent, DynMove, DynState};

use crate::trace::{Node, Trace};
use breadth_first::BreadthFirst;
use depth_first::DepthFirst;
use divide_and_conquer::DivideAndConquer;
use greedy::{Greedy, GreedyFormatter};
use monte_carlo::MonteCarlo;
use node_builder::NodeBuilder;
use rules::Rules;

/// The kinds of trace.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceKind {
    /// One with a tree or a table of its own.
    Detailed,
    /// A list of rules.
    Rules,
    /// An engine's, which has only its iterations.
    Iterations,
    /// There was only the move.
    Bare,
}

/// Records the events of any agent.
pub struct Recorder<'a> {
    builder: &'a NodeBuilder<'a>,
    root: &'a DynState,
    depth_first: DepthFirst<'a>,
    breadth_first: BreadthFirst<'a>,
    monte_carlo: MonteCarlo<'a>,
    greedy: Greedy,
    rules: Rules,
    divide_and_conquer: DivideAndConquer,
    /// Each depth with its best line, and the nodes so far.
    iterations: Vec<(u32, Line<DynMove>, u64)>,
    means: Vec<(DynMove, f64)>,
    estimates: Vec<estimates::Estimate>,
}

impl GreedyFormatter<dyn AnyState, DynMove> for (&NodeBuilder<'_>, &DynState) {
    fn text(&self, candidate: DynMove) -> String {
        self.0.texts(self.1, &[candidate]).remove(0)
    }

    fn node(&self, candidate: DynMove) -> Node {
        self.0.child(self.1, candidate)
    }

    fn rated(&self, criterion: &str, candidate: DynMove) -> Option<Rated> {
        self.0.game.detectors()?.rated(criterion, self.1, candidate)
    }

    fn solution(&self, _: &dyn AnyState, last: DynMove) -> String {
        format!("{{{}}}", self.text(last))
    }
}

impl<'a> Recorder<'a> {
    pub fn new(builder: &'a NodeBuilder<'a>, root: &'a DynState) -> Self {
        Self {
            builder,
            root,
            depth_first: DepthFirst::new(builder, builder.game.as_node(root).is_some()),
            breadth_first: BreadthFirst::new(builder),
            monte_carlo: MonteCarlo::new(builder, root),
            greedy: Greedy::default(),
            rules: Rules::default(),
            divide_and_conquer: DivideAndConquer::default(),
            iterations: Vec::new(),
            means: Vec::new(),
            estimates: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn on(&mut self, event: &DynEvent) {
        if !self.depth_first.passes_over(event) {
            self.record(event);
        }
    }

    #[inline(never)]
    fn record(&mut self, event: &DynEvent) {
        match *event {
            Event::Restart => *self = Self::new(self.builder, self.root),
            Event::Iteration { depth, lines, nodes } => {
                self.iterations.push((depth, lines[0].clone(), nodes))
            }
            Event::Progress { .. } => {}
            Event::Mean { choice, value } => self.means.push((choice, value)),
            Event::Estimate { choice, value, search } => {
                self.estimates.push((choice, value, search))
            }
            Event::Deal { .. } => {
                self.depth_first.deals.begin();
                self.monte_carlo.on(event);
            }
            Event::Select { .. }
            | Event::Expand { .. }
            | Event::Simulate { .. }
            | Event::Backpropagate { .. } => {
                self.monte_carlo.on(event);
            }
            Event::Hand { .. }
            | Event::Split { .. }
            | Event::Match { .. }
            | Event::Combine { .. } => {
                self.divide_and_conquer.on(event, self.builder.game, self.root)
            }
            Event::Candidates { .. }
            | Event::Feasibility { .. }
            | Event::Rate { .. }
            | Event::Take { .. }
            | Event::Rule { .. }
            | Event::Lines { .. } => {
                self.greedy.on(event, &(self.builder, self.root), self.builder.limit);
                self.rules.on(event, self.builder, self.root);
            }
            Event::Generate { .. } => self.breadth_first.on(event),
            _ if self.breadth_first.generated > 0 => self.breadth_first.on(event),
            _ => self.depth_first.on(event),
        }
    }

    /// Writes all that was recorded into the trace.
    pub fn write_trace(
        mut self,
        trace: &mut Trace,
        decision: &Decision<DynMove>,
    ) -> Result<TraceKind, Message> {
        let (builder, root) = (self.builder, self.root);
        trace.seats = Seat::all(builder.game.seats())
            .map(|seat| trace.say(builder.game.seat_name(seat)))
            .collect();
        let has_simulated = self.monte_carlo.has_run();
        let numbered = if has_simulated {
            self.monte_carlo.expanded
        } else {
            self.depth_first.visited + self.breadth_first.generated
        };
        trace.cuts = self.depth_first.cuts + self.breadth_first.cuts;
        let mut pruned: Vec<_> = self
            .depth_first
            .pruned
            .iter()
            .chain(&self.breadth_first.pruned)
            .cloned()
            .flatten()
            .collect();
        pruned.retain(|leaf| !self.depth_first.seen_leaves.contains(leaf));
        pruned.sort_unstable();
        pruned.dedup();
        trace.pruned = trace.is_typed.then_some(pruned);
        if builder.open.is_none() {
            self.write_iterations(trace);
        }
        let mut kind = TraceKind::Detailed;
        if has_simulated {
            self.monte_carlo.write_trace(trace);
        } else if self.breadth_first.generated > 0 {
            self.breadth_first.write_trace(trace);
        } else if !self.means.is_empty() && builder.open.is_none() {
            let means = self
                .means
                .iter()
                .map(|&(choice, mean)| (builder.step(root, choice, Node::default()), mean));
            self.depth_first.deals.write_trace(trace, builder.node(root), means.collect());
        } else if self.depth_first.is_negamax {
            negamax::write_trace(trace, self.depth_first.passes);
        } else if self.depth_first.visited > 0 {
            for pass in std::mem::take(&mut self.depth_first.passes) {
                match pass.goal {
                    Some(goal) => forcing::write_trace(trace, pass.root, goal),
                    None => _ = minimax::write_trace(trace, pass.root, None),
                }
            }
        } else if !self.estimates.is_empty() {
            estimates::write_trace(trace, builder, root, &self.estimates);
        } else if self.rules.has_run() {
            kind = TraceKind::Rules;
            self.rules.write_trace(
                trace,
                builder.node(root),
                &builder.game.display_move(root, decision.best.moves[0]),
            );
        } else if self.greedy.has_run() {
            self.greedy.write_trace(trace, builder.node(root));
        } else if self.divide_and_conquer.has_run() {
            self.divide_and_conquer.write_trace(trace);
        } else {
            kind = if self.iterations.is_empty() { TraceKind::Bare } else { TraceKind::Iterations };
        }
        match builder.open {
            Some(_) if numbered == 0 => Err(message!("open-no-numbers")),
            Some(number) if trace.tree.is_empty() => {
                Err(message!("open-no-such-node", number = number.to_string(), count = numbered))
            }
            _ => Ok(kind),
        }
    }

    fn write_iterations(&self, trace: &mut Trace) {
        let numbers = trace.numbers();
        let mut table = Table::new(&["depth", "value", "nodes", "line"], trace.language);
        for (index, (depth, line, nodes)) in self.iterations.iter().enumerate() {
            let moves = display_line(self.builder.game, self.root, &line.moves);
            let value = line.value.map(|value| numbers.number(value)).unwrap_or_default();
            let mut sentence = match line.decided_in {
                Some(_) => message!(
                    "trace-iteration-proven",
                    depth = *depth,
                    value = &value,
                    line = moves.join(" "),
                    nodes = *nodes
                ),
                None => message!(
                    "trace-iteration",
                    depth = *depth,
                    value = &value,
                    line = moves.join(" "),
                    nodes = *nodes
                ),
            };
            if let Some(&root) = self.depth_first.roots.get(index) {
                sentence = message!("trace-iteration-root", sentence = sentence, number = root);
            }
            table.rows.push(vec![depth.to_string(), value, nodes.to_string(), moves.join(" ")]);
            trace.add_step("iteration", None, sentence).moves = moves;
        }
        trace.tables.extend((!table.rows.is_empty()).then_some(table));
    }
}
