//! Runs a search on the cases, gives it marks, and finds the smallest tree that shows its first mistake.

use std::time::Duration;

use super::sketch::{Kind, Sketch};
use langkah_core::{Cancel, Game, Message, Notation, Seat, Turn, message};
use langkah_i18n::{Language, Translate};
use langkah_runtime::exploration::Exploration;
use langkah_runtime::{DynGame, DynMove};
use schemars::JsonSchema;
use serde::Serialize;
use web_time::Instant;

use super::cases::{self, Case};
use super::marking::{Habits, Marked};
use super::{Algorithm, SearchedTree, trace};
use crate::{Focus, Trace};

/// A case has a point each for the move, the value and the nodes.
const POINTS: u32 = 3;
/// A search whose crashes and hangs have taken this long is not run again.
const PATIENCE: Duration = Duration::from_secs(10);
const MAX_SHRINKS: usize = 1500;

/// A search's move with its questions, or why it gave none.
pub type Attempt = Result<(DynMove, Exploration), Box<Failure>>;

/// Why a program gave no move.
#[derive(Clone, Debug)]
pub struct Failure {
    /// Its name for programs, such as `crash`.
    pub kind: &'static str,
    /// What happened.
    pub reason: Message,
    /// What to look at.
    pub advice: Message,
    /// The end of its standard error.
    pub stderr: String,
}

/// A search's marks.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Grading {
    /// What it was meant to be.
    pub algorithm: &'static str,
    /// Its points. Each position has one for the move, one for the value and one for the nodes visited.
    pub score: u32,
    /// The points that it could have had.
    pub out_of: u32,
    /// Its first mistake in words. `None` if all is right.
    pub first_mistake: Option<String>,
    /// The same in parts.
    pub mistake: Option<Mistake>,
    /// Its points for each kind of position.
    pub groups: Vec<GroupScore>,
    /// The name for the heading of its feedback.
    #[serde(skip)]
    #[doc(hidden)]
    pub student: Option<String>,
    #[serde(skip)]
    pub(super) figure: Option<Trace>,
    #[serde(skip)]
    pub(super) language: Language,
}

/// The points for one kind of position.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct GroupScore {
    /// `trees`, `ties`, `endings`, `limits`, `turns`, `sides`, `large` or `games`.
    pub name: &'static str,
    /// Its points.
    pub score: u32,
    /// The points that it could have had.
    pub out_of: u32,
}

/// A mistake, on the smallest position that was found to show it.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Mistake {
    /// Its name for programs, such as `no-pruning`.
    pub kind: &'static str,
    /// The game.
    pub game: String,
    /// The position.
    pub position: String,
    /// The depth that the search was given.
    pub depth: u32,
    /// What went wrong there.
    pub text: String,
    /// The likely cause.
    pub hint: String,
    /// The end of what a program that failed wrote to standard error.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub stderr: String,
}

/// Tests one search.
pub struct Grader<'a> {
    /// What it is meant to be.
    pub algorithm: Algorithm,
    /// The game of typed-in trees.
    pub trees: &'a DynGame,
    /// The real games to try it in, each with a depth.
    pub games: &'a [(DynGame, u32)],
    /// Chooses the positions.
    pub seed: u64,
    /// Stops the work.
    pub cancel: &'a Cancel,
    /// That of the feedback.
    pub language: Language,
}

/// Runs a search from the root of an exploration.
type Search<'a> = &'a mut dyn FnMut(Exploration) -> Attempt;

struct Runner<'a> {
    grader: &'a Grader<'a>,
    search: Search<'a>,
    /// The time that its failures have taken, and the last of them.
    lost: (Duration, Option<Box<Failure>>),
}

impl Runner<'_> {
    fn mark(&mut self, case: Case) -> Result<Marked, Message> {
        if self.grader.cancel.is_cancelled() {
            return Err(message!("halt-cancelled"));
        }
        if let Some(failure) = self.lost.1.as_ref().filter(|_| self.lost.0 >= PATIENCE) {
            return Ok(Marked { case, result: Err(failure.clone()) });
        }
        let (started, depth) = (Instant::now(), Some(case.depth));
        let attempt = (self.search)(Exploration::new(&case.game, &case.state, depth, 0));
        if let Err(failure) = &attempt {
            self.lost = (self.lost.0 + started.elapsed(), Some(failure.clone()));
        }
        Ok(Marked::new(case, attempt, self.grader.algorithm))
    }

    /// Takes one step after another to a smaller tree on which the same kind of mistake is made.
    fn shrink(&mut self, mut marked: Marked, habits: &Habits) -> Result<Marked, Message> {
        let kind_of =
            |marked: &Marked| habits.describe(marked, Language::English).map(|(kind, ..)| kind);
        let (kind, mut tries) = (kind_of(&marked), 0..MAX_SHRINKS);
        'smaller: loop {
            let (Case { sketch, group, .. }, depth) =
                (marked.case.clone(), marked.case.sketch_depth());
            let same = (depth != marked.case.depth).then(|| (sketch.clone(), depth));
            let shallower = (1..depth.min(6)).map(|depth| (sketch.clone(), depth));
            // A student who has been MAX all along is not made MIN.
            let is_min = |tree: &Sketch| matches!(tree, Sketch::Node(Kind::Min, _));
            let smaller = sketch
                .smaller()
                .filter(|less| is_min(&sketch) || !is_min(less))
                .map(|less| (less, depth));
            for (sketch, depth) in
                same.into_iter().chain(smaller).chain(shallower.filter(|_| group == "limits"))
            {
                if tries.next().is_none() || self.lost.0 >= PATIENCE {
                    break 'smaller;
                }
                let Some(case) = Case::of_sketch(self.grader.trees, group, sketch, depth)? else {
                    continue;
                };
                let less = self.mark(case)?;
                if kind_of(&less) == kind {
                    marked = less;
                    continue 'smaller;
                }
            }
            break;
        }
        Ok(marked)
    }
}

