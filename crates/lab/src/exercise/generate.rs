//! Seeded questions, no two alike.

use std::collections::HashSet;

use langkah_core::{Message, Random, Stream, message, text};
use langkah_i18n::Language;
use langkah_maze::{Carver, Design};
use langkah_runtime::within;

use super::marks::folded;
use super::{
    Exercise, FORMAT, Kind, ListedStudent, Student, Subject, VERSION, mark_knapsack, mark_maze,
    solve_maze, solve_tree,
};
use crate::trace::{Role, Status, Trace};

const MAX_STUDENTS: usize = 1000;
const MAX_QUESTIONS: usize = 20;
const MAX_LEAVES: usize = 81;
/// The draws for one question. The first that has all its difficulty asks for is taken, or else the best.
const TRIES: usize = 80;

/// What the questions are to be like. What is not given follows from the difficulty.
#[derive(Clone, Debug, Default)]
pub struct ExerciseOptions<'a> {
    /// The algorithm.
    pub kind: &'a str,
    /// `easy`, `medium` or `hard`.
    pub difficulty: Option<&'a str>,
    /// A tree's levels below its root.
    pub depth: Option<usize>,
    /// The children of each of its nodes.
    pub branching: Option<usize>,
    /// A maze's width and height.
    pub size: Option<[usize; 2]>,
    /// `equal` or `strict`.
    pub prune: Option<&'a str>,
    /// The students, by number or by name.
    pub students: Option<usize>,
    /// See `students`.
    pub names: &'a [String],
    /// See `students`.
    pub roster: &'a [ListedStudent],
    /// For each student.
    pub questions: Option<usize>,
    /// A tree, a maze or a knapsack of the user's own, as the only question.
    pub position: Option<&'a str>,
    /// The source of all randomness.
    pub seed: u64,
}

struct Plan {
    kind: Kind,
    strict: bool,
    /// From 0, for easy.
    level: usize,
    depth: usize,
    /// The fewest children and the most.
    branching: [usize; 2],
    size: [usize; 2],
}

fn choice(
    name: &str,
    typed: Option<&str>,
    names: &[&str],
    count: usize,
    usual: usize,
) -> Result<usize, Message> {
    let Some(typed) = typed else { return Ok(usual) };
    let refusal = || {
        message!(
            "bad-option-value",
            name = name,
            value = typed,
            accepts = names[..count].join(", ")
        )
    };
    Ok(text::find_name(typed, names).ok_or_else(refusal)? % count)
}

impl Plan {
    fn new(options: &ExerciseOptions) -> Result<Self, Message> {
        let kind = Kind::named(options.kind)?;
        let level = choice(
            "difficulty",
            options.difficulty,
            &["easy", "medium", "hard", "mudah", "sedang", "sulit"],
            3,
            1,
        )?;
        let is_drawn = options.position.is_none();
        let misfits = [
            ("depth", options.depth.is_some(), kind.subject() == Subject::Tree && is_drawn),
            ("branching", options.branching.is_some(), kind.subject() == Subject::Tree && is_drawn),
            ("size", options.size.is_some(), kind.subject() == Subject::Maze && is_drawn),
            ("prune", options.prune.is_some(), kind.has_cuts()),
            ("questions", options.questions.is_some(), is_drawn),
        ];
        if let Some(&(name, ..)) = misfits.iter().find(|&&(_, is_given, fits)| is_given && !fits) {
            return Err(message!("exercise-misfit", name = name));
        }
        let depth = within("depth", options.depth.unwrap_or([2, 3, 4][level]), 2..=6)?;
        let usual = match (level, depth) {
            (_, 5..) | (0, 3..) => [2, 2],
            (_, 2) => [3, 3],
            _ => [2, 3],
        };
        let branching =
            options.branching.map(|count| within("branching", count, 2..=9)).transpose()?;
        let depth = if options.depth.is_none() {
            depth.min(MAX_LEAVES.ilog(branching.unwrap_or(2)) as usize)
        } else {
            depth
        };
        let branching = branching.map_or(usual, |count| [count; 2]);
        if branching[1].pow(depth as u32) > MAX_LEAVES {
            return Err(message!(
                "exercise-too-many-leaves",
                leaves = branching[1].pow(depth as u32),
                most = MAX_LEAVES
            ));
        }
        let size = options.size.unwrap_or([[9, 7], [11, 7], [13, 9]][level]);
        size.iter().try_for_each(|&side| within("size", side, 5..=25).map(drop))?;
        let strict = choice("prune", options.prune, &["equal", "strict"], 2, 0)? == 1;
        Ok(Self { kind, strict, level, depth, branching, size })
    }

