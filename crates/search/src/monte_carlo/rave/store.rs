//! The tree that the threads share. Its nodes lie in blocks, which are allocated as they are needed
//! and never move, and siblings lie side by side in one block.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::node::Node;
use super::policy::Prior;

pub(super) const ROOT: usize = 0;

/// In nodes. No position may have more moves.
const BLOCK: usize = 1 << 12;
const BLOCK_BYTES: usize = BLOCK * size_of::<Node>();

#[derive(Debug)]
pub(super) struct Store {
    blocks: Box<[OnceLock<Box<[Node]>>]>,
    /// The first index that is free. Its lock is held only while children are added.
    free: Mutex<usize>,
    is_full: AtomicBool,
}

/// The first place from `free` on where this many siblings lie in one block.
fn fit(free: usize, count: usize) -> Range<usize> {
    let first = if free % BLOCK + count > BLOCK { free.next_multiple_of(BLOCK) } else { free };
    first..first + count
}

fn new_block() -> Option<Box<[Node]>> {
    let mut nodes = Vec::new();
    nodes.try_reserve_exact(BLOCK).ok()?;
    nodes.resize_with(BLOCK, Node::default);
    Some(nodes.into())
}

impl Store {
    /// A root alone, with room for `memory` bytes of nodes, or for one block.
    pub fn new(memory: usize) -> Option<Self> {
        let mut blocks = vec![OnceLock::from(new_block()?)];
        blocks.resize_with(Self::blocks_in(memory), OnceLock::new);
        Some(Self { blocks: blocks.into(), free: Mutex::new(ROOT + 1), is_full: false.into() })
    }

    fn blocks_in(memory: usize) -> usize {
        (memory / BLOCK_BYTES).clamp(1, u32::MAX as usize / BLOCK)
    }

    pub fn was_made_for(&self, memory: usize) -> bool {
        self.blocks.len() == Self::blocks_in(memory)
    }

    pub fn bytes(&self) -> usize {
        self.blocks.iter().filter(|block| block.get().is_some()).count() * BLOCK_BYTES
    }

    #[inline(always)]
    pub fn is_full(&self) -> bool {
        self.is_full.load(Ordering::Relaxed)
    }

    #[inline(always)]
    pub fn siblings(&self, indices: Range<usize>) -> &[Node] {
        let block = self.blocks[indices.start / BLOCK].get();
        block.map_or(&[], |block| &block[indices.start % BLOCK..][..indices.len()])
    }

    #[inline(always)]
    pub fn node(&self, index: usize) -> &Node {
        &self.siblings(index..index + 1)[0]
    }

    /// Gives a node these children, by their keys, unless another thread has or there is no room.
    pub fn add_children(&self, parent: &Node, moves: &[(usize, Prior)]) {
        let mut free = self.free.lock().unwrap_or_else(PoisonError::into_inner);
        if !parent.children().is_empty() {
            return;
        }
        let places = fit(*free, moves.len());
        if !self.allocate(places.start / BLOCK) {
            return self.is_full.store(true, Ordering::Relaxed);
        }
        for (child, &(key, prior)) in self.siblings(places.clone()).iter().zip(moves) {
            child.reset(key, prior);
        }
        *free = places.end;
        parent.set_children(places);
    }

    /// Says whether the block is there now.
    fn allocate(&self, block: usize) -> bool {
        self.blocks.get(block).is_some_and(|slot| {
            slot.get().is_some() || new_block().is_some_and(|nodes| slot.set(nodes).is_ok())
        })
    }

    /// Makes a node the root, and frees all that is not below it.
    ///
    /// It needs no second tree. Children lie after their parents, so when families are moved
    /// forward in the order in which they lie, none lands on one that has still to move.
    pub fn keep_only(&mut self, root: usize) {
        self.node(ROOT).copy_from(self.node(root));
        let waiting = |index: usize| {
            let children = self.node(index).children();
            (!children.is_empty()).then_some(Reverse((children.start, index)))
        };
        let (mut parents, mut free) = (BinaryHeap::from_iter(waiting(ROOT)), ROOT + 1);
        while let Some(Reverse((_, parent))) = parents.pop() {
            let old = self.node(parent).children();
            let new = fit(free, old.len());
            for (to, from) in self.siblings(new.clone()).iter().zip(self.siblings(old)) {
                to.copy_from(from);
            }
            free = new.end;
            self.node(parent).set_children(new.clone());
            parents.extend(new.filter_map(waiting));
        }
        (self.free, self.is_full) = (Mutex::new(free), false.into());
    }
}
