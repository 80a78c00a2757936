//! Commands of UCI, each followed by `stop`.
#![no_main]

use std::io::{Cursor, sink};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let lines = input.split(|&byte| byte == b'\n');
    let commands: Vec<u8> = lines.flat_map(|line| [line, b"\nstop\n"].concat()).collect();
    _ = langkah_protocols::uci::serve(Cursor::new(commands), sink(), Default::default(), 0);
});
