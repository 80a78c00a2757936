//! From a scoreboard's sums to its results.

use std::collections::{BTreeMap, BTreeSet};

use langkah_core::{Message, message};
use langkah_i18n::{Language, Translate};

use crate::outside::Fault;
use crate::report::Figures;
use crate::statistics::{PARTS, SprtState, Tally, corrected, elo};
use crate::{
    MatchComparison, MatchPlayer, MatchReply, MatchSeat, MatchTest, Pairing, Scoreboard, Shard,
};

const SIGNIFICANT: f64 = 0.05;

/// Two agents' games with each other, over all tables.
#[derive(Default)]
struct HeadToHead {
    scores: [Tally; 2],
    lead: Tally,
    distinct: u64,
}

impl Scoreboard {
    /// Each agent's score so far.
    pub fn scores(&self) -> Vec<f64> {
        let score = |by_seat: &[(u64, u64)]| {
            let (games, parts) =
                by_seat.iter().fold((0, 0), |sum, seat| (sum.0 + seat.0, sum.1 + seat.1));
            parts as f64 / (games * PARTS).max(1) as f64
        };
        self.agent_totals.iter().map(|totals| score(&totals.by_seat)).collect()
    }

    /// The ratio of a sequential test so far.
    pub fn ratio(&self) -> Option<f64> {
        self.sequence.as_ref().map(|sequence| sequence.ratio)
    }

    /// The indices of the games that the plan, or its part, still needs.
    pub fn missing(&self) -> impl Iterator<Item = u64> {
        let total = if self.is_decided() { 0 } else { self.schedule.total(&self.plan) };
        (0..total)
            .filter(|&index| !self.seen.has(index) && self.schedule.is_in(self.plan.shard, index))
    }

    /// The indices of the games that are counted.
    pub(crate) fn played(&self) -> impl Iterator<Item = u64> {
        (0..self.schedule.total(&self.plan))
            .filter(|&index| self.seen.has(index))
            .take(self.counted as usize)
    }

    /// The results. No game may be added afterwards.
    pub fn results(&mut self, seat_names: &[Message], language: Language) -> MatchReply {
        self.settle();
        let (figures, distinct) =
            (Figures(language), self.tables.iter().map(|table| table.keys.len() as u64).sum());
        let seat = |(tally, name): (&Tally, &Message)| {
            let (low, high) = tally.interval(distinct);
            MatchSeat { name: name.render(language), score: tally.score(), low, high }
        };
        // A match lists an agent for each seat, as it was asked for.
        let (count, copies) = (self.agent_totals.len(), self.plan.filled_seats().unwrap_or(1) - 1);
        let places = (0..count).chain(std::iter::repeat_n(count - 1, copies));
        MatchReply {
            games: self.counted,
            distinct,
            players: places.map(|place| self.player(place)).collect(),
            comparisons: self.comparisons(figures),
            seats: self.seats.iter().zip(seat_names).map(seat).collect(),
            sprt: self.sequence.as_ref().map(|sequence| self.test(sequence, figures)),
            seconds: 0.0,
            notes: self.notes(distinct).iter().map(|note| note.render(language)).collect(),
        }
    }

    fn player(&self, place: usize) -> MatchPlayer {
        let (mut tally, mut distinct) = (Tally::default(), 0);
        for table in &self.tables {
            if let Ok(member) = table.members.binary_search(&place) {
                tally.merge(&table.scores[member]);
                distinct += table.keys.len() as u64;
            }
        }
        let (totals, entrant) = (&self.agent_totals[place], &self.plan.agents[place]);
        let ((low, high), by_seat) =
            (tally.interval(distinct), &totals.by_seat[..self.seats.len()]);
        let [elo, elo_low, elo_high] =
            [tally.score(), low, high].map(|score| elo(score, self.plan.side_count()));
        let mean = |sum: u64, count: u64| (count > 0).then(|| sum as f64 / count as f64);
        let (effort, games) = (totals.effort, by_seat.iter().map(|seat| seat.0).sum::<u64>());
        MatchPlayer {
            agent: entrant.agent.clone(),
            name: entrant.name.clone(),
            score: tally.score(),
            low,
            high,
            elo,
            elo_low,
            elo_high,
            wins: totals.wins,
            draws: games - totals.wins - totals.losses,
            losses: totals.losses,
            forfeits: totals.forfeits,
            by_seat: by_seat.iter().map(|&(games, parts)| mean(parts, games * PARTS)).collect(),
            seconds_a_move: mean(effort.nanoseconds, effort.choices).map(|time| time / 1e9),
            nodes_a_move: mean(effort.nodes, effort.choices).filter(|&nodes| nodes > 0.0),
        }
    }

    /// In a match of teams, each team is compared once, under both its names.
    fn team_name(&self, place: usize) -> String {
        let (plan, is_match) = (&self.plan, self.plan.pairing == Pairing::Match);
        let is_ally =
            |&other: &usize| other == place || is_match && plan.sides[other] == plan.sides[place];
        let names = (0..plan.agents.len()).filter(is_ally).map(|ally| &*plan.agents[ally].name);
        names.collect::<Vec<_>>().join(" & ")
    }

