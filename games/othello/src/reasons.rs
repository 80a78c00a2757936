//! Why a move is good or bad: corners and the squares beside them, mobility, stable discs and parity.

use langkah_core::cpu::SetBits;
use langkah_core::{Game, Notation, Seat, Turn, message};
use langkah_runtime::capabilities::{Claim, Detectors, Rated, Subject};

use crate::bits::{around, count, potential_mobility};
use crate::rules::{Othello, PASS, Position};

/// A corner that falls later than this in a line is too uncertain to be a reason.
const CORNER_PLIES: usize = 5;

/// With more empty squares than this, the regions are not yet settled.
const PARITY_EMPTIES: i32 = 18;

/// So few moves are a reason in themselves. A difference of so many is one beside another move.
const FEW_MOVES: u32 = 3;
const MOBILITY_GAP: u32 = 2;

type Case<'a> = Subject<'a, Position, u8>;

fn bit(choice: u8) -> u64 {
    if choice == PASS { 0 } else { 1 << choice }
}

fn places(squares: u64) -> impl Iterator<Item = usize> {
    SetBits(squares).map(|square| square as usize)
}

impl Detectors for Othello {
    fn merits(&self, case: &Case) -> Vec<Claim<u8>> {
        if case.choice() == PASS || self.turn(&self.play(case.state, case.choice())) == Turn::Over {
            return Vec::new();
        }
        let mover = case.mover;
        let claims = [
            self.corner(case, 0),
            self.stable_discs(case, 0),
            self.parity(case, mover),
            self.few_replies(case),
            self.beside_corner(case, 1),
        ];
        let claims: Vec<_> = claims.into_iter().flatten().collect();
        self.on_board(if claims.is_empty() {
            self.quiet(case).into_iter().collect()
        } else {
            claims
        })
    }

    fn faults(&self, case: &Case) -> Vec<Claim<u8>> {
        let other = case.mover.opponent();
        let claims = [
            self.beside_corner(case, 0),
            self.corner(case, 1),
            self.stable_discs(case, 1),
            self.parity(case, other),
            self.many_replies(case),
        ];
        self.on_board(claims.into_iter().flatten().collect())
    }

    fn rated(&self, criterion: &str, _: &Position, choice: u8) -> Option<Rated> {
        let (edge, corner) =
            (criterion == "edge" && choice != PASS).then(|| self.size.distances(choice.into()))?;
        Some(Rated {
            words: message!("rated-edge", edge = edge, corner = corner),
            measure: Some(edge as f64),
        })
    }
}

impl Othello {
    /// The detectors mark bits, and a smaller board numbers its cells otherwise.
    fn on_board(&self, mut claims: Vec<Claim<u8>>) -> Vec<Claim<u8>> {
        claims
            .iter_mut()
            .flat_map(|claim| &mut claim.places)
            .for_each(|place| *place = self.size.place(*place));
        claims
    }
    /// The position before the move at `ply` of the line, if it has such a move.
    fn before(&self, case: &Case, ply: usize) -> Option<Position> {
        (ply < case.line.len()).then(|| self.play_line(case.state, &case.line[..ply]))
    }

    /// A corner that is taken by the player of the move at `first`, before the other side has one.
    fn corner(&self, case: &Case, first: usize) -> Option<Claim<u8>> {
        let mut plies = first..case.line.len().min(first + CORNER_PLIES);
        let ply = plies
            .find(|&ply| bit(case.line[ply]) & self.size.corners != 0)
            .filter(|ply| ply % 2 == first)?;
        Some(
            case.claim("corner", self.before(case, ply)?.mover, ply, message!("reason-corner"))
                .marking([case.line[ply].into()]),
        )
    }

    /// The move at `ply` is beside an empty corner. A reply counts only if all the replies are.
    fn beside_corner(&self, case: &Case, ply: usize) -> Option<Claim<u8>> {
        let (state, square) = (self.before(case, ply)?, bit(case.line[ply]));
        let risky = around(self.size.corners & self.empty(&state)) & !self.size.corners;
        let corner = places(around(square & risky) & self.size.corners).next()?;
        let (kind, letter) = if self.size.distances(case.line[ply].into()).0 > 0 {
            ("x-square", "X")
        } else {
            ("c-square", "C")
        };
        let claim = match ply {
            0 => case.claim(
                kind,
                state.mover.opponent(),
                0,
                message!(
                    "reason-beside-corner",
                    letter = letter,
                    corner = self.write_move(&state, corner as u8)
                ),
            ),
            _ if state.legal & !risky == 0 => Claim::new(
                kind,
                case.mover,
                &case.line[..=ply],
                message!("reason-only-beside-corners", seat = self.seat_name(state.mover)),
            ),
            _ => return None,
        };
        Some(claim.marking([case.line[ply].into(), corner]))
    }

