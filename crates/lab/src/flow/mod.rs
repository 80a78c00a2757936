//! The state machines of a game in play: its own, and the general one that play runs on.

mod figure;
mod machine;

pub use machine::{Machine, MachineState, MachineTransition};

use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};
use langkah_render::{Block, Page, Table};
use langkah_runtime::flow::{Phase, Signal, TRANSITIONS};
use langkah_runtime::{DynGame, DynState};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Format, Written};

/// The signals that every game can give.
const COMMON: [Signal; 5] =
    [Signal::Dealt, Signal::PersonToMove, Signal::AgentToMove, Signal::Finished, Signal::Played];

/// A state machine.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Flow {
    /// The phases that the game can be in, the first first.
    pub states: Vec<FlowState>,
    /// The ways from one to another.
    pub transitions: Vec<FlowTransition>,
    /// The phase that the game is in, if a position or moves were given.
    pub phase: Option<Phase>,
    /// The machine that the files show.
    pub machine: Machine,
    #[serde(skip)]
    title: String,
    #[serde(skip)]
    language: Language,
}

/// A state of the machine.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FlowState {
    /// As `play` gives it.
    pub phase: Phase,
    /// In words.
    pub text: String,
}

/// A row of the machine's table.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct FlowTransition {
    /// The phase before.
    pub from: Phase,
    /// The phase after.
    pub to: Phase,
    /// What brings it about, in words.
    pub text: String,
}

fn phase_name(phase: Phase) -> Message {
    match phase {
        Phase::Deal => message!("flow-deal"),
        Phase::Check => message!("flow-check"),
        Phase::Roll => message!("flow-roll"),
        Phase::Person => message!("flow-person"),
        Phase::Agent => message!("flow-agent"),
        Phase::Pass => message!("flow-pass"),
        Phase::Count => message!("flow-count"),
        _ => message!("flow-over"),
    }
}

fn signal_name(signal: Signal) -> Message {
    match signal {
        Signal::Dealt => message!("flow-dealt"),
        Signal::ChanceToMove => message!("flow-chance-to-move"),
        Signal::PersonToMove => message!("flow-person-to-move"),
        Signal::AgentToMove => message!("flow-agent-to-move"),
        Signal::NoMove => message!("flow-no-move"),
        Signal::Finished => message!("flow-finished"),
        Signal::Played => message!("flow-played"),
        Signal::CountDue => message!("flow-count-due"),
        Signal::Counted => message!("flow-counted"),
        Signal::PlayedOn => message!("flow-played-on"),
    }
}

/// The machines of a game that begins at `start`. `present` is where it now stands, if it is in play.
pub fn flow(
    game: &DynGame,
    start: &DynState,
    present: Option<(Phase, &DynState)>,
    language: Language,
) -> Flow {
    let own = game.signals(start);
    let rows = || {
        TRANSITIONS.iter().filter(|(_, signal, _)| COMMON.contains(signal) || own.contains(signal))
    };
    let mut phases = vec![Phase::Deal];
    while let Some(&(.., next)) =
        rows().find(|(from, _, to)| phases.contains(from) && !phases.contains(to))
    {
        phases.push(next);
    }
    let describe = |&(from, signal, to): &(Phase, Signal, Phase)| FlowTransition {
        from,
        to,
        text: signal_name(signal).render(language),
    };
    Flow {
        transitions: rows().filter(|(from, ..)| phases.contains(from)).map(describe).collect(),
        states: phases
            .iter()
            .map(|&phase| FlowState { phase, text: phase_name(phase).render(language) })
            .collect(),
        phase: present.map(|(phase, _)| phase),
        machine: Machine::of(game, start, present.map(|(_, state)| state), language),
        title: message!("flow-title", game = langkah_i18n::game_name(&game.spec(), language))
            .render(language),
        language,
    }
}

impl Flow {
    fn place(&self, phase: Phase) -> usize {
        self.states.iter().position(|state| state.phase == phase).unwrap_or_default()
    }

    fn general(&self) -> Machine {
        let state = |state: &FlowState| MachineState {
            text: state.text.clone(),
            is_final: state.phase == Phase::Over,
        };
        let row = |row: &FlowTransition| MachineTransition {
            from: self.place(row.from),
            to: self.place(row.to),
            text: row.text.clone(),
        };
        Machine {
            states: self.states.iter().map(state).collect(),
            transitions: self.transitions.iter().map(row).collect(),
            present: self.phase.map(|phase| self.place(phase)),
        }
    }

    /// The same, with the machine that every game runs on in the place of the game's own.
    pub fn with_general_machine(self) -> Self {
        Self { machine: self.general(), ..self }
    }
}

impl Written for Flow {
    const FORMATS: &[Format] = <crate::Trace as Written>::FORMATS;

    fn bare_figure(&self) -> Option<langkah_render::Scene> {
        Some(self.machine.scene().with_margin())
    }

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        let mut table = Table::new(&["state", "when", "next-state"], self.language);
        let (machine, name) =
            (&self.machine, |state: usize| self.machine.states[state].text.clone());
        table.rows = machine
            .transitions
            .iter()
            .map(|row| vec![name(row.from), row.text.clone(), name(row.to)])
            .collect();
        match format {
            Format::Dot => Ok(machine.dot(&self.title).into()),
            Format::Csv => Ok(table.csv().into()),
            _ if format.is_figure() => format.draw(&machine.scene().captioned(&self.title, &[])),
            _ => {
                let mut page = Page::new(self.title.clone(), self.language);
                let captioned = |block| Block::Captioned(self.title.clone(), vec![block]);
                page.blocks = vec![
                    captioned(Block::Figure(machine.scene().with_margin())),
                    captioned(Block::Table(table)),
                ];
                let present =
                    machine.present.map(|state| message!("flow-present", state = name(state)));
                page.blocks
                    .extend(present.map(|present| Block::Paragraph(present.render(self.language))));
                format.print(&page)
            }
        }
    }
}
