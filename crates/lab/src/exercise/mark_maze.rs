//! Marks an answer about a maze against the trace of backtracking.

use langkah_core::{Message, message};
use langkah_i18n::Language;
use langkah_maze::{Direction, Maze};

use super::answer::{Entry, Verdict};
use super::solve_maze;
use crate::trace::{Status, Trace};

pub struct Key {
    pub maze: Maze,
    pub trace: Trace,
    /// Each cell as the trace's nodes have it: `(x,y)`.
    pub route: Vec<String>,
}

fn cell([x, y]: [i64; 2]) -> String {
    format!("({x},{y})")
}

impl Key {
    pub fn new(question: &str, language: Language) -> Result<Self, Message> {
        let (maze, solution, trace) = solve_maze(question, language)?;
        Ok(Self {
            maze,
            trace,
            route: solution.path.iter().map(|point| cell(point.pair().map(i64::from))).collect(),
        })
    }

    pub fn dead(&self) -> Vec<String> {
        self.trace
            .tree
            .iter()
            .filter(|node| node.standing.status == Status::Dead)
            .map(|node| node.text.clone())
            .collect()
    }

    /// The step at which a cell's node is born or dies, and its sentence.
    fn step(&self, kind: &str, cell: &str) -> Option<(usize, &String)> {
        let is_about = |node: usize| self.trace.tree[node].text == cell;
        let step = self
            .trace
            .events
            .iter()
            .position(|step| step.kind == kind && step.node.is_some_and(is_about))?;
        Some((step, &self.trace.events[step].text))
    }

    /// Cells as pairs in brackets, or else nodes by their numbers, or else steps from the start.
    fn read_cells(&self, entry: &Entry) -> Result<Vec<String>, Message> {
        let unreadable = || message!("answer-not-cells", name = &entry.key, text = &entry.text);
        if entry.is_none() {
            return Ok(Vec::new());
        }
        if !entry.text.contains(|letter: char| letter.is_ascii_digit()) {
            let (mut at, steps) =
                (self.maze.start().pair().map(i64::from), Direction::read_list(&entry.text)?);
            let start = cell(at);
            let later = steps.into_iter().map(|step| {
                at = [0, 1].map(|axis| at[axis] + i64::from(step.offset()[axis]));
                cell(at)
            });
            return Ok([start].into_iter().chain(later).collect());
        }
        let words = entry
            .text
            .split(|letter: char| !letter.is_ascii_digit())
            .filter(|word| !word.is_empty());
        let numbers: Vec<i64> =
            words.map(|word| word.parse().map_err(|_| unreadable())).collect::<Result<_, _>>()?;
        if entry.text.contains(['(', '[']) {
            let (pairs, []) = numbers.as_chunks() else { return Err(unreadable()) };
            return Ok(pairs.iter().copied().map(cell).collect());
        }
        let node = |number: i64| {
            Some(self.trace.tree.get((number as usize).checked_sub(1)?)?.text.clone())
        };
        numbers
            .into_iter()
            .map(|number| node(number).filter(|_| entry.key != "order").ok_or_else(unreadable))
            .collect()
    }

    /// Marks a list of cells by the first place at which it differs. The start may be left out.
    fn mark_list(
        &self,
        entry: &Entry,
        right: &[String],
        verdict: &mut Verdict,
    ) -> Result<(), Message> {
        let mut given = self.read_cells(entry)?;
        if !given.is_empty() && !right.is_empty() && given[0] != right[0] {
            given.insert(0, right[0].clone());
        }
        let Some(place) =
            (0..given.len().max(right.len())).find(|&place| given.get(place) != right.get(place))
        else {
            return Ok(());
        };
        let (name, own) = (
            &entry.key,
            given.get(place).map_or(message!("mistake-nothing"), |cell| {
                message!("mistake-other-cell", cell = cell)
            }),
        );
        verdict.mistakes.push(
            match right.get(place).and_then(|cell| Some((cell, self.step("birth", cell)?))) {
                Some((cell, (step, why))) => (
                    step,
                    message!(
                        "mistake-cell",
                        name = name,
                        place = place + 1,
                        right = cell,
                        given = own,
                        why = why
                    ),
                ),
                None => (
                    self.trace.events.len(),
                    message!("mistake-too-long", name = name, count = right.len()),
                ),
            },
        );
        Ok(())
    }

    fn mark_dead(&self, entry: &Entry, verdict: &mut Verdict) -> Result<(), Message> {
        let (given, right) = (self.read_cells(entry)?, self.dead());
        for cell in right.iter().filter(|cell| !given.contains(cell)) {
            verdict.mistakes.extend(self.step("die", cell).map(|(step, why)| {
                (step, message!("mistake-missing-dead", cell = cell, why = why))
            }));
        }
        for cell in given.iter().filter(|cell| !right.contains(cell)) {
            verdict.mistakes.push(match self.step("birth", cell) {
                Some((step, _)) => (step, message!("mistake-live", cell = cell)),
                None => (self.trace.events.len(), message!("mistake-never-born", cell = cell)),
            });
        }
        Ok(())
    }

    pub fn mark(&self, entries: &[Entry]) -> Verdict {
        let (mut verdict, born) = (Verdict::default(), self.trace.tree.len());
        verdict.judge(entries, "nodes", |entry, verdict| {
            if entry.number()? != born as f64 {
                let mistake = message!(
                    "mistake-count",
                    right = born,
                    given = &entry.text,
                    dead = self.dead().len()
                );
                verdict.mistakes.push((self.trace.events.len() + 1, mistake));
            }
            Ok(())
        });
        verdict
            .judge(entries, "route", |entry, verdict| self.mark_list(entry, &self.route, verdict));
        verdict.judge(entries, "dead", |entry, verdict| self.mark_dead(entry, verdict));
        for entry in
            entries.iter().filter(|entry| !["nodes", "route", "dead"].contains(&entry.key.as_str()))
        {
            let order: Vec<_> = self.trace.tree.iter().map(|node| node.text.clone()).collect();
            let marked = match entry.key.as_str() {
                "order" => self.mark_list(entry, &order, &mut verdict),
                name => Err(message!(
                    "unknown-option",
                    owner = "backtracking",
                    name = name,
                    names = "nodes, route, dead, order"
                )),
            };
            verdict.mistakes.extend(marked.err().map(|problem| (0, problem)));
        }
        verdict
    }
}
