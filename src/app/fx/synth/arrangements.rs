//! What is played for each sound.
//!
//! An arrangement starts as silence of its full length, and each `mix(start, gain, part)` is one
//! stroke.

use super::cards::{flick, knock, pat, riffle, slide};
use super::drums::{bendir, dum, qraqeb, slap, tek};
use super::noise::Noise;
use super::room::reverberate;
use super::scale::{
    A2, A3, A4, A5, B_FLAT4, C5, D2, D3, D4, D5, E_FLAT4, E_FLAT5, F_SHARP4, F_SHARP5, G4,
};
use super::signal::Signal;
use super::strings::{GUEMBRI, OUD};

/// The beat of the winner's tune, in seconds.
const EIGHTH: f32 = 0.15;
const BAR: f32 = 6.0 * EIGHTH;

/// A note on the oud. Its start and length are in seconds.
struct Note {
    start: f32,
    gain: f32,
    hertz: f32,
    length: f32,
}

fn oud(noise: &mut Noise, seconds: f32, notes: &[Note]) -> Signal {
    let mut phrase = Signal::silence(seconds);
    for &Note { start, gain, hertz, length } in notes {
        phrase = phrase.mix(start, gain, &OUD.pluck(noise, hertz, length));
    }
    phrase
}

/// Music rings in the café, whereas cards are too close to the ear for that.
pub fn in_cafe(music: Signal) -> Signal {
    reverberate(music, 0.09).fade_out(0.15)
}

pub fn shuffle(noise: &mut Noise) -> Signal {
    Signal::silence(0.72)
        .mix(0.0, 1.0, &riffle(noise, 0.5))
        .mix(0.45, 0.45, &slide(noise, 0.18, 2_600.0, 1_300.0))
        .mix(0.61, 0.6, &pat(noise))
}

pub fn deal(noise: &mut Noise) -> Signal {
    slide(noise, 0.11, 1_500.0, 3_000.0).mix(0.0, 0.6, &flick(noise))
}

pub fn lay(noise: &mut Noise) -> Signal {
    pat(noise).mix(0.01, 0.15, &slide(noise, 0.08, 1_900.0, 1_200.0))
}

pub fn gather(noise: &mut Noise) -> Signal {
    slide(noise, 0.15, 900.0, 1_900.0).mix(0.08, 0.6, &flick(noise))
}

pub fn capture(noise: &mut Noise) -> Signal {
    Signal::silence(0.34)
        .mix(0.0, 0.8, &slide(noise, 0.28, 2_400.0, 800.0))
        .mix(0.21, 0.5, &flick(noise))
        .mix(0.23, 1.0, &pat(noise))
}

pub fn darba(noise: &mut Noise) -> Signal {
    let hand = slap(noise, D4);
    let drum = dum(noise, D3, 0.3);
    let hit = Signal::silence(0.45).mix(0.0, 1.0, &hand).mix(0.0, 0.45, &drum);
    in_cafe(hit.saturate(2.0))
}

pub fn darba_five(noise: &mut Noise) -> Signal {
    let hits = Signal::silence(0.95)
        .mix(0.0, 0.9, &slap(noise, A3))
        .mix(0.0, 0.7, &dum(noise, A2, 0.35))
        .mix(0.16, 1.0, &slap(noise, D3))
        .mix(0.16, 0.9, &bendir(noise, D2, 0.75))
        .mix(0.16, 0.4, &GUEMBRI.pluck(noise, D3, 0.6))
        .mix(0.16, 0.3, &qraqeb(noise));
    in_cafe(hits.saturate(2.8))
}

/// A crash, a roll that climbs the maqam, and a second crash that shimmers away.
pub fn darba_ten(noise: &mut Noise) -> Signal {
    const ROLL_START: f32 = 0.3;
    const ROLL_STEP: f32 = 0.07;
    const ROLL: [f32; 7] = [D4, E_FLAT4, F_SHARP4, G4, A4, B_FLAT4, C5];
    const LANDING: f32 = ROLL_START + ROLL_STEP * ROLL.len() as f32;

    let crash = crash(noise);
    let top_note = OUD.pluck(noise, D5, 1.25);
    let mut band = Signal::silence(2.1)
        .mix(0.0, 1.0, &crash)
        .mix(LANDING, 1.1, &crash)
        .mix(LANDING, 0.7, &top_note);
    for (step, hertz) in ROLL.into_iter().enumerate() {
        let start = ROLL_START + step as f32 * ROLL_STEP;
        let gain = 0.22 + 0.05 * step as f32;
        band = band.mix(start, gain, &tek(noise));
        band = band.mix(start, gain, &OUD.pluck(noise, hertz, 0.13));
    }
    for (delay, gain) in [(0.21, 0.4), (0.28, 0.25), (0.42, 0.35), (0.49, 0.2), (0.63, 0.25)] {
        let start = LANDING + delay;
        band = band.mix(start, gain, &qraqeb(noise));
        band = band.mix(start, 0.6 * gain, &OUD.pluck(noise, D5, delay));
    }
    in_cafe(band.saturate(3.6))
}

