//! Self-play, and the labelling of its positions by TD(λ) over the search's scores.

use langkah_core::{Context, Decision, Game, Limits, Silent};
use langkah_search::tuned::{SearchTables, Tuned};

use crate::games::Trainable;

/// Small enough to stay in a core's own cache.
const TABLE_BYTES: usize = 256 << 10;

/// A position, and the result that its mover should expect.
pub struct Labelled<G: Game> {
    pub state: G::State,
    pub result: f32,
}

/// Turns a lead into a result from -1 to 1. A lead of `scale` is worth 0.7.
pub fn share_of_win(points: f32, scale: f32) -> f32 {
    points / (points * points + scale * scale).sqrt()
}

/// Gives the move of a position.
pub trait MoveChooser<G: Game>:
    FnMut(&G::State, &mut Context) -> Option<Decision<G::Move>>
{
}

impl<G: Game, F: FnMut(&G::State, &mut Context) -> Option<Decision<G::Move>>> MoveChooser<G> for F {}

/// The engine's own search, which keeps what it learns from move to move.
pub fn selective_search<S: Trainable>(
    game: &S,
    heuristics: S::Heuristics,
    depth: u32,
) -> Option<impl MoveChooser<S>> {
    let search = Tuned { memory: TABLE_BYTES, ..Tuned::new(heuristics, Limits::depth(depth)) };
    let mut tables = SearchTables::with_bytes(TABLE_BYTES).ok()?;
    Some(move |state: &S::State, context: &mut Context| {
        search.choose_among(game, state, &[], &mut tables, context, &mut Silent).ok()
    })
}

/// A position of a game, with the result that the search expected for its mover.
struct Step<S> {
    state: S,
    expected: f32,
    /// Whether the game went on by the search's move, so that what followed bears on it.
    followed: bool,
    /// The search never evaluates a position in the middle of a fight.
    is_quiet: bool,
}

/// Plays one game, and gives its positions from the last to the first.
pub fn play<S: Trainable>(
    game: &S,
    heuristics: &S::Heuristics,
    choose_move: &mut impl MoveChooser<S>,
    context: &mut Context,
) -> impl Iterator<Item = Labelled<S>> {
    let (mut state, mut steps) = (game.start(&mut context.random), Vec::new());
    let opening = S::OPENING.start + context.random.below(S::OPENING.len());
    for ply in 0..S::MAX_GAME_PLIES {
        if game.turn(&state).seat().is_none() {
            break;
        }
        if ply < opening {
            state = game.play(&state, game.random_move(&state, &mut context.random));
            continue;
        }
        if let Some(line) = game.solve(heuristics, &state) {
            let mut expected = S::expected(line.value.unwrap_or(0.0));
            for choice in line.moves {
                let next = game.play(&state, choice);
                let is_quiet = game.is_quiet(heuristics, &state, choice);
                steps.push(Step { state, expected, followed: false, is_quiet });
                (state, expected) = (next, -expected);
            }
            break;
        }
        let Some(decision) = choose_move(&state, context) else { break };
        let (best, value) = (decision.best.moves[0], decision.best.value.unwrap_or(0.0));
        if ply == opening && value.abs() > S::UNEVEN && context.random.below(4) > 0 {
            break;
        }
        let explores = context.random.below(S::RANDOM_MOVE_INTERVAL) == 0;
        let choice = if explores { game.random_move(&state, &mut context.random) } else { best };
        let next = game.play(&state, choice);
        let is_quiet = game.is_quiet(heuristics, &state, best);
        steps.push(Step {
            state,
            expected: S::expected(value),
            followed: choice == best,
            is_quiet,
        });
        state = next;
        if value.abs() > S::RESIGN_THRESHOLD || game.is_known(heuristics, &state) {
            break;
        }
    }
    let mut later = None;
    steps.into_iter().rev().filter_map(move |Step { state, expected, followed, is_quiet }| {
        let result = match later {
            Some(later) if followed => (1.0 - S::LAMBDA) * expected - S::LAMBDA * later,
            _ => expected,
        };
        later = Some(result);
        is_quiet.then_some(Labelled { state, result })
    })
}
