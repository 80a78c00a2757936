//! The NBoard protocol, version 2, by which Othello GUIs use an engine. Values are in discs, for the side to move.

use std::io::{self, BufRead, Write};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use langkah_core::notation::MoveReader;
use langkah_core::{Cancel, Context, Game, Line, Message, Notation, message, text};
use langkah_i18n::{Language, Translate};
use langkah_runtime::agents::explain_halt;
use langkah_runtime::record::{Record, Source, first_game};
use langkah_runtime::{DynGame, DynMove, DynState, Spec};

use crate::{NAME, input};

const DEFAULT_DEPTH: u64 = 12;
const MAX_DEPTH: u64 = 60;
/// A position is solved if it has at most this many more empty squares than the depth.
const SOLVING_LEAD: u64 = 4;
/// The GUI sets a depth and no time, and some depths would take for ever.
const MAX_TIME: Duration = Duration::from_secs(30);
/// Hints come at this depth first, and then at each multiple of it.
const HINT_STEP: u64 = 4;

/// Answers commands until `quit` or the end of the input.
pub fn serve(
    input: impl BufRead + Send + 'static,
    output: impl Write,
    language: Language,
    seed: u64,
) -> io::Result<()> {
    // A ping means that the GUI has moved on, so it stops the hints and analyses asked for before it.
    let (sender, lines) = mpsc::sync_channel(64);
    std::thread::Builder::new().spawn(move || {
        let mut cancel = Cancel::default();
        let send = |line: Result<String, Message>| {
            if line.as_ref().is_ok_and(|line| line.starts_with("ping")) {
                std::mem::take(&mut cancel).cancel();
            }
            sender.send((line, cancel.clone()))
        };
        input::lines(input, b"\r\n").try_for_each(send).is_ok()
    })?;
    let game = langkah_othello::entry().with_rules(langkah_othello::Othello::default());
    let record = Some(Record::new(&game, game.initial_state(0)));
    let mut engine = Engine { output, game, record, depth: DEFAULT_DEPTH, seed };
    for (line, cancel) in lines {
        if line.as_deref() == Ok("quit") {
            break;
        }
        match line.map_err(Failure::Refused).and_then(|line| engine.execute(&line, &cancel)) {
            Ok(()) => {}
            Err(Failure::Refused(problem)) if problem.id() == "halt-cancelled" => {
                engine.say("status")?
            }
            Err(Failure::Refused(problem)) => {
                let words = [&message!("error-prefix"), &problem].map(|part| part.render(language));
                engine.say(&format!("status {}", words.join(" ")))?;
            }
            Err(Failure::Output(error)) => return Err(error),
        }
    }
    Ok(())
}

enum Failure {
    Refused(Message),
    Output(io::Error),
}

