//! The commands and their flags. Each one's help is the message `help-NAME`.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use crate::arena::ArenaCommand;
use crate::lab::arguments::LabCommand;
use crate::maze::arguments::MazeCommand;
use crate::serve::ServeArguments;

#[derive(Debug, Parser)]
#[command(name = "langkah", version)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    // `json` and `lang` also govern how a bad command line is reported, so `Console` reads them
    // before parsing. They are declared here to be checked and listed.
    #[arg(long, global = true, display_order = 100)]
    json: bool,
    #[arg(long, global = true, value_name = "N", display_order = 101)]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "en|id", value_parser = ["en", "id"], ignore_case = true, hide_possible_values = true, display_order = 102)]
    lang: Option<String>,
    // The Python package's command takes these out, and loads them, before the rest is parsed.
    #[arg(long, global = true, value_name = "FILE", display_order = 103)]
    pub load: Vec<PathBuf>,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    Games,
    Agents {
        game: Option<String>,
    },
    Show {
        #[command(flatten)]
        place: Place,
        #[arg(long, value_name = "N")]
        seat: Option<usize>,
        #[command(flatten)]
        outputs: crate::lab::arguments::Outputs,
    },
    Best {
        #[command(flatten)]
        place: Place,
        #[arg(long)]
        agent: Option<String>,
        #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "file", "moves"])]
        suite: Option<PathBuf>,
        #[arg(long, requires = "suite")]
        time: Option<String>,
    },
    #[command(flatten)]
    Lab(LabCommand),
    Solve {
        #[command(flatten)]
        place: Place,
        #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "file", "moves"])]
        suite: Option<PathBuf>,
        #[command(flatten)]
        effort: Effort,
    },
    Perft {
        #[command(flatten)]
        place: Place,
        #[arg(allow_negative_numbers = true)]
        depth: u32,
        #[arg(long)]
        divide: bool,
    },
    Check {
        game: String,
    },
    Records {
        game: String,
        #[arg(value_name = "FILE")]
        path: PathBuf,
        #[arg(long, value_name = "FORMAT")]
        to: Option<String>,
    },
    Play {
        #[command(flatten)]
        place: Place,
        #[arg(value_name = "AGENT")]
        players: Vec<String>,
        #[arg(long)]
        plain: bool,
    },
    #[command(flatten)]
    Arena(ArenaCommand),
    #[command(subcommand, alias = "labirin", disable_help_subcommand = true)]
    Maze(MazeCommand),
    Train(crate::train::Training),
    Uci,
    Nboard,
    Gtp {
        game: String,
        #[arg(long)]
        agent: Option<String>,
    },
    Api,
    Serve(ServeArguments),
    Bench,
    Completions {
        shell: String,
    },
    Manual,
}

// A game, and where in it to begin.
#[derive(Debug, Args)]
pub struct Place {
    pub game: String,
    // An Othello position often begins with a dash.
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with = "file")]
    pub position: Option<String>,
    #[arg(long)]
    pub file: Option<PathBuf>,
    #[arg(long = "game", value_name = "N", requires = "file", conflicts_with = "position")]
    pub number: Option<usize>,
    #[arg(long, value_name = "N", requires = "file", conflicts_with = "position")]
    pub ply: Option<usize>,
    #[arg(long)]
    pub moves: Option<String>,
}

#[derive(Debug, Args)]
pub struct Effort {
    #[arg(long, value_name = "N")]
    pub threads: Option<usize>,
    #[arg(long)]
    pub time: Option<String>,
}
