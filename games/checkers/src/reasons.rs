//! Why a move is good or bad: shots and other exchanges, crowning, the back row and trapped pieces.

use langkah_core::cpu::SetBits;
use langkah_core::{Game, Notation, Seat, message};
use langkah_runtime::capabilities::{Claim, Detectors, Subject};

use crate::board::{Board, HOME_ROWS, Move, coordinates, count};
use crate::rules::{Checkers, Endless, Position};

/// What happens later than this in a line is too uncertain to be a reason.
const HORIZON: usize = 7;

type Case<'a> = Subject<'a, Position, Move>;

fn places(squares: u32) -> impl Iterator<Item = usize> {
    SetBits(squares.into()).map(coordinates).map(|(row, column)| (8 * row + column) as usize)
}

/// The board before each move of the line, and after the last.
fn boards(case: &Case) -> Vec<Board> {
    let mut boards = vec![case.state.board];
    case.line.iter().for_each(|&choice| boards.push(boards[boards.len() - 1].play(choice)));
    boards
}

/// The seat that plays the moves at this parity of the line.
fn player(case: &Case, ply: usize) -> Seat {
    if ply.is_multiple_of(2) { case.mover } else { case.mover.opponent() }
}

impl Detectors for Checkers {
    fn merits(&self, case: &Case) -> Vec<Claim<Move>> {
        let (mover, boards) = (case.mover, boards(case));
        let gain = self.gain(case, &boards, 0);
        let is_forced = self.must_capture && case.choice().captured != 0;
        let forced = is_forced.then(|| {
            case.claim(
                "forced-capture",
                mover,
                0,
                message!("reason-must-capture", count = case.choice().captured.count_ones()),
            )
        });
        let forcing = self.forces_capture(case).filter(|_| gain.is_none() && !is_forced);
        let guards = case.rival.is_some_and(|rival| opens_back_row(case, rival))
            && !opens_back_row(case, case.choice());
        let row = case.state.board.own & !case.state.board.kings & HOME_ROWS[mover.index()];
        let back_row = guards.then(|| {
            case.claim(
                "back-row",
                mover,
                0,
                message!("reason-keeps-back-row", seat = self.seat_name(mover.opponent())),
            )
            .marking(places(row))
        });
        let claims = [
            forced.map(|claim| claim.marking(places(case.choice().captured))),
            self.trapped(case, &boards, 0),
            gain,
            crowning(case, &boards, 0),
            forcing,
            self.rescue(case),
            back_row,
        ];
        claims.into_iter().flatten().collect()
    }

    fn faults(&self, case: &Case) -> Vec<Claim<Move>> {
        let (other, boards) = (case.mover.opponent(), boards(case));
        let back_row = opens_back_row(case, case.choice()).then(|| {
            case.claim(
                "back-row",
                other,
                0,
                message!("reason-leaves-back-row", seat = self.seat_name(other)),
            )
            .marking(places(1 << case.choice().from))
        });
        [
            self.trapped(case, &boards, 1),
            self.gain(case, &boards, 1),
            crowning(case, &boards, 1),
            back_row,
        ]
        .into_iter()
        .flatten()
        .collect()
    }
}

/// Whether a man leaves the row on which the other side's men would be crowned.
fn opens_back_row(case: &Case, choice: Move) -> bool {
    let board = &case.state.board;
    (HOME_ROWS[case.mover.index()] & !board.kings) >> choice.from & 1 == 1
        && board.theirs & !board.kings != 0
}

/// A crowning by the player of the move at `first`, if the king is not taken at once.
fn crowning(case: &Case, boards: &[Board], first: usize) -> Option<Claim<Move>> {
    let crowns = |&ply: &usize| {
        let Move { from, to, .. } = case.line[ply];
        let is_taken = case.line.get(ply + 1).is_some_and(|reply| reply.captured >> to & 1 == 1);
        boards[ply].kings >> from & 1 == 0 && boards[ply + 1].kings >> to & 1 == 1 && !is_taken
    };
    let ply = (first..case.line.len().min(first + HORIZON - 2)).step_by(2).find(crowns)?;
    Some(
        case.claim("crowning", player(case, ply), ply, message!("reason-crowns"))
            .marking(places(1 << case.line[ply].to)),
    )
}

impl Checkers {
    /// The plies of the line, from `first`, to the end of the first run of captures that leaves the
    /// player of that move ahead; with the pieces that it takes and gives in them.
    fn exchange(&self, case: &Case, boards: &[Board], first: usize) -> Option<(usize, [i32; 2])> {
        let winner = player(case, first);
        (first + 1..=case.line.len())
            .take_while(|&length| length <= first + HORIZON || case.line[length - 1].captured != 0)
            .find_map(|length| {
                let is_settled =
                    Endless(*self).moves(&boards[length]).iter().all(|next| next.captured == 0)
                        || case.line.get(length).is_some_and(|next| next.captured == 0);
                let lost = |seat: Seat, length: usize| {
                    count(boards[0].pieces(seat)) - count(boards[length].pieces(seat))
                };
                let lasts = (length..=case.line.len().min(length + 3))
                    .last()
                    .is_some_and(|later| lost(winner.opponent(), later) > lost(winner, later));
                let [taken, given] = [winner.opponent(), winner].map(|seat| lost(seat, length));
                (is_settled && lasts && taken > given).then_some((length, [taken, given]))
            })
    }

