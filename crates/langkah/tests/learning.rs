//! What the learners learn, beside what is known of the games, and what a checkpoint holds.

use std::collections::HashSet;

use crate::common::*;
use langkah::learn::TrainRequest;
use langkah::{Api, BestRequest, Setup};
use langkah_core::{Cancel, Game, Notation, Seat, Turn};
use langkah_learn::{Encoder, Method, Model, Run, Settings, Tools};
use langkah_runtime::{DynGame, DynMove, DynState, Spec};

fn trained(game: &DynGame, method: &str, games: u64) -> Run {
    let spec = Spec::parse(method).unwrap();
    let settings = Settings::read(Method::named(spec.name()).unwrap(), 1, &mut spec.options());
    let mut run = Run::new(game, settings.unwrap()).unwrap();
    go_on(&mut run, games);
    run
}

fn go_on(run: &mut Run, games: u64) {
    let (build, cancel) = (&|_: &Spec| unreachable!("there is no opponent"), &Cancel::default());
    let budget = (None, Some(games));
    let tools = Tools { opponents: &[], build, fitter: None, threads: 1, cancel, budget };
    while !run.is_done(budget) {
        run.round(&tools).unwrap();
    }
}

/// Every move that shares the highest value, so that no result rests on how a tie is broken.
fn favourites(model: &Model, state: &DynState) -> Vec<DynMove> {
    let estimates = model.estimates(state);
    let best = estimates.iter().filter_map(|own| own.value).fold(f32::MIN, f32::max);
    estimates.iter().filter(|own| own.value == Some(best)).map(|own| own.choice).collect()
}

/// The least that a seat gets by the model's moves, over all opposing lines.
fn worst_payoff(model: &Model, state: &DynState, seat: Seat) -> f64 {
    let game = &model.encoder.game;
    let moves = match game.turn(state) {
        Turn::Over => return game.payoff(state, seat),
        Turn::Seat(mover) if mover == seat => favourites(model, state),
        _ => game.moves(state),
    };
    let payoff = |choice| worst_payoff(model, &game.play(state, choice), seat);
    moves.into_iter().map(payoff).fold(1.0, f64::min)
}

#[test]
fn q_learning_never_loses_at_tictactoe() {
    let game = dyn_game("tictactoe");
    for (games, least) in [(100, 0.0), (200_000, 0.5)] {
        let model = trained(&game, "q-learning", games).model;
        for seat in Seat::all(2) {
            assert_eq!(worst_payoff(&model, &game.initial_state(0), seat), least, "{games}");
        }
    }
}

#[test]
fn q_learning_finds_boutons_rule_for_nim() {
    let game = dyn_game("nim:piles=1-3-5-7");
    let model = trained(&game, "q-learning", 200_000).model;
    let nim_sum = |state: &DynState| match game.board(state) {
        langkah_core::board::Board::Piles(piles) => {
            piles.counts.iter().fold(0, |sum, count| sum ^ count)
        }
        _ => unreachable!(),
    };
    let (mut waiting, mut seen, mut won) = (vec![game.initial_state(0)], HashSet::new(), 0);
    while let Some(state) = waiting.pop() {
        if !seen.insert(game.write_position(&state)) {
            continue;
        }
        waiting.extend(game.moves(&state).into_iter().map(|choice| game.play(&state, choice)));
        if nim_sum(&state) != 0 {
            won += 1;
            for choice in favourites(&model, &state) {
                assert_eq!(
                    nim_sum(&game.play(&state, choice)),
                    0,
                    "{}",
                    game.write_position(&state)
                );
            }
        }
    }
    assert!(won > 600, "{won}");
}

#[test]
fn each_update_is_the_textbooks() {
    let request = |games| {
        TrainRequest::new(Setup::new("tictactoe"), "q-learning:rate=0.5,discount=0.8", games)
    };
    let updates = Api::new().train(&request(3000)).unwrap().updates;
    assert!(updates.len() >= 5 && updates.last().unwrap().next.is_none());
    for update in updates {
        // No position comes twice in a game, so the table before that game has each of these values.
        let values = |moves: &[String]| {
            let mut earlier = request(2999);
            earlier.setup.moves = moves.to_vec();
            Api::new().train(&earlier).unwrap().values
        };
        let own =
            values(&update.moves).into_iter().find(|own| own.choice == update.choice).unwrap();
        let line = [update.moves.clone(), vec![update.choice.clone()]].concat();
        let target = match show(after("tictactoe", &line.join(" "))).payoffs {
            Some(payoffs) => 2.0 * payoffs[update.moves.len() % 2] - 1.0,
            None => -0.8 * values(&line).iter().map(|own| own.value).fold(f64::MIN, f64::max),
        };
        assert_eq!(update.before, own.value);
        assert!(
            (update.after - (own.value + 0.5 * (target - own.value))).abs() < 1e-6,
            "{update:?}"
        );
    }
}

