//! The quickest way to beat a player that follows rules, found by trying every game against it.

use langkah_core::{Game, Message, Notation, Seat, Turn, message};
use langkah_runtime::{DynMove, DynState};

use super::Subject;
use crate::record::rules::Rules;
use crate::record::sight::Sight;
use crate::trace::Trace;

/// The moves that the agent may be asked for, in each seat. Tic-tac-toe needs under a tenth of them.
const MOST_ASKED: usize = 6000;

enum Outcome<M> {
    /// The moves of both sides, the last first.
    Beaten(Vec<M>),
    Safe,
    /// Some games were not played to their end.
    Unknown,
}

struct Trial<'a> {
    subject: &'a Subject<'a>,
    /// The agent's.
    seat: Seat,
    asked: usize,
}

impl Trial<'_> {
    fn quickest(&mut self) -> Result<Outcome<DynMove>, Message> {
        let mut plies_left = 0;
        loop {
            plies_left += 1;
            match self.attack(self.subject.state, self.subject.plies, plies_left)? {
                Outcome::Unknown if self.asked < MOST_ASKED => {}
                outcome => return Ok(outcome),
            }
        }
    }

    fn attack(
        &mut self,
        state: &DynState,
        plies: usize,
        plies_left: usize,
    ) -> Result<Outcome<DynMove>, Message> {
        let Subject { factory, spec, .. } = *self.subject;
        let moves = match factory.game.turn(state) {
            Turn::Over if factory.game.payoff(state, self.seat) == 0.0 => {
                return Ok(Outcome::Beaten(Vec::new()));
            }
            Turn::Over => return Ok(Outcome::Safe),
            _ if plies_left == 0 || self.asked >= MOST_ASKED => return Ok(Outcome::Unknown),
            Turn::Seat(seat) if seat == self.seat => {
                // A move takes longer on a larger board.
                self.asked += 1 + factory.game.count_moves(state) / 16;
                factory.seat(spec, state, plies)?.decide(None)?.0.best.moves
            }
            _ => factory.game.moves(state).to_vec(),
        };
        let mut outcome = Outcome::Safe;
        for choice in moves {
            match self.attack(&factory.game.play(state, choice), plies + 1, plies_left - 1)? {
                Outcome::Beaten(line) => return Ok(Outcome::Beaten([line, vec![choice]].concat())),
                Outcome::Unknown => outcome = Outcome::Unknown,
                Outcome::Safe => {}
            }
        }
        Ok(outcome)
    }
}

/// Tries the agent in the seat to move, and then in the other.
pub fn tell(trace: &mut Trace, subject: &Subject, sight: &Sight) -> Result<(), Message> {
    let (game, Some(mover)) = (sight.game, sight.game.turn(subject.state).seat()) else {
        return Ok(());
    };
    for seat in [mover, mover.opponent()] {
        let name = game.seat_name(seat);
        let mut line = match (Trial { subject, seat, asked: 0 }).quickest()? {
            Outcome::Beaten(line) => line,
            Outcome::Safe => {
                trace.tell("unbeaten", None, message!("defeat-none", seat = name));
                continue;
            }
            Outcome::Unknown => continue,
        };
        line.reverse();
        let moves = super::spoken(game, subject.state, &line);
        let sentence = message!("defeat-found", seat = name, line = moves.join(" "));
        trace.tell("defeat", None, sentence).moves = moves;
        trace.remarks.extend(trace.events.last().map(|step| step.text.clone()));
        return replay(trace, subject, sight, seat, &line);
    }
    Ok(())
}

fn replay(
    trace: &mut Trace,
    subject: &Subject,
    sight: &Sight,
    seat: Seat,
    line: &[DynMove],
) -> Result<(), Message> {
    let (game, mut state) = (sight.game, subject.state.clone());
    for (&choice, plies) in line.iter().zip(subject.plies..) {
        let (before, node) = (sight.node(&state), sight.child(&state, choice));
        let sentence = if before.seat == Some(seat.number()) {
            let mut rules = Rules::default();
            subject
                .factory
                .seat(subject.spec, &state, plies)?
                .decide(Some(&mut |event| rules.on(&event, sight, &state)))?;
            let ways = rules.allowed().len();
            match rules.reason() {
                _ if rules.fired() == Some(2) && ways > 1 => {
                    message!(
                        "defeat-forked",
                        seat = &before.mover,
                        choice = &node.text,
                        cells = rules.allowed().join(", ")
                    )
                }
                reason => message!(
                    "defeat-own-move",
                    seat = &before.mover,
                    choice = &node.text,
                    reason = reason
                ),
            }
        } else if node.seat.is_none() {
            message!("defeat-winning-move", seat = &before.mover, choice = &node.text)
        } else {
            message!("play-moved", seat = &before.mover, choice = &node.text)
        };
        trace.tell("play", None, sentence).moves = vec![node.text.clone()];
        trace
            .strip
            .extend(node.board.map(|board| (format!("{} {}", before.mover, node.text), board)));
        game.advance(&mut state, choice);
    }
    Ok(())
}
