//! Coin change and the knapsack: the smallest examples of the greedy scheme.

use langkah_core::{Event, Message, message, text};
use langkah_runtime::Options;
use langkah_search::textbook::{GreedyProblem, solve_greedily};

use super::{Answer, Run, state_task};
use crate::record::greedy::{Greedy, GreedyFormatter};
use crate::trace::{Node, Trace, words};

/// The best answer is found with a table of the amount or the capacity by the things.
const MAX_AMOUNT: u64 = 1_000_000;
const MAX_ITEMS: usize = 30;

/// Things that each take up some room. A solution is how many there are of each.
pub(crate) struct Things {
    pub room: u64,
    pub sizes: Vec<u64>,
    /// Coins have none. They must fill the room exactly, with as few as may be, and never run out.
    pub profits: Option<Vec<u64>>,
    by: Vec<&'static str>,
}

fn read_list(options: &mut Options, name: &'static str, usual: &str) -> Result<Vec<u64>, Message> {
    let typed = options.text(name, usual, Some(usual)).unwrap_or(usual.to_owned());
    let words = typed.split(['+', ' ', '/']).filter(|word| !word.is_empty());
    let numbers: Option<Vec<u64>> = words
        .map(|word| word.parse().ok().filter(|size| (1..=MAX_AMOUNT).contains(size)))
        .collect();
    numbers.filter(|numbers| (1..=MAX_ITEMS).contains(&numbers.len())).ok_or_else(|| {
        message!(
            "puzzle-bad-list",
            name = name,
            text = &typed,
            count = MAX_ITEMS,
            largest = MAX_AMOUNT,
            example = usual
        )
    })
}

impl Things {
    /// The items' indices, from the most profit for its weight to the least.
    pub fn by_density(&self) -> Vec<usize> {
        let (weights, profits) = (&self.sizes, self.profits.as_deref().unwrap_or_default());
        let mut order: Vec<_> = (0..profits.len()).collect();
        order.sort_by(|&one, &other| {
            (profits[other] * weights[one]).cmp(&(profits[one] * weights[other]))
        });
        order
    }
    pub fn knapsack(options: &mut Options) -> Result<Self, Message> {
        let room = options.count_or("capacity", 1..=MAX_AMOUNT, 10)?;
        let [has_weights, has_profits] = ["weights", "profits"].map(|name| options.is_given(name));
        if has_weights != has_profits {
            return Err(message!("puzzle-needs-both"));
        }
        let (sizes, profits) = (
            read_list(options, "weights", "6+5+5+3")?,
            read_list(options, "profits", "42+30+25+12")?,
        );
        if sizes.len() != profits.len() {
            return Err(message!("puzzle-uneven", weights = sizes.len(), profits = profits.len()));
        }
        Ok(Self { room, sizes, profits: Some(profits), by: Vec::new() })
    }

    pub fn coins(options: &mut Options) -> Result<Self, Message> {
        let (room, mut sizes) =
            (options.count_or("amount", 1..=MAX_AMOUNT, 6)?, read_list(options, "coins", "4+3+1")?);
        sizes.sort_unstable_by(|one, other| other.cmp(one));
        sizes.dedup();
        Ok(Self { room, sizes, profits: None, by: Vec::new() })
    }

    /// The same, with what greedy is to select by.
    pub fn read_criteria(mut self, options: &mut Options) -> Result<Self, Message> {
        let criteria: &[_] =
            if self.profits.is_some() { &["density", "profit", "weight"] } else { &["value"] };
        for name in options
            .text("by", &criteria.join("|"), Some(criteria[0]))
            .as_deref()
            .unwrap_or(criteria[0])
            .split('+')
        {
            let unknown =
                || message!("unknown-criterion", name = name, names = criteria.join(", "));
            self.by.push(criteria[text::find_name(name, criteria).ok_or_else(unknown)?]);
        }
        Ok(self)
    }

    fn room_left(&self, counts: &[u64]) -> u64 {
        self.room - counts.iter().zip(&self.sizes).map(|(count, size)| count * size).sum::<u64>()
    }

    fn write(&self, counts: &[u64]) -> String {
        let taken =
            counts.iter().enumerate().filter(|&(_, &count)| count > 0).map(|(thing, &count)| {
                match count {
                    _ if self.profits.is_some() => (thing + 1).to_string(),
                    ..=5 => vec![self.text(thing); count as usize].join(", "),
                    _ => format!("{count} × {}", self.text(thing)),
                }
            });
        format!("{{{}}}", taken.collect::<Vec<_>>().join(", "))
    }

    /// The best solution, by dynamic programming.
    pub fn optimum(&self) -> Option<Vec<u64>> {
        let (room, mut counts) = (self.room as usize, vec![0; self.sizes.len()]);
        let sizes = || self.sizes.iter().map(|&size| size as usize).enumerate();
        if let Some(profits) = &self.profits {
            // For each room, the most profit, and the set of things that gives it.
            let mut best = vec![(0, 0_u32); room + 1];
            for (thing, size) in sizes() {
                for room in (size..=room).rev() {
                    let (profit, set) = best[room - size];
                    best[room] = best[room].max((profit + profits[thing], set | 1 << thing));
                }
            }
            return Some(
                (0..counts.len()).map(|thing| u64::from(best[room].1 >> thing & 1)).collect(),
            );
        }
        // For each amount, the fewest coins, and the last of them.
        let mut best = vec![Some((0, 0))];
        for amount in 1..=room {
            let with = |(coin, size): (usize, usize)| {
                Some((best[amount.checked_sub(size)?]?.0 + 1_u32, coin))
            };
            best.push(sizes().filter_map(with).min());
        }
        while self.room_left(&counts) > 0 {
            let (_, coin) = best[self.room_left(&counts) as usize]?;
            counts[coin] += 1;
        }
        Some(counts)
    }
}

