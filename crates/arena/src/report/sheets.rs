//! The tables for spreadsheets, which are the same in every language.

use langkah_core::text;
use langkah_render::Table;

use super::Report;
use crate::log::Played;
use crate::{MatchComparison, MatchPlayer, Plan};

fn number(value: f64) -> String {
    text::write_number((value * 1e9).round() / 1e9)
}

fn maybe(value: Option<f64>) -> String {
    value.map(number).unwrap_or_default()
}

/// `keys`, and then each of `by_seat` once for every seat.
fn sheet(keys: &str, by_seat: &[&str], seats: usize, rows: Vec<Vec<String>>) -> String {
    let numbered =
        by_seat.iter().flat_map(|key| (1..=seats).map(move |seat| format!("{key}_{seat}")));
    let mut table = Table::default();
    table.keys = keys.split(' ').map(str::to_owned).chain(numbered).collect();
    table.rows = rows;
    table.csv()
}

impl Report<'_> {
    /// A row for each agent.
    pub fn standings_csv(&self) -> String {
        let row = |player: &MatchPlayer| {
            let counts = [player.wins, player.draws, player.losses, player.forfeits];
            let mut row = vec![player.name.clone(), player.agent.clone()];
            row.extend([player.score, player.low, player.high].map(number));
            row.extend(counts.map(|count| count.to_string()));
            row.extend([player.elo, player.elo_low, player.elo_high].map(maybe));
            row.extend([player.nodes_a_move, player.seconds_a_move].map(maybe));
            row.extend(player.by_seat.iter().copied().map(maybe));
            row
        };
        let keys = "name agent score low high wins draws losses forfeits elo elo_low elo_high \
            nodes_a_move seconds_a_move";
        sheet(keys, &["score_in_seat"], self.reply.seats.len(), self.ranked().map(row).collect())
    }

    /// A row for each two agents that met.
    pub fn comparisons_csv(&self) -> String {
        let row = |pair: &MatchComparison| {
            let mut row: Vec<_> = pair.players.map(|number| self.name(number)).into();
            row.push(pair.games.to_string());
            let [first, second] = pair.scores;
            row.extend([first, second, pair.difference, pair.low, pair.high, pair.p].map(number));
            row.push(pair.significant.to_string());
            row
        };
        let keys = "first second games first_score second_score difference low high p significant";
        sheet(keys, &[], 0, self.reply.comparisons.iter().map(row).collect())
    }
}

/// A row for each of some games, under the headings if they are the `first`.
pub fn games_csv(plan: &Plan, games: &[Played], first: bool) -> String {
    let row = |played: &Played| {
        let forfeit = played.forfeit.as_ref();
        let cause = forfeit.and_then(|forfeit| serde_json::to_value(forfeit.fault.cause).ok());
        let mut row = vec![
            played.number.to_string(),
            ((played.number - 1) / plan.seats() as u64 + 1).to_string(),
            played.moves.split_whitespace().count().to_string(),
            forfeit.map(|forfeit| forfeit.seat.to_string()).unwrap_or_default(),
            cause.as_ref().and_then(|cause| cause.as_str()).unwrap_or_default().to_owned(),
        ];
        row.extend(played.players.iter().map(|number| plan.agents[number - 1].name.clone()));
        row.extend(played.payoffs.iter().copied().map(number));
        row
    };
    let (keys, rows) = ("game round plies forfeit_seat forfeit_cause", games.iter().map(row));
    let csv = sheet(keys, &["agent", "payoff"], plan.seats(), rows.collect());
    csv.split_inclusive('\n').skip(usize::from(!first)).collect()
}
