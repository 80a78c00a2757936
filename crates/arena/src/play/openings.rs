//! Where the rounds begin: at the usual start, a given one or one from a file, and then so many
//! random plies on.

use std::collections::HashMap;
use std::hash::Hasher;

use langkah_core::notation::write_line;
use langkah_core::{Cancel, Game, Limits, Message, Notation, Random, Stream, Turn, message, mix};
use langkah_runtime::record::Record;
use langkah_runtime::{DynGame, DynMove, DynState, Spec};

use super::Fingerprint;
use crate::schedule::Fixture;
use crate::{BookLabel, Scoreboard};

/// With this many openings to draw from, few rounds of a usual match have the same one.
const ENOUGH_OPENINGS: f64 = 30_000.0;
/// The random games that a game's length and breadth are judged by.
const SAMPLES: usize = 32;
/// The tries at random plies that leave a game to play.
const TRIES: usize = 1000;

/// The most games whose openings are solved, and the most nodes for one.
const SOLVED_GAMES: usize = 2000;
const SOLVER_NODES: u64 = 200_000;

/// A position, as its text if it is not the usual start, and the moves from it.
struct BookLine {
    /// Those of its record, where they are not the match's.
    rules: Option<DynGame>,
    position: Option<String>,
    moves: Vec<DynMove>,
}

/// The openings of a match.
pub struct Openings {
    game: DynGame,
    /// A start that was typed in is kept whole: its text may lack what its moves revealed.
    given: Option<(DynState, Vec<DynMove>)>,
    book: Vec<BookLine>,
    /// Whether every game without either begins at one position, which a log need not give.
    has_usual_start: bool,
    /// The random plies after either.
    pub plies: u32,
}

/// How a round begins.
pub(super) struct Opening {
    /// `None` for the match's.
    pub rules: Option<DynGame>,
    pub start: DynState,
    pub is_usual: bool,
    pub moves: Vec<DynMove>,
    pub end: DynState,
}

impl Openings {
    /// Begins every round at the end of `given`, or else at the usual start, dealt afresh.
    pub fn new(game: &DynGame, given: Option<&Record>) -> Self {
        let given = given.map(Self::start_and_moves);
        let has_usual_start =
            !game.info().hidden_information && game.is_initial_state(&game.initial_state(0), 0);
        Self { game: game.clone(), has_usual_start, given, book: Vec::new(), plies: 0 }
    }

    /// Hands that were left out are dealt in each round, and earlier moves might not fit them.
    fn start_and_moves(record: &Record) -> (DynState, Vec<DynMove>) {
        if record.game.info().hidden_information {
            (record.end(), Vec::new())
        } else {
            (record.start.clone(), record.line())
        }
    }

    /// Adds an opening from a file. It is played under the match's rules. But a game that ends in a
    /// count is counted by its record's, apart from the options that were `asked` for.
    pub fn add(&mut self, record: &Record, asked: &Spec) -> Result<(), Message> {
        let (start, moves) = Self::start_and_moves(record);
        let position = record.game.write_position(&start);
        let game = match self.game.ends_in_count() {
            true => self
                .game
                .entry()
                .configure(&Spec::parse(&record.game.spec())?.with_options_of(asked))?,
            false => self.game.clone(),
        };
        let mut state = game.read_position(&position)?;
        let game = game.fitted_to(&state);
        let rules = (game.spec() != self.game.fitted_to(&self.game.initial_state(0)).spec())
            .then(|| game.clone());
        let is_usual = !game.info().hidden_information && self.game.is_initial_state(&state, 0);
        if game.seats() != self.game.seats() {
            return Err(message!("arena-opening-misfit"));
        }
        for &choice in &moves {
            if !game.is_legal(&state, choice) {
                return Err(message!("arena-opening-misfit"));
            }
            game.advance(&mut state, choice);
        }
        if game.turn(&state) == Turn::Over {
            return Err(message!("arena-opening-over"));
        }
        self.book.push(BookLine { rules, position: (!is_usual).then_some(position), moves });
        Ok(())
    }

    /// Shuffles the file's openings, once all are added, and says what they are.
    pub fn shuffle(&mut self, file: &str, seed: u64) -> Result<BookLabel, Message> {
        let mut digest = Fingerprint(1);
        for book_line in &self.book {
            let moves =
                write_line(&self.game, &self.start_of(book_line)?, &book_line.moves).join(" ");
            let position = book_line.position.as_deref().unwrap_or_default();
            digest.write(format!("{position};{moves}\n").as_bytes());
        }
        Random::new(seed, Stream::Deal).shuffle(&mut self.book);
        let digest = format!("{:016x}", digest.finish());
        Ok(BookLabel {
            file: file.to_owned(),
            count: self.book.len(),
            digest,
            has_own_rules: self.book.iter().any(|line| line.rules.is_some()),
        })
    }

    fn start_of(&self, book_line: &BookLine) -> Result<DynState, Message> {
        let read =
            |position| book_line.rules.as_ref().unwrap_or(&self.game).read_position(position);
        book_line.position.as_deref().map_or_else(|| Ok(self.game.initial_state(0)), read)
    }

