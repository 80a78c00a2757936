//! The game being played, and the real clock, which both ways of playing share.

use std::path::Path;
use std::time::Instant;

use langkah::Error;
use langkah::maze::{Action, Game, GameReply, GameRequest, Status};
use langkah_core::message;

use super::arguments::Play;
use crate::console::{Console, Failure};
use crate::{input, play};

pub struct Player<'a> {
    pub console: &'a Console,
    pub reply: GameReply,
    /// The real clock runs from a level's first step.
    started: Option<Instant>,
}

impl<'a> Player<'a> {
    pub fn new(console: &'a Console, given: Play, seed: Option<u64>) -> Result<Self, Failure> {
        let mut game = Game::new(seed.unwrap_or_else(play::fresh_seed));
        (game.level, game.seconds) = (given.level.unwrap_or(1), given.real_time.then_some(0));
        if let Some(path) = &given.maze_file {
            if path == Path::new(input::STANDARD_INPUT) {
                return Err(console.refuse(&message!("play-needs-keyboard")));
            }
            let opened =
                console.api.maze_open(given.marks.read(console)?, input::source(console, path)?)?;
            console.notes(&opened.news);
            game.maze = opened.game.maze;
        }
        Ok(Self {
            console,
            reply: console.api.maze_play(&GameRequest::new(game, Action::Look))?,
            started: None,
        })
    }

    /// The real clock's seconds, while it runs.
    fn seconds(&self) -> Option<u32> {
        let started = self.started.filter(|_| {
            self.reply.game.seconds.is_some() && self.reply.status == Status::Playing
        })?;
        Some(started.elapsed().as_secs().try_into().unwrap_or(u32::MAX))
    }

    /// Whether the real clock has moved on since the last reply.
    pub fn is_behind(&self) -> bool {
        self.seconds() > self.reply.game.seconds
    }

    pub fn act(&mut self, action: Action) -> Result<(), Error> {
        let mut game = self.reply.game.clone();
        game.seconds = self.seconds().or(game.seconds);
        self.reply = self.console.api.maze_play(&GameRequest::new(game, action))?;
        self.started =
            (!self.reply.game.moves.is_empty()).then(|| self.started.unwrap_or_else(Instant::now));
        Ok(())
    }

    /// The level, the clock and the score.
    pub fn standing(&self) -> String {
        let GameReply { game, clock, score, .. } = &self.reply;
        let clock = clock.map_or("∞".to_owned(), |clock| clock.to_string());
        self.console.say(&message!(
            "maze-standing",
            level = game.level,
            clock = clock,
            score = *score
        ))
    }
}
