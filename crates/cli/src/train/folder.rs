//! A run on disk. Each file is replaced whole, and the model last, so a kill loses at most one round.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use langkah::Language;
use langkah_core::{Message, message};
use langkah_learn::{Run, Settings, curve};
use langkah_runtime::DynGame;

use crate::output::{refusal, save};

const MODEL: &str = "model.safetensors";
const MAX_CHECKPOINT_BYTES: u64 = 512 << 20;

/// The checkpoint in a folder, or else a file.
pub fn read_checkpoint(typed: &str) -> Result<Vec<u8>, Message> {
    let path = Path::new(typed);
    read(&if path.is_dir() { path.join(MODEL) } else { path.to_owned() })
}

fn read(path: &Path) -> Result<Vec<u8>, Message> {
    let mut bytes = Vec::new();
    let read =
        File::open(path).and_then(|file| file.take(MAX_CHECKPOINT_BYTES).read_to_end(&mut bytes));
    read.map(|_| bytes).map_err(|error| {
        message!("cannot-open", path = path.display().to_string(), reason = error.to_string())
    })
}

pub struct Folder {
    path: PathBuf,
    /// The system lets go of it however this process ends.
    _lock: File,
}

impl Folder {
    pub fn open(path: &Path) -> Result<Self, Message> {
        // It would end the option in `learned:from=`.
        if path.to_string_lossy().contains(',') {
            return Err(message!("train-comma", path = path.display().to_string()));
        }
        let lock = fs::create_dir_all(path).and_then(|()| File::create(path.join(".lock")));
        let lock = lock.map_err(|error| refusal(path, error))?;
        match lock.try_lock() {
            Err(fs::TryLockError::WouldBlock) => {
                Err(message!("train-in-use", path = path.display().to_string()))
            }
            _ => Ok(Self { path: path.to_owned(), _lock: lock }),
        }
    }

    fn numbered(&self, folder: &str, round: u32) -> PathBuf {
        self.path.join(folder).join(format!("round-{round}.safetensors"))
    }

    /// The run that is there, or a new one.
    pub fn resume(&self, game: &DynGame, settings: Settings) -> Result<Run, Message> {
        let (model, shown) = (self.path.join(MODEL), self.path.display().to_string());
        if !model.exists() {
            // A run that was killed in its round 0 has nothing to lose.
            let has_round = |round| self.numbered("checkpoints", round).exists();
            if has_round(1) || self.path.join("curve.csv").exists() && !has_round(0) {
                return Err(message!("train-no-model", path = shown));
            }
            return Run::new(game, settings);
        }
        let mut run = Run::read(&read(&model)?, game)
            .map_err(|problem| message!("learned-at", path = &shown, problem = problem))?;
        if run.model.settings != settings {
            let own = &run.model.settings;
            return Err(message!(
                "train-other-run",
                path = shown,
                method = own.describe(),
                seed = own.seed.to_string()
            ));
        }
        let rounds = run.totals().0;
        for round in rounds.saturating_sub(run.window_rounds() as u32) + 1..=rounds {
            read(&self.numbered("samples", round))
                .into_iter()
                .for_each(|samples| run.recall(samples));
        }
        Ok(run)
    }

    fn keep(&self, folder: &str, round: u32, bytes: &[u8]) -> Result<(), Message> {
        fs::create_dir_all(self.path.join(folder)).map_err(|error| refusal(&self.path, error))?;
        save(&self.numbered(folder, round), bytes)
    }

    /// Stores the round that has just ended.
    pub fn store(&self, run: &Run, title: &str, language: Language) -> Result<(), Message> {
        let (round, checkpoint) = (run.totals().0, run.write());
        if let Some(samples) = run.window.back() {
            self.keep("samples", round, samples)?;
        }
        if round == 0 || round.is_power_of_two() {
            self.keep("checkpoints", round, &checkpoint)?;
        }
        save(&self.path.join("curve.csv"), curve::table(&run.curve).csv().as_bytes())?;
        save(
            &self.path.join("curve.svg"),
            curve::figure(&run.curve, title, language).svg().as_bytes(),
        )?;
        save(&self.path.join(MODEL), &checkpoint)?;
        if let Some(old) = round.checked_sub(run.window_rounds() as u32 + 1) {
            _ = fs::remove_file(self.numbered("samples", old));
        }
        Ok(())
    }
}
