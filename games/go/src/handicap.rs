//! Where handicap stones go.

use crate::point::{coordinates, lines_from_edges, point_at, points};
use crate::rules::Move;

/// The most stones that leave a point of the board empty.
pub(crate) const fn most_free(size: usize) -> usize {
    size * size - 1
}

/// The most stones that have a fixed placement.
pub(crate) fn most_fixed(size: usize) -> usize {
    match size {
        ..7 => 0,
        9.. if size % 2 == 1 => 9,
        _ => 4,
    }
}

/// The star points that GTP gives for this many stones, if it gives any.
pub fn fixed_handicap(size: usize, stones: usize) -> Option<Vec<Move>> {
    if !(2..=most_fixed(size)).contains(&stones) {
        return None;
    }
    let near = if size < 13 { 2 } else { 3 };
    let (far, middle) = (size - 1 - near, size / 2);
    let stars = [
        (near, near),
        (far, far),
        (near, far),
        (far, near),
        (near, middle),
        (far, middle),
        (middle, near),
        (middle, far),
    ];
    let centre = (stones > 4 && stones % 2 == 1).then_some((middle, middle));
    let places = stars.into_iter().take(stones - usize::from(centre.is_some())).chain(centre);
    Some(places.map(|(column, row)| Move::at(point_at(column, row))).collect())
}

/// Any number of stones that leaves a point empty: the star points, and then the most open ones.
pub fn free_handicap(size: usize, stones: usize) -> Vec<Move> {
    let mut placed = fixed_handicap(size, stones.min(most_fixed(size))).unwrap_or_default();
    while placed.len() < stones {
        let room = |&point: &usize| {
            let (column, row) = coordinates(point);
            let from_edge = 1 + lines_from_edges(point, size)[0];
            let from_stones = placed.iter().map(|stone| coordinates(stone.point()));
            let from_stones =
                from_stones.map(|(x, y)| x.abs_diff(column).pow(2) + y.abs_diff(row).pow(2));
            from_stones.fold(from_edge * from_edge, usize::min)
        };
        let Some(point) = points(size).max_by_key(room) else { break };
        placed.push(Move::at(point));
    }
    placed
}
