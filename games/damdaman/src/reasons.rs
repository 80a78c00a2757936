//! Why a move is good or bad: pieces won, shots, crowning, and the penalty.

use langkah_core::cpu::SetBits;
use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_runtime::capabilities::{Claim, Detectors, Subject};

use crate::geometry::{OFF, cell};
use crate::moves::Move;
use crate::rules::{Capture, DamDaman, Position};

/// An exchange that begins later than this in a line is too uncertain to be a reason.
const HORIZON: usize = 5;

type Case<'a> = Subject<'a, Position, Move>;

fn places(points: u64) -> impl Iterator<Item = usize> {
    SetBits(points).map(|point| cell(point as usize))
}

impl DamDaman {
    /// The position before each move of the line, and after the last.
    fn states(&self, case: &Case) -> Vec<Position> {
        let mut states = vec![*case.state];
        case.line
            .iter()
            .for_each(|&choice| states.push(self.play(&states[states.len() - 1], choice)));
        states
    }

    /// The line's first run of captures, if it is played out and leaves `seat` ahead.
    fn gain(&self, case: &Case, states: &[Position], seat: Seat) -> Option<Claim<Move>> {
        let opening = case.line.iter().take(HORIZON).position(|choice| choice.captured != 0)?;
        let end = (opening..case.line.len())
            .find(|&ply| case.line[ply].captured == 0)
            .unwrap_or(case.line.len());
        let is_settled =
            end < case.line.len() || states[end].jumpers == 0 && states[end].removals == 0;
        let lost = |seat: Seat| {
            states[0].pieces.of(seat).count_ones() - states[end].pieces.of(seat).count_ones()
        };
        let (taken, given) = (lost(seat.opponent()), lost(seat));
        let just_lost = case
            .previous
            .filter(|_| opening == 0 && seat == case.mover)
            .map_or(0, |(_, last)| last.captured.count_ones());
        let first = (0..end)
            .find(|&ply| states[ply].pieces.mover == seat)
            .filter(|_| is_settled && taken > given + just_lost)?;
        let (kind, ply, text) = match given {
            0 => ("material", first, message!("reason-wins-pieces", count = taken)),
            _ if opening > first && states[opening].pieces.mover != seat => {
                ("shot", opening - 1, message!("reason-shot", taken = taken, given = given))
            }
            _ => (
                "material",
                first,
                message!("reason-wins-pieces-for", taken = taken, given = given),
            ),
        };
        let prey = (opening..end)
            .filter(|&ply| states[ply].pieces.mover == seat)
            .fold(0, |prey, ply| prey | case.line[ply].captured);
        Some(case.claim(kind, seat, ply, text).shown_by(&case.line[..end]).marking(places(prey)))
    }

    /// A crowning by `seat`, if the king is not taken at once.
    fn crowning(&self, case: &Case, states: &[Position], seat: Seat) -> Option<Claim<Move>> {
        let kings = |ply: usize| {
            states.get(ply).map(|state| (state.pieces.of(seat) & state.pieces.kings).count_ones())
        };
        let crowns = |&ply: &usize| {
            kings(ply + 1) > kings(ply)
                && kings(ply + 2).is_none_or(|later| Some(later) > kings(ply))
        };
        let ply = (0..case.line.len().min(HORIZON)).find(crowns)?;
        Some(
            case.claim("crowning", seat, ply, message!("reason-crowns"))
                .marking(places(1 << case.line[ply].to)),
        )
    }
}

impl Detectors for DamDaman {
    fn merits(&self, case: &Case) -> Vec<Claim<Move>> {
        let (states, Move { from, captured, .. }) = (self.states(case), case.choice());
        let forced =
            (self.capture == Capture::Compulsory && captured != 0 && from != OFF).then(|| {
                let text = message!("reason-must-capture", count = captured.count_ones());
                case.claim("forced-capture", case.mover, 0, text).marking(places(captured))
            });
        [forced, self.gain(case, &states, case.mover), self.crowning(case, &states, case.mover)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn faults(&self, case: &Case) -> Vec<Claim<Move>> {
        let (states, other) = (self.states(case), case.mover.opponent());
        let penalty = (case.choice().from != OFF && states[1].removals > 0).then(|| {
            case.claim("dam", other, 0, message!("reason-dam", seat = self.seat_name(other)))
                .marking(places(case.state.jumpers))
        });
        let gain = self.gain(case, &states, other).filter(|_| penalty.is_none());
        [penalty, gain, self.crowning(case, &states, other)].into_iter().flatten().collect()
    }

    fn remark(&self, state: &Position, choice: Move) -> Option<Message> {
        let after = self.play(state, choice);
        (after.removals > 0).then(|| {
            message!(
                "damdaman-dam",
                seat = self.seat_name(after.pieces.mover),
                count = u32::from(after.removals)
            )
        })
    }
}
