//! Times the tuned search beside the `minimax` crate, and prints the times as JSON.
//!
//! Both get the same Connect Four rules, hash, evaluation, centre-first move order and depth, and
//! neither gets quiescence or any knowledge of threats. Their root values must agree.

use std::sync::LazyLock;
use std::time::Instant;

use langkah_connect4::{ConnectFour, Position};
use langkah_core::{
    Agent, Context, Game, Hashed, Limits, Random, Score, Seat, Silent, Stream, Turn,
};
use langkah_search::textbook::LineGame;
use langkah_search::tuned::{SearchHeuristics, Tuned};
use minimax::{IterativeOptions, IterativeSearch, Strategy, Winner};
use serde_json::{Map, json};

const DEPTH: u8 = 14;
/// The start, and positions after up to four random moves.
const POSITIONS: usize = 30;

static GAME: LazyLock<ConnectFour> = LazyLock::new(ConnectFour::default);

#[inline(always)]
fn evaluate(game: &ConnectFour, state: &Position) -> i32 {
    game.turn(state).seat().map_or(0, |mover| game.open_lines(state, mover))
}

#[inline(always)]
fn list_centre_first(game: &ConnectFour, state: &Position, mut add: impl FnMut(u8)) {
    for column in [3, 2, 4, 1, 5, 0, 6] {
        // A full column has no cell for its key.
        if game.move_key(state, column) < ConnectFour::MOVE_KEYS {
            add(column);
        }
    }
}

struct Ours;

impl SearchHeuristics<ConnectFour> for Ours {
    #[inline(always)]
    fn evaluate(&self, game: &ConnectFour, state: &Position) -> Score {
        Score::new(evaluate(game, state))
    }

    #[inline(always)]
    fn list_moves(
        &self,
        game: &ConnectFour,
        state: &Position,
        moves: &mut <ConnectFour as Game>::Moves,
    ) {
        list_centre_first(game, state, |column| moves.push(column));
    }
}

struct Theirs;

impl minimax::Game for Theirs {
    type S = Position;
    /// A column, and the cell that it fills, which is what our history is kept by.
    type M = (u8, u8);

    fn generate_moves(state: &Position, moves: &mut Vec<Self::M>) -> Option<Winner> {
        let game = &*GAME;
        Self::get_winner(state).or_else(|| {
            list_centre_first(game, state, |column| {
                moves.push((column, game.move_key(state, column) as u8))
            });
            None
        })
    }

    fn apply(state: &mut Position, (column, _): Self::M) -> Option<Position> {
        Some(GAME.play(state, column))
    }

    fn get_winner(state: &Position) -> Option<Winner> {
        let game = &*GAME;
        let winner = || {
            if game.payoff(state, Seat::FIRST) == 0.5 {
                Winner::Draw
            } else {
                Winner::PlayerJustMoved
            }
        };
        (game.turn(state) == Turn::Over).then(winner)
    }

    fn zobrist_hash(state: &Position) -> u64 {
        GAME.hash(state)
    }

    fn table_index((_, cell): Self::M) -> u16 {
        cell.into()
    }

    fn max_table_index() -> u16 {
        ConnectFour::MOVE_KEYS as u16
    }
}

impl minimax::Evaluator for Theirs {
    type G = Self;

    fn evaluate(&self, state: &Position) -> minimax::Evaluation {
        evaluate(&GAME, state) as minimax::Evaluation
    }
}

/// The root's value and the seconds taken, the table's allocation included.
fn time_ours(state: &Position) -> (f64, f64) {
    let mut search = Tuned::new(Ours, Limits::depth(DEPTH.into()));
    let mut context = Context::new(Random::new(0, Stream::Agent(0)));
    let started = Instant::now();
    let decision =
        search.choose(&*GAME, state, &mut context, &mut Silent).expect("no limit is set");
    (decision.best.value.expect("a depth was completed"), started.elapsed().as_secs_f64())
}

/// The root's value and the seconds taken, the table's allocation left out.
fn time_theirs(state: &Position, options: IterativeOptions) -> (f64, f64) {
    let mut search = IterativeSearch::new(Theirs, options);
    search.set_max_depth(DEPTH);
    let started = Instant::now();
    search.choose_move(state);
    let seconds = started.elapsed().as_secs_f64();
    let value = f64::from(search.root_value());
    (if value.abs() > 1000.0 { f64::INFINITY.copysign(value) } else { value }, seconds)
}

/// The crate's defaults, and the combinations of its options that speed it up.
fn rivals() -> Vec<(String, IterativeOptions)> {
    let mut rivals = Vec::new();
    for megabytes in [1, 4] {
        let plain = IterativeOptions::new().with_table_byte_size(megabytes << 20);
        let double = plain.with_double_step_increment();
        let counter = double.with_countermoves().with_countermove_history();
        let named = [
            ("defaults", plain),
            ("double step", double),
            ("double step, aspiration", double.with_aspiration_window(5)),
            ("double step, MTD(f)", double.with_mtdf()),
            ("double step, countermoves", counter),
            ("double step, countermoves, MTD(f)", counter.with_mtdf()),
        ];
        rivals.extend(named.map(|(name, options)| (format!("{name}, {megabytes} MB"), options)));
    }
    rivals
}

fn main() {
    let mut random = Random::new(0, Stream::Deal);
    let (start, rivals) = (GAME.start(&mut random), rivals());
    let (mut ours, mut theirs) = (0.0, vec![0.0; rivals.len()]);
    // All take each position in turn, so that a slow spell of the machine falls on all alike.
    for index in 0..POSITIONS {
        let plies = if index == 0 { 0 } else { 1 + index % 4 };
        let state = (0..plies)
            .fold(start, |state, _| GAME.play(&state, GAME.random_move(&state, &mut random)));
        let (our_value, seconds) = time_ours(&state);
        ours += seconds;
        for ((name, options), total) in rivals.iter().zip(&mut theirs) {
            let (value, seconds) = time_theirs(&state, *options);
            assert_eq!(value, our_value, "position {index} with {name}");
            *total += seconds;
        }
    }
    let theirs: Map<_, _> =
        rivals.into_iter().zip(theirs).map(|((name, _), total)| (name, total.into())).collect();
    println!("{}", json!({ "depth": DEPTH, "ours": ours, "theirs": theirs }));
}