/// The whole band on one beat.
fn crash(noise: &mut Noise) -> Signal {
    let chord = [
        Note { start: 0.01, gain: 0.3, hertz: A3, length: 1.2 },
        Note { start: 0.02, gain: 0.3, hertz: D4, length: 1.2 },
    ];
    oud(noise, 1.25, &chord)
        .mix(0.0, 1.1, &slap(noise, D3))
        .mix(0.0, 1.1, &bendir(noise, D2, 1.25))
        .mix(0.0, 0.5, &dum(noise, A2, 0.7))
        .mix(0.0, 0.4, &GUEMBRI.pluck(noise, D3, 1.2))
        .mix(0.0, 0.5, &qraqeb(noise))
}

pub fn missa(noise: &mut Noise) -> Signal {
    let rise = [
        Note { start: 0.1, gain: 0.5, hertz: D4, length: 0.2 },
        Note { start: 0.17, gain: 0.55, hertz: F_SHARP4, length: 0.2 },
        Note { start: 0.24, gain: 0.6, hertz: G4, length: 0.2 },
        Note { start: 0.31, gain: 0.7, hertz: A4, length: 0.3 },
        Note { start: 0.42, gain: 1.0, hertz: D5, length: 0.75 },
    ];
    let sweep = oud(noise, 1.2, &rise)
        .mix(0.0, 0.7, &slide(noise, 0.5, 600.0, 4_200.0))
        .mix(0.42, 0.4, &dum(noise, D3, 0.4))
        .mix(0.42, 0.3, &qraqeb(noise));
    in_cafe(sweep)
}

/// Two notes for two cards.
pub fn ronda(noise: &mut Noise) -> Signal {
    let pair = [
        Note { start: 0.0, gain: 0.8, hertz: D4, length: 0.35 },
        Note { start: 0.15, gain: 1.0, hertz: A4, length: 0.7 },
    ];
    let call =
        oud(noise, 0.9, &pair).mix(0.0, 0.3, &tek(noise)).mix(0.15, 0.45, &dum(noise, D3, 0.35));
    in_cafe(call)
}

/// The ronda's call with a third note on top, held in a tremolo.
pub fn tringla(noise: &mut Noise) -> Signal {
    let triple = [
        Note { start: 0.0, gain: 0.8, hertz: D4, length: 0.3 },
        Note { start: 0.13, gain: 0.9, hertz: A4, length: 0.3 },
        Note { start: 0.26, gain: 1.0, hertz: D5, length: 0.2 },
        Note { start: 0.39, gain: 0.6, hertz: D5, length: 0.1 },
        Note { start: 0.455, gain: 0.7, hertz: E_FLAT5, length: 0.1 },
        Note { start: 0.52, gain: 0.9, hertz: D5, length: 0.85 },
        Note { start: 0.535, gain: 0.5, hertz: F_SHARP5, length: 0.85 },
    ];
    let call = oud(noise, 1.45, &triple)
        .mix(0.0, 0.35, &tek(noise))
        .mix(0.13, 0.4, &tek(noise))
        .mix(0.26, 0.5, &dum(noise, D3, 0.35))
        .mix(0.26, 0.4, &qraqeb(noise))
        .mix(0.52, 0.55, &bendir(noise, D2, 0.8))
        .mix(0.52, 0.45, &qraqeb(noise));
    in_cafe(call.saturate(1.0))
}

/// Tiptoes down the wide step, waits, and pounces.
pub fn caught(noise: &mut Noise) -> Signal {
    let tiptoe = [
        Note { start: 0.0, gain: 0.6, hertz: G4, length: 0.08 },
        Note { start: 0.06, gain: 0.8, hertz: F_SHARP4, length: 0.11 },
        Note { start: 0.21, gain: 0.8, hertz: E_FLAT4, length: 0.12 },
        Note { start: 0.45, gain: 1.0, hertz: D4, length: 0.2 },
    ];
    let phrase = oud(noise, 0.9, &tiptoe);
    let bass = GUEMBRI.pluck(noise, D2, 0.4);
    in_cafe(phrase.mix(0.45, 0.6, &bass).mix(0.45, 0.5, &tek(noise)))
}

pub fn refused(noise: &mut Noise) -> Signal {
    GUEMBRI.pluck(noise, D3, 0.2).low_pass(650.0).decay(0.5).fade_in(0.006)
}

