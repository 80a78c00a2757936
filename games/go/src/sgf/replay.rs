//! Plays a tree of properties into a record.

use langkah_core::{Game, Message, Seat, message, text};
use langkah_runtime::record::{
    Entry, Item, MAX_PARTS, MAX_VARIATION_DEPTH, Played, Record, Variation, on_line, too_long,
};

use super::tree::{Node, Tree};
use super::{COLOURS, HEADERS, OF_THE_FILE, SETUP, TERRITORIES};
use crate::board::{Board, Cell};
use crate::entry::{MAX_KOMI, komi_in_points};
use crate::handicap::{fixed_handicap, most_free};
use crate::notation::{bad_size, checked, vertex};
use crate::point::{Point, SIZES, SLOTS, point_at, points};
use crate::rules::{Foul, Go, Move, Position};
use crate::ruleset::Compensation;

/// The size of a game that gives none.
const STANDARD_SIZE: usize = 19;

/// The game, and notes on what was not taken as it was written.
pub fn read(options: &Go, tree: Tree) -> Vec<Item<Go>> {
    let begun = tree
        .nodes
        .first()
        .ok_or_else(|| message!("sgf-unopened"))
        .and_then(|_| Replay::new(options, &tree.nodes));
    let (mut replay, start) = match begun {
        Ok(begun) => begun,
        Err(fault) => return vec![Entry::failed(tree.fault.unwrap_or(fault)).at(tree.line)],
    };
    let mut main = Variation::EMPTY;
    // A property with no value tells the writer not to make one up.
    if replay.game.komi.is_none() {
        main.opening.properties.push(("KM".to_owned(), Vec::new()));
    }
    if replay.lacks_rules {
        main.opening.properties.push(("RU".to_owned(), Vec::new()));
    }
    let ending = replay.follow(0, start.clone(), 0, 0, &mut main);
    let mut record =
        Record { headers: replay.headers, ..Record::of_line(&replay.game, start, main) };
    record.dead = agreed_dead(&record);
    let fault = tree.fault.or(ending.err()).or(replay.side_fault);
    let entry = Entry::new(record, fault.map_or(Ok(()), Err)).at(tree.line);
    [replay.komi_note, replay.warning]
        .into_iter()
        .flatten()
        .map(Item::Note)
        .chain([entry])
        .collect()
}

/// The stones that the last node puts within the other side's territory.
fn agreed_dead(record: &Record<Go>) -> Option<Vec<Move>> {
    let (end, last) = (record.last_position(), &record.moves.last()?.annotation);
    let mut dead = None;
    for (name, values) in last.properties.iter().filter(|_| end.is_over()) {
        let Some(seat) = TERRITORIES.iter().position(|territory| territory == name) else {
            continue;
        };
        let is_prisoner =
            |&point: &Point| end.board.cell(point) == Cell::of(Seat::from_index(seat).opponent());
        dead.get_or_insert_with(Vec::new)
            .extend(read_points(values, end.size()).ok()?.into_iter().filter(is_prisoner));
    }
    // A group lives or dies whole.
    let dead = dead?;
    let is_dead = |&point: &Point| {
        end.board.cell(point).owner().is_some()
            && end.board.group(point).any(|stone| dead.contains(&stone))
    };
    Some(points(end.size()).filter(is_dead).map(Move::at).collect())
}

/// A value's column and its row from the top.
fn read_place(value: &str, size: usize) -> Result<(usize, usize), Message> {
    let line = |letter: u8| usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a'));
    match *value.trim().as_bytes() {
        [column, row] if line(column) < size && line(row) < size => Ok((line(column), line(row))),
        _ => Err(message!("sgf-bad-point", text = text::printable(value, 20), size = size)),
    }
}

