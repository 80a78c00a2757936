//! Why a move is good or bad: moving again, captures, and what a whole turn wins.

use langkah_core::{Game, Message, Notation, Seat, Turn, message};
use langkah_runtime::capabilities::{Claim, Detectors, Subject, Vocabulary};

use crate::rules::{Congklak, Landing, Position};

type Case<'a> = Subject<'a, Position, u8>;

impl Congklak {
    /// What the move at `ply` of the line does with its last shell.
    fn landing(&self, case: &Case, ply: usize) -> Option<Claim<u8>> {
        let (hole, state) = (*case.line.get(ply)?, self.play_line(case.state, &case.line[..ply]));
        let ((after, landing), seat) = (self.outcome_of(&state, hole), state.mover);
        match landing {
            Landing::Store if self.turn(&after) == Turn::Seat(seat) => Some(
                case.claim("extra-move", seat, ply, message!("reason-moves-again"))
                    .marking([self.place(seat, self.holes)]),
            ),
            Landing::Capture(place, taken) => {
                let text =
                    message!("reason-captures-shells", count = u32::from(taken), hole = place + 1);
                Some(
                    case.claim("capture", seat, ply, text).marking(
                        [place, 2 * self.holes - place].map(|place| self.place(seat, place)),
                    ),
                )
            }
            _ => None,
        }
    }

    /// How many moves of the line `seat` makes in a row from `first`, and the position after them.
    fn run(&self, case: &Case, first: usize, seat: Seat) -> (usize, Position) {
        let (mut state, mut length) = (self.play_line(case.state, &case.line[..first]), 0);
        while let Some(&hole) = case.line.get(first + length).filter(|_| state.mover == seat) {
            (state, length) = (self.play(&state, hole), length + 1);
        }
        (length, state)
    }

    /// What the turn that begins at `first` brings to its player's store, if that is worth saying.
    fn turn_gain(&self, case: &Case, first: usize, seat: Seat) -> Option<Claim<u8>> {
        let (before, (length, after)) =
            (self.play_line(case.state, &case.line[..first]), self.run(case, first, seat));
        let (held, is_sure) =
            (after.stores[seat.index()], |state: &Position| state.lead(seat) > state.in_play());
        let gained = u32::from(held - before.stores[seat.index()]);
        let (kind, text) = match () {
            () if is_sure(&after) && !is_sure(&before) => {
                ("majority", message!("reason-majority", count = u32::from(held)))
            }
            () if gained > 1 => {
                ("shells", message!("reason-turn-gains", moves = length, count = gained))
            }
            () => return None,
        };
        let claim = case.claim(kind, seat, first, text).shown_by(&case.line[..first + length]);
        Some(claim.marking([self.place(seat, self.holes)]))
    }
}

impl Detectors for Congklak {
    const VOCABULARY: Vocabulary = Vocabulary { hundred: "shells", ..Vocabulary::PLAIN };

    fn merits(&self, case: &Case) -> Vec<Claim<u8>> {
        [self.landing(case, 0), self.turn_gain(case, 0, case.mover)].into_iter().flatten().collect()
    }

    fn faults(&self, case: &Case) -> Vec<Claim<u8>> {
        let (reply, _) = self.run(case, 0, case.mover);
        let capture = self.landing(case, reply).filter(|claim| claim.kind == "capture");
        [capture, self.turn_gain(case, reply, case.mover.opponent())]
            .into_iter()
            .flatten()
            .collect()
    }

    fn move_name(&self, _: &Position, hole: u8) -> Option<Message> {
        Some(message!("reason-hole", number = u32::from(hole) + 1))
    }

    fn remark(&self, state: &Position, hole: u8) -> Option<Message> {
        let ((after, landing), seat) = (self.outcome_of(state, hole), self.seat_name(state.mover));
        match landing {
            _ if self.turn(&after) == Turn::Over => None,
            Landing::Store if after.mover == state.mover => {
                Some(message!("congklak-again", seat = seat))
            }
            _ if after.mover == state.mover || landing == Landing::Store => Some(message!(
                "congklak-passed-over",
                seat = self.seat_name(after.mover.opponent())
            )),
            Landing::Capture(_, taken) => {
                Some(message!("congklak-captured", count = u32::from(taken)))
            }
            _ => None,
        }
    }
}
