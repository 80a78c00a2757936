//! Play on the whole screen: the state behind it, and the loop that drives it. Agents think on
//! another thread, so that keys always work.

use std::io::stdout;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::{Duration, Instant};

use langkah::{Action, Api, BestReply, Cancel, Error, Phase, PlayReply, Setup};
use langkah_core::message;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{self, Event, KeyEventKind};
use ratatui::crossterm::{cursor, execute};

use super::choices::Choices;
use super::saving::Saver;
use super::session::PlaySession;
use super::view;
use crate::console::Failure;
use crate::{describe, drawing};

/// No move follows another sooner than this, so that the eye can follow the game.
const STEP_INTERVAL: Duration = Duration::from_millis(350);
/// As much as the main thread has, which is enough for the deepest search.
const STACK_BYTES: usize = 8 << 20;
const KEY_WAIT: Duration = Duration::from_millis(25);

pub fn run(session: PlaySession) -> Result<(), Failure> {
    let mut screen = Screen::new(session);
    let result = ratatui::try_init().and_then(|mut terminal| screen.run(&mut terminal));
    ratatui::try_restore()?;
    execute!(stdout(), cursor::Show)?;
    result?;
    // The last position stays on the terminal.
    let (console, view) = (screen.session.console, &screen.session.game.view);
    console.line(&format!(
        "{}\n\n{}",
        drawing::board(&view.board).join("\n"),
        describe::status(console, view)
    ))
}

/// What the bottom line is asking for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Prompt {
    Move(String),
    /// One of these moves, by its number.
    Pick(Vec<String>),
    SaveAs(String),
    Overwrite(String),
    Leave(Leaving),
}

/// A way to leave the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Leaving {
    Quit,
    NewGame,
}

enum SearchResult {
    Step(Box<PlayReply>),
    Hint(Box<BestReply>),
}

/// A search on another thread. Dropping this stops it.
struct BackgroundSearch {
    answer: Receiver<Result<SearchResult, Error>>,
    cancel: Cancel,
    started: Instant,
}

impl Drop for BackgroundSearch {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

pub struct Screen<'a> {
    pub session: PlaySession<'a>,
    pub saver: Saver,
    pub choices: Choices,
    pub prompt: Option<Prompt>,
    /// What has happened, the newest last.
    pub messages: Vec<String>,
    /// What was wrong with the last key's request.
    pub error_text: Option<String>,
    pub done: bool,
    first_setup: Setup,
    thinking: Option<BackgroundSearch>,
    /// The agent to move has failed, and is not asked again until the game changes.
    stalled: bool,
}

impl<'a> Screen<'a> {
    pub fn new(session: PlaySession<'a>) -> Self {
        Self {
            saver: Saver::new(&session),
            choices: Choices::new(&session.game.view, &session.people()),
            prompt: None,
            messages: session.game.view.notes.clone(),
            error_text: None,
            done: false,
            first_setup: session.game.setup.clone(),
            thinking: None,
            stalled: false,
            session,
        }
    }

    fn run(&mut self, terminal: &mut DefaultTerminal) -> std::io::Result<()> {
        let mut changed = true;
        while !self.done {
            if self.think() | std::mem::take(&mut changed) {
                terminal.draw(|frame| view::draw(frame, self))?;
            }
            // With nothing being thought about, only a key or a resize can change anything.
            if self.thinking.is_none() || event::poll(KEY_WAIT)? {
                changed = true;
                if let Event::Key(key) = event::read()?
                    && key.kind != KeyEventKind::Release
                {
                    self.press(key);
                }
            }
        }
        Ok(())
    }

    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// Collects a finished search, and starts the next if one is due. Says if anything changed.
    fn think(&mut self) -> bool {
        let ready =
            self.thinking.as_ref().filter(|thinking| thinking.started.elapsed() >= STEP_INTERVAL);
        let answer = ready
            .map(|thinking| thinking.answer.try_recv())
            .filter(|answer| !matches!(answer, Err(TryRecvError::Empty)));
        let finished = answer.is_some();
        if let Some(answer) = answer {
            self.thinking = None;
            match answer {
                Ok(Ok(SearchResult::Step(reply))) => self.accept(*reply),
                Ok(Ok(SearchResult::Hint(hint))) => {
                    self.choices.point_at(&self.session.game.view, &hint.choice);
                    self.messages.push(
                        self.session.console.say(&message!("play-hint", choice = &hint.pv_text[0])),
                    );
                }
                Ok(Err(error)) => (self.error_text, self.stalled) = (Some(error.to_string()), true),
                Err(_) => self.stalled = true,
            }
        }
        let is_free = self.thinking.is_none() && !self.stalled && !self.session.waits_to_deal();
        let due = is_free && self.session.moves_by_itself();
        if due {
            let request = self.session.request(Action::Advance);
            self.start(move |api| api.play(&request).map(Box::new).map(SearchResult::Step));
        }
        finished || due
    }

    fn start(&mut self, search: impl FnOnce(&Api) -> Result<SearchResult, Error> + Send + 'static) {
        let (cancel, (sender, answer)) = (Cancel::default(), mpsc::channel());
        let api = self.session.console.api.clone().with_cancel(cancel.clone());
        // If no thread can be had the channel closes, and the game stalls as after any failure.
        _ = std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || sender.send(search(&api)).is_ok());
        self.thinking = Some(BackgroundSearch { answer, cancel, started: Instant::now() });
    }

    fn accept(&mut self, reply: PlayReply) {
        (self.thinking, self.stalled) = (None, false);
        let played =
            reply.history.get(self.session.game.history.len()).map(|played| played.choice.as_str());
        self.choices.follow(&self.session.game.view, &reply.view, played);
        self.messages.push(self.session.accept(reply));
        if self.session.waits_to_deal() {
            self.messages.push(self.session.console.say(&message!("play-enter-deals")));
        }
    }

    pub fn act(&mut self, action: Action) {
        match self.session.console.api.play(&self.session.request(action)) {
            Ok(reply) => self.accept(reply),
            Err(error) => self.error_text = Some(error.to_string()),
        }
    }

    pub fn hint(&mut self) {
        if self.session.game.phase == Phase::Person {
            let request = self.session.hint_request();
            self.start(move |api| api.best(&request).map(Box::new).map(SearchResult::Hint));
        }
    }

    pub fn save(&mut self, path: &str) {
        match self.saver.save(&self.session, path) {
            Ok(messages) => self.messages.push(messages),
            Err(error_text) => self.error_text = Some(error_text),
        }
    }

    pub fn leave(&mut self, leaving: Leaving) {
        if leaving == Leaving::Quit {
            return self.done = true;
        }
        // Another seed, so that the agents do not play the same game again.
        let mut setup = self.first_setup.clone().with_seed(self.first_setup.seed.wrapping_add(1));
        // The moves that a game was opened with may fit no other deal.
        if self.session.console.api.show(&setup).is_err() {
            setup.moves.clear();
        }
        match PlaySession::new(self.session.console, setup, self.session.game.players.clone()) {
            Ok(session) => *self = Self::new(session),
            Err(error) => self.error_text = Some(error.to_string()),
        }
    }
}
