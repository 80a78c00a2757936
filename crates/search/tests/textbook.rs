//! Each textbook search equals plain minimax, under arbitrary games and evaluations.

use crate::common::*;
use langkah_core::{Agent, Bound, Decision, Event, Game, Halt, Hashed, Limits, Seat, Silent, Turn};
use langkah_search::textbook::*;
use proptest::prelude::*;

type Evaluate = fn(&RandomGame, &Position, Seat) -> f64;

fn lookahead(depth: Option<u32>) -> Lookahead<RandomGame, Evaluate> {
    Lookahead::new(RandomGame::evaluate, Limits { depth, ..Limits::default() })
}

fn win(depth: Option<u32>) -> fn(u32) -> f64 {
    if depth.is_some() { |_| f64::INFINITY } else { |_| 1.0 }
}

/// The value is minimax's, the move achieves it, and the line leads to a leaf of that value.
fn check(game: &RandomGame, depth: Option<u32>, decision: &Decision<u8>) {
    let (values, line) = (game.move_values(depth, win(depth)), &decision.best.moves);
    assert_eq!(decision.best.value, Some(highest(&values)));
    assert_eq!(values[usize::from(line[0])], highest(&values));
    assert!(game.is_legal(line));
    let end = game.play_line(&ROOT, line);
    assert_eq!(
        game.minimax(&end, game.mover(&ROOT), line.len() as u32, depth, win(depth)),
        highest(&values)
    );
    if let Some(plies) = decision.best.decided_in {
        assert_eq!((game.turn(&end), plies as usize), (Turn::Over, line.len()));
        assert_eq!(highest(&game.move_values(None, |_| 1.0)), highest(&values).clamp(-1.0, 1.0));
    }
}

fn alpha_beta(depth: Option<u32>, switches: [bool; 8]) -> AlphaBeta<RandomGame, Evaluate> {
    let [strict, right, ordering, table, deepening, stop_at_win, merge, shuffle] = switches;
    let lookahead = Lookahead {
        only: None,
        stop_at_win,
        symmetry: merge.then_some(RandomGame::hash),
        ties: if shuffle { Ties::Random } else { Ties::First },
        ..lookahead(depth)
    };
    AlphaBeta {
        lookahead,
        prune: if strict { Prune::Strict } else { Prune::Equal },
        direction: if right { Direction::Right } else { Direction::Left },
        ordering,
        table: table.then_some(RandomGame::hash),
        deepening,
        non_exhaustive: (),
    }
}

fn depths() -> impl Strategy<Value = Option<u32>> {
    proptest::option::weighted(0.7, 1..8_u32)
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(2000))]

    #[test]
    fn minimax_in_either_order_plays_the_first_best_move(
        game in random_games(any::<bool>()), depth in depths(), stop_at_win: bool, merge: bool,
    ) {
        let lookahead = Lookahead { only: None, stop_at_win, symmetry: merge.then_some(RandomGame::hash), ..lookahead(depth) };
        let depth_first = decide(&game, Minimax(lookahead.clone()));
        let breadth_first = decide(&game, BreadthFirst { lookahead, memory: 1 << 30 });
        let values = game.move_values(depth, win(depth));
        let first_best = values.iter().position(|&value| value == highest(&values)).unwrap();
        for decision in [&depth_first, &breadth_first] {
            check(&game, depth, decision);
            assert_eq!(usize::from(decision.best.moves[0]), first_best);
        }
        assert!(stop_at_win || depth_first.nodes == breadth_first.nodes);
    }

    #[test]
    fn alpha_beta_equals_minimax_with_any_options(game in random_games(any::<bool>()), depth in depths(), switches: [bool; 8]) {
        let decision = decide(&game, alpha_beta(depth, switches));
        check(&game, depth, &decision);
        // A quicker win ends the deepening, and so may differ from the first.
        let [_, right, _, _, deepening, _, _, shuffle] = switches;
        if !(right || shuffle || deepening && decision.best.decided_in.is_some()) {
            assert_eq!(decision.best.moves[0], decide(&game, Minimax(lookahead(depth))).best.moves[0]);
        }
    }

    #[test]
    fn plain_alpha_beta_plays_the_move_of_minimax_in_no_more_nodes(game in random_games(any::<bool>()), depth in depths()) {
        let (pruned, whole) = (decide(&game, AlphaBeta::new(lookahead(depth))), decide(&game, Minimax(lookahead(depth))));
        assert_eq!(pruned.best.moves[0], whole.best.moves[0]);
        assert!(pruned.nodes <= whole.nodes);
    }

    #[test]
    fn the_negamax_family_equals_minimax_with_any_options(
        game in random_games(any::<bool>()), depth in depths(), mut switches: [bool; 8], guess in -9.0..9.0_f64,
    ) {
        for kind in [NegamaxKind::Unpruned, NegamaxKind::Pruned, NegamaxKind::Scout, NegamaxKind::Mtd(guess)] {
            // A null window needs the cut at α = β, and MTD(f) needs its table.
            switches[0] &= kind != NegamaxKind::Scout;
            switches[3] |= kind == NegamaxKind::Mtd(guess);
            check(&game, depth, &decide(&game, Negamax { settings: alpha_beta(depth, switches), kind }));
        }
    }

    #[test]
    fn backtracking_finds_the_best_result_that_can_be_forced(game in random_games(any::<bool>())) {
        check(&game, None, &decide(&game, Backtracking::default()));
    }

    #[test]
    fn the_observer_receives_every_node_and_true_bounds_and_changes_nothing(
        game in random_games(any::<bool>()), depth in 1..6_u32, mut switches: [bool; 8],
    ) {
        switches[4] = false;
        let (mut path, mut entered) = (Vec::new(), 0);
        let mut observer = |event: Event<Position, u8>| match event {
            Event::Enter { state, .. } => {
                path.push(*state);
                entered += 1;
            }
            Event::Leave { value, bound } => {
                let state = path.pop().unwrap();
                let truth = game.minimax(&state, game.mover(&ROOT), path.len() as u32, Some(depth), |_| f64::INFINITY);
                assert!(match bound {
                    Bound::Exact => truth == value,
                    Bound::Lower => truth >= value,
                    Bound::Upper => truth <= value,
                });
            }
            _ => {}
        };
        let mut agent = alpha_beta(Some(depth), switches);
        let observed = agent.choose(&game, &ROOT, &mut context(game.seed), &mut observer).unwrap();
        assert_eq!((entered, path.len()), (observed.nodes, 0));
        assert_eq!(observed, decide(&game, agent));
    }
}

