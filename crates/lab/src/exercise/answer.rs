//! An answer as a student types it, and what is found wrong with it.

use std::ops::RangeInclusive;

use langkah_core::{Message, message, text};

use super::Kind;

/// Each part's name in English and in Indonesian.
const PARTS: [&[&str]; 10] = [
    &["value", "nilai", "root", "akar", "length", "panjang", "profit", "keuntungan"],
    &["move", "langkah"],
    &["cuts", "cut", "pruned", "pangkas", "dipangkas"],
    &["values", "working", "nilai-simpul"],
    &["nodes", "simpul"],
    &["route", "path", "rute", "lintasan"],
    &["dead", "mati"],
    &["order", "urutan"],
    &["taken", "items", "objek", "diambil"],
    &["best", "optimal", "terbaik"],
];

/// Words that people put round the numbers of a list.
const FILLERS: &[&str] = &[
    "and", "dan", "&", "leaf", "leaves", "daun", "node", "nodes", "simpul", "item", "items",
    "objek", "barang", "number", "nomor", "no", "ke",
];

/// What a count may be of.
const UNITS: &[&str] = &["", "steps", "step", "langkah", "nodes", "node", "simpul"];

const MONTHS: &[&str] = &[
    "jan", "feb", "mar", "apr", "may", "mei", "jun", "jul", "aug", "agu", "agt", "sep", "oct",
    "okt", "nov", "dec", "des",
];

/// Enough for the value and the window of every node of the largest sheet.
const MAX_ENTRIES: usize = 500;

/// The usual name of a part, if `typed` is one.
pub fn part_named(typed: &str) -> Option<&'static str> {
    PARTS.iter().find(|names| text::find_name(typed, names).is_some()).map(|names| names[0])
}

/// A name, the sign after it, and what follows up to the next name.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: String,
    pub sign: char,
    pub text: String,
}

/// Reads `value=4, move=B, cuts=4 5, B=4, C≤2`.
pub fn read(typed: &str) -> Result<Vec<Entry>, Message> {
    let typed = text::clean(typed)
        .replace("<=", "≤")
        .replace(">=", "≥")
        .replace("= ≤", "≤")
        .replace("= ≥", "≥");
    let typed = typed.replace("=≤", "≤").replace("=≥", "≥").replace(':', "=");
    let is_separator = |letter: char| letter.is_whitespace() || ",;".contains(letter);
    let (mut entries, mut rest) = (Vec::<Entry>::new(), typed.as_str());
    loop {
        let sign = rest.char_indices().find(|&(_, letter)| "=≤≥".contains(letter));
        let before = sign.map_or(rest, |(place, _)| rest[..place].trim_end());
        let (text, key) = if sign.is_some() {
            before.rsplit_once(is_separator).unwrap_or(("", before))
        } else {
            (before, "")
        };
        let text = text.trim_matches(is_separator);
        match entries.last_mut() {
            Some(last) => last.text = text.to_owned(),
            None if !text.is_empty() => return Err(message!("answer-unreadable", text = text)),
            None => {}
        }
        let Some((place, sign)) = sign else { break };
        let key = part_named(key).map_or(key, |name| name);
        if entries.len() == MAX_ENTRIES {
            return Err(message!("answer-too-long", count = MAX_ENTRIES));
        }
        if entries.iter().any(|entry| entry.key == key) {
            return Err(message!("answer-twice", name = key));
        }
        entries.push(Entry { key: key.to_owned(), sign, text: String::new() });
        rest = &rest[place + sign.len_utf8()..];
    }
    Ok(entries)
}

impl Entry {
    /// A spreadsheet turns `5-6` or `7/2` into a date: `5-Jun`, `2026-06-05` or `6/5/2026`.
    fn refuse_date(&self) -> Result<(), Message> {
        let parts: Vec<_> =
            self.text.split(' ').next().unwrap_or_default().split(['-', '/']).collect();
        let has_month =
            parts.len() > 1 && parts.iter().any(|part| text::find_name(part, MONTHS).is_some());
        let has_year = parts.len() == 3
            && parts.iter().any(|part| part.len() == 4 && part.parse::<u16>().is_ok());
        if has_month || has_year {
            Err(message!("answer-is-date", name = &self.key, text = &self.text))
        } else {
            Ok(())
        }
    }

    /// The members of a list, each of which may be a range.
    pub fn list(&self) -> Result<Vec<String>, Message> {
        self.refuse_date()?;
        let mut list = self.text.replace(['(', ')', '[', ']', '{', '}'], " ").replace("ke-", " ");
        for joint in ["..", " - ", " to ", " sampai ", " s/d ", " s.d. "] {
            list = list.replace(joint, "-");
        }
        let words = text::words(&list).map(|word| word.trim_end_matches('.'));
        Ok(words
            .filter(|word| !self.is_none() && !FILLERS.contains(&word.to_lowercase().as_str()))
            .map(str::to_owned)
            .collect())
    }

