//! A game that is only a tree which a user typed in. Its kind is not known until it is read.

use std::ops::Range;

use langkah_core::{Message, Notation};

use crate::erased::Erased;
use crate::{DynGame, DynState, GameBuilder, Spec};

/// A node of a tree that was typed in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TypedNode {
    /// The name that the user gave it.
    pub name: Option<String>,
    /// The leaves at or below it, numbered from 1 at the left of the whole tree.
    pub leaves: Range<usize>,
    /// Its value as it was typed, if it is a leaf.
    pub value: Option<String>,
}

/// Positions are the nodes of a typed-in tree.
pub trait TypedTree: Notation {
    /// The node that a position is.
    fn node(&self, state: &Self::State) -> TypedNode;

    /// The agent to ask for a move here when `spec` was named, or why that one cannot be asked.
    fn agent_for(&self, state: &Self::State, spec: &Spec) -> Result<Spec, Message>;

    /// The name of the textbook search that suits the tree.
    fn textbook_agent(&self, state: &Self::State) -> &'static str;
}

impl<G: TypedTree> GameBuilder<G> {
    #[doc(hidden)]
    pub fn typed_tree(mut self) -> Self {
        self.0.typed_tree = Some(|game| game);
        self
    }
}

pub(crate) trait DynTypedTree {
    fn node(&self, state: &DynState) -> TypedNode;
    fn agent_for(&self, state: &DynState, spec: &Spec) -> Result<Spec, Message>;
    fn textbook_agent(&self, state: &DynState) -> &'static str;
}

impl<G: TypedTree> DynTypedTree for Erased<G> {
    fn node(&self, state: &DynState) -> TypedNode {
        self.rules.node(state.get())
    }

    fn agent_for(&self, state: &DynState, spec: &Spec) -> Result<Spec, Message> {
        self.rules.agent_for(state.get(), spec)
    }

    fn textbook_agent(&self, state: &DynState) -> &'static str {
        self.rules.textbook_agent(state.get())
    }
}

impl DynGame {
    /// What a position is, in a game that is only a tree.
    pub fn as_node(&self, state: &DynState) -> Option<TypedNode> {
        Some(self.inner.typed_tree()?.node(state))
    }

    /// The agent to explain when none is named.
    pub fn agent_to_explain(&self, state: &DynState) -> &'static str {
        self.inner.typed_tree().map_or("engine", |tree| tree.textbook_agent(state))
    }

    /// The agent to ask for a move here when `spec` was named, or why none can be asked.
    pub fn agent_for(&self, view: &DynState, spec: &Spec) -> Result<Spec, Message> {
        self.inner.dealing().map_or(Ok(()), |game| game.check_view(view))?;
        self.inner.typed_tree().map_or_else(|| Ok(spec.clone()), |tree| tree.agent_for(view, spec))
    }
}
