//! What must hold of any game, tried in random games and told in plain words.

use langkah_core::board::Board;
use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{
    Cancel, Context, Game, Message, Notation, Random, Seat, Stream, Turn, fault, message, text,
};
use langkah_runtime::agents::explain_halt;
use langkah_runtime::{DynGame, DynMove, DynState, Spec};

const GAMES: u64 = 100;
/// No further game is begun after so many positions.
const POSITIONS: u64 = 5000;
/// A game of more plies is taken never to end.
pub const MAX_PLIES: usize = 10_000;
/// The moves that are tried at each position.
const TRIED_MOVES: usize = 4;

/// Something that is wrong with a game.
#[derive(Clone, Debug)]
pub struct Problem {
    /// What it is.
    pub text: Message,
    /// The seed of the game that showed it, and that game's moves so far.
    pub seed: u64,
    /// See `seed`.
    pub moves: Vec<String>,
}

/// What the checks found.
#[derive(Debug, Default)]
pub struct Findings {
    /// The games that were played.
    pub games: u64,
    /// Their positions.
    pub positions: u64,
    /// The first fault. What follows from one would only mislead.
    pub problem: Option<Problem>,
    /// What limits the game, though it can be played.
    pub warnings: Vec<Message>,
}

struct Checker<'a> {
    game: &'a DynGame,
    random: Random,
    findings: Findings,
    /// The moves of the game in progress.
    words: Vec<String>,
    /// By seat, whether a deal from its view has ever differed from the truth.
    has_secret: Vec<bool>,
    /// If it has a picture, whether that has ever offered a move.
    is_clickable: Option<bool>,
}

fn require(holds: bool, problem: impl FnOnce() -> Message) -> Result<(), Message> {
    if holds { Ok(()) } else { Err(problem()) }
}

