//! The agent `learned`.

use std::sync::Arc;

use langkah_core::{Context, Decision, Event, Halt, Limits, Line, Message, Meter, Random};
use langkah_runtime::{DynAgent, DynMove, DynObserver, DynState, Options};

use crate::{Estimate, Method, Model};

const DEFAULT_SIMULATIONS: u64 = 400;

/// Plays the move that a model likes best.
pub struct LearnedAgent {
    model: Arc<Model>,
    simulations: u32,
    limits: Limits,
}

impl LearnedAgent {
    /// A model that searches takes `simulations`, `time` and `nodes`.
    pub fn new(model: Arc<Model>, options: &mut Options) -> Result<Self, Message> {
        if model.settings.method != Method::AlphaZero {
            return Ok(Self::with_simulations(model, 0));
        }
        let limits = Limits {
            time: options.duration("time", None)?,
            nodes: options.count("nodes", 1..=u64::MAX)?,
            depth: None,
        };
        let usual = if limits.time.is_some() || limits.nodes.is_some() {
            1_000_000
        } else {
            DEFAULT_SIMULATIONS
        };
        Ok(Self {
            simulations: options.count_or("simulations", 0..=1_000_000, usual)? as u32,
            model,
            limits,
        })
    }

    pub(crate) fn with_simulations(model: Arc<Model>, simulations: u32) -> Self {
        Self { model, simulations, limits: Limits::default() }
    }
}

impl DynAgent for LearnedAgent {
    fn uses_open_hands(&self) -> bool {
        false
    }

    fn quick_move(&mut self, _: &DynState, _: &mut Random) -> Option<DynMove> {
        None
    }

    fn decide(
        &mut self,
        view: &DynState,
        context: &mut Context,
        observer: Option<DynObserver>,
    ) -> Result<Decision<DynMove>, Halt> {
        let mut meter = Meter::start(&self.limits, &context.cancel);
        let opinion = self.model.opinion(view, (self.simulations, &mut meter), &mut context.random);
        if let Some(observer) = observer {
            for Estimate { choice, value, search } in opinion.estimates {
                let search = search.map(|(prior, visits)| (prior.into(), visits));
                observer(Event::Estimate { choice, value: value.map(f64::from), search });
            }
        }
        let value = (f64::from(opinion.value) * 1e4).round() / 1e4;
        let line = Line { moves: opinion.line, value: Some(value), decided_in: opinion.decided_in };
        Ok(Decision { simulations: opinion.simulations, ..Decision::new(line, opinion.nodes) })
    }
}
