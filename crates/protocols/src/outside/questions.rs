//! What a bot may ask before it moves: the result of a move, and the value of a position.

use langkah_core::{Game, Message, Notation, Seat, Turn};
use langkah_runtime::exploration::Exploration;
use serde_json::{Value, json};

/// A move. Where moves are numbers, as in Connect Four, a bot may well send one.
pub fn word(value: &Value) -> Option<String> {
    value.as_str().map(str::to_owned).or_else(|| Some(value.as_u64()?.to_string()))
}

/// A whole number has no decimal point, so that any reader takes it.
fn number(value: f64) -> Value {
    if value.fract() == 0.0 && value.abs() < 1e15 { json!(value as i64) } else { json!(value) }
}

fn describe(exploration: &mut Exploration, node: usize) -> Result<String, Message> {
    let (game, state) = (exploration.game.clone(), exploration.state(node)?);
    let (turn, moves) = (game.turn(state), game.moves(state));
    let payoffs = || Seat::all(game.seats()).map(|seat| number(game.payoff(state, seat)));
    let mut reply = json!({
        "type": "node",
        "node": node,
        "position": game.write_position(state),
        "turn": if turn == Turn::Chance { json!("chance") } else { json!(turn.seat().map(Seat::number)) },
        "legal": moves.iter().map(|&choice| game.write_move(state, choice)).collect::<Value>(),
        "payoffs": (turn == Turn::Over).then(|| payoffs().collect::<Value>()),
    });
    if turn == Turn::Chance {
        reply["odds"] = moves.iter().map(|&choice| game.odds(state, choice)).collect();
    }
    Ok(reply.to_string())
}

/// The line to send back, or `None` if this is no question.
pub fn answer(exploration: &mut Exploration, question: &Value) -> Option<Result<String, Message>> {
    let node = |key: &str| question[key].as_u64().and_then(|node| usize::try_from(node).ok());
    if let Some(node) = node("evaluate") {
        let value = exploration.evaluate(node);
        return Some(value.map(|value| format!(r#"{{"type":"value","value":{}}}"#, number(value))));
    }
    let child = exploration.play(node("from")?, &word(&question["play"])?);
    Some(child.and_then(|child| describe(exploration, child)))
}
