//! The marks of one answer, and of a whole class's table of answers.

use std::collections::HashMap;
use std::io::Read;

use langkah_core::Argument;
use langkah_core::text;
use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};
use langkah_render::{Block, Page, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::answer::{self, Verdict, part_named};
use super::{Exercise, Kind, mark_maze, mark_tree};
use crate::trace::words;
use crate::{Format, Written};

const STUDENT_HEADINGS: &[&str] = &["student", "name", "mahasiswa", "siswa", "nama", "nim"];
const QUESTION_HEADINGS: &[&str] = &["question", "soal"];
const ANSWER_HEADINGS: &[&str] = &["answer", "jawaban"];

/// The mark of one answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mark {
    /// Whose it is.
    pub student: String,
    /// Which of that student's questions, from 1.
    pub question: usize,
    /// The parts that are right.
    pub score: usize,
    /// The parts that are asked for.
    pub out_of: usize,
    /// Whether it has no mistake at all, in its working either.
    pub correct: bool,
    /// The parts that are wrong or left out.
    pub wrong: Vec<&'static str>,
    /// The leaves that should have been cut, and are not.
    pub missing_cuts: Vec<usize>,
    /// The leaves that are cut, and should not have been.
    pub extra_cuts: Vec<usize>,
    /// The mistake that comes first in the search, and why it is one.
    pub first_mistake: Option<String>,
    /// The leaf's number or the node's name at which that mistake lies, where it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mistake_at: Option<String>,
}

/// The marks of some answers.
#[derive(Clone, Debug)]
pub struct Marks {
    /// By student, and then by question.
    pub marks: Vec<Mark>,
    /// The rows of a table that could not be marked, and why.
    pub problems: Vec<Message>,
    /// What was assumed.
    pub notes: Vec<Message>,
    language: Language,
}

/// A name as it is compared. A spreadsheet drops a number's leading zeros, and CSV guards a formula with `'`.
pub(super) fn folded(name: &str) -> String {
    let name = text::clean(name).to_lowercase();
    let words: Vec<_> = name.trim_start_matches('\'').split_whitespace().collect();
    match words[..] {
        [number] if number.bytes().all(|byte| byte.is_ascii_digit()) => {
            number.trim_start_matches('0').to_owned()
        }
        _ => words.join(" "),
    }
}

fn place_of(mistake: &Message) -> Option<String> {
    match mistake.argument("leaf").or(mistake.argument("node"))? {
        Argument::Text(name) => Some(name.clone()),
        Argument::Number(number) => Some(number.to_string()),
        Argument::Message(_) => None,
    }
}

impl Exercise {
    /// The places of a student and a question. Either may be left out where there is only one.
    fn find(
        &self,
        student: Option<&str>,
        question: Option<&str>,
    ) -> Result<(usize, usize), Message> {
        let named = |name: &str| {
            let name = folded(name);
            self.students.iter().position(|student| folded(&student.name) == name)
        };
        let place = match student {
            // A data frame may write a whole number as 1.0.
            Some(name) => named(name).or_else(|| named(name.strip_suffix(".0")?)),
            None => (self.students.len() == 1).then_some(0),
        };
        let names: Vec<_> = self.students.iter().map(|student| &student.name).collect();
        let place = place.ok_or_else(|| {
            message!(
                "exercise-no-such-student",
                name = student.unwrap_or_default(),
                names = words::list(&names)
            )
        })?;
        let count = self.students[place].questions.len();
        let read = |typed: &str| text::number(typed.trim()).filter(|number| number.fract() == 0.0);
        let number =
            question.map_or((count == 1).then_some(1), |typed| Some(read(typed)? as usize));
        let number = number.filter(|number| (1..=count).contains(number));
        Ok((
            place,
            number.ok_or_else(|| {
                message!(
                    "exercise-no-such-question",
                    text = question.unwrap_or_default(),
                    count = count
                )
            })? - 1,
        ))
    }

