//! Repeatable noise: the raw material of paper, fingers and snares.

use super::filter::Filter;
use super::signal::Signal;

/// A xorshift generator. Each sound draws on one, so no two strokes in it are quite alike.
pub struct Noise(u32);

impl Noise {
    pub fn new() -> Self {
        Self(0x9E37_79B9)
    }

    /// Uniform between -1 and 1.
    pub fn sample(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }

    /// A dry tap around `centre` hertz that dies away in `ring` seconds.
    pub fn burst(&mut self, centre: f32, ring: f32) -> Signal {
        let mut filter = Filter::resonant(centre, 1.0);
        let hiss = Signal::from_fn(ring, |_| self.sample());
        hiss.map(|sample| filter.step(sample).band).decay(ring).normalise(1.0)
    }
}
