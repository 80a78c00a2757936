//! Forms of edges that differ from `A -> B` only in their punctuation: Mermaid, and a table of parents and children.

use std::collections::HashMap;

use langkah_core::text;

use super::own::{closes, opens};

/// Mermaid's flowchart as DOT.
pub fn from_mermaid(text: &str) -> Option<String> {
    let mut lines = text.split(['\n', ';']).map(str::trim).filter(|line| {
        !line.is_empty()
            && !["```", "%%", "style ", "class", "linkStyle"]
                .iter()
                .any(|word| line.starts_with(word))
    });
    let [kind, direction] = lines.next()?.split_whitespace().collect::<Vec<_>>()[..] else {
        return None;
    };
    if !["graph", "flowchart"].contains(&kind) || !["TD", "TB", "LR"].contains(&direction) {
        return None;
    }
    let (mut edges, mut labels) = (String::new(), String::new());
    for line in lines {
        let (mut names, mut odds) = (Vec::new(), String::new());
        for end in line.replace("---", "-->").split("-->") {
            let mut nodes = end.trim();
            if let Some((label, rest)) =
                nodes.strip_prefix('|').and_then(|rest| rest.split_once('|'))
            {
                (odds, nodes) = (format!(" [label=\"{}\"]", label.trim_matches('"')), rest);
            }
            let mut name_of = |node: &str| {
                let (name, shape) = node.split_at(node.find(opens).unwrap_or(node.len()));
                let label = shape
                    .trim_matches(|sign| opens(sign) || closes(sign) || "\"/\\ ".contains(sign));
                if !label.is_empty() {
                    labels += &format!("{} [label=\"{label}\"]\n", name.trim());
                }
                name.trim().to_owned()
            };
            names.push(nodes.split('&').map(&mut name_of).collect::<Vec<_>>().join(", "));
        }
        if names.len() > 1 {
            edges += &format!("{}{odds}\n", names.join(" -> "));
        }
    }
    Some(format!("digraph {{\n{edges}{labels}}}"))
}

/// Lines such as `A B`, `A-B` or `A,B,C` as arrows. A name that has one line, with one number, is a leaf.
pub fn from_table(text: &str) -> Option<String> {
    let fields = |line: &str| {
        let is_plain = !line.starts_with([' ', '\t'])
            && !line.contains(|sign| opens(sign) || closes(sign) || ":=>".contains(sign));
        let words = text::words(line).filter(|&word| word != "-").flat_map(|word| {
            let is_number = text::number(word).is_some();
            word.split(move |sign| sign == '-' && !is_number).map(str::to_owned)
        });
        let words: Vec<_> = words.collect();
        (is_plain && words.len() > 1 && text::number(&words[0]).is_none()).then_some(words)
    };
    let mut rows: Vec<_> =
        text.lines().filter(|line| !line.trim().is_empty()).map(fields).collect::<Option<_>>()?;
    let heading = |word: &String, names: &[&str]| text::find_name(word, names).is_some();
    let has_heading = heading(&rows.first()?[0], &["parent", "from", "source", "induk", "dari"]);
    let has_values =
        has_heading && rows.remove(0).get(2).is_some_and(|word| heading(word, &["value", "nilai"]));
    let mut lines = HashMap::new();
    rows.iter().for_each(|row| *lines.entry(&row[0]).or_insert(0) += 1);
    // Rows that share no name are no edges.
    if !rows.iter().any(|row| row[1..].iter().any(|child| lines.contains_key(child))) {
        return None;
    }
    let statement = |row: &Vec<String>| match &row[..] {
        [parent, leaf, value] if has_values => format!("{parent} -> {leaf}\n{leaf} = {value}\n"),
        [leaf, value] if lines[leaf] == 1 && text::number(value).is_some() => {
            format!("{leaf} = {value}\n")
        }
        _ => format!("{} -> {}\n", row[0], row[1..].join(" ")),
    };
    Some(rows.iter().map(statement).collect())
}
