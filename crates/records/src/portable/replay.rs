//! Plays one game's tokens into a record.

use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, Notation, message, text};
use langkah_runtime::capabilities::Dialect;
use langkah_runtime::record::{
    Entry, Item, MAX_VARIATION_DEPTH, Record, Variation, header, on_line,
};
use langkah_runtime::{DynGame, DynMove, DynState};

use super::collection::RawGame;
use super::lexer::{Placed, Token};
use super::{Tags, portable, take_tag, words};

/// The game, and any warning about its start.
pub(super) fn read(options: &DynGame, mut raw: RawGame) -> Vec<Item> {
    let (line, dialect) = (raw.line.unwrap_or_default(), portable(options).dialect());
    let (game, start, note) = match begin(options, &mut raw.tags) {
        Ok(beginning) => beginning,
        Err(fault) => return vec![Entry::failed(raw.fault.unwrap_or(fault)).at(line)],
    };
    let warning = note.map(|note| Item::Note(message!("note-on-line", line = line, note = note)));
    let other_game = raw.tokens.iter().find_map(|(_, token)| match token {
        Token::Move(word) => (dialect.other_game)(word),
        _ => None,
    });
    let mut replay = Replay::new(&game, &start);
    let mut tokens = raw.tokens.into_iter();
    let mut ending = Ok(());
    while ending.is_ok()
        && let Some((line, token)) = tokens.next()
    {
        ending = replay.take(line, token, tokens.as_slice());
    }
    let ending = ending.and(replay.finish());
    // One stray number in a game that is otherwise well under way is only a bad move.
    let other_game = other_game.filter(|_| replay.main.moves.len() < 2 && ending.is_err());
    let fault = other_game.or(raw.fault).or(replay.side_fault).or(ending.err());
    settle_result(dialect, &mut raw.tags, raw.result);
    let record = Record { headers: raw.tags, ..Record::of_line(&game, start, replay.main) };
    warning.into_iter().chain([Entry::new(record, fault.map_or(Ok(()), Err)).at(line)]).collect()
}

/// The rules, the start, and any note about it.
fn begin(
    options: &DynGame,
    tags: &mut Tags,
) -> Result<(DynGame, DynState, Option<Message>), Message> {
    let game = portable(options).rules_of(tags)?;
    take_tag(tags, "SetUp");
    let (start, note) =
        match take_tag(tags, "FEN").map(|fen| text::clean(&fen)).filter(|fen| !fen.is_empty()) {
            Some(fen) => portable(&game)
                .read_start(&fen)
                .map_err(|problem| message!("in-position", problem = problem))?,
            None => (game.initial_state(0), None),
        };
    Ok((game, start, note))
}

/// The moves that these tokens add to the line that is being read.
fn rest_of_line(tokens: &[Placed]) -> impl Iterator<Item = &str> {
    let in_line = tokens.iter().scan(0_usize, |depth, (_, token)| {
        match token {
            Token::Open => *depth += 1,
            Token::Close => *depth = depth.checked_sub(1)?,
            Token::Move(word) if *depth == 0 && word.parse::<u32>().is_err() => {
                return Some(Some(word.as_str()));
            }
            _ => {}
        }
        Some(None)
    });
    in_line.flatten()
}

/// The word after the moves gives the result where the tag does not.
fn settle_result(dialect: &Dialect, tags: &mut Tags, after_moves: Option<&str>) {
    let tagged =
        header(tags, "Result").and_then(|value| words::result_of(dialect, &text::clean(value)));
    let known = |result: &&str| *result != "*";
    let Some(result) = tagged.filter(known).or(after_moves.filter(known)) else { return };
    match tags.iter_mut().find(|(name, _)| name.eq_ignore_ascii_case("Result")) {
        Some((_, value)) => *value = result.to_owned(),
        None => tags.push(("Result".to_owned(), result.to_owned())),
    }
}

/// Where a line of play has got to.
struct Place<S> {
    state: S,
    /// Before the last move, which is what a variation replaces.
    previous: Option<S>,
    plies: usize,
}

/// A variation that is still open.
struct Branch {
    line: Variation<DynMove>,
    place: Place<DynState>,
    opened_on: usize,
    /// It held a bad move, so the rest of it is passed over.
    broken: bool,
}

struct Replay<'a> {
    game: &'a DynGame,
    main: Variation<DynMove>,
    place: Place<DynState>,
    branches: Vec<Branch>,
    /// A fault in a variation, which does not stop the main line from being read.
    side_fault: Option<Message>,
}

