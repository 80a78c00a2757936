//! The rules: whose turn it is, what must be played, and the two ways to draw.

use langkah_core::cpu::SetBits;
use langkah_core::{
    Game, Hashed, History, Message, Random, Seat, Symmetric, Turn, ZeroSum, message, mix,
};

use crate::geometry::{COLUMNS, OFF, PLACES, POINTS};
use crate::moves::{Move, Pieces};

/// Forty moves each with no capture.
pub const QUIET_PLIES: usize = 80;
/// After this many, a search may reach the fortieth.
const QUIET_PLIES_IN_SIGHT: usize = 56;

/// The pieces that passing up a capture costs, under that rule.
pub const PENALTY: u8 = 3;

/// What becomes of a player who could capture.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Capture {
    #[default]
    Compulsory,
    Optional,
    /// If they do not, the opponent removes three of their pieces, and then moves.
    Dam,
}

/// The rules.
#[derive(Clone, Copy, Debug, Default)]
pub struct DamDaman {
    /// Whether a capture must be made.
    pub capture: Capture,
    /// A king moves and captures along a whole line.
    pub flying_kings: bool,
    /// There are no draw rules, as perft counts.
    pub is_endless: bool,
}

/// The pieces, and as much of the game as the rules need.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub pieces: Pieces,
    /// How many of the opponent's pieces the mover is still to remove.
    pub removals: u8,
    /// The mover's pieces that can jump.
    pub jumpers: u64,
    can_move: bool,
    pub quiet_plies: u8,
    history: History<QUIET_PLIES>,
}

impl Pieces {
    fn hash(&self) -> u64 {
        mix(self.own ^ mix(self.theirs ^ mix(self.kings | (self.mover.index() as u64) << 63)))
    }
}

impl DamDaman {
    /// A position with no past.
    pub fn position(&self, pieces: Pieces, removals: u8) -> Position {
        let mut state = Position {
            pieces,
            removals,
            jumpers: 0,
            can_move: false,
            quiet_plies: 0,
            history: History::EMPTY,
        };
        self.survey(&mut state);
        state
    }

    fn survey(&self, state: &mut Position) {
        let pieces = state.pieces;
        if pieces.theirs == 0 {
            // The side that has lost its last piece is the one that cannot move.
            (state.pieces, state.removals) = (pieces.for_seat(pieces.mover.opponent()), 0);
        }
        state.jumpers = state.pieces.jumpers(self.flying_kings);
        state.can_move = state.removals > 0
            || state.jumpers != 0
            || state.pieces.any_step(self.flying_kings, |_| true);
    }

    /// A side with no move has lost, even on the move that would draw.
    #[inline(always)]
    fn is_over(&self, state: &Position) -> bool {
        let is_drawn =
            usize::from(state.quiet_plies) >= QUIET_PLIES || state.history.is_third_repetition();
        !state.can_move || is_drawn && !self.is_endless
    }

    /// The rule that ended a finished game, unless the loser simply has no piece.
    pub fn ending_rule(&self, state: &Position) -> Option<Message> {
        match state.can_move {
            false => (state.pieces.own != 0).then(|| message!("ending-blocked")),
            true if state.history.is_third_repetition() => Some(message!("ending-repetition")),
            true => Some(message!("ending-no-capture")),
        }
    }

    /// Appends the removals if any are due, and otherwise the jumps.
    pub fn list_captures(&self, state: &Position, moves: &mut Vec<Move>) {
        if state.removals > 0 {
            let remove = |to: u32| Move { from: OFF, to: to as u8, branch: 0, captured: 1 << to };
            moves.extend(SetBits(state.pieces.theirs).map(remove));
        } else {
            state.pieces.jumps(state.jumpers, self.flying_kings, |choice, _| moves.push(choice));
        }
    }
}

impl Game for DamDaman {
    type State = Position;
    type Move = Move;
    type Moves = Vec<Move>;

