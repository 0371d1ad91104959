//! `--measure`: each frame's time, entity count and screen, how far the match has got and what it
//! waits for, for the benchmark.

use std::fs::File;
use std::io::Write;

use bevy::prelude::*;

use super::play::{Director, Rules};
use super::shell::{Clock, Dialog, Dialogs, Flags, Screen, complain};
use super::table::Scene;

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
    (scene, director, dialogs): (Res<Scene>, Res<Director>, Res<Dialogs>),
    entities: Query<()>,
) {
    let (now, count, screen) = (clock.now, entities.iter().len(), screen.get());
    let (position, deck, round) = (rules.position(), scene.board.deck(), scene.board.round());
    let awaits = match dialogs.top() {
        Some(Dialog::Summary) => "summary",
        None if scene.is_my_turn() && director.is_idle() => "card",
        _ => "-",
    };
    let line = format!("{now:.4} {count} {screen:?} {position} {deck} {round} {awaits}\n");
    trace.0.write_all(line.as_bytes()).ok();
}
