//! The catalogue entry.

use langkah_core::flow::Signal;
use langkah_core::{Message, Seat, message, text};
use langkah_runtime::agents::{self, AgentEntry, party};
use langkah_runtime::{HasEngine, Listing, Multiplayer, Options, TwoPlayer, TypedNode, Workload};
use langkah_search::exact::Solver;

use crate::heuristics::TreeHeuristics;
use crate::notation::write_leaf;
use crate::shape::{MAX_DEPTH, MOST_CHILDREN};
use crate::solver::TreeSolver;
use crate::{Position, TreeGame};

impl Listing for TreeGame {
    const NAME: &'static str = "tree";
    const ALIASES: &'static [&'static str] = &["pohon"];
    const BENCH: &'static [Workload] = &[Workload { moves: "", agent: Some("alphabeta") }];
    const HAS_TRANSCRIPTS: bool = false;
    const CLEAR_LEAD: Option<f64> = Some(5.0);

    fn configure(options: &mut Options) -> Result<Self, Message> {
        let root = options.choice("root", &[("max", Seat::FIRST), ("min", Seat::SECOND)])?;
        let branching = options.count("branching", 2..=MOST_CHILDREN as u64)?;
        Ok(Self { root, branching: branching.map(|branching| branching as usize), seats: None })
    }

    /// The branching factor is only a way to type a tree, and positions are written in full.
    fn spec(&self) -> String {
        format!("{}{}", Self::NAME, if self.root == Seat::FIRST { "" } else { ":root=min" })
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        let (mut agents, [expectimax, max_n, _]) = (agents::for_duel(), party::for_chance());
        let before_mcts = agents.len() - 2;
        agents.splice(before_mcts..before_mcts, [expectimax, max_n]);
        agents
    }

    /// Any tree can be searched whole, so maxⁿ is the engine of those that minimax cannot search.
    fn agent_for(&self, view: &Position, spec: &str) -> Result<String, Message> {
        let name = agents::name_in(spec);
        match text::find_name(name, &["engine", "minimax", "alphabeta", "backtracking"]) {
            Some(0) if !view.is_duel() => Ok("maxn".to_owned()),
            Some(_) if !view.is_duel() => Err(message!("tree-not-for-minimax", name = name)),
            _ => Ok(spec.to_owned()),
        }
    }

    fn agent_to_explain(&self, state: &Position) -> &'static str {
        match () {
            () if state.tree.seats.is_some() => "maxn",
            () if state.tree.has_chance => "expectimax",
            () => "alphabeta",
        }
    }

    fn as_node(&self, state: &Position) -> Option<TypedNode> {
        let (node, first) = (state.node(), state.node().leaves_before + 1);
        let value = node.children.is_empty().then(|| write_leaf(node));
        Some(TypedNode { name: node.name.clone(), leaves: first..first + node.leaves, value })
    }

    fn own_signals(&self, state: &Self::State) -> Vec<Signal> {
        state.tree.has_chance.then_some(Signal::ChanceToMove).into_iter().collect()
    }

    fn solver(&self) -> Option<Box<dyn Solver<Self>>> {
        Some(Box::new(TreeSolver))
    }
}

impl TwoPlayer for TreeGame {
    /// Any tree that can be typed in can be searched whole.
    fn default_depth(&self) -> u32 {
        MAX_DEPTH as u32
    }
}

impl HasEngine for TreeGame {
    type Heuristics = TreeHeuristics;

    const SMALL_ADVANTAGE: i32 = 1;

    fn heuristics(&self) -> TreeHeuristics {
        TreeHeuristics
    }
}

impl Multiplayer for TreeGame {
    const DEFAULT_DEPTH: u32 = MAX_DEPTH as u32;
}