    fn head_to_heads(&self) -> BTreeMap<[usize; 2], HeadToHead> {
        let mut head_to_heads = BTreeMap::<_, HeadToHead>::new();
        for table in self.tables.iter().filter(|table| !table.keys.is_empty()) {
            for (one, other, lead) in &table.leads {
                let head_to_head =
                    head_to_heads.entry([table.members[*one], table.members[*other]]).or_default();
                head_to_head.scores[0].merge(&table.scores[*one]);
                head_to_head.scores[1].merge(&table.scores[*other]);
                head_to_head.lead.merge(lead);
                head_to_head.distinct += table.keys.len() as u64;
            }
        }
        if self.plan.pairing == Pairing::Match {
            head_to_heads.retain(|&[_, other], _| other < self.plan.side_count());
            // Copies of one agent are not what is being compared.
            let differ = |pair: &[usize; 2]| {
                self.plan.agents[pair[0]].agent != self.plan.agents[pair[1]].agent
            };
            if head_to_heads.keys().any(differ) {
                head_to_heads.retain(|pair, _| differ(pair));
            }
        }
        head_to_heads
    }

    fn comparisons(&self, figures: Figures) -> Vec<MatchComparison> {
        let head_to_heads = self.head_to_heads();
        let difference = |head_to_head: &HeadToHead| {
            head_to_head.lead.difference(head_to_head.distinct, self.plan.side_count())
        };
        let p_values: Vec<_> =
            head_to_heads.values().map(|head_to_head| difference(head_to_head).1).collect();
        let compare = |((pair, head_to_head), p): (([usize; 2], HeadToHead), f64)| {
            let ((low, high), _) = difference(&head_to_head);
            let (scores, significant) =
                (head_to_head.scores.map(|tally| tally.score()), p < SIGNIFICANT);
            let order = if scores[0] < scores[1] { [1, 0] } else { [0, 1] };
            let [ahead, behind] = order.map(|side| self.team_name(pair[side]));
            let [more, less] = order.map(|side| figures.percent(scores[side]));
            let (games, chance) = (head_to_head.lead.games, figures.p_in_words(p));
            let evidence =
                message!("arena-evidence", more = more, less = less, games = games, p = chance);
            let verdict = if significant {
                message!("arena-stronger", ahead = ahead, behind = behind, evidence = evidence)
            } else {
                message!("arena-no-difference", ahead = ahead, behind = behind, evidence = evidence)
            };
            MatchComparison {
                players: pair.map(|place| place + 1),
                games,
                scores,
                difference: scores[0] - scores[1],
                low,
                high,
                p,
                significant,
                verdict: verdict.render(figures.0),
            }
        };
        head_to_heads.into_iter().zip(corrected(&p_values)).map(compare).collect()
    }

    fn test(&self, sequence: &SprtState, figures: Figures) -> MatchTest {
        let (name, games, passed) = (self.team_name(0), self.counted, sequence.accepted());
        let ((lower, upper), ratio) = (sequence.sprt.bounds(), figures.fixed(sequence.ratio, 2));
        let [low, high] = [sequence.sprt.elo0, sequence.sprt.elo1].map(|elo| figures.plain(elo));
        let finding = match passed {
            Some(true) => message!("arena-sprt-passed", name = name, low = low, high = high),
            Some(false) => message!("arena-sprt-failed", name = name, low = low, high = high),
            None => message!("arena-sprt-open", name = name, low = low, high = high),
        };
        let verdict =
            message!("arena-sprt-verdict", games = games, ratio = ratio, finding = finding);
        MatchTest { llr: sequence.ratio, lower, upper, passed, verdict: verdict.render(figures.0) }
    }

    fn notes(&self, distinct: u64) -> Vec<Message> {
        let (plan, missing) = (&self.plan, self.missing().count());
        let forfeits =
            plan.agents.iter().zip(&self.agent_totals).filter_map(|(entrant, totals)| {
                let (number, first) = totals.first_forfeits.first_key_value()?;
                let (name, reason) = (&entrant.name, Fault::reason(&first.fault));
                let count = totals.forfeits;
                Some(message!(
                    "arena-note-forfeits",
                    name = name,
                    count = count,
                    number = *number,
                    reason = reason
                ))
            });
        let notes = [
            (missing > 0).then(|| {
                message!("arena-note-missing", missing = missing, total = self.schedule.total(plan))
            }),
            plan.shard.map(|Shard { part, of }| message!("arena-note-shard", part = part, of = of)),
            (distinct > 0 && 2 * distinct <= self.counted)
                .then(|| message!("note-repeated-games", distinct = distinct)),
            (plan.has_teams() && plan.pairing == Pairing::Match).then(|| message!("note-partners")),
            (!plan.games.is_multiple_of(plan.seats() as u64) && !self.is_decided())
                .then(|| message!("note-uneven-games", seats = plan.seats())),
            self.is_decided().then(|| message!("arena-note-stopped")),
        ];
        let claims = (plan.agents.iter().zip(&self.agent_totals))
            .filter(|(_, totals)| totals.effort.are_nodes_claimed)
            .map(|(entrant, _)| message!("note-nodes-claimed", name = &entrant.name));
        notes.into_iter().flatten().chain(forfeits).chain(claims).collect()
    }

    /// Which of this many parts have games missing.
    pub fn parts_missing(&self, parts: u64) -> BTreeSet<u64> {
        self.missing().map(|index| self.schedule.part_of(index, parts)).collect()
    }
}
