//! The results for people: in a terminal, and as a report to hand in.

mod charts;
mod command;
mod figures;
mod method;
mod sheets;
mod tables;

use langkah_core::{Message, message, text};
use langkah_i18n::Translate;
use langkah_render::{Block, Page, Table};

pub use charts::Chart;
pub use figures::Figures;
pub use sheets::games_csv;

use crate::{MatchComparison, MatchReply, Pairing, Scoreboard};

/// With more comparisons than three agents have, only neighbours in the standings get a sentence.
const MAX_VERDICTS: usize = 3;

/// The records that a report quotes.
pub const GAMES_SHOWN: usize = 2;

/// A scoreboard and its results.
pub struct Report<'a> {
    /// The games.
    pub scoreboard: &'a Scoreboard,
    /// What [`Scoreboard::results`] gave.
    pub reply: &'a MatchReply,
    /// The language.
    pub figures: Figures,
}

/// The file of all the games, in the game's own format.
pub struct Records<'a> {
    /// Its name. With none, the report leaves the games out.
    pub file: &'a str,
    /// The text of the first of them.
    pub first: &'a str,
}

/// A page as it is put together.
struct Draft<'a> {
    report: &'a Report<'a>,
    blocks: Vec<Block>,
}

impl Draft<'_> {
    fn heading(&mut self, words: Message) {
        self.blocks.push(Block::Heading(self.report.say(&words)));
    }

    fn paragraph(&mut self, sentences: &[Message]) {
        let sentences: Vec<_> = sentences.iter().map(|words| self.report.say(words)).collect();
        self.blocks.push(Block::Paragraph(sentences.join(" ")));
    }

    /// A table with nothing but names is left out.
    fn table(&mut self, caption: Message, table: Table) {
        if table.headings.len() > 1 {
            self.blocks
                .push(Block::Captioned(self.report.say(&caption), vec![Block::Table(table)]));
        }
    }

    fn chart(&mut self, Chart { name, caption: title, scene }: Chart) {
        let linked = Block::Linked { file: format!("{name}.svg"), title: title.clone() };
        self.blocks.push(Block::Captioned(title, vec![Block::Figure(scene), linked]));
    }
}

impl Report<'_> {
    fn say(&self, message: &Message) -> String {
        message.render(self.figures.0)
    }

    /// A test that was stopped at its answer has no p-value of the usual kind.
    fn verdicts(&self) -> Vec<String> {
        if let Some(test) = &self.reply.sprt {
            return vec![test.verdict.clone()];
        }
        let (ranking, all) = (self.by_score(), &self.reply.comparisons);
        if all.len() <= MAX_VERDICTS || self.scoreboard.plan.pairing == Pairing::Gauntlet {
            return all.iter().map(|pair| pair.verdict.clone()).collect();
        }
        let between = |next: &[usize]| {
            let is_theirs = |pair: &&MatchComparison| {
                next.iter().all(|place| pair.players.contains(&(place + 1)))
            };
            all.iter().find(is_theirs).map(|pair| pair.verdict.clone())
        };
        ranking.windows(2).filter_map(between).collect()
    }

    /// For a terminal.
    pub fn text(&self) -> String {
        let mut parts = vec![self.standings().text(), self.with_seats(self.costs()).text()];
        parts.extend((self.scoreboard.plan.pairing != Pairing::Match).then(|| self.cross().text()));
        parts.push(self.verdicts().iter().map(|verdict| format!("{verdict}\n")).collect());
        parts.join("\n")
    }

    fn title(&self) -> String {
        let (plan, game) = (
            &self.scoreboard.plan,
            &langkah_i18n::game_name(&self.scoreboard.plan.game, self.figures.0),
        );
        let names: Vec<_> =
            plan.agents.iter().map(|agent| text::printable(&agent.name, 60)).collect();
        plan.title.clone().unwrap_or_else(|| {
            self.say(&match (plan.pairing, &names[..]) {
                (Pairing::Match, [one, other]) => {
                    message!("report-title-duel", game = game, one = one, other = other)
                }
                (Pairing::Match, _) => {
                    message!("report-title-match", game = game, count = names.len())
                }
                _ => message!("report-title-tournament", game = game, count = names.len()),
            })
        })
    }

    /// The report. `agents` says what each kind of agent does.
    pub fn page(&self, agents: Table, records: &Records) -> Page {
        let (plan, reply) = (&self.scoreboard.plan, self.reply);
        let mut draft = Draft { report: self, blocks: Vec::new() };
        draft.heading(message!("report-findings"));
        let findings = self.verdicts().into_iter().chain(reply.notes.iter().cloned());
        draft.blocks.extend(findings.map(Block::Paragraph));

        draft.heading(message!("report-method"));
        draft.paragraph(&self.how_played());
        draft.paragraph(&self.how_judged());
        draft.table(message!("report-table-agents"), agents);

        draft.heading(message!("report-results"));
        draft.table(message!("report-table-standings", games = reply.games), self.standings());
        draft.chart(self.score_chart());
        draft.table(message!("report-table-cross"), self.cross());
        match self.test_chart() {
            Some(chart) => draft.chart(chart),
            None => draft.table(message!("report-table-comparisons"), self.comparisons()),
        }
        draft.table(message!("report-table-seats"), self.by_seat());
        draft.chart(self.seat_chart());
        draft.table(message!("report-table-costs"), self.costs());
        draft.table(message!("report-table-forfeits"), self.forfeits());

        draft.heading(message!("report-repeating"));
        draft.paragraph(&[message!("report-command")]);
        draft.blocks.extend(command::repeating(plan).into_iter().map(Block::Verbatim));

        if !records.file.is_empty() {
            draft.heading(message!("report-games"));
            draft.paragraph(&[message!("report-records", file = records.file)]);
            draft.blocks.push(Block::Verbatim(records.first.trim_end().to_owned()));
        }

        let mut page = Page::new(self.title(), self.figures.0);
        page.blocks = draft.blocks;
        page
    }
}
