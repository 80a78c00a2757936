//! Play in plain lines, for pipes, scripts and screen readers.

use std::io::stdin;

use langkah::{Action, Phase};
use langkah_core::message;
use langkah_core::text::{self, Lines};

use super::saving::Saver;
use super::session::PlaySession;
use crate::console::Failure;
use crate::describe::{fields, status};
use crate::drawing;

pub fn run(mut session: PlaySession) -> Result<(), Failure> {
    let (console, mut saver) = (session.console, Saver::new(&session));
    console.notes(&session.game.view.notes);
    if session.has_person() {
        console.notes(&[console.say(&message!("play-commands"))]);
    }
    report(&session, "")?;
    let mut lines = Lines::new(stdin());
    loop {
        let advanced = advance(&mut session);
        match advanced {
            // A person can still save the game, or take a move back.
            Err(Failure::Refused(sentence)) if session.has_person() => console.error(&sentence),
            _ if advanced.is_err() || !session.has_person() => return advanced,
            _ => {}
        }
        let Some((_, line)) = lines.next() else {
            return if session.moves_by_itself() { Err(Failure::PartlyRefused) } else { Ok(()) };
        };
        match line
            .map_err(|problem| console.refuse(&problem))
            .and_then(|line| obey(&mut session, &mut saver, &line))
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

fn advance(session: &mut PlaySession) -> Result<(), Failure> {
    while session.moves_by_itself() {
        step(session, Action::Advance)?;
    }
    Ok(())
}

fn step(session: &mut PlaySession, action: Action) -> Result<(), Failure> {
    let messages = session.act(action)?;
    report(session, &messages)?;
    if session.is_counting() {
        session.console.notes(&[session.console.say(&message!("play-count-commands"))]);
    }
    Ok(())
}

/// The latest messages, and the board when a person is to look at it.
fn report(session: &PlaySession, messages: &str) -> Result<(), Failure> {
    let (console, view) = (session.console, &session.game.view);
    if messages.is_empty() && session.moves_by_itself() && !console.json {
        return Ok(());
    }
    console.reply(&session.game, || {
        if session.moves_by_itself() && !session.is_between_hands() {
            return messages.to_owned();
        }
        let legal = fields(
            console,
            vec![(
                "legal",
                (session.game.phase == Phase::Person).then(|| view.legal_text.join(" ")),
            )],
        );
        let board = drawing::board(&view.board).join("\n");
        format!("{messages}\n\n{board}\n\n{}\n{legal}", status(console, view))
            .trim_matches('\n')
            .to_owned()
    })
}

fn obey(session: &mut PlaySession, saver: &mut Saver, line: &str) -> Result<Next, Failure> {
    let console = session.console;
    let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line, ""));
    match text::clean(word).to_lowercase().as_str() {
        "" => {}
        "quit" | "exit" | "q" | "keluar" => return Ok(Next::Quit),
        "help" | "?" | "bantuan" => console.notes(&[console.say(&message!("play-commands"))]),
        "undo" | "u" | "batal" => step(session, Action::Undo)?,
        "mark" | "tandai" => step(session, Action::Mark(rest.to_owned()))?,
        "hint" | "h" | "petunjuk" => {
            let hint = console.api.best(&session.hint_request())?;
            console.reply(&serde_json::json!({ "hint": hint }), || {
                console.say(&message!("play-hint", choice = &hint.pv_text[0]))
            })?;
        }
        command @ ("save" | "simpan" | "save!" | "simpan!") => {
            let path =
                if rest.is_empty() { saver.suggestion(session) } else { rest.trim().to_owned() };
            if saver.would_replace(&path) && !command.ends_with('!') {
                return Err(console.refuse(&message!("play-file-exists", path = path)));
            }
            console.notes(&[saver.save(session, &path).map_err(Failure::Refused)?]);
        }
        // A script may hold more moves than the game turned out to need.
        _ if session.game.phase == Phase::Over => return Ok(Next::Quit),
        _ => step(session, Action::Move(line.to_owned()))?,
    }
    Ok(Next::Continue)
}
