//! Lines from a controller. Unlike a file's, they go on after any bytes at all.

use std::io::BufRead;

use langkah_core::{Message, message, text};

const MAX_LINE_MEGABYTES: usize = 1;

/// Each line up to one of the bytes in `ends`, cleaned; an overlong one is an error. The lines end
/// when the input does, or fails.
pub fn lines(input: impl BufRead, ends: &[u8]) -> impl Iterator<Item = Result<String, Message>> {
    let mut bytes = input.bytes().map_while(Result::ok).fuse().peekable();
    std::iter::from_fn(move || {
        bytes.peek()?;
        let mut rest = bytes.by_ref().take_while(|byte| !ends.contains(byte)).fuse();
        let line: Vec<_> = rest.by_ref().take(MAX_LINE_MEGABYTES << 20).collect();
        if rest.count() > 0 {
            return Some(Err(message!("line-too-long", megabytes = MAX_LINE_MEGABYTES)));
        }
        // GTP drops every control character but the tab, even from within a word.
        let is_dropped = |letter: char| letter.is_control() && letter != '\t';
        Some(Ok(text::clean(&text::decode(&line).replace(is_dropped, ""))))
    })
}
