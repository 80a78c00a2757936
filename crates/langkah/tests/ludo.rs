//! Ludo: the rules beside a plain statement of them, the tactics, the dice and bad input.

use crate::common::*;
use langkah::{Phase, Setup};
use langkah_core::{Game, Notation, Random, Stream, Turn};
use langkah_ludo::Ludo;

/// The rules a square at a time, with none of the game's bit sets.
struct Plain {
    pawns: Vec<[usize; 4]>,
    mover: usize,
    /// The steps left, and whether they came of a six.
    roll: Option<(usize, bool)>,
    sixes: usize,
    mobile: bool,
    split: bool,
}

impl Plain {
    fn square(&self, seat: usize, progress: usize) -> Option<usize> {
        let spacing = if self.pawns.len() == 2 { 26 } else { 13 };
        (1..=51).contains(&progress).then(|| (seat * spacing + progress - 1) % 52)
    }

    /// For each other seat, its pawns on the square that the mover reaches at this progress.
    fn met(&self, progress: usize) -> Vec<(usize, Vec<usize>)> {
        let square = self.square(self.mover, progress);
        let there = |seat: usize| {
            (0..4)
                .filter(|&pawn| {
                    square.is_some() && self.square(seat, self.pawns[seat][pawn]) == square
                })
                .collect()
        };
        (0..self.pawns.len())
            .filter(|&seat| seat != self.mover)
            .map(|seat| (seat, there(seat)))
            .collect()
    }

    fn target(&self, from: usize, steps: usize) -> Option<usize> {
        let to = if from == 0 { (steps == 6).then_some(1)? } else { from + steps };
        let is_barred = |&place: &usize| {
            !self.mobile && self.met(place).iter().any(|(_, pawns)| pawns.len() > 1)
        };
        match (from + 1..=to).find(is_barred) {
            _ if to > 57 => None,
            Some(blockade) => (self.split && blockade > from + 1).then_some(blockade - 1),
            None => Some(to),
        }
    }

    fn legal(&self) -> Vec<String> {
        let Some((steps, _)) = self.roll else {
            return (1..=6).map(|face| format!("d{face}")).collect();
        };
        let held = (0..57).rev().filter(|from| self.pawns[self.mover].contains(from));
        let moves: Vec<_> =
            held.filter_map(|from| Some(format!("{from}-{}", self.target(from, steps)?))).collect();
        if moves.is_empty() { vec!["pass".to_owned()] } else { moves }
    }

    fn play(&mut self, word: &str) {
        let (mut again, mut is_six) = (false, self.roll.is_some_and(|(_, is_six)| is_six));
        if let Some(face) = word.strip_prefix('d') {
            self.roll = Some((face.parse().unwrap(), face == "6"));
            if face != "6" || self.sixes < 2 {
                return;
            }
            is_six = false;
        } else if let Some((from, to)) = word.split_once('-') {
            let (from, to): (usize, usize) = (from.parse().unwrap(), to.parse().unwrap());
            let is_safe = self.mobile
                && self
                    .square(self.mover, to)
                    .is_some_and(|square| [0, 8].contains(&(square % 13)));
            for (seat, pawns) in
                self.met(to).into_iter().filter(|(_, pawns)| pawns.len() == 1 && !is_safe)
            {
                (self.pawns[seat][pawns[0]], again) = (0, self.mobile);
            }
            *self.pawns[self.mover].iter_mut().find(|pawn| **pawn == from).unwrap() = to;
            again |= self.mobile && to == 57;
            let left = self.roll.unwrap().0 - (to - from);
            if from > 0 && left > 0 {
                return self.roll = Some((left, is_six));
            }
        }
        let has_won = self.pawns[self.mover] == [57; 4];
        (self.roll, self.sixes) = (None, if is_six && !has_won { self.sixes + 1 } else { 0 });
        self.mover = (self.mover + usize::from(!(is_six || again || has_won))) % self.pawns.len();
    }

