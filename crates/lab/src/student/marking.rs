//! What is wrong with one answer, and what all the answers together say of its cause.

use langkah_core::observer::Role;
use langkah_core::{Game, Message, message};
use langkah_i18n::Language;
use langkah_runtime::DynMove;
use langkah_runtime::exploration::Exploration;

use super::cases::Case;
use super::diagnosis::{Habit, Model, are_close};
use super::referee::{Parting, Rolls, Step, follow};
use super::words::Words;
use super::{Algorithm, Attempt, Failure, SearchedTree};

/// What a search got wrong in one case.
pub struct Errors {
    parting: Option<Parting>,
    rolls: Rolls,
    /// The right value, and that of its move.
    right: f64,
    of_move: f64,
    is_value_right: bool,
}

impl Errors {
    fn is_move_right(&self) -> bool {
        are_close(self.of_move, self.right)
    }
}

pub struct Marked {
    pub case: Case,
    pub result: Result<(DynMove, Exploration, Errors), Box<Failure>>,
}

impl Marked {
    pub fn new(case: Case, attempt: Attempt, algorithm: Algorithm) -> Self {
        let depth = Some(case.depth);
        let judge = |(choice, exploration): (DynMove, Exploration)| {
            let tree = SearchedTree::of(&exploration);
            let (found, rolls) = follow(&tree, algorithm, depth);
            let model = Model { tree: &tree, seat: exploration.seat, rolls, habit: Habit::Right };
            let (right, of_move) = (model.exact(tree.root, 0, depth), model.of_move(choice, depth));
            let is_value_right =
                exploration.claimed_value.is_some_and(|given| are_close(given, right));
            let errors = Errors { parting: found.err(), rolls, right, of_move, is_value_right };
            (choice, exploration, errors)
        };
        Self { result: attempt.map(judge), case }
    }

    pub fn points(&self) -> u32 {
        self.result.as_ref().map_or(0, |(.., errors)| {
            [errors.parting.is_none(), errors.is_value_right, errors.is_move_right()]
                .map(u32::from)
                .iter()
                .sum()
        })
    }

    /// Whether its value is the one that a search with this habit would give.
    pub fn has_habit(&self, habit: Habit) -> Option<bool> {
        let (_, exploration, errors) = self.result.as_ref().ok()?;
        let tree = SearchedTree::of(exploration);
        let model = Model { tree: &tree, seat: exploration.seat, rolls: errors.rolls, habit };
        Some(are_close(exploration.claimed_value?, model.exact(tree.root, 0, exploration.depth)))
    }

    pub fn is_value_wrong(&self) -> bool {
        self.result.as_ref().is_ok_and(|(.., errors)| !errors.is_value_right)
    }
}

/// What all the cases together show of a search.
pub struct Habits {
    /// The mistake that explains most of its wrong values.
    pub of_values: Habit,
    /// Whether it ever cut at a MAX node, and at a MIN node.
    has_cut: [bool; 2],
}

impl Habits {
    pub fn of(all: &[Marked]) -> Self {
        let fits = |habit, counts: fn(&Marked) -> bool| {
            all.iter()
                .filter(|marked| counts(marked) && marked.has_habit(habit) == Some(true))
                .count()
        };
        let wrong = all.iter().filter(|marked| marked.is_value_wrong()).count();
        let likely = Habit::WRONG
            .into_iter()
            .rev()
            .filter(|&habit| 3 * fits(habit, Marked::is_value_wrong) > 2 * wrong);
        let of_values = likely.max_by_key(|&habit| fits(habit, |_| true)).unwrap_or(Habit::Right);
        let mut has_cut = [false; 2];
        for (_, exploration, _) in all.iter().filter_map(|marked| marked.result.as_ref().ok()) {
            let (tree, game) = (SearchedTree::of(exploration), &exploration.game);
            tree.for_each(&mut |node, state, _| {
                if !tree.children[node].is_empty() && !tree.left_out(node, state).is_empty() {
                    has_cut[usize::from(game.turn(state).seat() != Some(exploration.seat))] = true;
                }
            });
        }
        Self { of_values, has_cut }
    }

    fn of_parting(&self, Parting { line, step }: &Parting) -> (&'static str, Message) {
        match (step, self.has_cut) {
            (Step::TooDeep, _) => ("too-deep", message!("hint-too-deep")),
            (Step::TooShallow(Some(2..)), _) => ("too-shallow", message!("hint-go-on")),
            (Step::TooShallow(_), _) => ("too-shallow", message!("hint-too-shallow")),
            (Step::MissedCut(..), [false, false]) => ("no-pruning", message!("hint-no-pruning")),
            (Step::MissedCut(..), [true, false]) => {
                ("alpha-not-passed", message!("hint-not-passed", end = 'α', role = "MIN"))
            }
            (Step::MissedCut(..), [false, true]) => {
                ("beta-not-passed", message!("hint-not-passed", end = 'β', role = "MAX"))
            }
            (Step::MissedCut(_, role, bounds), _) => {
                let end = usize::from(*role == Role::Max);
                match bounds.set_at[end] {
                    _ if bounds.ends[0] == bounds.ends[1] => ("missed-cut", message!("hint-equal")),
                    ply if ply + 1 < line.len() => {
                        ("deep-cut-missed", message!("hint-deep-cut", end = ['α', 'β'][end]))
                    }
                    0 => ("root-not-updated", message!("hint-root")),
                    _ => ("missed-cut", message!("hint-missed-cut")),
                }
            }
            (Step::LeftOut(_, Some(bounds)), _) if bounds.ends[0] == bounds.ends[1] => {
                ("wrong-cut", message!("hint-strict"))
            }
            (Step::LeftOut(_, Some(_)), _) => ("wrong-cut", message!("hint-wrong-cut")),
            (Step::LeftOut(_, None), _) => ("moves-left-out", message!("hint-left-out")),
        }
    }

    /// The kind of a case's mistake, what shows it, and its likely cause.
    pub fn describe(
        &self,
        marked: &Marked,
        language: Language,
    ) -> Option<(&'static str, Message, Message)> {
        let (choice, exploration, errors) = match &marked.result {
            Ok(answer) => answer,
            Err(failure) => {
                let Failure { kind, reason, advice, .. } = &**failure;
                return Some((
                    kind,
                    message!("student-failed", reason = reason.clone()),
                    advice.clone(),
                ));
            }
        };
        let tree = SearchedTree::of(exploration);
        let words = Words { tree: &tree, language };
        let wrong_value = exploration.claimed_value.filter(|_| !errors.is_value_right);
        let wrong_value = wrong_value.map(|given| words.wrong_value(given, errors.right));
        let habit =
            self.of_values.hint().filter(|_| marked.has_habit(self.of_values) == Some(true));
        let (text, (kind, hint)) = match (wrong_value, habit, &errors.parting) {
            _ if !exploration.is_used() => {
                (message!("student-asked-nothing"), ("no-questions", message!("hint-ask")))
            }
            (Some(text), Some(habit), _) => (text, habit),
            (.., Some(parting)) => {
                (words.parting(parting, exploration.depth), self.of_parting(parting))
            }
            (Some(text), ..) => (text, ("wrong-value", message!("hint-value"))),
            _ if !errors.is_move_right() => (
                words.wrong_move(*choice, [errors.of_move, errors.right]),
                ("wrong-move", message!("hint-move")),
            ),
            _ if !errors.is_value_right => {
                (message!("student-no-value"), ("no-value", message!("hint-no-value")))
            }
            _ => return None,
        };
        Some((kind, text, hint))
    }
}
