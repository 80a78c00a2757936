//! Keeps the first levels of a breadth-first search, and writes their trace.

use std::collections::VecDeque;
use std::ops::Range;

use langkah_core::observer::Cut;
use langkah_core::{Event, Game, Notation, Term, message};
use langkah_runtime::{DynEvent, DynState};

use super::minimax::{add_unsearched, cut, leaf, merges, note_images};
use super::node_builder::{NodeBuilder, with_role};
use crate::trace::{Node, Status, Trace};

/// A node that may be shown. Its parent is an index among these.
#[derive(Default)]
struct Kept {
    node: Node,
    depth: usize,
    /// For a leaf: its terms, unless the game is over.
    leaf: Option<Option<Vec<Term>>>,
    merged: Vec<(String, String)>,
    skipped: Vec<String>,
    value: f64,
}

pub struct BreadthFirst<'a> {
    builder: &'a NodeBuilder<'a>,
    kept: Vec<Kept>,
    /// By the same index: the search's own number for each, and its position.
    states: Vec<(usize, DynState)>,
    /// The first depth that has no room.
    full_at: usize,
    /// A kept node's descendants of one depth are made one after another. So a few runs of numbers,
    /// each with that node, say whose every node of the queue is.
    runs: VecDeque<(Range<usize>, usize)>,
    /// The kept node that is being expanded, or whose descendant is, and whether it is that node itself.
    owner: Option<(usize, bool)>,
    is_newest_kept: bool,
    /// How many of the kept nodes still await their values.
    unvalued: usize,
    pub pruned: Vec<Range<usize>>,
    pub generated: u64,
    pub cuts: u64,
}

impl<'a> BreadthFirst<'a> {
    pub fn new(builder: &'a NodeBuilder<'a>) -> Self {
        let (kept, states, runs, pruned) = Default::default();
        Self {
            builder,
            kept,
            states,
            full_at: usize::MAX,
            runs,
            owner: None,
            is_newest_kept: false,
            unvalued: 0,
            pruned,
            generated: 0,
            cuts: 0,
        }
    }

    pub fn on(&mut self, event: &DynEvent) {
        let (builder, expanded) =
            (self.builder, self.owner.filter(|&(_, is_itself)| is_itself).map(|(owner, _)| owner));
        match (event, expanded) {
            (&Event::Generate { node, from, state, role }, _) => {
                self.generated += 1;
                let depth = expanded.map_or(0, |parent| self.kept[parent].depth + 1);
                if self.kept.len() >= builder.limit && depth > 1 {
                    self.full_at = self.full_at.min(depth);
                }
                let shown = match expanded.zip(from) {
                    Some((parent, (_, choice))) if depth < self.full_at => Some(Node {
                        parent: Some(parent),
                        ..builder.step(
                            &self.states[parent].1,
                            choice,
                            builder.node(&state.to_state()),
                        )
                    }),
                    _ => (self.generated == builder.open.unwrap_or(1))
                        .then(|| builder.node(&state.to_state())),
                };
                self.is_newest_kept = shown.is_some();
                let owner = match shown {
                    Some(shown) => {
                        let shown = Node { number: Some(self.generated), ..with_role(shown, role) };
                        self.kept.push(Kept { node: shown, depth, ..Kept::default() });
                        self.states.push((node, state.to_state()));
                        self.unvalued = self.kept.len();
                        self.kept.len() - 1
                    }
                    None => {
                        let Some((owner, _)) = self.owner else { return };
                        self.kept[owner].node.hidden += 1;
                        owner
                    }
                };
                match self.runs.back_mut() {
                    Some((run, last)) if *last == owner && run.end == node => run.end += 1,
                    _ => self.runs.push_back((node..node + 1, owner)),
                }
            }
            (&Event::Dequeue { node }, _) => {
                while self.runs.pop_front_if(|(run, _)| run.end <= node).is_some() {}
                let run = self.runs.front().filter(|(run, _)| run.contains(&node));
                self.owner = run.map(|&(_, owner)| (owner, self.states[owner].0 == node));
            }
            (Event::Leaf { finished, terms, .. }, _) if self.is_newest_kept => {
                self.kept[self.unvalued - 1].leaf = Some((!finished).then(terms.0));
            }
            (&Event::Merge { choice, same_as }, Some(parent)) => {
                let [choice, same] = [choice, same_as]
                    .map(|choice| builder.game.display_move(&self.states[parent].1, choice));
                self.kept[parent].merged.push((choice, same));
            }
            (&Event::Skip { skipped, .. }, _) => {
                self.cuts += 1;
                let Some((parent, (_, state))) =
                    expanded.map(|parent| (parent, &self.states[parent]))
                else {
                    return;
                };
                self.kept[parent].skipped = builder.texts(state, skipped);
                let typed = skipped
                    .iter()
                    .filter_map(|&choice| builder.game.as_node(&builder.game.play(state, choice)));
                self.pruned.extend(typed.map(|typed| typed.leaves));
            }
            (&Event::BackUp { node, value }, _)
                if self.unvalued > 0 && self.states[self.unvalued - 1].0 == node =>
            {
                self.unvalued -= 1;
                self.kept[self.unvalued].value = value;
            }
            _ => {}
        }
    }

