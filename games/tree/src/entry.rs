//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::{Message, Seat, message, text};
use langkah_runtime::agents::multiplayer;
use langkah_runtime::capabilities::{TypedNode, TypedTree};
use langkah_runtime::flow::Signal;
use langkah_runtime::{
    Configurable, GameEntry, HasEngine, Multiplayer, Options, ScoreUnit, Spec, TwoPlayer, Workload,
};

use crate::heuristics::TreeHeuristics;
use crate::notation::write_leaf;
use crate::shape::{MAX_CHILDREN, MAX_DEPTH};
use crate::solver::TreeSolver;
use crate::{Position, TreeGame, read};

const BENCH: &[Workload] = &[Workload { moves: "", agent: Some("alphabeta") }];

/// A typed-in tree, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("tree", TreeGame::default())
        .built_in(BENCH)
        .aliases(&["pohon"])
        .configurable()
        .chance()
        .two_player()
        .agent_before("mcts", "expectimax", multiplayer::expectimax)
        .agent_before("mcts", "maxn", multiplayer::max_n)
        .engine()
        .scores(ScoreUnit::Points, 5.0)
        .with_info(|info| info.takes_clock = false)
        .own_solver(|_| Box::new(TreeSolver))
        .typed_tree()
        .reader(read::is_foreign_file, |game, _, source| read::read_file(game, source.bytes))
        .signals(|_, state| {
            state.tree.has_chance.then_some(Signal::ChanceToMove).into_iter().collect()
        })
        .into()
}

impl Default for TreeGame {
    fn default() -> Self {
        Self { root: Seat::FIRST, branching: None, seats: None }
    }
}

impl Configurable for TreeGame {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let root = options.choice("root", &[("max", Seat::FIRST), ("min", Seat::SECOND)])?;
        let branching = options.count("branching", 2..=MAX_CHILDREN as u64)?;
        Ok(Self { root, branching: branching.map(|branching| branching as usize), seats: None })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        // The branching factor is only a way to type a tree, and positions are written in full.
        (self.root != Seat::FIRST).then(|| ("root", "min".to_owned())).into_iter().collect()
    }
}

impl TypedTree for TreeGame {
    fn node(&self, state: &Position) -> TypedNode {
        let (node, first) = (state.node(), state.node().leaves_before + 1);
        let value = node.children.is_empty().then(|| write_leaf(node));
        TypedNode { name: node.name.clone(), leaves: first..first + node.leaves, value }
    }

    /// Any tree can be searched whole, so maxⁿ is the engine of those that minimax cannot search.
    fn agent_for(&self, state: &Position, spec: &Spec) -> Result<Spec, Message> {
        match text::find_name(spec.agent(), &["engine", "minimax", "alphabeta", "backtracking"]) {
            Some(0) if !state.is_duel() => Ok(Spec::named("maxn")),
            Some(_) if !state.is_duel() => {
                Err(message!("tree-not-for-minimax", name = spec.agent()))
            }
            _ => Ok(spec.clone()),
        }
    }

    fn textbook_agent(&self, state: &Position) -> &'static str {
        match () {
            () if state.tree.seats.is_some() => "maxn",
            () if state.tree.has_chance => "expectimax",
            () => "alphabeta",
        }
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
