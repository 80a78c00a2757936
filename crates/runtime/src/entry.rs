//! A game as a registry holds it, before any options are chosen.

use std::any::Any;
use std::fmt;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;

use langkah_core::{Game, MAX_SEATS, Message, Meter, Notation, Random, Seat, message};
use langkah_search::exact::Solver;

use crate::agents::BuildAgent;
use crate::capabilities::{
    DynCounting, DynDealing, DynDetectors, DynLearnable, DynPortable, DynTypedTree, OwnRecords,
};
use crate::erased::Erased;
use crate::flow::Signal;
use crate::{Divided, DynGame, GameInfo, Options, Setting, Spec, within};

/// A game with its agents and its file formats, ready for a [`Registry`](crate::Registry).
#[derive(Clone)]
pub struct GameEntry(Arc<dyn AnyDefinition>);

// An entry never changes, so a panic leaves nothing half done.
impl UnwindSafe for GameEntry {}
impl RefUnwindSafe for GameEntry {}

#[doc(hidden)]
impl GameEntry {
    pub(crate) fn of<G: Notation>(definition: Arc<Definition<G>>) -> Self {
        Self(definition)
    }

    /// The game's properties.
    pub fn info(&self) -> &GameInfo {
        self.0.info()
    }

    /// The game under the rules that a spec's options select. An unknown option is refused.
    pub fn configure(&self, spec: &Spec) -> Result<DynGame, Message> {
        let preset =
            self.info().preset(spec.name()).map(|preset| preset.clone().with_options_of(spec));
        let mut options = preset.as_ref().unwrap_or(spec).options();
        let game = self.0.clone().configure(&mut options)?;
        options.finish(&self.info().name).map(|_| game)
    }

    /// The same rules as a `G`, which must be the type that the entry was built for.
    pub fn rules<G: Game>(&self, spec: &Spec) -> Result<G, Message> {
        let misfit = || {
            message!(
                "other-rules-type",
                game = &self.info().name,
                type_name = std::any::type_name::<G>()
            )
        };
        self.configure(spec)?.rules().cloned().ok_or_else(misfit)
    }

    /// The game under these rules. They must be of the type that the entry was built for.
    pub fn with_rules<G: Notation>(&self, rules: G) -> DynGame {
        let definition = (self.0.clone() as Arc<dyn Any + Send + Sync>).downcast::<Definition<G>>();
        Erased { rules, definition: definition.expect("an entry is used only with its own game") }
            .into_dyn()
    }

    /// The game under its usual rules, and the options that it takes.
    pub fn usual(&self) -> Result<(DynGame, Vec<Setting>), Message> {
        let mut options = Options::default();
        Ok((self.0.clone().configure(&mut options)?, options.finish(&self.info().name)?))
    }
}

impl fmt::Debug for GameEntry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.info().name)
    }
}

trait AnyDefinition: Any + Send + Sync {
    fn info(&self) -> &GameInfo;

    fn configure(self: Arc<Self>, options: &mut Options) -> Result<DynGame, Message>;
}

impl<G: Notation> AnyDefinition for Definition<G> {
    fn info(&self) -> &GameInfo {
        &self.info
    }

    fn configure(self: Arc<Self>, options: &mut Options) -> Result<DynGame, Message> {
        let rules = (self.configure)(&self.rules, options)?;
        within("seats", rules.seats(), 1..=MAX_SEATS)?;
        Ok(Erased { rules, definition: self }.into_dyn())
    }
}

type State<G> = <G as Game>::State;
pub(crate) type MakeSolver<G> = Box<dyn Fn(&G) -> Box<dyn Solver<G>> + Send + Sync>;
pub(crate) type Perft<G> = fn(&G, &State<G>, u32, &mut Meter) -> Divided<<G as Game>::Move>;
pub(crate) type Signals<G> = fn(&G, &State<G>) -> Vec<Signal>;
type Determinize<G> = fn(&G, &State<G>, &mut Random) -> Option<State<G>>;
/// Views a game through a capability. Only code that knows the game to have it can make one.
type Cast<G, Capability> = Option<fn(&Erased<G>) -> &Capability>;

/// All that a [`GameBuilder`](crate::GameBuilder) has been told, with its types.
pub(crate) struct Definition<G: Notation> {
    pub info: Arc<GameInfo>,
    /// The rules when no option is given.
    pub rules: G,
    pub configure: fn(&G, &mut Options) -> Result<G, Message>,
    pub options: fn(&G) -> Vec<(&'static str, String)>,
    /// In the order of [`GameInfo::agents`].
    pub agents: Vec<BuildAgent<G>>,
    pub solver: Option<MakeSolver<G>>,
    pub term: fn(&G, usize, &G::State, Seat) -> f64,
    pub perft: Perft<G>,
    pub signals: Option<Signals<G>>,
    pub determinize: Option<Determinize<G>>,
    pub records: OwnRecords<G>,
    pub counting: Cast<G, dyn DynCounting>,
    pub dealing: Cast<G, dyn DynDealing>,
    pub detectors: Cast<G, dyn DynDetectors>,
    pub learnable: Cast<G, dyn DynLearnable>,
    pub portable: Cast<G, dyn DynPortable>,
    pub typed_tree: Cast<G, dyn DynTypedTree>,
}
