//! Why a move is good or bad.

use langkah_runtime::capabilities::line_reasons::{self, FillsCells};
use langkah_runtime::capabilities::{Claim, Detectors, Subject, Vocabulary};

use crate::rules::{KInARow, Position};

impl<const WORDS: usize> FillsCells for KInARow<WORDS> {
    fn place_of(&self, _: &Position<WORDS>, cell: u8) -> usize {
        cell.into()
    }
}

impl<const WORDS: usize> Detectors for KInARow<WORDS> {
    const VOCABULARY: Vocabulary = line_reasons::VOCABULARY;

    fn merits(&self, subject: &Subject<Position<WORDS>, u8>) -> Vec<Claim<u8>> {
        line_reasons::merits(self, subject)
    }

    fn faults(&self, subject: &Subject<Position<WORDS>, u8>) -> Vec<Claim<u8>> {
        line_reasons::faults(self, subject)
    }
}
