//! Why a move is good or bad: the nim-sum that it leaves.

use langkah_core::{Game, Message, Notation, Turn, message};
use langkah_runtime::capabilities::{Claim, Detectors, Subject};

use crate::rules::{Move, Nim, Position};

impl Nim {
    /// What a move leaves, if the game goes on.
    fn leaves(&self, after: &Position) -> Option<(&'static str, Message)> {
        let piles: Vec<_> =
            after.piles().iter().filter(|&&size| size > 0).map(u8::to_string).collect();
        let (seat, result) =
            (self.seat_name(after.mover), if self.is_won(after) { "wins" } else { "loses" });
        let sum = format!("{} = {}", piles.join(" xor "), after.nim_sum());
        (self.turn(after) != Turn::Over).then(|| match after.has_only_singles() {
            true => (
                "parity",
                message!("reason-singles", count = piles.len(), seat = seat, result = result),
            ),
            false if piles.len() == 1 => ("nim-sum", message!("reason-one-pile", seat = seat)),
            false => {
                ("nim-sum", message!("reason-nim-sum", sum = sum, seat = seat, result = result))
            }
        })
    }

    fn claim(&self, case: &Subject<Position, Move>, is_merit: bool) -> Vec<Claim<Move>> {
        let after = self.play(case.state, case.choice());
        let favoured = if is_merit { case.mover } else { after.mover };
        let leaves = self.leaves(&after).filter(|_| self.is_won(&after) != is_merit);
        Vec::from_iter(leaves.map(|(kind, text)| case.claim(kind, favoured, 0, text)))
    }
}

impl Detectors for Nim {
    fn merits(&self, case: &Subject<Position, Move>) -> Vec<Claim<Move>> {
        self.claim(case, true)
    }

    fn faults(&self, case: &Subject<Position, Move>) -> Vec<Claim<Move>> {
        self.claim(case, false)
    }

    fn remark(&self, _: &Position, Move { pile, taken }: Move) -> Option<Message> {
        Some(message!("nim-taken", count = u32::from(taken), pile = u32::from(pile) + 1))
    }
}
