//! Evaluation by patterns, or n-tuples: each of a few dozen groups of cells, read as the digits of
//! a number, picks a learned weight, and the weights are added up.

use langkah_core::Game;

/// A table of weights, and what picks from it.
#[derive(Clone, Debug)]
pub enum Table {
    /// Cells of the board. Their images under its symmetries share the table.
    Cells {
        /// The least significant first.
        cells: Vec<usize>,
        /// The digit that a piece stands for, for each plane of the board. An empty cell is 0.
        digits: &'static [u16],
    },
    /// A number below this one, which the game works out.
    Count(usize),
}

impl Table {
    fn size(&self) -> usize {
        match self {
            Self::Cells { cells, digits } => radix(digits).pow(cells.len() as u32),
            Self::Count(size) => *size,
        }
    }
}

fn radix(digits: &[u16]) -> usize {
    1 + usize::from(digits.iter().copied().max().unwrap_or(0))
}

#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
struct Lanes<const LANES: usize>([u16; LANES]);

/// A game's tables, with a lane for each look-up. The board is 128 bits, in planes of equal size.
#[derive(Debug)]
pub struct Layout<const LANES: usize> {
    /// What each value of each byte of the board adds to every lane. Sixteen vector sums then
    /// find all the indices, with no state to carry from move to move.
    by_byte: Vec<[Lanes<LANES>; 256]>,
    starts: [u32; LANES],
    tables: Vec<Table>,
    /// For each table, the orders of its cells in which a symmetry maps it onto itself.
    mirrors: Vec<Vec<Vec<usize>>>,
    size: usize,
}

impl<const LANES: usize> Layout<LANES> {
    /// `images` gives a cell's place under each symmetry, the identity first. The tables and their
    /// images must come to `LANES`.
    pub fn new<const IMAGES: usize>(
        tables: Vec<Table>,
        images: fn(usize) -> [usize; IMAGES],
    ) -> Self {
        let mut by_bit = [[0; LANES]; 128];
        let (mut starts, mut mirrors, mut size) = (Vec::new(), Vec::new(), 0);
        for table in &tables {
            let (mut placings, mut orders) = (Vec::<Vec<usize>>::new(), Vec::new());
            match table {
                Table::Count(_) => starts.push(size as u32),
                Table::Cells { cells, digits } => {
                    for image in 0..IMAGES {
                        let placed: Vec<_> =
                            cells.iter().map(|&cell| images(cell)[image]).collect();
                        let place = |cell| cells.iter().position(|other| other == cell);
                        orders.extend(placed.iter().map(place).collect::<Option<Vec<_>>>());
                        if placings.iter().any(|seen| placed.iter().all(|cell| seen.contains(cell)))
                        {
                            continue;
                        }
                        for (place, cell) in placed.iter().enumerate() {
                            for (plane, digit) in digits.iter().enumerate() {
                                by_bit[plane * 128 / digits.len() + cell][starts.len()] =
                                    digit * radix(digits).pow(place as u32) as u16;
                            }
                        }
                        starts.push(size as u32);
                        placings.push(placed);
                    }
                }
            }
            mirrors.push(orders);
            size += table.size();
        }
        let mut by_byte = vec![[Lanes([0; LANES]); 256]; 16];
        for (sums, bits) in by_byte.iter_mut().zip(by_bit.chunks(8)) {
            for value in 1..256_usize {
                let lowest = &bits[value.trailing_zeros() as usize];
                sums[value] = sums[value & (value - 1)];
                add(&mut sums[value].0, lowest);
            }
        }
        let starts = starts.try_into().expect("a lane for each look-up");
        Self { by_byte, starts, tables, mirrors, size }
    }

    /// The number of weights in one phase of the game.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Each lane's index into its table. Those of counts are left at 0, for the game to fill in.
    #[inline(always)]
    pub fn indices(&self, board: u128) -> [u16; LANES] {
        let mut indices = [0; LANES];
        for (sums, byte) in self.by_byte[..16].iter().zip(board.to_le_bytes()) {
            add(&mut indices, &sums[usize::from(byte)].0);
        }
        // Or the compiler would split the last vector, to leave out the lanes that the game fills.
        std::hint::black_box(indices)
    }

    /// The places, among one phase's weights, that the indices pick.
    #[inline(always)]
    pub fn places(&self, indices: &[u16; LANES]) -> impl Iterator<Item = usize> {
        self.starts.iter().zip(indices).map(|(&start, &index)| start as usize + usize::from(index))
    }

    /// A position's worth. `weights` has a signed byte for each place, phase after phase.
    #[inline(always)]
    pub fn evaluate(&self, weights: &[u8], features: &Features<LANES>) -> i32 {
        let weights = &weights[features.phase * self.size..];
        let mut sum = features.base;
        // Reading the indices back from memory is quicker than picking them out of registers.
        for place in self.places(std::hint::black_box(&features.indices)) {
            sum += i32::from(weights[place] as i8);
        }
        sum
    }

    /// For each place, the first of those that are its mirror images and so must weigh the same.
    pub fn first_images(&self) -> Vec<usize> {
        let mut firsts = Vec::new();
        for (table, orders) in self.tables.iter().zip(&self.mirrors) {
            let start = firsts.len();
            let radix = if let Table::Cells { digits, .. } = table { radix(digits) } else { 1 };
            firsts.extend((0..table.size()).map(|index| {
                let mirrored = |order: &Vec<usize>| {
                    let digit = |place: usize| index / radix.pow(place as u32) % radix;
                    order.iter().rev().fold(0, |number, &place| number * radix + digit(place))
                };
                start + orders.iter().map(mirrored).fold(index, usize::min)
            }));
        }
        firsts
    }
}

#[inline(always)]
fn add<const LANES: usize>(sums: &mut [u16; LANES], terms: &[u16; LANES]) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum = sum.wrapping_add(*term);
    }
}

/// All that the evaluation sees of a position, from the mover's side.
#[derive(Clone, Copy, Debug)]
pub struct Features<const LANES: usize> {
    /// For each lane, the index into its table.
    pub indices: [u16; LANES],
    /// Which set of weights applies.
    pub phase: usize,
    /// The points that are not learned.
    pub base: i32,
}

/// A game whose evaluation is a sum of patterns, as its trainer sees it.
pub trait HasPatterns<const LANES: usize>: Game {
    /// The number of sets of weights.
    const PHASES: usize;

    /// The tables.
    fn layout() -> &'static Layout<LANES>;

    /// What the evaluation sees of an unfinished position.
    fn features(&self, state: &Self::State) -> Features<LANES>;
}
