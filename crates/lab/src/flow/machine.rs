//! A state machine to draw: a game's own, in its players' words.
//!
//! Every game's has the same shape. After each move one state checks the position, and leads to a
//! player's turn or to an ending. A game's words are the messages `machine-GAME-PART`. Where it has
//! none, as a user's game has not, they are `machine-PART`.

use langkah_core::{Game, Message, Notation, Seat, Turn};
use langkah_i18n::{Language, Translate};
use langkah_runtime::flow::Signal;
use langkah_runtime::{DynGame, DynState};
use schemars::JsonSchema;
use serde::Serialize;

/// The places of the first state, and of the one that checks the position.
pub(super) const START: usize = 0;
pub(super) const HUB: usize = 1;

/// States, and the ways between them.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Machine {
    /// The start first, and then the state that checks the position after each move.
    pub states: Vec<MachineState>,
    /// The ways from one to another.
    pub transitions: Vec<MachineTransition>,
    /// The index of the state that the game is in, if a position or moves were given.
    pub present: Option<usize>,
}

/// A state of a machine.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MachineState {
    /// In words.
    pub text: String,
    /// Whether the game has ended.
    pub is_final: bool,
}

/// A way from one state to another.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct MachineTransition {
    /// The index of the state before.
    pub from: usize,
    /// The index of the state after.
    pub to: usize,
    /// What brings it about, in words.
    pub text: String,
}

struct Builder<'a> {
    game: &'a DynGame,
    language: Language,
    machine: Machine,
}

impl Builder<'_> {
    /// The game's own words for a part, if it has any. `seat` is named in them.
    fn own_words(&self, part: &str, seat: &str) -> Option<String> {
        let id = format!("machine-{}-{part}", self.game.name());
        Message::new(id)
            .with("seat", seat)
            .try_render(self.language)
            .filter(|_| self.game.info().description.is_none())
    }

    fn words(&self, part: &str, seat: &str) -> String {
        self.own_words(part, seat).unwrap_or_else(|| {
            Message::new(format!("machine-{part}")).with("seat", seat).render(self.language)
        })
    }

    fn state(&mut self, part: &str, seat: &str, is_final: bool) -> usize {
        self.machine.states.push(MachineState { text: self.words(part, seat), is_final });
        self.machine.states.len() - 1
    }

    fn join(&mut self, from: usize, to: usize, part: &str, seat: &str) {
        self.machine.transitions.push(MachineTransition { from, to, text: self.words(part, seat) });
    }

    /// A state that the check leads to, and that leads back to it.
    fn round_trip(&mut self, part: &str, seat: &str) -> usize {
        let state = self.state(part, seat, false);
        self.join(HUB, state, &format!("to-{part}"), seat);
        self.join(state, HUB, &format!("from-{part}"), seat);
        state
    }

    fn ending(&mut self, part: &str, seat: &str) -> usize {
        let state = self.state(part, seat, true);
        self.join(HUB, state, &format!("to-{part}"), seat);
        state
    }
}

impl Machine {
    /// The machine of a game that begins at `start`, and now stands at `present`.
    pub(super) fn of(
        game: &DynGame,
        start: &DynState,
        present: Option<&DynState>,
        language: Language,
    ) -> Self {
        let (mut builder, signals) =
            (Builder { game, language, machine: Self::default() }, game.signals(start));
        let seats = || Seat::all(game.seats());
        let name = |seat: Seat| game.seat_name(seat).render(language);
        builder.state("start", "", false);
        builder.state("check", "", false);
        let opener = game
            .turn(start)
            .seat()
            .filter(|&seat| seat == Seat::FIRST && !game.info().hidden_information);
        builder.join(
            START,
            if opener.is_some() { HUB + 1 } else { HUB },
            if opener.is_some() { "begins" } else { "ready" },
            &name(Seat::FIRST),
        );
        let turns: Vec<_> = seats().map(|seat| builder.round_trip("turn", &name(seat))).collect();
        let [chance, pass] = [(Signal::ChanceToMove, "chance"), (Signal::NoMove, "pass")]
            .map(|(signal, part)| signals.contains(&signal).then(|| builder.round_trip(part, "")));
        // Partners have one ending between them.
        let mut wins: Vec<usize> = Vec::new();
        for seat in seats() {
            let team: Vec<_> = seats().filter(|&other| game.are_allies(seat, other)).collect();
            let names = team.iter().copied().map(name).collect::<Vec<_>>().join(" & ");
            wins.push(
                wins.get(team[0].index()).copied().unwrap_or_else(|| builder.ending("win", &names)),
            );
        }
        let may_draw =
            game.info().description.is_some() || builder.own_words("to-draw", "").is_some();
        let draw = may_draw.then(|| builder.ending("draw", ""));
        let place = |state: &DynState| match game.turn(state) {
            Turn::Seat(seat) => {
                pass.filter(|_| game.forced_pass(state).is_some()).or(Some(turns[seat.index()]))
            }
            Turn::Chance => chance,
            Turn::Over => {
                let most = seats().map(|seat| game.payoff(state, seat)).fold(0.0, f64::max);
                let mut endings = seats()
                    .filter(|&seat| game.payoff(state, seat) == most)
                    .map(|seat| wins[seat.index()]);
                endings.next().filter(|&first| endings.all(|other| other == first)).or(draw)
            }
        };
        Self { present: present.and_then(place), ..builder.machine }
    }
}
