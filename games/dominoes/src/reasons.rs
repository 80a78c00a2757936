//! Why a move is good or bad, from only what its seat may know.

use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_runtime::capabilities::{Claim, Detectors, Subject};

use crate::position::Position;
use crate::rules::Dominoes;
use crate::tile::{self, DOUBLES, Move, NUMBERS, SHOWING};

/// A difference of so many pips is worth a sentence.
const PIP_GAP: u32 = 4;

type Case<'a> = Subject<'a, Position, Move>;

fn suit(number: u8) -> u32 {
    SHOWING[1 << number]
}

impl Detectors for Dominoes {
    fn merits(&self, case: &Case) -> Vec<Claim<Move>> {
        let (state, choice, mover) = (case.state, case.choice(), case.mover);
        if self.is_pass(choice) {
            return Vec::new();
        }
        let after = self.play(state, choice);
        let (hand, playable) = (after.table.hand(mover), state.table.playable());
        if hand == 0 {
            return vec![case.claim("going-out", mover, 0, message!("reason-goes-out"))];
        }
        let had_a_choice = self.count_moves(state) > 1;
        let followers = (hand & suit(choice.leaves)).count_ones();
        let is_heaviest = tile::each(playable).all(|other| other.pips() <= choice.pips())
            && tile::each(playable).any(|other| other.pips() < choice.pips());
        let facts = [
            (followers >= 2).then(|| {
                (
                    "suit",
                    message!(
                        "reason-keeps-suit",
                        number = u32::from(choice.leaves),
                        count = followers
                    ),
                )
            }),
            is_heaviest.then(|| ("pips", message!("reason-sheds-pips", count = choice.pips()))),
            (choice.bit() & DOUBLES != 0).then(|| ("double", message!("reason-plays-double"))),
        ];
        let mut facts: Vec<_> = facts.into_iter().flatten().filter(|_| had_a_choice).collect();
        let fitting = (hand & after.table.ends.fitting()).count_ones();
        if facts.is_empty() && had_a_choice && fitting > 0 {
            facts.push(("suit", message!("reason-keeps-fitting", count = fitting)));
        }
        let facts = facts.into_iter().map(|(kind, text)| case.claim(kind, mover, 0, text));
        self.block(case, &after, false)
            .into_iter()
            .chain(facts)
            .chain(self.passes(case, &after))
            .collect()
    }

    fn faults(&self, case: &Case) -> Vec<Claim<Move>> {
        let (choice, mover, after) =
            (case.choice(), case.mover, self.play(case.state, case.choice()));
        let Some(rival) = case.rival.filter(|_| !self.is_pass(choice)) else { return Vec::new() };
        let fits = |state: &Position| state.table.hand(mover) & state.table.ends.fitting() != 0;
        let (other, name) = (
            Seat::from_index((mover.index() + 1) % self.seats()),
            self.write_move(case.state, rival),
        );
        let facts = [
            (!fits(&after) && fits(&self.play(case.state, rival)))
                .then(|| ("suit", message!("reason-nothing-fits"))),
            (rival.pips() >= choice.pips() + PIP_GAP).then(|| {
                (
                    "pips",
                    message!(
                        "reason-keeps-pips",
                        count = choice.pips(),
                        rival = name,
                        more = rival.pips()
                    ),
                )
            }),
        ];
        let facts =
            facts.into_iter().flatten().map(|(kind, text)| case.claim(kind, other, 0, text));
        self.block(case, &after, true)
            .map(|claim| Claim { seat: other, ..claim })
            .into_iter()
            .chain(facts)
            .collect()
    }
}

impl Dominoes {
    /// A seat, allied to the mover or not, that can hold no tile which fits after the move. The tiles
    /// in sight and the passes show it.
    fn block(&self, case: &Case, after: &Position, is_ally: bool) -> Option<Claim<Move>> {
        let (mover, fitting) = (case.mover, after.table.ends.fitting());
        let is_stuck = |seat: Seat| {
            (after.unnamed & !after.lacks[seat.index()] | after.table.hand(seat)) & fitting == 0
        };
        let mut others =
            (1..self.seats()).map(|step| Seat::from_index((mover.index() + step) % self.seats()));
        let seat = others
            .find(|&seat| self.are_allies(mover, seat) == is_ally && is_stuck(seat))
            .filter(|_| !after.hand_is_over)?;
        let stuck = (seat == after.table.mover).then(|| self.moves(after)[0]);
        let line: Vec<_> = std::iter::once(case.choice()).chain(stuck).collect();
        Some(Claim::new(
            "block",
            mover,
            &line,
            message!("reason-blocks-seat", seat = self.seat_name(seat)),
        ))
    }

    /// Of the numbers that are open after the move, those that each other seat has shown that it lacks.
    fn passes(&self, case: &Case, after: &Position) -> Vec<Claim<Move>> {
        let tell = |seat: Seat| {
            let lacks = |&number: &u8| {
                after.table.ends.has(number)
                    && after.lacks[seat.index()] & suit(number) == suit(number)
            };
            let numbers =
                (0..NUMBERS).filter(lacks).map(|number| Message::text(number.to_string()));
            let numbers =
                numbers.reduce(|one, other| message!("reason-or", one = one, other = other))?;
            Some(Claim::sentence(
                "passes",
                case.mover,
                &case.line[..1],
                message!("reason-lacks", seat = self.seat_name(seat), numbers = numbers),
            ))
        };
        after.seats().filter(|&seat| seat != case.mover).filter_map(tell).collect()
    }
}
