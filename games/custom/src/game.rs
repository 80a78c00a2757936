//! The game as the searches see it.

use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use arrayvec::ArrayVec;
use langkah_core::board::Board;
use langkah_core::{
    Game, Hashed, Message, Notation, Random, Seat, Symmetric, Terms, Turn, ZeroSum, message,
};
use langkah_search::textbook::Criteria;

use crate::Rules;
use crate::erased::{MOST_MOVES, State, place};

/// Anyone's [`Rules`].
#[derive(Clone, Debug)]
pub struct Custom {
    pub(crate) start: State,
}

// `Api` has these, and holds games. Nothing here changes, so a panic leaves nothing half done.
impl UnwindSafe for Custom {}
impl RefUnwindSafe for Custom {}

impl Custom {
    /// The game of these rules.
    pub fn new(rules: impl Rules) -> Self {
        let rules = Arc::new(rules);
        Self { start: place(&rules, rules.start()) }
    }
}

impl Game for Custom {
    type State = State;
    type Move = u16;
    type Moves = ArrayVec<u16, MOST_MOVES>;

    fn start(&self, _: &mut Random) -> State {
        self.start.clone()
    }

    fn turn(&self, state: &State) -> Turn {
        if state.count() == 0 { Turn::Over } else { Turn::Seat(state.mover()) }
    }

    fn list_moves(&self, state: &State, moves: &mut Self::Moves) {
        moves.extend(0..state.count() as u16);
    }

    fn play(&self, state: &State, choice: u16) -> State {
        state.play(choice)
    }

    fn payoff(&self, state: &State, seat: Seat) -> f64 {
        state.winner().map_or(0.5, |winner| f64::from(winner == seat))
    }
}

impl ZeroSum for Custom {
    fn plies_left(&self, _: &State) -> u32 {
        u32::MAX
    }
}

impl Hashed for Custom {
    const MOVE_KEYS: usize = MOST_MOVES;

    fn hash(&self, state: &State) -> u64 {
        state.key()
    }

    fn move_key(&self, _: &State, choice: u16) -> usize {
        choice.into()
    }
}

impl Symmetric for Custom {
    fn symmetry_key(&self, state: &State) -> u64 {
        state.key()
    }
}

impl Terms for Custom {
    const TERMS: &'static [&'static str] = &["evaluation"];

    fn term(&self, _: usize, state: &State, seat: Seat) -> f64 {
        state.lead(seat).into()
    }
}

impl Criteria for Custom {}

impl Notation for Custom {
    fn write_position(&self, state: &State) -> String {
        state.text()
    }

    fn read_position(&self, text: &str) -> Result<State, Message> {
        let refuse = || message!("custom-bad-position", text = text, start = self.start.text());
        self.start.read(text).ok_or_else(refuse)
    }

    fn still_open(&self, _: &str, _: usize) -> usize {
        0
    }

    fn write_move(&self, state: &State, choice: u16) -> String {
        state.move_text(choice)
    }

    /// Case is ignored only where it does not tell two moves apart.
    fn read_move(&self, state: &State, word: &str) -> Option<u16> {
        let texts = || (0..state.count() as u16).map(|choice| (choice, state.move_text(choice)));
        let exact = texts().find(|(_, text)| text == word);
        Some(exact.or_else(|| texts().find(|(_, text)| text.eq_ignore_ascii_case(word)))?.0)
    }

    fn moves_may_be_numbers(&self, _: &State) -> bool {
        true
    }

    fn seat_name(&self, seat: Seat) -> Message {
        message!("seat-numbered", number = seat.number())
    }

    fn board(&self, state: &State) -> Board {
        Board::labels(state.picture())
    }
}
