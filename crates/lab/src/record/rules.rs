//! Tells which rule fired, and on which line.

use langkah_core::board::{Board, Grid};
use langkah_core::{Event, Message, Notation, message};
use langkah_runtime::{DynEvent, DynState};

use super::node_builder::NodeBuilder;
use crate::trace::{Node, Status, Trace, words};

#[derive(Default)]
pub struct Rules {
    /// Each rule that was tried, with the moves that it allows.
    tried: Vec<(u8, Vec<String>)>,
    rated: Vec<(Node, f64)>,
    /// The names of each line's cells, and all their places.
    lines: Vec<String>,
    cells: Vec<usize>,
}

/// Rows with no names are counted from the bottom, as counters stack.
fn cell_name(grid: &Grid, cell: usize) -> String {
    let (column, row) = (&grid.columns[cell % grid.columns.len()], cell / grid.columns.len());
    match grid.rows[row].as_str() {
        "" => format!("({column},{})", grid.rows.len() - row),
        row => format!("{column}{row}"),
    }
}

fn purpose(rule: u8) -> Message {
    match rule {
        1 => message!("rule-complete"),
        2 => message!("rule-block"),
        3 => message!("rule-fork"),
        4 => message!("rule-stop-fork"),
        5 => message!("rule-threaten"),
        _ => message!("rule-stop-threat"),
    }
}

impl Rules {
    pub fn has_run(&self) -> bool {
        !self.tried.is_empty()
    }

    pub fn on(&mut self, event: &DynEvent, builder: &NodeBuilder, root: &DynState) {
        match *event {
            Event::Rule { number, allowed } => {
                self.tried.push((number, builder.texts(root, allowed)))
            }
            Event::Rate { candidate, values } if self.has_run() => {
                self.rated.push((builder.child(root, candidate), values[0]))
            }
            Event::Lines { ends } => {
                for end in ends {
                    let Board::Grid(grid) = builder.game.board(&(**end).to_state()) else {
                        continue;
                    };
                    let cells = (0..grid.cells.len()).filter(|&cell| grid.cells[cell].winning);
                    self.lines.push(
                        cells
                            .clone()
                            .map(|cell| cell_name(&grid, cell))
                            .collect::<Vec<_>>()
                            .join("-"),
                    );
                    self.cells.extend(cells);
                }
            }
            _ => {}
        }
    }

    pub fn allowed(&self) -> &[String] {
        self.tried.last().map_or(&[], |(_, allowed)| allowed)
    }

    pub fn fired(&self) -> Option<u8> {
        self.tried.last().filter(|(_, allowed)| !allowed.is_empty()).map(|&(rule, _)| rule)
    }

    /// Why the move was played, in a few words.
    pub fn reason(&self) -> Message {
        match self.fired() {
            Some(rule) => {
                message!(
                    "rule-reason",
                    number = u32::from(rule),
                    purpose = purpose(rule),
                    lines = words::list(&self.lines)
                )
            }
            None => message!("rule-reason-none"),
        }
    }

    pub fn write_trace(self, trace: &mut Trace, root: Node, choice: &str) {
        let numbers = trace.numbers();
        let (reason, has_fired) = (self.reason(), self.fired().is_some());
        let root = trace.add(None, Node { lit: self.cells, ..root });
        for (rule, allowed) in self.tried {
            let (number, purpose) = (u32::from(rule), purpose(rule));
            let sentence = match allowed[..] {
                [] => message!("trace-rule-idle", number = number, purpose = purpose),
                _ => message!(
                    "trace-rule-fires",
                    number = number,
                    purpose = purpose,
                    moves = words::list(&allowed)
                ),
            };
            trace.add_step("rule", root, sentence).moves = allowed;
        }
        if !has_fired {
            trace.add_step("rule", root, message!("trace-no-rule"));
        }
        let mut chosen = root;
        for (node, value) in self.rated {
            let (text, node) = (node.text.clone(), trace.add(Some(root), node));
            trace.set(node, |standing| {
                (standing.status, standing.value) = (Status::Done, Some(value))
            });
            trace.add_step(
                "rate",
                node,
                message!("trace-open-lines", choice = &text, value = numbers.number(value)),
            );
            chosen = if text == choice { node } else { chosen };
        }
        trace.add_step(
            "pick",
            chosen,
            message!("trace-rule-pick", choice = choice, reason = reason),
        );
        trace.remarks.extend(trace.events.last().map(|step| step.text.clone()));
    }
}
