//! The virtual table behind a [`DynGame`]. This is compiled for each game, so it only forwards.

use std::any::Any;
use std::sync::Arc;

use langkah_core::board::Board;
use langkah_core::{Message, Meter, Notation, Outcome, Random, Seat, Turn};

use super::agent::ErasedAgent;
use super::solver::ErasedSolver;
use super::{DynAgent, DynGame, DynMove, DynSolver, DynState};
use crate::capabilities::{
    DynCounting, DynDealing, DynDetectors, DynLearnable, DynPortable, DynRecords, DynTypedTree,
};
use crate::entry::Definition;
use crate::flow::Signal;
use crate::{Divided, GameEntry, Options};

/// A game under one set of rules, with all that its entry says of it.
pub(crate) struct Erased<G: Notation> {
    pub rules: G,
    pub definition: Arc<Definition<G>>,
}

impl<G: Notation> Erased<G> {
    pub fn into_dyn(self) -> DynGame {
        DynGame { info: self.definition.info.clone(), inner: Arc::new(self) }
    }

    /// The same game under other rules.
    pub fn with_rules(&self, rules: G) -> DynGame {
        Self { rules, definition: self.definition.clone() }.into_dyn()
    }
}

pub(crate) trait AnyGame: Send + Sync {
    // `Game` and `Notation`.
    fn fitted_to(&self, start: &DynState) -> DynGame;
    fn can_win(&self, state: &DynState, seat: Seat) -> bool;
    fn is_initial_state(&self, state: &DynState, seed: u64) -> bool;
    fn readings(&self, state: &DynState, word: &str) -> Vec<DynMove>;
    fn list_moves(&self, state: &DynState, moves: &mut Vec<DynMove>);
    fn are_allies(&self, one: Seat, other: Seat) -> bool;
    fn seats(&self) -> usize;
    fn start(&self, random: &mut Random) -> DynState;
    fn turn(&self, state: &DynState) -> Turn;
    fn play(&self, state: &DynState, choice: DynMove) -> DynState;
    fn advance(&self, state: &mut DynState, choice: DynMove);
    fn played_on(&self, state: &DynState) -> Option<DynState>;
    fn payoff(&self, state: &DynState, seat: Seat) -> f64;
    fn outcome(&self, state: &DynState, seat: Seat) -> Outcome;
    fn reward(&self, state: &DynState, seat: Seat) -> f64;
    fn view(&self, state: &DynState, seat: Seat) -> DynState;
    fn fixed_maximiser(&self) -> Option<Seat>;
    fn is_pass(&self, choice: DynMove) -> bool;
    fn is_legal(&self, state: &DynState, choice: DynMove) -> bool;
    fn count_moves(&self, state: &DynState) -> usize;
    fn odds(&self, state: &DynState, choice: DynMove) -> f64;
    fn random_move(&self, state: &DynState, random: &mut Random) -> DynMove;
    fn forced_pass(&self, state: &DynState) -> Option<DynMove>;
    fn write_position(&self, state: &DynState) -> String;
    fn read_position(&self, text: &str) -> Result<DynState, Message>;
    fn is_meant_as_position(&self, line: &str) -> bool;
    fn still_open(&self, line: &str, open: usize) -> usize;
    fn position_warning(&self, state: &DynState) -> Option<Message>;
    fn write_move(&self, state: &DynState, choice: DynMove) -> String;
    fn display_move(&self, state: &DynState, choice: DynMove) -> String;
    fn read_move(&self, state: &DynState, word: &str) -> Option<DynMove>;
    fn moves_may_be_numbers(&self, state: &DynState) -> bool;
    fn objection(&self, state: &DynState, word: &str) -> Option<Message>;
    fn tolerates(&self, state: &DynState, choice: DynMove, recorded: bool) -> bool;
    fn bare_list(&self, list: String) -> String;
    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str>;
    fn seat_name(&self, seat: Seat) -> Message;
    fn tally(&self, state: &DynState) -> Option<Vec<u32>>;
    fn ending(&self, state: &DynState) -> Option<Message>;
    fn board(&self, state: &DynState) -> Board;