#[test]
fn td_learns_with_and_without_hidden_hands() {
    for (game, games, least) in [("connect4", 2000, 0.85), ("dominoes:players=2", 3000, 0.5)] {
        let mut request = TrainRequest::new(Setup::new(game), "td:width=64", games);
        request.against = vec!["random".to_owned()];
        let curve = Api::new().train(&request).unwrap().curve;
        let (first, last) = (&curve[0].scores[0], &curve.last().unwrap().scores[0]);
        assert!(last.low > least && last.score > first.score, "{game}: {first:?} {last:?}");
    }
}

#[test]
fn the_agent_that_a_reply_names_plays_by_its_values() {
    let setup = after("tictactoe", "a1 b2 a2 c1").with_seed(4);
    let reply =
        Api::new().train(&TrainRequest::new(setup.clone(), "q-learning:rate=0.5", 5000)).unwrap();
    let chosen = best(setup, &reply.agent);
    let value = reply.values.iter().find(|own| own.choice == "a3").unwrap().value;
    assert!(chosen.choice == "a3" && (chosen.value.unwrap() - value).abs() < 1e-4, "{chosen:?}");
    let from_file = BestRequest::new(Setup::new("nim")).with_agent("learned:from=Cargo.toml");
    assert_mentions(
        &Api::new().best(&from_file).unwrap_err().to_string(),
        &["may not name a file"],
    );
}

#[test]
fn a_run_that_is_read_back_goes_on_as_it_would_have() {
    for (game, method) in
        [("nim", "q-learning"), ("connect4", "td"), ("ludo:players=2", "td:width=64")]
    {
        let game = dyn_game(game);
        let mut resumed = Run::read(&trained(&game, method, 25).write(), &game).unwrap();
        go_on(&mut resumed, 50);
        let untimed = |mut run: Run| {
            run.curve.iter_mut().for_each(|point| point.seconds = 0.0);
            run.write()
        };
        assert!(untimed(resumed) == untimed(trained(&game, method, 50)), "{method}");
    }
}

#[test]
fn a_checkpoint_gives_back_every_digit_of_its_numbers() {
    let game = dyn_game("tictactoe");
    let mut run = trained(&game, "q-learning", 25);
    for divisor in 1..200 {
        run.curve[0].seconds = 1.0 / f64::from(divisor).sqrt();
        let read = Run::read(&run.write(), &game).unwrap();
        assert_eq!(read.curve[0].seconds, run.curve[0].seconds);
    }
}

#[test]
fn a_checkpoint_of_another_game_or_with_any_damage_is_refused() {
    let game = dyn_game("tictactoe");
    let bytes = trained(&game, "q-learning", 25).write();
    let refusal = |bytes: &[u8], game: &DynGame| {
        Run::read(bytes, game).err().map(|problem| problem.id().to_owned())
    };
    assert_eq!(refusal(&bytes, &game), None);
    assert_eq!(refusal(&bytes, &dyn_game("nim")), Some("learned-other-game".to_owned()));
    for place in 0..bytes.len() {
        let mut changed = bytes.clone();
        changed[place] ^= 1;
        assert!(refusal(&changed, &game).is_some(), "a bit of byte {place}");
        assert_eq!(refusal(&bytes[..place], &game), Some("learned-damaged".to_owned()));
    }
}

#[test]
fn checkpoints_of_version_1_open() {
    let samples: [(&str, &[u8]); 3] = [
        ("q-learning", include_bytes!("samples/learned-1-q-learning.safetensors")),
        ("td", include_bytes!("samples/learned-1-td.safetensors")),
        ("alphazero", include_bytes!("samples/learned-1-alphazero.safetensors")),
    ];
    let game = dyn_game("nim:piles=1-2");
    for (method, bytes) in samples {
        let (model, start) = (Run::read(bytes, &game).unwrap().model, game.initial_state(0));
        let weight = |own: &langkah_learn::Estimate| {
            own.search.map(|(prior, _)| prior).or(own.value).unwrap()
        };
        let best = model
            .estimates(&start)
            .into_iter()
            .max_by(|one, other| weight(one).total_cmp(&weight(other)));
        assert_eq!(
            (model.settings.method.name(), &*game.write_move(&start, best.unwrap().choice)),
            (method, "2x1")
        );
    }
}

