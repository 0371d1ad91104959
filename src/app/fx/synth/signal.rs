//! A mono buffer and the ways to shape it. Times are in seconds and frequencies in hertz.

use std::f32::consts::TAU;

use super::filter::Filter;
use super::sampling::{SAMPLE_PERIOD, decay_per, sample_count};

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
        let turn = Complex { re: decay * cos, im: decay * sin };
        let mut phasor = Complex { re: 1.0, im: 0.0 };
        Self::from_fn(ring, |_| {
            phasor = phasor.times(turn);
            phasor.im
        })
    }

    pub fn samples(&self) -> &[f32] {
        &self.0
    }

    pub fn peak(&self) -> f32 {
        self.0.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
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
        fade_from_silence(self.0.iter_mut(), seconds);
        self
    }

    pub fn fade_out(mut self, seconds: f32) -> Self {
        fade_from_silence(self.0.iter_mut().rev(), seconds);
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

#[derive(Clone, Copy)]
struct Complex {
    re: f32,
    im: f32,
}

impl Complex {
    fn times(self, other: Self) -> Self {
        Self {
            re: self.re * other.re - self.im * other.im,
            im: self.re * other.im + self.im * other.re,
        }
    }
}

fn fade_from_silence<'a>(samples: impl Iterator<Item = &'a mut f32>, seconds: f32) {
    let length = sample_count(seconds);
    for (index, sample) in samples.take(length).enumerate() {
        *sample *= smoothstep(index as f32 / length as f32);
    }
}
