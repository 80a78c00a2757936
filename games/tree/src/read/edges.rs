//! A tree as its edges, a statement to a line: `A -> B, C`, `A: B C` and `D = 6`, or Graphviz's DOT.

use langkah_core::{Message, message, text};

use super::draft::Draft;
use super::edge_dialects::{from_mermaid, from_table};
use super::literal::without_comments;
use super::own::read_odds;

/// What DOT may set for a whole graph.
const SETTINGS: &[&str] = &[
    "node", "edge", "graph", "rankdir", "rank", "label", "size", "ordering", "splines", "ranksep",
    "nodesep",
];

fn words(list: &str) -> impl Iterator<Item = &str> {
    text::words(list)
        .map(|word| word.trim_matches(['{', '}', '[', ']']))
        .filter(|word| !word.is_empty())
}

/// A statement without its attributes, and the label among them.
fn split_label(statement: &str) -> (&str, Option<String>) {
    let Some((body, attributes)) = statement.split_once('[').filter(|(_, rest)| rest.contains('='))
    else {
        return (statement, None);
    };
    let label = attributes
        .split_once("label")
        .and_then(|(_, rest)| rest.trim_start().strip_prefix('='))
        .map(str::trim_start);
    let value = label.map(|label| match label.strip_prefix('"') {
        Some(quoted) => quoted.split('"').next(),
        None => label.split([',', ' ', ']']).next(),
    });
    (body, value.flatten().map(|label| label.replace("\\n", " ")))
}

fn read_statement(statement: &str, definitions: &mut Vec<Draft>) -> Option<()> {
    let (body, label) = split_label(statement);
    let arrowed =
        body.replace("--", "->").replace("->>", "->").replace("=>", "->").replace('→', "->");
    let is_edge = arrowed.contains("->");
    let parts: Vec<_> =
        if is_edge { arrowed.split("->").collect() } else { body.splitn(2, [':', '=']).collect() };
    match (&parts[..], words(parts[0]).next()?) {
        (_, first) if SETTINGS.contains(&first) && !is_edge => {}
        ([_], _) => {
            let labelled = Draft::of_label(label.as_deref().unwrap_or_default());
            definitions.extend(
                words(body).map(|name| Draft { name: Some(name.to_owned()), ..labelled.clone() }),
            );
        }
        ([name, value], _) if !is_edge && let Some(value) = text::number(value.trim()) => {
            definitions.push(Draft {
                value: Some(value),
                ..Draft::named(name.trim().trim_matches(['"', '\'']))
            });
        }
        _ => {
            let odds = label.as_deref().and_then(read_odds).filter(|odds| odds.fract() != 0.0);
            for pair in parts.windows(2) {
                let child = |word: &str| Draft {
                    odds,
                    ..if word.contains([':', '=', '(']) {
                        Draft::of_label(word)
                    } else {
                        Draft::of_word(word)
                    }
                };
                let (parent, children) = (
                    Draft::of_label(&pair[0].replace(['"', '\''], "")),
                    words(pair[1]).map(child).collect(),
                );
                let name = parent
                    .name
                    .or(parent.value.map(text::write_number))
                    .or(parent.role.map(|role| role.name().to_owned()));
                definitions.push(Draft {
                    name: Some(name?),
                    role: parent.role,
                    children,
                    ..Draft::default()
                });
            }
        }
    }
    Some(())
}

/// `None` if the text has no arrow, and is not all lines of a name and its children.
pub fn read(text: &str) -> Option<Result<Vec<Draft>, Message>> {
    let text = without_comments(text);
    let text = from_mermaid(&text).or_else(|| from_table(&text)).unwrap_or(text);
    let is_dot = text.split_once('{').is_some_and(|(head, _)| {
        !head.contains('=')
            && head.split_whitespace().take(2).any(|word| word == "digraph" || word == "graph")
    });
    let body =
        if is_dot { text.split_once('{')?.1.trim_end().trim_end_matches('}') } else { &text };
    let lines = || body.lines().filter(|line| !line.trim().is_empty());
    let has_arrow = |line: &str| {
        ["->", "→", "=>"].iter().any(|arrow| {
            line.split(['[', '(', '{']).next().is_some_and(|head| head.contains(arrow))
        })
    };
    let is_listing = |line: &str| {
        !line.starts_with(' ')
            && line.contains([':', '='])
            && !line.contains(['[', '(', '{', ']', ')', '}'])
    };
    if !(is_dot || lines().any(has_arrow) || lines().count() > 1 && lines().all(is_listing)) {
        return None;
    }
    let mut definitions = Vec::new();
    for statement in
        body.split(['\n', ';']).map(str::trim).filter(|statement| words(statement).next().is_some())
    {
        let halves = statement.split_once('=').and_then(|(_, value)| value.trim().split_once(','));
        if halves.is_some_and(|(whole, part)| {
            whole.parse::<i64>().is_ok() && part.parse::<u64>().is_ok()
        }) {
            return Some(Err(message!("tree-decimal-comma")));
        }
        if read_statement(statement, &mut definitions).is_none() {
            return Some(Err(message!("tree-bad-edge", text = text::printable(statement, 40))));
        }
    }
    Some(Ok(definitions))
}
