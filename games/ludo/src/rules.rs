//! The rules. A turn is two moves: chance's roll, and then the seat's.

use arrayvec::ArrayVec;
use langkah_core::{Game, Random, Seat, Turn};

use crate::track::{self, HOME, MAX_PLAYERS, ON_TRACK, PAWNS, SAFE, YARD};

/// Ludo.
#[derive(Clone, Copy, Debug)]
pub struct Ludo {
    pub(crate) players: u8,
    /// A position may not have another number of players.
    pub(crate) players_given: bool,
    /// The phone apps' rules: safe squares, more extra rolls, and no blockades.
    pub(crate) mobile: bool,
    /// A pawn that a blockade stops goes as far as it can, and another takes the steps left.
    pub(crate) split: bool,
}

/// A roll, a pass, or a pawn's move from one progress to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub(crate) from: u8,
    pub(crate) to: u8,
}

impl Move {
    const ROLLED: u8 = u8::MAX;
    pub(crate) const PASS: Self = Self { from: HOME, to: HOME };

    #[inline(always)]
    pub(crate) fn roll(face: u8) -> Self {
        Self { from: Self::ROLLED, to: face }
    }

    #[inline(always)]
    pub(crate) fn face(self) -> Option<u8> {
        (self.from == Self::ROLLED).then_some(self.to)
    }
}

/// One seat's pawns.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Team {
    /// Their progress, in no order.
    pub pawns: [u8; PAWNS],
    /// The shared square at which they start.
    pub start: u32,
    /// The places that hold a pawn, in own terms.
    pub held: u64,
    /// The shared squares that hold one pawn, and those that hold more.
    pub lone: u64,
    pub stacked: u64,
}

impl Team {
    #[inline(always)]
    pub fn new(pawns: [u8; PAWNS], start: u32) -> Self {
        let add = |(held, stacked): (u64, u64), &pawn: &u8| {
            (held | 1 << pawn, stacked | held & 1 << pawn)
        };
        let (held, stacked) = pawns.iter().fold((0, 0), add);
        Self {
            pawns,
            start,
            held,
            lone: track::shared(held ^ stacked, start),
            stacked: track::shared(stacked, start),
        }
    }

    /// Moves one of the pawns that have this progress, if there is one.
    #[inline(always)]
    fn shift(&mut self, from: u8, to: u8) {
        // The pawns are the bytes of a word. The lowest byte that matches is the lowest to borrow.
        let (word, ones) = (u32::from_le_bytes(self.pawns), 0x0101_0101);
        let differences = word ^ (u32::from(from) * ones);
        let matches = differences.wrapping_sub(ones) & !differences & (ones << 7);
        let first = (matches & matches.wrapping_neg()) >> 7;
        *self = Self::new((word ^ (first * u32::from(from ^ to))).to_le_bytes(), self.start);
    }

    #[inline(always)]
    pub fn has_won(&self) -> bool {
        self.held == 1 << HOME
    }
}

/// The pawns, the turn and the die.
#[derive(Clone, Copy, Debug)]
pub struct Position {
    /// By seat. An empty seat holds no place.
    pub(crate) teams: [Team; MAX_PLAYERS],
    pub(crate) players: u8,
    /// Once the game is over, the winner.
    pub(crate) mover: Seat,
    /// The steps to be taken; 0 before the roll.
    pub(crate) steps: u8,
    /// The steps are a six, or what is left of one, and so earn another roll.
    pub(crate) is_six: bool,
    /// The sixes in a row before this roll.
    pub(crate) sixes: u8,
    pub(crate) over: bool,
}

impl Position {
    /// With the first seat to roll. Two players sit opposite.
    pub(crate) fn new(pawns: &[[u8; PAWNS]]) -> Self {
        let (mut teams, spacing) =
            ([Team::default(); MAX_PLAYERS], if pawns.len() == 2 { 26 } else { 13 });
        for (index, &pawns) in pawns.iter().enumerate() {
            teams[index] = Team::new(pawns, spacing * index as u32);
        }
        Self {
            teams,
            players: pawns.len() as u8,
            mover: Seat::FIRST,
            steps: 0,
            is_six: false,
            sixes: 0,
            over: false,
        }
    }

    #[inline(always)]
    pub(crate) fn team(&self, seat: Seat) -> &Team {
        &self.teams[seat.index() % MAX_PLAYERS]
    }

    pub(crate) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all(self.players.into())
    }

    #[inline(always)]
    fn end_turn(&mut self, rolls_again: bool, sixes: u8) {
        let next = self.mover.index() + usize::from(!rolls_again);
        self.mover = Seat::from_index(if next == usize::from(self.players) { 0 } else { next });
        (self.steps, self.is_six, self.sixes) = (0, false, sixes);
    }
}

impl Ludo {
    /// The opposing blockades, in the mover's own terms.
    #[inline(always)]
    fn barriers(&self, state: &Position) -> u64 {
        let all = state.teams.iter().fold(0, |all, team| all | team.stacked);
        let team = state.team(state.mover);
        if self.mobile { 0 } else { track::own(all ^ team.stacked, team.start) }
    }