impl GreedyProblem for Things {
    type Solution = Vec<u64>;
    type Candidate = usize;

    fn candidates(&self, counts: &Vec<u64>) -> Vec<usize> {
        (0..counts.len()).filter(|&thing| self.profits.is_none() || counts[thing] == 0).collect()
    }

    fn is_feasible(&self, counts: &Vec<u64>, thing: usize) -> bool {
        self.sizes[thing] <= self.room_left(counts)
    }

    fn selection(&self, _: &Vec<u64>, thing: usize) -> Vec<f64> {
        let size = self.sizes[thing] as f64;
        let profit = self.profits.as_ref().map_or(size, |profits| profits[thing] as f64);
        let rate = |&name: &&str| match name {
            "density" => profit / size,
            // The largest value is taken, and it is the lightest that is wanted.
            "weight" => -size,
            _ => profit,
        };
        self.by.iter().map(rate).collect()
    }

    fn criteria(&self) -> Vec<&'static str> {
        self.by.iter().map(|&name| if name == "weight" { "-weight" } else { name }).collect()
    }

    fn add(&self, counts: &Vec<u64>, thing: usize) -> Vec<u64> {
        let mut counts = counts.clone();
        counts[thing] += 1;
        counts
    }

    fn is_complete(&self, counts: &Vec<u64>) -> bool {
        match self.profits {
            Some(_) => {
                self.candidates(counts).into_iter().all(|thing| !self.is_feasible(counts, thing))
            }
            None => self.room_left(counts) == 0,
        }
    }

    fn objective(&self, counts: &Vec<u64>) -> f64 {
        let each = |thing: usize| self.profits.as_ref().map_or(1, |profits| profits[thing]);
        counts.iter().enumerate().map(|(thing, count)| count * each(thing)).sum::<u64>() as f64
    }
}

impl GreedyFormatter<Vec<u64>, usize> for Things {
    fn text(&self, thing: usize) -> String {
        match &self.profits {
            Some(profits) => {
                format!("{} (w={} p={})", thing + 1, self.sizes[thing], profits[thing])
            }
            None => self.sizes[thing].to_string(),
        }
    }

    fn node(&self, thing: usize) -> Node {
        Node { text: self.text(thing), ..Node::default() }
    }

    fn solution(&self, counts: &Vec<u64>, _: usize) -> String {
        format!("{} ({}/{})", self.write(counts), self.room - self.room_left(counts), self.room)
    }
}

/// Solves a puzzle greedily. With `deeper`, it also tells the best answer, and what greed cost.
pub(super) fn solve(puzzle: Things, run: &Run, mut trace: Trace) -> Result<Answer, Message> {
    let numbers = trace.numbers();
    if run.focus.open.is_some() {
        return Err(message!("open-no-numbers"));
    }
    let (mut recorder, mut taken, mut nodes, limit) =
        (Greedy::default(), Vec::new(), 1, trace.limit);
    let mut watch = |event: Event<Vec<u64>, usize>| {
        recorder.on(&event, &puzzle, limit);
        match event {
            Event::Take { candidate, .. } => taken.push(
                puzzle.profits.as_ref().map_or(puzzle.sizes[candidate], |_| candidate as u64 + 1),
            ),
            Event::Feasibility { .. } => nodes += 1,
            _ => {}
        }
    };
    let found = solve_greedily(&puzzle, vec![0; puzzle.sizes.len()], &mut watch);
    let (task, root) = match puzzle.profits {
        Some(_) => (
            message!("puzzle-knapsack", room = puzzle.room),
            message!("puzzle-capacity", room = puzzle.room),
        ),
        None => (
            message!("puzzle-coins", room = puzzle.room, coins = words::list(&puzzle.sizes)),
            message!("puzzle-amount", room = puzzle.room),
        ),
    };
    state_task(&mut trace, task);
    let root = Node { text: trace.say(root), ..Node::default() };
    recorder.write_trace(&mut trace, root);
    let value = found.as_ref().map(|counts| puzzle.objective(counts));
    let result = match (&found, value) {
        (Some(counts), Some(value)) => {
            message!(
                "puzzle-result",
                solution = puzzle.write(counts),
                value = numbers.number(value)
            )
        }
        _ => message!("puzzle-failed"),
    };
    trace.add_step("result", 0, result);
    if run.deeper {
        let best =
            puzzle.optimum().map(|counts| (puzzle.write(&counts), puzzle.objective(&counts)));
        let sentence = match (best, value) {
            (None, _) => message!("puzzle-impossible"),
            (Some((_, best)), Some(value)) if best == value => message!("puzzle-optimal"),
            (Some((solution, best)), Some(value)) => {
                message!(
                    "puzzle-cost",
                    solution = solution,
                    value = numbers.number(best),
                    cost = numbers.number((best - value).abs())
                )
            }
            (Some((solution, _)), None) => message!("puzzle-missed", solution = solution),
        };
        trace.add_step("deeper", None, sentence);
        trace.remarks.extend(trace.events.last().map(|step| step.text.clone()));
    }
    Ok(Answer { taken: taken.iter().map(u64::to_string).collect(), value, nodes, trace })
}
