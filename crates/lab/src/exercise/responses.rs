//! A class's table of answers: our own form, or what Google Forms or Moodle gives.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::io::Read;

use langkah_core::{Message, message};
use langkah_i18n::Language;

use super::headings::{Content, Heading, Rank};
use super::marks::{Marks, Response, Students};
use super::table::{self, Row};
use super::{Exercise, Kind, moodle};
use crate::trace::words;

/// The indices of a student and of a question.
type Place = (usize, usize);

/// The columns that are read, in order.
struct Columns<'a> {
    headings: &'a Row,
    used: Vec<(usize, Heading)>,
}

fn is_answer(content: &Content) -> bool {
    matches!(content, Content::Answer | Content::Part(_) | Content::Node(_))
}

fn understood(row: &Row, kind: Kind) -> Vec<(usize, Heading)> {
    row.cells
        .iter()
        .enumerate()
        .filter_map(|(column, cell)| Some((column, Heading::read(cell, Some(kind))?)))
        .collect()
}

impl<'a> Columns<'a> {
    fn new(headings: &'a Row, kind: Kind) -> Result<Self, Message> {
        let mut all = understood(headings, kind);
        // With nothing else that answers it, a column named after a question has the answers.
        let answered: HashSet<_> = all
            .iter()
            .filter(|(_, heading)| is_answer(&heading.content))
            .map(|(_, heading)| heading.question)
            .collect();
        for (_, heading) in all.iter_mut().filter(|(_, heading)| {
            heading.content == Content::QuestionText && !answered.contains(&heading.question)
        }) {
            heading.content = Content::Answer;
        }
        let has_whole = all.iter().any(|(_, heading)| heading.content == Content::Answer);
        let mut used = Vec::new();
        for (column, heading) in &all {
            let mut rivals = all.iter().filter(|(other, rival)| {
                other != column
                    && is_answer(&rival.content)
                    && (&rival.content, rival.question) == (&heading.content, heading.question)
            });
            let is_doubtful =
                heading.rank == Rank::Doubtful && (has_whole || heading.content == Content::Number);
            if is_doubtful
                || heading.content == Content::Class
                || rivals.clone().any(|(_, rival)| rival.rank < heading.rank)
            {
                continue;
            }
            if let Some((other, _)) = rivals
                .find(|(_, rival)| rival.rank == heading.rank && heading.content != Content::Answer)
            {
                return Err(message!(
                    "answers-two-columns",
                    one = &headings.cells[*column],
                    other = &headings.cells[*other]
                ));
            }
            used.push((*column, heading.clone()));
        }
        Ok(Self { headings, used })
    }

    /// Which columns were read as what, unless they are those of our own form.
    fn notes(&self) -> Vec<Message> {
        let meaning = |(column, heading): &(usize, Heading)| match &heading.content {
            Content::Part(part) if heading.rank != Rank::Own => {
                Some(format!("{} → {part}", self.headings.cells[*column]))
            }
            Content::Node(node) if heading.rank == Rank::Keyword => {
                Some(format!("{} → {node}", self.headings.cells[*column]))
            }
            _ => None,
        };
        let meanings: Vec<_> = self.used.iter().filter_map(meaning).collect();
        let is_unused = |&(column, cell): &(usize, &String)| {
            !cell.is_empty() && self.used.iter().all(|&(used, _)| used != column)
        };
        let unused: Vec<_> = self
            .headings
            .cells
            .iter()
            .enumerate()
            .filter(is_unused)
            .map(|(_, cell)| cell)
            .collect();
        let read = (!meanings.is_empty())
            .then(|| message!("note-answers-read", names = meanings.join("; ")));
        read.into_iter()
            .chain(
                (!unused.is_empty())
                    .then(|| message!("note-answers-columns", names = words::list(&unused))),
            )
            .collect()
    }

