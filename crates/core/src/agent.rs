//! Something that chooses moves, and what it answers.

use std::any::Any;
use std::sync::Arc;

use crate::{Cancel, Game, Halt, Message, Observer, Random, Silent, Stream};

/// A line of play and what it is worth to the side that begins it.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<M> {
    /// The moves. Empty only for the solution of a finished game.
    pub moves: Vec<M>,
    /// In the evaluation's units; `None` from an agent that does not weigh its move.
    pub value: Option<f64>,
    /// Plies to the end of the game, when the value is proven.
    pub decided_in: Option<u32>,
}

impl<M: Copy> Line<M> {
    /// The same line, with each move converted.
    #[doc(hidden)]
    pub fn map<N>(&self, convert: impl Fn(M) -> N) -> Line<N> {
        let moves = self.moves.iter().map(|&choice| convert(choice)).collect();
        Line { moves, value: self.value, decided_in: self.decided_in }
    }
}

/// An agent's answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Decision<M> {
    /// The chosen move and the play expected after it.
    pub best: Line<M>,
    /// The next best lines, when several were asked for.
    pub others: Vec<Line<M>>,
    /// The best line's value to each seat, from a search that has them; else empty.
    pub values: Vec<f64>,
    /// Positions visited, the root included.
    pub nodes: u64,
    /// The depth that a depth-limited search completed.
    pub depth: Option<u32>,
    /// The playouts of a Monte Carlo search.
    pub simulations: Option<u64>,
    /// What the user should know about how the answer was reached.
    pub notes: Vec<Message>,
    /// Whether it would rather give up than make the move, where it may.
    pub resigns: bool,
    /// Keeps outside code to the constructors, so that fields can be added. Unlike the attribute, it
    /// lets the inner crates write `..usual`.
    #[doc(hidden)]
    pub non_exhaustive: (),
}

impl<M> Decision<M> {
    /// A decision with one line.
    pub fn new(best: Line<M>, nodes: u64) -> Self {
        Self {
            best,
            others: Vec::new(),
            values: Vec::new(),
            nodes,
            depth: None,
            simulations: None,
            notes: Vec::new(),
            resigns: false,
            non_exhaustive: (),
        }
    }

    /// The same decision, with each move converted.
    #[doc(hidden)]
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> Decision<N>
    where
        M: Copy,
    {
        let Self { best, others, values, nodes, depth, simulations, notes, resigns, .. } = self;
        let others = others.iter().map(|line| line.map(&convert)).collect();
        Decision {
            best: best.map(&convert),
            others,
            values,
            nodes,
            depth,
            simulations,
            notes,
            resigns,
            non_exhaustive: (),
        }
    }

    /// A decision for one move, with no line behind it.
    pub fn of_move(choice: M, value: Option<f64>, nodes: u64) -> Self {
        Self::new(Line { moves: vec![choice], value, decided_in: None }, nodes)
    }
}

/// What an agent keeps from move to move, such as its tables or its tree.
#[derive(Clone, Debug)]
pub struct Kept {
    value: Arc<dyn Any + Send + Sync>,
    /// The memory that it takes.
    pub bytes: usize,
}

/// What an agent is given for one move, beside the position.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Context {
    /// The agent's own random numbers, apart from the referee's dice.
    pub random: Random,
    /// Set when the answer is no longer wanted.
    pub cancel: Cancel,
    /// What the agent left at its last move of this game, such as a tree. It is here and not in
    /// the agent, which a clock builds anew for each move and a match uses for many games.
    #[doc(hidden)]
    pub kept: Option<Kept>,
    /// Whether even a search by nodes or depth may use earlier tables, and so need not repeat.
    #[doc(hidden)]
    pub in_session: bool,
    /// If any, the only first moves to try, as places among the legal ones. An agent may ignore them.
    #[doc(hidden)]
    pub root_moves: Vec<usize>,
}

impl Context {
    /// A context that nobody will cancel.
    pub fn new(random: Random) -> Self {
        Self {
            random,
            cancel: Cancel::default(),
            kept: None,
            in_session: false,
            root_moves: Vec::new(),
        }
    }

    /// The same for the agent's stream of a seed.
    pub fn seeded(seed: u64) -> Self {
        Self::new(Random::new(seed, Stream::Agent(0)))
    }

    /// Lets another thread stop the search.
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Leaves something for the agent's next move.
    #[doc(hidden)]
    pub fn keep<T: Any + Send + Sync>(&mut self, value: T, bytes: usize) {
        self.kept = Some(Kept { value: Arc::new(value), bytes });
    }

    /// What was left, if it is a `T` and no copy of this context has it too.
    #[doc(hidden)]
    pub fn take_kept<T: Any + Send + Sync>(&mut self) -> Option<T> {
        Arc::into_inner(self.kept.take()?.value.downcast().ok()?)
    }
}

/// Chooses moves.
pub trait Agent<G: Game> {
    /// Whether it is shown the whole of a position that was typed in with every hand given.
    #[doc(hidden)]
    const USES_OPEN_HANDS: bool = false;

    /// The move of an agent that does not think, which a match can have without a [`Decision`].
    #[inline(always)]
    #[doc(hidden)]
    fn quick_move(&mut self, _game: &G, _view: &G::State, _random: &mut Random) -> Option<G::Move> {
        None
    }

    /// Chooses for the seat to move in `view`, telling `observer` of each step. It must be a
    /// seat's turn. An agent that has no sound answer when it meets a limit returns the limit.
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt>;

    /// [`choose`](Self::choose), with no observer and the seed 0.
    fn search(&mut self, game: &G, view: &G::State) -> Result<Decision<G::Move>, Halt> {
        self.choose(game, view, &mut Context::seeded(0), &mut Silent)
    }
}
