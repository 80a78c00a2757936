//! Each move of a recorded game beside the best that a judge finds.

mod annotate;
mod diagram;
mod document;
mod scoring;

pub use annotate::annotate;

use langkah_core::board::Board;
use langkah_core::notation::{display_line, write_line};
use langkah_core::{Game, Message, Notation, Seat, Turn, message, number};
use langkah_i18n::{Language, Translate};
use langkah_runtime::ScoreUnit;
use langkah_runtime::record::Record;
use schemars::JsonSchema;
use serde::Serialize;

pub use crate::grade::Grade;
use crate::judge::{Judge, Place};
use crate::root_search::{is_two_player_perfect_information, result};
use crate::why::{Case, MAX_LINE_PLIES, RELIABLE_PLAYOUTS, Reason};
use scoring::Judged;

/// A move's accuracy halves with each loss of this much of the win, which is a mistake's worth.
const HALF_ACCURACY: f64 = 0.12;

/// A move of a game, beside the best.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// Its place in the game, from 1. Passes and rolls count.
    pub ply: usize,
    /// Its number in a list of moves, such as `5.` or `5...`. Where moves do not go in pairs it is the ply.
    pub number: String,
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
    /// Why it is good or bad, the most important first.
    pub reasons: Vec<Reason>,
    /// The chance that it gives up beside the move against which it is graded.
    #[serde(skip)]
    share_lost: Option<f64>,
    /// For a table, its score and the best move's.
    #[serde(skip)]
    scores: [String; 2],
    /// The position before a mistake, as its player saw it.
    #[serde(skip)]
    board: Option<Board>,
}

/// One seat's play, summed up.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ReviewedPlayer {
    /// The seat, with its player's name if the record has one.
    pub name: String,
    /// Its moves that were weighed.
    pub moves: usize,
    /// Those for which the judge found no better move.
    pub best_moves: usize,
    /// Those of each grade.
    pub inaccuracies: usize,
    /// See `inaccuracies`.
    pub mistakes: usize,
    /// See `inaccuracies`.
    pub blunders: usize,
    /// The mean of what they took from its chance of winning.
    pub mean_loss: f64,
    /// From 0 to 1, the mean over the moves in which it had a choice; `None` if it never had. A move
    /// that loses nothing counts 1, and each 12 points of the hundred that it loses halve that. A move
    /// with a grade counts as losing at least the points of that grade.
    pub accuracy: Option<f64>,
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
    #[serde(skip)]
    seats: Vec<String>,
    /// What the scores count, if they are more than chances of winning.
    #[serde(skip)]
    unit: Option<&'static str>,
    /// Whether a move may also be marked for the points that it loses.
    #[serde(skip)]
    ends_in_count: bool,
    /// The playouts of the median search, if they are too few to rely on.
    #[serde(skip)]
    few_playouts: Option<u64>,
}

/// What a reader should know before trusting the marks.
pub fn caveat(review: &Review) -> Option<Message> {
    review.few_playouts.map(|count| message!("review-few-playouts", count = count))
}

impl ReviewedMove {
    /// Far ahead or behind, even a bad move hardly changes the chance, so its grade counts too.
    fn accuracy(&self) -> Option<f64> {
        let lost = self.share_lost?.max(self.grade.map_or(0.0, Grade::least_loss));
        Some(0.5_f64.powf(lost / HALF_ACCURACY))
    }

    fn had_a_choice(&self) -> bool {
        self.reasons.first().is_none_or(|reason| reason.kind != "only-move")
    }

    /// As in `5. Nxf7??`.
    fn heading(&self) -> String {
        format!("{} {}{}", self.number, self.text, self.grade.map_or("", Grade::sign))
    }
}