    fn mark(
        &self,
        (student, index): (usize, usize),
        typed: &str,
        language: Language,
    ) -> Result<Mark, Message> {
        let (student, entries) = (&self.students[student], answer::read(typed));
        let (question, given) = (&student.questions[index], entries.as_deref().unwrap_or_default());
        let Verdict { parts, missing, extra, mistakes } = match self.kind {
            Kind::Backtracking => mark_maze::Key::new(question, language)?.mark(given),
            kind => mark_tree::Key::new(question, kind, self.strict, language)?.mark(given),
        };
        let first = match entries {
            Err(problem) => Some(problem),
            Ok(entries) if entries.is_empty() => Some(message!("answer-blank")),
            Ok(_) => mistakes.into_iter().min_by_key(|&(step, _)| step).map(|(_, mistake)| mistake),
        };
        Ok(Mark {
            student: student.name.clone(),
            question: index + 1,
            score: parts.iter().filter(|&&(_, is_right)| is_right).count(),
            out_of: parts.len(),
            correct: first.is_none(),
            mistake_at: first.as_ref().and_then(place_of),
            wrong: parts
                .iter()
                .filter(|&&(_, is_right)| !is_right)
                .map(|&(name, _)| name)
                .collect(),
            missing_cuts: missing,
            extra_cuts: extra,
            first_mistake: first.map(|mistake| mistake.render(language)),
        })
    }
}

/// Marks one answer.
pub fn mark(
    set: &Exercise,
    student: Option<&str>,
    question: Option<usize>,
    answer: &str,
    language: Language,
) -> Result<Marks, Message> {
    answer::read(answer)?;
    let place = set.find(student, question.map(|number| number.to_string()).as_deref())?;
    Ok(Marks {
        marks: vec![set.mark(place, answer, language)?],
        problems: Vec::new(),
        notes: Vec::new(),
        language,
    })
}

/// A table's rows from its headings on, each with its line. Spreadsheets part cells in several ways.
fn read_table(source: impl Read) -> Result<Vec<(usize, Vec<String>)>, Message> {
    let whole = text::whole(source)?;
    let lines: Vec<_> = whole.lines().map(str::to_owned).collect();
    let is_heading = |cell: &String| {
        [STUDENT_HEADINGS, ANSWER_HEADINGS]
            .iter()
            .any(|names| text::find_name(cell, names).is_some())
            || part_named(cell).is_some()
    };
    let rows = |text: &str, delimiter: u8, before: usize| -> Vec<(usize, Vec<String>)> {
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .flexible(true)
            .delimiter(delimiter)
            .from_reader(text.as_bytes());
        let row = |record: csv::StringRecord| {
            (
                before + record.position().map_or(0, |at| at.line() as usize),
                record.iter().map(text::clean).collect(),
            )
        };
        reader.records().filter_map(Result::ok).map(row).collect()
    };
    let headings = |line: &str, delimiter| {
        rows(line, delimiter, 0)
            .first()
            .map_or(0, |(_, cells)| cells.iter().filter(|cell| is_heading(cell)).count())
    };
    let mut tries = lines.iter().enumerate().take(20).flat_map(|(index, line)| {
        b",;\t".map(|delimiter| (index, delimiter, headings(line, delimiter)))
    });
    let (first, delimiter, _) =
        tries.find(|&(.., count)| count >= 2).ok_or_else(|| message!("answers-no-headings"))?;
    Ok(rows(&lines[first..].join("\n"), delimiter, first))
}

