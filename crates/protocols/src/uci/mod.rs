//! The Universal Chess Interface. One thread reads, one searches, and this one does all the
//! answering, so `stop` and `isready` work while the engine thinks.

mod budget;
mod request;
mod search;
mod settings;

use std::collections::VecDeque;
use std::io::{self, BufRead, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};

use langkah_chess::{Chess, Position};
use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, message, text};
use langkah_i18n::{Language, Translate};
use langkah_search::tuned::SearchTables;

use crate::{NAME, VERSION, input};
use request::Request;
use search::{NO_MOVE, Search};
use settings::Settings;

const COMMANDS: [&str; 11] = [
    "uci",
    "debug",
    "isready",
    "setoption",
    "register",
    "ucinewgame",
    "position",
    "go",
    "stop",
    "ponderhit",
    "quit",
];

/// The most of the table that `isready` takes from the system at once. A size that was set by
/// mistake then does not exhaust the machine before any search needs it.
const MAX_PREFAULT_BYTES: u64 = 4 << 30;

enum Event {
    Line(Result<String, Message>),
    InputEnded,
    /// The search has completed a depth, with these `info` lines and this time factor.
    Depth(String, f64),
    /// The search has ended, with its last lines, and gives its tables back.
    Done(String, Option<SearchTables>),
}

/// Answers commands until `quit`, or until the input has ended and all it asked for is done.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    language: Language,
    seed: u64,
) -> io::Result<()> {
    let (sender, events) = mpsc::sync_channel(64);
    let from_input = sender.clone();
    std::thread::Builder::new().spawn(move || {
        input::lines(input, b"\r\n")
            .map(Event::Line)
            .chain([Event::InputEnded])
            .try_for_each(|event| from_input.send(event))
            .is_ok()
    })?;
    let mut engine = Engine {
        output,
        language,
        sender,
        settings: Settings::new(seed),
        position: Some(Chess::STANDARD.initial_state(0)),
        tables: None,
        search: None,
        waiting: VecDeque::new(),
        leaving: false,
    };
    engine.run(&events)
}

struct Engine<W> {
    output: W,
    language: Language,
    sender: SyncSender<Event>,
    settings: Settings,
    /// `None` after a `position` that could not be read, since the one before is not the GUI's.
    position: Option<Position>,
    /// `None` while a search has it, and after it has been cleared.
    tables: Option<SearchTables>,
    search: Option<Search>,
    /// Commands that came during a search and must wait for it, as a script's do.
    waiting: VecDeque<(&'static str, String)>,
    /// No more commands will come.
    leaving: bool,
}

impl<W: Write> Engine<W> {
    fn run(&mut self, events: &Receiver<Event>) -> io::Result<()> {
        while !self.leaving || self.search.is_some() {
            let event = match self.search.as_ref().and_then(Search::time_to_deadline) {
                Some(time) => events.recv_timeout(time),
                None => events.recv().map_err(RecvTimeoutError::from),
            };
            match event {
                Ok(Event::Line(_)) if self.leaving => {}
                Ok(Event::Line(Ok(line))) => self.receive(&line)?,
                Ok(Event::Line(Err(problem))) => self.report_error(&problem)?,
                Ok(Event::InputEnded) => self.leaving = true,
                Ok(Event::Depth(lines, time_factor)) => {
                    if let Some(search) = &mut self.search {
                        search.stop_if_late(time_factor);
                    }
                    self.say(&lines)?;
                }
                Ok(Event::Done(answer, tables)) => {
                    self.tables = tables.or(self.tables.take());
                    self.search.iter_mut().for_each(|search| search.answer = Some(answer.clone()));
                }
                Err(_) => self.search.iter_mut().for_each(Search::stop),
            }
            self.catch_up()?;
        }
        Ok(())
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        self.output.write_all(format!("{lines}\n").as_bytes())?;
        self.output.flush()
    }

    fn report_error(&mut self, problem: &Message) -> io::Result<()> {
        let words = [&message!("error-prefix"), problem].map(|part| part.render(self.language));
        self.say(&format!("info string {}", words.join(" ")))
    }

