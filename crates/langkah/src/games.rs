//! The built-in games, with their positions and moves.
//!
//! Each game that has a module here implements the traits in [`game`](crate::game), so the [searches](crate::search) run on it
//! directly. A position or a move is read and written through [`Notation`](crate::game::Notation).
//!
//! ```
//! use langkah::game::{Game, Notation};
//! use langkah::games::chess::Chess;
//!
//! let start = Chess::STANDARD.initial_state(0);
//! assert_eq!(Chess::STANDARD.moves(&start).len(), 20);
//!
//! let e4 = Chess::STANDARD.read_move(&start, "e4").unwrap();
//! let next = Chess::STANDARD.play(&start, e4);
//! assert!(Chess::STANDARD.write_position(&next).starts_with("rnbqkbnr/pppppppp/8/8/4P3/"));
//! ```

use langkah_core::{Game, Message};
use langkah_runtime::{DynGame, Registry, Spec};

use std::sync::LazyLock;

use crate::Error;

/// A registry of the built-in games, to which you may add your own.
///
/// ```
/// let api = langkah::Api::new().with_registry(langkah::games::registry());
/// assert_eq!(api.games().games[0].name, "tictactoe");
/// ```
pub fn registry() -> Registry {
    static BUILT_IN: LazyLock<Registry> = LazyLock::new(|| {
        let mut registry = Registry::new();
        registry
            .add(langkah_mnk::tictactoe_entry())
            .add(langkah_mnk::mnk_entry())
            .add(langkah_connect4::entry())
            .add(langkah_othello::entry())
            .add(langkah_tree::entry())
            .add(langkah_checkers::entry())
            .add(langkah_chess::entry())
            .add(langkah_go::entry())
            .add(langkah_ludo::entry())
            .add(langkah_dominoes::entry())
            .add(langkah_congklak::entry())
            .add(langkah_damdaman::entry())
            .add(langkah_nim::entry());
        registry
    });
    BUILT_IN.clone()
}

/// The rules of a built-in game, with options as on the command line. `G::default()` is its usual rules.
///
/// ```
/// use langkah::game::Game;
/// use langkah::games::{go::Go, rules};
///
/// let go: Go = rules("go:size=13")?;
/// assert_eq!(go.moves(&go.initial_state(0)).len(), 13 * 13 + 1);
/// assert!(rules::<Go>("chess").is_err());
/// # Ok::<(), langkah::Error>(())
/// ```
pub fn rules<G: Game>(spec: &str) -> Result<G, Error> {
    let spec = Spec::parse(spec)?;
    Ok(registry().get(&spec)?.rules(&spec)?)
}

/// Checkers, by the rules of English draughts.
pub mod checkers {
    pub use langkah_checkers::{Checkers, Move, Position};
}

/// Chess.
pub mod chess {
    pub use langkah_chess::{Chess, Move, Position};
}

/// Connect Four. A move is a column, from 0.
pub mod connect4 {
    pub use langkah_connect4::{ConnectFour, Position};
}

/// Dominoes.
pub mod dominoes {
    pub use langkah_dominoes::{Dominoes, Move, Position};
}

/// Go.
pub mod go {
    pub use langkah_go::{Go, Move, Position};
}

/// Ludo.
pub mod ludo {
    pub use langkah_ludo::{Ludo, Move, Position};
}

/// Tic-tac-toe, and `k` in a row on larger boards.
pub mod mnk {
    pub use langkah_mnk::{KInARow, Mnk, Position, TicTacToe};
}

/// Othello.
pub mod othello {
    pub use langkah_othello::{Othello, Position};
}

/// A game tree that is typed in, such as `[[4,7],[2,8]]`. A move is a child's index, from 0.
pub mod tree {
    pub use langkah_tree::{Position, TreeGame};
}

/// The game of typed-in trees, and the real games that a student's search is tried in, each with its depth.
pub(crate) fn for_grading(has_chance: bool) -> Result<(DynGame, Vec<(DynGame, u32)>), Message> {
    let registry = registry();
    let game =
        |spec: &str| Spec::parse(spec).and_then(|spec| registry.get(&spec)?.configure(&spec));
    let specs: &[_] = match has_chance {
        true => &[("ludo:players=2", 2), ("tictactoe", 3)],
        false => &[("tictactoe", 4), ("connect4", 3), ("othello:size=6", 2), ("congklak", 3)],
    };
    let games = specs.iter().map(|&(spec, depth)| Ok((game(spec)?, depth)));
    Ok((game("tree")?, games.collect::<Result<_, Message>>()?))
}
