//! The `langkah` command and its web app, with one more game.

mod pig;

fn main() -> std::process::ExitCode {
    let mut registry = langkah::games::registry();
    registry.add(pig::entry());
    langkah_cli::run(registry)
}
