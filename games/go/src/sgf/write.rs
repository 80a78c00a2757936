//! A record as SGF, version 4.

use std::fmt::Write;

use langkah_core::{Message, Seat};
use langkah_runtime::capabilities::Counting;
use langkah_runtime::record::{Annotation, Played, Record};

use super::{COLOURS, HEADERS, OF_THE_FILE, OF_THE_ROOT, SETUP, TERRITORIES};
use crate::board::Cell;
use crate::point::{Point, coordinates, points, points_from_top};
use crate::rules::{DEFAULT_KOMI, Go, Move, Position};
use crate::scoring::for_each_territory;

const MAX_LINE_WIDTH: usize = 72;

pub fn write(record: &Record<Go>) -> Result<String, Message> {
    let (game, start, end) = (&record.game, &record.start, record.last_position());
    let end = match &record.dead {
        Some(dead) => game.with_dead(end, dead),
        None => end,
    };
    let mut writer =
        TextWriter { text: String::new(), line_start: 0, size: start.size(), names: Vec::new() };
    _ = write!(
        writer.text,
        "(;FF[4]GM[1]CA[UTF-8]AP[Langkah:{}]SZ[{}]",
        env!("CARGO_PKG_VERSION"),
        writer.size
    );
    let is_known = |wanted| record.opening.properties.iter().all(|(name, _)| name != wanted);
    writer.property("KM", is_known("KM").then(|| game.komi.unwrap_or(DEFAULT_KOMI).to_string()));
    // A file that names no result may have dead stones that nobody marked.
    let is_counted = end.is_over() && (record.dead.is_some() || !record.players.is_empty());
    for (name, header) in HEADERS {
        let known = match name {
            "PB" | "PW" => record.players.get(usize::from(name == "PW")).cloned(),
            "RE" => is_counted.then(|| record.result.clone().unwrap_or_else(|| game.result(&end))),
            "HA" => (game.handicap > 1 || game.compensation_for(start) > 0)
                .then(|| game.handicap_of(start).to_string()),
            "RU" => is_known("RU").then(|| game.ruleset(start).to_owned()),
            _ => None,
        };
        writer.property(name, record.header(header).or(known.as_deref()).map(escape));
    }
    for (name, cell) in [("AB", Cell::Black), ("AW", Cell::White)] {
        writer.points(
            name,
            points_from_top(writer.size).filter(|&point| start.board.cell(point) == cell),
        );
    }
    let needs_turn = start.mover == Seat::SECOND || !start.is_empty();
    writer.property("PL", needs_turn.then(|| COLOURS[start.mover.index()].to_owned()));
    writer.line(start.mover, &record.opening, &record.moves, record.dead.as_ref().map(|_| &end));
    Ok(writer.text + ")")
}

fn escape(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]").replace('\0', " ")
}

/// A value that was read from SGF is already escaped, but one from a saved game may be anything.
fn keep_escapes(value: &str) -> String {
    let plain = value.replace("\\\\", "").replace("\\]", "");
    if plain.contains([']', '\0']) || plain.ends_with('\\') {
        escape(value)
    } else {
        value.to_owned()
    }
}

/// A value that ends in `SZ[9` would look, with its closing bracket, like the root of another game.
fn escape_root_property(mut value: String) -> String {
    let before = value.trim_end_matches(|letter: char| letter.is_ascii_digit()).strip_suffix('[');
    if let Some(before) = before.filter(|text| OF_THE_ROOT.iter().any(|name| text.ends_with(name)))
    {
        value.insert(before.len(), '\\');
    }
    value
}

struct TextWriter {
    text: String,
    line_start: usize,
    size: usize,
    /// The properties of the node being written.
    names: Vec<String>,
}

impl TextWriter {
    fn wrap(&mut self) {
        if self.text.len() - self.line_start > MAX_LINE_WIDTH {
            self.text.push('\n');
            self.line_start = self.text.len();
        }
    }

    fn node(&mut self) {
        self.wrap();
        self.text.push(';');
        self.names.clear();
    }

    /// A node holds each property once, so a second begins another.
    fn property(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        for (index, value) in values.into_iter().enumerate() {
            if index == 0 && self.names.iter().any(|earlier| earlier == name) {
                self.node();
            }
            if !self.text.ends_with(';') {
                self.wrap();
            }
            if index == 0 {
                self.names.push(name.to_owned());
                self.text += name;
            }
            _ = write!(self.text, "[{}]", escape_root_property(value));
        }
    }

    fn place(&self, point: Point) -> String {
        let (column, row) = coordinates(point);
        [column, self.size - 1 - row].map(|line| char::from(b'a' + line as u8)).iter().collect()
    }

    fn points(&mut self, name: &str, points: impl Iterator<Item = Point>) {
        self.property(name, points.map(|point| self.place(point)).collect::<Vec<_>>());
    }

