//! The nodes of a tree, and what is worked out about them once.

use langkah_core::{Message, Seat, message, text};

/// The most children that a node may have.
pub const MAX_CHILDREN: usize = 1000;
/// The most levels below the root.
pub const MAX_DEPTH: usize = 200;
/// The most nodes in a tree.
pub const MAX_NODES: usize = 1_000_000;

pub fn too_large() -> Message {
    message!("tree-too-large", levels = MAX_DEPTH, children = MAX_CHILDREN, nodes = MAX_NODES)
}

/// The odds of so many children, made to add up to 1. Thirds are often typed as 0.33.
pub fn normalised(mut odds: Vec<f64>, children: usize) -> Result<Vec<f64>, Message> {
    let total: f64 = odds.iter().sum();
    if !odds.is_empty()
        && (odds.len() != children
            || (total - 1.0).abs() > 0.011
            || odds.iter().any(|&odds| odds < 0.0))
    {
        return Err(message!(
            "tree-bad-odds",
            total = text::write_number((total * 1e4).round() / 1e4)
        ));
    }
    if (total - 1.0).abs() > 1e-12 {
        odds.iter_mut().for_each(|odds| *odds /= total);
    }
    Ok(odds)
}

/// Who chooses at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Max,
    Min,
    Chance,
}

impl Role {
    const ALL: [(Self, &[&str]); 3] = [
        (Self::Max, &["MAX"]),
        (Self::Min, &["MIN"]),
        (Self::Chance, &["CHANCE", "EXP", "PELUANG"]),
    ];

    pub fn named(word: &str) -> Option<Self> {
        let is_named =
            |(_, names): &(Self, &[&str])| names.iter().any(|name| name.eq_ignore_ascii_case(word));
        Self::ALL.into_iter().find(is_named).map(|(role, _)| role)
    }

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].1[0]
    }

    pub fn seat(self) -> Option<Seat> {
        (self != Self::Chance).then(|| Seat::from_index(self as usize))
    }
}

#[derive(Debug)]
pub struct Node {
    pub name: Option<String>,
    /// Indices of nodes; none for a leaf.
    pub children: Vec<usize>,
    /// A leaf's value to MAX. For any other node, the mean of the leaves below it, by their odds.
    pub value: f64,
    /// Where leaves have a payoff for each seat: those, or their means.
    pub payoffs: Vec<f64>,
    /// For a chance node, its children's probabilities.
    pub odds: Vec<f64>,
    /// The seat that its name gives it, whoever's turn it would be.
    pub mover: Option<Seat>,
    /// The most plies from here to a leaf.
    pub height: u32,
    /// The leaves at or below this node.
    pub leaves: usize,
    /// The leaves to the left of this node.
    pub leaves_before: usize,
}

/// Adds nodes from the left, each after its children.
#[derive(Debug, Default)]
pub struct Builder {
    nodes: Vec<Node>,
    leaves: usize,
}

impl Builder {
    pub fn len(&self) -> usize {
        self.nodes.len()
    }

    pub fn leaf(&mut self, name: Option<String>, value: f64) -> usize {
        let leaves_before = self.leaves;
        self.leaves += 1;
        let (children, payoffs, odds) = Default::default();
        self.add(Node {
            name,
            children,
            value,
            payoffs,
            odds,
            mover: None,
            height: 0,
            leaves: 1,
            leaves_before,
        })
    }

    pub fn node_mut(&mut self, index: usize) -> &mut Node {
        &mut self.nodes[index]
    }

    pub fn branch(&mut self, name: Option<String>, children: Vec<usize>) -> usize {
        let below = || children.iter().map(|&child| &self.nodes[child]);
        let node = Node {
            mover: name.as_deref().and_then(Role::named).and_then(Role::seat),
            name,
            value: 0.0,
            payoffs: Vec::new(),
            odds: Vec::new(),
            height: 1 + below().map(|child| child.height).max().unwrap_or(0),
            leaves: below().map(|child| child.leaves).sum(),
            leaves_before: below().next().map_or(0, |first| first.leaves_before),
            children,
        };
        self.add(node)
    }

