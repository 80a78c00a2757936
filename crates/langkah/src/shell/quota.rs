//! The most that one request may take of a machine that it shares. Time is the caller's to limit,
//! so these bound memory, and the work that does not look at the clock.

use langkah_core::{Message, message};
use langkah_runtime::agents::MAX_THREADS;
use langkah_runtime::{DynGame, Spec, within};

use crate::Api;

const TABLE_MEGABYTES: u64 = 128;

/// A limit, with the name that a refusal gives it.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    name: &'static str,
    most: usize,
}

impl Quota {
    const THREADS: Self = Self { name: "threads", most: 1 };
    /// The characters of a game's or an agent's name and options.
    pub const SPEC: Self = Self { name: "spec", most: 2000 };
    pub const PLIES: Self = Self { name: "moves", most: 20_000 };
    pub const FORMATS: Self = Self { name: "formats", most: 16 };
    pub const AGENTS: Self = Self { name: "agents", most: 16 };
    pub const MAZE_SIDE: Self = Self { name: "size", most: 1001 };
    /// Those of a maze that is read, with its short rows filled out.
    pub const MAZE_CELLS: Self = Self { name: "cells", most: 1 << 22 };
    pub const QUESTIONS: Self = Self { name: "students × questions", most: 200 };
    /// The bytes of a position that is copied into each question or game.
    pub const COPIES: Self = Self { name: "position × copies", most: 4 << 20 };
    /// The bytes of the games that an experiment keeps.
    pub const KEPT_GAMES: Self = Self { name: "games", most: 6 << 20 };
    pub const TRAINING_GAMES: Self = Self { name: "games", most: 100_000 };
    /// Those of a table that is learned.
    pub const TABLE_ENTRIES: Self = Self { name: "entries", most: 500_000 };
    pub const REPLY_MEGABYTES: Self = Self { name: "reply", most: 32 };
}

/// The same API, with one thread to a request, and less memory.
pub fn with_quota(api: Api) -> Api {
    Api { has_quota: true, read_file: None, ..api }
}

impl Api {
    /// The limit, if requests are held to one.
    pub(crate) fn most(&self, quota: Quota) -> Option<usize> {
        self.has_quota.then_some(quota.most)
    }

    pub(crate) fn admit(&self, quota: Quota, value: usize) -> Result<(), Message> {
        match self.most(quota) {
            Some(most) if value > most => {
                Err(message!("over-quota", name = quota.name, value = value, most = most))
            }
            _ => Ok(()),
        }
    }

    /// The threads that were asked for, or else as many of the `usual` as are allowed.
    pub(crate) fn threads(&self, asked: Option<usize>, usual: usize) -> Result<usize, Message> {
        let threads = asked.unwrap_or(usual.min(self.most(Quota::THREADS).unwrap_or(MAX_THREADS)));
        self.admit(Quota::THREADS, threads)?;
        within("threads", threads, 1..=MAX_THREADS)
    }
}

/// An agent's spec with its defaults lowered. More than the quota is refused, not lowered.
pub(crate) fn agent(api: &Api, game: &DynGame, spec: &Spec) -> Result<Spec, Message> {
    api.admit(Quota::SPEC, spec.to_string().len())?;
    let mut lowered = spec.clone();
    for setting in game.agent_settings(spec.agent()).unwrap_or_default() {
        let most = match setting.name {
            "threads" => Quota::THREADS.most as u64,
            "memory" => TABLE_MEGABYTES,
            _ => continue,
        };
        let given = spec.options().count(setting.name, 1..=most)?;
        let usual = setting.default.and_then(|usual| usual.parse::<u64>().ok());
        if given.is_none() && usual.is_none_or(|usual| usual > most) {
            lowered = lowered.with_count(setting.name, most);
        }
    }
    Ok(lowered)
}
