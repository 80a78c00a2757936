//! Runs an agent under a recorder, and completes its trace.

mod candidates;
mod deeper;
mod defeat;
pub mod maze;
pub mod puzzles;

use langkah_core::notation::{display_line, write_line};
use langkah_core::{Decision, Game, Line, Message, Notation, message, text};
use langkah_i18n::Language;
use langkah_runtime::agents::{AgentFactory, SeatedAgent};
use langkah_runtime::{DynGame, DynMove, DynState, Spec};

use crate::judge::{Judge, Place, Scored};
use crate::record::node_builder::NodeBuilder;
use crate::record::{Recorder, TraceKind};
use crate::root_search::can_judge;
use crate::student::{Algorithm, SearchedTree, compare_with_reference};
use crate::trace::{Focus, Status, Trace, words};

/// Explains one agent's move at one position.
pub struct Explainer<'a> {
    /// The game's agents.
    pub factory: &'a AgentFactory<'a>,
    /// The position.
    pub state: &'a DynState,
    /// The moves that led to it.
    pub moves: &'a [DynMove],
    /// The agent.
    pub spec: &'a Spec,
    /// The move to explain, if the agent has played one here already.
    pub played: Option<DynMove>,
    /// What to keep of its search.
    pub focus: Focus,
    /// An agent that is to say what a deeper search would have played.
    pub deeper: Option<&'a Spec>,
    /// What a user's own search is meant to be.
    pub against: Option<Algorithm>,
    /// The language of the sentences.
    pub language: Language,
}

/// An agent's answer, and how it came to it.
pub struct Explained<'a> {
    /// The agent, and what it saw.
    pub seated: SeatedAgent<'a>,
    /// Its answer.
    pub decision: Decision<DynMove>,
    /// Its time, with that of being watched.
    pub seconds: f64,
    /// Its steps.
    pub trace: Trace,
}

impl<'a> Explainer<'a> {
    /// Has the agent choose, and traces how it did.
    pub fn explain(&self) -> Result<Explained<'a>, Message> {
        let (game, mut seated) =
            (self.factory.game, self.factory.seat(self.spec, self.state, self.moves.len())?);
        let view = seated.view.clone();
        let mut trace = Trace::new(self.language, self.focus, game.as_node(&view).is_some())?;
        trace.is_engine = self.spec.is_agent("engine");
        let builder = NodeBuilder::new(game, &view, &trace, self.focus);
        let mut recorder = Recorder::new(&builder, &view);
        let (mut decision, seconds) = seated.decide(Some(&mut |event| recorder.on(&event)))?;
        let kind = recorder.write_trace(&mut trace, &decision)?;
        if let Some(played) = self.played.filter(|&played| played != decision.best.moves[0]) {
            self.use_played_move(played, &mut trace, &view, &mut decision)?;
        }
        match kind {
            TraceKind::Iterations => {
                candidates::add_steps(&mut trace, self, &builder, &view, &decision)?
            }
            TraceKind::Bare => {
                add_pick_steps(&mut trace, &builder, &seated, decision.best.moves[0])
            }
            TraceKind::Detailed | TraceKind::Rules => {}
        }
        self.conclude(&mut trace, &seated, &decision);
        match seated.take_exploration().filter(|own| !SearchedTree::of(own).is_bare()) {
            Some(exploration) => {
                let (search, limits) =
                    ((&exploration, decision.best.moves[0]), (self.focus, self.factory.cancel));
                compare_with_reference(&mut trace, search, self.against, limits)?
            }
            None if self.against.is_some() => return Err(message!("explain-against-misfit")),
            None => {}
        }
        if let Some(judge) = self.deeper {
            deeper::add_steps(&mut trace, self, judge, decision.best.moves[0])?;
        }
        if kind == TraceKind::Rules {
            defeat::add_steps(&mut trace, self, &builder)?;
        }

