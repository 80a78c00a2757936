//! What a deeper search would have played, and what the agent's move costs by its reckoning.

use langkah_core::{Message, message};
use langkah_runtime::{DynMove, Spec};

use super::{Subject, spoken};
use crate::appraisal::Verdict;
use crate::trace::{Trace, words::number};

/// Enough of a line to show its point.
const LONGEST_LINE: usize = 6;

pub fn tell(
    trace: &mut Trace,
    subject: &Subject,
    judge: &Spec,
    played: DynMove,
) -> Result<(), Message> {
    let Subject { factory, state, plies, .. } = *subject;
    let Verdict { appraisal, worth, line } = Verdict::on(played, factory, judge, (state, plies))?;
    let (game, judge) = (factory.game, judge.to_string());
    let [better, own] = [&appraisal.decision.best.moves, &line]
        .map(|line| spoken(game, state, &line[..line.len().min(LONGEST_LINE)]));
    let sentence = match appraisal.best().zip(worth) {
        _ if played == appraisal.decision.best.moves[0] => {
            message!("deeper-agrees", judge = judge, choice = &own[0])
        }
        Some((best, worth)) if best.value > worth.value => message!(
            "deeper-cost",
            judge = judge,
            better = &better[0],
            line = better.join(" "),
            best = number(best.value),
            own = own.join(" "),
            value = number(worth.value),
            choice = &own[0],
            cost = number(best.value - worth.value)
        ),
        Some((_, worth)) => message!(
            "deeper-no-cost",
            judge = judge,
            better = &better[0],
            choice = &own[0],
            value = number(worth.value)
        ),
        None => message!("deeper-differs", judge = judge, better = better.join(" ")),
    };
    trace.tell("deeper", None, sentence).moves = better;
    trace.remarks.extend(trace.events.last().map(|step| step.text.clone()));
    Ok(())
}
