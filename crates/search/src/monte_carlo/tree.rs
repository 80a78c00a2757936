//! The tree of a Monte Carlo search: one array, in which siblings lie side by side.

use std::ops::Range;
use std::sync::LazyLock;

pub(super) const ROOT: usize = 0;

#[derive(Clone, Copy)]
struct Node<M> {
    /// The mean reward and 1/√visits are kept ready, so that a bound is a multiply and an add.
    /// An untried node's mean is infinite, which puts it first.
    mean: f32,
    uncertainty: f32,
    total: f64,
    visits: u32,
    first_child: u32,
    children: u16,
    choice: M,
}

pub(super) struct Tree<M> {
    nodes: Vec<Node<M>>,
    capacity: usize,
    exploration: f32,
    root_of_log: &'static [f32],
}

/// √ln n. The logarithm is libm's, since the system's may round differently on another platform.
fn root_of_log(visits: u32) -> f32 {
    libm::logf(visits.max(1) as f32).sqrt()
}

impl<M: Copy + Eq> Tree<M> {
    /// `filler` stands where the root's move would be, and is never read.
    pub fn new(filler: M, memory: usize, exploration: f32) -> Self {
        static SMALL_COUNTS: LazyLock<Vec<f32>> =
            LazyLock::new(|| (0..2048).map(root_of_log).collect());
        let capacity = (memory / size_of::<Node<M>>()).min(u32::MAX as usize);
        Self {
            nodes: vec![Self::untried(filler)],
            capacity,
            exploration,
            root_of_log: &SMALL_COUNTS,
        }
    }

    #[inline(always)]
    fn untried(choice: M) -> Node<M> {
        Node {
            mean: f32::INFINITY,
            uncertainty: 0.0,
            total: 0.0,
            visits: 0,
            first_child: 0,
            children: 0,
            choice,
        }
    }

    #[inline(always)]
    pub fn choice(&self, node: usize) -> M {
        self.nodes[node].choice
    }

    #[inline(always)]
    pub fn visits(&self, node: usize) -> u32 {
        self.nodes[node].visits
    }

    #[inline(always)]
    pub fn has_children(&self, node: usize) -> bool {
        self.nodes[node].children > 0
    }

    #[inline(always)]
    fn children(&self, node: usize) -> Range<usize> {
        let Node { first_child, children, .. } = self.nodes[node];
        first_child as usize..first_child as usize + usize::from(children)
    }

    /// Gives a node its children, unless the tree is full.
    #[inline(always)]
    pub fn add_children(&mut self, node: usize, moves: &[M]) -> bool {
        let first = self.nodes.len();
        if first + moves.len() > self.capacity || self.nodes.try_reserve(moves.len()).is_err() {
            return false;
        }
        self.nodes.extend(moves.iter().map(|&choice| Self::untried(choice)));
        self.nodes[node].first_child = first as u32;
        self.nodes[node].children = moves.len() as u16;
        true
    }

    #[inline(always)]
    fn exploration_weight(&self, parent: usize) -> f32 {
        let visits = self.nodes[parent].visits;
        self.exploration
            * self.root_of_log.get(visits as usize).copied().unwrap_or_else(|| root_of_log(visits))
    }

    /// The child with the highest UCB1 bound: mean + c·√(ln N / n).
    #[inline(always)]
    pub fn child_by_ucb(&self, parent: usize) -> usize {
        let (weight, children) = (self.exploration_weight(parent), self.children(parent));
        // Bounds are never negative, so their bits sort as they do. With the index packed below
        // them, finding the best needs no branch, which the processor could not predict.
        let mut best = 0;
        for (index, child) in self.nodes[children.clone()].iter().enumerate() {
            let bound = child.mean + weight * child.uncertainty;
            best = best.max(u64::from(bound.to_bits()) << 32 | index as u64);
        }
        children.start + best as u32 as usize
    }

    /// The two terms of a visited child's bound.
    pub fn ucb_terms(&self, parent: usize, child: usize) -> (f64, f64) {
        let child = &self.nodes[child];
        (child.mean.into(), (self.exploration_weight(parent) * child.uncertainty).into())
    }

    /// Each visited child's move, and the two terms of its bound.
    pub fn rivals(&self, parent: usize) -> Vec<(M, f64, f64)> {
        let describe = |child| {
            let (mean, exploration) = self.ucb_terms(parent, child);
            (self.choice(child), mean, exploration)
        };
        self.children(parent).filter(|&child| self.visits(child) > 0).map(describe).collect()
    }

    pub fn child_by_move(&self, parent: usize, choice: M) -> usize {
        let mut children = self.children(parent);
        children.find(|&child| self.choice(child) == choice).expect("chance gives a legal move")
    }

    #[inline(always)]
    pub fn record(&mut self, node: usize, reward: f64) {
        let node = &mut self.nodes[node];
        node.visits += 1;
        node.total += reward;
        let inverse = 1.0 / node.visits as f32;
        node.mean = node.total as f32 * inverse;
        node.uncertainty = inverse.sqrt();
    }

    /// Adds the visits and rewards of another tree's first moves to this one's.
    pub fn add_first_moves(&mut self, other: &Self) {
        for theirs in &other.nodes[other.children(ROOT)] {
            let children = self.children(ROOT);
            let same = self.nodes[children].iter_mut().find(|node| node.choice == theirs.choice);
            if let Some(node) = same.filter(|_| theirs.visits > 0) {
                (node.visits, node.total) =
                    (node.visits + theirs.visits, node.total + theirs.total);
                node.mean = node.total as f32 / node.visits as f32;
            }
        }
        self.nodes[ROOT].visits += other.visits(ROOT);
    }

    /// For each of the `count` most visited first moves, the line of most visited moves that it
    /// begins, and its mean reward.
    pub fn most_visited_lines(&self, count: usize) -> Vec<(Vec<M>, f64)> {
        let visited = |parent| self.children(parent).filter(|&child| self.visits(child) > 0);
        let standing = |&node: &usize| (self.visits(node), self.nodes[node].mean.to_bits());
        let describe = |first: usize| {
            let line =
                std::iter::successors(Some(first), |&node| visited(node).max_by_key(standing));
            let mean = self.nodes[first].total / f64::from(self.visits(first));
            (line.map(|node| self.choice(node)).collect(), mean)
        };
        let mut firsts: Vec<_> = visited(ROOT).collect();
        firsts.sort_by_key(standing);
        firsts.into_iter().rev().take(count).map(describe).collect()
    }
}
