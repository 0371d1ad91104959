//! A stream that is open on the system's default sound device.

use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use rodio::cpal::traits::{DeviceTrait, HostTrait};
use rodio::cpal::{self, Device, DeviceId, StreamError};
use rodio::{DeviceSinkBuilder, DeviceSinkError, MixerDeviceSink, Player, Source};

/// How often to ask whether the default device is still the one that is open.
const DEVICE_CHECK: Duration = Duration::from_secs(1);
/// The most sounds at once.
const VOICES: usize = 8;

pub struct Stream {
    sink: MixerDeviceSink,
    device_id: Option<DeviceId>,
    device_name: String,
    device_checked_at: Instant,
    /// The first error that stopped it, as the system's own thread reports it.
    failure: Arc<OnceLock<StreamError>>,
    /// When each sound that has been started ends.
    ends: Vec<Instant>,
}

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("the system has no default device")]
    NoDevice,
    /// Only the debug form of rodio's error holds its cause.
    #[error("{device_name}: {error:?}")]
    Refused { device_name: String, error: DeviceSinkError },
}

impl Stream {
    pub fn open() -> Result<Self, OpenError> {
        let device = default_device().ok_or(OpenError::NoDevice)?;
        let device_id = device.id().ok();
        let device_name = match device.description() {
            Ok(description) => format!("\"{}\"", description.name()),
            Err(error) => format!("of unknown name ({error})"),
        };
        let failure = Arc::new(OnceLock::new());
        match open_sink(device, Arc::clone(&failure)) {
            Ok(sink) => Ok(Self {
                sink,
                device_id,
                device_name,
                device_checked_at: Instant::now(),
                failure,
                ends: Vec::new(),
            }),
            Err(error) => Err(OpenError::Refused { device_name, error }),
        }
    }

    pub fn device_name(&self) -> &str {
        &self.device_name
    }

    pub fn failure(&self) -> Option<&StreamError> {
        self.failure.get()
    }

    /// When the last sound ends, if any has been started.
    pub fn silent_from(&self) -> Option<Instant> {
        self.ends.iter().copied().max()
    }

    /// Starts a sound, unless too many are playing.
    pub fn play(&mut self, source: impl Source + Send + 'static) {
        let now = Instant::now();
        self.ends.retain(|&end| end > now);
        if self.ends.len() < VOICES {
            self.ends.push(now + source.total_duration().unwrap_or_default());
            self.sink.mixer().add(source);
        }
    }

    /// For music. The stream counts as having been heard until now.
    pub fn new_player(&mut self) -> Player {
        self.ends.push(Instant::now());
        Player::connect_new(self.sink.mixer())
    }

    /// Asks the system for its default device, if it is time to. True if that is now another.
    pub fn poll_default_device(&mut self) -> bool {
        if self.device_checked_at.elapsed() <= DEVICE_CHECK {
            return false;
        }
        self.device_checked_at = Instant::now();
        let default_id = default_device().and_then(|device| device.id().ok());
        default_id != self.device_id
    }
}

fn default_device() -> Option<Device> {
    cpal::default_host().default_output_device()
}

fn open_sink(
    device: Device,
    failure: Arc<OnceLock<StreamError>>,
) -> Result<MixerDeviceSink, DeviceSinkError> {
    let on_error = move |error: StreamError| {
        // A busy machine misses a buffer now and then, and the stream goes on.
        if !matches!(error, StreamError::BufferUnderrun) {
            failure.get_or_init(|| error);
        }
    };
    let builder = DeviceSinkBuilder::from_device(device)?.with_error_callback(on_error);
    let mut sink = builder.open_sink_or_fallback()?;
    sink.log_on_drop(false);
    Ok(sink)
}
