//! A game that is recorded in PGN, or in a format that is PGN with other moves, such as PDN.

use langkah_core::{Message, Notation};

use crate::erased::Erased;
use crate::{DynGame, DynMove, DynState, GameBuilder};

/// Names and values, in the file's order.
pub type Tags = Vec<(String, String)>;

/// How the text differs between the formats.
#[derive(Debug)]
pub struct Dialect {
    /// The format's name, which is also the ending of its files.
    pub name: &'static str,
    /// The words that end a game, besides `*`.
    pub results: &'static [&'static str],
    /// The tags that are written first, each with its value for when the record has none, if it
    /// must be written all the same.
    pub roster: &'static [(&'static str, Option<&'static str>)],
    /// By seat, the tags that name the players.
    pub player_tags: [&'static str; 2],
    /// The signs within a move, which people put spaces round.
    pub joiners: &'static [char],
    /// Whether the glyphs that have signs, such as `!?`, are written so rather than as `$5`.
    pub writes_signs: bool,
    /// What a word shows the game to be, if that is some other game.
    pub other_game: fn(&str) -> Option<Message>,
    /// The word that is written after the moves, if that is not the result.
    pub terminator: Option<&'static str>,
    /// Whether a comment may be written from a semicolon to the end of its line.
    pub has_line_comments: bool,
    /// A tag as it must be written.
    pub export_tag: fn((String, String)) -> (String, String),
}

/// A game that has such a format. Its two sides take turns.
pub trait Portable: Notation {
    /// Its format.
    const DIALECT: &'static Dialect;

    /// The rules that a game's tags select. It takes out the tags that [`tags`](Self::tags) makes.
    fn rules_of(&self, tags: &mut Tags) -> Result<Self, Message>;

    /// The tags that select these rules.
    fn tags(&self) -> Tags {
        Vec::new()
    }

    /// The position in the tag `FEN`, and a note if it had to be mended.
    fn read_start(&self, text: &str) -> Result<(Self::State, Option<Message>), Message> {
        let start = self.read_position(text)?;
        let note = self.position_warning(&start);
        Ok((start, note))
    }

    /// A move as it must be written.
    fn export_move(&self, state: &Self::State, choice: Self::Move) -> String {
        self.display_move(state, choice)
    }

    /// The plies that move numbers take to have been played before a position.
    fn plies_before(&self, state: &Self::State) -> usize;
}

impl<G: Portable> GameBuilder<G> {
    #[doc(hidden)]
    pub fn portable(mut self) -> Self {
        self.0.portable = Some(|game| game);
        self
    }
}

/// [`Portable`], for any game.
#[allow(missing_docs)]
pub trait DynPortable {
    fn dialect(&self) -> &'static Dialect;
    fn rules_of(&self, tags: &mut Tags) -> Result<DynGame, Message>;
    fn tags(&self) -> Tags;
    fn read_start(&self, text: &str) -> Result<(DynState, Option<Message>), Message>;
    fn export_move(&self, state: &DynState, choice: DynMove) -> String;
    fn plies_before(&self, state: &DynState) -> usize;
}

impl<G: Portable> DynPortable for Erased<G> {
    fn dialect(&self) -> &'static Dialect {
        G::DIALECT
    }

    fn rules_of(&self, tags: &mut Tags) -> Result<DynGame, Message> {
        Ok(self.with_rules(self.rules.rules_of(tags)?))
    }

    fn tags(&self) -> Tags {
        self.rules.tags()
    }

    fn read_start(&self, text: &str) -> Result<(DynState, Option<Message>), Message> {
        self.rules.read_start(text).map(|(start, note)| (DynState::new(start), note))
    }

    fn export_move(&self, state: &DynState, choice: DynMove) -> String {
        self.rules.export_move(state.get(), choice.get())
    }

    fn plies_before(&self, state: &DynState) -> usize {
        self.rules.plies_before(state.get())
    }
}

/// Takes out every tag of this name, and gives the first value.
pub fn take_tag(tags: &mut Tags, name: &str) -> Option<String> {
    let taken: Vec<_> = tags.extract_if(.., |(key, _)| key.eq_ignore_ascii_case(name)).collect();
    taken.into_iter().next().map(|(_, value)| value)
}