impl From<Message> for Failure {
    fn from(problem: Message) -> Self {
        Self::Refused(problem)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

struct Engine<W> {
    output: W,
    game: DynGame,
    /// `None` after a game or a move that could not be read, since the one before is not the GUI's.
    record: Option<Record>,
    depth: u64,
    seed: u64,
}

/// What a search found.
struct Found {
    /// The best first.
    lines: Vec<Line<DynMove>>,
    /// In plies, or `100%` for an exact result.
    depth: String,
    nodes: u64,
}

impl<W: Write> Engine<W> {
    fn say(&mut self, line: &str) -> io::Result<()> {
        writeln!(self.output, "{line}").and_then(|()| self.output.flush())
    }

    /// The protocol has unknown commands passed over.
    fn execute(&mut self, line: &str, cancel: &Cancel) -> Result<(), Failure> {
        let (command, rest) = first_word(line);
        match (command, first_word(rest)) {
            ("nboard", _) => self.say(&format!("set myname {NAME}"))?,
            ("ping", _) => self.say(&format!("pong {rest}"))?,
            ("learn", _) => self.say("learned")?,
            ("set", ("depth", depth)) => self.depth = read_count("depth", depth)?.min(MAX_DEPTH),
            ("set", ("game", ggf)) => {
                self.record = None;
                let source = Source { bytes: Box::new(ggf.as_bytes()), companion: &|_| None };
                let entry =
                    self.game.records().read(ggf.as_bytes(), source).ok().and_then(first_game);
                self.record = Some(entry.ok_or_else(|| message!("ggf-unopened"))?.into_record()?);
            }
            ("move", _) => {
                let mut record = self.record.take().ok_or_else(no_position)?;
                let word = rest.split('/').next().unwrap_or_default().trim();
                let word = if word.eq_ignore_ascii_case("pa") { "pass" } else { word };
                let mut reader = MoveReader::new(&self.game, &record.end());
                // A GUI may send the passes that end a game.
                if word != "pass" || self.game.turn(&reader.state).seat().is_some() {
                    reader.read_word(word)?;
                }
                record.moves.extend(reader.moves.into_iter().map(Into::into));
                self.record = Some(record);
            }
            ("go", _) => self.go()?,
            ("hint", _) => self.hint(read_count("hint", rest)?.min(MAX_DEPTH), cancel)?,
            ("analyze", _) => self.analyse(cancel)?,
            _ => {}
        }
        Ok(())
    }

    fn position(&self) -> Result<DynState, Message> {
        let state = self.record.as_ref().ok_or_else(no_position)?.end();
        self.game.turn(&state).seat().map(|_| state).ok_or_else(|| message!("nboard-game-over"))
    }

    fn go(&mut self) -> Result<(), Failure> {
        let (state, started) = (self.position()?, Instant::now());
        let Found { lines, nodes, .. } = self.search(&state, self.depth, 1, &Cancel::default())?;
        let (choice, seconds) =
            (self.write(&state, &lines[0].moves[..1]), started.elapsed().as_secs_f64());
        self.say(&format!("nodestats {nodes} {seconds:.3}"))?;
        Ok(self.say(&format!("=== {choice}/{:.2}/{seconds:.3}", value(&lines[0])))?)
    }

    fn hint(&mut self, count: u64, cancel: &Cancel) -> Result<(), Failure> {
        let state = self.position()?;
        self.say("status thinking")?;
        for step in 1..=self.depth.div_ceil(HINT_STEP) {
            // The first step is quick, and so always gives its hints.
            let cancel = if step == 1 { &Cancel::default() } else { cancel };
            let Found { lines, depth, .. } =
                self.search(&state, self.depth.min(step * HINT_STEP), count, cancel)?;
            for line in &lines {
                self.say(&format!(
                    "search {} {:.2} 0 {depth}",
                    self.write(&state, &line.moves),
                    value(line)
                ))?;
            }
            if depth.ends_with('%') {
                break;
            }
        }
        Ok(self.say("status")?)
    }

    /// Each position that has a move, from the last back to the first.
    fn analyse(&mut self, cancel: &Cancel) -> Result<(), Failure> {
        let record = self.record.clone().ok_or_else(no_position)?;
        self.say("status analysing")?;
        for plies in (0..=record.moves.len()).rev() {
            let state = self.game.play_line(&record.start, &record.line()[..plies]);
            if self.game.turn(&state).seat().is_some() {
                let found = self.search(&state, self.depth, 1, cancel)?;
                self.say(&format!("analysis {plies} {:.2}", value(&found.lines[0])))?;
            }
        }
        Ok(self.say("status")?)
    }

    fn search(
        &self,
        state: &DynState,
        depth: u64,
        count: u64,
        cancel: &Cancel,
    ) -> Result<Found, Message> {
        let empty =
            64 - self.game.tally(state).unwrap_or_default().into_iter().map(u64::from).sum::<u64>();
        let spec = Spec::named("engine").with_time(MAX_TIME).with_count("lines", count);
        let spec =
            if empty <= depth + SOLVING_LEAD { spec } else { spec.with_count("depth", depth) };
        let mut context = Context::seeded(self.seed).with_cancel(cancel.clone());
        let decision = self
            .game
            .build_agent(&spec, None)?
            .decide(state, &mut context, None)
            .map_err(explain_halt)?;
        if cancel.is_cancelled() {
            return Err(message!("halt-cancelled"));
        }
        let depth = decision
            .best
            .decided_in
            .map_or(decision.depth.unwrap_or(0).to_string(), |_| "100%".to_owned());
        Ok(Found {
            lines: [vec![decision.best], decision.others].concat(),
            depth,
            nodes: decision.nodes,
        })
    }

    /// Moves with nothing between them, as in `F5D6PA`.
    fn write(&self, state: &DynState, moves: &[DynMove]) -> String {
        langkah_core::notation::write_line(&self.game, state, moves)
            .concat()
            .to_uppercase()
            .replace("PASS", "PA")
    }
}

fn no_position() -> Message {
    message!("no-position-set")
}

fn value(line: &Line<DynMove>) -> f64 {
    // Adding zero turns -0 into 0.
    line.value.unwrap_or_default().clamp(-64.0, 64.0) + 0.0
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_once([' ', '\t']).map_or((text, ""), |(word, rest)| (word, rest.trim()))
}

fn read_count(name: &str, word: &str) -> Result<u64, Message> {
    let refusal =
        || message!("usage-not-a-number", argument = name, value = text::printable(word, 20));
    word.parse().map(|count: u64| count.max(1)).map_err(|_| refusal())
}
