//! How bad a move is, beside the best.

use langkah_core::{Message, Outcome, message};
use schemars::JsonSchema;
use serde::Serialize;

use crate::judge::Scored;

/// How bad a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Grade {
    /// It gives up at least 6 points of the hundred of a win, or puts off a win that was at hand.
    Inaccuracy,
    /// At least 12, or it misses a forced win.
    Mistake,
    /// At least 20, or it allows a forced loss.
    Blunder,
}

/// A win within so many plies is at hand.
const AT_HAND: u32 = 5;

impl Grade {
    pub(crate) fn of(played: &Scored, best: &Scored) -> Option<Self> {
        let lost = best.share()? - played.share()?;
        let grades = [Self::Blunder, Self::Mistake, Self::Inaccuracy];
        let by_share = grades.into_iter().find(|grade| lost >= grade.least_loss());
        // Far ahead or behind, the chance of winning hardly moves, so forced results count for themselves.
        let by_result = match (best.forced(), played.forced()) {
            (Some((Outcome::Win, quickest)), Some((Outcome::Win, plies))) => {
                (quickest == 1 && plies > 1 || quickest <= AT_HAND && plies > quickest + 2)
                    .then_some(Self::Inaccuracy)
            }
            (Some((Outcome::Loss, longest)), Some((Outcome::Loss, plies))) => {
                let grade = if longest > 4 { Self::Mistake } else { Self::Inaccuracy };
                (plies == 2 && longest > 2).then_some(grade)
            }
            (_, Some((Outcome::Loss, _))) if lost > 0.0 => Some(Self::Blunder),
            (Some((Outcome::Win, _)), _) if lost > 0.0 => Some(Self::Mistake),
            _ => None,
        };
        by_share.max(by_result)
    }

    /// The share of a win whose loss earns it.
    pub(crate) fn least_loss(self) -> f64 {
        [0.06, 0.12, 0.20][self as usize]
    }

    pub(crate) fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }

    pub(crate) fn name(self) -> Message {
        match self {
            Self::Inaccuracy => message!("review-inaccuracy"),
            Self::Mistake => message!("review-mistake"),
            Self::Blunder => message!("review-blunder"),
        }
    }
}
