//! What `go` asks for.

use langkah_chess::{Chess, Move, Position};
use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, message, text};

use super::budget::Budget;

const NUMBERS: [&str; 9] =
    ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"];
const FLAGS: [&str; 3] = ["searchmoves", "ponder", "infinite"];

const FALLBACK_MILLISECONDS: u64 = 500;

pub struct Request {
    /// With any draw that the GUI has played past waived.
    pub root: Position,
    /// The moves to choose among; empty for all.
    pub candidates: Vec<Move>,
    pub ponder: bool,
    pub infinite: bool,
    numbers: [Option<u64>; NUMBERS.len()],
}

impl Request {
    /// Also gives what was wrong with the words that it passed over, as the protocol has it do.
    pub fn read(text: &str, position: &Position) -> (Self, Vec<Message>) {
        let root = Chess::STANDARD.played_on(position).unwrap_or_else(|| position.clone());
        let mut request = Self {
            root,
            candidates: Vec::new(),
            ponder: false,
            infinite: false,
            numbers: [None; _],
        };
        let (mut words, mut ignored, mut in_moves) = (text.split_whitespace(), Vec::new(), false);
        while let Some(word) = words.next() {
            let key = word.to_lowercase();
            if let Some(index) = NUMBERS.iter().position(|&name| name == key) {
                let value = words.next().unwrap_or_default();
                // A clock that has run out may be sent as negative.
                request.numbers[index] =
                    text::number(value).map(|number| (number as i64).max(0) as u64);
                if request.numbers[index].is_none() {
                    ignored.push(message!("usage-not-a-number", argument = &key, value = value));
                    // The limit is lost, and the GUI will still wait for a move.
                    request.numbers[NUMBERS.len() - 1] = Some(FALLBACK_MILLISECONDS);
                }
                in_moves = false;
            } else if FLAGS.contains(&key.as_str()) {
                request.ponder |= key == "ponder";
                request.infinite |= key == "infinite";
                in_moves = key == "searchmoves";
            } else if in_moves {
                match MoveReader::legal_move(&Chess::STANDARD, &request.root, word) {
                    Ok(choice) if request.candidates.contains(&choice) => {}
                    Ok(choice) => request.candidates.push(choice),
                    Err(problem) => ignored.push(problem),
                }
            } else {
                let names = [&NUMBERS[..], &FLAGS].concat().join(", ");
                ignored.push(message!("unknown-option", owner = "go", name = word, names = names));
            }
            ignored.truncate(5);
        }
        (request, ignored)
    }

    fn number(&self, name: &str) -> Option<u64> {
        self.numbers[NUMBERS.iter().position(|&known| known == name)?]
    }

    pub fn nodes(&self) -> Option<u64> {
        self.number("nodes")
    }

    pub fn depth(&self) -> Option<u32> {
        let of_mate = self.number("mate").map(|moves| (2 * moves).saturating_sub(1));
        self.number("depth")
            .into_iter()
            .chain(of_mate)
            .min()
            .map(|depth| depth.clamp(1, u32::MAX.into()) as u32)
    }

    pub fn seeks_mate(&self) -> bool {
        self.number("mate").is_some()
    }

    /// `None` if no time was given. `overhead` is in milliseconds.
    pub fn budget(&self, overhead: u64) -> Option<Budget> {
        let side = self.root.mover().index();
        let by_clock = self.numbers[side].or(self.numbers[1 - side]).map(|left| {
            let (left, increment) = (left.saturating_sub(overhead), self.numbers[2 + side]);
            let budget = Budget::of_clock(left, increment.unwrap_or(0), self.number("movestogo"));
            if Chess::STANDARD.count_moves(&self.root) == 1 {
                budget.for_forced_move()
            } else {
                budget
            }
        });
        let fixed = self.number("movetime").map(Budget::fixed);
        by_clock.into_iter().chain(fixed).reduce(Budget::within).filter(|_| !self.infinite)
    }
}

#[cfg(test)]
mod tests {

    use super::*;

    fn deadline(text: &str) -> Option<u128> {
        let (request, _) = Request::read(text, &Chess::STANDARD.initial_state(0));
        request.budget(30).map(|budget| budget.deadline.as_millis())
    }

    #[test]
    fn a_move_never_takes_the_whole_clock() {
        for left in [-5_i64, 0, 40, 100, 2000, 60_000, i64::MAX] {
            for rest in [
                "",
                "winc 30000",
                "movestogo 1",
                "movestogo 2 winc 5",
                "movestogo 0",
                "movetime 999999",
            ] {
                let taken = deadline(&format!("wtime {left} btime 9999999 {rest}")).unwrap();
                assert!(taken == 1 || taken + 30 < left as u128, "{left} {rest}: {taken}");
            }
        }
    }

    #[test]
    fn more_is_spent_with_an_increment_or_before_a_time_control() {
        let plain = deadline("wtime 60000");
        assert!(
            deadline("wtime 60000 winc 1000") > plain
                && deadline("wtime 60000 movestogo 5") > plain
        );
        assert_eq!(deadline("wtime 60000 binc 1000"), plain);
        assert_eq!(
            (deadline("movetime 250"), deadline("depth 3"), deadline("infinite wtime 5")),
            (Some(250), None, None)
        );
    }
}
