//! What the log is told of the sound device.
//!
//! The stream is opened again after every silence, and a machine with no sound card fails in the
//! same words every few seconds. So only news is written.

use std::collections::HashSet;

use bevy::prelude::*;

use self::system::SystemMessages;

/// A device whose complaints all differ fills neither the log nor the memory.
const MOST_LINES: usize = 200;

pub struct DeviceLog {
    written: HashSet<String>,
    last_device: Option<String>,
    system_messages: SystemMessages,
}

impl DeviceLog {
    /// From now on, what the system's sound library says on this thread is kept for the log.
    pub fn new() -> Self {
        Self {
            written: HashSet::new(),
            last_device: None,
            system_messages: SystemMessages::catch(),
        }
    }

    pub fn device_opened(&mut self, name: &str) {
        if self.last_device.as_deref() != Some(name) {
            info!("Sound plays on the device {name}");
            self.last_device = Some(name.to_owned());
        }
    }

    pub fn write_once(&mut self, line: String) {
        if self.written.len() < MOST_LINES && !self.written.contains(&line) {
            info!("{line}");
            self.written.insert(line);
        }
    }

    /// Writes what the system's sound library has said since the last call.
    pub fn write_system_messages(&mut self) {
        for line in self.system_messages.take_lines() {
            self.write_once(line);
        }
    }
}

/// Left to itself, ALSA prints its messages on stderr.
#[cfg(target_os = "linux")]
mod system {
    use std::cell::RefCell;
    use std::rc::Rc;

    use alsa::Output;
    use bevy::prelude::*;

    pub struct SystemMessages {
        buffer: Option<Rc<RefCell<Output>>>,
    }

    impl SystemMessages {
        pub fn catch() -> Self {
            match Output::local_error_handler() {
                Ok(buffer) => Self { buffer: Some(buffer) },
                Err(error) => {
                    warn!("ALSA's messages cannot be sent to the log: {error}");
                    Self { buffer: None }
                }
            }
        }

        pub fn take_lines(&mut self) -> Vec<String> {
            let Some(buffer) = &self.buffer else { return Vec::new() };
            let text = buffer.borrow().to_string();
            if !text.is_empty() {
                // A buffer cannot be emptied, only replaced.
                *self = Self::catch();
            }
            text.lines().map(|line| format!("ALSA: {line}")).collect()
        }
    }
}

/// Other systems report only through the errors that they return.
#[cfg(not(target_os = "linux"))]
mod system {
    pub struct SystemMessages;

    impl SystemMessages {
        pub fn catch() -> Self {
            Self
        }

        pub fn take_lines(&mut self) -> Vec<String> {
            Vec::new()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{self, Write};
    use std::sync::{Arc, Mutex};

    use super::*;

    #[derive(Clone, Default)]
    struct SharedText(Arc<Mutex<Vec<u8>>>);

    impl Write for SharedText {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.lock().unwrap().write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    /// What reaches the log while a new `DeviceLog` is used like this.
    fn logged_by(use_log: impl FnOnce(&mut DeviceLog)) -> String {
        let text = SharedText::default();
        let writer = text.clone();
        let subscriber = tracing_subscriber::fmt().with_writer(move || writer.clone()).finish();
        tracing::subscriber::with_default(subscriber, || use_log(&mut DeviceLog::new()));
        let bytes = text.0.lock().unwrap().clone();
        String::from_utf8(bytes).unwrap()
    }

    #[test]
    fn a_device_is_named_each_time_that_it_changes() {
        let log = logged_by(|log| {
            for name in ["speakers", "speakers", "headphones", "speakers"] {
                log.device_opened(name);
            }
        });
        assert_eq!(log.matches("speakers").count(), 2, "{log}");
        assert_eq!(log.matches("headphones").count(), 1, "{log}");
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn each_of_alsas_messages_reaches_the_log_once() {
        let log = logged_by(|log| {
            for name in ["first-missing-device", "first-missing-device", "second-missing-device"] {
                assert!(alsa::PCM::new(name, alsa::Direction::Playback, false).is_err());
                log.write_system_messages();
            }
        });
        assert_eq!(log.matches("first-missing-device").count(), 1, "{log}");
        assert_eq!(log.matches("second-missing-device").count(), 1, "{log}");
    }
}
