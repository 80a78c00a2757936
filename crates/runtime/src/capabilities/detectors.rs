//! What a game can say of a move in its players' own words. A search supplies the line of play, and
//! the game's detectors make only the claims that a line bears out.

use langkah_core::{Message, Notation, Outcome, Seat};

use crate::erased::Erased;
use crate::{DynGame, DynMove, DynState, GameBuilder};

/// A move that is to be explained.
pub struct Subject<'a, S, M> {
    /// The position, as the mover sees it.
    pub state: &'a S,
    /// The seat to move.
    pub mover: Seat,
    /// The move, and the play that is expected after it. It is legal, and never empty.
    pub line: &'a [M],
    /// The line's score for the mover in the engine's unit, if that is what the judge counts in.
    pub value: Option<f64>,
    /// The best of the other moves, if it is known.
    pub rival: Option<M>,
    /// The move that led here and its position, where nothing is hidden.
    pub previous: Option<(&'a S, M)>,
}

impl<S, M: Copy> Subject<'_, S, M> {
    /// The move.
    pub fn choice(&self) -> M {
        self.line[0]
    }

    /// A claim about the move at `ply` of the line, which favours `seat` and needs no later move.
    pub fn claim(&self, kind: &'static str, seat: Seat, ply: usize, text: Message) -> Claim<M> {
        Claim { ply: Some(ply), ..Claim::new(kind, seat, &self.line[..=ply], text) }
    }
}

/// Something that is true of a move, with its evidence.
#[derive(Clone, Debug)]
pub struct Claim<M> {
    /// Its name for programs, such as `fork`.
    pub kind: &'static str,
    /// Whom it favours.
    pub seat: Seat,
    /// The place in `line` of the move that `text` is about. `None` if that is a whole sentence.
    pub ply: Option<usize>,
    /// What that move does, as in "forks the king and the rook".
    pub text: Message,
    /// Legal moves from the position that show it.
    pub line: Vec<M>,
    /// What to mark, as places among a grid's cells or a race's squares.
    pub places: Vec<usize>,
}

impl<M: Copy> Claim<M> {
    /// About the first move of `line`.
    pub fn new(kind: &'static str, seat: Seat, line: &[M], text: Message) -> Self {
        Self { kind, seat, ply: Some(0), text, line: line.to_vec(), places: Vec::new() }
    }

    /// With a `text` that is a whole sentence.
    pub fn sentence(kind: &'static str, seat: Seat, line: &[M], text: Message) -> Self {
        Self { ply: None, ..Self::new(kind, seat, line, text) }
    }

    /// With another line as its evidence.
    pub fn shown_by(self, line: &[M]) -> Self {
        Self { line: line.to_vec(), ..self }
    }

    /// With these places to mark.
    pub fn marking(self, places: impl IntoIterator<Item = usize>) -> Self {
        Self { places: places.into_iter().collect(), ..self }
    }
}

/// Who is expected to end with each point of a board.
pub struct Forecast {
    /// For each cell, from 1 for surely the first seat's to -1 for surely the second's.
    pub ownership: Vec<f64>,
    /// The first seat's expected lead, in points.
    pub lead: f64,
}

/// A greedy criterion's rating of a move, in words.
pub struct Rated {
    /// What the move does, as a clause.
    pub words: Message,
    /// The number to show, if there is one that a reader could check.
    pub measure: Option<f64>,
}

/// A game's own words for what all games have. The messages select on them.
#[derive(Clone, Copy, Debug)]
pub struct Vocabulary {
    /// A forced win: `win` or `mate`.
    pub win: &'static str,
    /// The answer to a threat to win: `defence` or `block`.
    pub defence: &'static str,
    /// What a hundred of the engine's points are, where its unit is hundredths: `pieces`, `pawns` or `shells`.
    pub hundred: &'static str,
}

impl Vocabulary {
    /// The words that suit any game.
    pub const PLAIN: Self = Self { win: "win", defence: "defence", hundred: "pieces" };
}

/// A game's own reasons. Each list has the most important first.
pub trait Detectors: Notation {
    /// Its words.
    const VOCABULARY: Vocabulary = Vocabulary::PLAIN;

    /// What a move achieves.
    fn merits(&self, subject: &Subject<Self::State, Self::Move>) -> Vec<Claim<Self::Move>>;

    /// What a move gives away.
    fn faults(&self, subject: &Subject<Self::State, Self::Move>) -> Vec<Claim<Self::Move>>;

    /// What a sentence calls a move, where its notation alone would not read as one.
    fn move_name(&self, _state: &Self::State, _choice: Self::Move) -> Option<Message> {
        None
    }

    /// In play, a sentence about what a move does that the board does not make plain.
    fn remark(&self, _state: &Self::State, _choice: Self::Move) -> Option<Message> {
        None
    }

