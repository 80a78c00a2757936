//! The `langkah` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    langkah_cli::main(&std::env::args_os().collect::<Vec<_>>()).into()
}