    fn remarks(&mut self, annotation: &Annotation<Move>) {
        let is_remark = |name: &str| {
            let mut structure = COLOURS.iter().chain(&SETUP).chain(&OF_THE_FILE);
            name.starts_with(|letter: char| letter.is_ascii_uppercase())
                && name.chars().all(|letter| letter.is_ascii_uppercase() || letter.is_ascii_digit())
                && structure.all(|&known| known != name)
        };
        let mut comments = annotation.comments.iter().map(|comment| escape(comment));
        self.property("C", comments.next());
        for (name, values) in annotation.properties.iter().filter(|(name, _)| is_remark(name)) {
            self.property(name, values.iter().map(|value| keep_escapes(value)));
        }
        comments.for_each(|comment| self.property("C", [comment]));
    }

    /// Writes a line whose opening goes in the present node. `counted` is its end, if its dead
    /// stones were agreed on.
    fn line(
        &mut self,
        mut mover: Seat,
        opening: &Annotation<Move>,
        moves: &[Played<Move>],
        counted: Option<&Position>,
    ) {
        self.remarks(opening);
        // The line itself is the first branch of each fork, so the others wait until it ends.
        let (mut forks, mut last, mut rest) = (Vec::new(), opening, moves);
        loop {
            if rest.is_empty() {
                counted.inspect(|end| self.territories(end, last));
            }
            if !last.variations.is_empty() {
                forks.push((mover, &last.variations));
                self.text += if rest.is_empty() { "(;" } else { "(" };
            }
            let Some(written) = self.step(&mut mover, rest) else { break };
            (last, rest) = (&rest[written - 1].annotation, &rest[written..]);
            self.remarks(last);
        }
        for (mover, variations) in forks.into_iter().rev() {
            self.text.push(')');
            for variation in variations {
                self.text += "\n(";
                self.line_start = self.text.len();
                if !is_bare(&variation.opening) || variation.moves.is_empty() {
                    self.node();
                }
                self.line(mover, &variation.opening, &variation.moves, None);
                self.text.push(')');
            }
        }
    }

    /// Writes the node that the moves begin with, and gives how many of them it holds.
    fn step(&mut self, mover: &mut Seat, moves: &[Played<Move>]) -> Option<usize> {
        let first = moves.first()?;
        self.node();
        if !first.choice.is_play() {
            return Some(self.setup(moves));
        }
        if first.implied && first.annotation.properties.iter().any(|(name, _)| name == "PL") {
            *mover = mover.opponent();
            return Some(1);
        }
        let is_skipped = first.implied
            && is_bare(&first.annotation)
            && moves.get(1).is_some_and(|next| next.choice.is_play());
        let (choice, seat) =
            if is_skipped { (moves[1].choice, mover.opponent()) } else { (first.choice, *mover) };
        let place = if choice == Move::PASS { String::new() } else { self.place(choice.point()) };
        self.property(COLOURS[seat.index()], [place]);
        *mover = seat.opponent();
        Some(1 + usize::from(is_skipped))
    }

    /// Writes as many changes to the board as a reader would take in the same order.
    fn setup(&mut self, moves: &[Played<Move>]) -> usize {
        let goes_on = |&index: &usize| {
            let (before, choice) = (&moves[index - 1], moves[index].choice);
            is_bare(&before.annotation)
                && choice.edit_kind() >= before.choice.edit_kind()
                && moves[..index].iter().all(|earlier| earlier.choice.point() != choice.point())
        };
        let count = 1 + (1..moves.len()).take_while(goes_on).count();
        for (kind, name) in SETUP.into_iter().enumerate() {
            let edits =
                moves[..count].iter().filter(|played| played.choice.edit_kind() == Some(kind));
            self.points(name, edits.map(|played| played.choice.point()));
        }
        count
    }

    /// SGF shows a dead stone by its standing in the other side's territory.
    fn territories(&mut self, end: &Position, last: &Annotation<Move>) {
        if last.properties.iter().any(|(name, _)| TERRITORIES.contains(&name.as_str())) {
            return;
        }
        let mut owned = [Vec::new(), Vec::new()];
        for_each_territory(&end.board, &end.dead, |point, seat| {
            if end.board.cell(point) == Cell::Empty {
                owned[seat.index()].push(point);
            }
        });
        for stone in points(self.size).filter(|&point| end.dead.contains(point)) {
            owned[usize::from(end.board.cell(stone) == Cell::Black)].push(stone);
        }
        for (name, mut points) in TERRITORIES.into_iter().zip(owned) {
            points.sort_unstable();
            self.points(name, points.into_iter());
        }
    }
}

fn is_bare(annotation: &Annotation<Move>) -> bool {
    !annotation.has_remarks() && annotation.variations.is_empty()
}
