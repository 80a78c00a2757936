//! The progress bar, with the running score.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use langkah_arena::report::Figures;
use langkah_arena::{Pairing, Scoreboard};
use langkah_core::text;

use crate::console::Console;

const REFRESH: Duration = Duration::from_millis(100);
/// The leaders of a tournament that are shown.
const MAX_LEADERS: usize = 4;

pub struct Progress {
    bar: ProgressBar,
    figures: Figures,
    shown: Mutex<Option<Instant>>,
}

impl Progress {
    pub fn new(console: &Console, scoreboard: &Scoreboard) -> Self {
        // When a sequential test will end is not known.
        let template = match scoreboard.plan.sprt {
            Some(_) => "{spinner} {pos} {elapsed}\n{msg}",
            None => "{wide_bar} {pos}/{len} {elapsed} (+{eta})\n{msg}",
        };
        let style = ProgressStyle::with_template(template).expect("the template is fixed");
        let bar = ProgressBar::no_length().with_style(style).with_finish(ProgressFinish::AndClear);
        if !bar.is_hidden() {
            bar.set_length(scoreboard.games() + scoreboard.missing().count() as u64);
            bar.set_position(scoreboard.games());
            bar.reset_eta();
            bar.enable_steady_tick(REFRESH);
        }
        Self { bar, figures: Figures(console.language), shown: Mutex::new(None) }
    }

    pub fn advance(&self, scoreboard: &Scoreboard, games: usize) {
        let mut shown = self.shown.lock().unwrap_or_else(PoisonError::into_inner);
        self.bar.inc(games as u64);
        if !self.bar.is_hidden() && shown.is_none_or(|shown| shown.elapsed() >= REFRESH) {
            self.bar.set_message(self.scores(scoreboard));
            *shown = Some(Instant::now());
        }
    }

    fn scores(&self, scoreboard: &Scoreboard) -> String {
        let mut scores: Vec<_> =
            scoreboard.scores().into_iter().zip(&scoreboard.plan.agents).collect();
        if scoreboard.plan.pairing != Pairing::Match {
            scores.sort_by(|one, other| other.0.total_cmp(&one.0));
            scores.truncate(MAX_LEADERS);
        }
        let scores = scores.iter().map(|&(score, entrant)| {
            format!("{:>6}  {}", self.figures.percent(score), text::printable(&entrant.name, 60))
        });
        let test = scoreboard.ratio().zip(scoreboard.plan.sprt).map(|(ratio, sprt)| {
            let (lower, upper) = sprt.bounds();
            let [ratio, lower, upper] =
                [ratio, lower, upper].map(|ratio| self.figures.fixed(ratio, 2));
            format!("{ratio:>6}  LLR ({lower} … {upper})")
        });
        scores.chain(test).collect::<Vec<_>>().join("\n")
    }
}
