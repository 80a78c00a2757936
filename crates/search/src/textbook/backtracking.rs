//! Backtracking over a game: is there a forced win? If not, a forced draw?

use langkah_core::observer::{Cut, Goal, Lazy, Role};
use langkah_core::{
    Agent, Bound, Context, Decision, Event, Game, Halt, Limits, Line, Meter, Observer, Seat,
    Silent, Turn, ZeroSum, message, observe,
};

use super::{Ties, mover};
use crate::pv::PvTable;

/// Tries moves depth first, and abandons one at the first reply that refutes it. Its events give
/// a node the value 1 if the goal can be forced from there, and otherwise 0.
#[derive(Clone, Copy, Debug, Default)]
pub struct Backtracking {
    /// A game still going at the depth limit counts as neither won nor lost.
    pub limits: Limits,
    /// Which of equal moves to play.
    pub ties: Ties,
}

impl<G: ZeroSum> Agent<G> for Backtracking {
    fn choose<O: Observer<G::State, G::Move>>(
        &mut self,
        game: &G,
        view: &G::State,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<G::Move>, Halt> {
        let mut root_moves = game.moves(view);
        self.ties.arrange(&mut root_moves, &mut context.random);
        let meter = Meter::start(&self.limits, &context.cancel);
        let mut search =
            Search { root_moves, ..Search::new(game, view, self.limits.depth, meter, observer) };
        let value = if search.seek(view, Goal::Win)? {
            1.0
        } else if search.seek(view, Goal::Draw)? {
            0.0
        } else {
            -1.0
        };
        let mut moves = search.pv_table.line(0).to_vec();
        let mut proven = true;
        if value == 0.0 {
            // Every reply was tried, the blunders too, so the line found need not be a draw.
            moves.truncate(1);
            proven =
                !search.met_horizon && play_out_draw(game, view, &mut moves, &search.meter).is_ok();
        }
        let line =
            Line { decided_in: proven.then_some(moves.len() as u32), moves, value: Some(value) };
        let has_margins = game.win_value(view, 1.0) != 1.0;
        let notes = has_margins.then(|| message!("note-signs-only")).into_iter().collect();
        Ok(Decision {
            notes,
            depth: self.limits.depth,
            ..Decision::new(line, search.meter.nodes())
        })
    }
}

/// Extends a line by the first move that keeps the draw, for each side in turn. This has no part
/// in the choice, so it is neither observed nor counted.
fn play_out_draw<G: ZeroSum>(
    game: &G,
    root: &G::State,
    line: &mut Vec<G::Move>,
    meter: &Meter,
) -> Result<(), Halt> {
    let (mut state, mut silent) = (game.play_line(root, line), Silent);
    while game.turn(&state) != Turn::Over {
        let mut search = Search::new(game, &state, None, meter.clone(), &mut silent);
        search.seek(&state, Goal::Draw)?;
        let choice = search.pv_table.line(0)[0];
        line.push(choice);
        state = game.play(&state, choice);
    }
    Ok(())
}

struct Search<'a, G: Game, O> {
    game: &'a G,
    observer: &'a mut O,
    meter: Meter,
    pv_table: PvTable<G::Move>,
    depth: Option<u32>,
    seat: Seat,
    root_moves: G::Moves,
    met_horizon: bool,
}

impl<'a, G: ZeroSum, O: Observer<G::State, G::Move>> Search<'a, G, O> {
    fn new(
        game: &'a G,
        root: &G::State,
        depth: Option<u32>,
        meter: Meter,
        observer: &'a mut O,
    ) -> Self {
        let (seat, root_moves, pv_table) = (mover(game, root), game.moves(root), PvTable::new());
        Self { game, observer, meter, pv_table, depth, seat, root_moves, met_horizon: false }
    }

    fn seek(&mut self, root: &G::State, goal: Goal) -> Result<bool, Halt> {
        observe!(self.observer, Event::Seek { goal });
        self.can_force(root, None, 0, goal)
    }

    fn can_force(
        &mut self,
        state: &G::State,
        via: Option<G::Move>,
        ply: usize,
        goal: Goal,
    ) -> Result<bool, Halt> {
        self.meter.visit()?;
        self.pv_table.clear(ply);
        let role = self
            .game
            .turn(state)
            .seat()
            .map(|seat| if seat == self.seat { Role::Max } else { Role::Min });
        observe!(self.observer, Event::Enter { state, via, role, window: None });
        let reached = match role.filter(|_| self.depth.is_none_or(|depth| ply < depth as usize)) {
            None => self.leaf(state, goal),
            Some(role) => self.try_moves(state, role, ply, goal)?,
        };
        observe!(self.observer, Event::Leave { value: f64::from(reached), bound: Bound::Exact });
        Ok(reached)
    }

    /// We need one move that reaches the goal; the opponent needs one that does not.
    fn try_moves(
        &mut self,
        state: &G::State,
        role: Role,
        ply: usize,
        goal: Goal,
    ) -> Result<bool, Halt> {
        let wanted = role == Role::Max;
        let moves = if ply == 0 { self.root_moves.clone() } else { self.game.moves(state) };
        for (index, &choice) in moves.iter().enumerate() {
            let reached =
                self.can_force(&self.game.play(state, choice), Some(choice), ply + 1, goal)?;
            if index == 0 || reached == wanted {
                self.pv_table.update(ply, choice);
            }
            if reached == wanted {
                if index + 1 < moves.len() {
                    let reason = if wanted { Cut::Goal } else { Cut::Refutation };
                    observe!(self.observer, Event::Skip { reason, skipped: &moves[index + 1..] });
                }
                return Ok(wanted);
            }
        }
        Ok(!wanted)
    }

    fn leaf(&mut self, state: &G::State, goal: Goal) -> bool {
        let finished = self.game.turn(state) == Turn::Over;
        self.met_horizon |= !finished;
        let value = if finished { self.game.outcome(state, self.seat).plain() } else { 0.0 };
        observe!(self.observer, Event::Leaf { value, finished, terms: Lazy(&Vec::new) });
        match goal {
            Goal::Win => value > 0.0,
            Goal::Draw => value >= 0.0,
        }
    }
}