    /// The random plies that give enough openings, but leave three quarters of a game to the
    /// agents. A deal or dice vary the games with none.
    pub fn usual_plies(&self) -> u32 {
        let (game, mut random) = (&self.game, Random::new(0, Stream::Deal));
        let (mut needed, mut length) = (0, 0);
        for _ in 0..SAMPLES {
            let (mut state, mut openings) = (game.initial_state(0), 1.0);
            while game.turn(&state) != Turn::Over {
                if game.info().hidden_information || game.turn(&state) == Turn::Chance {
                    return 0;
                }
                (needed, length) = (needed + usize::from(openings < ENOUGH_OPENINGS), length + 1);
                openings *= game.count_moves(&state) as f64;
                let choice = game.random_move(&state, &mut random);
                game.advance(&mut state, choice);
            }
        }
        ((needed + SAMPLES / 2) / SAMPLES).min((length / SAMPLES + 1) / 4) as u32
    }

    /// Says that the games began with random moves, and in a game that can be solved, how many were then lost already.
    pub fn note(&self, scoreboard: &Scoreboard) -> Option<Message> {
        let told =
            (self.plies > 0).then(|| message!("arena-note-random-openings", plies = self.plies))?;
        Some(match self.count_decided(scoreboard) {
            Some((lost, games)) => {
                message!("arena-note-lost-openings", told = told, lost = lost, games = games)
            }
            None => told,
        })
    }

    /// Of the first games, how many began lost for one side with best play, and how many were looked at.
    fn count_decided(&self, scoreboard: &Scoreboard) -> Option<(usize, usize)> {
        let (game, limits) =
            (&self.game, Limits { nodes: Some(SOLVER_NODES), ..Limits::default() });
        let is_open = game.seats() == 2
            && !game.info().hidden_information
            && !game.info().chance
            && scoreboard.plan.book.is_none();
        let (mut solver, mut known, mut nodes) =
            (game.solver().filter(|_| is_open)?, HashMap::new(), 0);
        let (mut lost, mut games) = (0, 0);
        for index in scoreboard.played().take(SOLVED_GAMES) {
            let end = self.draw(&scoreboard.schedule.fixture(index)).ok()?.end;
            let text = game.write_position(&end);
            if !known.contains_key(&text) {
                if nodes > 10 * SOLVER_NODES {
                    break;
                }
                let attempt = (solver.effort(game, &end) < 1e3 * SOLVER_NODES as f64)
                    .then(|| solver.solve(game, &end, &limits, 1, &Cancel::default()))?;
                nodes += attempt.nodes;
                known.insert(text.clone(), attempt.result.ok()?.value? != 0.0);
            }
            (lost, games) = (lost + usize::from(known[&text]), games + 1);
        }
        (games > 0).then_some((lost, games))
    }

    /// A table goes through the whole file before it has an opening again.
    pub(super) fn draw(&self, fixture: &Fixture) -> Result<Opening, Message> {
        let (game, seed) = (&self.game, fixture.seed);
        let offset = mix(fixture.table as u64) >> 1;
        let book_line = (offset + fixture.cycle)
            .checked_rem(self.book.len() as u64)
            .map(|index| &self.book[index as usize]);
        let rules = book_line.and_then(|book_line| book_line.rules.clone());
        let given = match book_line {
            Some(book_line) => Some((self.start_of(book_line)?, book_line.moves.clone())),
            None => self.given.clone(),
        };
        let (start, is_usual, mut moves) = match given {
            Some((start, moves)) => {
                let whole = game.determinize(&start, &mut Random::new(seed, Stream::Deal));
                let start = game.seeded(whole.unwrap_or(start), seed);
                let is_usual = !game.info().hidden_information && game.is_initial_state(&start, 0);
                (start, is_usual, moves)
            }
            None => (game.initial_state(seed), self.has_usual_start, Vec::new()),
        };
        let mut end = game.play_line(&start, &moves);
        if self.plies > 0 {
            let mut random = Random::new(seed, Stream::Roll(1));
            let (more, state) = (0..TRIES)
                .find_map(|_| self.play_random_plies(end.clone(), &mut random))
                .ok_or_else(|| message!("arena-opening-too-long", plies = self.plies))?;
            moves.extend(more);
            end = state;
        }
        Ok(Opening { rules, start, is_usual, moves, end })
    }

    /// Random plies, with no needless pass, unless they end the game.
    fn play_random_plies(
        &self,
        mut state: DynState,
        random: &mut Random,
    ) -> Option<(Vec<DynMove>, DynState)> {
        let (game, mut moves) = (&self.game, Vec::new());
        while game.turn(&state) != Turn::Over {
            if moves.len() == self.plies as usize {
                return Some((moves, state));
            }
            let choice = game.random_move(&state, random);
            if !game.is_pass(choice) || game.count_moves(&state) == 1 {
                moves.push(choice);
                game.advance(&mut state, choice);
            }
        }
        None
    }
}
