//! The game being played, and what both ways of playing can do to it.

use langkah::board::Board;
use langkah::{Action, BestRequest, Error, Phase, PlayReply, PlayRequest, Setup};
use langkah_core::{Message, message};

use crate::console::Console;
use crate::describe;

/// The move that hands the turn on.
pub const PASS: &str = "pass";

pub struct PlaySession<'a> {
    pub console: &'a Console,
    pub game: PlayReply,
}

impl<'a> PlaySession<'a> {
    pub fn new(console: &'a Console, setup: Setup, players: Vec<String>) -> Result<Self, Error> {
        let mut request = PlayRequest::new(setup);
        request.players = players;
        Ok(Self { console, game: console.api.play(&request)? })
    }

    pub fn has_person(&self) -> bool {
        !self.people().is_empty()
    }

    /// The seats that people have, from 1.
    pub fn people(&self) -> Vec<usize> {
        (1..)
            .zip(&self.game.players)
            .filter(|(_, player)| *player == "human")
            .map(|(seat, _)| seat)
            .collect()
    }

    pub fn may_pass(&self) -> bool {
        self.game.phase == Phase::Person && self.game.view.legal.iter().any(|choice| choice == PASS)
    }

    /// Whether the dead stones have been proposed, and may be corrected.
    pub fn is_counting(&self) -> bool {
        self.game.setup.dead.is_some()
    }

    /// Whether the next step needs no person.
    pub fn moves_by_itself(&self) -> bool {
        !matches!(self.game.phase, Phase::Person | Phase::Over)
    }

    /// Whether a hand of a match has ended, and lies face up.
    pub fn is_between_hands(&self) -> bool {
        self.game.phase == Phase::Roll && matches!(self.game.view.board, Board::Tiles(_))
    }

    /// Whether a person is given time to look at those hands.
    pub fn waits_to_deal(&self) -> bool {
        self.is_between_hands() && self.has_person()
    }

    pub fn request(&self, action: Action) -> PlayRequest {
        let mut request = PlayRequest::new(self.game.setup.clone());
        (request.players, request.action) = (self.game.players.clone(), action);
        request
    }

    pub fn hint_request(&self) -> BestRequest {
        BestRequest::new(self.game.setup.clone())
    }

    /// Takes a step, and says what happened.
    pub fn act(&mut self, action: Action) -> Result<String, Error> {
        let reply = self.console.api.play(&self.request(action))?;
        Ok(self.accept(reply))
    }

    /// Takes the result of a step, and says what happened.
    pub fn accept(&mut self, reply: PlayReply) -> String {
        let undone = reply.history.len() < self.game.history.len();
        self.game = reply;
        let messages = match &self.game.setup.dead {
            _ if undone => Some(message!("play-undone")),
            Some(dead) if dead.is_empty() => Some(message!("play-none-dead")),
            Some(dead) => Some(message!("play-dead", stones = dead.join(" "))),
            None => self.last_move(),
        };
        let said = messages.map(|messages| self.console.say(&messages));
        let of_count = self.game.view.notes.iter().filter(|_| self.is_counting()).cloned();
        said.into_iter().chain(of_count).collect::<Vec<_>>().join(" ")
    }

    fn last_move(&self) -> Option<Message> {
        let played = self.game.history.last()?;
        let Some(seat) = played.seat.map(|number| &self.game.view.seats[number - 1]) else {
            return Some(match self.game.view.board {
                Board::Race(_) => {
                    message!("play-rolled", choice = played.choice.trim_start_matches('d'))
                }
                Board::Tiles(_) => message!("play-dealt"),
                _ => message!("play-chance", choice = &played.choice),
            });
        };
        let weighed =
            self.game.decision.as_ref().and_then(|decision| {
                Some((decision.max_value.or(decision.value)?, decision.nodes))
            });
        Some(match (played.phase, weighed) {
            (Phase::Pass, _) if played.choice != PASS => message!("play-drew", seat = seat),
            (Phase::Pass, _) => message!("play-passed", seat = seat),
            (_, None) => message!("play-moved", seat = seat, choice = &played.text),
            (_, Some((value, nodes))) => {
                message!(
                    "play-moved-with-value",
                    seat = seat,
                    choice = &played.text,
                    value = describe::value(self.console, value),
                    nodes = nodes
                )
            }
        })
    }
}
