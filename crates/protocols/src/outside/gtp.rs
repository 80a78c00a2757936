//! A Go or Othello engine, by the Go Text Protocol.

use std::time::Duration;

use langkah_arena::outside::{Cause, ExternalAgent, Fault, GameStart, MoveReply, MoveRequest};
use langkah_core::Terms;
use langkah_core::{Game, Message, Notation, Seat};
use langkah_go::{Go, Scoring};
use langkah_othello::Othello;
use langkah_runtime::Spec;

use super::judge::{Analyst, Opinion, Score};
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
    let entry = langkah_othello::entry();
    let game: Othello = langkah_runtime::Spec::parse(game_start.game)
        .and_then(|spec| entry.rules(&spec))
        .unwrap_or_default();
    let size = game.cell_weights().len().isqrt();
    let mut commands = vec![format!("boardsize {size}"), "clear_board".to_owned()];
    if game_start.start != game.write_position(&game.initial_state(0)) {
        commands.push(format!("grhino-setup_board {}", game_start.start));
    }
    commands
}

impl Engine {
    pub fn new(program: Program, plays_go: bool) -> Self {
        Self { program, plays_go, seat: Seat::FIRST, known: 0 }
    }

    /// The lines of the answer, or else the first of the refusal.
    fn request(
        &mut self,
        command: &str,
        deadline: Deadline,
    ) -> Result<Result<Vec<String>, Fault>, Fault> {
        self.program.send(command.to_owned());
        // A banner, or a board drawn unasked, is passed over.
        let mut line = String::new();
        while !line.starts_with(['=', '?']) {
            line = self.program.receive(deadline)?;
        }
        let rest = std::iter::repeat_with(|| self.program.receive(deadline))
            .take_while(|line| line.as_deref() != Ok(""));
        let rest = rest.collect::<Result<Vec<_>, _>>()?;
        let answer =
            line.strip_prefix('=').map(|answer| [vec![answer.trim().to_owned()], rest].concat());
        Ok(answer.ok_or_else(|| Cause::Refusal.with(&format!("{command} {line}"))))
    }

    /// For a command that an engine need not know.
    fn request_optional(&mut self, command: &str, deadline: Deadline) -> Result<(), Fault> {
        self.request(command, deadline).map(drop)
    }

    /// Gives it a game's rules, first position and time.
    fn set_up(&mut self, game_start: &GameStart) -> Result<(), Fault> {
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

    /// Sends the moves that the engine does not have yet.
    fn catch_up(&mut self, question: &MoveRequest, deadline: Deadline) -> Result<(), Fault> {
        for (seat, word) in &question.moves[self.known..] {
            let command = format!("play {} {word}", COLOURS[seat.map_or(0, Seat::index)]);
            // Some Othello engines need a forced pass, and GRhino refuses it.
            match self.request(&command, deadline)? {
                Err(refusal) if word != "pass" => return Err(refusal),
                _ => {}
            }
        }
        Ok(())
    }
}

/// The first move of Leela Zero's form of analysis: `info move D4 visits 9 winrate 5120 … pv D4 Q16 info …`.
fn read_analysis(line: &str) -> Option<Opinion> {
    let words: Vec<_> = line.split("info ").nth(1)?.split_whitespace().collect();
    let after = |key: &'static str| words.iter().skip_while(move |&&word| word != key).skip(1);
    let ten_thousandths: u32 = after("winrate").next()?.parse().ok()?;
    Some(Opinion {
        line: after("pv").map(|&word| word.to_owned()).collect(),
        score: Some(Score::Share(f64::from(ten_thousandths) / 1e4)),
    })
}

/// GNU Go's `B+3.5 (upper bound: …)`, as a chance of winning. A lead of as many points as the board
/// has lines is taken to win three games in four.
fn read_estimate(line: &str, seat: Seat, size: usize) -> Option<Score> {
    let (side, margin) = line.split_whitespace().next()?.split_once('+')?;
    let margin = margin.parse::<f64>().ok().filter(|margin| margin.is_finite())?;
    let lead =
        if side.eq_ignore_ascii_case(&COLOURS[seat.index()][..1]) { margin } else { -margin };
    Some(Score::Share(1.0 / (1.0 + 3_f64.powf(-lead / size as f64))))
}

impl Analyst for Engine {
    /// GTP itself has no scores, so it needs one of two common extensions.
    fn analyse(
        &mut self,
        game_start: &GameStart,
        question: &MoveRequest,
    ) -> Result<Opinion, Fault> {
        (self.seat, self.known) = (game_start.seat, 0);
        self.set_up(game_start)?;
        let (deadline, colour) = (self.program.deadline(None), COLOURS[self.seat.index()]);
        self.catch_up(question, deadline)?;
        if let Ok(lines) = self.request(&format!("lz-genmove_analyze {colour} 10"), deadline)? {
            let opinion = lines.iter().rev().find_map(|line| read_analysis(line));
            // An engine may pass or resign with no search, and then has only its count.
            if let Some(opinion) = opinion {
                return Ok(opinion);
            }
            self.set_up(game_start)?;
            self.catch_up(question, deadline)?;
        }
        let choice = self.request(&format!("genmove {colour}"), deadline)??.remove(0);
        let choice = if choice.eq_ignore_ascii_case("resign") { "pass".to_owned() } else { choice };
        let count = match self.request("estimate_score", deadline)? {
            Err(_) if choice.eq_ignore_ascii_case("pass") => {
                self.request("final_score", deadline)?
            }
            estimate => estimate,
        };
        let size = game_start.start.split('/').count();
        Ok(Opinion {
            line: vec![choice],
            score: count.ok().and_then(|lines| read_estimate(&lines[0], self.seat, size)),
        })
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
        self.set_up(game_start)
    }

    fn choose(&mut self, question: &MoveRequest) -> Result<MoveReply, Fault> {
        let deadline = self.program.deadline(question.allowance);
        self.catch_up(question, deadline)?;
        let colour = COLOURS[self.seat.index()];
        if let Some(left) = question.allowance.and_then(|allowance| allowance.left) {
            let left = seconds(left[self.seat.index()]);
            self.request_optional(&format!("time_left {colour} {left} 0"), deadline)?;
        }
        let choice = self.request(&format!("genmove {colour}"), deadline)??.remove(0);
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
