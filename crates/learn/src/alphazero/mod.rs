//! AlphaZero: a search that a network guides plays itself, and the network is then fitted to that search.
//! The search and the network run here. The fitting is a [`Fitter`]'s.

mod opening;
pub(crate) mod puct;
mod samples;
mod self_play;

pub use self_play::{Job, play_job};

use std::fmt::Debug;

use langkah_core::Message;

/// What fits a network to samples. Both are in the safetensors format.
pub trait Fitter: Debug + Send + Sync {
    /// Refuses if it cannot work here.
    fn check(&self) -> Result<(), Message>;

    /// The new weights.
    fn fit(&self, task: FitTask) -> Result<Vec<u8>, Message>;

    /// Has other machines call [`play_job`] with a checkpoint, and gives their samples in order.
    /// `None` leaves the jobs to this one.
    fn play_elsewhere(
        &self,
        _game: &str,
        _checkpoint: &[u8],
        _jobs: &[Job],
    ) -> Option<Result<Vec<Vec<u8>>, Message>> {
        None
    }
}

/// One round's fitting.
pub struct FitTask<'a> {
    /// The network so far.
    pub weights: &'a [u8],
    /// The samples of the last rounds, the newest last.
    pub samples: Vec<&'a [u8]>,
    /// The number of samples to learn from, drawn at random.
    pub draws: usize,
    /// The learning rate at its highest.
    pub rate: f64,
    /// Of those draws.
    pub seed: u64,
    /// The most threads to use.
    pub threads: usize,
}

pub(crate) use samples::Samples;