    fn stable_discs(&self, case: &Case, ply: usize) -> Option<Claim<u8>> {
        let before = self.before(case, ply)?;
        let [old, new] = [before, self.play(&before, case.line[ply])]
            .map(|state| state.sides(before.mover))
            .map(|(own, theirs)| self.size.stable(own, theirs));
        let text = message!(
            "reason-stable",
            seat = self.seat_name(before.mover),
            count = new.count_ones()
        );
        // Near the end every move makes some.
        let least = if count(self.empty(&before)) > PARITY_EMPTIES / 2 { 2 } else { 6 };
        (count(new) - count(old) >= least)
            .then(|| case.claim("stable-discs", before.mover, ply, text).marking(places(new)))
    }

    /// The move goes into a small region, in which the line gives `seat` the last move.
    fn parity(&self, case: &Case, seat: Seat) -> Option<Claim<u8>> {
        let empty = self.empty(case.state);
        let grown = std::iter::successors(Some(bit(case.choice())), |&region| {
            Some(around(region) & empty).filter(|&more| more != region)
        });
        let region = grown.last().filter(|&region| {
            count(empty) <= PARITY_EMPTIES && region != empty && (1..=7).contains(&count(region))
        })?;
        let played: Vec<_> =
            (0..case.line.len()).filter(|&ply| bit(case.line[ply]) & region != 0).collect();
        let last = *played.last().filter(|_| played.len() as i32 == count(region))?;
        let is_odd = count(region) % 2 == 1;
        let text = message!(
            "reason-parity",
            count = region.count_ones(),
            parity = if is_odd { "odd" } else { "even" },
            seat = self.seat_name(seat)
        );
        (self.before(case, last)?.mover == seat && is_odd == (seat == case.mover))
            .then(|| Claim::new("parity", seat, &case.line[..=last], text).marking(places(region)))
    }

    fn replies(&self, case: &Case, choice: u8) -> u64 {
        self.play(case.state, choice).legal
    }

    fn few_replies(&self, case: &Case) -> Option<Claim<u8>> {
        let (replies, seat) =
            (self.replies(case, case.choice()), self.seat_name(case.mover.opponent()));
        let (own, others) = (replies.count_ones(), places(case.state.legal & !bit(case.choice())));
        let others: Vec<_> =
            others.map(|other| self.replies(case, other as u8).count_ones()).collect();
        let (fewest, most) = (others.iter().copied().min(), others.iter().copied().max());
        let text = match own {
            0 => message!("reason-forces-pass", seat = seat),
            _ if fewest.is_some_and(|fewest| own < fewest) => {
                message!("reason-fewest-moves", seat = seat, count = own)
            }
            ..=FEW_MOVES
                if most > Some(own) && count(self.empty(case.state)) > PARITY_EMPTIES / 2 =>
            {
                message!("reason-few-moves", seat = seat, count = own)
            }
            _ => return None,
        };
        Some(case.claim("mobility", case.mover, 0, text).marking(places(replies)))
    }

    fn many_replies(&self, case: &Case) -> Option<Claim<u8>> {
        let ([own, fewer], other) = (
            [case.choice(), case.rival?].map(|choice| self.replies(case, choice)),
            case.mover.opponent(),
        );
        let rival = self.write_move(case.state, case.rival?);
        let text = message!(
            "reason-many-moves",
            seat = self.seat_name(other),
            count = own.count_ones(),
            rival = rival,
            fewer = fewer.count_ones()
        );
        (own.count_ones() >= fewer.count_ones() + MOBILITY_GAP)
            .then(|| case.claim("mobility", other, 0, text).marking(places(own)))
    }

    /// No other move leaves fewer empty squares beside the mover's discs, where the opponent may later play.
    fn quiet(&self, case: &Case) -> Option<Claim<u8>> {
        let openings = |choice: u8| {
            let after = self.play(case.state, choice);
            potential_mobility(after.theirs, self.empty(&after))
        };
        let (own, all) = (
            openings(case.choice()),
            places(case.state.legal).map(|other| openings(other as u8)).collect::<Vec<_>>(),
        );
        let text = message!("reason-quiet", seat = self.seat_name(case.mover));
        (all.iter().all(|&other| own <= other) && all.iter().any(|&other| own < other))
            .then(|| case.claim("frontier", case.mover, 0, text))
    }
}
