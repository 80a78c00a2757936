//! What the targets share. An input begins with a line or two of settings, so that seeds can be read.
#![allow(dead_code, reason = "each target uses a part")]

use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

use langkah::{Api, Cancel, SaveRequest, Setup, shell};

/// The first line, and the bytes after it.
pub fn first_line(input: &[u8]) -> (String, &[u8]) {
    let mut parts = input.splitn(2, |&byte| byte == b'\n');
    let line = String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned();
    (line, parts.next().unwrap_or_default())
}

/// Runs `work` with an API whose searches are small, and are soon stopped.
pub fn with_bounded_api(work: impl FnOnce(&Api)) {
    let (cancel, (_working, done)) = (Cancel::default(), mpsc::channel::<()>());
    let api = shell::with_quota(Api::new().with_cancel(cancel.clone()));
    std::thread::spawn(move || {
        if done.recv_timeout(Duration::from_millis(5)) == Err(RecvTimeoutError::Timeout) {
            cancel.cancel();
        }
    });
    work(&api);
}

/// The game and its options, as a saved game names them.
fn saved_game(setup: &Setup) -> Option<String> {
    let text = Api::new().save(&SaveRequest::new(setup.clone())).ok()?.text;
    let saved: serde_json::Value = serde_json::from_str(&text).ok()?;
    Some(saved["game"].as_str()?.to_owned())
}

/// A position that is accepted can be written, and read again as the same.
pub fn round_trips(setup: &Setup) -> bool {
    let Ok(shown) = Api::new().show(setup) else { return false };
    // A pasted record brings its own options, such as the size of its board.
    let game = saved_game(setup).unwrap_or_else(|| setup.game.clone());
    let again = Api::new().show(&Setup::new(game).with_position(&shown.position));
    assert_eq!(again.map(|again| again.position), Ok(shown.position), "{setup:?}");
    true
}
