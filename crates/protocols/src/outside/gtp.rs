//! A Go or Othello engine, by the Go Text Protocol.

use std::time::Duration;

use langkah_arena::outside::{Cause, ExternalAgent, Fault, GameStart, MoveReply, MoveRequest};
use langkah_core::{Game, Message, Notation, Seat};
use langkah_go::{Go, Scoring};
use langkah_othello::Othello;
use langkah_runtime::Spec;

use super::process::{Deadline, Program};

/// There is no column i.
const COLUMNS: &str = "abcdefghjklmnopqrst";
const COLOURS: [&str; 2] = ["black", "white"];

pub struct Engine {
    program: Program,
    plays_go: bool,
    seat: Seat,
    /// The moves that the engine has on its board.
    known: usize,
}

/// The protocol has only whole seconds.
fn seconds(time: Duration) -> u64 {
    time.as_secs().max(1)
}

fn go_rules(game_start: &GameStart) -> Go {
    Spec::parse(game_start.game)
        .and_then(|spec| langkah_go::entry().rules(&spec))
        .unwrap_or_default()
}

fn go_setup(game_start: &GameStart) -> Vec<String> {
    let game = go_rules(game_start);
    let rows: Vec<_> = game_start.start.split(' ').next().unwrap_or_default().split('/').collect();
    // The stones are sent as moves, so the engine knows of no handicap to compensate for.
    let compensation =
        game.read_position(game_start.start).map_or(0, |start| game.compensation_for(&start));
    let komi = game.komi.unwrap_or(7.5) + f64::from(compensation);
    let mut commands =
        vec![format!("boardsize {}", rows.len()), "clear_board".to_owned(), format!("komi {komi}")];
    // Every group of a legal position has a liberty, so no order of stones captures.
    for (row, number) in rows.iter().rev().zip(1..) {
        for (sign, column) in row.chars().zip(COLUMNS.chars()) {
            let colour = "xo".find(sign).map(|seat| COLOURS[seat]);
            commands.extend(colour.map(|colour| format!("play {colour} {column}{number}")));
        }
    }
    commands
}

fn othello_setup(game_start: &GameStart) -> Vec<String> {
    let mut commands = vec!["boardsize 8".to_owned(), "clear_board".to_owned()];
    let game = Othello::default();
    if game_start.start != game.write_position(&game.initial_state(0)) {
        commands.push(format!("grhino-setup_board {}", game_start.start));
    }
    commands
}

impl Engine {
    pub fn new(program: Program, plays_go: bool) -> Self {
        Self { program, plays_go, seat: Seat::FIRST, known: 0 }
    }

    /// The first line of the answer, or of the refusal.
    fn request(
        &mut self,
        command: &str,
        deadline: Deadline,
    ) -> Result<Result<String, Fault>, Fault> {
        self.program.send(command.to_owned());
        // A banner, or a board drawn unasked, is passed over.
        let mut line = String::new();
        while !line.starts_with(['=', '?']) {
            line = self.program.receive(deadline)?;
        }
        while !self.program.receive(deadline)?.is_empty() {}
        let answer = line.strip_prefix('=').map(|answer| answer.trim().to_owned());
        Ok(answer.ok_or_else(|| Cause::Refusal.with(&format!("{command} {line}"))))
    }

    /// For a command that an engine need not know.
    fn request_optional(&mut self, command: &str, deadline: Deadline) -> Result<(), Fault> {
        self.request(command, deadline).map(drop)
    }
}

impl ExternalAgent for Engine {
    fn validate(&mut self) -> Result<(), Message> {
        self.program.check_starts()
    }

    /// `clear_board` does not reset an engine's random numbers, so each game has a new process.
    fn begin(&mut self, game_start: &GameStart) -> Result<(), Fault> {
        (self.seat, self.known) = (game_start.seat, 0);
        self.program.send("quit".to_owned());
        self.program.start()?;
        let deadline = self.program.deadline(None);
        if !self.plays_go {
            self.request_optional("set_game Othello", deadline)?;
        } else if go_rules(game_start).scoring == Scoring::Territory {
            self.request_optional("kgs-rules japanese", deadline)?;
        }
        for command in if self.plays_go { go_setup(game_start) } else { othello_setup(game_start) }
        {
            self.request(&command, deadline)??;
        }
        let time = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let each = game_start.clock.map(|clock| time(clock.move_ms)).or(self.program.spec.time);
        let settings = match game_start.clock.and_then(|clock| clock.base_ms) {
            Some(base) => Some(format!("{} 0 0", seconds(time(base)))),
            None => each.map(|each| format!("0 {} 1", seconds(each))),
        };
        settings.map_or(Ok(()), |times| {
            self.request_optional(&format!("time_settings {times}"), deadline)
        })
    }

    fn choose(&mut self, question: &MoveRequest) -> Result<MoveReply, Fault> {
        let deadline = self.program.deadline(question.allowance);
        for (seat, word) in &question.moves[self.known..] {
            let command = format!("play {} {word}", COLOURS[seat.map_or(0, Seat::index)]);
            // Some Othello engines need a forced pass, and GRhino refuses it.
            match self.request(&command, deadline)? {
                Err(refusal) if word != "pass" => return Err(refusal),
                _ => {}
            }
        }
        let colour = COLOURS[self.seat.index()];
        if let Some(left) = question.allowance.and_then(|allowance| allowance.left) {
            let left = seconds(left[self.seat.index()]);
            self.request_optional(&format!("time_left {colour} {left} 0"), deadline)?;
        }
        let choice = self.request(&format!("genmove {colour}"), deadline)??;
        self.known = question.moves.len() + 1;
        match choice.eq_ignore_ascii_case("resign") {
            true => Err(Cause::Resignation.with("")),
            false => Ok(MoveReply { choice, nodes: 0 }),
        }
    }

    fn terminate(&mut self) -> (String, String) {
        self.program.terminate()
    }

    fn leaves_dead_stones(&self) -> bool {
        self.plays_go
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.program.send("quit".to_owned());
    }
}
