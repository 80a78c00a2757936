//! The stones, with their groups and liberties kept up to date move by move.

use arrayvec::ArrayVec;
use langkah_core::cpu::SetBits;
use langkah_core::{Seat, mix};

use crate::liberties::Liberties;
use crate::point::{MAX_POINTS, Point, SLOTS, diagonals, neighbours, points};

/// What is at a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Black,
    White,
    Empty,
    Border,
}

impl Cell {
    #[inline(always)]
    pub const fn of(seat: Seat) -> Self {
        if seat.index() == 0 { Self::Black } else { Self::White }
    }

    #[inline(always)]
    pub const fn owner(self) -> Option<Seat> {
        match self {
            Self::Black => Some(Seat::FIRST),
            Self::White => Some(Seat::SECOND),
            Self::Empty | Self::Border => None,
        }
    }
}

/// The liberties of a group that has three at most.
pub type FewLiberties = ArrayVec<Point, 3>;

/// A board.
#[derive(Clone, Debug)]
pub struct Board {
    size: u8,
    cells: [Cell; SLOTS],
    /// A stone's group, which is named by one of its points; 0 where there is no stone.
    group: [u16; SLOTS],
    /// The next stone of the group, round in a ring. For an empty point, its place in `empty`.
    link: [u16; SLOTS],
    /// By group.
    stones: [u16; SLOTS],
    liberties: [Liberties; SLOTS],
    /// The empty points, in no order.
    empty: [u16; MAX_POINTS],
    empty_count: usize,
    hash: u64,
    /// Where the next move may not retake a single stone; or 0.
    pub ko: Point,
}

#[inline(always)]
fn key(point: Point, cell: Cell) -> u64 {
    const KEYS: [[u64; 2]; SLOTS] = {
        let (mut keys, mut index) = ([[0; 2]; SLOTS], 0);
        while index < 2 * SLOTS {
            keys[index / 2][index % 2] = mix(index as u64);
            index += 1;
        }
        keys
    };
    KEYS[point][cell as usize % 2]
}

impl Board {
    /// A board with these stones. None is captured, even if it has no liberty.
    pub fn with_stones(size: usize, owner: impl Fn(Point) -> Option<Seat>) -> Self {
        let mut board = Self {
            size: size as u8,
            cells: [Cell::Border; SLOTS],
            group: [0; SLOTS],
            link: [0; SLOTS],
            stones: [0; SLOTS],
            liberties: [Liberties::default(); SLOTS],
            empty: [0; MAX_POINTS],
            empty_count: 0,
            hash: 0,
            ko: 0,
        };
        points(size).for_each(|point| board.vacate(point));
        for point in points(size) {
            owner(point).inspect(|&seat| board.put(point, Cell::of(seat)));
        }
        board
    }

    #[inline(always)]
    pub fn size(&self) -> usize {
        self.size.into()
    }

    #[inline(always)]
    pub fn cell(&self, point: Point) -> Cell {
        self.cells[point]
    }

    /// A key of the stones alone.
    #[inline(always)]
    pub fn hash(&self) -> u64 {
        self.hash
    }

    #[inline(always)]
    pub fn empty_points(&self) -> &[u16] {
        &self.empty[..self.empty_count]
    }

    /// Exchanges two places of [`empty_points`](Self::empty_points).
    #[inline(always)]
    pub fn swap_empty(&mut self, one: usize, other: usize) {
        self.empty.swap(one, other);
        self.link[usize::from(self.empty[one])] = one as u16;
        self.link[usize::from(self.empty[other])] = other as u16;
    }

    #[inline(always)]
    fn group_of(&self, stone: Point) -> usize {
        self.group[stone].into()
    }

    #[inline(always)]
    pub fn is_same_group(&self, point: Point, stone: Point) -> bool {
        self.group[point] == self.group[stone]
    }

    /// A bit for each of the places that holds this.
    #[inline(always)]
    pub fn places_with<const COUNT: usize>(&self, places: [Point; COUNT], cell: Cell) -> u64 {
        let mut marks = 0;
        for (index, &place) in places.iter().enumerate() {
            marks |= u64::from(self.cells[place] == cell) << index;
        }
        marks
    }

