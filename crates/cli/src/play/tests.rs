//! The full-screen game, driven by keys and read from a terminal in memory.

use langkah::{Language, Setup};
use ratatui::Terminal;
use ratatui::backend::TestBackend;
use ratatui::crossterm::event::KeyCode::{self, Char, Down, Enter, Left, Right, Tab, Up};

use super::screen::Screen;
use super::table::Table;
use crate::console::Console;

fn two_people<'a>(console: &'a Console, game: &str, keys: &[KeyCode]) -> Screen<'a> {
    let mut screen =
        Screen::new(Table::new(console, Setup::new(game), vec!["human".to_owned(); 2]).unwrap());
    keys.iter().for_each(|&key| screen.press(key.into()));
    screen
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
        assert_eq!(two_people(&console, game, keys).table.game.setup.moves.join(" "), moves);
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
            .table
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
