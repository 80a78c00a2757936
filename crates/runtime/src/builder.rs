//! How a game's type becomes a [`GameEntry`]. Each method names the traits that it needs, so a
//! misfit fails to compile.

use std::sync::Arc;

use langkah_core::{Hidden, Notation, Seat, Terms};
use langkah_search::exact::{ForcedResultSolver, Solver};

use crate::agents::{BuildAgent, engine, multiplayer, textbook};
use crate::capabilities::OwnRecords;
use crate::entry::{Definition, Perft, Signals};
use crate::{
    Configurable, Description, Editor, FirstTerm, GameEntry, GameInfo, HasEngine, Multiplayer,
    ScoreUnit, Spec, Transcripts, TwoPlayer, Workload, divide,
};

/// Describes a game for a [`Registry`](crate::Registry). [`GameEntry::builder`] makes one.
///
/// Call one of [`two_player`](Self::two_player), [`multiplayer`](Self::multiplayer) and
/// [`hidden_information`](Self::hidden_information), which give the game the agents that suit it.
#[must_use]
pub struct GameBuilder<G: Notation>(pub(crate) Definition<G>);

impl GameEntry {
    /// Begins the entry of a game that users will call `name`.
    pub fn builder<G: Notation + Terms>(name: &str, rules: G) -> GameBuilder<G> {
        const { assert!(!G::TERMS.is_empty(), "a game needs at least one name in Terms::TERMS") };
        let info = GameInfo {
            name: name.to_owned(),
            description: Some(Description { title: name.to_owned(), ..Description::default() }),
            max_depth: G::MAX_DEPTH,
            terms: G::TERMS,
            ..GameInfo::default()
        };
        let definition = Definition {
            info: Arc::new(info),
            rules,
            configure: |usual, _| Ok(usual.clone()),
            options: |_| Vec::new(),
            agents: Vec::new(),
            solver: None,
            term: G::term,
            perft: divide,
            signals: None,
            determinize: None,
            records: OwnRecords::default(),
            counting: None,
            dealing: None,
            detectors: None,
            learnable: None,
            portable: None,
            typed_tree: None,
        };
        GameBuilder(definition).agent("random", textbook::random).agent("first", textbook::first)
    }
}

impl<G: Notation> From<GameBuilder<G>> for GameEntry {
    fn from(builder: GameBuilder<G>) -> Self {
        Self::of(Arc::new(builder.0))
    }
}

impl<G: Notation> GameBuilder<G> {
    /// Gives the game a title for headings, a sentence about it, and its rules in words.
    pub fn describe(self, title: &str, about: &str, rules: &str) -> Self {
        let [title, about, rules] = [title, about, rules].map(str::to_owned);
        self.with_info(|info| info.description = Some(Description { title, about, rules }))
    }

    /// Gives it other names.
    pub fn aliases(self, names: &[&str]) -> Self {
        self.with_info(|info| info.aliases.extend(names.iter().map(|&name| name.to_owned())))
    }

    /// Lets users choose its rules by options, as in `NAME:size=5`.
    pub fn configurable(mut self) -> Self
    where
        G: Configurable,
    {
        self.0.configure = |_, options| G::configure(options);
        self.0.options = G::options;
        self
    }

    /// States that chance has turns, as when a die is rolled.
    pub fn chance(self) -> Self {
        self.with_info(|info| info.chance = true)
    }

    /// For two players, with no chance and nothing hidden. It adds `greedy`, `minimax`,
    /// `alphabeta`, `negamax`, `negascout`, `mtdf`, `backtracking`, `mcts`, and an `engine` that is a
    /// Monte Carlo search.
    pub fn two_player(self) -> Self
    where
        G: TwoPlayer,
    {
        self.with_info(|info| info.takes_clock = true)
            .agent("greedy", textbook::greedy)
            .agent("minimax", textbook::minimax)
            .agent("alphabeta", textbook::alpha_beta)
            .agent("negamax", textbook::negamax)
            .agent("negascout", textbook::negascout)
            .agent("mtdf", textbook::mtdf)
            .agent("backtracking", textbook::backtracking)
            .agent("mcts", textbook::mcts)
            .agent("engine", multiplayer::mcts_engine)
    }

    /// Makes `engine` the tuned alpha-beta search, with ten levels. Call it after
    /// [`two_player`](Self::two_player).
    pub fn engine(self) -> Self
    where
        G: HasEngine,
    {
        self.agent("engine", engine::build)
            .with_info(|info| {
                info.level_ratings = G::RATINGS.split_last().map_or(&[], |(_, lower)| lower)
            })
            .scores(ScoreUnit::Points, f64::from(10 * G::SMALL_ADVANTAGE))
    }

