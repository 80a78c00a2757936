//! The exact solver. A score is the final difference between the stores, for the side to move.
//!
//! A large board is out of its reach. But there the first player can often take over half of the
//! shells in one turn, which proves a win whatever the exact score is.

use std::cmp::Reverse;

use arrayvec::ArrayVec;
use langkah_core::{Cancel, Game, Halt, Hashed, Limits, Line, Meter, Turn};
use langkah_search::exact::{Attempt, Solver};

use crate::evaluation::promise;
use crate::rules::{Congklak, MAX_HOLES, Position};

/// The positions that are tried in looking for a turn that wins.
const TURN_NODES: u64 = 200_000;
/// Once a win is proven, the exact score is sought only if it is expected to take fewer nodes.
const MAX_EFFORT_AFTER_WIN: f64 = 1e10;
const MAX_ENTRIES: usize = 1 << 23;

/// The mover's holes and then the opponent's; and bounds on what the mover can yet gain, each as its
/// distance from the worst or the best, so that all zeros is an empty entry. Then the best hole.
type Entry = [u8; 2 * MAX_HOLES + 3];

#[derive(Default)]
pub struct CongklakSolver {
    table: Vec<Entry>,
    /// The size of board that the table is for.
    holes: usize,
    proof: Option<Line<u8>>,
}

/// Each legal move with its position, the most promising first.
fn children(game: &Congklak, state: &Position) -> ArrayVec<(u8, Position), MAX_HOLES> {
    let mut children: ArrayVec<_, MAX_HOLES> =
        game.moves(state).into_iter().map(|hole| (hole, game.play(state, hole))).collect();
    children.sort_unstable_by_key(|(hole, child)| Reverse((promise(state, child), *hole)));
    children
}

/// A search of the moves that one player can make before the other has a turn.
struct TurnSearch<'a> {
    game: &'a Congklak,
    line: Vec<u8>,
    /// The score that is sure even if all the shells left are lost, and the moves that reach it.
    best: (i32, Vec<u8>),
    nodes: u64,
}

impl TurnSearch<'_> {
    fn visit(&mut self, state: &Position) {
        for (hole, child) in children(self.game, state) {
            self.nodes += 1;
            self.line.push(hole);
            let sure = child.lead(state.mover) - child.in_play();
            if sure > self.best.0 {
                self.best = (sure, self.line.clone());
            }
            if self.game.turn(&child) == Turn::Seat(state.mover) && self.nodes < TURN_NODES {
                self.visit(&child);
            }
            self.line.pop();
        }
    }
}

/// A turn that wins whatever follows, if one is found; and the positions that were tried.
fn winning_turn(game: &Congklak, state: &Position) -> (Option<Line<u8>>, u64) {
    let mut search = TurnSearch { game, line: Vec::new(), best: (0, Vec::new()), nodes: 1 };
    search.visit(state);
    let (score, moves) = search.best;
    ((score > 0).then(|| Line { moves, value: Some(score.into()), decided_in: None }), search.nodes)
}

impl CongklakSolver {
    /// Is the score above `threshold`? Gives a lower bound above it, or an upper bound no higher.
    fn test(
        &mut self,
        game: &Congklak,
        state: &Position,
        threshold: i32,
        meter: &mut Meter,
    ) -> Result<i32, Halt> {
        meter.visit()?;
        let (own, lead, left) = (state.mover.index(), state.lead(state.mover), state.in_play());
        if lead - left > threshold || lead + left <= threshold {
            return Ok(if lead - left > threshold { lead - left } else { lead + left });
        }
        // What is yet to be gained does not depend on the stores, nor on who the mover is.
        let holes = [state.holes[own], state.holes[1 - own]];
        let slot = game.hash(&Position { holes, stores: [0; 2], mover: langkah_core::Seat::FIRST })
            as usize
            % self.table.len();
        let [key @ .., gained, lost, best_hole] = self.table[slot];
        let [mut gained, mut lost, mut best_hole] =
            if key == holes.as_flattened() { [gained, lost, best_hole] } else { [0, 0, u8::MAX] };
        let (low, high) = (lead - left + 2 * i32::from(gained), lead + left - 2 * i32::from(lost));
        if low > threshold || high <= threshold {
            return Ok(if low > threshold { low } else { high });
        }
        let (mut children, mut best) = (children(game, state), i32::MIN);
        if let Some(index) = children.iter().position(|&(hole, _)| hole == best_hole) {
            children[..=index].rotate_right(1);
        }
        for (hole, child) in children {
            best = best.max(self.test_child(game, state, &child, threshold, meter)?);
            if best > threshold {
                (gained, best_hole) = (((best - lead + left) / 2) as u8, hole);
                break;
            }
        }
        if best <= threshold {
            lost = ((lead + left - best) / 2) as u8;
        }
        let (key, bounds) = self.table[slot].split_at_mut(2 * MAX_HOLES);
        key.copy_from_slice(holes.as_flattened());
        bounds.copy_from_slice(&[gained, lost, best_hole]);
        Ok(best)
    }

