//! The lines round a maze: its terms, such as `time: 60`, its size and its ends, a title or a legend.

use std::collections::HashSet;

use langkah_core::{Message, message, text};

use super::{Legend, Row, moving_ai};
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

fn is_rule(line: &str) -> bool {
    line.len() > 2 && line.chars().all(|letter| "=-_*`".contains(letter))
}

/// Whether a remark says that 0 is the wall, as in `1 = path, 0 = wall`.
fn says_zero_is_wall(line: &str) -> bool {
    let line = line.to_lowercase().replace(' ', "");
    let says = |wall: &&str| {
        ["=", ":"].iter().any(|sign| {
            line.split([',', ';', '(', ')']).any(|part| {
                part.ends_with(&format!("0{sign}{wall}"))
                    || part.ends_with(&format!("{wall}{sign}0"))
            })
        })
    };
    ["wall", "walls", "dinding", "tembok"].iter().any(says)
}

/// Words have several different letters. A maze that is drawn in other letters than ours has few,
/// and so is refused rather than skipped.
fn is_title(line: &str, legend: &Legend) -> bool {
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

    // A row of cells with a word in one of them is a fault, and no title.
    let fields = || line.split([',', ';', '\t']).map(str::trim).filter(|field| !field.is_empty());
    let cells = fields().filter(|field| field.len() == 1 && "01#.SE".contains(field)).count();
    if cells > 1 && 2 * cells >= fields().count() {
        return false;
    }
    is_rule(line)
        || line.split([' ', ':', '=', ',', ';', '"']).any(is_word)
        || variety(&line.replace(['S', 's', 'E', 'e'], "")) > 2
            && !legend.might_draw(line)
            && 2 * variety(line) > line.matches(char::is_alphabetic).count()
}

/// The whole numbers of a line that has nothing else.
fn numbers_in(line: &str) -> Option<Vec<u32>> {
    text::words(&line.replace(['x', '×', '(', ')', '[', ']'], " "))
        .map(|word| word.parse().ok())
        .collect()
}

/// How many cells a row may have: its words, or else its characters.
fn widths(row: &Row) -> [usize; 2] {
    let (words, letters) = (text::words(&row.text).count(), row.text.trim().chars().count());
    let are_single =
        text::words(&row.text).all(|word| word.len() == 1 || text::number(word).is_some());
    if words > 1 && are_single { [words, letters] } else { [letters; 2] }
}

/// The numbers of a line that is no row of the maze, of which `model` is one.
fn number_line(row: &Row, model: &Row, height: usize) -> Option<Vec<u32>> {
    let numbers = numbers_in(&text::clean(&row.text)).filter(|numbers| !numbers.is_empty())?;
    let ([width, _], model_words) = (widths(model), text::words(&model.text).count());
    let is_counting =
        numbers.len() > 2 && numbers.len() == width && numbers.iter().copied().eq(0..width as u32);
    let is_apart = match numbers[..] {
        [side] => {
            side > 1
                && side as usize == width
                && side as usize <= height
                && row.text.trim().len() < width
        }
        [_, _] | [_, _, _, _] | [_, _, _, _, _, _] => {
            !model.text.contains(char::is_numeric)
                || numbers.len() != model_words
                || numbers.len() == 2 && numbers.contains(&2) && height == 3
        }
        _ => false,
    };
    (is_counting || is_apart).then(|| if is_counting { Vec::new() } else { numbers })
}

/// The cell that a line such as `start = (0, 0)` gives, and whether it is the exit.
fn named_end(line: &str) -> Option<(bool, [u32; 2])> {
    const NAMES: [&str; 11] = [
        "start", "source", "mulai", "awal", "exit", "end", "goal", "finish", "tujuan", "akhir",
        "keluar",
    ];
    let (name, value) = line.split_once([':', '=']).or_else(|| line.split_once(' '))?;
    Some((text::find_name(name, &NAMES)? >= 4, numbers_in(value)?.try_into().ok()?))
}