/// Marks a table with a row for each answer. A question with no row is marked as not answered.
pub fn mark_class(set: &Exercise, source: impl Read, language: Language) -> Result<Marks, Message> {
    let mut rows = read_table(source)?.into_iter();
    let (_, headings) = rows.next().unwrap_or_default();
    let columns = |names: &'static [&str]| {
        (0..headings.len())
            .filter(|&column| text::find_name(&headings[column], names).is_some())
            .collect::<Vec<_>>()
    };
    let (students, questions, free) =
        (columns(STUDENT_HEADINGS), columns(QUESTION_HEADINGS), columns(ANSWER_HEADINGS));
    let is_node = |heading: &str| {
        (1..=2).contains(&heading.len())
            && heading.bytes().all(|byte| byte.is_ascii_uppercase())
            && !["ID", "NO"].contains(&heading)
    };
    let parts: Vec<_> = (0..headings.len())
        .filter(|&column| part_named(&headings[column]).is_some() || is_node(&headings[column]))
        .collect();
    let is_unused = |&(column, heading): &(usize, &String)| {
        !heading.is_empty()
            && [&students, &questions, &free, &parts].iter().all(|used| !used.contains(&column))
    };
    let unused: Vec<_> =
        headings.iter().enumerate().filter(is_unused).map(|(_, heading)| heading).collect();
    let mut notes = Vec::from_iter(
        (!unused.is_empty())
            .then(|| message!("note-answers-columns", names = words::list(&unused))),
    );
    let (mut answers, mut problems) = (HashMap::new(), Vec::new());
    for (line, row) in rows.filter(|(_, row)| row.iter().any(|cell| !cell.is_empty())) {
        let cell = |column: &usize| {
            row.get(*column)
                .map(|cell| cell.trim_start_matches('\''))
                .filter(|cell| !cell.is_empty())
        };
        let question = questions.iter().find_map(cell);
        // A table may have both names and numbers, and the set has one or the other.
        let mut places =
            students.iter().filter_map(cell).map(|name| set.find(Some(name), question));
        let place = places
            .clone()
            .find(Result::is_ok)
            .or(places.next())
            .unwrap_or_else(|| set.find(None, question));
        let is_shifted = row.iter().skip(headings.len()).any(|cell| !cell.is_empty());
        match place.and_then(|place| {
            if is_shifted { Err(message!("answers-too-many-cells")) } else { Ok(place) }
        }) {
            Ok(place) => {
                let named = parts
                    .iter()
                    .filter_map(|column| Some(format!("{}={}", headings[*column], cell(column)?)));
                let typed = free
                    .iter()
                    .filter_map(cell)
                    .map(str::to_owned)
                    .chain(named)
                    .collect::<Vec<_>>()
                    .join("; ");
                if let Some((earlier, _)) = answers.insert(place, (line, typed)) {
                    notes.push(message!("note-answers-twice", line = line, earlier = earlier));
                }
            }
            Err(problem) => problems.push(message!("on-line", line = line, problem = problem)),
        }
    }
    let places = set
        .students
        .iter()
        .enumerate()
        .flat_map(|(student, own)| (0..own.questions.len()).map(move |index| (student, index)));
    let marks = places
        .map(|place| set.mark(place, answers.get(&place).map_or("", |(_, typed)| typed), language));
    Ok(Marks { marks: marks.collect::<Result<_, _>>()?, problems, notes, language })
}

impl Written for Marks {
    const FORMATS: &[Format] = &[Format::Text, Format::Csv, Format::Html, Format::Markdown];

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        let keys = [
            "student",
            "question",
            "score",
            "out-of",
            "wrong",
            "missing-cuts",
            "extra-cuts",
            "first-mistake",
        ];
        let (mut table, say) =
            (Table::new(&keys, self.language), |message: Message| message.render(self.language));
        let spaced =
            |leaves: &[usize]| leaves.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        for mark in &self.marks {
            let numbers = [mark.question, mark.score, mark.out_of].map(|number| number.to_string());
            let faults = [
                mark.wrong.join(" "),
                spaced(&mark.missing_cuts),
                spaced(&mark.extra_cuts),
                mark.first_mistake.clone().unwrap_or_default(),
            ];
            table
                .rows
                .push([mark.student.clone()].into_iter().chain(numbers).chain(faults).collect());
        }
        let mut page = Page::new(say(message!("marks-title")), self.language);
        match (format, &self.marks[..]) {
            (Format::Csv, _) => return Ok(table.csv().into()),
            (Format::Text, [mark]) => {
                let verdict = if mark.correct {
                    message!("marks-right", score = mark.score, parts = mark.out_of)
                } else {
                    message!("marks-wrong", score = mark.score, parts = mark.out_of)
                };
                let faults = table
                    .headings
                    .iter()
                    .zip(&table.rows[0])
                    .skip(4)
                    .filter(|(_, cell)| !cell.is_empty());
                return Ok(faults
                    .fold(say(verdict) + "\n", |lines, (heading, cell)| {
                        format!("{lines}{heading}: {cell}\n")
                    })
                    .into());
            }
            _ => page.blocks.push(Block::Table(table.without_blanks())),
        }
        Ok(format.print(&page))
    }
}
