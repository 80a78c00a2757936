//! Writes the trace of the greedy scheme, for a move of a game or for any other problem.

use langkah_core::{Event, Message, message};
use langkah_render::Table;
use langkah_runtime::capabilities::Rated;

use super::node_builder::stub;
use crate::trace::{Node, Status, Trace, words};

/// Up to this many candidates that are not feasible each get a node and a sentence.
const MAX_INFEASIBLE: usize = 4;

/// How a greedy problem's parts are shown.
pub trait GreedyFormatter<S: ?Sized, M> {
    /// What sentences call a candidate.
    fn text(&self, candidate: M) -> String;
    /// The node of a feasible candidate.
    fn node(&self, candidate: M) -> Node;
    /// A criterion's rating of a candidate in words, where its numbers would say little.
    fn rated(&self, _criterion: &str, _candidate: M) -> Option<Rated> {
        None
    }
    /// The solution set, after it has taken `last`.
    fn solution(&self, solution: &S, last: M) -> String;
}

struct Candidate {
    text: String,
    /// Its node and its selection values, if it is feasible.
    rated: Option<(Node, Vec<f64>)>,
    /// By criterion.
    worded: Vec<Option<Rated>>,
}

#[derive(Default)]
struct Round {
    candidates: Vec<Candidate>,
    /// The candidate, the solution set and the objective.
    taken: Option<(String, String, f64)>,
}

#[derive(Default)]
pub struct Greedy {
    by: Vec<&'static str>,
    rounds: Vec<Round>,
    /// The candidates of all those rounds, and the rounds for which there was no room.
    size: usize,
    omitted: u64,
}

impl Greedy {
    pub fn has_run(&self) -> bool {
        !self.rounds.is_empty()
    }

    pub fn on<S: ?Sized, M: Copy>(
        &mut self,
        event: &Event<S, M>,
        formatter: &dyn GreedyFormatter<S, M>,
        limit: usize,
    ) {
        if let Event::Candidates { candidates, by } = *event {
            (self.by, self.size) = (by.to_vec(), self.size + candidates.len());
            if self.size <= limit || self.rounds.is_empty() {
                self.rounds.push(Round::default());
            } else {
                self.omitted += 1;
            }
        }
        let Some(round) = self.rounds.last_mut().filter(|_| self.omitted == 0) else { return };
        match *event {
            Event::Feasibility { candidate, feasible: false } => {
                round.candidates.push(Candidate {
                    text: formatter.text(candidate),
                    rated: None,
                    worded: Vec::new(),
                });
            }
            Event::Rate { candidate, values } => {
                let rated = Some((formatter.node(candidate), values.to_vec()));
                let worded =
                    self.by.iter().map(|criterion| formatter.rated(criterion, candidate)).collect();
                round.candidates.push(Candidate { text: formatter.text(candidate), rated, worded });
            }
            Event::Take { candidate, solution, objective } => {
                round.taken = Some((
                    formatter.text(candidate),
                    formatter.solution(solution, candidate),
                    objective,
                ));
            }
            _ => {}
        }
    }

    pub fn write_trace(self, trace: &mut Trace, root: Node) {
        let mut table = Table::new(&["round", "candidate", "feasible"], trace.language);
        let names: Vec<_> =
            self.by.iter().map(|name| langkah_i18n::term_name(name, trace.language)).collect();
        self.by.iter().zip(&names).for_each(|(key, name)| table.add_column(key, name.clone()));
        table.add_column("taken", trace.say(message!("label-taken")));
        let (mut parent, is_single) = (trace.add(None, root), self.rounds.len() == 1);
        for (round, number) in self.rounds.into_iter().zip(1_usize..) {
            let label = if is_single { String::new() } else { number.to_string() };
            parent = round.write_trace(trace, parent, (&self.by, &names), &label, &mut table);
        }
        if self.omitted > 0 {
            trace.add_step("more", parent, message!("trace-more-rounds", count = self.omitted));
        }
        trace.tables.push(table.without_blanks());
    }
}

