//! The marks of answers, and the table of them.

use std::collections::{HashMap, HashSet};

use langkah_core::Argument;
use langkah_core::text;
use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};
use langkah_render::{Block, Page, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::answer::{self, Verdict};
use super::{Exercise, key};
use crate::trace::words;
use crate::{Format, Written};

/// The mark of one answer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mark {
    /// Whose it is.
    pub student: String,
    /// That student's number, if the class list had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
    /// That student's class, if the class list had one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub class: Option<String>,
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
    /// Why a teacher must look at the answer: a part that scores was not understood. The score then counts only the other parts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub set_aside: Option<String>,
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
    pub(super) language: Language,
}

/// A whole number without what a spreadsheet or a data frame adds: `.0`, or one of `separators` between its thousands. Other text is kept.
pub(super) fn plain_number(cell: &str, separators: &[char]) -> String {
    let groups: Vec<_> = cell.strip_suffix(".0").unwrap_or(cell).split(separators).collect();
    let is_number = groups
        .iter()
        .all(|group| !group.is_empty() && group.bytes().all(|byte| byte.is_ascii_digit()));
    let is_grouped = groups.len() == 1
        || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    if is_number && is_grouped { groups.concat() } else { cell.to_owned() }
}

/// A name as it is compared. A spreadsheet drops a number's leading zeros, and CSV guards a formula with `'`.
pub(super) fn folded(name: &str) -> String {
    let name = plain_number(&text::clean(name), &[',', ' ', '.']).to_lowercase();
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

/// What a student answered to one question.
#[derive(Default)]
pub(super) struct Response {
    pub typed: String,
    /// The parts that the table has a place for.
    pub asked_for: Vec<&'static str>,
    /// The student and the question whose variant a quiz drew.
    pub variant: Option<(usize, usize)>,
    pub is_from_moodle: bool,
}

/// The students of a set, by their names and numbers.
pub(super) struct Students {
    places: HashMap<String, Vec<usize>>,
    count: usize,
    listed: String,
}

impl Students {
    pub fn of(set: &Exercise) -> Self {
        let mut places = HashMap::<_, Vec<_>>::new();
        for (place, student) in set.students.iter().enumerate() {
            let names: HashSet<_> = [&student.name, &student.label()]
                .into_iter()
                .chain(&student.number)
                .map(|name| folded(name))
                .collect();
            names.into_iter().for_each(|name| places.entry(name).or_default().push(place));
        }
        let labels: Vec<_> = set.students.iter().map(|student| student.label()).collect();
        Self { places, count: labels.len(), listed: text::printable(&words::list(&labels), 300) }
    }

    /// The one student whom all of the known `names` fit. None is needed where there is only one.
    pub fn find(&self, names: &[&str]) -> Result<usize, Message> {
        let named = |name: &&str| self.places.get(&folded(name));
        let (known, name): (Vec<_>, _) =
            (names.iter().filter_map(named).collect(), names.join(", "));
        let fitting: Vec<_> = known
            .iter()
            .take(1)
            .flat_map(|first| first.iter())
            .filter(|place| known.iter().all(|other| other.contains(place)))
            .collect();
        match fitting[..] {
            [&place] => Ok(place),
            [] if names.is_empty() && self.count == 1 => Ok(0),
            [] if known.is_empty() => {
                Err(message!("exercise-no-such-student", name = name, names = &self.listed))
            }
            _ => Err(message!("exercise-two-students", name = name)),
        }
    }
}

impl Exercise {
    /// The index of a question. Its number may be left out where there is only one.
    pub(super) fn find_question(
        &self,
        student: usize,
        typed: Option<&str>,
    ) -> Result<usize, Message> {
        let count = self.students[student].questions.len();
        let read = |typed: &str| {
            text::number(typed.split_whitespace().next_back()?)
                .filter(|number| number.fract() == 0.0)
        };
        let number = typed.map_or((count == 1).then_some(1), |typed| Some(read(typed)? as usize));
        let unknown = || {
            message!("exercise-no-such-question", text = typed.unwrap_or_default(), count = count)
        };
        Ok(number.filter(|number| (1..=count).contains(number)).ok_or_else(unknown)? - 1)
    }

    pub(super) fn mark(
        &self,
        place: (usize, usize),
        response: &Response,
        language: Language,
    ) -> Result<Mark, Message> {
        let (student, entries, (owner, index)) = (
            &self.students[place.0],
            answer::read(&response.typed),
            response.variant.unwrap_or(place),
        );
        let key = key::solve(&self.students[owner].questions[index], self, language)?;
        let Verdict { parts, missing, extra, mistakes, unread } =
            key.mark(entries.as_deref().unwrap_or_default());
        let unasked = parts
            .iter()
            .find(|&&(name, is_right)| !is_right && !response.asked_for.contains(&name));
        let (first, set_aside) = match entries {
            Err(problem) => (Some(problem.clone()), Some(problem)),
            Ok(entries) if entries.is_empty() => (Some(message!("answer-blank")), None),
            Ok(_) => (
                mistakes.into_iter().min_by_key(|&(step, _)| step).map(|(_, mistake)| mistake),
                unread.or(unasked.map(|&(name, _)| message!("answer-no-column", name = name))),
            ),
        };
        Ok(Mark {
            student: student.name.clone(),
            number: student.number.clone(),
            class: student.class.clone(),
            question: place.1 + 1,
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
            set_aside: set_aside.map(|reason| reason.render(language)),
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
    let student = Students::of(set).find(student.as_slice())?;
    let place = (
        student,
        set.find_question(student, question.map(|number| number.to_string()).as_deref())?,
    );
    let response = Response {
        typed: answer.to_owned(),
        asked_for: set.kind.parts().to_vec(),
        ..Response::default()
    };
    Ok(Marks {
        marks: vec![set.mark(place, &response, language)?],
        problems: Vec::new(),
        notes: Vec::new(),
        language,
    })
}

impl Written for Marks {
    const FORMATS: &[Format] =
        &[Format::Text, Format::Csv, Format::Html, Format::Markdown, Format::Docx];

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
            "set-aside",
            "number",
            "class",
        ];
        let (mut table, say) =
            (Table::new(&keys, self.language), |message: Message| message.render(self.language));
        let spaced =
            |leaves: &[usize]| leaves.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
        for mark in &self.marks {
            let mut numbers =
                [mark.question, mark.score, mark.out_of].map(|number| number.to_string());
            // A blank cannot be copied into a grade book by mistake.
            if mark.set_aside.is_some() {
                numbers[1].clear();
            }
            let faults = [
                mark.wrong.join(" "),
                spaced(&mark.missing_cuts),
                spaced(&mark.extra_cuts),
                mark.first_mistake
                    .clone()
                    .filter(|mistake| Some(mistake) != mark.set_aside.as_ref())
                    .unwrap_or_default(),
                mark.set_aside.clone().unwrap_or_default(),
                mark.number.clone().unwrap_or_default(),
                mark.class.clone().unwrap_or_default(),
            ];
            table
                .rows
                .push([mark.student.clone()].into_iter().chain(numbers).chain(faults).collect());
        }
        let mut page = Page::new(say(message!("marks-title")), self.language);
        match (format, &self.marks[..]) {
            (Format::Csv, _) => {
                let blank = (8..keys.len())
                    .filter(|&column| table.rows.iter().all(|row| row[column].is_empty()));
                return Ok(table
                    .without(&blank.map(|column| &*table.keys[column]).collect::<Vec<_>>())
                    .csv()
                    .into());
            }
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
                    .take(5)
                    .filter(|(_, cell)| !cell.is_empty());
                return Ok(faults
                    .fold(say(verdict) + "\n", |lines, (heading, cell)| {
                        format!("{lines}{heading}: {cell}\n")
                    })
                    .into());
            }
            _ => page.blocks.push(Block::Table(table.without_blanks())),
        }
        format.print(&page)
    }
}
