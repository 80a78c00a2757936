//! The four ways to step.

use langkah_core::{Message, message, text};

/// Clockwise, which is also the usual order of trying them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

/// Each direction's letters, and then its words.
const NAMES: [(&str, [&str; 4]); 4] = [
    ("un↑", ["up", "north", "atas", "utara"]),
    ("re→", ["right", "east", "kanan", "timur"]),
    ("ds↓", ["down", "south", "bawah", "selatan"]),
    ("lw←", ["left", "west", "kiri", "barat"]),
];

impl Direction {
    /// In their usual order.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// What it adds to x and y.
    pub const fn offset(self) -> [i16; 2] {
        [[0, -1], [1, 0], [0, 1], [-1, 0]][self as usize]
    }

    /// `u`, `r`, `d` or `l`.
    pub const fn letter(self) -> char {
        ['u', 'r', 'd', 'l'][self as usize]
    }

    /// Reads words, or letters that may run together.
    pub fn read_list(typed: &str) -> Result<Vec<Self>, Message> {
        let of_letter = |letter| NAMES.iter().position(|(letters, _)| letters.contains(letter));
        let mut list = Vec::new();
        for word in text::words(&text::clean(typed).to_lowercase()) {
            let named = NAMES.iter().position(|(_, words)| words.contains(&word));
            let indices =
                named.map(|index| vec![index]).or_else(|| word.chars().map(of_letter).collect());
            let indices = indices
                .ok_or_else(|| message!("maze-bad-direction", text = text::printable(word, 40)))?;
            list.extend(indices.into_iter().map(|index| Self::ALL[index]));
        }
        Ok(list)
    }

    /// Reads an order, which has each direction once.
    pub fn read_order(typed: &str) -> Result<[Self; 4], Message> {
        let list = Self::read_list(typed)?;
        let is_whole = Self::ALL.iter().all(|direction| list.contains(direction));
        list.try_into()
            .ok()
            .filter(|_| is_whole)
            .ok_or_else(|| message!("maze-bad-order", text = typed))
    }
}
