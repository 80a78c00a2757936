//! UCT converges on the right move, with two seats or more, and with chance.

use crate::common::*;
use arrayvec::ArrayVec;
use langkah_core::{Agent, Event, Game, Random, Seat, Silent, Turn};
use langkah_search::monte_carlo::Mcts;

#[test]
fn it_finds_the_best_result_of_small_games() {
    for seed in 0..100 {
        let game = RandomGame { seed, levels: 4, width: 20, leaps: false };
        let best = decide(&game, Mcts { simulations: 20_000, ..Mcts::default() }).best;
        let values = game.move_values(None, |_| 1.0);
        assert_eq!(values[usize::from(best.moves[0])], highest(&values), "seed {seed}");
        assert!((best.value.unwrap() - (highest(&values) + 1.0) / 2.0).abs() < 0.05, "seed {seed}");
    }
}

#[test]
fn a_full_tree_stops_growing_and_the_observer_changes_nothing() {
    let game = (0..)
        .map(|seed| RandomGame { seed, levels: 30, width: 1 << 30, leaps: false })
        .find(|game| game.count_moves(&ROOT) == 4)
        .unwrap();
    let mut agent = Mcts { simulations: 5000, memory: 4000, ..Mcts::default() };
    let (mut expanded, mut simulated) = (0, 0);
    let mut observer = |event: Event<Position, u8>| {
        expanded += usize::from(matches!(event, Event::Expand { .. }));
        simulated += u64::from(matches!(event, Event::Simulate { .. }));
    };
    let observed = agent.choose(&game, &ROOT, &mut context(game.seed), &mut observer).unwrap();
    assert_eq!((simulated, observed.simulations), (5000, Some(5000)));
    assert!((20..200).contains(&expanded), "{expanded}");
    assert_eq!(observed, decide(&game, agent));
}

/// The first of three seats may roll a die, winning on four faces of six (move 0); take half
/// (move 1); or let the third seat say which of the two of them wins (move 2).
#[derive(Clone)]
struct Gamble;

impl Game for Gamble {
    type State = Vec<u8>;
    type Move = u8;
    type Moves = ArrayVec<u8, 6>;

    fn seats(&self) -> usize {
        3
    }

    fn start(&self, _: &mut Random) -> Vec<u8> {
        Vec::new()
    }

    fn turn(&self, played: &Vec<u8>) -> Turn {
        match played[..] {
            [] => Turn::Seat(Seat::FIRST),
            [0] => Turn::Chance,
            [2] => Turn::Seat(Seat::from_index(2)),
            _ => Turn::Over,
        }
    }

    fn list_moves(&self, played: &Vec<u8>, moves: &mut Self::Moves) {
        moves.extend(match played[..] {
            [] => 0..3,
            [0] | [2] => 0..6,
            _ => 0..0,
        });
    }

    fn play(&self, played: &Vec<u8>, choice: u8) -> Vec<u8> {
        [played, &[choice][..]].concat()
    }

    fn payoff(&self, played: &Vec<u8>, seat: Seat) -> f64 {
        let shares = match played[..] {
            [0, 0..4] | [2, 0..5] => [1.0, 0.0, 0.0],
            [1] => [0.5, 0.5, 0.0],
            _ => [0.0, 0.0, 1.0],
        };
        shares[seat.index()]
    }
}

#[test]
fn chance_follows_its_odds_and_each_seat_plays_for_itself() {
    let best =
        Mcts::default().choose(&Gamble, &Vec::new(), &mut context(0), &mut Silent).unwrap().best;
    assert_eq!(best.moves[0], 0);
    assert!((best.value.unwrap() - 4.0 / 6.0).abs() < 0.02);
}