    // What the entry adds.
    fn rules(&self) -> &dyn Any;
    fn entry(&self) -> GameEntry;
    fn options(&self) -> Vec<(&'static str, String)>;
    fn build_agent(
        &self,
        index: usize,
        options: &mut Options,
    ) -> Result<Box<dyn DynAgent>, Message>;
    fn solver(&self) -> Option<Box<dyn DynSolver>>;
    fn term(&self, index: usize, state: &DynState, seat: Seat) -> f64;
    fn perft(&self, state: &DynState, depth: u32, meter: &mut Meter) -> Divided<DynMove>;
    fn signals(&self, state: &DynState) -> Option<Vec<Signal>>;
    fn determinize(&self, state: &DynState, random: &mut Random) -> Option<DynState>;
    fn records(&self) -> &dyn DynRecords;
    fn counting(&self) -> Option<&dyn DynCounting>;
    fn dealing(&self) -> Option<&dyn DynDealing>;
    fn detectors(&self) -> Option<&dyn DynDetectors>;
    fn learnable(&self) -> Option<&dyn DynLearnable>;
    fn portable(&self) -> Option<&dyn DynPortable>;
    fn typed_tree(&self) -> Option<&dyn DynTypedTree>;
}

impl<G: Notation> AnyGame for Erased<G> {
    fn fitted_to(&self, start: &DynState) -> DynGame {
        self.with_rules(self.rules.fitted_to(start.get()))
    }

    fn can_win(&self, state: &DynState, seat: Seat) -> bool {
        self.rules.can_win(state.get(), seat)
    }

    fn is_initial_state(&self, state: &DynState, seed: u64) -> bool {
        self.rules.is_initial_state(state.get(), seed)
    }

    fn readings(&self, state: &DynState, word: &str) -> Vec<DynMove> {
        self.rules.readings(state.get(), word).into_iter().map(DynMove::new).collect()
    }

    fn list_moves(&self, state: &DynState, moves: &mut Vec<DynMove>) {
        moves.extend(self.rules.moves(state.get()).iter().map(|&choice| DynMove::new(choice)));
    }

    fn are_allies(&self, one: Seat, other: Seat) -> bool {
        self.rules.are_allies(one, other)
    }

    fn seats(&self) -> usize {
        self.rules.seats()
    }

    fn start(&self, random: &mut Random) -> DynState {
        DynState::new(self.rules.start(random))
    }

    fn turn(&self, state: &DynState) -> Turn {
        self.rules.turn(state.get())
    }

    fn play(&self, state: &DynState, choice: DynMove) -> DynState {
        DynState::new(self.rules.play(state.get(), choice.get()))
    }

    fn advance(&self, state: &mut DynState, choice: DynMove) {
        self.rules.advance(state.get_mut(), choice.get())
    }

    fn played_on(&self, state: &DynState) -> Option<DynState> {
        self.rules.played_on(state.get()).map(DynState::new)
    }

    fn payoff(&self, state: &DynState, seat: Seat) -> f64 {
        self.rules.payoff(state.get(), seat)
    }

    fn outcome(&self, state: &DynState, seat: Seat) -> Outcome {
        self.rules.outcome(state.get(), seat)
    }

    fn reward(&self, state: &DynState, seat: Seat) -> f64 {
        self.rules.reward(state.get(), seat)
    }

    fn view(&self, state: &DynState, seat: Seat) -> DynState {
        DynState::new(self.rules.view(state.get(), seat))
    }

    fn fixed_maximiser(&self) -> Option<Seat> {
        self.rules.fixed_maximiser()
    }

    fn is_pass(&self, choice: DynMove) -> bool {
        self.rules.is_pass(choice.get())
    }

    fn is_legal(&self, state: &DynState, choice: DynMove) -> bool {
        self.rules.is_legal(state.get(), choice.get())
    }

    fn count_moves(&self, state: &DynState) -> usize {
        self.rules.count_moves(state.get())
    }

    fn odds(&self, state: &DynState, choice: DynMove) -> f64 {
        self.rules.odds(state.get(), choice.get())
    }

    fn random_move(&self, state: &DynState, random: &mut Random) -> DynMove {
        DynMove::new(self.rules.random_move(state.get(), random))
    }

    fn forced_pass(&self, state: &DynState) -> Option<DynMove> {
        self.rules.forced_pass(state.get()).map(DynMove::new)
    }

    fn write_position(&self, state: &DynState) -> String {
        self.rules.write_position(state.get())
    }

