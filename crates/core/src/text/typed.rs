//! Text as people type and paste it.

/// Replaces look-alike characters by the plain ones, drops invisible ones, and trims the ends.
pub fn clean(typed: &str) -> String {
    let mut plain = String::with_capacity(typed.len());
    for letter in typed.chars() {
        match letter {
            '\u{2010}'..='\u{2015}' | '\u{2212}' | '\u{fe58}' | '\u{fe63}' => plain.push('-'),
            '\u{2018}' | '\u{2019}' => plain.push('\''),
            '\u{201c}' | '\u{201d}' => plain.push('"'),
            '\u{2026}' => plain.push_str("..."),
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            // Full-width forms, from East Asian keyboards, lie at a fixed distance from ASCII.
            '\u{ff01}'..='\u{ff5e}' => plain.extend(char::from_u32(u32::from(letter) - 0xfee0)),
            '\n' => plain.push('\n'),
            space if space.is_whitespace() => plain.push(' '),
            other => plain.push(other),
        }
    }
    plain.trim().to_owned()
}

/// The words of a list, whichever of spaces, commas and semicolons part them.
pub fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| letter.is_whitespace() || ",;\"'".contains(letter))
        .filter(|word| !word.is_empty())
}

/// Whether two names differ only in case, dashes, underscores and spaces.
pub fn same_name(typed: &str, name: &str) -> bool {
    let fold = |name: &str| clean(name).to_lowercase().replace(['-', '_', ' '], "");
    fold(typed) == fold(name)
}

/// The index of the name that `typed` spells.
pub fn find_name(typed: &str, names: &[&str]) -> Option<usize> {
    names.iter().position(|name| same_name(typed, name))
}

/// A decimal number, or an infinity written `inf`, `infinity` or `∞`. Never NaN.
pub fn number(word: &str) -> Option<f64> {
    let value: f64 = word.replace('∞', "inf").parse().ok()?;
    // A numeral too large to hold parses as infinity, which would read as a sure win.
    let overflowed = value.is_infinite() && word.contains(|letter: char| letter.is_ascii_digit());
    (!value.is_nan() && !overflowed).then_some(value)
}

/// The inverse of [`number`], with no minus sign on zero.
pub fn write_number(value: f64) -> String {
    (value + 0.0).to_string()
}

/// Text that cannot command a terminal, cut to `longest` characters.
pub fn printable(text: &str, longest: usize) -> String {
    let mut safe = String::new();
    for (count, letter) in text.chars().enumerate() {
        match letter {
            _ if count == longest => return safe + "…",
            '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => {
                safe.extend(letter.escape_default())
            }
            _ if letter.is_control() => safe.extend(letter.escape_default()),
            _ => safe.push(letter),
        }
    }
    safe
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_characters_become_plain() {
        assert_eq!(clean("\u{feff} [−3,\u{a0}–4]\u{200b} Ｆ５ xo… \r"), "[-3, -4] F5 xo...");
    }

    #[test]
    fn numbers_include_infinities_and_nothing_odd() {
        assert_eq!(number("-∞"), Some(f64::NEG_INFINITY));
        assert_eq!(number("+Inf"), Some(f64::INFINITY));
        assert_eq!(number("+04"), Some(4.0));
        assert_eq!((number("nan"), number("1e999"), number("")), (None, None, None));
    }

    #[test]
    fn escape_codes_are_shown_and_not_obeyed() {
        assert_eq!(printable("a\x1b[2Jb", 20), "a\\u{1b}[2Jb");
        assert_eq!(printable("abcdef", 3), "abc…");
    }
}
