//! A state machine as a picture.

use langkah_render::{Anchor, Colour, Font, Pen, Scene, dot_label};

use super::machine::{HUB, Machine, START};

const BOX: [f64; 2] = [170.0, 44.0];
const ROW: f64 = 78.0;
const LABEL: Font = Font::new(10.0);

impl Machine {
    /// The start stands over the state that it leads to. The hub is tall. Each other state has a row beside the hub, so
    /// that every arrow is straight and none crosses another.
    pub(super) fn scene(&self) -> Scene {
        let span =
            self.transitions.iter().map(|row| LABEL.width(&row.text)).fold(0.0, f64::max) + 40.0;
        let (spokes, right) = (self.states.len() - 2, BOX[0] + span);
        let left = if self.transitions.iter().any(|row| row.from == START && row.to != HUB) {
            right
        } else {
            0.0
        };
        let corner = |place: usize| match place {
            START => [left, 30.0],
            HUB => [0.0, 30.0 + ROW],
            _ => [right, 30.0 + (place - 1) as f64 * ROW],
        };
        let mut scene = Scene::new(right + BOX[0] + span / 2.0, corner(spokes + 1)[1] + BOX[1]);
        scene.circle([left + BOX[0] / 2.0, 5.0], 5.0, Some(Colour::BLACK), None);
        scene.arrow([left + BOX[0] / 2.0, 5.0], [left + BOX[0] / 2.0, 30.0], Pen::PLAIN);
        for (place, state) in self.states.iter().enumerate() {
            let ([x, y], height) =
                (corner(place), BOX[1] + if place == 1 { (spokes - 1) as f64 * ROW } else { 0.0 });
            let is_lit = self.present == Some(place);
            let (fill, pen) = if is_lit {
                (Colour::HIGHLIGHT, Pen::new(Colour::BLACK, 3.0))
            } else {
                (Colour::WHITE, Pen::new(Colour::BLACK, 1.2))
            };
            scene.rectangle([x, y], [BOX[0], height], Some(fill), Some(pen));
            if state.is_final {
                scene.rectangle(
                    [x + 3.5, y + 3.5],
                    [BOX[0] - 7.0, height - 7.0],
                    None,
                    Some(Pen::PLAIN),
                );
            }
            let words = Scene::paragraph(&state.text, Font::new(12.0), BOX[0] - 16.0);
            scene.place(
                [x + (BOX[0] - words.width) / 2.0, y + (height - words.height) / 2.0],
                words,
            );
        }
        for row in &self.transitions {
            let (from, to) = (row.from, row.to);
            if from > 1 && to > 1 || from == 0 {
                let ([x, top], [_, other]) = (corner(from), corner(to));
                let (start, end) =
                    if other > top { (top + BOX[1], other) } else { (top, other + BOX[1]) };
                scene.arrow([x + BOX[0] / 2.0, start], [x + BOX[0] / 2.0, end], Pen::PLAIN);
                scene.text(
                    [x + BOX[0] / 2.0 + 8.0, (start + end) / 2.0],
                    &row.text,
                    LABEL.anchored(Anchor::Start),
                );
                continue;
            }
            let (side, [start, end]) =
                if from == 1 { (-1.0, [BOX[0], right]) } else { (1.0, [right, BOX[0]]) };
            let y = corner(from.max(to))[1] + BOX[1] / 2.0 + 7.0 * side;
            scene.arrow([start, y], [end, y], Pen::PLAIN);
            scene.text([(start + end) / 2.0, y + 9.0 * side], &row.text, LABEL);
        }
        scene
    }

    pub(super) fn dot(&self, title: &str) -> String {
        let mut out = format!(
            "digraph flow {{\n  graph [rankdir=LR, fontname=\"sans-serif\", label=<{}>];\n  \
             node [shape=box, fontname=\"sans-serif\"];\n  edge [fontname=\"sans-serif\", fontsize=10];\n  \
             start [shape=point];\n  start -> s0;\n",
            dot_label(title)
        );
        for (place, state) in self.states.iter().enumerate() {
            let end = if state.is_final { ", peripheries=2" } else { "" };
            let lit = if self.present == Some(place) { ", penwidth=3" } else { "" };
            out += &format!("  s{place} [label=<{}>{end}{lit}];\n", dot_label(&state.text));
        }
        for row in &self.transitions {
            out += &format!("  s{} -> s{} [label=<{}>];\n", row.from, row.to, dot_label(&row.text));
        }
        out + "}\n"
    }
}
