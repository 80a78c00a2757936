//! The vocabulary that every other Langkah crate uses: games and their capabilities, agents,
//! observers, limits, and the way in for [`text`].

mod agent;
pub mod board;
mod capability;
pub mod cpu;
mod evaluation;
pub mod fault;

mod game;
mod history;
mod limits;
mod message;
pub mod notation;
pub mod number;
pub mod observer;
mod outcome;
mod problem;
mod random;

mod score;
mod seat;
pub mod text;
pub mod weights;

pub use agent::{Agent, Context, Decision, Kept, Line};
pub use capability::{Hashed, Hidden, Symmetric, ZeroSum};
pub use evaluation::{Evaluation, Term, Terms, WeightedSum, Working};
pub use game::{Game, MoveArray, MoveList, Turn};
pub use history::History;
pub use limits::{Cancel, Halt, Limits, Meter};
pub use message::{Argument, Message};
pub use notation::Notation;
pub use observer::{Event, Observer, Silent};
pub use outcome::Outcome;
pub use problem::{Cost, Problem};
pub use random::{Random, Stream, mix};

pub use score::{Bound, Score};
pub use seat::{MAX_SEATS, Seat};
