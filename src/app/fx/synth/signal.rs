//! A mono buffer and the ways to shape it. Times are in seconds and frequencies in hertz.

use std::f32::consts::TAU;
use std::num::NonZero;

use super::filter::Filter;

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

/// Rises from 0 to 1 with no corner at either end.
fn smoothstep(x: f32) -> f32 {
    x * x * (3.0 - 2.0 * x)
}

/// Mono audio of a fixed length, where full scale is ±1.
#[derive(Clone, Debug)]
pub struct Signal(Vec<f32>);

impl Signal {
    pub fn silence(seconds: f32) -> Self {
        Self(vec![0.0; sample_count(seconds)])
    }

    /// Calls `sample` once for each instant, in order.
    pub fn from_fn(seconds: f32, mut sample: impl FnMut(f32) -> f32) -> Self {
        let mut signal = Self::silence(seconds);
        for (index, slot) in signal.0.iter_mut().enumerate() {
            *slot = sample(index as f32 * SAMPLE_PERIOD);
        }
        signal
    }

    /// One mode of a struck object: a sine that dies away in `ring` seconds.
    pub fn mode(hertz: f32, ring: f32) -> Self {
        // Turning a shrinking phasor costs far less than a sine and an exponential per sample.
        let (sin, cos) = (TAU * hertz * SAMPLE_PERIOD).sin_cos();
        let decay = decay_per(SAMPLE_PERIOD, ring);
        let (sin, cos) = (decay * sin, decay * cos);
        let (mut re, mut im) = (1.0, 0.0);
        Self::from_fn(ring, |_| {
            (re, im) = (re * cos - im * sin, re * sin + im * cos);
            im
        })
    }

    pub fn samples(&self) -> &[f32] {
        &self.0
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, s| peak.max(s.abs()))
    }

    /// Passes each sample through `shape`, in order.
    pub fn map(mut self, mut shape: impl FnMut(f32) -> f32) -> Self {
        for sample in &mut self.0 {
            *sample = shape(*sample);
        }
        self
    }

    /// Adds `other` from `start` onwards, dropping whatever runs past the end.
    pub fn mix(mut self, start: f32, gain: f32, other: &Self) -> Self {
        for (sample, added) in self.0[sample_count(start)..].iter_mut().zip(&other.0) {
            *sample += gain * added;
        }
        self
    }

    pub fn low_pass(self, cutoff: f32) -> Self {
        let mut filter = Filter::flat(cutoff);
        self.map(|sample| filter.step(sample).low)
    }

    pub fn high_pass(self, cutoff: f32) -> Self {
        let mut filter = Filter::flat(cutoff);
        self.map(|sample| filter.step(sample).high)
    }

    /// Falls by 60 dB every `ring` seconds.
    pub fn decay(self, ring: f32) -> Self {
        let decay = decay_per(SAMPLE_PERIOD, ring);
        let mut gain = 1.0;
        self.map(|sample| {
            gain *= decay;
            sample * gain
        })
    }

    pub fn fade_in(mut self, seconds: f32) -> Self {
        ramp_up(self.0.iter_mut(), seconds);
        self
    }

    pub fn fade_out(mut self, seconds: f32) -> Self {
        ramp_up(self.0.iter_mut().rev(), seconds);
        self
    }

    /// Scales the loudest sample to `peak`. The signal must not be silent.
    pub fn normalise(self, peak: f32) -> Self {
        let gain = peak / self.peak();
        self.map(|sample| sample * gain)
    }

    /// Rounds off the peaks, so that a hit is louder for the same headroom.
    pub fn saturate(self, drive: f32) -> Self {
        self.normalise(drive).map(|x| x / (1.0 + x * x).sqrt())
    }
}

fn ramp_up<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = sample_count(seconds);
    for (index, sample) in samples.take(length).enumerate() {
        *sample *= smoothstep(index as f32 / length as f32);
    }
}
