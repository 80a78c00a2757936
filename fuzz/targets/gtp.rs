//! A game, and then commands of GTP.
#![no_main]

mod common;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (game, commands) = common::first_line(input);
    // It would read whatever file the fuzzer named.
    let is_load = |word: &[u8]| word.eq_ignore_ascii_case(b"loadsgf");
    if !commands.windows(7).any(is_load)
        && let Ok(engine) = langkah_protocols::gtp::Engine::new(&game, "random", 0)
    {
        _ = engine.serve(commands, std::io::sink());
    }
});
