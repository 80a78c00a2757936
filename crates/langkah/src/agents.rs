//! From an agent's spec to the agent, within what the API allows and with what its caller adds.

use langkah_core::{Message, message, text};
use langkah_runtime::agents::weights;
use langkah_runtime::agents::{AgentFactory, HUMAN};
use langkah_runtime::record::Record;
use langkah_runtime::{DynAgent, DynGame, SearchCache, Spec};

use crate::Api;
use crate::commands::list::all_agents;
use crate::shell::programs::ProgramAgent;
use crate::shell::{callbacks, quota};

/// What the agents of one request are given.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seating<'a> {
    /// See [`AgentFactory::shows_open_hands`].
    pub open_hands: bool,
    /// See [`AgentFactory::cache`].
    pub cache: Option<&'a SearchCache>,
}

impl Seating<'_> {
    pub const OPEN_HANDS: Self = Self { open_hands: true, cache: None };
}

impl Api {
    /// The agent that a spec names, or a sentence about the agents that would do.
    pub(crate) fn build_agent(
        &self,
        game: &DynGame,
        spec: &Spec,
    ) -> Result<Box<dyn DynAgent>, Message> {
        if let Some(own) = self.named_model(spec) {
            return self.learned_agent(game, &own?, true);
        }
        if spec.is_agent(crate::learn::agent::NAME) {
            return self.learned_agent(game, spec, false);
        }
        if let Some(program) = self.program(game, spec) {
            return Ok(Box::new(ProgramAgent::new(program?, game, spec)));
        }
        let mut spec = if self.has_quota { quota::agent(self, game, spec)? } else { spec.clone() };
        if let Some((path, read)) = weights::file_in(&spec).zip(self.read_file)
            && game.agent_takes(&spec, weights::OPTION)
        {
            spec = spec.with_text(weights::OPTION, read(&path)?);
        }
        let spec = &spec;
        let built =
            callbacks::build(self, game, spec).unwrap_or_else(|| game.build_agent(spec, None));
        built.map_err(|problem| match problem.id() {
            "unknown-agent" => self.misfit(game, spec).unwrap_or(problem),
            _ => problem,
        })
    }

    /// Why an agent that other games have does not suit this one.
    fn misfit(&self, game: &DynGame, spec: &Spec) -> Option<Message> {
        let agent = all_agents(self)
            .into_iter()
            .find(|agent| text::same_name(spec.agent(), &agent.name))?;
        let names = game.info().agents.join(", ");
        if agent.name == HUMAN {
            return Some(message!("human-is-no-agent", names = names));
        }
        let (need, games) = (Message::new(format!("need-{}", agent.name)), agent.games.join(", "));
        Some(message!(
            "agent-misfit",
            name = &agent.name,
            game = game.name(),
            need = need,
            games = games,
            names = names
        ))
    }

    /// Lets `work` seat agents at the positions of a record's game.
    pub(crate) fn with_agents<R>(
        &self,
        record: &Record,
        seating: Seating,
        work: impl FnOnce(&AgentFactory) -> R,
    ) -> R {
        let build = &|spec: &Spec| self.build_agent(&record.game, spec);
        let mut factory = AgentFactory::new(record, build, &self.cancel);
        (factory.shows_open_hands, factory.cache) = (seating.open_hands, seating.cache);
        work(&factory)
    }
}