    fn test_child(
        &mut self,
        game: &Congklak,
        parent: &Position,
        child: &Position,
        threshold: i32,
        meter: &mut Meter,
    ) -> Result<i32, Halt> {
        if child.mover == parent.mover {
            self.test(game, child, threshold, meter)
        } else {
            Ok(-self.test(game, child, -threshold - 1, meter)?)
        }
    }

    fn exact(
        &mut self,
        game: &Congklak,
        root: &Position,
        meter: &mut Meter,
    ) -> Result<Line<u8>, Halt> {
        let (lead, left) = (root.lead(root.mover), root.in_play());
        let (mut low, mut high) = (lead - left, lead + left);
        while low < high {
            let threshold = (low + high).div_euclid(2);
            let bound = self.test(game, root, threshold, meter)?;
            *(if bound > threshold { &mut low } else { &mut high }) = bound;
        }
        let (mut state, mut moves) = (*root, Vec::new());
        while game.turn(&state) != Turn::Over {
            let score = if state.mover == root.mover { low } else { -low };
            let mut others = children(game, &state);
            // Some move keeps the score, so the last needs no proof.
            while others.len() > 1
                && self.test_child(game, &state, &others[0].1, score - 1, meter)? < score
            {
                others.remove(0);
            }
            moves.push(others[0].0);
            state = others[0].1;
        }
        Ok(Line { decided_in: Some(moves.len() as u32), moves, value: Some(low.into()) })
    }
}

impl Solver<Congklak> for CongklakSolver {
    fn effort(&self, game: &Congklak, state: &Position) -> f64 {
        (1.0 + 0.14 * game.holes as f64).powi(state.in_play() + 6)
    }

    fn effort_to_estimate(&self, game: &Congklak, state: &Position) -> f64 {
        let (proof, nodes) = winning_turn(game, state);
        let effort = self.effort(game, state);
        if proof.is_some() { effort.min(nodes as f64) } else { effort }
    }

    fn estimate(&self) -> Option<Line<u8>> {
        self.lower_bound()
    }

    fn lower_bound(&self) -> Option<Line<u8>> {
        self.proof.clone()
    }

    fn solve(
        &mut self,
        game: &Congklak,
        state: &Position,
        limits: &Limits,
        _: usize,
        cancel: &Cancel,
    ) -> Attempt<u8> {
        let (mut meter, effort) = (Meter::start(limits, cancel), self.effort(game, state));
        let (proof, nodes) = winning_turn(game, state);
        meter.add(nodes);
        self.proof = proof;
        if self.proof.is_some() && effort > MAX_EFFORT_AFTER_WIN {
            return Attempt { result: Err(Halt::Nodes), nodes };
        }
        let entries = (effort as usize).clamp(1 << 10, MAX_ENTRIES);
        if self.table.len() < entries || self.holes != game.holes {
            (self.table, self.holes) = (vec![[0; 2 * MAX_HOLES + 3]; entries], game.holes);
        }
        Attempt { result: self.exact(game, state, &mut meter), nodes: meter.nodes() }
    }

    fn final_value(&self, _: &Congklak, state: &Position) -> f64 {
        state.lead(state.mover).into()
    }
}
