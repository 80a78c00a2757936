//! Each move of a recorded game beside the best that an agent finds.

mod annotate;
mod document;

pub use annotate::annotate;

use langkah_core::notation::{display_line, write_line};
use langkah_core::{Game, Message, Notation, Seat, Turn, message, number};
use langkah_i18n::{Language, Translate};
use langkah_runtime::agents::AgentFactory;
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, DynMove, DynState, Spec};
use schemars::JsonSchema;
use serde::Serialize;

use crate::root_search::{RootSearch, Valuation, is_two_player_perfect_information, result};

/// A better line is cut to this many plies, beyond which it is mostly guesswork.
const MAX_LINE_PLIES: usize = 8;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// It gives up at least 6 points of the hundred of a win.
    Inaccuracy,
    /// At least 12.
    Mistake,
    /// At least 20.
    Blunder,
}

/// A move of a game, beside the best.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1. Passes and rolls count.
    pub ply: usize,
    /// The seat that played it, from 1.
    pub seat: usize,
    /// The move.
    #[serde(rename = "move")]
    pub choice: String,
    /// The move as people write it.
    pub text: String,
    /// Its value to its player.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// The best move.
    pub best: String,
    /// That move's value.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub best_value: Option<f64>,
    /// How much more that is, and never less than 0.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub loss: Option<f64>,
    /// Its player's chance of winning after it, from 0 to 1.
    pub share: Option<f64>,
    /// The same after the best move.
    pub best_share: Option<f64>,
    /// `None` for a sound move.
    pub grade: Option<Grade>,
    /// The best line.
    pub line: Vec<String>,
    /// The same as people write it.
    pub line_text: Vec<String>,
    /// The move's number as its game's books print it.
    #[serde(skip)]
    number: String,
}

/// One seat's play, summed up.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedPlayer {
    /// The seat, with its player's name if the record has one.
    pub name: String,
    /// Its moves that were weighed.
    pub moves: usize,
    /// Those that were the agent's own choice.
    pub best_moves: usize,
    /// Those of each grade.
    pub inaccuracies: usize,
    /// See `inaccuracies`.
    pub mistakes: usize,
    /// See `inaccuracies`.
    pub blunders: usize,
    /// The mean of what they took from its chance of winning.
    pub mean_loss: f64,
}

/// Where a game was won and lost.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Review {
    /// The moves that a seat chose.
    pub moves: Vec<ReviewedMove>,
    /// By seat.
    pub players: Vec<ReviewedPlayer>,
    /// By seat, pairs of a ply and the chance of winning after it. In a game for two with nothing
    /// hidden there is only the first seat's.
    pub graph: Vec<Vec<(usize, f64)>>,
    /// The agent that judged.
    pub agent: String,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    language: Language,
}

impl ReviewedMove {
    fn share_lost(&self) -> Option<f64> {
        Some((self.best_share? - self.share?).max(0.0))
    }
}

impl Grade {
    fn of(share_lost: f64) -> Option<Self> {
        let grades = [(0.20, Self::Blunder), (0.12, Self::Mistake), (0.06, Self::Inaccuracy)];
        grades.into_iter().find(|&(least, _)| share_lost >= least).map(|(_, grade)| grade)
    }

    fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    fn name(self) -> Message {
        match self {
            Self::Inaccuracy => message!("review-inaccuracy"),
            Self::Mistake => message!("review-mistake"),
            Self::Blunder => message!("review-blunder"),
        }
    }
}