    /// Those of the places that hold this. Marking them first spares a branch for each.
    #[inline(always)]
    pub fn those_with<const COUNT: usize>(
        &self,
        places: [Point; COUNT],
        cell: Cell,
    ) -> impl Iterator<Item = Point> + use<COUNT> {
        SetBits(self.places_with(places, cell)).map(move |index| places[index as usize % COUNT])
    }

    /// Visits one stone of each group, with its owner.
    #[inline(always)]
    pub fn for_each_group(&self, mut visit: impl FnMut(Point, Seat)) {
        points(self.size()).filter(|&point| self.group_of(point) == point).for_each(|stone| {
            self.cells[stone].owner().inspect(|&owner| visit(stone, owner));
        });
    }

    /// The stones of a stone's group.
    #[inline(always)]
    pub fn group(&self, stone: Point) -> impl Iterator<Item = Point> {
        std::iter::successors(Some(stone), move |&last| {
            Some(self.link[last].into()).filter(|&next| next != stone)
        })
    }

    #[inline(always)]
    pub fn group_size(&self, stone: Point) -> usize {
        self.stones[self.group_of(stone)].into()
    }

    #[inline(always)]
    pub fn is_in_atari(&self, stone: Point) -> bool {
        self.liberties[self.group_of(stone)].are_at_most_one()
    }

    /// The one liberty of a group that is in atari.
    #[inline(always)]
    pub fn last_liberty(&self, stone: Point) -> Point {
        self.liberties[self.group_of(stone)].only_point()
    }

    /// The liberties of a group that has exactly two.
    #[inline(always)]
    pub fn two_liberties(&self, stone: Point) -> Option<[Point; 2]> {
        self.few_liberties(stone, 2).map(|both| [both[0], both[1]])
    }

    /// A quick test, which is false only if a group has more liberties than `most`.
    #[inline(always)]
    pub fn may_have_few_liberties(&self, stone: Point, most: usize) -> bool {
        // By a group's size, how many of its pseudo-liberties may be repeats.
        const REPEATS: [usize; 6] = [0, 0, 0, 1, 2, 9];
        self.pseudo_liberties(stone) <= most + REPEATS[self.group_size(stone).min(5)]
    }

    /// A group's liberties, each counted once for every stone that it touches.
    #[inline(always)]
    pub fn pseudo_liberties(&self, stone: Point) -> usize {
        self.liberties[self.group_of(stone)].count_and_sum().0 as usize
    }

    /// The liberties of a group that has from two to `most`, which is 2 or 3.
    #[inline(always)]
    pub fn few_liberties(&self, stone: Point, most: usize) -> Option<FewLiberties> {
        let mut rest = self.liberties[self.group_of(stone)];
        if !self.may_have_few_liberties(stone, most) | rest.are_at_most_one() {
            return None;
        }
        let (mut found, mut member) = (FewLiberties::new(), stone);
        loop {
            for liberty in self.those_with(neighbours(member), Cell::Empty) {
                if found.contains(&liberty) {
                    continue;
                }
                found.push(liberty);
                let touching = neighbours(liberty).map(|beside| self.is_same_group(beside, stone));
                let touches: u64 = touching.into_iter().map(u64::from).sum();
                rest.remove(Liberties(Liberties::of(liberty).0 * touches));
                // The sums give the last one.
                if rest.are_at_most_one() {
                    found.push(rest.only_point());
                    return Some(found);
                } else if found.len() + 1 == most {
                    return None;
                }
            }
            member = self.link[member].into();
        }
    }

    /// A stone whose group has no liberty, which only setting stones up can cause.
    pub fn smothered_stone(&self) -> Option<Point> {
        points(self.size()).find(|&point| {
            self.cell(point).owner().is_some() && self.liberties[self.group_of(point)].0 == 0
        })
    }

    /// One stone of each group of this colour beside a point.
    #[inline(always)]
    pub fn groups_beside(&self, point: Point, cell: Cell) -> impl Iterator<Item = Point> {
        let around = neighbours(point);
        let is_first = move |&index: &usize| {
            self.cells[around[index]] == cell
                && around[..index]
                    .iter()
                    .all(|&earlier| self.group[earlier] != self.group[around[index]])
        };
        (0..4).filter(is_first).map(move |index| around[index])
    }

