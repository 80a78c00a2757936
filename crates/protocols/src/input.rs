//! Lines from a controller. Unlike a file's, they go on after any bytes at all.

use std::io::{BufRead, Read};

use langkah_core::{Message, message, text};

const LONGEST_LINE_MEGABYTES: u64 = 1;

/// Each line, cleaned; an overlong one is an error. They end when the input does, or fails.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = Result<String, Message>> {
    std::iter::from_fn(move || {
        let (mut line, longest) = (Vec::new(), LONGEST_LINE_MEGABYTES << 20);
        let length = input
            .by_ref()
            .take(longest)
            .read_until(b'\n', &mut line)
            .ok()
            .filter(|&length| length > 0)?;
        if length as u64 == longest && line.last() != Some(&b'\n') {
            input.skip_until(b'\n').ok()?;
            return Some(Err(message!("line-too-long", megabytes = LONGEST_LINE_MEGABYTES)));
        }
        Some(Ok(text::clean(&text::decode(&line)).replace(char::is_control, "")))
    })
}