/// Searches each position, and the alternative to each bad move. `progress` is given how many are done, and of how many.
pub fn review(
    factory: &AgentFactory,
    record: &Record,
    agent: &Spec,
    language: Language,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Review, Message> {
    let (game, line) = (factory.game, record.line());
    if line.is_empty() {
        return Err(message!("review-no-moves"));
    }
    // A record may go on past an ending that the players can waive.
    let resumed = |state: DynState, ply: usize| {
        game.played_on(&state).filter(|_| ply < line.len()).unwrap_or(state)
    };
    let search_at = |state: &DynState, ply: usize| {
        if factory.cancel.is_cancelled() {
            return Err(message!("halt-cancelled"));
        }
        let is_needed = game.turn(state).seat().is_some()
            && (ply < line.len() || is_two_player_perfect_information(game));
        match is_needed.then(|| RootSearch::new(factory, agent, state, ply)).transpose()? {
            Some(found)
                if found.best().is_some()
                    && !found.in_shares
                    && game.info().clear_lead.is_none() =>
            {
                Err(message!("review-needs-shares", game = game.name()))
            }
            found => Ok(found),
        }
    };
    let mut graph =
        vec![Vec::new(); if is_two_player_perfect_information(game) { 1 } else { game.seats() }];
    let (mut state, mut moves) = (resumed(record.start.clone(), 0), Vec::new());
    let mut present = search_at(&state, 0)?;
    for (ply, played) in record.moves.iter().enumerate() {
        progress(ply, line.len());
        let after = resumed(game.play(&state, played.choice), ply + 1);
        let next = search_at(&after, ply + 1)?;
        if let Some(root_search) = present.filter(|_| !played.implied) {
            let seat = root_search.seat;
            let valuation = root_search.evaluate_move(game, played.choice, &after, || {
                Ok(next.as_ref().and_then(|next| next.to_seat(seat)))
            })?;
            let mut best = root_search.best();
            // The move played was searched a ply deeper than the best. Before it is blamed, so is the best.
            if is_two_player_perfect_information(game)
                && best.zip(valuation).is_some_and(|(best, valuation)| {
                    Grade::of(best.share - valuation.share).is_some()
                })
            {
                let choice = root_search.decision.best.moves[0];
                let other = search_at(&game.play(&state, choice), ply + 1)?;
                best = other.and_then(|other| other.to_seat(seat)).or(best);
            }
            let number = game.portable().map(|game| game.plies_before(&record.start) + ply);
            let number = number.map(|plies| {
                format!("{}{} ", plies / 2 + 1, if plies % 2 == 0 { "." } else { "..." })
            });
            moves.push(ReviewedMove {
                ply: ply + 1,
                number: number.unwrap_or_default(),
                ..describe(game, &state, played.choice, &root_search, [best, valuation])
            });
            plot(&mut graph, ply, &root_search);
        }
        (state, present) = (after, next);
    }
    present.inspect(|last| plot(&mut graph, line.len(), last));
    if game.turn(&state) == Turn::Over {
        let end = record.end();
        for (points, seat) in graph.iter_mut().zip(Seat::all(game.seats())) {
            points.push((
                line.len(),
                if record.dead.is_some() {
                    game.payoff(&end, seat)
                } else {
                    result(game, &end, seat).share
                },
            ));
        }
    }
    let players =
        Seat::all(game.seats()).map(|seat| sum_up(record, seat, &moves, language)).collect();
    let title = message!("review-title", game = game.spec()).render(language);
    Ok(Review { moves, players, graph, agent: agent.to_string(), title, language })
}

fn plot(graph: &mut [Vec<(usize, f64)>], ply: usize, root_search: &RootSearch) {
    let seat = if graph.len() == 1 { Seat::FIRST } else { root_search.seat };
    graph[seat.index()].extend(root_search.to_seat(seat).map(|valuation| (ply, valuation.share)));
}

fn describe(
    game: &DynGame,
    state: &DynState,
    choice: DynMove,
    root_search: &RootSearch,
    [best, valuation]: [Option<Valuation>; 2],
) -> ReviewedMove {
    let line = &root_search.decision.best.moves;
    let line = &line[..line.len().min(MAX_LINE_PLIES)];
    let mut reviewed = ReviewedMove {
        seat: root_search.seat.number(),
        choice: game.write_move(state, choice),
        text: game.display_move(state, choice),
        value: valuation.map(|valuation| valuation.value),
        best: game.write_move(state, line[0]),
        best_value: best.map(|best| best.value),
        loss: best.zip(valuation).map(|(best, valuation)| {
            if best.value > valuation.value { best.value - valuation.value } else { 0.0 }
        }),
        share: valuation.map(|valuation| valuation.share),
        best_share: best.map(|best| best.share),
        line: write_line(game, state, line),
        line_text: display_line(game, state, line),
        ..ReviewedMove::default()
    };
    reviewed.grade = reviewed.share_lost().and_then(Grade::of);
    reviewed
}

fn sum_up(
    record: &Record,
    seat: Seat,
    moves: &[ReviewedMove],
    language: Language,
) -> ReviewedPlayer {
    let role = record.game.seat_name(seat);
    let named = record
        .header(&role.render(Language::English))
        .or(record.players.get(seat.index()).map(String::as_str));
    let name = match named.filter(|name| !["", "?"].contains(name)) {
        Some(name) => {
            format!("{} ({})", role.render(language), langkah_core::text::printable(name, 40))
        }
        None => role.render(language),
    };
    let own = || {
        moves.iter().filter(|reviewed| reviewed.seat == seat.number() && reviewed.share.is_some())
    };
    let count = |grade| own().filter(|reviewed| reviewed.grade == Some(grade)).count();
    ReviewedPlayer {
        name,
        moves: own().count(),
        best_moves: own().filter(|reviewed| reviewed.choice == reviewed.best).count(),
        inaccuracies: count(Grade::Inaccuracy),
        mistakes: count(Grade::Mistake),
        blunders: count(Grade::Blunder),
        mean_loss: own().filter_map(ReviewedMove::share_lost).sum::<f64>()
            / own().count().max(1) as f64
            + 0.0,
    }
}
