//! A review written into its game, beside all that the record already says.

use langkah_core::notation::MoveReader;
use langkah_core::{Game, message};
use langkah_i18n::Translate;
use langkah_runtime::record::{Record, Variation};

use super::{Grade, Review, caveat};

/// Gives each bad move a sign, its reasons, the better line and the refutation. A verdict that it has already stands.
pub fn annotate(record: &Record, review: &Review, is_sgf: bool) -> Record {
    let mut record = record.clone();
    let preface = [review.method()].into_iter().chain(caveat(review));
    record.opening.comments.extend(preface.map(|words| words.render(review.language)));
    let (game, line) = (record.game.clone(), record.line());
    for reviewed in &review.moves {
        let Some(grade) = reviewed.grade else { continue };
        let index = reviewed.ply - 1;
        let reasons: Vec<_> = reviewed.reasons.iter().map(|reason| reason.text.as_str()).collect();
        let comment = message!("review-comment", grade = grade.name(), reasons = reasons.join(" "));
        let annotation = &mut record.moves[index].annotation;
        annotation.comments.push(comment.render(review.language));
        let glyph = match grade {
            Grade::Inaccuracy => 6,
            Grade::Mistake => 2,
            Grade::Blunder => 4,
        };
        if annotation.verdict().is_none() {
            annotation.set_verdict(glyph, is_sgf);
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
