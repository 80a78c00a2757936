//! A game whose type is known only at run time.

use std::any::Any;
use std::fmt;
use std::sync::Arc;

use langkah_core::board::Board;
use langkah_core::{Game, Message, Meter, Notation, Outcome, Random, Seat, Turn, fault, message};

use super::any_game::AnyGame;
use super::{DynMove, DynSolver, DynState};
use crate::capabilities::{DynPortable, DynRecords};
use crate::flow::Signal;
use crate::{Divided, GameEntry, GameInfo, Spec};

/// Any game, under one set of rules. It is a [`Game`] itself, at the cost of a virtual call for
/// each use. So no search runs on it: its agents run searches that were compiled for the real type.
#[derive(Clone)]
pub struct DynGame {
    pub(crate) inner: Arc<dyn AnyGame>,
    pub(super) info: Arc<GameInfo>,
}

impl DynGame {
    /// The game's properties.
    pub fn info(&self) -> &GameInfo {
        &self.info
    }

    /// Does work with the game on this thread. A [fault](langkah_core::fault) in a user's code becomes its error.
    pub fn guarded<R>(&self, work: impl FnOnce() -> Result<R, Message>) -> Result<R, Message> {
        let Some(interpreter) = self.info.interpreter else { return fault::catch(work)? };
        let (mut work, mut result) = (Some(work), Err(message!("halt-cancelled")));
        interpreter(&mut || {
            result = work.take().map_or(Err(message!("halt-cancelled")), |work| fault::catch(work)?)
        });
        result
    }

    /// The name that users type.
    pub fn name(&self) -> &str {
        &self.info.name
    }

    /// The entry that it came from.
    pub fn entry(&self) -> GameEntry {
        self.inner.entry()
    }

    /// The rules, if they are of this type.
    pub fn rules<G: Any>(&self) -> Option<&G> {
        self.inner.rules().downcast_ref()
    }

    /// The name and options that select these rules, as users type them.
    pub fn spec(&self) -> String {
        let options = self.inner.options().into_iter();
        options
            .fold(Spec::named(self.name()), |spec, (key, value)| spec.with_text(key, value))
            .to_string()
    }

    /// The exact solver, if the game has one.
    pub fn solver(&self) -> Option<Box<dyn DynSolver>> {
        self.inner.solver()
    }

    /// The value to `seat` of the term at this index of [`GameInfo::terms`].
    pub fn term(&self, index: usize, state: &DynState, seat: Seat) -> f64 {
        self.inner.term(index, state, seat)
    }

    /// The leaves at `depth` under each first move, with no draw rules.
    pub fn perft(&self, state: &DynState, depth: u32, meter: &mut Meter) -> Divided<DynMove> {
        self.inner.perft(state, depth, meter)
    }

    /// The signals of the state machine that play from here can give, besides those of every game.
    pub fn signals(&self, state: &DynState) -> Vec<Signal> {
        let usual = || self.info.chance.then_some(Signal::ChanceToMove).into_iter().collect();
        self.inner.signals(state).unwrap_or_else(usual)
    }

    /// For a position that leaves some hands out, a whole one that agrees with it.
    pub fn determinize(&self, state: &DynState, random: &mut Random) -> Option<DynState> {
        self.inner.determinize(state, random)
    }

    /// The file formats that are the game's own.
    pub fn records(&self) -> &dyn DynRecords {
        self.inner.records()
    }

    /// Its dialect of PGN, if it has one.
    pub fn portable(&self) -> Option<&dyn DynPortable> {
        self.inner.portable()
    }
}

impl fmt::Debug for DynGame {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.spec())
    }
}

impl Game for DynGame {
    type State = DynState;
    type Move = DynMove;
    type Moves = Vec<DynMove>;

    fn fitted_to(&self, start: &DynState) -> Self {
        self.inner.fitted_to(start)
    }

    fn can_win(&self, state: &DynState, seat: Seat) -> bool {
        self.inner.can_win(state, seat)
    }

    fn list_moves(&self, state: &DynState, moves: &mut Vec<DynMove>) {
        self.inner.list_moves(state, moves)
    }

    fn are_allies(&self, one: Seat, other: Seat) -> bool {
        self.inner.are_allies(one, other)
    }

