//! The sheets to hand out, the key, and the form for the answers.

use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};
use langkah_render::{Block, Page, Table};
use schemars::JsonSchema;
use serde::Serialize;

use super::{Exercise, Kind, mark_maze, mark_tree};
use crate::explain::maze::plan;
use crate::trace::{Standing, Trace, words};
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
    /// The tree or the maze, as text.
    pub position: String,
    /// Its answer as it could be typed for marking, if the key was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer: Option<String>,
}

fn parts(kind: Kind) -> &'static [&'static str] {
    match kind {
        Kind::Alphabeta => &["value", "move", "cuts", "values"],
        Kind::Backtracking => &["nodes", "route", "dead", "order"],
        _ => &["value", "move", "values"],
    }
}

/// The tree as it is before the search, with room to write under each inner node.
fn unsolved(mut trace: Trace) -> Trace {
    trace.events.clear();
    for node in &mut trace.tree {
        let remarks = if node.leaf.is_none() {
            vec![" ".to_owned(), "_______".to_owned()]
        } else {
            Vec::new()
        };
        (node.best, node.standing) = (false, Standing { remarks, ..Standing::default() });
    }
    trace
}

impl Sheets<'_> {
    /// The questions as data. Each is solved, so that one which cannot be is refused.
    pub fn questions(&self) -> Result<Vec<Question>, Message> {
        let mut all = Vec::new();
        for student in &self.set.students {
            for (position, question) in student.questions.iter().zip(1..) {
                let answers = parts(self.set.kind).iter().zip(self.question(position, false)?.1);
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

    fn task(&self) -> Message {
        match self.set.kind {
            Kind::Minimax => message!("sheet-minimax"),
            Kind::Alphabeta => {
                message!("sheet-alphabeta", sign = if self.set.strict { ">" } else { "≥" })
            }
            Kind::Expectimax => message!("sheet-expectimax"),
            Kind::Backtracking => message!("sheet-backtracking"),
        }
    }

    fn label(&self, part: &str) -> String {
        let words = match part {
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

    /// A question's picture if it `is_drawn`, and the answer to each of its parts.
    fn question(
        &self,
        question: &str,
        is_drawn: bool,
    ) -> Result<(Vec<Block>, Vec<String>), Message> {
        let or_none =
            |list: String| if list.is_empty() { self.say(message!("word-none")) } else { list };
        if self.set.kind == Kind::Backtracking {
            let key = mark_maze::Key::new(question, self.language)?;
            let figure = || {
                if self.is_key {
                    key.trace.figure()
                } else {
                    plan(&key.maze, &Trace::default(), &[], &[])
                }
            };
            let order: Vec<_> = key.trace.tree.iter().map(|node| node.text.as_str()).collect();
            let answers = vec![
                order.len().to_string(),
                or_none(key.route.join(" ")),
                or_none(key.dead().join(" ")),
                order.join(" "),
            ];
            let picture =
                is_drawn.then(|| vec![Block::Figure(figure()), Block::Sketch(key.maze.write())]);
            return Ok((picture.unwrap_or_default(), answers));
        }
        let key = mark_tree::Key::new(question, self.set.kind, self.set.strict, self.language)?;
        let shown = if self.is_key { key.trace.clone() } else { unsolved(key.whole.clone()) };
        let inner = key
            .trace
            .tree
            .iter()
            .enumerate()
            .filter(|(_, node)| node.leaf.is_none() && node.standing.value.is_some());
        let values = inner.map(|(index, node)| match node.standing.bound {
            Some(_) => format!("{} {}", key.name(index), words::value(&node.standing)),
            None => format!("{} = {}", key.name(index), words::value(&node.standing)),
        });
        let cuts: Vec<_> = key.trace.pruned.iter().flatten().map(usize::to_string).collect();
        let mut answers = vec![words::value(&key.trace.tree[0].standing), key.best_move()];
        answers.extend((self.set.kind == Kind::Alphabeta).then(|| or_none(cuts.join(" "))));
        answers.push(values.collect::<Vec<_>>().join(", "));
        if !is_drawn {
            return Ok((Vec::new(), answers));
        }
        let reasons = key.trace.events.iter().filter(|step| self.is_key && step.kind == "cut");
        let picture = [Block::Figure(shown.figure()), Block::Sketch(shown.sketch())];
        Ok((
            picture
                .into_iter()
                .chain(reasons.map(|step| Block::Paragraph(step.text.clone())))
                .collect(),
            answers,
        ))
    }
}

impl Written for Sheets<'_> {
    const FORMATS: &'static [Format] = &[Format::Text, Format::Html, Format::Markdown, Format::Csv];

    /// As CSV, the sheets are the blank form, and the key is that form filled in.
    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        let title = if self.is_key { message!("sheet-key") } else { message!("sheet-title") };
        let (mut page, mut table) =
            (Page::new(self.say(title.clone()), self.language), Table::default());
        [&["student", "question"], parts(self.set.kind)]
            .concat()
            .iter()
            .for_each(|key| table.add_column(key, String::new()));
        for student in &self.set.students {
            page.blocks.push(Block::Sheet(self.say(message!(
                "sheet-heading",
                title = title.clone(),
                student = &student.name
            ))));
            page.blocks.push(Block::Paragraph(self.say(self.task())));
            for (question, number) in student.questions.iter().zip(1_usize..) {
                let (picture, answers) = self.question(question, format != Format::Csv)?;
                let lines = parts(self.set.kind).iter().zip(&answers).map(|(part, answer)| {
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
                    [student.name.clone(), number.to_string()]
                        .into_iter()
                        .chain(
                            answers
                                .into_iter()
                                .map(|answer| if self.is_key { answer } else { String::new() }),
                        )
                        .collect(),
                );
            }
        }
        Ok(if format == Format::Csv { table.csv().into() } else { format.print(&page) })
    }
}
