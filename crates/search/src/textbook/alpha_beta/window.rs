//! The window (α, β): when it is closed, and what a value outside it means.

use langkah_core::Bound;
use langkah_core::observer::{Cut, Window};

/// When the window counts as closed. Courses differ.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Prune {
    /// When α ≥ β.
    #[default]
    Equal,
    /// When α > β.
    Strict,
}

impl Prune {
    #[inline(always)]
    fn crosses(self, alpha: f64, beta: f64) -> bool {
        match self {
            Self::Equal => alpha >= beta,
            Self::Strict => alpha > beta,
        }
    }

    /// The cutoff, if the window is closed.
    #[inline(always)]
    pub(crate) fn cutoff(self, window: Window) -> Option<Cut> {
        self.crosses(window.alpha, window.beta).then_some(match self {
            Self::Equal => Cut::Window(window),
            Self::Strict => Cut::StrictWindow(window),
        })
    }

    /// A value outside the window is only a bound, unless it is an infinity: none lies beyond.
    #[inline(always)]
    pub(crate) fn bound(self, value: f64, window: Window) -> Bound {
        if value > f64::NEG_INFINITY && self.crosses(window.alpha, value) {
            Bound::Upper
        } else if value < f64::INFINITY && self.crosses(value, window.beta) {
            Bound::Lower
        } else {
            Bound::Exact
        }
    }
}
