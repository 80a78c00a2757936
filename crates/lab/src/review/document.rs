//! A review as a table and a graph.

use langkah_core::{Message, message, text};
use langkah_i18n::Translate;
use langkah_render::chart::{self, Axis, Series};
use langkah_render::{Block, Page, Scene, Table};

use super::{Grade, Review, ReviewedMove};
use crate::trace::words;
use crate::{Format, Written};

/// The graph in a terminal.
const SKETCH_ROWS: usize = 8;
const SKETCH_COLUMNS: usize = 72;

pub fn percent(share: Option<f64>) -> String {
    share.map(|share| format!("{:.0}%", 100.0 * share)).unwrap_or_default()
}

impl Review {
    pub(super) fn method(&self) -> Message {
        message!("review-method", agent = &self.agent)
    }

    fn graph_title(&self) -> String {
        match &self.graph[..] {
            [_] => message!("review-axis-of", seat = &self.players[0].name),
            _ => message!("review-axis"),
        }
        .render(self.language)
    }

    fn last_ply(&self) -> usize {
        self.graph.iter().flatten().map(|&(ply, _)| ply).max().unwrap_or(0)
    }

    fn chart(&self) -> Scene {
        let is_two_player_perfect_information = self.graph.len() == 1;
        let series =
            self.graph.iter().zip(&self.players).zip(1..).map(|((points, player), seat)| {
                let point = |&(ply, share): &(usize, f64)| [ply as f64, 100.0 * share];
                // A seat's own line has a point before each of its moves, and a two-player game's line one after each too.
                let flag = |reviewed: &ReviewedMove| {
                    let grade = reviewed.grade.filter(|&grade| {
                        grade >= Grade::Mistake
                            && (is_two_player_perfect_information || reviewed.seat == seat)
                    })?;
                    let at = points.iter().find(|&&(ply, _)| {
                        ply + usize::from(!is_two_player_perfect_information) >= reviewed.ply
                    })?;
                    Some((point(at), grade.sign().to_owned()))
                };
                let name = if is_two_player_perfect_information {
                    String::new()
                } else {
                    player.name.clone()
                };
                Series {
                    name,
                    points: points.iter().map(point).collect(),
                    flags: self.moves.iter().filter_map(flag).collect(),
                }
            });
        let across =
            Axis::whole(message!("label-ply").render(self.language), 0.0, self.last_ply() as f64);
        let chart = chart::lines(
            &across,
            &Axis::linear(self.graph_title(), 0.0, 100.0),
            &series.collect::<Vec<_>>(),
        );
        let names: Vec<_> = self.players.iter().map(|player| player.name.as_str()).collect();
        chart.captioned(&names.join(" – "), &[self.method().render(self.language)])
    }

    /// The first seat's chances, as columns of blocks.
    fn sketch(&self) -> String {
        let (points, plies) = (&self.graph[0], self.last_ply() + 1);
        let columns = plies.min(SKETCH_COLUMNS);
        let share = |column: usize| {
            points
                .iter()
                .rfind(|&&(ply, _)| ply * columns / plies <= column)
                .map_or(0.0, |&(_, share)| share)
        };
        let mut lines =
            message!("review-axis-of", seat = &self.players[0].name).render(self.language) + "\n";
        for row in (0..SKETCH_ROWS).rev() {
            let block = |column| {
                let eighths = (share(column) * 8.0 * SKETCH_ROWS as f64).round() as usize;
                " ▁▂▃▄▅▆▇█".chars().nth(eighths.saturating_sub(8 * row).min(8))
            };
            let mark = if row % 2 == 1 {
                format!("{}", (row + 1) * 100 / SKETCH_ROWS)
            } else {
                String::new()
            };
            lines += format!("{mark:>3} │{}", (0..columns).filter_map(block).collect::<String>())
                .trim_end();
            lines.push('\n');
        }
        let label = message!("label-ply").render(self.language);
        lines + &format!("  0 └{}\n     {label} 0..{}\n", "─".repeat(columns), plies - 1)
    }

