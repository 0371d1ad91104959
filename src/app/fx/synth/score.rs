//! What is played for each sound, and how loud.
//!
//! An arrangement starts as silence of its full length, and each `mix(start, gain, part)` is one
//! stroke. Everything pitched is in maqam Hijaz on D, so sounds that overlap still agree.

use super::{
    Sound,
    cards::{flick, knock, pat, riffle, slide},
    drums::{bendir, dum, qraqeb, slap, tek},
    noise::Noise,
    room::reverberate,
    signal::Signal,
    strings::{GUEMBRI, OUD},
};

const D2: f32 = D4 / 4.0;
const A2: f32 = A4 / 4.0;
const D3: f32 = D4 / 2.0;
const A3: f32 = A4 / 2.0;
const D4: f32 = 293.66;
// Players narrow Hijaz's wide step: the E flat a little high, the F sharp a little low.
const E_FLAT4: f32 = D4 * 16.0 / 15.0;
const F_SHARP4: f32 = D4 * 5.0 / 4.0;
const G4: f32 = D4 * 4.0 / 3.0;
const A4: f32 = D4 * 3.0 / 2.0;
const B_FLAT4: f32 = D4 * 8.0 / 5.0;
const C5: f32 = D4 * 16.0 / 9.0;
const D5: f32 = D4 * 2.0;
const E_FLAT5: f32 = E_FLAT4 * 2.0;
const F_SHARP5: f32 = F_SHARP4 * 2.0;
const A5: f32 = A4 * 2.0;

/// An oud note: start, gain, pitch and length.
type Note = (f32, f32, f32, f32);

/// Plays `sound` and brings it to its place in the mix.
pub fn render(sound: Sound) -> Signal {
    // The more often a sound is heard, the lower its peak.
    let (arrangement, peak): (fn(&mut Noise) -> Signal, f32) = match sound {
        Sound::Shuffle => (shuffle, 0.22),
        Sound::Deal => (deal, 0.11),
        Sound::Lay => (lay, 0.18),
        Sound::Gather => (gather, 0.12),
        Sound::Capture => (capture, 0.22),
        Sound::Darba => (darba, 0.55),
        Sound::DarbaFive => (darba_five, 0.63),
        Sound::DarbaTen => (darba_ten, 0.69),
        Sound::Missa => (missa, 0.4),
        Sound::Ronda => (ronda, 0.36),
        Sound::Tringla => (tringla, 0.48),
        Sound::Caught => (caught, 0.36),
        Sound::Refused => (refused, 0.16),
        Sound::Point => (point, 0.15),
        Sound::Tick => (tick, 0.05),
        Sound::Click => (click, 0.1),
        Sound::YourTurn => (your_turn, 0.12),
        Sound::Win => (win, 0.52),
        Sound::Loss => (loss, 0.24),
    };
    arrangement(&mut Noise::new()).high_pass(35.0).fade_out(0.02).normalise(peak)
}

fn oud(noise: &mut Noise, seconds: f32, notes: &[Note]) -> Signal {
    let mut phrase = Signal::silence(seconds);
    for &(start, gain, hertz, length) in notes {
        phrase = phrase.mix(start, gain, &OUD.pluck(noise, hertz, length));
    }
    phrase
}

/// Music rings in the café, whereas cards are too close to the ear for that.
fn in_cafe(music: Signal) -> Signal {
    reverberate(music, 0.09).fade_out(0.15)
}

fn shuffle(noise: &mut Noise) -> Signal {
    Signal::silence(0.72)
        .mix(0.0, 1.0, &riffle(noise, 0.5))
        .mix(0.45, 0.45, &slide(noise, 0.18, 2_600.0, 1_300.0))
        .mix(0.61, 0.6, &pat(noise))
}

fn deal(noise: &mut Noise) -> Signal {
    slide(noise, 0.11, 1_500.0, 3_000.0).mix(0.0, 0.6, &flick(noise))
}

fn lay(noise: &mut Noise) -> Signal {
    pat(noise).mix(0.01, 0.15, &slide(noise, 0.08, 1_900.0, 1_200.0))
}

fn gather(noise: &mut Noise) -> Signal {
    slide(noise, 0.15, 900.0, 1_900.0).mix(0.08, 0.6, &flick(noise))
}

fn capture(noise: &mut Noise) -> Signal {
    Signal::silence(0.34)
        .mix(0.0, 0.8, &slide(noise, 0.28, 2_400.0, 800.0))
        .mix(0.21, 0.5, &flick(noise))
        .mix(0.23, 1.0, &pat(noise))
}

fn darba(noise: &mut Noise) -> Signal {
    let hit =
        Signal::silence(0.45).mix(0.0, 1.0, &slap(noise, D4)).mix(0.0, 0.45, &dum(noise, D3, 0.3));
    in_cafe(hit.saturate(2.0))
}

