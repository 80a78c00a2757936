//! Cuts a collection's bytes into games before they are decoded, since each has its own `CA`.
//! The cuts are made at `(`, which no encoding has within a character.

use std::io::{BufRead, BufReader, Read};

use langkah_core::text::{self, BomReader};
use langkah_core::{Message, message};

use super::OF_THE_ROOT;

/// A long game is given out in passages of about this size.
const CHUNK_BYTES: usize = 256 << 10;
const MAX_PIECE_BYTES: u64 = 16 << 20;

/// Some of a game's text, with its lines ended by LF.
pub struct Passage {
    pub text: String,
    /// Whether the next passage begins another game.
    pub ends_game: bool,
}

pub struct Passages<R> {
    source: BomReader<BufReader<R>>,
    /// A byte-order mark outranks every `CA`.
    has_bom: bool,
    /// The piece that was read to learn that the last passage had ended.
    ahead: Vec<u8>,
    /// The `CA` of the game in progress.
    label: Option<Vec<u8>>,
    failed: bool,
}

impl<R: Read> Passages<R> {
    pub fn new(source: R) -> Self {
        let mut source = BufReader::new(source);
        // A source that cannot be read fails again at the first passage, which reports it.
        let has_bom = text::has_bom(&mut source).unwrap_or(false);
        let source = text::follow_bom(source);
        Self { source, has_bom, ahead: Vec::new(), label: None, failed: false }
    }

    /// The bytes up to the next `(`, which is left to be read.
    fn piece(&mut self) -> std::io::Result<Vec<u8>> {
        let mut piece = Vec::new();
        while (piece.len() as u64) < MAX_PIECE_BYTES {
            let (buffer, skipped) = (self.source.fill_buf()?, usize::from(piece.is_empty()));
            let end = buffer.iter().skip(skipped).position(|&byte| byte == b'(');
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
        let (mut bytes, mut ends_game) = (std::mem::take(&mut self.ahead), false);
        while !self.failed && self.ahead.is_empty() {
            let piece = match self.piece() {
                Ok(piece) if piece.is_empty() => break,
                Ok(piece) => piece,
                Err(error) => {
                    self.failed = true;
                    return Some(Err(message!("read-failed", reason = error.to_string())));
                }
            };
            ends_game = !bytes.is_empty() && begins_game(&piece);
            if ends_game || bytes.len() > CHUNK_BYTES {
                self.ahead = piece
            } else {
                bytes.extend(piece)
            }
        }
        let label = self.label.take().or_else(|| label(&bytes).map(<[u8]>::to_vec));
        let text = text::decode_labelled(
            &bytes,
            if self.has_bom { Some(b"UTF-8") } else { label.as_deref() },
        );
        let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\0', "");
        self.label = label.filter(|_| !ends_game);
        (!bytes.is_empty()).then_some(Ok(Passage { text, ends_game }))
    }
}

/// What follows the first `sign`.
fn after<'a>(bytes: &'a [u8], sign: &[u8]) -> Option<&'a [u8]> {
    bytes
        .windows(sign.len())
        .position(|found| found == sign)
        .map(|place| &bytes[place + sign.len()..])
}

fn label(game: &[u8]) -> Option<&[u8]> {
    after(game, b"CA[")?.split(|&byte| byte == b']').next()
}

/// Whether a bracket opens a node that only a root can be. That ends the game before it even if
/// its last comment is still open, since within a comment the `]` would have a backslash.
fn begins_game(piece: &[u8]) -> bool {
    let text = piece.get(1..).unwrap_or_default().trim_ascii_start();
    let Some(nodes) = text.strip_prefix(b";").or(text.starts_with(b"GM[").then_some(text)) else {
        return false;
    };
    let first = nodes.split(|&byte| byte == b';').next().unwrap_or_default();
    let mut properties = first.split_inclusive(|&byte| byte == b']').peekable();
    let is_of_root = |property: &[u8]| {
        let after_name = |name: &&str| property.trim_ascii_start().strip_prefix(name.as_bytes());
        matches!(
            OF_THE_ROOT.iter().find_map(after_name),
            Some([b'[', digits @ .., b']']) if digits.iter().all(u8::is_ascii_digit)
        )
    };
    // A `]` that comes first closes a value, so the bracket and the semicolon were only text.
    properties.peek().is_some_and(|property| property.contains(&b'[')) && properties.any(is_of_root)
}

#[cfg(test)]
mod tests {
    use super::super::tree::Trees;
    use super::*;

    fn black_players(bytes: &[u8]) -> Vec<String> {
        let trees = Trees::new(Passages::new(bytes));
        trees.map(|tree| tree.nodes[0].value("PB").unwrap().to_owned()).collect()
    }

    #[test]
    fn each_game_is_read_by_its_own_label() {
        // In Shift JIS the second byte of 表 is a backslash.
        assert_eq!(black_players(b"(;CA[Shift_JIS]PB[\x95\x5c];B[aa])"), ["表"]);
        let mixed = b"(;GM[1]CA[gb2312]PB[\xbf\xc2];B[aa])(;GM[1]CA[UTF-8]PB[\xe5\xa5\xbd];B[aa])";
        assert_eq!(black_players(mixed), ["柯", "好"]);
        let cut_short = b"(;CA[UTF-8]PB[\xe6\x9f\xaf\xe6\xb4\x81\xe4\xb8];B[aa])\0\0";
        assert_eq!(black_players(cut_short), ["柯洁\u{fffd}"]);
    }

    #[test]
    fn with_no_usable_label_the_encoding_is_detected() {
        let gbk = b"(;PB[\xce\xa7\xc6\xe5\xb5\xc4\xba\xda\xb7\xbd\xcf\xc8\xcf\xc2];B[aa])";
        assert_eq!(black_players(gbk), ["围棋的黑方先下"]);
        assert_eq!(black_players(b"(;PB[Ren\xe9];B[aa])"), ["René"]);
        for label in ["", "CA[nonsense]", "CA[UTF-16]"] {
            assert_eq!(black_players(format!("(;{label}PB[René])").as_bytes()), ["René"]);
        }
    }

    #[test]
    fn utf8_outranks_a_stale_label_and_a_few_accents_are_latin_1() {
        assert_eq!(black_players("(;CA[gb2312]PB[柯];B[aa])".as_bytes()), ["柯"]);
        assert_eq!(black_players(b"(;PB[H\xe9l\xe8ne];B[aa])"), ["Hélène"]);
    }

    #[test]
    fn a_byte_order_mark_outranks_the_label() {
        let text = "\u{feff}(;CA[gb2312]PB[柯];B[aa])";
        let utf16: Vec<_> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        assert_eq!(black_players(text.as_bytes()), ["柯"]);
        assert_eq!(black_players(&utf16), ["柯"]);
    }
}
