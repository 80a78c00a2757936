//! The layout of the screen.

use langkah::board::Board;
use langkah::{Phase, Turn};
use langkah_core::{message, text};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, Padding, Paragraph, Wrap};

use super::board_view;
use super::screen::{Prompt, Screen};
use crate::describe;

/// The lines under the board: the status, the news and the keys.
const FOOT_LINES: u16 = 7;
const LEAST_BOARD_LINES: u16 = 10;

pub fn draw(frame: &mut Frame, screen: &Screen) {
    let (console, game) = (screen.table.console, &screen.table.game);
    let area = frame.area().inner(Margin::new(1, 0));
    let board =
        Text::from(board_view::lines(&game.view, screen.choices, game.phase == Phase::Person));
    let size = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
    let (width, height) = (size(board.width()), size(board.height()));
    // A tree is cut off where it does not fit, but a board must be seen whole.
    let room = area.height.saturating_sub(FOOT_LINES + 1);
    if matches!(game.view.board, Board::Grid(_)) && (width > area.width || height > room) {
        let warning = Paragraph::new(console.say(&message!("play-too-small")));
        return frame.render_widget(warning.wrap(Wrap { trim: true }), area);
    }
    let board_lines = height.max(LEAST_BOARD_LINES).min(room);
    let [title, middle, foot] =
        Layout::vertical([Length(1), Length(board_lines), Fill(1)]).areas(area);
    let [left, right] =
        Layout::horizontal([Length(width.saturating_add(3)), Fill(1)]).areas(middle);
    frame.render_widget(format!("Langkah · {}", game.setup.game).bold(), title);
    frame.render_widget(board, left);
    draw_players(frame, screen, right);
    draw_foot(frame, screen, foot);
}

/// Who is playing, and the latest moves.
fn draw_players(frame: &mut Frame, screen: &Screen, area: Rect) {
    let (console, game) = (screen.table.console, &screen.table.game);
    let block = Block::new().borders(Borders::LEFT).padding(Padding::left(1));
    let player = |((name, player), seat): ((&String, &String), usize)| {
        let pointer = if game.view.turn == Turn::Seat(seat) { "> " } else { "  " };
        let words = format!(" {name}: {}", text::printable(player, 60));
        Line::from(vec![pointer.bold(), board_view::piece(&game.view.board, seat), words.into()])
    };
    let mut lines: Vec<_> =
        game.view.seats.iter().zip(&game.players).zip(1..).map(player).collect();
    lines.extend([Line::default(), console.say(&message!("play-moves")).bold().into()]);
    let rounds = game.setup.moves.chunks(game.players.len()).enumerate();
    let hidden = rounds.len().saturating_sub(usize::from(area.height).saturating_sub(lines.len()));
    lines.extend(rounds.skip(hidden).map(|(round, moves)| {
        let moves: String = moves.iter().map(|choice| format!(" {choice:<4}")).collect();
        Line::from(format!("{:>3}.{moves}", round + 1))
    }));
    frame.render_widget(Paragraph::new(lines).block(block), area);
}

fn draw_foot(frame: &mut Frame, screen: &Screen, area: Rect) {
    let (console, game) = (screen.table.console, &screen.table.game);
    let [status, news, keys] = Layout::vertical([Length(2), Length(3), Length(2)]).areas(area);
    let thinking = match game.view.turn {
        Turn::Seat(seat) if game.phase == Phase::Agent => {
            Some(message!("play-thinking", seat = &game.view.seats[seat - 1]))
        }
        _ => (game.phase == Phase::Person).then(|| message!("play-hint-thinking")),
    };
    let thinking =
        thinking.filter(|_| screen.is_thinking()).map(|words| format!("  {}", console.say(&words)));
    let menu = board_view::menu(&game.view, screen.choices).filter(|_| game.phase == Phase::Person);
    let state = Line::from(vec![
        describe::status(console, &game.view).bold(),
        thinking.unwrap_or_default().into(),
    ]);
    frame.render_widget(Text::from(vec![menu.unwrap_or_default(), state]), status);

    let words = match (&screen.prompt, &screen.complaint) {
        (Some(prompt), _) => Text::from(question(screen, prompt)).bold(),
        (_, Some(complaint)) => Text::from(complaint.as_str()).red().bold(),
        _ => screen
            .news
            .iter()
            .skip(screen.news.len().saturating_sub(2))
            .map(String::as_str)
            .collect(),
    };
    frame.render_widget(Paragraph::new(words).wrap(Wrap { trim: false }), news);

    let help = match screen.prompt {
        None => console.say(&message!("play-keys")),
        Some(Prompt::Move(_) | Prompt::SaveAs(_)) => console.say(&message!("play-prompt-keys")),
        Some(_) => String::new(),
    };
    frame.render_widget(Paragraph::new(help).dim().wrap(Wrap { trim: true }), keys);
}

fn question(screen: &Screen, prompt: &Prompt) -> String {
    let say = |words| screen.table.console.say(&words);
    match prompt {
        Prompt::Move(typed) => format!("{} {typed}▏", say(message!("play-type-move"))),
        Prompt::SaveAs(path) => format!("{} {path}▏", say(message!("play-save-as"))),
        Prompt::Overwrite(path) => say(message!("play-confirm-overwrite", path = path)),
        Prompt::Leave(_) => say(message!("play-confirm-leave")),
    }
}
