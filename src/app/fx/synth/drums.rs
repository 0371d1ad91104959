//! Darbuka, bendir and qraqeb.

use std::f32::consts::TAU;

use super::filter::Filter;
use super::noise::Noise;
use super::signal::Signal;

/// One way in which a skin rings, against its fundamental.
struct Overtone {
    ratio: f32,
    strength: f32,
}

/// The lowest overtones of a round skin. They are what carries a deep drum through small speakers.
const SKIN_OVERTONES: [Overtone; 6] = [
    Overtone { ratio: 1.59, strength: 0.5 },
    Overtone { ratio: 2.14, strength: 0.45 },
    Overtone { ratio: 2.30, strength: 0.3 },
    Overtone { ratio: 2.92, strength: 0.35 },
    Overtone { ratio: 3.60, strength: 0.3 },
    Overtone { ratio: 4.83, strength: 0.2 },
];

/// The modes of an iron castanet, in hertz.
const IRON_MODES: [f32; 7] = [1_130.0, 1_790.0, 2_470.0, 3_310.0, 4_260.0, 5_590.0, 7_130.0];

/// A struck skin. The blow stretches it, so it starts sharp and settles on `hertz`.
fn skin(hertz: f32, ring: f32) -> Signal {
    const STRETCH: f32 = 0.45;
    const SETTLING_TIME: f32 = 0.018;
    let fundamental = Signal::from_fn(ring, |time| {
        let lead = STRETCH * SETTLING_TIME * (1.0 - (-time / SETTLING_TIME).exp());
        (TAU * hertz * (time + lead)).sin()
    });
    let mut skin = fundamental.decay(ring);
    for Overtone { ratio, strength } in SKIN_OVERTONES {
        // Overtones that all started together would pile up into one spike.
        let lag = 0.0014 * ratio;
        skin = skin.mix(lag, strength, &Signal::mode(ratio * hertz, ring / ratio));
    }
    skin
}

/// The darbuka's deep stroke, in the middle of the skin.
pub fn dum(noise: &mut Noise, hertz: f32, ring: f32) -> Signal {
    skin(hertz, ring).mix(0.0, 0.6, &noise.burst(900.0, 0.04)).normalise(1.0)
}

/// The darbuka's bright stroke, on the rim.
pub fn tek(noise: &mut Noise) -> Signal {
    skin(620.0, 0.14).mix(0.0, 2.2, &noise.burst(3_600.0, 0.05)).low_pass(9_000.0).normalise(1.0)
}

/// An open hand that stays on the skin and chokes it.
pub fn slap(noise: &mut Noise, hertz: f32) -> Signal {
    skin(hertz, 0.16)
        .mix(0.0, 2.0, &noise.burst(1_200.0, 0.14))
        // The fingers land just after the palm.
        .mix(0.005, 1.6, &noise.burst(2_800.0, 0.08))
        .low_pass(8_000.0)
        .normalise(1.0)
}

/// The frame drum, whose gut snares rattle against the skin on every swing towards them.
pub fn bendir(noise: &mut Noise, hertz: f32, ring: f32) -> Signal {
    let mut snares = Filter::resonant(2_100.0, 1.2);
    let rattling = skin(hertz, ring).map(|swing| {
        // The root keeps the buzz alive as the boom fades.
        let contact = swing.max(0.0).sqrt();
        swing + 1.1 * snares.step(contact * noise.sample()).band
    });
    rattling.low_pass(7_000.0).fade_out(0.3 * ring).normalise(1.0)
}

/// Iron castanets, whose two cups never meet at quite the same instant.
pub fn qraqeb(noise: &mut Noise) -> Signal {
    const RING: f32 = 0.16;
    let mut clack = Signal::silence(RING);
    for (start, gain) in [(0.0, 0.7), (0.007, 1.0)] {
        clack = clack.mix(start, 2.5 * gain, &noise.burst(4_500.0, 0.04));
        for hertz in IRON_MODES {
            let mode = Signal::mode(hertz * (1.0 + 0.03 * noise.sample()), RING - start);
            clack = clack.mix(start, 0.4 * gain, &mode);
        }
    }
    clack.low_pass(10_000.0).normalise(1.0)
}
