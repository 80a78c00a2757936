//! A saved game's comments and variations. They are flat lists, so that no depth of variations
//! is too deep for a reader of JSON.

use langkah_core::notation::{MoveReader, write_line};
use langkah_core::{Game, Message, message};
use langkah_runtime::record::{Annotation, MAX_VARIATION_DEPTH, Played, Variation, too_long};
use langkah_runtime::{DynGame, DynMove, DynState};
use serde::{Deserialize, Serialize};

/// Each holds a position while the game is read.
pub(super) const MAX_VARIATIONS: usize = 50_000;

/// A variation. The main line is line 0, and the variations count from 1 in their list's order.
#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedLine {
    /// The earlier line that it leaves.
    from: usize,
    /// How many of that line's moves come before it.
    ply: usize,
    moves: Vec<String>,
}

/// What is said after `ply` moves of a line.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct SavedRemark {
    line: usize,
    ply: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    properties: Vec<(String, Vec<String>)>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    implied: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    value: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds: Option<f64>,
}

impl SavedRemark {
    /// Whether it has the player's own estimate or time, which versions 1 and 2 have no room for.
    pub fn has_figures(&self) -> bool {
        self.value.is_some() || self.seconds.is_some()
    }
}

#[derive(Default)]
pub(super) struct Flat {
    pub variations: Vec<SavedLine>,
    pub remarks: Vec<SavedRemark>,
}

impl Flat {
    /// Adds all that hangs from the newest line.
    pub fn add(
        &mut self,
        game: &DynGame,
        start: &DynState,
        opening: &Annotation<DynMove>,
        moves: &[Played<DynMove>],
    ) {
        let (line, mut state) = (self.variations.len(), start.clone());
        for (played, ply) in [None].into_iter().chain(moves.iter().map(Some)).zip(0..) {
            played.inspect(|played| game.advance(&mut state, played.choice));
            let annotation = played.map_or(opening, |played| &played.annotation);
            let implied = played.is_some_and(|played| played.implied);
            let (value, seconds) =
                played.map_or((None, None), |played| (played.value, played.seconds));
            let Annotation { comments, glyphs, properties, .. } = annotation;
            let (comments, glyphs, properties) =
                (comments.clone(), glyphs.clone(), properties.clone());
            let remark =
                SavedRemark { line, ply, comments, glyphs, properties, implied, value, seconds };
            if implied || annotation.has_remarks() || remark.has_figures() {
                self.remarks.push(remark);
            }
            for Variation { opening, moves } in &annotation.variations {
                let choices: Vec<_> = moves.iter().map(|played| played.choice).collect();
                self.variations.push(SavedLine {
                    from: line,
                    ply,
                    moves: write_line(game, &state, &choices),
                });
                self.add(game, &state, opening, moves);
            }
        }
    }

    /// The main line with everything hung back on it.
    pub fn restore(
        self,
        game: &DynGame,
        start: &DynState,
        main: Variation<DynMove>,
    ) -> Result<Variation<DynMove>, Message> {
        let misplaced =
            |line: usize, ply: usize| message!("saved-no-such-place", line = line, ply = ply);
        if self.variations.len() > MAX_VARIATIONS {
            return Err(too_long());
        }
        // Each line with its depth and its first position.
        let mut lines = vec![(main, 0, start.clone())];
        for SavedLine { from, ply, moves } in &self.variations {
            let (parent, depth, state) = lines.get(*from).ok_or_else(|| misplaced(*from, *ply))?;
            if *depth == MAX_VARIATION_DEPTH {
                return Err(message!("variations-too-deep", levels = MAX_VARIATION_DEPTH));
            }
            let mut state = state.clone();
            let before = parent.moves.get(..*ply).ok_or_else(|| misplaced(*from, *ply))?;
            before.iter().for_each(|played| game.advance(&mut state, played.choice));
            let (line, ending) = replay(game, &state, moves);
            ending.map_err(|problem| message!("in-variation", problem = problem))?;
            lines.push((line, depth + 1, state));
        }
        for remark in self.remarks {
            let SavedRemark { line, ply, comments, glyphs, properties, implied, value, seconds } =
                remark;
            let (holder, ..) = lines.get_mut(line).ok_or_else(|| misplaced(line, ply))?;
            let annotation = holder.annotation_mut(ply).ok_or_else(|| misplaced(line, ply))?;
            annotation.comments.extend(comments);
            annotation.glyphs.extend(glyphs);
            annotation.properties.extend(properties);
            if let Some(played) = holder.moves[..ply].last_mut() {
                played.implied = implied && game.is_pass(played.choice);
                (played.value, played.seconds) = (value, seconds);
            }
        }
        // A line leaves an earlier one, so the last has nothing left to hang on it.
        for SavedLine { from, ply, .. } in self.variations.iter().rev() {
            if let Some((line, ..)) = lines.pop()
                && let Some(fork) = lines[*from].0.annotation_mut(*ply)
            {
                fork.variations.insert(0, line);
            }
        }
        Ok(lines.swap_remove(0).0)
    }
}

/// The line that the words give, as far as they go.
pub(super) fn replay(
    game: &DynGame,
    start: &DynState,
    words: &[String],
) -> (Variation<DynMove>, Result<(), Message>) {
    let mut reader = MoveReader::new(game, start);
    reader.recorded = true;
    let ending = words.iter().try_for_each(|word| reader.read_word(word));
    (
        Variation { moves: reader.moves.into_iter().map(Into::into).collect(), ..Variation::EMPTY },
        ending,
    )
}
