//! Agents and depths side by side, on one position or several.

mod document;
mod measure;

pub use document::Measure;

use langkah_core::{Cancel, Game, Message, Notation, Random, Stream, Turn, message, number, text};
use langkah_i18n::{Language, Translate, game_name};
use langkah_runtime::agents::AgentFactory;
use langkah_runtime::{DynGame, DynState, Spec};
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use crate::Focus;
use crate::explain::puzzles::{Answer, Kind, Run};
use measure::{mean_and_spread, measure};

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
    /// Its mean time, unwatched.
    pub seconds: Option<f64>,
    /// The standard deviation of that time, if it was taken more than once.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seconds_spread: Option<f64>,
    /// How often it was timed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub runs: Option<usize>,
    /// The share of the first agent's nodes, at this depth, that it did without.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub saved: Option<f64>,
    /// Where there are several positions, its number among them, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub position: Option<usize>,
    /// The effective branching factor: the b for which 1 + b + … + bᵈ is its nodes, d being its depth.
    pub branching: Option<f64>,
    /// Why it gave no move.
    pub error: Option<String>,
}

/// Searches side by side.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Comparison {
    /// By position, then by agent, and then by depth.
    pub rows: Vec<Comparand>,
    /// Where there are several positions, each agent's mean over them at each depth. The spread is that between them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub means: Vec<Comparand>,
    /// Where there are several positions, those.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub positions: Vec<String>,
    /// What its figure shows.
    #[serde(skip)]
    chart: Measure,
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

/// What is to be compared.
pub struct Experiment<'a> {
    /// Each position, with the plies that led to it.
    pub positions: &'a [(DynState, usize)],
    /// The agents. The first is the one that nodes are saved against.
    pub agents: &'a [Spec],
    /// The depths, as they were typed.
    pub depths: Option<&'a str>,
    /// How often to time each search. `None` is as often as is quick.
    pub repeats: Option<usize>,
    /// What its figure is to show.
    pub chart: Measure,
}

/// Positions some random moves after `start`, in which a seat has a choice. They differ, if the game has enough.
pub fn random_positions(
    game: &DynGame,
    (start, plies): &(DynState, usize),
    count: usize,
    seed: u64,
) -> Result<Vec<(DynState, usize)>, Message> {
    const MAX_PLIES: usize = 40;
    const TRIES: usize = 50;
    let (mut random, mut found, mut seen) =
        (Random::new(seed, Stream::Roll(1)), Vec::new(), std::collections::HashSet::new());
    for _ in 0..TRIES * count {
        let next = |state: &DynState| {
            (game.turn(state) != Turn::Over)
                .then(|| game.play(state, game.random_move(state, &mut random)))
        };
        let mut states: Vec<_> =
            std::iter::successors(Some(start.clone()), next).take(2 * MAX_PLIES).collect();
        // From the first half of the game, which leaves something to search.
        let ply = (1 + random.below(states.len().div_ceil(2))).min(states.len() - 1);
        let state = states.swap_remove(ply);
        if game.turn(&state).seat().is_some()
            && game.count_moves(&state) > 1
            && seen.insert(game.write_position(&state))
        {
            found.push((state, plies + ply));
        }
        if found.len() == count {
            return Ok(found);
        }
    }
    Err(message!("compare-too-few-positions", found = found.len()))
}

/// Sets each row beside the first agent's at the same depth.
fn note_savings(rows: &mut [Comparand]) {
    let Some(first) = rows.first().map(|row| row.agent.clone()) else { return };
    let bases: Vec<_> =
        rows.iter().filter(|row| row.agent == first).map(|row| (row.depth, row.nodes)).collect();
    for row in rows.iter_mut().filter(|row| row.agent != first) {
        let base = bases
            .iter()
            .find(|&&(depth, _)| depth == row.depth || bases.len() == 1 && depth.is_none())
            .and_then(|&(_, nodes)| nodes);
        row.saved =
            base.zip(row.nodes).map(|(base, nodes)| 1.0 - nodes as f64 / base.max(1) as f64);
    }
}

