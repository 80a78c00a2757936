//! A position is `6-1,5-4/?7 3-2,2-2 1`: the hands by seat, the tiles laid, the seat to move, and
//! in a match the points from earlier hands.

use langkah_core::board::Board;
use langkah_core::{Game, Message, Notation, Seat, message, text};
use langkah_runtime::fields::{check_players, normalise_separators, read_seat};

use crate::layout;
use crate::position::Position;
use crate::rules::{Dominoes, Kind};
use crate::table::MAX_PLAYERS;
use crate::tile::{Move, NUMBERS};

const NOTHING: &str = "-";
const WORDS: [(&str, &str, Move); 3] =
    [("pass", "lewat", Move::PASS), ("draw", "ambil", Move::DRAW), ("deal", "bagi", Move::DEAL)];

/// The two digits of `3-4`, `3|4`, `[3:4]` or `34`.
fn read_digits(word: &str) -> Option<[u8; 2]> {
    match *word.trim_matches(['[', ']', '(', ')']).as_bytes() {
        [one @ b'0'..=b'9', other @ b'0'..=b'9']
        | [one @ b'0'..=b'9', b'-' | b'|' | b':', other @ b'0'..=b'9'] => {
            Some([one - b'0', other - b'0'])
        }
        _ => None,
    }
}

fn read_tile(word: &str) -> Result<Move, Message> {
    match read_digits(word) {
        Some([joins @ ..NUMBERS, leaves @ ..NUMBERS]) => Ok(Move { joins, leaves }),
        _ => Err(message!("dominoes-bad-tile", text = word)),
    }
}

fn write_tile(tile: Move) -> String {
    format!("{}-{}", tile.joins, tile.leaves)
}

fn write_list(items: impl Iterator<Item = String>) -> String {
    Some(items.collect::<Vec<_>>().join(","))
        .filter(|list| !list.is_empty())
        .unwrap_or(NOTHING.to_owned())
}

fn items(list: &str) -> impl Iterator<Item = &str> {
    list.split(',').filter(|item| !["", NOTHING].contains(item))
}

/// Parts tiles in brackets that stand side by side.
fn part_brackets(text: &str) -> String {
    text.replace("][", "],[")
}

fn ends_in_words(state: &Position) -> String {
    state.table.ends.list().iter().map(u8::to_string).collect::<Vec<_>>().join(" ")
}

/// A tile that has not been named before.
fn read_new_tile(state: &Position, word: &str) -> Result<Move, Message> {
    let tile = read_tile(word)?;
    if state.unnamed & tile.bit() == 0 {
        Err(message!("dominoes-tile-twice", tile = write_tile(tile)))
    } else {
        Ok(tile)
    }
}

impl Dominoes {
    fn read_hands(&self, field: &str) -> Result<Position, Message> {
        let (count, fixed) = (field.split('/').count(), self.players_given || self.teams);
        check_players(
            count,
            if fixed { self.players.into()..=self.players.into() } else { 2..=MAX_PLAYERS },
        )?;
        let mut state = Position::blank(count as u8, 0);
        for (seat, hand) in field.split('/').enumerate() {
            for item in items(hand) {
                match item
                    .strip_prefix('?')
                    .map(|count| if count.is_empty() { Ok(1) } else { count.parse::<u8>() })
                {
                    Some(Ok(count)) => {
                        state.unseen[seat] = state.unseen[seat].saturating_add(count)
                    }
                    _ => state.give(seat, read_new_tile(&state, item)?),
                }
            }
        }
        Ok(state)
    }

    fn read_chain(&self, state: &mut Position, field: &str) -> Result<(), Message> {
        for item in items(field) {
            let tile = state.table.ends.ways(read_new_tile(state, item)?).next();
            let tile = tile.ok_or_else(|| {
                message!("dominoes-does-not-join", tile = item, ends = ends_in_words(state))
            })?;
            state.table.ends.lay(tile, self.kind == Kind::Branching);
            state.unnamed &= !tile.bit();
            state.laid.push(tile);
        }
        Ok(())
    }

    fn read_scores(&self, state: &mut Position, field: &str) -> Result<(), Message> {
        let is_short = |&score: &u32| Some(score) < self.target;
        let scores: Option<Vec<_>> =
            field.split(',').map(|word| word.parse().ok().filter(is_short)).collect();
        let fits = |scores: &Vec<u32>| {
            scores.len() == usize::from(state.players)
                && (!self.teams || scores[..2] == scores[2..])
        };
        let scores =
            scores.filter(fits).ok_or_else(|| message!("dominoes-bad-scores", text = field))?;
        state.scores[..scores.len()].copy_from_slice(&scores);
        Ok(())
    }
}

