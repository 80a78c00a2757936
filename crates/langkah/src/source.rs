//! A file's contents, handed in by the caller. The library opens no file itself.

use std::io::Read;

use langkah_runtime::record;

type Companions<'a> = Box<dyn Fn(&str) -> Option<Vec<u8>> + 'a>;

/// The bytes of a file of games, in any encoding and any format that the game reads. They are
/// read as they are needed.
pub struct Source<'a> {
    bytes: Box<dyn Read + 'a>,
    companions: Companions<'a>,
}

impl<'a> Source<'a> {
    /// Reads from `bytes`.
    pub fn new(bytes: impl Read + 'a) -> Self {
        Self { bytes: Box::new(bytes), companions: Box::new(|_| None) }
    }

    /// Supplies the files that belong with this one, by their names in lower case. A WTHOR
    /// database asks for `wthor.jou` and `wthor.trn`, which name its players and tournaments.
    pub fn with_companions(self, find: impl Fn(&str) -> Option<Vec<u8>> + 'a) -> Self {
        Self { companions: Box::new(find), ..self }
    }

    pub(crate) fn open(&mut self) -> record::Source<'_> {
        record::Source { bytes: Box::new(&mut self.bytes), companion: &*self.companions }
    }
}
