//! `langkah uci` as a program of its own, for the GUIs that start an engine with no arguments.

use std::env::args_os;
use std::process::ExitCode;

fn main() -> ExitCode {
    let words: Vec<_> =
        ["langkah".into(), "uci".into()].into_iter().chain(args_os().skip(1)).collect();
    langkah_cli::main(&words).into()
}
