//! Why a move is good or bad.

use langkah_core::{Message, message};
use langkah_runtime::capabilities::line_reasons::{self, FillsCells};
use langkah_runtime::capabilities::{Claim, Detectors, Subject, Vocabulary};

use crate::bits::{self, COLUMNS, ROWS};
use crate::rules::{ConnectFour, Position};

impl FillsCells for ConnectFour {
    fn place_of(&self, state: &Position, column: u8) -> usize {
        let height = (state.filled & bits::column(column)).count_ones() as usize;
        (ROWS - 1 - height) * COLUMNS + usize::from(column)
    }
}

impl Detectors for ConnectFour {
    const VOCABULARY: Vocabulary = line_reasons::VOCABULARY;

    fn merits(&self, subject: &Subject<Position, u8>) -> Vec<Claim<u8>> {
        line_reasons::merits(self, subject)
    }

    fn faults(&self, subject: &Subject<Position, u8>) -> Vec<Claim<u8>> {
        line_reasons::faults(self, subject)
    }

    fn move_name(&self, _: &Position, column: u8) -> Option<Message> {
        Some(message!("reason-column", number = u32::from(column) + 1))
    }
}
