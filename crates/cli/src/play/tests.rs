//! The full-screen game, driven by keys and read from a terminal in memory.

use langkah::{Language, Setup};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode::{self, Char, Down, Enter, Left, Right, Tab, Up};

use super::screen::Screen;
use super::session::PlaySession;
use crate::console::Console;

fn two_people<'a>(console: &'a Console, game: &str, keys: &[KeyCode]) -> Screen<'a> {
    from(console, Setup::new(game), keys)
}

fn picture(screen: &Screen, width: u16, height: u16) -> String {
    let mut terminal = Terminal::new(TestBackend::new(width, height)).unwrap();
    terminal.draw(|frame| super::view::draw(frame, screen)).unwrap();
    terminal.backend().to_string()
}

#[test]
fn the_keys_choose_type_and_take_back_moves() {
    let console = Console::new(Language::English, false);
    for (game, keys, moves) in [
        ("tictactoe", &[Enter, Up, Up, Left, Enter, Enter, Char('9')][..], "b2 a1 c3"),
        (
            "connect4",
            &[Enter, Enter, Down, Right, Enter, Char('u'), Left, Left, Char(' ')],
            "4 4 3",
        ),
        ("othello", &[Char(':'), Char('D'), Char('3'), Enter, Tab, Enter], "d3 c3"),
        ("tree", &[Right, Right, Enter, Left, Enter], "2 1"),
    ] {
        assert_eq!(two_people(&console, game, keys).session.game.setup.moves.join(" "), moves);
    }
}

#[test]
fn an_unsaved_game_is_not_left_without_a_question() {
    let console = Console::new(Language::English, false);
    assert!(two_people(&console, "tictactoe", &[Char('q')]).done);
    assert!(!two_people(&console, "tictactoe", &[Enter, Char('q'), Char('n')]).done);
    assert!(two_people(&console, "tictactoe", &[Enter, Char('q'), Char('y')]).done);
    assert!(
        two_people(&console, "tictactoe", &[Enter, Char('n'), Char('y')])
            .session
            .game
            .history
            .is_empty()
    );
}

#[test]
fn the_screen_shows_the_result_and_fits_any_window() {
    let console = Console::new(Language::Indonesian, false);
    let won =
        picture(&two_people(&console, "tictactoe", &['1', '4', '2', '5', '3'].map(Char)), 80, 24);
    assert!(won.contains("*X**X**X*") && won.contains("x menang"), "{won}");
    let largest = two_people(&console, "mnk:m=15,n=15,k=5", &[Enter]);
    assert!(picture(&largest, 80, 24).contains("[X]"));
    assert!(picture(&largest, 40, 10).contains("terlalu kecil"));
    for size in 1..12 {
        picture(&two_people(&console, "tree", &[]), size, size);
    }
}

fn from<'a>(console: &'a Console, setup: Setup, keys: &[KeyCode]) -> Screen<'a> {
    let mut screen =
        Screen::new(PlaySession::new(console, setup, vec!["human".to_owned(); 2]).unwrap());
    keys.iter().for_each(|&key| screen.press(key.into()));
    screen
}

#[test]
fn a_piece_is_taken_up_and_put_down() {
    let console = Console::new(Language::English, false);
    let forked = "B:W6,7,14,15,31,32:B2,4";
    for (game, position, keys, moves) in [
        ("chess", "startpos", &[Enter, Up, Up, Enter][..], "e2e4"),
        ("chess", "startpos", &[Enter, Left, Enter, Char('f'), Down, Enter], "d2d3"),
        ("chess", "k7/4P3/8/8/8/8/8/K7 w", &[Enter, Enter, Char('4')], "e7e8n"),
        ("chess", "k7/4P3/8/8/8/8/8/K7 w", &[Enter, Enter, Enter], "e7e8q"),
        ("checkers", forked, &[Enter, Tab, Tab, Enter], "2x11x18"),
        (
            "checkers",
            forked,
            &[Char('2'), Char('x'), Char('9'), Char('x'), Char('1'), Char('8'), Enter],
            "2x9x18",
        ),
    ] {
        let screen = from(&console, Setup::new(game).with_position(position), keys);
        assert_eq!(screen.session.game.setup.moves.join(" "), moves, "{keys:?}");
    }
}

#[test]
fn the_largest_go_board_fits_and_its_dead_stones_are_marked_with_enter() {
    let console = Console::new(Language::English, false);
    let mut screen = two_people(&console, "go:size=19", &[Enter, Char('p'), Char('p')]);
    screen.act(langkah::Action::Advance);
    screen.press(Enter.into());
    screen.press(Left.into());
    let shown = picture(&screen, 80, 24);
    assert!(shown.contains("#●#") && shown.contains("Counted as dead: k10"), "{shown}");
}