    /// `5` or `5-7`.
    pub fn range(word: &str) -> Option<RangeInclusive<usize>> {
        let (first, last) = word.split_once('-').unwrap_or((word, word));
        Some(first.parse().ok()?..=last.parse().ok()?).filter(|range| !range.is_empty())
    }

    /// `3.5`, `3,5` or `7/2`.
    pub fn number(&self) -> Result<f64, Message> {
        self.refuse_date()?;
        let words: Vec<_> =
            self.text.split(' ').filter(|word| text::find_name(word, UNITS).is_none()).collect();
        // A space between digits parts two numbers.
        let is_parted = words.windows(2).any(|pair| {
            pair[0].ends_with(char::is_numeric) && pair[1].starts_with(char::is_numeric)
        });
        let plain = words.join(if is_parted { " " } else { "" }).replace(',', ".");
        let (part, whole) = plain
            .trim_end_matches('.')
            .split_once('/')
            .unwrap_or((plain.trim_end_matches('.'), "1"));
        let number = text::number(part).zip(text::number(whole)).map(|(part, whole)| part / whole);
        number
            .filter(|number| !number.is_nan())
            .ok_or_else(|| message!("answer-not-a-number", name = &self.key, text = &self.text))
    }

    /// Whether it says that its list is empty.
    pub fn is_none(&self) -> bool {
        let denies = ["tidak ada ", "nothing ", "no lea", "none "]
            .iter()
            .any(|words| self.text.to_lowercase().starts_with(words));
        denies && !self.text.contains(char::is_numeric)
            || text::find_name(
                &self.text,
                &["", "none", "no", "nothing", "0", "tidak ada", "tidak", "kosong", "[]", "{}"],
            )
            .is_some()
    }
}

/// What is right and wrong in an answer.
#[derive(Default)]
pub struct Verdict {
    /// Each part that is asked for, and whether it is right.
    pub parts: Vec<(&'static str, bool)>,
    /// The leaves that should have been cut, and those that should not.
    pub missing: Vec<usize>,
    pub extra: Vec<usize>,
    /// Each with the step of the search at which it shows.
    pub mistakes: Vec<(usize, Message)>,
    /// Why a part that scores may have been given, and was not understood.
    pub unread: Option<Message>,
}

impl Verdict {
    /// Marks a part, by a judge that gives its mistakes. What cannot be read is the first of all.
    pub fn judge(
        &mut self,
        entries: &[Entry],
        name: &'static str,
        judge: impl FnOnce(&Entry, &mut Self) -> Result<(), Message>,
    ) {
        let before = self.mistakes.len();
        match entries.iter().find(|entry| entry.key == name).map(|entry| judge(entry, self)) {
            Some(Ok(())) => {}
            Some(Err(problem)) => {
                self.unread.get_or_insert(problem.clone());
                self.mistakes.push((0, problem));
            }
            None => self.mistakes.push((usize::MAX, message!("answer-missing", name = name))),
        }
        self.parts.push((name, self.mistakes.len() == before));
    }

    /// Marks a part that is a count. Its mistake shows at `step`.
    pub fn judge_count(
        &mut self,
        entries: &[Entry],
        name: &'static str,
        right: u64,
        step: usize,
        mistake: impl FnOnce(&str) -> Message,
    ) {
        self.judge(entries, name, |entry, verdict| {
            verdict
                .mistakes
                .extend((entry.number()? != right as f64).then(|| (step, mistake(&entry.text))));
            Ok(())
        });
    }

    /// Working that cannot be read costs no point. Where a part is missing or wrong, it may belong to that part.
    pub fn note_working(&mut self, marked: Result<(), Message>) {
        let Err(problem) = marked else { return };
        if self.parts.iter().any(|&(_, is_right)| !is_right) {
            self.unread.get_or_insert(problem.clone());
        }
        self.mistakes.push((0, problem));
    }

    /// Notes each name that is no part of this kind's answer.
    pub fn refuse_others(&mut self, entries: &[Entry], kind: Kind) {
        for entry in entries.iter().filter(|entry| !kind.parts().contains(&entry.key.as_str())) {
            self.note_working(Err(message!(
                "unknown-option",
                owner = kind.name(),
                name = &entry.key,
                names = kind.parts().join(", ")
            )));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_parted_at_its_names() {
        let parts = |typed| {
            read(typed)
                .unwrap()
                .into_iter()
                .map(|entry| format!("{}{}{}", entry.key, entry.sign, entry.text))
                .collect::<Vec<_>>()
        };
        assert_eq!(
            parts("Nilai = 3,5; langkah: B, cuts=4, 5,C<=2 D = ≥ −1"),
            ["value=3,5", "move=B", "cuts=4, 5", "C≤2", "D≥-1"]
        );
        assert_eq!(parts("route=(1,1) (2,1) dead="), ["route=(1,1) (2,1)", "dead="]);
        assert!(read("4 B").is_err() && read("value=1 nilai=2").is_err());
    }
}
