//! `exercise`: make a set of questions or open one, and print it, store it or mark answers to it.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use langkah::lab::{ExerciseReply, ExerciseRequest, MarkRequest};
use langkah_core::{message, text};

use super::arguments::{Exercise, Outputs};
use super::destinations::Destinations;
use crate::console::{Console, Failure};
use crate::maze::arguments::read_size;
use crate::{input, output};

/// The set, in a folder of its sheets.
const SET: &str = "exercise.json";

pub fn run(console: &Console, given: Exercise, seed: Option<u64>) -> Result<(), Failure> {
    let (mut request, stored) = request(console, &given, seed)?;
    let (is_marking, out) =
        (given.answer.is_some() || given.answers.is_some(), given.exercise_out.clone());
    let is_folder = |out: &&PathBuf| {
        out.is_dir() || out.extension().is_none() && out.as_os_str() != input::STANDARD_INPUT
    };
    if let Some(folder) = out.as_ref().filter(is_folder).filter(|_| !is_marking) {
        return fill_folder(
            console,
            request,
            folder,
            given.exercise_format.as_deref().unwrap_or("html"),
            given.per_student,
        );
    }
    if given.per_student {
        return Err(console.refuse(&message!("exercise-needs-folder")));
    }
    let outputs = Outputs {
        lab_format: given.exercise_format,
        lab_out: out.into_iter().collect(),
        no_caption: false,
    };
    // The set's form may have been filled in.
    let form = stored
        .as_ref()
        .map(|set| set.with_file_name("answers.csv"))
        .filter(|form| is_marking && form.exists());
    let inputs: Vec<_> = [&stored, &given.names, &given.answers, &form]
        .into_iter()
        .filter_map(Option::as_deref)
        .collect();
    let destinations = Destinations::new(
        console,
        outputs,
        if given.answers.is_some() { "csv" } else { "text" },
        false,
        &inputs,
    )?;
    if !is_marking {
        request.formats = destinations.formats();
        return destinations
            .write(console, console.busy(|api| api.exercise(&request))?, |reply| &mut reply.files);
    }
    let mut marking = MarkRequest::new(console.busy(|api| api.exercise(&request))?.set);
    (marking.answer, marking.student, marking.question) =
        (given.answer, given.student, given.question);
    marking.formats = destinations.formats();
    let table = given.answers.as_deref().map(|path| input::source(console, path)).transpose()?;
    let reply = console.busy(|api| api.mark(&marking, table))?;
    console.notes(&reply.notes);
    reply.errors.iter().for_each(|error| console.error(error));
    let is_whole = reply.errors.is_empty();
    let marks = given.exercise_out.filter(|path| path.as_os_str() != input::STANDARD_INPUT);
    let backup = marks.as_deref().map(|path| back_up(console, path)).transpose()?.flatten();
    destinations.write(console, reply, |reply| &mut reply.files)?;
    if let Some(marks) = marks {
        let mut notes =
            vec![message!("exercise-marks-written", path = marks.display().to_string())];
        match backup {
            Some(copy) if fs::read(&copy).ok() == fs::read(&marks).ok() => {
                _ = fs::remove_file(copy)
            }
            Some(copy) => {
                notes.push(message!("exercise-marks-kept", path = copy.display().to_string()))
            }
            None => {}
        }
        console.notes(&notes.iter().map(|note| console.say(note)).collect::<Vec<_>>());
    }
    if is_whole { Ok(()) } else { Err(Failure::PartlyRefused) }
}

/// Copies earlier marks to a free name, since the teacher may have filled in those that were set aside.
fn back_up(console: &Console, marks: &Path) -> Result<Option<PathBuf>, Failure> {
    let ending = marks.extension().unwrap_or_default();
    let mut names = (1_u32..)
        .map(|number| marks.with_extension(format!("old-{number}")).with_added_extension(ending));
    let Some(copy) = names.find(|name| !name.exists()).filter(|_| marks.is_file()) else {
        return Ok(None);
    };
    fs::copy(marks, &copy).map_err(|error| console.refuse(&output::refusal(&copy, error)))?;
    Ok(Some(copy))
}

/// The request, and the file of the set if one was named.
fn request(
    console: &Console,
    given: &Exercise,
    seed: Option<u64>,
) -> Result<(ExerciseRequest, Option<PathBuf>), Failure> {
    let named = Path::new(&given.exercise_kind);
    // A kind's name is the kind, even beside a folder of that name, which can be given as `./minimax`.
    let is_path = named.exists() && !langkah::lab::Exercise::is_kind(&given.exercise_kind);
    let stored = is_path.then(|| if named.is_dir() { named.join(SET) } else { named.to_owned() });
    let mut request = ExerciseRequest::new(if is_path { "" } else { &given.exercise_kind });
    if let Some(path) = &stored {
        request.set = Some(console.api.exercise_open(input::source(console, path)?)?);
    }
    (request.difficulty, request.prune) = (given.difficulty.clone(), given.prune.clone());
    (request.depth, request.branching, request.key) =
        (given.tree_depth, given.branching, given.key);
    (request.students, request.questions, request.seed) =
        (given.students, given.questions, seed.unwrap_or(0));
    request.size = given.maze_size.as_deref().map(|size| read_size(console, size)).transpose()?;
    request.position =
        given.own_question.clone().map(|text| input::text_or_input(console, text)).transpose()?;
    if let Some(path) = &given.names {
        let list = console.api.class_list(input::source(console, path)?)?;
        if list.students.is_empty() {
            return Err(
                console.refuse(&message!("exercise-no-names", path = path.display().to_string()))
            );
        }
        console.notes(&list.notes);
        request.roster = list.students;
    }
    Ok((request, stored))
}

