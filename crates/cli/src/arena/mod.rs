//! The commands that play many games.

mod contest;

use clap::Subcommand;

use crate::arguments::Place;
use crate::console::{Console, Failure};
use crate::input;

#[derive(Debug, Subcommand)]
pub enum ArenaCommand {
    Match {
        #[command(flatten)]
        place: Place,
        #[arg(value_name = "AGENT", required = true)]
        rivals: Vec<String>,
        #[arg(long = "games", value_name = "N")]
        game_count: Option<u64>,
        #[arg(long = "threads", value_name = "N")]
        at_once: Option<usize>,
    },
}

pub fn run(console: &Console, command: ArenaCommand, seed: Option<u64>) -> Result<(), Failure> {
    let ArenaCommand::Match { place, rivals, game_count, at_once } = command;
    let mut request = langkah::MatchRequest::new(input::open(console, place, seed)?.setup, rivals);
    (request.games, request.threads) = (game_count, at_once);
    contest::play_match(console, &request)
}