    /// The places from which a pawn can move.
    #[inline(always)]
    fn movers(&self, state: &Position) -> u64 {
        let (barriers, steps) = (self.barriers(state), u32::from(state.steps));
        // Under the house rule only a blockade on the very next square leaves no move at all.
        let reach = if self.split { 1 } else { steps };
        let stopped = (1..=6).fold(0, |stopped, step: u32| stopped | barriers >> step.min(reach));
        let short_of_home = (2 << (u32::from(HOME) - steps)) - 2;
        let enters = u64::from(steps == 6) & !(barriers >> 1);
        state.team(state.mover).held & (short_of_home & !stopped | enters)
    }

    #[inline(always)]
    fn move_from(&self, state: &Position, from: u8) -> Move {
        let mut steps = if from == YARD { 1 } else { state.steps };
        if self.split {
            steps = steps.min((self.barriers(state) >> (from + 1)).trailing_zeros() as u8);
        }
        Move { from, to: from + steps }
    }

    /// The shared square on which a pawn that reaches this progress would capture; or none.
    #[inline(always)]
    pub(crate) fn striking(&self, state: &Position, to: u8) -> u64 {
        track::shared(1 << to & ON_TRACK, state.team(state.mover).start)
            & if self.mobile { !SAFE } else { !0 }
    }

    #[inline(always)]
    fn move_pawn(&self, state: &mut Position, Move { from, to }: Move) {
        let (mover, square) = (state.mover.index() % MAX_PLAYERS, self.striking(state, to));
        let struck = square
            & state
                .teams
                .iter()
                .enumerate()
                .fold(0, |all, (seat, team)| all | if seat == mover { 0 } else { team.lone });
        if struck != 0 {
            for (_, team) in state
                .teams
                .iter_mut()
                .enumerate()
                .filter(|(seat, team)| *seat != mover && team.lone & struck != 0)
            {
                team.shift(track::own(struck, team.start).trailing_zeros() as u8, YARD);
            }
        }
        state.teams[mover].shift(from, to);
        state.over = state.teams[mover].has_won();
        if self.split && from != YARD && from != HOME && to - from < state.steps {
            return state.steps -= to - from;
        }
        let earned = self.mobile & ((struck != 0) | (to == HOME) & (from != HOME));
        state.end_turn(
            state.is_six | earned | state.over,
            u8::from(state.is_six & !state.over) * (state.sixes + 1),
        );
    }
}

impl Game for Ludo {
    type State = Position;
    type Move = Move;
    type Moves = ArrayVec<Move, 6>;

    fn fitted_to(&self, start: &Position) -> Self {
        Self { players: start.players, ..*self }
    }

    #[inline(always)]
    fn seats(&self) -> usize {
        self.players.into()
    }

    fn start(&self, _: &mut Random) -> Position {
        Position::new(&[[YARD; PAWNS]; MAX_PLAYERS][..self.seats()])
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        match state.steps {
            _ if state.over => Turn::Over,
            0 => Turn::Chance,
            _ => Turn::Seat(state.mover),
        }
    }

    /// The most advanced pawn first.
    #[inline(always)]
    fn list_moves(&self, state: &Position, moves: &mut Self::Moves) {
        match self.turn(state) {
            Turn::Over => {}
            Turn::Chance => moves.extend((1..7).map(Move::roll)),
            Turn::Seat(_) => {
                let mut movers = self.movers(state);
                if movers == 0 {
                    moves.push(Move::PASS);
                }
                while let Some(from) = movers.checked_ilog2() {
                    moves.push(self.move_from(state, from as u8));
                    movers ^= 1 << from;
                }
            }
        }
    }

    #[inline(always)]
    fn odds(&self, _: &Position, _: Move) -> f64 {
        1.0 / 6.0
    }

    /// It has no branch on the number of moves, which the processor could not predict.
    #[inline(always)]
    fn random_move(&self, state: &Position, random: &mut Random) -> Move {
        if state.steps == 0 {
            return Move::roll(1 + random.below(6) as u8);
        }
        let mut rest = [self.movers(state); PAWNS];
        for index in 1..PAWNS {
            rest[index] = rest[index - 1] & rest[index - 1].wrapping_sub(1);
        }
        let count = rest.iter().map(|&places| usize::from(places != 0)).sum();
        let from = (rest[random.below(count) % PAWNS] | 1 << HOME).trailing_zeros() as u8;
        std::hint::select_unpredictable(count == 0, Move::PASS, self.move_from(state, from))
    }

    #[inline(always)]
    fn play(&self, state: &Position, choice: Move) -> Position {
        let mut next = *state;
        self.advance(&mut next, choice);
        next
    }

    #[inline(always)]
    fn advance(&self, state: &mut Position, choice: Move) {
        match choice.face() {
            Some(face) if (face == 6) & (state.sixes == 2) => state.end_turn(false, 0),
            Some(face) => (state.steps, state.is_six) = (face, face == 6),
            // A pass moves a pawn from home to home.
            None => self.move_pawn(state, choice),
        }
    }

    #[inline(always)]
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        f64::from(seat == state.mover)
    }

    fn is_pass(&self, choice: Move) -> bool {
        choice == Move::PASS
    }
}
