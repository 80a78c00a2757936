//! A game that is written in Python. The searches stay in Rust, and ask Python about each state at most once.
//!
//! `langkah._game.Adapter` stands between this and the user's class, and has all that is not needed at each node.

mod calls;
mod entry;
mod key;
mod learning;
mod moves;
mod notation;
mod transpositions;

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

use langkah_core::{Game, Hidden, Message, Random, Seat, Terms, Turn, fault, message};
use langkah_lab::conformance::{MAX_PLIES, add_up_to_one, are_shares};
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PySet, PyString};

pub use calls::{stuck_threads, take_last_error};
pub use entry::entry;

use calls::call;
use moves::MoveTable;

/// The methods of the user's class, which are looked up once.
#[derive(Debug)]
struct Rules {
    adapter: Py<PyAny>,
    turn: Py<PyAny>,
    moves: Py<PyAny>,
    play: Py<PyAny>,
    evaluate: Option<Py<PyAny>>,
    seats: usize,
    is_hidden: bool,
    table: MoveTable,
    /// In a small game, by the key of each state, the most plies to the end.
    heights: OnceLock<HashMap<u64, u32>>,
    /// If it lists all of its moves, their numbers with their actions.
    actions: OnceLock<Vec<(u32, usize)>>,
}

#[derive(Clone, Debug)]
pub struct PythonGame {
    rules: Arc<Rules>,
    /// Whether its agents allow for chance.
    has_chance: bool,
    /// The engine's points for one unit of the evaluation.
    scale: f64,
}

/// A state's legal moves: their numbers in the table, and the user's own objects.
#[derive(Debug, Default)]
struct Listed {
    numbers: Vec<u32>,
    objects: Vec<Py<PyAny>>,
}

/// A state of the user's, with what is known of it so far.
#[derive(Debug)]
pub struct Node {
    value: Py<PyAny>,
    turn: Turn,
    /// The seat to move, or in a finished game the one that would have been.
    mover: Seat,
    plies: usize,
    /// The same in all the states that follow from one start. Only those share what Python has said, so
    /// a replay still finds a method whose answer varies.
    origin: u64,
    is_plain: bool,
    listed: OnceLock<Arc<Listed>>,
    /// The odds at a turn of chance, and the payoffs of a finished game.
    shares: OnceLock<Vec<f64>>,
    key: OnceLock<u64>,
    /// For a view: its seat, and a whole state that agrees with it, on which moves can be tried.
    seen: Option<(Seat, OnceLock<State>)>,
}

pub type State = Arc<Node>;

impl Node {
    fn new(value: Py<PyAny>, turn: Turn, mover: Seat, plies: usize) -> Self {
        static ORIGINS: AtomicU64 = AtomicU64::new(0);
        let (listed, shares, key) = Default::default();
        Self {
            value,
            turn,
            mover: turn.seat().unwrap_or(mover),
            plies,
            origin: ORIGINS.fetch_add(1, Ordering::Relaxed),
            is_plain: false,
            listed,
            shares,
            key,
            seen: None,
        }
    }
}

/// As `get_or_init`, but no thread waits for another, which may be waiting for the GIL.
fn cached<T>(cell: &OnceLock<T>, make: impl FnOnce() -> T) -> &T {
    cell.get().unwrap_or_else(|| {
        let made = make();
        cell.get_or_init(|| made)
    })
}

impl PythonGame {
    /// Calls a method of the adapter with a state.
    fn ask<T: for<'a, 'py> FromPyObject<'a, 'py>>(&self, method: &str, state: &Node) -> T {
        call(|python| {
            self.rules
                .adapter
                .bind(python)
                .call_method1(method, (&state.value,))?
                .extract()
                .map_err(Into::into)
        })
    }

    fn text(&self, value: &Bound<PyAny>) -> PyResult<String> {
        self.rules.adapter.bind(value.py()).call_method1("write", (value,))?.extract()
    }

    /// The fault of a method that has given the wrong kind of thing.
    fn misfit(method: &str, given: &Bound<PyAny>, wanted: Message) -> ! {
        let given = given.repr().map(|text| text.to_string()).unwrap_or_default();
        fault::raise(message!(
            "game-gave",
            method = method,
            given = langkah_core::text::printable(&given, 120),
            wanted = wanted
        ))
    }

    fn node(&self, value: Bound<PyAny>, mover: Seat, plies: usize) -> PyResult<State> {
        self.ask_turn(value, mover, plies).map(Arc::new)
    }

