//! Why a move is good or bad: captures, ataris and ladders, cuts and connections, and life and death.

mod ladder;
mod life;

use langkah_core::{Game, Notation, Seat, message};
use langkah_runtime::capabilities::{Claim, Detectors, Forecast, Subject};

use crate::board::{Board, Cell};
use crate::engine::{has_walls, is_late, lonely_edge};
use crate::notation::vertex;
use crate::point::{Point, coordinates};
use crate::rules::{Go, Move, Position};

type Case<'a> = Subject<'a, Position, Move>;

fn place(board: &Board, point: Point) -> usize {
    let (column, row) = coordinates(point);
    (board.size() - 1 - row) * board.size() + column
}

/// The places of the groups that these stones are in.
fn places(board: &Board, stones: impl IntoIterator<Item = Point>) -> Vec<usize> {
    stones
        .into_iter()
        .flat_map(|stone| board.group(stone))
        .map(|stone| place(board, stone))
        .collect()
}

/// While the board is still open: a pass that does not end the game, or a lone stone on the edge.
fn wasted_move(case: &Case) -> Option<Claim<Move>> {
    let (state, choice) = (case.state, case.choice());
    let is_lone_on_edge = |point| {
        let (column, row) = coordinates(point);
        [column, row].iter().any(|&line| line == 0 || line == state.size() - 1)
            && lonely_edge(&state.board)(point)
    };
    let text = match choice {
        _ if is_late(state) || has_walls(state) => None,
        Move::PASS => (state.passes == 0).then(|| message!("reason-early-pass")),
        _ => is_lone_on_edge(choice.point()).then(|| message!("reason-first-line")),
    };
    Some(case.claim("wasted-move", case.mover.opponent(), 0, text?))
}

impl Detectors for Go {
    fn merits(&self, case: &Case) -> Vec<Claim<Move>> {
        let tactics =
            [self.capture(case, 0), self.escape(case), self.atari(case, 0), self.link(case, 0)];
        let life = life::difference(self, case, Move::PASS, case.mover);
        life.into_iter().chain(tactics.into_iter().flatten()).collect()
    }

    fn faults(&self, case: &Case) -> Vec<Claim<Move>> {
        let tactics = [
            wasted_move(case),
            self.runs_into_ladder(case),
            self.capture(case, 1),
            self.atari(case, 1),
            self.link(case, 1),
        ];
        let life =
            case.rival.and_then(|rival| life::difference(self, case, rival, case.mover.opponent()));
        life.into_iter().chain(tactics.into_iter().flatten()).collect()
    }

    fn forecast(&self, state: &Position, share: Option<f64>) -> Option<Forecast> {
        Some(life::forecast(self, state, share))
    }

    fn ownership(&self, state: &Position, playouts: u32) -> Vec<f64> {
        life::likely_owners(state, playouts, |_| {})
    }
}

impl Go {
    /// The point of the stone at `ply` of the line, with the positions before and after it.
    fn stone_at(&self, case: &Case, ply: usize) -> Option<(Point, [Position; 2])> {
        let choice = *case.line.get(ply).filter(|&&choice| choice != Move::PASS)?;
        let before = self.play_line(case.state, &case.line[..ply]);
        let after = self.play(&before, choice);
        Some((choice.point(), [before, after]))
    }

    fn capture(&self, case: &Case, ply: usize) -> Option<Claim<Move>> {
        let (point, [Position { board, mover, .. }, _]) = self.stone_at(case, ply)?;
        let taken = places(&board, board.victims(point, mover));
        let text = message!("reason-captures-stones", count = taken.len());
        (!taken.is_empty()).then(|| case.claim("capture", mover, ply, text).marking(taken))
    }