/// A list of points and of rectangles such as `aa:cc`, with each point once.
fn read_points(values: &[String], size: usize) -> Result<Vec<Point>, Message> {
    let (mut found, mut seen) = (Vec::new(), [false; SLOTS]);
    for value in values.iter().filter(|value| !value.trim().is_empty()) {
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let ((left, top), (right, bottom)) = (read_place(first, size)?, read_place(last, size)?);
        for row in top.min(bottom)..=top.max(bottom) {
            let row =
                (left.min(right)..=left.max(right)).map(|column| point_at(column, size - 1 - row));
            found.extend(row.filter(|&point| !std::mem::replace(&mut seen[point], true)));
        }
    }
    Ok(found)
}

/// A value's text. A backslash keeps the next character, or joins two lines.
fn unescape(value: &str) -> String {
    let (mut letters, mut plain) = (value.chars(), String::new());
    while let Some(letter) = letters.next() {
        plain.extend(if letter == '\\' {
            letters.next().filter(|&next| next != '\n')
        } else {
            Some(letter)
        });
    }
    plain
}

fn read_colour(value: &str) -> Seat {
    Seat::from_index(value.starts_with(['W', 'w', '2']).into())
}

fn mover_in(node: &Node) -> Option<Seat> {
    node.properties
        .iter()
        .find_map(|(name, _)| COLOURS.iter().position(|colour| colour == name))
        .map(Seat::from_index)
}

struct Replay<'a> {
    game: Go,
    nodes: &'a [Node],
    /// The nodes before this set up the start and describe the game.
    preamble: usize,
    edits: usize,
    headers: Vec<(String, String)>,
    /// Neither the file nor the options say how it is counted.
    lacks_rules: bool,
    komi_note: Option<Message>,
    warning: Option<Message>,
    /// A fault in a variation, which does not stop the main line from being read.
    side_fault: Option<Message>,
}

impl<'a> Replay<'a> {
    fn new(options: &Go, nodes: &'a [Node]) -> Result<(Self, Position), Message> {
        // Until the first fork, a node's child is the next node.
        let preamble =
            nodes.iter().position(|node| mover_in(node).is_some() || node.children.len() != 1);
        let preamble = preamble.map_or(nodes.len(), |last| last + 1);
        let value = |name| nodes[..preamble].iter().find_map(|node| node.value(name));
        if let Some(kind) = value("GM").filter(|&kind| kind != "1") {
            let found = format!("GM[{kind}]{}", if kind == "2" { " (Othello)" } else { "" });
            return Err(message!("saved-other-game", found = found, asked = "go"));
        }
        let size = value("SZ").map_or(Ok(STANDARD_SIZE), read_size)?;
        let written = value("KM").filter(|&komi| komi != "?");
        let read =
            written.map(|komi| read_komi(komi, &nodes[0].values("AP").concat())).transpose()?;
        let komi_note = written.zip(read).filter(|(_, (number, points))| number != points).map(
            |(written, (_, komi))| {
                message!(
                    "note-komi",
                    line = nodes[0].line,
                    written = written,
                    komi = text::write_number(komi)
                )
            },
        );
        let handicap = value("HA").and_then(|stones| stones.parse().ok()).unwrap_or(0);
        let ruled = value("RU").and_then(|name| options.under(name));
        let mut game = Go {
            size: Some(size),
            komi: read.map(|(_, points)| points).or(options.komi),
            handicap: 0,
            ..ruled.unwrap_or(*options)
        };
        // Black's stones in a problem are no handicap.
        if handicap < 2 && ruled.is_some() {
            game.compensation = Compensation::None;
        }
        let lacks_rules =
            value("RU").is_none() && (game.scoring, game.compensation) == Default::default();
        let mut replay = Self {
            lacks_rules,
            komi_note,
            game,
            nodes,
            preamble,
            edits: 0,
            headers: Vec::new(),
            warning: None,
            side_fault: None,
        };
        let stated = value("PL").map(read_colour);
        let start = replay.start(handicap, stated)?;
        // Some servers record the handicap stones as moves.
        let is_compensated =
            game.compensation != Compensation::None && (2..=most_free(size)).contains(&handicap);
        if is_compensated && usize::from(start.handicap) != handicap {
            replay.game.handicap = handicap;
        }
        Ok((replay, start))
    }