    /// The pawns and the seat to move.
    fn text(&self) -> String {
        let list = |&(mut pawns): &[usize; 4]| {
            pawns.sort_unstable();
            pawns.map(|pawn| pawn.to_string()).join(",")
        };
        format!("{} {} ", self.pawns.iter().map(list).collect::<Vec<_>>().join("/"), self.mover + 1)
    }
}

/// So every seat keeps four pawns, and no pawn crosses a blockade.
#[test]
fn random_games_follow_the_plain_rules_to_their_end() {
    for (seed, players) in (0..180).zip((2..=4).cycle()) {
        let (mobile, split) = (seed / 3 % 3 == 1, seed / 3 % 3 == 2);
        let options = if mobile {
            ",rules=mobile"
        } else if split {
            ",split=on"
        } else {
            ""
        };
        let rules: Ludo = game(&format!("ludo:players={players}{options}"));
        let mut plain =
            Plain { pawns: vec![[0; 4]; players], mover: 0, roll: None, sixes: 0, mobile, split };
        let (mut state, mut random, mut plies) =
            (rules.initial_state(0), Random::new(seed, Stream::Deal), 0);
        while rules.turn(&state) != Turn::Over {
            let legal: Vec<_> = rules
                .moves(&state)
                .iter()
                .map(|&choice| rules.write_move(&state, choice))
                .collect();
            assert_eq!(legal, plain.legal(), "{options} {}", rules.write_position(&state));
            let choice = rules.random_move(&state, &mut random);
            plain.play(&rules.write_move(&state, choice));
            rules.advance(&mut state, choice);
            assert!(
                rules.write_position(&state).starts_with(&plain.text()),
                "{options} {}",
                plain.text()
            );
            plies += 1;
            assert!(plies < 20_000);
        }
        assert_eq!(plain.pawns[plain.mover], [57; 4]);
        assert_eq!(rules.payoff(&state, langkah_core::Seat::from_index(plain.mover)), 1.0);
    }
}

#[test]
fn the_special_rules_in_positions_worked_by_hand() {
    // Seat 2's progress 1 is seat 1's 14.
    for (spec, position, moves, then) in [
        ("ludo", "0,0,0,11/0,0,0,1/0,0,0,0 1 3", "11-14", "0,0,0,14/0,0,0,0/0,0,0,0 2 -"),
        ("ludo", "0,0,0,11/0,0,1,1/0,0,0,0 1 4", "pass", "0,0,0,11/0,0,1,1/0,0,0,0 2 -"),
        ("ludo", "55,57,57,57/0,0,0,0 1 6", "pass d6 pass d6", "55,57,57,57/0,0,0,0 2 -"),
        (
            "ludo:rules=mobile",
            "0,0,0,11/0,0,0,1/0,0,0,0 1 3",
            "11-14",
            "0,0,0,14/0,0,0,1/0,0,0,0 2 -",
        ),
        (
            "ludo:rules=mobile",
            "0,0,0,11/0,0,0,2/0,0,0,0 1 4",
            "11-15",
            "0,0,0,15/0,0,0,0/0,0,0,0 1 -",
        ),
        (
            "ludo:split=on",
            "0,0,2,11/0,0,1,1/0,0,0,0 1 6",
            "11-13",
            "0,0,2,13/0,0,1,1/0,0,0,0 1 4/6",
        ),
        (
            "ludo:split=on",
            "0,0,2,11/0,0,1,1/0,0,0,0 1 6",
            "11-13 2-6",
            "0,0,6,13/0,0,1,1/0,0,0,0 1 - 1",
        ),
    ] {
        assert_eq!(show(at(spec, position).with_moves(moves)).position, then);
    }
}

