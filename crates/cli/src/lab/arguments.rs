//! The flags of the lab's commands. Each one's help is the message `help-NAME`.

use std::path::PathBuf;

use clap::{Args, Subcommand};

use crate::arguments::Place;
use crate::maze::arguments::MarkFlags;

#[derive(Debug, Subcommand)]
pub enum LabCommand {
    Why(Why),
    Explain(Explain),
    Compare(Compare),
    Exercise(Box<Exercise>),
    Grade(Grade),
    Flow(Flow),
    Review(Review),
}

#[derive(Debug, Args)]
pub struct Outputs {
    #[arg(long = "format", value_name = "FORMAT")]
    pub lab_format: Option<String>,
    #[arg(long = "out", value_name = "FILE")]
    pub lab_out: Vec<PathBuf>,
    #[arg(long)]
    pub no_caption: bool,
}

// What of a search to keep.
#[derive(Debug, Args)]
pub struct Kept {
    #[arg(long = "nodes", value_name = "N")]
    pub kept_nodes: Option<usize>,
    #[arg(long, value_name = "NODE")]
    pub open: Option<u64>,
    #[arg(long)]
    pub no_boards: bool,
}

#[derive(Debug, Args)]
pub struct Why {
    #[command(flatten)]
    pub place: Place,
    #[arg(long = "move", value_name = "MOVE")]
    pub asked_move: Option<String>,
    #[arg(long = "agent", value_name = "AGENT")]
    pub asked_agent: Option<String>,
}

#[derive(Debug, Args)]
pub struct Explain {
    #[command(flatten)]
    pub place: Place,
    #[arg(long = "agent", value_name = "AGENT")]
    pub explained: Option<String>,
    #[command(flatten)]
    pub kept: Kept,
    #[arg(long, value_name = "AGENT", num_args = 0..=1, default_missing_value = "engine:nodes=3000000")]
    pub deeper: Option<String>,
    #[arg(long, value_name = "ALGORITHM")]
    pub against: Option<String>,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Debug, Args)]
pub struct MazeExplain {
    #[arg(value_name = "FILE")]
    pub maze_file: PathBuf,
    #[arg(long = "agent", value_name = "NAME")]
    pub explained_solver: Option<String>,
    #[arg(long)]
    pub diagonal: bool,
    #[arg(long)]
    pub order: Option<String>,
    #[command(flatten)]
    pub marks: MarkFlags,
    #[command(flatten)]
    pub kept: Kept,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Debug, Args)]
pub struct Compare {
    #[command(flatten)]
    pub place: Place,
    #[arg(value_name = "AGENT", required = true)]
    pub compared: Vec<String>,
    #[arg(long, value_name = "1..8")]
    pub depths: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["position", "file", "moves"])]
    pub positions: Option<PathBuf>,
    #[arg(long = "random", value_name = "N", conflicts_with = "positions")]
    pub random_positions: Option<usize>,
    #[arg(long, value_name = "N")]
    pub repeats: Option<usize>,
    #[arg(long, value_name = "nodes|time")]
    pub chart: Option<String>,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Debug, Args)]
pub struct Grade {
    #[arg(value_name = "ALGORITHM")]
    pub graded_algorithm: String,
    #[arg(value_name = "COMMAND|FOLDER")]
    pub graded: String,
    #[arg(long = "prune", value_name = "equal|strict")]
    pub graded_prune: Option<String>,
    #[arg(long = "out", value_name = "FILE|FOLDER")]
    pub grade_out: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Flow {
    #[command(flatten)]
    pub place: Place,
    #[arg(value_name = "AGENT")]
    pub players: Vec<String>,
    #[arg(long)]
    pub general: bool,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Debug, Args)]
pub struct Review {
    pub game: String,
    #[arg(value_name = "FILE", required_unless_present_any = ["moves", "position"], conflicts_with_all = ["moves", "position"])]
    pub path: Option<PathBuf>,
    #[arg(long = "game", value_name = "N", conflicts_with_all = ["moves", "position"])]
    pub number: Option<usize>,
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub position: Option<String>,
    #[arg(long)]
    pub moves: Option<String>,
    #[arg(long = "agent", value_name = "AGENT")]
    pub judge: Option<String>,
    #[command(flatten)]
    pub outputs: Outputs,
}

#[derive(Debug, Args)]
pub struct Exercise {
    #[arg(value_name = "KIND|FOLDER")]
    pub exercise_kind: String,
    #[arg(long, value_name = "easy|medium|hard")]
    pub difficulty: Option<String>,
    #[arg(long = "depth", value_name = "N")]
    pub tree_depth: Option<usize>,
    #[arg(long, value_name = "N")]
    pub branching: Option<usize>,
    #[arg(long = "size", value_name = "WxH")]
    pub maze_size: Option<String>,
    #[arg(long, value_name = "equal|strict")]
    pub prune: Option<String>,
    #[arg(long, value_name = "N", conflicts_with = "names")]
    pub students: Option<usize>,
    #[arg(long, value_name = "FILE")]
    pub names: Option<PathBuf>,
    #[arg(long, value_name = "N")]
    pub questions: Option<usize>,
    #[arg(long = "position", value_name = "TEXT", allow_hyphen_values = true)]
    pub own_question: Option<String>,
    #[arg(long, conflicts_with_all = ["answer", "answers"])]
    pub key: bool,
    #[arg(long, value_name = "TEXT", conflicts_with = "answers")]
    pub answer: Option<String>,
    #[arg(long, value_name = "NAME", requires = "answer")]
    pub student: Option<String>,
    #[arg(long, value_name = "N", requires = "answer")]
    pub question: Option<usize>,
    #[arg(long, value_name = "FILE")]
    pub answers: Option<PathBuf>,
    #[arg(long, requires = "exercise_out", conflicts_with_all = ["answer", "answers"])]
    pub per_student: bool,
    #[arg(long = "format", value_name = "FORMAT")]
    pub exercise_format: Option<String>,
    #[arg(long = "out", value_name = "FOLDER|FILE")]
    pub exercise_out: Option<PathBuf>,
}
