//! A tree as a reader finds it, in which a node may be only a name that is defined elsewhere.

use std::collections::{HashMap, HashSet};

use langkah_core::{Message, Seat, message, text};

use super::own::read_odds;
use crate::shape::{
    Builder, MAX_CHILDREN, MAX_DEPTH, MAX_NODES, Role, Tree, normalised, too_large,
};

#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub name: Option<String>,
    /// It counts only where there are no children.
    pub value: Option<f64>,
    pub role: Option<Role>,
    /// The probability that its parent leads to it.
    pub odds: Option<f64>,
    pub children: Vec<Draft>,
}

impl Draft {
    pub fn named(name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..Self::default() }
    }

    pub fn leaf(value: f64) -> Self {
        Self { value: Some(value), ..Self::default() }
    }

    /// A number is a leaf, and any other word a name.
    pub fn of_word(word: &str) -> Self {
        text::number(word).map_or_else(|| Self::named(word), Self::leaf)
    }

    /// From a label such as `B`, `D: 6`, `6`, `B (MIN)`, `0.9: 6` or `D = 6 (p=0.9)`.
    pub fn of_label(label: &str) -> Self {
        let (mut node, mut names) = (Self::default(), Vec::new());
        let words =
            label.split(|letter: char| letter.is_whitespace() || ":=()[],".contains(letter));
        let mut words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
        let odds_at =
            |index: usize| read_odds(words.get(index)?).filter(|odds| 0.0 < *odds && *odds < 1.0);
        let is_odds = |index: &usize| {
            ["p", "prob", "probability", "peluang"].contains(&&*words[*index].to_lowercase())
                && odds_at(index + 1).is_some()
        };
        match (0..words.len()).find(is_odds).filter(|_| words.len() > 2) {
            Some(index) => {
                node.odds = odds_at(index + 1);
                words.drain(index..index + 2);
            }
            None if words.len() > 1 && odds_at(0).is_some() => {
                node.odds = odds_at(0);
                words.remove(0);
            }
            None => {}
        }
        for word in words {
            match (text::number(word), Role::named(word)) {
                (Some(value), _) => names.extend(node.value.replace(value).map(text::write_number)),
                (_, Some(role)) => node.role = Some(role),
                _ => names.push(word.to_owned()),
            }
        }
        Self { name: (!names.is_empty()).then(|| names.join(" ")), ..node }
    }

    /// Whether it is only a name.
    fn is_reference(&self) -> bool {
        self.value.is_none() && self.children.is_empty()
    }

    pub fn has_references(&self) -> bool {
        self.is_reference() || self.children.iter().any(Self::has_references)
    }

    /// The name by which a child may stand for a definition. A whole number may be one.
    fn mention(&self) -> Option<String> {
        self.name
            .clone()
            .or(self.value.filter(|_| self.children.is_empty()).map(text::write_number))
    }

    pub fn build(self) -> Result<Tree, Message> {
        let mut builder = Builder::default();
        let mover = self.role.and_then(Role::seat).unwrap_or(Seat::FIRST);
        self.add_to(&mut builder, Seat::FIRST, mover, 0)?;
        Ok(builder.finish())
    }

    /// Our own form keeps a role only as a name, so one that breaks the turns takes the name's place.
    fn add_to(
        self,
        builder: &mut Builder,
        expected: Seat,
        mover: Seat,
        depth: usize,
    ) -> Result<usize, Message> {
        if depth > MAX_DEPTH || builder.len() >= MAX_NODES || self.children.len() > MAX_CHILDREN {
            return Err(too_large());
        }
        if self.children.is_empty() {
            let missing = || {
                message!(
                    "tree-no-value",
                    name = text::printable(self.name.as_deref().unwrap_or("[]"), 20)
                )
            };
            let value = self.value.ok_or_else(missing)?;
            return Ok(builder.leaf(self.name, value));
        }
        // Nodes of one role are often numbered, as in `MIN1`.
        let stem = self.name.as_deref().map(|name| {
            name.trim_end_matches(|letter: char| letter.is_ascii_digit() || letter == '_')
        });
        let role = self.role.or(stem.and_then(Role::named));
        let (count, mut odds): (_, Vec<_>) =
            (self.children.len(), self.children.iter().filter_map(|child| child.odds).collect());
        match role {
            Some(Role::Chance) if odds.is_empty() => odds = vec![1.0 / count as f64; count],
            Some(Role::Max | Role::Min) => odds.clear(),
            _ => {}
        }
        let (odds, mover) = (normalised(odds, count)?, role.and_then(Role::seat).unwrap_or(mover));
        let next = if odds.is_empty() { mover.opponent() } else { mover };
        let children =
            self.children.into_iter().map(|child| child.add_to(builder, next, next, depth + 1));
        let children = children.collect::<Result<_, _>>()?;
        let name = match role {
            Some(role) if mover != expected || self.name.is_none() && depth == 0 => {
                Some(role.name().to_owned())
            }
            _ => self.name,
        };
        let branch = builder.branch(name, children);
        builder.node_mut(branch).odds = odds;
        Ok(branch)
    }
}

