//! What the literals of a program mean as a tree.

use std::cell::Cell;
use std::collections::HashSet;

use langkah_core::{Message, message, text};

use super::Foreign;
use super::draft::{Draft, are_numbered, link};
use super::literal::{Item, List, Value};
use super::own::{is_odds, read_odds};
use crate::shape::Role;

/// The fields of a node that is written as a record.
const CHILDREN: &[&str] =
    &["children", "childs", "child", "kids", "successors", "branches", "anak"];
const SIDES: &[&str] = &["left", "middle", "mid", "right", "kiri", "tengah", "kanan"];
const VALUES: &[&str] = &["value", "val", "score", "utility", "nilai"];
const NAMES: &[&str] = &["name", "id", "label", "nama"];
const ROLES: &[&str] = &["type", "role", "player", "kind", "jenis"];
const ODDS: &[&str] = &["probability", "prob", "p", "peluang"];
const ODDS_OF_CHILDREN: &[&str] = &["probabilities", "probs"];
const ROOTS: &[&str] = &["root", "start", "akar", "tree", "pohon"];

/// A call with one of these in its name makes a node or a list, and names none.
const CONSTRUCTORS: [&str; 8] =
    ["node", "tree", "leaf", "terminal", "simpul", "array", "list", "dict"];

fn is_among(key: Option<&String>, names: &[&str]) -> bool {
    key.is_some_and(|key| names.iter().any(|name| key.eq_ignore_ascii_case(name)))
}

/// Whether a key is a field of a node's record.
pub fn is_field(key: &str) -> bool {
    [CHILDREN, VALUES, NAMES, ROLES].concat().iter().any(|name| key.eq_ignore_ascii_case(name))
}

fn constructor(list: &List) -> Option<String> {
    let head = list.head.as_ref().filter(|_| list.bracket == '(')?.to_lowercase();
    CONSTRUCTORS.iter().any(|word| head.contains(word)).then_some(head)
}

/// `(0.5, X)`: a probability and a child, in the order that `place` gives.
fn weighted(item: &Item, place: usize) -> Option<(f64, &Value)> {
    match &item.value {
        Value::List(List { head: None, bracket: '(', items }) if items.len() == 2 => {
            match items[place].value {
                Value::Number(odds) if (0.0..=1.0).contains(&odds) => {
                    Some((odds, &items[1 - place].value))
                }
                _ => None,
            }
        }
        _ => None,
    }
}

/// Whether some list is empty, as the children of a leaf are in `[3, []]`.
fn has_empty_list(items: &[Item]) -> bool {
    items.iter().any(|item| matches!(&item.value, Value::List(list) if list.items.is_empty() || has_empty_list(&list.items)))
}

#[derive(Default)]
struct Reader {
    /// A node is a list of its value and its children.
    has_pairs: bool,
    /// Something was met that our own form would read in another way, or not at all.
    is_foreign: Cell<bool>,
    /// Some list begins with its own name.
    has_names_first: Cell<bool>,
}

impl Reader {
    fn node(&self, value: &Value, is_named: bool) -> Result<Option<Draft>, Message> {
        Ok(match value {
            Value::Number(number) => Some(Draft::leaf(*number)),
            Value::Word(word) => Some(Draft::of_word(word)),
            Value::Nothing => None,
            Value::List(list) => Some(self.list(list, is_named)?),
        })
    }

    /// Its key is its name, or else its probability.
    fn child(&self, Item { key, value }: &Item) -> Result<Option<Draft>, Message> {
        let Some(key) = key else { return self.node(value, false) };
        if is_odds(key) {
            return Ok(self
                .node(value, false)?
                .map(|child| Draft { odds: read_odds(key), ..child }));
        }
        let node = match value {
            Value::Word(word) if let Some(role) = Role::named(word) => {
                Draft { role: Some(role), ..Draft::default() }
            }
            Value::Word(word) if text::number(word).is_none() => {
                Draft { children: vec![Draft::named(word)], ..Draft::default() }
            }
            _ => self.node(value, true)?.unwrap_or_default(),
        };
        Ok(Some(Draft {
            name: Some(key.clone()),
            role: node.role.or(node.name.as_deref().and_then(Role::named)),
            ..node
        }))
    }

