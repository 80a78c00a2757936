//! How the policy is learned: by policy gradient, on hands that it plays itself.

use langkah_core::{Game, Random, Seat};

use crate::Dominoes;
use crate::playout::Playout;
pub use crate::policy::Policy;
use crate::policy::{Seen, features, layings};

impl Policy {
    /// Plays one hand for a random seat. At each of its choices, every move is played out with the
    /// same hidden tiles, and those that do better than the policy's mean are made likelier.
    #[inline(always)]
    pub fn learn_hand(&mut self, game: &Dominoes, rate: f32, random: &mut Random) {
        let start = game.start(random);
        let state = game.play(&start, game.random_move(&start, random));
        let (mut table, mut seen) = (state.table, Seen::of(&state));
        let seat = Seat::from_index(random.below(game.seats()));
        loop {
            let mut playout = Playout { game, policy: self, seat, table, seen };
            let (mut choice, moves) = (playout.next_move(), layings(&table));
            let mut tried = Vec::new();
            if playout.is_own_turn() && moves.len() > 1 {
                for &choice in &moves {
                    let features = features(game, &table, &seen, choice);
                    tried.push((features, self.score(features), playout.finish(choice).0 as f32));
                }
                // The engine may well choose another move than the policy would.
                choice =
                    if random.below(4) == 0 { moves[random.below(moves.len())] } else { choice };
            }
            let has_ended = playout.step(choice);
            (table, seen) = (playout.table, playout.seen);

            let highest = tried.iter().fold(f32::MIN, |highest, tried| highest.max(tried.1));
            let odds = |score: f32| libm::expf(score - highest);
            let total: f32 = tried.iter().map(|&(_, score, _)| odds(score)).sum();
            let mean: f32 = tried.iter().map(|&(_, score, won)| odds(score) / total * won).sum();
            for &(features, score, won) in &tried {
                for (weights, place) in self.0.iter_mut().zip(features) {
                    weights[usize::from(place)] += rate * odds(score) / total * (won - mean);
                }
            }
            if has_ended {
                return;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use langkah_core::Stream;

    use super::*;

    /// The first seat's mean result in 3,000 hands that the policy has not learned from.
    fn result(game: &Dominoes, policy: &Policy) -> f64 {
        let mut random = Random::new(1, Stream::Deal);
        let hand = |_| {
            let start = game.start(&mut random);
            let state = game.play(&start, game.random_move(&start, &mut random));
            let (table, seen) = (state.table, Seen::of(&state));
            let playout = Playout { game, policy, seat: Seat::FIRST, table, seen };
            let first = playout.next_move();
            playout.finish(first).0
        };
        (0..3000).map(hand).sum::<f64>() / 3000.0
    }

    #[test]
    fn a_policy_wins_more_once_it_has_learned() {
        let (game, mut policy) = (Dominoes::default(), Policy::UNTRAINED);
        let mut random = Random::new(1, Stream::Training);
        (0..20_000).for_each(|_| policy.learn_hand(&game, 0.1, &mut random));
        let [before, after] = [&Policy::UNTRAINED, &policy].map(|policy| result(&game, policy));
        assert!(after > before + 0.05, "{before} {after}");
    }
}
