//! Lists of moves as people write them.

use super::{MAX_PARTS, move_words, too_long};
use crate::{Message, Notation, Turn, message, text};

/// Plays written moves one after another, checking each.
#[derive(Clone, Debug)]
pub struct MoveReader<'a, G: Notation> {
    game: &'a G,
    /// The position reached.
    pub state: G::State,
    /// The moves played, with the passes that the text left out.
    pub moves: Vec<G::Move>,
    /// Whether the moves are a record's, and so are followed where other rules allowed them.
    pub recorded: bool,
    words_read: usize,
}

impl<'a, G: Notation> MoveReader<'a, G> {
    /// Begins at `start`.
    pub fn new(game: &'a G, start: &G::State) -> Self {
        Self { game, state: start.clone(), moves: Vec::new(), recorded: false, words_read: 0 }
    }

    /// Plays a whole list. After an error, the moves before it stand.
    pub fn read(&mut self, typed: &str) -> Result<(), Message> {
        let list = self.game.bare_list(text::clean(typed));
        let words = move_words(self.game, &self.state, &list)?;
        (0..words.len())
            .try_for_each(|place| self.read_word_before(words[place], &words[place + 1..]))
    }

    /// Plays one move, after any forced passes that were left out.
    pub fn read_word(&mut self, word: &str) -> Result<(), Message> {
        self.read_word_before(word, &[])
    }

    fn read_word_before(&mut self, word: &str, later: &[&str]) -> Result<(), Message> {
        self.words_read += 1;
        if self.words_read > MAX_PARTS {
            return Err(too_long());
        }
        let (omitted, choice) = Self::next_move(self.game, &self.state, word, self.recorded)
            .or_else(|problem| {
                Self::disambiguate(self.game, &self.state, word, later.iter().copied())
                    .map(|choice| (Vec::new(), choice))
                    .ok_or(problem)
            })
            .map_err(|problem| message!("at-move", number = self.words_read, problem = problem))?;
        for choice in omitted.into_iter().chain([choice]) {
            self.moves.push(choice);
            self.game.advance(&mut self.state, choice);
        }
        Ok(())
    }

    /// The forced passes that were left out before `word`, and the move that it names.
    pub fn next_move(
        game: &G,
        state: &G::State,
        word: &str,
        recorded: bool,
    ) -> Result<(Vec<G::Move>, G::Move), Message> {
        let open = game.played_on(state);
        let state = open.as_ref().unwrap_or(state);
        let named = game.read_move(state, word);
        let fits = |&choice: &G::Move| {
            game.is_legal(state, choice) || game.tolerates(state, choice, recorded)
        };
        if let Some(choice) = named.filter(fits) {
            return Ok((Vec::new(), choice));
        }
        let (mut omitted, mut state) = (Vec::new(), state.clone());
        while let Some(pass) = game.forced_pass(&state).filter(|&pass| named != Some(pass)) {
            omitted.push(pass);
            game.advance(&mut state, pass);
        }
        Ok((omitted, Self::legal_move(game, &state, word)?))
    }

    /// Of the moves that an ambiguous word could name, the only one after which the `later` words can be played.
    #[doc(hidden)]
    pub fn disambiguate<'w>(
        game: &G,
        state: &G::State,
        word: &str,
        later: impl Iterator<Item = &'w str>,
    ) -> Option<G::Move> {
        const MAX_LINES: usize = 64;
        const MAX_WORDS: usize = 200;
        let mut lines: Vec<_> = game
            .readings(state, word)
            .into_iter()
            .map(|first| (first, game.play(state, first)))
            .collect();
        for word in later.take(MAX_WORDS) {
            let follow = |(first, state): &(G::Move, G::State)| {
                let readings = game.readings(state, word).into_iter();
                readings.map(|choice| (*first, game.play(state, choice))).collect::<Vec<_>>()
            };
            lines = lines.iter().flat_map(follow).collect();
            let (first, _) = lines.first().filter(|_| lines.len() <= MAX_LINES)?;
            if lines.iter().all(|(other, _)| other == first) {
                return Some(*first);
            }
        }
        None
    }

    /// The legal move that `word` names, or a message that lists the legal ones.
    pub fn legal_move(game: &G, state: &G::State, word: &str) -> Result<G::Move, Message> {
        let named = game.read_move(state, word);
        let legal = named.filter(|&choice| game.is_legal(state, choice));
        legal.ok_or_else(|| Self::refusal(game, state, word))
    }

    fn refusal(game: &G, state: &G::State, word: &str) -> Message {
        let legal = game.moves(state);
        let choices: Vec<_> =
            legal.iter().map(|&choice| game.display_move(state, choice)).collect();
        let (named, objection) = (game.read_move(state, word), game.objection(state, word));
        let (word, choices) = (text::printable(word, 40), choices.join(" "));
        match (game.turn(state), objection) {
            (Turn::Over, _) => message!("move-after-end", word = word),
            (_, Some(objection)) => objection,
            (Turn::Seat(seat), _) if named.is_some() => {
                message!("illegal-move", word = word, seat = game.seat_name(seat), legal = choices)
            }
            _ => message!("not-a-move", word = word, legal = choices),
        }
    }
}

/// The text of each move of a legal line.
pub fn write_line<G: Notation>(game: &G, start: &G::State, line: &[G::Move]) -> Vec<String> {
    name_each(game, start, line, G::write_move)
}

/// The text for people of each move of a legal line.
pub fn display_line<G: Notation>(game: &G, start: &G::State, line: &[G::Move]) -> Vec<String> {
    name_each(game, start, line, G::display_move)
}

fn name_each<G: Notation>(
    game: &G,
    start: &G::State,
    line: &[G::Move],
    name: impl Fn(&G, &G::State, G::Move) -> String,
) -> Vec<String> {
    let mut state = start.clone();
    let write = |&choice: &G::Move| {
        let word = name(game, &state, choice);
        game.advance(&mut state, choice);
        word
    };
    line.iter().map(write).collect()
}