    /// A tree whose inner nodes are lettered level by level, as books do.
    fn tree(&self, random: &mut Random) -> String {
        // Each node's depth and children, in the order of the letters.
        let (mut nodes, mut next) = (vec![(0, 0..0)], 0);
        while let Some(&(depth, _)) = nodes.get(next) {
            let is_ragged = self.level == 2 && depth >= 2 && random.below(6) == 0;
            // Three children are the rarer, so that the tree fits a page.
            let count = if depth == self.depth || is_ragged {
                0
            } else {
                self.branching[usize::from(random.below(3) == 0)]
            };
            nodes[next].1 = nodes.len()..nodes.len() + count;
            nodes.extend(vec![(depth + 1, 0..0); count]);
            next += 1;
        }
        let mut texts = vec![String::new(); nodes.len()];
        let mut letters = nodes.iter().filter(|(_, children)| !children.is_empty()).count();
        for (index, (depth, children)) in nodes.into_iter().enumerate().rev() {
            if children.is_empty() {
                let (least, span) = [(1, 20), (0, 16), (-9, 19)][self.level];
                texts[index] = (least + random.below(span) as i64).to_string();
                continue;
            }
            let is_chance = self.kind == Kind::Expectimax && depth % 2 == 1;
            let odds = if is_chance {
                self.odds(children.len(), random)
            } else {
                vec![String::new(); children.len()]
            };
            let parts: Vec<_> =
                children.zip(odds).map(|(child, odds)| odds + &texts[child]).collect();
            letters -= 1;
            texts[index] = format!("{}[{}]", letter(letters), parts.join(","));
        }
        texts.swap_remove(0)
    }

    /// Equal on an easy sheet, and otherwise in tenths.
    fn odds(&self, count: usize, random: &mut Random) -> Vec<String> {
        if self.level == 0 {
            return vec![format!("1/{count}:"); count];
        }
        let mut tenths = vec![1; count];
        (count..10).for_each(|_| tenths[random.below(count)] += 1);
        tenths.into_iter().map(|part| format!("0.{part}:")).collect()
    }

    /// A maze with loops, in which the search expands more than its route.
    fn draw_route(&self, random: &mut Random) -> Result<(String, usize), Message> {
        let question = Design { carver: Carver::Wilson, loops: 50, ..Design::bare(self.size) }
            .build(random.bits())?
            .write();
        let key = mark_maze::Key::new(&question, self.kind, Language::English)?;
        Ok((
            question,
            [2_usize, 4, 8][self.level].saturating_sub(key.order().len() - key.route.len()),
        ))
    }

    /// A knapsack with one best solution, and no two items of the same profit per weight. Greedy solves only an easy one.
    fn draw_knapsack(&self, random: &mut Random) -> Result<(String, usize), Message> {
        let (count, mut rates) = (
            [3, 4, 5][self.level] + usize::from(self.kind == Kind::Greedy),
            Vec::from_iter(2..=12),
        );
        let item = |_| {
            let weight = 2 + random.below(8);
            [weight, weight * rates.swap_remove(random.below(rates.len()))]
        };
        let items: Vec<_> = (0..count).map(item).collect();
        let total = |subset: usize, column: usize| {
            items
                .iter()
                .enumerate()
                .filter(|(item, _)| subset >> item & 1 == 1)
                .map(|(_, item)| item[column])
                .sum::<usize>()
        };
        let room = total(usize::MAX, 0) / 2 + 1 + random.below(2);
        let profits: Vec<_> = (0..1 << count)
            .filter(|&subset| total(subset, 0) <= room)
            .map(|subset| total(subset, 1))
            .collect();
        let ties =
            profits.iter().filter(|&profit| Some(profit) == profits.iter().max()).count() - 1;
        let [weights, profits] = [0, 1].map(|column| {
            items.iter().map(|item| item[column].to_string()).collect::<Vec<_>>().join("+")
        });
        let question = format!("knapsack:capacity={room},weights={weights},profits={profits}");
        let is_easy =
            mark_knapsack::Key::new(&question, Kind::Greedy, Language::English)?.is_optimal();
        Ok((question, 2 * ties + usize::from(is_easy != (self.level == 0))))
    }

