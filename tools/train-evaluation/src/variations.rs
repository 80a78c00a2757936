//! Stretches the positions of self-play into enough for a network.
//!
//! The positions of one game share the luck of its result, which a network would learn by heart.
//! So it learns each with a few variations, mostly from the terms, which have averaged the luck out.

use langkah_chess::training::{PLANES, position};
use langkah_chess::{Chess, ChessGuide, Position};
use langkah_core::{Game, Random, Turn};
use langkah_search::network::Networked;
use langkah_search::tuned::Guide;

use crate::play::share_of_win;
use crate::positions::Record;

/// The random moves that are made from a position. Each gives another to learn.
const PLIES: usize = 4;
/// How much is believed of what a game's result adds to the terms.
const TRUST: f32 = 0.5;

/// Appends the record's position and its variations, each with its result.
pub fn vary(record: &Record<PLANES>, random: &mut Random, lessons: &mut Vec<Record<PLANES>>) {
    let (guide, tactics) = (ChessGuide::default(), ChessGuide::TACTICS);
    let by_terms = |state: &Position| {
        share_of_win(guide.evaluate(&Chess, state).points() as f32, Chess::SCALE as f32)
    };
    let Some(mut state) = position(&record.views[0]) else { return };
    let expected = by_terms(&state);
    let mut surprise = TRUST * (record.result - expected);
    lessons.push(Record { result: expected + surprise, ..*record });
    for _ in 0..PLIES {
        let choice = Chess.random_move(&state, random);
        if !(tactics.exchange_keeps)(&state, choice, 0) {
            continue;
        }
        Chess.advance(&mut state, choice);
        surprise = -surprise;
        if Chess.turn(&state) == Turn::Over {
            return;
        }
        if !(tactics.is_pressed)(&Chess, &state) {
            lessons.push(Record::new(
                &Chess,
                &state,
                (by_terms(&state) + surprise).clamp(-1.0, 1.0),
            ));
        }
    }
}
