//! What people draw round a maze's cells: the lines of a Markdown table, and numbers for its rows and columns.

use std::collections::HashSet;

use langkah_core::{Message, message};

use super::Row;
use super::cells::FIELD_ENDS;

/// Without a heading of columns, fewer digits in order could be cells.
const MIN_NUMBERED_ROWS: usize = 5;

/// The line under a table's heading, such as `|---|:-:|`.
fn is_table_rule(row: &Row) -> bool {
    let line = row.text.trim();
    line.matches('|').count() > 2
        && line
            .trim_matches('|')
            .split('|')
            .all(|field| field.contains('-') && field.chars().all(|letter| " :-".contains(letter)))
}

/// A Markdown table becomes a spreadsheet's fields. A maze drawn with `|` and `-` has several such rules.
fn without_table(rows: &mut Vec<Row>) {
    let rules: Vec<_> = (0..rows.len()).filter(|&index| is_table_rule(&rows[index])).collect();
    let [rule @ (1..)] = rules[..] else { return };
    let bars = |row: &Row| row.text.matches('|').count();
    let table = rows[rule - 1..].iter().take_while(|row| bars(row) > 0);
    let length = table.clone().count();
    if length < 3 || table.clone().any(|row| bars(row) != bars(&rows[rule])) {
        return;
    }
    for row in &mut rows[rule - 1..][..length] {
        let line = row.text.trim();
        let line = line.strip_prefix('|').unwrap_or(line);
        row.text = line.strip_suffix('|').unwrap_or(line).replace('|', ",").replace('`', " ");
    }
    rows.remove(rule);
}

/// The number at the start of a row, and the bytes that it takes with the sign after it.
fn row_number(row: &Row) -> Option<(usize, usize)> {
    let line = row.text.trim_start();
    let rest = line.trim_start_matches(|letter: char| letter.is_ascii_digit());
    let number = line[..line.len() - rest.len()].parse().ok()?;
    let cells = (rest.trim_start_matches(' ').strip_prefix([',', ';', '\t', ':']))
        .or(rest.strip_prefix(' '))?;
    Some((number, row.text.len() - cells.len()))
}

/// Whether a line counts the columns: `0 1 2`, `A,B,C` or `1234567890`.
fn is_heading(row: &Row) -> bool {
    let words: Vec<_> = row
        .text
        .split(|letter: char| letter.is_whitespace() || FIELD_ENDS.contains(&letter))
        .filter(|word| !word.is_empty())
        .collect();
    let joined = words.concat().to_lowercase();
    let counts = |labels: &mut dyn Iterator<Item = String>| {
        labels.flat_map(String::into_bytes).take(joined.len()).eq(joined.bytes())
    };
    joined.len() > 2
        && (counts(&mut ('a'..='z').map(String::from))
            || [0_usize, 1].into_iter().any(|first| {
                counts(&mut (first..).map(|number| number.to_string()))
                    || counts(&mut (first..).map(|number| (number % 10).to_string()))
            }))
}

/// The rows without any table round them, and without the numbers of their rows and columns.
pub fn removed(mut rows: Vec<Row>, notes: &mut Vec<Message>) -> Vec<Row> {
    without_table(&mut rows);
    let run = |first: usize| {
        let (start @ (0 | 1), _) = row_number(&rows[first])? else { return None };
        let numbers = rows[first..].iter().map_while(row_number).zip(start..);
        let ends: Vec<_> =
            numbers.map_while(|((number, end), due)| (number == due).then_some(end)).collect();
        let has_heading = first > 0 && is_heading(&rows[first - 1]);
        let is_whole = rows.get(first + ends.len()).and_then(row_number).is_none()
            && (has_heading || first == 0 || row_number(&rows[first - 1]).is_none());
        (is_whole && ends.len() >= if has_heading { 2 } else { MIN_NUMBERED_ROWS }).then_some((
            first,
            ends,
            has_heading,
        ))
    };
    let Some((first, ends, has_heading)) = (0..rows.len()).find_map(run) else { return rows };
    let numbered = &mut rows[first..][..ends.len()];
    // Numbers of several digits either stand in a column of their own, or push their rows along.
    let lengths = |cut: usize| {
        let length =
            |(row, end): (&Row, &usize)| row.text.trim_end().len().saturating_sub(cut * end);
        numbered.iter().zip(&ends).map(length).collect::<HashSet<_>>().len()
    };
    let is_aligned = lengths(0) <= lengths(1);
    for (row, &end) in numbered.iter_mut().zip(&ends) {
        row.text.replace_range(..end, &" ".repeat(if is_aligned { end } else { 0 }));
    }
    notes.push(message!("note-maze-numbered", line = numbered[0].number));
    if has_heading {
        rows.remove(first - 1);
    }
    rows
}
