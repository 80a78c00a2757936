//! In every game, each reason's line is legal and shows what the reason claims. The claims are
//! checked from the boards that `show` gives, and never by a detector's own code.

use std::collections::BTreeSet;

use crate::common::*;
use langkah::board::{Board, Cell};
use langkah::lab::{Reason, WhyRequest};
use langkah::{Api, Setup, ShowReply};

/// A reason, with the position before its line and after each of its moves.
struct Evidence<'a> {
    reason: &'a Reason,
    setup: &'a Setup,
    steps: Vec<ShowReply>,
}

fn cells(shown: &ShowReply) -> &[Cell] {
    let Board::Grid(grid) = &shown.board else { panic!("no grid") };
    &grid.cells
}

fn turn(shown: &ShowReply) -> Option<usize> {
    serde_json::to_value(shown.turn).unwrap().as_u64().map(|seat| seat as usize)
}

fn pawns(shown: &ShowReply, seat: usize, progress: usize) -> usize {
    let Board::Race(race) = &shown.board else { panic!("no race") };
    race.pawns.iter().filter(|pawn| (pawn.seat, pawn.progress) == (seat, progress)).count()
}

impl Evidence<'_> {
    fn end(&self) -> &ShowReply {
        self.steps.last().unwrap()
    }

    fn mover(&self) -> usize {
        turn(&self.steps[0]).unwrap()
    }

    fn after(&self, more: &[&str]) -> ShowReply {
        show(self.setup.clone().with_moves(self.reason.line.join(" ")).with_moves(more.join(" ")))
    }

    fn is_won_by(&self, seat: usize) -> bool {
        self.end().payoffs.as_ref().is_some_and(|payoffs| payoffs[seat - 1] == 1.0)
    }

    /// How many more pieces of a kind the favoured seat gains than the other.
    fn gain(&self, counts: impl Fn(&Cell) -> i32) -> i32 {
        let sign =
            |cell: &Cell| cell.seat.map_or(0, |seat| if seat == self.reason.seat { 1 } else { -1 });
        let lead = |shown| cells(shown).iter().map(|cell| sign(cell) * counts(cell)).sum::<i32>();
        lead(self.end()) - lead(&self.steps[0])
    }

    fn marked<'s>(&'s self, shown: &'s ShowReply) -> impl Iterator<Item = &'s Cell> {
        self.reason.places.iter().map(move |&place| &cells(shown)[place])
    }

    /// The shells in the favoured seat's store, after so many moves of the line.
    fn stored(&self, plies: usize) -> u32 {
        self.steps[plies].tally.as_ref().unwrap()[self.reason.seat - 1]
    }

    /// The numbers in the text, after the name of the move.
    fn numbers(&self) -> Vec<usize> {
        self.reason
            .text
            .split([' ', '%', ',', '.'])
            .skip(1)
            .filter_map(|word| word.parse().ok())
            .collect()
    }

    /// A seat's real tiles after the first move.
    fn hand(&self, seat: usize) -> Vec<[u8; 2]> {
        let mut setup = self.setup.clone().with_moves(&self.reason.line[0]);
        setup.seat = Some(seat);
        let Board::Tiles(tiles) = show(setup).board else { panic!("no tiles") };
        tiles.hands[seat - 1].tiles.clone()
    }

    /// `None` where the claim is a score or a judgement, which no line can show.
    fn holds(&self, game: &str) -> Option<bool> {
        let Reason { kind, seat, line, cells: names, text, .. } = self.reason;
        let (seat, mover, last) = (*seat, self.mover(), line.last().unwrap());
        let last_mover = turn(&self.steps[line.len() - 1]);
        let value = |cell: &Cell| {
            "pnbrq"
                .find(cell.symbol.unwrap_or('k').to_ascii_lowercase())
                .map_or(0, |index| [1, 3, 3, 5, 9][index])
        };
        Some(match (game, *kind) {
            (
                _,
                "win" | "mate" | "back-rank-mate" | "double-threat" | "missed-block"
                | "under-threat",
            ) => self.is_won_by(seat),
            (_, "draw") => self.end().payoffs == Some(vec![0.5; 2]),
            (_, "only-move") if text.contains("legal") => self.steps[0].legal.len() == 1,
            (
                "chess",
                "material" | "hanging-piece" | "fork" | "pin" | "skewer" | "discovered-attack"
                | "trapped-piece" | "promotion" | "passed-pawn",
            ) => self.is_won_by(seat) || self.gain(value) > 0,
            ("chess", "threat") => {
                self.is_won_by(seat) || last_mover == Some(seat) && last[2..4] == names[0]
            }
            ("tictactoe" | "connect4" | "mnk", "threat") => self.is_won_by(seat),
            ("tictactoe" | "connect4" | "mnk", "block") => self.is_won_by(3 - seat),
            ("othello", "corner") => {
                ["a1", "h1", "a8", "h8"].contains(&&**last) && last_mover == Some(seat)
            }
            ("othello", "x-square") => {
                ["b2", "g2", "b7", "g7"].contains(&&**last)
                    && self.marked(self.end()).any(|cell| cell.seat.is_none())
            }
            ("othello", "mobility") => {
                self.end().legal.iter().filter(|word| *word != "pass").eq(names)
            }
            ("othello", "parity") => {
                self.marked(self.end()).all(|cell| cell.seat.is_some()) && last_mover == Some(seat)
            }
            ("othello", "stable-discs") => {
                let played_on =
                    play_through(self.setup.clone().with_moves(line.join(" ")), &["random"; 2]);
                played_on
                    .iter()
                    .all(|step| self.marked(&step.view).all(|cell| cell.seat == Some(seat)))
            }
            ("checkers", "shot" | "material" | "trapped-piece") => self.gain(|_| 1) > 0,
            ("checkers", "forced-capture") => self
                .steps
                .iter()
                .take(2)
                .any(|step| step.legal.iter().all(|word| word.contains('x'))),
            ("checkers", "crowning") => self
                .marked(self.end())
                .all(|cell| cell.seat == Some(seat) && cell.symbol.unwrap().is_uppercase()),
            ("checkers", "defence") => {
                self.marked(self.end()).all(|cell| cell.seat.is_none()) || self.gain(|_| 1) < 0
            }
            ("damdaman", "shot" | "material") => self.gain(|_| 1) > 0,
            ("damdaman", "crowning") => self
                .marked(self.end())
                .all(|cell| cell.seat == Some(seat) && cell.symbol.unwrap().is_uppercase()),
            ("damdaman", "forced-capture") => self
                .steps
                .iter()
                .take(2)
                .any(|step| step.legal.iter().all(|word| word.contains('x'))),
            ("congklak", "extra-move") => {
                turn(self.end()) == Some(seat) && last_mover == Some(seat)
            }
            ("congklak", "capture") => self.stored(line.len()) - self.stored(line.len() - 1) >= 2,
            ("congklak", "shells") => {
                text.contains(&format!(" {} shells", self.stored(line.len()) - self.stored(0)))
            }
            ("congklak", "majority") => 2 * self.stored(line.len()) > 2 * 4 * 4,
            ("nim", "nim-sum" | "parity") => {
                let value = solve(self.setup.clone().with_moves(&line[0])).value.unwrap();
                (value > 0.0) == (seat != mover)
            }
            ("go", "capture" | "ladder") => self.marked(self.end()).any(|cell| cell.seat.is_none()),
            ("go", "atari") => {
                let passed = self.after(&["pass"]);
                passed.legal.iter().any(|word| {
                    self.marked(&self.after(&["pass", word])).any(|cell| cell.seat.is_none())
                })
            }
            ("go", "escape") => self
                .end()
                .legal
                .iter()
                .all(|word| self.marked(&self.after(&[word])).all(|cell| cell.seat.is_some())),
            ("ludo", "capture") => (1..=4).any(|other| {
                other != mover && pawns(self.end(), other, 0) > pawns(&self.steps[0], other, 0)
            }),
            ("ludo", "entering") => pawns(self.end(), mover, 0) < pawns(&self.steps[0], mover, 0),
            ("ludo", "home") => pawns(self.end(), mover, 57) > pawns(&self.steps[0], mover, 57),
            ("ludo", "blockade") => {
                pawns(self.end(), mover, last.split('-').nth(1)?.parse().ok()?) == 2
            }
            ("ludo", "risk") if seat != mover => {
                pawns(self.end(), mover, self.numbers()[0]) == 0 && last_mover == Some(seat)
            }
            ("dominoes", "passes") => {
                let numbers = self.numbers();
                self.hand(numbers[0])
                    .iter()
                    .flatten()
                    .all(|&half| !numbers[1..].contains(&half.into()))
            }
            ("dominoes", "block") => {
                let Board::Tiles(tiles) = &self.steps[1].board else { panic!("no tiles") };
                self.hand(self.numbers()[0]).iter().flatten().all(|half| !tiles.ends.contains(half))
            }
            ("dominoes", "going-out") => self.is_won_by(seat),
            _ => return None,
        })
    }
}

