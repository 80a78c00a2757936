//! The layout of the screen.

use langkah::board::Board;
use langkah::{Phase, PlayReply, Turn};
use langkah_core::{message, text};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Block, Borders, Padding, Paragraph, Wrap};

use super::board_view;
use super::choices::grid;
use super::screen::{Prompt, Screen};
use crate::describe;

/// The lines under the board: the status, the messages and the keys.
const FOOT_LINES: u16 = 7;
/// One line of each, which lets the largest board fit 24 lines.
const MIN_FOOT_LINES: u16 = 3;
const MIN_BOARD_LINES: u16 = 10;

pub fn draw(frame: &mut Frame, screen: &Screen) {
    let (console, game) = (screen.session.console, &screen.session.game);
    let area = frame.area().inner(Margin::new(1, 0));
    let board = Text::from(board_view::lines(
        &game.view,
        &screen.choices,
        game.phase == Phase::Person || screen.session.is_counting(),
    ));
    let size = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
    let (width, height) = (size(board.width()), size(board.height()));
    // A tree is cut off where it does not fit, but a board must be seen whole.
    let room = area.height.saturating_sub(FOOT_LINES + 1);
    let is_whole = !matches!(game.view.board, Board::Tree(_));
    if is_whole && (width > area.width || height.saturating_add(MIN_FOOT_LINES) >= area.height) {
        let warning = Paragraph::new(console.say(&message!("play-too-small")));
        return frame.render_widget(warning.wrap(Wrap { trim: true }), area);
    }
    let board_lines =
        height.max(MIN_BOARD_LINES).min(if is_whole { room.max(height) } else { room });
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
    let (console, game) = (screen.session.console, &screen.session.game);
    let block = Block::new().borders(Borders::LEFT).padding(Padding::left(1));
    let player = |((name, player), seat): ((&String, &String), usize)| {
        let pointer = if game.view.turn == Turn::Seat(seat) { "> " } else { "  " };
        let words = format!(" {name}: {}", text::printable(player, 60));
        Line::from(vec![pointer.bold(), board_view::piece(&game.view.board, seat), words.into()])
    };
    let mut lines: Vec<_> =
        game.view.seats.iter().zip(&game.players).zip(1..).map(player).collect();
    lines.extend([Line::default(), console.say(&message!("play-moves")).bold().into()]);
    let rounds = rounds(game);
    let width = rounds.iter().flatten().map(|text| text.chars().count()).fold(4, usize::max).min(7);
    let hidden = rounds.len().saturating_sub(usize::from(area.height).saturating_sub(lines.len()));
    lines.extend(rounds.iter().zip(1..).skip(hidden).map(|(turns, number)| {
        let moves: String = turns.iter().map(|turn| format!(" {turn:<width$}")).collect();
        Line::from(format!("{number:>3}.{moves}"))
    }));
    frame.render_widget(Paragraph::new(lines).block(block), area);
}

/// The seats' moves in rows, without the rolls. A seat that moves again begins another row.
fn rounds(game: &PlayReply) -> Vec<Vec<&str>> {
    let mut rounds: Vec<Vec<&str>> = Vec::new();
    for (seat, text) in game.history.iter().filter_map(|played| Some((played.seat?, &*played.text)))
    {
        let mut round = rounds.pop_if(|round| round.len() < seat).unwrap_or_default();
        round.resize(seat - 1, "");
        round.push(text);
        rounds.push(round);
    }
    rounds
}

fn draw_foot(frame: &mut Frame, screen: &Screen, area: Rect) {
    let (console, game) = (screen.session.console, &screen.session.game);
    let is_cramped = area.height < FOOT_LINES;
    let heights = if is_cramped {
        [Length(1 + u16::from(grid(&game.view).is_none())), Fill(1), Length(1)]
    } else {
        [2, 3, 2].map(Length)
    };
    let [status, messages, keys] = Layout::vertical(heights).areas(area);
    let thinking = match game.view.turn {
        Turn::Seat(seat) if game.phase == Phase::Agent => {
            Some(message!("play-thinking", seat = &game.view.seats[seat - 1]))
        }
        _ => (game.phase == Phase::Person).then(|| message!("play-hint-thinking")),
    };
    let thinking =
        thinking.filter(|_| screen.is_thinking()).map(|words| format!("  {}", console.say(&words)));
    let menu =
        board_view::menu(&game.view, &screen.choices).filter(|_| game.phase == Phase::Person);
    let state = Line::from(vec![
        describe::status(console, &game.view).bold(),
        thinking.unwrap_or_default().into(),
    ]);
    let above = menu.or((!is_cramped).then(Line::default));
    frame.render_widget(Text::from_iter(above.into_iter().chain([state])), status);

    let words = match (&screen.prompt, &screen.error_text) {
        (Some(prompt), _) => Text::from(question(screen, prompt)).bold(),
        (_, Some(error_text)) => Text::from(error_text.as_str()).red().bold(),
        _ => screen
            .messages
            .iter()
            .skip(screen.messages.len().saturating_sub(usize::from(messages.height).min(2)))
            .map(String::as_str)
            .collect(),
    };
    frame.render_widget(Paragraph::new(words).wrap(Wrap { trim: false }), messages);

    let help = match screen.prompt {
        None => keys_help(screen, is_cramped),
        Some(Prompt::Move(_) | Prompt::Pick(_) | Prompt::SaveAs(_)) => {
            console.say(&message!("play-prompt-keys"))
        }
        Some(_) => String::new(),
    };
    frame.render_widget(Paragraph::new(help).dim().wrap(Wrap { trim: true }), keys);
}

/// The keys that only some games have come first, where a narrow window keeps them.
fn keys_help(screen: &Screen, one_line: bool) -> String {
    let (session, say) = (&screen.session, |words| screen.session.console.say(&words));
    let faces = grid(&session.game.view).is_some_and(|grid| grid.near_seat.is_some());
    let own = match () {
        () if session.is_counting() => Some(message!("play-key-mark")),
        () if session.may_pass() => Some(message!("play-key-pass")),
        () => faces.then(|| message!("play-key-flip")),
    };
    let (moving, others) = (say(message!("play-keys-moving")), say(message!("play-keys")));
    let first: Vec<_> = own
        .map(say)
        .into_iter()
        .chain((!one_line && !session.is_counting()).then_some(moving))
        .collect();
    [first.join("   "), others].join(if one_line { "   " } else { "\n" })
}

fn question(screen: &Screen, prompt: &Prompt) -> String {
    let say = |words| screen.session.console.say(&words);
    match prompt {
        Prompt::Move(typed) => format!("{} {typed}▏", say(message!("play-type-move"))),
        Prompt::Pick(moves) => {
            let view = &screen.session.game.view;
            let text = |choice| {
                view.legal.iter().zip(&view.legal_text).find(|&(legal, _)| legal == choice)
            };
            let listed = moves.iter().filter_map(text).zip(1..);
            listed.fold(say(message!("play-type-move")), |line, ((_, text), number)| {
                format!("{line}  [{number}] {text}")
            })
        }
        Prompt::SaveAs(path) => format!("{} {path}▏", say(message!("play-save-as"))),
        Prompt::Overwrite(path) => say(message!("play-confirm-overwrite", path = path)),
        Prompt::Leave(_) => say(message!("play-confirm-leave")),
    }
}
