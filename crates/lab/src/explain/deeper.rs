//! What a deeper search would have played, and what the agent's move costs by its reckoning.

use langkah_core::{Message, message};
use langkah_runtime::{DynMove, Spec};

use super::{Explainer, display_named_line};

use crate::trace::Trace;

/// Enough of a line to show its point.
const MAX_LINE_PLIES: usize = 6;

pub fn add_steps(
    trace: &mut Trace,
    explainer: &Explainer,
    judge: &Spec,
    played: DynMove,
) -> Result<(), Message> {
    let numbers = trace.numbers();
    let (game, [best, scored]) = (explainer.factory.game, explainer.score(played, judge)?);
    let [better, own] = [&best.moves, &scored.moves].map(|line| {
        display_named_line(game, explainer.state, &line[..line.len().min(MAX_LINE_PLIES)])
    });
    let [better_line, own_line] = [&best.moves, &scored.moves].map(|line| {
        super::line_text(trace, game, explainer.state, &line[..line.len().min(MAX_LINE_PLIES)])
    });
    let judge = judge.to_string();
    let sentence = match best.valuation.zip(scored.valuation) {
        _ if played == best.moves[0] => {
            message!("deeper-agrees", judge = judge, choice = &own[0])
        }
        Some((best, valuation)) if best.value > valuation.value => message!(
            "deeper-cost",
            judge = judge,
            better = &better[0],
            line = better_line,
            best = numbers.number(best.value),
            own = own_line,
            value = numbers.number(valuation.value),
            choice = &own[0],
            cost = numbers.number(best.value - valuation.value)
        ),
        Some((_, valuation)) => message!(
            "deeper-no-cost",
            judge = judge,
            better = &better[0],
            choice = &own[0],
            value = numbers.number(valuation.value)
        ),
        None => message!("deeper-differs", judge = judge, better = better_line),
    };
    trace.add_step("deeper", None, sentence).moves = better;
    trace.remarks.extend(trace.events.last().map(|step| step.text.clone()));
    Ok(())
}