#[test]
fn each_tactic_differs_from_the_other_three() {
    for (position, moves) in [
        // A capture at 23, and a blockade at 40.
        ("2,20,37,40/0,0,0,10/0,0,0,0/0,0,0,0 1 3", ["2-5", "40-43", "20-23", "37-40"]),
        // The yard is hindmost, and with no capture the hitter closes in on the pawn at 38.
        ("0,24,30,44/0,0,0,0/0,0,0,12/0,0,0,0 1 6", ["0-1", "44-50", "30-36", "24-30"]),
    ] {
        let chosen = ["no-one-left-behind", "quick-move", "hitter", "blocking"]
            .map(|tactic| best(at("ludo", position), &format!("greedy:by={tactic}")).choice);
        assert_eq!(chosen, moves);
    }
}

#[test]
fn the_tactics_weigh_their_cases_and_chain() {
    for (position, by, choice) in [
        // The victim at 20 has come 33 squares, and the one at 32 only 6.
        ("0,0,18,30/0,0,0,0/0,0,0,6/0,0,0,33 1 2", "hitter", "18-20"),
        ("0,5,30,30/0,0,0,0 1 2", "blocking", "5-7"),
        ("0,0,30,30/0,0,0,0 1 2", "blocking", "30-32"),
        ("0,5,9,30/0,0,0,0 1 2", "blocking+quick-move", "30-32"),
        ("0,5,9,30/0,0,0,0 1 2", "blocking+hitter+no-one-left-behind", "5-7"),
    ] {
        assert_eq!(best(at("ludo", position), &format!("greedy:by={by}")).choice, choice, "{by}");
    }
}

#[test]
fn the_searches_stop_a_pawn_that_is_about_to_win() {
    for spec in ["ludo", "ludo:rules=mobile"] {
        // Seat 2's last pawn, at its 50, stands on seat 1's 24.
        let setup = at(spec, "21,40,57,57/50,57,57,57 1 3");
        for agent in ["expectimax", "maxn", "mcts:simulations=3000", "engine"] {
            assert_eq!(best(setup.clone(), agent).choice, "21-24", "{spec} {agent}");
        }
        let shares = best(setup, "engine").values;
        assert!((shares.iter().sum::<f64>() - 1.0).abs() < 1e-4 && shares[0] > 0.5, "{shares:?}");
    }
}

#[test]
fn the_dice_of_play_are_uniform_and_independent() {
    let mut pairs = [0; 36];
    for seed in 0..4 {
        let last = play_through(Setup::new("ludo").with_seed(seed), &["first"; 4]).pop().unwrap();
        let rolls = last.history.iter().filter(|played| played.phase == Phase::Roll);
        let faces: Vec<_> =
            rolls.map(|played| usize::from(played.choice.as_bytes()[1] - b'1')).collect();
        faces.windows(2).for_each(|pair| pairs[6 * pair[0] + pair[1]] += 1);
        // The record holds the rolls, and so does not need its seed.
        assert_eq!(show(last.setup.with_seed(99)), last.view);
    }
    assert_uniform(pairs);
    assert_uniform(pairs.chunks(6).map(|row| row.iter().sum()));
}

#[test]
fn bad_input_is_named() {
    for (position, parts) in [
        ("0,0,0,0,5/0,0,0,0 1 6", &["seat 1", "5 pawns"][..]),
        ("0,0,0,0/0,0,0,0 1 7", &["\"7\"", "1 to 6"]),
        ("0,0,0,0/0,0,0,58 1 -", &["\"58\"", "seat 2"]),
        ("0,0,0,27/0,0,0,1 1 -", &["same square"]),
        ("0,0,0,0/0,0,0,0 3 -", &["no seat \"3\""]),
        ("0,0,0,0/0,0,0,0 1 6 2", &["third six"]),
    ] {
        assert_mentions(&refusal(at("ludo", position)), parts);
    }
    assert_mentions(&refusal(after("ludo", "d7")), &["d7", "1 to 6"]);
    assert_mentions(&refusal(after("ludo", "0-1")), &["must be rolled"]);
}
