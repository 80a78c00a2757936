//! `why`, `explain`, `compare`, `exercise`, `grade`, `flow` and `review`.

pub mod arguments;
mod destinations;
mod exercise;
mod grade;
mod why;

use std::ops::ControlFlow;
use std::path::Path;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use langkah::board::Board;
use langkah::lab::{
    CompareRequest, DrawRequest, ExplainRequest, FlowRequest, MazeExplainRequest, ReviewRequest,
    Trace,
};

use langkah::shell::with_outside_judges;
use langkah::{RecordLine, RecordsRequest, Setup};
use langkah_core::Message;
use langkah_protocols::outside::spawn_judge;

use crate::arguments::Place;
use crate::console::{Console, Failure};
use crate::{drawing, input};
use arguments::{Compare, Explain, Flow, LabCommand, MazeExplain, Outputs, Review};
use destinations::Destinations;

pub fn run(console: &Console, command: LabCommand, seed: Option<u64>) -> Result<(), Failure> {
    match command {
        LabCommand::Why(given) => why::run(console, given, seed),
        LabCommand::Explain(given) => {
            explain(&console.with_programs(&given.explained)?, given, seed)
        }
        LabCommand::Compare(given) => {
            compare(&console.with_programs(&given.compared)?, given, seed)
        }
        LabCommand::Grade(given) => grade::run(console, given, seed),
        LabCommand::Exercise(given) => exercise::run(console, *given, seed),
        LabCommand::Flow(given) => flow(console, given, seed),
        LabCommand::Review(given) => review(console, given, seed),
    }
}

fn destinations(
    console: &Console,
    outputs: Outputs,
    always: bool,
    input: Option<&Path>,
) -> Result<Destinations, Failure> {
    Destinations::new(console, outputs, "text", always, input.as_slice())
}

/// Does work that tells how much of it is done, behind a bar that shows on a terminal.
fn with_bar<R>(work: impl FnOnce(&mut dyn FnMut(usize, usize)) -> R) -> R {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}")
        .expect("the template is fixed");
    let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
    work(&mut |done, all| {
        bar.set_length(all as u64);
        bar.set_position(done as u64);
    })
}

/// Where the trace went into files, its result is still worth a line.
fn print_result(console: &Console, trace: &Trace, has_files: bool) -> Result<(), Failure> {
    let mut results = trace.events.iter().filter(|step| {
        has_files && !console.json && ["result", "parting", "deeper", "defeat"].contains(&step.kind)
    });
    results.try_for_each(|step| console.line(&step.text))
}

fn has_files(outputs: &Outputs) -> bool {
    outputs.lab_out.iter().any(|path| path != Path::new(input::STANDARD_INPUT))
}

/// Draws a position, if a file or a format is asked for. Says whether that has taken standard output.
pub fn draw(
    console: &Console,
    setup: &Setup,
    outputs: Outputs,
    input: Option<&Path>,
) -> Result<bool, Failure> {
    let (has_files, has_format) = (has_files(&outputs), outputs.lab_format.is_some());
    if !has_files && !has_format {
        return Ok(false);
    }
    let destinations = Destinations::new(console, outputs, "svg", false, input.as_slice())?;
    let mut request = DrawRequest::new(setup.clone(), "");
    (request.formats, request.no_caption) = (destinations.formats(), destinations.no_caption);
    let reply = console.api.draw(&request)?;
    if has_files {
        return destinations.write_files(console, &reply.files).map(|()| false);
    }
    destinations.write(console, reply, |reply| &mut reply.files).map(|()| true)
}

/// The last position of each game of a file.
fn read_positions(console: &Console, game: &str, path: &Path) -> Result<Vec<String>, Failure> {
    let mut lines = Vec::new();
    let keep = |line: RecordLine| {
        lines.push(line.error.map_or(Ok(line.position.unwrap_or_default()), Err));
        // One more than the most, which is then refused.
        if lines.len() > 1000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    console.api.records(&RecordsRequest::new(game), input::source(console, path)?, keep)?;
    lines
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|error| console.refuse(&Message::text(error)))
}

