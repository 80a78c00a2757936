//! Exercises, and the marking of answers.

use langkah_core::{Message, message};
use langkah_lab::exercise::{
    self, Exercise, ExerciseOptions, ListedStudent, Mark, Marks, Question, Sheets,
};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::files::{Files, read_formats};
use crate::shell::quota::Quota;
use crate::{Api, Error, Source};

/// Asks for a set of questions, or for the sheets of one that there is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct ExerciseRequest {
    /// `minimax`, `alphabeta`, `negamax` or `expectimax`, on a tree; `backtracking`, `bfs` or `astar`, in a maze;
    /// `greedy` or `branch-and-bound`, for a knapsack.
    pub kind: String,
    /// `easy`, `medium`, which is the default, or `hard`.
    pub difficulty: Option<String>,
    /// A tree's levels below its root.
    pub depth: Option<usize>,
    /// The children of each of its nodes.
    pub branching: Option<usize>,
    /// A maze's width and height, walls included.
    pub size: Option<[usize; 2]>,
    /// Alpha-beta's rule: `equal`, which is the default, or `strict`.
    pub prune: Option<String>,
    /// How many students, who then go by number.
    pub students: Option<usize>,
    /// Or else their names.
    pub names: Vec<String>,
    /// Or else a class list, with numbers and classes.
    pub roster: Vec<ListedStudent>,
    /// How many questions each has.
    pub questions: Option<usize>,
    /// A tree, a maze or a knapsack of one's own, as the only question.
    pub position: Option<String>,
    /// The source of all randomness.
    pub seed: u64,
    /// A set from an earlier reply, in place of all the above.
    pub set: Option<Exercise>,
    /// Asks for the answers too.
    pub key: bool,
    /// Any of `text`, `html`, `markdown` and `docx`; `csv`, for a table with a row for each answer; and `moodle`.
    #[serde(alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
}

impl ExerciseRequest {
    /// For one question of this kind.
    pub fn new(kind: impl Into<String>) -> Self {
        Self { kind: kind.into(), ..Self::default() }
    }

    fn make(&self, api: &Api) -> Result<Exercise, Message> {
        let students = self.students.unwrap_or(1).max(self.names.len() + self.roster.len());
        let wanted = students.saturating_mul(self.questions.unwrap_or(1));
        api.admit(Quota::QUESTIONS, self.set.as_ref().map_or(wanted, Exercise::question_count))?;
        api.admit(
            Quota::COPIES,
            wanted.saturating_mul(self.position.as_ref().map_or(0, String::len)),
        )?;
        api.admit(Quota::MAZE_SIDE, self.size.into_iter().flatten().max().unwrap_or(0))?;
        let Self { set, key, formats, .. } = self.clone();
        if let Some(stored) = &self.set {
            let is_alone = *self == Self { set, key, formats, seed: self.seed, ..Self::default() };
            return if is_alone {
                exercise::checked_set(stored.clone())
            } else {
                Err(message!("exercise-is-made"))
            };
        }
        exercise::generate(&ExerciseOptions {
            kind: &self.kind,
            difficulty: self.difficulty.as_deref(),
            depth: self.depth,
            branching: self.branching,
            size: self.size,
            prune: self.prune.as_deref(),
            students: self.students,
            names: &self.names,
            roster: &self.roster,
            questions: self.questions,
            position: self.position.as_deref(),
            seed: self.seed,
        })
    }
}

/// A set of questions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct ExerciseReply {
    /// The set, to keep for marking.
    pub set: Exercise,
    /// Its questions, by student.
    pub questions: Vec<Question>,
    /// The sheets or the key, in the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

/// The students of a file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassList {
    /// For a request's `roster`.
    pub students: Vec<ListedStudent>,
    /// How the file was read.
    pub notes: Vec<String>,
}

/// Asks for answers to be marked.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct MarkRequest {
    /// The questions.
    pub set: Exercise,
    /// One answer, as in `value=4, move=B, cuts=4 5`.
    pub answer: Option<String>,
    /// Whose it is, if the set has several students.
    pub student: Option<String>,
    /// Which question it answers, from 1, if the student has several.
    pub question: Option<usize>,
    /// Any of `text`, `csv`, `html` and `markdown`.
    #[serde(default, alias = "format", deserialize_with = "read_formats")]
    pub formats: Vec<String>,
}

impl MarkRequest {
    /// With no answer of its own.
    pub fn new(set: Exercise) -> Self {
        Self { set, answer: None, student: None, question: None, formats: Vec::new() }
    }
}

/// Answers, marked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MarkReply {
    /// By student, and then by question.
    pub marks: Vec<Mark>,
    /// The rows of the table that could not be marked.
    pub errors: Vec<String>,
    /// What was assumed.
    pub notes: Vec<String>,
    /// In the formats that were asked for.
    #[serde(skip_serializing_if = "Files::is_empty")]
    pub files: Files,
}

impl Api {
    /// Makes questions. The same request gives the same ones within a release; to mark with a later
    /// one, keep the reply's `set`.
    pub fn exercise(&self, request: &ExerciseRequest) -> Result<ExerciseReply, Error> {
        let make = || {
            self.check_formats::<Sheets>(&request.formats)?;
            let set = request.make(self)?;
            let sheets = Sheets { set: &set, is_key: request.key, language: self.language };
            Ok(ExerciseReply {
                questions: sheets.questions()?,
                files: Files::of(&sheets, &request.formats)?,
                set,
            })
        };
        make().map_err(|problem| self.refuse(problem))
    }

    /// Reads a class list: a name to a line, or a table as CSV or xlsx.
    pub fn class_list(&self, mut source: Source) -> Result<ClassList, Error> {
        let (students, note) =
            exercise::read_roster(source.open().bytes).map_err(|problem| self.refuse(problem))?;
        Ok(ClassList { students, notes: self.say_all(vec![note]) })
    }

    /// Opens a set that was stored as JSON.
    pub fn exercise_open(&self, mut source: Source) -> Result<Exercise, Error> {
        exercise::read(source.open().bytes).map_err(|problem| self.refuse(problem))
    }

    /// Marks a class's table of answers, or else the request's one answer.
    pub fn mark(&self, request: &MarkRequest, table: Option<Source>) -> Result<MarkReply, Error> {
        let mark = || {
            self.check_formats::<Marks>(&request.formats)?;
            self.admit(Quota::QUESTIONS, request.set.question_count())?;
            let set = &exercise::checked_set(request.set.clone())?;
            let marks = match (table, &request.answer) {
                (Some(mut table), None) => {
                    exercise::mark_class(set, table.open().bytes, self.language)?
                }
                (None, Some(answer)) => exercise::mark(
                    set,
                    request.student.as_deref(),
                    request.question,
                    answer,
                    self.language,
                )?,
                _ => return Err(message!("mark-needs-answers")),
            };
            let files = Files::of(&marks, &request.formats)?;
            Ok(MarkReply {
                marks: marks.marks,
                errors: self.say_all(marks.problems),
                notes: self.say_all(marks.notes),
                files,
            })
        };
        mark().map_err(|problem| self.refuse(problem))
    }
}