/// Searches each position, and the alternative to each bad move. `progress` is given how many are done, and of how many.
pub fn review(
    judge: &Judge,
    record: &Record,
    language: Language,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Review, Message> {
    let (game, line) = (judge.game(), record.line());
    if line.is_empty() {
        return Err(message!("review-no-moves"));
    }
    let states = scoring::positions(record);
    let judged = scoring::judge_moves(judge, record, &states, progress)?;
    let mut graph =
        vec![Vec::new(); if is_two_player_perfect_information(game) { 1 } else { game.seats() }];
    let (mut moves, numbers) = (Vec::new(), record.move_numbers());
    let mut playouts: Vec<_> = judged.iter().filter_map(|(_, judged)| judged.playouts).collect();
    playouts.sort_unstable();
    for (ply, judged) in judged {
        let worth = judged.highest().share();
        let Judged { seat, best, last_pass, played, .. } = judged;
        let (side, own) =
            if graph.len() == 1 { (Seat::FIRST, seat == Seat::FIRST) } else { (seat, true) };
        graph[side.index()].extend(worth.map(|share| (ply, if own { share } else { 1.0 - share })));
        let Some(played) = played else { continue };
        let (place, rival) = (
            Place { state: &states[ply], moves: &line[..ply] },
            (best.moves[0] != played.moves[0]).then_some(best),
        );
        let mut case = Case::new(judge, place, seat, played, rival);
        case.weigh_points();
        let shares = case.better().unwrap_or(&case.played).share().zip(case.played.share());
        case.weigh_last_pass(last_pass);
        case.previous = ply.checked_sub(1).map(|last| (&states[last], line[last]));
        moves.push(ReviewedMove {
            ply: ply + 1,
            number: numbers[ply].clone(),
            share_lost: shares.map(|(best, played)| (best - played).max(0.0)),
            ..describe(&case, side, language)
        });
    }
    if game.turn(&states[line.len()]) == Turn::Over {
        let end = record.end();
        for (points, seat) in graph.iter_mut().zip(Seat::all(game.seats())) {
            let share = if record.dead.is_some() {
                game.payoff(&end, seat)
            } else {
                result(game, &end, seat).share
            };
            points.push((line.len(), share));
        }
    }
    let unit = match judge.unit() {
        ScoreUnit::Hundredths => Some(game.vocabulary().hundred),
        ScoreUnit::Discs => Some("discs"),
        _ => None,
    };
    Ok(Review {
        players: Seat::all(game.seats())
            .map(|seat| sum_up(record, seat, &moves, language))
            .collect(),
        moves,
        graph,
        agent: judge.name.clone(),
        title: message!("review-title", game = langkah_i18n::game_name(&game.spec(), language))
            .render(language),
        language,
        seats: Seat::all(game.seats()).map(|seat| game.seat_name(seat).render(language)).collect(),
        unit,
        ends_in_count: game.ends_in_count(),
        few_playouts: playouts
            .get(playouts.len() / 2)
            .copied()
            .filter(|&count| count < RELIABLE_PLAYOUTS),
    })
}

fn describe(case: &Case, side: Seat, language: Language) -> ReviewedMove {
    let (game, view, played) = (case.game, &case.view, &case.played);
    let best = case.better().unwrap_or(played);
    let line = &best.moves[..best.moves.len().min(MAX_LINE_PLIES)];
    let score = |line| case.standing(line).map(|standing| standing.brief(side, language));
    ReviewedMove {
        seat: case.mover.number(),
        choice: game.write_move(view, played.moves[0]),
        text: game.display_move(view, played.moves[0]),
        value: played.value(),
        best: game.write_move(view, line[0]),
        best_value: best.value(),
        loss: best
            .value()
            .zip(played.value())
            .map(|(best, value)| if best > value { best - value } else { 0.0 }),
        share: played.share(),
        best_share: best.share(),
        grade: case.grade,
        line: write_line(game, view, line),
        line_text: display_line(game, view, line),
        reasons: case.reasons(case.claims(language), language),
        scores: [played, best].map(|line| score(line).unwrap_or_default()),
        board: (case.grade >= Some(Grade::Mistake)).then(|| game.board(view)),
        ..ReviewedMove::default()
    }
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
    let accuracies: Vec<_> = own()
        .filter(|reviewed| reviewed.had_a_choice())
        .filter_map(ReviewedMove::accuracy)
        .collect();
    ReviewedPlayer {
        name,
        accuracy: (!accuracies.is_empty())
            .then(|| accuracies.iter().sum::<f64>() / accuracies.len() as f64),
        moves: own().count(),
        best_moves: own().filter(|reviewed| reviewed.choice == reviewed.best).count(),
        inaccuracies: count(Grade::Inaccuracy),
        mistakes: count(Grade::Mistake),
        blunders: count(Grade::Blunder),
        mean_loss: own().filter_map(|reviewed| reviewed.share_lost).sum::<f64>()
            / own().count().max(1) as f64
            + 0.0,
    }
}
