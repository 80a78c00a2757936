//! A game in progress, whose agents keep their tables from move to move.

mod store;

use langkah_core::notation::MoveReader;
use langkah_runtime::record::Record;
use langkah_runtime::{SearchCache, Spec};
pub(crate) use store::SessionStore;

use crate::agents::Seating;
use crate::commands::best::decide;
use crate::commands::show::show_record;
use crate::{Api, BestReply, Error, Setup, ShowReply};

/// A game in progress. An `engine` keeps its tables and its tree from one move to the next, so it
/// sees further in the same time. Its answers then depend on what it searched before.
///
/// ```
/// use langkah::{Api, Setup};
///
/// let mut session = Api::new().session(&Setup::new("chess").with_moves("e4 e5"))?;
/// let first = session.best("engine:depth=8")?;
/// assert!(session.best("engine:depth=8")?.nodes < first.nodes);
///
/// session.play(&first.choice)?;
/// assert_eq!(session.setup().moves.len(), 3);
/// # Ok::<(), langkah::Error>(())
/// ```
#[derive(Debug)]
pub struct Session {
    api: Api,
    opened: Setup,
    record: Record,
    cache: SearchCache,
}

impl Api {
    /// Begins a [`Session`] at the end of a setup.
    pub fn session(&self, setup: &Setup) -> Result<Session, Error> {
        let record = self.run(&setup.game, |game| setup.replay(self, game))?;
        Ok(Session {
            api: self.clone(),
            opened: setup.clone(),
            record,
            cache: SearchCache::default(),
        })
    }
}

impl Session {
    /// The game so far, for a request such as [`Api::save`] or [`Api::explain`].
    pub fn setup(&self) -> Setup {
        Setup { seat: self.opened.seat, ..Setup::of_record(&self.record) }
    }

    /// The present position, as [`Api::show`] gives it.
    pub fn show(&self) -> Result<ShowReply, Error> {
        show_record(&self.api, &self.opened, &self.record)
            .map_err(|problem| self.api.refuse(problem))
    }

    /// Asks an agent for its move, without playing it.
    pub fn best(&mut self, agent: &str) -> Result<BestReply, Error> {
        let seating = Seating { open_hands: false, cache: Some(&self.cache) };
        let decided =
            Spec::parse(agent).and_then(|agent| decide(&self.api, &self.record, &agent, seating));
        decided.map(|(_, reply)| reply).map_err(|problem| self.api.refuse(problem))
    }

    /// Plays a list of moves, such as `"e4 e5"`. If one is not legal, none is played.
    pub fn play(&mut self, moves: &str) -> Result<(), Error> {
        let mut reader = MoveReader::new(&self.record.game, &self.record.last_position());
        reader.read(moves).map_err(|problem| self.api.refuse(problem))?;
        self.record.dead.take_if(|_| !reader.moves.is_empty());
        self.record.moves.extend(reader.moves.into_iter().map(Into::into));
        Ok(())
    }

    /// Takes back the last move or roll. `false` if there is none.
    pub fn undo(&mut self) -> bool {
        let plies = self.record.moves.len().checked_sub(1);
        plies.inspect(|&plies| self.record.truncate(plies)).is_some()
    }
}
