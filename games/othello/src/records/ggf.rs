//! GGF, the format of the Generic Game Server: `(;GM[Othello]BO[8 … *]B[f5/1.5/0.2]W[d6];)`.

use std::fmt::Write;
use std::io::Read;

use langkah_core::notation::MoveReader;
use langkah_core::text::{self, Lines};
use langkah_core::{Game, Message, Notation, Seat, message};
use langkah_runtime::record::{Entry, Item, Items, Played, Record};
use winnow::ascii::{alphanumeric1, multispace0, take_escaped};
use winnow::combinator::{delimited, preceded};
use winnow::token::{any, take_till};
use winnow::{Parser, Result as Parsed};

use crate::{Othello, Position};

/// GGF's tags, and the names that records give them.
const HEADERS: [(&str, &str); 8] = [
    ("EV", "Event"),
    ("PC", "Site"),
    ("DT", "Date"),
    ("PB", "Black"),
    ("PW", "White"),
    ("RB", "BlackElo"),
    ("RW", "WhiteElo"),
    ("RE", "Result"),
];

const MAX_GAME_BYTES: usize = 1 << 20;

pub fn read<'a>(game: &'a Othello, bytes: impl Read + 'a) -> Items<'a, Othello> {
    Box::new(Reader {
        game,
        lines: Lines::new(bytes),
        line: String::new(),
        used: 0,
        number: 0,
        failure: None,
    })
}

/// Cuts the text into games, which may share a line or take several.
struct Reader<'a, R> {
    game: &'a Othello,
    lines: Lines<R>,
    line: String,
    /// How much of `line` has been read.
    used: usize,
    number: usize,
    failure: Option<Message>,
}

impl<R: Read> Reader<'_, R> {
    /// Moves to the next line. `None` at the end, or at a line that cannot be read.
    fn advance(&mut self) -> Option<()> {
        (self.line, self.used) = (String::new(), 0);
        let (number, line) = self.lines.next()?;
        self.number = number;
        self.line = line.map_err(|failure| self.failure = Some(failure)).ok()?;
        Some(())
    }

    /// The text from here to the game's `;)`. A game that lacks one ends where the next begins.
    fn body(&mut self) -> (String, bool) {
        let (mut body, mut in_value, mut escaped) = (String::new(), false, false);
        loop {
            let rest = &self.line[self.used..];
            for (index, letter) in rest.char_indices() {
                let closes = !in_value && rest[index..].starts_with(";)");
                if closes
                    || rest[index..].starts_with(if in_value { "(;GM[" } else { "(;" }) && !escaped
                {
                    self.used += index;
                    return (body + &rest[..index], closes);
                }
                in_value = if in_value { escaped || letter != ']' } else { letter == '[' };
                escaped = letter == '\\' && !escaped;
            }
            body += rest;
            body.push(' ');
            if self.advance().is_none() || body.len() > MAX_GAME_BYTES {
                return (body, false);
            }
        }
    }
}

impl<R: Read> Iterator for Reader<'_, R> {
    type Item = Item<Othello>;

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            if let Some(failure) = self.failure.take() {
                return Some(Entry::failed(failure).at(self.number));
            }
            let rest = &self.line[self.used..];
            let opening = rest.find("(;");
            // Counts and titles may stand between games, but tags there are a game's remains.
            if rest[..opening.unwrap_or(rest.len())].contains("];)") {
                self.used += opening.unwrap_or(rest.len());
                return Some(Entry::failed(message!("ggf-unopened")).at(self.number));
            }
            if let Some(opening) = opening {
                self.used += opening + 2;
                let line = self.number;
                let (body, closed) = self.body();
                return Some(read_game(self.game, &body, closed).at(line));
            }
            if self.advance().is_none() && self.failure.is_none() {
                return None;
            }
        }
    }
}

fn property<'a>(input: &mut &'a str) -> Parsed<(&'a str, &'a str)> {
    let value = take_escaped(take_till(1.., [']', '\\']), '\\', any);
    (preceded(multispace0, alphanumeric1), preceded(multispace0, delimited('[', value, ']')))
        .parse_next(input)
}

fn unescape(value: &str) -> String {
    let mut letters = value.chars();
    std::iter::from_fn(|| {
        letters.next().and_then(|letter| if letter == '\\' { letters.next() } else { Some(letter) })
    })
    .collect()
}

/// Other programs know no escape for a square bracket, so it becomes a round one.
fn escape(value: &str) -> String {
    value
        .replace('\\', "\\\\")
        .replace('[', "(")
        .replace(']', ")")
        .replace("(;", "\\(;")
        .replace(['\n', '\r'], " ")
}

fn read_game(game: &Othello, mut body: &str, closed: bool) -> Entry<Othello> {
    let mut record = Record::new(game, game.initial_state(0));
    let mut reader = MoveReader::new(game, &record.start);
    let mut ending = Ok(());
    while ending.is_ok() && !body.trim().is_empty() {
        let rest = body;
        ending = match property(&mut body) {
            Ok((tag, value)) => apply(&mut record, &mut reader, &tag.to_uppercase(), value),
            Err(_) => Err(message!("ggf-bad-tag", text = text::printable(rest.trim(), 30))),
        };
    }
    Entry::new(record, ending.and(if closed { Ok(()) } else { Err(message!("ggf-unclosed")) }))
}

