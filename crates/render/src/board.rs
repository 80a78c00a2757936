//! A small picture of any game's board, legible in black and white.

use langkah_core::board::{Board, Cell, Grid, Ground, Labels, Look, Race, Tiles};

use crate::{Anchor, Colour, Font, Pen, Point, Scene};

const FINE: Pen = Pen::new(Colour::DARK, 0.5);
/// The room for the labels of a grid.
const EDGE: f64 = 8.0;
const SEATS: [(Colour, &str); 4] =
    [(Colour::RED, "R"), (Colour::GREEN, "G"), (Colour::AMBER, "Y"), (Colour::BLUE, "B")];

/// The right half of each chessman's outline, from the top down, in hundredths of a square from its
/// top middle. The knight has no mirror image, and is whole.
const CHESSMEN: [(char, &[[i8; 2]]); 6] = [
    ('p', &[[0, 26], [13, 32], [15, 44], [7, 54], [25, 90]]),
    ('r', &[[0, 30], [9, 30], [9, 16], [30, 16], [30, 42], [18, 46], [18, 74], [32, 90]]),
    ('b', &[[0, 8], [20, 40], [18, 54], [8, 66], [30, 90]]),
    ('q', &[[0, 8], [12, 48], [42, 18], [26, 72], [32, 90]]),
    ('k', &[[7, 5], [7, 17], [20, 17], [20, 30], [7, 30], [7, 44], [38, 44], [24, 74], [30, 90]]),
    ('n', &[[-4, 10], [22, 28], [32, 90], [-22, 90], [0, 48], [-28, 58], [-36, 44]]),
];

/// A board with the `lit` cells marked. A tree has no picture of its own, and comes out empty.
pub fn draw_board(board: &Board, lit: &[usize]) -> Scene {
    match board {
        Board::Grid(grid) => draw_grid(grid, lit),
        Board::Race(race) => draw_race(race),
        Board::Tiles(tiles) if tiles.hands.len() == 1 => draw_hand(&tiles.hands[0].tiles),
        Board::Tiles(tiles) => draw_tiles(tiles),
        Board::Pits(pits) => crate::counted::draw_pits(pits, lit),
        Board::Piles(piles) => crate::counted::draw_piles(piles),
        Board::Labels(labels) => draw_labels(labels),
        Board::Picture(picture) => crate::picture::draw(picture, lit),
        _ => Scene::default(),
    }
}

/// The same, with the names of a grid's rows and columns, or else of its cells.
pub fn draw_labelled_board(board: &Board, lit: &[usize]) -> Scene {
    with_labels(board, draw_board(board, lit))
}

/// A large labelled board, with moves drawn on it: each as an arrow through its places, or as a ring round its one place.
pub fn draw_marked_board(board: &Board, lit: &[usize], moves: &[(&[usize], Colour)]) -> Scene {
    const TIMES: f64 = 3.0;
    let bare = draw_board(board, lit);
    let on_grid = |columns: usize, origin: Point, cells: &mut dyn Iterator<Item = [usize; 2]>| {
        let side = bare.width / columns as f64;
        let middle =
            |at: [usize; 2]| [0, 1].map(|axis| origin[axis] + (at[axis] as f64 + 0.5) * side);
        (side, cells.map(middle).collect::<Vec<_>>())
    };
    let (side, middles) = match board {
        Board::Grid(Grid { columns, cells, .. }) => {
            let columns = columns.len();
            on_grid(
                columns,
                [EDGE, 1.0],
                &mut (0..cells.len()).map(|cell| [cell % columns, cell / columns]),
            )
        }
        Board::Race(race) => {
            on_grid(race.size, [0.0; 2], &mut race.squares.iter().map(|square| square.at))
        }
        Board::Picture(picture) => {
            let frame = crate::picture::Frame::of(picture);
            (frame.unit(), picture.cells.iter().map(|cell| frame.point(cell.at)).collect())
        }
        Board::Pits(_) | Board::Piles(_) => return bare.enlarged(TIMES),
        _ => return bare.enlarged(TIMES / 2.0),
    };
    let middle = |&place: &usize| Some(middles.get(place)?.map(|along| TIMES * along));
    let mut scene = with_labels(board, bare).enlarged(TIMES);
    for &(places, colour) in moves {
        let (points, pen) =
            (places.iter().filter_map(middle).collect::<Vec<_>>(), Pen::new(colour, 2.5));
        match points[..] {
            [at] => scene.circle(at, 0.36 * TIMES * side, None, Some(pen)),
            _ => points.windows(2).for_each(|step| scene.arrow(step[0], step[1], pen)),
        }
    }
    scene
}