    /// For a greedy criterion whose numbers only rank the moves, what it sees in this one. The message
    /// `tactic-NAME` then states its priorities.
    fn rated(&self, _criterion: &str, _state: &Self::State, _choice: Self::Move) -> Option<Rated> {
        None
    }

    /// For a game of territory, in which a search gives the first seat `_share` of the win.
    fn forecast(&self, _state: &Self::State, _share: Option<f64>) -> Option<Forecast> {
        None
    }

    /// For a game of territory, the ownership of a [`Forecast`], from so many playouts.
    fn ownership(&self, _state: &Self::State, _playouts: u32) -> Vec<f64> {
        Vec::new()
    }

    /// A seat's result with perfect play, where theory gives it without a search.
    fn known_outcome(&self, _state: &Self::State, _seat: Seat) -> Option<Outcome> {
        None
    }
}

impl<G: Detectors> GameBuilder<G> {
    #[doc(hidden)]
    pub fn detectors(mut self) -> Self {
        self.0.detectors = Some(|game| game);
        self
    }
}

/// [`Detectors`] for any game.
#[allow(missing_docs, reason = "the methods are those of `Detectors`")]
pub trait DynDetectors {
    fn vocabulary(&self) -> Vocabulary;
    fn merits(&self, subject: &Subject<DynState, DynMove>) -> Vec<Claim<DynMove>>;
    fn faults(&self, subject: &Subject<DynState, DynMove>) -> Vec<Claim<DynMove>>;
    fn move_name(&self, state: &DynState, choice: DynMove) -> Option<Message>;
    fn remark(&self, state: &DynState, choice: DynMove) -> Option<Message>;
    fn rated(&self, criterion: &str, state: &DynState, choice: DynMove) -> Option<Rated>;
    fn forecast(&self, state: &DynState, share: Option<f64>) -> Option<Forecast>;
    fn ownership(&self, state: &DynState, playouts: u32) -> Vec<f64>;
    fn known_outcome(&self, state: &DynState, seat: Seat) -> Option<Outcome>;
}

impl<G: Detectors> Erased<G> {
    fn detect(
        &self,
        subject: &Subject<DynState, DynMove>,
        detect: impl Fn(&G, &Subject<G::State, G::Move>) -> Vec<Claim<G::Move>>,
    ) -> Vec<Claim<DynMove>> {
        let typed = Subject {
            state: subject.state.get(),
            mover: subject.mover,
            value: subject.value,
            line: &subject.line.iter().map(DynMove::get).collect::<Vec<_>>(),
            rival: subject.rival.as_ref().map(DynMove::get),
            previous: subject.previous.map(|(state, choice)| (state.get(), choice.get())),
        };
        let erase = |Claim { kind, seat, ply, text, line, places }: Claim<G::Move>| Claim {
            kind,
            seat,
            ply,
            text,
            line: line.into_iter().map(DynMove::new).collect(),
            places,
        };
        detect(&self.rules, &typed).into_iter().map(erase).collect()
    }
}

impl<G: Detectors> DynDetectors for Erased<G> {
    fn vocabulary(&self) -> Vocabulary {
        G::VOCABULARY
    }

    fn merits(&self, subject: &Subject<DynState, DynMove>) -> Vec<Claim<DynMove>> {
        self.detect(subject, G::merits)
    }

    fn faults(&self, subject: &Subject<DynState, DynMove>) -> Vec<Claim<DynMove>> {
        self.detect(subject, G::faults)
    }

    fn move_name(&self, state: &DynState, choice: DynMove) -> Option<Message> {
        self.rules.move_name(state.get(), choice.get())
    }

    fn remark(&self, state: &DynState, choice: DynMove) -> Option<Message> {
        self.rules.remark(state.get(), choice.get())
    }

    fn rated(&self, criterion: &str, state: &DynState, choice: DynMove) -> Option<Rated> {
        self.rules.rated(criterion, state.get(), choice.get())
    }

    fn forecast(&self, state: &DynState, share: Option<f64>) -> Option<Forecast> {
        self.rules.forecast(state.get(), share)
    }

    fn ownership(&self, state: &DynState, playouts: u32) -> Vec<f64> {
        self.rules.ownership(state.get(), playouts)
    }

    fn known_outcome(&self, state: &DynState, seat: Seat) -> Option<Outcome> {
        self.rules.known_outcome(state.get(), seat)
    }
}

impl DynGame {
    /// The game's own reasons, if it has any.
    pub fn detectors(&self) -> Option<&dyn DynDetectors> {
        self.inner.detectors()
    }

    /// [`Detectors::VOCABULARY`], or the plain one.
    pub fn vocabulary(&self) -> Vocabulary {
        self.detectors().map_or(Vocabulary::PLAIN, DynDetectors::vocabulary)
    }
}