    /// An atari, which is a ladder if the stones cannot get away.
    fn atari(&self, case: &Case, ply: usize) -> Option<Claim<Move>> {
        let (point, [Position { mover, .. }, after]) = self.stone_at(case, ply)?;
        let board = &after.board;
        let threatened = board
            .groups_beside(point, Cell::of(mover.opponent()))
            .filter(|&stone| board.is_in_atari(stone));
        let mut prey: Vec<_> = threatened.collect();
        prey.sort_by_key(|&stone| std::cmp::Reverse(board.group_size(stone)));
        let (count, marked) = (board.group_size(*prey.first()?), places(board, prey.clone()));
        let claim = match ladder::line(self, &after, prey[0]) {
            Some(chase) if chase.len() > 2 => {
                let text = message!("reason-ladder", count = count, stone = vertex(prey[0]));
                case.claim("ladder", mover, ply, text)
                    .shown_by(&[&case.line[..=ply], &chase].concat())
            }
            _ if prey.len() > 1 => case.claim("atari", mover, ply, message!("reason-double-atari")),
            _ => case.claim(
                "atari",
                mover,
                ply,
                message!("reason-atari", count = count, stone = vertex(prey[0])),
            ),
        };
        Some(claim.marking(marked))
    }

    /// The mover's stones that were in atari before the move and are not after it.
    fn rescued(&self, case: &Case, after: &Position) -> Option<Point> {
        let (board, mut found) = (&case.state.board, Vec::new());
        board.for_each_group(|stone, owner| {
            found.extend(
                (owner == case.mover
                    && board.is_in_atari(stone)
                    && !after.board.is_in_atari(stone))
                .then_some(stone),
            )
        });
        found.into_iter().max_by_key(|&stone| board.group_size(stone))
    }

    fn escape(&self, case: &Case) -> Option<Claim<Move>> {
        let (_, [before, after]) = self.stone_at(case, 0)?;
        let stone = self
            .rescued(case, &after)
            .filter(|&stone| ladder::line(self, &after, stone).is_none())?;
        let text = message!(
            "reason-out-of-atari",
            count = before.board.group_size(stone),
            stone = vertex(stone)
        );
        Some(case.claim("escape", case.mover, 0, text).marking(places(&before.board, [stone])))
    }

    fn runs_into_ladder(&self, case: &Case) -> Option<Claim<Move>> {
        let (_, [_, after]) = self.stone_at(case, 0)?;
        // To capture a way out of atari is not to run.
        let stone = self.rescued(case, &after).filter(|_| self.capture(case, 0).is_none())?;
        let line = [vec![case.choice()], ladder::line(self, &after, stone)?].concat();
        let text = message!("reason-runs-in-ladder", seat = self.seat_name(case.mover.opponent()));
        Some(
            Claim::new("ladder", case.mover.opponent(), &line, text)
                .marking(places(&after.board, [stone])),
        )
    }

    /// A stone that joins two of its own groups or parts two of the other side's, where either side
    /// could have played, and where the groups have no other way to join at once.
    fn link(&self, case: &Case, ply: usize) -> Option<Claim<Move>> {
        let (point, [Position { board, mover, .. }, after]) = self.stone_at(case, ply)?;
        let is_contested = Seat::all(2)
            .all(|seat| !board.is_suicide(point, seat) && !board.is_self_atari(point, seat));
        let parted = |seat: Seat| {
            let groups: Vec<_> = board.groups_beside(point, Cell::of(seat)).collect();
            let touches = |other: Point, stone: Point| {
                board
                    .groups_beside(other, Cell::of(seat))
                    .any(|own| board.is_same_group(own, stone))
            };
            let [one, other] = *groups.first_chunk()?;
            let joins = board
                .empty_points()
                .iter()
                .filter(|&&empty| touches(empty.into(), one) && touches(empty.into(), other))
                .count();
            (joins == 1 && is_contested).then_some([one, other])
        };
        let is_left = |stones: &[Point; 2]| {
            stones.iter().all(|&stone| after.board.cell(stone) != Cell::Empty)
        };
        let (kind, stones, text) = match (parted(mover), parted(mover.opponent()).filter(is_left)) {
            (_, Some(stones @ [one, other])) => {
                ("cut", stones, message!("reason-cut", one = vertex(one), other = vertex(other)))
            }
            (Some(stones @ [one, other]), _) => (
                "connection",
                stones,
                message!("reason-connection", one = vertex(one), other = vertex(other)),
            ),
            _ => return None,
        };
        Some(case.claim(kind, mover, ply, text).marking(places(&board, stones)))
    }
}
