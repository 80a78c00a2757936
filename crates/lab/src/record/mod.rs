//! Observers that keep what a search tells them, and then put it into words.
//!
//! An agent is known here only by its events, so a new one that speaks the same events is explained
//! with no new code.

mod breadth_first;
mod deals;
mod depth_first;
mod forcing;
pub mod greedy;
mod halves;
mod minimax;
mod monte_carlo;
pub mod routes;
pub mod rules;
pub mod sight;
mod simulations;
mod visit;

use langkah_core::notation::display_line;
use langkah_core::{Decision, Event, Line, Message, Notation, message};
use langkah_render::Table;
use langkah_runtime::{AnyState, DynEvent, DynMove, DynState};

use crate::trace::{Node, Trace, words};
use breadth_first::BreadthFirst;
use depth_first::DepthFirst;
use greedy::{Greedy, Shown};
use halves::Halves;
use monte_carlo::MonteCarlo;
use rules::Rules;
use sight::Sight;

/// The kinds of story.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Story {
    /// One with a tree or a table of its own.
    Told,
    /// A list of rules.
    Rules,
    /// An engine's, which has only its iterations.
    Iterations,
    /// There was only the move.
    Bare,
}

/// Hears any agent.
pub struct Recorder<'a> {
    sight: &'a Sight<'a>,
    root: &'a DynState,
    depth_first: DepthFirst<'a>,
    breadth_first: BreadthFirst<'a>,
    monte_carlo: MonteCarlo<'a>,
    greedy: Greedy,
    rules: Rules,
    halves: Halves,
    /// Each depth with its best line, and the nodes so far.
    iterations: Vec<(u32, Line<DynMove>, u64)>,
    means: Vec<(DynMove, f64)>,
}

impl Shown<dyn AnyState, DynMove> for (&Sight<'_>, &DynState) {
    fn text(&self, candidate: DynMove) -> String {
        self.0.texts(self.1, &[candidate]).remove(0)
    }

    fn node(&self, candidate: DynMove) -> Node {
        self.0.child(self.1, candidate)
    }

    fn solution(&self, _: &dyn AnyState, last: DynMove) -> String {
        format!("{{{}}}", self.text(last))
    }
}

impl<'a> Recorder<'a> {
    pub fn new(sight: &'a Sight<'a>, root: &'a DynState) -> Self {
        Self {
            sight,
            root,
            depth_first: DepthFirst::new(sight, sight.game.as_node(root).is_some()),
            breadth_first: BreadthFirst::new(sight),
            monte_carlo: MonteCarlo::new(sight, root),
            greedy: Greedy::default(),
            rules: Rules::default(),
            halves: Halves::default(),
            iterations: Vec::new(),
            means: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn on(&mut self, event: &DynEvent) {
        if !self.depth_first.passes_over(event) {
            self.hear(event);
        }
    }

    #[inline(never)]
    fn hear(&mut self, event: &DynEvent) {
        match *event {
            Event::Restart => *self = Self::new(self.sight, self.root),
            Event::Iteration { depth, lines, nodes } => {
                self.iterations.push((depth, lines[0].clone(), nodes))
            }
            Event::Progress { .. } => {}
            Event::Mean { choice, value } => self.means.push((choice, value)),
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
            Event::Split { .. } | Event::Match { .. } | Event::Combine { .. } => {
                self.halves.on(event, self.sight.game, self.root)
            }
            Event::Candidates { .. }
            | Event::Feasibility { .. }
            | Event::Rate { .. }
            | Event::Take { .. }
            | Event::Rule { .. }
            | Event::Lines { .. } => {
                self.greedy.on(event, &(self.sight, self.root), self.sight.limit);
                self.rules.on(event, self.sight, self.root);
            }
            Event::Generate { .. } => self.breadth_first.on(event),
            _ if self.breadth_first.generated > 0 => self.breadth_first.on(event),
            _ => self.depth_first.on(event),
        }
    }

    /// Writes all that was heard into the trace.
    pub fn narrate(
        mut self,
        trace: &mut Trace,
        decision: &Decision<DynMove>,
    ) -> Result<Story, Message> {
        let (sight, root) = (self.sight, self.root);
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
        pruned.sort_unstable();
        trace.pruned = trace.is_typed.then_some(pruned);
        if sight.open.is_none() {
            self.tell_iterations(trace);
        }
        let mut story = Story::Told;
        if has_simulated {
            self.monte_carlo.narrate(trace);
        } else if self.breadth_first.generated > 0 {
            self.breadth_first.narrate(trace);
        } else if !self.means.is_empty() && sight.open.is_none() {
            let means = self
                .means
                .iter()
                .map(|&(choice, mean)| (sight.step(root, choice, Node::default()), mean));
            self.depth_first.deals.narrate(trace, sight.node(root), means.collect());
        } else if self.depth_first.visited > 0 {
            for pass in std::mem::take(&mut self.depth_first.passes) {
                match pass.goal {
                    Some(goal) => forcing::narrate(trace, pass.root, goal),
                    None => _ = minimax::narrate(trace, pass.root, None),
                }
            }
        } else if self.rules.has_run() {
            story = Story::Rules;
            self.rules.narrate(
                trace,
                sight.node(root),
                &sight.game.display_move(root, decision.best.moves[0]),
            );
        } else if self.greedy.has_run() {
            self.greedy.narrate(trace, sight.node(root));
        } else if self.halves.has_run() {
            self.halves.narrate(trace);
        } else {
            story = if self.iterations.is_empty() { Story::Bare } else { Story::Iterations };
        }
        match sight.open {
            Some(_) if numbered == 0 => Err(message!("open-no-numbers")),
            Some(number) if trace.tree.is_empty() => {
                Err(message!("open-no-such-node", number = number.to_string(), count = numbered))
            }
            _ => Ok(story),
        }
    }

    fn tell_iterations(&self, trace: &mut Trace) {
        let mut table = Table::new(&["depth", "value", "nodes", "line"], trace.language);
        for (index, (depth, line, nodes)) in self.iterations.iter().enumerate() {
            let moves = display_line(self.sight.game, self.root, &line.moves);
            let value = line.value.map(words::number).unwrap_or_default();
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
            trace.tell("iteration", None, sentence).moves = moves;
        }
        trace.tables.extend((!table.rows.is_empty()).then_some(table));
    }
}
