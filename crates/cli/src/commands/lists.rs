//! The commands that need no position.

use anstyle::Style;
use langkah::{AgentsRequest, OptionInfo};
use langkah_core::message;

use crate::console::{Console, Failure};
use crate::describe::{label, seconds, table};

pub fn games(console: &Console) -> Result<(), Failure> {
    let reply = console.api.games();
    console.reply(&reply, || {
        let describe = |game: &langkah::GameInfo| {
            let lists = [("aliases", &game.aliases[..]), ("formats", &game.formats)];
            entry(console, &game.name, &game.about, &lists, &game.options)
        };
        let puzzle = |puzzle: &langkah::lab::PuzzleInfo| {
            let lists = [("aliases", &puzzle.aliases[..]), ("agents", &puzzle.agents)];
            entry(console, &puzzle.name, &puzzle.about, &lists, &puzzle.options)
        };
        let puzzles = [console.say(&message!("puzzles-heading"))]
            .into_iter()
            .chain(reply.puzzles.iter().map(puzzle));
        reply.games.iter().map(describe).chain(puzzles).collect::<Vec<_>>().join("\n\n")
    })
}

pub fn agents(console: &Console, game: Option<String>) -> Result<(), Failure> {
    let for_one_game = game.is_some();
    let reply = console.api.agents(&game.map(AgentsRequest::new).unwrap_or_default())?;
    console.reply(&reply, || {
        let describe = |agent: &langkah::AgentInfo| {
            let games = if for_one_game { &[][..] } else { &agent.games };
            entry(console, &agent.name, &agent.about, &[("games", games)], &agent.options)
        };
        let is_game = reply.agents.iter().any(|agent| agent.name == "random");
        let others = is_game.then(|| console.say(&message!("agents-of-your-own")));
        reply.agents.iter().map(describe).chain(others).collect::<Vec<_>>().join("\n\n")
    })
}

fn entry(
    console: &Console,
    name: &str,
    about: &str,
    lists: &[(&str, &[String])],
    options: &[OptionInfo],
) -> String {
    let bold = Style::new().bold();
    let mut text = format!("{bold}{name}{bold:#}: {about}");
    for (list, items) in lists.iter().filter(|(_, items)| !items.is_empty()) {
        text += &format!("\n  {}: {}", label(console, list), items.join(", "));
    }
    for OptionInfo { name, accepts, default, about, .. } in options {
        // A whole table would fill the screen.
        let default = default
            .as_ref()
            .filter(|_| accepts != "TABLE")
            .map(|value| format!(" ({})", console.say(&message!("label-default", value = value))));
        text += &format!("\n  {name}={accepts}{}\n      {about}", default.unwrap_or_default());
    }
    text
}

pub fn bench(console: &Console) -> Result<(), Failure> {
    let reply = console.busy(|api| api.bench())?;
    console.reply(&reply, || {
        let heading = ["game", "agent", "nodes", "time", "speed"].map(|name| label(console, name));
        let row = |game: &str, agent: &str, nodes: u64, time: f64| {
            let speed = langkah_i18n::local_number(
                &format!("{:.1}M", nodes as f64 / time.max(1e-9) / 1e6),
                console.language,
            );
            vec![
                game.to_owned(),
                agent.to_owned(),
                nodes.to_string(),
                seconds(console, time),
                speed,
            ]
        };
        let runs = reply.runs.iter().map(|run| row(&run.game, &run.agent, run.nodes, run.seconds));
        let total = row(&label(console, "signature"), "", reply.signature, reply.seconds);
        table([heading.into()].into_iter().chain(runs).chain([total]).collect())
    })
}
