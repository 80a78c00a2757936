//! A review as a table and a graph.

use langkah_core::{Message, message, text};
use langkah_i18n::Translate;
use langkah_render::chart::{self, Axis, Series};
use langkah_render::{Block, Page, Scene, Table};

use super::diagram::diagram;
use super::{Grade, Review, ReviewedMove, caveat};
use crate::why::standing;

use crate::{Format, Written};

/// The graph in a terminal.
const SKETCH_ROWS: usize = 8;
const SKETCH_COLUMNS: usize = 72;

fn percent(share: Option<f64>) -> String {
    share.map(standing::percent).unwrap_or_default()
}

impl Review {
    pub(super) fn method(&self) -> Message {
        let method = message!("review-method", agent = &self.agent);
        if self.ends_in_count { message!("review-method-points", method = method) } else { method }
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
                    intervals: Vec::new(),
                    name,
                    points: points.iter().map(point).collect(),
                    flags: self.moves.iter().filter_map(flag).collect(),
                }
            });
        let across =
            Axis::whole(message!("label-ply").render(self.language), 0.0, self.last_ply() as f64);
        chart::lines(
            &across,
            &Axis::linear(self.graph_title(), 0.0, 100.0),
            &series.collect::<Vec<_>>(),
        )
    }

    fn captioned_chart(&self) -> Scene {
        let names: Vec<_> = self.players.iter().map(|player| player.name.as_str()).collect();
        self.chart().captioned(&names.join(" – "), &[self.method().render(self.language)])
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

    /// Each move's values are its own player's, as in the JSON.
    fn csv(&self) -> Table {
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
            "reason",
        ];
        let mut table = Table::new(&keys, self.language);
        let number = |value: Option<f64>| value.map(text::write_number).unwrap_or_default();
        for reviewed in &self.moves {
            table.rows.push(vec![
                reviewed.ply.to_string(),
                reviewed.seat.to_string(),
                reviewed.text.clone(),
                number(reviewed.value),
                reviewed.line_text[0].clone(),
                number(reviewed.best_value),
                number(reviewed.loss),
                percent(reviewed.share),
                self.grade_of(reviewed),
                reviewed.line_text.join(" "),
                reviewed.reasons.first().map(|reason| reason.text.clone()).unwrap_or_default(),
            ]);
        }
        table
    }

    fn grade_of(&self, reviewed: &ReviewedMove) -> String {
        reviewed.grade.map(|grade| grade.name().render(self.language)).unwrap_or_default()
    }

    /// The seat, from 1, whose scores are given beside a move. Of two, it is always the first.
    fn side_for(&self, reviewed: &ReviewedMove) -> usize {
        if self.graph.len() == 1 { 1 } else { reviewed.seat }
    }

    /// That seat's chance after the move, and after the best move.
    fn chances(&self, reviewed: &ReviewedMove) -> [String; 2] {
        let is_own = self.side_for(reviewed) == reviewed.seat;
        [reviewed.share, reviewed.best_share]
            .map(|share| percent(share.map(|share| if is_own { share } else { 1.0 - share })))
    }

    fn table(&self) -> Table {
        let keys = [
            "move",
            "player",
            "evaluation",
            "chance",
            "grade",
            "best",
            "best-evaluation",
            "best-chance",
        ];
        let mut table = Table::new(&keys, self.language);
        for reviewed in &self.moves {
            let ([score, best_score], [chance, best_chance]) =
                (reviewed.scores.clone(), self.chances(reviewed));
            let player =
                if self.graph.len() == 1 && self.seats.len() == 2 && reviewed.number.ends_with('.')
                {
                    String::new()
                } else {
                    self.seats[reviewed.seat - 1].clone()
                };
            let better = [reviewed.line_text[0].clone(), best_score, best_chance];
            let is_shown = reviewed.grade.is_some() || reviewed.loss > Some(0.0);
            let own = [reviewed.heading(), player, score, chance, self.grade_of(reviewed)];
            table.rows.push(
                own.into_iter().chain(if is_shown { better } else { Default::default() }).collect(),
            );
        }
        table.without_blanks()
    }

    /// Whose the table's scores are, and in what unit.
    fn legend(&self) -> Message {
        match (self.graph.len(), self.unit) {
            (1, Some(unit)) => message!("review-legend-unit", seat = &self.seats[0], unit = unit),
            (1, None) => message!("review-legend", seat = &self.seats[0]),
            _ => message!("review-legend-each"),
        }
    }

    /// Each marked move with its reasons, and a diagram of each mistake.
    fn marked_moves(&self) -> impl Iterator<Item = Block> {
        self.moves.iter().filter(|reviewed| reviewed.grade.is_some()).map(|reviewed| {
            let heading = format!(
                "{} ({}, {})",
                reviewed.heading(),
                self.seats[reviewed.seat - 1],
                self.grade_of(reviewed)
            );
            let mut blocks = vec![Block::Heading(heading)];
            if let Some(board) = &reviewed.board {
                let mut scene = diagram(board, reviewed);
                scene.title = reviewed.heading();
                let caption =
                    message!("review-before", choice = reviewed.heading()).render(self.language);
                let sketch = Block::Sketch(langkah_render::text::board(board).join("\n"));
                blocks.push(Block::Captioned(caption, vec![Block::Figure(scene), sketch]));
            }
            let reasons: Vec<_> =
                reviewed.reasons.iter().map(|reason| reason.text.as_str()).collect();
            blocks.push(Block::Paragraph(reasons.join(" ")));
            let refutation = reviewed
                .reasons
                .iter()
                .find(|reason| reason.line[0] == reviewed.choice && reason.line.len() > 1);
            let lines = refutation
                .map(|reason| message!("review-refuted", line = reason.line_text.join(" ")));
            let better = (reviewed.line_text.len() > 1)
                .then(|| message!("review-better-line", line = reviewed.line_text.join(" ")));
            blocks.extend(
                lines
                    .into_iter()
                    .chain(better)
                    .map(|line| Block::Paragraph(line.render(self.language))),
            );
            Block::Together(blocks)
        })
    }

    fn summary(&self) -> Table {
        let mut table = Table::new(
            &[
                "player",
                "accuracy",
                "moves",
                "best-moves",
                "inaccuracies",
                "mistakes",
                "blunders",
                "mean-loss",
            ],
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
            let loss = crate::why::standing::decimal(100.0 * player.mean_loss, self.language) + "%";
            table.rows.push(
                [player.name.clone(), percent(player.accuracy)]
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
        let lost = |reviewed: &&ReviewedMove| reviewed.share_lost.unwrap_or_default();
        let of_seat = |seat: usize| {
            let own = self.moves.iter().rev().filter(|reviewed| reviewed.seat == seat + 1);
            let graded = own.filter(|reviewed| reviewed.grade.is_some());
            let worst = graded.max_by(|one, other| lost(one).total_cmp(&lost(other)))?;
            let [after, before] = self.chances(worst);
            Some(message!(
                "review-worst",
                choice = worst.heading(),
                player = &self.players[seat].name,
                seat = &self.seats[self.side_for(worst) - 1],
                before = before,
                after = after,
                better = &worst.line_text[0]
            ))
        };
        let found: Vec<_> = (0..self.players.len()).filter_map(of_seat).collect();
        if found.is_empty() { vec![message!("review-flawless")] } else { found }
    }
}

impl Written for Review {
    const FORMATS: &[Format] = <crate::compare::Comparison as Written>::FORMATS;

    fn bare_figure(&self) -> Option<Scene> {
        Some(self.chart().with_margin())
    }

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        if format == Format::Csv {
            return Ok(self.csv().csv().into());
        }
        if format.is_figure() {
            return format.draw(&self.captioned_chart());
        }
        let mut page = Page::new(self.title.clone(), self.language);
        let say = |words: Message| Block::Paragraph(words.render(self.language));
        let worst = self.worst().into_iter().map(say);
        let captioned =
            |caption: Message, block| Block::Captioned(caption.render(self.language), vec![block]);
        let moves = [
            say(self.legend()),
            captioned(message!("review-all-moves"), Block::Table(self.table())),
        ];
        let summary =
            std::iter::once(captioned(message!("review-summary"), Block::Table(self.summary())))
                .chain(worst);
        let method = [self.method()].into_iter().chain(caveat(self)).map(say);
        // A terminal shows the end of its output, and a page its beginning.
        page.blocks = match format {
            Format::Html | Format::Docx => {
                let graph = Block::Captioned(
                    self.graph_title(),
                    vec![Block::Figure(self.chart().with_margin())],
                );
                let top = [graph].into_iter().chain(method).chain(summary);
                top.chain(self.marked_moves())
                    .chain([Block::Heading(message!("review-all-moves").render(self.language))])
                    .chain(moves)
                    .collect()
            }
            _ => {
                let top = moves
                    .into_iter()
                    .chain(self.marked_moves())
                    .chain([Block::Sketch(self.sketch())]);
                top.chain(summary).chain(method).collect()
            }
        };
        format.print(&page)
    }
}