    /// One stone of each group that a move on an empty point would capture.
    #[inline(always)]
    pub fn victims(&self, point: Point, seat: Seat) -> impl Iterator<Item = Point> {
        self.groups_beside(point, Cell::of(seat.opponent()))
            .filter(|&stone| self.is_in_atari(stone))
    }

    /// Whether a stone on an empty point would capture nothing and have no liberty.
    #[inline(always)]
    pub fn is_suicide(&self, point: Point, seat: Seat) -> bool {
        let around = neighbours(point);
        if around.iter().fold(false, |found, &beside| found | (self.cells[beside] == Cell::Empty)) {
            return false;
        }
        around.into_iter().all(|beside| {
            self.cells[beside] == Cell::Border
                || (self.cells[beside] == Cell::of(seat)) == self.is_in_atari(beside)
        })
    }

    /// Whether a stone on an empty point would capture nothing and leave its group one liberty.
    #[inline(always)]
    pub fn is_self_atari(&self, point: Point, seat: Seat) -> bool {
        let (mut left, own) = (Liberties::default(), Cell::of(seat));
        let around = neighbours(point);
        if around.iter().filter(|&&beside| self.cells[beside] == Cell::Empty).count() > 1 {
            return false;
        }
        self.groups_beside(point, own)
            .for_each(|stone| left.add(self.liberties[self.group_of(stone)]));
        for beside in around {
            match self.cells[beside] {
                Cell::Empty => left.add(Liberties::of(beside)),
                cell if cell == own => left.remove(Liberties::of(point)),
                _ => {}
            }
        }
        left.are_at_most_one() && self.victims(point, seat).next().is_none()
    }

    /// Whether an empty point is enclosed by a seat's stones, and cannot be cut at its corners.
    #[inline(always)]
    pub fn is_eye(&self, point: Point, seat: Seat) -> bool {
        let kinds = |places: [Point; 4]| {
            places
                .iter()
                .fold(0_u32, |counts, &place| counts + (1 << (8 * self.cells[place] as u32)))
                .to_le_bytes()
        };
        let (beside, other) = (kinds(neighbours(point)), seat.opponent().index());
        if beside[other] + beside[Cell::Empty as usize] > 0 {
            return false;
        }
        kinds(diagonals(point))[other] + u8::from(beside[Cell::Border as usize] > 0) < 2
    }

    /// The hash after a move on an empty point that is no suicide.
    pub fn hash_after(&self, point: Point, seat: Seat) -> u64 {
        let captured = self.victims(point, seat).flat_map(|stone| self.group(stone));
        captured.fold(self.hash ^ key(point, Cell::of(seat)), |hash, stone| {
            hash ^ key(stone, self.cells[stone])
        })
    }

    /// Plays on an empty point, and gives the number of stones that leave the board.
    #[inline(always)]
    pub fn play(&mut self, point: Point, seat: Seat) -> usize {
        self.put(point, Cell::of(seat));
        let (before, enemy) = (self.empty_count, Cell::of(seat.opponent()));
        for beside in neighbours(point) {
            if (self.cells[beside] == enemy) & (self.liberties[self.group_of(beside)].0 == 0) {
                self.capture(beside);
            }
        }
        let is_ko = self.empty_count == before + 1
            && self.group_size(point) == 1
            && self.is_in_atari(point);
        self.ko = if is_ko { self.empty[before].into() } else { 0 };
        if self.liberties[self.group_of(point)].0 == 0 {
            self.capture(point);
        }
        self.empty_count - before
    }

    #[inline(always)]
    fn put(&mut self, point: Point, cell: Cell) {
        self.empty_count -= 1;
        let (place, last) = (self.link[point], self.empty[self.empty_count]);
        (self.empty[usize::from(place)], self.link[usize::from(last)]) = (last, place);
        let (mut own, mut friends) = (Liberties::default(), 0_u32);
        for (index, beside) in neighbours(point).into_iter().enumerate() {
            own.add(Liberties(
                Liberties::of(beside).0 * u64::from(self.cells[beside] == Cell::Empty),
            ));
            self.liberties[self.group_of(beside)].remove(Liberties::of(point));
            friends |= u32::from(self.cells[beside] == cell) << index;
        }
        (self.cells[point], self.group[point], self.link[point]) =
            (cell, point as u16, point as u16);
        (self.stones[point], self.liberties[point]) = (1, own);
        self.hash ^= key(point, cell);
        while friends != 0 {
            self.join(
                self.group_of(neighbours(point)[friends.trailing_zeros() as usize % 4]),
                self.group_of(point),
            );
            friends &= friends - 1;
        }
    }