    fn ask_turn(&self, value: Bound<PyAny>, mover: Seat, plies: usize) -> PyResult<Node> {
        let said = self.rules.turn.bind(value.py()).call1((&value,))?;
        let turn = match () {
            () if said.is_none() => Turn::Over,
            () if said.cast::<PyString>().is_ok_and(|word| word == "chance") => {
                match self.has_chance {
                    true => Turn::Chance,
                    false => fault::raise(message!("game-unstated-chance")),
                }
            }
            () => match said.extract::<usize>() {
                Ok(seat @ 1..) if seat <= self.rules.seats => {
                    Turn::Seat(Seat::from_index(seat - 1))
                }
                _ => Self::misfit(
                    "turn",
                    &said,
                    message!("game-wants-turn", seats = self.rules.seats),
                ),
            },
        };
        Ok(Node::new(value.unbind(), turn, mover, plies))
    }

    fn listed<'a>(&self, state: &'a Node) -> &'a Arc<Listed> {
        cached(&state.listed, || match state.turn {
            Turn::Over => Arc::default(),
            _ => Arc::new(call(|python| {
                let given = self.rules.moves.bind(python).call1((&state.value,))?;
                // The order of a set differs from run to run.
                let is_set =
                    given.is_instance_of::<PySet>() || given.is_instance_of::<PyFrozenSet>();
                let given = if is_set {
                    self.rules.adapter.bind(python).call_method1("in_order", (given,))?
                } else {
                    given
                };
                let Some(items) =
                    given.try_iter().ok().filter(|_| !given.is_instance_of::<PyString>())
                else {
                    Self::misfit("moves", &given, message!("game-wants-list"))
                };
                let mut listed = Listed::default();
                for item in items {
                    let item = item?;
                    listed.numbers.push(self.rules.table.number(&item)?);
                    listed.objects.push(item.unbind());
                }
                if listed.numbers.is_empty() {
                    fault::raise(message!(
                        "game-no-moves",
                        state = self.text(state.value.bind(python))?
                    ));
                }
                self.rules.table.refuse_twins(&listed.numbers);
                Ok(listed)
            })),
        })
    }

    /// The place of a move among a state's.
    fn place(&self, state: &Node, choice: u32) -> usize {
        let place = self.listed(state).numbers.iter().position(|&own| own == choice);
        place.unwrap_or_else(|| {
            fault::raise(message!("game-move-vanished", choice = self.rules.table.word(choice)))
        })
    }

    fn deal_with(&self, view: &Node, seed: u64) -> State {
        call(|python| {
            let dealt =
                self.rules.adapter.bind(python).call_method1("deal", (&view.value, seed))?;
            self.node(dealt, view.mover, view.plies)
        })
    }

    /// The state itself, or for a view one that agrees with it. So the user's rules never meet an unseen card.
    fn whole<'a>(&self, state: &'a State) -> &'a State {
        state.seen.as_ref().map_or(state, |(_, sample)| cached(sample, || self.deal_with(state, 0)))
    }

    /// A view of `whole` that the user's method has given. Whose turn it is, and how a game ended, are no secret.
    fn as_view(&self, whole: &State, value: Py<PyAny>, seat: Seat) -> State {
        let view = Node {
            seen: Some((seat, OnceLock::new())),
            ..Node::new(value, whole.turn, whole.mover, whole.plies)
        };
        let is_others = whole.turn.seat().is_some_and(|mover| mover != seat);
        _ = view.listed.set(if is_others { Arc::default() } else { self.listed(whole).clone() });
        if whole.turn.seat().is_none() {
            _ = view.shares.set(self.shares(whole).to_vec());
        }
        Arc::new(view)
    }

    fn shares<'a>(&self, state: &'a Node) -> &'a Vec<f64> {
        cached(&state.shares, || {
            call(|python| {
                let adapter = self.rules.adapter.bind(python);
                if state.turn == Turn::Over {
                    let given = adapter.call_method1("payoffs", (&state.value,))?;
                    let shares = given.extract::<Vec<f64>>().ok();
                    let shares = shares
                        .filter(|shares| shares.len() == self.rules.seats && are_shares(shares));
                    let wanted = || message!("game-wants-payoffs", seats = self.rules.seats);
                    return Ok(shares.unwrap_or_else(|| Self::misfit("payoffs", &given, wanted())));
                }
                let given =
                    adapter.call_method1("odds", (&state.value, &self.listed(state).objects))?;
                let odds: Vec<f64> = given.extract().unwrap_or_else(|_| {
                    Self::misfit("odds", &given, message!("game-wants-number"))
                });
                if !add_up_to_one(&odds) {
                    let sum = format!("{:.4}", odds.iter().sum::<f64>());
                    fault::raise(message!(
                        "game-bad-odds",
                        sum = sum,
                        state = self.text(state.value.bind(python))?
                    ));
                }
                Ok(odds)
            })
        })
    }
}

