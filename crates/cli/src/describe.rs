//! Numbers, values and results in words.

use langkah::{ShowReply, Turn};
use langkah_core::{Message, message, text};

use crate::console::Console;

/// A value to at most four decimals, so that a sum of weights does not show its rounding.
pub fn value(value: f64) -> String {
    let rounded = (value * 1e4).round() / 1e4;
    text::write_number(if rounded == 0.0 || rounded.is_infinite() { value } else { rounded })
}

/// A value with all that qualifies it. A tree's is given in the tree's own numbers.
pub fn full_value(
    console: &Console,
    own: f64,
    of_max: Option<f64>,
    decided_in: Option<u32>,
) -> String {
    let words = match of_max {
        Some(of_max) if of_max != own => {
            console.say(&message!("value-for-min", value = value(of_max), own = value(own)))
        }
        _ => value(own),
    };
    match decided_in {
        Some(plies) if plies > 0 => {
            console.say(&message!("value-proven", value = words, plies = plies))
        }
        _ => words,
    }
}

pub fn seconds(seconds: f64) -> String {
    if seconds < 1.0 { format!("{:.2} ms", seconds * 1e3) } else { format!("{seconds:.2} s") }
}

/// Whose turn it is, or how the game ended, with the count if there is one.
pub fn status(console: &Console, view: &ShowReply) -> String {
    let winner =
        view.payoffs.as_ref().and_then(|payoffs| payoffs.iter().position(|&share| share == 1.0));
    let status = console.say(&match (view.turn, winner) {
        (Turn::Seat(number), _) => message!("status-to-move", seat = &view.seats[number - 1]),
        (Turn::Chance, _) => message!("status-chance"),
        (_, Some(index)) => message!("status-won", seat = &view.seats[index]),
        (_, None) => message!("status-drawn"),
    });
    let status =
        view.ending.as_ref().map_or(status.clone(), |ending| format!("{status}: {ending}"));
    let Some(tally) = &view.tally else { return status };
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
