//! Reading and writing the JSON files.

use std::io::ErrorKind;
use std::path::Path;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tracing::warn;

use crate::net::wire;
use crate::store::{self, Trouble};

/// The version of the files that this release writes.
pub const FILE_VERSION: u64 = 2;

/// `None` if there is no such file, or it cannot be used. One that is damaged is set aside.
pub fn read<T: DeserializeOwned>(path: &Path, troubles: &mut Vec<Trouble>) -> Option<T> {
    let text = match store::read_versioned(path, FILE_VERSION) {
        Ok(text) => text?,
        Err(trouble) => {
            troubles.push(trouble);
            return None;
        }
    };
    match serde_json::from_str(&text) {
        Ok(value) => Some(value),
        Err(error) => {
            troubles.push(store::set_aside(path, error));
            None
        }
    }
}

/// Whether it may be written over: a newer version's file may not, nor one that cannot be read.
pub fn is_replaceable(path: &Path) -> bool {
    store::read_versioned(path, FILE_VERSION).is_ok()
}

pub fn write(path: &Path, value: &impl Serialize) -> Result<(), Trouble> {
    // This fails for a newer version's file, which is left alone.
    store::read_versioned(path, FILE_VERSION)?;
    store::write_secret(path, &String::from_utf8_lossy(&wire::encode(value)))
}

/// How long ago a file was written. One from the future counts as new.
pub fn age(path: &Path) -> Duration {
    match path.metadata().and_then(|metadata| metadata.modified()) {
        Ok(written) => written.elapsed().unwrap_or_default(),
        Err(_) => Duration::MAX,
    }
}

pub fn remove(path: &Path) {
    match std::fs::remove_file(path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            warn!(path = %path.display(), %error, "a file is not deleted");
        }
        _ => {}
    }
}
