//! Oud and guembri: Karplus-Strong strings heard through a resonant body.

use std::collections::VecDeque;
use std::f32::consts::TAU;

use super::filter::Filter;
use super::noise::Noise;
use super::sampling::{SAMPLE_PERIOD, decay_per};
use super::signal::Signal;

/// What sets one plucked instrument apart from another.
pub struct Lute {
    /// The frequency ratio of each string in a course to the written note.
    course: &'static [f32],
    /// Where the string is plucked, as a fraction of its length from the bridge.
    pluck_point: f32,
    /// How much sooner the overtones die than the fundamental, from 0 to 1.
    darkness: f32,
    /// Seconds for an open string to lose 60 dB.
    ring: f32,
    /// The body's resonances, in hertz.
    body: [f32; 3],
}

/// Paired strings, a hair apart, under a quill.
pub const OUD: Lute = Lute {
    course: &[0.9995, 1.0005],
    pluck_point: 0.12,
    darkness: 0.18,
    ring: 2.6,
    body: [125.0, 260.0, 1_400.0],
};

/// The Gnawa bass: thick gut over a camel-skin face, under a thumb.
pub const GUEMBRI: Lute = Lute {
    course: &[1.0],
    pluck_point: 0.18,
    darkness: 0.73,
    ring: 2.0,
    body: [105.0, 225.0, 480.0],
};

impl Lute {
    /// One note, which the hand has damped to nothing after `seconds`.
    pub fn pluck(&self, noise: &mut Noise, hertz: f32, seconds: f32) -> Signal {
        let mut note = Signal::silence(seconds);
        for (string, ratio) in (0_u8..).zip(self.course) {
            // The quill reaches the second string a whole period later, so the two add in phase.
            let start = f32::from(string) / hertz;
            note = note.mix(start, 1.0, &self.string(noise, hertz * ratio, seconds));
        }
        self.resonate(note).fade_in(0.001).fade_out(0.4 * seconds).normalise(1.0)
    }

    /// The body's answer to the strings.
    fn resonate(&self, strings: Signal) -> Signal {
        let mut modes = self.body.map(|hertz| Filter::resonant(hertz, 3.0));
        // An all-pass spreads each pulse out as wood does, which leaves more tone under the peak.
        let mut soundboard = Filter::resonant(800.0, 1.5);
        strings.map(|pull| {
            let spread = pull - 2.0 * soundboard.step(pull).band;
            let mut resonance = 0.0;
            for mode in &mut modes {
                resonance += mode.step(spread).band;
            }
            spread + resonance
        })
    }

    /// A wave circling a delay line, a little duller on each lap.
    fn string(&self, noise: &mut Noise, hertz: f32, seconds: f32) -> Signal {
        // A lap must last exactly one period. The low-pass takes some of it, the line takes whole
        // samples, and an all-pass makes up the fraction, best kept between 0.5 and 1.5.
        let omega = TAU * hertz * SAMPLE_PERIOD;
        let (sin, cos) = omega.sin_cos();
        let low_pass_lag = (self.darkness * sin).atan2(1.0 - self.darkness * cos);
        let delay = (TAU - low_pass_lag) / omega;
        let whole = (delay - 0.5).floor();
        let fraction = delay - whole;
        let tuning = (1.0 - fraction) / (1.0 + fraction);

        let loss = decay_per(hertz.recip(), self.ring);
        let mut line = self.excitation(noise, whole as usize);
        let mut dulled = 0.0;
        let mut all_pass_state = 0.0;
        Signal::from_fn(seconds, |_| {
            let arriving = line.pop_front().unwrap_or_default();
            dulled = (1.0 - self.darkness) * arriving + self.darkness * dulled;
            let tuned = tuning * dulled + all_pass_state;
            all_pass_state = dulled - tuning * tuned;
            line.push_back(loss * tuned);
            tuned
        })
    }

    /// One period of a released string's pull on the bridge: a pulse, roughened by the pluck.
    fn excitation(&self, noise: &mut Noise, length: usize) -> VecDeque<f32> {
        let width = self.pluck_point * length as f32;
        let mut period = VecDeque::with_capacity(length);
        for index in 0..length {
            let pulse = if (index as f32) < width { 1.0 } else { 0.0 };
            period.push_back(pulse + 0.2 * noise.sample());
        }
        // Any offset would circle the line for as long as the note does.
        let mean = period.iter().sum::<f32>() / length as f32;
        for sample in &mut period {
            *sample -= mean;
        }
        period
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The strength of one frequency in a signal.
    fn magnitude(signal: &Signal, hertz: f32) -> f32 {
        let mut re = 0.0_f32;
        let mut im = 0.0_f32;
        for (index, sample) in signal.samples().iter().enumerate() {
            let (sin, cos) = (TAU * hertz * SAMPLE_PERIOD * index as f32).sin_cos();
            re += sample * cos;
            im += sample * sin;
        }
        re.hypot(im)
    }

    #[test]
    fn notes_are_in_tune_within_three_cents() {
        for (lute, hertz) in [(GUEMBRI, 110.0), (OUD, 220.0), (OUD, 587.3), (OUD, 880.0)] {
            let note = lute.pluck(&mut Noise::new(), hertz, 1.0);
            let strength =
                |cents: i16| magnitude(&note, hertz * (f32::from(cents) / 1200.0).exp2());
            let error = (-30..=30).max_by(|&a, &b| strength(a).total_cmp(&strength(b)));
            assert!(matches!(error, Some(-3..=3)), "{hertz} Hz: {error:?} cents");
        }
    }
}
