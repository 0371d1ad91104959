//! What the things of a room sound like when they are clicked.

use std::f32::consts::{PI, TAU};

use super::arrangements::in_cafe;
use super::drums::{bendir, dum, tek};
use super::noise::Noise;
use super::sampling::SAMPLE_PERIOD;
use super::scale::{A2, A4, A5, B_FLAT4, D3, D4, D5, E_FLAT4, F_SHARP4, F_SHARP5, G4};
use super::signal::Signal;
use super::strings::OUD;

/// The modes of a struck bar, against its lowest.
const BAR_MODES: [f32; 3] = [1.0, 2.76, 5.4];

/// Brass or glass. Each mode is weaker and dies sooner than the one below.
fn struck(noise: &mut Noise, hertz: f32, ring: f32) -> Signal {
    let mut strike = Signal::silence(ring).mix(0.0, 0.2, &noise.burst(5_000.0, 0.01));
    for ratio in BAR_MODES {
        strike = strike.mix(0.0, ratio.recip(), &Signal::mode(ratio * hertz, ring / ratio.sqrt()));
    }
    strike
}

/// A pure tone that swells and fades as it glides from one pitch to another.
fn glide(seconds: f32, from: f32, to: f32) -> Signal {
    let mut cycles = 0.0;
    Signal::from_fn(seconds, |time| {
        let share = time / seconds;
        cycles += (from + (to - from) * share) * SAMPLE_PERIOD;
        (TAU * cycles).sin() * (PI * share).sin()
    })
}

pub fn chime(noise: &mut Noise) -> Signal {
    let strikes = Signal::silence(1.0)
        .mix(0.0, 1.0, &struck(noise, 2.0 * D5, 1.0))
        .mix(0.13, 0.6, &struck(noise, 2.0 * A5, 0.8))
        .mix(0.34, 0.35, &struck(noise, 2.0 * F_SHARP5, 0.66));
    in_cafe(strikes)
}

pub fn drum(noise: &mut Noise) -> Signal {
    let strokes = Signal::silence(0.85)
        .mix(0.0, 0.9, &dum(noise, D3, 0.3))
        .mix(0.16, 0.45, &tek(noise))
        .mix(0.25, 0.35, &tek(noise))
        .mix(0.38, 1.0, &bendir(noise, A2, 0.45));
    in_cafe(strokes)
}

/// It lands, and bounces twice.
pub fn clink(noise: &mut Noise) -> Signal {
    let mut rattle = Signal::silence(0.95);
    for (start, gain) in [(0.0, 1.0), (0.26, 0.7), (0.6, 0.35)] {
        rattle = rattle.mix(start, gain, &struck(noise, 4.0 * D5, 0.3));
        rattle = rattle.mix(start + 0.018, 0.5 * gain, &struck(noise, 3.0 * A5, 0.2));
    }
    in_cafe(rattle)
}

/// A breath out, and a quicker and softer one in.
pub fn purr(noise: &mut Noise) -> Signal {
    Signal::silence(1.05).mix(0.0, 1.0, &purring_breath(noise, 0.62, 24.0)).mix(
        0.62,
        0.6,
        &purring_breath(noise, 0.42, 28.0),
    )
}

/// The throat opens so many times a second.
fn purring_breath(noise: &mut Noise, seconds: f32, pulses: f32) -> Signal {
    let breath = Signal::from_fn(seconds, |time| {
        let pulse = (1.0 - (time * pulses).fract()).powi(3);
        let voice = 0.25 * (TAU * 6.0 * pulses * time).sin();
        (noise.sample() + voice) * pulse * (PI * time / seconds).sin()
    });
    breath.low_pass(620.0)
}

pub fn chirp(_: &mut Noise) -> Signal {
    let mut song = Signal::silence(0.7).mix(0.0, 1.0, &glide(0.08, 2_300.0, 3_900.0)).mix(
        0.14,
        0.9,
        &glide(0.08, 2_500.0, 4_200.0),
    );
    for note in 0..4_u8 {
        song = song.mix(0.29 + 0.055 * f32::from(note), 0.6, &glide(0.04, 4_100.0, 3_000.0));
    }
    in_cafe(song)
}

/// The dial whistles onto a phrase of the oud, as a small loudspeaker gives it.
pub fn radio(noise: &mut Noise) -> Signal {
    const TUNE: [f32; 7] = [A4, B_FLAT4, A4, G4, F_SHARP4, E_FLAT4, D4];
    let mut station = Signal::from_fn(1.4, |_| 0.05 * noise.sample())
        .mix(0.0, 0.6, &noise.burst(1_800.0, 0.4))
        .mix(0.0, 0.25, &glide(0.24, 2_200.0, 500.0));
    for (place, hertz) in (0_u8..).zip(TUNE) {
        station = station.mix(0.2 + 0.13 * f32::from(place), 1.0, &OUD.pluck(noise, hertz, 0.3));
    }
    station.saturate(2.0).high_pass(450.0).low_pass(2_800.0).fade_in(0.01).fade_out(0.25)
}
