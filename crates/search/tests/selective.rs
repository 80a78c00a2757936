//! The selective search may misjudge, but its forced results are real, its lines legal and its
//! limits kept, whatever its tactics say.

use crate::common::*;
use arrayvec::ArrayVec;
use langkah_core::{Game, Limits, Score, Silent, mix};
use langkah_search::tuned::{Quiescence, SearchHeuristics, SearchTables, Tactics, Tuned};
use proptest::prelude::*;

struct Arbitrary {
    selects: bool,
}

const SELECTIVE: Arbitrary = Arbitrary { selects: true };

fn draw(state: &Position, purpose: u8) -> u64 {
    mix(mix(state.place << 8 | u64::from(state.level)) ^ u64::from(purpose))
}

fn gain(state: &Position, choice: u8) -> i32 {
    (draw(state, choice) % 8).saturating_sub(5) as i32
}

fn in_check(_: &RandomGame, state: &Position) -> bool {
    draw(state, 9).is_multiple_of(9)
}

impl SearchHeuristics<RandomGame> for Arbitrary {
    const HAS_TACTICS: bool = true;
    const TACTICS: Tactics<RandomGame> = Tactics {
        unit: 2,
        piece_to_count: 8,
        piece_to: |state, choice| usize::from(choice) + 4 * (state.level as usize % 2),
        gain,
        see_at_least: |state, choice, least| (draw(state, 10 + choice) % 9) as i32 - 3 >= least,
        gives_check: |state, choice| draw(state, 20 + choice).is_multiple_of(7),
        in_check,
        // It leads anywhere at all, which must not matter to a proof.
        null_move: |_, state| Some(Position { level: state.level + 1, place: state.place / 2 }),
        pawn_key: |state| mix(state.place % 5),
        ..Tactics::NONE
    };

    fn uses_tactics(&self) -> bool {
        self.selects
    }

    fn evaluate(&self, game: &RandomGame, state: &Position) -> Score {
        Score::new(game.evaluate(state, game.mover(state)) as i32)
    }

    fn list_noisy_moves(
        &self,
        game: &RandomGame,
        state: &Position,
        moves: &mut ArrayVec<u8, 4>,
    ) -> Quiescence {
        let is_in_check = in_check(game, state);
        moves.extend(
            game.moves(state).into_iter().filter(|&one| is_in_check || gain(state, one) > 0),
        );
        if is_in_check { Quiescence::MustMove } else { Quiescence::StandPat }
    }
}

fn win(ply: u32) -> f64 {
    1000.0 - f64::from(ply)
}

/// Large games that no search here settles.
fn unsettled() -> impl Iterator<Item = RandomGame> {
    let full_width = || Tuned::new(Arbitrary { selects: false }, Limits::depth(20));
    (0..)
        .map(|seed| RandomGame { seed, levels: 200, width: 3000, leaps: false })
        .filter(move |game| decide(game, full_width()).nodes > 20_000)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn a_forced_result_is_a_real_one(seed: u64, levels in 1..13_u32, leaps: bool, depth in 1..16_u32, lines in 1..3_usize) {
        let game = RandomGame { seed, levels, width: 30, leaps };
        let decision = decide(&game, Tuned { lines, ..Tuned::new(SELECTIVE, Limits::depth(depth)) });
        let truths = game.move_values(None, win);
        assert_eq!(decision.others.len(), lines.min(truths.len()) - 1);
        for line in decision.others.iter().chain([&decision.best]) {
            assert!(game.is_legal(&line.moves));
            let (value, truth) = (line.value.unwrap(), truths[usize::from(line.moves[0])]);
            if value.is_infinite() {
                assert!(truth * value.signum() >= win(line.decided_in.unwrap()), "{truth} for {line:?}");
            } else {
                assert_eq!(line.decided_in, None);
            }
        }
    }

    #[test]
    fn a_search_that_is_cut_short_claims_no_loss_that_another_move_escapes(seed: u64, levels in 4..13_u32, nodes in 5..400_u64) {
        let game = RandomGame { seed, levels, width: 30, leaps: false };
        let best = decide(&game, Tuned::new(SELECTIVE, Limits { nodes: Some(nodes), ..Limits::depth(20) })).best;
        if best.value == Some(f64::NEG_INFINITY) {
            assert!(highest(&game.move_values(None, win)) <= -win(best.decided_in.unwrap()), "{best:?}");
        }
    }
}

#[test]
fn it_reaches_a_depth_in_fewer_nodes_than_the_full_width_search() {
    let nodes = |selects| {
        let search =
            |game| decide(&game, Tuned::new(Arbitrary { selects }, Limits::depth(20))).nodes;
        unsettled().take(5).map(search).sum::<u64>()
    };
    assert!(nodes(true) < nodes(false) / 2, "{} of {}", nodes(true), nodes(false));
}

#[test]
fn a_node_limit_is_kept_and_repeats_exactly() {
    for (game, nodes) in unsettled().zip([1, 10, 333, 4000]) {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        let search = |threads| decide(&game, Tuned { threads, ..Tuned::new(SELECTIVE, limits) });
        let (alone, shared) = (search(1), search(3));
        assert!(alone.nodes <= nodes && shared.nodes <= nodes);
        assert!(game.is_legal(&alone.best.moves) && game.is_legal(&shared.best.moves));
        assert_eq!(alone, search(1));
    }
}

#[test]
fn kept_tables_save_the_next_search_work() {
    let (search, mut nodes) = (Tuned::new(SELECTIVE, Limits::depth(20)), [0, 0]);
    for game in unsettled().take(5) {
        let mut tables = SearchTables::with_bytes(1 << 20).unwrap();
        for sum in &mut nodes {
            let decision =
                search.choose_among(&game, &ROOT, &[], &mut tables, &mut context(0), &mut Silent);
            *sum += decision.unwrap().nodes;
        }
    }
    assert!(nodes[1] < nodes[0], "{nodes:?}");
}
