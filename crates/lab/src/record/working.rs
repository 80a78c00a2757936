//! An evaluation's arithmetic, in a form that can be checked by hand.

use crate::trace::words::Numbers;
use langkah_core::notation::grid;
use langkah_core::{Message, Term, Working, message};
use langkah_i18n::term_name;
use langkah_render::Table;

use crate::trace::Trace;

/// As in `8 − 4`.
fn difference(working: &Working, numbers: Numbers) -> String {
    format!("{} − {}", numbers.number(working.counts[0]), numbers.factor(working.counts[1]))
}

/// The sentence for a leaf whose terms add up to `value`. Any table of weights is added to the trace.
pub fn sentence(trace: &mut Trace, node: &str, terms: &[Term], value: &str) -> Message {
    let numbers = trace.numbers();
    let part = |term: &Term| {
        let weight = if term.weight == 1.0 {
            String::new()
        } else {
            format!("{} × ", numbers.factor(term.weight))
        };
        let counted = match &term.working {
            Some(working) if terms.len() == 1 && weight.is_empty() => difference(working, numbers),
            Some(working) => format!("({})", difference(working, numbers)),
            None => numbers.factor(term.value),
        };
        (format!("{weight}{}", term_name(term.name, numbers.0)), format!("{weight}{counted}"))
    };
    let (names, parts): (Vec<_>, Vec<_>) = terms.iter().map(part).unzip();
    let mut counts = Vec::new();
    for (name, working) in terms.iter().filter_map(|term| Some((term.name, term.working.as_ref()?)))
    {
        let side = |side: usize| {
            let seat = trace.seats.get(working.seat.index() ^ side).cloned().unwrap_or_default();
            let (count, items) = (numbers.number(working.counts[side]), &working.items[side]);
            match items.join(if working.weights.is_empty() { ", " } else { " + " }) {
                list if list.is_empty() => message!("working-count", seat = seat, count = count),
                list => message!("working-items", seat = seat, count = count, list = list),
            }
        };
        counts.push(trace.say(message!(
            "working-term",
            name = term_name(name, numbers.0),
            own = side(0),
            theirs = side(1)
        )));
        add_weights(trace, &working.weights);
    }
    message!(
        "trace-horizon-working",
        node = node,
        name = names.join(" + "),
        sum = parts.join(" + "),
        value = value,
        counts = counts.join(" ")
    )
}

fn add_weights(trace: &mut Trace, weights: &[f64]) {
    let numbers = trace.numbers();
    if weights.is_empty() || trace.tables.iter().any(|table| table.keys[0] == "weights") {
        return;
    }
    let (side, mut table) = (weights.len().isqrt(), Table::new(&["weights"], trace.language));
    grid::letters(side).into_iter().for_each(|letter| table.add_column(&letter.clone(), letter));
    let row = |(weights, row): (&[f64], usize)| {
        [row.to_string()]
            .into_iter()
            .chain(weights.iter().copied().map(|value| numbers.number(value)))
            .collect()
    };
    table.rows = weights.chunks(side).zip(1..).map(row).collect();
    trace.tables.push(table);
}
