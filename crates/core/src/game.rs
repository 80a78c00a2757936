//! The rules of a game: all that the simplest agents need.

use std::fmt::Debug;
use std::hash::Hash;
use std::ops::DerefMut;

use arrayvec::ArrayVec;

use crate::{Outcome, Random, Seat, Stream};

/// Who acts next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// A player chooses a move.
    Seat(Seat),
    /// A die is rolled or a tile is drawn; the legal moves are the possible results.
    Chance,
    /// Nobody: the game has ended.
    Over,
}

impl Turn {
    /// The player to move, if it is a player's turn.
    #[inline]
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::Seat(seat) => Some(seat),
            Self::Chance | Self::Over => None,
        }
    }
}

/// A list of moves. A [`MoveArray`] is the fastest, since a search then never allocates for one.
/// A `Vec` suits a game that has no small bound on its number of moves.
pub trait MoveList<M>: Default + Clone + DerefMut<Target = [M]> + Extend<M> {
    /// Appends a move.
    fn push(&mut self, choice: M);
    /// Keeps the moves that `keep` accepts, in their order.
    fn keep(&mut self, keep: impl FnMut(M) -> bool);
}

impl<M: Copy, const CAPACITY: usize> MoveList<M> for ArrayVec<M, CAPACITY> {
    #[inline(always)]
    fn push(&mut self, choice: M) {
        ArrayVec::push(self, choice);
    }

    fn keep(&mut self, mut keep: impl FnMut(M) -> bool) {
        self.retain(|choice| keep(*choice));
    }
}

impl<M: Copy> MoveList<M> for Vec<M> {
    #[inline(always)]
    fn push(&mut self, choice: M) {
        Vec::push(self, choice);
    }

    fn keep(&mut self, mut keep: impl FnMut(M) -> bool) {
        self.retain(|choice| keep(*choice));
    }
}

/// A [`MoveList`] on the stack, with room for `CAPACITY` moves. One more causes a panic.
pub type MoveArray<M, const CAPACITY: usize> = ArrayVec<M, CAPACITY>;

