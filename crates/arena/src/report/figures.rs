//! Numbers as a report prints them. Indonesian has a decimal comma.

use langkah_core::text;
use langkah_i18n::Language;

/// Writes numbers in a language.
#[derive(Clone, Copy, Debug)]
pub struct Figures(pub Language);

/// A smaller p-value is not worth its digits.
const MIN_P: f64 = 0.001;

impl Figures {
    fn local(self, number: String) -> String {
        langkah_i18n::local_number(&number, self.0)
    }

    pub(crate) fn plain(self, value: f64) -> String {
        self.local(text::write_number(value))
    }

    /// To so many decimals.
    pub fn fixed(self, value: f64, decimals: usize) -> String {
        let scale = 10_f64.powi(decimals as i32);
        // Halves go to the even digit, so that two shares still add up to the whole.
        let rounded = ((value * scale * 1e6).round() / 1e6).round_ties_even() / scale + 0.0;
        self.local(format!("{rounded:.decimals$}"))
    }

    /// A share, to a tenth of a percent.
    pub fn percent(self, share: f64) -> String {
        self.fixed(100.0 * share, 1) + "%"
    }

    pub(crate) fn interval(self, low: f64, high: f64) -> String {
        format!("{}–{}", self.fixed(100.0 * low, 1), self.percent(high))
    }

    pub(crate) fn signed(self, value: f64, decimals: usize) -> String {
        let digits = self.fixed(value, decimals);
        let is_positive = value > 0.0 && digits.contains(|digit| ('1'..='9').contains(&digit));
        if is_positive { format!("+{digits}") } else { digits }
    }

    /// A rating has no bound at a score of 0 or 1.
    pub(crate) fn elo(self, elo: Option<f64>, score: f64) -> String {
        let endless = if score > 0.5 { "+∞" } else { "-∞" };
        elo.map_or(endless.to_owned(), |elo| self.signed(elo, 0))
    }

    /// Two ends that may be negative, so that a dash cannot part them.
    pub(crate) fn span(self, low: &str, high: &str) -> String {
        format!("[{low}{}\u{a0}{high}]", if self.0 == Language::Indonesian { ';' } else { ',' })
    }

    /// Rounded down, so that a significant value never shows as 0.050.
    pub(crate) fn p(self, p: f64) -> String {
        match p {
            ..MIN_P => format!("<\u{a0}{}", self.plain(MIN_P)),
            _ => self.fixed((p / MIN_P).floor() * MIN_P, 3),
        }
    }

    pub(crate) fn p_in_words(self, p: f64) -> String {
        format!("p\u{a0}{}{}", if p < MIN_P { "" } else { "=\u{a0}" }, self.p(p))
    }

    /// In the unit that suits it.
    pub fn time(self, seconds: f64) -> String {
        match seconds {
            ..1e-3 => self.fixed(seconds * 1e6, 1) + " µs",
            ..1.0 => self.fixed(seconds * 1e3, 1) + " ms",
            _ => self.fixed(seconds, 2) + " s",
        }
    }
}
