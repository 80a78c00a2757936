//! Writes the trace of a learned agent: what it makes of each move.

use langkah_core::{Notation, message};
use langkah_render::Table;
use langkah_runtime::{DynMove, DynState};

use super::node_builder::NodeBuilder;
use crate::trace::{Status, Trace};

/// A move, its value, and from a search its prior and its visits.
pub type Estimate = (DynMove, Option<f64>, Option<(f64, u32)>);

pub fn write_trace(
    trace: &mut Trace,
    builder: &NodeBuilder,
    root: &DynState,
    estimates: &[Estimate],
) {
    let (numbers, has_searched) =
        (trace.numbers(), estimates.iter().any(|(.., search)| search.is_some()));
    let rounded = |value: f64| (value * 1e3).round() / 1e3;
    let parent = trace.add(None, builder.node(root));
    let mut table = Table::new(&["move", "prior", "value", "visits"], trace.language);
    trace.add_step(
        "candidates",
        parent,
        if has_searched { message!("trace-learned-search") } else { message!("trace-learned") },
    );
    for &(choice, value, search) in estimates {
        let (node, text) = (
            trace.add(Some(parent), builder.child(root, choice)),
            builder.game.display_move(root, choice),
        );
        let [shown, prior] = [value, search.map(|(prior, _)| prior)]
            .map(|number| number.map(|number| numbers.number(rounded(number))).unwrap_or_default());
        trace.set(node, |standing| {
            (standing.status, standing.value, standing.visits) =
                (Status::Done, value.map(rounded), search.map(|(_, visits)| visits));
            standing.remarks.extend(search.map(|_| format!("P = {prior}")));
        });
        let sentence = match (value, search) {
            (None, _) => message!("trace-learned-untried", choice = &text, prior = &prior),
            (_, Some((_, visits))) => message!(
                "trace-learned-visited",
                choice = &text,
                prior = &prior,
                visits = visits,
                value = &shown
            ),
            _ => message!("trace-learned-value", choice = &text, value = &shown),
        };
        trace.add_step("estimate", node, sentence);
        table.rows.push(vec![
            text,
            prior,
            shown,
            search.map(|(_, visits)| visits.to_string()).unwrap_or_default(),
        ]);
    }
    trace.tables.push(table.without_blanks());
}
