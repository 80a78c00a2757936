//! `check`: whether a game keeps the rules that every game must.

use langkah::{CheckReply, CheckRequest};
use langkah_core::message;

use crate::console::{Console, Failure};

/// More moves than these would bury the message.
const SHOWN_MOVES: usize = 200;

fn describe(console: &Console, game: &str, reply: &CheckReply) -> String {
    let mut lines = vec![match &reply.problem {
        None => console.say(&message!(
            "check-passed",
            game = game,
            games = reply.games,
            positions = reply.positions
        )),
        Some(problem) => {
            format!("{}\n{problem}", console.say(&message!("check-failed", game = game)))
        }
    }];
    if (1..=SHOWN_MOVES).contains(&reply.moves.len()) {
        let seed = reply.seed.unwrap_or_default().to_string();
        lines.push(console.say(&message!(
            "check-moves",
            moves = reply.moves.join(" "),
            seed = seed
        )));
    }
    let warn = |warning: &String| format!("{} {warning}", console.say(&message!("check-warning")));
    lines.extend(reply.warnings.iter().map(warn));
    lines.join("\n")
}

pub fn check(console: &Console, game: &str, seed: Option<u64>) -> Result<(), Failure> {
    let mut request = CheckRequest::new(game);
    request.seed = seed.unwrap_or_default();
    let reply = console.busy(|api| api.check(&request))?;
    console.reply(&reply, || describe(console, game, &reply))?;
    if reply.ok { Ok(()) } else { Err(Failure::Mismatch) }
}
