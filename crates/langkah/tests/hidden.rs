//! Nobody sees another's tiles, and what is guessed of them agrees with the play.

use std::collections::HashMap;

use crate::common::*;
use langkah::{Api, Phase, SaveRequest, Setup};
use langkah_core::{Game, Hidden, Notation, Random, Stream, Turn};
use langkah_dominoes::Dominoes;
use langkah_runtime::{DynState, Spec};

const AGENTS: [&str; 9] = [
    "random",
    "first",
    "greedy:by=fits+suit",
    "divide-and-conquer",
    "minimax:depth=3,deals=3",
    "alphabeta:depth=4,deals=3",
    "maxn:depth=3,deals=3",
    "ismcts:simulations=60",
    "engine:deals=20",
];

/// The agent is asked twice, with the same seed, in positions that differ only in the
/// tiles that it has not seen.
#[test]
fn reshuffling_the_unseen_tiles_never_changes_a_seeded_move() {
    let specs = [
        "dominoes",
        "dominoes:rules=gaple,teams=on",
        "dominoes:rules=block,players=3",
        "dominoes:rules=draw,players=2",
    ];
    let mut reshuffled = 0;
    for (seed, spec) in (0..24).zip(specs.into_iter().cycle()) {
        let (rules, mut random) = (game::<Dominoes>(spec), Random::new(seed, Stream::Deal));
        let erased = dyn_game(spec);
        for state in playout(&rules, rules.initial_state(seed), seed) {
            let Turn::Seat(seat) = rules.turn(&state) else { continue };
            let other = rules.deal(&rules.dealer(&rules.view(&state, seat)), &mut random);
            // With a boneyard, a seat that is stuck cannot tell whether everyone is.
            if rules.turn(&other) == Turn::Over {
                continue;
            }
            reshuffled += usize::from(rules.write_position(&other) != rules.write_position(&state));
            for spec in AGENTS {
                let [one, two] = [&state, &other].map(|state| {
                    let mut agent = erased.build_agent(&Spec::parse(spec).unwrap(), None).unwrap();
                    let mut context =
                        langkah_core::Context::new(Random::new(seed, Stream::Agent(0)));
                    agent
                        .decide(&DynState::new(rules.view(state, seat)), &mut context, None)
                        .unwrap()
                });
                assert_eq!(one, two, "{spec} {}", rules.write_position(&state));
            }
        }
    }
    assert!(reshuffled > 400, "{reshuffled}");
}

/// Through the API, where the hands are all given: only the textbook searches may use them.
#[test]
fn play_gives_an_agent_its_view_even_of_an_open_deal() {
    let deals =
        ["1-2,1-5,4-4/6-6,5-5/2-2,3-3/0-0,2-6 4-1 1", "1-2,1-5,4-4/2-2,2-6/6-6,0-0/5-5,3-3 4-1 1"];
    for agent in AGENTS {
        let [one, other] = deals.map(|deal| {
            let mut decision =
                play_through(at("dominoes", deal), &[agent; 4])[1].decision.clone().unwrap();
            decision.seconds = 0.0;
            decision
        });
        assert_eq!(one, other, "{agent}");
    }
}

