//! Pig, a dice game, for three players.

use langkah::GameEntry;
use langkah::board::Board;
use langkah::game::{
    Criteria, Game, Message, MoveArray, Multiplayer, Notation, Random, Seat, Terms, Turn,
};

const SEATS: usize = 3;
const TARGET: u8 = 30;

const RULES: &str =
    "On your turn, roll the die as often as you dare. Each roll adds to your turn's total.
Hold to add that total to your score. A 1 loses the total, and ends your turn.
The first to reach 30 wins.";

pub fn entry() -> GameEntry {
    GameEntry::builder("pig", Pig)
        .describe("Pig", "Roll or hold. A 1 loses what you have not banked.", RULES)
        .chance()
        .multiplayer()
        .into()
}

#[derive(Clone)]
pub struct Pig;

#[derive(Clone, Copy, Debug)]
pub struct State {
    scores: [u8; SEATS],
    mover: Seat,
    /// What the mover has rolled in this turn.
    total: u8,
    is_rolling: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    Roll,
    Hold,
    /// What chance plays.
    Face(u8),
}

impl State {
    /// A seat's score, if the mover held now.
    fn points(&self, seat: Seat) -> u8 {
        self.scores[seat.index()] + if seat == self.mover { self.total } else { 0 }
    }

    fn next_turn(self) -> Self {
        let mover = Seat::from_index((self.mover.index() + 1) % SEATS);
        Self { mover, total: 0, is_rolling: false, ..self }
    }
}

impl Game for Pig {
    type State = State;
    type Move = Move;
    type Moves = MoveArray<Move, 6>;

    fn seats(&self) -> usize {
        SEATS
    }

    fn start(&self, _: &mut Random) -> State {
        State { scores: [0; SEATS], mover: Seat::FIRST, total: 0, is_rolling: false }
    }

    fn turn(&self, state: &State) -> Turn {
        if state.points(state.mover) >= TARGET {
            Turn::Over
        } else if state.is_rolling {
            Turn::Chance
        } else {
            Turn::Seat(state.mover)
        }
    }

    fn list_moves(&self, state: &State, moves: &mut Self::Moves) {
        match self.turn(state) {
            Turn::Over => {}
            Turn::Chance => moves.extend((1..=6).map(Move::Face)),
            Turn::Seat(_) if state.total == 0 => moves.push(Move::Roll),
            Turn::Seat(_) => moves.extend([Move::Roll, Move::Hold]),
        }
    }

    fn play(&self, state: &State, choice: Move) -> State {
        match choice {
            Move::Roll => State { is_rolling: true, ..*state },
            Move::Face(1) => state.next_turn(),
            Move::Face(face) => State { total: state.total + face, is_rolling: false, ..*state },
            Move::Hold => {
                let mut next = state.next_turn();
                next.scores[state.mover.index()] += state.total;
                next
            }
        }
    }

    fn payoff(&self, end: &State, seat: Seat) -> f64 {
        f64::from(seat == end.mover)
    }
}

impl Notation for Pig {
    /// The three scores, the seat to move and its total: `12/0/20/1/8`. A `?` is a die in the air.
    fn write_position(&self, state: &State) -> String {
        let ([one, two, three], die) = (state.scores, if state.is_rolling { "?" } else { "" });
        format!("{one}/{two}/{three}/{}/{}{die}", state.mover.number(), state.total)
    }

    fn read_position(&self, text: &str) -> Result<State, Message> {
        let numbers: Result<Vec<u8>, _> =
            text.trim_end_matches('?').split('/').map(str::parse).collect();
        match numbers.as_deref() {
            Ok(&[one, two, three, seat @ 1..=3, total])
                if one.max(two).max(three) < TARGET && total < TARGET + 6 =>
            {
                Ok(State {
                    scores: [one, two, three],
                    mover: Seat::from_index(usize::from(seat) - 1),
                    total,
                    is_rolling: text.ends_with('?'),
                })
            }
            _ => Err(Message::text(
                "write three scores under 30, the seat to move and its total, as in 12/0/20/1/8",
            )),
        }
    }

    fn write_move(&self, _: &State, choice: Move) -> String {
        match choice {
            Move::Roll => "roll".to_owned(),
            Move::Hold => "hold".to_owned(),
            Move::Face(face) => format!("d{face}"),
        }
    }

    fn board(&self, state: &State) -> Board {
        let total =
            |seat| if seat == state.mover { format!("+{}", state.total) } else { String::new() };
        Board::labels(vec![
            state.scores.map(|score| score.to_string()).into(),
            Seat::all(SEATS).map(total).collect(),
        ])
    }
}

impl Terms for Pig {
    const TERMS: &[&str] = &["lead"];

    /// How far the seat is ahead of the best of the others.
    fn term(&self, _: usize, state: &State, seat: Seat) -> f64 {
        let others = Seat::all(SEATS).filter(|&other| other != seat);
        let best = others.map(|other| state.points(other)).max().unwrap_or(0);
        f64::from(state.points(seat)) - f64::from(best)
    }
}

impl Criteria for Pig {}

impl Multiplayer for Pig {
    const DEFAULT_DEPTH: u32 = 4;
}