fn apply(
    record: &mut Record<Othello>,
    reader: &mut MoveReader<Othello>,
    tag: &str,
    value: &str,
) -> Result<(), Message> {
    match tag {
        "GM" if text::find_name(value, &["othello", "reversi"]).is_some() => {}
        // SGF looks like GGF, but numbers its games.
        "GM" if value == "2" => return Err(message!("othello-sgf")),
        "GM" if value == "1" => {
            return Err(message!("saved-other-game", found = "go", asked = "othello"));
        }
        "GM" => return Err(message!("saved-other-game", found = value, asked = "othello")),
        "BO" if record.moves.is_empty() => {
            record.start = read_board(&record.game, value)?;
            reader.state = record.start;
        }
        "BO" => return Err(message!("ggf-bad-tag", text = tag)),
        "B" | "W" => {
            read_move(record, reader, if tag == "B" { Seat::FIRST } else { Seat::SECOND }, value)?
        }
        _ => {
            let name =
                HEADERS.iter().find(|(known, _)| *known == tag).map_or(tag, |(_, name)| name);
            record.headers.push((name.to_owned(), unescape(value)));
        }
    }
    Ok(())
}

fn read_board(game: &Othello, value: &str) -> Result<Position, Message> {
    let value = text::clean(value);
    match value.split_once(' ').unwrap_or((&value, "")) {
        (size, squares) if size == game.size.side.to_string() => game.read_position(squares),
        (size, _) => Err(message!("othello-other-size", size = size, side = game.size.side)),
    }
}

/// `square/value/time`, where the time may have minutes and hours before it.
fn read_move(
    record: &mut Record<Othello>,
    reader: &mut MoveReader<Othello>,
    seat: Seat,
    value: &str,
) -> Result<(), Message> {
    let value = text::clean(value);
    let mut fields = value.split('/').map(str::trim);
    let word = fields.next().unwrap_or_default();
    // Servers let both sides pass after the last move.
    if reader.state.over
        && record
            .game
            .read_move(&reader.state, word)
            .is_some_and(|choice| record.game.is_pass(choice))
    {
        return Ok(());
    }
    reader.read_word(word)?;
    if reader.state.mover == seat {
        let problem = message!("ggf-wrong-colour", word = word, seat = record.game.seat_name(seat));
        return Err(message!("at-move", number = record.moves.len() + 1, problem = problem));
    }
    record.moves.extend(reader.moves.drain(..).map(Played::from));
    if let Some(played) = record.moves.last_mut() {
        played.value = fields.next().and_then(text::number);
        let in_seconds = |time: &str| {
            time.split(':').try_fold(0.0, |sum, part| Some(60.0 * sum + text::number(part)?))
        };
        played.seconds = fields.next().and_then(in_seconds);
    }
    Ok(())
}

pub fn write(record: &Record<Othello>) -> Result<String, Message> {
    let (game, end) = (&record.game, record.last_position());
    let mut headers = record.headers.clone();
    let mut supply = |name: &str, value: Option<String>| {
        headers.extend(
            value.filter(|_| record.header(name).is_none()).map(|value| (name.to_owned(), value)),
        );
    };
    supply("Black", record.players.first().cloned());
    supply("White", record.players.get(1).cloned());
    let side = game.size.side;
    supply("TY", Some(side.to_string()));
    let (black, white) = end.sides(Seat::FIRST);
    supply("Result", end.over.then(|| format!("{:+}", game.size.final_margin(black, white))));

    let mut ggf = String::from("(;GM[Othello]");
    for (name, value) in &headers {
        let tag =
            HEADERS.iter().find(|(_, known)| known == name).map_or(name.as_str(), |(tag, _)| tag);
        // Edax takes a game with a longer tag for an empty one.
        if (1..=2).contains(&tag.len())
            && tag.bytes().all(|byte| byte.is_ascii_uppercase())
            && text::find_name(tag, &["GM", "BO", "B", "W"]).is_none()
        {
            _ = write!(ggf, "{tag}[{}]", escape(value));
        }
    }
    let start = game.write_position(&record.start).replace('X', "*");
    let rows: Vec<_> = (0..side).map(|row| &start[side * row..][..side]).collect();
    _ = write!(ggf, "BO[{side} {}{}]", rows.join(" "), &start[side * side..]);
    let mut state = record.start;
    for played in &record.moves {
        let number = |number: Option<f64>| number.map(text::write_number).unwrap_or_default();
        let fields =
            [game.write_move(&state, played.choice), number(played.value), number(played.seconds)];
        _ = write!(
            ggf,
            "{}[{}]",
            ['B', 'W'][state.mover.index()],
            fields.join("/").trim_end_matches('/')
        );
        state = game.play(&state, played.choice);
    }
    Ok(ggf + ";)")
}

/// Whether a file that begins so is GGF. A saved game might hold the same signs in a comment.
pub fn recognises(head: &[u8]) -> bool {
    Lines::new(head)
        .any(|(_, line)| line.is_ok_and(|line| line.contains("(;") && !line.starts_with('{')))
}
