//! Marks an answer about a tree against the trace of its search.

use std::collections::BTreeSet;

use langkah_core::{Message, message, text};
use langkah_i18n::Language;

use super::answer::{Entry, Verdict};
use super::{Kind, solve_tree, window};
use crate::trace::{Bound, Role, Status, Trace, words};

/// Means may be rounded to two decimals.
const TOLERANCE: f64 = 0.0101;

pub struct Key {
    kind: Kind,
    strict: bool,
    pub trace: Trace,
    /// A search that cuts nothing, and so has the true value of each node.
    pub whole: Trace,
}

impl Key {
    pub fn new(
        question: &str,
        kind: Kind,
        strict: bool,
        language: Language,
    ) -> Result<Self, Message> {
        let trace = solve_tree(question, kind.agent(strict), language)?;
        let whole = if kind == Kind::Alphabeta {
            solve_tree(question, "minimax", language)?
        } else {
            trace.clone()
        };
        Ok(Self { kind, strict, trace, whole })
    }

    fn is_close(&self, one: f64, other: f64) -> bool {
        one == other || self.kind == Kind::Expectimax && (one - other).abs() <= TOLERANCE
    }

    pub fn children(&self, node: usize) -> impl Iterator<Item = usize> {
        (0..self.trace.tree.len()).filter(move |&child| self.trace.tree[child].parent == Some(node))
    }

