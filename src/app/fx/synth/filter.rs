//! A two-pole state-variable filter, which stays stable while its frequency moves.

use std::f32::consts::{FRAC_1_SQRT_2, PI};

use super::sampling::SAMPLE_PERIOD;

/// One sample split around the filter's frequency. The three parts add up to the input.
pub struct Split {
    pub low: f32,
    pub band: f32,
    pub high: f32,
}

/// Two trapezoidal integrators in a loop.
pub struct Filter {
    gain: f32,
    damping: f32,
    band_state: f32,
    low_state: f32,
}

impl Filter {
    /// The higher `q`, the narrower the band and the longer it rings.
    pub fn resonant(hertz: f32, q: f32) -> Self {
        Self { gain: integrator_gain(hertz), damping: q.recip(), band_state: 0.0, low_state: 0.0 }
    }

    /// A Butterworth response, with no bump at the cutoff.
    pub fn flat(cutoff: f32) -> Self {
        Self::resonant(cutoff, FRAC_1_SQRT_2)
    }

    pub fn retune(&mut self, hertz: f32) {
        self.gain = integrator_gain(hertz);
    }

    pub fn step(&mut self, input: f32) -> Split {
        let feedback = self.damping + self.gain;
        let scale = (1.0 + self.gain * feedback).recip();
        let high = (input - self.low_state - feedback * self.band_state) * scale;
        let band = self.band_state + self.gain * high;
        let low = self.low_state + self.gain * band;
        self.band_state += 2.0 * self.gain * high;
        self.low_state += 2.0 * self.gain * band;
        Split { low, band: band * self.damping, high }
    }
}

fn integrator_gain(hertz: f32) -> f32 {
    (PI * hertz * SAMPLE_PERIOD).tan()
}