    fn cells<'r>(&self, row: &'r Row, content: Content) -> impl Iterator<Item = &'r str> {
        self.used
            .iter()
            .filter(move |(_, heading)| heading.content == content)
            .filter_map(|&(column, _)| row.cell(column))
    }

    /// A table may have both numbers and names, and the set may have either.
    fn student(&self, row: &Row, set: &Exercise, students: &Students) -> Result<usize, Message> {
        let full: Vec<_> =
            self.cells(row, Content::FirstName).chain(self.cells(row, Content::LastName)).collect();
        let accounts = self
            .cells(row, Content::Account)
            .flat_map(|account| [account, account.split('@').next().unwrap_or(account)]);
        let full = Some(full.join(" ")).filter(|full| !full.is_empty());
        let mut names: Vec<&str> = self
            .cells(row, Content::Number)
            .chain(self.cells(row, Content::Name))
            .chain(accounts)
            .collect();
        names.extend(full.as_deref());
        let place = students.find(&names)?;
        // A mistyped number may be another student's. A short form of the name still shares a word with it.
        let words = |name: &str| {
            name.to_lowercase()
                .split(|letter: char| !letter.is_alphabetic())
                .filter(|word| !word.is_empty())
                .map(str::to_owned)
                .collect::<HashSet<_>>()
        };
        let (own, typed) = (
            &set.students[place],
            self.cells(row, Content::Name).chain(full.as_deref()).collect::<Vec<_>>().join(" "),
        );
        if own.number.is_some()
            && !words(&typed).is_empty()
            && words(&typed).is_disjoint(&words(&own.name))
        {
            return Err(message!("exercise-other-name", name = typed, student = own.label()));
        }
        Ok(place)
    }

    /// A row's answer to each question that it has columns for.
    fn responses(&self, row: &Row, set: &Exercise) -> BTreeMap<Option<usize>, Response> {
        let mut responses = BTreeMap::<_, Response>::new();
        for (column, Heading { content, question, .. }) in
            self.used.iter().filter(|(_, heading)| {
                is_answer(&heading.content) || heading.content == Content::QuestionText
            })
        {
            let (response, cell) = (responses.entry(*question).or_default(), row.cell(*column));
            match content {
                Content::Answer => response.asked_for.extend(set.kind.parts()),
                Content::Part(part) => response.asked_for.push(part),
                _ => {}
            }
            match (content, cell) {
                (Content::QuestionText, Some(text)) => {
                    response.variant = moodle::variant_in(text, set)
                }
                // Moodle's sign for a question that was not answered.
                (_, None) | (Content::Answer, Some("-")) => {}
                (Content::Part(part), Some(cell)) => response.typed += &format!("{part}={cell}; "),
                (Content::Node(node), Some(cell)) => response.typed += &format!("{node}={cell}; "),
                (_, Some(cell)) => {
                    let named = moodle::name_parts(cell, set.kind);
                    response.is_from_moodle |= named.is_some();
                    response.typed += &format!("{}; ", named.as_deref().unwrap_or(cell));
                }
            }
        }
        responses
    }

    /// Each answer of a row.
    fn read(
        &self,
        row: &Row,
        set: &Exercise,
        students: &Students,
    ) -> Result<Vec<(Place, Response)>, Message> {
        let student = self.student(row, set, students)?;
        if (self.headings.cells.len()..row.cells.len()).any(|column| row.cell(column).is_some()) {
            return Err(message!("answers-too-many-cells"));
        }
        let place = |(number, response): (Option<usize>, Response)| {
            // A quiz may shuffle its questions.
            let number = response
                .variant
                .map(|(_, index)| index + 1)
                .or(number)
                .map(|number| number.to_string());
            Ok((
                (
                    student,
                    set.find_question(
                        student,
                        number.as_deref().or(self.cells(row, Content::Question).next()),
                    )?,
                ),
                response,
            ))
        };
        self.responses(row, set).into_iter().map(place).collect()
    }
}

/// Marks a table with a row for each answer or each student. A question with no row is marked as not answered.
pub fn mark_class(set: &Exercise, source: impl Read, language: Language) -> Result<Marks, Message> {
    let tables = table::read(source)?;
    let count = |row: &Row| {
        let headings = understood(row, set.kind);
        let has_answers = headings.iter().any(|(_, heading)| {
            !matches!(heading.content, Content::Node(_))
                && (is_answer(&heading.content) || heading.content == Content::QuestionText)
        });
        // An answer has the same words as a heading, so the earliest row wins.
        (has_answers && headings.len() > 1).then_some((std::cmp::Reverse(row.line), headings.len()))
    };
    let own = || {
        ["student", "question"]
            .iter()
            .chain(set.kind.scored_parts())
            .copied()
            .collect::<Vec<_>>()
            .join(",")
    };
    let (table, index) = table::find_headings(&tables, count)
        .ok_or_else(|| message!("answers-no-headings", names = own()))?;
    let (columns, students) = (Columns::new(&table.rows[index], set.kind)?, Students::of(set));
    let (mut notes, mut responses, mut problems) =
        (columns.notes(), HashMap::<_, (usize, Response)>::new(), Vec::new());
    for row in &table.rows[index + 1..] {
        match columns.read(row, set, &students) {
            Ok(found) => {
                for (place, response) in found {
                    // An attempt that was left blank does not undo an earlier one.
                    let earlier =
                        responses.get(&place).filter(|(_, earlier)| !earlier.typed.is_empty());
                    if earlier.is_none() || !response.typed.is_empty() {
                        notes.extend(earlier.map(|&(earlier, _)| {
                            message!("note-answers-twice", line = row.line, earlier = earlier)
                        }));
                        responses.insert(place, (row.line, response));
                    }
                }
            }
            Err(problem) => problems.push(message!("on-line", line = row.line, problem = problem)),
        }
    }
    let is_varied =
        set.students.iter().any(|student| student.questions != set.students[0].questions);
    if is_varied
        && responses
            .values()
            .any(|(_, response)| response.is_from_moodle && response.variant.is_none())
    {
        notes.push(message!("note-answers-no-variant"));
    }
    let (mut marks, mut absent, blank) = (Vec::new(), Vec::new(), Response::default());
    for (place, student) in set.students.iter().enumerate() {
        let found = |index| responses.get(&(place, index));
        absent.extend(
            (0..student.questions.len())
                .all(|index| found(index).is_none())
                .then(|| student.label()),
        );
        for index in 0..student.questions.len() {
            let mark = set.mark(
                (place, index),
                found(index).map_or(&blank, |(_, response)| response),
                language,
            )?;
            if let Some(((line, _), reason)) = found(index).zip(mark.set_aside.as_ref()) {
                notes.push(message!(
                    "note-answer-set-aside",
                    line = *line,
                    student = student.label(),
                    reason = reason
                ));
            }
            marks.push(mark);
        }
    }
    notes.extend(
        (!absent.is_empty()).then(|| message!("note-answers-absent", names = words::list(&absent))),
    );
    Ok(Marks { marks, problems, notes, language })
}
