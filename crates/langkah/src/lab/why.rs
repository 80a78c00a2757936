//! Why a move is good or bad.

use langkah_core::notation::MoveReader;
use langkah_core::{Message, text};
use langkah_lab::why::{Why, judge_for, why};
use langkah_runtime::{DynGame, SearchCache, Spec};
use schemars::JsonSchema;
use serde::Deserialize;

use crate::agents::Seating;
use crate::commands::best::DEFAULT_AGENT;
use crate::{Api, Error, Setup};

/// Asks why a move is good or bad.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct WhyRequest {
    /// The game so far.
    #[serde(flatten)]
    pub setup: Setup,
    /// Any legal move; `None` is the agent's own choice.
    #[serde(rename = "move")]
    pub choice: Option<String>,
    /// The agent, with any options; `None` is `engine`. The full engine judges the moves of a low
    /// level, and another agent's own choice.
    pub agent: Option<String>,
    /// As in [`BestRequest`](crate::BestRequest).
    pub session: Option<String>,
}

impl WhyRequest {
    /// About the engine's own choice.
    pub fn new(setup: Setup) -> Self {
        Self { setup, choice: None, agent: None, session: None }
    }

    /// About this move.
    pub fn with_move(self, choice: impl Into<String>) -> Self {
        Self { choice: Some(choice.into()), ..self }
    }

    /// Asks another agent.
    pub fn with_agent(self, agent: impl Into<String>) -> Self {
        Self { agent: Some(agent.into()), ..self }
    }

    fn answer(&self, api: &Api, game: &DynGame) -> Result<Why, Message> {
        let (record, agent) = (
            self.setup.replay_for_mover(api, game)?,
            self.agent.as_deref().unwrap_or(DEFAULT_AGENT),
        );
        let read =
            |word: &str| MoveReader::legal_move(&record.game, &record.end(), &text::clean(word));
        let choice = self.choice.as_deref().map(read).transpose()?;
        // The rivals are searched with the tables of the first search.
        let (lease, own) = (api.sessions.lease(self.session.as_deref())?, SearchCache::default());
        api.with_agents(
            &record,
            Seating { open_hands: false, cache: lease.cache().or(Some(&own)) },
            |factory| {
                if let Some(judge) = api.outside_judge(factory, &record, agent)? {
                    return why(&judge, &record, None, choice, api.language);
                }
                let agent = Spec::parse(agent)?;
                let judge =
                    langkah_lab::Judge::agent(factory, judge_for(&agent, choice.is_some())?);
                why(&judge, &record, Some(&agent), choice, api.language)
            },
        )
    }
}

impl Api {
    /// Gives the reasons for or against a move. Each comes with a line of play that shows it.
    ///
    /// ```
    /// use langkah::{Api, Setup, lab::{Verdict, WhyRequest}};
    ///
    /// let setup = Setup::new("chess").with_moves("f3 e5");
    /// let why = Api::new().why(&WhyRequest::new(setup).with_move("g4").with_agent("engine:depth=4"))?;
    /// assert_eq!((why.verdict, &*why.reasons[0].text), (Verdict::Blunder, "g4 allows mate in one: Qh4#."));
    /// # Ok::<(), langkah::Error>(())
    /// ```
    pub fn why(&self, request: &WhyRequest) -> Result<Why, Error> {
        self.run(&request.setup.game, |game| request.answer(self, game))
    }
}
