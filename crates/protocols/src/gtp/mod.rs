//! The Go Text Protocol, version 2, which Othello programs speak too.

mod analysis;
mod clock;
mod go;
mod othello;

use std::io::{self, BufRead, Write};
use std::str::FromStr;
use std::time::{Duration, Instant};

use langkah_core::board::Board;
use langkah_core::{
    Cancel, Context, Decision, Game, Kept, Message, Notation, Random, Seat, Stream, message, text,
};
use langkah_go::Go;
use langkah_othello::Othello;
use langkah_runtime::{DynAgent, DynState, GameEntry, Spec};

use crate::{NAME, VERSION, input};
use clock::Clock;

/// The text of a success, or of a failure. Controllers match the failures' words, so they are the
/// protocol's own and are never translated.
type Reply = Result<String, &'static str>;

/// A move as a vertex, and the search behind it if there was one.
type Choice<M> = (String, Option<Decision<M>>);

/// Works for a while or until it is cancelled, and gives a line about what it has found.
type Reports = Box<dyn FnMut(&Cancel) -> String + Send>;

const SYNTAX_ERROR: &str = "syntax error";
const ILLEGAL_MOVE: &str = "illegal move";
const UNACCEPTABLE_SIZE: &str = "unacceptable size";

const COMMANDS: [&str; 17] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "reg_genmove",
    "undo",
    "time_settings",
    "time_left",
    "final_score",
    "showboard",
];

/// What differs between the games.
trait Dialect: Notation {
    /// The game in a registry.
    fn entry() -> GameEntry;

    /// Its commands beyond [`COMMANDS`].
    const COMMANDS: &'static [&'static str];

    /// Executes one of those, or `boardsize`, `komi` or `final_score`.
    fn execute(session: &mut Session<Self>, command: &str, arguments: &[&str]) -> Reply;

    /// Begins a command whose answer goes on until the next line of input, if this is one.
    fn stream(
        _session: &Session<Self>,
        _command: &str,
        _arguments: &[&str],
    ) -> Option<Result<Reports, &'static str>> {
        None
    }

    /// Whether `play` takes a move.
    fn accepts(session: &Session<Self>, state: &Self::State, choice: Self::Move) -> bool {
        session.game.is_legal(state, choice)
    }

    /// The position with this seat to move, if it can be made so. If not, the seat can only pass.
    fn turn_to(&self, state: &Self::State, seat: Seat) -> Option<Self::State>;

    /// Whether a pass by a seat that cannot be given the turn is the truth.
    fn has_passed(_session: &Session<Self>, _seat: Seat) -> bool {
        false
    }

    /// The passes that are played for the other side after a move.
    fn automatic_pass(&self, _state: &Self::State) -> Option<Self::Move> {
        None
    }

    /// The moves that a seat may still have to make, with this many empty points on the board.
    fn moves_ahead(empty: u32) -> u32;
}

/// An engine that is ready for commands.
pub struct Engine(Box<dyn DynSession>);

impl Engine {
    /// For the game and the agent that the specs name.
    pub fn new(game: &str, agent: &str, seed: u64) -> Result<Self, Message> {
        let game = Spec::parse(game)?;
        if Go::entry().info().answers_to(game.name()) {
            Ok(Self(Box::new(Session::<Go>::new(&game, agent, seed)?)))
        } else if Othello::entry().info().answers_to(game.name()) {
            if Othello::entry().configure(&game)?.spec() != Othello::entry().usual()?.0.spec() {
                return Err(message!("gtp-full-board-only"));
            }
            Ok(Self(Box::new(Session::<Othello>::new(&game, agent, seed)?)))
        } else {
            Err(message!("gtp-other-game", name = game.name()))
        }
    }

    /// Answers commands until `quit` or the end of the input.
    pub fn serve(mut self, input: impl BufRead, mut output: impl Write + Send) -> io::Result<()> {
        let (mut lines, mut waiting) = (input::lines(input, b"\n"), None);
        while let Some(line) = waiting.take().or_else(|| lines.next()) {
            let is_whole = line.is_ok();
            let line = line.unwrap_or_default();
            let words: Vec<_> =
                line.split('#').next().unwrap_or_default().split_whitespace().collect();
            let (id, words) = match words.split_first() {
                Some((&id, rest)) if id.bytes().all(|byte| byte.is_ascii_digit()) => (id, rest),
                None if is_whole => continue,
                _ => ("", &words[..]),
            };
            let command = words.first().map(|command| command.to_lowercase());
            let reply = match &command {
                Some(command) => match self.0.stream(command, &words[1..]) {
                    Some(Ok(reports)) => {
                        writeln!(output, "={id} ")?;
                        waiting = report_until(reports, &mut output, || lines.next())?;
                        continue;
                    }
                    Some(Err(failure)) => Err(failure),
                    None => self.0.answer(command, &words[1..]),
                },
                None => Err(SYNTAX_ERROR),
            };
            let (sign, text) =
                reply.map_or_else(|failure| ('?', failure.to_owned()), |text| ('=', text));
            output.write_all(format!("{sign}{id} {text}\n\n").as_bytes())?;
            output.flush()?;
            if command.as_deref() == Some("quit") {
                break;
            }
        }
        Ok(())
    }
}

