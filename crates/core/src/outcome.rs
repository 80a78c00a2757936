//! The end of a game, as a search values it.

/// How a finished game went for one seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// The seat won.
    Win,
    /// Nobody won.
    Draw,
    /// The seat lost.
    Loss,
    /// The end has a number of its own, as the leaf of a typed-in tree does.
    Value(f64),
}

impl Outcome {
    /// 1, 0 or -1.
    #[inline(always)]
    pub fn plain(self) -> f64 {
        self.valued(1.0)
    }

    /// ±∞ or 0, so that no guess outranks a sure result.
    #[inline(always)]
    pub fn infinite_value(self) -> f64 {
        self.valued(f64::INFINITY)
    }

    /// ±`win` or 0.
    #[inline(always)]
    pub fn valued(self, win: f64) -> f64 {
        match self {
            Self::Win => win,
            Self::Draw => 0.0,
            Self::Loss => -win,
            Self::Value(value) => value,
        }
    }
}
