//! The maze game in plain lines, for pipes, scripts and screen readers.

use std::io::stdin;

use langkah::maze::{Action, Status};
use langkah_core::message;
use langkah_core::text::{self, Lines};

use super::player::Player;
use crate::console::Failure;

pub fn run(mut player: Player) -> Result<(), Failure> {
    let console = player.console;
    let help = || {
        console.notes(&[
            console.say(&message!("maze-commands")),
            console.say(&message!("maze-legend")),
        ])
    };
    help();
    report(&player)?;
    for (_, line) in Lines::new(stdin()) {
        let line = line.map_err(|problem| console.refuse(&problem))?;
        let action = match text::clean(&line).to_lowercase().as_str() {
            "" => continue,
            "quit" | "exit" | "q" | "keluar" => break,
            "help" | "?" | "bantuan" => {
                help();
                continue;
            }
            "hint" | "h" | "petunjuk" => Action::Hint,
            "solve" | "selesaikan" => Action::Solve,
            "next" | "lanjut" => Action::Next,
            "retry" | "ulang" => Action::Retry,
            _ => Action::Move(line),
        };
        let is_solved = action == Action::Solve;
        if let Err(error) = player.act(action) {
            console.error(&error.to_string());
            continue;
        }
        report(&player)?;
        if is_solved && player.reply.status == Status::Playing {
            player.act(Action::Move(player.reply.route.clone()))?;
            report(&player)?;
        }
    }
    Ok(())
}

fn report(player: &Player) -> Result<(), Failure> {
    let reply = &player.reply;
    player.console.reply(reply, || {
        let mut rows = reply.rows.clone();
        let marks = reply.path.iter().map(|cell| (cell, "*")).chain([(&reply.at, "@")]);
        for (&[x, y], mark) in marks {
            let (row, x) = (&mut rows[y as usize], x as usize);
            if mark == "@" || &row[x..=x] == "." {
                row.replace_range(x..=x, mark);
            }
        }
        let place = player.console.say(&message!("maze-place", x = reply.at[0], y = reply.at[1]));
        rows.push(format!("{}; {place}", player.standing()));
        rows.extend(reply.news.iter().cloned());
        rows.join("\n") + "\n"
    })
}
