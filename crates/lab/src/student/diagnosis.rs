//! Typical mistakes, each as the value that a search with that mistake would give.

use langkah_core::observer::Role;
use langkah_core::{Game, Message, Seat, Turn, message};
use langkah_runtime::DynState;

use super::SearchedTree;
use super::referee::Rolls;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Right,
    Swapped,
    SwappedBelowRoot,
    Alternating,
    OnlyMax,
    FirstSeatIsMax,
    FirstSeatIsMaxBelowRoot,
    LeavesNotNegated,
    StartsAtZero,
    Unweighted,
    Summed,
    ChanceAsMin,
    ChanceAsMax,
    OpponentAsChance,
}

impl Habit {
    pub const WRONG: [Self; 13] = [
        Self::Swapped,
        Self::SwappedBelowRoot,
        Self::Alternating,
        Self::OnlyMax,
        Self::FirstSeatIsMax,
        Self::FirstSeatIsMaxBelowRoot,
        Self::LeavesNotNegated,
        Self::StartsAtZero,
        Self::Unweighted,
        Self::Summed,
        Self::ChanceAsMin,
        Self::ChanceAsMax,
        Self::OpponentAsChance,
    ];

    /// Its name for programs, and what to tell the student.
    pub fn hint(self) -> Option<(&'static str, Message)> {
        Some(match self {
            Self::Right => return None,
            Self::Swapped | Self::SwappedBelowRoot => ("swapped", message!("hint-swapped")),
            Self::Alternating => ("assumed-alternation", message!("hint-alternation")),
            Self::OnlyMax => ("only-max", message!("hint-only-max")),
            Self::FirstSeatIsMax | Self::FirstSeatIsMaxBelowRoot => {
                ("wrong-side", message!("hint-side"))
            }
            Self::LeavesNotNegated => ("sign", message!("hint-sign")),
            Self::StartsAtZero => ("starts-at-zero", message!("hint-zero")),
            Self::Unweighted | Self::Summed => ("odds-ignored", message!("hint-odds")),
            Self::ChanceAsMin | Self::ChanceAsMax => ("chance-as-player", message!("hint-chance")),
            Self::OpponentAsChance => ("opponent-as-chance", message!("hint-opponent")),
        })
    }
}

/// A search of the whole game tree with one habit. Its values are from the side of the seat at the root.
pub struct Model<'a> {
    pub tree: &'a SearchedTree<'a>,
    pub seat: Seat,
    pub rolls: Rolls,
    pub habit: Habit,
}

impl Model<'_> {
    fn role(&self, turn: Turn, ply: usize) -> Option<Role> {
        let is_own = turn.seat().map(|seat| self.tree.game.are_allies(seat, self.seat));
        let is_max = match (self.habit, is_own) {
            (Habit::ChanceAsMin, None) => false,
            (Habit::ChanceAsMax, None) | (Habit::OnlyMax, Some(_)) => true,
            (_, None) | (Habit::OpponentAsChance, Some(false)) => return None,
            (Habit::SwappedBelowRoot | Habit::FirstSeatIsMaxBelowRoot, _) if ply == 0 => true,
            (Habit::Swapped | Habit::SwappedBelowRoot, Some(is_own)) => !is_own,
            (Habit::FirstSeatIsMax | Habit::FirstSeatIsMaxBelowRoot, _) => {
                turn == Turn::Seat(Seat::FIRST)
            }
            (Habit::Alternating, _) => ply.is_multiple_of(2),
            (_, Some(is_own)) => is_own,
        };
        Some(if is_max { Role::Max } else { Role::Min })
    }

    /// The value of a node at this ply, exact if it lies within the window.
    pub fn value(
        &self,
        state: &DynState,
        ply: usize,
        depth: Option<u32>,
        [alpha, beta]: [f64; 2],
    ) -> f64 {
        const OPEN: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];
        let (game, turn) = (self.tree.game, self.tree.game.turn(state));
        let Some(below) = self.rolls.below(turn, depth) else {
            let value = langkah_runtime::exploration::value(game, state, self.seat);
            return if self.habit == Habit::LeavesNotNegated && ply % 2 == 1 {
                -value
            } else {
                value
            };
        };
        let child = |choice, window| self.value(&game.play(state, choice), ply + 1, below, window);
        let moves = game.moves(state);
        let Some(role) = self.role(turn, ply) else {
            let weight = |choice| match self.habit {
                Habit::Summed => 1.0,
                _ if self.habit == Habit::Unweighted || turn != Turn::Chance => {
                    1.0 / moves.len() as f64
                }
                _ => game.odds(state, choice),
            };
            return moves.iter().map(|&choice| weight(choice) * child(choice, OPEN)).sum();
        };
        let is_max = role == Role::Max;
        let mut best =
            if self.habit == Habit::StartsAtZero { 0.0 } else { OPEN[usize::from(!is_max)] };
        for choice in moves {
            let window = if is_max { [alpha.max(best), beta] } else { [alpha, beta.min(best)] };
            if window[0] >= window[1] {
                break;
            }
            let value = child(choice, window);
            best = if is_max { best.max(value) } else { best.min(value) };
        }
        best
    }

    pub fn exact(&self, state: &DynState, ply: usize, depth: Option<u32>) -> f64 {
        self.value(state, ply, depth, [f64::NEG_INFINITY, f64::INFINITY])
    }

    /// The value after one of the root's moves.
    pub fn of_move(&self, choice: langkah_runtime::DynMove, depth: Option<u32>) -> f64 {
        self.exact(
            &self.tree.game.play(self.tree.root, choice),
            1,
            depth.map(|depth| depth.saturating_sub(1)),
        )
    }
}

/// Whether two values differ by no more than rounding to two decimals would explain.
pub fn are_close(one: f64, other: f64) -> bool {
    (one - other).abs() <= 0.0051 + 1e-5 * other.abs()
}
