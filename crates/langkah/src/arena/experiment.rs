//! A match for a screen: its running results, every game, and its report.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use langkah_arena::log::Played;
use langkah_arena::report::{Figures, GAMES_SHOWN, Records, Report, games_csv};
use langkah_arena::{MatchReply, Run, Scoreboard};
use langkah_core::{Message, message};
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use super::planning::{Contest, PreparedContest, no_external_agents};
use super::{MatchRequest, replay};
use crate::lab::Files;
use crate::shell::quota::Quota;
use crate::{Api, Error, Setup};

/// The games are kept in memory, and all are sent.
const MAX_GAMES: u64 = 5000;
/// The results are reported after this long, or once the games have grown by a fifth.
const REFRESH: Duration = Duration::from_millis(250);

/// A match, with its games and its report.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct ExperimentReply {
    /// What `match` gives.
    #[serde(flatten)]
    results: MatchReply,
    /// In their order.
    played: Vec<ExperimentGame>,
    /// By name: `report.html`, `games.csv`, and the games in the game's own format.
    files: Files,
}

/// One game of an experiment.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct ExperimentGame {
    /// The game, for other requests.
    setup: Setup,
    /// By seat, the agent's place among the results' players, from 1.
    players: Vec<usize>,
    /// By seat, the share of the win.
    payoffs: Vec<f64>,
}

impl Api {
    /// A match that is cancelled gives the games that it has played.
    pub(crate) fn experiment(
        &self,
        request: &MatchRequest,
        progress: impl Fn(&MatchReply) + Sync,
    ) -> Result<ExperimentReply, Error> {
        if request.game_count() > MAX_GAMES {
            return Err(self.refuse(message!("experiment-too-long", games = MAX_GAMES)));
        }
        let (scoreboard, results, games) = Contest::new(request, &no_external_agents)
            .with_prepared(self, |prepared| self.run_experiment(prepared, progress))?;
        let description = replay::description(self, &scoreboard, None)?;
        let texts = replay::records(self, &scoreboard, description.extension, &games)?;
        let file = format!("games.{}", description.extension);
        let first = texts[..texts.len().min(GAMES_SHOWN)].concat();
        let report =
            Report { scoreboard: &scoreboard, reply: &results, figures: Figures(self.language) };
        let files = [
            (
                "report.html",
                report.page(description.agents, &Records { file: &file, first: &first }).html(),
            ),
            ("games.csv", games_csv(&scoreboard.plan, &games, true)),
            (&file, texts.concat()),
        ];
        let describe = |played: Played| ExperimentGame {
            setup: Setup {
                position: played.position,
                moves: vec![played.moves],
                seed: scoreboard.schedule.seed_of(played.number - 1),
                dead: played.dead,
                ..Setup::new(&scoreboard.plan.game)
            },
            players: played.players.to_vec(),
            payoffs: played.payoffs.to_vec(),
        };
        Ok(ExperimentReply {
            files: Files(files.map(|(name, text)| (name.to_owned(), text.into_bytes())).into()),
            played: games.into_iter().map(describe).collect(),
            results,
        })
    }

    fn run_experiment(
        &self,
        PreparedContest { plan, runner, threads, seat_names }: PreparedContest,
        progress: impl Fn(&MatchReply) + Sync,
    ) -> Result<(Scoreboard, MatchReply, Vec<Played>), Message> {
        let (started, mut scoreboard) = (Instant::now(), Scoreboard::new(plan.clone())?);
        let start_bytes = plan.position.iter().chain(&plan.moves).map(String::len).sum::<usize>();
        self.admit(Quota::COPIES, start_bytes.saturating_mul(plan.games as usize))?;
        let name_bytes: usize = plan.agents.iter().map(|entrant| entrant.name.len()).sum();
        let kept = Mutex::new((Vec::new(), 0, started, 0));
        let watch = |_: &Scoreboard, new: &[Played]| {
            let (games, reported, when, bytes) =
                &mut *kept.lock().unwrap_or_else(PoisonError::into_inner);
            games.extend_from_slice(new);
            *bytes += new.iter().map(|played| played.moves.len() + name_bytes).sum::<usize>();
            if games.len() > *reported + *reported / 5 || when.elapsed() > REFRESH {
                (*reported, *when) = (games.len(), Instant::now());
                // A scoreboard that has given its results takes no more games, so these have their own.
                if let Ok(mut so_far) = Scoreboard::new(plan.clone()) {
                    games.iter().for_each(|played| so_far.add(played));
                    progress(&so_far.results(seat_names, self.language));
                }
            }
            self.admit(Quota::KEPT_GAMES, *bytes).is_ok()
        };
        // Moves are put into words only for a log.
        let ending = Run { threads, log: Some((&mut std::io::sink(), "")), watch: &watch }
            .play(runner, &mut scoreboard);
        let (mut games, .., bytes) = kept.into_inner().unwrap_or_else(PoisonError::into_inner);
        games.sort_by_key(|played| played.number);
        let mut results = scoreboard.results(seat_names, self.language);
        results.seconds = started.elapsed().as_secs_f64();
        let is_stopped = match ending {
            Err(_) if self.cancel.is_cancelled() && !games.is_empty() => true,
            other => other.map(|()| {
                self.admit(Quota::KEPT_GAMES, bytes).is_err() && (games.len() as u64) < plan.games
            })?,
        };
        if is_stopped {
            let note = message!("experiment-stopped", played = games.len(), games = plan.games);
            results.notes.push(self.say(&note));
        }
        Ok((scoreboard, results, games))
    }
}