/// One search's mean over the positions. If it failed on one, the mean would flatter it, so it has that error instead.
fn mean_of(rows: &[&Comparand]) -> Comparand {
    let depth = rows[0].depth.filter(|_| rows.iter().all(|row| row.depth == rows[0].depth));
    let bare = Comparand { agent: rows[0].agent.clone(), depth, ..Comparand::default() };
    if let Some(error) = rows.iter().find_map(|row| row.error.clone()) {
        return Comparand { error: Some(error), ..bare };
    }
    let mean = |of: fn(&Comparand) -> Option<f64>| {
        Some(mean_and_spread(&rows.iter().map(|row| of(row)).collect::<Option<Vec<_>>>()?))
    };
    let whole = |of| mean(of).map(|(mean, _)| mean.round() as u64);
    let time = mean(|row| row.seconds);
    Comparand {
        nodes: whole(|row| Some(row.nodes? as f64)),
        cuts: whole(|row| Some(row.cuts? as f64)),
        seconds: time.map(|(mean, _)| mean),
        seconds_spread: time.and_then(|(_, spread)| spread),
        branching: mean(|row| row.branching).map(|(mean, _)| mean),
        ..bare
    }
}

/// Runs each agent at each depth on each position. An agent with no depth, or with its own, has one search of a position.
/// `progress` is given how many searches are done, and of how many.
pub fn compare(
    factory: &AgentFactory,
    Experiment { positions, agents, depths, repeats, chart }: Experiment,
    language: Language,
    progress: &mut dyn FnMut(usize, usize),
) -> Result<Comparison, Message> {
    let (game, mut plans) = (factory.game, Vec::new());
    let (depths, are_several) = (
        depths.map(|typed| read_depths(typed, game.info().max_depth)).transpose()?,
        positions.len() > 1,
    );
    for agent in agents {
        // A mistake in the last agent or position must not cost the wait for all the others.
        for ((state, plies), number) in positions.iter().zip(1_usize..) {
            let place = |problem| {
                if are_several && number > 1 {
                    message!("in-game", number = number, problem = problem)
                } else {
                    problem
                }
            };
            factory.seat(agent, state, *plies).map_err(place)?;
        }
        let is_free = game.agent_takes(agent, "depth") && !agent.has("depth");
        match depths.as_ref().filter(|_| is_free) {
            Some(depths) => plans.extend(depths.iter().map(|&depth| (agent, Some(depth)))),
            None => plans.push((agent, None)),
        }
    }
    let (mut rows, mut places, mut notes) = (Vec::<Comparand>::new(), Vec::new(), Vec::new());
    for (index, (state, plies)) in positions.iter().enumerate() {
        let (first, position) = (rows.len(), are_several.then_some(index + 1));
        for (place, &(agent, depth)) in plans.iter().enumerate() {
            progress(index * plans.len() + place, positions.len() * plans.len());
            // What could not finish one depth will not finish the next.
            if depth.is_some()
                && rows[first..]
                    .last()
                    .is_some_and(|last| last.agent == agent.to_string() && last.error.is_some())
            {
                continue;
            }
            let spec = depth
                .map_or(agent.clone(), |depth| agent.clone().with_count("depth", depth.into()));
            let row = match measure(factory, &spec, state, *plies, repeats, &mut notes) {
                Err(halt) if halt.id() == "halt-cancelled" => return Err(halt),
                Err(halt) => {
                    Comparand { error: Some(halt.render(language)), ..Comparand::default() }
                }
                Ok(row) => row,
            };
            rows.push(Comparand {
                agent: agent.to_string(),
                depth: depth.or(row.depth),
                position,
                ..row
            });
            places.push(place);
        }
        note_savings(&mut rows[first..]);
    }
    let searches = (0..plans.len()).map(|place| {
        rows.iter()
            .zip(&places)
            .filter(|&(_, &own)| own == place)
            .map(|(row, _)| row)
            .collect::<Vec<_>>()
    });
    let mut means: Vec<_> = searches
        .filter(|all| are_several && all.len() == positions.len())
        .map(|all| mean_of(&all))
        .collect();
    note_savings(&mut means);
    let seen = |state: &DynState| {
        game.write_position(
            &game.turn(state).seat().map_or(state.clone(), |seat| game.view(state, seat)),
        )
    };
    Ok(Comparison {
        rows,
        means,
        positions: positions.iter().filter(|_| are_several).map(|(state, _)| seen(state)).collect(),
        chart,
        notes: notes.iter().map(|note| note.render(language)).collect(),
        title: message!(
            "compare-title",
            game = game_name(&game.spec(), language),
            count = positions.len()
        )
        .render(language),
        language,
    })
}

/// Has each agent solve a puzzle. A row's move is the whole solution, and its time includes the tracing.
pub fn compare_on_puzzle(
    kind: Kind,
    spec: &Spec,
    agents: &[Spec],
    chart: Measure,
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
    note_savings(&mut rows);
    let name = game_name(&text::clean(&spec.to_string()), language);
    let title = message!("compare-title", game = name, count = 1_usize).render(language);
    Ok(Comparison {
        rows,
        means: Vec::new(),
        positions: Vec::new(),
        chart,
        notes: Vec::new(),
        title,
        language,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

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
