//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::{Message, message};
use langkah_runtime::{
    Configurable, EndgameSolver, GameEntry, HasEngine, Options, ScoreUnit, Transcripts, TwoPlayer,
};

use crate::notation::{read_piles, write_piles};
use crate::rules::Nim;
use crate::theory::{Theory, WON};

/// Nim, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("nim", Nim::default())
        .built_in(&[])
        .configurable()
        .two_player()
        .detectors()
        .learnable()
        .engine()
        .scores(ScoreUnit::Points, f64::from(WON / 4))
        .with_info(|info| info.points_to_a_term = Some(WON.into()))
        .own_solver(|_| Box::new(Theory))
        .transcripts(Transcripts::SPACED)
        .into()
}

impl Configurable for Nim {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let usual = write_piles(&Self::default().start);
        let start = read_piles(&options.text("piles", "A-B-C", Some(&usual)).unwrap_or(usual))?;
        if start.objects() == 0 {
            return Err(message!("nim-no-objects"));
        }
        Ok(Self { start, misere: options.switch("misere")? })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        let misere = self.misere.then(|| ("misere", "on".to_owned()));
        [("piles", write_piles(&self.start))].into_iter().chain(misere).collect()
    }
}

impl TwoPlayer for Nim {}

impl HasEngine for Nim {
    type Heuristics = Theory;

    const SMALL_ADVANTAGE: i32 = WON / 4;

    fn heuristics(&self) -> Theory {
        Theory
    }

    /// The theory does not say how soon a game is won, so its value is no forced win of a length.
    fn endgame_solver(&self) -> Option<EndgameSolver<Self>> {
        Some((Box::new(Theory), |sign| sign * f64::from(WON)))
    }
}
