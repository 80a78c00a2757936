//! What a deeper search would have played, and what the agent's move costs by its reckoning.

use langkah_core::{Message, message};
use langkah_runtime::{Listing, split_spec, with_options};

use super::{Subject, spoken};
use crate::appraisal::Appraisal;
use crate::trace::{Trace, words::number};

/// Enough of a line to show its point.
const LONGEST_LINE: usize = 6;

pub fn tell<G: Listing>(
    trace: &mut Trace,
    subject: &Subject<G>,
    judge: &str,
    played: G::Move,
) -> Result<(), Message> {
    let Subject { panel, state, plies, .. } = *subject;
    let (game, appraisal) = (panel.game, Appraisal::new(panel, judge, state, plies)?);
    let (after, mut reply) = (game.play(state, played), Vec::new());
    let search_after = || {
        // A ply less, so that both moves are judged at the same horizon.
        let depth = split_spec(judge)?
            .1
            .count("depth", 1..=u64::MAX)?
            .map(|depth| (depth - 1).max(1).to_string());
        let next =
            Appraisal::new(panel, &with_options(judge, &[("depth", depth)]), &after, plies + 1)?;
        reply.clone_from(&next.decision.best.moves);
        Ok(next.to_seat(appraisal.seat))
    };
    let worth = appraisal.weigh(game, played, &after, search_after)?;
    let [better, own] = [appraisal.decision.best.moves.clone(), [vec![played], reply].concat()]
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
