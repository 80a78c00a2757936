//! `train`: learns a game from its rules, and keeps the run in a folder.

mod folder;

use std::path::PathBuf;

use clap::Args;
use langkah::learn::CurvePoint;
use langkah::{Api, Error, Language, shell};
use langkah_arena::report::Figures;
use langkah_core::{Game, Message, message};
use langkah_i18n::Translate;
use langkah_learn::alphazero::Fitter;
use langkah_learn::{Method, Settings, Tools};
use langkah_runtime::agents::MAX_THREADS;
use langkah_runtime::{Spec, duration, within};
use serde::{Deserialize, Serialize};

pub use folder::read_checkpoint;

use crate::console::{Console, Failure};
use folder::Folder;

const DEFAULT_TIME: &str = "1min";

// The Python package fills this in from JSON.
#[allow(missing_docs, reason = "clap would take the comments for its help")]
#[derive(Debug, Args, Deserialize)]
pub struct Training {
    pub game: String,
    #[arg(long = "method", value_name = "q-learning|td|alphazero")]
    pub train_method: String,
    #[arg(long = "out", value_name = "DIR")]
    pub train_out: PathBuf,
    #[arg(long = "time", value_name = "TIME")]
    pub train_time: Option<String>,
    #[arg(long = "games", value_name = "N")]
    pub train_games: Option<u64>,
    #[arg(long = "against", value_name = "AGENT")]
    pub train_against: Vec<String>,
    #[arg(long = "threads", value_name = "N")]
    pub train_threads: Option<usize>,
}

/// How a run stands.
#[derive(Serialize)]
pub struct Summary {
    agent: String,
    game: String,
    method: String,
    rounds: u32,
    games: u64,
    seconds: f64,
    curve: Vec<CurvePoint>,
}

/// A round in one line.
fn describe(point: &CurvePoint, language: Language) -> String {
    let percent = |share: f64| format!("{:.0}", 100.0 * share);
    let scores = point.scores.iter().map(|own| {
        message!(
            "train-score",
            name = &own.against,
            score = percent(own.score),
            low = percent(own.low),
            high = percent(own.high)
        )
        .render(language)
    });
    let time = Figures(language).time(point.seconds);
    message!(
        "train-round",
        round = point.round,
        games = point.games,
        time = time,
        scores = scores.collect::<Vec<_>>().join("; ")
    )
    .render(language)
}

impl Training {
    /// Trains until the time or the games are reached, counting what the folder has already. `tell` is given each round in words.
    pub fn run(
        &self,
        api: &Api,
        seed: u64,
        fitter: Option<&dyn Fitter>,
        tell: &dyn Fn(String),
    ) -> Result<Summary, Error> {
        shell::with_rules(api, &self.game, |shell::Rules { game, build, cancel, language }| {
            let method = Spec::parse(&self.train_method)?;
            let mut options = method.options();
            let settings = Settings::read(Method::named(method.name())?, seed, &mut options)?;
            options.finish(settings.method.name())?;
            let typed =
                self.train_time.as_deref().or(self.train_games.is_none().then_some(DEFAULT_TIME));
            let budget =
                (typed.map(|typed| duration("--time", typed)).transpose()?, self.train_games);
            let cores = if game.info().interpreter.is_some() {
                1
            } else {
                std::thread::available_parallelism().map_or(1, usize::from)
            };
            let threads = within("threads", self.train_threads.unwrap_or(cores), 1..=MAX_THREADS)?;
            let usual = [
                Spec::named("random"),
                Spec::named("engine").with_count(
                    "nodes",
                    if settings.method == Method::AlphaZero { 5000 } else { 200 },
                ),
            ];
            let given = self
                .train_against
                .iter()
                .map(|agent| Spec::parse(agent))
                .collect::<Result<Vec<_>, Message>>()?;
            let opponents = if given.is_empty() { &usual[..game.seats().min(2)] } else { &given };
            opponents.iter().try_for_each(|opponent| build(opponent).map(drop))?;
            settings.suits(game)?;
            if settings.method == Method::AlphaZero {
                fitter.ok_or_else(|| message!("train-needs-python"))?.check()?;
            }
            let title = message!(
                "curve-title",
                method = settings.method.name(),
                game = langkah_i18n::game_name(&game.spec(), language)
            );
            let (folder, tools) = (
                Folder::open(&self.train_out)?,
                Tools { opponents, build, fitter, threads, cancel, budget },
            );
            let mut run = folder.resume(game, settings)?;
            if run.is_done(budget) {
                tell(message!("train-finished").render(language));
            } else if let Some(point) = run.curve.last() {
                tell(message!("train-resumed", round = point.round).render(language));
            }
            while !run.is_done(budget) {
                run.round(&tools)?;
                folder.store(&run, &title.render(language), language)?;
                run.curve.last().into_iter().for_each(|point| tell(describe(point, language)));
            }
            let ((rounds, games, seconds), method) = (run.totals(), run.model.settings.describe());
            let agent = Spec::named("learned")
                .with_text("from", self.train_out.display().to_string())
                .to_string();
            Ok(Summary {
                agent,
                game: game.spec(),
                method,
                rounds,
                games,
                seconds,
                curve: run.curve,
            })
        })
    }
}

pub fn run(console: &Console, training: &Training, seed: Option<u64>) -> Result<(), Failure> {
    let summary = training.run(
        &console.api,
        seed.unwrap_or_default(),
        console.fitter.as_deref(),
        &|line| console.notes(&[line]),
    )?;
    console.reply(&summary, || {
        let curve = training.train_out.join("curve.svg").display().to_string();
        let time = Figures(console.language).time(summary.seconds);
        let quote = if summary.agent.contains(' ') { "\"" } else { "" };
        console.say(&message!(
            "train-done",
            games = summary.games,
            time = time,
            agent = format!("{quote}{}{quote}", summary.agent),
            curve = curve
        ))
    })
}
