//! The game being played, and what both ways of playing can do to it.

use langkah::{Action, BestRequest, Error, Phase, PlayReply, PlayRequest, Setup};
use langkah_core::{Message, message};

use crate::console::Console;
use crate::describe;

pub struct Table<'a> {
    pub console: &'a Console,
    pub game: PlayReply,
}

impl<'a> Table<'a> {
    pub fn new(console: &'a Console, setup: Setup, players: Vec<String>) -> Result<Self, Error> {
        let mut request = PlayRequest::new(setup);
        request.players = players;
        Ok(Self { console, game: console.api.play(&request)? })
    }

    pub fn has_person(&self) -> bool {
        self.game.players.iter().any(|player| player == "human")
    }

    /// Whether the next step needs no person.
    pub fn moves_by_itself(&self) -> bool {
        !matches!(self.game.phase, Phase::Person | Phase::Over)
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
        let news = if undone { Some(message!("play-undone")) } else { self.last_move() };
        news.map(|news| self.console.say(&news)).unwrap_or_default()
    }

    fn last_move(&self) -> Option<Message> {
        let played = self.game.history.last()?;
        let Some(seat) = played.seat.map(|number| &self.game.view.seats[number - 1]) else {
            return Some(message!("play-rolled", choice = &played.choice));
        };
        let weighed =
            self.game.decision.as_ref().and_then(|decision| {
                Some((decision.max_value.or(decision.value)?, decision.nodes))
            });
        Some(match (played.phase, weighed) {
            (Phase::Pass, _) => message!("play-passed", seat = seat),
            (_, None) => message!("play-moved", seat = seat, choice = &played.choice),
            (_, Some((value, nodes))) => {
                message!(
                    "play-moved-with-value",
                    seat = seat,
                    choice = &played.choice,
                    value = describe::value(value),
                    nodes = nodes
                )
            }
        })
    }
}
