//! Agents and depths side by side on one position.

use langkah_core::{Cancel, Event, Message, Notation, message, number, text};
use langkah_i18n::{Language, Translate};
use langkah_render::chart::{self, Axis, Bar, Series};
use langkah_render::{Block, Page, Scene, Table};
use langkah_runtime::agents::AgentFactory;
use langkah_runtime::{DynEvent, DynState, Spec};
use schemars::JsonSchema;
use serde::Serialize;

use web_time::Instant;

use crate::explain::puzzles::{Answer, Kind, Run};
use crate::trace::words;
use crate::{Focus, Format, Written};

/// One agent's search, at one depth.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Comparand {
    /// The agent, as it was given.
    pub agent: String,
    /// The depth that it searched to, if it has one.
    pub depth: Option<u32>,
    /// Its move.
    #[serde(rename = "move")]
    pub choice: Option<String>,
    /// Its move as people write it.
    pub text: Option<String>,
    /// Its value for the side to move.
    #[serde(serialize_with = "number::serialize")]
    #[schemars(with = "Option<number::Number>")]
    pub value: Option<f64>,
    /// The positions that it visited.
    pub nodes: Option<u64>,
    /// How often it skipped the rest of a node's moves, if it is a search that says.
    pub cuts: Option<u64>,
    /// Its time, unwatched.
    pub seconds: Option<f64>,
    /// The effective branching factor: the b for which 1 + b + … + bᵈ is its nodes, d being its depth.
    pub branching: Option<f64>,
    /// Why it gave no move.
    pub error: Option<String>,
}

/// Searches side by side.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Comparison {
    /// By agent, and then by depth.
    pub rows: Vec<Comparand>,
    /// What to bear in mind.
    pub notes: Vec<String>,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    language: Language,
}

/// Reads `1..8`, `1-8`, `2,4,6` or a mix of them.
fn read_depths(typed: &str, deepest: u32) -> Result<Vec<u32>, Message> {
    let list = text::clean(typed)
        .replace("...", "-")
        .replace("..=", "-")
        .replace("..", "-")
        .replace(" - ", "-");
    let read = |word: &str| {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        let (first, last): (u32, u32) = (first.parse().ok()?, last.parse().ok()?);
        (0 < first && first <= last && last <= deepest).then_some(first..=last)
    };
    let ranges: Option<Vec<_>> = text::words(&list).map(read).collect();
    let ranges = ranges.filter(|ranges| !ranges.is_empty());
    let mut depths: Vec<_> = ranges
        .ok_or_else(|| message!("bad-depths", text = typed, deepest = deepest))?
        .into_iter()
        .flatten()
        .collect();
    depths.sort_unstable();
    depths.dedup();
    Ok(depths)
}

/// By bisection.
fn branching_factor(nodes: u64, depth: u32) -> f64 {
    let (mut low, mut high) = (0.0, nodes as f64);
    for _ in 0..80 {
        let middle: f64 = (low + high) / 2.0;
        let size = (0..depth).fold(1.0, |size, _| size * middle + 1.0);
        (low, high) = if size < nodes as f64 { (middle, high) } else { (low, middle) };
    }
    (low * 1e3).round() / 1e3
}