    fn children(&self, items: &[Item]) -> Result<Vec<Draft>, Message> {
        let pairs =
            |place| items.iter().map(|item| weighted(item, place)).collect::<Option<Vec<_>>>();
        let add_up = |pairs: &Vec<(f64, _)>| {
            pairs.iter().any(|(odds, _)| odds.fract() != 0.0)
                && (pairs.iter().map(|&(odds, _)| odds).sum::<f64>() - 1.0).abs() < 0.011
        };
        let Some(pairs) = pairs(0).filter(add_up).or_else(|| pairs(1).filter(add_up)) else {
            return items.iter().filter_map(|item| self.child(item).transpose()).collect();
        };
        self.is_foreign.set(true);
        let child = |(odds, value)| {
            Ok(Draft { odds: Some(odds), ..self.node(value, false)?.unwrap_or_default() })
        };
        pairs.into_iter().map(child).collect()
    }

    fn list(&self, list: &List, is_named: bool) -> Result<Draft, Message> {
        let (items, made_by) = (&list.items[..], constructor(list));
        let has_field = |names| items.iter().any(|item| is_among(item.key.as_ref(), names));
        if made_by.is_some()
            || list.head.is_none()
                && list.bracket == '{'
                && (has_field(CHILDREN) || has_field(VALUES))
        {
            self.is_foreign.set(true);
            return self.record(items, made_by.unwrap_or_default());
        }
        let lists = || {
            items.iter().filter_map(|item| {
                if let Value::List(list) = &item.value { Some((item, list)) } else { None }
            })
        };
        if let [(root, list)] = lists().collect::<Vec<_>>()[..]
            && is_among(root.key.as_ref(), ROOTS)
            && items
                .iter()
                .all(|item| item.key.is_some() && !matches!(item.value, Value::Number(_)))
        {
            self.is_foreign.set(true);
            return self.list(list, false);
        }
        let has_value = items.iter().any(|item| {
            item.key.is_none() && matches!(item.value, Value::Number(_) | Value::Nothing)
        });
        if self.has_pairs && has_value && lists().next().is_some() {
            self.is_foreign.set(true);
            return match lists().count() {
                1 => self.record(items, String::new()),
                _ => Err(message!("tree-uneven-pair")),
            };
        }
        self.is_foreign.set(
            self.is_foreign.get()
                || list.bracket == '{' && items.iter().any(|item| item.key.is_some()),
        );
        let name_of = |item: &'_ Item| match &item.value {
            Value::Word(word) if item.key.is_none() && text::number(word).is_none() => {
                Some(word.clone())
            }
            _ => None,
        };
        let own_name = items.first().and_then(name_of).filter(|name| {
            let others = &items[1..];
            let is_edge = others.len() == 1 && list.bracket == '(';
            !others.is_empty()
                && list.head.is_none()
                && (Role::named(name).is_some()
                    || !is_named && (is_edge || others.iter().all(|item| name_of(item).is_none())))
        });
        let Some(name) = own_name else {
            return Ok(Draft {
                name: list.head.clone(),
                children: self.children(items)?,
                ..Draft::default()
            });
        };
        let mut node = Draft { children: self.children(&items[1..])?, ..Draft::named(&name) };
        // In `[A [1, 2]]` the name may as well belong to the list after it, as it does in our own form.
        self.has_names_first.set(
            self.has_names_first.get()
                || items.len() > 2
                || !matches!(items[1].value, Value::List(_)),
        );
        if let [Draft { name: Some(word), children, value: None, .. }] = &node.children[..]
            && children.is_empty()
            && let Some(role) = Role::named(word)
        {
            (node.role, node.children) = (Some(role), Vec::new());
        }
        if let [Draft { name: None, .. }] = node.children[..] {
            let only = node.children.remove(0);
            (node.value, node.children) = (only.value, only.children);
        }
        Ok(node)
    }

    /// A node whose parts go by their keys, or in a call by their types.
    fn record(&self, items: &[Item], made_by: String) -> Result<Draft, Message> {
        let role = ["max", "min", "chance"]
            .into_iter()
            .find(|role| made_by.starts_with(role))
            .and_then(Role::named);
        let mut node = Draft { role, ..Draft::default() };
        for Item { key, value } in items {
            let is = |names| is_among(key.as_ref(), names);
            match value {
                Value::Word(word)
                    if (key.is_none() || is(ROLES)) && Role::named(word).is_some() =>
                {
                    node.role = Role::named(word)
                }
                Value::Word(word)
                    if is(NAMES)
                        || key.is_none() && node.name.is_none() && node.value.is_none() =>
                {
                    node.name = Some(word.clone())
                }
                Value::Number(number) if is(NAMES) => node.name = Some(text::write_number(*number)),
                Value::Number(number) if is(ODDS) => node.odds = Some(*number),
                Value::Number(_) if key.is_none() && node.value.is_some() => {
                    return Err(message!("tree-unknown-arguments", name = made_by));
                }
                Value::Number(number) if key.is_none() || is(VALUES) => node.value = Some(*number),
                Value::Word(word) if is(VALUES) => {
                    (node.value, node.name) =
                        (text::number(word), node.name.or(Draft::of_word(word).name))
                }
                Value::List(list)
                    if constructor(list).is_none()
                        && !is(SIDES)
                        && (key.is_none() || is(CHILDREN)) =>
                {
                    node.children.extend(self.children(&list.items)?)
                }
                _ if key.is_none() || is(SIDES) || is(CHILDREN) => {
                    node.children.extend(self.node(value, false)?)
                }
                _ => {}
            }
        }
        if let Some(Item { value: Value::List(list), .. }) =
            items.iter().find(|item| is_among(item.key.as_ref(), ODDS_OF_CHILDREN))
        {
            for (child, odds) in node.children.iter_mut().zip(self.children(&list.items)?) {
                child.odds = odds.value;
            }
        }
        Ok(node)
    }
}

