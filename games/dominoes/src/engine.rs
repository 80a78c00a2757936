//! `engine`: plays each move out over many deals that agree with the passes so far.

use std::sync::LazyLock;

use langkah_core::cpu::Cpu;
use langkah_core::{
    Agent, Context, Decision, Event, Game, Halt, Hidden, Limits, Line, Meter, Observer, observe,
    weights,
};
use langkah_runtime::Options;
use langkah_runtime::agents::{Built, multiplayer};
use langkah_search::monte_carlo::is_progress_due;

use crate::playout::Playout;
use crate::policy::{Policy, Seen};
use crate::position::Position;
use crate::rules::Dominoes;
use crate::tile::Move;

/// By the family of rules. `tools/trainers/train-dominoes` makes the file.
static POLICIES: LazyLock<[Policy; 4]> = LazyLock::new(|| {
    let policies = weights!("dominoes", "policies.bin").as_chunks().0;
    std::array::from_fn(|kind| Policy::from_bytes(&policies[kind]))
});

/// About two milliseconds' worth.
const DEFAULT_DEALS: u64 = 1000;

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
        let (policy, seen) = (&POLICIES[game.kind as usize], Seen::of(view));
        let (mut totals, mut deals) = (vec![0.0; moves.len()], 0);
        Cpu::detect().run(
            #[inline(always)]
            || {
                while deals < self.deals && (meter.visit().is_ok() || deals == 0) {
                    let table = dealer.table(&mut context.random);
                    let playout = Playout { game, policy, seat, table, seen };
                    for (total, &choice) in totals.iter_mut().zip(&moves) {
                        let (share, plies) = playout.finish(choice);
                        *total += share;
                        meter.add(plies);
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
