//! The catalogue entry.

use langkah_core::{Message, Seat};
use langkah_kit::agents::{self, AgentEntry};
use langkah_kit::{Duel, Guided, Listing, Options, Workload};
use langkah_search::exact::{Exhaustive, Solver};

use crate::TreeGame;
use crate::guide::RankGuide;
use crate::shape::{DEEPEST, MOST_CHILDREN};

impl Listing for TreeGame {
    const NAME: &'static str = "tree";
    const ALIASES: &'static [&'static str] = &["pohon"];
    const BENCH: &'static [Workload] = &[Workload { moves: "", agent: Some("alphabeta") }];
    const HAS_TRANSCRIPTS: bool = false;

    fn configure(options: &mut Options) -> Result<Self, Message> {
        let root = options.choice("root", &[("max", Seat::FIRST), ("min", Seat::SECOND)])?;
        let branching = options.count("branching", 2..=MOST_CHILDREN as u64)?;
        Ok(Self { root, branching: branching.map(|branching| branching as usize) })
    }

    /// The branching factor is only a way to type a tree, and positions are written in full.
    fn spec(&self) -> String {
        format!("{}{}", Self::NAME, if self.root == Seat::FIRST { "" } else { ":root=min" })
    }

    fn agents() -> Vec<AgentEntry<Self>> {
        agents::for_duel()
    }

    fn solver(&self) -> Box<dyn Solver<Self>> {
        Box::new(Exhaustive::<Self, _> { guide: RankGuide, next_mover: |state| state.mover })
    }
}

impl Duel for TreeGame {
    /// Any tree that can be typed in can be searched whole.
    fn stated_depth(&self) -> u32 {
        DEEPEST as u32
    }
}

impl Guided for TreeGame {
    type Guide = RankGuide;

    const SMALL_ADVANTAGE: i32 = 1;

    fn guide(&self) -> RankGuide {
        RankGuide
    }
}