    fn start(&self, _: &mut Random) -> Position {
        let (own, theirs) =
            (POINTS & ((1 << (4 * COLUMNS)) - 1), POINTS >> (5 * COLUMNS) << (5 * COLUMNS));
        self.position(Pieces { own, theirs, kings: 0, mover: Seat::FIRST }, 0)
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        if self.is_over(state) { Turn::Over } else { Turn::Seat(state.pieces.mover) }
    }

    /// Jumps and then steps, each by the point that is left.
    #[inline(never)]
    fn list_moves(&self, state: &Position, moves: &mut Vec<Move>) {
        if self.is_over(state) {
            return;
        }
        moves.reserve(24);
        self.list_captures(state, moves);
        if state.removals == 0 && (state.jumpers == 0 || self.capture != Capture::Compulsory) {
            state.pieces.any_step(self.flying_kings, |choice| {
                moves.push(choice);
                false
            });
        }
    }

    #[inline(always)]
    fn play(&self, state: &Position, choice: Move) -> Position {
        let mut next = *state;
        self.advance(&mut next, choice);
        next
    }

    #[inline(never)]
    fn advance(&self, state: &mut Position, choice: Move) {
        let before = state.pieces;
        if choice.from == OFF {
            state.pieces = Pieces {
                theirs: before.theirs ^ choice.captured,
                kings: before.kings & !choice.captured,
                ..before
            };
            state.removals -= 1;
        } else {
            state.pieces = before.play(choice);
            state.removals = PENALTY
                * u8::from(
                    self.capture == Capture::Dam && state.jumpers != 0 && choice.captured == 0,
                );
        }
        if choice.captured == 0 && state.removals == 0 {
            state.quiet_plies = state.quiet_plies.saturating_add(1);
            state.history.step(before.hash(), state.pieces.hash());
        } else {
            state.quiet_plies = 0;
            state.history.forget();
        }
        self.survey(state);
    }

    fn played_on(&self, end: &Position) -> Option<Position> {
        (self.is_over(end) && end.can_move).then(|| self.position(end.pieces, end.removals))
    }

    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        if state.can_move { 0.5 } else { f64::from(seat != state.pieces.mover) }
    }
}

impl ZeroSum for DamDaman {}

/// The keys of jumps follow those of steps and removals.
const FIRST_JUMP_KEY: usize = (PLACES + 1) * PLACES;

impl Hashed for DamDaman {
    const MOVE_KEYS: usize = 1 << 14;
    const DRAWS_BY_HISTORY: bool = true;

    /// Once the forty-move rule is within a search's sight, the count is part of the position.
    fn hash(&self, state: &Position) -> u64 {
        let plies =
            Some(state.quiet_plies).filter(|&plies| usize::from(plies) >= QUIET_PLIES_IN_SIGHT);
        state.pieces.hash() ^ mix(u64::from(plies.unwrap_or(state.removals)))
    }

    #[inline(always)]
    fn repeats_within(&self, state: &Position, plies: usize) -> bool {
        state.history.repeats_within(plies)
    }

    #[inline(always)]
    fn move_key(&self, _: &Position, Move { from, to, branch, captured }: Move) -> usize {
        match captured {
            1.. if from != OFF => (FIRST_JUMP_KEY + branch as usize).min(Self::MOVE_KEYS - 1),
            _ => usize::from(from).min(PLACES) * PLACES + usize::from(to),
        }
    }
}

/// The board's left is the mirror of its right.
impl Symmetric for DamDaman {
    fn symmetry_key(&self, state: &Position) -> u64 {
        let image = |point: u32| point as usize + COLUMNS - 1 - 2 * (point as usize % COLUMNS);
        let mirror =
            |points: u64| SetBits(points).fold(0, |mirrored, point| mirrored | 1 << image(point));
        let Pieces { own, theirs, kings, mover } = state.pieces;
        let pieces =
            Pieces { own: mirror(own), theirs: mirror(theirs), kings: mirror(kings), mover };
        self.hash(state).min(self.hash(&Position { pieces, ..*state }))
    }
}