/// A file for each student, named by that one's number and name.
fn write_each(
    console: &Console,
    set: &langkah::lab::Exercise,
    folder: &Path,
    format: &str,
    ending: &str,
) -> Result<(), Failure> {
    fs::create_dir_all(folder).map_err(|error| console.refuse(&output::refusal(folder, error)))?;
    let (_spinner, mut taken) = (console.spinner(), HashSet::new());
    for (label, own) in set.by_student() {
        let words: Vec<_> = label
            .split(|letter: char| !letter.is_alphanumeric())
            .filter(|word| !word.is_empty())
            .collect();
        // The prefix also keeps clear of the names that Windows reserves.
        let mut name = format!("sheet-{}", words.join("-").chars().take(50).collect::<String>());
        for copy in 2.. {
            if taken.insert(name.to_lowercase()) {
                break;
            }
            name = format!("{}_{copy}", name.split('_').next().unwrap_or_default());
        }
        let mut request = ExerciseRequest::default();
        (request.set, request.formats) = (Some(own), vec![format.to_owned()]);
        output::write(
            console,
            &folder.join(format!("{name}.{ending}")),
            console.api.exercise(&request)?.files.get(format).unwrap_or_default(),
        )?;
    }
    Ok(())
}

/// Writes the set, its sheets, its key and the form for the answers. Another set is never replaced,
/// and nor is a form that is there, which may have been filled in.
fn fill_folder(
    console: &Console,
    mut request: ExerciseRequest,
    folder: &Path,
    format: &str,
    per_student: bool,
) -> Result<(), Failure> {
    // A quiz for Moodle comes beside the usual sheets.
    let quiz = text::find_name(format, &["moodle", "xml"]).map(|_| format);
    let format = if quiz.is_some() { "html" } else { format };
    (request.key, request.formats) =
        (false, [format, "csv"].into_iter().chain(quiz).map(str::to_owned).collect());
    let sheets = console.busy(|api| api.exercise(&request))?;
    let set_path = folder.join(SET);
    if set_path.exists()
        && console.api.exercise_open(input::source(console, &set_path)?).ok().as_ref()
            != Some(&sheets.set)
    {
        return Err(
            console.refuse(&message!("exercise-folder-taken", path = folder.display().to_string()))
        );
    }
    let mut keyed = ExerciseRequest::default();
    (keyed.set, keyed.key, keyed.formats) =
        (Some(sheets.set.clone()), true, vec![format.to_owned()]);
    let key = console.busy(|api| api.exercise(&keyed))?;
    fs::create_dir_all(folder).map_err(|error| console.refuse(&output::refusal(folder, error)))?;
    let ending = [("text", "txt"), ("markdown", "md"), ("word", "docx")]
        .iter()
        .find(|(name, _)| text::same_name(format, name))
        .map_or(format, |&(_, ending)| ending);
    let file = |reply: &ExerciseReply, format| reply.files.get(format).unwrap_or_default().to_vec();
    let [sheet_path, key_path, form_path] =
        [format!("sheet.{ending}"), format!("key.{ending}"), "answers.csv".to_owned()]
            .map(|name| folder.join(name));
    let set = serde_json::to_string_pretty(&sheets.set).map_err(std::io::Error::from)? + "\n";
    output::write(console, &set_path, set.as_bytes())?;
    output::write(console, &sheet_path, &file(&sheets, format))?;
    output::write(console, &key_path, &file(&key, format))?;
    if !form_path.exists() {
        output::write(console, &form_path, &output::for_spreadsheets(&file(&sheets, "csv")))?;
    }
    let (quiz_path, each_path) = (folder.join("moodle.xml"), folder.join("students"));
    let mut more = Vec::new();
    if let Some(quiz) = quiz {
        output::write(console, &quiz_path, &file(&sheets, quiz))?;
        more.push(message!("exercise-written-moodle", path = quiz_path.display().to_string()));
    }
    if per_student {
        write_each(console, &sheets.set, &each_path, format, ending)?;
        more.push(message!("exercise-written-each", path = each_path.display().to_string()));
    }
    let [sheets_name, key_name, form, folder] =
        [&*sheet_path, &key_path, &form_path, folder].map(|path| path.display().to_string());
    let mut reply = sheets;
    reply.files = Default::default();
    console.reply(&reply, || {
        let written = message!(
            "exercise-written",
            sheets = sheets_name,
            key = key_name,
            form = form,
            folder = folder
        );
        more.iter()
            .chain([&written])
            .map(|sentence| console.say(sentence))
            .collect::<Vec<_>>()
            .join("\n")
    })
}
