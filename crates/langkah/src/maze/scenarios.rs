//! Many routes through one maze, checked against a Moving AI `.scen` file.

use std::ops::ControlFlow;

use langkah_core::{Message, message};
use langkah_maze::{Solver, scenarios};
use langkah_runtime::agents::explain_halt;
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use super::{RouteReply, RouteRequest};
use crate::{Api, Error, Source};

/// One scenario.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ScenarioLine {
    /// Its place in the file, from 1.
    pub number: usize,
    /// The answer, unless the line is bad.
    #[serde(flatten)]
    pub route: Option<RouteReply>,
    /// The file's length, which is for diagonal steps.
    pub expected: Option<f64>,
    /// Whether the length is the file's. `None` unless the search is one that must find it.
    pub correct: Option<bool>,
    /// What is wrong with the line.
    pub error: Option<String>,
}

/// The totals of a file of scenarios.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ScenarioSummary {
    /// The scenarios read.
    pub count: usize,
    /// Those whose length is the file's.
    pub right: usize,
    /// Those whose length is not.
    pub wrong: usize,
    /// The bad lines.
    pub errors: usize,
    /// The time of the searches, and of preparing the maze for them.
    pub seconds: f64,
    /// What was assumed, and what to bear in mind.
    pub notes: Vec<String>,
}

impl Api {
    /// Finds the route of each scenario, handing it to `each`. A bad line does not stop the rest.
    pub fn maze_scenarios(
        &self,
        request: &RouteRequest,
        maze: Source,
        scenarios: Source,
        each: impl FnMut(ScenarioLine) -> ControlFlow<()>,
    ) -> Result<ScenarioSummary, Error> {
        self.each_scenario(request, maze, scenarios, each).map_err(|problem| self.refuse(problem))
    }

    fn each_scenario(
        &self,
        request: &RouteRequest,
        maze: Source,
        mut source: Source,
        mut each: impl FnMut(ScenarioLine) -> ControlFlow<()>,
    ) -> Result<ScenarioSummary, Message> {
        let solver = request.solver()?;
        if solver == Solver::BestScore {
            return Err(message!("maze-scenarios-have-no-score"));
        }
        let ((maze, mut notes), is_judged) =
            (request.marks.read(self, maze, true)?, request.diagonal && solver.is_cheapest());
        notes.extend((!is_judged).then(|| message!("note-maze-not-judged")));
        let started = Instant::now();
        let ways = request.ways(&maze)?;
        let seconds = started.elapsed().as_secs_f64();
        let mut summary =
            ScenarioSummary { seconds, notes: self.say_all(notes), ..Default::default() };
        for (line, scenario) in scenarios(source.open().bytes, &maze) {
            summary.count += 1;
            let mut answer = ScenarioLine {
                number: summary.count,
                route: None,
                expected: None,
                correct: None,
                error: None,
            };
            match scenario {
                Ok(scenario) => {
                    let started = Instant::now();
                    let solution = solver
                        .solve(&ways, Some(scenario.ends), &self.cancel)
                        .map_err(explain_halt)?;
                    let route = RouteReply::new(&solution, started.elapsed().as_secs_f64());
                    let is_right = route.length.is_some_and(|length| {
                        (length - scenario.length).abs() <= scenario.precision
                    });
                    summary.seconds += route.seconds;
                    *(if is_right { &mut summary.right } else { &mut summary.wrong }) +=
                        usize::from(is_judged);
                    (answer.route, answer.expected, answer.correct) =
                        (Some(route), Some(scenario.length), is_judged.then_some(is_right));
                }
                Err(problem) => {
                    summary.errors += 1;
                    answer.error =
                        Some(self.say(&message!("maze-at-line", line = line, problem = problem)));
                }
            }
            if each(answer).is_break() {
                break;
            }
        }
        if summary.count == 0 { Err(message!("maze-no-scenarios")) } else { Ok(summary) }
    }
}
