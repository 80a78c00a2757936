//! A position is `0,0,5,12/0,0,0,0 1 6`: the pawns by seat, the seat to move, the die, and any
//! sixes rolled earlier this turn. What a blockade has left of a six is written as in `2/6`.

use langkah_core::board::Board;
use langkah_core::{Message, Notation, Seat, message};
use langkah_runtime::fields::{normalise_separators, read_count, read_seat};

use crate::layout;
use crate::rules::{Ludo, Move, Position};
use crate::track::{self, HOME, MAX_PLAYERS, PAWNS};

const PASS_WORDS: [&str; 2] = ["pass", "lewat"];

fn read_progress(word: &str) -> Option<u8> {
    read_count(word).filter(|&progress| progress <= HOME)
}

fn read_face(word: &str) -> Option<u8> {
    read_count(word.strip_prefix(['d', 'D']).unwrap_or(word)).filter(|face| (1..=6).contains(face))
}

fn read_pawns(list: &str, seat: usize) -> Result<[u8; PAWNS], Message> {
    let read = |word| {
        read_progress(word).ok_or_else(|| message!("ludo-bad-progress", text = word, seat = seat))
    };
    let pawns = list.split(',').map(read).collect::<Result<Vec<_>, _>>()?;
    pawns
        .try_into()
        .map_err(|pawns: Vec<_>| message!("ludo-pawn-count", seat = seat, found = pawns.len()))
}

impl Ludo {
    fn read_teams(&self, field: &str) -> Result<Position, Message> {
        let teams = field
            .split('/')
            .zip(1..)
            .map(|(list, seat)| read_pawns(list, seat))
            .collect::<Result<Vec<_>, _>>()?;
        let allowed = if self.players_given {
            self.players.into()..=self.players.into()
        } else {
            2..=MAX_PLAYERS
        };
        langkah_runtime::fields::check_players(teams.len(), allowed)?;
        let state = Position::new(&teams);
        let mut taken = 0;
        for seat in state.seats().filter(|_| !self.mobile) {
            let team = state.team(seat);
            if let Some(progress) =
                track::own(taken & (team.lone | team.stacked), team.start).checked_ilog2()
            {
                return Err(message!(
                    "ludo-shared-square",
                    seat = seat.number(),
                    progress = progress
                ));
            }
            taken |= team.lone | team.stacked;
        }
        Ok(state)
    }
}

impl Notation for Ludo {
    fn write_position(&self, state: &Position) -> String {
        let list = |seat| {
            let mut pawns = state.team(seat).pawns;
            pawns.sort_unstable();
            pawns.map(|pawn| pawn.to_string()).join(",")
        };
        let die = match state.steps {
            0 => "-".to_owned(),
            steps @ ..6 if state.is_six => format!("{steps}/6"),
            steps => steps.to_string(),
        };
        let sixes = if state.sixes > 0 { format!(" {}", state.sixes) } else { String::new() };
        format!(
            "{} {} {die}{sixes}",
            state.seats().map(list).collect::<Vec<_>>().join("/"),
            state.mover.number()
        )
    }

    fn read_position(&self, text: &str) -> Result<Position, Message> {
        let text = normalise_separators(text);
        let (teams, mover, die, sixes) = match text.split_whitespace().collect::<Vec<_>>()[..] {
            [teams, mover] => (teams, mover, "-", "0"),
            [teams, mover, die] => (teams, mover, die, "0"),
            [teams, mover, die, sixes] => (teams, mover, die, sixes),
            _ => return Err(message!("ludo-fields")),
        };
        let mut state = self.read_teams(teams)?;
        state.mover = read_seat(mover, state.players.into())?;
        state.sixes = read_count(sixes)
            .filter(|&sixes| sixes < 3)
            .ok_or_else(|| message!("ludo-bad-sixes", text = sixes))?;
        if die != "-" {
            let left = die.strip_suffix("/6").filter(|_| self.split);
            state.steps = read_face(left.unwrap_or(die))
                .ok_or_else(|| message!("ludo-bad-die", text = die))?;
            state.is_six = state.steps == 6 || left.is_some();
        }
        if state.is_six && state.sixes == 2 {
            return Err(message!("ludo-third-six"));
        }
        match state.seats().filter(|&seat| state.team(seat).has_won()).collect::<Vec<_>>()[..] {
            [] => Ok(state),
            [mover] => {
                Ok(Position { mover, over: true, steps: 0, is_six: false, sixes: 0, ..state })
            }
            _ => Err(message!("ludo-two-winners")),
        }
    }

    fn is_meant_as_position(&self, line: &str) -> bool {
        line.starts_with(|letter: char| letter.is_ascii_digit())
            && line.contains('/')
            && line.contains(',')
    }

    fn write_move(&self, _: &Position, choice: Move) -> String {
        match choice.face() {
            Some(face) => format!("d{face}"),
            None if choice == Move::PASS => PASS_WORDS[0].to_owned(),
            None => format!("{}-{}", choice.from, choice.to),
        }
    }

    fn read_move(&self, _: &Position, word: &str) -> Option<Move> {
        match word.split_once('-') {
            Some((from, to)) => Some(Move { from: read_progress(from)?, to: read_progress(to)? })
                .filter(|choice| choice.from != HOME),
            None if PASS_WORDS.iter().any(|pass| word.eq_ignore_ascii_case(pass)) => {
                Some(Move::PASS)
            }
            None => word.strip_prefix(['d', 'D'])?.parse().ok().map(Move::roll),
        }
    }

    fn objection(&self, state: &Position, word: &str) -> Option<Message> {
        match self.read_move(state, word)?.face() {
            Some(0 | 7..) => Some(message!("ludo-bad-die", text = word)),
            None if state.steps == 0 => Some(message!("ludo-roll-first", word = word)),
            _ => None,
        }
    }

    fn moves_may_be_numbers(&self, _: &Self::State) -> bool {
        false
    }

    fn seat_name(&self, seat: Seat) -> Message {
        [
            message!("seat-red"),
            message!("seat-green"),
            message!("seat-yellow"),
            message!("seat-blue"),
        ][seat.index()]
        .clone()
    }

    fn board(&self, state: &Position) -> Board {
        Board::Race(layout::draw(self, state))
    }
}
