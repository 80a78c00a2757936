//! Training with PyTorch as the fitter, and the environments for reinforcement learning.

use std::collections::HashMap;

use langkah::shell;
use langkah_cli::Training;
use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_learn::alphazero::{FitTask, Fitter, Job, play_job};
use langkah_learn::{Encoder, Run, environment};
use langkah_runtime::Spec;
use pyo3::prelude::*;
use pyo3::types::{PyByteArray, PyBytes};

use crate::{InputError, api, guarded, raise, work};

/// `langkah._fitting`. With a function that spreads jobs over a cluster, self-play runs there.
#[derive(Debug, Default)]
pub struct Torch(Option<Py<PyAny>>);

fn failed(error: PyErr) -> Message {
    message!("train-fit-failed", error = error.to_string())
}

impl Fitter for Torch {
    fn check(&self) -> Result<(), Message> {
        Python::attach(|python| python.import("langkah._fitting").map(drop))
            .map_err(|error| message!("train-needs-torch", error = error.to_string()))
    }

    fn fit(
        &self,
        FitTask { weights, samples, draws, rate, seed, threads }: FitTask,
    ) -> Result<Vec<u8>, Message> {
        let fit = |python: Python| {
            let fitted = python
                .import("langkah._fitting")?
                .call_method1("fit", (weights, samples, draws, rate, seed, threads))?;
            Ok(fitted.cast::<PyBytes>()?.as_bytes().to_vec())
        };
        Python::attach(fit).map_err(failed)
    }

    fn play_elsewhere(
        &self,
        game: &str,
        checkpoint: &[u8],
        jobs: &[Job],
    ) -> Option<Result<Vec<Vec<u8>>, Message>> {
        let (spread, jobs) =
            (self.0.as_ref()?, jobs.iter().map(|job| (job.games, job.seed)).collect::<Vec<_>>());
        Some(
            Python::attach(|python| {
                spread.call1(python, (game, checkpoint, jobs))?.extract(python)
            })
            .map_err(failed),
        )
    }
}

/// Runs `langkah train`, whose flags are given in JSON.
#[pyfunction]
pub fn train(
    python: Python,
    flags: &str,
    seed: u64,
    spread: Option<Py<PyAny>>,
    tell: Py<PyAny>,
) -> PyResult<String> {
    let training: Training =
        serde_json::from_str(flags).map_err(|error| InputError::new_err(error.to_string()))?;
    let (fitter, tell) =
        (Torch(spread), |line| _ = Python::attach(|python| tell.call1(python, (line,)).map(drop)));
    let summary =
        work::run(python, &HashMap::new(), |api| training.run(api, seed, Some(&fitter), &tell))?;
    Ok(serde_json::json!(summary.map_err(raise)?).to_string())
}

/// The samples of some games of self-play, on a worker of a cluster.
#[pyfunction]
pub fn self_play(
    python: Python,
    game: &str,
    checkpoint: &[u8],
    games: usize,
    seed: u64,
) -> PyResult<Vec<u8>> {
    let play = |rules: shell::Rules| {
        play_job(&Run::read(checkpoint, rules.game)?.model, Job { games, seed })
    };
    python.detach(|| shell::with_rules(&api(), game, play)).map_err(raise)
}

type Bytes<'py> = Bound<'py, PyByteArray>;

fn floats(bytes: &mut Vec<u8>, values: &[f32]) {
    bytes.extend(values.iter().flat_map(|value| value.to_ne_bytes()));
}

/// Arrays come as their bytes, so that this module needs no NumPy.
#[pyclass(module = "langkah._native")]
pub struct Environments(environment::Environments);

#[pymethods]
impl Environments {
    #[new]
    fn new(game: &str) -> PyResult<Self> {
        let encoder =
            shell::with_rules(&api(), game, |rules| Ok(Encoder::new(rules.game))).map_err(raise)?;
        Ok(Self(environment::Environments::new(encoder)))
    }

