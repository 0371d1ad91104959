//! Between seconds and samples.

use std::num::NonZero;

/// Samples per second. It is the rate of most devices, so nothing need be resampled.
pub const SAMPLE_RATE: NonZero<u32> = NonZero::new(48_000).unwrap();

/// The time between two samples.
pub const SAMPLE_PERIOD: f32 = 1.0 / SAMPLE_RATE.get() as f32;

/// How many samples last `seconds`.
pub fn sample_count(seconds: f32) -> usize {
    (seconds / SAMPLE_PERIOD).round() as usize
}

/// The gain which, applied once every `step` seconds, takes away 60 dB in `ring` seconds.
pub fn decay_per(step: f32, ring: f32) -> f32 {
    0.001_f32.powf(step / ring)
}
