//! The game's entry in a registry. Its searches are compiled here.

use langkah_core::Message;
use langkah_runtime::flow::Signal;
use langkah_runtime::{
    Configurable, GameEntry, HasEngine, Options, ScoreUnit, Transcripts, TwoPlayer, Workload,
    divide,
};

use crate::evaluation::{DamDamanHeuristics, MAN};
use crate::notation;
use crate::rules::{Capture, DamDaman};

const CAPTURE_RULES: [(&str, Capture); 3] =
    [("compulsory", Capture::Compulsory), ("optional", Capture::Optional), ("dam", Capture::Dam)];

const BENCH: &[Workload] = &[
    Workload { moves: "", agent: Some("negascout:depth=9") },
    Workload { moves: "", agent: Some("engine:depth=9") },
];

/// Dam-daman, for a registry.
pub fn entry() -> GameEntry {
    GameEntry::builder("damdaman", DamDaman::default())
        .built_in(BENCH)
        .aliases(&["catur-jawa"])
        .configurable()
        .two_player()
        .detectors()
        .learnable()
        .engine()
        .scores(ScoreUnit::Hundredths, f64::from(3 * MAN / 2))
        .with_info(|info| info.points_to_a_term = Some(MAN.into()))
        .solver(|state| state.pieces.mover)
        .editor(&["bB", "wW"], notation::arranged)
        .signals(|_, _| vec![Signal::PlayedOn])
        .perft(|game, state, depth, meter| {
            divide(&DamDaman { is_endless: true, ..*game }, state, depth, meter)
        })
        .transcripts(Transcripts::SPACED)
        .into()
}

impl Configurable for DamDaman {
    fn configure(options: &mut Options) -> Result<Self, Message> {
        let capture = options.choice("capture", &CAPTURE_RULES)?;
        Ok(Self {
            capture,
            flying_kings: options.choice("kings", &[("short", false), ("flying", true)])?,
            is_endless: false,
        })
    }

    fn options(&self) -> Vec<(&'static str, String)> {
        let capture = CAPTURE_RULES[1..]
            .iter()
            .find(|&&(_, rule)| rule == self.capture)
            .map(|&(name, _)| ("capture", name));
        let kings = self.flying_kings.then_some(("kings", "flying"));
        capture.into_iter().chain(kings).map(|(key, value)| (key, value.to_owned())).collect()
    }
}

impl TwoPlayer for DamDaman {
    fn default_depth(&self) -> u32 {
        5
    }
}

impl HasEngine for DamDaman {
    type Heuristics = DamDamanHeuristics;

    const SMALL_ADVANTAGE: i32 = MAN / 8;

    fn heuristics(&self) -> DamDamanHeuristics {
        DamDamanHeuristics
    }
}
