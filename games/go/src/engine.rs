//! `engine`: Monte Carlo tree search over the sensible moves, with careful playouts.

use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Meter, Observer, Random, Seat, Turn, observe,
};
use langkah_kit::Options;
use langkah_kit::agents::{Built, read_monte_carlo};
use langkah_search::monte_carlo::Mcts;

use crate::board::Cell;
use crate::playout::{Manner, is_sensible, play_out};
use crate::point::{Point, coordinates, point_at, points};
use crate::rules::{Go, Move, Moves, Position};
use crate::scoring::Judgement;

/// Far below the textbook's √2, which spreads the playouts evenly over so many moves.
const EXPLORATION: f32 = 0.3;

/// Few enough to take a small part of the shortest move's time.
const PLAYOUTS_BEFORE_PASSING: u32 = 64;

/// A game with less than this share of the win is not worth making the opponent play on.
const HOPELESS_SHARE: f64 = 0.03;

pub fn build(_: &Go, options: &mut Options) -> Built<Go> {
    Ok(Box::new(Engine(Mcts { exploration: EXPLORATION, ..read_monte_carlo::<Go>(options)? })))
}

struct Engine(Mcts);

impl Agent<Go> for Engine {
    fn choose<O: Observer<Position, Move>>(
        &mut self,
        game: &Go,
        view: &Position,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<Move>, Halt> {
        let (mut spent, mut root) = (Meter::start(&self.0.limits, &context.cancel), view.clone());
        if view.passes > 0 {
            let judgement = Judgement::of(game, view, PLAYOUTS_BEFORE_PASSING, &mut context.random);
            spent.add(judgement.plies);
            if let Some(share) = share_by_passing(game, view, &judgement) {
                observe!(observer, Event::Pick { choice: Move::PASS });
                return Ok(Decision::of_move(Move::PASS, Some(share), spent.nodes()));
            }
            root.passes = 0;
        }
        let mut search = Mcts { limits: spent.what_is_left(&self.0.limits), ..self.0 };
        let mut decision = search.choose(&Sensible(*game), &root, context, observer)?;
        for line in [&mut decision.best].into_iter().chain(&mut decision.others) {
            // The search did not know that a pass here ends the game.
            if view.passes > 0 && line.moves[0] == Move::PASS {
                line.moves.truncate(1);
            }
        }
        Ok(Decision { nodes: decision.nodes + spent.nodes(), ..decision })
    }
}

/// The mover's share of the win, if it should answer a pass with a pass. To win so it must be
/// ahead whether or not dead stones are taken off, and so it first captures any that matter.
fn share_by_passing(game: &Go, view: &Position, judgement: &Judgement) -> Option<f64> {
    let share =
        if view.mover == Seat::FIRST { judgement.black_share } else { 1.0 - judgement.black_share };
    let payoff = |dead| game.payoff(&game.with_dead(view.clone(), dead), view.mover);
    let has_won = payoff(&[]) == 1.0 && payoff(&judgement.dead) == 1.0 && share > 0.5;
    (has_won || share < HOPELESS_SHARE).then(|| payoff(&judgement.dead))
}

/// Go without the moves that no player would think of.
#[derive(Clone, Copy, Debug)]
struct Sensible(Go);

/// Whether a point is on the first or second line, with no stone within two lines of it.
fn is_lonely_edge(state: &Position, point: Point) -> bool {
    let ((column, row), last) = (coordinates(point), state.size() - 1);
    let near = |line: usize| line.saturating_sub(2)..=last.min(line + 2);
    column.min(row).min(last - column).min(last - row) < 2
        && near(row).all(|row| {
            near(column).all(|column| state.board.cell(point_at(column, row)) == Cell::Empty)
        })
}

impl Game for Sensible {
    type State = Position;
    type Move = Move;
    type Moves = Moves;

    fn start(&self, deal: &mut Random) -> Position {
        self.0.start(deal)
    }

    #[inline(always)]
    fn turn(&self, state: &Position) -> Turn {
        self.0.turn(state)
    }

    fn list_moves(&self, state: &Position, moves: &mut Moves) {
        if state.is_over() {
            return;
        }
        let is_worth_trying = |&point: &Point| {
            state.foul(point).is_none()
                && is_sensible(&state.board, point, state.mover, Manner::Careful)
                && !is_lonely_edge(state, point)
        };
        moves.extend(points(state.size()).filter(is_worth_trying).map(Move::at));
        // With so few moves left, every one of them may do harm.
        if moves.len() <= 3 {
            moves.push(Move::PASS);
        }
    }

    fn play(&self, state: &Position, choice: Move) -> Position {
        self.0.play(state, choice)
    }

    #[inline(always)]
    fn advance(&self, state: &mut Position, choice: Move) {
        self.0.advance(state, choice);
    }

    #[inline(always)]
    fn payoff(&self, state: &Position, seat: Seat) -> f64 {
        self.0.payoff(state, seat)
    }

    /// A little for the margin, so that it plays on sensibly when the winner is no longer in doubt.
    #[inline(always)]
    fn reward(&self, state: &Position, seat: Seat) -> f64 {
        const WEIGHT_OF_MARGIN: f64 = 0.02;
        let area = f64::from(state.areas[seat.index()]) / (state.size() * state.size()) as f64;
        (1.0 - WEIGHT_OF_MARGIN) * self.payoff(state, seat) + WEIGHT_OF_MARGIN * area
    }

    #[inline(always)]
    fn play_out(&self, state: &mut Position, random: &mut Random) -> u64 {
        play_out(state, Manner::Careful, random)
    }
}