    pub fn write_trace(self, trace: &mut Trace) {
        write_trace(trace, self.kept, self.full_at);
    }
}

fn write_trace(trace: &mut Trace, mut kept: Vec<Kept>, full_at: usize) {
    let numbers = trace.numbers();
    // A level is shown whole or not at all.
    while let Some(Kept { node, .. }) = kept.pop_if(|last| last.depth >= full_at) {
        node.parent.inspect(|&parent| kept[parent].node.hidden += node.hidden + 1);
    }
    let mut places = Vec::new();
    let mut generate = |trace: &mut Trace, kept: &Kept, parent: Option<usize>| {
        let node = trace.add(parent, kept.node.clone());
        places.push(node);
        match &kept.leaf {
            Some(terms) => {
                trace.set(node, |standing| {
                    (standing.status, standing.value) = (Status::Done, Some(kept.value))
                });
                leaf(trace, node, terms.clone());
            }
            None => {
                _ = trace.add_step(
                    "generate",
                    node,
                    message!("trace-generate", node = trace.name(node), depth = kept.depth),
                )
            }
        }
        node
    };
    let mut queue: VecDeque<_> =
        kept.first().map(|root| (0, generate(trace, root, None))).into_iter().collect();
    let mut next = 1;
    while let Some((index, node)) = queue.pop_front() {
        let first = next;
        next += kept[next..].iter().take_while(|child| child.node.parent == Some(index)).count();
        if first == next {
            continue;
        }
        let Kept { merged, skipped, .. } = &kept[index];
        trace.add_step("dequeue", node, message!("trace-dequeue", node = trace.name(node)));
        merges(trace, node, merged);
        for (child, shown) in kept.iter().enumerate().take(next).skip(first) {
            let place = generate(trace, shown, Some(node));
            note_images(trace, place, merged);
            queue.push_back((child, place));
        }
        if !skipped.is_empty() {
            let names = add_unsearched(trace, node, skipped, Vec::new());
            let sentence = cut(trace, node, Cut::Win, names);
            trace.add_step("cut", node, sentence).moves = skipped.clone();
        }
    }
    let hidden: u64 = kept.iter().map(|kept| kept.node.hidden).sum();
    if hidden > 0 {
        trace.add_step("subtree", None, message!("trace-deeper-levels", count = hidden));
    }
    for (kept, &node) in kept.iter().zip(&places).rev().filter(|(kept, _)| kept.leaf.is_none()) {
        trace.set(node, |standing| {
            (standing.status, standing.value) = (Status::Done, Some(kept.value))
        });
        let (name, role) = (trace.name(node), trace.role_label(&trace.tree[node]));
        trace.add_step(
            "back-up",
            node,
            message!("trace-back-up", node = name, role = role, value = numbers.number(kept.value)),
        );
    }
}