    /// An observation's shape, the actions, and the seats.
    fn sizes(&self) -> ([usize; 3], usize, usize) {
        let encoder = &self.0.encoder;
        (encoder.layout.shape, encoder.all_actions(), encoder.game.seats())
    }

    fn reset(&mut self, count: usize, seed: Option<u64>) -> PyResult<()> {
        guarded(|| self.0.reset(count, seed))
    }

    /// The actions are 64-bit integers. It gives the rewards, and which games have ended.
    fn step<'py>(
        &mut self,
        python: Python<'py>,
        actions: &[u8],
        restarts: bool,
    ) -> PyResult<(Bytes<'py>, Bytes<'py>)> {
        let actions: Vec<_> =
            actions.as_chunks().0.iter().map(|&bytes| i64::from_ne_bytes(bytes)).collect();
        let (rewards, ended) = guarded(|| self.0.step(&actions, restarts))?
            .map_err(|problem| raise(shell::refusal(&api(), problem)))?;
        let mut bytes = Vec::new();
        floats(&mut bytes, &rewards);
        Ok((PyByteArray::new(python, &bytes), PyByteArray::new(python, &ended)))
    }

    /// The observations, the masks and the movers, as a seat from 0 or else the mover sees them.
    fn observe<'py>(
        &self,
        python: Python<'py>,
        seat: Option<usize>,
    ) -> PyResult<(Bytes<'py>, Bytes<'py>, Bytes<'py>)> {
        let (count, encoder) = (self.0.states().count(), &self.0.encoder);
        let (mut masks, mut movers) = (vec![0; count * encoder.all_actions()], Vec::new());
        let seat = seat.map(|seat| Seat::from_index(seat.min(encoder.game.seats() - 1)));
        let planes =
            PyByteArray::new_with(python, count * encoder.size() * size_of::<f32>(), |bytes| {
                let mut rows = bytes.as_chunks_mut().0.chunks_mut(encoder.size());
                let mut write = |values: &[f32]| {
                    rows.next()
                        .unwrap_or_default()
                        .iter_mut()
                        .zip(values)
                        .for_each(|(bytes, value)| *bytes = value.to_ne_bytes());
                };
                guarded(|| movers = self.0.observe(seat, &mut write, &mut masks))
            })?;
        let movers: Vec<_> = movers.into_iter().map(i8::cast_unsigned).collect();
        Ok((planes, PyByteArray::new(python, &masks), PyByteArray::new(python, &movers)))
    }

    /// The action of an agent in the first game.
    fn ask(
        &mut self,
        python: Python,
        agent: &str,
        functions: HashMap<String, Py<PyAny>>,
    ) -> PyResult<usize> {
        let game = self.0.encoder.game.spec();
        let ask = |api: &_| {
            shell::with_rules(api, &game, |rules| {
                self.0.ask(&mut *(rules.build)(&Spec::parse(agent)?)?)
            })
        };
        work::run(python, &functions, ask)?.map_err(raise)
    }

    /// The first game's legal moves, by their actions.
    fn moves(&self) -> PyResult<HashMap<usize, String>> {
        let (encoder, mut legal) = (&self.0.encoder, Vec::new());
        guarded(|| {
            let Some(state) = self.0.states().next() else { return HashMap::new() };
            encoder.legal_actions(state, &mut legal);
            legal
                .iter()
                .map(|&(action, choice)| (action, encoder.game.write_move(state, choice)))
                .collect()
        })
    }

    /// The first game's board, as its mover sees it.
    fn drawing(&self) -> PyResult<String> {
        let game = &self.0.encoder.game;
        let draw = |state| {
            langkah_cli::draw(
                &game.board(&game.view(state, game.turn(state).seat().unwrap_or(Seat::FIRST))),
            )
        };
        guarded(|| self.0.states().next().map(draw).unwrap_or_default().join("\n"))
    }
}
