//! The options of `tree`, an agent, and then a tree.
#![no_main]

mod common;

use langkah::lab::ExplainRequest;
use langkah::{Setup, SolveRequest};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (options, rest) = common::first_line(input);
    let (agent, tree) = common::first_line(rest);
    let setup = Setup::new(format!("tree:{options}")).with_position(String::from_utf8_lossy(tree));
    _ = langkah::Api::new().records(
        &langkah::RecordsRequest::new("tree"),
        langkah::Source::new(tree),
        |_| std::ops::ControlFlow::Continue(()),
    );
    if common::round_trips(&setup) {
        common::with_bounded_api(|api| {
            _ = api.solve(&SolveRequest::new(setup.clone()));
            _ = api.explain(&ExplainRequest::new(setup, agent).with_format("tikz"));
        });
    }
});
