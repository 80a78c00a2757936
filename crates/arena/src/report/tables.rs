//! The tables that people read.

use langkah_core::{message, text};
use langkah_render::Table;

use super::Report;
use crate::{MatchComparison, MatchPlayer, Pairing};

impl Report<'_> {
    /// `labels` has a word for each column.
    fn table(&self, labels: &str, rows: impl IntoIterator<Item = Vec<String>>) -> Table {
        let mut table = Table::new(&labels.split(' ').collect::<Vec<_>>(), self.figures.0);
        table.rows.extend(rows);
        table.without_blanks()
    }

    /// The agents' places, the best first.
    pub(super) fn by_score(&self) -> Vec<usize> {
        let players = &self.reply.players;
        let mut places: Vec<_> = (0..self.scoreboard.plan.agents.len()).collect();
        places.sort_by(|&one, &other| players[other].score.total_cmp(&players[one].score));
        places
    }

    /// The order of the tables: as given in a match, and the best first in a tournament.
    fn ranking(&self) -> Vec<usize> {
        match self.scoreboard.plan.pairing {
            Pairing::Match => (0..self.scoreboard.plan.agents.len()).collect(),
            _ => self.by_score(),
        }
    }

    /// Those that have played, in that order.
    pub(super) fn ranked(&self) -> impl Iterator<Item = &MatchPlayer> {
        let ranked = self.ranking().into_iter().map(|place| &self.reply.players[place]);
        ranked.filter(|player| player.wins + player.draws + player.losses > 0)
    }

    pub(super) fn name(&self, number: usize) -> String {
        self.reply.players[number - 1].name.clone()
    }

    pub(super) fn standings(&self) -> Table {
        let figures = self.figures;
        let has_forfeits = self.ranked().any(|player| player.forfeits > 0);
        let row = |player: &MatchPlayer| {
            let low = figures.elo(player.elo_low, player.low);
            vec![
                player.name.clone(),
                figures.percent(player.score),
                figures.interval(player.low, player.high),
                player.wins.to_string(),
                player.draws.to_string(),
                player.losses.to_string(),
                if has_forfeits { player.forfeits.to_string() } else { String::new() },
                figures.elo(player.elo, player.score),
                figures.span(&low, &figures.elo(player.elo_high, player.high)),
            ]
        };
        let labels = "agent score interval arena-wins arena-draws arena-losses arena-forfeits \
            arena-elo interval";
        self.table(labels, self.ranked().map(row))
    }

    /// Adds a column for each seat, with each agent's score there.
    pub(super) fn with_seats(&self, mut table: Table) -> Table {
        self.reply.seats.iter().for_each(|seat| table.add_column("seat", seat.name.clone()));
        let percent = |score: &Option<f64>| score.map(|score| self.figures.percent(score));
        for (row, player) in table.rows.iter_mut().zip(self.ranked()) {
            row.extend(player.by_seat.iter().map(|score| percent(score).unwrap_or_default()));
        }
        table
    }

    pub(super) fn by_seat(&self) -> Table {
        let names = self.ranked().map(|player| vec![player.name.clone()]);
        let mut table = self.with_seats(self.table("agent", names));
        let all = self.reply.seats.iter().map(|seat| self.figures.percent(seat.score));
        table
            .rows
            .push([self.say(&message!("report-all-agents"))].into_iter().chain(all).collect());
        table
    }

    pub(super) fn costs(&self) -> Table {
        let row = |player: &MatchPlayer| {
            let count = |nodes| self.figures.fixed(nodes, usize::from(nodes < 100.0));
            let time = player.seconds_a_move.map(|time| self.figures.time(time));
            let nodes = player.nodes_a_move.map(count);
            vec![player.name.clone(), nodes.unwrap_or_default(), time.unwrap_or_default()]
        };
        self.table("agent arena-nodes-a-move time-a-move", self.ranked().map(row))
    }

    /// Each row's share of what it and each column scored together. With two seats that is its score.
    pub(super) fn cross(&self) -> Table {
        let (ranking, mut table) = (self.ranking(), Table::new(&["agent"], self.figures.0));
        for (rank, place) in (1..).zip(&ranking) {
            table.add_column("rank", format!("{rank}"));
            table.rows.push(vec![String::new(); ranking.len() + 1]);
            table.rows[rank - 1][0] = format!("{rank}. {}", self.name(place + 1));
        }
        let rank = |number: usize| ranking.iter().position(|&place| place + 1 == number);
        for MatchComparison { players, scores, .. } in &self.reply.comparisons {
            let both = scores[0] + scores[1];
            if let [Some(one), Some(other)] = players.map(rank)
                && both > 0.0
            {
                table.rows[one][other + 1] = self.figures.percent(scores[0] / both);
                table.rows[other][one + 1] = self.figures.percent(scores[1] / both);
            }
        }
        table
    }

    pub(super) fn comparisons(&self) -> Table {
        let points = |share: f64| self.figures.signed(100.0 * share, 1);
        let row = |pair: &MatchComparison| {
            let finding =
                if pair.significant { message!("report-yes") } else { message!("report-no") };
            vec![
                self.name(pair.players[0]),
                self.name(pair.players[1]),
                pair.games.to_string(),
                points(pair.difference),
                self.figures.span(&points(pair.low), &points(pair.high)),
                self.figures.p(pair.p),
                self.say(&finding),
            ]
        };
        let labels =
            "agent arena-opponent games arena-difference interval arena-p arena-significant";
        self.table(labels, self.reply.comparisons.iter().map(row))
    }

    /// The first few of each agent's.
    pub(super) fn forfeits(&self) -> Table {
        const MAX_CHARS: usize = 160;
        let rows = self.scoreboard.agent_totals.iter().zip(1..).flat_map(|(totals, player)| {
            totals.first_forfeits.iter().map(move |(number, forfeit)| {
                let last = forfeit.stderr.lines().rfind(|line| !line.trim().is_empty());
                let last = text::printable(last.unwrap_or_default().trim(), MAX_CHARS);
                vec![self.name(player), number.to_string(), self.say(&forfeit.fault.reason()), last]
            })
        });
        self.table("agent game arena-reason arena-stderr", rows)
    }
}
