//! Follows a searched tree in the student's own order, and finds the first step that the algorithm would not take.

use langkah_core::observer::Role;
use langkah_core::{Game, Turn};
use langkah_runtime::exploration::win;
use langkah_runtime::{DynMove, DynState};
use langkah_search::textbook::Prune;

use super::{Algorithm, SearchedTree};

/// α and β, each with the ply of the node that set it.
#[derive(Clone, Copy, Debug)]
pub struct Bounds {
    pub ends: [f64; 2],
    pub set_at: [usize; 2],
}

impl Bounds {
    const OPEN: Self = Self { ends: [f64::NEG_INFINITY, f64::INFINITY], set_at: [0; 2] };

    fn narrow(&mut self, role: Role, value: f64, ply: usize) {
        let end = usize::from(role == Role::Min);
        if [value > self.ends[0], value < self.ends[1]][end] {
            (self.ends[end], self.set_at[end]) = (value, ply);
        }
    }

    fn is_closed(&self, rule: Prune) -> bool {
        let [alpha, beta] = self.ends;
        alpha > beta || alpha == beta && rule == Prune::Equal
    }
}

#[derive(Clone, Debug)]
pub enum Step {
    /// It played on from a node at the depth limit.
    TooDeep,
    /// It stopped at a node with this much depth left.
    TooShallow(Option<u32>),
    /// It went on to this child where it should have cut.
    MissedCut(DynMove, Role, Bounds),
    /// It left these moves out where it may not.
    LeftOut(Vec<DynMove>, Option<Bounds>),
}

/// A wrong step, and the moves from the root to its node.
#[derive(Clone, Debug)]
pub struct Parting {
    pub line: Vec<DynMove>,
    pub step: Step,
}

/// Books differ on whether a roll counts towards the depth, and on whether one is made at the limit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rolls {
    #[default]
    Free,
    Counted,
    FreeAtLimit,
}

impl Rolls {
    /// Whether a node is a leaf with this much depth left, or else the depth for its children.
    pub fn below(self, turn: Turn, depth: Option<u32>) -> Option<Option<u32>> {
        match (turn, depth) {
            (Turn::Over, _) => None,
            (Turn::Chance, _) if self == Self::FreeAtLimit => Some(depth),
            (_, Some(0)) => None,
            (Turn::Chance, _) if self == Self::Free => Some(depth),
            _ => Some(depth.map(|depth| depth - 1)),
        }
    }
}

/// A search that is fail-hard learns less from a child than one that is fail-soft. So a cut is due
/// only if the first would make it, and is allowed if the second would.
#[derive(Clone, Copy)]
struct Both<T> {
    soft: T,
    hard: T,
}

struct Referee<'a> {
    tree: &'a SearchedTree<'a>,
    algorithm: Algorithm,
    rolls: Rolls,
    line: Vec<DynMove>,
}

/// The root's value if every step is right, and the way of counting rolls that suits the search best.
pub fn follow(
    tree: &SearchedTree,
    algorithm: Algorithm,
    depth: Option<u32>,
) -> (Result<f64, Parting>, Rolls) {
    let by = |rolls| {
        let mut referee = Referee { tree, algorithm, rolls, line: Vec::new() };
        let found =
            referee.walk(0, tree.root, depth, Both { soft: Bounds::OPEN, hard: Bounds::OPEN });
        (found.map(|value| value.soft).map_err(|step| Parting { line: referee.line, step }), rolls)
    };
    let usual = by(Rolls::Free);
    let others = [Rolls::Counted, Rolls::FreeAtLimit].into_iter();
    let others = others.filter(|_| usual.0.is_err() && tree.game.info().chance);
    others.map(by).find(|(found, _)| found.is_ok()).unwrap_or(usual)
}

impl Referee<'_> {
    fn walk(
        &mut self,
        node: usize,
        state: &DynState,
        depth: Option<u32>,
        window: Both<Bounds>,
    ) -> Result<Both<f64>, Step> {
        let (tree, turn) = (self.tree, self.tree.game.turn(state));
        let children = if turn == Turn::Over { &[] } else { &tree.children[node][..] };
        let below = match (self.rolls.below(turn, depth), children) {
            (None, []) => return Ok(Both { soft: tree.value(state), hard: tree.value(state) }),
            (None, _) => return Err(Step::TooDeep),
            (Some(_), []) => return Err(Step::TooShallow(depth)),
            (Some(below), _) => below,
        };
        let (role, ply) = (tree.role(state), self.line.len());
        let rule = match self.algorithm {
            Algorithm::AlphaBeta(rule) if role.is_some() => Some(rule),
            _ => None,
        };
        let open = Both { soft: Bounds::OPEN, hard: Bounds::OPEN };
        let (mut now, mut best) = (if rule.is_some() { window } else { open }, None::<Both<f64>>);
        for &(choice, child) in children {
            if let Some((rule, role)) = rule.zip(role).filter(|_| best.is_some())
                && now.hard.is_closed(rule.unwrap_or(Prune::Strict))
            {
                return Err(Step::MissedCut(choice, role, now.hard));
            }
            self.line.push(choice);
            let found = self.walk(child, &tree.game.play(state, choice), below, now)?;
            self.line.pop();
            let combine = |best: Option<f64>, value: f64| match role {
                Some(Role::Max) => best.map_or(value, |best| best.max(value)),
                Some(Role::Min) => best.map_or(value, |best| best.min(value)),
                None => best.unwrap_or(0.0) + tree.game.odds(state, choice) * value,
            };
            best = Some(Both {
                soft: combine(best.map(|best| best.soft), found.soft),
                hard: combine(best.map(|best| best.hard), found.hard),
            });
            if let Some(role) = role.filter(|_| rule.is_some()) {
                now.soft.narrow(role, found.soft, ply);
                now.hard.narrow(role, found.hard, ply);
            }
        }
        let left_out = tree.left_out(node, state);
        let may_cut = rule.is_some_and(|rule| now.soft.is_closed(rule.unwrap_or(Prune::Equal)));
        // Nothing is better than a win, so any search may stop at one.
        let sign = if role == Some(Role::Max) { 1.0 } else { -1.0 };
        let has_won = role.is_some()
            && tree.game.as_node(state).is_none()
            && best.is_some_and(|best| sign * best.soft == win(tree.game));
        match best {
            Some(Both { soft, hard }) if may_cut || has_won || left_out.is_empty() => {
                let [alpha, beta] = window.hard.ends;
                Ok(Both { soft, hard: hard.max(alpha).min(beta) })
            }
            _ => Err(Step::LeftOut(left_out, rule.map(|_| now.soft))),
        }
    }
}