    fn table(&self, is_for_programs: bool) -> Table {
        let keys = [
            "ply",
            "seat",
            "move",
            "value",
            "best",
            "best-value",
            "loss",
            "chance",
            "grade",
            "better-line",
        ];
        let mut table = Table::new(&keys, self.language);
        let number = |value: Option<f64>| {
            value
                .map(if is_for_programs { text::write_number } else { words::number })
                .unwrap_or_default()
        };
        for reviewed in &self.moves {
            let (sign, is_other) =
                (reviewed.grade.map_or("", Grade::sign), reviewed.choice != reviewed.best);
            let shown = |cell: String, is_wanted: bool| {
                if is_for_programs || is_wanted { cell } else { String::new() }
            };
            table.rows.push(vec![
                reviewed.ply.to_string(),
                reviewed.seat.to_string(),
                if is_for_programs {
                    reviewed.text.clone()
                } else {
                    format!("{}{}{sign}", reviewed.number, reviewed.text)
                },
                number(reviewed.value),
                shown(reviewed.line_text[0].clone(), is_other),
                shown(number(reviewed.best_value), is_other),
                shown(number(reviewed.loss), is_other),
                percent(reviewed.share),
                reviewed.grade.map(|grade| grade.name().render(self.language)).unwrap_or_default(),
                shown(reviewed.line_text.join(" "), reviewed.grade.is_some()),
            ]);
        }
        if is_for_programs { table } else { table.without_blanks() }
    }

    fn summary(&self) -> Table {
        let mut table = Table::new(
            &["player", "moves", "best-moves", "inaccuracies", "mistakes", "blunders", "mean-loss"],
            self.language,
        );
        for player in &self.players {
            let counts = [
                player.moves,
                player.best_moves,
                player.inaccuracies,
                player.mistakes,
                player.blunders,
            ];
            let loss = format!("{:.1}%", 100.0 * player.mean_loss);
            table.rows.push(
                [player.name.clone()]
                    .into_iter()
                    .chain(counts.map(|count| count.to_string()))
                    .chain([loss])
                    .collect(),
            );
        }
        table
    }

    /// Each player's costliest move, since a loser's is often not the game's.
    fn worst(&self) -> Vec<Message> {
        let lost = |reviewed: &&ReviewedMove| reviewed.share_lost().unwrap_or_default();
        let of_seat = |seat: usize| {
            let own = self.moves.iter().rev().filter(|reviewed| reviewed.seat == seat + 1);
            let graded = own.filter(|reviewed| reviewed.grade.is_some());
            let worst = graded.max_by(|one, other| lost(one).total_cmp(&lost(other)))?;
            Some(message!(
                "review-worst",
                ply = worst.ply,
                choice = format!("{}{}", worst.number, worst.text),
                player = &self.players[seat].name,
                before = percent(worst.best_share),
                after = percent(worst.share),
                better = worst.line_text.join(" ")
            ))
        };
        let found: Vec<_> = (0..self.players.len()).filter_map(of_seat).collect();
        if found.is_empty() { vec![message!("review-flawless")] } else { found }
    }
}

impl Written for Review {
    const FORMATS: &[Format] = <crate::compare::Comparison as Written>::FORMATS;

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        if format == Format::Csv {
            return Ok(self.table(true).csv().into());
        }
        if format.is_figure() {
            return format.draw(&self.chart());
        }
        let mut page = Page::new(self.title.clone(), self.language);
        let say = |words: Message| Block::Paragraph(words.render(self.language));
        let worst = self.worst().into_iter().map(say);
        let (moves, summary) = (Block::Table(self.table(false)), Block::Table(self.summary()));
        // A terminal shows the end of its output, and a page its beginning.
        let (first, last) = match format {
            Format::Html => (vec![Block::Figure(self.chart())], moves),
            _ => (vec![moves, Block::Sketch(self.sketch())], say(self.method())),
        };
        page.blocks = first.into_iter().chain([summary]).chain(worst).chain([last]).collect();
        Ok(format.print(&page))
    }
}
