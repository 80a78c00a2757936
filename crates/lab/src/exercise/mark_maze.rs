//! Marks an answer about a maze against the trace of its search.

use langkah_core::{Message, message};
use langkah_i18n::Language;
use langkah_maze::{Direction, Maze, Point};
use langkah_render::Block;

use super::answer::{Entry, Verdict};
use super::key::{Gap, Solved};
use super::{Kind, solve_maze};
use crate::explain::maze::plan;
use crate::trace::{Status, Trace};

pub struct Key {
    kind: Kind,
    /// The route as letters.
    steps: Vec<String>,
    pub maze: Maze,
    pub trace: Trace,
    /// Each cell as the trace's nodes have it: `(x,y)`.
    pub route: Vec<String>,
}

fn cell([x, y]: [i64; 2]) -> String {
    format!("({x},{y})")
}

impl Key {
    pub fn new(question: &str, kind: Kind, language: Language) -> Result<Self, Message> {
        let (maze, solution, trace) = solve_maze(question, kind, language)?;
        let step = |pair: &[Point]| {
            let offset = [0, 1]
                .map(|axis| i64::from(pair[1].pair()[axis]) - i64::from(pair[0].pair()[axis]));
            Direction::ALL
                .into_iter()
                .find(|way| way.offset().map(i64::from) == offset)
                .map(|way| way.letter().to_string())
        };
        Ok(Self {
            kind,
            steps: solution.path.windows(2).filter_map(step).collect(),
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

    /// The cells in the order in which the search comes to them.
    pub fn order(&self) -> Vec<String> {
        let steps = self.trace.events.iter().filter(|step| step.kind == self.visit());
        steps.filter_map(|step| Some(self.trace.tree[step.node?].text.clone())).collect()
    }

    /// The kind of step at which it does.
    fn visit(&self) -> &'static str {
        if self.kind == Kind::Backtracking { "birth" } else { "examine" }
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
            let (mut at, steps) = (
                self.maze.start().pair().map(i64::from),
                Direction::read_list(&entry.text.replace(['-', '>'], " "))?,
            );
            let start = cell(at);
            let later = steps.into_iter().map(|step| {
                at = [0, 1].map(|axis| at[axis] + i64::from(step.offset()[axis]));
                cell(at)
            });
            return Ok([start].into_iter().chain(later).collect());
        }
        let exit = self.route.last().map_or("E", String::as_str);
        let list = entry
            .text
            .replace('S', &cell(self.maze.start().pair().map(i64::from)))
            .replace('E', exit)
            .replace(" and ", " ")
            .replace(" dan ", " ");
        if list.contains(char::is_alphabetic) {
            return Err(unreadable());
        }
        let pairs = || list.split([' ', ';', '-', '>', '→']).filter(|word| !word.is_empty());
        let are_bare_pairs = pairs().count() > 1
            && pairs().all(|word| {
                word.split_once(',')
                    .is_some_and(|(x, y)| [x, y].iter().all(|part| part.parse::<u16>().is_ok()))
            });
        let words =
            list.split(|letter: char| !letter.is_ascii_digit()).filter(|word| !word.is_empty());
        let numbers: Vec<i64> =
            words.map(|word| word.parse().map_err(|_| unreadable())).collect::<Result<_, _>>()?;
        if are_bare_pairs || list.contains(['(', '[']) {
            let (pairs, []) = numbers.as_chunks() else { return Err(unreadable()) };
            return Ok(pairs.iter().copied().map(cell).collect());
        }
        let node = |number: i64| {
            Some(self.trace.tree.get((number as usize).checked_sub(1)?)?.text.clone())
        };
        numbers
            .into_iter()
            .map(|number| {
                node(number)
                    .filter(|_| entry.key != "order" && self.kind == Kind::Backtracking)
                    .ok_or_else(unreadable)
            })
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
        let list = if name == "order" {
            message!("mistake-in-order")
        } else {
            message!("mistake-in-route")
        };
        verdict.mistakes.push(
            match right.get(place).and_then(|cell| {
                Some((cell, self.step(if name == "order" { self.visit() } else { "birth" }, cell)?))
            }) {
                Some((cell, (step, why))) => (
                    step,
                    message!(
                        "mistake-cell",
                        name = list,
                        place = place + 1,
                        right = cell,
                        given = own,
                        why = why
                    ),
                ),
                None => (
                    self.trace.events.len(),
                    message!("mistake-too-long", name = list, count = right.len()),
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
}

impl Solved for Key {
    fn answers(&self) -> Vec<String> {
        let (order, route) = (self.order(), self.route.join(" "));
        match self.kind {
            Kind::Backtracking => {
                vec![order.len().to_string(), route, self.dead().join(" "), order.join(" ")]
            }
            _ => {
                vec![self.steps.len().to_string(), route, order.len().to_string(), order.join(" ")]
            }
        }
    }

    fn gaps(&self) -> Vec<Gap> {
        let (none, count) =
            (self.trace.say(message!("word-none")), Gap::Number(self.order().len() as f64, 0.0));
        let route = Gap::Words(if self.route.is_empty() {
            vec![none.clone()]
        } else {
            ["", " ", ",", ", "].map(|joint| self.steps.join(joint)).into()
        });
        if self.kind != Kind::Backtracking {
            return vec![Gap::Number(self.steps.len() as f64, 0.0), route, count];
        }
        let (dead, mut cells) = (self.dead(), Vec::new());
        for (row, y) in self.maze.rows().zip(0..) {
            let floor =
                row.chars().zip(0..).filter(|&(kind, _)| kind != '#').map(|(_, x)| cell([x, y]));
            cells.extend(floor.map(|cell| (cell.clone(), dead.contains(&cell))));
        }
        vec![count, route, Gap::list(cells, none)]
    }

    fn picture(&self, is_key: bool) -> Vec<Block> {
        let figure = if is_key {
            self.trace.figure()
        } else {
            plan(&self.maze, &Trace::default(), &[], &[])
        };
        vec![Block::Figure(figure), Block::Sketch(self.maze.write())]
    }

    fn mark(&self, entries: &[Entry]) -> Verdict {
        let (mut verdict, order, last) =
            (Verdict::default(), self.order(), self.trace.events.len() + 1);
        let (count, length) = (order.len() as u64, self.steps.len() as u64);
        for &part in self.kind.scored_parts() {
            match part {
                "value" => verdict.judge_count(entries, part, length, last, |given| {
                    message!("mistake-length", right = length, given = given)
                }),
                "nodes" => {
                    verdict.judge_count(entries, part, count, last, |given| match self.kind {
                        Kind::Backtracking => message!(
                            "mistake-count",
                            right = count,
                            given = given,
                            dead = self.dead().len()
                        ),
                        _ => message!("mistake-expanded", right = count, given = given),
                    })
                }
                "route" => verdict.judge(entries, part, |entry, verdict| {
                    self.mark_list(entry, &self.route, verdict)
                }),
                _ => verdict.judge(entries, part, |entry, verdict| self.mark_dead(entry, verdict)),
            }
        }
        if let Some(entry) = entries.iter().find(|entry| entry.key == "order") {
            let marked = self.mark_list(entry, &order, &mut verdict);
            verdict.note_working(marked);
        }
        verdict.refuse_others(entries, self.kind);
        verdict
    }
}
