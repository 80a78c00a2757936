//! Learning the engine's weights from its own games. `tools/trainers/train-go` runs this.
#![doc(hidden)]

mod balancing;
mod imitation;
mod optimiser;
mod priors;
mod record;
mod self_play;
mod value;

pub use crate::engine::model::Model;
pub use balancing::{balance_playouts, playout_error};
pub use imitation::imitate_search;
pub use priors::{fit_priors, prior_loss};
pub use record::Record;
pub use self_play::play_game;
pub use value::{fit_value, value_loss};

#[cfg(test)]
mod tests {
    use langkah_core::{Context, Random, Stream};

    use super::*;

    fn random() -> Random {
        Random::new(1, Stream::Training)
    }

    fn games(count: usize, seed: u64) -> Vec<Record> {
        let mut context = Context::seeded(seed);
        (0..count).map(|_| play_game(Model::shipped(), 6, 60, &mut context)).collect()
    }

    #[test]
    fn a_model_that_knows_nothing_learns_to_foretell_other_games() {
        let (fitted, others) = (games(40, 1), games(10, 2));
        let mut model = Model::untrained(&mut random());
        let before = prior_loss(&model, &others, 300, &mut random());
        fit_priors(&mut model, &fitted, 8, &mut random());
        let after = prior_loss(&model, &others, 300, &mut random());
        assert!(after < before - 0.5, "{before} {after}");
        let read = Model::from_bytes(&model.to_bytes()).unwrap();
        assert_eq!(prior_loss(&read, &others, 300, &mut random()), after);
    }

    #[test]
    fn a_model_of_version_1_is_read_and_so_is_one_with_no_header() {
        let weights: Vec<_> = (0..103_918).flat_map(|at| (at as f32 / 1e6).to_le_bytes()).collect();
        let sample = [&b"LGm1"[..], &weights].concat();
        let read = |bytes: &[u8]| Model::from_bytes(bytes).map(|model| model.to_bytes());
        assert!(read(&sample).unwrap() == sample && read(&weights).unwrap() == sample);
        let before_value = 4 + 164_408;
        let filled = [&sample[..before_value], &Model::shipped().to_bytes()[before_value..]];
        assert!(read(&sample[4..before_value]).unwrap() == filled.concat());
        assert!(read(&sample[..before_value]).is_none() && read(&sample[8..]).is_none());
        assert!(read(&[&b"LGm2"[..], &weights].concat()).is_none());
    }

    #[test]
    fn a_value_network_that_knows_nothing_learns_who_wins_other_games() {
        let (fitted, others) = (games(200, 1), games(30, 2));
        let mut model = Model::untrained(&mut random());
        fit_value(&mut model, &fitted, 2, &mut random());
        let loss = value_loss(&model, &others, 600, &mut random());
        assert!(loss < std::f32::consts::LN_2, "a coin does better than {loss}");
    }

    #[test]
    fn imitation_and_balancing_each_lower_the_error_of_playouts_that_know_no_shape() {
        let games = games(40, 1);
        let error = |model: &Model| playout_error(model, &games, 600, &mut random());
        let untrained = Model::untrained(&mut random());
        for fit in [imitate_search, balance_playouts] {
            let mut model = untrained.clone();
            fit(&mut model, &games, 6, &mut random());
            assert!(error(&model) < error(&untrained), "{} {}", error(&model), error(&untrained));
        }
    }

    /// One move on 5×5, at c3, with 9 visits there and 3 at b2.
    #[test]
    fn a_record_of_version_1_is_read_and_a_damaged_one_is_not() {
        let bytes =
            [&b"LGo1\x05\0\x01\0\x3f\0\x02\0\x3f\0\x09\0\x2a\0\x03\0"[..], &[127; 25]].concat();
        let record = Record::read(&mut &bytes[..]).unwrap();
        assert_eq!(record.plies[0].shares()[crate::point::point_at(2, 2)], 0.75);
        assert_eq!(record.to_bytes(), bytes);
        assert!((0..bytes.len()).all(|length| Record::read(&mut &bytes[..length]).is_none()));
        let off_the_board = [&bytes[..8], &[0xff], &bytes[9..]].concat();
        assert!(Record::read(&mut &off_the_board[..]).is_none());
    }
}