fn explain(
    console: &Console,
    Explain { place, explained, kept, deeper, against, outputs }: Explain,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let (has_files, destinations) =
        (has_files(&outputs), destinations(console, outputs, false, place.file.as_deref())?);
    let mut request = ExplainRequest::new(input::open(console, place, seed)?.setup, "");
    (request.agent, request.deeper, request.formats) = (explained, deeper, destinations.formats());
    (request.nodes, request.open, request.no_boards) = (kept.kept_nodes, kept.open, kept.no_boards);
    (request.no_caption, request.against) = (destinations.no_caption, against);
    let reply = console.busy(|api| api.explain(&request))?;
    console.notes(&reply.best.notes);
    let board = reply.trace.tree.first().and_then(|root| root.board.as_ref());
    if let Some(board) =
        board.filter(|board| destinations.prints_text(console) && !matches!(board, Board::Tree(_)))
    {
        console.line(&(drawing::board(board).join("\n") + "\n"))?;
    }
    let trace = reply.trace.clone();
    destinations.write(console, reply, |reply| &mut reply.files)?;
    print_result(console, &trace, has_files)
}

pub fn explain_maze(console: &Console, given: MazeExplain) -> Result<(), Failure> {
    let (has_files, destinations) = (
        has_files(&given.outputs),
        destinations(console, given.outputs, false, Some(&given.maze_file))?,
    );
    let mut request = MazeExplainRequest::default();
    (request.agent, request.diagonal, request.order) =
        (given.explained_solver, given.diagonal, given.order);
    (request.nodes, request.open, request.no_boards) =
        (given.kept.kept_nodes, given.kept.open, given.kept.no_boards);
    (request.marks, request.formats) = (given.marks.read(console)?, destinations.formats());
    request.no_caption = destinations.no_caption;
    let source = input::source(console, &given.maze_file)?;
    let reply = console.busy(|api| api.maze_explain(&request, source))?;
    console.notes(&reply.route.notes);
    let trace = reply.trace.clone();
    destinations.write(console, reply, |reply| &mut reply.files)?;
    print_result(console, &trace, has_files)
}

fn compare(
    console: &Console,
    Compare { place, compared, depths, positions, random_positions, repeats, chart, outputs }: Compare,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let destinations =
        destinations(console, outputs, true, place.file.as_deref().or(positions.as_deref()))?;
    let mut request = CompareRequest::new(input::open(console, place, seed)?.setup, compared);
    (request.depths, request.formats) = (depths, destinations.formats());
    (request.random, request.repeats, request.chart, request.no_caption) =
        (random_positions, repeats, chart, destinations.no_caption);
    request.positions = positions
        .map(|path| read_positions(console, &request.setup.game, &path))
        .transpose()?
        .unwrap_or_default();
    let reply = with_bar(|progress| console.api.compare(&request, progress))?;
    console.notes(&reply.comparison.notes);
    destinations.write(console, reply, |reply| &mut reply.files)
}

fn flow(
    console: &Console,
    Flow { place, players, general, outputs }: Flow,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let destinations = destinations(console, outputs, false, place.file.as_deref())?;
    let opened = input::open(console, place, seed)?;
    let mut request = FlowRequest::new(opened.setup);
    (request.general, request.no_caption) = (general, destinations.no_caption);
    (request.players, request.formats) =
        (if players.is_empty() { opened.players } else { players }, destinations.formats());
    destinations.write(console, console.api.flow(&request)?, |reply| &mut reply.files)
}

fn review(
    console: &Console,
    Review { game, path, number, position, moves, judge, outputs }: Review,
    seed: Option<u64>,
) -> Result<(), Failure> {
    let destinations = destinations(console, outputs, true, path.as_deref())?;
    let place = Place { game, position, file: None, number: None, ply: None, moves };
    let mut request = ReviewRequest::new(input::open(console, place, seed)?.setup);
    (request.number, request.agent, request.formats) = (number, judge, destinations.formats());
    request.no_caption = destinations.no_caption;
    let source = path.as_deref().map(|path| input::source(console, path)).transpose()?;
    let api = with_outside_judges(console.api.clone(), spawn_judge);
    let reply = with_bar(|progress| api.review(&request, source, progress))?;
    console.notes(&reply.notes);
    destinations.write(console, reply, |reply| &mut reply.files)
}