pub fn point(noise: &mut Noise) -> Signal {
    let fifth = [
        Note { start: 0.0, gain: 1.0, hertz: D5, length: 0.3 },
        Note { start: 0.0, gain: 0.4, hertz: A5, length: 0.3 },
    ];
    oud(noise, 0.3, &fifth).decay(0.9)
}

pub fn tick(noise: &mut Noise) -> Signal {
    knock(noise, 1_300.0, 0.035)
}

pub fn click(noise: &mut Noise) -> Signal {
    knock(noise, 560.0, 0.06)
}

pub fn your_turn(noise: &mut Noise) -> Signal {
    let call = [
        Note { start: 0.0, gain: 0.8, hertz: A3, length: 0.3 },
        Note { start: 0.16, gain: 1.0, hertz: D4, length: 0.5 },
    ];
    in_cafe(oud(noise, 0.7, &call).low_pass(1_500.0))
}

/// Two bars of chaabi six-eight and a closing chord.
pub fn win(noise: &mut Noise) -> Signal {
    const CLOSE: f32 = 2.0 * BAR;
    /// Each pitch with its length in eighths.
    const TUNE: [(f32, f32); 13] = [
        (D4, 1.0),
        (F_SHARP4, 1.0),
        (G4, 1.0),
        (A4, 2.0),
        (A4, 1.0),
        (B_FLAT4, 0.5),
        (A4, 0.5),
        (G4, 1.0),
        (A4, 1.0),
        (B_FLAT4, 1.0),
        (C5, 1.0),
        (E_FLAT5, 0.5),
        (C5, 0.5),
    ];

    let groove = chaabi_bar(noise);
    let strum = [
        Note { start: 0.0, gain: 0.5, hertz: D4, length: 1.1 },
        Note { start: 0.015, gain: 0.5, hertz: A4, length: 1.1 },
        Note { start: 0.03, gain: 0.9, hertz: D5, length: 1.1 },
    ];
    let mut band = Signal::silence(3.0)
        .mix(0.0, 1.0, &groove)
        .mix(BAR, 1.0, &groove)
        .mix(CLOSE, 1.0, &oud(noise, 1.2, &strum))
        .mix(CLOSE, 0.9, &bendir(noise, D2, 1.0))
        .mix(CLOSE, 0.5, &GUEMBRI.pluck(noise, D3, 1.1))
        .mix(CLOSE, 0.5, &qraqeb(noise));
    let mut start = 0.0;
    for (hertz, eighths) in TUNE {
        let length = eighths * EIGHTH;
        band = band.mix(start, 0.85, &OUD.pluck(noise, hertz, length + 0.08));
        start += length;
    }
    in_cafe(band.saturate(1.0))
}

/// One bar of the drums and the bass.
fn chaabi_bar(noise: &mut Noise) -> Signal {
    let mut groove = Signal::silence(BAR + 0.3)
        .mix(0.0, 0.6, &dum(noise, A2, 0.4))
        .mix(0.0, 0.45, &GUEMBRI.pluck(noise, D3, 0.45))
        .mix(2.0 * EIGHTH, 0.5, &tek(noise))
        .mix(3.0 * EIGHTH, 0.3, &tek(noise))
        .mix(4.0 * EIGHTH, 0.6, &bendir(noise, D2, 0.5))
        .mix(4.0 * EIGHTH, 0.4, &GUEMBRI.pluck(noise, A2, 0.3))
        .mix(5.0 * EIGHTH, 0.4, &tek(noise));
    // Gnawa players rush the middle of each three.
    for (eighth, gain) in [(0.0, 0.35), (0.9, 0.18), (1.9, 0.24)] {
        for beat in [0.0, 3.0] {
            groove = groove.mix((beat + eighth) * EIGHTH, gain, &qraqeb(noise));
        }
    }
    groove
}

/// Down the maqam to its home note, slowing on the way.
pub fn loss(noise: &mut Noise) -> Signal {
    let fall = [
        Note { start: 0.0, gain: 1.0, hertz: A4, length: 0.4 },
        Note { start: 0.24, gain: 0.85, hertz: G4, length: 0.35 },
        Note { start: 0.44, gain: 0.8, hertz: F_SHARP4, length: 0.4 },
        Note { start: 0.7, gain: 0.75, hertz: E_FLAT4, length: 0.45 },
        Note { start: 1.05, gain: 0.8, hertz: D4, length: 0.95 },
    ];
    let phrase = oud(noise, 2.05, &fall).mix(1.05, 0.45, &GUEMBRI.pluck(noise, D3, 0.95));
    in_cafe(phrase.low_pass(2_200.0))
}