    fn start(&self, handicap: usize, stated: Option<Seat>) -> Result<Position, Message> {
        let (size, mut owners) = (self.game.size(), [None; SLOTS]);
        for node in &self.nodes[..self.preamble] {
            for (name, owner) in SETUP.into_iter().zip(Move::EDITS) {
                let listed = read_points(node.values(name), size)
                    .map_err(|fault| on_line(node.line, fault))?;
                listed.into_iter().for_each(|point| owners[point] = owner);
            }
        }
        let mut main_line = std::iter::successors(self.nodes.first(), |node| {
            Some(&self.nodes[*node.children.first()?])
        });
        let mover = stated
            .or_else(|| main_line.find_map(mover_in))
            .unwrap_or(Seat::from_index((handicap > 1).into()));
        // Some servers give only the number of stones.
        if mover == Seat::SECOND && owners.iter().all(Option::is_none) {
            for stone in fixed_handicap(size, handicap).unwrap_or_default() {
                owners[stone.point()] = Some(Seat::FIRST);
            }
        }
        checked(Position::new(Board::with_stones(size, |point| owners[point]), mover))
    }

    /// Adds a node and its first descendants to `line`, and the others as its variations.
    fn follow(
        &mut self,
        mut place: usize,
        mut state: Position,
        played: usize,
        depth: usize,
        line: &mut Variation<Move>,
    ) -> Result<(), Message> {
        loop {
            let node = &self.nodes[place];
            self.apply(place, &mut state, played, depth, line)
                .map_err(|fault| on_line(node.line, fault))?;
            let Some((&next, others)) = node.children.split_first() else { return Ok(()) };
            for &other in others {
                if depth == MAX_VARIATION_DEPTH {
                    return Err(message!("variations-too-deep", levels = MAX_VARIATION_DEPTH));
                }
                let mut variation = Variation::EMPTY;
                if let Err(problem) = self.follow(
                    other,
                    state.clone(),
                    played + line.moves.len(),
                    depth + 1,
                    &mut variation,
                ) {
                    self.side_fault.get_or_insert(message!("in-variation", problem = problem));
                }
                line.last_annotation().variations.push(variation);
            }
            place = next;
        }
    }

    /// Not inlined, so that the positions it holds are not on the stack of every variation.
    #[inline(never)]
    fn apply(
        &mut self,
        place: usize,
        state: &mut Position,
        played: usize,
        depth: usize,
        line: &mut Variation<Move>,
    ) -> Result<(), Message> {
        let (node, in_preamble) = (&self.nodes[place], place < self.preamble);
        if !in_preamble {
            self.set_up(node, state, line)?;
            if let (None, Some(colour)) = (mover_in(node), node.value("PL")) {
                self.give_turn(read_colour(colour), state, line);
            }
        }
        for (name, values) in &node.properties {
            let Some(seat) = COLOURS.iter().position(|colour| colour == name) else { continue };
            for value in values {
                let number = played + line.moves.len() + 1;
                let at_move = |problem| message!("at-move", number = number, problem = problem);
                let foul =
                    self.play(Seat::from_index(seat), value, state, line).map_err(at_move)?;
                if let Some(foul) = foul.filter(|_| depth == 0) {
                    self.warning.get_or_insert(message!(
                        "note-other-rules",
                        line = node.line,
                        problem = foul
                    ));
                }
            }
        }
        for (name, values) in &node.properties {
            let (name, header) = (name.as_str(), HEADERS.iter().find(|(known, _)| known == name));
            let of_the_start = in_preamble && (name == "PL" || OF_THE_FILE.contains(&name));
            match header.filter(|_| in_preamble) {
                _ if of_the_start || COLOURS.contains(&name) || SETUP.contains(&name) => {}
                Some((_, header)) => {
                    // All but the game's comment are SimpleText, which has no tabs or line breaks.
                    let is_space = |letter: char| letter.is_ascii_whitespace() && name != "GC";
                    let value = unescape(&values.join(" ")).replace(is_space, " ");
                    self.headers.push(((*header).to_owned(), value))
                }
                None if name == "C" => {
                    line.last_annotation().comments.push(unescape(&values.join("\n")))
                }
                None => line.last_annotation().properties.push((name.to_owned(), values.clone())),
            }
        }
        Ok(())
    }

