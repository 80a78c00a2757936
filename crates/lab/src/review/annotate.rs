//! A review written into its game, beside all that the record already says.

use langkah_core::notation::MoveReader;
use langkah_core::{Game, message};
use langkah_i18n::Translate;
use langkah_runtime::record::{Record, Variation};

use super::{Grade, Review};

/// PGN's glyphs for `!`, `?`, `!!`, `??`, `!?` and `?!`, and SGF's properties of the same kind.
const VERDICT_GLYPHS: std::ops::RangeInclusive<u8> = 1..=6;
const VERDICT_PROPERTIES: [&str; 4] = ["BM", "DO", "IT", "TE"];

/// Gives each bad move a sign, its reasons, the better line and the refutation. A verdict that it has already stands.
pub fn annotate(record: &Record, review: &Review, is_sgf: bool) -> Record {
    let mut record = record.clone();
    record.opening.comments.push(review.method().render(review.language));
    let (game, line) = (record.game.clone(), record.line());
    for reviewed in &review.moves {
        let Some(grade) = reviewed.grade else { continue };
        let index = reviewed.ply - 1;
        let reasons: Vec<_> = reviewed.reasons.iter().map(|reason| reason.text.as_str()).collect();
        let comment = message!("review-comment", grade = grade.name(), reasons = reasons.join(" "));
        let annotation = &mut record.moves[index].annotation;
        annotation.comments.push(comment.render(review.language));
        let (glyph, property, value) = match grade {
            Grade::Inaccuracy => (6, "DO", ""),
            Grade::Mistake => (2, "BM", "1"),
            Grade::Blunder => (4, "BM", "2"),
        };
        if is_sgf
            && annotation
                .properties
                .iter()
                .all(|(name, _)| !VERDICT_PROPERTIES.contains(&name.as_str()))
        {
            annotation.properties.push((property.to_owned(), vec![value.to_owned()]));
        } else if !is_sgf && !annotation.glyphs.iter().any(|glyph| VERDICT_GLYPHS.contains(glyph)) {
            annotation.glyphs.insert(0, glyph);
        }
        // An engine's line may pass where the real game would have ended, and is kept up to there.
        let variation = |words: &[String]| {
            let mut reader = MoveReader::new(&game, &game.play_line(&record.start, &line[..index]));
            _ = words.iter().try_for_each(|word| reader.read_word(word));
            let moves: Vec<_> = reader.moves.into_iter().map(Into::into).collect();
            (!moves.is_empty()).then_some(Variation { moves, ..Variation::EMPTY })
        };
        // The refutation is worth a variation only where the game does not show it.
        let own = reviewed
            .reasons
            .iter()
            .find(|reason| reason.line[0] == reviewed.choice && reason.line.len() > 1);
        let is_played = |shown: &Variation<_>| {
            shown
                .moves
                .iter()
                .zip(&line[index..])
                .filter(|(own, played)| own.choice == **played)
                .count()
                == shown.moves.len()
        };
        let refutation =
            own.and_then(|reason| variation(&reason.line)).filter(|shown| !is_played(shown));
        let variations: Vec<_> = variation(&reviewed.line).into_iter().chain(refutation).collect();
        let fork = index
            .checked_sub(1)
            .map_or(&mut record.opening, |before| &mut record.moves[before].annotation);
        fork.variations.extend(variations);
    }
    record
}
