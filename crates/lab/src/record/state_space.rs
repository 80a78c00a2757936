//! Keeps the first nodes of a puzzle's state-space tree, and writes their trace.

use langkah_core::{Event, Message, message};

use crate::trace::{Node, Status, Trace};

/// How a puzzle's states are shown.
pub trait StateFormatter<S> {
    /// A state's node.
    fn node(&self, state: &S) -> Node;
    /// What a state that has just been born is, as a sentence.
    fn describe(&self, state: &S) -> Message;
    /// Why the bounding function kills it, as a clause. `best` is the last solution that was kept.
    fn objection(&self, state: &S, best: Option<&S>) -> Message;
    /// What solution it is, as a clause.
    fn solution(&self, state: &S) -> Message;
}

const NOBODY: u32 = u32::MAX;

pub struct StateSpace<'a, S> {
    trace: &'a mut Trace,
    formatter: &'a dyn StateFormatter<S>,
    /// The number of the node to take for the root.
    open: usize,
    /// Whether the E-node is the live node with the best bound, and not the newest.
    is_best_first: bool,
    /// By number, the index of the node itself or else of its nearest ancestor that is kept.
    owners: Vec<u32>,
    /// Those of the kept nodes.
    states: Vec<S>,
    /// A solution is known as soon as it is born.
    newest: Option<S>,
    /// The last solution, with its owner.
    best: Option<(S, Option<usize>)>,
    is_silent: bool,
}

impl<'a, S: Clone> StateSpace<'a, S> {
    pub fn new(
        trace: &'a mut Trace,
        formatter: &'a dyn StateFormatter<S>,
        open: Option<u64>,
        is_best_first: bool,
    ) -> Self {
        let (open, owners, states) =
            (open.map_or(1, |number| number as usize), vec![NOBODY], Vec::new());
        Self {
            trace,
            formatter,
            open,
            is_best_first,
            owners,
            states,
            newest: None,
            best: None,
            is_silent: false,
        }
    }

    fn owner(&self, number: usize) -> Option<usize> {
        Some(self.owners[number]).filter(|&owner| owner != NOBODY).map(|owner| owner as usize)
    }

    fn kept(&self, number: usize) -> Option<usize> {
        self.owner(number).filter(|&owner| self.trace.tree[owner].number == Some(number as u64))
    }

    pub fn on(&mut self, event: &Event<S, ()>) {
        let number = match *event {
            Event::Birth { node, parent, state } => {
                return self.birth(node, parent.and_then(|parent| self.owner(parent)), state);
            }
            Event::Arrive { node } => {
                self.best = self.newest.clone().map(|state| (state, self.owner(node)));
                node
            }
            Event::Die { node, bounded } => {
                self.trace.cuts += u64::from(bounded);
                node
            }
            Event::Examine { node, .. } | Event::StepBack { to: node, .. } => node,
            _ => return,
        };
        if let Some(node) = self.kept(number) {
            self.write_step(node, event);
        }
    }

    fn birth(&mut self, number: usize, owner: Option<usize>, state: &S) {
        match &mut self.newest {
            Some(newest) => newest.clone_from(state),
            None => self.newest = Some(state.clone()),
        }
        if number == self.open || owner.is_some() && self.trace.tree.len() < self.trace.limit {
            let node = self
                .trace
                .add(owner, Node { number: Some(number as u64), ..self.formatter.node(state) });
            self.owners.push(node as u32);
            self.states.push(state.clone());
            self.trace.set(node, |standing| standing.status = Status::Live);
            self.trace.add_step(
                "birth",
                node,
                message!("space-born", number = number, what = self.formatter.describe(state)),
            );
            return;
        }
        self.owners.push(owner.map_or(NOBODY, |owner| owner as u32));
        if let Some(owner) = owner {
            self.trace.tree[owner].hidden += 1;
            if !std::mem::replace(&mut self.is_silent, true) {
                self.trace.add_step("more", owner, message!("route-more", number = number));
            }
        }
    }

    fn write_step(&mut self, node: usize, event: &Event<S, ()>) {
        let (name, state) =
            (format!("#{}", self.trace.tree[node].number.unwrap_or_default()), &self.states[node]);
        let (kind, status, sentence) = match *event {
            Event::Examine { .. } if self.is_best_first => (
                "examine",
                Status::Expanding,
                message!("route-examine", node = name, why = message!("space-why-highest-bound")),
            ),
            Event::Arrive { .. } => (
                "arrive",
                Status::Goal,
                message!("space-solution", node = name, what = self.formatter.solution(state)),
            ),
            Event::Die { .. } if self.trace.tree[node].standing.status == Status::Goal => return,
            Event::Die { bounded: true, .. } => {
                let why = self.formatter.objection(state, self.best.as_ref().map(|(best, _)| best));
                ("bound", Status::Dead, message!("space-killed", node = name, why = why))
            }
            Event::Die { .. } => ("die", Status::Dead, message!("space-expanded", node = name)),
            Event::StepBack { .. } => {
                ("step-back", Status::Live, message!("route-step-back", node = name))
            }
            _ => return,
        };
        self.trace.set(node, |standing| standing.status = status);
        self.trace.add_step(kind, node, sentence);
    }

    /// Marks the way to the last solution, and gives the number of nodes that were born.
    pub fn finish(self) -> Result<u64, Message> {
        let (born, mut at) = (self.owners.len() - 1, self.best.and_then(|(_, owner)| owner));
        if self.states.is_empty() {
            return Err(message!(
                "open-no-such-node",
                number = self.open.to_string(),
                count = born
            ));
        }
        while let Some(node) = at {
            (self.trace.tree[node].best, at) = (true, self.trace.tree[node].parent);
        }
        Ok(born as u64)
    }
}