impl Grader<'_> {
    /// Runs the search on every case.
    pub fn grade(
        &self,
        search: &mut dyn FnMut(Exploration) -> Attempt,
    ) -> Result<Grading, Message> {
        let mut runner = Runner { grader: self, search, lost: (Duration::ZERO, None) };
        let cases = cases::all(self.algorithm, self.trees, self.games, self.seed)?;
        let mut all =
            cases.into_iter().map(|case| runner.mark(case)).collect::<Result<Vec<_>, _>>()?;
        let group = |own: &[Marked]| GroupScore {
            name: own[0].case.group,
            score: own.iter().map(Marked::points).sum(),
            out_of: POINTS * own.len() as u32,
        };
        let groups =
            all.chunk_by(|one, other| one.case.group == other.case.group).map(group).collect();
        let mut grading = Grading::of(self.algorithm, groups, self.language);
        let habits = Habits::of(&all);
        // A habit that spoils the values also upsets the cuts, so its own symptom comes first.
        let shows_habit = |marked: &Marked| {
            marked.is_value_wrong() && marked.has_habit(habits.of_values) == Some(true)
        };
        let first = all
            .iter()
            .position(shows_habit)
            .or_else(|| all.iter().position(|marked| marked.points() < POINTS));
        let Some(first) = first else { return Ok(grading) };
        let marked = runner.shrink(all.swap_remove(first), &habits)?;
        let Some((kind, text, hint)) = habits.describe(&marked, self.language) else {
            return Ok(grading);
        };
        // What is right on small numbers and wrong on large ones has one likely cause.
        let is_large = marked.case.group == "large" && habits.of_values.hint().is_none();
        let (kind, hint) =
            if is_large { ("small-infinity", message!("hint-infinity")) } else { (kind, hint) };
        let Case { game, state, depth, .. } = &marked.case;
        let (position, stderr) = (
            game.write_position(state),
            marked.result.as_ref().err().map(|failure| failure.stderr.clone()),
        );
        let place = match game.as_node(state) {
            Some(_) if game.turn(state) == Turn::Seat(Seat::SECOND) => {
                message!("student-on-tree-as-min", tree = &position)
            }
            Some(_) if marked.case.group != "limits" => {
                message!("student-on-tree", tree = &position)
            }
            Some(_) => message!("student-on-tree-to", tree = &position, depth = *depth),
            None => message!(
                "student-in-game",
                game = game.spec(),
                position = &position,
                depth = *depth
            ),
        };
        let [place, text, hint] =
            [place, text, hint].map(|sentence| sentence.render(self.language));
        grading.first_mistake = Some(format!("{place} {text} {hint}"));
        let stderr = stderr.unwrap_or_default();
        grading.mistake =
            Some(Mistake { kind, game: game.spec(), position, depth: *depth, text, hint, stderr });
        if let Ok((choice, exploration, _)) = &marked.result
            && exploration.is_used()
        {
            let mut figure =
                trace::of_search(&SearchedTree::of(exploration), *choice, self.language)?;
            let limits = (Focus::default(), self.cancel);
            trace::compare_with_reference(
                &mut figure,
                (exploration, *choice),
                Some(self.algorithm),
                limits,
            )?;
            grading.figure = Some(figure);
        }
        Ok(grading)
    }
}

impl Grading {
    fn of(algorithm: Algorithm, groups: Vec<GroupScore>, language: Language) -> Self {
        Self {
            algorithm: algorithm.name(),
            score: groups.iter().map(|group| group.score).sum(),
            out_of: groups.iter().map(|group| group.out_of).sum(),
            first_mistake: None,
            mistake: None,
            groups,
            student: None,
            figure: None,
            language,
        }
    }
}