    /// The protocol has unknown words before a command passed over.
    fn receive(&mut self, line: &str) -> io::Result<()> {
        let words: Vec<_> = line.split_whitespace().collect();
        let known =
            |word: &&str| COMMANDS.into_iter().find(|command| word.eq_ignore_ascii_case(command));
        let found = words.iter().enumerate().find_map(|(place, word)| Some((place, known(word)?)));
        if let Some(first) = words.first().filter(|first| known(first).is_none()) {
            self.report_error(&message!(
                "unknown-command",
                name = text::printable(first, 40),
                names = COMMANDS.join(", ")
            ))?;
        }
        let Some((place, command)) = found else { return Ok(()) };
        let goes_later = self.waiting.iter().any(|&(waiting, _)| waiting == "go");
        match (command, &mut self.search) {
            ("isready", search) => {
                if search.is_none() && self.tables.is_none() {
                    let bytes = usize::try_from(MAX_PREFAULT_BYTES).unwrap_or(usize::MAX);
                    self.tables =
                        self.settings.new_tables().inspect(|tables| tables.prefault(bytes));
                }
                return self.say("readyok");
            }
            ("quit", search) => {
                search.iter_mut().for_each(Search::stop);
                self.waiting.clear();
                self.leaving = true;
                return Ok(());
            }
            ("stop", Some(search)) => search.stop(),
            ("ponderhit", Some(search)) if !goes_later => search.start_clock(),
            _ => {}
        }
        // These two are for the last `go`, which may itself be waiting.
        if goes_later || !["stop", "ponderhit"].contains(&command) {
            self.waiting.push_back((command, words[place + 1..].join(" ")));
        }
        Ok(())
    }

    /// Gives the answer of a search that is over, and executes the commands that were waiting for it.
    fn catch_up(&mut self) -> io::Result<()> {
        loop {
            if let Some(search) = &mut self.search {
                let waiting = || self.waiting.iter().map(|&(command, _)| command);
                let is_hit = waiting()
                    .take_while(|&command| command != "go")
                    .any(|command| command == "ponderhit");
                if is_hit {
                    search.start_clock();
                }
                // Nobody else would ever stop an endless search.
                let is_forsaken = search.is_endless()
                    && (self.leaving || waiting().any(|command| command == "go"));
                if is_forsaken || waiting().any(|command| command == "stop") {
                    search.stop();
                }
                let Some(answer) = search.take_answer() else { return Ok(()) };
                self.search = None;
                self.say(&answer)?;
            }
            let Some((command, rest)) = self.waiting.pop_front() else { return Ok(()) };
            if let Err(problem) = self.execute(command, &rest)? {
                self.report_error(&problem)?;
            }
        }
    }

    fn execute(&mut self, command: &str, rest: &str) -> io::Result<Result<(), Message>> {
        match command {
            "uci" => {
                let options = self.settings.describe();
                self.say(&format!(
                    "id name {NAME} {VERSION}\nid author the {NAME} project\n{options}\nuciok"
                ))?;
            }
            "ucinewgame" => {
                self.settings.seed = self.settings.seed.wrapping_add(1);
                self.tables = None;
            }
            "setoption" => return Ok(self.settings.set(rest, &mut self.tables)),
            "position" => {
                self.position = None;
                let (position, note) = match read_position(&self.settings.game(), rest) {
                    Ok(read) => read,
                    Err(problem) => return Ok(Err(problem)),
                };
                self.position = Some(position);
                if let Some(note) = note {
                    self.say(&format!("info string {}", note.render(self.language)))?;
                }
            }
            "go" => {
                let Some(position) = &self.position else {
                    self.report_error(&message!("no-position-set"))?;
                    return self.say(NO_MOVE).map(Ok);
                };
                let (request, ignored) = Request::read(rest, position);
                ignored.iter().try_for_each(|problem| self.report_error(problem))?;
                self.search = Some(Search::start(
                    request,
                    &self.settings,
                    &mut self.tables,
                    self.sender.clone(),
                )?);
            }
            _ => {}
        }
        Ok(Ok(()))
    }
}

/// `startpos` or `fen …`, and then perhaps `moves …`.
fn read_position(game: &Chess, text: &str) -> Result<(Position, Option<Message>), Message> {
    let (place, moves) = text.split_once("moves").unwrap_or((text, ""));
    let (start, note) = match place.trim() {
        place if place.eq_ignore_ascii_case("startpos") => (Chess::STANDARD.initial_state(0), None),
        place if place.starts_with("fen") || place.contains('/') => {
            game.read_gui_position(place)?
        }
        _ => {
            return Err(message!(
                "uci-usage",
                usage = "position startpos|fen FEN [moves e2e4 e7e5 …]"
            ));
        }
    };
    let mut reader = MoveReader::new(game, &start);
    reader.read(moves).map(|()| (reader.state, note))
}
