//! `--measure`: each frame's time, entity count and state, for the benchmark.

use std::fs::File;
use std::io::Write;

use bevy::prelude::*;

use super::{Clock, Flags, Screen, complain};

#[derive(Resource)]
struct Trace(File);

pub fn plugin(app: &mut App) {
    let Some(path) = app.world().resource::<Flags>().measure.clone() else { return };
    match File::create(&path) {
        Ok(file) => drop(app.insert_resource(Trace(file)).add_systems(PostUpdate, note_frame)),
        Err(error) => complain(format_args!("{}: {error}", path.display())),
    }
}

fn note_frame(
    mut trace: ResMut<Trace>,
    (clock, screen): (Res<Clock>, Res<State<Screen>>),
    entities: Query<()>,
) {
    let (now, count, screen) = (clock.now, entities.iter().len(), screen.get());
    let line = format!("{now:.4} {count} {screen:?} {}\n", u8::from(clock.real > 0.0));
    trace.0.write_all(line.as_bytes()).ok();
}
