//! The rules: the moves, and the two ways to draw.

use langkah_core::cpu::Cpu;
use langkah_core::{
    Game, Hashed, History, Message, Random, Seat, Symmetric, Turn, ZeroSum, message, mix,
};

use crate::board::{Board, Move};
use crate::moves::{Moves, Reach};

/// Forty moves each with no capture and no man moved.
pub(crate) const QUIET_PLIES: usize = 80;
/// After this many, a search may reach the fortieth.
pub(crate) const QUIET_PLIES_IN_SIGHT: usize = 56;

/// More than any piece has moves.
pub(crate) const BRANCHES: usize = 64;

/// English draughts.
#[derive(Clone, Copy, Debug)]
pub struct Checkers {
    pub(crate) must_capture: bool,
    pub(crate) cpu: Cpu,
}

impl Default for Checkers {
    fn default() -> Self {
        Self::new(true)
    }
}

impl Checkers {
    pub(crate) fn new(must_capture: bool) -> Self {
        Self { must_capture, cpu: Cpu::detect() }
    }
}

/// The pieces, and as much of the game as the draw rules need.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub(crate) board: Board,
    /// Its text had a man on the last row.
    pub(crate) crowned_on_reading: bool,
    pub(crate) reach: Reach,
    pub(crate) quiet_plies: u8,
    history: History<QUIET_PLIES>,
}

impl Position {
    pub(crate) fn new(board: Board, crowned_on_reading: bool) -> Self {
        let reach = Reach::of(&board);
        Self { board, crowned_on_reading, reach, quiet_plies: 0, history: History::EMPTY }
    }

    /// The rule that ended a finished game, unless the loser simply has no piece.
    pub(crate) fn ending(&self) -> Option<Message> {
        match self.reach.can_move() {
            false => (self.board.own != 0).then(|| message!("ending-blocked")),
            true if self.history.is_third_repetition() => Some(message!("ending-repetition")),
            true => Some(message!("ending-forty-moves")),
        }
    }

    /// A side with no move has lost, even on the move that would draw.
    #[inline(always)]
    fn is_over(&self) -> bool {
        !self.reach.can_move()
            || usize::from(self.quiet_plies) >= QUIET_PLIES
            || self.history.is_third_repetition()
    }
}

impl Game for Checkers {
    type State = Position;
    type Move = Move;
    type Moves = Moves;

    fn start(&self, _: &mut Random) -> Position {
        Position::new(Board::START, false)
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        if state.is_over() { Turn::Over } else { Turn::Seat(state.board.mover) }
    }

    /// By the square left, and then by the squares reached.
    #[inline(always)]
    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        if !state.is_over() {
            state.reach.list(&state.board, self.must_capture, moves);
            moves.sort_unstable_by_key(|&choice| self.move_key(state, choice));
        }
    }

    #[inline(always)]
    fn count_moves(&self, state: &Position) -> usize {
        if state.is_over() { 0 } else { state.reach.count(&state.board, self.must_capture) }
    }

    #[inline(always)]
    fn random_move(&self, state: &Position, random: &mut Random) -> Move {
        state.reach.draw(&state.board, self.must_capture, self.cpu, random)
    }

    #[inline(always)]
    fn play(&self, state: &Position, choice: Move) -> Position {
        let mut next = *state;
        self.advance(&mut next, choice);
        next
    }

    #[inline(always)]
    fn advance(&self, state: &mut Position, choice: Move) {
        let (before, after) = (state.board, state.board.play(choice));
        if choice.captured == 0 && before.kings >> choice.from & 1 == 1 {
            state.quiet_plies = state.quiet_plies.saturating_add(1);
            state.history.step(before.hash(), after.hash());
        } else {
            state.quiet_plies = 0;
            state.history.forget();
        }
        (state.board, state.crowned_on_reading) = (after, false);
        state.reach = Reach::of(&after);
    }

    fn played_on(&self, end: &Position) -> Option<Position> {
        (end.is_over() && end.reach.can_move()).then(|| Position::new(end.board, false))
    }

    #[inline(always)]
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        if state.reach.can_move() { 0.5 } else { f64::from(seat != state.board.mover) }
    }
}

impl ZeroSum for Checkers {}

impl Hashed for Checkers {
    const MOVE_KEYS: usize = 32 * BRANCHES;
    const DRAWS_BY_HISTORY: bool = true;

    /// Once the forty-move rule is within a search's sight, the count is part of the position.
    #[inline(always)]
    fn hash(&self, state: &Position) -> u64 {
        match usize::from(state.quiet_plies) {
            ..QUIET_PLIES_IN_SIGHT => state.board.hash(),
            plies => mix(state.board.hash() ^ plies as u64),
        }
    }

    #[inline(always)]
    fn repeats_within(&self, state: &Position, plies: usize) -> bool {
        state.history.repeats_within(plies)
    }

    #[inline(always)]
    fn move_key(&self, _: &Position, choice: Move) -> usize {
        usize::from(choice.from) * BRANCHES + usize::from(choice.branch)
    }
}

/// A mirror would put the pieces on the light squares, so a position has no image.
impl Symmetric for Checkers {
    fn symmetry_key(&self, state: &Position) -> u64 {
        self.hash(state)
    }
}

/// The same game with no draw rules, which is what perft counts.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Endless(pub Checkers);

impl Game for Endless {
    type State = Board;
    type Move = Move;
    type Moves = Moves;

    fn start(&self, _: &mut Random) -> Board {
        Board::START
    }

    fn turn(&self, board: &Board) -> Turn {
        if Reach::of(board).can_move() { Turn::Seat(board.mover) } else { Turn::Over }
    }

    #[inline(always)]
    fn list_moves(&self, board: &Board, moves: &mut Moves) {
        Reach::of(board).list(board, self.0.must_capture, moves);
    }

    #[inline(always)]
    fn count_moves(&self, board: &Board) -> usize {
        Reach::of(board).count(board, self.0.must_capture)
    }

    #[inline(always)]
    fn play(&self, board: &Board, choice: Move) -> Board {
        board.play(choice)
    }

    fn payoff(&self, board: &Board, seat: Seat) -> f64 {
        f64::from(seat != board.mover)
    }
}
