//! Play in plain lines, for pipes, scripts and screen readers.

use std::io::stdin;

use langkah::{Action, Phase};
use langkah_core::message;
use langkah_core::text::{self, Lines};

use super::saving::Saver;
use super::table::Table;
use crate::console::Failure;
use crate::describe::{fields, status};
use crate::drawing;

pub fn run(mut table: Table) -> Result<(), Failure> {
    let (console, mut saver) = (table.console, Saver::new(&table));
    console.notes(&table.game.view.notes);
    if table.has_person() {
        console.notes(&[console.say(&message!("play-commands"))]);
    }
    report(&table, "")?;
    let mut lines = Lines::new(stdin());
    loop {
        let advanced = advance(&mut table);
        match advanced {
            // A person can still save the game, or take a move back.
            Err(Failure::Refused(sentence)) if table.has_person() => console.error(&sentence),
            _ if advanced.is_err() || !table.has_person() => return advanced,
            _ => {}
        }
        let Some((_, line)) = lines.next() else {
            return if table.moves_by_itself() { Err(Failure::PartlyRefused) } else { Ok(()) };
        };
        match line
            .map_err(|problem| console.refuse(&problem))
            .and_then(|line| obey(&mut table, &mut saver, &line))
        {
            Ok(Next::Continue) => {}
            Ok(Next::Quit) => return Ok(()),
            Err(Failure::Refused(sentence)) => console.error(&sentence),
            Err(failure) => return Err(failure),
        }
    }
}

enum Next {
    Continue,
    Quit,
}

fn advance(table: &mut Table) -> Result<(), Failure> {
    while table.moves_by_itself() {
        step(table, Action::Advance)?;
    }
    Ok(())
}

fn step(table: &mut Table, action: Action) -> Result<(), Failure> {
    let news = table.act(action)?;
    report(table, &news)?;
    if table.is_counting() {
        table.console.notes(&[table.console.say(&message!("play-count-commands"))]);
    }
    Ok(())
}

/// The news, and the board when a person is to look at it.
fn report(table: &Table, news: &str) -> Result<(), Failure> {
    let (console, view) = (table.console, &table.game.view);
    if news.is_empty() && table.moves_by_itself() && !console.json {
        return Ok(());
    }
    console.reply(&table.game, || {
        if table.moves_by_itself() && !table.is_between_hands() {
            return news.to_owned();
        }
        let legal = fields(
            console,
            vec![("legal", (table.game.phase == Phase::Person).then(|| view.legal_text.join(" ")))],
        );
        let board = drawing::board(&view.board).join("\n");
        format!("{news}\n\n{board}\n\n{}\n{legal}", status(console, view))
            .trim_matches('\n')
            .to_owned()
    })
}

fn obey(table: &mut Table, saver: &mut Saver, line: &str) -> Result<Next, Failure> {
    let console = table.console;
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line, ""));
    match text::clean(word).to_lowercase().as_str() {
        "" => {}
        "quit" | "exit" | "q" | "keluar" => return Ok(Next::Quit),
        "help" | "?" | "bantuan" => console.notes(&[console.say(&message!("play-commands"))]),
        "undo" | "u" | "batal" => step(table, Action::Undo)?,
        "mark" | "tandai" => step(table, Action::Mark(rest.to_owned()))?,
        "hint" | "h" | "petunjuk" => {
            let hint = console.api.best(&table.hint_request())?;
            console.reply(&serde_json::json!({ "hint": hint }), || {
                console.say(&message!("play-hint", choice = &hint.pv_text[0]))
            })?;
        }
        command @ ("save" | "simpan" | "save!" | "simpan!") => {
            let path =
                if rest.is_empty() { saver.suggestion(table) } else { rest.trim().to_owned() };
            if saver.would_replace(&path) && !command.ends_with('!') {
                return Err(console.refuse(&message!("play-file-exists", path = path)));
            }
            console.notes(&[saver.save(table, &path).map_err(Failure::Refused)?]);
        }
        // A script may hold more moves than the game turned out to need.
        _ if table.game.phase == Phase::Over => return Ok(Next::Quit),
        _ => step(table, Action::Move(line.to_owned()))?,
    }
    Ok(Next::Continue)
}
