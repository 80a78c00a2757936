//! `bot check`: a few games against `random`, and what went wrong in them.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use langkah::arena::planning::Contest;
use langkah::{MatchRequest, Setup};
use langkah_arena::log::{Forfeit, Played};
use langkah_arena::outside::Cause;
use langkah_arena::report::Figures;
use langkah_arena::{Run, Scoreboard};
use langkah_core::{Message, message, text};
use langkah_protocols::outside;
use serde::Serialize;

use crate::console::{Console, Failure};

/// One round of four seats, or two rounds of two.
const GAMES: u64 = 4;
const STDERR_LINES: usize = 15;

#[derive(Serialize)]
struct Finding {
    game: String,
    ok: bool,
    moves: u64,
    seconds_a_move: Option<f64>,
    /// Whether the same seed gave the same games again.
    repeats: Option<bool>,
    reason: Option<String>,
    advice: Option<String>,
    forfeit: Option<Forfeit>,
}

fn fault_in(played: &Played) -> Option<&Forfeit> {
    played.forfeit.as_ref().filter(|forfeit| forfeit.fault.cause != Cause::Resignation)
}

/// The games up to the first fault.
fn play(console: &Console, request: &MatchRequest) -> Result<Vec<Played>, Failure> {
    let spawn = |game: &str, spec: &str| outside::spawn(game, spec, Path::new(""));
    let games = Mutex::new(Vec::new());
    let watch = |_: &Scoreboard, more: &[Played]| {
        games.lock().unwrap_or_else(PoisonError::into_inner).extend_from_slice(more);
        more.iter().all(|played| fault_in(played).is_none())
    };
    console.busy(|api| {
        Contest::new(request, &spawn).with_prepared(api, |prepared| {
            let mut scoreboard = Scoreboard::new(prepared.plan.clone())?;
            Run { threads: 1, log: None, watch: &watch }.play(prepared.runner, &mut scoreboard)
        })
    })?;
    Ok(games.into_inner().unwrap_or_else(PoisonError::into_inner))
}

fn examine(console: &Console, request: &MatchRequest) -> Result<Finding, Failure> {
    let mut games = play(console, request)?;
    let mut repeats = None;
    if games.iter().all(|played| fault_in(played).is_none()) {
        let again = play(console, request)?;
        repeats =
            Some(again.iter().map(|played| played.key).eq(games.iter().map(|played| played.key)));
        games.extend(again);
    }
    let efforts = games.iter().filter_map(|played| {
        played.effort.get(played.players.iter().position(|&player| player == 1)?)
    });
    let (moves, time) =
        efforts.fold((0, 0), |sum, effort| (sum.0 + effort.choices, sum.1 + effort.nanoseconds));
    let forfeit = games.iter().find_map(fault_in).cloned();
    let fault = forfeit.as_ref().map(|forfeit| &forfeit.fault);
    Ok(Finding {
        game: request.setup.game.clone(),
        ok: fault.is_none(),
        moves,
        seconds_a_move: (moves > 0).then(|| time as f64 / 1e9 / moves as f64),
        repeats,
        reason: fault.map(|fault| console.say(&fault.reason())),
        advice: fault.map(|fault| console.say(&fault.advice())),
        forfeit,
    })
}

fn describe(console: &Console, finding: &Finding) -> String {
    let Finding { game, moves, .. } = finding;
    let Some(Forfeit { fault, sent, stderr, .. }) = &finding.forfeit else {
        let time = Figures(console.language).time(finding.seconds_a_move.unwrap_or_default());
        return console.say(&message!("bot-passed", game = game, moves = *moves, time = time));
    };
    let quoted = |heading: Message, block: &str| {
        let lines: Vec<_> =
            block.lines().map(|line| format!("    {}", text::printable(line, 2000))).collect();
        let last = lines[lines.len().saturating_sub(STDERR_LINES)..].join("\n");
        (!last.is_empty()).then(|| format!("{}\n{last}", console.say(&heading)))
    };
    let parts = [
        Some(console.say(&message!(
            "bot-failed",
            game = game,
            moves = *moves,
            reason = fault.reason()
        ))),
        finding.advice.clone(),
        quoted(message!("bot-last-sent"), sent),
        quoted(message!("bot-stderr"), stderr),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// With no game named, it tries each in turn.
pub fn check(
    console: &Console,
    game: Option<String>,
    bot: &str,
    clock: Option<String>,
    seed: u64,
) -> Result<(), Failure> {
    let agent = outside::spec_of(bot);
    let every_game = || {
        let all = console.api.games().games.into_iter().map(|game| game.name);
        let (fitting, others): (Vec<_>, _) =
            all.partition(|game| outside::spawn(game, &agent, Path::new("")).is_ok());
        // If it fits none, trying one says why.
        if fitting.is_empty() { others } else { fitting }
    };
    let mut repeats = true;
    for game in game.map_or_else(every_game, |game| vec![game]) {
        let mut request = MatchRequest::new(Setup::new(game).with_seed(seed), [&agent, "random"]);
        (request.games, request.clock) = (Some(GAMES), clock.clone());
        let finding = examine(console, &request)?;
        console.reply(&finding, || describe(console, &finding))?;
        if !finding.ok {
            return Err(Failure::Mismatch);
        }
        repeats &= finding.repeats == Some(true);
    }
    console.notes((!repeats).then(|| console.say(&message!("bot-does-not-repeat"))).as_slice());
    Ok(())
}
