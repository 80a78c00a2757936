//! Training, a round at a time. A round depends only on the model before it, the seed and its number.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use langkah_core::{Cancel, Game, Message, Random, Stream, message, mix};
use langkah_runtime::{DynAgent, DynGame, Spec};
use langkah_search::STACK_BYTES;
use web_time::Instant;

use crate::alphazero::{FitTask, Fitter, Job, Samples};
use crate::curve::{self, CurvePoint};
use crate::model::Weights;
use crate::q_learning::Update;
use crate::td::{NetworkValues, Td};
use crate::tensors::Tensors;
use crate::{Method, Model, Settings};

/// The games of a job, which are played side by side.
const JOB_GAMES: usize = 16;
/// AlphaZero draws each sample about this many times, before it leaves the window.
const REUSE: usize = 8;
/// The window has the samples of this many of the last rounds, at most, and fewer at first.
const MAX_WINDOW_ROUNDS: usize = 24;
const MAX_WINDOW_BYTES: usize = 600 << 20;

/// Makes an agent of one game.
pub type BuildAgent<'a> = &'a dyn Fn(&Spec) -> Result<Box<dyn DynAgent>, Message>;

/// What a round works with.
pub struct Tools<'a> {
    /// The opponents of the curve.
    pub opponents: &'a [Spec],
    /// Makes one of them.
    pub build: BuildAgent<'a>,
    /// For AlphaZero.
    pub fitter: Option<&'a dyn Fitter>,
    /// For AlphaZero's self-play and fitting.
    pub threads: usize,
    /// Abandons a round.
    pub cancel: &'a Cancel,
    /// The run ends once it has taken this long, or has played so many games.
    pub budget: (Option<Duration>, Option<u64>),
}

/// A model, and how it has done so far.
pub struct Run {
    /// What has been learned.
    pub model: Arc<Model>,
    /// A point for each round. It is empty until the untrained model has been measured.
    pub curve: Vec<CurvePoint>,
    /// AlphaZero's samples of the last rounds, the newest last, in the safetensors format.
    pub window: VecDeque<Vec<u8>>,
    /// Q-learning's updates in its last game, with the seed of that game's start.
    pub updates: (u64, Vec<Update>),
}

impl Run {
    /// With a model that knows nothing.
    pub fn new(game: &DynGame, settings: Settings) -> Result<Self, Message> {
        settings.suits(game)?;
        Ok(Self::resumed(Arc::new(Model::untrained(game, settings)), Vec::new()))
    }

    pub(crate) fn resumed(model: Arc<Model>, curve: Vec<CurvePoint>) -> Self {
        Self { model, curve, window: VecDeque::new(), updates: Default::default() }
    }

    /// The rounds, games and seconds so far.
    pub fn totals(&self) -> (u32, u64, f64) {
        self.curve.last().map_or((0, 0, 0.0), |point| (point.round, point.games, point.seconds))
    }

    /// The rounds whose samples the next one learns from, besides its own.
    pub fn window_rounds(&self) -> usize {
        (2 + self.totals().0 as usize / 3).min(MAX_WINDOW_ROUNDS)
    }

    /// Adds the stored samples of an earlier round, unless they are damaged.
    pub fn recall(&mut self, samples: Vec<u8>) {
        self.window.extend(Samples::read(&samples, &self.model.encoder).map(|_| samples));
    }

    /// Whether a budget is spent.
    pub fn is_done(&self, (time, games): (Option<Duration>, Option<u64>)) -> bool {
        let (_, played, seconds) = self.totals();
        !self.curve.is_empty()
            && (time.is_some_and(|time| seconds >= time.as_secs_f64())
                || games.is_some_and(|games| played >= games))
    }

    /// Rounds grow, so that the curve shows the quick start and little time goes on measuring later.
    fn games_of_round(&self) -> u64 {
        let is_interpreted = self.model.encoder.game.info().interpreter.is_some();
        let (least, most) = match self.model.settings.method {
            Method::QLearning => (25, 50_000),
            Method::Td => (25, 10_000),
            Method::AlphaZero => (96, 2048),
        };
        (self.totals().1 / 3).clamp(least, if is_interpreted { most / 8 } else { most })
    }

    /// Trains for a round, and measures the result. The first call only measures the untrained model.
    pub fn round(&mut self, tools: &Tools) -> Result<(), Message> {
        let (started, (rounds, games, seconds)) = (Instant::now(), self.totals());
        let has_taken = |limit: f64| {
            tools.cancel.is_cancelled() || seconds + started.elapsed().as_secs_f64() >= limit
        };
        let limit = tools.budget.0.map_or(f64::INFINITY, |time| time.as_secs_f64());
        let (mut round, mut played) = (0, 0);
        if !self.curve.is_empty() {
            let wanted = self
                .games_of_round()
                .min(tools.budget.1.map_or(u64::MAX, |most| most.saturating_sub(games)));
            round = rounds + 1;
            played = self.learn(
                wanted,
                mix(mix(self.model.settings.seed) ^ u64::from(round)),
                tools,
                &|| has_taken(limit),
            )?;
        }
        // Against a clock, measuring may take only a small part of the time.
        let (spent, mut scores) = (started.elapsed().as_secs_f64(), Vec::new());
        let allowance = (limit / 100.0).max(spent / 4.0) / tools.opponents.len().max(1) as f64;
        for name in tools.opponents {
            let until = seconds + started.elapsed().as_secs_f64() + allowance;
            let games = if self.model.settings.method == Method::AlphaZero { 40 } else { 200 };
            let stop = || has_taken(until);
            scores.push(curve::measure(
                &self.model,
                (name, &mut *(tools.build)(name)?),
                games,
                (tools.cancel, &stop),
            )?);
        }
        if tools.cancel.is_cancelled() {
            return Err(message!("halt-cancelled"));
        }
        self.curve.push(CurvePoint {
            round,
            games: games + played,
            seconds: seconds + started.elapsed().as_secs_f64(),
            scores,
        });
        Ok(())
    }

