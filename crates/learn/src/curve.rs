//! A run's strength against fixed opponents, round by round.

use std::collections::HashSet;
use std::sync::Arc;

use langkah_arena::{PARTS, Tally};
use langkah_core::{Cancel, Context, Game, Message, Random, Seat, Stream, Turn, message, text};
use langkah_i18n::{Language, Translate};
use langkah_render::chart::{self, Axis, Series};
use langkah_render::{Scene, Table};
use langkah_runtime::agents::explain_halt;
use langkah_runtime::{DynAgent, Spec};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{LearnedAgent, Model};

/// So that two agents that never vary do not play one game over and over.
const RANDOM_PLIES: usize = 2;

/// How a run stood after a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CurvePoint {
    /// The rounds that were done. The untrained model is round 0.
    pub round: u32,
    /// The games of self-play so far.
    pub games: u64,
    /// The time so far.
    pub seconds: f64,
    /// One for each opponent.
    pub scores: Vec<CurveScore>,
}

/// The result of some games against one opponent, with the seats rotated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct CurveScore {
    /// The opponent.
    pub against: String,
    /// The mean share of the win.
    pub score: f64,
    /// The low end of its 95% interval.
    pub low: f64,
    /// The high end.
    pub high: f64,
}

/// Plays the same openings and dice each time, so that a change in the score is the model's. It gives up when `stop` says so.
pub(crate) fn measure(
    model: &Arc<Model>,
    (name, opponent): (&Spec, &mut dyn DynAgent),
    games: usize,
    (cancel, stop): (&Cancel, &dyn Fn() -> bool),
) -> Result<CurveScore, Message> {
    let (game, seats) = (&model.encoder.game, model.encoder.game.seats());
    let mut own = LearnedAgent::with_simulations(model.clone(), model.settings.simulations);
    let (mut tally, mut distinct) = (Tally::default(), HashSet::new());
    for round in (0..games.div_ceil(seats) as u64).take_while(|&round| round < 2 || !stop()) {
        let mut shares = 0.0;
        for seat in Seat::all(seats) {
            let (mut dice, mut context) = (
                Random::new(round, Stream::Roll(0)),
                Context::seeded(round * 8 + seat.index() as u64).with_cancel(cancel.clone()),
            );
            let (mut state, mut line) = (game.initial_state(round), Vec::new());
            // With one seat, a random move would only spoil the agent's own game.
            let is_varied = game.info().chance || game.info().hidden_information || seats == 1;
            while game.turn(&state) != Turn::Over {
                let choice =
                    match game.turn(&state).seat().filter(|_| {
                        is_varied || line.len() >= RANDOM_PLIES || name.is_agent("random")
                    }) {
                        Some(mover) if game.count_moves(&state) > 1 => {
                            let agent: &mut dyn DynAgent =
                                if game.are_allies(mover, seat) { &mut own } else { opponent };
                            agent
                                .decide(&game.view(&state, mover), &mut context, None)
                                .map_err(explain_halt)?
                                .best
                                .moves[0]
                        }
                        _ => game.random_move(&state, &mut dice),
                    };
                line.push(choice);
                game.advance(&mut state, choice);
            }
            shares += Seat::all(seats)
                .filter(|&ally| game.are_allies(ally, seat))
                .map(|ally| game.payoff(&state, ally))
                .sum::<f64>();
            distinct.insert((seat.index(), line, game.info().hidden_information.then_some(round)));
        }
        tally.add((shares * PARTS as f64).round() as u64, seats as u64);
    }
    let (low, high) = tally.interval(distinct.len() as u64);
    Ok(CurveScore { against: name.to_string(), score: tally.score(), low, high })
}

/// A row for each round and opponent.
pub fn table(curve: &[CurvePoint]) -> Table {
    let mut table = Table::default();
    for key in ["round", "games", "seconds", "against", "score", "low", "high"] {
        table.add_column(key, key.to_owned());
    }
    for (point, own) in
        curve.iter().flat_map(|point| point.scores.iter().map(move |own| (point, own)))
    {
        let [score, low, high] = [own.score, own.low, own.high].map(|share| format!("{share:.4}"));
        let seconds = format!("{:.2}", point.seconds);
        table.rows.push(vec![
            point.round.to_string(),
            point.games.to_string(),
            seconds,
            own.against.clone(),
            score,
            low,
            high,
        ]);
    }
    table
}

/// A line for each opponent, with its intervals.
pub fn figure(curve: &[CurvePoint], title: &str, language: Language) -> Scene {
    let mut series: Vec<Series> = Vec::new();
    for (point, own) in
        curve.iter().flat_map(|point| point.scores.iter().map(move |own| (point, own)))
    {
        let name =
            message!("curve-against", name = text::printable(&own.against, 60)).render(language);
        if series.iter().all(|known| known.name != name) {
            series.push(Series { name: name.clone(), ..Series::default() });
        }
        for line in series.iter_mut().filter(|known| known.name == name) {
            line.points.push([point.games as f64, 100.0 * own.score]);
            line.intervals.push([100.0 * own.low, 100.0 * own.high]);
        }
    }
    let games = Axis::logarithmic(
        message!("curve-games").render(language),
        curve.last().map_or(0, |point| point.games).max(10) as f64,
    );
    let scores = Axis::linear(message!("curve-score").render(language), 0.0, 100.0);
    chart::lines(&games, &scores, &series)
        .captioned(title, &[message!("curve-remark").render(language)])
}
