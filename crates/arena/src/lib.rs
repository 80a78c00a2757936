//! Matches between agents, for any game and any number of seats.
//!
//! A match is played in rounds. The games of a round have the same deal and the same dice, and in
//! each the agents sit one seat further on, so that luck falls on all of them alike.

mod game;
mod interval;
mod run;

pub use run::{Match, Standing, Standings};
