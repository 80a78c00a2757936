//! `maze solve`: one route and its drawing, or a file of scenarios.

use std::io::{IsTerminal, Write, stdout};
use std::ops::ControlFlow;
use std::path::Path;

use langkah::maze::{Drawing, RouteReply, RouteRequest, ScenarioLine};
use langkah_core::message;

use super::arguments::Solve;
use crate::console::{Console, Failure};
use crate::describe::{fields, seconds, value};
use crate::{input, output};

/// Unless they are asked for, a larger drawing and a longer route are left out of what people read.
const MAX_SHOWN_CHARACTERS: usize = 20_000;
const MAX_SHOWN_STEPS: usize = 500;

pub fn solve(console: &Console, given: Solve) -> Result<(), Failure> {
    let mut request = RouteRequest::default();
    (request.agent, request.diagonal, request.order) = (given.solver, given.diagonal, given.order);
    request.marks = given.marks.read(console)?;
    if let Some(path) = given.scenarios {
        return scenarios(console, &request, &given.maze_file, &path);
    }
    let real = |path: &Path| path.canonicalize().ok();
    if given.out.as_deref().and_then(real).is_some_and(|out| Some(out) == real(&given.maze_file)) {
        return Err(console.refuse(&message!("maze-out-is-in")));
    }
    let ending = given.out.as_ref().map(|path| {
        path.extension().map_or("text".into(), |ending| ending.to_string_lossy().into_owned())
    });
    let is_asked_for = given.format.is_some() || ending.is_some();
    request.format = crate::output::format_of(given.format, ending)
        .or((!console.json).then(|| "text".to_owned()));
    let source = input::source(console, &given.maze_file)?;
    let mut reply = console.busy(|api| api.maze_solve(&request, source))?;
    console.notes(&reply.notes);
    if let Some(path) = &given.out {
        output::write(console, path, reply.drawing.take().as_ref().map_or(&[], Drawing::bytes))?;
    }
    match &reply.drawing {
        _ if console.json => {}
        Some(Drawing::Text(text)) if is_asked_for || text.len() <= MAX_SHOWN_CHARACTERS => {
            console.data(text)?
        }
        Some(Drawing::Text(_)) => console.notes(&[console.say(&message!("note-maze-not-drawn"))]),
        Some(Drawing::Png(_)) if stdout().is_terminal() => {
            return Err(console.refuse(&message!("maze-png-needs-file")));
        }
        // The picture is all of the output, so that it can be piped.
        Some(picture) => {
            return Ok(stdout().write_all(picture.bytes()).and_then(|()| stdout().flush())?);
        }
        None => {}
    }
    console.reply(&reply, || describe(console, &reply))
}

fn describe(console: &Console, reply: &RouteReply) -> String {
    let cells = reply.path.iter().take(MAX_SHOWN_STEPS + 1).map(|[x, y]| format!("({x},{y})"));
    let route = match reply.steps {
        None => console.say(&message!("maze-no-route")),
        Some(..=MAX_SHOWN_STEPS) => cells.collect::<Vec<_>>().join(" "),
        Some(_) => console.say(&message!("maze-long-route")),
    };
    fields(
        console,
        vec![
            ("route", Some(route)),
            ("steps", reply.steps.map(|steps| steps.to_string())),
            ("length", reply.length.map(|own| value(console, own))),
            ("points", (reply.points > 0).then(|| reply.points.to_string())),
            ("checked", Some(reply.expanded.to_string())),
            ("time", Some(seconds(console, reply.seconds))),
        ],
    )
}

fn scenarios(
    console: &Console,
    request: &RouteRequest,
    maze: &Path,
    path: &Path,
) -> Result<(), Failure> {
    let (maze, scenarios, mut written) =
        (input::source(console, maze)?, input::source(console, path)?, Ok(()));
    let summary = console.api.maze_scenarios(request, maze, scenarios, |line| {
        written = console.reply(&line, || describe_scenario(console, &line));
        if written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    })?;
    written?;
    console.notes(&summary.notes);
    console.notes(&[console.say(&message!(
        "maze-scenario-summary",
        count = summary.count,
        right = summary.right,
        wrong = summary.wrong,
        errors = summary.errors,
        time = seconds(console, summary.seconds)
    ))]);
    match (summary.errors, summary.wrong) {
        (0, 0) => Ok(()),
        (0, _) => Err(Failure::Mismatch),
        _ => Err(Failure::PartlyRefused),
    }
}

fn describe_scenario(console: &Console, line: &ScenarioLine) -> String {
    let Some(route) = &line.route else {
        return format!("{}: {}", line.number, line.error.as_deref().unwrap_or_default());
    };
    let length = route
        .length
        .map_or_else(|| console.say(&message!("maze-no-route")), |own| value(console, own));
    let text = console.say(&message!(
        "maze-scenario",
        number = line.number,
        length = length,
        nodes = route.expanded,
        time = seconds(console, route.seconds)
    ));
    match line.expected.filter(|_| line.correct == Some(false)) {
        Some(expected) => format!(
            "{text}; {}",
            console.say(&message!("maze-scenario-wrong", length = value(console, expected)))
        ),
        None => text,
    }
}