fn darba_five(noise: &mut Noise) -> Signal {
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
fn darba_ten(noise: &mut Noise) -> Signal {
    const ROLL_START: f32 = 0.3;
    const ROLL_STEP: f32 = 0.07;
    const ROLL: [f32; 7] = [D4, E_FLAT4, F_SHARP4, G4, A4, B_FLAT4, C5];
    const LANDING: f32 = ROLL_START + ROLL_STEP * ROLL.len() as f32;

    let crash = oud(noise, 1.25, &[(0.01, 0.3, A3, 1.2), (0.02, 0.3, D4, 1.2)])
        .mix(0.0, 1.1, &slap(noise, D3))
        .mix(0.0, 1.1, &bendir(noise, D2, 1.25))
        .mix(0.0, 0.5, &dum(noise, A2, 0.7))
        .mix(0.0, 0.4, &GUEMBRI.pluck(noise, D3, 1.2))
        .mix(0.0, 0.5, &qraqeb(noise));
    let mut band = Signal::silence(2.1).mix(0.0, 1.0, &crash).mix(LANDING, 1.1, &crash).mix(
        LANDING,
        0.7,
        &OUD.pluck(noise, D5, 1.25),
    );
    for (step, hertz) in (0_u8..).map(f32::from).zip(ROLL) {
        let (start, gain) = (ROLL_START + step * ROLL_STEP, 0.22 + 0.05 * step);
        band = band.mix(start, gain, &tek(noise)).mix(start, gain, &OUD.pluck(noise, hertz, 0.13));
    }
    for (delay, gain) in [(0.21, 0.4), (0.28, 0.25), (0.42, 0.35), (0.49, 0.2), (0.63, 0.25)] {
        band = band.mix(LANDING + delay, gain, &qraqeb(noise)).mix(
            LANDING + delay,
            0.6 * gain,
            &OUD.pluck(noise, D5, delay),
        );
    }
    in_cafe(band.saturate(3.6))
}

fn missa(noise: &mut Noise) -> Signal {
    let rise = [
        (0.1, 0.5, D4, 0.2),
        (0.17, 0.55, F_SHARP4, 0.2),
        (0.24, 0.6, G4, 0.2),
        (0.31, 0.7, A4, 0.3),
        (0.42, 1.0, D5, 0.75),
    ];
    let sweep = oud(noise, 1.2, &rise)
        .mix(0.0, 0.7, &slide(noise, 0.5, 600.0, 4_200.0))
        .mix(0.42, 0.4, &dum(noise, D3, 0.4))
        .mix(0.42, 0.3, &qraqeb(noise));
    in_cafe(sweep)
}

/// Two notes for two cards.
fn ronda(noise: &mut Noise) -> Signal {
    let pair = [(0.0, 0.8, D4, 0.35), (0.15, 1.0, A4, 0.7)];
    let call =
        oud(noise, 0.9, &pair).mix(0.0, 0.3, &tek(noise)).mix(0.15, 0.45, &dum(noise, D3, 0.35));
    in_cafe(call)
}

/// The ronda's call with a third note on top, held in a tremolo.
fn tringla(noise: &mut Noise) -> Signal {
    let triple = [
        (0.0, 0.8, D4, 0.3),
        (0.13, 0.9, A4, 0.3),
        (0.26, 1.0, D5, 0.2),
        (0.39, 0.6, D5, 0.1),
        (0.455, 0.7, E_FLAT5, 0.1),
        (0.52, 0.9, D5, 0.85),
        (0.535, 0.5, F_SHARP5, 0.85),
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
fn caught(noise: &mut Noise) -> Signal {
    let tiptoe = [
        (0.0, 0.6, G4, 0.08),
        (0.06, 0.8, F_SHARP4, 0.11),
        (0.21, 0.8, E_FLAT4, 0.12),
        (0.45, 1.0, D4, 0.2),
    ];
    let pounce = oud(noise, 0.9, &tiptoe).mix(0.45, 0.6, &GUEMBRI.pluck(noise, D2, 0.4)).mix(
        0.45,
        0.5,
        &tek(noise),
    );
    in_cafe(pounce)
}

fn refused(noise: &mut Noise) -> Signal {
    GUEMBRI.pluck(noise, D3, 0.2).low_pass(650.0).decay(0.5).fade_in(0.006)
}

fn point(noise: &mut Noise) -> Signal {
    oud(noise, 0.3, &[(0.0, 1.0, D5, 0.3), (0.0, 0.4, A5, 0.3)]).decay(0.9)
}

fn tick(noise: &mut Noise) -> Signal {
    knock(noise, 1_300.0, 0.035)
}

fn click(noise: &mut Noise) -> Signal {
    knock(noise, 560.0, 0.06)
}

fn your_turn(noise: &mut Noise) -> Signal {
    let call = oud(noise, 0.7, &[(0.0, 0.8, A3, 0.3), (0.16, 1.0, D4, 0.5)]);
    in_cafe(call.low_pass(1_500.0))
}

/// Two bars of chaabi six-eight and a closing chord.
fn win(noise: &mut Noise) -> Signal {
    const EIGHTH: f32 = 0.15;
    const BAR: f32 = 6.0 * EIGHTH;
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
    let strum = [(0.0, 0.5, D4, 1.1), (0.015, 0.5, A4, 1.1), (0.03, 0.9, D5, 1.1)];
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

/// Down the maqam to its home note, slowing on the way.
fn loss(noise: &mut Noise) -> Signal {
    let fall = [
        (0.0, 1.0, A4, 0.4),
        (0.24, 0.85, G4, 0.35),
        (0.44, 0.8, F_SHARP4, 0.4),
        (0.7, 0.75, E_FLAT4, 0.45),
        (1.05, 0.8, D4, 0.95),
    ];
    let phrase = oud(noise, 2.05, &fall).mix(1.05, 0.45, &GUEMBRI.pluck(noise, D3, 0.95));
    in_cafe(phrase.low_pass(2_200.0))
}
