//! What the characters of a maze mean: by the user's legend, or by the one known legend that fits.

use langkah_core::{Message, message, text};

use super::cells::{Symbol, name_of, symbol_of};
use crate::grid::{EXIT, FLOOR, START, TARGET, WALL};

const ROLES: [(u8, &[&str]); 5] = [
    (WALL, &["wall", "walls", "dinding", "tembok"]),
    (FLOOR, &["floor", "path", "lantai", "jalan"]),
    (START, &["start", "mulai", "awal"]),
    (EXIT, &["exit", "goal", "end", "keluar", "tujuan"]),
    (TARGET, &["target", "targets", "sasaran"]),
];

/// What only our own form has: slow ground, obstacles and bonuses. Each stands for itself.
const EXTRAS: &str = "23456789!$+^";
const OWN: &str = "wall=#█,floor=. space,start=Ss,exit=Ee,target=Tt";

/// The legends of common courses. Each is written as a user would give it.
const KNOWN: [&str; 15] = [
    "wall=1,floor=0,start=Ss,exit=EeGgFf,target=Tt",
    "wall=1,floor=0,start=2,exit=3",
    "wall=-1,floor=0,start=Ss,exit=EeGgFf",
    "wall=-1,floor=0,start=2,exit=3",
    // Gymnasium's frozen lake.
    "wall=H,floor=F,start=S,exit=G",
    // Harvard's CS50.
    "wall=#█,floor=space,start=A,exit=B",
    // Berkeley's Pacman, in which every dot is to be eaten.
    "wall=%,floor=oG space,start=P,target=.",
    // ITB's treasure hunt.
    "wall=X,floor=R,start=K,target=T",
    "wall=#█,floor=. space,start=Ss,exit=GgFf",
    "wall=X,floor=. space,start=Ss,exit=EeGgFf",
    "wall=x,floor=. space,start=Ss,exit=EeGgFf",
    "wall=*,floor=.0 space,start=Ss,exit=EeGgFf",
    "wall=+,floor=. space,start=Ss,exit=EeGgFf",
    "wall=%,floor=. space,start=Ss,exit=EeGgFf",
    "wall=@■,floor=. space,start=Ss,exit=EeGgFf",
];

/// Each character with the cell that it stands for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend(Vec<(char, u8)>);

impl Legend {
    /// Reads `wall=%,start=P,exit=.`.
    pub fn read(typed: &str) -> Result<Self, Message> {
        let mut legend = Self::default();
        for part in typed.split(',').filter(|part| !part.trim().is_empty()) {
            let refusal = || message!("maze-bad-legend", text = part.trim());
            let (role, list) = part.split_once('=').ok_or_else(refusal)?;
            let &(cell, _) = ROLES
                .iter()
                .find(|(_, names)| text::find_name(role, names).is_some())
                .ok_or_else(refusal)?;
            let symbols = |word: &str| match word {
                "space" | "spasi" | "'" | "\"" => vec![' '],
                _ => symbol_of(word)
                    .filter(|_| !word.contains('.'))
                    .map_or_else(|| word.chars().collect(), |symbol| vec![symbol]),
            };
            let blank = (list.trim().is_empty()).then_some(' ');
            for symbol in list.split_whitespace().flat_map(symbols).chain(blank) {
                if legend.cell(symbol).is_some_and(|other| other != cell) {
                    return Err(message!("maze-legend-twice", text = name_of(symbol)));
                }
                legend.0.push((symbol, cell));
            }
        }
        Ok(legend)
    }

    fn known() -> impl Iterator<Item = Self> {
        KNOWN.into_iter().flat_map(Self::read)
    }

    fn own() -> Self {
        let extras = EXTRAS.bytes().map(|cell| (cell.into(), cell));
        Self(Self::read(OWN).unwrap_or_default().0.into_iter().chain(extras).collect())
    }

    pub(super) fn cell(&self, symbol: char) -> Option<u8> {
        self.0.iter().find(|&&(own, _)| own == symbol).map(|&(_, cell)| cell)
    }

    /// Whether a line could be a row of cells, under this legend or a known one.
    pub(super) fn might_draw(&self, line: &str) -> bool {
        let covers = |legend: &Self| {
            line.chars().all(|letter| !letter.is_alphabetic() || legend.cell(letter).is_some())
        };
        covers(self) || Self::known().any(|legend| covers(&legend))
    }

    /// What it says of these symbols alone, if it has them all.
    fn fitted(&self, symbols: &[Symbol]) -> Option<Self> {
        let entry = |symbol: &Symbol| Some((symbol.letter, self.cell(symbol.letter)?));
        symbols.iter().map(entry).collect::<Option<_>>().map(Self)
    }

