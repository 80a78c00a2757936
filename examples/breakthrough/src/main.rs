//! Searches breakthrough, draws a search, and plays a match.

mod breakthrough;

use std::error::Error;

use langkah::lab::ExplainRequest;
use langkah::{Api, BestRequest, MatchRequest, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let api = Api::new().with_game(breakthrough::Breakthrough);
    let setup = Setup::new("breakthrough").with_moves("c2-c3");

    for agent in ["greedy", "minimax:depth=4", "alphabeta:depth=4", "mcts", "engine:depth=4"] {
        let reply = api.best(&BestRequest::new(setup.clone()).with_agent(agent))?;
        let value = reply.value.unwrap_or_default();
        println!("{agent:18} plays {}, worth {value:.2}, {} nodes", reply.choice, reply.nodes);
    }

    let request = ExplainRequest::new(setup, "alphabeta:depth=2").with_format("svg");
    std::fs::write(
        "breakthrough.svg",
        api.explain(&request)?.files.get("svg").unwrap_or_default(),
    )?;

    let request = MatchRequest::new(Setup::new("breakthrough"), ["alphabeta:depth=3", "greedy"]);
    println!("{}", api.play_match(&request.with_games(20), || {})?.comparisons[0].verdict);
    Ok(())
}