        let is_timed =
            self.spec.has("time") || self.spec.is_agent("engine") && !self.spec.has("nodes");
        let is_sampled = decision.simulations.is_some();
        decision.notes.extend(
            (self.focus.open.is_some() && is_timed && is_sampled)
                .then(|| message!("note-open-timed")),
        );
        decision.notes.extend(
            (self.spec.has("threads") && is_sampled).then(|| message!("note-one-thread-traced")),
        );
        Ok(Explained { seated, decision, seconds, trace })
    }

    /// A search that had earlier tables, or a clock, may not repeat. The move that it played is then
    /// scored by a search of its own, and takes the place of the new search's choice.
    fn use_played_move(
        &self,
        played: DynMove,
        trace: &mut Trace,
        view: &DynState,
        decision: &mut Decision<DynMove>,
    ) -> Result<(), Message> {
        let [own, other] = [played, decision.best.moves[0]]
            .map(|choice| self.factory.game.display_move(view, choice));
        let sentence = message!("trace-played-differs", choice = own, other = other);
        trace.add_step("played", None, sentence.clone());
        decision.notes.push(sentence);
        let listed = decision.others.iter().position(|line| line.moves[0] == played);
        let line = match listed {
            Some(index) => decision.others.remove(index),
            None if !can_judge(self.spec) => {
                Line { moves: vec![played], value: None, decided_in: None }
            }
            None => {
                let [_, scored] = self.score(played, self.spec)?;
                Line { value: scored.value(), decided_in: scored.decided_in, moves: scored.moves }
            }
        };
        let preferred = std::mem::replace(&mut decision.best, line);
        decision.others.splice(..0, listed.map(|_| preferred));
        decision.values.clear();
        Ok(())
    }

    /// The best line by `judge`, and that of `choice`.
    fn score(&self, choice: DynMove, judge: &Spec) -> Result<[Scored; 2], Message> {
        let (judge, place) = (
            Judge::agent(self.factory, judge.clone()),
            Place { state: self.state, moves: self.moves },
        );
        judge.compare(place, &judge.search(place)?, choice)
    }

    fn conclude(&self, trace: &mut Trace, seated: &SeatedAgent, decision: &Decision<DynMove>) {
        let numbers = trace.numbers();
        let (game, view, line) = (self.factory.game, &seated.view, &decision.best.moves);
        let moves = display_named_line(game, view, line);
        // A typed-in tree's numbers are MAX's, whoever is to move.
        let is_turned = game.fixed_maximiser().is_some_and(|max| max != seated.seat)
            && decision.simulations.is_none();
        let (seat, agent) = (game.seat_name(seated.seat), text::clean(&seated.spec.to_string()));
        let result = match decision
            .best
            .value
            .filter(|_| !trace.hides_value)
            .map(|value| if is_turned { -value } else { value })
        {
            Some(value) => message!(
                "trace-result-valued",
                seat = seat,
                choice = &moves[0],
                value = numbers.number(value)
            ),
            None => message!("trace-result", seat = seat, choice = &moves[0]),
        };
        trace.title = trace.say(message!(
            "trace-title",
            agent = agent,
            game = langkah_i18n::game_name(&game.spec(), trace.language),
            result = result.clone()
        ));
        let counts = match trace.cuts {
            0 => message!("trace-counts", nodes = decision.nodes),
            cuts => message!("trace-counts-cuts", nodes = decision.nodes, cuts = cuts),
        };
        let facts = [
            (moves.len() > 1)
                .then(|| message!("trace-best-line", line = line_text(trace, game, view, line))),
            (!decision.values.is_empty())
                .then(|| message!("trace-by-seat", values = numbers.vector(&decision.values))),
            Some(counts),
            trace
                .pruned
                .as_ref()
                .filter(|leaves| !leaves.is_empty())
                .map(|leaves| message!("trace-pruned", leaves = words::list(leaves))),
            self.focus.open.map(|number| message!("trace-opened", number = number)),
        ];
        let facts =
            facts.into_iter().flatten().map(|fact| trace.say(fact)).collect::<Vec<_>>().join(" ");
        if self.focus.open.is_none() {
            trace.mark_line(&write_line(game, view, line));
        }
        let root = trace.tree.iter().rposition(|node| node.parent.is_none());
        let sentence = message!("trace-conclusion", result = result, facts = &facts);
        trace.add_step("result", root, sentence).moves = moves;
        trace.remarks.push(facts);
    }
}

/// A line as people write it. In a typed-in tree, a move to a named node goes by that name.
fn display_named_line(game: &DynGame, start: &DynState, line: &[DynMove]) -> Vec<String> {
    let (mut moves, mut state) = (display_line(game, start, line), start.clone());
    if game.as_node(start).is_some() {
        for (word, &choice) in moves.iter_mut().zip(line) {
            game.advance(&mut state, choice);
            if let Some(name) = game.as_node(&state).and_then(|node| node.name) {
                *word = text::printable(&name, 40);
            }
        }
    }
    moves
}

/// A line in a sentence. Beside the names of a typed-in tree's nodes, a bare number would read as a value.
fn line_text(trace: &Trace, game: &DynGame, start: &DynState, line: &[DynMove]) -> String {
    let (named, plain) = (display_named_line(game, start, line), display_line(game, start, line));
    let pairs = || named.iter().zip(&plain);
    if named == plain || pairs().all(|(name, number)| name != number) {
        return named.join(" ");
    }
    let word = |(name, number): (&String, &String)| match name == number {
        true => trace.say(message!("trace-branch-name", number = number)),
        false => name.clone(),
    };
    pairs().map(word).collect::<Vec<_>>().join(", ")
}

/// The steps of an agent that evaluated nothing.
fn add_pick_steps(
    trace: &mut Trace,
    builder: &NodeBuilder,
    SeatedAgent { view, spec, .. }: &SeatedAgent,
    choice: DynMove,
) {
    let (game, root) = (builder.game, trace.add(None, builder.node(view)));
    let legal = game.moves(view);
    let (moves, text) = (builder.texts(view, &legal), game.display_move(view, choice));
    legal.iter().for_each(|&other| _ = trace.add(Some(root), builder.child(view, other)));
    let sentence = message!("trace-legal", count = moves.len(), list = words::list(&moves));
    trace.add_step("candidates", root, sentence).moves = moves;
    let sentence = match text::find_name(spec.agent(), &["first", "random"]) {
        _ if legal.len() == 1 => message!("trace-pick-only", choice = text),
        Some(0) => message!("trace-pick-first", choice = text),
        Some(_) => message!("trace-pick-random", choice = text, count = legal.len()),
        None if spec.name().ends_with("()") || spec.is_program() => {
            message!("trace-pick-guest", choice = text, name = spec.name())
        }
        None if game.is_pass(choice) => message!("trace-pick-pass"),
        None => message!("trace-pick-unweighed", choice = text),
    };
    let node = legal.iter().position(|&other| other == choice).map(|index| root + 1 + index);
    node.inspect(|&node| trace.set(node, |standing| standing.status = Status::Done));
    trace.add_step("pick", node, sentence);
}
