//! `engine`: plays each move out over many deals that agree with the passes so far.

use langkah_core::cpu::Cpu;
use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Hidden, Limits, Line, Meter, Observer, Seat,
    observe,
};
use langkah_runtime::Options;
use langkah_runtime::agents::{Built, multiplayer};
use langkah_search::monte_carlo::is_progress_due;

use crate::position::Position;
use crate::rules::Dominoes;
use crate::table::{Table, share};
use crate::tile::{Move, SHOWING};

/// About two milliseconds' worth.
const DEFAULT_DEALS: u64 = 2000;

pub fn build(_: &Dominoes, options: &mut Options) -> Built<Dominoes> {
    multiplayer::with_level(options, |budget, options| {
        let deals = options.count_or("deals", 1..=1_000_000_000, DEFAULT_DEALS)?;
        let until_spent = budget != Limits::default() && !options.is_given("deals");
        Ok(Engine {
            deals: if until_spent { u64::MAX } else { deals },
            limits: multiplayer::with_default_time(budget),
        })
    })
}

struct Engine {
    deals: u64,
    limits: Limits,
}

impl Agent<Dominoes> for Engine {
    /// Every move meets the same deals, so that luck does not come between them. The first deal
    /// ignores the limits.
    fn choose<O: Observer<Position, Move>>(
        &mut self,
        game: &Dominoes,
        view: &Position,
        context: &mut Context,
        observer: &mut O,
    ) -> Result<Decision<Move>, Halt> {
        if let Some(choice) = game.forced_pass(view) {
            observe!(observer, Event::Pick { choice });
            return Ok(Decision::of_move(choice, None, 1));
        }
        let mut meter = Meter::start(&self.limits, &context.cancel);
        let (moves, dealer, seat) = (game.moves(view), game.dealer(view), view.table.mover);
        let (mut totals, mut deals) = (vec![0.0; moves.len()], 0);
        Cpu::detect().run(
            #[inline(always)]
            || {
                while deals < self.deals && (meter.visit().is_ok() || deals == 0) {
                    let dealt = dealer.table(&mut context.random);
                    for (total, &choice) in totals.iter_mut().zip(&moves) {
                        *total += play_out(game, dealt, choice, seat, &mut meter);
                    }
                    deals += 1;
                    if O::ACTIVE && is_progress_due(deals) {
                        let lines = &ranked(&moves, &totals, deals);
                        observe!(observer, Event::Progress { lines, nodes: meter.nodes() });
                    }
                }
            },
        );
        let mut best = 0;
        for (index, &total) in totals.iter().enumerate() {
            observe!(observer, Event::Mean { choice: moves[index], value: total / deals as f64 });
            best = if total > totals[best] { index } else { best };
        }
        let decision =
            Decision::of_move(moves[best], Some(totals[best] / deals as f64), meter.nodes());
        Ok(Decision { simulations: Some(deals * moves.len() as u64), ..decision })
    }
}

/// Each move with its mean, the best first.
fn ranked(moves: &[Move], totals: &[f64], deals: u64) -> Vec<Line<Move>> {
    let mut means: Vec<_> =
        moves.iter().zip(totals).map(|(&choice, total)| (choice, total / deals as f64)).collect();
    means.sort_by(|one, other| other.1.total_cmp(&one.1));
    means
        .into_iter()
        .map(|(choice, mean)| Line { moves: vec![choice], value: Some(mean), decided_in: None })
        .collect()
}

/// The seat's share of the win after `first`, when everyone then follows the playout policy.
#[inline(always)]
fn play_out(game: &Dominoes, mut table: Table, first: Move, seat: Seat, meter: &mut Meter) -> f64 {
    let (mut choice, mut plies) = (first, 1);
    loop {
        game.step(&mut table, choice);
        if game.has_ended(&table) {
            meter.add(plies);
            return share(game.winners(&table), seat);
        }
        (choice, plies) = (playout_policy(game, &table), plies + 1);
    }
}

/// The heaviest tile that fits, leaving the number that the hand can better follow. It looks at no other hand.
#[inline(always)]
fn playout_policy(game: &Dominoes, table: &Table) -> Move {
    let Some(tile) = table.playable().checked_ilog2().map(Move::of_tile) else {
        return game.idle_move(table);
    };
    let followers =
        |number: u8| (table.hand(table.mover) & SHOWING[(1 << number) % 128]).count_ones();
    let prefers_turned =
        table.ends.has(tile.leaves) & (followers(tile.joins) > followers(tile.leaves));
    std::hint::select_unpredictable(
        !table.ends.has(tile.joins) | prefers_turned,
        tile.turned(),
        tile,
    )
}