    fn ancestors(&self, node: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(node), |&node| self.trace.tree[node].parent)
    }

    /// By its name, or by its number after `#`.
    fn find(&self, word: &str) -> Option<usize> {
        let named = |test: &dyn Fn(&str) -> bool| {
            self.trace.tree.iter().position(|node| node.name.as_deref().is_some_and(test))
        };
        // The sheet has the numbers of the search that cuts nothing, whose tree has the same indices.
        let numbered = || {
            self.whole
                .tree
                .iter()
                .position(|node| node.number.is_some_and(|number| word == format!("#{number}")))
        };
        named(&|name| name == word)
            .or_else(|| named(&|name| name.eq_ignore_ascii_case(word)))
            .or_else(numbered)
    }

    /// What the sheet calls a node.
    pub fn name(&self, node: usize) -> String {
        self.whole.name(node)
    }

    /// The step at which a node is done or cut.
    pub fn last_step(&self, node: usize) -> usize {
        self.trace
            .events
            .iter()
            .rposition(|step| step.changes.iter().any(|change| change.node == node))
            .unwrap_or(0)
    }

    /// The move as the sheet shows it.
    pub fn best_move(&self) -> String {
        let best = self.children(0).map(|child| &self.trace.tree[child]).find(|child| child.best);
        best.map(|child| child.name.clone().unwrap_or(child.text.clone())).unwrap_or_default()
    }

    pub fn mark(&self, entries: &[Entry]) -> Verdict {
        let mut verdict = Verdict::default();
        let root = entries.iter().find(|entry| self.find(&entry.key) == Some(0));
        // The root's value may be given under its letter.
        let root = root.map(|entry| Entry { key: "value".to_owned(), ..entry.clone() });
        let entries = &[entries, root.as_slice()].concat();
        verdict.judge(entries, "value", |entry, verdict| self.mark_value(0, entry, verdict));
        verdict.judge(entries, "move", |entry, verdict| self.mark_move(entry, verdict));
        let mut known = vec!["value", "move", "values"];
        if self.kind == Kind::Alphabeta {
            known.push("cuts");
            verdict.judge(entries, "cuts", |entry, verdict| self.mark_cuts(entry, verdict));
        }
        for entry in entries.iter().filter(|entry| {
            !known.contains(&entry.key.as_str()) || entry.key == "values" && !entry.is_none()
        }) {
            let name = if entry.key == "values" { &entry.text } else { &entry.key };
            let end = window::named(&entry.key).filter(|_| self.kind == Kind::Alphabeta);
            let marked = match (
                self.find(&entry.key),
                end.and_then(|(name, end)| Some((self.find(name)?, end))),
            ) {
                (Some(node), _) => self.mark_value(node, entry, &mut verdict),
                (_, Some((node, end))) => window::mark(self, node, end, entry, &mut verdict),
                _ => Err(message!("answer-no-such-node", name = name)),
            };
            verdict.mistakes.extend(marked.err().map(|problem| (0, problem)));
        }
        verdict
    }

    fn mark_value(&self, node: usize, entry: &Entry, verdict: &mut Verdict) -> Result<(), Message> {
        let (standing, step, name) =
            (&self.trace.tree[node].standing, self.last_step(node), self.name(node));
        let Some(value) = standing.value else {
            if !entry.is_none() || entry.text == "0" {
                verdict.mistakes.push((
                    step,
                    message!(
                        "mistake-value-of-cut",
                        node = name,
                        why = &self.trace.events[step].text
                    ),
                ));
            }
            return Ok(());
        };
        let given = entry.number()?;
        // Outside its window, some courses return the value and some the window's end.
        let inherited = window::inherited(&self.trace, node);
        let [alpha, beta] = [0, 1].map(|end| inherited.map(|(_, window)| window[end]));
        let hard = value.max(alpha.unwrap_or(value)).min(beta.unwrap_or(f64::INFINITY));
        let fits_sign = match entry.sign {
            '≤' => {
                standing.bound == Some(Bound::Upper)
                    || alpha.is_some_and(|alpha| value <= alpha && alpha.is_finite())
            }
            '≥' => {
                standing.bound == Some(Bound::Lower)
                    || beta.is_some_and(|beta| value >= beta && beta.is_finite())
            }
            _ => true,
        };
        if (self.is_close(given, value) || given == hard) && fits_sign {
            return Ok(());
        }
        let seen = self.children(node).map(|child| words::value(&self.trace.tree[child].standing));
        let values = words::list(&seen.filter(|value| !value.is_empty()).collect::<Vec<_>>());
        let why = match self.trace.tree[node].role {
            Some(Role::Max) => self.trace.say(message!("mistake-why-max", values = values)),
            Some(Role::Min) => self.trace.say(message!("mistake-why-min", values = values)),
            _ => self.trace.events[step].text.clone(),
        };
        let given = format!("{} {}", entry.sign, words::number(given)).replace("= ", "");
        verdict.mistakes.push((
            step,
            message!(
                "mistake-value",
                node = name,
                right = words::value(standing),
                given = given,
                why = why
            ),
        ));
        Ok(())
    }

    /// Any move that is as good as the best is right.
    fn mark_move(&self, entry: &Entry, verdict: &mut Verdict) -> Result<(), Message> {
        let word = entry
            .text
            .rsplit(['-', '>', '→', ' '])
            .next()
            .unwrap_or_default()
            .trim_end_matches('.');
        let named = self
            .find(&entry.text)
            .or(self.find(word))
            .filter(|&node| self.trace.tree[node].parent == Some(0));
        let child = named
            .or_else(|| self.children(0).find(|&child| self.trace.tree[child].text == entry.text));
        let names: Vec<_> = self
            .children(0)
            .map(|child| &self.trace.tree[child])
            .map(|child| child.name.as_ref().unwrap_or(&child.text))
            .collect();
        let child = child.ok_or_else(|| {
            message!("answer-no-such-move", text = &entry.text, moves = words::list(&names))
        })?;
        let [best, own] =
            [0, child].map(|node| self.whole.tree[node].standing.value.unwrap_or_default());
        if (best - own).abs() > 1e-9 && best != own {
            let mistake = message!(
                "mistake-move",
                given = &entry.text,
                value = words::number(own),
                right = self.best_move(),
                best = words::number(best)
            );
            verdict.mistakes.push((self.trace.events.len(), mistake));
        }
        Ok(())
    }

    /// The leaves that a list names: by number, as a range, or by a node above them.
    fn read_leaves(&self, entry: &Entry) -> Result<BTreeSet<usize>, Message> {
        let leaves = || {
            self.trace.tree.iter().enumerate().filter_map(|(node, shown)| Some((node, shown.leaf?)))
        };
        let (list, count) = (
            entry.text.replace(['(', ')', '[', ']', '{', '}'], " ").replace("..", "-"),
            leaves().count(),
        );
        let mut named = BTreeSet::new();
        for word in text::words(&list)
            .filter(|word| !entry.is_none() && !["and", "dan", "&"].contains(word))
        {
            let word = word.trim_end_matches('.');
            let (first, last) = word.split_once('-').unwrap_or((word, word));
            match (first.parse::<usize>(), last.parse::<usize>(), self.find(word)) {
                (Ok(first), Ok(last), _) if 0 < first && first <= last && last <= count => {
                    named.extend(first..=last)
                }
                (.., Some(top)) => named.extend(
                    leaves()
                        .filter(|&(node, _)| self.ancestors(node).any(|above| above == top))
                        .map(|(_, leaf)| leaf),
                ),
                _ => return Err(message!("answer-no-such-leaf", text = word, count = count)),
            }
        }
        Ok(named)
    }

    fn mark_cuts(&self, entry: &Entry, verdict: &mut Verdict) -> Result<(), Message> {
        let given = self.read_leaves(entry)?;
        for (node, shown) in self.trace.tree.iter().enumerate() {
            let (Some(leaf), Some(parent), step) = (shown.leaf, shown.parent, self.last_step(node))
            else {
                continue;
            };
            match (shown.standing.status == Status::Cut, given.contains(&leaf)) {
                (true, false) => {
                    verdict.missing.push(leaf);
                    verdict.mistakes.push((
                        step,
                        message!(
                            "mistake-missing-cut",
                            leaf = leaf,
                            why = &self.trace.events[step].text
                        ),
                    ));
                }
                (false, true) => {
                    let changes = self.trace.events[..step].iter().flat_map(|step| &step.changes);
                    let window = changes
                        .rev()
                        .find(|change| change.node == parent)
                        .map(|change| &change.standing);
                    let [alpha, beta] =
                        [window.and_then(|at| at.alpha), window.and_then(|at| at.beta)]
                            .map(|end| end.map(words::number).unwrap_or_default());
                    let sign = if self.strict { ">" } else { "≥" };
                    verdict.extra.push(leaf);
                    let mistake = message!(
                        "mistake-extra-cut",
                        leaf = leaf,
                        node = self.name(parent),
                        alpha = alpha,
                        beta = beta,
                        sign = sign
                    );
                    verdict.mistakes.push((step, mistake));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