/// Whether the definitions are a graph whose nodes are numbers: all but one is the child of another.
pub fn are_numbered(definitions: &[Draft]) -> bool {
    let others = |parent: &'_ Draft| {
        let leaves = parent.children.iter().filter(|child| child.name.is_none());
        leaves
            .filter_map(Draft::mention)
            .filter(|name| Some(name) != parent.name.as_ref())
            .collect::<Vec<_>>()
    };
    let mentioned: HashSet<_> = definitions.iter().flat_map(others).collect();
    let names: HashSet<_> = definitions.iter().filter_map(|node| node.name.as_ref()).collect();
    names.len() > 1 && names.iter().filter(|&&name| !mentioned.contains(name)).count() <= 1
}

struct Graph {
    nodes: HashMap<String, Draft>,
    /// The names from the root down to the node that is being expanded.
    path: Vec<String>,
    reached: HashSet<String>,
    size: usize,
}

/// Joins definitions into one tree. Several may be about one node, and the root is the one that is nobody's child.
pub fn link(mut definitions: Vec<Draft>) -> Result<Draft, Message> {
    if are_numbered(&definitions) {
        let children = definitions.iter_mut().flat_map(|node| &mut node.children);
        for child in children.filter(|child| child.name.is_none() && child.children.is_empty()) {
            (child.name, child.value) = (child.mention(), None);
        }
    }
    let (mut order, mut nodes, mut mentioned) =
        (Vec::new(), HashMap::<_, Draft>::new(), HashSet::new());
    for definition in definitions {
        let mut below: Vec<_> = definition.children.iter().collect();
        while let Some(child) = below.pop() {
            mentioned.extend(child.name.clone());
            below.extend(&child.children);
        }
        let name = definition.name.clone().unwrap_or_default();
        let node = nodes.entry(name.clone()).or_insert_with(|| {
            order.push(name);
            Draft { name: definition.name, ..Draft::default() }
        });
        // A name that is paired with several numbers is their parent.
        match definition.value.filter(|_| definition.children.is_empty()) {
            Some(value)
                if node.value.is_some()
                    || node.children.iter().any(|child| child.name.is_none()) =>
            {
                node.children.extend(node.value.take().into_iter().chain([value]).map(Draft::leaf))
            }
            value => node.value = value.or(node.value),
        }
        (node.role, node.odds) = (definition.role.or(node.role), definition.odds.or(node.odds));
        node.children.extend(definition.children);
    }
    order.retain(|name| !nodes[name].children.is_empty());
    let root = order
        .iter()
        .find(|&name| !mentioned.contains(name))
        .or(order.first())
        .ok_or_else(|| message!("tree-no-children"))?;
    let mut graph = Graph { nodes, path: Vec::new(), reached: HashSet::new(), size: 0 };
    let tree = graph.expand(Draft::named(root))?;
    match order.iter().find(|&name| !graph.reached.contains(name)) {
        Some(other) => Err(message!(
            "tree-two-roots",
            one = text::printable(root, 20),
            other = text::printable(other, 20)
        )),
        None => Ok(tree),
    }
}

impl Graph {
    /// A node that has two parents is copied under each.
    fn expand(&mut self, mut node: Draft) -> Result<Draft, Message> {
        self.size += 1;
        if self.size > MAX_NODES || self.path.len() > MAX_DEPTH {
            return Err(too_large());
        }
        let name = node.name.clone().unwrap_or_default();
        if let Some(definition) =
            self.nodes.get(&name).filter(|_| node.children.is_empty() && node.name.is_some())
        {
            if self.path.contains(&name) {
                return Err(message!("tree-cycle", name = text::printable(&name, 20)));
            }
            // Beside a child that has children of its own, a number is the edge's and no leaf's.
            let odds = node
                .odds
                .or(node.value.filter(|odds| (0.0..=1.0).contains(odds) && odds.fract() != 0.0));
            let is_defined = !definition.is_reference();
            node = if is_defined {
                Draft {
                    odds: odds.or(definition.odds),
                    role: definition.role.or(node.role),
                    ..definition.clone()
                }
            } else {
                node
            };
            self.reached.insert(name.clone());
        }
        self.path.push(name);
        node.children =
            node.children.into_iter().map(|child| self.expand(child)).collect::<Result<_, _>>()?;
        self.path.pop();
        Ok(node)
    }
}