impl<'a> Replay<'a> {
    fn new(game: &'a DynGame, start: &DynState) -> Self {
        let place = Place {
            state: start.clone(),
            previous: None,
            plies: portable(game).plies_before(start),
        };
        Self { game, main: Variation::EMPTY, place, branches: Vec::new(), side_fault: None }
    }

    fn current(&mut self) -> (&mut Variation<DynMove>, &mut Place<DynState>) {
        match self.branches.last_mut() {
            Some(branch) => (&mut branch.line, &mut branch.place),
            None => (&mut self.main, &mut self.place),
        }
    }

    fn take(&mut self, line: usize, token: Token, later: &[Placed]) -> Result<(), Message> {
        let broken = self.branches.last().is_some_and(|branch| branch.broken);
        match token {
            Token::Open => self.open(line, broken),
            Token::Close => self.close(),
            _ if broken => Ok(()),
            Token::Comment(comment) if !comment.is_empty() => {
                self.current().0.last_annotation().comments.push(comment);
                Ok(())
            }
            Token::Glyph(glyph) => {
                self.current().0.last_annotation().glyphs.push(glyph);
                Ok(())
            }
            // Brackets that begin with no move hold a note, as in `(a)`.
            Token::Move(word) if self.is_note(&word) => {
                let comments = &mut self.current().0.opening.comments;
                match comments.last_mut() {
                    Some(comment) => *comment += &format!(" {word}"),
                    None => comments.push(word),
                }
                Ok(())
            }
            Token::Move(word) => self.play(&word, later).or_else(|problem| {
                let Some(branch) = self.branches.last_mut() else { return Err(problem) };
                branch.broken = true;
                self.side_fault
                    .get_or_insert(on_line(line, message!("in-variation", problem = problem)));
                Ok(())
            }),
            _ => Ok(()),
        }
        .map_err(|problem| on_line(line, problem))
    }

    fn is_note(&self, word: &str) -> bool {
        self.branches.last().is_some_and(|branch| branch.line.moves.is_empty())
            && word.chars().all(char::is_alphabetic)
            && self.game.read_move(&self.place.state, word).is_none()
    }

    fn play(&mut self, word: &str, later: &[Placed]) -> Result<(), Message> {
        let game = self.game;
        let (line, place) = self.current();
        let number = place.plies / 2 + 1;
        if word.parse() == Ok(number) {
            return Ok(());
        }
        let (word, comment) = words::split_glued_comment(word);
        let choice = MoveReader::next_move(game, &place.state, word, true)
            .map(|(_, choice)| choice)
            .or_else(|problem| {
                MoveReader::disambiguate(game, &place.state, word, rest_of_line(later))
                    .ok_or(problem)
            })
            .map_err(|problem| message!("at-move", number = number, problem = problem))?;
        line.moves.push(choice.into());
        line.last_annotation().comments.extend(comment.map(str::to_owned));
        let next = game.play(&place.state, choice);
        place.previous = Some(std::mem::replace(&mut place.state, next));
        place.plies += 1;
        Ok(())
    }

    fn open(&mut self, opened_on: usize, broken: bool) -> Result<(), Message> {
        if self.branches.len() == MAX_VARIATION_DEPTH {
            return Err(message!("variations-too-deep", levels = MAX_VARIATION_DEPTH));
        }
        let (_, Place { state, previous, plies }) = self.current();
        let plies = *plies - usize::from(previous.is_some());
        let place =
            Place { state: previous.as_ref().unwrap_or(state).clone(), previous: None, plies };
        self.branches.push(Branch { line: Variation::EMPTY, place, opened_on, broken });
        Ok(())
    }

    fn close(&mut self) -> Result<(), Message> {
        let closed =
            self.branches.pop().ok_or_else(|| message!("never-opened", bracket = ')'))?.line;
        let (line, _) = self.current();
        if closed.moves.is_empty() {
            // Brackets round a sign or a comment, as in `(!)`, make no variation.
            line.last_annotation().glyphs.extend(closed.opening.glyphs);
            line.last_annotation().comments.extend(closed.opening.comments);
        } else if let Some(fork) = line.annotation_mut(line.moves.len().saturating_sub(1)) {
            fork.variations.push(closed);
        }
        Ok(())
    }

    /// An open variation explains any bad move that followed it.
    fn finish(&mut self) -> Result<(), Message> {
        let Some(open) = self.branches.first() else { return Ok(()) };
        self.side_fault = None;
        Err(on_line(open.opened_on, message!("never-closed", bracket = '(')))
    }
}
