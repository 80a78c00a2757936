//! Follows a Monte Carlo search: the top of its tree, and a few of its simulations in full.

use langkah_core::{Event, Game, Notation, Turn};
use langkah_i18n::Translate;
use langkah_runtime::{DynEvent, DynGame, DynMove, DynState};

use super::node_builder::NodeBuilder;
use super::simulations::{Phase, Simulation, TreeNode, write_trace};
use crate::trace::{Node, Trace};

/// These first simulations are recorded, and so is each whose number is a power of ten.
const FIRST_RECORDED: u64 = 20;
/// The tree is copied this deep below the root, and up to this size.
const MAX_COPIED_DEPTH: usize = 6;
const MAX_COPIED_NODES: usize = 300_000;
const NOT_COPIED: u32 = u32::MAX;

pub struct MonteCarlo<'a> {
    builder: &'a NodeBuilder<'a>,
    root: &'a DynState,
    /// The copy of the tree's top, with the move into each node.
    tree_nodes: Vec<TreeNode>,
    moves: Vec<Option<DynMove>>,
    /// By the search's own index.
    copies: Vec<u32>,
    /// The copied nodes that this simulation has passed, and every move that it has made in the tree.
    path: Vec<usize>,
    line: Vec<DynMove>,
    /// The moves to the node that was opened.
    opened_line: Vec<DynMove>,
    /// The simulation in progress, if it is to be recorded, with its position so far.
    recording: Option<(Simulation, DynState)>,
    recorded: Vec<Simulation>,
    /// The simulations done, and those of them that passed through the first copied node.
    done: u64,
    counted: u64,
    is_dealt: bool,
    pub expanded: u64,
}

impl<'a> MonteCarlo<'a> {
    pub fn new(builder: &'a NodeBuilder<'a>, root: &'a DynState) -> Self {
        let (tree_nodes, moves, copies, path, line, opened_line, recorded) = Default::default();
        let mut search = Self {
            builder,
            root,
            tree_nodes,
            moves,
            copies,
            path,
            line,
            opened_line,
            recording: None,
            recorded,
            done: 0,
            counted: 0,
            is_dealt: false,
            expanded: 1,
        };
        if builder.open.is_none_or(|open| open == 1) {
            search.copy(0, None);
        }
        search.begin();
        search
    }

    pub fn has_run(&self) -> bool {
        self.done > 0
    }

    fn copy(&mut self, node: usize, choice: Option<DynMove>) {
        self.copies.resize(self.copies.len().max(node + 1), NOT_COPIED);
        self.copies[node] = self.tree_nodes.len() as u32;
        self.tree_nodes.push(TreeNode {
            parent: self.path.last().copied(),
            number: self.expanded,
            ..TreeNode::default()
        });
        self.moves.push(choice);
    }

    fn copy_of(&self, node: usize) -> Option<usize> {
        self.copies.get(node).filter(|&&copy| copy != NOT_COPIED).map(|&copy| copy as usize)
    }

    fn begin(&mut self) {
        self.line.clear();
        self.path.clear();
        self.path.extend(self.copy_of(0));
        let next = self.counted + 1;
        let is_recorded = next <= FIRST_RECORDED || 10_u64.pow(next.ilog10()) == next;
        self.recording = is_recorded.then(|| {
            (Simulation { number: self.done + 1, ..Simulation::default() }, self.root.clone())
        });
    }