/// Explains the moves of some games, and others that were not played. Each of `kinds` must have been checked.
fn check(spec: &str, games: u64, every: usize, kinds: &[&str]) {
    let (game, mut checked) = (spec.split(':').next().unwrap(), BTreeSet::new());
    for seed in 0..games {
        let start = Setup::new(spec).with_seed(seed);
        let seats = show(start.clone()).seats.len();
        let players: Vec<_> =
            (0..seats)
                .map(|seat| {
                    if seat == 0 {
                        "engine:level=4,nodes=2000"
                    } else {
                        "engine:level=2,nodes=2000"
                    }
                })
                .collect();
        let played = play_through(start, &players);
        let turns = played.iter().filter(|step| turn(&step.view).is_some()).take(160);
        for (index, step) in turns.enumerate().step_by(every) {
            let (setup, legal) = (&step.setup, show(step.setup.clone()).legal);
            let request = WhyRequest::new(setup.clone()).with_agent("engine:nodes=6000");
            for request in [request.clone(), request.with_move(&legal[index % legal.len()])] {
                let reasons = Api::new().why(&request).unwrap().reasons;
                assert!(!reasons.is_empty(), "{request:?}");
                for reason in &reasons {
                    let steps = (0..=reason.line.len())
                        .map(|plies| show(setup.clone().with_moves(reason.line[..plies].join(" "))))
                        .collect();
                    assert!(
                        reason.text.ends_with('.') && !reason.text.contains(['{', '<']),
                        "{reason:?}"
                    );
                    let holds = Evidence { reason, setup, steps }.holds(game);
                    assert_ne!(holds, Some(false), "{request:?} {reason:?}");
                    checked.extend(holds.map(|_| reason.kind));
                }
            }
        }
    }
    assert!(kinds.iter().all(|kind| checked.contains(kind)), "{spec}: {checked:?}");
}

