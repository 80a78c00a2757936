//! A record's lines as a flat list, so that no depth of variations is too deep for a reader of JSON.

use langkah_core::{Game, Notation, Seat};
use langkah_runtime::record::{Annotation, Numbering, Played, Record};
use langkah_runtime::{DynGame, DynMove, DynState};
use schemars::JsonSchema;
use serde::Serialize;

/// The main line, or a variation.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub(crate) struct StudyLine {
    /// How the paths of its positions begin. It is empty for the main line.
    path: Vec<usize>,
    /// What is said before its first move.
    comments: Vec<String>,
    /// Its moves.
    moves: Vec<StudyMove>,
}

/// A move of a line.
#[derive(Clone, Debug, Serialize, JsonSchema)]
struct StudyMove {
    /// The move.
    #[serde(rename = "move")]
    choice: String,
    /// The move as people write it.
    text: String,
    /// Its number in a list, such as `5.` or `5...`. Where moves do not go in pairs it is the ply.
    number: String,
    /// The seat that played it, from 1; `None` for a roll.
    seat: Option<usize>,
    /// What is said of it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    comments: Vec<String>,
    /// PGN's numbered glyphs, with any verdict first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glyphs: Vec<u8>,
}

struct Lister<'a> {
    game: &'a DynGame,
    lines: Vec<StudyLine>,
}

pub(super) fn list(record: &Record) -> Vec<StudyLine> {
    let mut lister = Lister { game: &record.game, lines: Vec::new() };
    let numbering = Numbering::new(&record.game, &record.start);
    lister.add(Vec::new(), (record.start.clone(), numbering), &record.opening, &record.moves);
    lister.lines
}

impl Lister<'_> {
    fn add(
        &mut self,
        path: Vec<usize>,
        (mut state, mut numbering): (DynState, Numbering),
        opening: &Annotation<DynMove>,
        moves: &[Played<DynMove>],
    ) {
        let (game, own) = (self.game, self.lines.len());
        let comments = opening.comments.clone();
        self.lines.push(StudyLine { path: path.clone(), comments, moves: Vec::new() });
        let mut fork = opening;
        for ply in 0.. {
            for (index, line) in fork.variations.iter().enumerate() {
                let path = [&path[..], &[ply, index]].concat();
                self.add(path, (state.clone(), numbering), &line.opening, &line.moves);
            }
            let Some(&Played { choice, ref annotation, .. }) = moves.get(ply) else { break };
            let (mover, verdict) = (game.next_mover(&state), annotation.verdict());
            let others = annotation.glyphs.iter().copied().filter(|&glyph| Some(glyph) != verdict);
            self.lines[own].moves.push(StudyMove {
                choice: game.write_move(&state, choice),
                text: game.display_move(&state, choice),
                number: numbering.next(mover),
                seat: mover.map(Seat::number),
                comments: annotation.comments.clone(),
                glyphs: verdict.into_iter().chain(others).collect(),
            });
            game.advance(&mut state, choice);
            fork = annotation;
        }
    }
}
