//! The ways in which the rule sets count a game, and the names by which SGF and GTP know them.

use crate::rules::{Go, Position};

/// What a side scores, beside the empty points that it surrounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scoring {
    /// Its stones on the board.
    #[default]
    Area,
    /// The stones that it has captured. A group in seki surrounds nothing.
    Territory,
}

/// The points that White gets for Black's handicap stones, under area scoring.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Compensation {
    /// None.
    #[default]
    None,
    /// One for each stone.
    Full,
    /// One for each stone after the first.
    AfterFirst,
}

impl Scoring {
    pub(crate) const NAMES: [(&str, Self); 2] =
        [("area", Self::Area), ("territory", Self::Territory)];
}

impl Compensation {
    pub(crate) const NAMES: [(&str, Self); 3] =
        [("none", Self::None), ("n", Self::Full), ("n-1", Self::AfterFirst)];
}

/// The names of each rule set, in lower case and without spaces. The first is the one to write.
const RULESETS: [(Scoring, Compensation, &[&str]); 4] = [
    (
        Scoring::Territory,
        Compensation::None,
        &["Japanese", "japan", "jp", "korea", "kr", "territory", "日本", "韓国", "韩国", "한국"],
    ),
    (
        Scoring::Area,
        Compensation::Full,
        &["Chinese", "china", "cn", "goe", "ing", "中国", "中國", "중국"],
    ),
    (Scoring::Area, Compensation::AfterFirst, &["AGA", "bga", "american", "british", "french"]),
    (Scoring::Area, Compensation::None, &["NZ", "newzealand", "tromptaylor", "area"]),
];

impl Go {
    /// The same game under the rule set of this name, if the name is known.
    #[doc(hidden)]
    pub fn under(self, ruleset: &str) -> Option<Self> {
        let name = ruleset.to_lowercase();
        // KataGo spells its rules out, as in `koSIMPLEscoreAREAtaxNONEsui0whbN-1`.
        let name = match name.split_once("score") {
            Some((_, rest)) if rest.contains("whbn") && rest.starts_with("area") => {
                if rest.contains("whbn-1") { "aga" } else { "chinese" }
            }
            Some((ko, rest)) if ko.starts_with("ko") => rest,
            _ => &name,
        };
        let name = name.replace(|letter: char| !letter.is_alphanumeric(), "");
        let is_meant = |known: &&str| name.starts_with(&known.to_lowercase());
        let &(scoring, compensation, _) =
            RULESETS.iter().find(|(.., names)| names.iter().any(is_meant))?;
        Some(Self { scoring, compensation, ..self })
    }

    /// The handicap stones of a game: those of the option, or else those that it began with.
    #[doc(hidden)]
    #[inline(always)]
    pub fn handicap_of(&self, state: &Position) -> u16 {
        if self.handicap > 1 { self.handicap as u16 } else { state.handicap }
    }

    /// The name of a rule set that counts a game as these rules do.
    pub(crate) fn ruleset(&self, state: &Position) -> &'static str {
        let handicap = self.handicap_of(state);
        let fits = |&&(scoring, compensation, _): &&(Scoring, Compensation, &[&str])| {
            scoring == self.scoring
                && (scoring == Scoring::Territory
                    || handicap == 0
                    || compensation == self.compensation)
        };
        RULESETS.iter().find(fits).map_or("", |(.., names)| names[0])
    }

    /// White's points for a game's handicap stones.
    #[doc(hidden)]
    #[inline(always)]
    pub fn compensation_for(&self, state: &Position) -> u16 {
        let handicap = self.handicap_of(state);
        match (self.scoring, self.compensation) {
            (Scoring::Area, Compensation::Full) => handicap,
            (Scoring::Area, Compensation::AfterFirst) => handicap.saturating_sub(1),
            _ => 0,
        }
    }
}