fn with_labels(board: &Board, bare: Scene) -> Scene {
    let Board::Grid(grid) = board else { return bare };
    let (side, height) = (bare.width / grid.columns.len() as f64, bare.height);
    let mut scene = Scene::new(bare.width + EDGE + 1.0, height + EDGE + 1.0);
    scene.place([EDGE, 1.0], bare);
    let (font, middle) = (Font::new(4.0), |line: usize| (line as f64 + 0.5) * side);
    for (column, name) in grid.columns.iter().enumerate() {
        scene.text([EDGE + middle(column), height + 1.0 + EDGE / 2.0], name, font);
    }
    for (row, name) in grid.rows.iter().enumerate() {
        scene.text([EDGE / 2.0, 1.0 + middle(row)], name, font);
    }
    for (index, cell) in grid.cells.iter().enumerate().filter(|(_, cell)| cell.seat.is_none()) {
        let [x, y] = [index % grid.columns.len(), index / grid.columns.len()].map(middle);
        cell.name.iter().for_each(|name| scene.text([EDGE + x, 1.0 + y], name, font));
    }
    scene
}

fn draw_labels(Labels { rows, .. }: &Labels) -> Scene {
    let font = Font::new(7.0);
    let widest = rows.iter().flatten().map(|label| font.width(label)).fold(0.0, f64::max);
    let size = [(widest + 3.0).max(font.height() + 2.0), font.height() + 2.0];
    let columns = rows.iter().map(Vec::len).max().unwrap_or_default();
    let mut scene = Scene::new(columns as f64 * size[0], rows.len() as f64 * size[1]);
    for (row, labels) in rows.iter().enumerate() {
        for (column, label) in labels.iter().enumerate().filter(|(_, label)| !label.is_empty()) {
            let [x, y] = [column as f64 * size[0], row as f64 * size[1]];
            scene.rectangle([x, y], size, Some(Colour::WHITE), Some(FINE));
            scene.text([x + size[0] / 2.0, y + size[1] / 2.0], label, font);
        }
    }
    scene
}

pub(crate) fn is_dark_square(grid: &Grid, index: usize) -> bool {
    let columns = grid.columns.len();
    matches!(grid.look, Look::Checkers | Look::Chessmen)
        && (index / columns + index % columns) % 2 == 1
}

fn draw_grid(grid: &Grid, lit: &[usize]) -> Scene {
    let (columns, rows) = (grid.columns.len(), grid.rows.len());
    let side = match grid.look {
        Look::Chessmen | Look::Points => 11.0,
        _ => (70.0 / columns.max(rows) as f64).clamp(6.5, 13.0),
    };
    let mut scene = Scene::new(columns as f64 * side, rows as f64 * side);
    let size = [scene.width, scene.height];
    let corner = |index: usize| [index % columns, index / columns].map(|line| line as f64 * side);
    scene.rectangle([0.0; 2], size, Some(Colour::WHITE), None);
    for (index, cell) in grid.cells.iter().enumerate() {
        let is_lit = cell.winning || lit.contains(&index);
        let ground = is_lit
            .then_some(Colour::HIGHLIGHT)
            .or(is_dark_square(grid, index).then_some(Colour::SHADE));
        if ground.is_some() {
            scene.rectangle(corner(index), [side; 2], ground, is_lit.then_some(Pen::PLAIN));
        }
    }
    for line in &grid.lines {
        scene.line(
            line.iter().map(|&cell| corner(cell).map(|edge| edge + side / 2.0)).collect::<Vec<_>>(),
            FINE,
        );
    }
    if !matches!(grid.look, Look::Checkers | Look::Chessmen | Look::Points) {
        let inset = if grid.look == Look::Stones { side / 2.0 } else { 0.0 };
        for x in (0..columns).map(|column| column as f64 * side + inset) {
            scene.line([[x, inset], [x, size[1] - inset]], FINE);
        }
        for y in (0..rows).map(|row| row as f64 * side + inset) {
            scene.line([[inset, y], [size[0] - inset, y]], FINE);
        }
    }
    for (index, cell) in grid.cells.iter().enumerate() {
        draw_piece(&mut scene, grid.look, cell, corner(index).map(|edge| edge + side / 2.0), side);
    }
    scene
}

fn draw_piece(scene: &mut Scene, look: Look, cell: &Cell, [x, y]: Point, side: f64) {
    let (Some(seat), Some(symbol)) = (cell.seat, cell.symbol) else { return };
    let is_black = (seat == 1) != (look == Look::Chessmen);
    let (own, other) =
        if is_black { (Colour::BLACK, Colour::WHITE) } else { (Colour::WHITE, Colour::BLACK) };
    let (outline, reach) = (Some(Pen::new(Colour::BLACK, 0.6)), 0.28 * side);
    match look {
        Look::Marks if seat == 1 => {
            for down in [reach, -reach] {
                scene.line(
                    [[x - reach, y - down], [x + reach, y + down]],
                    Pen::new(Colour::BLACK, side / 9.0),
                );
            }
        }
        Look::Marks => scene.circle([x, y], reach, None, Some(Pen::new(Colour::BLUE, side / 9.0))),
        Look::Counters => {
            scene.circle(
                [x, y],
                0.4 * side,
                Some(if is_black { Colour::RED } else { Colour::HIGHLIGHT }),
                outline,
            );
        }
        Look::Chessmen => {
            let kind = symbol.to_ascii_lowercase();
            let Some(&(_, half)) = CHESSMEN.iter().find(|&&(letter, _)| letter == kind) else {
                return;
            };
            let mirrored =
                half.iter().rev().filter(|_| kind != 'n').map(|&[across, down]| [-across, down]);
            let points = half.iter().copied().chain(mirrored).map(|point| {
                let [across, down] = point.map(|part| f64::from(part) / 100.0);
                [x + across * side, y + (down - 0.5) * side]
            });
            scene.polygon(points.collect::<Vec<_>>(), Some(own), outline);
        }
        _ => {
            scene.circle(
                [x, y],
                if look == Look::Points { 0.33 } else { 0.42 } * side,
                Some(own),
                outline,
            );
            if matches!(look, Look::Checkers | Look::Points) && symbol.is_uppercase() {
                scene.circle([x, y], 0.18 * side, Some(other), None);
            }
        }
    }
}