/// Writes reports while `wait` runs, and then ends the answer.
fn report_until<T>(
    mut reports: Reports,
    output: &mut (impl Write + Send),
    wait: impl FnOnce() -> T,
) -> io::Result<T> {
    let cancel = Cancel::default();
    let write = || {
        output.flush()?;
        loop {
            let report = reports(&cancel);
            // An empty line would end the answer.
            if !report.is_empty() {
                writeln!(output, "{report}")?;
            }
            if report.is_empty() || cancel.is_cancelled() {
                return writeln!(output).and_then(|()| output.flush());
            }
            output.flush()?;
        }
    };
    std::thread::scope(|scope| {
        let writer = std::thread::Builder::new().spawn_scoped(scope, write)?;
        let awaited = wait();
        cancel.cancel();
        writer.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic)).map(|()| awaited)
    })
}

trait DynSession {
    fn answer(&mut self, command: &str, arguments: &[&str]) -> Reply;

    fn stream(&self, command: &str, arguments: &[&str]) -> Option<Result<Reports, &'static str>>;
}

/// What one `undo` takes back.
struct Step<G: Game> {
    before: G::State,
    moves: Vec<G::Move>,
}

struct Session<G: Game> {
    game: G,
    state: G::State,
    steps: Vec<Step<G>>,
    agent: Spec,
    seed: u64,
    clocks: [Clock; 2],
    /// What the agent left at its last move.
    kept: Option<Kept>,
    /// The controller has named rules under which a group may take its own last liberty.
    allows_suicide: bool,
}

impl<G: Dialect> DynSession for Session<G> {
    fn stream(&self, command: &str, arguments: &[&str]) -> Option<Result<Reports, &'static str>> {
        G::stream(self, command, arguments)
    }
    fn answer(&mut self, command: &str, arguments: &[&str]) -> Reply {
        let commands = || COMMANDS.iter().chain(G::COMMANDS).copied();
        match (command, arguments) {
            ("protocol_version", _) => return Ok("2".to_owned()),
            ("name", _) => return Ok(NAME.to_owned()),
            ("version", _) => return Ok(VERSION.to_owned()),
            ("known_command", [name]) => {
                return Ok(commands().any(|known| known == *name).to_string());
            }
            ("list_commands", _) => return Ok(commands().collect::<Vec<_>>().join("\n")),
            ("showboard", _) => return Ok(self.draw()),
            ("genmove" | "reg_genmove", [colour]) => {
                return Ok(self
                    .decide(read_colour(colour)?, self.agent.clone(), command == "genmove")?
                    .0);
            }
            ("quit", _) => {}
            ("clear_board", _) => self.begin(self.game.initial_state(0)),
            ("play", [colour, vertex]) => self.play(read_colour(colour)?, vertex)?,
            ("undo", []) => self.state = self.steps.pop().ok_or("cannot undo")?.before,
            ("time_settings", [main, period, stones]) => {
                self.clocks =
                    [Clock::new(read_seconds(main)?, read_seconds(period)?, read(stones)?); 2];
            }
            ("time_left", [colour, time, stones]) => {
                self.clocks[read_colour(colour)?.index()].set(read_seconds(time)?, read(stones)?);
            }
            _ if commands().any(|known| known == command) => {
                return G::execute(self, command, arguments);
            }
            _ => return Err("unknown command"),
        }
        Ok(String::new())
    }
}

impl<G: Dialect> Session<G> {
    fn new(game: &Spec, agent: &str, seed: u64) -> Result<Self, Message> {
        let game: G = G::entry().rules(game)?;
        let (state, agent) = (game.initial_state(0), Spec::parse(agent)?);
        let (steps, clocks) = (Vec::new(), [Clock::UNLIMITED; 2]);
        let session =
            Self { game, state, steps, agent, seed, clocks, kept: None, allows_suicide: false };
        session.build(&session.agent).map(|_| session)
    }

    fn build(&self, spec: &Spec) -> Result<Box<dyn DynAgent>, Message> {
        G::entry().with_rules(self.game.clone()).build_agent(spec, None)
    }

    /// Starts a new game at this position.
    fn begin(&mut self, state: G::State) {
        self.steps.clear();
        self.kept = None;
        self.clocks.iter_mut().for_each(Clock::reset);
        self.state = self.game.play_line(&state, self.game.automatic_pass(&state).as_slice());
    }

