//! A number for each move that a game has ever listed. Moves that are written alike are the same move.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use langkah_core::{fault, message, text};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyInt, PyString, PyTuple};

/// More could not be kept for as long as a server runs.
const MAX_MOVES: usize = 1 << 20;

/// What parts the words of a list of moves, or a move from its number.
const SEPARATORS: &str = ",;:.()[]{}\"'\\";

/// A move as one word: `(0, 1)` is `0-1`.
pub fn word_of(shown: &str) -> String {
    let shown = text::clean(shown);
    let parts = shown.split(|letter: char| {
        letter.is_whitespace() || letter.is_control() || SEPARATORS.contains(letter)
    });
    parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("-")
}

#[derive(Debug, Default)]
struct Texts {
    /// By number, the word and what `str` gave.
    all: Vec<(String, String)>,
    numbers: HashMap<String, u32>,
}

#[derive(Debug)]
pub struct MoveTable {
    /// The numbers of the moves that can be looked up without being written.
    known: Py<PyDict>,
    /// No Python runs while it is locked.
    texts: Mutex<Texts>,
}

impl MoveTable {
    pub fn new(python: Python) -> Self {
        Self { known: PyDict::new(python).unbind(), texts: Mutex::default() }
    }

    fn texts(&self) -> MutexGuard<'_, Texts> {
        self.texts.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn number(&self, choice: &Bound<PyAny>) -> PyResult<u32> {
        let known = self.known.bind(choice.py());
        if let Ok(Some(number)) = known.get_item(choice) {
            return number.extract();
        }
        let shown = choice.str()?.to_string();
        let word = word_of(&shown);
        let (number, is_new) = {
            let texts = &mut *self.texts();
            let next = texts.all.len() as u32;
            if word.is_empty() || texts.all.len() == MAX_MOVES {
                fault::raise(message!("game-move-unwritten", choice = shown));
            }
            let number = *texts.numbers.entry(word.clone()).or_insert(next);
            texts.all.extend((number == next).then(|| (word, text::printable(&shown, 60))));
            (number, number == next)
        };
        // An object that equals only itself would be added again in every state.
        if is_new
            || choice.is_instance_of::<PyInt>()
            || choice.is_instance_of::<PyString>()
            || choice.is_instance_of::<PyTuple>() && super::key::is_frozen(choice)
        {
            _ = known.set_item(choice, number);
        }
        Ok(number)
    }

    /// Two moves of one state that are written alike could not be told apart.
    pub fn refuse_twins(&self, numbers: &[u32]) {
        let mut sorted = numbers.to_vec();
        sorted.sort_unstable();
        if let Some(pair) = sorted.windows(2).find(|pair| pair[0] == pair[1]) {
            fault::raise(message!("game-move-twice", choice = self.shown(pair[0])));
        }
    }

    pub fn word(&self, number: u32) -> String {
        self.texts().all[number as usize].0.clone()
    }

    /// With no space in it, so that the moves of a list can be told apart.
    pub fn shown(&self, number: u32) -> String {
        let (word, shown) = &self.texts().all[number as usize];
        let joined = shown.replace(", ", ",");
        if joined.contains(' ') { word.clone() } else { joined }
    }

    /// A typed list, with each move that has spaces or brackets in it made one word.
    pub fn as_words(&self, list: &str) -> String {
        let texts = self.texts();
        let mut spaced: Vec<_> = texts
            .all
            .iter()
            .filter(|(word, shown)| word != shown && list.contains(shown))
            .collect();
        spaced.sort_by_key(|(_, shown)| std::cmp::Reverse(shown.len()));
        let list = spaced
            .into_iter()
            .fold(list.to_owned(), |list, (word, shown)| list.replace(shown, word));
        // A tuple is one move, however it is spaced. A list in square brackets is several.
        let (mut words, mut group, mut depth) = (String::new(), String::new(), 0_usize);
        for letter in list.chars() {
            depth += usize::from(letter == '(');
            if depth > 0 {
                group.push(letter)
            } else {
                words.push(letter)
            }
            if letter == ')' && depth > 0 {
                depth -= 1;
                if depth == 0 {
                    words += &format!(" {} ", word_of(&std::mem::take(&mut group)));
                }
            }
        }
        let known =
            |typed: &str| Some(word_of(typed)).filter(|word| texts.numbers.contains_key(word));
        let words = words + &group;
        let as_word = |typed: &str| {
            known(typed)
                .filter(|_| typed.trim_matches(',').contains(','))
                .unwrap_or(typed.to_owned())
        };
        words.split(' ').map(as_word).collect::<Vec<_>>().join(" ")
    }
}
