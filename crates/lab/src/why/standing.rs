//! A score with its unit and its side.

use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_i18n::Language;
use langkah_runtime::{DynGame, ScoreUnit};

use crate::judge::Scored;
use crate::root_search::Valuation;
use crate::trace::words::Numbers;

/// A lead of less than this many pieces or discs is none.
const LEVEL_PIECES: f64 = 0.15;
const LEVEL_DISCS: f64 = 0.5;

/// How a seat stands.
pub struct Standing {
    seat: Seat,
    share: f64,
    measure: Measure,
}

/// Each is from the seat's side.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Chance,
    Pieces(f64),
    Discs(f64),
    FinalMargin(f64),
    /// Plies to the end, if they are known.
    Forced(Option<u32>),
    Draw,
    /// A typed-in tree's number, which is MAX's whoever is to move.
    Number(f64),
}

pub fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

pub fn decimal(value: f64, language: Language) -> String {
    langkah_i18n::local_number(&format!("{value:.1}"), language)
}

impl Standing {
    /// After the first move of a line that `seat` begins. With `is_known`, theory gives its result.
    pub fn of(
        game: &DynGame,
        unit: ScoreUnit,
        seat: Seat,
        line: &Scored,
        is_known: bool,
    ) -> Option<Self> {
        let Valuation { value, share, is_share } = line.valuation?;
        let is_proven = is_known || line.decided_in.is_some();
        let measure = match (game.fixed_maximiser(), unit) {
            (Some(max), _) if !is_share => {
                Measure::Number(if max == seat { value } else { 0.0 - value })
            }
            _ if value.is_infinite() || line.forced().is_some() => Measure::Forced(line.decided_in),
            _ if is_share => Measure::Chance,
            _ if is_proven && value == 0.0 => Measure::Draw,
            (_, ScoreUnit::Discs) if is_proven => Measure::FinalMargin(value),
            _ if is_proven => Measure::Forced(None),
            (_, ScoreUnit::Discs) => Measure::Discs(value),
            (_, ScoreUnit::Hundredths) => Measure::Pieces(value / 100.0),
            _ => Measure::Chance,
        };
        Some(Self { seat, share, measure })
    }

    pub fn favours_its_seat(&self, game: &DynGame) -> bool {
        self.share * game.seats() as f64 >= 1.0
    }

    /// Whether a player would take the two for the same. A chance of winning hides a difference
    /// between two large leads.
    pub fn is_near(&self, other: &Self) -> bool {
        match (self.measure, other.measure) {
            (Measure::Pieces(one), Measure::Pieces(other)) => {
                (one - other).abs() < 2.0 * LEVEL_PIECES
            }
            (Measure::Discs(one), Measure::Discs(other)) => (one - other).abs() < 2.0 * LEVEL_DISCS,
            (one, other) => one == other,
        }
    }

    /// As in "White is about 1.2 pawns ahead".
    pub fn clause(&self, game: &DynGame, language: Language) -> Message {
        let leader = || {
            game.seat_name(if self.share > 0.5 || game.seats() != 2 {
                self.seat
            } else {
                self.seat.opponent()
            })
        };
        let discs = |margin: f64| margin.abs().round() as u32;
        match self.measure {
            Measure::Pieces(lead) if lead.abs() < LEVEL_PIECES => message!("standing-level"),
            Measure::Discs(lead) if lead.abs() < LEVEL_DISCS => message!("standing-level"),
            Measure::Pieces(lead) => {
                message!(
                    "standing-pieces",
                    seat = leader(),
                    lead = decimal(lead.abs(), language),
                    unit = game.vocabulary().hundred
                )
            }
            Measure::Discs(lead) => {
                message!("standing-discs", seat = leader(), count = discs(lead))
            }
            Measure::FinalMargin(lead) => {
                message!("standing-margin", seat = leader(), count = discs(lead))
            }
            Measure::Forced(Some(plies @ 2..)) => {
                message!(
                    "standing-wins-in",
                    seat = leader(),
                    how = game.vocabulary().win,
                    count = plies / 2
                )
            }
            Measure::Forced(_) if game.seats() == 2 || self.share > 0.5 => {
                message!("standing-wins", seat = leader())
            }
            Measure::Draw => message!("standing-draw"),
            Measure::Number(value) => {
                message!("standing-number", value = Numbers(language).number(value))
            }
            Measure::Chance | Measure::Forced(_) => {
                message!(
                    "standing-chance",
                    seat = game.seat_name(self.seat),
                    share = percent(self.share)
                )
            }
        }
    }

    /// For a table in which every score is that of `side`: `+1.2`, or `-#3` for a loss in three moves.
    /// It is empty where the score is only a chance of winning.
    pub fn brief(&self, side: Seat, language: Language) -> String {
        let is_ahead = (self.share > 0.5) == (self.seat == side);
        let size = match self.measure {
            Measure::Chance => return String::new(),
            Measure::Number(value) => return Numbers(language).number(value),
            Measure::Draw => "0".to_owned(),
            Measure::Pieces(lead) | Measure::Discs(lead) => decimal(lead.abs(), language),
            Measure::FinalMargin(lead) => lead.abs().to_string(),
            Measure::Forced(Some(plies @ 2..)) => format!("#{}", plies / 2),
            Measure::Forced(_) => "#".to_owned(),
        };
        match size.contains(|sign| matches!(sign, '#' | '1'..='9')) {
            true => format!("{}{size}", if is_ahead { '+' } else { '-' }),
            false => size,
        }
    }
}