    /// A question, and how many of its difficulty's marks it lacks.
    fn draw(&self, random: &mut Random) -> Result<(String, usize), Message> {
        match self.kind {
            Kind::Bfs | Kind::Astar => return self.draw_route(random),
            Kind::Greedy | Kind::BranchAndBound => return self.draw_knapsack(random),
            _ => {}
        }
        if self.kind == Kind::Backtracking {
            let design = Design {
                carver: Carver::Wilson,
                loops: [0, 0, 40][self.level],
                ..Design::bare(self.size)
            };
            let question = design.build(random.bits())?.write();
            let (.., trace) = solve_maze(&question, self.kind, Language::English)?;
            let dead =
                trace.tree.iter().filter(|node| node.standing.status == Status::Dead).count();
            return Ok((question, [2_usize, 6, 10][self.level].saturating_sub(dead)));
        }
        let question = self.tree(random);
        let plain = if self.kind == Kind::Expectimax { Kind::Expectimax } else { Kind::Minimax };
        let whole = solve_tree(&question, plain.name(), Language::English)?;
        let is_best = |value: Option<f64>| {
            value
                .zip(whole.tree[0].standing.value)
                .is_some_and(|(own, best)| (own - best).abs() < 0.05)
        };
        let best_moves = whole
            .tree
            .iter()
            .filter(|node| node.parent == Some(0) && is_best(node.standing.value))
            .count();
        let mut lacks = 4 * (best_moves - 1);
        if self.kind.has_cuts() {
            lacks += self.cuts_lacking(&solve_tree(
                &question,
                &self.kind.agent(self.strict),
                Language::English,
            )?);
        }
        Ok((question, lacks))
    }

    /// An easy tree has a cut; a medium one has a cut of each kind; a hard one also loses a whole branch.
    fn cuts_lacking(&self, trace: &Trace) -> usize {
        let cutters =
            || trace.events.iter().filter(|step| step.kind == "cut").filter_map(|step| step.node);
        let has_kind = |role| cutters().any(|node| trace.tree[node].role == Some(role));
        let has_branch = trace
            .tree
            .iter()
            .any(|node| node.standing.status == Status::Cut && node.leaf.is_none());
        let marks = [
            cutters().count() > 0,
            cutters().count() > self.level,
            self.level == 0 || self.depth == 2 || has_kind(Role::Max) && has_kind(Role::Min),
            self.level < 2 || self.depth == 2 || has_branch,
        ];
        marks.into_iter().filter(|&has| !has).count()
    }
}

/// A, B … Z, AA, AB and so on.
fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    (index / 26)
        .checked_sub(1)
        .map_or(last.to_string(), |before| format!("{}{last}", letter(before)))
}

fn list_students(options: &ExerciseOptions) -> Result<Vec<ListedStudent>, Message> {
    let listed = options.names.iter().map(ListedStudent::new).chain(options.roster.iter().cloned());
    let cleaned =
        |part: Option<String>| part.map(|part| text::clean(&part)).filter(|part| !part.is_empty());
    let listed: Vec<_> = listed
        .map(|own| ListedStudent {
            name: text::clean(&own.name),
            number: cleaned(own.number),
            class: cleaned(own.class),
        })
        .collect();
    if listed.is_empty() {
        let count = within("students", options.students.unwrap_or(1), 1..=MAX_STUDENTS)?;
        return Ok((1..=count).map(|number| ListedStudent::new(number.to_string())).collect());
    }
    if options.students.is_some() {
        return Err(message!("usage-conflict", argument = "students", other = "names"));
    }
    within("names", listed.len(), 1..=MAX_STUDENTS)?;
    let mut seen = HashSet::new();
    for student in &listed {
        let name = student.number.as_ref().unwrap_or(&student.name);
        if student.name.is_empty() || !seen.insert(folded(name)) {
            return Err(message!("exercise-name-twice", name = name));
        }
    }
    Ok(listed)
}

/// Makes a set. A student's questions do not depend on how many students come after.
pub fn generate(options: &ExerciseOptions) -> Result<Exercise, Message> {
    let (plan, mut seen, mut students) = (Plan::new(options)?, HashSet::new(), Vec::new());
    let count = within("questions", options.questions.unwrap_or(1), 1..=MAX_QUESTIONS)?;
    for (index, ListedStudent { name, number, class }) in
        list_students(options)?.into_iter().enumerate()
    {
        let (mut random, mut questions) = (
            Random::new(options.seed, Stream::Agent(index)),
            Vec::from_iter(options.position.map(str::to_owned)),
        );
        while questions.len() < count {
            let mut best: Option<(String, usize)> = None;
            for _ in 0..TRIES {
                let drawn =
                    Some(plan.draw(&mut random)?).filter(|(question, _)| !seen.contains(question));
                best = best.into_iter().chain(drawn).min_by_key(|&(_, lacks)| lacks);
                if matches!(best, Some((_, 0))) {
                    break;
                }
            }
            let (question, _) =
                best.ok_or_else(|| message!("exercise-too-few", count = seen.len()))?;
            seen.insert(question.clone());
            questions.push(question);
        }
        students.push(Student { name, number, class, questions });
    }
    let is_plain = plan.kind as usize <= Kind::Backtracking as usize
        && students.iter().all(|student| student.number.is_none() && student.class.is_none());
    Ok(Exercise {
        format: FORMAT.to_owned(),
        version: if is_plain { 1 } else { VERSION },
        kind: plan.kind,
        strict: plan.strict,
        students,
    })
}
