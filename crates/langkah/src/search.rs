//! The searches, to run directly on a game's own types. Each is an [`Agent`].
//!
//! | Search | For |
//! |---|---|
//! | [`Minimax`], [`AlphaBeta`] | Two sides, no chance |
//! | [`Expectimax`], [`MaxN`] | Chance, or more seats |
//! | [`Mcts`] | Any game with nothing hidden |
//! | [`Ismcts`] | Hidden hands |
//! | [`Tuned`] | Strong play for two sides |
//!
//! Make a search with its `new` or `default` function, and then set its fields. It may gain fields.

/// ```
/// use langkah::game::{Game, Seat};
/// use langkah::games::mnk::TicTacToe;
/// use langkah::search::{Agent, Limits, Lookahead, Minimax};
///
/// let game = TicTacToe::default();
/// let no_guess = |_: &TicTacToe, _: &_, _: Seat| 0.0;
/// let mut minimax = Minimax(Lookahead::new(no_guess, Limits::default()));
/// let decision = minimax.search(&game, &game.initial_state(0))?;
/// assert_eq!((decision.best.value, decision.nodes), (Some(0.0), 549_946));
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_search::textbook::Minimax;

/// ```
/// use langkah::game::{Game, Terms};
/// use langkah::games::othello::Othello;
/// use langkah::search::{Agent, AlphaBeta, Limits, Lookahead, WeightedSum};
///
/// let game = Othello::default();
/// let evaluation = WeightedSum::read("squares + 5*mobility", Othello::TERMS)?;
/// let mut search = AlphaBeta::new(Lookahead::new(evaluation, Limits::depth(4)));
/// search.ordering = true;
/// assert_eq!(search.search(&game, &game.initial_state(0))?.best.moves.len(), 4);
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_search::textbook::AlphaBeta;

/// ```
/// use langkah::game::{Notation, Terms};
/// use langkah::games::tree::TreeGame;
/// use langkah::search::{Agent, Expectimax, Limits, Lookahead, WeightedSum};
///
/// let game = TreeGame::default();
/// let root = game.read_position("[[0.5:2, 0.5:10], 5]")?;
/// let leaves = WeightedSum::read(TreeGame::TERMS[0], TreeGame::TERMS)?;
/// let mut search = Expectimax::new(Lookahead::new(leaves, Limits::default()));
/// assert_eq!(search.search(&game, &root)?.best.value, Some(6.0));
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_search::textbook::Expectimax;

/// ```
/// use langkah::game::Notation;
/// use langkah::games::mnk::TicTacToe;
/// use langkah::search::{Agent, Mcts};
///
/// let game = TicTacToe::default();
/// let state = game.read_position("xx./oo./...")?;
/// let mut search = Mcts::default();
/// search.simulations = 2000;
/// let choice = search.search(&game, &state)?.best.moves[0];
/// assert_eq!(game.write_move(&state, choice), "c1");
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_search::monte_carlo::Mcts;

/// ```
/// use langkah::game::{HasEngine, Notation};
/// use langkah::games::chess::Chess;
/// use langkah::search::{Agent, Limits, Tuned};
///
/// let state = Chess::STANDARD.read_position("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1")?;
/// let line = Tuned::new(Chess::STANDARD.heuristics(), Limits::depth(4)).search(&Chess::STANDARD, &state)?.best;
/// assert_eq!(Chess::STANDARD.display_move(&state, line.moves[0]), "Ra8#");
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_search::tuned::Tuned;

/// Any closure that takes an [`Event`] is one.
///
/// ```
/// use langkah::game::{Notation, Seat};
/// use langkah::games::tree::{Position, TreeGame};
/// use langkah::search::{Agent, AlphaBeta, Context, Event, Limits, Lookahead};
///
/// let game = TreeGame::default();
/// let root = game.read_position("[[4,7],[2,8]]")?;
/// let no_guess = |_: &TreeGame, _: &Position, _: Seat| 0.0;
///
/// let mut leaves = Vec::new();
/// let mut observer = |event: Event<Position, u16>| {
///     if let Event::Leaf { value, .. } = event {
///         leaves.push(value);
///     }
/// };
/// let mut search = AlphaBeta::new(Lookahead::new(no_guess, Limits::default()));
/// search.choose(&game, &root, &mut Context::seeded(0), &mut observer)?;
/// assert_eq!(leaves, [4.0, 7.0, 2.0]);
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_core::Observer;

/// ```
/// use langkah::game::{Game, HasEngine};
/// use langkah::games::connect4::ConnectFour;
/// use langkah::search::{Agent, Limits, Tuned};
///
/// let game = ConnectFour::default();
/// let limits = Limits { nodes: Some(10_000), ..Limits::default() };
/// let decision = Tuned::new(game.heuristics(), limits).search(&game, &game.initial_state(0))?;
/// assert!(decision.nodes <= 10_000);
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_core::Limits;

#[doc(inline)]
pub use langkah_core::observer::{Cut, Role, Window};
#[doc(inline)]
pub use langkah_core::{
    Agent, Bound, Context, Decision, Evaluation, Event, Halt, Line, Silent, WeightedSum,
};
#[doc(inline)]
pub use langkah_search::monte_carlo::Ismcts;
#[doc(inline)]
pub use langkah_search::textbook::{Direction, Lookahead, MaxN, Others, Prune, Ties};
