//! All the integration tests, as one program, since each program takes seconds to link.

mod common;
mod monte_carlo;
mod network;
mod paths;
mod rave;
mod selective;
mod textbook;
mod tuned;
