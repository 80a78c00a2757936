//! A review written into its game, beside all that the record already says.

use langkah_core::notation::MoveReader;
use langkah_core::{Game, message};
use langkah_i18n::Translate;
use langkah_runtime::record::{Record, Variation};

use super::{Grade, Review, document::percent};

/// PGN's glyphs for `!`, `?`, `!!`, `??`, `!?` and `?!`, and SGF's properties of the same kind.
const VERDICT_GLYPHS: std::ops::RangeInclusive<u8> = 1..=6;
const VERDICT_PROPERTIES: [&str; 4] = ["BM", "DO", "IT", "TE"];

/// Gives each bad move a sign, a comment and the better line. A verdict that it has already stands.
pub fn annotate(record: &Record, review: &Review, is_sgf: bool) -> Record {
    let mut record = record.clone();
    record.opening.comments.push(review.method().render(review.language));
    let (game, line) = (record.game.clone(), record.line());
    for reviewed in &review.moves {
        let Some(grade) = reviewed.grade else { continue };
        let index = reviewed.ply - 1;
        let comment = message!(
            "review-comment",
            grade = grade.name(),
            before = percent(reviewed.best_share),
            after = percent(reviewed.share),
            better = &reviewed.line_text[0]
        );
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
        let mut reader = MoveReader::new(&game, &game.play_line(&record.start, &line[..index]));
        _ = reviewed.line.iter().try_for_each(|word| reader.read_word(word));
        let better = Variation {
            moves: reader.moves.into_iter().map(Into::into).collect(),
            ..Variation::EMPTY
        };
        let fork = index
            .checked_sub(1)
            .map_or(&mut record.opening, |before| &mut record.moves[before].annotation);
        fork.variations.extend((!better.moves.is_empty()).then_some(better));
    }
    record
}
