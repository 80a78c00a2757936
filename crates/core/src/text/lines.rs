//! Bytes to lines of text, a line at a time.

use std::io::{BufRead, ErrorKind, Read};

use super::{BomReader, decode, follow_bom};
use crate::{Message, message};

const MAX_LINE_MEGABYTES: usize = 16;

/// The lines of a file, each with its number from 1.
///
/// A byte-order mark selects UTF-8 or UTF-16; lines end in LF, CRLF or CR. An overlong line is
/// an error and reading goes on after it; an error of the source ends the lines.
pub struct Lines<R> {
    source: BomReader<R>,
    number: usize,
    after_carriage_return: bool,
    ended: bool,
}

impl<R: Read> Lines<R> {
    /// Reads from `source` as lines are asked for.
    pub fn new(source: R) -> Self {
        Self { source: follow_bom(source), number: 0, after_carriage_return: false, ended: false }
    }

    /// Reads to the next line end, keeping at most a little over the longest line.
    fn read_line(&mut self, line: &mut Vec<u8>) -> std::io::Result<()> {
        loop {
            let buffer = match self.source.fill_buf() {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                other => other?,
            };
            let Some(&first) = buffer.first() else {
                self.ended = true;
                return Ok(());
            };
            if std::mem::take(&mut self.after_carriage_return) && first == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = buffer.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
            let length = end.unwrap_or(buffer.len());
            // A binary source may never end its line.
            let binary = buffer[..length].contains(&0);
            if binary || line.len() <= MAX_LINE_MEGABYTES << 20 {
                line.extend_from_slice(&buffer[..length]);
            }
            self.after_carriage_return = buffer.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if binary || end.is_some() {
                return Ok(());
            }
        }
    }
}

impl<R: Read> Iterator for Lines<R> {
    type Item = (usize, Result<String, Message>);

    fn next(&mut self) -> Option<Self::Item> {
        if self.ended {
            return None;
        }
        let mut line = Vec::new();
        self.number += 1;
        let text = match self.read_line(&mut line) {
            Ok(()) if self.ended && line.is_empty() => return None,
            Ok(()) if line.contains(&0) => {
                self.ended = true;
                Err(message!("not-text"))
            }
            Ok(()) if line.len() > MAX_LINE_MEGABYTES << 20 => {
                Err(message!("line-too-long", megabytes = MAX_LINE_MEGABYTES))
            }
            Ok(()) => Ok(decode(&line)),
            Err(error) => {
                self.ended = true;
                Err(message!("read-failed", reason = error.to_string()))
            }
        };
        Some((self.number, text))
    }
}

/// All of a file, with `\n` between its lines. One that is too long is refused, never cut.
pub fn whole(source: impl Read) -> Result<String, Message> {
    let mut text = String::new();
    for (number, line) in Lines::new(source) {
        text.extend([if number > 1 { "\n" } else { "" }, &line?]);
        if text.len() > MAX_LINE_MEGABYTES << 20 {
            return Err(message!("file-too-long", megabytes = MAX_LINE_MEGABYTES));
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(bytes: &[u8]) -> Vec<String> {
        Lines::new(bytes).map(|(_, line)| line.unwrap()).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_lines() {
        let expected = ["café", "", "f5"];
        let utf16 = |bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            "\u{feff}café\r\n\r\nf5\r\n".encode_utf16().flat_map(bytes).collect()
        };
        assert_eq!(read("café\n\nf5".as_bytes()), expected);
        assert_eq!(read("\u{feff}café\r\rf5\r".as_bytes()), expected);
        assert_eq!(read(b"caf\xe9\r\n\r\nf5\r\n"), expected);
        assert_eq!(read(&utf16(u16::to_le_bytes)), expected);
        assert_eq!(read(&utf16(u16::to_be_bytes)), expected);
    }

    #[test]
    fn an_endless_binary_source_is_refused() {
        let lines: Vec<_> = Lines::new(std::io::repeat(0)).collect();
        assert_eq!(lines, [(1, Err(message!("not-text")))]);
    }

    #[test]
    fn a_whole_file_is_bounded() {
        assert_eq!(whole(&b"\r\na\r\nb\r\n"[..]), Ok("\na\nb".to_owned()));
        assert_eq!(whole(std::io::repeat(b'\n')).unwrap_err().id(), "file-too-long");
    }

    #[test]
    fn reading_goes_on_after_an_overlong_line() {
        let source = std::io::repeat(b'x').take(17 << 20).chain(&b"\nnext"[..]);
        let lines: Vec<_> = Lines::new(source).collect();
        assert_eq!(lines[0].1.as_ref().unwrap_err().id(), "line-too-long");
        assert_eq!(lines[1], (2, Ok("next".to_owned())));
    }
}