impl Checker<'_> {
    fn warn(&mut self, warning: Message) {
        let is_new = self.findings.warnings.iter().all(|known| known.id() != warning.id());
        self.findings.warnings.extend(is_new.then_some(warning));
    }

    fn play_game(&mut self, seed: u64) -> Result<(), Message> {
        let game = self.game;
        let (mut state, mut line) = (game.initial_state(seed), Vec::new());
        let start = game.write_position(&state);
        while game.turn(&state) != Turn::Over {
            require(line.len() < MAX_PLIES, || message!("game-never-ends", plies = MAX_PLIES))?;
            self.check_position(&state)?;
            let choice = game.random_move(&state, &mut self.random);
            self.words.push(game.write_move(&state, choice));
            line.push(choice);
            state = game.play(&state, choice);
        }
        self.check_picture(&state)?;
        let shares: Vec<_> =
            Seat::all(game.seats()).map(|seat| game.payoff(&state, seat)).collect();
        require(are_shares(&shares), || {
            message!("game-bad-payoffs", payoffs = format!("{shares:?}"))
        })?;

        let again = game.initial_state(seed);
        require(game.write_position(&again) == start, || message!("check-start-differs"))?;
        let mut reader = MoveReader::new(game, &again);
        let is_same = reader.read(&self.words.join(" ")).is_ok()
            && write_line(game, &again, &reader.moves) == self.words
            && game.write_position(&reader.state) == game.write_position(&state);
        require(is_same, || message!("check-replay-differs"))
    }

    fn check_position(&mut self, state: &DynState) -> Result<(), Message> {
        let (game, written) = (self.game, self.game.write_position(state));
        let mut moves = game.moves(state);
        self.findings.positions += 1;
        require(!moves.is_empty(), || message!("game-no-moves", state = &written))?;
        if game.turn(state) == Turn::Chance {
            require(game.info().chance, || message!("check-unstated-chance"))?;
            let odds: Vec<_> = moves.iter().map(|&choice| game.odds(state, choice)).collect();
            let sum = text::write_number(odds.iter().sum());
            require(add_up_to_one(&odds), || {
                message!("game-bad-odds", sum = sum, state = &written)
            })?;
        }
        self.random.shuffle(&mut moves);
        for &choice in moves.iter().take(TRIED_MOVES) {
            self.check_move(state, &written, choice)?;
        }
        let values: Vec<_> =
            Seat::all(game.seats()).map(|seat| game.term(0, state, seat)).collect();
        require(values.iter().all(|value| value.is_finite()), || {
            message!("check-evaluation", state = &written)
        })?;
        if game.info().agents.contains(&"negamax") && (values[0] + values[1]).abs() > 1e-9 {
            let [one, other] = [values[0], values[1]].map(text::write_number);
            self.warn(message!("check-not-zero-sum", one = one, other = other, state = &written));
        }
        let read =
            fault::catch(|| game.read_position(&text::clean(&written))).and_then(|read| read);
        if !read.is_ok_and(|read| game.write_position(&read) == written) {
            self.warn(message!("check-text", state = &written));
        }
        self.check_picture(state)?;
        let mut viewers = Seat::all(game.seats()).filter(|_| game.info().hidden_information);
        viewers.try_for_each(|seat| self.check_view(state, seat))?;
        require(game.write_position(state) == written, || {
            message!("check-changed", state = &written)
        })
    }

    fn check_move(&self, state: &DynState, written: &str, choice: DynMove) -> Result<(), Message> {
        let (game, word) = (self.game, self.game.write_move(state, choice));
        let after = || game.write_position(&game.play(state, choice));
        let first = after();
        require(game.write_position(state) == written, || {
            message!("game-changed-in-place", choice = &word, state = written)
        })?;
        require(after() == first, || {
            message!("check-play-differs", choice = &word, state = written)
        })?;
        let is_read = MoveReader::legal_move(game, state, &word) == Ok(choice);
        require(is_read, || message!("check-move-text", choice = &word))
    }

    fn check_picture(&mut self, state: &DynState) -> Result<(), Message> {
        let Board::Picture(picture) = self.game.board(state) else { return Ok(()) };
        *self.is_clickable.get_or_insert(false) |= !picture.routes.is_empty();
        picture.routes.iter().try_for_each(|route| {
            let has_cells = !route.cells.is_empty()
                && route.cells.iter().all(|&cell| cell < picture.cells.len());
            let is_legal = MoveReader::legal_move(self.game, state, &route.choice).is_ok();
            require(has_cells && is_legal, || message!("check-picture", choice = &route.choice))
        })
    }

    /// A seat must not be able to tell the true position from one that is dealt to agree with its view.
    fn check_view(&mut self, state: &DynState, seat: Seat) -> Result<(), Message> {
        let (game, view) = (self.game, self.game.view(state, seat));
        self.check_picture(&view)?;
        let Some(dealt) = game.determinize(&view, &mut self.random) else { return Ok(()) };
        let [seen, other] = [&view, &game.view(&dealt, seat)].map(|view| game.write_position(view));
        require(seen == other, || {
            message!("check-view-leaks", seat = seat.number(), seen = &seen, other = &other)
        })?;
        let is_mover = game.turn(state) == Turn::Seat(seat);
        let is_alike = game.turn(&dealt) == game.turn(state)
            && (!is_mover || game.moves(&dealt) == game.moves(state));
        require(is_alike, || message!("check-moves-leak", seat = seat.number(), seen = &seen))?;
        self.has_secret[seat.index()] |= game.write_position(&dealt) != game.write_position(state);
        Ok(())
    }

    fn check_secrets(&mut self) -> Result<(), Message> {
        let open: Vec<_> =
            (1..).zip(&self.has_secret).filter(|(_, has)| !**has).map(|(seat, _)| seat).collect();
        match open[..] {
            _ if !self.game.info().hidden_information => {}
            _ if open.len() == self.has_secret.len() => {
                return Err(message!("check-hides-nothing"));
            }
            [seat, ..] => self.warn(message!("check-seat-sees-all", seat = seat as u32)),
            [] => {}
        }
        Ok(())
    }

    /// Each agent makes one move, with little effort.
    fn check_agents(&mut self, cancel: &Cancel) -> Result<(), Message> {
        let (game, mut state) = (self.game, self.game.initial_state(0));
        while game.turn(&state) == Turn::Chance {
            state = game.play(&state, game.random_move(&state, &mut self.random));
        }
        let Some(seat) = game.turn(&state).seat() else {
            return Err(message!("check-over-at-once"));
        };
        let view = game.view(&state, seat);
        for name in &game.info().agents {
            let limits = [("depth", 1), ("simulations", 10), ("nodes", 1000)].into_iter();
            let limit =
                limits.filter(|(option, _)| game.agent_takes(&Spec::named(name), option)).take(1);
            let spec =
                limit.fold(Spec::named(name), |spec, (option, most)| spec.with_count(option, most));
            let mut context = Context::seeded(0).with_cancel(cancel.clone());
            game.build_agent(&spec, None)?
                .decide(&view, &mut context, None)
                .map_err(explain_halt)?;
        }
        Ok(())
    }
}

/// Whether some probabilities are those of all that can happen.
pub fn add_up_to_one(odds: &[f64]) -> bool {
    odds.iter().all(|odds| (0.0..=1.0).contains(odds))
        && (odds.iter().sum::<f64>() - 1.0).abs() < 1e-6
}

/// Whether these are shares of a win. A player who is alone may have any part of it.
pub fn are_shares(payoffs: &[f64]) -> bool {
    matches!(payoffs, [0.0..=1.0]) || add_up_to_one(payoffs)
}

/// Plays random games, and stops at the first fault.
pub fn check(game: &DynGame, first_seed: u64, cancel: &Cancel) -> Result<Findings, Message> {
    let random = Random::new(first_seed, Stream::Roll(0));
    let has_secret = vec![false; game.seats()];
    let mut checker = Checker {
        game,
        random,
        findings: Findings::default(),
        words: Vec::new(),
        has_secret,
        is_clickable: None,
    };
    let mut seed = first_seed;
    let result = game.guarded(|| {
        while checker.findings.games < GAMES
            && checker.findings.positions < POSITIONS
            && !cancel.is_cancelled()
        {
            seed = first_seed.wrapping_add(checker.findings.games);
            checker.findings.games += 1;
            checker.play_game(seed)?;
            checker.words.clear();
        }
        if checker.is_clickable == Some(false) && !game.info().hidden_information {
            checker.warn(message!("check-no-clicks"));
        }
        checker.check_secrets()?;
        checker.check_agents(cancel)
    });
    if cancel.is_cancelled() {
        return Err(message!("halt-cancelled"));
    }
    let problem = result.err().map(|text| Problem { text, seed, moves: checker.words });
    Ok(Findings { problem, ..checker.findings })
}
