//! A file whose parts may each be in a national encoding, as Go records from East Asia are.

use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::{Message, message};

/// A long part is given out in passages of about this size.
const USUAL_BYTES: usize = 256 << 10;
const LONGEST_PIECE: u64 = 16 << 20;

/// How a format marks its parts. Its signs are below 0x40, so no encoding has them within a character.
pub struct Parts {
    /// The sign that a part begins with, though not every one begins a part.
    pub opener: u8,
    /// Whether the bytes from one opener to the next begin a part.
    pub begins: fn(&[u8]) -> bool,
    /// What a part calls its encoding.
    pub label: fn(&[u8]) -> Option<&[u8]>,
}

/// Some of a file's text, with its lines ended by LF.
pub struct Passage {
    /// The text.
    pub text: String,
    /// Whether the next passage begins another part.
    pub ends_part: bool,
}

/// The passages of a file. A byte-order mark selects UTF-8 or UTF-16 for the whole of it.
pub struct Passages<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    parts: Parts,
    /// The piece that was read to learn that the last passage had ended.
    ahead: Vec<u8>,
    label: Option<Vec<u8>>,
    failed: bool,
}

impl<R: Read> Passages<R> {
    /// Reads from `source` as passages are asked for.
    pub fn new(source: R, parts: Parts) -> Self {
        let decoded =
            DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
        Self {
            source: BufReader::new(decoded),
            parts,
            ahead: Vec::new(),
            label: None,
            failed: false,
        }
    }

    /// The bytes up to the next opener, which is left to be read.
    fn piece(&mut self) -> std::io::Result<Vec<u8>> {
        let mut piece = Vec::new();
        while (piece.len() as u64) < LONGEST_PIECE {
            let (buffer, skipped) = (self.source.fill_buf()?, usize::from(piece.is_empty()));
            let end = buffer.iter().skip(skipped).position(|&byte| byte == self.parts.opener);
            let length = end.map_or(buffer.len(), |end| end + skipped);
            piece.extend_from_slice(&buffer[..length]);
            self.source.consume(length);
            if end.is_some() || length == 0 {
                break;
            }
        }
        Ok(piece)
    }
}

impl<R: Read> Iterator for Passages<R> {
    type Item = Result<Passage, Message>;

    fn next(&mut self) -> Option<Self::Item> {
        let (mut bytes, mut ends_part) = (std::mem::take(&mut self.ahead), false);
        while !self.failed && self.ahead.is_empty() {
            let piece = match self.piece() {
                Ok(piece) if piece.is_empty() => break,
                Ok(piece) => piece,
                Err(error) => {
                    self.failed = true;
                    return Some(Err(message!("read-failed", reason = error.to_string())));
                }
            };
            ends_part = !bytes.is_empty() && (self.parts.begins)(&piece);
            if ends_part || bytes.len() > USUAL_BYTES {
                self.ahead = piece
            } else {
                bytes.extend(piece)
            }
        }
        let label = self.label.take().or_else(|| (self.parts.label)(&bytes).map(<[u8]>::to_vec));
        let text = encoding_of(&bytes, label.as_deref()).decode_without_bom_handling(&bytes).0;
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "");
        self.label = label.filter(|_| !ends_part);
        (!bytes.is_empty()).then_some(Ok(Passage { text, ends_part }))
    }
}

fn encoding_of(bytes: &[u8], label: Option<&[u8]>) -> &'static Encoding {
    // An editor that saves as UTF-8 leaves the old label, and a server may cut a name in mid-character.
    let (mut sound, mut broken) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        sound += chunk.valid().chars().filter(|letter| !letter.is_ascii()).count();
        broken += usize::from(!chunk.invalid().is_empty());
    }
    let labelled = label
        .and_then(Encoding::for_label_no_replacement)
        .filter(|encoding| encoding.is_ascii_compatible());
    // Latin-1 puts its accented letters among plain ones, and a few prove nothing else.
    let is_run = |bytes: &[u8]| bytes.iter().filter(|byte| !byte.is_ascii()).count() > 2;
    match labelled {
        _ if broken == 0 => UTF_8,
        Some(encoding) if encoding != UTF_8 => encoding,
        _ if sound >= 2 * broken => UTF_8,
        _ if bytes.windows(4).any(is_run) => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, true);
            detector.guess(None, Utf8Detection::Deny)
        }
        _ => WINDOWS_1252,
    }
}
