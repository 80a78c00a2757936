//! Writes the trace of divide and conquer: the splits, the matches and the merges.

use langkah_core::{Event, Notation, message};
use langkah_runtime::{DynEvent, DynGame, DynMove, DynState};

use crate::trace::{Node, Status, Trace};

enum Action {
    Split(String, String),
    Match(String, Option<String>),
    /// The part, and its lightest and heaviest move.
    Combine(String, Option<[String; 2]>),
}

#[derive(Default)]
pub struct DivideAndConquer(Vec<Action>);

impl DivideAndConquer {
    pub fn has_run(&self) -> bool {
        !self.0.is_empty()
    }

    pub fn on(&mut self, event: &DynEvent, game: &DynGame, root: &DynState) {
        let text = |piece: DynMove| game.write_move(root, piece);
        let part = |pieces: &[DynMove]| {
            format!("[{}]", pieces.iter().copied().map(text).collect::<Vec<_>>().join(" "))
        };
        self.0.push(match *event {
            Event::Split { left, right } => Action::Split(part(left), part(right)),
            Event::Match { piece, fit } => Action::Match(text(piece), fit.map(text)),
            Event::Combine { pieces, extremes } => {
                Action::Combine(part(pieces), extremes.map(|(least, most)| [least, most].map(text)))
            }
            _ => return,
        });
    }

    pub fn write_trace(self, trace: &mut Trace) {
        let Some(Action::Combine(hand, answer)) = self.0.last() else { return };
        let add = |trace: &mut Trace, parent, text: &String| {
            trace.add(parent, Node { text: text.clone(), ..Node::default() })
        };
        // The parts that are not done, the one in hand last.
        let (mut waiting, mut groups) = (vec![add(trace, None, hand)], Vec::new());
        for action in &self.0 {
            let Some(&node) = waiting.last() else { break };
            let (part, was_split) = (
                trace.tree[node].text.clone(),
                trace.tree.iter().any(|child| child.parent == Some(node)),
            );
            match action {
                Action::Split(left, right) => {
                    let halves = [left, right].map(|half| add(trace, Some(node), half));
                    waiting.extend(halves.into_iter().rev());
                    trace.add_step(
                        "split",
                        node,
                        message!("trace-split", part = part, left = left, right = right),
                    );
                }
                Action::Match(piece, Some(choice)) => {
                    _ = trace.add_step(
                        "match",
                        node,
                        message!("trace-fits", piece = piece, choice = choice),
                    )
                }
                Action::Match(piece, None) => {
                    _ = trace.add_step("match", node, message!("trace-does-not-fit", piece = piece))
                }
                Action::Combine(_, extremes) => {
                    let (remarks, found) = match extremes {
                        Some([least, most]) => (
                            vec![format!("min {least}"), format!("max {most}")],
                            message!("trace-extremes", least = least, most = most),
                        ),
                        None => (
                            vec![trace.say(message!("figure-none-fits"))],
                            message!("trace-no-extremes"),
                        ),
                    };
                    trace.set(node, |standing| {
                        (standing.status, standing.remarks) = (Status::Done, remarks)
                    });
                    trace.tree[node].best = extremes
                        .as_ref()
                        .zip(answer.as_ref())
                        .is_some_and(|(own, whole)| own[1] == whole[1]);
                    let sentence = if was_split {
                        message!("trace-combine", part = &part, found = found)
                    } else {
                        message!("trace-conquer", part = &part, found = found)
                    };
                    trace.add_step("combine", node, sentence);
                    groups.extend((!was_split).then_some(part));
                    waiting.pop();
                }
            }
        }
        trace.remarks.push(trace.say(message!("trace-groups", groups = groups.join(" "))));
    }
}
