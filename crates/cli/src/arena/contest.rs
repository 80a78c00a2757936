//! `match`.

use indicatif::{ProgressBar, ProgressFinish};
use langkah::{MatchPlayer, MatchRequest};
use langkah_core::{message, text};

use crate::console::{Console, Failure};
use crate::describe::{label, seconds, table};

pub fn play_match(console: &Console, request: &MatchRequest) -> Result<(), Failure> {
    let bar = ProgressBar::new(request.game_count()).with_finish(ProgressFinish::AndClear);
    let reply = console.api.play_match(request, || bar.inc(1));
    drop(bar);
    let reply = reply?;
    console.notes(&reply.notes);
    console.reply(&reply, || {
        let heading =
            ["agent", "score", "interval", "time-a-move"].map(|name| label(console, name));
        let row = |player: &MatchPlayer| {
            let [score, low, high] =
                [player.score, player.low, player.high].map(|share| 100.0 * share);
            let time = player.seconds_a_move.map(seconds).unwrap_or_default();
            vec![
                text::printable(&player.agent, 80),
                format!("{score:5.1}%"),
                format!("{low:.1}-{high:.1}%"),
                time,
            ]
        };
        let totals = message!(
            "match-summary",
            games = reply.games,
            distinct = reply.distinct,
            time = seconds(reply.seconds)
        );
        format!(
            "{}\n\n{}",
            table([heading.into()].into_iter().chain(reply.players.iter().map(row)).collect()),
            console.say(&totals)
        )
    })
}
