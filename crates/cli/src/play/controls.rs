//! What the keys do.

use langkah::{Action, Phase};
use langkah_core::message;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::choices::{Pressed, grid};
use super::screen::{Leaving, Prompt, Screen};
use super::session::PASS;

impl Screen<'_> {
    pub fn press(&mut self, key: KeyEvent) {
        self.error_text = None;
        match (key.code, key.modifiers.contains(KeyModifiers::CONTROL), self.prompt.take()) {
            (KeyCode::Char('c'), true, _) => self.leave(Leaving::Quit),
            (KeyCode::Char('u'), true, Some(Prompt::SaveAs(_))) => {
                self.prompt = Some(Prompt::SaveAs(String::new()))
            }
            (_, true, prompt) => self.prompt = prompt,
            (KeyCode::Esc, _, Some(_)) => {}
            (code, _, Some(prompt)) => self.answer(prompt, code),
            (code, _, None) => self.command(code),
        }
    }

    fn command(&mut self, code: KeyCode) {
        let view = &self.session.game.view;
        match code {
            KeyCode::Left => self.choices.shift(view, -1, 0),
            KeyCode::Right => self.choices.shift(view, 1, 0),
            KeyCode::Up => self.choices.shift(view, 0, -1),
            KeyCode::Down => self.choices.shift(view, 0, 1),
            KeyCode::Tab => self.choices.next_target(view),
            KeyCode::Enter | KeyCode::Char(' ') => self.play_chosen(),
            KeyCode::Esc if !self.choices.picked.is_empty() => self.choices.picked.clear(),
            KeyCode::Esc => self.ask_to_leave(Leaving::Quit),
            KeyCode::Char(letter) => match letter.to_ascii_lowercase() {
                ':' | '/' => self.prompt = Some(Prompt::Move(String::new())),
                '0'..='9' if view.legal.iter().any(|choice| choice.contains(['-', 'x'])) => {
                    self.prompt = Some(Prompt::Move(letter.to_string()));
                }
                'p' if self.session.may_pass() => self.act(Action::Move(PASS.to_owned())),
                'f' => {
                    self.choices.flipped ^= grid(view).is_some_and(|grid| grid.near_seat.is_some())
                }
                '1'..='9' => self.act(Action::Move(letter.to_string())),
                'u' => self.act(Action::Undo),
                'h' | '?' => self.hint(),
                's' => self.prompt = Some(Prompt::SaveAs(self.saver.suggestion(&self.session))),
                'n' => self.ask_to_leave(Leaving::NewGame),
                'q' => self.ask_to_leave(Leaving::Quit),
                _ => {}
            },
            _ => {}
        }
    }

    fn play_chosen(&mut self) {
        let game = &self.session.game;
        if self.session.is_counting() {
            let stone =
                grid(&game.view).and_then(|grid| grid.cells[self.choices.cursor].name.clone());
            return stone.into_iter().for_each(|stone| self.act(Action::Mark(stone)));
        }
        if self.session.waits_to_deal() {
            return self.act(Action::Advance);
        }
        if game.phase != Phase::Person {
            return;
        }
        match self.choices.press(&game.view) {
            Pressed::Moves(mut moves) if moves.len() == 1 => {
                self.act(Action::Move(moves.remove(0)))
            }
            // The dearest piece is listed last, and is nearly always the one wanted.
            Pressed::Moves(moves) => {
                self.prompt = Some(Prompt::Pick(moves.into_iter().rev().collect()))
            }
            Pressed::Handled => {}
            Pressed::Nothing => {
                self.error_text = Some(self.session.console.say(&message!("play-no-move-here")))
            }
        }
    }

    /// Only a person's unfinished, unsaved game is worth a question.
    fn ask_to_leave(&mut self, leaving: Leaving) {
        if self.session.has_person()
            && self.session.game.phase != Phase::Over
            && !self.saver.is_saved(&self.session)
        {
            self.prompt = Some(Prompt::Leave(leaving));
        } else {
            self.leave(leaving);
        }
    }

    fn answer(&mut self, prompt: Prompt, code: KeyCode) {
        let agreed = matches!(code, KeyCode::Char('y' | 'Y'));
        match (prompt, code) {
            (Prompt::Move(typed), KeyCode::Enter) => self.act(Action::Move(typed)),
            (Prompt::Move(typed), _) => self.prompt = Some(Prompt::Move(edit(typed, code))),
            (Prompt::Pick(moves), _) => {
                let number = if code == KeyCode::Enter {
                    Some(1)
                } else {
                    code.as_char().and_then(|digit| digit.to_digit(10))
                };
                match number.and_then(|number| moves.get((number as usize).checked_sub(1)?)) {
                    Some(choice) => self.act(Action::Move(choice.clone())),
                    None => self.prompt = Some(Prompt::Pick(moves)),
                }
            }
            (Prompt::SaveAs(path), KeyCode::Enter) if self.saver.would_replace(&path) => {
                self.prompt = Some(Prompt::Overwrite(path))
            }
            (Prompt::SaveAs(path), KeyCode::Enter) if !path.is_empty() => self.save(&path),
            (Prompt::SaveAs(path), _) => self.prompt = Some(Prompt::SaveAs(edit(path, code))),
            (Prompt::Overwrite(path), _) if agreed => self.save(&path),
            (Prompt::Overwrite(path), _) => self.prompt = Some(Prompt::SaveAs(path)),
            (Prompt::Leave(leaving), _)
                if agreed || (leaving, code) == (Leaving::Quit, KeyCode::Char('q')) =>
            {
                self.leave(leaving)
            }
            (Prompt::Leave(_), _) => {}
        }
    }
}

fn edit(mut text: String, code: KeyCode) -> String {
    match code {
        KeyCode::Char(letter) => text.push(letter),
        KeyCode::Backspace => _ = text.pop(),
        _ => {}
    }
    text
}
