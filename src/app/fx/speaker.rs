//! The thread that makes the sounds and plays them.
//!
//! An open stream keeps some laptops from sleeping, and stays with the device that it was opened
//! on. Bevy's own output can be neither closed nor reopened, so this one is opened when there is
//! something to play and let go soon after.

use std::collections::HashMap;
use std::num::NonZero;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use bevy::prelude::Resource;
use rodio::buffer::SamplesBuffer;
use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, MixerDeviceSink, Source};

use super::synth::{SAMPLE_RATE, Sound};

/// The stream is let go after so much silence, and a device that failed is left alone so long.
const REST: Duration = Duration::from_secs(4);
/// How often to ask whether the default device is still the one that is open.
const DEVICE_CHECK: Duration = Duration::from_secs(1);
/// The most sounds at once.
const VOICES: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cue {
    Play {
        sound: Sound,
        volume: f32,
        speed: f32,
    },
    /// Stop everything now.
    Hush,
}

#[derive(Resource)]
pub struct Speaker(pub Sender<Cue>);

impl Default for Speaker {
    fn default() -> Self {
        let (sender, cues) = mpsc::channel();
        std::thread::spawn(move || Output::default().serve(&cues));
        Self(sender)
    }
}

#[derive(Default)]
struct Output {
    sounds: HashMap<Sound, SamplesBuffer>,
    stream: Option<Stream>,
    failed_at: Option<Instant>,
}

struct Stream {
    sink: MixerDeviceSink,
    device: Option<DeviceId>,
    checked_at: Instant,
    is_broken: Arc<AtomicBool>,
    /// When each sound that has been started ends.
    ends: Vec<Instant>,
}

impl Output {
    fn serve(mut self, cues: &Receiver<Cue>) {
        loop {
            let last_end = self.stream.as_ref().and_then(|stream| stream.ends.iter().max());
            let silence =
                last_end.map(|&end| (end + REST).saturating_duration_since(Instant::now()));
            match cues.recv_timeout(silence.unwrap_or(Duration::MAX)) {
                Ok(Cue::Play { sound, volume, speed }) => self.play(sound, volume, speed),
                Ok(Cue::Hush) | Err(RecvTimeoutError::Timeout) => self.stream = None,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn play(&mut self, sound: Sound, volume: f32, speed: f32) {
        self.stream.take_if(Stream::is_stale);
        if self.stream.is_none() && self.failed_at.is_none_or(|time| time.elapsed() > REST) {
            self.stream = Stream::open();
            self.failed_at = self.stream.is_none().then(Instant::now);
        }
        let Some(stream) = &mut self.stream else { return };
        let made = || SamplesBuffer::new(NonZero::<u16>::MIN, SAMPLE_RATE, sound.samples());
        let source = self.sounds.entry(sound).or_insert_with(made).clone().speed(speed);
        let now = Instant::now();
        stream.ends.retain(|&end| end > now);
        if stream.ends.len() < VOICES {
            stream.ends.push(now + source.total_duration().unwrap_or_default());
            stream.sink.mixer().add(source.amplify(volume));
        }
    }
}

impl Stream {
    fn open() -> Option<Self> {
        let device = cpal::default_host().default_output_device()?;
        let (id, is_broken) = (device.id().ok(), Arc::<AtomicBool>::default());
        let flag = is_broken.clone();
        let on_error = move |error| {
            // A busy machine misses a buffer now and then, and the stream goes on.
            flag.fetch_or(!matches!(error, StreamError::BufferUnderrun), Ordering::Relaxed);
        };
        let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
        let mut sink = builder.open_sink_or_fallback().ok()?;
        sink.log_on_drop(false);
        Some(Self { sink, device: id, checked_at: Instant::now(), is_broken, ends: Vec::new() })
    }

    /// Whether it has failed, or the player has moved to another device.
    fn is_stale(&mut self) -> bool {
        let is_due = self.checked_at.elapsed() > DEVICE_CHECK;
        if is_due {
            self.checked_at = Instant::now();
        }
        let default = || cpal::default_host().default_output_device()?.id().ok();
        self.is_broken.load(Ordering::Relaxed) || is_due && default() != self.device
    }
}
