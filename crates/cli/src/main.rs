//! The `langkah` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    langkah_cli::run(langkah::games::registry())
}
