//! Fixed searches whose node counts show whether a change has altered any search.

use schemars::JsonSchema;
use serde::Serialize;

use crate::{Api, BestRequest, Error, Setup, SolveRequest};

/// The benchmark's result.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BenchReply {
    /// The nodes of all the searches. It is the same on every machine, until a search changes.
    pub signature: u64,
    /// Their time.
    pub seconds: f64,
    /// The searches.
    pub runs: Vec<BenchRun>,
}

/// One search of the benchmark.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct BenchRun {
    /// The game's name.
    pub game: String,
    /// The agent, or `solve`.
    pub agent: String,
    /// Positions visited.
    pub nodes: u64,
    /// The time taken.
    pub seconds: f64,
}

impl Api {
    /// Runs a few fixed searches in each game, on one thread, for a few seconds in all.
    pub fn bench(&self) -> Result<BenchReply, Error> {
        let mut runs = Vec::new();
        for entry in self.registry.listed() {
            let game = &entry.info().name;
            for workload in entry.info().bench {
                let setup = Setup::new(game).with_moves(workload.moves);
                let (nodes, seconds) = match workload.agent {
                    Some(agent) => self
                        .best(&BestRequest::new(setup).with_agent(agent))
                        .map(|reply| (reply.nodes, reply.seconds)),
                    None => self
                        .solve(&SolveRequest::new(setup))
                        .map(|reply| (reply.nodes, reply.seconds)),
                }?;
                runs.push(BenchRun {
                    game: game.to_owned(),
                    agent: workload.agent.unwrap_or("solve").to_owned(),
                    nodes,
                    seconds,
                });
            }
        }
        runs.extend(self.maze_bench()?);
        let (signature, seconds) =
            (runs.iter().map(|run| run.nodes).sum(), runs.iter().map(|run| run.seconds).sum());
        Ok(BenchReply { signature, seconds, runs })
    }
}
