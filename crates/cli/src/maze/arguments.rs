//! The flags of `maze`. Each one's help is the message `help-NAME`.

use std::path::PathBuf;

use clap::{Args, Subcommand};
use langkah::maze::{Legend, Marks};
use langkah_core::{message, text};

use crate::console::{Console, Failure};
use crate::lab::arguments::MazeExplain;

#[derive(Debug, Subcommand)]
pub enum MazeCommand {
    Generate(Generate),
    Solve(Solve),
    Explain(MazeExplain),
    Play(Play),
}

#[derive(Debug, Args)]
pub struct Generate {
    #[arg(long, value_name = "WxH")]
    pub size: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub generator: Option<String>,
    #[arg(long, value_name = "PERCENT", num_args = 0..=1, default_missing_value = "30")]
    pub loops: Option<u32>,
    #[arg(long, value_name = "N")]
    pub obstacles: Option<usize>,
    #[arg(long, value_name = "N")]
    pub slow: Option<usize>,
    #[arg(long, value_name = "N")]
    pub points: Option<usize>,
    #[arg(long, value_name = "N")]
    pub extras: Option<usize>,
    #[arg(long, value_name = "N")]
    pub portals: Option<usize>,
    #[arg(long, value_name = "PERCENT")]
    pub spare: Option<u32>,
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Solve {
    #[arg(value_name = "FILE")]
    pub maze_file: PathBuf,
    #[arg(long = "agent", value_name = "NAME")]
    pub solver: Option<String>,
    #[arg(long)]
    pub diagonal: bool,
    #[arg(long)]
    pub order: Option<String>,
    #[command(flatten)]
    pub marks: MarkFlags,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "exit", "format", "out"])]
    pub scenarios: Option<PathBuf>,
    #[arg(long, value_name = "text|svg|png")]
    pub format: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
}

#[derive(Debug, Args)]
pub struct Play {
    #[arg(value_name = "FILE")]
    pub maze_file: Option<PathBuf>,
    #[command(flatten)]
    pub marks: MarkFlags,
    #[arg(long, value_name = "N")]
    pub level: Option<u32>,
    #[arg(long = "real-time")]
    pub real_time: bool,
    #[arg(long)]
    pub plain: bool,
}

#[derive(Debug, Args)]
pub struct MarkFlags {
    #[arg(long, value_name = "X,Y", requires = "maze_file", allow_hyphen_values = true)]
    start: Option<String>,
    #[arg(long, value_name = "X,Y", requires = "maze_file", allow_hyphen_values = true)]
    exit: Option<String>,
    #[arg(long, value_name = "0|1", requires = "maze_file")]
    wall: Option<u8>,
    #[arg(long = "time", value_name = "N", requires = "maze_file")]
    clock: Option<u32>,
    #[arg(long, value_name = "ROLE=CHARACTERS,…", requires = "maze_file")]
    legend: Option<String>,
}

impl MarkFlags {
    pub fn read(&self, console: &Console) -> Result<Marks, Failure> {
        let cell = |name, typed: &Option<String>| {
            typed.as_ref().map(|typed| read_pair(console, name, typed, "X,Y (1,15)")).transpose()
        };
        let mut marks = Marks::default();
        (marks.start, marks.exit) = (cell("start", &self.start)?, cell("exit", &self.exit)?);
        (marks.wall, marks.time) = (self.wall, self.clock);
        let too_long =
            || console.refuse(&message!("maze-legend-too-long", most = Legend::MAX_BYTES));
        marks.legend = self
            .legend
            .as_deref()
            .map(|text| Legend::new(text).ok_or_else(too_long))
            .transpose()?;
        Ok(marks)
    }
}

/// A width and a height. One number is the side of a square.
pub fn read_size(console: &Console, typed: &str) -> Result<[usize; 2], Failure> {
    let square = typed.parse().map(|side| [side; 2]);
    Ok(square
        .or_else(|_| read_pair(console, "size", typed, "WxH (41x21)"))?
        .map(|side| side as usize))
}

/// Two whole numbers, as in `3,5`, `(3, 5)` or `41x21`.
fn read_pair(
    console: &Console,
    name: &str,
    typed: &str,
    accepts: &str,
) -> Result<[u32; 2], Failure> {
    let spaced = text::clean(typed).replace(['x', 'X', '×', '*', '(', ')', '[', ']'], " ");
    let numbers: Option<Vec<u32>> = text::words(&spaced).map(|word| word.parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| {
        console.refuse(&message!("bad-option-value", name = name, value = typed, accepts = accepts))
    })
}