impl Game for PythonGame {
    type State = State;
    /// A number in the table of moves.
    type Move = u32;
    type Moves = Vec<u32>;

    fn seats(&self) -> usize {
        self.rules.seats
    }

    fn start(&self, deal: &mut Random) -> State {
        call(|python| {
            self.node(
                self.rules.adapter.bind(python).call_method1("start", (deal.bits(),))?,
                Seat::FIRST,
                0,
            )
        })
    }

    fn turn(&self, state: &State) -> Turn {
        state.turn
    }

    fn list_moves(&self, state: &State, moves: &mut Vec<u32>) {
        moves.extend(&self.listed(state).numbers);
    }

    fn count_moves(&self, state: &State) -> usize {
        self.listed(state).numbers.len()
    }

    fn play(&self, state: &State, choice: u32) -> State {
        if let Some((seat, _)) = state.seen {
            return self.view(&self.play(self.whole(state), choice), seat);
        }
        if state.plies == MAX_PLIES {
            fault::raise(message!("game-never-ends", plies = MAX_PLIES));
        }
        let object = &self.listed(state).objects[self.place(state, choice)];
        let next = Seat::from_index((state.mover.index() + 1) % self.rules.seats);
        call(|python| {
            let (value, play) = (state.value.bind(python), self.rules.play.bind(python));
            // Only a state that could be changed is worth the watch.
            let before = (!state.is_plain && !key::is_frozen(value))
                .then(|| self.text(value))
                .transpose()?;
            let after = play.call1((value, object))?;
            if let Some(before) =
                before.filter(|before| self.text(value).is_ok_and(|now| now != *before))
            {
                fault::raise(message!(
                    "game-changed-in-place",
                    choice = self.rules.table.word(choice),
                    state = before
                ));
            }
            if after.is_none() {
                Self::misfit("play", &after, message!("game-wants-state"));
            }
            let (origin, plies, is_plain) = (state.origin, state.plies + 1, key::is_plain(&after));
            let make = |value| {
                Ok(Arc::new(Node { origin, is_plain, ..self.ask_turn(value, next, plies)? }))
            };
            // A game has 8 seats at most, and fewer than 2¹⁴ plies.
            let context = origin << 17 | (plies << 3 | next.index()) as u64;
            if is_plain { transpositions::state_of(after, context, make) } else { make(after) }
        })
    }

    fn payoff(&self, state: &State, seat: Seat) -> f64 {
        if state.turn == Turn::Over {
            self.shares(state)[seat.index()]
        } else {
            1.0 / self.seats() as f64
        }
    }

    fn outcome(&self, state: &State, seat: Seat) -> langkah_core::Outcome {
        use langkah_core::Outcome::{Draw, Loss, Win};
        // One who plays alone wins with more than half. An even share may have been rounded.
        match self.payoff(state, seat) * self.seats().max(2) as f64 - 1.0 {
            1e-6.. => Win,
            ..-1e-6 => Loss,
            _ => Draw,
        }
    }

    fn odds(&self, state: &State, result: u32) -> f64 {
        if state.turn == Turn::Chance {
            self.shares(state)[self.place(state, result)]
        } else {
            1.0 / self.count_moves(state) as f64
        }
    }

    fn view(&self, state: &State, seat: Seat) -> State {
        if !self.rules.is_hidden || state.seen.is_some() {
            return state.clone();
        }
        let value = call(|python| {
            self.rules.adapter.call_method1(python, "view", (&state.value, seat.number()))
        });
        self.as_view(state, value, seat)
    }
}

impl Hidden for PythonGame {
    type Dealer = State;

    fn is_whole(&self, state: &State) -> bool {
        state.seen.is_none()
    }

    fn dealer(&self, view: &State) -> State {
        view.clone()
    }

    fn deal(&self, view: &State, random: &mut Random) -> State {
        if self.is_whole(view) { view.clone() } else { self.deal_with(view, random.bits()) }
    }
}

impl Terms for PythonGame {
    const TERMS: &[&str] = &["evaluate"];

    fn term(&self, _: usize, state: &State, seat: Seat) -> f64 {
        let Some(evaluate) = self.rules.evaluate.as_ref().filter(|_| state.turn != Turn::Over)
        else {
            return 0.0;
        };
        let state = self.whole(state);
        call(|python| {
            let given = evaluate.bind(python).call1((&state.value, seat.number()))?;
            let value = given.extract::<f64>().ok().filter(|value| value.is_finite());
            Ok(value
                .unwrap_or_else(|| Self::misfit("evaluate", &given, message!("game-wants-number"))))
        })
    }
}