    /// Learns from so many games, or from fewer if `stop` says so, and gives their number.
    fn learn(
        &mut self,
        games: u64,
        seed: u64,
        tools: &Tools,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<u64, Message> {
        if self.model.settings.method == Method::AlphaZero {
            return self.learn_by_search(games, seed, tools, stop);
        }
        let (before, mut random) = (self.totals().1, Random::new(seed, Stream::Training));
        let Model { encoder, settings, weights } = Arc::make_mut(&mut self.model);
        let numbers = (0..games).take_while(|_| !stop());
        Ok(match weights {
            Weights::Table(table) => numbers.fold(0, |_, number| {
                let deal = random.bits() >> 32;
                self.updates = (deal, Vec::new());
                let watch = (number + 1 == games).then_some(&mut self.updates.1);
                table.learn_game(
                    (encoder, settings),
                    encoder.game.initial_state(deal),
                    &mut random,
                    watch,
                );
                number + 1
            }),
            Weights::Network(network) => {
                let mut values = NetworkValues::new(encoder, network, 3);
                numbers.fold(0, |_, number| {
                    let rate = settings.rate / (1.0 + (before + number) as f64 / 5000.0).sqrt();
                    let td = Td {
                        lambda: settings.decay as f32,
                        rate: rate as f32,
                        exploration: settings.exploration,
                        spacing: 1,
                    };
                    td.learn_game(&encoder.game, &mut values, &mut random);
                    number + 1
                })
            }
        })
    }

    /// Each job's samples, in order. A job that `stop` has cut short has none.
    fn play_here(
        &self,
        jobs: &[Job],
        threads: usize,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<Vec<Option<Samples>>, Message> {
        let (model, waiting) = (&*self.model, Mutex::new(jobs.iter().enumerate()));
        let network = model.network().ok_or_else(|| message!("learned-damaged"))?;
        let next = || waiting.lock().unwrap_or_else(PoisonError::into_inner).next();
        let play = |(place, job): (usize, &Job)| {
            (place, job.play((&model.encoder, &model.settings), network, stop))
        };
        let work = || {
            model
                .encoder
                .game
                .guarded(|| Ok(std::iter::from_fn(next).map(play).collect::<Vec<_>>()))
        };
        let mut done = std::thread::scope(|scope| {
            let spawn = |_| {
                std::thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, work).ok()
            };
            let others: Vec<_> = (1..threads).map_while(spawn).collect();
            let mut all = work()?;
            for other in others {
                all.extend(other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))?);
            }
            Ok::<_, Message>(all)
        })?;
        done.sort_by_key(|&(place, _)| place);
        Ok(done.into_iter().map(|(_, samples)| samples).collect())
    }

    fn learn_by_search(
        &mut self,
        games: u64,
        seed: u64,
        tools: &Tools,
        stop: &(dyn Fn() -> bool + Sync),
    ) -> Result<u64, Message> {
        let (fitter, model) =
            (tools.fitter.ok_or_else(|| message!("train-needs-python"))?, self.model.clone());
        let job = |first: u64| Job {
            games: JOB_GAMES.min((games - first) as usize),
            seed: mix(seed ^ first),
        };
        let jobs: Vec<_> = (0..games).step_by(JOB_GAMES).map(job).collect();
        let results = match fitter.play_elsewhere(&model.encoder.game.spec(), &self.write(), &jobs)
        {
            Some(all) => all?.iter().map(|bytes| Samples::read(bytes, &model.encoder)).collect(),
            None => self.play_here(&jobs, tools.threads, stop)?,
        };
        let (mut samples, mut played) = (Samples::default(), 0);
        for (job, more) in jobs.iter().zip(results).filter_map(|(job, more)| Some((job, more?))) {
            samples.append(more);
            played += job.games as u64;
        }
        if samples.policies.is_empty() || tools.cancel.is_cancelled() {
            return Ok(0);
        }
        while self.window.len() > self.window_rounds()
            || self.window.iter().map(Vec::len).sum::<usize>() > MAX_WINDOW_BYTES
        {
            self.window.pop_front();
        }
        self.window.push_back(samples.write(&model.encoder));
        let fitted = fitter.fit(FitTask {
            weights: &model.to_tensors().write(),
            samples: self.window.iter().map(Vec::as_slice).collect(),
            draws: REUSE * samples.policies.len(),
            rate: model.settings.rate / (1.0 + f64::from(self.totals().0) / 15.0).sqrt(),
            seed,
            threads: tools.threads,
        })?;
        let fitted = Tensors::read(&fitted).and_then(|tensors| {
            Model::from_tensors(&tensors, model.encoder.clone(), model.settings.clone())
        });
        self.model = Arc::new(fitted.ok_or_else(|| message!("train-diverged"))?);
        Ok(played)
    }
}