impl Round {
    /// Gives the node of the candidate that was taken.
    fn write_trace(
        self,
        trace: &mut Trace,
        parent: usize,
        (keys, by): (&[&str], &[String]),
        label: &str,
        table: &mut Table,
    ) -> usize {
        let numbers = trace.numbers();
        let texts = |feasible: Option<bool>| -> Vec<String> {
            let wanted = self
                .candidates
                .iter()
                .filter(|candidate| feasible.is_none_or(|is| is == candidate.rated.is_some()));
            wanted.map(|candidate| candidate.text.clone()).collect()
        };
        let (all, refused, [yes, no]) = (
            texts(None),
            texts(Some(false)),
            [message!("word-yes"), message!("word-no")].map(|word| trace.say(word)),
        );
        let sentence = message!("trace-candidates", count = all.len(), list = words::list(&all));
        trace.add_step("candidates", parent, sentence).moves = all;
        let worded = self
            .candidates
            .iter()
            .map(|candidate| &candidate.worded)
            .find(|worded| !worded.is_empty());
        for (name, _) in
            keys.iter().zip(worded.into_iter().flatten()).filter(|(_, own)| own.is_some())
        {
            trace.add_step("rate", parent, Message::new(format!("tactic-{name}")));
        }
        let mut add_row = |text: String, verdict: &str, values: &[String], is_taken: bool| {
            let values = (0..by.len()).map(|index| values.get(index).cloned().unwrap_or_default());
            let taken = if is_taken { yes.clone() } else { String::new() };
            table.rows.push(
                [label.to_owned(), text, verdict.to_owned()]
                    .into_iter()
                    .chain(values)
                    .chain([taken])
                    .collect(),
            );
        };
        if refused.is_empty() {
            trace.add_step("feasibility", parent, message!("trace-all-feasible"));
        } else {
            for group in
                refused.chunks(if refused.len() <= MAX_INFEASIBLE { 1 } else { refused.len() })
            {
                trace.add(Some(parent), stub(group, Status::Cut));
                add_row(stub(group, Status::Cut).text, &no, &[], false);
            }
            let sentence =
                message!("trace-not-feasible", count = refused.len(), list = words::list(&refused));
            trace.add_step("feasibility", parent, sentence).moves = refused;
        }
        let (mut rated, mut chosen) = (Vec::new(), None);
        for Candidate { text, rated: found, worded } in self.candidates {
            let Some((node, values)) = found else { continue };
            let (node, is_taken) = (
                trace.add(Some(parent), node),
                chosen.is_none() && self.taken.as_ref().is_some_and(|taken| taken.0 == text),
            );
            let shown = |index: usize| {
                worded[index].as_ref().map_or(Some(values[index]), |own| own.measure)
            };
            let said =
                |index: usize| worded[index].as_ref().map(|own| trace.say(own.words.clone()));
            let named = |index: usize| {
                shown(index).map(|value| format!("{} = {}", by[index], numbers.number(value)))
            };
            let parts: Vec<_> =
                (0..by.len()).filter_map(|index| said(index).or_else(|| named(index))).collect();
            let cells: Vec<_> = (0..by.len())
                .filter_map(|index| {
                    shown(index).map(|value| numbers.number(value)).or_else(|| said(index))
                })
                .collect();
            let sentence = match worded.iter().any(Option::is_some) {
                true => {
                    message!("trace-rate-in-words", candidate = &text, words = parts.join("; "))
                }
                false => message!("trace-rate", candidate = &text, values = parts.join(", ")),
            };
            let (remarks, reason) = ((1..by.len()).filter_map(named).collect(), said(0));
            trace.hides_value |= shown(0).is_none();
            trace.set(node, |standing| {
                (standing.status, standing.value, standing.remarks) =
                    (Status::Done, shown(0), remarks)
            });
            trace.add_step("rate", node, sentence);
            add_row(text, &yes, &cells, is_taken);
            chosen = chosen.or(is_taken.then_some((node, rated.len(), reason)));
            rated.push(values);
        }
        let (Some((node, index, reason)), Some((candidate, solution, objective))) =
            (chosen, self.taken)
        else {
            trace.add_step("stuck", parent, message!("trace-stuck"));
            return parent;
        };
        let equals = |criteria: usize| {
            rated.iter().filter(|values| values[..criteria] == rated[index][..criteria]).count()
        };
        let why = match ((1..=by.len()).find(|&criteria| equals(criteria) == 1), reason) {
            (Some(1), None) => message!("trace-take-highest", by = &by[0]),
            (Some(1), Some(words)) => message!("trace-take-first", words = words),
            (Some(criteria), None) => {
                message!("trace-take-tie-broken", by = &by[0], breaker = &by[criteria - 1])
            }
            (Some(criteria), Some(words)) => {
                message!("trace-take-first-by", words = words, breaker = &by[criteria - 1])
            }
            (None, None) => {
                message!("trace-take-tied", by = by.join("+"), count = equals(by.len()))
            }
            (None, Some(words)) => {
                message!("trace-take-first-of", words = words, count = equals(by.len()))
            }
        };
        trace.tree[node].best = true;
        let sentence = match trace.hides_value {
            true => message!(
                "trace-take-unvalued",
                candidate = candidate,
                why = why,
                solution = solution
            ),
            false => message!(
                "trace-take",
                candidate = candidate,
                why = why,
                solution = solution,
                objective = numbers.number(objective)
            ),
        };
        trace.add_step("take", node, sentence);
        node
    }
}
