//! The tuned search equals plain minimax, and keeps its limits.

use crate::common::*;
use arrayvec::ArrayVec;
use langkah_core::{Agent, Event, Game, Limits, Line, Score, Seat, Turn};
use langkah_search::tuned::{ProbCut, Quiescence, SearchHeuristics, Tuned};
use proptest::prelude::*;

/// The arbitrary evaluation, with arbitrary hints that must not change any value.
struct Arbitrary {
    noisy: bool,
}

impl SearchHeuristics<RandomGame> for Arbitrary {
    fn evaluate(&self, game: &RandomGame, state: &Position) -> Score {
        Score::new(game.evaluate(state, game.mover(state)) as i32)
    }

    fn move_score(&self, game: &RandomGame, state: &Position, choice: u8, _: u32) -> i16 {
        (game.draw(state, 200 + u64::from(choice)) % 3) as i16 - 1
    }

    fn list_noisy_moves(
        &self,
        game: &RandomGame,
        state: &Position,
        moves: &mut ArrayVec<u8, 4>,
    ) -> Quiescence {
        let kind = game.draw(state, 6) % 3;
        if self.noisy && kind > 0 {
            moves.extend(game.moves(state).into_iter().step_by(2));
        }
        if self.noisy && kind == 2 { Quiescence::MustMove } else { Quiescence::StandPat }
    }
}

const QUIET: Arbitrary = Arbitrary { noisy: false };

/// The same evaluation, with ProbCut at this margin.
struct WithProbCut {
    margin: i32,
}

impl SearchHeuristics<RandomGame> for WithProbCut {
    fn evaluate(&self, game: &RandomGame, state: &Position) -> Score {
        QUIET.evaluate(game, state)
    }

    fn probcut(&self, _: &RandomGame, _: &Position, depth: u32) -> Option<ProbCut> {
        Some(ProbCut { static_margin: 2 * self.margin, depth: depth / 2, margin: self.margin })
    }
}

/// A quicker win is worth more.
fn win(ply: u32) -> f64 {
    1000.0 - f64::from(ply)
}

fn worth(line: &Line<u8>) -> f64 {
    let value = line.value.unwrap();
    if value.is_infinite() { win(line.decided_in.unwrap()).copysign(value) } else { value }
}

/// Minimax that follows the noisy moves past the depth, without pruning.
fn quiescent_minimax(game: &RandomGame, state: &Position, seat: Seat, ply: u32, depth: u32) -> f64 {
    let Turn::Seat(mover) = game.turn(state) else {
        return game.minimax(state, seat, ply, None, win);
    };
    let (mut moves, mut standing) = (game.moves(state), None);
    if ply >= depth {
        moves.clear();
        let quiescence = Arbitrary { noisy: true }.list_noisy_moves(game, state, &mut moves);
        standing = (quiescence == Quiescence::StandPat).then(|| game.evaluate(state, seat));
    }
    let values = moves
        .iter()
        .map(|&choice| quiescent_minimax(game, &game.play(state, choice), seat, ply + 1, depth));
    values.chain(standing).reduce(if mover == seat { f64::max } else { f64::min }).unwrap()
}

/// Wide enough for the tables to grow and the threads to start.
fn large(seed: u64) -> RandomGame {
    RandomGame { seed, levels: 200, width: 3000, leaps: false }
}