/// A file, parted into the maze and what is round it.
pub struct Parts<'a> {
    pub terms: Terms,
    /// The pairs of numbers that may be its start and its exit.
    pub pairs: Vec<[u32; 2]>,
    /// The digit for a wall, if a remark gives it.
    pub wall: Option<u8>,
    /// The maze's own rows, which may begin and end with blank ones.
    pub rows: &'a [Row],
}

pub fn read<'a>(
    all: &'a [Row],
    legend: &Legend,
    notes: &mut Vec<Message>,
) -> Result<Parts<'a>, Message> {
    // A line of one sign is a row where other rows of its length have that sign too.
    let drawn = all
        .iter()
        .map(|row| row.text.trim())
        .filter(|line| line.contains(['=', '-', '_', '*']) && !is_title(line, legend));
    let signs: HashSet<_> = drawn
        .flat_map(|line| {
            "=-_*"
                .chars()
                .filter(|&sign| line.contains(sign))
                .map(|sign| (sign, line.chars().count()))
        })
        .collect();
    let is_row = |line: &str| {
        is_rule(line)
            && line
                .chars()
                .all(|sign| legend.cell(sign).is_some() || signs.contains(&(sign, line.len())))
    };
    let is_title = |line: &str| is_title(line, legend) && !is_row(line);
    let cleaned = |row: &Row| text::clean(&row.text).trim_matches([',', ';', '"']).to_owned();
    let mut skip = |row: &Row| {
        notes.push(message!(
            "note-maze-title",
            line = row.number,
            text = text::printable(row.text.trim(), 40)
        ))
    };
    let (mut terms, mut first, mut end) = (Terms::default(), 0, all.len());
    let filled: Vec<_> = all.iter().filter(|row| !row.is_blank()).collect();
    // Lines of numbers come first or last, and are short.
    let middle = filled
        .iter()
        .skip(filled.len().saturating_sub(1) / 2)
        .take(3)
        .filter(|row| !is_title(&cleaned(row)));
    let model = middle.rev().max_by_key(|row| row.text.trim().len());
    let numbers_of = |row: &Row| number_line(row, model?, filled.len());
    for (index, row) in all.iter().enumerate().rev().filter(|(_, row)| !row.is_blank()) {
        if !is_title(&cleaned(row)) && numbers_of(row).is_none() {
            break;
        }
        end = index;
    }
    // If all is words, the first of them is a fault to be named.
    if all[..end].iter().all(Row::is_blank) {
        return Ok(Parts { terms, pairs: Vec::new(), wall: None, rows: all });
    }
    for (index, row) in all[..end].iter().enumerate().filter(|(_, row)| !row.is_blank()) {
        let line = cleaned(row);
        let spaced = || line.rsplit_once(' ').filter(|(_, value)| text::number(value).is_some());
        let (name, value) = line.split_once([':', '=']).or_else(spaced).unwrap_or_default();
        match find_term(name) {
            _ if moving_ai::begins(row) => {
                return Ok(Parts { terms, pairs: Vec::new(), wall: None, rows: &all[index..] });
            }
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
            None if is_title(&line) || numbers_of(row).is_some() => skip(row),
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
    let (rows, around) = (&all[first..end], || all[..first].iter().chain(&all[end..]));
    let mut pairs: Vec<_> = around()
        .filter_map(numbers_of)
        .flat_map(|numbers| numbers.as_chunks().0.to_vec())
        .collect();
    let height = rows.iter().filter(|row| !row.is_blank()).count();
    let is_size = |pair: &[u32; 2]| {
        pair.contains(&(height as u32))
            && model.is_some_and(|model| {
                widths(model).contains(&((pair[0] as usize + pair[1] as usize) - height))
            })
    };
    pairs.drain(..usize::from(pairs.first().is_some_and(is_size)));
    let mut named: Vec<_> = around().filter_map(|row| named_end(&cleaned(row))).collect();
    named.sort_by_key(|&(is_exit, _)| is_exit);
    pairs.extend(named.into_iter().map(|(_, pair)| pair));
    Ok(Parts {
        terms,
        pairs,
        wall: around().any(|row| says_zero_is_wall(&row.text)).then_some(0),
        rows,
    })
}