/// The rules of a game. The value holds the options (a board size, a house rule); positions are
/// separate [`State`](Game::State)s, which searches copy rather than undo.
///
/// Turns need not alternate, a pass is a move, and a game that is not over has a legal move.
pub trait Game: Clone + Send + Sync + 'static {
    /// A legal position, with whatever of its history the rules need.
    type State: Clone + Debug + Send + Sync;
    /// A move, or a result of chance. To enter a registry, it must fit in 24 bytes.
    type Move: Copy + Eq + Hash + Debug + Send + Sync;
    /// A list with room for all the moves of any position.
    type Moves: MoveList<Self::Move>;

    /// The greatest depth that a search may be given. Large positions need it small, to fit a stack.
    const MAX_DEPTH: u32 = 250;

    /// The rules for a game that begins at `start`, which may say how many are playing.
    #[doc(hidden)]
    fn fitted_to(&self, _start: &Self::State) -> Self {
        self.clone()
    }

    /// Whether a seat could still win, were the other to help. If not, the other's running out of
    /// time is a draw.
    fn can_win(&self, _state: &Self::State, _seat: Seat) -> bool {
        true
    }

    /// Whether two seats win and lose together.
    #[inline(always)]
    fn are_allies(&self, one: Seat, other: Seat) -> bool {
        one == other
    }

    /// The number of players, at most 8.
    fn seats(&self) -> usize {
        2
    }

    /// The opening position. A game that deals takes its shuffle from `deal`.
    fn start(&self, deal: &mut Random) -> Self::State;

    /// Who acts next.
    fn turn(&self, state: &Self::State) -> Turn;

    /// Appends the legal moves, each once, in the game's listed order; none when it is over.
    fn list_moves(&self, state: &Self::State, moves: &mut Self::Moves);

    /// The position after a legal move.
    fn play(&self, state: &Self::State, choice: Self::Move) -> Self::State;

    /// [`play`](Self::play) in place, which is quicker where a position is large.
    #[inline(always)]
    fn advance(&self, state: &mut Self::State, choice: Self::Move) {
        *state = self.play(state, choice);
    }

    /// For a game that has ended by a rule that players may waive, such as repetition: the same
    /// position as if it had not. A move that is legal there can be played from `end`.
    #[doc(hidden)]
    fn played_on(&self, _end: &Self::State) -> Option<Self::State> {
        None
    }

    /// A seat's share of the win in a finished game, from 0 to 1.
    fn payoff(&self, state: &Self::State, seat: Seat) -> f64;

    /// How a finished game went for `seat`: a win is more than an even share.
    #[inline(always)]
    fn outcome(&self, state: &Self::State, seat: Seat) -> Outcome {
        match self.payoff(state, seat) * self.seats() as f64 {
            shares if shares > 1.0 => Outcome::Win,
            shares if shares < 1.0 => Outcome::Loss,
            _ => Outcome::Draw,
        }
    }

    /// What a Monte Carlo search maximises, from 0 to 1: the payoff, unless margins matter.
    #[inline(always)]
    fn reward(&self, state: &Self::State, seat: Seat) -> f64 {
        self.payoff(state, seat)
    }

    /// The position with all that `seat` may not see taken out. Agents are given only this.
    fn view(&self, state: &Self::State, _seat: Seat) -> Self::State {
        state.clone()
    }

    /// The seat that is MAX whoever is to move. Otherwise MAX is the seat that searches.
    #[doc(hidden)]
    fn fixed_maximiser(&self) -> Option<Seat> {
        None
    }

    /// Whether the move is what a seat does when it has nothing to play.
    fn is_pass(&self, _choice: Self::Move) -> bool {
        false
    }

    /// The legal moves.
    #[inline(always)]
    fn moves(&self, state: &Self::State) -> Self::Moves {
        let mut moves = Self::Moves::default();
        self.list_moves(state, &mut moves);
        moves
    }

    /// Whether a move is among the legal ones.
    fn is_legal(&self, state: &Self::State, choice: Self::Move) -> bool {
        self.moves(state).contains(&choice)
    }

    /// The number of legal moves. Bitboards can count them without listing them.
    #[inline(always)]
    fn count_moves(&self, state: &Self::State) -> usize {
        self.moves(state).len()
    }

    /// The probability of one result of chance.
    #[inline(always)]
    fn odds(&self, state: &Self::State, _result: Self::Move) -> f64 {
        1.0 / self.count_moves(state) as f64
    }

    /// A legal move of an unfinished game. A player's moves are equally likely, and the results of
    /// chance are drawn by their [`odds`](Self::odds).
    #[inline(always)]
    fn random_move(&self, state: &Self::State, random: &mut Random) -> Self::Move {
        let moves = self.moves(state);
        if moves.len() > 1 && self.turn(state) == Turn::Chance {
            let mut left = random.fraction();
            let is_drawn = |result: &&Self::Move| {
                left -= self.odds(state, **result);
                left < 0.0
            };
            // Rounding may leave the odds a little short of 1.
            return *moves.iter().find(is_drawn).unwrap_or(&moves[moves.len() - 1]);
        }
        moves[random.below(moves.len())]
    }

    /// Plays at random to the end of the game, and gives the number of moves. A game in which
    /// that would mean nothing may keep to the moves that make sense.
    #[inline(always)]
    fn play_out(&self, state: &mut Self::State, random: &mut Random) -> u64 {
        let mut plies = 0;
        while self.turn(state) != Turn::Over {
            self.advance(state, self.random_move(state, random));
            plies += 1;
        }
        plies
    }

    /// The move to make when the rules leave nothing but a pass.
    fn forced_pass(&self, state: &Self::State) -> Option<Self::Move> {
        match *self.moves(state) {
            [only] if self.is_pass(only) => Some(only),
            _ => None,
        }
    }

    /// The opening position of the game with this seed.
    fn initial_state(&self, seed: u64) -> Self::State {
        self.start(&mut Random::new(seed, Stream::Deal))
    }

    /// The position after a line of legal moves.
    fn play_line(&self, state: &Self::State, line: &[Self::Move]) -> Self::State {
        let mut state = state.clone();
        line.iter().for_each(|&choice| self.advance(&mut state, choice));
        state
    }
}
