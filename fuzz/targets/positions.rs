//! A game, its moves, and then a position or nothing.
#![no_main]

mod common;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (game, rest) = common::first_line(input);
    let (moves, position) = common::first_line(rest);
    let mut setup = langkah::Setup::new(game).with_moves(moves);
    setup.position = (!position.is_empty()).then(|| String::from_utf8_lossy(position).into());
    common::round_trips(&setup);
});