/// Where lists begin with their names, a leaf may have brackets of its own, as in `[B [7] [3]]`.
fn unwrap_leaves(node: &mut Draft) {
    match &node.children[..] {
        [Draft { name: None, value, children, .. }]
            if node.name.is_none() && children.is_empty() =>
        {
            (node.value, node.children) = (*value, Vec::new())
        }
        _ => node.children.iter_mut().for_each(unwrap_leaves),
    }
}

/// The nodes that some tables define. A table is a node that is nobody's child, and holds only named nodes that are not bare names.
fn definitions(tables: Vec<Draft>) -> Vec<Draft> {
    let (mut mentioned, mut below) = (HashSet::new(), tables.iter().collect::<Vec<_>>());
    while let Some(node) = below.pop() {
        mentioned.extend(
            node.name.clone().filter(|_| {
                node.children.is_empty() && node.value.is_none() && node.role.is_none()
            }),
        );
        below.extend(&node.children);
    }
    let is_table = |node: &Draft| {
        let is_definition = |child: &Draft| {
            child.name.is_some()
                && (child.value.is_some() || child.role.is_some() || !child.children.is_empty())
        };
        node.name
            .as_ref()
            .is_none_or(|name| !mentioned.contains(name) && node.children.iter().any(is_definition))
            && node.children.iter().all(|child| child.name.is_some())
    };
    let (mut found, mut waiting) = (Vec::new(), tables);
    waiting.reverse();
    while let Some(node) = waiting.pop() {
        match () {
            () if is_among(node.name.as_ref(), ROOTS)
                && node.children.len() == 1
                && node.children[0].children.is_empty() => {}
            () if is_table(&node) => waiting.extend(node.children.into_iter().rev()),
            () => found.push(node),
        }
    }
    found
}

