//! Lists of moves as people write them.

use super::move_words;
use crate::{Message, Notation, Turn, message, text};

/// Plays written moves one after another, checking each.
#[derive(Clone, Debug)]
pub struct MoveReader<'a, G: Notation> {
    game: &'a G,
    /// The position reached.
    pub state: G::State,
    /// The moves played, with the passes that the text left out.
    pub moves: Vec<G::Move>,
    words_read: usize,
}

impl<'a, G: Notation> MoveReader<'a, G> {
    /// Begins at `start`.
    pub fn new(game: &'a G, start: &G::State) -> Self {
        Self { game, state: start.clone(), moves: Vec::new(), words_read: 0 }
    }

    /// Plays a whole list. After an error, the moves before it stand.
    pub fn read(&mut self, typed: &str) -> Result<(), Message> {
        let list = text::clean(typed);
        move_words(self.game, &self.state, &list)
            .into_iter()
            .try_for_each(|word| self.read_word(word))
    }

    /// Plays one move, after a forced pass if that was left out.
    pub fn read_word(&mut self, word: &str) -> Result<(), Message> {
        self.words_read += 1;
        let place = |problem| message!("at-move", number = self.words_read, problem = problem);
        let named = self.game.read_move(&self.state, word);
        let omitted = self.game.forced_pass(&self.state).filter(|&pass| named != Some(pass));
        let state = self.game.play_line(&self.state, omitted.as_slice());
        let choice = Self::legal_move(self.game, &state, word).map_err(place)?;
        self.moves.extend(omitted.into_iter().chain([choice]));
        self.state = self.game.play(&state, choice);
        Ok(())
    }

    /// The legal move that `word` names, or a message that lists the legal ones.
    pub fn legal_move(game: &G, state: &G::State, word: &str) -> Result<G::Move, Message> {
        let legal = game.moves(state);
        let named = game.read_move(state, word);
        if let Some(choice) = named.filter(|choice| legal.contains(choice)) {
            return Ok(choice);
        }
        let choices: Vec<_> = legal.iter().map(|&choice| game.write_move(state, choice)).collect();
        let (word, choices) = (text::printable(word, 40), choices.join(" "));
        Err(match game.turn(state) {
            Turn::Over => message!("move-after-end", word = word),
            Turn::Seat(seat) if named.is_some() => {
                message!("illegal-move", word = word, seat = game.seat_name(seat), legal = choices)
            }
            _ => message!("not-a-move", word = word, legal = choices),
        })
    }
}

/// The text of each move of a legal line.
pub fn write_line<G: Notation>(game: &G, start: &G::State, line: &[G::Move]) -> Vec<String> {
    let mut state = start.clone();
    let write = |&choice: &G::Move| {
        let word = game.write_move(&state, choice);
        state = game.play(&state, choice);
        word
    };
    line.iter().map(write).collect()
}
