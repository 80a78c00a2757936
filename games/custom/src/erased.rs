//! [`Rules`] without their types. A move is its place in its position's list.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use langkah_core::Seat;

use crate::{Player, Rules};

pub const MOST_MOVES: usize = 1024;

pub type State = Arc<dyn AnyPosition>;

/// A position, which knows its rules.
pub trait AnyPosition: Send + Sync {
    fn name(&self) -> &str;
    fn mover(&self) -> Seat;
    fn count(&self) -> usize;
    fn play(&self, choice: u16) -> State;
    fn winner(&self) -> Option<Seat>;
    fn lead(&self, seat: Seat) -> i32;
    fn key(&self) -> u64;
    fn text(&self) -> String;
    fn move_text(&self, choice: u16) -> String;
    /// Another position of the same game.
    fn read(&self, text: &str) -> Option<State>;
    fn picture(&self) -> Vec<Vec<String>>;
}

impl fmt::Debug for dyn AnyPosition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.text())
    }
}

struct Placed<R: Rules> {
    rules: Arc<R>,
    position: R::Position,
    moves: Vec<R::Move>,
}

pub fn place<R: Rules>(rules: &Arc<R>, position: R::Position) -> State {
    let moves = rules.moves(&position);
    assert!(moves.len() <= MOST_MOVES, "{position} has more than {MOST_MOVES} moves");
    Arc::new(Placed { rules: rules.clone(), position, moves })
}

fn seat_of(player: Player) -> Seat {
    Seat::from_index(player.index())
}

impl<R: Rules> AnyPosition for Placed<R> {
    fn name(&self) -> &str {
        self.rules.name()
    }

    fn mover(&self) -> Seat {
        seat_of(self.rules.mover(&self.position))
    }

    fn count(&self) -> usize {
        self.moves.len()
    }

    fn play(&self, choice: u16) -> State {
        place(&self.rules, self.rules.play(&self.position, &self.moves[usize::from(choice)]))
    }

    fn winner(&self) -> Option<Seat> {
        self.rules.winner(&self.position).map(seat_of)
    }

    fn lead(&self, seat: Seat) -> i32 {
        // Well short of the scores that mean a win.
        const LARGEST: i32 = 100_000_000;
        let lead = self.rules.evaluate(&self.position).clamp(-LARGEST, LARGEST);
        if seat == Seat::FIRST { lead } else { -lead }
    }

    fn key(&self) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&self.position, self.mover()).hash(&mut hasher);
        hasher.finish()
    }

    fn text(&self) -> String {
        self.position.to_string()
    }

    fn move_text(&self, choice: u16) -> String {
        self.moves.get(usize::from(choice)).map(R::Move::to_string).unwrap_or_default()
    }

    fn read(&self, text: &str) -> Option<State> {
        self.rules.read(text).map(|position| place(&self.rules, position))
    }

    fn picture(&self) -> Vec<Vec<String>> {
        self.rules.picture(&self.position)
    }
}
