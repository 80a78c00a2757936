//! Pits and piles, as text and as pictures.

use langkah_core::board::{Piles, Pits};

use crate::{Colour, Font, Pen, Scene};

const FINE: Pen = Pen::new(Colour::DARK, 0.6);

/// The second seat's row is at the top, and runs from the right. Each store is at the end of its row.
pub(crate) fn pits_as_lines(pits: &Pits) -> Vec<String> {
    let (holes, counts) = (pits.holes(), &pits.counts);
    let row = |cell: &dyn Fn(usize) -> String| {
        (0..holes).map(|column| format!("{:>4}", cell(column))).collect::<String>()
    };
    let (own, other) = (format!("[{}]", counts[holes]), format!("[{}]", counts[2 * holes + 1]));
    vec![
        format!("{:5}{}", "", row(&|column| format!("({})", holes - column))),
        format!("{other:>4}{}", row(&|column| counts[2 * holes - column].to_string())),
        format!("{:4}{}  {own}", "", row(&|column| counts[column].to_string())),
        format!("{:5}{}", "", row(&|column| format!("({})", column + 1))),
    ]
}

pub(crate) fn piles_as_lines(piles: &Piles) -> Vec<String> {
    let line = |(&count, number): (&u8, usize)| {
        format!("{number}:{} ({count})", " |".repeat(count.into()))
    };
    piles.counts.iter().zip(1..).map(line).collect()
}

pub(crate) fn draw_pits(pits: &Pits, lit: &[usize]) -> Scene {
    const SIDE: f64 = 12.0;
    let holes = pits.holes();
    let mut scene = Scene::new((holes as f64 + 2.6) * SIDE + 2.0, 2.0 * SIDE + 2.0);
    for (place, count) in pits.counts.iter().enumerate() {
        let (side, hole) = (place / (holes + 1), place % (holes + 1));
        let is_store = hole == holes;
        let along = hole as f64 + if is_store { 1.95 } else { 1.8 };
        let x = if side == 0 { along * SIDE + 1.0 } else { scene.width - along * SIDE - 1.0 };
        let y = 1.0 + SIDE * if is_store { 1.0 } else { 1.5 - side as f64 };
        let fill = match () {
            () if lit.contains(&place) => Colour::HIGHLIGHT,
            () if is_store => Colour::PALE,
            () => Colour::WHITE,
        };
        scene.circle([x, y], SIDE * if is_store { 0.63 } else { 0.47 }, Some(fill), Some(FINE));
        scene.text([x, y], &count.to_string(), Font::new(6.5));
    }
    scene
}

pub(crate) fn draw_piles(piles: &Piles) -> Scene {
    const ROW: f64 = 10.0;
    const PITCH: f64 = 4.0;
    let longest = piles.counts.iter().copied().max().unwrap_or(0);
    let mut scene =
        Scene::new(16.0 + PITCH * f64::from(longest), 2.0 + ROW * piles.counts.len() as f64);
    for (row, &count) in piles.counts.iter().enumerate() {
        let y = 1.0 + (row as f64 + 0.5) * ROW;
        scene.text([6.5, y], &count.to_string(), Font::new(7.0));
        for x in (0..count).map(|object| 15.0 + PITCH * f64::from(object)) {
            scene.line([[x, y - 3.5], [x, y + 3.5]], Pen::new(Colour::BLACK, 1.6));
        }
    }
    scene
}
