//! Breakthrough on a 6×6 board. A pawn steps forward or diagonally forward, and captures only
//! diagonally. The first to reach the far row wins.

use std::fmt;

use langkah::{Player, Rules};

const SIDE: usize = 6;

pub struct Breakthrough;

#[derive(Clone, Hash)]
pub struct Position {
    /// From row 1, where the first player starts.
    squares: [Option<Player>; SIDE * SIDE],
    mover: Player,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Step {
    from: usize,
    to: usize,
}

/// How many rows a square is from a player's own first row.
fn progress(square: usize, player: Player) -> usize {
    if player == Player::First { square / SIDE } else { SIDE - 1 - square / SIDE }
}

impl Position {
    fn pawns(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..SIDE * SIDE).filter(move |&square| self.squares[square] == Some(player))
    }

    fn has_broken_through(&self, player: Player) -> bool {
        self.pawns(player).any(|square| progress(square, player) == SIDE - 1)
    }

    fn symbol(&self, square: usize) -> char {
        self.squares[square].map_or('.', |player| ['x', 'o'][player.index()])
    }
}

impl Rules for Breakthrough {
    type Position = Position;
    type Move = Step;

    fn name(&self) -> &str {
        "breakthrough"
    }

    fn start(&self) -> Position {
        let owner = |square| {
            [Player::First, Player::Second].into_iter().find(|&player| progress(square, player) < 2)
        };
        Position { squares: std::array::from_fn(owner), mover: Player::First }
    }

    fn mover(&self, position: &Position) -> Player {
        position.mover
    }

    /// There are none once the game is over.
    fn moves(&self, position: &Position) -> Vec<Step> {
        let (mover, mut steps) = (position.mover, Vec::new());
        if position.has_broken_through(mover.opponent()) {
            return steps;
        }
        for from in position.pawns(mover) {
            let (column, row) = (
                from % SIDE,
                if mover == Player::First { from / SIDE + 1 } else { from / SIDE - 1 },
            );
            for next in column.saturating_sub(1)..(column + 2).min(SIDE) {
                let to = row * SIDE + next;
                if position.squares[to].is_none_or(|owner| owner != mover && next != column) {
                    steps.push(Step { from, to });
                }
            }
        }
        steps
    }

    fn play(&self, position: &Position, step: &Step) -> Position {
        let mut squares = position.squares;
        squares[step.to] = squares[step.from].take();
        Position { squares, mover: position.mover.opponent() }
    }

    fn winner(&self, end: &Position) -> Option<Player> {
        Some(end.mover.opponent())
    }

    /// For the first player. A pawn is worth ten, and one more for each row that it has come.
    fn evaluate(&self, position: &Position) -> i32 {
        let worth = |player| {
            position.pawns(player).map(|square| 10 + progress(square, player) as i32).sum::<i32>()
        };
        worth(Player::First) - worth(Player::Second)
    }

    fn picture(&self, position: &Position) -> Vec<Vec<String>> {
        let row = |row: usize| {
            (0..SIDE).map(|column| position.symbol(row * SIDE + column).into()).collect()
        };
        (0..SIDE).rev().map(row).collect()
    }
}

impl fmt::Display for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let name = |square: usize| {
            format!("{}{}", char::from(b'a' + (square % SIDE) as u8), square / SIDE + 1)
        };
        write!(out, "{}-{}", name(self.from), name(self.to))
    }
}

impl fmt::Display for Position {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let squares: String = (0..SIDE * SIDE).map(|square| self.symbol(square)).collect();
        write!(out, "{squares} {:?}", self.mover)
    }
}
