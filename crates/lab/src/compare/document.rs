//! A comparison as tables and charts.

use langkah_core::{Message, message, text};
use langkah_i18n::{Translate, local_number};
use langkah_render::chart::{self, Axis, Bar, Series};
use langkah_render::{Block, Page, Scene, Table};

use super::{Comparand, Comparison};
use crate::trace::words::Numbers;
use crate::{Format, Written};

/// What a chart shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Measure {
    /// The nodes.
    #[default]
    Nodes,
    /// The mean time.
    Time,
}

impl Measure {
    /// The one that a user names.
    pub fn named(name: &str) -> Result<Self, Message> {
        let index = text::find_name(name, &["nodes", "time", "simpul", "waktu"]);
        let unknown =
            || message!("bad-option-value", name = "chart", value = name, accepts = "nodes, time");
        Ok([Self::Nodes, Self::Time][index.ok_or_else(unknown)? % 2])
    }

    /// Time is in microseconds, since a logarithmic axis begins at 1.
    fn of(self, row: &Comparand) -> Option<f64> {
        match self {
            Self::Nodes => row.nodes.map(|nodes| nodes as f64),
            Self::Time => row.seconds.map(|seconds| seconds * 1e6),
        }
    }
}

fn cell<T: ToString>(part: Option<T>) -> String {
    part.map(|part| part.to_string()).unwrap_or_default()
}

impl Comparison {
    fn say(&self, message: Message) -> String {
        message.render(self.language)
    }

    fn csv(&self) -> Table {
        let keys = [
            "agent",
            "depth",
            "move",
            "value",
            "nodes",
            "cuts",
            "seconds",
            "branching",
            "error",
            "position",
            "saved",
            "runs",
            "seconds-spread",
        ];
        let mut table = Table::default();
        keys.iter().for_each(|key| table.add_column(key, String::new()));
        let fixed = |part: Option<f64>, decimals: usize| {
            cell(part.map(|part| format!("{part:.decimals$}")))
        };
        for row in &self.rows {
            table.rows.push(vec![
                row.agent.clone(),
                cell(row.depth),
                cell(row.text.as_ref()),
                cell(row.value.map(text::write_number)),
                cell(row.nodes),
                cell(row.cuts),
                fixed(row.seconds, 9),
                fixed(row.branching, 2),
                cell(row.error.as_ref()),
                cell(row.position),
                fixed(row.saved, 4),
                cell(row.runs),
                fixed(row.seconds_spread, 9),
            ]);
        }
        table
    }

    fn table(&self, rows: &[Comparand]) -> Table {
        let keys = [
            "position",
            "agent",
            "depth",
            "move",
            "value",
            "nodes",
            "saved",
            "cuts",
            "milliseconds",
            "spread",
            "branching",
            "error",
        ];
        let mut table = Table::new(&keys, self.language);
        let fixed = |part: Option<f64>, decimals: usize| {
            cell(part.map(|part| local_number(&format!("{part:.decimals$}"), self.language)))
        };
        let quickest = rows.iter().filter_map(|row| row.seconds).fold(1.0, f64::min);
        let milliseconds = |seconds: Option<f64>| {
            fixed(seconds.map(|seconds| seconds * 1e3), if quickest < 1e-5 { 4 } else { 3 })
        };
        for row in rows {
            table.rows.push(vec![
                cell(row.position),
                row.agent.clone(),
                cell(row.depth),
                cell(row.text.as_ref()),
                cell(row.value.map(|value| Numbers(self.language).number(value))),
                cell(row.nodes),
                cell(row.saved.map(|saved| fixed(Some(100.0 * saved), 1) + "%")),
                cell(row.cuts),
                milliseconds(row.seconds),
                milliseconds(row.seconds_spread),
                fixed(row.branching, 2),
                cell(row.error.as_ref()),
            ]);
        }
        table.without_blanks()
    }

    /// The rows that stand for the whole experiment.
    fn summary(&self) -> &[Comparand] {
        if self.means.is_empty() { &self.rows } else { &self.means }
    }

