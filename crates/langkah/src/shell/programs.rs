//! Other programs as agents outside a match. A request never starts a command of its own choosing:
//! the shell lists those that its user typed.

use std::sync::Arc;

use langkah_arena::outside::{Answer, ExternalAgent, Fault, GameStart, Step, steps};
use langkah_core::{
    Context, Decision, Game, Halt, Message, Notation, Random, Seat, fault, message, text,
};
use langkah_lab::student::SearchedTree;
use langkah_runtime::exploration::Exploration;
use langkah_runtime::record::Record;
use langkah_runtime::{DynAgent, DynGame, DynMove, DynObserver, DynState, Spec};

use crate::Api;

/// Makes the program that a spec names, for the game with a name. It is not started yet.
pub type SpawnAgent = fn(&str, &str) -> Result<Box<dyn ExternalAgent>, Message>;

#[derive(Debug)]
pub(crate) struct Programs {
    spawn: SpawnAgent,
    /// Each with the name that requests use, unless they use the spec itself.
    allowed: Vec<(Option<String>, Spec)>,
}

/// The same API, in which these programs are agents.
pub fn with_programs(api: Api, spawn: SpawnAgent, allowed: Vec<(Option<String>, Spec)>) -> Api {
    Api { programs: Some(Arc::new(Programs { spawn, allowed })), ..api }
}

impl Api {
    /// The names of the programs and the learned agents that can play a game.
    pub(crate) fn program_names(&self, game: &DynGame) -> Vec<String> {
        let names = self
            .programs
            .iter()
            .flat_map(|programs| &programs.allowed)
            .filter_map(|(name, _)| name.clone());
        names.filter(|name| self.build_agent(game, &Spec::named(name)).is_ok()).collect()
    }

    /// The spec of the learned agent that has a spec's name, if one has. A request may change only its simulations.
    pub(crate) fn named_model(&self, spec: &Spec) -> Option<Result<Spec, Message>> {
        let is_meant = |name: &String| text::same_name(name, spec.name());
        let (_, own) = self
            .programs
            .as_ref()?
            .allowed
            .iter()
            .find(|(name, own)| name.as_ref().is_some_and(is_meant) && !own.is_program())?;
        let mut options = spec.options();
        let is_plain =
            options.count("simulations", 0..=u64::MAX).and_then(|_| options.finish(spec.name()));
        Some(is_plain.map(|_| own.clone().with_options_of(spec)))
    }

    /// The program that a spec names, if it names one. A request may change only its depth.
    pub(crate) fn program(
        &self,
        game: &DynGame,
        spec: &Spec,
    ) -> Option<Result<Box<dyn ExternalAgent>, Message>> {
        let command = |spec: &Spec| spec.clone().without("depth");
        let is_meant = |(name, own): &&(Option<String>, Spec)| match name {
            Some(name) => text::same_name(name, spec.name()),
            None => command(own) == command(spec),
        };
        let found = self
            .programs
            .as_ref()
            .and_then(|programs| Some((programs.spawn, programs.allowed.iter().find(is_meant)?)));
        let Some((spawn, (name, own))) = found else {
            return spec.is_program().then(|| Err(message!("program-not-allowed")));
        };
        let Some(name) = name else { return Some(spawn(game.name(), &spec.to_string())) };
        let with_depth = || {
            let mut options = spec.options();
            let depth = options.count("depth", 1..=255)?;
            options.finish(name)?;
            spawn(
                game.name(),
                &depth
                    .map_or(own.clone(), |depth| own.clone().with_count("depth", depth))
                    .to_string(),
            )
        };
        Some(with_depth())
    }
}

/// Starts a game for a program, as its seat sees it.
pub(crate) fn begin(
    program: &mut dyn ExternalAgent,
    game: &DynGame,
    (start, seat): (&DynState, Seat),
    seed: u32,
) -> Result<(), Fault> {
    let start = &game.write_position(&game.view(start, seat));
    program.begin(&GameStart {
        game: &game.spec(),
        seat,
        seats: game.seats(),
        start,
        seed,
        clock: None,
    })
}

