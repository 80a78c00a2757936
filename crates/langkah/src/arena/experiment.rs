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
    /// By name: `report.html`, `games.csv`, the games in the game's own format, and `report.docx`.
    files: Files,
}

/// The results so far, and the games that have ended since the last were sent.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct ExperimentProgress {
    /// What `match` gives.
    #[serde(flatten)]
    results: MatchReply,
    /// The new games.
    played: Vec<ExperimentGame>,
    /// The same as lines of a log.
    log: String,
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

impl ExperimentGame {
    fn of(scoreboard: &Scoreboard, played: &Played) -> Self {
        Self {
            setup: Setup {
                position: played.position.clone(),
                moves: vec![played.moves.clone()],
                seed: scoreboard.schedule.seed_of(played.number - 1),
                dead: played.dead.clone(),
                ..Setup::new(&scoreboard.plan.game)
            },
            players: played.players.clone(),
            payoffs: played.payoffs.clone(),
        }
    }
}

/// What an experiment has found.
type Outcome = (Scoreboard, MatchReply, Vec<Played>);

impl Api {
    /// A match that is cancelled gives the games that it has played. With a `log`, none is played.
    pub(crate) fn experiment(
        &self,
        request: &MatchRequest,
        log: Option<&str>,
        progress: impl Fn(&ExperimentProgress) + Sync,
    ) -> Result<ExperimentReply, Error> {
        if request.game_count() > MAX_GAMES {
            return Err(self.refuse(message!("experiment-too-long", games = MAX_GAMES)));
        }
        let (scoreboard, mut results, games) = Contest::new(request, &no_external_agents)
            .with_prepared(self, |prepared| match log {
                Some(log) => self.recall_experiment(prepared, log),
                None => self.run_experiment(prepared, progress),
            })?;
        results.notes.extend(replay::openings_note(self, &scoreboard));
        let description = replay::description(self, &scoreboard, None)?;
        let texts = replay::records(self, &scoreboard, description.extension, &games)?;
        let file = format!("games.{}", description.extension);
        let first = texts[..texts.len().min(GAMES_SHOWN)].concat();
        let report =
            Report { scoreboard: &scoreboard, reply: &results, figures: Figures(self.language) };
        let page = report.page(description.agents, &Records { file: &file, first: &first });
        let word = ("report.docx".to_owned(), page.docx().map_err(|problem| self.refuse(problem))?);
        let files = [
            ("report.html", page.html()),
            ("games.csv", games_csv(&scoreboard.plan, &games, true)),
            (&file, texts.concat()),
        ];

        Ok(ExperimentReply {
            files: Files(
                files
                    .map(|(name, text)| (name.to_owned(), text.into_bytes()))
                    .into_iter()
                    .chain([word])
                    .collect(),
            ),
            played: games.iter().map(|played| ExperimentGame::of(&scoreboard, played)).collect(),
            results,
        })
    }

    fn recall_experiment(
        &self,
        PreparedContest { plan, seat_names, .. }: PreparedContest,
        log: &str,
    ) -> Result<Outcome, Message> {
        let mut scoreboard = Scoreboard::new(plan.clone())?;
        let read = |line| serde_json::from_str(line).ok().filter(|played| scoreboard.fits(played));
        let games: Option<Vec<Played>> = log.lines().map(read).collect();
        let mut games = games
            .filter(|games| !games.is_empty())
            .ok_or_else(|| message!("experiment-other-log"))?;
        games.sort_by_key(|played| played.number);
        games.dedup_by_key(|played| played.number);
        games.iter().for_each(|played| scoreboard.add(played));
        let mut results = scoreboard.results(seat_names, self.language);
        if (games.len() as u64) < plan.games {
            let note = message!("experiment-part", played = games.len(), games = plan.games);
            results.notes.push(self.say(&note));
        }
        Ok((scoreboard, results, games))
    }

    fn run_experiment(
        &self,
        PreparedContest { plan, runner, threads, seat_names }: PreparedContest,
        progress: impl Fn(&ExperimentProgress) + Sync,
    ) -> Result<Outcome, Message> {
        let (started, mut scoreboard) = (Instant::now(), Scoreboard::new(plan.clone())?);
        let start_bytes = plan.position.iter().chain(&plan.moves).map(String::len).sum::<usize>();
        self.admit(Quota::COPIES, start_bytes.saturating_mul(plan.games as usize))?;
        let name_bytes: usize = plan.agents.iter().map(|entrant| entrant.name.len()).sum();
        let kept = Mutex::new((Vec::new(), 0, started, 0));
        let report = |games: &[Played], reported: usize| {
            // A scoreboard that has given its results takes no more games, so these have their own.
            let Ok(mut so_far) = Scoreboard::new(plan.clone()) else { return };
            games.iter().for_each(|played| so_far.add(played));
            let (new, mut log) = (&games[reported..], Vec::new());
            new.iter().for_each(|played| played.write(&mut log));
            progress(&ExperimentProgress {
                played: new.iter().map(|played| ExperimentGame::of(&so_far, played)).collect(),
                log: String::from_utf8_lossy(&log).into_owned(),
                results: so_far.results(seat_names, self.language),
            });
        };
        let watch = |_: &Scoreboard, new: &[Played]| {
            let (games, reported, when, bytes) =
                &mut *kept.lock().unwrap_or_else(PoisonError::into_inner);
            games.extend_from_slice(new);
            *bytes += new.iter().map(|played| played.moves.len() + name_bytes).sum::<usize>();
            if games.len() > *reported + *reported / 5 || when.elapsed() > REFRESH {
                report(games, *reported);
                (*reported, *when) = (games.len(), Instant::now());
            }
            self.admit(Quota::KEPT_GAMES, *bytes).is_ok()
        };
        // Moves are put into words only for a log.
        let ending = Run { threads, log: Some((&mut std::io::sink(), "")), watch: &watch }
            .play(runner, &mut scoreboard);
        let (mut games, reported, _, bytes) =
            kept.into_inner().unwrap_or_else(PoisonError::into_inner);
        if reported < games.len() {
            report(&games, reported);
        }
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
