//! A game, and then an agent. That text is also tried as an outside program, a clock and a test.
#![no_main]

mod common;

use langkah::{Api, BestRequest, Cancel, Setup, shell};
use langkah_arena::{Clock, Shard, Sprt};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (game, agent) = common::first_line(input);
    let agent = String::from_utf8_lossy(agent);
    // This reads the spec, and starts nothing.
    langkah_protocols::outside::name_of(&agent);
    _ = (Clock::read(&agent, Some(&game)), Sprt::read(&agent), Shard::read(&agent));
    let cancel = Cancel::default();
    cancel.cancel();
    let request = BestRequest::new(Setup::new(game)).with_agent(agent);
    _ = shell::with_quota(Api::new().with_cancel(cancel)).best(&request);
});
