//! `why`: the reasons for a move, each above the line that shows it.

use langkah::board::Board;
use langkah::lab::{Verdict, Why, WhyRequest};
use langkah::shell::with_outside_judges;
use langkah_core::{message, text};
use langkah_protocols::outside::spawn_judge;

use super::arguments;
use crate::console::{Console, Failure};
use crate::{drawing, input};

/// A point is drawn as a side's if it leans this far that way.
const OWNED: f64 = 0.4;

pub fn run(console: &Console, given: arguments::Why, seed: Option<u64>) -> Result<(), Failure> {
    let mut request = WhyRequest::new(input::open(console, given.place, seed)?.setup);
    (request.choice, request.agent) = (given.asked_move, given.asked_agent);
    let why = console.busy(|api| with_outside_judges(api.clone(), spawn_judge).why(&request))?;
    console.notes(&why.notes);
    let map = match why.ownership.is_empty() {
        true => String::new(),
        false => ownership_map(
            console,
            console.api.show(&request.setup.with_moves(&why.choice))?.board,
            &why.ownership,
        ),
    };
    console.reply(&why, || describe(console, &why) + &map)
}

fn describe(console: &Console, why: &Why) -> String {
    let verdict = match why.verdict {
        Verdict::Best => "best",
        Verdict::Inaccuracy => "inaccuracy",
        Verdict::Mistake => "mistake",
        Verdict::Blunder => "blunder",
        _ if why.share == Some(0.0) => "lost",
        _ => "good",
    };
    let mut lines = vec![
        console.say(&message!("why-verdict", choice = &why.text, verdict = verdict)),
        String::new(),
    ];
    let mut shown = Vec::new();
    for reason in &why.reasons {
        lines.push(format!("- {}", reason.text));
        if reason.line.len() > 1 && !shown.contains(&&reason.line) {
            lines.push(format!("    {}", text::printable(&reason.line_text.join(" "), usize::MAX)));
            shown.push(&reason.line);
        }
    }
    lines.join("\n").trim_end().to_owned()
}

/// The stones in capitals, and the points that each side is expected to end with in small letters.
fn ownership_map(console: &Console, mut board: Board, ownership: &[f64]) -> String {
    let Board::Grid(grid) = &mut board else { return String::new() };
    for (cell, &lean) in grid.cells.iter_mut().zip(ownership) {
        let owner = (lean.abs() >= OWNED).then_some(if lean > 0.0 { 1 } else { 2 });
        cell.marked = cell.seat.is_some() && owner.is_some() && cell.seat != owner;
        cell.symbol = cell
            .symbol
            .map(|stone| stone.to_ascii_uppercase())
            .or(owner.map(|seat| ['x', 'o'][seat - 1]));
    }
    format!("\n\n{}\n{}", drawing::board(&board).join("\n"), console.say(&message!("why-map-key")))
}
