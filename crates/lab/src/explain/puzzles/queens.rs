//! N queens, by backtracking: one queen to a row, none attacking another.

use langkah_core::board::{Board, Cell, Look};
use langkah_core::notation::grid;
use langkah_core::{Cost, Event, Message, Problem, Seat, message};
use langkah_runtime::Options;
use langkah_search::paths::{self, Verdict};

use super::{Answer, Run, explain_halt, state_task};
use crate::record::state_space::{StateFormatter, StateSpace};
use crate::trace::{Node, Trace};

const MAX_QUEENS: usize = 20;
/// A larger board would be too small to read in a node.
const MAX_DRAWN: usize = 10;

pub(super) struct Queens {
    size: usize,
    /// Whether it goes on after the first solution, to count them all.
    counts_all: bool,
    has_boards: bool,
}

/// The columns of the queens in the first rows.
#[derive(Clone, Copy)]
pub(super) struct Placement {
    columns: [u8; MAX_QUEENS],
    rows: usize,
}

impl Placement {
    fn columns(&self) -> &[u8] {
        &self.columns[..self.rows]
    }

    /// The row of a queen that attacks the last one.
    fn attacker(&self) -> Option<usize> {
        let (&last, earlier) = self.columns().split_last()?;
        (0..earlier.len())
            .find(|&row| [0, earlier.len() - row].contains(&earlier[row].abs_diff(last).into()))
    }

    fn numbers(&self) -> Vec<String> {
        self.columns().iter().map(|column| (column + 1).to_string()).collect()
    }

    fn vector(&self) -> String {
        format!("({})", self.numbers().join(", "))
    }
}

impl Problem for Queens {
    type State = Placement;

    fn start(&self) -> Placement {
        Placement { columns: [0; MAX_QUEENS], rows: 0 }
    }

    fn is_goal(&self, state: &Placement) -> bool {
        state.rows == self.size
    }

    fn branches(&self, _: &Placement) -> usize {
        self.size
    }

    fn successor(&self, state: &Placement, column: usize) -> Option<(Placement, Cost)> {
        let mut next = Placement { rows: state.rows + 1, ..*state };
        next.columns[state.rows] = column as u8;
        Some((next, 0))
    }
}

impl StateFormatter<Placement> for Queens {
    fn node(&self, state: &Placement) -> Node {
        let text = state.columns().last().map(|column| format!("x{} = {}", state.rows, column + 1));
        let cell = |place: usize| match state.columns().get(place / self.size) {
            Some(&column) if usize::from(column) == place % self.size => {
                Cell::piece(Seat::SECOND, 'q', false)
            }
            _ => Cell::empty(None),
        };
        let (labels, cells) = (grid::numbers(self.size), (0..self.size * self.size).map(cell));
        let board = self
            .has_boards
            .then(|| Board::grid(Look::Chessmen, labels.clone(), labels, cells.collect()));
        Node { text: text.unwrap_or_default(), board, ..Node::default() }
    }

    fn describe(&self, state: &Placement) -> Message {
        match state.columns().last() {
            Some(&column) => {
                message!("queens-placed", row = state.rows, column = u32::from(column) + 1)
            }
            None => message!("queens-empty"),
        }
    }

    fn objection(&self, state: &Placement, _: Option<&Placement>) -> Message {
        let row = state.attacker().unwrap_or_default();
        match state.columns().last() == Some(&state.columns[row]) {
            true => message!("queens-same-column", row = row + 1),
            false => message!("queens-same-diagonal", row = row + 1),
        }
    }

    fn solution(&self, state: &Placement) -> Message {
        message!("queens-solution", solution = state.vector())
    }
}

impl Queens {
    pub fn read(options: &mut Options) -> Result<Self, Message> {
        let size = options.count_or("n", 1..=MAX_QUEENS as u64, 4)? as usize;
        Ok(Self { size, counts_all: options.switch("all")?, has_boards: size <= MAX_DRAWN })
    }

    /// The value is the number of solutions that were found.
    pub fn solve(mut self, run: &Run, mut trace: Trace) -> Result<Answer, Message> {
        self.has_boards &= !run.focus.bare;
        state_task(&mut trace, message!("puzzle-queens", size = self.size));
        let (mut first, mut count) = (None, 0_u64);
        let judge = |state: &Placement| match () {
            () if state.attacker().is_some() => Verdict::Kill,
            () if !self.is_goal(state) => Verdict::Expand,
            () => {
                (first, count) = (first.or(Some(*state)), count + 1);
                if self.counts_all { Verdict::Keep } else { Verdict::Stop }
            }
        };
        let mut recorder = StateSpace::new(&mut trace, &self, run.focus.open, false);
        let watch = &mut |event: Event<Placement, ()>| recorder.on(&event);
        paths::backtracking_by(&self, judge, &mut run.meter(), watch).map_err(explain_halt)?;
        let nodes = recorder.finish()?;
        let result = match first.as_ref().map(Placement::vector) {
            Some(solution) if self.counts_all => {
                message!("queens-all", count = count, solution = solution, nodes = nodes)
            }
            Some(solution) => message!("queens-result", solution = solution, nodes = nodes),
            None => message!("queens-none", nodes = nodes),
        };
        trace.add_step("result", 0, result);
        Ok(Answer {
            taken: first.iter().flat_map(Placement::numbers).collect(),
            value: Some(count as f64),
            nodes,
            trace,
        })
    }
}
