//! Reads a tree in any of its forms. Our own is tried first. The others become a [`Draft`], and a
//! note then shows how they were read.

mod draft;
mod edge_dialects;
mod edges;
mod indented;
mod literal;
mod nested;
pub mod own;

use std::io::Read;

use langkah_core::{Message, Seat, message, text};
use langkah_runtime::record::{Entry, Item, Items, Record};

use crate::notation::write_node;
use crate::shape::{Role, Tree};
use crate::{Position, TreeGame};
use draft::{Draft, link};

/// The trees of a text that is not in our own form, and the name of its form.
type Foreign = Result<(Vec<Draft>, Message), Message>;

/// Whether the text is just what we would write for the tree that it holds.
fn is_as_written(text: &str) -> bool {
    own::parse(text).is_ok_and(|tree| {
        let mut written = String::new();
        write_node(&tree, tree.nodes.len() - 1, &mut written);
        written == text
    })
}

/// `None` if the text is in our own form, or shows no sign of another.
fn read_foreign(text: &str) -> Option<Foreign> {
    // A name in quotes may hold the signs of another form, such as an arrow.
    if text.contains('"') && is_as_written(text.trim()) {
        return None;
    }
    if let Some(definitions) = edges::read(text) {
        return Some(
            definitions.and_then(link).map(|root| (vec![root], message!("tree-form-edges"))),
        );
    }
    if let Some(root) = indented::read(text) {
        return Some(root.map(|root| (vec![root], message!("tree-form-indented"))));
    }
    let (statements, has_syntax) = literal::read(text);
    // Our own form has no quoted names.
    let has_syntax = has_syntax || text.contains(['"', '\'']) && own::parse(text).is_err();
    match statements {
        Ok(statements) => nested::read(statements, has_syntax),
        Err(problem) => (has_syntax && own::parse(text).is_err()).then_some(Err(problem)),
    }
}

impl TreeGame {
    /// The tree of a text that holds one.
    pub(crate) fn read_tree(&self, text: &str) -> Result<Position, Message> {
        let (body, mover) = own::split_mover(text);
        // The last word of a comment names no seat.
        let (body, mover) = if body.ends_with(['#', '/'])
            || body.lines().last().is_some_and(|line| line.contains("# "))
        {
            (text, None)
        } else {
            (body, mover)
        };
        match read_foreign(body).transpose()? {
            Some((drafts, form)) => match <[_; 1]>::try_from(drafts) {
                Ok([draft]) => self.position_of(draft.build()?, Some(form), mover),
                Err(drafts) => Err(message!("tree-several", count = drafts.len())),
            },
            None if self.branching.is_none()
                && let Some(leaves) = own::bare_row(body)
                && leaves.len() > 1 =>
            {
                Err(message!("tree-flat-row", leaves = leaves.len()))
            }
            None => self.position_of(own::parse(body)?, None, mover),
        }
    }

    fn position_of(
        &self,
        tree: Tree,
        form: Option<Message>,
        mover: Option<Seat>,
    ) -> Result<Position, Message> {
        let tree = match (self.branching, tree.flat_row()) {
            (Some(branching), Some(leaves)) => Tree::grouped(&leaves, branching)?,
            _ => tree,
        };
        if tree.has_chance && tree.nodes.iter().any(|node| node.value.is_infinite()) {
            return Err(message!("tree-infinite-mean"));
        }
        let seats = tree.seats.unwrap_or(2);
        if let Some(absent) = mover.filter(|mover| mover.index() >= seats) {
            return Err(message!(
                "no-such-seat",
                seat = absent.number().to_string(),
                seats = seats
            ));
        }
        let named = tree.nodes.last().and_then(|root| Role::named(root.name.as_deref()?)?.seat());
        Ok(Position::root(Tree { form, ..tree }, mover.or(named).unwrap_or(self.root)))
    }
}

/// Whether a file is to be read whole. Otherwise it has a tree or a saved game to a line.
pub fn is_foreign_file(head: &[u8]) -> bool {
    let text = text::whole(head).map(|text| text::clean(&text)).unwrap_or_default();
    !text.contains("langkah-game") && read_foreign(&text).is_some()
}

pub fn read_file<'a>(game: &TreeGame, bytes: impl Read) -> Items<'a, TreeGame> {
    let items = |state: Result<Position, Message>| match state {
        Ok(state) => {
            let note =
                state.tree.form.is_some().then(|| state.reading(game)).flatten().map(Item::Note);
            note.into_iter().chain([Entry::new(Record::new(game, state), Ok(())).at(1)]).collect()
        }
        Err(problem) => vec![Item::Game(Entry::failed(problem))],
    };
    let states = match text::whole(bytes).map(|text| text::clean(&text)) {
        Ok(text) => match read_foreign(&text) {
            Some(Ok((drafts, form))) if drafts.len() > 1 => drafts
                .into_iter()
                .map(|draft| game.position_of(draft.build()?, Some(form.clone()), None))
                .collect(),
            _ => vec![game.read_tree(&text)],
        },
        Err(problem) => vec![Err(problem)],
    };
    Box::new(states.into_iter().flat_map(items).collect::<Vec<_>>().into_iter())
}

/// The problem, at the place in `text` where `rest` begins.
fn fault(text: &str, rest: &str, problem: Message) -> Message {
    let before = &text[..text.len() - rest.len()];
    let column = before.rsplit('\n').next().unwrap_or_default().chars().count() + 1;
    match before.matches('\n').count() {
        0 => message!("at-column", column = column, problem = problem),
        breaks => {
            message!("at-row-and-column", row = breaks + 1, column = column, problem = problem)
        }
    }
}