#[test]
fn sampled_deals_are_those_that_agree_with_the_passes_each_as_often() {
    let rules: Dominoes = game("dominoes:rules=gaple");
    let mut checked = 0;
    for seed in 0..200 {
        // The deals that agree, found by trying every way to share out a few unseen tiles.
        let states = playout(&rules, rules.initial_state(seed), seed);
        let texts: Vec<_> = states.iter().map(|state| rules.write_position(state)).collect();
        let hands = |text: &str| -> Vec<Vec<String>> {
            let sorted = |hand: &str| {
                let mut tiles: Vec<_> =
                    hand.split(',').filter(|&tile| tile != "-").map(str::to_owned).collect();
                tiles.sort();
                tiles
            };
            text.split(' ').next().unwrap().split('/').map(sorted).collect()
        };
        let is_late =
            |&ply: &usize| hands(&texts[ply])[1..].concat().len() <= 7 && texts[ply].ends_with('1');
        let Some(ply) = (0..states.len() - 1).find(is_late) else { continue };
        let real = hands(&texts[ply]);
        let mut lacks = vec![Vec::new(); 4];
        for state in states[..ply].iter().filter(|state| rules.is_pass(rules.moves(state)[0])) {
            let langkah::board::Board::Tiles(table) = rules.board(state) else { panic!() };
            lacks[rules.turn(state).seat().unwrap().index()].extend(table.ends);
        }
        let mut unseen = real[1..].concat();
        unseen.sort();
        let mut counts = HashMap::new();
        for code in 0..3_usize.pow(unseen.len() as u32) {
            let mut deal = vec![real[0].clone(), Vec::new(), Vec::new(), Vec::new()];
            (0..).zip(&unseen).for_each(|(place, tile)| {
                deal[1 + code / 3_usize.pow(place) % 3].push(tile.clone())
            });
            let fits = |seat: usize| {
                deal[seat].len() == real[seat].len()
                    && lacks[seat]
                        .iter()
                        .all(|number| !deal[seat].concat().contains(&number.to_string()))
            };
            if (1..4).all(fits) {
                counts.insert(deal, 0);
            }
        }
        let (dealer, mut random) = (
            rules.dealer(&rules.view(&states[ply], langkah_core::Seat::FIRST)),
            Random::new(seed, Stream::Deal),
        );
        for _ in 0..40 * counts.len() {
            let dealt = rules.write_position(&rules.deal(&dealer, &mut random));
            *counts.get_mut(&hands(&dealt)).expect(&dealt) += 1;
        }
        assert!(counts.values().all(|&count| count > 0));
        if counts.len() > 20 && checked < 15 {
            assert_uniform(counts.into_values());
            checked += 1;
        }
    }
    assert_eq!(checked, 15);
}

#[test]
fn a_person_sees_only_their_own_hand_and_the_game_replays() {
    for (seed, spec) in
        (0..6).zip(["dominoes", "dominoes:rules=draw,players=2,target=40"].into_iter().cycle())
    {
        let steps = play_through(Setup::new(spec).with_seed(seed), &["engine:deals=5", "human"]);
        for step in steps.iter().filter(|step| matches!(step.view.turn, langkah::Turn::Seat(_))) {
            let langkah::board::Board::Tiles(table) = &step.view.board else { panic!() };
            let written = step.view.position.split(' ').next().unwrap().split('/');
            for (seat, (hand, text)) in table.hands.iter().zip(written).enumerate() {
                assert_eq!((hand.tiles.is_empty(), text.starts_with('?')), (seat != 1, seat != 1));
            }
            assert!(step.decision.is_none() && step.setup.position.is_none());
            assert!(step.view.legal.is_empty() || step.view.turn == langkah::Turn::Seat(2));
        }
        let last = steps.last().unwrap();
        let saved = Api::new().save(&SaveRequest::new(last.setup.clone())).unwrap().text;
        assert_eq!(
            (last.phase, show(open("dominoes", saved).setup)),
            (Phase::Over, last.view.clone())
        );
    }
}

#[test]
fn a_refusal_gives_no_hand_away() {
    let mut setup = after("dominoes", "0-0 6-6");
    let mover = show(after("dominoes", "0-0")).turn;
    setup.seat = Some(if mover == langkah::Turn::Seat(1) { 2 } else { 1 });
    let message = refusal(setup);
    assert!(message.contains("move 2") && !message.contains('-'), "{message}");
}

#[test]
fn a_view_allows_the_same_openings_as_the_position() {
    let setup = at("dominoes", "1-2,3-4/0-1,5-5 - 1");
    assert_eq!(play_through(setup.clone(), &["human"])[0].view.legal, ["1-2", "3-4"]);
    assert_eq!(best(setup, "greedy").choice, "3-4");
}

/// The draws and the later deals follow from the file's seed, so the shuffle may never change.
#[test]
fn a_saved_match_still_opens() {
    let end = show(open("dominoes", include_str!("samples/saved-dominoes.json")).setup);
    assert_eq!(
        end.position,
        "2-2,5-5,3-3,2-1/2-0,4-0,0-0/- 6-6,6-5,5-3,6-2,3-4,4-2,2-5,2-3,3-0,5-4,4-4,0-1,1-1,4-1,1-5,1-6,5-0,0-6,6-3,3-1,6-4 1 0,0,27"
    );
}
