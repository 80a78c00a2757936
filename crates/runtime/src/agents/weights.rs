//! A user's own table of weights, one for each cell.

use langkah_core::{Message, message, text};

use crate::Spec;

/// The name of the option.
pub const OPTION: &str = "weights";

/// So that no sum overflows into the infinity that means a sure win.
const MAX_WEIGHT: f64 = 1e9;

/// The numbers of a table, as in a spreadsheet's file or a program's array.
fn words(table: &str) -> impl Iterator<Item = &str> {
    let numbers = table.rsplit('=').next().unwrap_or(table);
    numbers
        .split(|sign: char| sign.is_whitespace() || "/,;|\"[](){}".contains(sign))
        .filter(|word| !word.is_empty())
}

/// A spreadsheet's accounting format writes -3 as `(3)`.
fn with_signs(table: &str) -> String {
    let is_negative = |rest: &str| {
        rest.split_once(')')
            .is_some_and(|(inside, _)| text::number(inside).is_some_and(f64::is_sign_positive))
    };
    let signed = |(index, rest): (usize, &str)| {
        format!(
            "{}{rest}",
            if index == 0 {
                ""
            } else if is_negative(rest) {
                " -"
            } else {
                "("
            }
        )
    };
    table.split('(').enumerate().map(signed).collect()
}

/// The name of a file, if a spec gives that in the place of a table.
pub fn file_in(spec: &Spec) -> Option<String> {
    let given = spec.options().text(OPTION, "", None)?;
    let is_table = words(&given).take(2).filter(|word| text::number(word).is_some()).count() == 2;
    (!is_table).then_some(given)
}

pub(super) fn read(table: &str, cells: usize) -> Result<Vec<f64>, Message> {
    let read = |word| {
        let weight = text::number(word).filter(|weight| weight.abs() <= MAX_WEIGHT);
        weight.ok_or_else(|| message!("weights-not-a-number", text = text::printable(word, 40)))
    };
    let weights: Vec<_> =
        words(&with_signs(&text::clean(table))).map(read).collect::<Result<_, _>>()?;
    if weights.len() != cells {
        return Err(message!(
            "weights-wrong-count",
            found = weights.len(),
            side = cells.isqrt(),
            cells = cells
        ));
    }
    Ok(weights)
}
