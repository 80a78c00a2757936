//! The lines round a maze: its terms, such as `time: 60`, its size, a title or a legend.

use std::collections::HashSet;

use langkah_core::{Message, message, text};

use super::{Row, moving_ai};
use crate::grid::{MAX_TIME, Terms};

/// Each term's names, its least value and its greatest.
const TERMS: [(&[&str], u32, u32); 4] = [
    (&["time", "waktu", "time limit", "batas waktu"], 0, MAX_TIME),
    (&["obstacle", "rintangan"], 1, 99),
    (&["points", "poin"], 1, 1_000_000),
    (&["extra", "tambahan"], 1, 1_000_000),
];

fn find_term(name: &str) -> Option<usize> {
    TERMS.iter().position(|(names, ..)| text::find_name(name, names).is_some())
}

/// The value of the term with this name.
pub fn within(name: &str, value: &str) -> Result<u32, Message> {
    let (_, least, most) = TERMS[find_term(name).unwrap_or_default()];
    value.parse().ok().filter(|value| (least..=most).contains(value)).ok_or_else(|| {
        message!(
            "bad-option-value",
            name = name,
            value = value,
            accepts = format!("{least}..{most}")
        )
    })
}

/// Words have several different letters. A maze that is drawn in other letters than ours has few,
/// and so is refused rather than skipped.
fn is_title(line: &str) -> bool {
    let variety = |text: &str| {
        text.chars()
            .filter(|letter| letter.is_alphabetic())
            .flat_map(char::to_lowercase)
            .collect::<HashSet<_>>()
            .len()
    };
    let is_word = |word: &str| {
        word.chars().all(char::is_alphabetic)
            && word.contains(char::is_lowercase)
            && variety(word) > 2
    };
    let is_rule = line.len() > 2 && line.chars().all(|letter| "=-_*`".contains(letter));
    // A row of cells with a word in one of them is a fault, and no title.
    let fields = || line.split([',', ';', '\t']).map(str::trim).filter(|field| !field.is_empty());
    let cells = fields().filter(|field| field.len() == 1 && "01#.SE".contains(field)).count();
    if cells > 1 && 2 * cells >= fields().count() {
        return false;
    }
    is_rule
        || line.split([' ', ':', '=', ',', ';', '"']).any(is_word)
        || variety(&line.replace(['S', 's', 'E', 'e'], "")) > 2
}

/// Whether a line gives the size of the rows below it, as the input of an exercise often does.
fn is_size(line: &str, below: &[Row]) -> bool {
    let numbers: Option<Vec<usize>> =
        text::words(&line.replace(['x', '×'], " ")).map(|word| word.parse().ok()).collect();
    let rows = || below.iter().filter(|row| !row.is_blank());
    let has_width = |width| {
        rows().any(|row| {
            row.text.trim_end().chars().count() == width || text::words(&row.text).count() == width
        })
    };
    match numbers.as_deref() {
        Some(&[one, other]) => [(one, other), (other, one)]
            .iter()
            .any(|&(height, width)| rows().count() == height && has_width(width)),
        Some(&[side]) => side > 1 && rows().count() == side && has_width(side),
        _ => false,
    }
}

/// The terms, and the maze's own rows, which may begin and end with blank ones.
pub fn read<'a>(all: &'a [Row], notes: &mut Vec<Message>) -> Result<(Terms, &'a [Row]), Message> {
    let cleaned = |row: &Row| text::clean(&row.text).trim_matches([',', ';', '"']).to_owned();
    let mut skip = |row: &Row| {
        notes.push(message!(
            "note-maze-title",
            line = row.number,
            text = text::printable(row.text.trim(), 40)
        ))
    };
    let (mut terms, mut first, mut end) = (Terms::default(), 0, all.len());
    for (index, row) in all.iter().enumerate().rev().filter(|(_, row)| !row.is_blank()) {
        if !is_title(&cleaned(row)) {
            break;
        }
        end = index;
    }
    // If all is words, the first of them is a fault to be named.
    if all[..end].iter().all(Row::is_blank) {
        return Ok((terms, all));
    }
    for (index, row) in all[..end].iter().enumerate().filter(|(_, row)| !row.is_blank()) {
        let line = cleaned(row);
        let spaced = || line.rsplit_once(' ').filter(|(_, value)| text::number(value).is_some());
        let (name, value) = line.split_once([':', '=']).or_else(spaced).unwrap_or_default();
        match find_term(name) {
            _ if moving_ai::begins(row) => return Ok((terms, &all[index..])),
            Some(term) => {
                let value = within(name.trim(), value.trim())
                    .map_err(|problem| row.fault(name.len() + 1, problem))?;
                match term {
                    0 => terms.time = Some(value),
                    _ => {
                        *[&mut terms.obstacle, &mut terms.points, &mut terms.extra][term - 1] =
                            value
                    }
                }
            }
            None if is_title(&line) || is_size(&line, &all[index + 1..end]) => skip(row),
            None => break,
        }
        first = index + 1;
    }
    for row in all[end..].iter().filter(|row| !row.is_blank()) {
        match cleaned(row).split_once([':', '=']) {
            Some((name, _)) if find_term(name).is_some() => {
                return Err(row.fault(0, message!("maze-term-below", name = name)));
            }
            _ => skip(row),
        }
    }
    Ok((terms, &all[first..end]))
}
