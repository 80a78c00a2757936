//! The rules: a hand, or a match of hands to a target.

use arrayvec::ArrayVec;
use langkah_core::{Game, Random, Seat, Turn, ZeroSum, mix};

use crate::position::Position;
use crate::table::{MAX_PLAYERS, share};
use crate::tile::{self, Move};

/// The family of rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    /// A double forks the chain.
    Branching,
    /// Two ends.
    Gaple,
    /// Two ends, and the highest double opens.
    Block,
    /// As `Block`, but a seat that cannot play draws until it can.
    Draw,
}

/// Dominoes.
#[derive(Clone, Copy, Debug)]
pub struct Dominoes {
    pub(crate) kind: Kind,
    pub(crate) players: u8,
    /// A position may not have another number of players.
    pub(crate) players_given: bool,
    pub(crate) teams: bool,
    /// The points that end a match; `None` for a single hand.
    pub(crate) target: Option<u32>,
}

/// Room for every tile both ways round, as for a hand that is face down.
pub(crate) type Moves = ArrayVec<Move, 50>;

impl Dominoes {
    /// The winners of a hand that has ended, as a set of seats. Where they turn on tiles that were
    /// never shown, nobody is preferred.
    fn hand_winners(&self, state: &Position) -> u8 {
        match state.seats().find(|&seat| state.hand_size(seat) == 0) {
            Some(out) => self.side(out.index()),
            None if state.is_whole() => self.winners(&state.table),
            None => (1 << self.players) - 1,
        }
    }

    /// The points of a match, with the pips in the losers' hands for each winner of a hand that has ended.
    pub(crate) fn totals(&self, state: &Position) -> [u32; MAX_PLAYERS] {
        let winners = if state.hand_is_over { self.hand_winners(state) } else { 0 };
        let has_won = |seat: usize| winners >> seat & 1 == 1;
        let points: u32 = (0..MAX_PLAYERS)
            .filter(|&seat| !has_won(seat))
            .map(|seat| tile::pips(state.table.hands[seat]))
            .sum();
        std::array::from_fn(|seat| state.scores[seat] + if has_won(seat) { points } else { 0 })
    }

    /// A hand that ends with tiles unknown cannot be scored, and so ends a match too.
    fn is_match(&self, state: &Position) -> bool {
        self.target.is_some() && !state.is_last_hand && state.is_whole()
    }

    /// What a hand with unseen tiles might do, besides laying a known one.
    #[cold]
    fn list_guesses(&self, state: &Position, moves: &mut Moves) {
        let (seat, ends) = (state.table.mover.index(), state.table.ends);
        let can_be_stuck = moves.is_empty();
        for tile in tile::each(state.unnamed & !state.lacks[seat] & ends.fitting()) {
            moves.extend(ends.ways(tile).filter(|&choice| self.play(state, choice).is_possible()));
        }
        if can_be_stuck && self.play(state, Move::PASS).is_possible() {
            moves.push(self.idle_move(&state.table));
        }
    }
}

impl Game for Dominoes {
    type State = Position;
    type Move = Move;
    type Moves = Moves;

    fn fitted_to(&self, start: &Position) -> Self {
        Self { players: start.players, ..*self }
    }

    #[inline(always)]
    fn are_allies(&self, one: Seat, other: Seat) -> bool {
        self.side(one.index()) == self.side(other.index())
    }

    #[inline(always)]
    fn seats(&self) -> usize {
        self.players.into()
    }

    fn start(&self, deal: &mut Random) -> Position {
        self.deal_hand(deal.bits())
    }

    /// Between the hands of a match, chance has one move: the next deal, which follows from the seed.
    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        match state.hand_is_over {
            false => Turn::Seat(state.table.mover),
            true if self.is_match(state) && self.totals(state).into_iter().max() < self.target => {
                Turn::Chance
            }
            true => Turn::Over,
        }
    }

    /// In the hand's order.
    #[inline(always)]
    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        let Turn::Seat(seat) = self.turn(state) else {
            return moves.extend((self.turn(state) == Turn::Chance).then_some(Move::DEAL));
        };
        let opening = self.forced_opening(state);
        let playable = opening.unwrap_or(state.table.playable());
        for &tile in state.order.iter().filter(|tile| playable & tile.bit() != 0) {
            moves.extend(state.table.ends.ways(tile));
        }
        if state.unseen[seat.index()] > 0 && opening.is_none() {
            self.list_guesses(state, moves);
        }
        if moves.is_empty() {
            moves.push(self.idle_move(&state.table));
        }
    }

    #[inline(always)]
    fn play(&self, state: &Position, choice: Move) -> Position {
        let mut next = state.clone();
        self.advance(&mut next, choice);
        next
    }

    #[inline(always)]
    fn advance(&self, state: &mut Position, choice: Move) {
        match choice {
            Move::DEAL => {
                *state = Position {
                    scores: self.totals(state),
                    ..self.deal_hand(mix(state.table.shuffle))
                }
            }
            _ => self.make(state, choice),
        }
    }

    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        if !self.is_match(state) {
            return share(self.hand_winners(state), seat);
        }
        let totals = self.totals(state);
        let is_highest = |seat: usize| totals.iter().all(|&total| total <= totals[seat]);
        share((0..self.seats()).map(|seat| u8::from(is_highest(seat)) << seat).sum(), seat)
    }

    /// The other hands, and the order of the boneyard and of the deals to come, are taken out. When
    /// a hand ends, all are turned up.
    fn view(&self, state: &Position, seat: Seat) -> Position {
        let mut view = Position { face_up: false, ..state.clone() };
        view.table.shuffle = 0;
        if state.hand_is_over {
            return view;
        }
        for other in state.seats().filter(|&other| other != seat).map(Seat::index) {
            let hand = std::mem::take(&mut view.table.hands[other]);
            view.unnamed |= hand;
            view.unseen[other] += hand.count_ones() as u8;
        }
        view.order.retain(|tile| state.table.hand(seat) & tile.bit() != 0);
        if state.laid.is_empty() && seat == state.table.mover {
            match self.forced_opening(state) {
                Some(opening) => self.note_opening(&mut view, opening),
                None => view.opens_freely = true,
            }
        }
        self.settle(&mut view);
        view
    }

    fn is_pass(&self, choice: Move) -> bool {
        [Move::PASS, Move::DRAW].contains(&choice)
    }
}

impl ZeroSum for Dominoes {
    /// Each tile may be drawn, passed on by all the others, and laid.
    fn plies_left(&self, state: &Position) -> u32 {
        let tiles = (state.table.held() | state.unnamed).count_ones();
        if self.is_match(state) { u32::MAX } else { tiles * (u32::from(self.players) + 1) }
    }
}
