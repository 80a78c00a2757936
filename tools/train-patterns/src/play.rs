//! Self-play, and the labelling of its positions by TD(λ) over the search's scores.

use langkah_core::{Agent, Context, Limits, Silent};
use langkah_search::tuned::{Guide, Tuned};

use crate::model::Sample;
use crate::subjects::Subject;
use crate::teacher::Teacher;

/// A position of a game, with the result that the search expected for its mover.
struct Step<S> {
    state: S,
    expected: f32,
    /// Whether the game went on by the search's move, so that what followed bears on it.
    followed: bool,
}

/// Plays one game with searches of `depth` plies, and appends its positions.
pub fn play<const LANES: usize, S: Subject<LANES>>(
    game: &S,
    guide: &S::Guide,
    depth: u32,
    context: &mut Context,
    samples: &mut Vec<Sample<LANES>>,
) {
    let mut search =
        Tuned::new(Teacher { guide: guide.clone(), margin: S::MARGIN }, Limits::depth(depth));
    let (mut state, mut steps) = (game.start(&mut context.random), Vec::new());
    let opening = S::OPENING.start + context.random.below(S::OPENING.len());
    for ply in 0..S::LONGEST_GAME {
        if game.turn(&state).seat().is_none() {
            break;
        }
        if ply < opening {
            state = game.play(&state, game.random_move(&state, &mut context.random));
            continue;
        }
        if let Some(line) = game.solve(guide, &state) {
            let mut expected = S::expected(line.value.unwrap_or(0.0));
            for choice in line.moves {
                let next = game.play(&state, choice);
                steps.push(Step { state, expected, followed: false });
                (state, expected) = (next, -expected);
            }
            break;
        }
        let Ok(decision) = search.choose(game, &state, context, &mut Silent) else { break };
        let (best, value) = (decision.best.moves[0], decision.best.value.unwrap_or(0.0));
        if ply == opening && value.abs() > S::UNEVEN && context.random.below(4) > 0 {
            break;
        }
        let strays = context.random.below(S::MOVES_TO_A_SLIP) == 0;
        let choice = if strays { game.random_move(&state, &mut context.random) } else { best };
        let next = game.play(&state, choice);
        steps.push(Step { state, expected: S::expected(value), followed: choice == best });
        state = next;
        if value.abs() > S::HOPELESS || game.is_known(guide, &state) {
            break;
        }
    }
    let mut later = None;
    for Step { state, expected, followed } in steps.into_iter().rev() {
        let result = match later {
            Some(later) if followed => (1.0 - S::LAMBDA) * expected - S::LAMBDA * later,
            _ => expected,
        };
        later = Some(result);
        // The search never evaluates a position in the middle of a fight.
        let mut noisy = S::Moves::default();
        guide.list_noisy_moves(game, &state, &mut noisy);
        if noisy.is_empty() {
            samples.push(Sample { features: game.features(&state), result });
        }
    }
}
