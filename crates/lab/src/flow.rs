//! The state machine of a game in play, drawn from the table that play runs on.

use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};
use langkah_render::{Anchor, Block, Colour, Font, Page, Pen, Scene, Table, dot_label};
use langkah_runtime::flow::{Phase, Signal, TRANSITIONS};
use langkah_runtime::{DynGame, DynState};
use schemars::JsonSchema;
use serde::Serialize;

use crate::{Format, Written};

/// The signals that every game can give.
const COMMON: [Signal; 5] =
    [Signal::Dealt, Signal::PersonToMove, Signal::AgentToMove, Signal::Finished, Signal::Played];

const BOX: [f64; 2] = [170.0, 44.0];
const ROW: f64 = 78.0;
const LABEL: Font = Font::new(10.0);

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

/// The part of the machine that a game can reach from `start`.
pub fn flow(game: &DynGame, start: &DynState, phase: Option<Phase>, language: Language) -> Flow {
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
        phase,
        title: message!("flow-title", game = game.spec()).render(language),
        language,
    }
}

impl Flow {
    fn place(&self, phase: Phase) -> usize {
        self.states.iter().position(|state| state.phase == phase).unwrap_or_default()
    }

    /// The start stands over the hub, which is tall. Each other state has a row beside the hub, so
    /// that every arrow is straight and none crosses another.
    fn scene(&self) -> Scene {
        let span =
            self.transitions.iter().map(|row| LABEL.width(&row.text)).fold(0.0, f64::max) + 40.0;
        let (spokes, right) = (self.states.len() - 2, BOX[0] + span);
        let corner = |place: usize| match place {
            0 => [0.0, 30.0],
            1 => [0.0, 30.0 + ROW],
            _ => [right, 30.0 + (place - 1) as f64 * ROW],
        };
        let mut scene = Scene::new(right + BOX[0] + span / 2.0, corner(spokes + 1)[1] + BOX[1]);
        scene.circle([BOX[0] / 2.0, 5.0], 5.0, Some(Colour::BLACK), None);
        scene.arrow([BOX[0] / 2.0, 5.0], [BOX[0] / 2.0, 30.0], Pen::PLAIN);
        for (place, state) in self.states.iter().enumerate() {
            let ([x, y], height) =
                (corner(place), BOX[1] + if place == 1 { (spokes - 1) as f64 * ROW } else { 0.0 });
            let is_lit = self.phase == Some(state.phase);
            let (fill, pen) = if is_lit {
                (Colour::HIGHLIGHT, Pen::new(Colour::BLACK, 3.0))
            } else {
                (Colour::WHITE, Pen::new(Colour::BLACK, 1.2))
            };
            scene.rectangle([x, y], [BOX[0], height], Some(fill), Some(pen));
            if state.phase == Phase::Over {
                scene.rectangle(
                    [x + 3.5, y + 3.5],
                    [BOX[0] - 7.0, height - 7.0],
                    None,
                    Some(Pen::PLAIN),
                );
            }
            let words = Scene::paragraph(&state.text, Font::new(12.0), BOX[0] - 16.0);
            scene.place(
                [x + (BOX[0] - words.width) / 2.0, y + (height - words.height) / 2.0],
                words,
            );
        }
        for row in &self.transitions {
            let (from, to) = (self.place(row.from), self.place(row.to));
            if from > 1 && to > 1 || from == 0 {
                let ([x, top], [_, other]) = (corner(from), corner(to));
                let (start, end) =
                    if other > top { (top + BOX[1], other) } else { (top, other + BOX[1]) };
                scene.arrow([x + BOX[0] / 2.0, start], [x + BOX[0] / 2.0, end], Pen::PLAIN);
                scene.text(
                    [x + BOX[0] / 2.0 + 8.0, (start + end) / 2.0],
                    &row.text,
                    LABEL.anchored(Anchor::Start),
                );
                continue;
            }
            let (side, [start, end]) =
                if from == 1 { (-1.0, [BOX[0], right]) } else { (1.0, [right, BOX[0]]) };
            let y = corner(from.max(to))[1] + BOX[1] / 2.0 + 7.0 * side;
            scene.arrow([start, y], [end, y], Pen::PLAIN);
            scene.text([(start + end) / 2.0, y + 9.0 * side], &row.text, LABEL);
        }
        scene.captioned(&self.title, &[])
    }

    fn dot(&self) -> String {
        let mut out = format!(
            "digraph flow {{\n  graph [rankdir=LR, fontname=\"sans-serif\", label=<{}>];\n  \
             node [shape=box, fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\", fontsize=10];\n  \
             start [shape=point];\n  start -> s0;\n",
            dot_label(&self.title)
        );
        for (place, state) in self.states.iter().enumerate() {
            let end = if state.phase == Phase::Over { ", peripheries=2" } else { "" };
            let lit = if self.phase == Some(state.phase) { ", penwidth=3" } else { "" };
            out += &format!("  s{place} [label=<{}>{end}{lit}];\n", dot_label(&state.text));
        }
        for row in &self.transitions {
            out += &format!(
                "  s{} -> s{} [label=<{}>];\n",
                self.place(row.from),
                self.place(row.to),
                dot_label(&row.text)
            );
        }
        out + "}\n"
    }
}

impl Written for Flow {
    const FORMATS: &[Format] = <crate::Trace as Written>::FORMATS;

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        let mut table = Table::new(&["state", "when", "next-state"], self.language);
        let name = |phase| self.states[self.place(phase)].text.clone();
        table.rows = self
            .transitions
            .iter()
            .map(|row| vec![name(row.from), row.text.clone(), name(row.to)])
            .collect();
        match format {
            Format::Dot => Ok(self.dot().into()),
            Format::Csv => Ok(table.csv().into()),
            _ if format.is_figure() => format.draw(&self.scene()),
            _ => {
                let mut page = Page::new(self.title.clone(), self.language);
                page.blocks = vec![Block::Figure(self.scene()), Block::Table(table)];
                let present = self.phase.map(|phase| message!("flow-present", state = name(phase)));
                page.blocks
                    .extend(present.map(|present| Block::Paragraph(present.render(self.language))));
                Ok(format.print(&page))
            }
        }
    }
}