fn draw_race(race: &Race) -> Scene {
    const SIDE: f64 = 7.0;
    let mut scene = Scene::new(race.size as f64 * SIDE, race.size as f64 * SIDE);
    let corner = |at: [usize; 2]| at.map(|line| line as f64 * SIDE);
    for square in race.squares.iter().filter(|square| square.ground != Ground::Yard) {
        let ground = if square.ground == Ground::Track { Colour::WHITE } else { Colour::PALE };
        scene.rectangle(
            corner(square.at),
            [SIDE; 2],
            Some(ground),
            Some(Pen::new(Colour::GREY, 0.4)),
        );
    }
    for (index, pawn) in race.pawns.iter().enumerate() {
        // Of the pawns on one square the last is drawn, with their number.
        if race.pawns[index + 1..].iter().any(|other| other.at == pawn.at) {
            continue;
        }
        let (colour, initial) = SEATS[(pawn.seat - 1) % SEATS.len()];
        let centre = corner(pawn.at).map(|edge| edge + SIDE / 2.0);
        let count = race.pawns.iter().filter(|other| other.at == pawn.at).count();
        let label = if count > 1 { count.to_string() } else { initial.to_owned() };
        scene.circle(centre, 0.52 * SIDE, Some(colour), None);
        scene.text(centre, &label, Font::new(5.0).bold().coloured(Colour::WHITE));
    }
    if let Some(die) = race.die {
        scene.text([scene.width / 2.0; 2], &die.to_string(), Font::new(7.0).bold());
    }
    scene
}

/// Each seat's hand, and then the open ends.
pub(crate) fn tiles_as_lines(tiles: &Tiles) -> Vec<String> {
    let hands = tiles.hands.iter().zip(1..).map(|(hand, seat)| {
        let shown = hand.tiles.iter().map(|[one, other]| format!(" {one}-{other}"));
        let unseen = (hand.unseen > 0).then(|| format!(" ?{}", hand.unseen));
        format!("{seat}:{}", shown.chain(unseen).collect::<String>())
    });
    let ends: Vec<_> = tiles.ends.iter().map(u8::to_string).collect();
    hands.chain((!ends.is_empty()).then(|| format!("→ {}", ends.join(" ")))).collect()
}

/// Tiles standing side by side, with their pips.
fn draw_hand(tiles: &[[u8; 2]]) -> Scene {
    const HALF: f64 = 16.0;
    const GAP: f64 = 3.0;
    // Each pair of opposite pips, with the least number that has it.
    const PAIRS: [(u8, Point); 3] = [(2, [1.0, -1.0]), (4, [1.0, 1.0]), (6, [1.0, 0.0])];
    let mut scene = Scene::new(tiles.len() as f64 * (HALF + GAP) + GAP, 2.0 * (HALF + GAP));
    for (index, tile) in tiles.iter().enumerate() {
        for (half, &number) in tile.iter().enumerate() {
            let corner = [GAP + index as f64 * (HALF + GAP), GAP + half as f64 * HALF];
            scene.rectangle(
                corner,
                [HALF; 2],
                Some(Colour::WHITE),
                Some(Pen::new(Colour::BLACK, 0.8)),
            );
            let pairs = PAIRS
                .iter()
                .filter(|(least, _)| number >= *least)
                .flat_map(|&(_, [x, y])| [[x, y], [-x, -y]]);
            for pip in pairs.chain((number % 2 == 1).then_some([0.0; 2])) {
                let centre = [0, 1].map(|axis| corner[axis] + HALF * (0.5 + 0.26 * pip[axis]));
                scene.circle(centre, 1.5, Some(Colour::BLACK), None);
            }
        }
    }
    scene
}

fn draw_tiles(tiles: &Tiles) -> Scene {
    let font = Font::new(8.0).anchored(Anchor::Start);
    let lines: Vec<_> =
        tiles_as_lines(tiles).iter().flat_map(|line| font.wrap(line, 130.0)).collect();
    let widest = lines.iter().map(|line| font.width(line)).fold(0.0, f64::max);
    let mut scene = Scene::new(widest + 6.0, lines.len() as f64 * font.height() + 4.0);
    for (index, line) in lines.iter().enumerate() {
        scene.text([3.0, 2.0 + (index as f64 + 0.5) * font.height()], line, font);
    }
    scene
}
