//! The catalogue is whole in both languages, and agrees with the code that uses it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use langkah_core::message;
use langkah_i18n::{Language, Translate};

/// Ids that the code builds from a name. The tests of the lists and the help look at those.
const BUILT_FROM_NAMES: [&str; 14] = [
    "grade-group-",
    "term-",
    "machine-",
    "tactic-",
    "agent-",
    "blurb-",
    "game-",
    "help-",
    "label-",
    "need-",
    "option-",
    "rules-",
    "title-",
    "web-",
];

/// Each message's variables.
fn catalogue(code: &str) -> BTreeMap<String, BTreeSet<String>> {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("locales").join(code));
    let source: String =
        files.unwrap().map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let resource = fluent_syntax::parser::parse(source.as_str()).expect("valid Fluent");
    let describe = |entry: &Entry<&str>| {
        let Entry::Message(message) = entry else { return None };
        let syntax = format!("{:?}", message.value);
        let variables = syntax.split("VariableReference { id: Identifier { name: \"").skip(1);
        Some((
            message.id.name.to_owned(),
            variables.map(|rest| rest.split('"').next().unwrap().to_owned()).collect(),
        ))
    };
    resource.body.iter().filter_map(describe).collect()
}

fn sources(folder: &Path, text: &mut String) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("tests") {
            sources(&path, text);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            *text += &fs::read_to_string(path).unwrap();
        }
    }
}

/// The id and the variable names of a call, from the text after `message!(`.
fn call(text: &str) -> Option<(String, BTreeSet<String>)> {
    let (id, rest) = text.trim_start().strip_prefix('"')?.split_once('"')?;
    let (mut depth, mut outermost) = (0, String::new());
    for letter in rest.chars() {
        match letter {
            '(' => depth += 1,
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            _ if depth == 0 => outermost.push(letter),
            _ => {}
        }
    }
    let names =
        outermost.split(',').filter_map(|part| Some(part.split_once(" =")?.0.trim().to_owned()));
    Some((id.to_owned(), names.collect()))
}

#[test]
fn both_languages_have_the_same_messages_and_variables() {
    let english = catalogue("en");
    assert_eq!(english["at-move"], ["number", "problem"].map(String::from).into());
    assert_eq!(english, catalogue("id"));
}

#[test]
fn every_call_fits_its_message_and_every_message_is_used() {
    let mut code = String::new();
    for folder in ["../../crates", "../../games"] {
        sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), &mut code);
    }
    let english = catalogue("en");
    let calls: Vec<_> = code
        .match_indices("message!(")
        .filter_map(|(place, name)| call(&code[place + name.len()..]))
        .collect();
    for (id, variables) in &calls {
        assert_eq!(english.get(id), Some(variables), "{id}");
    }
    for id in english.keys() {
        let built = BUILT_FROM_NAMES.iter().any(|prefix| id.starts_with(prefix));
        assert!(built || calls.iter().any(|(called, _)| called == id), "{id} is never used");
    }
}

#[test]
fn messages_nest_and_users_text_stays_text() {
    let problem = message!("move-after-end", word = "{ $number }\x1b");
    let placed = message!("at-move", number = 3_usize, problem = problem);
    assert_eq!(
        placed.render(Language::English),
        r#"move 3: "{ $number }\u{1b}" comes after the game is over"#
    );
    assert!(placed.render(Language::Indonesian).starts_with("langkah ke-3: "));
}
