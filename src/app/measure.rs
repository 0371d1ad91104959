//! `--measure`: each frame's time, entity count, screen and number of actions, for the benchmark.

use std::fs::File;
use std::io::Write;

use bevy::prelude::*;

use super::play::Rules;
use super::shell::{Clock, Flags, Screen, complain};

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
    (clock, screen, rules): (Res<Clock>, Res<State<Screen>>, Res<Rules>),
    entities: Query<()>,
) {
    let (now, count, screen) = (clock.now, entities.iter().len(), screen.get());
    let line = format!("{now:.4} {count} {screen:?} {}\n", rules.position());
    trace.0.write_all(line.as_bytes()).ok();
}
