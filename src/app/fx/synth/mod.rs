//! Every sound in the game, synthesised when it is first wanted: an evening in a Moroccan café.
//!
//! `arrangements` plays the instruments of `cards`, `drums` and `strings`, and `things` has
//! the sounds of the room. The other modules are the signal processing underneath them.

mod arrangements;
mod cards;
mod drums;
mod filter;
mod noise;
mod room;
mod sampling;
mod scale;
mod signal;
mod strings;
mod things;

use noise::Noise;
pub use sampling::SAMPLE_RATE;
use signal::Signal;

/// Nothing below so many hertz can be heard, and it would only use up headroom.
const RUMBLE_CUTOFF: f32 = 35.0;
/// Every sound ends in a fade of so many seconds, or it would click.
const END_FADE: f32 = 0.02;

/// Something the player hears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Sound {
    /// The deck is riffled and squared.
    Shuffle,
    /// One card leaves the deck.
    Deal,
    /// A card lands on the table.
    Lay,
    /// A card is picked up off the table.
    Gather,
    /// Captured cards slide to the pile.
    Capture,
    /// A darba for one point: a slap.
    Darba,
    /// The answer for five: a harder, lower double hit.
    DarbaFive,
    /// The answer for ten: the whole band.
    DarbaTen,
    /// The table is swept clean.
    Missa,
    /// A pair is announced.
    Ronda,
    /// Three of a kind are announced.
    Tringla,
    /// A sly "got you".
    Caught,
    /// That cannot be done.
    Refused,
    /// A point is scored.
    Point,
    /// The lightest touch, for counting and hovering.
    Tick,
    /// A button is pressed.
    Click,
    /// The table is waiting for the player.
    YourTurn,
    /// The game is won.
    Win,
    /// The game is lost.
    Loss,
    /// A brass lantern is pushed.
    Chime,
    /// A drum of the room is tapped.
    Drum,
    /// A teapot rattles on its tray.
    Clink,
    /// An animal is stroked.
    Purr,
    /// A bird wakes.
    Chirp,
    /// A radio finds a station, and loses it.
    Radio,
}

impl Sound {
    /// Every sound, in declaration order.
    #[cfg(test)]
    pub const ALL: [Sound; 25] = [
        Self::Shuffle,
        Self::Deal,
        Self::Lay,
        Self::Gather,
        Self::Capture,
        Self::Darba,
        Self::DarbaFive,
        Self::DarbaTen,
        Self::Missa,
        Self::Ronda,
        Self::Tringla,
        Self::Caught,
        Self::Refused,
        Self::Point,
        Self::Tick,
        Self::Click,
        Self::YourTurn,
        Self::Win,
        Self::Loss,
        Self::Chime,
        Self::Drum,
        Self::Clink,
        Self::Purr,
        Self::Chirp,
        Self::Radio,
    ];

    /// Renders the sound in mono, the same on every call.
    ///
    /// The sounds are already balanced against each other, so play them all at one volume.
    pub fn samples(self) -> Vec<f32> {
        self.render().samples().to_vec()
    }

    /// Plays it, and brings it to its place in the mix.
    fn render(self) -> Signal {
        // The more often a sound is heard, the lower its peak.
        let (arrangement, peak): (fn(&mut Noise) -> Signal, f32) = match self {
            Self::Shuffle => (arrangements::shuffle, 0.22),
            Self::Deal => (arrangements::deal, 0.11),
            Self::Lay => (arrangements::lay, 0.18),
            Self::Gather => (arrangements::gather, 0.12),
            Self::Capture => (arrangements::capture, 0.22),
            Self::Darba => (arrangements::darba, 0.55),
            Self::DarbaFive => (arrangements::darba_five, 0.63),
            Self::DarbaTen => (arrangements::darba_ten, 0.69),
            Self::Missa => (arrangements::missa, 0.4),
            Self::Ronda => (arrangements::ronda, 0.36),
            Self::Tringla => (arrangements::tringla, 0.48),
            Self::Caught => (arrangements::caught, 0.36),
            Self::Refused => (arrangements::refused, 0.16),
            Self::Point => (arrangements::point, 0.15),
            Self::Tick => (arrangements::tick, 0.05),
            Self::Click => (arrangements::click, 0.1),
            Self::YourTurn => (arrangements::your_turn, 0.12),
            Self::Win => (arrangements::win, 0.52),
            Self::Loss => (arrangements::loss, 0.24),
            Self::Chime => (things::chime, 0.14),
            Self::Drum => (things::drum, 0.3),
            Self::Clink => (things::clink, 0.14),
            Self::Purr => (things::purr, 0.24),
            Self::Chirp => (things::chirp, 0.1),
            Self::Radio => (things::radio, 0.2),
        };
        arrangement(&mut Noise::new()).high_pass(RUMBLE_CUTOFF).fade_out(END_FADE).normalise(peak)
    }
}

#[cfg(test)]
mod tests {
    use super::Sound;
    use super::sampling::sample_count;

    fn energy(samples: &[f32]) -> f32 {
        samples.iter().map(|sample| sample * sample).sum()
    }

    #[test]
    fn every_sound_is_audible_and_leaves_headroom() {
        for sound in Sound::ALL {
            let signal = sound.render();
            assert!(energy(signal.samples()) > 0.01, "{sound:?} is silent");
            assert!(signal.peak() <= 0.7, "{sound:?} is too loud");
        }
    }

    #[test]
    fn every_sound_is_centred_and_ends_at_rest() {
        for sound in Sound::ALL {
            let signal = sound.render();
            let samples = signal.samples();
            let mean = samples.iter().sum::<f32>() / samples.len() as f32;
            assert!(mean.abs() < 2e-4, "{sound:?} is offset by {mean}");
            let tail = &samples[samples.len() - sample_count(0.002)..];
            assert!(tail.iter().all(|sample| sample.abs() < 1e-3), "{sound:?} is cut off");
        }
    }

    #[test]
    fn routine_sounds_are_short_and_quiet() {
        use Sound::{Click, Deal, Gather, Lay, Tick};
        for sound in [Deal, Lay, Gather, Tick, Click] {
            let signal = sound.render();
            assert!(signal.peak() < 0.2, "{sound:?} is loud");
            assert!(signal.samples().len() < sample_count(0.25), "{sound:?} drags");
        }
    }

    #[test]
    fn bigger_moments_carry_more_energy() {
        use Sound::{Darba, DarbaFive, DarbaTen, Ronda, Tringla};
        for pair in [[Darba, DarbaFive], [DarbaFive, DarbaTen], [Ronda, Tringla]] {
            let [lesser, greater] = pair.map(|sound| energy(sound.render().samples()));
            assert!(greater > 2.0 * lesser, "{pair:?}: {lesser}, {greater}");
        }
    }

    #[test]
    fn darbas_strike_at_once() {
        for sound in [Sound::Darba, Sound::DarbaFive, Sound::DarbaTen] {
            let signal = sound.render();
            let attack = &signal.samples()[..sample_count(0.01)];
            assert!(attack.iter().any(|sample| sample.abs() > 0.4), "{sound:?} is late");
        }
    }

    #[test]
    fn rendering_is_repeatable_and_small() {
        let first = Sound::ALL.map(Sound::samples);
        let second = Sound::ALL.map(Sound::samples);
        assert!(first == second);
        assert!(first.iter().map(Vec::len).sum::<usize>() < 1_200_000);
    }
}
