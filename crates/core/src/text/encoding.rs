//! Bytes to text. Which encoding they are in is left to the file and to the libraries.

use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// The text of a line or a name, in the encoding that chardetng detects.
pub fn decode(bytes: &[u8]) -> String {
    detect(bytes).decode_without_bom_handling(bytes).0.into_owned()
}

/// The text of a document, in the encoding that `label` names, unless chardetng finds it to be
/// UTF-8: an editor that saves as UTF-8 leaves the old label.
pub fn decode_labelled(bytes: &[u8], label: Option<&[u8]>) -> String {
    // A label that could be read as ASCII is not in UTF-16, whatever it says.
    let named = label.and_then(Encoding::for_label_no_replacement).map(Encoding::output_encoding);
    let detected = detect(bytes);
    named
        .filter(|_| detected != UTF_8)
        .unwrap_or(detected)
        .decode_without_bom_handling(bytes)
        .0
        .into_owned()
}

fn detect(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // PGN, WTHOR and SGF are Latin-1 unless they say otherwise, so the hint is a Western domain.
    detector.guess(Some(b"fr"), Utf8Detection::Allow)
}

/// A source without its byte-order mark. If it had one, its bytes are now UTF-8.
pub type BomReader<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

/// Reads `source` as its byte-order mark says, or else as it is.
pub fn follow_bom<R: Read>(source: R) -> BomReader<R> {
    BufReader::new(
        DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source),
    )
}

/// Whether a source begins with a byte-order mark. Nothing is consumed.
pub fn has_bom(source: &mut impl BufRead) -> std::io::Result<bool> {
    Ok(Encoding::for_bom(source.fill_buf()?).is_some())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_western_text_is_read_in_utf8_and_in_windows_1252() {
        for text in
            ["André", "[White \"Hélène\"]", "l'été 1980", "½-½", "1.\u{a0}e4\u{a0}e5", "e4×d5"]
        {
            assert_eq!(decode(text.as_bytes()), text);
            assert_eq!(decode(&encoding_rs::WINDOWS_1252.encode(text).0), text);
        }
    }
}