    /// By depth, where there are depths to compare, and otherwise by agent.
    fn chart(&self, measure: Measure) -> Scene {
        let rows = self.summary();
        let most = rows.iter().filter_map(|row| measure.of(row)).fold(1.0, f64::max);
        let groups = rows.chunk_by(|one, other| one.agent == other.agent);
        let (even, uneven) = match measure {
            Measure::Nodes => (message!("label-nodes"), message!("compare-axis")),
            Measure::Time => (message!("compare-time"), message!("compare-time-axis")),
        };
        if groups.clone().all(|group| group.len() == 1) {
            let bar = |row: &Comparand| {
                let value = measure.of(row)?;
                Some(Bar {
                    name: row.agent.clone(),
                    value,
                    interval: None,
                    label: format!("{value:.0}"),
                })
            };
            return chart::bars(
                &Axis::whole(self.say(even), 0.0, most),
                &rows.iter().filter_map(bar).collect::<Vec<_>>(),
                None,
            );
        }
        let depths = rows.iter().filter_map(|row| row.depth).map(f64::from);
        let (first, last) = (depths.clone().fold(f64::MAX, f64::min), depths.fold(0.0, f64::max));
        let series = groups.map(|group| {
            // An agent with no depth does the same work at each.
            let points = group.iter().flat_map(|row| {
                let across = row.depth.map_or(vec![first, last], |depth| vec![depth.into()]);
                across.into_iter().filter_map(|depth| Some([depth, measure.of(row)?.max(1.0)]))
            });
            Series { name: group[0].agent.clone(), points: points.collect(), ..Series::default() }
        });
        let across = Axis::whole(self.say(message!("label-depth")), first, last);
        chart::lines(
            &across,
            &Axis::logarithmic(self.say(uneven), most),
            &series.collect::<Vec<_>>(),
        )
    }

    fn page(&self) -> Page {
        let mut page = Page::new(self.title.clone(), self.language);
        let captioned = |caption: Message, block| Block::Captioned(self.say(caption), vec![block]);
        let figure =
            |caption, measure| captioned(caption, Block::Figure(self.chart(measure).with_margin()));
        let count = self.positions.len();
        let caption = if self.means.is_empty() {
            message!("compare-table")
        } else {
            message!("compare-means", count = count)
        };
        page.blocks = vec![
            captioned(caption, Block::Table(self.table(self.summary()))),
            figure(message!("compare-nodes-chart"), Measure::Nodes),
            figure(message!("compare-time-chart"), Measure::Time),
            Block::Paragraph(self.say(message!("compare-method"))),
            Block::Paragraph(self.say(if self.means.is_empty() {
                message!("compare-timing")
            } else {
                message!("compare-timing-means")
            })),
        ];
        page.blocks.extend(self.notes.iter().cloned().map(Block::Paragraph));
        if !self.means.is_empty() {
            let mut positions = Table::new(&["number", "position"], self.language);
            positions.rows = self
                .positions
                .iter()
                .zip(1..)
                .map(|(position, number)| vec![format!("{number}"), position.clone()])
                .collect();
            page.blocks
                .push(captioned(message!("compare-table"), Block::Table(self.table(&self.rows))));
            page.blocks.push(captioned(message!("compare-positions"), Block::Table(positions)));
        }
        page
    }
}

impl Written for Comparison {
    const FORMATS: &[Format] = &[
        Format::Text,
        Format::Csv,
        Format::Svg,
        Format::Png,
        Format::Tikz,
        Format::Html,
        Format::Markdown,
        Format::Docx,
    ];

    fn write(&self, format: Format) -> Result<Vec<u8>, Message> {
        match format {
            Format::Text if self.means.is_empty() => Ok(self.table(&self.rows).text().into()),
            Format::Text => {
                let heading = self.say(message!("compare-means", count = self.positions.len()));
                Ok(format!("{heading}\n\n{}", self.table(&self.means).text()).into())
            }
            Format::Csv => Ok(self.csv().csv().into()),
            _ if format.is_figure() => {
                format.draw(&self.chart(self.chart).captioned(&self.title, &[]))
            }
            _ => format.print(&self.page()),
        }
    }

    fn bare_figure(&self) -> Option<Scene> {
        Some(self.chart(self.chart).with_margin())
    }
}
