//! A match for a screen: its running results, every game, and its report.

use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use langkah_arena::log::Played;
use langkah_arena::report::{Figures, GAMES_SHOWN, Records, Report, games_csv};
use langkah_arena::{Ledger, MatchReply, Run};
use langkah_core::{Message, message};
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use super::hosting::{Contest, Stage, no_outsiders};
use super::{MatchRequest, replay};
use crate::lab::Files;
use crate::{Api, Error, Setup};

/// The games are kept in memory, and all are sent.
const MOST_GAMES: u64 = 5000;
/// The results are told after this long, or once the games have grown by a fifth.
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
        if request.game_count() > MOST_GAMES {
            return Err(self.refuse(message!("experiment-too-long", games = MOST_GAMES)));
        }
        let (ledger, results, games) = Contest::new(request, &no_outsiders)
            .host(self, |stage| self.conduct(stage, progress))?;
        let setting = replay::setting(self, &ledger, None)?;
        let texts = replay::records(self, &ledger, setting.extension, &games)?;
        let file = format!("games.{}", setting.extension);
        let first = texts[..texts.len().min(GAMES_SHOWN)].concat();
        let report = Report { ledger: &ledger, reply: &results, figures: Figures(self.language) };
        let files = [
            (
                "report.html",
                report.page(setting.agents, &Records { file: &file, first: &first }).html(),
            ),
            ("games.csv", games_csv(&ledger.plan, &games, true)),
            (&file, texts.concat()),
        ];
        let describe = |played: Played| ExperimentGame {
            setup: Setup {
                position: played.position,
                moves: vec![played.moves],
                seed: ledger.schedule.seed_of(played.number - 1),
                ..Setup::new(&ledger.plan.game)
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

    fn conduct(
        &self,
        Stage { plan, runner, threads, seat_names }: Stage,
        progress: impl Fn(&MatchReply) + Sync,
    ) -> Result<(Ledger, MatchReply, Vec<Played>), Message> {
        let (started, mut ledger) = (Instant::now(), Ledger::new(plan.clone())?);
        let kept = Mutex::new((Vec::new(), 0, started));
        let watch = |_: &Ledger, new: &[Played]| {
            let (games, told, when) = &mut *kept.lock().unwrap_or_else(PoisonError::into_inner);
            games.extend_from_slice(new);
            if games.len() > *told + *told / 5 || when.elapsed() > REFRESH {
                (*told, *when) = (games.len(), Instant::now());
                // A ledger that has given its results takes no more games, so these have their own.
                if let Ok(mut so_far) = Ledger::new(plan.clone()) {
                    games.iter().for_each(|played| so_far.add(played));
                    progress(&so_far.results(seat_names, self.language));
                }
            }
            true
        };
        // Moves are put into words only for a log.
        let ending = Run { threads, log: Some((&mut std::io::sink(), "")), watch: &watch }
            .play(runner, &mut ledger);
        let (mut games, ..) = kept.into_inner().unwrap_or_else(PoisonError::into_inner);
        games.sort_by_key(|played| played.number);
        let mut results = ledger.results(seat_names, self.language);
        results.seconds = started.elapsed().as_secs_f64();
        match ending {
            Err(_) if self.cancel.is_cancelled() && !games.is_empty() => {
                let note = message!("experiment-stopped", played = games.len(), games = plan.games);
                results.notes.push(self.say(&note));
            }
            other => other?,
        }
        Ok((ledger, results, games))
    }
}