impl Notation for Dominoes {
    fn write_position(&self, state: &Position) -> String {
        let hand = |seat: Seat| {
            let unseen = Some(state.unseen[seat.index()]).filter(|&count| count > 0);
            write_list(
                state.hand(seat).map(write_tile).chain(unseen.map(|count| format!("?{count}"))),
            )
        };
        let hands = state.seats().map(hand).collect::<Vec<_>>().join("/");
        let text = format!(
            "{hands} {} {}",
            write_list(state.laid.iter().copied().map(write_tile)),
            state.table.mover.number()
        );
        let scores = state.seats().map(|seat| state.scores[seat.index()].to_string());
        if state.scores == [0; _] { text } else { format!("{text} {}", write_list(scores)) }
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let text = normalise_separators(&part_brackets(text));
        let (hands, chain, mover, scores) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [hands, chain, mover] => (hands, chain, mover, None),
            [hands, chain, mover, scores] if self.target.is_some() => {
                (hands, chain, mover, Some(scores))
            }
            _ => return Err(message!("dominoes-fields")),
        };
        let mut state = self.read_hands(hands)?;
        self.read_chain(&mut state, chain)?;
        state.table.mover = read_seat(mover, state.players.into())?;
        scores.map(|scores| self.read_scores(&mut state, scores)).transpose()?;
        let (unseen, left) =
            (state.unseen.map(u32::from).iter().sum::<u32>(), state.unnamed.count_ones());
        if unseen > left {
            return Err(message!("dominoes-too-many-unseen", unseen = unseen, left = left));
        }
        if state.seats().filter(|&seat| state.hand_size(seat) == 0).count() > 1 {
            return Err(message!("dominoes-two-out"));
        }
        state.face_up = state.is_whole();
        Self { players: state.players, ..*self }.settle(&mut state);
        Ok(state)
    }

    fn is_meant_as_position(&self, line: &str) -> bool {
        line.contains('/')
            && line.starts_with(|letter: char| letter.is_ascii_digit() || "?-[(".contains(letter))
    }

    fn write_move(&self, _: &Position, choice: Move) -> String {
        WORDS
            .iter()
            .find(|&&(.., known)| known == choice)
            .map_or_else(|| write_tile(choice), |&(word, ..)| word.to_owned())
    }

    /// A tile is turned round if only that makes it legal.
    fn read_move(&self, state: &Position, word: &str) -> Option<Move> {
        let Ok(tile) = read_tile(word) else {
            return WORDS
                .iter()
                .find(|&&(english, indonesian, _)| {
                    text::find_name(word, &[english, indonesian]).is_some()
                })
                .map(|&(.., choice)| choice);
        };
        let legal = self.moves(state);
        Some(if !legal.contains(&tile) && legal.contains(&tile.turned()) {
            tile.turned()
        } else {
            tile
        })
    }

    fn objection(&self, state: &Position, word: &str) -> Option<Message> {
        read_digits(word)?;
        match read_tile(word) {
            Err(fault) => Some(fault),
            Ok(tile) if state.laid.iter().any(|laid| laid.bit() == tile.bit()) => {
                Some(message!("dominoes-already-laid", tile = word))
            }
            Ok(tile) if tile.bit() & state.table.ends.fitting() == 0 => {
                Some(message!("dominoes-does-not-join", tile = word, ends = ends_in_words(state)))
            }
            Ok(_) => None,
        }
    }

    /// A tile's colon and brackets would be taken for a move number's.
    fn bare_list(&self, list: String) -> String {
        let plain = |word: &str| {
            read_digits(word)
                .map_or_else(|| word.to_owned(), |[one, other]| format!("{one}-{other}"))
        };
        text::words(&part_brackets(&list)).map(plain).collect::<Vec<_>>().join(" ")
    }

    fn moves_may_be_numbers(&self, _: &Self::State) -> bool {
        false
    }

    /// The points of a match; or else, once a hand is over, the pips left.
    fn tally(&self, state: &Position) -> Option<Vec<u32>> {
        let counts = if self.target.is_some() {
            self.totals(state)
        } else {
            state.table.hands.map(crate::tile::pips)
        };
        let is_known = if state.hand_is_over { state.is_whole() } else { self.target.is_some() };
        is_known.then(|| counts[..state.players.into()].to_vec())
    }

    fn position_warning(&self, state: &Position) -> Option<Message> {
        (self.target.is_some() && state.hand_is_over && !state.is_whole())
            .then(|| message!("note-hand-unscored"))
    }

    fn ending(&self, end: &Position) -> Option<Message> {
        match () {
            () if self.target.is_some() && end.is_whole() => None,
            () if end.seats().any(|seat| end.hand_size(seat) == 0) => Some(message!("ending-out")),
            () if end.is_whole() => Some(message!("ending-fewest-pips")),
            () => Some(message!("ending-unknown-pips")),
        }
    }

    fn board(&self, state: &Position) -> Board {
        Board::Tiles(layout::draw(self, state))
    }
}
