//! The textbook transposition table: a map from a position to what was found there.

use std::collections::HashMap;

use langkah_core::{Bound, Game};

use super::lookahead::KeyOf;

/// About 70 MB. A full table keeps what it has and takes no new positions.
const MOST_ENTRIES: usize = 1_800_000;

#[derive(Clone, Copy, Debug)]
pub(super) struct Finding<M> {
    pub value: f64,
    pub bound: Bound,
    pub best: M,
    /// Whether the evaluation had a part in the value.
    pub guessed: bool,
}

/// A finding is kept under the depth that was left to search, and is used only at that depth, so
/// that the table never changes the minimax value.
pub(super) struct TranspositionTable<G: Game> {
    key_of: KeyOf<G>,
    findings: HashMap<(u64, Option<u32>), Finding<G::Move>>,
}

impl<G: Game> TranspositionTable<G> {
    pub fn new(key_of: KeyOf<G>) -> Self {
        Self { key_of, findings: HashMap::new() }
    }

    pub fn get(
        &self,
        game: &G,
        state: &G::State,
        depth_left: Option<u32>,
    ) -> Option<Finding<G::Move>> {
        self.findings.get(&((self.key_of)(game, state), depth_left)).copied()
    }

    /// The best move found at this depth, or else in the iteration before.
    pub fn best_move(
        &self,
        game: &G,
        state: &G::State,
        depth_left: Option<u32>,
    ) -> Option<G::Move> {
        let earlier = || self.get(game, state, Some(depth_left? - 1));
        self.get(game, state, depth_left).or_else(earlier).map(|finding| finding.best)
    }

    pub fn put(
        &mut self,
        game: &G,
        state: &G::State,
        depth_left: Option<u32>,
        finding: Finding<G::Move>,
    ) {
        let key = ((self.key_of)(game, state), depth_left);
        if self.findings.len() < MOST_ENTRIES || self.findings.contains_key(&key) {
            self.findings.insert(key, finding);
        }
    }

    /// Carries on a line that a table hit cut short, as far as the exact findings go.
    pub fn complete(&self, game: &G, root: &G::State, line: &mut Vec<G::Move>, depth: Option<u32>) {
        let mut state = game.play_line(root, line);
        while let Some(finding) =
            self.get(game, &state, depth.map(|depth| depth - line.len() as u32))
            && finding.bound == Bound::Exact
        {
            line.push(finding.best);
            state = game.play(&state, finding.best);
        }
    }
}
