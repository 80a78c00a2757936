//! A solver, a line of scenarios with `|` for its line ends, and then a maze.
#![no_main]

mod common;

use serde_json::json;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (agent, rest) = common::first_line(input);
    let (scenarios, maze) = common::first_line(rest);
    common::with_bounded_api(|api| {
        _ = api.maze_solve(&langkah::maze::RouteRequest::new(agent), langkah::Source::new(maze));
        let (text, scenarios) = (String::from_utf8_lossy(maze), scenarios.replace('|', "\n"));
        api.json(&match scenarios.is_empty() {
            true => json!({ "command": "maze_open", "text": text }).to_string(),
            false => json!({ "command": "maze_scenarios", "text": text, "scenarios": scenarios })
                .to_string(),
        });
    });
});
