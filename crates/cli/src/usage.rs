//! Help, and errors in the command line, in the user's language.

use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, Command, CommandFactory, FromArgMatches};
use langkah_core::{Message, message};

use crate::arguments::Arguments;
use crate::console::{Console, Failure};

/// The arguments, or `None` once help or the version has been shown.
pub fn parse(console: &Console, words: &[OsString]) -> Result<Option<Arguments>, Failure> {
    let command = command(console);
    match command
        .clone()
        .try_get_matches_from(words)
        .and_then(|matches| Arguments::from_arg_matches(&matches))
    {
        Ok(arguments) => Ok(Some(arguments)),
        Err(help) if help.kind() == ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            console.line(help.render().ansi().to_string().trim_end()).map(|()| None)
        }
        Err(error) if error.use_stderr() => Err(match usage_error(&command, words, &error) {
            Some(usage_error) => console.refuse(&usage_error),
            None => Failure::Refused(error.kind().to_string()),
        }),
        Err(help) => console.line(help.render().ansi().to_string().trim_end()).map(|()| None),
    }
}

pub fn command(console: &Console) -> Command {
    let flag = |name: &'static str, short, action| {
        Arg::new(name).short(short).long(name).action(action).display_order(200)
    };
    let root = Arguments::command()
        .disable_help_flag(true)
        .disable_version_flag(true)
        .arg(flag("help", 'h', ArgAction::Help).global(true))
        .arg(flag("version", 'V', ArgAction::Version))
        .after_help(help(console, "examples"))
        .subcommand_help_heading(help(console, "commands"))
        .mut_subcommands(|command| {
            let name = command.get_name().to_owned();
            let command = command
                .subcommand_help_heading(help(console, "commands"))
                .mut_subcommands(|inner| {
                    let about = format!("{name}-{}", inner.get_name());
                    translate(console, inner, &about)
                });
            translate(console, command, &name)
        });
    let mut root = translate(console, root, "about");
    // Clap adds its own `help` command only when it builds.
    root.build();
    root.mut_subcommands(|command| {
        if command.get_name() == "help" { command.about(help(console, "help")) } else { command }
    })
}

pub fn help(console: &Console, name: &str) -> String {
    console.say(&Message::new(format!("help-{name}")))
}

fn translate(console: &Console, command: Command, about: &str) -> Command {
    let (usage, heading) = (help(console, "usage"), *command.get_styles().get_usage());
    let template = format!(
        "{{about}}\n\n{heading}{usage}:{heading:#} {{usage}}\n\n{{all-args}}{{after-help}}"
    );
    // Under a heading of ours, clap would list the arguments by name and not in their order.
    let mut place = 0;
    command.about(help(console, about)).help_template(template).mut_args(|mut argument| {
        if argument.is_positional() {
            place += 1;
            argument = argument.display_order(place);
        }
        let words = help(console, argument.get_id().as_str());
        let heading = help(console, if argument.is_positional() { "arguments" } else { "options" });
        argument.help(words).help_heading(heading)
    })
}

fn usage_error(root: &Command, words: &[OsString], error: &clap::Error) -> Option<Message> {
    let context = |kind| error.get(kind).map(ToString::to_string);
    let argument = || context(ContextKind::InvalidArg);
    // The innermost command that was named.
    let (mut named, mut command) = (root, root.get_name().to_owned());
    while let Some(inner) = words.iter().find_map(|word| named.find_subcommand(word)) {
        (named, command) = (inner, format!("{command} {}", inner.get_name()));
    }
    let names = || named.get_subcommands().map(Command::get_name);
    Some(match error.kind() {
        ErrorKind::InvalidSubcommand => {
            let names = names().collect::<Vec<_>>().join(", ");
            message!(
                "unknown-command",
                name = context(ContextKind::InvalidSubcommand)?,
                names = names
            )
        }
        ErrorKind::MissingSubcommand => {
            message!(
                "usage-missing",
                arguments = names().collect::<Vec<_>>().join("|"),
                command = command
            )
        }
        ErrorKind::UnknownArgument => {
            message!("usage-unknown-argument", argument = argument()?, command = command)
        }
        ErrorKind::MissingRequiredArgument => {
            message!("usage-missing", arguments = argument()?, command = command)
        }
        // Only numbers are parsed here; the library reads everything else.
        ErrorKind::ValueValidation => message!(
            "usage-not-a-number",
            argument = argument()?,
            value = context(ContextKind::InvalidValue)?
        ),
        ErrorKind::InvalidValue | ErrorKind::TooManyValues => {
            message!(
                "usage-bad-value",
                argument = argument()?,
                value = context(ContextKind::InvalidValue)?,
                command = command
            )
        }
        ErrorKind::ArgumentConflict => match (argument()?, context(ContextKind::PriorArg)?) {
            (argument, other) if argument == other => message!("usage-twice", argument = argument),
            (argument, other) => message!("usage-conflict", argument = argument, other = other),
        },
        _ => return None,
    })
}