    pub(super) fn write(&self) -> String {
        let part = |&(cell, names): &(u8, &[&str])| {
            let symbols: Vec<_> = self
                .0
                .iter()
                .filter(|entry| entry.1 == cell)
                .map(|entry| name_of(entry.0))
                .collect();
            (!symbols.is_empty()).then(|| format!("{}={}", names[0], symbols.join(" ")))
        };
        ROLES.iter().filter_map(part).collect::<Vec<_>>().join(",")
    }

    /// A guess from how the symbols lie: walls make the border, and an end occurs once.
    fn proposed(symbols: &[Symbol]) -> Self {
        let mut left: Vec<_> = symbols.iter().collect();
        let mut legend = Self::default();
        let mut take = |cell: u8, rank: &dyn Fn(&Symbol) -> usize| {
            let best = (0..left.len())
                .rev()
                .max_by_key(|&index| rank(left[index]))
                .filter(|&index| rank(left[index]) > 0);
            legend.0.extend(best.map(|index| (left.remove(index).letter, cell)));
        };
        let is_among =
            |symbol: &Symbol, letters: &str| letters.contains(symbol.letter.to_ascii_uppercase());
        take(WALL, &|symbol| {
            if is_among(symbol, " .0") || symbol.count == 1 && symbol.letter != '1' {
                0
            } else {
                symbol.on_border + 1
            }
        });
        take(START, &|symbol| {
            usize::from(symbol.count == 1 && !is_among(symbol, " .GF"))
                * (1 + usize::from(is_among(symbol, "SMAPRK2"))
                    + usize::from(is_among(symbol, "SM")))
        });
        take(EXIT, &|symbol| {
            usize::from(symbol.count == 1 && !is_among(symbol, " .0"))
                * (1 + usize::from(is_among(symbol, "EGF")))
        });
        // Lines that are drawn across, down and at corners are all one wall.
        let has_lines = "-|+_".chars().any(|letter| legend.cell(letter) == Some(WALL));
        legend.0.extend(left.into_iter().map(|symbol| {
            (symbol.letter, if has_lines && is_among(symbol, "-|+_") { WALL } else { FLOOR })
        }));
        legend
    }

    /// The legend to read these symbols by, and whether it is another than our own. `wall` is the digit for a wall.
    pub(super) fn choose(
        &self,
        symbols: &[Symbol],
        wall: Option<u8>,
    ) -> Result<(Self, bool), Message> {
        let own = Self::own();
        let turned = |legend: Self| match wall {
            Some(0) if legend.cell('1') == Some(WALL) => {
                Self([('0', WALL), ('1', FLOOR)].into_iter().chain(legend.0).collect())
            }
            _ => legend,
        };
        // What the user leaves out keeps its usual meaning.
        let given = Self([&self.0[..], &[('0', FLOOR), ('1', FLOOR)], &own.0].concat());
        let border: usize = symbols.iter().map(|symbol| symbol.on_border).sum();
        let is_walled_by_bonus = |symbol: &Symbol| {
            "!$+^".contains(symbol.letter) && symbol.count > 7 && 2 * symbol.on_border > border
        };
        let mut fitting: Vec<_> = match own.fitted(symbols) {
            _ if !self.0.is_empty() => given.fitted(symbols).into_iter().collect(),
            Some(own) if !symbols.iter().any(is_walled_by_bonus) => return Ok((own, false)),
            _ => Self::known().map(turned).filter_map(|legend| legend.fitted(symbols)).collect(),
        };
        fitting.dedup();
        if let [legend] = &fitting[..] {
            return Ok((legend.clone(), true));
        }
        let digits = Self::read(KNOWN[0])?;
        let usual = match self.0.is_empty() {
            true if symbols.iter().any(|symbol| symbol.letter == '0') => &digits,
            true => &own,
            false => &given,
        };
        let unknown = symbols
            .iter()
            .find(|symbol| usual.cell(symbol.letter).is_none() && !"01".contains(symbol.letter))
            .unwrap_or(&symbols[0]);
        let listed: Vec<_> = symbols
            .iter()
            .map(|symbol| format!("{} ({}×)", name_of(symbol.letter), symbol.count))
            .collect();
        let proposal = Self([&self.0[..], &Self::proposed(symbols).0].concat())
            .fitted(symbols)
            .unwrap_or_default();
        let problem = message!(
            "maze-needs-legend",
            text = name_of(unknown.letter),
            characters = listed.join(", "),
            legend = proposal.write()
        );
        Err(message!(
            "maze-at",
            line = unknown.places[0][0],
            column = unknown.places[0][1],
            problem = problem
        ))
    }
}
