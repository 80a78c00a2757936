//! The charts.

use langkah_core::message;
use langkah_render::Scene;
use langkah_render::chart::{self, Axis, Bar, Series};

use super::Report;

/// A figure of a report.
pub struct Chart {
    /// The name of its file, without the ending.
    pub name: &'static str,
    /// What it shows.
    pub caption: String,
    /// The drawing.
    pub scene: Scene,
}

impl Report<'_> {
    fn bars<'a>(&self, scores: impl Iterator<Item = (&'a String, [f64; 3])>) -> Scene {
        let bar = |(name, [score, low, high]): (&String, [f64; 3])| Bar {
            name: name.clone(),
            value: 100.0 * score,
            interval: Some((100.0 * low, 100.0 * high)),
            label: self.figures.percent(score),
        };
        let (bars, even) =
            (scores.map(bar).collect::<Vec<_>>(), 100.0 / self.scoreboard.plan.side_count() as f64);
        let highest =
            bars.iter().filter_map(|bar| bar.interval).map(|(_, high)| high).fold(even, f64::max);
        let axis =
            Axis::whole(self.say(&message!("report-axis-score")), 0.0, (highest + 5.0).min(100.0));
        chart::bars(&axis, &bars, Some(even))
    }

    pub(super) fn score_chart(&self) -> Chart {
        let scores =
            self.ranked().map(|player| (&player.name, [player.score, player.low, player.high]));
        let caption = self.say(&message!("report-chart-scores"));
        Chart { name: "scores", caption, scene: self.bars(scores) }
    }

    pub(super) fn seat_chart(&self) -> Chart {
        let scores =
            self.reply.seats.iter().map(|seat| (&seat.name, [seat.score, seat.low, seat.high]));
        let caption = self.say(&message!("report-chart-seats"));
        Chart { name: "seats", caption, scene: self.bars(scores) }
    }

    pub(super) fn test_chart(&self) -> Option<Chart> {
        let (sequence, games) = (self.scoreboard.sequence.as_ref()?, self.reply.games as f64);
        let (lower, upper) = sequence.sprt.bounds();
        let line = |name, points| Series { name: self.say(&name), points, ..Series::default() };
        let mut points = sequence.trace.clone();
        points.push([games, sequence.ratio]);
        points.dedup();
        let [low, high] =
            [sequence.sprt.elo0, sequence.sprt.elo1].map(|elo| self.figures.plain(elo));
        let series = [
            line(message!("report-axis-ratio"), points),
            line(message!("report-accepts", elo = low), vec![[0.0, lower], [games, lower]]),
            line(message!("report-accepts", elo = high), vec![[0.0, upper], [games, upper]]),
        ];
        let across = Axis::whole(self.say(&message!("report-axis-games")), 0.0, games);
        let (least, most) = (lower.min(sequence.ratio), upper.max(sequence.ratio));
        let up = Axis::whole(self.say(&message!("report-axis-ratio")), least - 0.5, most + 0.5);
        let caption = self.say(&message!("report-chart-test"));
        Some(Chart { name: "sprt", caption, scene: chart::lines(&across, &up, &series) })
    }

    /// All of them, to be kept as files beside the page.
    pub fn charts(&self) -> Vec<Chart> {
        [self.score_chart(), self.seat_chart()].into_iter().chain(self.test_chart()).collect()
    }
}
