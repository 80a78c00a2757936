//! A tree as an outline: a node to a line, with its children indented below it.

use langkah_core::{Message, message, text};

use super::draft::Draft;
use super::literal::without_comments;
use crate::shape::{MAX_DEPTH, Role, too_large};

/// Where a line's label begins, after any bullets or drawn branches, and that label.
fn split_indent(line: &str) -> (usize, &str) {
    let label = line.trim_start_matches(|letter| " |+`*•-─│├└".contains(letter));
    let indent = &line[..line.len() - label.len()];
    // A minus sign touches its number, and has no dash before it.
    let is_negative = indent.ends_with('-')
        && !indent.ends_with("--")
        && label.split(' ').next().and_then(text::number).is_some();
    let start = indent.len() - usize::from(is_negative);
    (line[..start].chars().count(), &line[start..])
}

/// `None` unless the second line is indented, and no bracket spans lines or holds children.
pub fn read(text: &str) -> Option<Result<Draft, Message>> {
    let text = without_comments(text);
    let lines: Vec<_> = text
        .lines()
        .map(split_indent)
        .zip(1_usize..)
        .filter(|((_, label), _)| !label.trim().is_empty())
        .collect();
    let is_label = |label: &str| {
        (!label.contains(['{', ','])
            || label.matches(',').count() == 1 && Draft::of_label(label).odds.is_some())
            && label.matches(['[', '(']).count() == label.matches([']', ')']).count()
    };
    if lines.get(1)?.0.0 <= lines[0].0.0 || !lines.iter().all(|&((_, label), _)| is_label(label)) {
        return None;
    }
    // The nodes from the root down to the last line's, each with its indent.
    let mut open: Vec<(usize, Draft)> = Vec::new();
    let close_to = |open: &mut Vec<(usize, Draft)>, indent: usize| {
        let mut closed = None;
        while open.len() > 1
            && let Some((own, node)) = open.pop_if(|(own, _)| *own >= indent)
        {
            let parent = open.len() - 1;
            open[parent].1.children.push(node);
            closed = Some(own);
        }
        closed
    };
    for ((indent, label), line) in lines {
        let is_in_line = close_to(&mut open, indent).is_none_or(|sibling| sibling == indent);
        if !is_in_line || open.first().is_some_and(|&(root, _)| indent <= root) {
            return Some(Err(message!(
                "on-line",
                line = line,
                problem = message!("tree-bad-indent")
            )));
        }
        if open.len() > MAX_DEPTH {
            return Some(Err(too_large()));
        }
        let numbers: Option<Vec<_>> = label.split_whitespace().map(text::number).collect();
        match (numbers.filter(|numbers| numbers.len() > 1), open.last_mut()) {
            (Some(leaves), Some((_, parent)))
                if parent.role != Some(Role::Chance) || leaves.len() > 2 =>
            {
                parent.children.extend(leaves.into_iter().map(Draft::leaf))
            }
            (Some(leaves), Some((_, parent))) if Draft::of_label(label).odds.is_none() => {
                parent.children.extend(leaves.into_iter().map(Draft::leaf))
            }
            _ => open.push((indent, Draft::of_label(label))),
        }
    }
    close_to(&mut open, 0);
    open.pop().map(|(_, root)| Ok(root))
}
