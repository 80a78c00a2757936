//! [`Rules`] as a [`Game`]. A move is its place in its position's list.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use langkah_core::board::Board;
use langkah_core::{
    Game, Hashed, Message, MoveArray, Notation, Random, Seat, Symmetric, Terms, Turn, ZeroSum,
    message,
};
use langkah_runtime::{FirstTerm, GameEntry, HasEngine, TwoPlayer};
use langkah_search::textbook::Criteria;

use super::{Player, Rules};

const MAX_MOVES: usize = 1024;

pub(crate) fn entry<R: Rules>(rules: R) -> GameEntry {
    let (name, rules) = (rules.name().to_owned(), Arc::new(rules));
    let game = Adapter { start: State::new(&*rules, rules.start()), rules };
    GameEntry::builder(&name, game)
        .two_player()
        .engine()
        .solver(|state| state.0.mover)
        .with_info(|info| info.is_unlisted = true)
        .into()
}

struct Adapter<R: Rules> {
    rules: Arc<R>,
    start: State<R>,
}

/// Shared, since [`Rules::Position`] need not be `Clone`.
struct State<R: Rules>(Arc<Node<R>>);

struct Node<R: Rules> {
    position: R::Position,
    moves: Vec<R::Move>,
    mover: Seat,
}

fn seat_of(player: Player) -> Seat {
    Seat::from_index(player.index())
}

impl<R: Rules> State<R> {
    fn new(rules: &R, position: R::Position) -> Self {
        let (moves, mover) = (rules.moves(&position), seat_of(rules.mover(&position)));
        assert!(moves.len() <= MAX_MOVES, "{position} has more than {MAX_MOVES} moves");
        Self(Arc::new(Node { position, moves, mover }))
    }
}

impl<R: Rules> Clone for State<R> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<R: Rules> fmt::Debug for State<R> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.0.position)
    }
}

impl<R: Rules> Clone for Adapter<R> {
    fn clone(&self) -> Self {
        Self { rules: self.rules.clone(), start: self.start.clone() }
    }
}

impl<R: Rules> Game for Adapter<R> {
    type State = State<R>;
    type Move = u16;
    type Moves = MoveArray<u16, MAX_MOVES>;

    fn start(&self, _: &mut Random) -> State<R> {
        self.start.clone()
    }

    fn turn(&self, State(node): &State<R>) -> Turn {
        if node.moves.is_empty() { Turn::Over } else { Turn::Seat(node.mover) }
    }

    fn list_moves(&self, State(node): &State<R>, moves: &mut Self::Moves) {
        moves.extend(0..node.moves.len() as u16);
    }

    fn play(&self, State(node): &State<R>, choice: u16) -> State<R> {
        State::new(&*self.rules, self.rules.play(&node.position, &node.moves[usize::from(choice)]))
    }

    fn payoff(&self, State(node): &State<R>, seat: Seat) -> f64 {
        self.rules.winner(&node.position).map_or(0.5, |winner| f64::from(seat_of(winner) == seat))
    }
}

impl<R: Rules> ZeroSum for Adapter<R> {}

impl<R: Rules> Hashed for Adapter<R> {
    const MOVE_KEYS: usize = MAX_MOVES;

    fn hash(&self, State(node): &State<R>) -> u64 {
        let mut hasher = DefaultHasher::new();
        (&node.position, node.mover).hash(&mut hasher);
        hasher.finish()
    }

    fn move_key(&self, _: &State<R>, choice: u16) -> usize {
        choice.into()
    }
}

impl<R: Rules> Symmetric for Adapter<R> {}

impl<R: Rules> Terms for Adapter<R> {
    const TERMS: &'static [&'static str] = &["evaluation"];

    fn term(&self, _: usize, State(node): &State<R>, seat: Seat) -> f64 {
        // Well short of the scores that mean a win.
        const MAX_EVALUATION: i32 = 100_000_000;
        let lead = self.rules.evaluate(&node.position).clamp(-MAX_EVALUATION, MAX_EVALUATION);
        f64::from(if seat == Seat::FIRST { lead } else { -lead })
    }
}

impl<R: Rules> Criteria for Adapter<R> {}

impl<R: Rules> Notation for Adapter<R> {
    fn write_position(&self, State(node): &State<R>) -> String {
        node.position.to_string()
    }

    fn read_position(&self, text: &str) -> Result<State<R>, Message> {
        let refuse = || {
            message!("custom-bad-position", text = text, start = self.write_position(&self.start))
        };
        self.rules.read(text).map(|position| State::new(&*self.rules, position)).ok_or_else(refuse)
    }

    fn write_move(&self, State(node): &State<R>, choice: u16) -> String {
        node.moves.get(usize::from(choice)).map(R::Move::to_string).unwrap_or_default()
    }

    fn board(&self, State(node): &State<R>) -> Board {
        Board::labels(self.rules.picture(&node.position))
    }
}

impl<R: Rules> TwoPlayer for Adapter<R> {}

impl<R: Rules> HasEngine for Adapter<R> {
    type Heuristics = FirstTerm;

    fn heuristics(&self) -> FirstTerm {
        FirstTerm
    }
}
