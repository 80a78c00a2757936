//! The traits that a game implements. The built-in games use the same ones.
//!
//! | Trait | Says | Needed for |
//! |---|---|---|
//! | [`Game`] | The rules | Everything |
//! | [`Notation`] | Positions and moves as text | A registry |
//! | [`Terms`] | What a position is worth | A registry |
//! | [`Multiplayer`], with [`Criteria`] | | Dice, or any number of seats |
//! | [`Hidden`] | How to guess what a seat cannot see | Hidden hands |
//! | [`TwoPlayer`], with [`Criteria`], [`ZeroSum`], [`Hashed`] and [`Symmetric`] | Keys for tables | Minimax and alpha-beta |
//! | [`HasEngine`] | Heuristics | The tuned engine |
//! | [`Learnable`] | Observations, actions and symmetries | Faster learning than from the board's picture |
//! | [`Configurable`] | Options, as in `nim:heap=21` | |
//!
//! This game for two has all that it needs to be a built-in one.
//!
//! ```
//! use langkah::game::*;
//! use langkah::{Api, BestRequest, GameEntry, Setup};
//!
//! /// Take one, two or three from a heap. Whoever takes the last wins.
//! #[derive(Clone)]
//! struct Subtraction { heap: u8 }
//!
//! impl Game for Subtraction {
//!     /// What is left, and who is to move.
//!     type State = (u8, Seat);
//!     type Move = u8;
//!     type Moves = MoveArray<u8, 3>;
//!
//!     fn start(&self, _: &mut Random) -> (u8, Seat) { (self.heap, Seat::FIRST) }
//!     fn turn(&self, &(left, mover): &(u8, Seat)) -> Turn {
//!         if left == 0 { Turn::Over } else { Turn::Seat(mover) }
//!     }
//!     fn list_moves(&self, &(left, _): &(u8, Seat), moves: &mut Self::Moves) {
//!         moves.extend(1..=left.min(3));
//!     }
//!     fn play(&self, &(left, mover): &(u8, Seat), taken: u8) -> (u8, Seat) {
//!         (left - taken, mover.opponent())
//!     }
//!     fn payoff(&self, &(_, mover): &(u8, Seat), seat: Seat) -> f64 { f64::from(seat != mover) }
//! }
//!
//! impl Notation for Subtraction {
//!     fn write_position(&self, (left, mover): &(u8, Seat)) -> String {
//!         format!("{left}/{}", mover.number())
//!     }
//!     fn read_position(&self, text: &str) -> Result<(u8, Seat), Message> {
//!         match text.split_once('/').map(|(left, mover)| (left.parse(), mover)) {
//!             Some((Ok(left), "1")) => Ok((left, Seat::FIRST)),
//!             Some((Ok(left), "2")) => Ok((left, Seat::SECOND)),
//!             _ => Err(Message::text("write the heap and the seat to move, as in 21/1")),
//!         }
//!     }
//!     fn write_move(&self, _: &(u8, Seat), taken: u8) -> String { taken.to_string() }
//! }
//!
//! impl Terms for Subtraction {
//!     const TERMS: &[&str] = &["none"];
//!     fn term(&self, _: usize, _: &(u8, Seat), _: Seat) -> f64 { 0.0 }
//! }
//!
//! impl Hashed for Subtraction {
//!     const MOVE_KEYS: usize = 4;
//!     fn hash(&self, &(left, mover): &(u8, Seat)) -> u64 {
//!         mix(2 * u64::from(left) + mover.index() as u64)
//!     }
//!     fn move_key(&self, _: &(u8, Seat), taken: u8) -> usize { taken.into() }
//! }
//!
//! impl Configurable for Subtraction {
//!     fn configure(options: &mut Options) -> Result<Self, Message> {
//!         Ok(Self { heap: options.count_or("heap", 1..=200, 21)? as u8 })
//!     }
//!     fn options(&self) -> Vec<(&'static str, String)> { vec![("heap", self.heap.to_string())] }
//! }
//!
//! impl Criteria for Subtraction {}
//! impl ZeroSum for Subtraction {}
//! impl Symmetric for Subtraction {}
//! impl TwoPlayer for Subtraction {}
//!
//! impl HasEngine for Subtraction {
//!     type Heuristics = FirstTerm;
//!     fn heuristics(&self) -> FirstTerm { FirstTerm }
//! }
//!
//! let entry = GameEntry::builder("subtraction", Subtraction { heap: 21 });
//! let mut registry = langkah::games::registry();
//! registry.add(entry.configurable().two_player().engine().solver(|&(_, mover)| mover));
//!
//! // The winning move leaves a multiple of four.
//! let request = BestRequest::new(Setup::new("subtraction:heap=22"));
//! let reply = Api::new().with_registry(registry).best(&request)?;
//! assert_eq!((reply.choice.as_str(), reply.decided_in), ("2", Some(11)));
//! # Ok::<(), langkah::Error>(())
//! ```

/// ```
/// use langkah::game::{Game, Turn};
/// use langkah::games::othello::Othello;
///
/// let game = Othello::default();
/// let mut state = game.initial_state(0);
/// while game.turn(&state) != Turn::Over {
///     state = game.play(&state, game.moves(&state)[0]);
/// }
/// assert!(game.moves(&state).is_empty());
/// ```
#[doc(inline)]
pub use langkah_core::Game;

/// ```
/// use langkah::game::{Game, Notation};
/// use langkah::games::mnk::TicTacToe;
///
/// let game = TicTacToe::default();
/// let state = game.read_position("xx./oo./...")?;
/// let next = game.play(&state, game.read_move(&state, "c1").unwrap());
/// assert_eq!(game.write_position(&next), "xxx/oo./...");
/// # Ok::<(), langkah::Error>(())
/// ```
#[doc(inline)]
pub use langkah_core::Notation;

/// ```
/// use langkah::game::{Game, Hidden, Seat};
/// use langkah::games::dominoes::Dominoes;
/// use langkah::search::Context;
///
/// let game = Dominoes::default();
/// let view = game.view(&game.initial_state(7), Seat::FIRST);
/// assert!(!game.is_whole(&view));
///
/// let guess = game.deal(&game.dealer(&view), &mut Context::seeded(1).random);
/// assert!(game.is_whole(&guess));
/// ```
#[doc(inline)]
pub use langkah_core::Hidden;

/// ```
/// use langkah::game::{Game, Seat, Terms};
/// use langkah::games::othello::Othello;
///
/// let game = Othello::default();
/// let start = game.initial_state(0);
/// let next = game.play(&start, game.moves(&start)[0]);
/// let discs = Othello::TERMS.iter().position(|&name| name == "discs").unwrap();
/// assert_eq!(game.term(discs, &next, Seat::FIRST), 4.0 - 1.0);
/// ```
#[doc(inline)]
pub use langkah_core::Terms;

#[doc(inline)]
pub use langkah_core::{
    Hashed, Message, MoveArray, MoveList, Outcome, Random, Score, Seat, Symmetric, Turn, ZeroSum,
    mix,
};
#[doc(inline)]
pub use langkah_runtime::capabilities::{Layout, Learnable, Symmetry};
#[doc(inline)]
pub use langkah_runtime::{Configurable, FirstTerm, HasEngine, Multiplayer, Options, TwoPlayer};
#[doc(inline)]
pub use langkah_search::{textbook::Criteria, tuned::SearchHeuristics};
