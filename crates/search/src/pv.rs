//! The triangular PV table: the principal variation below each node of the path being searched.

/// A line for each ply. The lists are reused, so a warm search does not allocate.
pub(crate) struct PvTable<M>(Vec<Vec<M>>);

impl<M: Copy> PvTable<M> {
    pub(crate) fn new() -> Self {
        Self(Vec::new())
    }

    /// Forgets the line of the last node at `ply`, on entering another.
    #[inline(always)]
    pub(crate) fn clear(&mut self, ply: usize) {
        match self.0.get_mut(ply) {
            Some(line) => line.clear(),
            None => self.0.resize_with(ply + 1, Vec::new),
        }
    }

    /// Makes the line at `ply` this move and then the line just found below it.
    pub(crate) fn update(&mut self, ply: usize, choice: M) {
        let (above, below) = self.0.split_at_mut(ply + 1);
        let line = &mut above[ply];
        line.clear();
        line.push(choice);
        if let Some(rest) = below.first() {
            line.extend_from_slice(rest);
        }
    }

    pub(crate) fn line(&self, ply: usize) -> &[M] {
        &self.0[ply]
    }
}
