//! A chess engine, by the Universal Chess Interface.

use std::time::Duration;

use langkah_arena::outside::{ExternalAgent, Fault, GameStart, MoveReply, MoveRequest};
use langkah_chess::Chess;
use langkah_core::{Game, Message, Notation, message};

use langkah_runtime::Spec;

use super::judge::{Analyst, Opinion, Score};
use super::process::Program;

/// As for our own engine.
const DEFAULT_TIME: Duration = Duration::from_millis(500);

pub struct Engine {
    program: Program,
    start: String,
    increment: u32,
    /// What the running process has been told.
    is_960: bool,
}

impl Engine {
    pub fn new(program: Program) -> Self {
        Self { program, start: String::new(), increment: 0, is_960: false }
    }

    /// Sends a command, and gives the lines that come before `last`.
    fn ask(&mut self, command: &str, last: &str) -> Result<Vec<String>, Fault> {
        self.program.send(command.to_owned());
        let deadline = self.program.deadline(None);
        let lines = std::iter::repeat_with(|| self.program.receive(deadline));
        lines.take_while(|line| line.as_deref() != Ok(last)).collect()
    }

    /// Sets the options of a new process, and gives the names of all that it has.
    fn handshake(&mut self) -> Result<Vec<String>, Fault> {
        let name = |line: &String| {
            let line = line.split_whitespace().collect::<Vec<_>>().join(" ");
            Some(line.strip_prefix("option name ")?.split_once(" type ")?.0.to_owned())
        };
        self.is_960 = false;
        let names = self.ask("uci", "uciok")?.iter().filter_map(name).collect();
        for (name, value) in self.program.spec.options.clone() {
            self.program.send(format!("setoption name {name} value {value}"));
        }
        Ok(names)
    }

    fn new_game(&mut self, is_960: bool) -> Result<(), Fault> {
        if std::mem::replace(&mut self.is_960, is_960) != is_960 {
            self.program.send(format!("setoption name UCI_Chess960 value {is_960}"));
        }
        self.program.send("ucinewgame".to_owned());
        self.ask("isready", "readyok").map(drop)
    }

    /// The spec's own limits hold under a clock too.
    fn go(&self, question: &MoveRequest) -> String {
        let spec = &self.program.spec;
        let (mut time, mut command) = (spec.time, "go".to_owned());
        match question.allowance.map(|allowance| (allowance.left, allowance.advised)) {
            Some((Some(left), _)) => {
                let ([white, black, ..], increment) =
                    (left.map(|left| left.as_millis()), self.increment);
                command +=
                    &format!(" wtime {white} btime {black} winc {increment} binc {increment}");
            }
            Some((None, each)) => time = Some(time.map_or(each, |time| time.min(each))),
            None if spec.depth.or(spec.nodes).is_none() => time = time.or(Some(DEFAULT_TIME)),
            None => {}
        }
        let time = time.map(|time| (time.as_millis() as u64).max(1));
        for (name, limit) in [("movetime", time), ("depth", spec.depth), ("nodes", spec.nodes)] {
            command.extend(limit.map(|limit| format!(" {name} {limit}")));
        }
        command
    }

    /// Has it search, and shows `note` the words of each line of information. Gives its move.
    fn search(
        &mut self,
        question: &MoveRequest,
        mut note: impl FnMut(&[&str]),
    ) -> Result<String, Fault> {
        let moves: String = question.moves.iter().map(|(_, word)| format!(" {word}")).collect();
        let before = if moves.is_empty() { "" } else { " moves" };
        self.program.send(format!("position {}{before}{moves}\n{}", self.start, self.go(question)));
        let deadline = self.program.deadline(question.allowance);
        loop {
            let line = self.program.receive(deadline)?;
            // What follows `string` is free text.
            let words: Vec<_> =
                line.split_whitespace().take_while(|&word| word != "string").collect();
            match words[..] {
                ["bestmove", ..] => {
                    return Ok(words.get(1).copied().unwrap_or_default().to_owned());
                }
                ["info", ..] => note(&words),
                _ => {}
            }
        }
    }
}

/// The words after a key of a line of information.
fn after<'a>(words: &'a [&'a str], key: &str) -> Option<&'a [&'a str]> {
    Some(&words[words.iter().position(|&word| word == key)? + 1..])
}

fn number<N: std::str::FromStr>(words: &[&str], key: &str) -> Option<N> {
    after(words, key)?.first()?.parse().ok()
}

impl Analyst for Engine {
    fn analyse(
        &mut self,
        game_start: &GameStart,
        question: &MoveRequest,
    ) -> Result<Opinion, Fault> {
        self.begin(game_start)?;
        let (mut line, mut score) = (Vec::new(), None);
        let choice = self.search(question, |words| {
            let is_bound = words.iter().any(|word| word.ends_with("bound"));
            let mate = number(words, "mate")
                .map(|moves: i16| Score::Forced(2 * i32::from(moves) - i32::from(moves > 0)));
            let found =
                mate.or(number(words, "cp").map(|points: i32| Score::Points(points.into())));
            if found.is_some()
                && number(words, "multipv").unwrap_or(1) == 1
                && !(is_bound && score.is_some())
            {
                (line, score) = (
                    after(words, "pv")
                        .unwrap_or_default()
                        .iter()
                        .map(|&word| word.to_owned())
                        .collect(),
                    found,
                );
            }
        })?;
        Ok(Opinion { line: if line.first() == Some(&choice) { line } else { vec![choice] }, score })
    }
}

impl ExternalAgent for Engine {
    /// An engine passes over an option that it lacks, and would play at another strength.
    fn validate(&mut self) -> Result<(), Message> {
        self.program.check_starts()?;
        if self.program.spec.options.is_empty() {
            return Ok(());
        }
        let (Ok(names), spec) = (self.handshake(), &self.program.spec) else { return Ok(()) };
        let is_known = |name: &str| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        spec.options.iter().find(|(name, _)| !is_known(name)).map_or(Ok(()), |(name, _)| {
            let owner = spec.program.display().to_string();
            Err(message!("unknown-option", owner = owner, name = name, names = names.join(", ")))
        })
    }

    fn begin(&mut self, game_start: &GameStart) -> Result<(), Fault> {
        // Some engines use their opening book only after `startpos`.
        self.start = match game_start.start
            == Chess::STANDARD.write_position(&Chess::STANDARD.initial_state(0))
        {
            true => "startpos".to_owned(),
            false => format!("fen {}", game_start.start),
        };
        self.increment = game_start.clock.map_or(0, |clock| clock.move_ms);
        let game = Spec::parse(game_start.game)
            .and_then(|spec| langkah_chess::entry().rules::<Chess>(&spec));
        let is_960 = game.is_ok_and(|game| game.is_960());
        self.program.clear_stderr();
        if self.program.is_running() && self.new_game(is_960).is_ok() {
            return Ok(());
        }
        self.program.start()?;
        self.handshake()?;
        self.new_game(is_960)
    }

    fn choose(&mut self, question: &MoveRequest) -> Result<MoveReply, Fault> {
        let mut nodes = 0;
        let choice =
            self.search(question, |words| nodes = number(words, "nodes").unwrap_or(nodes))?;
        Ok(MoveReply { choice, nodes })
    }

    fn terminate(&mut self) -> (String, String) {
        self.program.terminate()
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.program.send("quit".to_owned());
    }
}