/// `None` if our own form reads the statements alike, unless they are known to have other syntax.
pub fn read(mut statements: Vec<Item>, has_syntax: bool) -> Option<Foreign> {
    let inner =
        |item: &Item| matches!(&item.value, Value::List(list) if has_empty_list(&list.items));
    let is_heading = |item: &Item| {
        if let (None, Value::Word(word)) = (&item.key, &item.value) {
            Role::named(word)
        } else {
            None
        }
    };
    let heading = statements
        .iter()
        .take_while(|item| !matches!(item.value, Value::List(_)))
        .skip(1)
        .find_map(is_heading);
    let reader = Reader { has_pairs: statements.iter().any(inner), ..Reader::default() };
    let has_syntax = has_syntax
        || heading.is_some()
        || statements.len() > 1
            && statements
                .iter()
                .any(|item| item.key.is_some() && matches!(item.value, Value::List(_)));
    // A number after a tree is its score, in a suite.
    if statements.iter().any(|item| item.key.is_none() && matches!(item.value, Value::Number(_)))
        && !has_syntax
    {
        return None;
    }
    let is_call =
        |list: &List| list.head.is_some() && list.bracket == '(' && constructor(list).is_none();
    let has_keys = statements.iter().any(|item| item.key.is_some());
    statements.retain(|item| match &item.value {
        Value::List(list) => !(list.items.is_empty() || has_keys && is_call(list)),
        _ => item.key.is_some(),
    });
    let read = |item: &Item| match &item.value {
        // A variable's name is no node's, unless others refer to it.
        Value::List(list) => Ok((item.key.clone(), reader.list(list, false)?, reader.child(item)?)),
        _ => Ok((item.key.clone(), Draft::default(), reader.child(item)?)),
    };
    let read: Result<Vec<_>, Message> = statements.iter().map(read).collect();
    let is_foreign = has_syntax || reader.is_foreign.get() || reader.has_names_first.get();
    let read = match read {
        Ok(read) if is_foreign && !read.is_empty() => read,
        other => return other.err().filter(|_| is_foreign).map(Err),
    };
    // Beside a whole tree, brackets with words in them are a title's, as in `Exercise [5 marks]`.
    let is_whole = |(key, tree, _): &(Option<String>, Draft, _)| {
        key.is_none()
            && !tree.has_references()
            && tree.children.iter().any(|child| child.name.is_none())
    };
    if read.iter().any(is_whole) && read.iter().any(|(_, tree, _)| tree.has_references()) {
        return None;
    }
    let (mut trees, mut named) = (Vec::new(), Vec::new());
    for (key, mut tree, definition) in read {
        if reader.has_names_first.get() {
            unwrap_leaves(&mut tree);
        }
        let role = key.as_deref().and_then(Role::named).or(heading);
        trees.extend(
            (!tree.children.is_empty()).then_some(Draft { role: tree.role.or(role), ..tree }),
        );
        named.extend(definition);
    }
    let tables: Vec<_> = trees
        .iter()
        .flat_map(|tree| tree.children.iter().filter(|child| child.name.is_some()).cloned())
        .collect();
    let keys: HashSet<_> = tables
        .iter()
        .filter(|node| !node.children.is_empty())
        .filter_map(|node| node.name.as_ref())
        .collect();
    let repeats_key = trees.len() == 1
        && trees[0].name.is_none()
        && tables.iter().flat_map(|node| &node.children).any(|child| {
            child.children.is_empty()
                && child
                    .name
                    .as_ref()
                    .is_some_and(|name| keys.contains(name) && !is_among(Some(name), SIDES))
        });
    Some(if trees.iter().any(Draft::has_references) || repeats_key || are_numbered(&tables) {
        link(definitions(named)).map(|root| (vec![root], message!("tree-form-edges")))
    } else {
        let unwrap = |mut tree: Draft| match &tree.children[..] {
            [Draft { name: Some(_), children, .. }]
                if tree.name.is_none() && !children.is_empty() =>
            {
                tree.children.remove(0)
            }
            _ => tree,
        };
        if trees.is_empty() {
            return None;
        }
        Ok((trees.into_iter().map(unwrap).collect(), message!("tree-form-nested")))
    })
}
