//! A record in the format's export form.

use langkah_core::{Game, Message, Notation, Seat, Turn};
use langkah_runtime::record::{Annotation, Played, Record};
use langkah_runtime::{DynGame, DynMove, DynState};

use super::{Tags, portable, take_tag, words};

const MAX_LINE_WIDTH: usize = 79;

/// One game, and the blank line that parts it from the next.
pub fn write(record: &Record) -> Result<String, Message> {
    let dialect = portable(&record.game).dialect();
    let stated = record.header("Result").and_then(|word| words::result_of(dialect, word));
    let result = stated.unwrap_or_else(|| result_on_board(record));
    let mut text = String::new();
    for (name, value) in tags(record, result).into_iter().map(dialect.export_tag) {
        let value = value.replace('\\', "\\\\").replace('"', "\\\"").replace(char::is_control, " ");
        text += &format!("[{name} \"{value}\"]\n");
    }
    text.push('\n');
    let mut writer = TextWriter { game: &record.game, line_start: text.len(), text };
    let plies = portable(&record.game).plies_before(&record.start);
    writer.line(record.start.clone(), plies, &record.opening, &record.moves);
    writer.word(dialect.terminator.unwrap_or(result));
    Ok(writer.text + "\n")
}

fn result_on_board(record: &Record) -> &'static str {
    let end = record.end();
    match record.game.turn(&end) {
        Turn::Over => match record.game.payoff(&end, Seat::FIRST) {
            1.0 => "1-0",
            0.0 => "0-1",
            _ => "1/2-1/2",
        },
        _ => "*",
    }
}

fn tags(record: &Record, result: &str) -> Tags {
    let Record { game, start, .. } = record;
    let dialect = portable(game).dialect();
    // A forfeit has no word among the moves, but keeps its tag.
    let unusual =
        record.header("Result").filter(|stated| result == "*" && !["", "?"].contains(stated));
    let mut others = vec![("Result".to_owned(), unusual.unwrap_or(result).to_owned())];
    others.extend(record.headers.iter().cloned());
    others.extend(
        dialect.player_tags.map(str::to_owned).into_iter().zip(record.players.iter().cloned()),
    );
    let mut tags = Tags::new();
    for &(name, unknown) in dialect.roster {
        let value = take_tag(&mut others, name).or(unknown.map(str::to_owned));
        tags.extend(value.map(|value| (name.to_owned(), value)));
    }
    let roster = tags.len();
    tags.extend(portable(game).tags());
    if !game.is_initial_state(start, 0) {
        tags.extend([
            ("SetUp".to_owned(), "1".to_owned()),
            ("FEN".to_owned(), game.write_position(start)),
        ]);
    }
    // Any other name would not be read back, or would be read as the rules or the start.
    others.retain(|(name, _)| {
        let is_taken = |taken: &str| name.eq_ignore_ascii_case(taken);
        !name.is_empty()
            && name.chars().all(|letter| letter.is_alphanumeric() || "_+#=:-".contains(letter))
            && !["FEN", "SetUp"]
                .into_iter()
                .chain(tags.iter().map(|(name, _)| &**name))
                .any(is_taken)
    });
    tags.extend(others);
    // The export form has the other tags in ASCII order.
    tags[roster..].sort_by(|(one, _), (other, _)| one.cmp(other));
    tags
}

struct TextWriter<'a> {
    game: &'a DynGame,
    text: String,
    line_start: usize,
}

impl TextWriter<'_> {
    fn word(&mut self, word: &str) {
        let used = self.text.len() - self.line_start;
        if used > 0 && used + word.len() >= MAX_LINE_WIDTH {
            self.break_line();
        } else if used > 0 && !self.text.ends_with('(') && word != ")" {
            self.text.push(' ');
        }
        self.text += word;
        if let Some(end) = word.rfind('\n') {
            self.line_start = self.text.len() - (word.len() - end - 1);
        }
    }

    fn break_line(&mut self) {
        self.text.push('\n');
        self.line_start = self.text.len();
    }

    fn line(
        &mut self,
        mut state: DynState,
        first_ply: usize,
        opening: &Annotation<DynMove>,
        moves: &[Played<DynMove>],
    ) {
        self.remarks(&opening.glyphs, &opening.comments);
        let (mut fork, mut interrupted) = (opening, true);
        for (played, ply) in moves.iter().zip(first_ply..) {
            let Annotation { glyphs, comments, .. } = &played.annotation;
            let number = match ply % 2 {
                0 => format!("{}. ", ply / 2 + 1),
                _ if interrupted => format!("{}... ", ply / 2 + 1),
                _ => String::new(),
            };
            let sign = glyphs
                .first()
                .and_then(|&glyph| words::sign_of(glyph))
                .filter(|_| portable(self.game).dialect().writes_signs);
            self.word(
                &(number
                    + &portable(self.game).export_move(&state, played.choice)
                    + sign.unwrap_or_default()),
            );
            self.remarks(&glyphs[usize::from(sign.is_some())..], comments);
            self.variations(&state, ply, fork);
            interrupted = !(comments.is_empty() && fork.variations.is_empty());
            fork = &played.annotation;
            self.game.advance(&mut state, played.choice);
        }
        if moves.is_empty() {
            self.variations(&state, first_ply, opening);
        }
    }

    fn variations(&mut self, state: &DynState, ply: usize, fork: &Annotation<DynMove>) {
        for variation in &fork.variations {
            self.word("(");
            self.line(state.clone(), ply, &variation.opening, &variation.moves);
            self.word(")");
        }
    }

    /// A comment keeps its own lines, however long.
    fn remarks(&mut self, glyphs: &[u8], comments: &[String]) {
        glyphs.iter().for_each(|glyph| self.word(&format!("${glyph}")));
        for comment in comments {
            let comment = comment.replace('\0', " ");
            if comment.contains('}') && portable(self.game).dialect().has_line_comments {
                // Only a comment that runs to the end of its line can hold that.
                self.word(&format!("; {}", comment.replace(['\n', '\r'], " ")));
                self.break_line();
            } else {
                self.word(&format!("{{{}}}", comment.replace('}', ")")));
            }
        }
    }
}
