//! Numbers and lists as sentences and figures show them.

use langkah_core::Term;

use langkah_i18n::{Language, local_number, term_name};

use super::{Bound, Standing};

/// Writes numbers in a language.
#[derive(Clone, Copy, Debug)]
pub struct Numbers(pub Language);

impl Numbers {
    /// To three decimals. A window that was opened by a hair shows as the number that it came from.
    pub fn number(self, value: f64) -> String {
        let rounded = (value * 1e3).round() / 1e3 + 0.0;
        let digits = match value.abs() {
            f64::MAX.. => if value > 0.0 { "∞" } else { "-∞" }.to_owned(),
            1e15.. => format!("{value:.3e}"),
            1e-300..5e-4 => format!("{value:.1e}"),
            _ => rounded.to_string(),
        };
        local_number(&digits, self.0)
    }

    /// As a fraction, where a short decimal is not exact.
    pub fn odds(self, odds: f64) -> String {
        let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
        let whole = (2..=100).map(f64::from).find(|whole| is_whole(odds * whole));
        match whole.filter(|_| !is_whole(odds * 100.0)) {
            Some(whole) => format!("{}/{whole}", (odds * whole).round()),
            None => self.number(odds),
        }
    }

    pub fn vector(self, values: &[f64]) -> String {
        format!("({})", list(&values.iter().map(|&value| self.number(value)).collect::<Vec<_>>()))
    }

    /// A node's value, after ≥ or ≤ where it is only a bound.
    pub fn value(self, standing: &Standing) -> String {
        match (standing.value.map(|value| self.number(value)), standing.bound) {
            _ if !standing.values.is_empty() => self.vector(&standing.values),
            (Some(value), Some(Bound::Lower)) => format!("≥ {value}"),
            (Some(value), Some(Bound::Upper)) => format!("≤ {value}"),
            (value, _) => value.unwrap_or_default(),
        }
    }

    /// A factor of a product, in brackets if it is negative.
    pub fn factor(self, value: f64) -> String {
        if value < 0.0 { format!("({})", self.number(value)) } else { self.number(value) }
    }

    /// As in `discs (3) + 5 × mobility (-2)`.
    pub fn sum(self, terms: &[Term]) -> String {
        let part = |term: &Term| {
            let weight = (term.weight != 1.0).then(|| format!("{} × ", self.factor(term.weight)));
            format!(
                "{}{} ({})",
                weight.unwrap_or_default(),
                term_name(term.name, self.0),
                self.number(term.value)
            )
        };
        terms.iter().map(part).collect::<Vec<_>>().join(" + ")
    }
}

/// The first few, parted by commas, or by semicolons where one has a decimal comma.
pub fn list<T: ToString>(items: &[T]) -> String {
    const MAX_ITEMS: usize = 12;
    let shown: Vec<_> = items.iter().take(MAX_ITEMS).map(T::to_string).collect();
    let has_comma = shown.iter().any(|item| item.contains(',') && !item.contains('('));
    let shown = shown.join(if has_comma { "; " } else { ", " });
    if items.len() > MAX_ITEMS {
        format!("{shown} … (+{})", items.len() - MAX_ITEMS)
    } else {
        shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_are_short_and_never_misleading() {
        let shown = [
            0.0_f64.next_down(),
            f64::MAX,
            f64::NEG_INFINITY,
            4.0_f64.next_down(),
            1e-7,
            2.0 / 3.0,
        ];
        let (english, indonesian) = (Numbers(Language::English), Numbers(Language::Indonesian));
        assert_eq!(indonesian.vector(&[0.5, 2.0]), "(0,5; 2)");
        assert_eq!(
            shown.map(|value| english.number(value)),
            ["0", "∞", "-∞", "4", "1.0e-7", "0.667"]
        );
        assert_eq!([1.0 / 6.0, 0.25, 1.0].map(|odds| english.odds(odds)), ["1/6", "0.25", "1"]);
    }
}
