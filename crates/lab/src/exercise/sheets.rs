//! The sheets to hand out, the key, and the form for the answers.

use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};
use langkah_render::{Block, Page, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::key::{self, Solved};
use super::{Exercise, Kind, Subject};
use crate::{Format, Written};

/// A sheet of paper for each student.
pub struct Sheets<'a> {
    /// The questions.
    pub set: &'a Exercise,
    /// Whether they come with their answers.
    pub is_key: bool,
    /// The language of the sheets.
    pub language: Language,
}

/// One student's question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Question {
    /// Whose it is.
    pub student: String,
    /// Which of that student's, from 1.
    pub question: usize,
    /// The tree, the maze or the knapsack, as text.
    pub position: String,
    /// Its answer as it could be typed for marking, if the key was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

impl Sheets<'_> {
    /// The questions as data. Each is solved, so that one which cannot be is refused.
    pub fn questions(&self) -> Result<Vec<Question>, Message> {
        let mut all = Vec::new();
        for student in &self.set.students {
            for (position, question) in student.questions.iter().zip(1..) {
                let answers = self.set.kind.parts().iter().zip(self.answers(&*key::solve(
                    position,
                    self.set,
                    self.language,
                )?));
                let answer =
                    answers.map(
                        |(&part, answer)| {
                            if part == "values" { answer } else { format!("{part}={answer}") }
                        },
                    );
                let answer = self.is_key.then(|| answer.collect::<Vec<_>>().join("; "));
                all.push(Question {
                    student: student.name.clone(),
                    question,
                    position: position.clone(),
                    answer,
                });
            }
        }
        Ok(all)
    }

    fn say(&self, message: Message) -> String {
        message.render(self.language)
    }

    pub(super) fn task(&self) -> Message {
        match self.set.kind {
            Kind::Minimax => message!("sheet-minimax"),
            Kind::Alphabeta => {
                message!("sheet-alphabeta", sign = if self.set.strict { ">" } else { "≥" })
            }
            Kind::Expectimax => message!("sheet-expectimax"),
            Kind::Backtracking => message!("sheet-backtracking"),
            Kind::Negamax => {
                message!("sheet-negamax", sign = if self.set.strict { ">" } else { "≥" })
            }
            Kind::Bfs => message!("sheet-bfs"),
            Kind::Astar => message!("sheet-astar"),
            Kind::Greedy => message!("sheet-greedy"),
            Kind::BranchAndBound => message!("sheet-branch-and-bound"),
        }
    }

    pub(super) fn label(&self, part: &str) -> String {
        let (subject, is_queued) =
            (self.set.kind.subject(), matches!(self.set.kind, Kind::Bfs | Kind::Astar));
        let words = match part {
            "value" if subject == Subject::Maze => message!("sheet-length"),
            "value" if subject == Subject::Knapsack => message!("sheet-profit"),
            "nodes" if is_queued => message!("sheet-expanded"),
            "order" if is_queued => message!("sheet-expanded-order"),
            "taken" => message!("sheet-taken"),
            "best" => message!("sheet-best"),
            "value" => message!("sheet-value"),
            "move" => message!("sheet-move"),
            "cuts" => message!("sheet-cuts"),
            "values" => message!("sheet-values"),
            "nodes" => message!("sheet-nodes"),
            "route" => message!("sheet-route"),
            "dead" => message!("sheet-dead"),
            _ => message!("sheet-order"),
        };
        format!("{} ({part}):", self.say(words))
    }

    fn answers(&self, key: &dyn Solved) -> Vec<String> {
        let or_none =
            |list: String| if list.is_empty() { self.say(message!("word-none")) } else { list };
        key.answers().into_iter().map(or_none).collect()
    }
}

impl Written for Sheets<'_> {
    const FORMATS: &'static [Format] =
        &[Format::Text, Format::Html, Format::Markdown, Format::Csv, Format::Docx, Format::Moodle];

    /// As CSV, the sheets are the blank form, and the key is that form filled in.
    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        if format == Format::Moodle {
            return Ok(self.moodle()?.into());
        }
        let title = if self.is_key { message!("sheet-key") } else { message!("sheet-title") };
        let (mut page, mut table) =
            (Page::new(self.say(title.clone()), self.language), Table::default());
        let has_numbers = self.set.students.iter().any(|student| student.number.is_some());
        [&["number", "student", "question"][usize::from(!has_numbers)..], self.set.kind.parts()]
            .concat()
            .iter()
            .for_each(|key| table.add_column(key, String::new()));
        for student in &self.set.students {
            page.blocks.push(Block::Sheet(self.say(message!(
                "sheet-heading",
                title = title.clone(),
                student = student.label()
            ))));
            page.blocks.push(Block::Paragraph(self.say(self.task())));
            for (question, number) in student.questions.iter().zip(1_usize..) {
                let key = key::solve(question, self.set, self.language)?;
                let (picture, answers) = (
                    if format == Format::Csv { Vec::new() } else { key.picture(self.is_key) },
                    self.answers(&*key),
                );
                let lines = self.set.kind.parts().iter().zip(&answers).map(|(part, answer)| {
                    match self.is_key {
                        true => Block::Paragraph(format!("{} {answer}", self.label(part))),
                        false => Block::Blank(self.label(part)),
                    }
                });
                let heading = Block::Heading(self.say(message!("sheet-question", number = number)));
                page.blocks.push(Block::Together(
                    [heading].into_iter().chain(picture).chain(lines).collect(),
                ));
                table.rows.push(
                    [
                        student.number.clone().unwrap_or_default(),
                        student.name.clone(),
                        number.to_string(),
                    ]
                    .into_iter()
                    .skip(usize::from(!has_numbers))
                    .chain(
                        answers
                            .into_iter()
                            .map(|answer| if self.is_key { answer } else { String::new() }),
                    )
                    .collect(),
                );
            }
        }
        if format == Format::Csv { Ok(table.csv().into()) } else { format.print(&page) }
    }
}
