//! The maze game on the whole screen.

use std::collections::VecDeque;
use std::io::stdout;
use std::time::Duration;

use langkah::maze::{Action, Status};
use langkah_core::message;
use ratatui::crossterm::event::{self, Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use ratatui::crossterm::{cursor, execute};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use ratatui::{DefaultTerminal, Frame};

use super::player::Player;
use crate::console::Failure;

/// Between the steps of a solution, and between looks at the real clock.
const STEP_INTERVAL: Duration = Duration::from_millis(70);

struct Screen<'a> {
    player: Player<'a>,
    /// The steps of a solution that are still to be walked, each with the cell that it reaches.
    ahead: VecDeque<(char, [u32; 2])>,
    is_walking: bool,
    /// It stays until there is more.
    news: String,
}

pub fn run(player: Player) -> Result<(), Failure> {
    let mut screen =
        Screen { player, ahead: VecDeque::new(), is_walking: false, news: String::new() };
    let result = ratatui::try_init()
        .map_err(Failure::from)
        .and_then(|mut terminal| screen.run(&mut terminal));
    ratatui::try_restore()?;
    execute!(stdout(), cursor::Show)?;
    result?;
    screen.player.console.line(&screen.player.standing())
}

impl Screen<'_> {
    fn run(&mut self, terminal: &mut DefaultTerminal) -> Result<(), Failure> {
        loop {
            terminal.draw(|frame| self.draw(frame))?;
            if event::poll(STEP_INTERVAL)? {
                match event::read()? {
                    Event::Key(key) if key.kind == KeyEventKind::Release => {}
                    Event::Key(key) if is_quit(key) => return Ok(()),
                    Event::Key(key) => self.press(key.code)?,
                    _ => {}
                }
            } else if self.is_walking
                && let Some((step, _)) = self.ahead.pop_front()
            {
                self.act(Action::Move(step.to_string()))?;
            } else if self.player.is_behind() {
                self.act(Action::Look)?;
            }
        }
    }

    /// Any key stops a solution that is being walked.
    fn press(&mut self, code: KeyCode) -> Result<(), Failure> {
        let (step, status) = (|way: &str| Action::Move(way.to_owned()), self.player.reply.status);
        let code = code.as_char().map_or(code, |letter| KeyCode::Char(letter.to_ascii_lowercase()));
        let action = match code {
            KeyCode::Up | KeyCode::Char('w') => step("up"),
            KeyCode::Right | KeyCode::Char('d') => step("right"),
            KeyCode::Down | KeyCode::Char('s') => step("down"),
            KeyCode::Left | KeyCode::Char('a') => step("left"),
            KeyCode::Char('h' | '?') => Action::Hint,
            KeyCode::Char('v') => Action::Solve,
            KeyCode::Char('r') => Action::Retry,
            KeyCode::Enter if status == Status::Won => Action::Next,
            KeyCode::Enter if status == Status::Lost => Action::Retry,
            _ => Action::Look,
        };
        (self.is_walking, self.news) = (action == Action::Solve, String::new());
        self.act(action)?;
        let reply = &self.player.reply;
        self.ahead = reply.route.chars().zip(reply.path.iter().copied()).collect();
        Ok(())
    }

    fn act(&mut self, action: Action) -> Result<(), Failure> {
        self.player.act(action)?;
        let Player { console, reply, .. } = &self.player;
        let prompt = match reply.status {
            Status::Won => Some(console.say(&message!("maze-enter-goes-on"))),
            Status::Lost => Some(console.say(&message!("maze-enter-retries"))),
            _ => None,
        };
        self.is_walking &= prompt.is_none();
        if !reply.news.is_empty() {
            self.news = reply.news.iter().cloned().chain(prompt).collect::<Vec<_>>().join(" ");
        }
        Ok(())
    }

    fn draw(&self, frame: &mut Frame) {
        let console = self.player.console;
        let height = u16::try_from(self.player.reply.rows.len()).unwrap_or(u16::MAX);
        let height = height.min(frame.area().height.saturating_sub(5));
        let [top, board, news, help] =
            Layout::vertical([1, height, 1, 3].map(Constraint::Length)).areas(frame.area());
        frame.render_widget(Line::from(self.player.standing()).bold(), top);
        frame.render_widget(Paragraph::new(self.window(board)), board);
        frame.render_widget(Line::from(self.news.as_str()), news);
        let lines = [message!("maze-legend"), message!("maze-keys")]
            .map(|line| Line::from(console.say(&line)));
        frame.render_widget(Paragraph::new(lines.to_vec()).wrap(Wrap { trim: true }), help);
    }

    /// As much of the maze as fits, with the player as near its middle as can be.
    fn window(&self, area: Rect) -> Vec<Line<'static>> {
        let reply = &self.player.reply;
        let span = |at: u32, whole: usize, room: usize| {
            let first = (at as usize).saturating_sub(room / 2).min(whole.saturating_sub(room));
            first..whole.min(first + room)
        };
        let columns = span(reply.at[0], reply.rows[0].len(), usize::from(area.width / 2));
        let route: std::collections::HashSet<_> =
            self.ahead.iter().map(|&(_, cell)| cell).collect();
        let line = |y: usize| {
            let cell = |x: usize| match ([x as u32, y as u32], reply.rows[y].as_bytes()[x]) {
                (at, _) if at == reply.at => look(b'@'),
                (at, b'.') if route.contains(&at) => look(b'*'),
                (at, cell) if route.contains(&at) => look(cell).underlined(),
                (_, cell) => look(cell),
            };
            columns.clone().map(cell).collect()
        };
        span(reply.at[1], reply.rows.len(), area.height.into()).map(line).collect()
    }
}

fn is_quit(key: KeyEvent) -> bool {
    matches!(key.code, KeyCode::Esc | KeyCode::Char('q' | 'Q'))
        || key.code == KeyCode::Char('c') && key.modifiers.contains(KeyModifiers::CONTROL)
}

/// Two characters to a cell make it about square. None is told by its colour alone.
fn look(cell: u8) -> Span<'static> {
    let badge = |colour| Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(colour));
    let style = match cell {
        b'#' => return Span::styled("██", Color::Indexed(243)),
        b'.' => return Span::raw("  "),
        b'@' => badge(41).bold(),
        b'E' => badge(75).bold(),
        b'!' => badge(203),
        b'$' => badge(220),
        b'+' => badge(44),
        b'^' => badge(177),
        b'*' => Style::new().fg(Color::Indexed(35)).bold(),
        _ => Style::new().fg(Color::Indexed(137)),
    };
    Span::styled(format!("{} ", char::from(cell)), style)
}
