//! The commands that play many games.

mod check;
mod contest;
mod folder;
mod merge;
mod progress;
mod report;
mod tournament;

use std::path::PathBuf;

use clap::{Args, Subcommand};
use langkah::MatchRequest;

use crate::arguments::Place;
use crate::console::{Console, Failure};
use crate::input;
use contest::ContestOptions;

#[derive(Debug, Subcommand)]
pub enum ArenaCommand {
    Match {
        #[command(flatten)]
        place: Place,
        #[arg(value_name = "AGENT", required = true)]
        rivals: Vec<String>,
        #[command(flatten)]
        terms: Box<Terms>,
        #[command(flatten)]
        running: Running,
    },
    Tournament {
        #[arg(value_name = "FILE")]
        arena_file: PathBuf,
        #[arg(long = "games", value_name = "N")]
        arena_table_games: Option<u64>,
        #[command(flatten)]
        running: Running,
    },
    Report {
        #[arg(value_name = "DIR", required = true)]
        report_folders: Vec<PathBuf>,
        #[arg(long = "out", value_name = "DIR")]
        report_out: Option<PathBuf>,
        #[arg(long = "to", value_name = "FORMAT")]
        report_format: Option<String>,
    },
    #[command(subcommand, disable_help_subcommand = true)]
    Bot(BotCommand),
}

#[derive(Debug, Subcommand)]
pub enum BotCommand {
    #[command(allow_missing_positional = true)]
    Check {
        #[arg(value_name = "GAME")]
        bot_game: Option<String>,
        #[arg(value_name = "BOT")]
        bot_command: String,
        #[arg(long = "clock", value_name = "TIME")]
        arena_clock: Option<String>,
    },
}

// What a tournament has in its file instead.
#[derive(Debug, Args)]
pub struct Terms {
    #[arg(long = "games", value_name = "N")]
    game_count: Option<u64>,
    #[arg(long = "openings", value_name = "FILE")]
    arena_openings: Option<PathBuf>,
    #[arg(long = "random-plies", value_name = "N")]
    arena_plies: Option<u32>,
    #[arg(long = "clock", value_name = "TIME")]
    arena_clock: Option<String>,
    #[arg(long = "margin", value_name = "TIME")]
    arena_margin: Option<String>,
    #[arg(long = "sprt", value_name = "ELO0,ELO1", allow_hyphen_values = true)]
    arena_sprt: Option<String>,
}

// What does not change the games.
#[derive(Debug, Args)]
pub struct Running {
    #[arg(long = "out", value_name = "DIR")]
    arena_out: Option<PathBuf>,
    #[arg(long = "shard", value_name = "I/N", requires = "arena_out")]
    arena_shard: Option<String>,
    #[arg(long = "threads", value_name = "N")]
    at_once: Option<usize>,
}

pub fn run(console: &Console, command: ArenaCommand, seed: Option<u64>) -> Result<(), Failure> {
    match command {
        ArenaCommand::Match { place, rivals, terms, running } => {
            let mut request = MatchRequest::new(input::open(console, place, seed)?.setup, rivals);
            (request.games, request.random_plies) = (terms.game_count, terms.arena_plies);
            (request.clock, request.margin) = (terms.arena_clock, terms.arena_margin);
            request.sprt = terms.arena_sprt;
            let options =
                ContestOptions { openings: terms.arena_openings, ..ContestOptions::new(request) };
            contest::play(console, options, running)
        }
        ArenaCommand::Tournament { arena_file, arena_table_games, running } => {
            let mut options = tournament::read(console, &arena_file)?;
            options.request.games = arena_table_games.or(options.request.games);
            options.request.setup.seed = seed.unwrap_or(options.request.setup.seed);
            contest::play(console, options, running)
        }
        ArenaCommand::Report { report_folders, report_out, report_format } => {
            let out = report_out.as_ref().unwrap_or(&report_folders[0]);
            report::write(console, &report_folders, out, report_format.as_deref())
        }
        ArenaCommand::Bot(BotCommand::Check { bot_game, bot_command, arena_clock }) => {
            check::check(console, bot_game, &bot_command, arena_clock, seed.unwrap_or_default())
        }
    }
}
