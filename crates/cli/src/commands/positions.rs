//! The commands that ask about one position.

use langkah::{BestRequest, PerftRequest, Setup, SolveRequest, Variation};
use langkah_core::text;

use crate::arguments::Effort;
use crate::console::{Console, Failure};
use crate::describe::{fields, full_value, seconds, status, table, value};
use crate::drawing;

fn words(list: &[String]) -> Option<String> {
    (!list.is_empty()).then(|| list.join(" "))
}

pub fn show(console: &Console, setup: &Setup) -> Result<(), Failure> {
    let reply = console.api.show(setup)?;
    console.notes(&reply.notes);
    console.reply(&reply, || {
        let facts = vec![
            ("position", Some(text::printable(&reply.position, usize::MAX))),
            ("legal", words(&reply.legal_text)),
        ];
        format!(
            "{}\n\n{}\n{}",
            drawing::board(&reply.board).join("\n"),
            status(console, &reply),
            fields(console, facts)
        )
    })
}

pub fn best(console: &Console, setup: Setup, agent: Option<String>) -> Result<(), Failure> {
    let mut request = BestRequest::new(setup);
    request.agent = agent;
    let reply = console.busy(|api| api.best(&request))?;
    console.notes(&reply.notes);
    console.reply(&reply, || {
        let summary = fields(
            console,
            vec![
                ("move", reply.pv_text.first().cloned()),
                (
                    "value",
                    reply
                        .value
                        .map(|value| full_value(console, value, reply.max_value, reply.decided_in)),
                ),
                (
                    "values",
                    words(
                        &reply
                            .values
                            .iter()
                            .copied()
                            .map(|own| value(console, own))
                            .collect::<Vec<_>>(),
                    ),
                ),
                ("line", words(&reply.pv_text).filter(|_| reply.pv.len() > 1)),
                ("depth", reply.depth.map(|depth| depth.to_string())),
                ("simulations", reply.simulations.map(|count| count.to_string())),
                ("nodes", Some(reply.nodes.to_string())),
                ("time", Some(seconds(console, reply.seconds))),
            ],
        );
        let row = |(line, rank): (&Variation, usize)| {
            let value = line.value.map(|value| full_value(console, value, None, line.decided_in));
            vec![format!("{rank}."), value.unwrap_or_default(), line.pv_text.join(" ")]
        };
        format!("{summary}\n\n{}", table(reply.lines.iter().zip(1..).map(row).collect()))
            .trim_end()
            .to_owned()
    })
}

pub fn solve(
    console: &Console,
    setup: Setup,
    Effort { threads, time }: Effort,
) -> Result<(), Failure> {
    let mut request = SolveRequest::new(setup);
    (request.threads, request.time) = (threads, time);
    let reply = console.busy(|api| api.solve(&request))?;
    console.notes(&reply.notes);
    console.reply(&reply, || {
        let facts = vec![
            ("move", reply.pv_text.first().cloned()),
            (
                "value",
                reply
                    .value
                    .map(|value| full_value(console, value, reply.max_value, reply.decided_in))
                    .map(|value| if reply.at_least { format!("≥ {value}") } else { value }),
            ),
            ("line", words(&reply.pv_text)),
            ("nodes", Some(reply.nodes.to_string())),
            ("time", Some(seconds(console, reply.seconds))),
        ];
        fields(console, facts)
    })
}

pub fn perft(console: &Console, setup: Setup, depth: u32, divide: bool) -> Result<(), Failure> {
    let mut request = PerftRequest::new(setup, depth);
    request.divide = divide;
    let reply = console.busy(|api| api.perft(&request))?;
    console.reply(&reply, || {
        let branches = reply
            .divide
            .iter()
            .flatten()
            .map(|branch| vec![branch.choice.clone(), branch.leaves.to_string()]);
        let totals = fields(
            console,
            vec![
                ("leaves", Some(reply.leaves.to_string())),
                ("time", Some(seconds(console, reply.seconds))),
            ],
        );
        format!("{}\n\n{totals}", table(branches.collect())).trim_start().to_owned()
    })
}
