//! An agent at a position, shown only what its seat may see.

use langkah_core::{
    Cancel, Context, Decision, Game, Message, Notation, Random, Seat, Stream, Turn, message,
};
use web_time::Instant;

use super::explain_halt;
use crate::cache::Owner;
use crate::exploration::Exploration;
use crate::record::Record;
use crate::{DynAgent, DynGame, DynMove, DynObserver, DynState, SearchCache, Spec};

/// Makes the agent that a spec names.
pub type Build<'a> = &'a (dyn Fn(&Spec) -> Result<Box<dyn DynAgent>, Message> + Sync);

/// Seats agents at the positions of one game.
pub struct AgentFactory<'a> {
    /// The rules.
    pub game: &'a DynGame,
    /// Stops every search.
    pub cancel: &'a Cancel,
    /// Whether the searches that can use them are shown the hands that the user typed in.
    pub shows_open_hands: bool,
    /// Where the agents keep their tables. With none, a search repeats exactly.
    pub cache: Option<&'a SearchCache>,
    record: &'a Record,
    build: Build<'a>,
}

/// An agent with a move to choose. It draws the same random numbers each time that it is asked.
pub struct SeatedAgent<'a> {
    agent: Box<dyn DynAgent>,
    context: Context,
    cache: Option<(&'a SearchCache, Owner)>,
    /// The agent that was seated, which may stand in for the one that was named.
    pub spec: Spec,
    /// The seat to move.
    pub seat: Seat,
    /// What it is shown.
    pub view: DynState,
    /// What the user should know about that.
    pub caveats: Vec<Message>,
}

impl<'a> AgentFactory<'a> {
    /// For the rules and the seed of a record.
    pub fn new(record: &'a Record, build: Build<'a>, cancel: &'a Cancel) -> Self {
        Self { game: &record.game, cancel, shows_open_hands: false, cache: None, record, build }
    }

    /// Seats an agent at the position after `plies` moves of the game.
    pub fn seat(
        &self,
        spec: &Spec,
        state: &DynState,
        plies: usize,
    ) -> Result<SeatedAgent<'a>, Message> {
        let (game, mut agent) = (self.game, (self.build)(spec)?);
        let seat = match game.turn(state) {
            Turn::Seat(seat) => seat,
            Turn::Chance => {
                let results: Vec<_> = game
                    .moves(state)
                    .iter()
                    .map(|&choice| game.write_move(state, choice))
                    .collect();
                return Err(message!("chance-to-move", results = results.join(" ")));
            }
            Turn::Over => return Err(message!("nobody-to-move")),
        };
        let view = game.view(state, seat);
        if game.count_moves(&view) == 0 {
            return Err(message!("no-move-listed"));
        }
        let suited = game.agent_for(&view, spec)?;
        if suited != *spec {
            agent = (self.build)(&suited)?;
        }
        agent.prepare(self.record, state, plies)?;
        let (view, caveats) = match game.laid_open(state).filter(|_| self.shows_open_hands) {
            Some(open) if agent.uses_open_hands() => {
                (open, game.solver().map(|solver| solver.caveats(game, state)).unwrap_or_default())
            }
            Some(_) => (view, vec![message!("note-own-hand-only")]),
            None => (view, Vec::new()),
        };
        let random = Random::new(self.record.seed.unwrap_or_default(), Stream::Agent(plies));
        let context = Context::new(random).with_cancel(self.cancel.clone());
        let caveats = game.position_warning(state).into_iter().chain(caveats).collect();
        let cache = self.cache.map(|cache| (cache, self.owner(&suited, seat)));
        Ok(SeatedAgent { agent, context, cache, spec: suited, seat, view, caveats })
    }

    fn owner(&self, spec: &Spec, seat: Seat) -> Owner {
        Owner {
            game: [self.game.spec(), self.game.write_position(&self.record.start)].join("\n"),
            agent: ["time", "nodes", "depth", "lines"]
                .into_iter()
                .fold(spec.clone(), Spec::without),
            seat: self.game.info().hidden_information.then_some(seat),
        }
    }
}

impl SeatedAgent<'_> {
    /// Asks it to choose among only these of the legal moves. The tuned search does.
    pub fn restrict(&mut self, game: &DynGame, is_wanted: impl Fn(DynMove) -> bool) {
        let legal = game.moves(&self.view);
        self.context.root_moves =
            (0..legal.len()).filter(|&place| is_wanted(legal[place])).collect();
    }
    /// See [`DynAgent::take_exploration`].
    pub fn take_exploration(&mut self) -> Option<Exploration> {
        self.agent.take_exploration()
    }

    /// The agent's answer, and its time in seconds.
    pub fn decide(
        &mut self,
        observer: Option<DynObserver>,
    ) -> Result<(Decision<DynMove>, f64), Message> {
        let (mut context, started) = (self.context.clone(), Instant::now());
        if let Some((cache, owner)) = &self.cache {
            (context.kept, context.in_session) = (cache.take(owner), true);
        }
        let decision = self.agent.decide(&self.view, &mut context, observer);
        if let (Some((cache, owner)), Some(kept)) = (&self.cache, context.kept.take()) {
            cache.put(owner.clone(), kept);
        }
        Ok((decision.map_err(explain_halt)?, started.elapsed().as_secs_f64()))
    }
}