/// A large game that no search here can settle.
fn unsettled() -> RandomGame {
    (0..)
        .map(large)
        .find(|game| decide(game, Tuned::new(QUIET, Limits::depth(22))).nodes > 20_000)
        .unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn the_best_lines_have_the_values_of_minimax(game in random_games(Just(false)), depth in 1..9_u32, lines in 1..5_usize) {
        let decision = decide(&game, Tuned { lines, ..Tuned::new(QUIET, Limits::depth(depth)) });
        let values = game.move_values(Some(depth), win);
        let mut ranked = values.clone();
        ranked.sort_by(|one, other| other.total_cmp(one));
        ranked.truncate(lines);
        let found: Vec<_> = [decision.best].into_iter().chain(decision.others).collect();
        assert_eq!(found.iter().map(worth).collect::<Vec<_>>(), ranked);
        let mut order: Vec<u8> = game.moves(&ROOT).to_vec();
        order.sort_by(|&one, &other| values[usize::from(other)].partial_cmp(&values[usize::from(one)]).unwrap());
        if depth >= game.levels {
            assert_eq!(found.iter().map(|line| line.moves[0]).collect::<Vec<_>>(), order[..found.len()]);
        }
        for line in &found {
            assert_eq!(values[usize::from(line.moves[0])], worth(line));
            assert!(game.is_legal(&line.moves));
            let (end, plies) = (game.play_line(&ROOT, &line.moves), line.moves.len() as u32);
            assert_eq!(game.minimax(&end, game.mover(&ROOT), plies, Some(plies), win), worth(line));
        }
    }

    #[test]
    fn it_takes_the_quickest_win_and_the_slowest_loss(game in random_games(Just(true))) {
        let best = decide(&game, Tuned::new(QUIET, Limits::default())).best;
        let values = game.move_values(None, win);
        assert_eq!((worth(&best), values[usize::from(best.moves[0])]), (highest(&values), highest(&values)));
        assert_eq!(best.decided_in, Some(best.moves.len() as u32));
    }

    #[test]
    fn a_win_that_is_found_with_probcut_is_a_real_one(game in random_games(Just(false)), depth in 1..9_u32, margin in 0..3) {
        let best = decide(&game, Tuned::new(WithProbCut { margin }, Limits::depth(depth))).best;
        assert!(game.is_legal(&best.moves));
        if best.value.is_some_and(f64::is_infinite) {
            let truth = game.move_values(None, win)[usize::from(best.moves[0])];
            assert!(truth * best.value.unwrap().signum() >= worth(&best).abs(), "{truth} for {best:?}");
        }
    }

    #[test]
    fn quiescence_equals_its_unpruned_form(game in random_games(Just(false)), depth in 1..6_u32) {
        let decision = decide(&game, Tuned::new(Arbitrary { noisy: true }, Limits::depth(depth)));
        assert_eq!(worth(&decision.best), quiescent_minimax(&game, &ROOT, game.mover(&ROOT), 0, decision.depth.unwrap()));
    }
}

#[test]
fn threads_and_a_cramped_table_change_no_value() {
    let mut largest = 0;
    for game in (0..40).map(large) {
        let expected = highest(&game.move_values(Some(13), win));
        for (threads, memory) in [(1, 0), (2, 64 << 20), (4, 0)] {
            let decision = decide(
                &game,
                Tuned { threads, memory, lines: 4, ..Tuned::new(QUIET, Limits::depth(13)) },
            );
            assert_eq!(worth(&decision.best), expected, "{game:?}");
            largest = largest.max(decision.nodes);
        }
    }
    assert!(largest > 5000, "no search was large enough to be shared: {largest}");
}

#[test]
fn narrow_margins_save_nodes() {
    let (game, limits) = (unsettled(), Limits::depth(22));
    let plain = decide(&game, Tuned::new(QUIET, limits)).nodes;
    let pruned = decide(&game, Tuned::new(WithProbCut { margin: 1 }, limits)).nodes;
    assert!(pruned < plain / 2, "{pruned} of {plain}");
}

#[test]
fn a_node_limit_is_kept_repeats_exactly_and_gives_a_completed_depth() {
    let game = unsettled();
    for nodes in [1, 10, 333, 4000] {
        let search = |threads| {
            decide(
                &game,
                Tuned {
                    threads,
                    ..Tuned::new(QUIET, Limits { nodes: Some(nodes), ..Limits::default() })
                },
            )
        };
        let decision = search(1);
        assert_eq!((decision.nodes, &decision), (nodes, &search(1)));
        assert!(search(3).nodes <= nodes);
        match decision.depth.unwrap() {
            0 => assert_eq!(decision.best.value, None),
            depth => {
                assert_eq!(worth(&decision.best), highest(&game.move_values(Some(depth), win)))
            }
        }
    }
}

#[test]
fn a_cancelled_search_stops_within_a_poll_and_keeps_its_last_depth() {
    let (game, mut context) = (unsettled(), context(0));
    let (cancel, mut heard) = (context.cancel.clone(), Vec::new());
    let mut observer = |event: Event<Position, u8>| {
        if let Event::Iteration { depth, lines, nodes } = event {
            heard.push((depth, lines[0].clone(), nodes));
            if nodes > 3000 {
                cancel.cancel();
            }
        }
    };
    let decision = Tuned::new(QUIET, Limits::default())
        .choose(&game, &ROOT, &mut context, &mut observer)
        .unwrap();
    let first_cancelled =
        heard.iter().map(|&(_, _, nodes)| nodes).find(|&nodes| nodes > 3000).unwrap();
    assert!(decision.nodes <= first_cancelled + 512);
    let (depth, line, _) = heard.pop().unwrap();
    assert_eq!((decision.depth, decision.best), (Some(depth), line));
}
