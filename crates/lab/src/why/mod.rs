//! Why a move is good or bad, in a player's words.
//!
//! A judge scores the move and its best rival. The game's detectors, and those that every game has,
//! make the claims that those lines bear out. `Case` puts them in order.

mod case;
mod known;
pub(crate) mod marks;
mod points;
pub(crate) mod standing;
mod threats;
mod words;

use langkah_core::{Game, Message, Notation, Seat, message, number};
use langkah_i18n::{Language, Translate};
use langkah_runtime::agents::MAX_LEVEL;
use langkah_runtime::capabilities::{Claim, Forecast};
use langkah_runtime::record::Record;
use langkah_runtime::{DynMove, Spec};
use schemars::JsonSchema;
use serde::Serialize;

pub(crate) use case::{Case, MAX_LINE_PLIES};
pub use marks::Arrow;

use crate::grade::Grade;
use crate::judge::{Judge, Place};
use crate::root_search::can_judge;

/// With fewer, two moves' chances of winning differ by an inaccuracy's worth too often by luck.
pub(crate) const RELIABLE_PLAYOUTS: u64 = 1000;

/// How good a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// No other move scores higher.
    Best,
    /// Another scores higher, by too little to matter.
    Good,
    /// As in a review.
    Inaccuracy,
    /// As in a review.
    Mistake,
    /// As in a review.
    Blunder,
}

/// A claim about a move, with its evidence.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Reason {
    /// Its name for programs, such as `fork`.
    pub kind: &'static str,
    /// The seat, from 1, that it favours.
    pub seat: usize,
    /// A sentence or two.
    pub text: String,
    /// Legal moves from the position that show it. It may begin with a rival of the move.
    pub line: Vec<String>,
    /// The same as people write them.
    pub line_text: Vec<String>,
    /// The names of the cells to mark.
    pub cells: Vec<String>,
    /// The same as places in the board's `cells` or `squares`.
    pub places: Vec<usize>,
    /// The moves of the line that the text is about, to draw.
    pub arrows: Vec<Arrow>,
}

/// A move, and why it is good or bad.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Why {
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// The move as people write it.
    pub text: String,
    /// The seat that plays it, from 1.
    pub seat: usize,
    /// How good it is.
    pub verdict: Verdict,
    /// The most important first.
    pub reasons: Vec<Reason>,
    /// Its value to its player, in the judge's units.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// Its player's chance of winning after it, from 0 to 1.
    pub share: Option<f64>,
    /// The best move, which may be this one.
    pub best: String,
    /// In a game of territory, who is expected to end with each cell after the move: from 1 for
    /// surely the first seat to -1 for surely the second.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub ownership: Vec<f64>,
    /// Beside `ownership`, the first seat's expected lead in points.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expected_lead: Option<f64>,
    /// The agent that scored the moves.
    pub judge: String,
    /// What the user should know about how the answer was reached.
    pub notes: Vec<String>,
}

/// What to say of an engine that plays weakly on purpose.
fn handicap(agent: &Spec) -> Result<Option<Message>, Message> {
    if !agent.is_agent("engine") {
        return Ok(None);
    }
    let level = agent.options().count("level", 1..=MAX_LEVEL)?.filter(|&level| level < MAX_LEVEL);
    let rating = agent.options().count("elo", 0..=u64::MAX)?;
    // As text, since a rating has no separator of thousands.
    let of_rating = rating.map(|rating| message!("reason-rating", rating = rating.to_string()));
    Ok(level.map(|level| message!("reason-level", level = level)).or(of_rating))
}

/// The agent that scores the moves. Reasons must be true, so the full engine stands in for a low
/// level, and for any other agent whose own choice is to be explained.
pub fn judge_for(agent: &Spec, has_move: bool) -> Result<Spec, Message> {
    Ok(match () {
        () if handicap(agent)?.is_some() => {
            agent.clone().without("level").without("elo").without("depth")
        }
        () if agent.is_agent("engine") || has_move && can_judge(agent) => agent.clone(),
        () => Spec::named("engine"),
    })
}

/// Explains `choice` at the end of a record, or else the move of `agent`. That is `None` where the
/// judge is an outside engine.
pub fn why(
    judge: &Judge,
    record: &Record,
    agent: Option<&Spec>,
    choice: Option<DynMove>,
    language: Language,
) -> Result<Why, Message> {
    let (game, state, moves) = (judge.game(), record.end(), record.line());
    let place = Place { state: &state, moves: &moves };
    let mut seated =
        judge.factory.seat(agent.unwrap_or(&Spec::named("first")), &state, moves.len())?;
    let is_judge = agent.is_none_or(|agent| agent.to_string() == judge.name);
    let choice = match choice {
        None if !is_judge => Some(seated.decide(None)?.0.best.moves[0]),
        choice => choice,
    };
    let search = judge.search(place)?;
    let (played, rival) = match choice.filter(|&choice| choice != search.decision.best.moves[0]) {
        Some(choice) => {
            judge.compare(place, &search, choice).map(|[best, played]| (played, Some(best)))?
        }
        None => (judge.best(place, &search), judge.runner_up(place, &search)?),
    };
    let earlier =
        moves.split_last().map(|(&last, rest)| (game.play_line(&record.start, rest), last));
    let mut case = Case::new(judge, place, search.seat, played, rival);
    case.previous = earlier.as_ref().map(|(state, last)| (state, *last));
    if case.played.moves[0] == search.decision.best.moves[0] {
        case.has_best_rival = judge.tuned(&search).is_some();
    } else {
        case.weigh_points();
    }
    case.weigh_last_pass(judge.last_pass(place, &search));

    let (choice, mut claims) = (case.played.moves[0], case.claims(language));
    let firsts_share = case
        .played
        .share()
        .map(|share| if search.seat == Seat::FIRST { share } else { 1.0 - share });
    let after = game.play(&state, choice);
    let counted = case.position_to_count(&state);
    let forecast = game.detectors().and_then(|own| own.forecast(&counted, firsts_share));
    claims.extend(forecast.as_ref().map(|forecast| case.expected_lead(&after, forecast, language)));
    let few_playouts = search.decision.simulations.filter(|&count| count < RELIABLE_PLAYOUTS);
    if let Some(admission) = agent.map(handicap).transpose()?.flatten() {
        claims.push(Claim::sentence("level", case.next_rival(), &[choice], admission));
    }
    let better = case.better().map(|better| better.moves[0]);
    let verdict = match case.grade {
        None if better.is_none() => Verdict::Best,
        None => Verdict::Good,
        Some(Grade::Inaccuracy) => Verdict::Inaccuracy,
        Some(Grade::Mistake) => Verdict::Mistake,
        Some(Grade::Blunder) => Verdict::Blunder,
    };
    Ok(Why {
        choice: game.write_move(&case.view, choice),
        text: game.display_move(&case.view, choice),
        seat: search.seat.number(),
        verdict,
        reasons: case.reasons(claims, language),
        value: case.played.value(),
        share: case.played.share(),
        best: game.write_move(&case.view, better.unwrap_or(choice)),
        expected_lead: forecast.as_ref().map(|forecast| forecast.lead),
        ownership: forecast.map(|Forecast { ownership, .. }| ownership).unwrap_or_default(),
        judge: judge.name.clone(),
        notes: seated
            .caveats
            .iter()
            .chain(&search.decision.notes)
            .chain(&few_playouts.map(|count| message!("note-few-playouts", count = count)))
            .map(|note| note.render(language))
            .collect(),
    })
}
