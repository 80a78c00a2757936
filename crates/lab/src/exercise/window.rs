//! Marks a node's α or β, as it stands when the node is done.

use langkah_core::{Message, message, text};

use super::answer::{Entry, Verdict};
use super::mark_tree::Key;
use crate::trace::{Role, Trace, words};

const ENDS: [&str; 2] = ["α", "β"];

/// The node and the end of its window that a key such as `B.alpha` names.
pub fn named(key: &str) -> Option<(&str, usize)> {
    let (node, end) = key.rsplit_once('.')?;
    Some((node, text::find_name(end, &["α", "β", "alpha", "beta", "alfa"])? % 2))
}

/// The step at which a node is entered, and the window that it is given.
pub fn inherited(trace: &Trace, node: usize) -> Option<(usize, [f64; 2])> {
    trace.events.iter().enumerate().find_map(|(index, step)| {
        let own = step.changes.iter().filter(|change| change.node == node);
        own.filter_map(|change| Some((index, [change.standing.alpha?, change.standing.beta?])))
            .next()
    })
}

pub fn mark(
    key: &Key,
    node: usize,
    end: usize,
    entry: &Entry,
    verdict: &mut Verdict,
) -> Result<(), Message> {
    let numbers = key.trace.numbers();
    let (trace, given, name) = (&key.trace, entry.number()?, key.name(node));
    let (last, shown) = (key.last_step(node), &trace.tree[node]);
    if shown.leaf.is_some() {
        return Err(message!("answer-leaf-window", node = name));
    }
    let Some(((first, window), value)) = inherited(trace, node).zip(shown.standing.value) else {
        let why = &trace.events[last].text;
        verdict.mistakes.push((last, message!("mistake-value-of-cut", node = name, why = why)));
        return Ok(());
    };
    let is_own = shown.role == Some([Role::Max, Role::Min][end]);
    // With the signs turned, MIN raises its end too.
    let sign = [1.0, -1.0][end];
    let [start, other, value, typed] =
        [window[end], window[1 - end], value, given].map(|number| sign * number);
    let right = if is_own { start.max(value) } else { start };
    // Some courses return before they move the end that closes the window, and some fail hard.
    let values: Vec<_> =
        key.children(node).filter_map(|child| trace.tree[child].standing.value).collect();
    let before = values.iter().rev().skip(1).fold(start, |most, value| most.max(sign * value));
    let is_variant = is_own && value >= other && (typed == before || typed == other);
    if typed == right || is_variant {
        return Ok(());
    }
    let (end, start) = (ENDS[end], numbers.number(window[end]));
    let (step, why) = if is_own {
        let values: Vec<_> = values.into_iter().map(|value| numbers.number(value)).collect();
        (last, message!("mistake-why-own-end", start = start, values = words::list(&values)))
    } else {
        (first, message!("mistake-why-inherited"))
    };
    let (right, given) = (numbers.number(sign * right), numbers.number(given));
    let mistake =
        message!("mistake-window", end = end, node = name, right = right, given = given, why = why);
    verdict.mistakes.push((step, mistake));
    Ok(())
}
