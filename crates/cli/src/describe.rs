//! Numbers, values and results in words.

use langkah::board::{Board, Race};
use langkah::{ShowReply, Turn};
use langkah_core::{Message, message, text};

use langkah_i18n::local_number;

use crate::console::Console;

/// A value to at most four decimals, so that a sum of weights does not show its rounding.
pub fn value(console: &Console, value: f64) -> String {
    let rounded = (value * 1e4).round() / 1e4;
    local_number(
        &text::write_number(if rounded == 0.0 || rounded.is_infinite() { value } else { rounded }),
        console.language,
    )
}

/// A value with all that qualifies it. A tree's is given in the tree's own numbers.
pub fn full_value(
    console: &Console,
    own: f64,
    of_max: Option<f64>,
    decided_in: Option<u32>,
) -> String {
    let words = match of_max {
        Some(of_max) if of_max != own => console.say(&message!(
            "value-for-min",
            value = value(console, of_max),
            own = value(console, own)
        )),
        _ => value(console, own),
    };
    match decided_in {
        Some(plies) if plies > 0 => {
            console.say(&message!("value-proven", value = words, plies = plies))
        }
        _ => words,
    }
}

pub fn seconds(console: &Console, seconds: f64) -> String {
    local_number(
        &if seconds < 1.0 { format!("{:.2} ms", seconds * 1e3) } else { format!("{seconds:.2} s") },
        console.language,
    )
}

/// Whose turn it is, or how the game ended, with the count if there is one.
pub fn status(console: &Console, view: &ShowReply) -> String {
    let shares = view.payoffs.as_deref().unwrap_or_default();
    let winners: Vec<_> = view
        .seats
        .iter()
        .zip(shares)
        .filter(|(_, share)| **share > 0.0)
        .map(|(seat, _)| &**seat)
        .collect();
    let status = console.say(&match (view.turn, &view.board, &winners[..]) {
        (Turn::Seat(number), Board::Race(Race { die: Some(steps), .. }), _) => {
            message!("status-rolled", seat = &view.seats[number - 1], steps = *steps)
        }
        (Turn::Seat(number), ..) => message!("status-to-move", seat = &view.seats[number - 1]),
        (Turn::Chance, Board::Race(_), _) => message!("status-chance"),
        (Turn::Chance, Board::Tiles(_), _) => message!("status-to-deal"),
        (Turn::Chance, ..) => message!("status-chance-node"),
        (.., &[seat]) => message!("status-won", seat = seat),
        _ if winners.len() < view.seats.len() => {
            message!("status-shared", seats = winners.join(" & "))
        }
        _ => message!("status-drawn"),
    });
    let status = match (&view.board, view.turn) {
        (Board::Tiles(tiles), Turn::Seat(_)) => {
            let ends: Vec<_> = tiles.ends.iter().map(u8::to_string).collect();
            let facts = [
                (!ends.is_empty()).then(|| message!("status-ends", ends = ends.join(" "))),
                (tiles.boneyard > 0).then(|| message!("status-boneyard", count = tiles.boneyard)),
            ];
            facts
                .iter()
                .flatten()
                .fold(status, |line, fact| format!("{line}; {}", console.say(fact)))
        }
        _ => status,
    };
    let status =
        view.ending.as_ref().map_or(status.clone(), |ending| format!("{status}: {ending}"));
    let Some(tally) = &view.tally else { return status };
    // Seats that are only numbers would run into their counts.
    if let Board::Tiles(_) = view.board {
        let counts = tally.iter().map(u32::to_string).collect::<Vec<_>>().join(", ");
        let counts = match view.ending {
            Some(_) => message!("status-pips", counts = counts),
            None => message!("status-points", counts = counts),
        };
        return format!("{status} ({})", console.say(&counts));
    }
    let counts: Vec<_> =
        view.seats.iter().zip(tally).map(|(seat, count)| format!("{seat} {count}")).collect();
    format!("{status} ({})", counts.join(", "))
}

/// The message `label-NAME`.
pub fn label(console: &Console, name: &str) -> String {
    console.say(&Message::new(format!("label-{name}")))
}

/// Labelled lines, leaving out those with nothing to say.
pub fn fields(console: &Console, fields: Vec<(&str, Option<String>)>) -> String {
    table(
        fields
            .into_iter()
            .filter_map(|(name, text)| Some(vec![label(console, name), text?]))
            .collect(),
    )
}

/// Rows with their columns aligned.
pub fn table(rows: Vec<Vec<String>>) -> String {
    let width = |column: usize| {
        rows.iter()
            .filter_map(|row| row.get(column))
            .map(|cell| cell.chars().count())
            .max()
            .unwrap_or(0)
    };
    let line = |row: &Vec<String>| {
        let cells: Vec<_> = row
            .iter()
            .enumerate()
            .map(|(column, cell)| format!("{cell:0$}", width(column).min(200)))
            .collect();
        cells.join("  ").trim_end().to_owned()
    };
    rows.iter().map(line).collect::<Vec<_>>().join("\n")
}