/// Tells an observer of a search that is known by its questions, and completes its decision.
pub(crate) fn decision_of(
    choice: DynMove,
    exploration: &Exploration,
    observer: Option<DynObserver>,
) -> Decision<DynMove> {
    if let Some(observer) = observer {
        let tree = SearchedTree::of(exploration);
        if !tree.is_bare() {
            tree.replay(observer);
        }
    }
    let nodes = if exploration.is_used() { exploration.nodes.len() as u64 } else { 0 };
    Decision {
        depth: exploration.depth,
        ..Decision::of_move(choice, exploration.claimed_value, nodes)
    }
}

pub(crate) struct ProgramAgent {
    program: Box<dyn ExternalAgent>,
    game: DynGame,
    name: String,
    /// The first position and the moves since, where they are known.
    history: Option<(DynState, Vec<Step>)>,
    has_begun: bool,
    last: Option<Exploration>,
}

impl ProgramAgent {
    pub fn new(program: Box<dyn ExternalAgent>, game: &DynGame, spec: &Spec) -> Self {
        Self {
            program,
            game: game.clone(),
            name: spec.to_string(),
            history: None,
            has_begun: false,
            last: None,
        }
    }

    fn begin(&mut self, state: &DynState, seed: u64) -> Result<(), Fault> {
        let start = self.history.as_ref().map_or(state, |(start, _)| start);
        let seat = self.game.turn(state).seat().unwrap_or(Seat::FIRST);
        // The seed of the game would give its deal and its dice away.
        begin(
            &mut *self.program,
            &self.game,
            (start, seat),
            (langkah_core::mix(!seed) >> 33) as u32,
        )
    }

    fn failure(&mut self, fault: &Fault) -> Message {
        let (_, stderr) = self.program.terminate();
        let lines: Vec<_> = stderr.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
        let problem = message!(
            "program-failed",
            name = &self.name,
            reason = fault.reason(),
            advice = fault.advice()
        );
        match lines[lines.len().saturating_sub(4)..].join(" / ") {
            tail if tail.is_empty() => problem,
            tail => message!("program-stderr", problem = problem, tail = tail),
        }
    }
}

impl DynAgent for ProgramAgent {
    fn uses_open_hands(&self) -> bool {
        false
    }

    fn quick_move(&mut self, view: &DynState, _: &mut Random) -> Option<DynMove> {
        self.game.forced_pass(view)
    }

    fn prepare(&mut self, record: &Record, state: &DynState, plies: usize) -> Result<(), Message> {
        let line = record.line();
        let (moves, reached) = steps(&self.game, &record.start, &line[..plies.min(line.len())]);
        let leads_here = self.game.write_position(&reached) == self.game.write_position(state);
        (self.history, self.has_begun) = (leads_here.then(|| (record.start.clone(), moves)), true);
        self.program.validate()?;
        self.begin(state, record.seed.unwrap_or_default()).map_err(|fault| self.failure(&fault))
    }

    fn decide(
        &mut self,
        view: &DynState,
        context: &mut Context,
        observer: Option<DynObserver>,
    ) -> Result<Decision<DynMove>, Halt> {
        let seed = context.random.bits();
        let begun =
            if std::mem::take(&mut self.has_begun) { Ok(()) } else { self.begin(view, seed) };
        let moves = self.history.as_ref().map_or(&[][..], |(_, moves)| moves);
        let answer = begun.and_then(|()| {
            self.program.answer(view, Exploration::new(&self.game, view, None, seed), moves, None)
        });
        let Answer { choice, nodes, are_nodes_claimed, exploration } =
            answer.unwrap_or_else(|fault| fault::raise(self.failure(&fault)));
        let mut decision = Decision { nodes, ..decision_of(choice, &exploration, observer) };
        decision
            .notes
            .extend(are_nodes_claimed.then(|| message!("note-nodes-claimed", name = &self.name)));
        self.last = Some(exploration);
        Ok(decision)
    }

    fn take_exploration(&mut self) -> Option<Exploration> {
        self.last.take()
    }
}
