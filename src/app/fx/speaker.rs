//! The thread that makes the sounds and plays them.
//!
//! It is a thread of its own, and no task of a pool: opening a device blocks, a stream must stay
//! on one thread on some systems, and ALSA's messages can be caught only thread by thread.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZero;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use bevy::prelude::*;
use rodio::Source;
use rodio::buffer::SamplesBuffer;

use super::device_log::DeviceLog;
use super::radio::{Radio, decode};
use super::stream::Stream;
use super::synth::{SAMPLE_RATE, Sound};
use crate::app::words::id_of;
use crate::pack::SECONDS_OF_A_SOUND;

/// The stream is closed after so much silence.
const CLOSE_AFTER: Duration = Duration::from_secs(4);
/// A device that could not be opened is left alone so long.
const RETRY_AFTER: Duration = Duration::from_secs(4);
/// While there is music, the radio is looked at this often.
const BETWEEN_LOOKS: Duration = Duration::from_secs(1);
const MONO: NonZero<u16> = NonZero::<u16>::MIN;

#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    Play {
        sound: Sound,
        volume: f32,
        speed: f32,
    },
    StopAll,
    /// Has these files, by the names of the sounds, played in place of those.
    Replace(BTreeMap<String, Arc<[u8]>>),
    /// With no tracks, the radio is off.
    Music {
        tracks: Vec<Arc<[u8]>>,
        volume: f32,
    },
    NextTrack,
}

/// The game's end of the channel to the thread.
#[derive(Resource)]
pub struct Speaker(pub Sender<Cue>);

impl Speaker {
    pub fn send(&self, cue: Cue) {
        let sent = self.0.send(cue);
        if sent.is_err() {
            warn_once!("There is no sound, since the speaker's thread has stopped");
        }
    }
}

impl Default for Speaker {
    fn default() -> Self {
        let (sender, cues) = mpsc::channel();
        let thread = thread::Builder::new().name("speaker".into());
        if let Err(error) = thread.spawn(move || Playback::new().run(&cues)) {
            warn!("The speaker's thread could not be started: {error}");
        }
        Self(sender)
    }
}

struct Playback {
    /// Each sound that has been synthesised so far.
    sounds: HashMap<Sound, SamplesBuffer>,
    replacements: BTreeMap<String, Arc<[u8]>>,
    radio: Radio,
    stream: Option<Stream>,
    /// When a stream last failed to open.
    failed_at: Option<Instant>,
    log: DeviceLog,
}

impl Playback {
    fn new() -> Self {
        Self {
            sounds: HashMap::new(),
            replacements: BTreeMap::new(),
            radio: Radio::default(),
            stream: None,
            failed_at: None,
            log: DeviceLog::new(),
        }
    }

    /// Takes cues until the game ends.
    fn run(mut self, cues: &Receiver<Cue>) {
        loop {
            match cues.recv_timeout(self.time_until_closing()) {
                Ok(Cue::Play { sound, volume, speed }) => self.play(sound, volume, speed),
                Ok(Cue::Replace(files)) => {
                    self.replacements = files;
                    self.sounds.clear();
                }
                Ok(Cue::Music { tracks, volume }) => self.radio.tune(tracks, volume),
                Ok(Cue::NextTrack) => self.radio.end_track(),
                Err(RecvTimeoutError::Timeout) if self.radio.is_on() => {}
                Ok(Cue::StopAll) | Err(RecvTimeoutError::Timeout) => self.close(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            if self.radio.is_on() {
                self.open_if_needed();
                if let Some(stream) = &mut self.stream {
                    self.radio.keep_playing(stream);
                }
            }
            self.log.write_system_messages();
        }
    }

    fn time_until_closing(&self) -> Duration {
        if self.radio.is_on() {
            return BETWEEN_LOOKS;
        }
        match self.stream.as_ref().and_then(Stream::silent_from) {
            Some(silence) => (silence + CLOSE_AFTER).saturating_duration_since(Instant::now()),
            None => Duration::MAX,
        }
    }

    fn open_if_needed(&mut self) {
        self.close_if_stale();
        let may_open = self.failed_at.is_none_or(|time| time.elapsed() > RETRY_AFTER);
        if self.stream.is_none() && may_open {
            self.open();
        }
    }

    fn play(&mut self, sound: Sound, volume: f32, speed: f32) {
        self.open_if_needed();
        let Some(stream) = &mut self.stream else { return };
        let synthesise = || SamplesBuffer::new(MONO, SAMPLE_RATE, sound.samples());
        let read = || {
            let source = decode(self.replacements.get(&id_of(sound))?, SECONDS_OF_A_SOUND)?;
            Some(SamplesBuffer::new(
                source.channels(),
                source.sample_rate(),
                source.collect::<Vec<_>>(),
            ))
        };
        let samples =
            self.sounds.entry(sound).or_insert_with(|| read().unwrap_or_else(synthesise)).clone();
        stream.play(samples.speed(speed).amplify(volume));
    }

    fn open(&mut self) {
        match Stream::open() {
            Ok(stream) => {
                self.log.device_opened(stream.device_name());
                self.stream = Some(stream);
                self.failed_at = None;
            }
            Err(error) => {
                self.log.write_once(format!("No sound device could be opened: {error}"));
                self.failed_at = Some(Instant::now());
            }
        }
    }

    /// Closes a stream that has failed, or whose device the player has left for another.
    fn close_if_stale(&mut self) {
        let Some(stream) = &mut self.stream else { return };
        let default_has_changed = stream.poll_default_device();
        if default_has_changed || stream.failure().is_some() {
            self.close();
        }
    }

    fn close(&mut self) {
        self.radio.end_track();
        let Some(stream) = self.stream.take() else { return };
        if let Some(error) = stream.failure() {
            let name = stream.device_name();
            self.log.write_once(format!("The sound device {name} failed: {error}"));
        }
    }
}
