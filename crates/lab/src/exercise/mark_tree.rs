//! Marks an answer about a tree against the trace of its search.

use std::collections::BTreeSet;

use langkah_core::{Message, message};
use langkah_i18n::Language;
use langkah_render::Block;

use super::answer::{Entry, Verdict};
use super::key::{Gap, Solved};
use super::{Kind, solve_tree, window};
use crate::trace::{Bound, Role, Standing, Status, Trace, words};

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
        let trace = solve_tree(question, &kind.agent(strict), language)?;
        let whole = if kind.has_cuts() {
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

    fn mark_value(&self, node: usize, entry: &Entry, verdict: &mut Verdict) -> Result<(), Message> {
        let numbers = self.trace.numbers();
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
        let seen = self.children(node).map(|child| numbers.value(&self.trace.tree[child].standing));
        let values = words::list(&seen.filter(|value| !value.is_empty()).collect::<Vec<_>>());
        let why = match self.trace.tree[node].role {
            _ if self.kind == Kind::Negamax => {
                self.trace.say(message!("mistake-why-negamax", values = values))
            }
            Some(Role::Max) => self.trace.say(message!("mistake-why-max", values = values)),
            Some(Role::Min) => self.trace.say(message!("mistake-why-min", values = values)),
            _ => self.trace.events[step].text.clone(),
        };
        let given = format!("{} {}", entry.sign, numbers.number(given)).replace("= ", "");
        verdict.mistakes.push((
            step,
            message!(
                "mistake-value",
                node = name,
                right = numbers.value(standing),
                given = given,
                why = why
            ),
        ));
        Ok(())
    }

    /// Any move that is as good as the best is right.
    fn mark_move(&self, entry: &Entry, verdict: &mut Verdict) -> Result<(), Message> {
        let numbers = self.trace.numbers();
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
        let unknown =
            message!("answer-no-such-move", text = &entry.text, moves = words::list(&names));
        let child = match (child, self.find(word)) {
            (Some(child), _) => child,
            (None, None) => return Err(unknown),
            // Another node is understood, and wrong.
            (None, Some(_)) => {
                verdict.mistakes.push((0, unknown));
                return Ok(());
            }
        };
        let [best, own] =
            [0, child].map(|node| self.whole.tree[node].standing.value.unwrap_or_default());
        if (best - own).abs() > 1e-9 && best != own {
            let mistake = message!(
                "mistake-move",
                given = &entry.text,
                value = numbers.number(own),
                right = self.best_move(),
                best = numbers.number(best)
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
        let (count, mut named) = (leaves().count(), BTreeSet::new());
        for word in &entry.list()? {
            match (Entry::range(word), self.find(word)) {
                (Some(range), _) if *range.start() > 0 && *range.end() <= count => {
                    named.extend(range)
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
        let numbers = self.trace.numbers();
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
                            .map(|end| end.map(|value| numbers.number(value)).unwrap_or_default());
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

/// The tree as it is before the search, with room to write under each inner node.
fn unsolved(mut trace: Trace) -> Trace {
    trace.events.clear();
    for node in &mut trace.tree {
        let remarks = if node.leaf.is_none() {
            vec![" ".to_owned(), "_______".to_owned()]
        } else {
            Vec::new()
        };
        (node.best, node.standing) = (false, Standing { remarks, ..Standing::default() });
    }
    trace
}

impl Solved for Key {
    fn answers(&self) -> Vec<String> {
        let numbers = self.trace.numbers();
        let inner = self
            .trace
            .tree
            .iter()
            .enumerate()
            .filter(|(_, node)| node.leaf.is_none() && node.standing.value.is_some());
        let values = inner.map(|(index, node)| match node.standing.bound {
            Some(_) => format!("{} {}", self.name(index), numbers.value(&node.standing)),
            None => format!("{} = {}", self.name(index), numbers.value(&node.standing)),
        });
        let cuts: Vec<_> = self.trace.pruned.iter().flatten().map(usize::to_string).collect();
        let mut answers = vec![numbers.value(&self.trace.tree[0].standing), self.best_move()];
        answers.extend(self.kind.has_cuts().then(|| cuts.join(" ")));
        answers.push(
            values.collect::<Vec<_>>().join(if self.trace.language == Language::English {
                ", "
            } else {
                "; "
            }),
        );
        answers
    }

    fn gaps(&self) -> Vec<Gap> {
        let (tree, value) = (&self.trace.tree, |node: usize| {
            self.whole.tree[node].standing.value.unwrap_or_default()
        });
        let is_best =
            |child: usize| value(child) == value(0) || (value(child) - value(0)).abs() <= 1e-9;
        let moves = self.children(0).map(|child| {
            (tree[child].name.clone().unwrap_or(tree[child].text.clone()), is_best(child))
        });
        let tolerance = if self.kind == Kind::Expectimax { TOLERANCE } else { 0.0 };
        let mut gaps = vec![
            Gap::Number(tree[0].standing.value.unwrap_or_default(), tolerance),
            Gap::One(moves.collect()),
        ];
        let leaves = tree
            .iter()
            .filter_map(|node| Some((node.leaf?.to_string(), node.standing.status == Status::Cut)));
        gaps.extend(
            self.kind
                .has_cuts()
                .then(|| Gap::list(leaves.collect(), self.trace.say(message!("word-none")))),
        );
        gaps
    }

    fn picture(&self, is_key: bool) -> Vec<Block> {
        let shown = if is_key { self.trace.clone() } else { unsolved(self.whole.clone()) };
        let reasons = self.trace.events.iter().filter(|step| is_key && step.kind == "cut");
        [Block::Figure(shown.figure()), Block::Sketch(shown.sketch())]
            .into_iter()
            .chain(reasons.map(|step| Block::Paragraph(step.text.clone())))
            .collect()
    }

    fn mark(&self, entries: &[Entry]) -> Verdict {
        let mut verdict = Verdict::default();
        let root = entries.iter().find(|entry| self.find(&entry.key) == Some(0));
        // The root's value may be given under its letter.
        let root = root.map(|entry| Entry { key: "value".to_owned(), ..entry.clone() });
        let is_stated =
            |entry: &&Entry| entry.key != "value" || !entry.text.is_empty() || root.is_none();
        let entries = &entries.iter().filter(is_stated).chain(&root).cloned().collect::<Vec<_>>();
        verdict.judge(entries, "value", |entry, verdict| self.mark_value(0, entry, verdict));
        verdict.judge(entries, "move", |entry, verdict| self.mark_move(entry, verdict));
        let mut known = vec!["value", "move", "values"];
        if self.kind.has_cuts() {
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
            verdict.note_working(marked);
        }
        verdict
    }
}
