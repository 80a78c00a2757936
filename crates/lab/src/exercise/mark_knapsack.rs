//! Marks an answer about a knapsack against the trace of greedy, or of branch and bound.

use std::collections::BTreeSet;

use langkah_core::{Cancel, Message, message};
use langkah_i18n::Language;
use langkah_render::{Block, Table};
use langkah_runtime::Spec;

use super::answer::{Entry, Verdict};
use super::key::{Gap, Solved};
use super::{Kind, WHOLE, checked};
use crate::explain::puzzles::{self, Answer, Run, Things};

pub struct Key {
    kind: Kind,
    things: Things,
    pub answer: Answer,
    taken: BTreeSet<usize>,
    /// The items of a best solution.
    best: BTreeSet<usize>,
}

fn write(items: &BTreeSet<usize>) -> String {
    items.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}

impl Key {
    pub fn new(question: &str, kind: Kind, language: Language) -> Result<Self, Message> {
        let spec =
            Spec::parse(&format!("knapsack:{}", question.rsplit(':').next().unwrap_or(question)))?;
        let run = Run {
            agent: &Spec::named(kind.name()),
            focus: WHOLE,
            deeper: kind == Kind::Greedy,
            cancel: &Cancel::default(),
            language,
        };
        let (mut answer, things) =
            (puzzles::Kind::Knapsack.solve(&spec, &run)?, Things::knapsack(&mut spec.options())?);
        answer.trace = checked(answer.trace)?;
        let taken = answer.taken.iter().filter_map(|item| item.parse().ok()).collect();
        let best = things
            .optimum()
            .into_iter()
            .flatten()
            .zip(1..)
            .filter(|&(count, _)| count > 0)
            .map(|(_, item)| item)
            .collect();
        Ok(Self { kind, things, answer, taken, best })
    }

    fn profits(&self) -> &[u64] {
        self.things.profits.as_deref().unwrap_or_default()
    }

    fn profit(&self, items: &BTreeSet<usize>) -> u64 {
        items.iter().map(|item| self.profits()[item - 1]).sum()
    }

    pub fn is_optimal(&self) -> bool {
        self.profit(&self.taken) == self.profit(&self.best)
    }

    /// The part after `taken` and `value`.
    fn third(&self) -> u64 {
        if self.kind == Kind::Greedy { self.profit(&self.best) } else { self.answer.nodes }
    }

    fn mark_taken(&self, entry: &Entry, verdict: &mut Verdict) -> Result<(), Message> {
        let count = self.things.sizes.len();
        let unreadable = || message!("answer-not-items", text = &entry.text, count = count);
        let mut given = Vec::new();
        for word in entry.list()? {
            if word.len() == count && count > 2 && word.bytes().all(|digit| b"01".contains(&digit))
            {
                given.extend(word.bytes().map(|digit| usize::from(digit - b'0')));
                continue;
            }
            let range = Entry::range(word.trim_start_matches(['x', 'X'])).ok_or_else(unreadable)?;
            given.extend(range.take(count + 1));
        }
        // Courses also write a solution as (x1, x2 … xn), with a 1 for each item that is taken.
        if given.len() == count && count > 1 && given.iter().all(|&bit| bit < 2) {
            given = given
                .into_iter()
                .zip(1..)
                .filter(|&(bit, _)| bit == 1)
                .map(|(_, item)| item)
                .collect();
        }
        let given: BTreeSet<_> = given.into_iter().collect();
        if given.iter().any(|item| !(1..=count).contains(item)) {
            return Err(unreadable());
        }
        let weight: u64 = given.iter().map(|item| self.things.sizes[item - 1]).sum();
        let (profit, right) = (self.profit(&given), write(&self.taken));
        verdict.mistakes.push((
            1,
            match self.kind {
                _ if weight > self.things.room => {
                    message!("mistake-too-heavy", weight = weight, room = self.things.room)
                }
                Kind::Greedy if given != self.taken => {
                    message!("mistake-greedy-items", right = right, order = self.order())
                }
                Kind::BranchAndBound if profit < self.profit(&self.best) => message!(
                    "mistake-not-best",
                    profit = profit,
                    right = right,
                    best = self.profit(&self.best)
                ),
                _ => return Ok(()),
            },
        ));
        Ok(())
    }

    /// The items by profit per weight.
    fn order(&self) -> String {
        let order = self.things.by_density();
        order.iter().map(|item| (item + 1).to_string()).collect::<Vec<_>>().join(", ")
    }
}

impl Solved for Key {
    fn answers(&self) -> Vec<String> {
        vec![write(&self.taken), self.profit(&self.taken).to_string(), self.third().to_string()]
    }

    fn gaps(&self) -> Vec<Gap> {
        let items = (1..=self.things.sizes.len())
            .map(|item| (item.to_string(), self.taken.contains(&item)));
        let numbers =
            [self.profit(&self.taken), self.third()].map(|number| Gap::Number(number as f64, 0.0));
        [Gap::list(items.collect(), self.answer.trace.say(message!("word-none")))]
            .into_iter()
            .chain(numbers)
            .collect()
    }

    fn picture(&self, is_key: bool) -> Vec<Block> {
        let trace = &self.answer.trace;
        let mut table = Table::new(&["item", "weight", "profit"], trace.language);
        let row = |((weight, profit), item): ((&u64, &u64), u64)| {
            [item, *weight, *profit].map(|number| number.to_string()).to_vec()
        };
        table.rows = self.things.sizes.iter().zip(self.profits()).zip(1..).map(row).collect();
        let mut blocks = vec![
            Block::Paragraph(trace.say(message!("sheet-capacity", room = self.things.room))),
            Block::Table(table),
        ];
        match self.kind {
            _ if !is_key => {}
            Kind::Greedy => blocks.extend(
                trace
                    .events
                    .iter()
                    .filter(|step| ["take", "result", "deeper"].contains(&step.kind))
                    .map(|step| Block::Paragraph(step.text.clone())),
            ),
            _ => blocks.extend([Block::Figure(trace.figure()), Block::Sketch(trace.sketch())]),
        }
        blocks
    }

    fn mark(&self, entries: &[Entry]) -> Verdict {
        let (mut verdict, value, third) =
            (Verdict::default(), self.profit(&self.taken), self.third());
        verdict.judge(entries, "taken", |entry, verdict| self.mark_taken(entry, verdict));
        verdict.judge_count(entries, "value", value, 2, |given| {
            message!("mistake-profit", items = write(&self.taken), right = value, given = given)
        });
        verdict.judge_count(entries, self.kind.parts()[2], third, 3, |given| match self.kind {
            Kind::Greedy => message!(
                "mistake-best-profit",
                items = write(&self.best),
                right = third,
                given = given
            ),
            _ => message!("mistake-generated", right = third, given = given),
        });
        verdict.refuse_others(entries, self.kind);
        verdict
    }
}
