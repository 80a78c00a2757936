//! The numbering of features.

/// The place of a weight.
pub type Feature = u16;

/// A run of features: one for each combination of a few small numbers.
#[derive(Clone, Copy)]
pub struct Family<const ATTRIBUTES: usize> {
    first: usize,
    /// How many values each attribute has.
    sizes: [usize; ATTRIBUTES],
}

impl<const ATTRIBUTES: usize> Family<ATTRIBUTES> {
    pub const fn starting_at(first: usize, sizes: [usize; ATTRIBUTES]) -> Self {
        Self { first, sizes }
    }

    /// The family that is numbered after this one.
    pub const fn next<const OTHER: usize>(self, sizes: [usize; OTHER]) -> Family<OTHER> {
        Family { first: self.end(), sizes }
    }

    pub const fn end(self) -> usize {
        let (mut count, mut attribute) = (1, 0);
        while attribute < ATTRIBUTES {
            (count, attribute) = (count * self.sizes[attribute], attribute + 1);
        }
        self.first + count
    }

    pub const fn all(self) -> std::ops::Range<usize> {
        self.first..self.end()
    }

    /// An attribute's last value stands for all that are higher too.
    #[inline(always)]
    pub fn at(self, values: [usize; ATTRIBUTES]) -> Feature {
        let mut offset = 0;
        for (value, size) in values.into_iter().zip(self.sizes) {
            offset = offset * size + value.min(size - 1);
        }
        (self.first + offset) as Feature
    }
}
