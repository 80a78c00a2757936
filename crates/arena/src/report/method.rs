//! How the games were played and judged, in sentences.

use langkah_core::{Message, message};

use super::Report;
use crate::outside::is_outside;
use crate::{Clock, Pairing};

fn clock(clock: Clock) -> Message {
    let (each, margin) = (clock.each_move(), clock.margin());
    match clock.base() {
        Some(base) => message!("report-clock-base", base = base, each = each, margin = margin),
        None => message!("report-clock-move", each = each, margin = margin),
    }
}

impl Report<'_> {
    pub(super) fn how_played(&self) -> Vec<Message> {
        let (plan, games, tables) =
            (&self.scoreboard.plan, self.reply.games, self.scoreboard.tables.len());
        let (seats, seed, each) = (plan.seats(), plan.seed.to_string(), plan.games);
        let start: Vec<_> = plan.position.iter().chain(&plan.moves).map(String::as_str).collect();
        let has_externals = plan.agents.iter().any(|entrant| is_outside(&entrant.agent));
        let sentences = [
            Some(message!(
                "report-played",
                games = games,
                game = langkah_i18n::game_name(&plan.game, self.figures.0),
                version = &plan.langkah,
                seed = seed
            )),
            match plan.pairing {
                Pairing::Match => None,
                Pairing::RoundRobin => {
                    Some(message!("report-round-robin", tables = tables, games = each))
                }
                Pairing::Gauntlet => {
                    Some(message!("report-gauntlet", name = self.name(1), games = each))
                }
            },
            Some(message!("report-rounds", seats = seats)),
            (seats > 2 && !plan.has_teams()).then(|| message!("report-orders")),
            plan.filled_seats().map(|count| {
                message!("report-filled", name = self.name(plan.agents.len()), count = count)
            }),
            (!start.is_empty()).then(|| message!("report-start", start = start.join(" "))),
            plan.book
                .as_ref()
                .map(|book| message!("report-book", count = book.count, file = &book.file)),
            (plan.random_plies > 0)
                .then(|| message!("report-random-plies", plies = plan.random_plies)),
            plan.clock.map(clock),
            has_externals.then(|| message!("report-outside")),
            Some(message!("report-distinct", distinct = self.reply.distinct, games = games)),
        ];
        sentences.into_iter().flatten().collect()
    }

    pub(super) fn how_judged(&self) -> Vec<Message> {
        let (plan, figures, count) =
            (&self.scoreboard.plan, self.figures, self.reply.comparisons.len());
        let sides = plan.side_count();
        let sentences = [
            Some(message!("report-scoring", even = figures.percent(1.0 / sides as f64))),
            Some(message!("report-intervals")),
            Some(plan.sprt.map_or(message!("report-testing"), |sprt| {
                let [low, high, alpha, beta] =
                    [sprt.elo0, sprt.elo1, sprt.alpha, sprt.beta].map(|value| figures.plain(value));
                message!("report-sprt", low = low, high = high, alpha = alpha, beta = beta)
            })),
            (count > 1 && plan.sprt.is_none()).then(|| message!("report-holm", count = count)),
            Some(match sides {
                2 => message!("report-elo-two"),
                _ => message!("report-elo-many", others = sides - 1),
            }),
        ];
        sentences.into_iter().flatten().collect()
    }
}
