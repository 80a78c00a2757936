//! Langkah's own protocol: a JSON object to a line. docs/bots.md describes it, and every later
//! release must speak it.

use std::cell::RefCell;

use langkah_arena::outside::{
    Cause, ExternalAgent, Fault, GameStart, MoveReply, MoveRequest, Step,
};
use langkah_core::{Message, Seat};
use langkah_runtime::exploration::Exploration;
use serde_json::{Value, json};

use super::process::{Deadline, Program};
use super::questions;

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

    /// Sends a request, answers any questions, and gives what `read` finds in the reply.
    fn ask<T>(
        &mut self,
        request: String,
        deadline: Deadline,
        exploration: Option<&RefCell<Exploration>>,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Result<T, Fault> {
        self.program.send(request);
        loop {
            let line = self.program.receive(deadline)?;
            if line.is_empty() {
                continue;
            }
            let reply = serde_json::from_str(&line).unwrap_or_default();
            if let Some(answer) = read(&reply) {
                return Ok(answer);
            }
            match exploration
                .and_then(|exploration| questions::answer(&mut exploration.borrow_mut(), &reply))
            {
                Some(Ok(answer)) => self.program.send(answer),
                Some(Err(_)) => return Err(Cause::Question.with(&line)),
                None => return Err(Cause::Protocol.with(&line)),
            }
        }
    }

    fn handshake(&mut self, request: &Value) -> Result<(), Fault> {
        let is_ready = |reply: &Value| (reply["ready"] == true).then_some(());
        self.ask(request.to_string(), self.program.deadline(None), None, is_ready)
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
        let mut request = json!({
            "type": "turn",
            "seat": self.seat.number(),
            "position": question.position,
            "legal": question.legal,
            "time_ms": time.map(|time| time.as_millis() as u64),
            "clocks_ms": left.map(|left| left.map(|time| time.as_millis() as u64)[..seats].to_vec()),
        });
        if let Some(mut exploration) = question.exploration.map(RefCell::borrow_mut) {
            exploration.depth =
                exploration.depth.or(self.program.spec.depth.map(|depth| depth as u32));
            exploration.depth.into_iter().for_each(|depth| request["depth"] = depth.into());
        }
        let read = |reply: &Value| {
            let (choice, nodes) =
                (questions::word(&reply["move"])?, reply["nodes"].as_u64().unwrap_or(0));
            if let Some(exploration) = question.exploration {
                exploration.borrow_mut().claimed_value = reply["value"].as_f64();
            }
            Some(MoveReply { choice, nodes })
        };
        let (request, deadline) =
            (with_moves(request, question.moves), self.program.deadline(allowance));
        let answer = self.ask(request, deadline, question.exploration, read)?;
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
