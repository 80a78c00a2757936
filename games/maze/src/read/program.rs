//! A maze as a program has it: a list of strings, a list of lists, or one string of many lines.

use super::Row;

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// The rows between triple quotes.
fn long_string(rows: &[Row]) -> Option<Vec<Row>> {
    let quotes = ["\"\"\"", "'''"]
        .into_iter()
        .find(|quotes| rows.iter().any(|row| row.text.contains(quotes)))?;
    let mut marked = (0..rows.len()).filter(|&index| rows[index].text.contains(quotes));
    let mut inside = rows[marked.next()?..=marked.next()?].to_vec();
    inside[0].text = inside[0].text.split_once(quotes)?.1.trim_end_matches('\\').to_owned();
    let last = inside.last_mut()?;
    last.text = last.text.split_once(quotes)?.0.to_owned();
    Some(inside)
}

/// A row for each string or innermost list, and how many lines they took. `None` if the list never ends.
fn list(rows: &[Row], start: usize) -> Option<(Vec<Row>, usize)> {
    let (mut found, mut cells, mut depth) = (Vec::new(), Vec::<(String, bool)>::new(), 0_usize);
    for (index, row) in rows.iter().enumerate() {
        let mut rest = &row.text[if index == 0 { start } else { 0 }..];
        while let Some(letter) =
            rest.chars().next().filter(|&letter| letter != '#' && !rest.starts_with("//"))
        {
            let is_end = |letter: char| {
                letter.is_whitespace()
                    || letter == ','
                    || OPENERS.contains(&letter)
                    || CLOSERS.contains(&letter)
            };
            let mut length = letter.len_utf8();
            if OPENERS.contains(&letter) {
                (depth, cells) = (depth + 1, Vec::new());
            } else if CLOSERS.contains(&letter) {
                let are_letters = cells.iter().all(|&(_, is_quoted)| is_quoted);
                let words: Vec<_> = cells.drain(..).map(|(word, _)| word).collect();
                found.extend((!words.is_empty()).then(|| Row {
                    number: row.number,
                    text: words.join(if are_letters { "" } else { "," }),
                }));
                depth = depth.checked_sub(1)?;
                if depth == 0 {
                    return Some((found, index + 1));
                }
            } else if letter == '"' || letter == '\'' {
                let word = rest[1..].split_once(letter)?.0;
                length = word.len() + 2;
                match word.chars().count() {
                    1 => cells.push((word.to_owned(), true)),
                    _ => found.push(Row {
                        number: row.number,
                        text: word.trim_end_matches("\\n").to_owned(),
                    }),
                }
            } else if !is_end(letter) {
                length = rest.find(is_end).unwrap_or(rest.len());
                cells.push((rest[..length].to_owned(), false));
            }
            rest = &rest[length..];
        }
    }
    None
}

/// Where a line's list begins: at its start, or after `=` and any type or call.
fn start_of_list(line: &str) -> Option<usize> {
    let value = line.find('=').map_or(0, |sign| sign + 1);
    let opens = |&(index, _): &(usize, &str)| !line[value + index..].starts_with("[]");
    let start = value + line[value..].match_indices(['[', '{']).find(opens)?.0;
    let is_call = line[..start].ends_with('(');
    (value > 0 || is_call || line[..start].trim().is_empty()).then_some(start)
}

/// The same, with the plain rows of each list in its place. A pair, as in `start = [0, 0]`, stays as it is.
pub fn unwrapped(rows: Vec<Row>) -> Vec<Row> {
    if let Some(inside) = long_string(&rows) {
        return inside;
    }
    if rows.iter().all(|row| !row.text.contains(['[', '{'])) {
        return rows;
    }
    let (mut plain, mut next) = (Vec::new(), 0);
    while let Some(row) = rows.get(next) {
        match start_of_list(&row.text).map(|start| list(&rows[next..], start)) {
            Some(Some((found, used))) if found.len() > 1 || !row.text.contains('=') => {
                plain.extend(found);
                // Two whole literals are two mazes.
                plain.extend((used > 1).then(|| Row { number: row.number, text: String::new() }));
                next += used;
            }
            Some(None) => return [plain, rows[next..].to_vec()].concat(),
            _ => {
                plain.push(row.clone());
                next += 1;
            }
        }
    }
    plain
}
