//! GTP as GRhino speaks it. A forced pass is never sent: it is played with the move before it,
//! and taken back with that.

use langkah_core::{Game, Notation, Seat, Turn, text};
use langkah_othello::{Othello, Position};
use langkah_runtime::GameEntry;

use super::{Dialect, Reply, SYNTAX_ERROR, Session, UNACCEPTABLE_SIZE, read, read_decimal};

impl Dialect for Othello {
    fn entry() -> GameEntry {
        langkah_othello::entry()
    }

    const COMMANDS: &'static [&'static str] = &[
        "set_game",
        "list_games",
        "grhino-auto_play",
        "grhino-setup_board",
        "grhino-show_history",
    ];

    fn execute(session: &mut Session<Self>, command: &str, arguments: &[&str]) -> Reply {
        match (command, arguments) {
            ("boardsize", [size]) if read::<i64>(size)? == 8 => {
                session.begin(session.game.initial_state(0))
            }
            ("boardsize", [_]) => return Err(UNACCEPTABLE_SIZE),
            ("komi", [komi]) => _ = read_decimal(komi)?,
            ("list_games", _) => return Ok("Othello".to_owned()),
            ("set_game", [name]) if text::same_name(name, "othello") => {}
            ("set_game", [_, ..]) => return Err("unsupported game"),
            ("final_score", []) => return session.score(),
            ("grhino-setup_board", [_, ..]) => {
                session.begin(
                    session
                        .game
                        .read_position(&arguments.join(" "))
                        .or(Err("invalid initial board"))?,
                );
            }
            ("grhino-show_history", _) => {
                let moves: Vec<_> =
                    session.steps.iter().flat_map(|step| step.moves.clone()).collect();
                return Ok(session.write(&moves));
            }
            ("grhino-auto_play", _) => {
                while let Some(seat) = session.game.turn(&session.state).seat() {
                    session.decide(seat, session.agent.clone(), true)?;
                }
            }
            _ => return Err(SYNTAX_ERROR),
        }
        Ok(String::new())
    }

    fn turn_to(&self, state: &Position, seat: Seat) -> Option<Position> {
        (self.turn(state) == Turn::Seat(seat)).then_some(*state)
    }

    /// GRhino refuses every pass, but other controllers send them.
    fn has_passed(Session { game, state, steps, .. }: &Session<Self>, _: Seat) -> bool {
        game.turn(state) == Turn::Over
            || steps.last().is_none_or(|step| step.moves.len() > 1)
                && !game.is_initial_state(state, 0)
    }

    fn automatic_pass(&self, state: &Position) -> Option<u8> {
        self.forced_pass(state)
    }

    fn moves_ahead(empty: u32) -> u32 {
        empty / 2 + 1
    }
}

impl Session<Othello> {
    /// The empty squares go to the winner.
    fn score(&self) -> Reply {
        let finished =
            self.game.tally(&self.state).filter(|_| self.game.turn(&self.state) == Turn::Over);
        Ok(match finished.as_deref() {
            Some(&[black, white]) if black > white => format!("B+{}", 64 - 2 * white),
            Some(&[black, white]) if black < white => format!("W+{}", 64 - 2 * black),
            Some(_) => "0".to_owned(),
            None => return Err("cannot score"),
        })
    }
}
