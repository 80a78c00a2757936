//! Searches congklak, draws a search, and plays a match.

mod congklak;

use std::error::Error;

use langkah::lab::ExplainRequest;
use langkah::{Api, BestRequest, MatchRequest, Setup};

fn main() -> Result<(), Box<dyn Error>> {
    let api = Api::new().with_game(congklak::Congklak);
    let setup = Setup::new("congklak").with_moves("1");

    for agent in ["greedy", "minimax:depth=5", "alphabeta:depth=5", "mcts", "engine:depth=5"] {
        let reply = api.best(&BestRequest::new(setup.clone()).with_agent(agent))?;
        let value = reply.value.unwrap_or_default();
        println!("{agent:18} hole {}, worth {value:.2}, {} nodes", reply.choice, reply.nodes);
    }

    let request = ExplainRequest::new(setup, "alphabeta:depth=2").with_format("svg");
    std::fs::write("congklak.svg", api.explain(&request)?.files.get("svg").unwrap_or_default())?;

    let request = MatchRequest::new(Setup::new("congklak"), ["alphabeta:depth=4", "greedy"]);
    println!("{}", api.play_match(&request.with_games(200), || {})?.comparisons[0].verdict);
    Ok(())
}