    /// Lets `solve` look for a forced result. In a finished game, the result is given for the seat
    /// that `next_mover` names.
    pub fn solver(self, next_mover: fn(&G::State) -> Seat) -> Self
    where
        G: TwoPlayer,
    {
        self.own_solver(move |_| Box::new(ForcedResultSolver { heuristics: FirstTerm, next_mover }))
    }

    /// For any number of players, with or without chance, and nothing hidden. It adds `greedy`,
    /// `expectimax`, `maxn`, `mcts`, and an `engine` that is a Monte Carlo search.
    pub fn multiplayer(self) -> Self
    where
        G: Multiplayer,
    {
        self.agent("greedy", textbook::greedy)
            .agent("expectimax", multiplayer::expectimax)
            .agent("maxn", multiplayer::max_n)
            .agent("mcts", textbook::mcts)
            .agent("engine", multiplayer::mcts_engine)
    }

    /// For a game in which a seat sees only its [`view`](langkah_core::Game::view). It adds
    /// `greedy`, `maxn` over sampled deals, `ismcts`, and an `engine` that is the latter.
    pub fn hidden_information(mut self) -> Self
    where
        G: Multiplayer + Hidden,
    {
        self.0.determinize = Some(|game, state, random| {
            (!game.is_whole(state)).then(|| game.deal(&game.dealer(state), random))
        });
        self.with_info(|info| info.hidden_information = true)
            .agent("greedy", textbook::greedy)
            .agent("maxn", multiplayer::max_n_over_deals)
            .agent("ismcts", multiplayer::ismcts)
            .agent("engine", multiplayer::ismcts_engine)
    }
}

/// What the built-in games need beyond that. None of it is promised to users.
#[doc(hidden)]
impl<G: Notation> GameBuilder<G> {
    pub fn with_info(mut self, change: impl FnOnce(&mut GameInfo)) -> Self {
        change(Arc::make_mut(&mut self.0.info));
        self
    }

    /// Takes the game's words from the translations, and gives it its searches in `bench`.
    pub fn built_in(self, bench: &'static [Workload]) -> Self {
        self.with_info(|info| (info.description, info.bench) = (None, bench))
    }

    /// Adds an agent after the others, or replaces the one of that name. Its description is the
    /// message `agent-NAME`.
    pub fn agent(self, name: &'static str, build: BuildAgent<G>) -> Self {
        self.agent_before("", name, build)
    }

    /// The same, at the place in the list that `next` has.
    pub fn agent_before(mut self, next: &str, name: &'static str, build: BuildAgent<G>) -> Self {
        let names = &mut Arc::make_mut(&mut self.0.info).agents;
        let place_of = |name: &str| names.iter().position(|&known| known == name);
        if let Some(place) = place_of(name) {
            self.0.agents[place] = build;
        } else {
            let place = place_of(next).unwrap_or(names.len());
            names.insert(place, name);
            self.0.agents.insert(place, build);
        }
        self
    }

    pub fn own_solver(
        mut self,
        make: impl Fn(&G) -> Box<dyn Solver<G>> + Send + Sync + 'static,
    ) -> Self {
        self.0.solver = Some(Box::new(make));
        self
    }

    /// Sets [`GameInfo::score_unit`] and [`GameInfo::clear_lead`].
    pub fn scores(self, unit: ScoreUnit, clear_lead: f64) -> Self {
        self.with_info(|info| (info.score_unit, info.clear_lead) = (unit, Some(clear_lead)))
    }

    /// Adds a name for the game under some options, which is given as a spec: `NAME:key=value`.
    pub fn preset(self, spec: &'static str) -> Self {
        self.with_info(|info| info.presets.extend(Spec::parse(spec)))
    }

    pub fn transcripts(self, form: Transcripts) -> Self {
        self.with_info(|info| info.transcripts = Some(form))
    }

    pub fn editor(
        self,
        pieces: &'static [&'static str],
        position: fn(&[String], Seat) -> String,
    ) -> Self {
        self.with_info(|info| info.editor = Some(Editor { pieces, position }))
    }

    /// Counts leaves in a way of the game's own, such as without its draw rules.
    pub fn perft(mut self, perft: Perft<G>) -> Self {
        self.0.perft = perft;
        self
    }

    /// Gives the signals of the state machine that play can give, besides those of every game.
    pub fn signals(mut self, signals: Signals<G>) -> Self {
        self.0.signals = Some(signals);
        self
    }
}
