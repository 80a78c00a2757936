//! The encoding of a file that may be in a national one, as Go records from East Asia are.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

/// The encoding of a file that begins with `head` and calls its encoding `label`. `None` where
/// the usual reading, UTF-8 or else Latin-1, will do.
pub(super) fn national(head: &[u8], label: Option<&[u8]>) -> Option<&'static Encoding> {
    // The head may end in the middle of a character.
    let is_utf8 = std::str::from_utf8(head).err().is_none_or(|error| error.error_len().is_none());
    // An editor that saves as UTF-8 leaves the old label behind.
    if Encoding::for_bom(head).is_some() || is_utf8 && !head.is_ascii() {
        return None;
    }
    let labelled = label.and_then(Encoding::for_label_no_replacement);
    match labelled.filter(|encoding| encoding.is_ascii_compatible() && *encoding != UTF_8) {
        Some(encoding) => (encoding != WINDOWS_1252).then_some(encoding),
        None if is_utf8 => None,
        None => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(head, false);
            // Latin-1 puts its accented letters among plain ones, and a few prove nothing else.
            let in_runs = head
                .windows(4)
                .any(|bytes| bytes.iter().filter(|byte| !byte.is_ascii()).count() > 2);
            in_runs.then(|| detector.guess(None, Utf8Detection::Deny))
        }
    }
}
