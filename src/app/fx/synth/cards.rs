//! Cards on a cloth-covered wooden table.

use super::filter::Filter;
use super::noise::Noise;
use super::signal::Signal;

/// Above this, paper turns to hiss, which tires the ear.
const HISS_CUTOFF: f32 = 5_500.0;

/// A card sliding, its rustle gliding between two frequencies.
pub fn slide(noise: &mut Noise, seconds: f32, from: f32, to: f32) -> Signal {
    let mut rustle = Filter::resonant(from, 1.1);
    // Paper catches and slips; steady noise would sound like breath.
    let mut grain = Filter::flat(180.0);
    let paper = Signal::from_fn(seconds, |time| {
        rustle.retune(from + (to - from) * time / seconds);
        let friction = 1.0 + 6.0 * grain.step(noise.sample()).low;
        friction * rustle.step(noise.sample()).band
    });
    paper.low_pass(HISS_CUTOFF).fade_in(0.3 * seconds).fade_out(0.7 * seconds).normalise(1.0)
}

/// A card landing flat.
pub fn pat(noise: &mut Noise) -> Signal {
    Signal::silence(0.1)
        .mix(0.0, 0.4, &Signal::mode(165.0, 0.08))
        .mix(0.0, 0.7, &noise.burst(550.0, 0.07))
        .mix(0.003, 0.8, &noise.burst(2_200.0, 0.06))
        .low_pass(HISS_CUTOFF)
        .fade_in(0.002)
        .normalise(1.0)
}

/// The edge of one card slipping off a thumb.
pub fn flick(noise: &mut Noise) -> Signal {
    let centre = 2_400.0 + 700.0 * noise.sample();
    noise.burst(centre, 0.028).low_pass(HISS_CUTOFF)
}

/// The deck falling together, card by card and faster as the thumbs run out.
pub fn riffle(noise: &mut Noise, seconds: f32) -> Signal {
    const CARDS: u8 = 40;
    let mut riffle = Signal::silence(seconds);
    for card in 0..CARDS {
        let lateness = 0.3 * noise.sample().abs();
        let progress = (f32::from(card) + lateness) / f32::from(CARDS);
        let start = seconds * progress * (1.45 - 0.5 * progress);
        let gain = 0.5 + 0.4 * progress + 0.25 * noise.sample();
        riffle = riffle.mix(start, gain, &flick(noise));
    }
    riffle.fade_out(0.1 * seconds)
}

/// A fingertip on wood.
pub fn knock(noise: &mut Noise, hertz: f32, ring: f32) -> Signal {
    Signal::mode(hertz, ring)
        .mix(0.0, 0.35, &Signal::mode(2.4 * hertz, 0.5 * ring))
        .mix(0.0, 0.4, &noise.burst(2.0 * hertz, 0.3 * ring))
        .low_pass(HISS_CUTOFF)
        .fade_in(0.001)
}
