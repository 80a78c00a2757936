//! A Python game's entry in a registry. Its searches are compiled here.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use langkah_core::{
    Game, Hashed, Random, Score, Seat, Stream, Symmetric, Terms, Turn, ZeroSum, fault,
};
use langkah_runtime::{GameEntry, HasEngine, Multiplayer, ScoreUnit, TwoPlayer};
use langkah_search::textbook::Criteria;
use langkah_search::tuned::SearchHeuristics;
use pyo3::prelude::*;

use super::calls::{call, with_thread_state};
use super::moves::MoveTable;
use super::{PythonGame, Rules, State, cached, key};

/// A game is played at random for this many plies, to see what kind it is.
const SAMPLED_PLIES: usize = 600;
/// The engine counts in whole points, of which the largest evaluation in that sample is this many.
const POINTS: f64 = 1000.0;

/// A game of more states is not walked through to find how long it can be.
const SMALL_GAME_STATES: usize = 20_000;
const SMALL_GAME_PLIES: u32 = 60;

impl PythonGame {
    /// The most plies from a state to the end, unless the game is large or may go round in a circle.
    fn height(&self, state: &State, ply: u32, known: &mut HashMap<u64, u32>) -> Option<u32> {
        if let Some(&height) = known.get(&self.hash(state)) {
            return Some(height);
        }
        if ply > SMALL_GAME_PLIES || known.len() > SMALL_GAME_STATES {
            return None;
        }
        let mut below = self
            .moves(state)
            .into_iter()
            .map(|choice| self.height(&self.play(state, choice), ply + 1, known));
        let height = below.try_fold(0, |most, height| Some(most.max(height? + 1)))?;
        known.insert(self.hash(state), height);
        Some(height)
    }

    /// Whether the tree may be small, going by its first line.
    fn seems_small(&self) -> bool {
        let first = |state: &State| Some(self.play(state, *self.moves(state).first()?));
        let line = std::iter::successors(Some(self.initial_state(0)), first)
            .take(SMALL_GAME_PLIES as usize);
        line.map(|state| self.count_moves(&state).max(1) as f64).product::<f64>() < 1e9
    }
}

impl ZeroSum for PythonGame {
    fn plies_left(&self, state: &State) -> u32 {
        let heights = cached(&self.rules.heights, || {
            let mut known = HashMap::new();
            self.seems_small().then(|| self.height(&self.initial_state(0), 0, &mut known));
            known
        });
        if heights.is_empty() {
            u32::MAX
        } else {
            heights.get(&self.hash(state)).copied().unwrap_or(u32::MAX)
        }
    }
}
impl Symmetric for PythonGame {}
impl Criteria for PythonGame {}

impl Hashed for PythonGame {
    const MOVE_KEYS: usize = 4096;

    fn hash(&self, state: &State) -> u64 {
        *cached(&state.key, || {
            call(|python| {
                let write = |value: &Bound<PyAny>| {
                    self.rules.adapter.bind(python).call_method1("identify", (value,))?.extract()
                };
                key::of(state.value.bind(python), &write)
            })
        })
    }

    fn move_key(&self, state: &State, choice: u32) -> usize {
        // Numbers this small differ among any state's moves. So do the places in its list.
        match self.listed(state).numbers.iter().all(|&number| (number as usize) < Self::MOVE_KEYS) {
            true => choice as usize % Self::MOVE_KEYS,
            false => self.place(state, choice) % Self::MOVE_KEYS,
        }
    }
}

impl TwoPlayer for PythonGame {
    /// About 20,000 nodes of minimax, going by the start.
    fn default_depth(&self) -> u32 {
        20_000_usize.ilog(self.count_moves(&self.initial_state(0)).max(3)).max(1)
    }
}

impl Multiplayer for PythonGame {
    const DEFAULT_DEPTH: u32 = 3;
}

/// The user's evaluation, in the engine's points.
#[derive(Clone, Copy)]
pub struct Scaled(f64);

impl SearchHeuristics<PythonGame> for Scaled {
    fn evaluate(&self, game: &PythonGame, state: &State) -> Score {
        let points = self.0 * game.term(0, state, state.mover);
        Score::new(points.clamp(-20.0 * POINTS, 20.0 * POINTS).round() as i32)
    }

    fn value(&self, _: &State, score: Score) -> f64 {
        (1e3 * f64::from(score.points()) / self.0).round() / 1e3
    }
}

impl HasEngine for PythonGame {
    type Heuristics = Scaled;

    const SMALL_ADVANTAGE: i32 = 40;

    fn heuristics(&self) -> Scaled {
        Scaled(self.scale)
    }
}

/// Whether chance ever moves, and the largest evaluation. A fault is left for a request to meet and report.
fn sample(game: &PythonGame) -> (bool, f64) {
    let (mut random, mut has_chance, mut largest) = (Random::new(0, Stream::Deal), false, 0.0_f64);
    _ = fault::catch(|| {
        let mut state = game.start(&mut random);
        for _ in 0..SAMPLED_PLIES {
            has_chance |= state.turn == Turn::Chance;
            largest = largest.max(game.term(0, &state, Seat::FIRST).abs());
            state = match state.turn {
                Turn::Over => game.start(&mut random),
                _ => game.play(&state, game.random_move(&state, &mut random)),
            };
        }
    });
    (has_chance, largest)
}

/// The entry for a `langkah._game.Adapter`.
pub fn entry(adapter: &Bound<PyAny>) -> PyResult<GameEntry> {
    let part = |name: &str| adapter.getattr(name);
    let text = |name: &str| part(name)?.extract::<String>();
    let rules = Arc::new(Rules {
        adapter: adapter.clone().unbind(),
        turn: part("turn")?.unbind(),
        moves: part("moves")?.unbind(),
        play: part("play")?.unbind(),
        evaluate: part("evaluate")?.extract()?,
        seats: part("seats")?.extract()?,
        is_hidden: part("is_hidden")?.extract()?,
        table: MoveTable::new(adapter.py()),
        heights: OnceLock::new(),
        actions: OnceLock::new(),
    });
    let (has_met_chance, largest) =
        sample(&PythonGame { rules: rules.clone(), has_chance: true, scale: 1.0 });
    super::take_last_error();
    let has_chance = has_met_chance || part("has_chance")?.extract()?;
    // A power of ten, so that whole evaluations stay whole.
    let scale = if largest > 0.0 { 10_f64.powf((POINTS / largest).log10().round()) } else { 1.0 };
    let mut builder =
        GameEntry::builder(&text("name")?, PythonGame { rules: rules.clone(), has_chance, scale })
            .describe(&text("title")?, &text("about")?, &text("rules")?)
            .with_info(|info| {
                (info.chance, info.interpreter) = (has_chance, Some(with_thread_state as _))
            });
    builder = match () {
        () if rules.is_hidden => builder.hidden_information(),
        () if has_chance || rules.seats != 2 => builder.multiplayer(),
        () if largest == 0.0 => builder.two_player().solver(|state| state.mover),
        () => builder
            .two_player()
            .solver(|state| state.mover)
            .engine()
            .scores(ScoreUnit::Points, largest / 2.0),
    };
    Ok(if part("is_learnable")?.extract()? { builder.learnable() } else { builder }.into())
}