    /// A position is written on one line, so a name cannot keep a line end or a tab.
    fn add(&mut self, mut node: Node) -> usize {
        node.name = node.name.map(|name| name.replace(char::is_whitespace, " "));
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// An estimate must be finite, so an infinite leaf counts as 1 more than any other.
    fn average(&mut self) {
        let sizes = self.nodes.iter().map(|node| node.value.abs());
        let largest = sizes.filter(|size| size.is_finite()).fold(0.0, f64::max) + 1.0;
        for index in 0..self.nodes.len() {
            let Node { ref children, ref odds, leaves, .. } = self.nodes[index];
            let mean = |of: &dyn Fn(&Node) -> f64| -> f64 {
                let share = |(place, &child): (usize, &usize)| {
                    let child = &self.nodes[child];
                    of(child)
                        * odds.get(place).copied().unwrap_or(child.leaves as f64 / leaves as f64)
                };
                children.iter().enumerate().map(share).sum()
            };
            if let Some(&first) = children.first() {
                let value =
                    mean(&|child| child.value.clamp(-largest, largest)).clamp(-largest, largest);
                let payoffs = (0..self.nodes[first].payoffs.len())
                    .map(|seat| mean(&|child| child.payoffs[seat]))
                    .collect();
                (self.nodes[index].value, self.nodes[index].payoffs) = (value, payoffs);
            }
        }
    }

    /// The tree whose root was added last.
    pub fn finish(mut self) -> Tree {
        self.average();
        let leaves =
            || self.nodes.iter().filter(|node| node.children.is_empty()).map(|node| node.value);
        let seats = self.nodes[0].payoffs.len();
        let payoffs = || self.nodes.iter().flat_map(|node| node.payoffs.iter().copied());
        let finite = || leaves().filter(|value| value.is_finite() && seats == 0).chain(payoffs());
        let mut sizes: Vec<f64> = self
            .nodes
            .iter()
            .map(|node| node.value.abs())
            .filter(|size| size.is_finite())
            .collect();
        sizes.push(0.0);
        sizes.sort_by(f64::total_cmp);
        sizes.dedup();
        Tree {
            lowest: finite().fold(f64::INFINITY, f64::min),
            highest: finite().fold(f64::NEG_INFINITY, f64::max),
            results_only: leaves().all(|value| value == 0.0 || value.abs() == 1.0),
            has_chance: self.nodes.iter().any(|node| !node.odds.is_empty()),
            seats: (seats > 0).then_some(seats),
            form: None,
            sizes,
            nodes: self.nodes,
        }
    }
}

#[derive(Debug)]
pub struct Tree {
    pub nodes: Vec<Node>,
    /// The range of the finite leaves.
    pub lowest: f64,
    pub highest: f64,
    /// Every leaf is 1, 0 or -1, so 1 means a win.
    pub results_only: bool,
    pub has_chance: bool,
    /// How many payoffs a leaf has, unless it has only a value to MAX.
    pub seats: Option<usize>,
    /// The form that it was read from, unless that was our own.
    pub form: Option<Message>,
    /// The distinct sizes of the finite values, ascending from 0.
    pub sizes: Vec<f64>,
}

impl Tree {
    /// The full tree in which every node has so many children, and which has these leaves.
    pub fn grouped(leaves: &[f64], branching: usize) -> Result<Self, Message> {
        if branching.pow(leaves.len().ilog(branching)) != leaves.len() {
            return Err(message!("tree-uneven-row", leaves = leaves.len(), branching = branching));
        }
        if leaves.len() > MAX_NODES / 2 {
            return Err(too_large());
        }
        let mut builder = Builder::default();
        let mut level: Vec<_> = leaves.iter().map(|&value| builder.leaf(None, value)).collect();
        while level.len() > 1 {
            level = level
                .chunks(branching)
                .map(|children| builder.branch(None, children.to_vec()))
                .collect();
        }
        Ok(builder.finish())
    }

    /// The leaves, if the tree is only a root over a row of plain ones.
    pub fn flat_row(&self) -> Option<Vec<f64>> {
        let (root, leaves) = self.nodes.split_last()?;
        let is_plain = root.height == 1
            && !self.has_chance
            && self.seats.is_none()
            && leaves.iter().all(|leaf| leaf.name.is_none());
        is_plain.then(|| leaves.iter().map(|leaf| leaf.value).collect())
    }
    /// A whole number that sorts and negates as a node's finite value does.
    pub fn rank(&self, value: f64) -> i32 {
        let rank = self.sizes.partition_point(|&size| size < value.abs()) as i32;
        if value < 0.0 { -rank } else { rank }
    }

    /// The inverse of [`rank`](Self::rank), or the nearest value to it.
    pub fn value_of(&self, rank: i32) -> f64 {
        self.sizes[(rank.unsigned_abs() as usize).min(self.sizes.len() - 1)].copysign(rank.into())
    }
}
