//! The moments that can be looped. Each is a record of `assets/workshop`, or a gesture.

use std::path::Path;

use bevy::prelude::*;

use crate::app::shell::{Library, ReadAssets};
use crate::app::words::id_of;
use crate::config::{ConfigError, Gesture};
use crate::notation::Record;

/// The table at which the gestures are shown.
const FOR_GESTURES: &str = "gesture";

#[derive(Clone)]
pub struct Moment {
    pub id: String,
    pub record: Record,
    /// So many actions are set up at once.
    pub start: usize,
    /// The paths in `animation.ron` of what drives it.
    pub fields: Vec<String>,
    pub gesture: Option<Gesture>,
}

#[derive(Resource, Default, Deref)]
pub struct Moments(Vec<Moment>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Moments>().add_systems(ReadAssets, read_moments);
}

fn read_moments(mut moments: ResMut<Moments>, library: Res<Library>) {
    moments.0.clear();
    for (name, text) in library.folder("workshop") {
        match parse_moment(Path::new(name), text) {
            Ok(table) if table.id == FOR_GESTURES => {
                moments.0.extend(Gesture::ALL.map(|gesture| table.of(gesture)));
            }
            Ok(moment) => moments.0.push(moment),
            Err(error) => error!("{error}"),
        }
    }
}

impl Moment {
    fn of(&self, gesture: Gesture) -> Self {
        let id = id_of(gesture);
        Self {
            fields: vec![format!("people.gestures.{id}")],
            id,
            gesture: Some(gesture),
            ..self.clone()
        }
    }
}

/// A file `NN-<id>.ronda`, in which `#! start` ends the set-up and `#! fields` lists the paths.
pub fn parse_moment(path: &Path, text: &str) -> Result<Moment, ConfigError> {
    let read = |text: &str| {
        Record::read(text.as_bytes()).map_err(|error| ConfigError::new(path, error.line(), error))
    };
    let (set_up, _) = text
        .split_once("#! start")
        .ok_or_else(|| ConfigError::new(path, None, "it has no `#! start`"))?;
    let lists = text.lines().filter_map(|line| line.strip_prefix("#! fields"));
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    Ok(Moment {
        id: stem
            .trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '-')
            .to_owned(),
        record: read(text)?,
        start: read(set_up)?.actions().len(),
        fields: lists.flat_map(str::split_whitespace).map(String::from).collect(),
        gesture: None,
    })
}
