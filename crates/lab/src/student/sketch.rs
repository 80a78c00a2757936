//! A tree that can be made at random, made smaller, and typed in.

use std::collections::VecDeque;

use langkah_core::{Game, Seat, Turn, text};
use langkah_runtime::{DynGame, DynState, exploration};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Max,
    Min,
    Chance,
}

impl Kind {
    pub fn other(self) -> Self {
        if self == Self::Max { Self::Min } else { Self::Max }
    }
}

#[derive(Clone, Debug)]
pub enum Sketch {
    Leaf(f64),
    /// Each child has a weight, which matters under chance.
    Node(Kind, Vec<(u32, Sketch)>),
}

impl Sketch {
    /// A game's tree to some depth, with `seat` as MAX.
    pub fn of(game: &DynGame, state: &DynState, seat: Seat, depth: u32) -> Self {
        let (kind, below) = match (game.turn(state), depth) {
            (Turn::Over, _) | (_, 0) => return Self::Leaf(exploration::value(game, state, seat)),
            (Turn::Chance, _) => (Kind::Chance, depth),
            (Turn::Seat(mover), _) if game.are_allies(mover, seat) => (Kind::Max, depth - 1),
            _ => (Kind::Min, depth - 1),
        };
        let child = |choice| {
            let weight =
                if kind == Kind::Chance { (720.0 * game.odds(state, choice)).round() } else { 1.0 };
            (weight as u32, Self::of(game, &game.play(state, choice), seat, below))
        };
        Self::Node(kind, game.moves(state).into_iter().map(child).collect())
    }

    fn children(&self) -> &[(u32, Self)] {
        if let Self::Node(_, children) = self { children } else { &[] }
    }

    /// By minimax, with the mean rounded.
    fn value(&self) -> f64 {
        let values = self.children().iter().map(|(_, child)| child.value());
        match self {
            Self::Leaf(value) => *value,
            Self::Node(Kind::Max, _) => values.fold(f64::NEG_INFINITY, f64::max),
            Self::Node(Kind::Min, _) => values.fold(f64::INFINITY, f64::min),
            Self::Node(Kind::Chance, children) => {
                (values.sum::<f64>() / children.len() as f64).round()
            }
        }
    }

    /// Each tree that is one step smaller, the smallest steps last. It is made only when it is wanted.
    pub fn smaller(&self) -> Box<dyn Iterator<Item = Self> + '_> {
        let Self::Node(kind, children) = self else { return Box::new(std::iter::empty()) };
        let replaced = move |place: usize, child: Option<Self>| {
            let mut children = children.clone();
            match child {
                Some(child) => children[place].1 = child,
                None => drop(children.remove(place)),
            }
            Self::Node(*kind, children)
        };
        let (places, child) = (0..children.len(), |place: usize| &children[place].1);
        let inner = places.clone().filter(move |&place| matches!(child(place), Self::Node(..)));
        let lifted = inner.clone().map(move |place| child(place).clone());
        let dropped = places.filter(|_| children.len() > 1).map(move |place| replaced(place, None));
        let folded =
            inner.clone().map(move |place| replaced(place, Some(Self::Leaf(child(place).value()))));
        let within = inner.flat_map(move |place| {
            child(place).smaller().map(move |less| replaced(place, Some(less)))
        });
        Box::new(lifted.chain(dropped).chain(folded).chain(within))
    }

    /// In the notation of typed-in trees. Nodes get letters, level by level. But a node at which the
    /// turns do not alternate must be named by its role.
    pub fn write(&self) -> String {
        let (mut order, mut queue) = (Vec::new(), VecDeque::from([self]));
        while let Some(node) = queue.pop_front() {
            order.extend(matches!(node, Self::Node(..)).then_some(node));
            queue.extend(node.children().iter().map(|(_, child)| child));
        }
        let letter = |node: &Self| {
            let place = order.iter().take(26).position(|&other| std::ptr::eq(other, node));
            place.map(|place| char::from(b'A' + place as u8).to_string()).unwrap_or_default()
        };
        self.write_node(Kind::Max, &letter)
    }

    fn write_node(&self, due: Kind, letter: &dyn Fn(&Self) -> String) -> String {
        let (kind, children) = match self {
            Self::Leaf(value) => return text::write_number(*value),
            Self::Node(kind, children) => (*kind, children),
        };
        let (name, next) = match kind {
            Kind::Chance => (letter(self), due),
            _ if kind == due => (letter(self), kind.other()),
            Kind::Max => ("MAX".to_owned(), Kind::Min),
            Kind::Min => ("MIN".to_owned(), Kind::Max),
        };
        let total: u32 = children.iter().map(|(weight, _)| weight).sum();
        let write = |(weight, child): &(u32, Self)| {
            let odds =
                if kind == Kind::Chance { format!("{weight}/{total}:") } else { String::new() };
            odds + &child.write_node(next, letter)
        };
        format!("{name}[{}]", children.iter().map(write).collect::<Vec<_>>().join(","))
    }
}