/// Runs each agent at each depth. An agent with no depth, or with its own, is run once.
/// `progress` is given how many searches are done, and of how many.
pub fn compare(
    factory: &AgentFactory,
    (state, plies): (&DynState, usize),
    agents: &[Spec],
    depths: Option<&str>,
    language: Language,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Comparison, Message> {
    let (depths, mut plans) = (
        depths.map(|typed| read_depths(typed, factory.game.info().max_depth)).transpose()?,
        Vec::new(),
    );
    for agent in agents {
        // A mistake in the last agent must not cost the wait for all the others.
        factory.seat(agent, state, plies)?;
        let is_free = factory.game.agent_takes(agent, "depth") && !agent.has("depth");
        match depths.as_ref().filter(|_| is_free) {
            Some(depths) => plans.extend(depths.iter().map(|&depth| (agent, Some(depth)))),
            None => plans.push((agent, None)),
        }
    }
    let (mut rows, mut notes) = (Vec::<Comparand>::new(), Vec::new());
    for (index, &(agent, depth)) in plans.iter().enumerate() {
        progress(index, plans.len());
        // What could not finish one depth will not finish the next.
        if depth.is_some()
            && rows
                .last()
                .is_some_and(|last| last.agent == agent.to_string() && last.error.is_some())
        {
            continue;
        }
        let spec =
            depth.map_or(agent.clone(), |depth| agent.clone().with_count("depth", depth.into()));
        let row = match measure(factory, &spec, state, plies, &mut notes) {
            Err(halt) if halt.id() == "halt-cancelled" => return Err(halt),
            Err(halt) => Comparand { error: Some(halt.render(language)), ..Comparand::default() },
            Ok(row) => row,
        };
        rows.push(Comparand { agent: agent.to_string(), depth: depth.or(row.depth), ..row });
    }
    let title = message!("compare-title", game = factory.game.spec()).render(language);
    Ok(Comparison {
        rows,
        notes: notes.iter().map(|note| note.render(language)).collect(),
        title,
        language,
    })
}

/// Has each agent solve a puzzle. A row's move is the whole solution, and its time includes the tracing.
pub fn compare_on_puzzle(
    kind: Kind,
    spec: &Spec,
    agents: &[Spec],
    cancel: &Cancel,
    language: Language,
) -> Result<Comparison, Message> {
    let mut rows = Vec::new();
    for agent in agents {
        let (focus, started) = (Focus { limit: Some(2), open: None, bare: true }, Instant::now());
        let row = match kind.solve(spec, &Run { agent, focus, deeper: false, cancel, language }) {
            Err(halt) if halt.id() == "halt-puzzle" => {
                Comparand { error: Some(halt.render(language)), ..Comparand::default() }
            }
            answer => {
                let Answer { taken, value, nodes, .. } = answer?;
                let (choice, seconds) =
                    (Some(taken.join(" ")), Some(started.elapsed().as_secs_f64()));
                Comparand {
                    text: choice.clone(),
                    choice,
                    value,
                    nodes: Some(nodes),
                    seconds,
                    ..Comparand::default()
                }
            }
        };
        rows.push(Comparand { agent: agent.to_string(), ..row });
    }
    let title = message!("compare-title", game = text::clean(&spec.to_string())).render(language);
    Ok(Comparison { rows, notes: Vec::new(), title, language })
}

/// The search is timed unwatched, and run again for its cuts.
fn measure(
    factory: &AgentFactory,
    spec: &Spec,
    state: &DynState,
    plies: usize,
    notes: &mut Vec<Message>,
) -> Result<Comparand, Message> {
    let mut seated = factory.seat(spec, state, plies)?;
    let (mut decision, mut seconds) = seated.decide(None)?;
    let (mut cuts, mut level, mut has_tree, mut deepest) = (0, 0_u32, false, 0);
    if decision.simulations.is_none() && !spec.is_agent("engine") {
        let mut levels = vec![0];
        let mut count = |event: DynEvent| match event {
            Event::Restart => (cuts, level, deepest, levels) = (0, 0, 0, vec![0]),
            Event::Enter { .. } => {
                (has_tree, deepest, level) = (true, deepest.max(level), level + 1)
            }
            Event::Leave { .. } | Event::LeaveWith { .. } => level -= 1,
            // Breadth first, `levels` has the first node of each level.
            Event::Generate { node, from: Some((parent, _)), .. }
                if parent >= levels[levels.len() - 1] =>
            {
                levels.push(node);
                (has_tree, deepest) = (true, deepest + 1);
            }
            Event::Skip { .. } => cuts += 1,
            _ => {}
        };
        let watched = seated.decide(Some(&mut count))?;
        // Under a time limit the two differ, and all of a row must be of one search.
        if watched.0.nodes != decision.nodes {
            (decision, seconds) = watched;
        }
    }
    for note in seated.caveats.iter().chain(&decision.notes) {
        notes.extend((!notes.contains(note)).then(|| note.clone()));
    }
    let reached = if has_tree { Some(deepest) } else { decision.depth };
    Ok(Comparand {
        depth: decision.depth,
        choice: Some(factory.game.write_move(&seated.view, decision.best.moves[0])),
        text: Some(factory.game.display_move(&seated.view, decision.best.moves[0])),
        value: decision.best.value,
        nodes: Some(decision.nodes),
        cuts: has_tree.then_some(cuts),
        seconds: Some(seconds),
        branching: reached
            .filter(|&depth| depth > 0)
            .map(|depth| branching_factor(decision.nodes, depth)),
        ..Comparand::default()
    })
}

impl Comparison {
    fn table(&self, is_for_programs: bool) -> Table {
        fn cell<T: ToString>(part: Option<T>) -> String {
            part.map(|part| part.to_string()).unwrap_or_default()
        }
        let keys =
            ["agent", "depth", "move", "value", "nodes", "cuts", "seconds", "branching", "error"];
        let mut table = Table::new(&keys, self.language);
        for row in &self.rows {
            table.rows.push(vec![
                row.agent.clone(),
                cell(row.depth),
                cell(row.text.as_ref()),
                cell(row.value.map(if is_for_programs {
                    text::write_number
                } else {
                    words::number
                })),
                cell(row.nodes),
                cell(row.cuts),
                cell(row.seconds.map(|seconds| format!("{seconds:.6}"))),
                cell(row.branching.map(|factor| format!("{factor:.2}"))),
                cell(row.error.as_ref()),
            ]);
        }
        if is_for_programs { table } else { table.without_blanks() }
    }

    /// Nodes by depth, where there are depths to compare, and otherwise by agent.
    fn chart(&self) -> Scene {
        let say = |message: Message| message.render(self.language);
        let most = self.rows.iter().filter_map(|row| row.nodes).max().unwrap_or(1) as f64;
        let (nodes, groups) = (
            Axis::logarithmic(say(message!("compare-axis")), most),
            self.rows.chunk_by(|one, other| one.agent == other.agent),
        );
        let depths = self.rows.iter().filter_map(|row| row.depth).map(f64::from);
        if groups.clone().all(|group| group.len() == 1) {
            let bar = |row: &Comparand| {
                let count = row.nodes?;
                Some(Bar {
                    name: row.agent.clone(),
                    value: count as f64,
                    interval: None,
                    label: count.to_string(),
                })
            };
            let even = Axis::whole(say(message!("label-nodes")), 0.0, most);
            return chart::bars(&even, &self.rows.iter().filter_map(bar).collect::<Vec<_>>(), None);
        }
        let (first, last) = (depths.clone().fold(f64::MAX, f64::min), depths.fold(0.0, f64::max));
        let series = groups.map(|group| {
            // An agent with no depth does the same work at each.
            let points = group.iter().flat_map(|row| {
                let across = row.depth.map_or(vec![first, last], |depth| vec![depth.into()]);
                across.into_iter().filter_map(|depth| Some([depth, row.nodes? as f64]))
            });
            Series { name: group[0].agent.clone(), points: points.collect(), flags: Vec::new() }
        });
        chart::lines(
            &Axis::whole(say(message!("label-depth")), first, last),
            &nodes,
            &series.collect::<Vec<_>>(),
        )
    }
}

impl Written for Comparison {
    const FORMATS: &[Format] = &[
        Format::Text,
        Format::Csv,
        Format::Svg,
        Format::Png,
        Format::Tikz,
        Format::Html,
        Format::Markdown,
    ];

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        let figure = self.chart().captioned(&self.title, &[]);
        match format {
            Format::Text => Ok(self.table(false).text().into()),
            Format::Csv => Ok(self.table(true).csv().into()),
            _ if format.is_figure() => format.draw(&figure),
            _ => {
                let mut page = Page::new(self.title.clone(), self.language);
                let method = message!("compare-method").render(self.language);
                page.blocks = vec![
                    Block::Table(self.table(false)),
                    Block::Figure(figure),
                    Block::Paragraph(method),
                ];
                page.blocks.extend(self.notes.iter().cloned().map(Block::Paragraph));
                Ok(format.print(&page))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_branching_factor_is_that_of_a_uniform_tree_of_the_same_size() {
        assert_eq!(branching_factor(1 + 3 + 9 + 27, 3), 3.0);
        // Russell and Norvig's example: 52 nodes below the root, at depth 5.
        assert_eq!(format!("{:.2}", branching_factor(53, 5)), "1.92");
    }

    #[test]
    fn depths_are_read_as_people_write_them() {
        for typed in ["1..3", "1-3", "3, 1 2", "1–3", "1…3", "1..=2;3"] {
            assert_eq!(read_depths(typed, 9), Ok(vec![1, 2, 3]), "{typed}");
        }
        for typed in ["", "0..2", "3..1", "1..10", "x", "1.."] {
            assert!(read_depths(typed, 9).is_err(), "{typed}");
        }
    }
}
