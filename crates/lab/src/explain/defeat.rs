//! The quickest way to beat a player that follows rules, found by trying every game against it.

use langkah_core::{Game, Message, Notation, Seat, Turn, message};
use langkah_runtime::{DynMove, DynState};

use super::Explainer;
use crate::record::node_builder::NodeBuilder;
use crate::record::rules::Rules;
use crate::trace::Trace;

/// The moves that the agent may be asked for, in each seat. Tic-tac-toe needs under a tenth of them.
const MAX_QUERIES: usize = 6000;

enum Outcome<M> {
    /// The moves of both sides, the last first.
    Beaten(Vec<M>),
    Safe,
    /// Some games were not played to their end.
    Unknown,
}

struct ExploitSearch<'a> {
    explainer: &'a Explainer<'a>,
    /// The agent's.
    seat: Seat,
    asked: usize,
}

impl ExploitSearch<'_> {
    fn quickest(&mut self) -> Result<Outcome<DynMove>, Message> {
        let mut plies_left = 0;
        loop {
            plies_left += 1;
            match self.attack(self.explainer.state, self.explainer.moves.len(), plies_left)? {
                Outcome::Unknown if self.asked < MAX_QUERIES => {}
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
        let Explainer { factory, spec, .. } = *self.explainer;
        let moves = match factory.game.turn(state) {
            Turn::Over if factory.game.payoff(state, self.seat) == 0.0 => {
                return Ok(Outcome::Beaten(Vec::new()));
            }
            Turn::Over => return Ok(Outcome::Safe),
            _ if plies_left == 0 || self.asked >= MAX_QUERIES => return Ok(Outcome::Unknown),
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
pub fn add_steps(
    trace: &mut Trace,
    explainer: &Explainer,
    builder: &NodeBuilder,
) -> Result<(), Message> {
    let (game, Some(mover)) = (builder.game, builder.game.turn(explainer.state).seat()) else {
        return Ok(());
    };
    for seat in [mover, mover.opponent()] {
        let name = game.seat_name(seat);
        let mut line = match (ExploitSearch { explainer, seat, asked: 0 }).quickest()? {
            Outcome::Beaten(line) => line,
            Outcome::Safe => {
                trace.add_step("unbeaten", None, message!("defeat-none", seat = name));
                continue;
            }
            Outcome::Unknown => continue,
        };
        line.reverse();
        let moves = super::display_named_line(game, explainer.state, &line);
        let text = super::line_text(trace, game, explainer.state, &line);
        let sentence = message!("defeat-found", seat = name, line = text);
        trace.add_step("defeat", None, sentence).moves = moves;
        trace.remarks.extend(trace.events.last().map(|step| step.text.clone()));
        return replay(trace, explainer, builder, seat, &line);
    }
    Ok(())
}

fn replay(
    trace: &mut Trace,
    explainer: &Explainer,
    builder: &NodeBuilder,
    seat: Seat,
    line: &[DynMove],
) -> Result<(), Message> {
    let (game, mut state) = (builder.game, explainer.state.clone());
    for (&choice, plies) in line.iter().zip(explainer.moves.len()..) {
        let (before, node) = (builder.node(&state), builder.child(&state, choice));
        let sentence = if before.seat == Some(seat.number()) {
            let mut rules = Rules::default();
            explainer
                .factory
                .seat(explainer.spec, &state, plies)?
                .decide(Some(&mut |event| rules.on(&event, builder, &state)))?;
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
        trace.add_step("play", None, sentence).moves = vec![node.text.clone()];
        trace
            .strip
            .extend(node.board.map(|board| (format!("{} {}", before.mover, node.text), board)));
        game.advance(&mut state, choice);
    }
    Ok(())
}
