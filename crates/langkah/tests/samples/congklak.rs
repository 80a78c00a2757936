//! Congklak: each side has seven holes of seven shells, and a store.

use std::cmp::Ordering;
use std::fmt;

use langkah::{Player, Rules};

const STORE: usize = 7;

pub struct Congklak;

#[derive(Clone, Hash)]
pub struct Position {
    /// For each player, its holes in the order of sowing, and then its store.
    sides: [[u8; 8]; 2],
    mover: Player,
}

impl Rules for Congklak {
    type Position = Position;
    /// A hole, from 1.
    type Move = usize;

    fn name(&self) -> &str {
        "congklak"
    }

    fn start(&self) -> Position {
        Position { sides: [[7, 7, 7, 7, 7, 7, 7, 0]; 2], mover: Player::First }
    }

    fn mover(&self, position: &Position) -> Player {
        position.mover
    }

    fn moves(&self, position: &Position) -> Vec<usize> {
        (1..=7).rev().filter(|hole| position.sides[position.mover.index()][hole - 1] > 0).collect()
    }

    fn play(&self, position: &Position, hole: &usize) -> Position {
        let (own, other) = (position.mover.index(), position.mover.opponent().index());
        let mut next = position.clone();
        // The ring is the mover's holes and store, and then the other's holes.
        let place = |step: usize| if step <= STORE { (own, step) } else { (other, step - 8) };
        let mut step = hole - 1;
        loop {
            let (side, hole) = place(step);
            for _ in 0..std::mem::take(&mut next.sides[side][hole]) {
                step = (step + 1) % 15;
                next.sides[place(step).0][place(step).1] += 1;
            }
            // A last shell that finds others is picked up with them, and the sowing goes on.
            if step == STORE || next.sides[place(step).0][place(step).1] == 1 {
                break;
            }
        }
        // One that falls in an empty hole of the mover's takes those opposite.
        if step < STORE && next.sides[other][6 - step] > 0 {
            next.sides[own][STORE] += 1 + std::mem::take(&mut next.sides[other][6 - step]);
            next.sides[own][step] = 0;
        }
        // One that falls in the store earns another move. A player with no shells is passed over.
        let due = if step == STORE { position.mover } else { position.mover.opponent() };
        let has_shells = next.sides[due.index()][..STORE].iter().any(|&shells| shells > 0);
        Position { mover: if has_shells { due } else { due.opponent() }, ..next }
    }

    fn winner(&self, end: &Position) -> Option<Player> {
        match self.evaluate(end).cmp(&0) {
            Ordering::Greater => Some(Player::First),
            Ordering::Less => Some(Player::Second),
            Ordering::Equal => None,
        }
    }

    fn evaluate(&self, position: &Position) -> i32 {
        i32::from(position.sides[0][STORE]) - i32::from(position.sides[1][STORE])
    }

    fn picture(&self, position: &Position) -> Vec<Vec<String>> {
        let row = |side: usize| {
            let shells = position.sides[side].iter().map(u8::to_string);
            [String::new()].into_iter().chain(shells)
        };
        vec![row(1).rev().collect(), row(0).collect()]
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:?} {:?}", self.sides, self.mover)
    }
}
