//! How small numbers become a network's one-hot inputs.

/// A block of inputs: one for each combination of a few small numbers.
#[derive(Clone, Copy)]
pub struct Block<const N: usize> {
    start: usize,
    sizes: [usize; N],
}

impl<const N: usize> Block<N> {
    pub const fn first(sizes: [usize; N]) -> Self {
        Self { start: 0, sizes }
    }

    pub const fn end(self) -> usize {
        let mut size = 1;
        let mut axis = 0;
        while axis < N {
            size *= self.sizes[axis];
            axis += 1;
        }
        self.start + size
    }

    pub const fn then<const M: usize>(self, sizes: [usize; M]) -> Block<M> {
        Block { start: self.end(), sizes }
    }

    /// The input for these numbers. One that is too large counts as its axis's last.
    #[inline]
    pub fn at(self, values: [usize; N]) -> u16 {
        let axes = self.sizes.into_iter().zip(values);
        let index = axes.fold(0, |index, (size, value)| index * size + value.min(size - 1));
        (self.start + index) as u16
    }
}