    fn seats(&self) -> usize {
        self.inner.seats()
    }

    fn start(&self, random: &mut Random) -> DynState {
        self.inner.start(random)
    }

    fn turn(&self, state: &DynState) -> Turn {
        self.inner.turn(state)
    }

    fn play(&self, state: &DynState, choice: DynMove) -> DynState {
        self.inner.play(state, choice)
    }

    fn advance(&self, state: &mut DynState, choice: DynMove) {
        self.inner.advance(state, choice)
    }

    fn played_on(&self, state: &DynState) -> Option<DynState> {
        self.inner.played_on(state)
    }

    fn payoff(&self, state: &DynState, seat: Seat) -> f64 {
        self.inner.payoff(state, seat)
    }

    fn outcome(&self, state: &DynState, seat: Seat) -> Outcome {
        self.inner.outcome(state, seat)
    }

    fn reward(&self, state: &DynState, seat: Seat) -> f64 {
        self.inner.reward(state, seat)
    }

    fn view(&self, state: &DynState, seat: Seat) -> DynState {
        self.inner.view(state, seat)
    }

    fn fixed_maximiser(&self) -> Option<Seat> {
        self.inner.fixed_maximiser()
    }

    fn is_pass(&self, choice: DynMove) -> bool {
        self.inner.is_pass(choice)
    }

    fn is_legal(&self, state: &DynState, choice: DynMove) -> bool {
        self.inner.is_legal(state, choice)
    }

    fn count_moves(&self, state: &DynState) -> usize {
        self.inner.count_moves(state)
    }

    fn odds(&self, state: &DynState, choice: DynMove) -> f64 {
        self.inner.odds(state, choice)
    }

    fn random_move(&self, state: &DynState, random: &mut Random) -> DynMove {
        self.inner.random_move(state, random)
    }

    fn forced_pass(&self, state: &DynState) -> Option<DynMove> {
        self.inner.forced_pass(state)
    }
}

impl Notation for DynGame {
    fn is_initial_state(&self, state: &DynState, seed: u64) -> bool {
        self.inner.is_initial_state(state, seed)
    }

    fn readings(&self, state: &DynState, word: &str) -> Vec<DynMove> {
        self.inner.readings(state, word)
    }
    fn write_position(&self, state: &DynState) -> String {
        self.inner.write_position(state)
    }

    fn read_position(&self, text: &str) -> Result<DynState, Message> {
        self.inner.read_position(text)
    }

    fn is_meant_as_position(&self, line: &str) -> bool {
        self.inner.is_meant_as_position(line)
    }

    fn still_open(&self, line: &str, open: usize) -> usize {
        self.inner.still_open(line, open)
    }

    fn position_warning(&self, state: &DynState) -> Option<Message> {
        self.inner.position_warning(state)
    }

    fn write_move(&self, state: &DynState, choice: DynMove) -> String {
        self.inner.write_move(state, choice)
    }

    fn display_move(&self, state: &DynState, choice: DynMove) -> String {
        self.inner.display_move(state, choice)
    }

    fn read_move(&self, state: &DynState, word: &str) -> Option<DynMove> {
        self.inner.read_move(state, word)
    }

    fn moves_may_be_numbers(&self, state: &DynState) -> bool {
        self.inner.moves_may_be_numbers(state)
    }

    fn objection(&self, state: &DynState, word: &str) -> Option<Message> {
        self.inner.objection(state, word)
    }

    fn tolerates(&self, state: &DynState, choice: DynMove, recorded: bool) -> bool {
        self.inner.tolerates(state, choice, recorded)
    }

    fn bare_list(&self, list: String) -> String {
        self.inner.bare_list(list)
    }

    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        self.inner.split_word(word)
    }

    fn seat_name(&self, seat: Seat) -> Message {
        self.inner.seat_name(seat)
    }

    fn tally(&self, state: &DynState) -> Option<Vec<u32>> {
        self.inner.tally(state)
    }

    fn ending(&self, state: &DynState) -> Option<Message> {
        self.inner.ending(state)
    }

    fn board(&self, state: &DynState) -> Board {
        self.inner.board(state)
    }
}
