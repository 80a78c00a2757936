//! A tree in Graphviz's language, which lays it out for itself.

use langkah_core::board::{Board, Grid, Look as Pieces};

use crate::board::{is_dark_square, tiles_as_lines};
use crate::svg::hex;
use crate::tree::{Body, Edge, Look, Tree, Vertex};
use crate::{Colour, escape};

/// Text for a label in angle brackets. Even there, Graphviz reads `\N` as the node's name.
pub fn label(words: &str) -> String {
    escape(words).replace('\\', "\\\\")
}

fn grid_as_table(grid: &Grid, lit: &[usize]) -> String {
    let mut table =
        "<TABLE BORDER=\"0\" CELLBORDER=\"1\" CELLSPACING=\"0\" CELLPADDING=\"0\" COLOR=\"gray\">"
            .to_owned();
    for (index, cell) in grid.cells.iter().enumerate() {
        let column = index % grid.columns.len();
        let ground = match () {
            () if cell.winning || lit.contains(&index) => Colour::HIGHLIGHT,
            () if is_dark_square(grid, index) => Colour::SHADE,
            () => Colour::WHITE,
        };
        let symbol = match (grid.look, cell.seat) {
            (Pieces::Discs | Pieces::Stones, Some(seat)) => {
                if seat == 1 {
                    '●'
                } else {
                    '○'
                }
            }
            _ => cell.symbol.unwrap_or(' '),
        };
        table.extend((column == 0).then_some("<TR>"));
        table +=
            &format!("<TD WIDTH=\"14\" HEIGHT=\"14\" BGCOLOR=\"{}\">{symbol}</TD>", hex(ground));
        table.extend((column + 1 == grid.columns.len()).then_some("</TR>"));
    }
    table + "</TABLE>"
}

fn body_as_rows(body: &Body) -> Vec<String> {
    match body {
        Body::Box(words) => vec![label(words)],
        Body::Board(Board::Grid(grid), lit) => vec![grid_as_table(grid, lit)],
        Body::Board(Board::Tiles(tiles), _) => tiles_as_lines(tiles),
        Body::Board(board @ (Board::Pits(_) | Board::Piles(_) | Board::Picture(_)), _) => {
            crate::text::board(board).iter().map(|line| label(line.trim())).collect()
        }
        Body::Board(Board::Labels(labels), _) => {
            labels.rows.iter().map(|row| label(row.join(" ").trim())).collect()
        }
        Body::Board(Board::Race(race), _) => {
            let seats = race.pawns.chunk_by(|one, other| one.seat == other.seat);
            let write = |pawns: &[langkah_core::board::Pawn]| {
                let progress: String =
                    pawns.iter().map(|pawn| format!(" {}", pawn.progress)).collect();
                format!("{}:{progress}", pawns[0].seat)
            };
            seats.map(write).collect()
        }
        _ => Vec::new(),
    }
}

fn node(vertex: &Vertex) -> String {
    let state = &vertex.states[vertex.states.len() - 1];
    // Graphviz draws a triangle very large to hold a label, so a node is a box with a small one.
    let sign = match vertex.body {
        Body::Up => "△ ",
        Body::Down => "▽ ",
        Body::Round => "○ ",
        _ => "",
    };
    let role = format!("{sign}{}", vertex.role);
    let above = vertex.labels.iter().chain([&role]).map(|line| label(line));
    let value = (!state.value.is_empty()).then(|| format!("<B>{}</B>", label(&state.value)));
    let rows = above
        .chain(body_as_rows(&vertex.body))
        .chain(value)
        .chain(state.details.iter().map(|line| label(line)));
    let cells: String =
        rows.filter(|row| !row.is_empty()).map(|row| format!("<TR><TD>{row}</TD></TR>")).collect();
    let style = match state.look {
        Look::Plain => "",
        Look::Strong => ", penwidth=2.5",
        Look::Shaded => ", style=filled, fillcolor=gray80",
        Look::Double => ", peripheries=2",
        Look::Dashed => ", style=dashed, color=gray40",
    };
    let cells = if cells.is_empty() { "<TR><TD></TD></TR>" } else { &cells };
    format!(
        "shape=box{style}, label=<<TABLE BORDER=\"0\" CELLSPACING=\"0\" CELLPADDING=\"1\">{cells}</TABLE>>"
    )
}

impl Tree {
    /// The whole file.
    pub fn dot(&self, caption: &str) -> String {
        let mut out = format!(
            "digraph search {{\n  graph [ordering=out, fontname=\"sans-serif\", fontsize=12, label=<{}>];\n  \
             node [fontname=\"sans-serif\", fontsize=10, margin=0.03, width=0.3, height=0.3];\n  \
             edge [arrowhead=none];\n",
            label(caption)
        );
        for (index, _) in self.outline() {
            let vertex = &self.0[index];
            out += &format!("  n{index} [{}];\n", node(vertex));
            let style = match vertex.edge {
                Edge::Plain => "",
                Edge::Best(_) => " [penwidth=3]",
                Edge::Cut => " [style=dashed, color=red3, arrowhead=nonenoneteetee]",
                Edge::Faint => " [style=dashed, color=gray40]",
            };
            out.extend(vertex.parent.map(|parent| format!("  n{parent} -> n{index}{style};\n")));
        }
        out + "}\n"
    }
}
