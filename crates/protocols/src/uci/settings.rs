//! The options that a GUI may set.

use std::ops::RangeInclusive;

use langkah_chess::Chess;
use langkah_core::{Message, message, text};
use langkah_runtime::HasEngine;
use langkah_runtime::agents::{MAX_LEVEL, MAX_THREADS, Strength};
use langkah_search::tuned::SearchTables;

/// A whole-number option.
pub struct Spin {
    name: &'static str,
    range: RangeInclusive<u64>,
    default: u64,
    pub value: u64,
}

impl Spin {
    fn new(name: &'static str, range: RangeInclusive<u64>, default: u64) -> Self {
        Self { name, range, default, value: default }
    }
}

const DEFAULT_RATING: u64 = 1500;
const CLEAR_HASH: &str = "Clear Hash";
/// The options that are on or off. The first only tells the GUI that `go ponder` is understood.
const CHECKS: [&str; 4] = ["Ponder", "UCI_Chess960", "UCI_ShowWDL", "UCI_LimitStrength"];

pub struct Settings {
    pub megabytes: Spin,
    pub threads: Spin,
    pub lines: Spin,
    level: Spin,
    rating: Spin,
    /// The milliseconds that a move loses on its way to the GUI's clock.
    pub overhead: Spin,
    /// Chooses a low level's mistakes. It changes with each game.
    pub seed: u64,
    checks: [bool; CHECKS.len()],
}

impl Settings {
    pub fn new(seed: u64) -> Self {
        let ratings = Strength::rating_range(Chess::RATINGS).expect("chess has ratings");
        Self {
            megabytes: Spin::new("Hash", 1..=65_536, 16),
            threads: Spin::new("Threads", 1..=MAX_THREADS as u64, 1),
            lines: Spin::new("MultiPV", 1..=256, 1),
            level: Spin::new("Level", 1..=MAX_LEVEL, MAX_LEVEL),
            rating: Spin::new("UCI_Elo", ratings, DEFAULT_RATING),
            overhead: Spin::new("Move Overhead", 0..=5000, 30),
            seed,
            checks: [false; _],
        }
    }

    pub fn game(&self) -> Chess {
        if self.checks[1] { Chess::CHESS960 } else { Chess::STANDARD }
    }

    pub fn shows_wdl(&self) -> bool {
        self.checks[2]
    }

    /// `UCI_Elo` counts only under `UCI_LimitStrength`, and then `Level` does not.
    pub fn strength(&self) -> Strength {
        match self.checks[3] {
            true => Strength::of_rating(self.rating.value, Chess::RATINGS),
            false => Strength::of_level(self.level.value),
        }
    }

    pub fn table_bytes(&self) -> usize {
        usize::try_from(self.megabytes.value << 20).unwrap_or(usize::MAX)
    }

    /// A machine that cannot spare the size asked for gets the largest that it can.
    pub fn new_tables(&self) -> Option<SearchTables> {
        let sizes = std::iter::successors(Some(self.table_bytes()), |bytes| Some(bytes / 2));
        sizes.take(32).find_map(|bytes| SearchTables::with_bytes(bytes).ok())
    }

    fn spins(&mut self) -> [&mut Spin; 6] {
        [
            &mut self.megabytes,
            &mut self.threads,
            &mut self.lines,
            &mut self.level,
            &mut self.rating,
            &mut self.overhead,
        ]
    }

    /// The `option` lines.
    pub fn describe(&mut self) -> String {
        let spins = self.spins().map(|Spin { name, range, default, .. }| {
            format!(
                "option name {name} type spin default {default} min {} max {}\n",
                range.start(),
                range.end()
            )
        });
        let checks = CHECKS.map(|name| format!("option name {name} type check default false\n"));
        format!("{}{}option name {CLEAR_HASH} type button", spins.concat(), checks.concat())
    }

    /// Executes `name NAME value VALUE`, dropping the tables if that makes them unfit.
    pub fn set(&mut self, text: &str, tables: &mut Option<SearchTables>) -> Result<(), Message> {
        let usage = || message!("uci-usage", usage = "setoption name NAME [value VALUE]");
        let text = text.strip_prefix("name ").ok_or_else(usage)?;
        let (name, value) =
            text.split_once(" value").map_or((text, ""), |(name, value)| (name, value.trim()));
        let of_tables = |settings: &Self| (settings.megabytes.value, settings.strength());
        let before = of_tables(self);
        self.assign(name, value)?;
        if of_tables(self) != before || text::same_name(name, CLEAR_HASH) {
            *tables = None;
        }
        Ok(())
    }

    fn assign(&mut self, name: &str, value: &str) -> Result<(), Message> {
        if let Some(index) = text::find_name(name, &CHECKS) {
            let refusal = || {
                message!(
                    "bad-option-value",
                    name = CHECKS[index],
                    value = value,
                    accepts = "true|false"
                )
            };
            self.checks[index] = value.to_lowercase().parse().map_err(|_| refusal())?;
            return Ok(());
        }
        let mut spins = self.spins();
        match spins.iter_mut().find(|spin| text::same_name(name, spin.name)) {
            Some(Spin { name, range, value: setting, .. }) => {
                *setting = value.parse().ok().filter(|number| range.contains(number)).ok_or_else(
                    || {
                        let accepts = format!("{}..{}", range.start(), range.end());
                        message!("bad-option-value", name = *name, value = value, accepts = accepts)
                    },
                )?;
            }
            None if text::same_name(name, CLEAR_HASH) => {}
            None => {
                let names = [&spins.map(|spin| spin.name)[..], &CHECKS, &[CLEAR_HASH]].concat();
                return Err(message!(
                    "unknown-option",
                    owner = "uci",
                    name = name,
                    names = names.join(", ")
                ));
            }
        }
        Ok(())
    }
}