    fn read_position(&self, text: &str) -> Result<DynState, Message> {
        self.rules.read_position(text).map(DynState::new)
    }

    fn is_meant_as_position(&self, line: &str) -> bool {
        self.rules.is_meant_as_position(line)
    }

    fn still_open(&self, line: &str, open: usize) -> usize {
        self.rules.still_open(line, open)
    }

    fn position_warning(&self, state: &DynState) -> Option<Message> {
        self.rules.position_warning(state.get())
    }

    fn write_move(&self, state: &DynState, choice: DynMove) -> String {
        self.rules.write_move(state.get(), choice.get())
    }

    fn display_move(&self, state: &DynState, choice: DynMove) -> String {
        self.rules.display_move(state.get(), choice.get())
    }

    fn read_move(&self, state: &DynState, word: &str) -> Option<DynMove> {
        self.rules.read_move(state.get(), word).map(DynMove::new)
    }

    fn moves_may_be_numbers(&self, state: &DynState) -> bool {
        self.rules.moves_may_be_numbers(state.get())
    }

    fn objection(&self, state: &DynState, word: &str) -> Option<Message> {
        self.rules.objection(state.get(), word)
    }

    fn tolerates(&self, state: &DynState, choice: DynMove, recorded: bool) -> bool {
        self.rules.tolerates(state.get(), choice.get(), recorded)
    }

    fn bare_list(&self, list: String) -> String {
        self.rules.bare_list(list)
    }

    fn split_word<'a>(&self, word: &'a str) -> Vec<&'a str> {
        self.rules.split_word(word)
    }

    fn seat_name(&self, seat: Seat) -> Message {
        self.rules.seat_name(seat)
    }

    fn tally(&self, state: &DynState) -> Option<Vec<u32>> {
        self.rules.tally(state.get())
    }

    fn ending(&self, state: &DynState) -> Option<Message> {
        self.rules.ending(state.get())
    }

    fn board(&self, state: &DynState) -> Board {
        self.rules.board(state.get())
    }

    fn rules(&self) -> &dyn Any {
        &self.rules
    }

    fn entry(&self) -> GameEntry {
        GameEntry::of(self.definition.clone())
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        (self.definition.options)(&self.rules)
    }

    fn build_agent(
        &self,
        index: usize,
        options: &mut Options,
    ) -> Result<Box<dyn DynAgent>, Message> {
        let agent = self.definition.agents[index](&self.rules, options)?;
        Ok(Box::new(ErasedAgent { rules: self.rules.clone(), agent }))
    }

    fn solver(&self) -> Option<Box<dyn DynSolver>> {
        Some(Box::new(ErasedSolver(self.definition.solver.as_ref()?(&self.rules))))
    }

    fn term(&self, index: usize, state: &DynState, seat: Seat) -> f64 {
        (self.definition.term)(&self.rules, index, state.get(), seat)
    }

    fn perft(&self, state: &DynState, depth: u32, meter: &mut Meter) -> Divided<DynMove> {
        let branches = (self.definition.perft)(&self.rules, state.get(), depth, meter)?;
        Ok(branches.into_iter().map(|(choice, leaves)| (DynMove::new(choice), leaves)).collect())
    }

    fn signals(&self, state: &DynState) -> Option<Vec<Signal>> {
        Some(self.definition.signals?(&self.rules, state.get()))
    }

    fn determinize(&self, state: &DynState, random: &mut Random) -> Option<DynState> {
        self.definition.determinize?(&self.rules, state.get(), random).map(DynState::new)
    }

    fn records(&self) -> &dyn DynRecords {
        self
    }

    fn counting(&self) -> Option<&dyn DynCounting> {
        Some(self.definition.counting?(self))
    }

    fn dealing(&self) -> Option<&dyn DynDealing> {
        Some(self.definition.dealing?(self))
    }

    fn detectors(&self) -> Option<&dyn DynDetectors> {
        Some(self.definition.detectors?(self))
    }

    fn learnable(&self) -> Option<&dyn DynLearnable> {
        Some(self.definition.learnable?(self))
    }

    fn portable(&self) -> Option<&dyn DynPortable> {
        Some(self.definition.portable?(self))
    }

    fn typed_tree(&self) -> Option<&dyn DynTypedTree> {
        Some(self.definition.typed_tree?(self))
    }
}
