//! Numbers and lists as sentences and figures show them.

use langkah_core::Term;

use super::{Bound, Standing};

/// To three decimals. A window that was opened by a hair shows as the number that it came from.
pub fn number(value: f64) -> String {
    let rounded = (value * 1e3).round() / 1e3 + 0.0;
    match value.abs() {
        f64::MAX.. => if value > 0.0 { "∞" } else { "-∞" }.to_owned(),
        1e15.. => format!("{value:.3e}"),
        1e-300..5e-4 => format!("{value:.1e}"),
        _ => rounded.to_string(),
    }
}

/// As a fraction, where a short decimal is not exact.
pub fn odds(odds: f64) -> String {
    let is_whole = |number: f64| (number - number.round()).abs() < 1e-9;
    let whole = (2..=100).map(f64::from).find(|whole| is_whole(odds * whole));
    match whole.filter(|_| !is_whole(odds * 100.0)) {
        Some(whole) => format!("{}/{whole}", (odds * whole).round()),
        None => number(odds),
    }
}

pub fn vector(values: &[f64]) -> String {
    format!("({})", values.iter().copied().map(number).collect::<Vec<_>>().join(", "))
}

/// A node's value, after ≥ or ≤ where it is only a bound.
pub fn value(standing: &Standing) -> String {
    match (standing.value.map(number), standing.bound) {
        _ if !standing.values.is_empty() => vector(&standing.values),
        (Some(value), Some(Bound::Lower)) => format!("≥ {value}"),
        (Some(value), Some(Bound::Upper)) => format!("≤ {value}"),
        (value, _) => value.unwrap_or_default(),
    }
}

/// The first few, parted by commas.
pub fn list<T: ToString>(items: &[T]) -> String {
    const MAX_ITEMS: usize = 12;
    let shown = items.iter().take(MAX_ITEMS).map(T::to_string).collect::<Vec<_>>().join(", ");
    if items.len() > MAX_ITEMS {
        format!("{shown} … (+{})", items.len() - MAX_ITEMS)
    } else {
        shown
    }
}

/// A factor of a product, in brackets if it is negative.
pub fn factor(value: f64) -> String {
    if value < 0.0 { format!("({})", number(value)) } else { number(value) }
}

/// As in `discs (3) + 5 × mobility (-2)`.
pub fn sum(terms: &[Term]) -> String {
    let part = |term: &Term| {
        let weight = (term.weight != 1.0).then(|| format!("{} × ", factor(term.weight)));
        format!("{}{} ({})", weight.unwrap_or_default(), term.name, number(term.value))
    };
    terms.iter().map(part).collect::<Vec<_>>().join(" + ")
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
        assert_eq!(shown.map(number), ["0", "∞", "-∞", "4", "1.0e-7", "0.667"]);
        assert_eq!([1.0 / 6.0, 0.25, 1.0].map(odds), ["1/6", "0.25", "1"]);
    }
}
