//! `grade`: one program, or a folder of them.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use langkah::lab::{GradeReply, GradeRequest};
use langkah_arena::outside::is_outside;
use langkah_core::{Message, message};
use langkah_lab::student::Algorithm;
use langkah_render::{Block, Page, Table};
use serde_json::json;

use super::arguments::Grade;
use super::with_bar;
use crate::console::{Console, Failure};
use crate::output;
use crate::submissions::{Submission, Unusable, limited};

/// The time for one position, and the processor time for all.
const TIME_LIMITS: &str = "timeout=5s,cpu=60s";
const MARKS: &str = "marks.csv";

fn grade(console: &Console, request: &GradeRequest) -> Result<GradeReply, Failure> {
    Ok(console.with_programs([&request.agent])?.api.grade(request)?)
}

pub fn run(console: &Console, given: Grade, seed: Option<u64>) -> Result<(), Failure> {
    let Grade { graded_algorithm, graded, graded_prune, grade_out } = given;
    Algorithm::named(&graded_algorithm, graded_prune.as_deref())
        .map_err(|problem| console.refuse(&problem))?;
    let mut request = GradeRequest::new(graded_algorithm, "");
    (request.prune, request.seed) = (graded_prune, seed.unwrap_or_default());
    let path = Path::new(&graded);
    if path.is_dir() {
        return grade_folder(console, &request, path, &grade_out.unwrap_or_else(|| "marks".into()));
    }
    request.agent = match Submission::of_source(path) {
        _ if graded.contains(':') && is_outside(&graded) => graded,
        Some(submission) => {
            let refuse = |Unusable(problem, output)| {
                Failure::Refused(format!("{}\n{output}", console.say(&problem)))
            };
            format!("{},{TIME_LIMITS}", submission.bot().map_err(refuse)?)
        }
        None if !graded.contains(' ') && path.extension().is_some() && !path.exists() => {
            return Err(console.refuse(&message!("grade-no-file", path = graded)));
        }
        None => format!("{},{TIME_LIMITS}", limited(&graded)),
    };
    let ending = grade_out
        .as_ref()
        .map(|out| out.extension().unwrap_or("html".as_ref()).to_string_lossy().into_owned());
    request.formats = ["text".to_owned()].into_iter().chain(ending.clone()).collect();
    let mut reply = console.busy(|_| grade(console, &request))?;
    let files = std::mem::take(&mut reply.files);
    if let Some((out, page)) = grade_out.zip(ending.and_then(|ending| files.get(&ending))) {
        output::write(console, &out, page)?;
    }
    console.reply(&reply, || {
        String::from_utf8_lossy(files.get("text").unwrap_or_default()).trim_end().to_owned()
    })
}

/// A student's marks or why there are none, and the page of feedback.
fn mark(
    console: &Console,
    request: &GradeRequest,
    submission: &Submission,
) -> (Result<GradeReply, String>, Vec<u8>) {
    let graded = submission
        .bot()
        .map_err(|Unusable(problem, output)| (console.say(&problem), output))
        .and_then(|bot| {
            let mut request = request.clone();
            (request.agent, request.formats) =
                (format!("{bot},{TIME_LIMITS}"), vec!["html".to_owned()]);
            request.student = Some(submission.student.clone());
            grade(console, &request).map_err(|failure| match failure {
                Failure::Refused(sentence) => (sentence, String::new()),
                other => (format!("{other:?}"), String::new()),
            })
        });
    match graded {
        Ok(mut reply) => {
            let page = std::mem::take(&mut reply.files).get("html").unwrap_or_default().to_vec();
            (Ok(reply), page)
        }
        Err((reason, output)) => {
            let sentence =
                console.say(&message!("submission-not-run", reason = Message::text(reason)));
            let mut page = Page::new(submission.student.clone(), console.language);
            page.blocks.extend([Block::Paragraph(sentence.clone()), Block::Verbatim(output)]);
            (Err(sentence), page.html().into())
        }
    }
}

fn grade_folder(
    console: &Console,
    request: &GradeRequest,
    folder: &Path,
    out: &Path,
) -> Result<(), Failure> {
    let submissions = Submission::all_in(folder).map_err(|problem| console.refuse(&problem))?;
    // The teacher may have filled in the marks that were left blank.
    let marks = out.join(MARKS);
    if marks.exists() {
        return Err(
            console.refuse(&message!("grade-marks-exist", path = marks.display().to_string()))
        );
    }
    fs::create_dir_all(out).map_err(|error| console.refuse(&output::refusal(out, error)))?;
    let (waiting, (sender, finished)) =
        (Mutex::new(submissions.iter().enumerate()), std::sync::mpsc::channel());
    let mut results = std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let (sender, next) = (sender.clone(), || waiting.lock().ok()?.next());
            let work = move || {
                std::iter::from_fn(next)
                    .for_each(|(place, own)| _ = sender.send((place, mark(console, request, own))))
            };
            std::thread::Builder::new()
                .stack_size(langkah_search::STACK_BYTES)
                .spawn_scoped(scope, work)?;
        }
        drop(sender);
        let results = with_bar(|progress| {
            finished
                .iter()
                .zip(1..)
                .inspect(|&(_, done)| progress(done, submissions.len()))
                .map(|(result, _)| result)
                .collect::<Vec<_>>()
        });
        Ok::<_, Failure>(results)
    })?;
    results.sort_by_key(|&(place, _)| place);

    let mut table =
        Table::new(&["student", "score", "out-of", "mistake", "first-mistake"], console.language);
    for (Submission { student, .. }, (_, (result, page))) in submissions.iter().zip(&results) {
        output::write(
            console,
            &out.join(PathBuf::from(student).with_added_extension("html")),
            page,
        )?;
        let (cells, mut line) = match result {
            Ok(reply @ GradeReply { grading, .. }) => {
                let kind = grading.mistake.as_ref().map_or("", |mistake| mistake.kind).to_owned();
                let first = grading.first_mistake.clone().unwrap_or_default();
                ([grading.score.to_string(), grading.out_of.to_string(), kind, first], json!(reply))
            }
            Err(sentence) => (
                [String::new(), String::new(), "not-run".to_owned(), sentence.clone()],
                json!({ "score": null, "out_of": null, "first_mistake": sentence }),
            ),
        };
        table.rows.push([student.clone()].into_iter().chain(cells).collect());
        line["student"] = student.as_str().into();
        if console.json {
            console.data(&line.to_string())?;
        }
    }
    output::write(console, &marks, &output::for_spreadsheets(table.csv().as_bytes()))?;
    if !console.json {
        console.line(table.without(&["first_mistake"]).text().trim_end())?;
    }
    let unmarked = results.iter().filter(|(_, (result, _))| result.is_err()).count();
    let notes = [
        Some(message!("grade-written", path = marks.display().to_string())),
        (unmarked > 0).then(|| message!("grade-unmarked", count = unmarked)),
    ];
    console.notes(&notes.iter().flatten().map(|note| console.say(note)).collect::<Vec<_>>());
    Ok(())
}
