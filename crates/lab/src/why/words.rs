//! A claim as a sentence, with its line and its marks.

use langkah_core::notation::{display_line, write_line};
use langkah_core::{Game, Message, Notation, Turn, message};
use langkah_i18n::{Language, Translate};
use langkah_runtime::capabilities::Claim;
use langkah_runtime::{DynGame, DynMove, DynState};

use super::{Case, Reason, marks};

/// More would crowd a board.
const MAX_ARROWS: usize = 3;

/// What a sentence calls a move.
pub fn name_of(game: &DynGame, state: &DynState, choice: DynMove) -> Message {
    let own = game.detectors().and_then(|own| own.move_name(state, choice));
    own.unwrap_or_else(|| match game.display_move(state, choice) {
        word if game.is_pass(choice) && word == "pass" => message!("reason-a-pass"),
        word => Message::text(word),
    })
}

impl Case<'_> {
    pub fn reasons(&self, claims: Vec<Claim<DynMove>>, language: Language) -> Vec<Reason> {
        let first = claims.first().map(|claim| claim.line.clone()).unwrap_or_default();
        let reason = |(index, claim): (usize, Claim<DynMove>)| {
            let is_introduced = index > 0 && claim.line.get(..2) == first.get(..2);
            self.reason(claim, is_introduced, language)
        };
        claims.into_iter().enumerate().map(reason).collect()
    }

    /// With `is_introduced`, the first reason has already said what the move allows.
    fn reason(&self, claim: Claim<DynMove>, is_introduced: bool, language: Language) -> Reason {
        let Claim { kind, seat, ply, text, line, places } = claim;
        let (game, view) = (self.game, &self.view);
        let line_text = display_line(game, view, &line);
        let sentence = match ply {
            None => text,
            Some(ply) => {
                let state = game.play_line(view, &line[..ply]);
                let choice = name_of(game, &state, line[ply]);
                match ply {
                    0 => message!("reason-does", choice = choice, does = text),
                    1 if is_introduced && seat != self.mover => {
                        message!("reason-in-reply", choice = choice, does = text)
                    }
                    1 if game.turn(&state) == Turn::Seat(seat) && seat != self.mover => {
                        message!(
                            "reason-allows",
                            choice = self.name_of(line[0]),
                            reply = choice,
                            does = text
                        )
                    }
                    1 => message!(
                        "reason-later",
                        line = self.name_of(line[0]),
                        choice = choice,
                        does = text
                    ),
                    _ => message!(
                        "reason-later",
                        line = line_text[..ply].join(" "),
                        choice = choice,
                        does = text
                    ),
                }
            }
        };
        let drawn = match ply {
            Some(ply) if seat == self.mover => ply + 1,
            ply => ply.unwrap_or_default().max(1) + 1,
        };
        let mut text = sentence.render(language);
        // Unlike a move's notation, the word for a pass takes a capital at the start of a sentence.
        if text.starts_with(&message!("reason-a-pass").render(language)) {
            text.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        }
        let board = (!places.is_empty()).then(|| game.board(view));
        Reason {
            kind,
            seat: seat.number(),
            text,
            cells: places.iter().filter_map(|&place| marks::name(board.as_ref()?, place)).collect(),
            places,
            arrows: marks::arrows(game, view, &line[..drawn.min(MAX_ARROWS).min(line.len())]),
            line: write_line(game, view, &line),
            line_text,
        }
    }
}