    /// Plays a move from `ready`, which is the present position with the turn given to its seat.
    fn commit(&mut self, ready: &G::State, choice: G::Move) {
        let after = self.game.play(ready, choice);
        let pass = self.game.automatic_pass(&after);
        let before =
            std::mem::replace(&mut self.state, self.game.play_line(&after, pass.as_slice()));
        self.steps.push(Step { before, moves: [choice].into_iter().chain(pass).collect() });
    }

    fn play(&mut self, seat: Seat, vertex: &str) -> Result<(), &'static str> {
        let choice = self
            .game
            .read_move(&self.state, vertex)
            .filter(|_| !vertex.contains('='))
            .ok_or(SYNTAX_ERROR)?;
        match self.game.turn_to(&self.state, seat) {
            Some(ready) if G::accepts(self, &ready, choice) => self.commit(&ready, choice),
            None if self.game.is_pass(choice) && G::has_passed(self, seat) => {}
            _ => return Err(ILLEGAL_MOVE),
        }
        Ok(())
    }

    /// The time for this move, if the agent takes a time and was given none.
    fn allowance(&self, seat: Seat) -> Option<Duration> {
        let Board::Grid(grid) = self.game.board(&self.state) else { return None };
        let empty = grid.cells.iter().filter(|cell| cell.seat.is_none()).count();
        let time = self.clocks[seat.index()].allowance(G::moves_ahead(empty as u32))?;
        let is_anytime = self.agent.is_agent("engine") || self.agent.is_agent("mcts");
        (is_anytime && !self.agent.has("time")).then_some(time)
    }

    /// Asks an agent for a move.
    fn decide(
        &mut self,
        seat: Seat,
        mut spec: Spec,
        plays: bool,
    ) -> Result<Choice<G::Move>, &'static str> {
        const NO_MOVE: &str = "cannot generate a move";
        let started = Instant::now();
        let Some(ready) = self.game.turn_to(&self.state, seat) else {
            return Ok(("pass".to_owned(), None));
        };
        if let Some(time) = self.allowance(seat) {
            spec = spec.with_time(time);
        }
        let mut context = Context::new(Random::new(self.seed, Stream::Agent(self.steps.len())));
        // `reg_genmove` is for regression tests, so its answer owes nothing to earlier searches.
        context.kept = self.kept.take_if(|_| plays);
        let view = DynState::new(ready.clone());
        let decision = self.build(&spec).or(Err(NO_MOVE))?.decide(&view, &mut context, None);
        let decision = decision.or(Err(NO_MOVE))?.map(|choice| choice.get());
        if decision.resigns {
            return Ok(("resign".to_owned(), Some(decision)));
        }
        let choice = decision.best.moves[0];
        if plays {
            self.kept = context.kept;
            self.commit(&ready, choice);
            self.clocks[seat.index()].spend(started.elapsed());
        }
        Ok((self.write(&[choice]), Some(decision)))
    }

    fn write(&self, moves: &[G::Move]) -> String {
        write_vertices(&self.game, &self.state, moves)
    }

    fn draw(&self) -> String {
        let Board::Grid(grid) = self.game.board(&self.state) else { return String::new() };
        let next = self
            .game
            .turn(&self.state)
            .seat()
            .map_or("none", |seat| ["Black", "White"][seat.index()]);
        let mut text = format!("Next move: {next}\n    {}", grid.columns.join(" "));
        for (label, cells) in grid.rows.iter().zip(grid.cells.chunks(grid.columns.len())) {
            text += &format!("\n{label:>3}");
            text.extend(
                cells
                    .iter()
                    .flat_map(|cell| [' ', cell.symbol.unwrap_or('.').to_ascii_uppercase()]),
            );
        }
        text
    }
}

/// Vertices in capitals, as the other engines write them.
fn write_vertices<G: Notation>(game: &G, state: &G::State, moves: &[G::Move]) -> String {
    let words: Vec<_> = moves.iter().map(|&choice| game.write_move(state, choice)).collect();
    words.join(" ").to_uppercase().replace("PASS", "pass")
}

fn read<T: FromStr>(word: &str) -> Result<T, &'static str> {
    word.parse().or(Err(SYNTAX_ERROR))
}

fn read_decimal(word: &str) -> Result<f64, &'static str> {
    read(word).ok().filter(|number: &f64| number.is_finite()).ok_or(SYNTAX_ERROR)
}

/// A clock that has run out may be sent as negative, and a year is as good as for ever.
fn read_seconds(word: &str) -> Result<f64, &'static str> {
    Ok(read_decimal(word)?.clamp(0.0, 3e7))
}

fn read_colour(word: &str) -> Result<Seat, &'static str> {
    let index = text::find_name(word, &["b", "w", "black", "white"]).ok_or(SYNTAX_ERROR)?;
    Ok(Seat::from_index(index % 2))
}
