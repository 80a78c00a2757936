//! A Go or Othello engine, by the Go Text Protocol.

use std::time::Duration;

use langkah_arena::outside::{Answer, Briefing, Cause, Fault, Outsider, Question};
use langkah_core::{Game, Message, Notation, Seat};
use langkah_go::Go;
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

fn go_setup(briefing: &Briefing) -> Vec<String> {
    let game = Spec::parse(briefing.game).and_then(|spec| langkah_go::entry().rules::<Go>(&spec));
    let game = game.unwrap_or_default();
    let rows: Vec<_> = briefing.start.split(' ').next().unwrap_or_default().split('/').collect();
    let mut commands = vec![
        format!("boardsize {}", rows.len()),
        "clear_board".to_owned(),
        format!("komi {}", game.komi.unwrap_or(7.5)),
    ];
    // Every group of a legal position has a liberty, so no order of stones captures.
    for (row, number) in rows.iter().rev().zip(1..) {
        for (sign, column) in row.chars().zip(COLUMNS.chars()) {
            let colour = "xo".find(sign).map(|seat| COLOURS[seat]);
            commands.extend(colour.map(|colour| format!("play {colour} {column}{number}")));
        }
    }
    commands
}

fn othello_setup(briefing: &Briefing) -> Vec<String> {
    let mut commands = vec!["boardsize 8".to_owned(), "clear_board".to_owned()];
    let game = Othello::default();
    if briefing.start != game.write_position(&game.initial_state(0)) {
        commands.push(format!("grhino-setup_board {}", briefing.start));
    }
    commands
}

impl Engine {
    pub fn new(program: Program, plays_go: bool) -> Self {
        Self { program, plays_go, seat: Seat::FIRST, known: 0 }
    }

    /// The first line of the answer, or of the refusal.
    fn offer(&mut self, command: &str, deadline: Deadline) -> Result<Result<String, Fault>, Fault> {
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
    fn mention(&mut self, command: &str, deadline: Deadline) -> Result<(), Fault> {
        self.offer(command, deadline).map(drop)
    }
}

impl Outsider for Engine {
    fn audition(&mut self) -> Result<(), Message> {
        self.program.try_out()
    }

    /// `clear_board` does not reset an engine's random numbers, so each game has a new process.
    fn begin(&mut self, briefing: &Briefing) -> Result<(), Fault> {
        (self.seat, self.known) = (briefing.seat, 0);
        self.program.send("quit".to_owned());
        self.program.start()?;
        let deadline = self.program.deadline(None);
        if !self.plays_go {
            self.mention("set_game Othello", deadline)?;
        }
        for command in if self.plays_go { go_setup(briefing) } else { othello_setup(briefing) } {
            self.offer(&command, deadline)??;
        }
        let time = |milliseconds: u32| Duration::from_millis(milliseconds.into());
        let each = briefing.clock.map(|clock| time(clock.move_ms)).or(self.program.spec.time);
        let settings = match briefing.clock.and_then(|clock| clock.base_ms) {
            Some(base) => Some(format!("{} 0 0", seconds(time(base)))),
            None => each.map(|each| format!("0 {} 1", seconds(each))),
        };
        settings.map_or(Ok(()), |times| self.mention(&format!("time_settings {times}"), deadline))
    }

    fn choose(&mut self, question: &Question) -> Result<Answer, Fault> {
        let deadline = self.program.deadline(question.allowance);
        for (seat, word) in &question.moves[self.known..] {
            let command = format!("play {} {word}", COLOURS[seat.map_or(0, Seat::index)]);
            // Some Othello engines need a forced pass, and GRhino refuses it.
            match self.offer(&command, deadline)? {
                Err(refusal) if word != "pass" => return Err(refusal),
                _ => {}
            }
        }
        let colour = COLOURS[self.seat.index()];
        if let Some(left) = question.allowance.and_then(|allowance| allowance.left) {
            let left = seconds(left[self.seat.index()]);
            self.mention(&format!("time_left {colour} {left} 0"), deadline)?;
        }
        let choice = self.offer(&format!("genmove {colour}"), deadline)??;
        self.known = question.moves.len() + 1;
        match choice.eq_ignore_ascii_case("resign") {
            true => Err(Cause::Resignation.with("")),
            false => Ok(Answer { choice, nodes: 0 }),
        }
    }

    fn dismiss(&mut self) -> (String, String) {
        self.program.dismiss()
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
