//! EPD: a position, then operations such as `bm Qg6; id "WAC.001";`, which become its headers.

use cozy_chess::{Board, Move};
use langkah_core::notation::MoveReader;
use langkah_core::{Game, Message, message, text};
use langkah_runtime::capabilities::{Tags, take_tag};
use langkah_runtime::record::{Answer, Entry, Record, with_answer};

use crate::{Chess, fen, san};

/// The opcodes whose operands are moves.
const OF_MOVES: [&str; 6] = ["am", "bm", "pm", "pv", "sm", "sv"];

/// Reads a FEN and whatever follows it: operations, UCI's `moves`, or a suite's plain answer.
pub fn read(game: &Chess, line: &str) -> Entry<Chess> {
    let (state, rest) = match fen::read(game, line) {
        Ok(read) => read,
        Err(fault) => return Entry::failed(fault),
    };
    let game = &game.fitted_to(&state);
    if let Some(moves) = rest.strip_prefix("moves") {
        let mut reader = MoveReader::new(game, &state);
        let ending = reader.read(moves);
        let moves = reader.moves.into_iter().map(Into::into).collect();
        return Entry::new(Record { moves, ..Record::new(game, state) }, ending);
    }
    let notes = rest.trim_start_matches([';', ' ']);
    let first = notes.split([' ', ';']).next().unwrap_or_default();
    if first.contains(':') || text::number(first).is_some() || first.starts_with(['#', '%']) {
        return with_answer(game, state, notes);
    }
    let mut record = Record::new(game, state);
    let ending = read_operations(notes).and_then(|operations| apply(&mut record, operations));
    Entry::new(record, ending)
}

fn read_operations(text: &str) -> Result<Tags, Message> {
    let (mut quoted, mut last) = (false, ' ');
    let is_end = |letter| {
        quoted ^= letter == '"' && !(quoted && last == '\\');
        last = if last == '\\' { ' ' } else { letter };
        letter == ';' && !quoted
    };
    let read = |operation: &str| {
        let (code, operands) = operation.split_once(' ').unwrap_or((operation, ""));
        let operands = operands.trim();
        let inside = operands.strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        // A move here was meant to be played, and passing over it would give another position.
        let is_played = code.starts_with('c')
            && code.ends_with(|letter: char| letter.is_ascii_digit())
            && !text.contains([';', '"']);
        if !is_code(code) || is_played || operands.contains('\n') {
            return Err(message!("fen-left-over", text = operation));
        }
        // The quotes are kept only where writing would not put them back.
        let bare = inside.filter(|inside| {
            !inside.contains('"') && (is_string(code, inside) || OF_MOVES.contains(&code))
        });
        Ok((code.to_owned(), bare.unwrap_or(operands).to_owned()))
    };
    text.split(is_end).map(str::trim).filter(|operation| !operation.is_empty()).map(read).collect()
}

/// A word of letters, digits and underscores. `e4` and `Nf3` are moves, but `c4` and `D5` are opcodes.
fn is_code(code: &str) -> bool {
    code.starts_with(|letter: char| letter.is_ascii_alphabetic())
        && code.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_')
        && (!is_move(code) || code.len() == 2 && code.starts_with(['c', 'D']))
}

fn is_move(word: &str) -> bool {
    san::read(&Board::startpos(), word).is_some()
}

/// Whether operands are a string, and so need quotes. Other programs take bare ones for a number or for moves.
fn is_string(code: &str, operands: &str) -> bool {
    let is_numbered = code.starts_with(['c', 'v']) && code[1..].parse::<u8>().is_ok();
    let is_bare = operands.split_whitespace().all(|word| word.parse::<f64>().is_ok())
        || operands.split_whitespace().all(is_move);
    is_numbered
        || ["id", "eco", "nic"].contains(&code)
        || operands.contains(';')
        || !(OF_MOVES.contains(&code) || is_bare)
}

fn apply(record: &mut Record<Chess>, mut operations: Tags) -> Result<(), Message> {
    let [quiet, number] = ["hmvc", "fmvn"].map(|code| take_tag(&mut operations, code));
    if quiet.is_some() || number.is_some() {
        let (quiet, number) = (quiet.as_deref().unwrap_or("0"), number.as_deref().unwrap_or("1"));
        record.start =
            fen::read(&record.game, &format!("{} {quiet} {number}", four_fields(record).0))?.0;
    }
    record.headers = operations;
    record.answer = moves_to_mate(record)
        .map(|moves| Answer { value: moves.signum().into(), moves: Vec::new() });
    ["bm", "am"].into_iter().try_for_each(|code| named_moves(record, code).map(drop))
}

fn named_moves(record: &Record<Chess>, code: &str) -> Result<Vec<Move>, Message> {
    let words = text::words(record.header(code).unwrap_or_default());
    words.map(|word| MoveReader::legal_move(&record.game, &record.start, word)).collect()
}

/// Negative where it is the side to move that is mated.
fn moves_to_mate(record: &Record<Chess>) -> Option<i32> {
    record.header("dm")?.parse().ok()
}

/// Whether a solution's move is among the best and not among those to avoid, and its mate is as
/// quick as it should be; if any of those is given.
pub fn approves(record: &Record<Chess>, choice: Move, plies: usize) -> Option<bool> {
    let (best, avoided) = (named_moves(record, "bm").ok()?, named_moves(record, "am").ok()?);
    let in_time =
        moves_to_mate(record).map(|moves| moves.unsigned_abs() as usize == plies.div_ceil(2));
    let is_given = record.moves.is_empty() && (best.len() + avoided.len() > 0 || in_time.is_some());
    is_given.then(|| {
        (best.is_empty() || best.contains(&choice))
            && !avoided.contains(&choice)
            && in_time != Some(false)
    })
}

/// The last position's FEN without its counters, and the counters.
fn four_fields(record: &Record<Chess>) -> (String, Vec<String>) {
    let mut fields: Vec<_> =
        fen::write(&record.last_position()).split(' ').map(str::to_owned).collect();
    let counters = fields.split_off(4);
    (fields.join(" "), counters)
}

/// The last position. A record with no moves keeps its operations, which speak of its start.
pub fn write(record: &Record<Chess>) -> Result<String, Message> {
    let (mut line, counters) = four_fields(record);
    // PGN's tags are words with capitals, and so are the private opcodes of other programs.
    let is_from_pgn = ["Event", "Result", "White"].iter().any(|tag| record.header(tag).is_some());
    let is_tag = |code: &str| {
        is_from_pgn && code.starts_with(char::is_uppercase) && code.chars().all(char::is_alphabetic)
    };
    let is_operation = |code: &str| record.moves.is_empty() && is_code(code) && !is_tag(code);
    for (code, operands) in record.headers.iter().filter(|(code, _)| is_operation(code)) {
        let operands = operands.replace(char::is_control, " ");
        let is_quoted = || {
            let read = read_operations(&format!("{code} {operands}; noop"));
            operands.starts_with('"')
                && read.is_ok_and(|read| read.len() == 2 && read[0].1 == operands)
        };
        let plain = operands.replace('"', "'");
        line += &match () {
            () if is_quoted() => format!(" {code} {operands};"),
            () if is_string(code, &plain) => format!(" {code} \"{plain}\";"),
            () => format!(" {};", format!("{code} {plain}").trim_end()),
        };
    }
    if counters != ["0", "1"] {
        line += &format!(" hmvc {}; fmvn {};", counters[0], counters[1]);
    }
    Ok(line)
}