fn observation(encoder: &Encoder, state: &DynState, seat: Seat) -> Vec<f32> {
    let mut planes = vec![f32::NAN; encoder.size()];
    encoder.observe(state, seat, &mut planes);
    planes
}

fn actions(encoder: &Encoder, state: &DynState) -> Vec<(usize, DynMove)> {
    let mut legal = Vec::new();
    encoder.legal_actions(state, &mut legal);
    legal
}

const GAMES: [&str; 14] = [
    "tictactoe",
    "mnk:m=5,n=4,k=3",
    "connect4",
    "othello",
    "othello:size=6",
    "checkers",
    "chess",
    "go:size=5",
    "ludo",
    "dominoes",
    "gaple",
    "congklak",
    "damdaman",
    "nim",
];

#[test]
fn every_legal_move_has_an_action_of_its_own() {
    for name in GAMES {
        let (game, mut seen) = (dyn_game(name), HashSet::new());
        let encoder = Encoder::new(&game);
        for state in (1000..1010).flat_map(|seed| playout(&game, game.initial_state(seed), seed)) {
            let Turn::Seat(seat) = game.turn(&state) else { continue };
            let own: HashSet<_> =
                actions(&encoder, &state).iter().map(|&(action, _)| action).collect();
            assert_eq!(own.len(), game.count_moves(&state), "{name}");
            assert!(own.iter().all(|&action| action < encoder.all_actions()), "{name}");
            let planes = observation(&encoder, &state, seat);
            assert!(planes.iter().all(|value| (0.0..=1.0).contains(value)), "{name}");
            seen.insert(planes.iter().map(|value| value.to_bits()).collect::<Vec<_>>());
        }
        assert!(seen.len() > 20, "{name}");
    }
}

#[test]
fn the_image_of_a_game_has_the_images_of_its_observations() {
    let mut tried = 0;
    for name in GAMES {
        let game = dyn_game(name);
        let encoder = Encoder::new(&game);
        let area = encoder.layout.shape[1] * encoder.layout.shape[2];
        for symmetry in &encoder.layout.symmetries {
            let image = |state: &DynState| {
                let (planes, mut turned) =
                    (observation(&encoder, state, Seat::FIRST), vec![0.0; encoder.size()]);
                (0..planes.len())
                    .for_each(|at| turned[at - at % area + symmetry.cells[at % area]] = planes[at]);
                turned
            };
            let (mut state, mut twin) = (game.initial_state(0), game.initial_state(0));
            // Othello's start is its own image under only half of them.
            if image(&state) != observation(&encoder, &twin, Seat::FIRST) {
                continue;
            }
            tried += 1;
            for ply in (0..).take_while(|&ply| ply < 300) {
                let legal = actions(&encoder, &state);
                // Which of two captures gets the spare action depends on their order, so it has no image.
                if legal.iter().any(|&(action, _)| action >= encoder.layout.actions) {
                    break;
                }
                let Some(&(action, choice)) = legal.get(ply * 7 % legal.len().max(1)) else {
                    break;
                };
                let mirrored = actions(&encoder, &twin)
                    .into_iter()
                    .find(|own| own.0 == symmetry.actions[action]);
                (state, twin) =
                    (game.play(&state, choice), game.play(&twin, mirrored.expect(name).1));
                assert!(
                    image(&state) == observation(&encoder, &twin, Seat::FIRST),
                    "{name} at {ply}"
                );
            }
        }
    }
    assert!(tried >= 24, "{tried}");
}

#[test]
fn an_observation_is_the_same_whatever_the_hidden_tiles() {
    let game = dyn_game("dominoes");
    let (encoder, mut differed) = (Encoder::new(&game), 0);
    let mut random = langkah_core::Random::new(0, langkah_core::Stream::Training);
    for state in (0..20).flat_map(|seed| playout(&game, game.initial_state(seed), seed)) {
        let Turn::Seat(seat) = game.turn(&state) else { continue };
        let other = game.determinize(&game.view(&state, seat), &mut random).unwrap();
        let next = Seat::from_index((seat.index() + 1) % game.seats());
        assert_eq!(observation(&encoder, &state, seat), observation(&encoder, &other, seat));
        differed +=
            usize::from(observation(&encoder, &state, next) != observation(&encoder, &other, next));
    }
    assert!(differed > 100, "{differed}");
}