    fn gain(&self, case: &Case, boards: &[Board], first: usize) -> Option<Claim<Move>> {
        let (length, [taken, given]) = self.exchange(case, boards, first)?;
        let (line, [taken, given]) = (&case.line[..length], [taken, given].map(i32::unsigned_abs));
        let opening = line.iter().position(|choice| choice.captured != 0)?;
        let takes_back = first == 0
            && opening == 0
            && case.previous.is_some_and(|(_, last)| last.captured.count_ones() >= taken - given);
        // A shot begins with a piece that is offered, and must be taken.
        let is_shot = opening > first
            && player(case, opening) != player(case, first)
            && line[opening..].iter().filter(|choice| choice.captured != 0).count() > 1;
        let (kind, ply, text) = match given {
            _ if takes_back => return None,
            _ if is_shot => {
                ("shot", opening - 1, message!("reason-shot", taken = taken, given = given))
            }
            0 => ("material", first, message!("reason-wins-pieces", count = taken)),
            _ => (
                "material",
                first,
                message!("reason-wins-pieces-for", taken = taken, given = given),
            ),
        };
        let prey =
            line.iter().skip(first).step_by(2).fold(0, |prey, choice| prey | choice.captured);
        Some(case.claim(kind, player(case, first), ply, text).shown_by(line).marking(places(prey)))
    }

    /// A piece that has no safe move after the move at `first`, and is won where it stands.
    fn trapped(&self, case: &Case, boards: &[Board], first: usize) -> Option<Claim<Move>> {
        let (length, [_, given]) = self.exchange(case, boards, first)?;
        let board = &boards[first + 1];
        let unmoved = case.line[first + 1..length]
            .iter()
            .step_by(2)
            .fold(board.own, |unmoved, choice| unmoved & !(1 << choice.from));
        let prey = case.line[first..length]
            .iter()
            .step_by(2)
            .skip(1)
            .fold(0, |prey, choice| prey | choice.captured)
            & unmoved;
        let free = Endless(Self { must_capture: false, ..*self });
        let has_no_way_out = |&square: &u32| {
            let is_taken = |flight: &Move| {
                free.moves(&board.play(*flight))
                    .iter()
                    .any(|answer| answer.captured >> flight.to & 1 == 1)
            };
            free.moves(board).iter().filter(|flight| u32::from(flight.from) == square).all(is_taken)
        };
        let square = SetBits(prey.into()).find(has_no_way_out).filter(|_| given == 0)?;
        let claim = case.claim(
            "trapped-piece",
            player(case, first),
            first,
            message!("reason-traps-piece", square = square + 1),
        );
        Some(claim.shown_by(&case.line[..length]).marking(places(1 << square)))
    }

    /// The move offers a piece that must be taken, and the line takes as many back.
    fn forces_capture(&self, case: &Case) -> Option<Claim<Move>> {
        let [_, reply, answer] = *case.line.first_chunk()?;
        let is_even = self.must_capture
            && reply.captured != 0
            && count(reply.captured) == count(answer.captured);
        let text = message!(
            "reason-forces-capture",
            seat = self.seat_name(case.mover.opponent()),
            count = reply.captured.count_ones()
        );
        is_even.then(|| {
            Claim::new("forced-capture", case.mover, &case.line[..3], text)
                .marking(places(reply.captured))
        })
    }

    /// A capture was threatened, and after the move there is none.
    fn rescue(&self, case: &Case) -> Option<Claim<Move>> {
        let capture = |board: &Board| {
            Endless(*self).moves(board).iter().copied().find(|choice| choice.captured != 0)
        };
        let board = &case.state.board;
        let threat = capture(&board.for_seat(case.mover.opponent()))
            .filter(|_| capture(&board.play(case.choice())).is_none())?;
        let allowed = |&other: &Move| {
            let replies = self.moves(&self.play(case.state, other));
            Some([other, *replies.iter().find(|reply| reply.captured & threat.captured != 0)?])
        };
        let line = self.moves(case.state).iter().find_map(allowed)?;
        let square = (line[1].captured & threat.captured).trailing_zeros();
        let text = message!(
            "reason-saves-piece",
            choice = self.write_move(case.state, case.choice()),
            square = square + 1
        );
        Some(Claim::sentence("defence", case.mover, &line, text).marking(places(1 << square)))
    }
}
