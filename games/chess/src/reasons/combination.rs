//! The forcing part of an engine's line: the moves up to a mate, or up to a gain that lasts.

use cozy_chess::{Board, Color, Move, Piece, Rank};

use super::attacks::{after, best_capture};
use crate::plain::material;
use crate::see::gain;

const PAWN: i32 = 100;

/// A gain of this much is the point of a line, whatever is picked up later.
const DECISIVE_GAIN: i32 = 2 * PAWN;

/// Beyond these the line is a plan, which the other side need not follow.
const MAX_MOVES: usize = 6;
const MAX_QUIET_MOVES: usize = 2;
const MAX_MOVES_IN_RACE: usize = 5;

/// A line in which one side mates or wins material.
pub struct Combination {
    pub winner: Color,
    pub moves: Vec<Move>,
    /// The board before each move, and after the last.
    pub boards: Vec<Board>,
    /// The place of the winner's first move: 0, or 1 in a refutation.
    pub first: usize,
}

impl Combination {
    /// `None` if the line shows no such thing for `winner`.
    pub fn of(start: &Board, line: &[Move], winner: Color) -> Option<Self> {
        let whole = Self::whole(start, line, winner);
        if whole.is_mate() {
            return Some(whole);
        }
        let length = whole.length_to_gain()?;
        Some(Self::whole(start, &line[..length], winner))
    }

    fn whole(start: &Board, line: &[Move], winner: Color) -> Self {
        let mut boards = vec![start.clone()];
        for &choice in line {
            boards.push(after(&boards[boards.len() - 1], choice));
        }
        let first = usize::from(start.side_to_move() != winner);
        Self { winner, moves: line.to_vec(), boards, first }
    }

    /// The line up to the winner's first promotion, if that leaves it with a gain and nothing to be
    /// taken. In a race the other side promotes too, so the whole line shows no gain.
    pub fn up_to_promotion(start: &Board, line: &[Move], winner: Color) -> Option<Self> {
        let whole = Self::whole(start, line, winner);
        let mut soon = whole.own_plies().take(MAX_MOVES_IN_RACE);
        let ply = soon.find(|&ply| line[ply].promotion.is_some())?;
        let is_kept = line.get(ply + 1).is_none_or(|reply| reply.to != line[ply].to)
            && best_capture(&whole.boards[ply + 1]).is_none();
        (is_kept && whole.gain_after(ply + 1) >= PAWN)
            .then(|| Self::whole(start, &line[..=ply], winner))
    }

    pub fn end(&self) -> &Board {
        &self.boards[self.moves.len()]
    }

    pub fn is_mate(&self) -> bool {
        let end = self.end();
        end.side_to_move() != self.winner
            && !end.checkers().is_empty()
            && !end.generate_moves(|_| true)
    }

    /// The places of the winner's moves.
    pub fn own_plies(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        (self.first..self.moves.len()).step_by(2)
    }

    /// The piece that the move at `ply` takes, if there is such a move.
    pub fn victim(&self, ply: usize) -> Option<Piece> {
        let (board, choice) = (&self.boards[ply.min(self.moves.len())], *self.moves.get(ply)?);
        crate::see::takes(board, choice).then(|| crate::see::piece_on(board, choice.to))
    }

    /// Whether the moves at `ply` and at `later` are the winner's, with one piece.
    pub fn is_step_towards(&self, ply: usize, later: usize) -> bool {
        let between = self.own_plies().filter(|between| (ply + 1..later).contains(between));
        let follow = |square, between: usize| {
            if self.moves[between].from == square { self.moves[between].to } else { square }
        };
        between.fold(self.moves[ply].to, follow) == self.moves[later].from
    }

    /// The winner's lead in material after so many plies, or after all that there are.
    pub fn lead_after(&self, plies: usize) -> i32 {
        let board = &self.boards[plies.min(self.moves.len())];
        material(board, self.winner) - material(board, !self.winner)
    }

    /// What the winner has gained in those plies.
    pub fn gain_after(&self, plies: usize) -> i32 {
        self.lead_after(plies) - self.lead_after(0)
    }

