//! What a shell and `man` need to know of the commands.

use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};
use langkah_core::message;

use crate::console::{Console, Failure};
use crate::usage;

pub fn completions(console: &Console, name: &str) -> Result<(), Failure> {
    let shell: Shell = name.to_lowercase().parse().map_err(|_| {
        let accepts = "bash|zsh|fish|powershell|elvish";
        console.refuse(&message!(
            "bad-option-value",
            name = "SHELL",
            value = name,
            accepts = accepts
        ))
    })?;
    // The generator panics on a closed pipe, so it is given none.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut usage::command(console), "langkah", &mut script);
    console.data(String::from_utf8_lossy(&script).trim_end())
}

/// One page, with a part for each command.
pub fn manual(console: &Console) -> Result<(), Failure> {
    let (root, mut page) = (usage::command(console), Vec::new());
    let man = Man::new(root.clone());
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_options_section(&mut page)?;
    let mut parts = Roff::new();
    parts.control("SH", [usage::help(console, "commands").to_uppercase().as_str()]);
    describe_commands(&root, "langkah", &mut parts);
    parts.control("PP", []).control("nf", []);
    for line in usage::help(console, "examples").lines() {
        parts.text([roman(line)]);
    }
    parts.control("fi", []).to_writer(&mut page)?;
    console.data(String::from_utf8_lossy(&page).trim_end())
}

fn describe_commands(parent: &clap::Command, path: &str, parts: &mut Roff) {
    let words = |text: Option<&clap::builder::StyledStr>| {
        [roman(text.map(ToString::to_string).unwrap_or_default())]
    };
    for command in parent.get_subcommands().filter(|command| command.get_name() != "help") {
        let path = format!("{path} {}", command.get_name());
        parts.control("SS", [path.as_str()]).text(words(command.get_about()));
        for argument in command.get_arguments().filter(|argument| !argument.is_global_set()) {
            parts.control("TP", []).text([clap_mangen::roff::bold(argument.to_string())]);
            parts.text(words(argument.get_help()));
        }
        describe_commands(command, &path, parts);
    }
}
