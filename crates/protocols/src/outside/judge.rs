//! An outside engine as the judge of a move or of a review.

use langkah_arena::outside::{ExternalAgent, Fault, GameStart, MoveRequest, steps};
use langkah_core::notation::MoveReader;
use langkah_core::{Decision, Game, Line, Message, Notation, Seat, message};
use langkah_runtime::agents::OutsideJudge;
use langkah_runtime::{DynGame, DynMove, DynState};

/// What an engine makes of a position, for the side to move.
pub enum Score {
    /// In the game's own unit.
    Points(f64),
    /// Plies to a forced end, negative for a loss.
    Forced(i32),
    /// A chance of winning.
    Share(f64),
}

/// An engine's best line, which may not be legal.
pub struct Opinion {
    pub line: Vec<String>,
    pub score: Option<Score>,
}

/// An outside agent that also scores its move.
pub trait Analyst: ExternalAgent {
    /// It may be asked about the positions of a game in any order.
    fn analyse(&mut self, game_start: &GameStart, question: &MoveRequest)
    -> Result<Opinion, Fault>;
}

pub struct Judge<A> {
    pub analyst: A,
    pub name: String,
    pub game: DynGame,
    pub start: DynState,
}

impl<A: Analyst> OutsideJudge for Judge<A> {
    fn analyse(&mut self, moves: &[DynMove]) -> Result<Decision<DynMove>, Message> {
        let (game, (steps, state)) = (&self.game, steps(&self.game, &self.start, moves));
        let state = game.played_on(&state).unwrap_or(state);
        let (seat, position) =
            (game.turn(&state).seat().unwrap_or(Seat::FIRST), game.write_position(&state));
        let (rules, start) = (game.spec(), game.write_position(&self.start));
        let game_start = GameStart {
            game: &rules,
            seat,
            seats: game.seats(),
            start: &start,
            seed: 0,
            clock: None,
        };
        let question = MoveRequest {
            position: &position,
            legal: &[],
            moves: &steps,
            allowance: None,
            exploration: None,
        };
        let failed = |reason: Message| message!("judge-failed", name = &self.name, reason = reason);
        let Opinion { line, score } =
            self.analyst.analyse(&game_start, &question).map_err(|fault| failed(fault.reason()))?;

        let mut reader = MoveReader::new(game, &state);
        _ = line.iter().try_for_each(|word| reader.read_word(word));
        if reader.moves.is_empty() {
            return Err(failed(message!(
                "bot-illegal",
                detail = line.first().map_or("", String::as_str)
            )));
        }
        let (value, decided_in, simulations) =
            match score.ok_or_else(|| failed(message!("judge-gives-no-score")))? {
                Score::Points(points) => (points, None, None),
                Score::Forced(plies) => {
                    (f64::INFINITY.copysign(plies.into()), Some(plies.unsigned_abs()), None)
                }
                Score::Share(share) => (share.clamp(0.0, 1.0), None, Some(0)),
            };
        Ok(Decision {
            simulations,
            ..Decision::new(Line { moves: reader.moves, value: Some(value), decided_in }, 0)
        })
    }
}