    /// The smaller group takes the larger's name.
    #[inline(always)]
    fn join(&mut self, one: usize, other: usize) {
        if one == other {
            return;
        }
        let (kept, lost) =
            if self.stones[one] >= self.stones[other] { (one, other) } else { (other, one) };
        let mut stone = lost;
        for _ in 0..self.stones[lost] {
            self.group[stone] = kept as u16;
            stone = self.link[stone].into();
        }
        self.link.swap(kept, lost);
        self.stones[kept] += self.stones[lost];
        self.liberties[kept].add(self.liberties[lost]);
    }

    fn capture(&mut self, mut stone: Point) {
        for _ in 0..self.group_size(stone) {
            let next = self.link[stone].into();
            self.hash ^= key(stone, self.cells[stone]);
            self.vacate(stone);
            for beside in neighbours(stone) {
                self.liberties[self.group_of(beside)].add(Liberties::of(stone));
            }
            stone = next;
        }
    }

    #[inline(always)]
    fn vacate(&mut self, point: Point) {
        (self.cells[point], self.group[point], self.link[point]) =
            (Cell::Empty, 0, self.empty_count as u16);
        self.empty[self.empty_count] = point as u16;
        self.empty_count += 1;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use langkah_core::{Random, Stream};

    use super::*;

    /// A group and its liberties, found afresh by flooding.
    fn flood(board: &Board, stone: Point) -> (BTreeSet<Point>, BTreeSet<Point>) {
        let (mut group, mut liberties, mut open) =
            (BTreeSet::from([stone]), BTreeSet::new(), vec![stone]);
        while let Some(point) = open.pop() {
            for beside in neighbours(point) {
                if board.cell(beside) == Cell::Empty {
                    liberties.insert(beside);
                } else if board.cell(beside) == board.cell(stone) && group.insert(beside) {
                    open.push(beside);
                }
            }
        }
        (group, liberties)
    }

    #[test]
    fn what_is_kept_up_to_date_agrees_with_flooding() {
        for (size, moves) in [(5, 3000), (9, 2000), (19, 900)] {
            let (mut board, mut random) =
                (Board::with_stones(size, |_| None), Random::new(1, Stream::Deal));
            for _ in 0..moves {
                let point = board.empty_points()[random.below(board.empty_points().len())].into();
                let (seat, before) = (Seat::from_index(random.below(2)), board.clone());
                let removed = board.play(point, seat);
                let is_suicide = board.cell(point) == Cell::Empty;
                assert_eq!(before.is_suicide(point, seat), is_suicide);
                if !is_suicide {
                    assert_eq!(before.hash_after(point, seat), board.hash());
                    assert_eq!(
                        before.is_self_atari(point, seat),
                        removed == 0 && flood(&board, point).1.len() == 1
                    );
                }
                assert_eq!(
                    board.hash(),
                    Board::with_stones(size, |point| board.cell(point).owner()).hash()
                );
                for stone in
                    points(size).filter(|&point| board.cell(point) != Cell::Empty).step_by(size / 5)
                {
                    let (group, liberties) = flood(&board, stone);
                    assert_eq!(board.group(stone).collect::<BTreeSet<_>>(), group);
                    assert_eq!(board.is_in_atari(stone), liberties.len() == 1);
                    assert_eq!(
                        board.two_liberties(stone).map(BTreeSet::from),
                        (liberties.len() == 2).then(|| liberties.clone())
                    );
                    assert_eq!(
                        board.few_liberties(stone, 3).map(BTreeSet::from_iter),
                        (2..=3).contains(&liberties.len()).then(|| liberties.clone())
                    );
                    assert!(liberties.len() > 1 || liberties.contains(&board.last_liberty(stone)));
                }
            }
        }
    }
}