    pub fn on(&mut self, event: &DynEvent) {
        match *event {
            Event::Deal { .. } => self.is_dealt = true,
            Event::Select { node, choice, exploration, .. } => {
                self.line.push(choice);
                if let Some(copy) = self.copy_of(node) {
                    self.tree_nodes[copy].exploration = Some(exploration);
                    self.path.push(copy);
                }
            }
            Event::Expand { node, parent, choice, .. } => {
                self.expanded += 1;
                self.line.push(choice);
                self.path.iter().for_each(|&copy| self.tree_nodes[copy].below += 1);
                let has_room =
                    self.path.len() <= MAX_COPIED_DEPTH && self.tree_nodes.len() < MAX_COPIED_NODES;
                if self.builder.open == Some(self.expanded) {
                    self.opened_line = self.line.clone();
                    self.copy(node, None);
                } else if has_room && self.copy_of(parent).is_some() {
                    self.copy(node, Some(choice));
                }
                self.path.extend(self.copy_of(node));
            }
            Event::Backpropagate { node, reward, visits, seat } => {
                if let Some(copy) = self.copy_of(node) {
                    let tree_node = &mut self.tree_nodes[copy];
                    (tree_node.visits, tree_node.total, tree_node.has_reward) =
                        (visits, tree_node.total + reward, seat.is_some());
                }
            }
            _ => {}
        }
        if self.recording.is_some() {
            self.record_phase(event);
        }
        if let Event::Backpropagate { node: 0, .. } = event {
            self.done += 1;
            if !self.path.is_empty() {
                self.counted += 1;
                self.recorded.extend(self.recording.take().map(|(simulation, _)| simulation));
            }
            self.begin();
        }
    }

    fn record_phase(&mut self, event: &DynEvent) {
        let copy = match *event {
            Event::Select { node, .. }
            | Event::Expand { node, .. }
            | Event::Backpropagate { node, .. } => self.copy_of(node),
            _ => None,
        };
        let (game, Some((simulation, state))) = (self.builder.game, &mut self.recording) else {
            return;
        };
        let name = |seat| game.seat_name(seat).render(self.builder.language);
        let phase = match *event {
            Event::Deal { state: dealt } => {
                *state = dealt.to_state();
                Phase::Deal
            }
            Event::Select { choice, mean, exploration, ref rivals, .. } => {
                let others = rivals.0().into_iter().filter(|rival| rival.0 != choice);
                let next =
                    others.max_by(|one, other| (one.1 + one.2).total_cmp(&(other.1 + other.2)));
                let runner_up = next.map(|(other, mean, exploration)| {
                    (game.display_move(state, other), mean, exploration)
                });
                let (text, is_chance) =
                    (game.display_move(state, choice), game.turn(state) == Turn::Chance);
                *state = follow(game, state, choice);
                if is_chance {
                    Phase::Roll(text)
                } else {
                    Phase::Select { text, mean, exploration, runner_up }
                }
            }
            Event::Expand { choice, .. } => Phase::Expand(game.display_move(state, choice)),
            Event::Simulate { end, plies } => {
                let end = &end.to_state();
                let rewards = langkah_core::Seat::all(game.seats())
                    .map(|seat| (name(seat), game.reward(end, seat)));
                Phase::Simulate { plies, rewards: rewards.collect() }
            }
            Event::Backpropagate { .. } => match copy {
                Some(copy) => Phase::Update(self.tree_nodes[copy].clone()),
                None => return,
            },
            _ => return,
        };
        simulation.phases.push((copy, phase));
    }

    pub fn write_trace(self, trace: &mut Trace) {
        let describe = |tree_node: usize| {
            let path = std::iter::successors(Some(tree_node), |&tree_node| {
                self.tree_nodes[tree_node].parent
            });
            let mut line: Vec<_> = path
                .filter_map(|tree_node| self.moves[tree_node])
                .chain(self.opened_line.iter().rev().copied())
                .collect();
            line.reverse();
            let Some((&last, before)) = line.split_last() else {
                return self.builder.node(self.root);
            };
            // Where hands are hidden, a node stands for many positions and has no board.
            if self.is_dealt {
                return self.builder.step(self.root, last, Node::default());
            }
            let game = self.builder.game;
            let parent = before
                .iter()
                .fold(self.root.clone(), |state, &choice| follow(game, &state, choice));
            self.builder.step(&parent, last, self.builder.node(&follow(game, &parent, last)))
        };
        write_trace(trace, &self.tree_nodes, &describe, self.recorded, self.done);
    }
}

/// An engine may search on past an ending that the players can waive.
fn follow(game: &DynGame, state: &DynState, choice: DynMove) -> DynState {
    game.play(game.played_on(state).as_ref().unwrap_or(state), choice)
}