    /// Whether all that is won is a pawn which the other side chose to put in the way, later in the line.
    pub fn is_gambit(&self) -> bool {
        let is_offered = |ply: usize| {
            ply > self.first
                && self.victim(ply) == Some(Piece::Pawn)
                && self.moves[ply - 1].to == self.moves[ply].to
                && self.victim(ply - 1).is_none()
                && self.boards[ply - 1].checkers().is_empty()
        };
        self.gain_after(self.moves.len()) < DECISIVE_GAIN
            && self.own_plies().any(|ply| is_offered(ply) && self.gain_after(ply) < PAWN)
    }

    /// What is left of the gain by the winner's move at `ply`, after the reply and a recapture.
    fn settled_gain(&self, ply: usize) -> i32 {
        let at_once = self.gain_after(ply + 1);
        match ply + 1 == self.moves.len() {
            true => at_once - best_capture(self.end()).map_or(0, |(_, worth)| worth),
            false => at_once.min(self.gain_after(ply + 2).max(self.gain_after(ply + 3))),
        }
    }

    fn is_forcing(&self, ply: usize) -> bool {
        let (board, choice) = (&self.boards[ply], self.moves[ply]);
        let runs = board.pieces(Piece::Pawn).has(choice.from)
            && choice.to.rank().relative_to(self.winner) >= Rank::Sixth;
        runs || gain(board, choice) > 0
            || !board.checkers().is_empty()
            || !self.boards[ply + 1].checkers().is_empty()
    }

    fn length_to_gain(&self) -> Option<usize> {
        let lasting = |ply: usize| {
            let later = self.own_plies().filter(|later| (ply..ply + 5).contains(later));
            later.map(|later| self.settled_gain(later)).min().unwrap_or_default()
        };
        let mut quiet = 0;
        let forced = self.own_plies().take(MAX_MOVES).take_while(|&ply| {
            quiet += usize::from(!self.is_forcing(ply));
            quiet <= MAX_QUIET_MOVES
        });
        let gains: Vec<_> = forced.map(|ply| (ply, lasting(ply))).collect();
        // A pawn that falls late in a line is mostly an accident of that line.
        let is_enough = |&&(ply, gain): &&(usize, i32)| {
            gain >= DECISIVE_GAIN || gain >= PAWN && ply <= self.first + 4
        };
        let enough = gains.iter().filter(is_enough);
        // A side that is behind, as in the middle of an exchange, has more to win before it is ahead.
        let deficit = -self.lead_after(0);
        let aim = |ply: usize| {
            DECISIVE_GAIN + if ply <= self.first + 4 { deficit.clamp(0, 9 * PAWN) } else { 0 }
        };
        let &(ply, _) = enough.min_by_key(|&&(ply, gain)| (-gain.min(aim(ply)), ply))?;
        // An exchange is shown to its end, where the balance is the lasting one.
        let is_shown = |&length: &usize| self.victim(length).is_none() || (length - ply) % 2 == 0;
        let mut length = (ply + 1..self.moves.len())
            .find(|length| is_shown(length) && self.gain_after(*length) >= lasting(ply))
            .unwrap_or(self.moves.len());
        if (length - ply) % 2 == 0 && self.victim(length).is_some() {
            length += usize::from(self.moves[length].to == self.moves[length - 1].to);
        }
        (self.gain_after(length) >= PAWN).then_some(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pawn_that_is_offered_later_is_not_won_by_the_first_move() {
        let is_gambit = |position: &str, line: &str| {
            let moves: Vec<Move> = line.split(' ').map(|choice| choice.parse().unwrap()).collect();
            Combination::of(&position.parse().unwrap(), &moves, Color::White).unwrap().is_gambit()
        };
        let start = "r1bqkbnr/pppp1ppp/8/4p3/2BnP3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 4";
        assert!(is_gambit(start, "f3d4 e5d4 d2d3 d7d5 c4d5 g8f6 d5b3 f8d6"));
        assert!(!is_gambit(start, "f3e5 d7d6 e5f3"));
    }
}