#[test]
fn chess_reasons_are_borne_out() {
    check("chess", 2, 3, &["mate", "material", "hanging-piece", "fork", "threat"]);
}

#[test]
fn reasons_in_a_row_are_borne_out() {
    check("tictactoe", 6, 1, &["win", "block", "threat", "double-threat", "missed-block"]);
    check("connect4", 5, 1, &["win", "block", "threat", "double-threat", "under-threat"]);
    check("mnk:m=7,n=7,k=4", 2, 1, &["double-threat", "threat"]);
}

#[test]
fn othello_reasons_are_borne_out() {
    check("othello", 2, 1, &["corner", "x-square", "mobility", "parity", "stable-discs"]);
}

#[test]
fn checkers_reasons_are_borne_out() {
    check(
        "checkers",
        4,
        1,
        &[
            "shot",
            "material",
            "trapped-piece",
            "forced-capture",
            "crowning",
            "defence",
            "only-move",
        ],
    );
}

#[test]
fn reasons_in_congklak_damdaman_and_nim_are_borne_out() {
    check("congklak:holes=4,shells=4", 6, 1, &["extra-move", "capture", "shells", "majority"]);
    check("damdaman", 3, 1, &["shot", "material", "forced-capture"]);
    check("nim:misere=on", 4, 1, &["nim-sum"]);
}

#[test]
fn go_reasons_are_borne_out() {
    check("go:size=7", 2, 1, &["capture", "atari", "ladder", "escape"]);
}

#[test]
fn ludo_reasons_are_borne_out() {
    check("ludo", 3, 1, &["capture", "entering", "home", "blockade"]);
    check("ludo:players=2", 8, 1, &["risk"]);
}

#[test]
fn dominoes_reasons_are_borne_out_by_the_hands_that_they_may_not_see() {
    check("dominoes:rules=gaple", 8, 1, &["passes", "block", "going-out"]);
    check("dominoes:rules=draw,players=2", 4, 1, &["going-out"]);
}

#[test]
fn a_typed_tree_has_reasons_in_its_own_numbers() {
    let request = WhyRequest::new(at("tree", "[[4,7],[2,8]]")).with_move("2");
    let texts: Vec<_> =
        Api::new().why(&request).unwrap().reasons.into_iter().map(|reason| reason.text).collect();
    assert_mentions(&texts.join(" "), &["MAX is 2", "MAX is 4"]);
}