#[test]
fn a_search_that_meets_a_limit_gives_no_move_unless_it_was_deepening() {
    let game = (0..)
        .map(|seed| RandomGame { seed, levels: 14, width: 1 << 30, leaps: false })
        .find(|game| decide(game, AlphaBeta::new(lookahead(Some(9)))).nodes > 1000)
        .unwrap();
    let limited =
        Lookahead { limits: Limits { nodes: Some(200), ..Limits::default() }, ..lookahead(None) };
    assert_eq!(
        Minimax(limited.clone()).choose(&game, &ROOT, &mut context(0), &mut Silent),
        Err(Halt::Nodes)
    );
    let mut cramped = BreadthFirst { lookahead: lookahead(None), memory: 1000 };
    assert_eq!(cramped.choose(&game, &ROOT, &mut context(0), &mut Silent), Err(Halt::Memory));
    let deepened = decide(&game, AlphaBeta { deepening: true, ..AlphaBeta::new(limited) });
    assert_eq!(deepened.nodes, 200);
    check(&game, deepened.depth, &deepened);
}

struct Change(&'static [u32], u32);

impl GreedyProblem for Change {
    type Solution = Vec<u32>;
    type Candidate = u32;

    fn candidates(&self, _: &Vec<u32>) -> Vec<u32> {
        self.0.to_vec()
    }

    fn is_feasible(&self, coins: &Vec<u32>, coin: u32) -> bool {
        coins.iter().sum::<u32>() + coin <= self.1
    }

    fn selection(&self, _: &Vec<u32>, coin: u32) -> Vec<f64> {
        vec![coin.into()]
    }

    fn criteria(&self) -> Vec<&'static str> {
        vec!["value"]
    }

    fn add(&self, coins: &Vec<u32>, coin: u32) -> Vec<u32> {
        [coins, &[coin][..]].concat()
    }

    fn is_complete(&self, coins: &Vec<u32>) -> bool {
        coins.iter().sum::<u32>() == self.1
    }

    fn objective(&self, coins: &Vec<u32>) -> f64 {
        coins.len() as f64
    }
}

#[test]
fn the_greedy_scheme_makes_change_as_the_textbook_does_faults_and_all() {
    let change = |coins, amount| solve_greedily(&Change(coins, amount), Vec::new(), &mut Silent);
    assert_eq!(change(&[1, 5, 10, 25], 32), Some(vec![25, 5, 1, 1]));
    assert_eq!(change(&[1, 3, 4], 6), Some(vec![4, 1, 1]));
    assert_eq!(change(&[3, 4], 6), None);
}
