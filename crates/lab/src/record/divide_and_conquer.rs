//! Writes the trace of divide and conquer: the splits, the matches and the merges.

use std::ops::Range;

use langkah_core::board::{Board, Tiles};
use langkah_core::{Event, Game, Message, Notation, message};
use langkah_runtime::{DynEvent, DynGame, DynMove, DynState};

use crate::trace::{Node, Status, Trace, words};

enum Action {
    /// So many pieces go to the left half.
    Split(usize),
    /// The next piece of the hand is tried.
    Match,
    /// A part's lightest and heaviest move.
    Combine(Option<[String; 2]>),
}

#[derive(Default)]
pub struct DivideAndConquer {
    actions: Vec<Action>,
    /// Each piece in the hand's order, with the move that it makes if it fits.
    pieces: Vec<(String, Option<String>)>,
    weights: Vec<f64>,
    /// The hand's tiles and the table's open ends, in a game of tiles.
    tiles: Vec<[u8; 2]>,
    ends: Vec<u8>,
}

impl DivideAndConquer {
    pub fn has_run(&self) -> bool {
        !self.actions.is_empty()
    }

    pub fn on(&mut self, event: &DynEvent, game: &DynGame, root: &DynState) {
        let text = |piece: DynMove| game.write_move(root, piece);
        self.actions.push(match *event {
            Event::Hand { weights } => {
                if let (Board::Tiles(mut table), Some(seat)) =
                    (game.board(root), game.turn(root).seat())
                {
                    (self.tiles, self.ends) =
                        (table.hands.swap_remove(seat.index()).tiles, table.ends);
                    self.ends.dedup();
                }
                return self.weights = weights.to_vec();
            }
            Event::Split { left, .. } => Action::Split(left.len()),
            Event::Match { piece, fit } => {
                self.pieces.push((text(piece), fit.map(text)));
                Action::Match
            }
            Event::Combine { extremes, .. } => {
                Action::Combine(extremes.map(|(least, most)| [least, most].map(text)))
            }
            _ => return,
        });
    }

    fn text(&self, part: &Range<usize>) -> String {
        format!(
            "[{}]",
            self.pieces[part.clone()]
                .iter()
                .map(|(piece, _)| &**piece)
                .collect::<Vec<_>>()
                .join(" ")
        )
    }

    fn add(
        &self,
        trace: &mut Trace,
        parent: Option<usize>,
        part: Range<usize>,
    ) -> (usize, Range<usize>) {
        let picture = self.tiles.get(part.clone()).map(|tiles| {
            let mut hand = Tiles::default();
            hand.add_hand(tiles.to_vec(), 0);
            Board::Tiles(hand)
        });
        (trace.add(parent, Node { text: self.text(&part), picture, ..Node::default() }), part)
    }

    /// A move with what it weighs, as in `3-4 (7)`.
    fn weighed(&self, choice: &String) -> String {
        let place = self.pieces.iter().position(|(_, fit)| fit.as_ref() == Some(choice));
        place.map_or(choice.clone(), |place| format!("{choice} ({})", self.weights[place]))
    }

    fn verdict(&self, place: usize) -> Message {
        let ((piece, fit), ends) = (&self.pieces[place], words::list(&self.ends));
        let weight = self.weights[place].to_string();
        let pips = self
            .tiles
            .get(place)
            .map_or(weight.clone(), |[one, other]| format!("{one} + {other} = {weight}"));
        match (
            fit,
            self.tiles
                .get(place)
                .and_then(|tile| tile.iter().find(|number| self.ends.contains(number))),
        ) {
            (Some(choice), Some(_)) => {
                message!("trace-fits", piece = piece, pips = pips, ends = ends, choice = choice)
            }
            (Some(_), None) => message!("trace-fits-first", piece = piece, pips = pips),
            (None, _) if self.ends.is_empty() => {
                message!("trace-may-not-open", piece = piece, pips = pips)
            }
            (None, _) => message!("trace-does-not-fit", piece = piece, pips = pips, ends = ends),
        }
    }

    pub fn write_trace(self, trace: &mut Trace) {
        let Some(Action::Combine(answer)) = self.actions.last() else { return };
        // The parts that are not done, the one in hand last.
        let (mut waiting, mut groups, mut tried) =
            (vec![self.add(trace, None, 0..self.pieces.len())], Vec::new(), 0);
        for action in &self.actions {
            let Some((node, range)) = waiting.last().cloned() else { break };
            let part = self.text(&range);
            match action {
                Action::Split(size) => {
                    let middle = range.start + size;
                    let halves = [range.start..middle, middle..range.end];
                    let [left, right] = halves.each_ref().map(|half| self.text(half));
                    let sum = format!("k = ({} + {}) div 2 = {middle}", range.start + 1, range.end);
                    trace.set(node, |standing| standing.remarks.push(sum.clone()));
                    waiting.extend(
                        halves.map(|half| self.add(trace, Some(node), half)).into_iter().rev(),
                    );
                    let sentence = message!(
                        "trace-split",
                        part = part,
                        first = range.start + 1,
                        last = range.end,
                        sum = sum,
                        left = left,
                        right = right
                    );
                    trace.add_step("split", node, sentence);
                }
                Action::Match => {
                    trace.add_step("match", node, self.verdict(tried));
                    tried += 1;
                }
                Action::Combine(extremes) => {
                    let (remarks, found) = match extremes
                        .as_ref()
                        .map(|moves| moves.each_ref().map(|choice| self.weighed(choice)))
                    {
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
                        standing.status = Status::Done;
                        standing.remarks.extend(remarks);
                    });
                    trace.tree[node].best = extremes
                        .as_ref()
                        .zip(answer.as_ref())
                        .is_some_and(|(own, whole)| own[1] == whole[1]);
                    let was_split = trace.tree.iter().any(|child| child.parent == Some(node));
                    let sentence = match was_split {
                        true => message!("trace-combine", part = &part, found = found),
                        false => message!("trace-conquer", part = &part, found = found),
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
