//! Langkah's own protocol: a JSON object to a line. docs/bots.md describes it, and every later
//! release must speak it.

use langkah_arena::outside::{
    Cause, ExternalAgent, Fault, GameStart, MoveReply, MoveRequest, Step,
};
use langkah_core::{Message, Seat};
use serde_json::{Value, json};

use super::process::{Deadline, Program};

const VERSION: u32 = 1;

pub struct Bot {
    program: Program,
    seat: Seat,
    seats: usize,
    /// A game may end before every seat has been told of it.
    has_begun: bool,
}

fn with_moves(mut request: Value, steps: &[Step]) -> String {
    request["moves"] = steps.iter().map(|(_, word)| word.as_str()).collect();
    request["movers"] = steps.iter().map(|(seat, _)| seat.map(Seat::number)).collect();
    request.to_string()
}

impl Bot {
    pub fn new(program: Program) -> Self {
        Self { program, seat: Seat::FIRST, seats: 0, has_begun: false }
    }

    /// Sends a request, and gives what `read` finds in the reply.
    fn ask<T>(
        &mut self,
        request: String,
        deadline: Deadline,
        read: fn(&Value) -> Option<T>,
    ) -> Result<T, Fault> {
        self.program.send(request);
        let mut line = String::new();
        while line.is_empty() {
            line = self.program.receive(deadline)?;
        }
        let reply = serde_json::from_str(&line).ok();
        reply.as_ref().and_then(read).ok_or_else(|| Cause::Protocol.with(&line))
    }

    fn handshake(&mut self, request: &Value) -> Result<(), Fault> {
        let is_ready = |reply: &Value| (reply["ready"] == true).then_some(());
        self.ask(request.to_string(), self.program.deadline(None), is_ready)
    }
}

impl ExternalAgent for Bot {
    fn validate(&mut self) -> Result<(), Message> {
        self.program.check_starts()
    }

    fn begin(&mut self, game_start: &GameStart) -> Result<(), Fault> {
        (self.seat, self.seats, self.has_begun) = (game_start.seat, game_start.seats, true);
        let request = json!({
            "type": "start",
            "protocol": VERSION,
            "game": game_start.game,
            "seat": game_start.seat.number(),
            "seats": game_start.seats,
            "seed": game_start.seed,
            "position": game_start.start,
            "base_ms": game_start.clock.and_then(|clock| clock.base_ms),
            "increment_ms": game_start.clock.and_then(|clock| clock.base_ms.and(Some(clock.move_ms))),
        });
        // What a bot does after a game, such as exiting, is not held against it in the next.
        self.program.clear_stderr();
        if self.program.is_running()
            && self.program.unasked().is_none()
            && self.handshake(&request).is_ok()
        {
            return Ok(());
        }
        self.program.start()?;
        self.handshake(&request)
    }

    fn choose(&mut self, question: &MoveRequest) -> Result<MoveReply, Fault> {
        if let Some(line) = self.program.unasked() {
            return Err(Cause::Flood.with(&line));
        }
        let (allowance, seats) = (question.allowance, self.seats);
        let time = allowance.map(|allowance| allowance.advised).or(self.program.spec.time);
        let left = allowance.and_then(|allowance| allowance.left);
        let request = json!({
            "type": "turn",
            "seat": self.seat.number(),
            "position": question.position,
            "legal": question.legal,
            "time_ms": time.map(|time| time.as_millis() as u64),
            "clocks_ms": left.map(|left| left.map(|time| time.as_millis() as u64)[..seats].to_vec()),
        });
        let read = |reply: &Value| {
            // Where moves are numbers, as in Connect Four, a bot may well send one.
            let number = reply["move"].as_u64().map(|number| number.to_string());
            let choice = reply["move"].as_str().map(str::to_owned).or(number)?;
            Some(MoveReply { choice, nodes: reply["nodes"].as_u64().unwrap_or(0) })
        };
        let answer =
            self.ask(with_moves(request, question.moves), self.program.deadline(allowance), read)?;
        if answer.choice == "resign" { Err(Cause::Resignation.with("")) } else { Ok(answer) }
    }

    fn end(&mut self, moves: &[Step], payoffs: &[f64]) {
        if std::mem::take(&mut self.has_begun) {
            self.program.send(with_moves(json!({ "type": "end", "payoffs": payoffs }), moves));
        }
    }

    fn terminate(&mut self) -> (String, String) {
        self.program.terminate()
    }
}