    /// Stones that are set up after play has begun.
    fn set_up(
        &mut self,
        node: &Node,
        state: &mut Position,
        line: &mut Variation<Move>,
    ) -> Result<(), Message> {
        // A rectangle is a few bytes of text, and hundreds of changes.
        if self.edits > MAX_PARTS {
            return Err(too_long());
        }
        let before = line.moves.len();
        for (kind, name) in SETUP.into_iter().enumerate() {
            for point in read_points(node.values(name), state.size())? {
                if state.board.cell(point).owner() != Move::EDITS[kind] {
                    self.game.advance(state, Move::edit(point, kind));
                    line.moves.push(Move::edit(point, kind).into());
                    self.edits += 1;
                }
            }
        }
        if line.moves.len() > before { checked(state.clone()).map(drop) } else { Ok(()) }
    }

    fn give_turn(&self, seat: Seat, state: &mut Position, line: &mut Variation<Move>) {
        if seat != state.mover {
            self.game.advance(state, Move::PASS);
            line.moves.push(Played { implied: true, ..Move::PASS.into() });
        }
    }

    /// Plays a move, and says what is wrong with it if only other rules allow it.
    fn play(
        &self,
        seat: Seat,
        value: &str,
        state: &mut Position,
        line: &mut Variation<Move>,
    ) -> Result<Option<Message>, Message> {
        let size = state.size();
        let is_pass = ["", "tt", "pass"].iter().any(|pass| value.trim().eq_ignore_ascii_case(pass));
        let place = (!is_pass).then(|| read_place(value, size)).transpose()?;
        let point = place.map(|(column, row)| point_at(column, size - 1 - row));
        if let Some(taken) = point.filter(|&point| state.board.cell(point) != Cell::Empty) {
            return Err(Foul::Occupied.explain(&vertex(taken), size));
        }
        self.give_turn(seat, state, line);
        let foul = point.and_then(|point| Some(state.foul(point)?.explain(&vertex(point), size)));
        let choice = point.map_or(Move::PASS, Move::at);
        self.game.advance(state, choice);
        line.moves.push(choice.into());
        Ok(foul)
    }
}

fn read_size(value: &str) -> Result<usize, Message> {
    let (columns, rows) = value.split_once(':').unwrap_or((value, value));
    columns
        .parse()
        .ok()
        .filter(|size| columns == rows && SIZES.contains(size))
        .ok_or_else(|| bad_size(value))
}

/// The number that `program` wrote for the komi, and what that is in points.
fn read_komi(value: &str, program: &str) -> Result<(f64, f64), Message> {
    // A unit may follow: "points", or 目, which 半 after it makes half a point more.
    let cleaned = text::clean(value).replace(',', ".");
    let amount = text::number(
        cleaned.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == ' '),
    );
    let half = if cleaned.ends_with('半') { 0.5 } else { 0.0 };
    match amount.map(|komi| komi + half).filter(|komi| komi.abs() <= MAX_KOMI) {
        // Fox's half point for a handicap game is small enough to be a real komi anywhere else.
        Some(komi @ (25.0 | 50.0)) if program.contains("foxwq") => Ok((komi, 0.5)),
        // Chinese records count in stones, each of which is two points.
        Some(komi @ (2.25 | 2.75 | 3.25 | 3.75)) if !program.starts_with("Langkah") => {
            Ok((komi, 2.0 * komi))
        }
        Some(komi) => Ok((komi, komi_in_points(komi))),
        None => {
            Err(message!("bad-option-value", name = "KM", value = value, accepts = "6.5, 7.5, 0"))
        }
    }
}
