//! `--measure`: a line for each frame, for `scripts/benchmark.py`.

use std::fs::File;
use std::io::Write;

use bevy::prelude::*;

use super::play::{Director, Rules};
use super::shell::{Clock, Dialog, Dialogs, Flags, Screen, TableKind, print_error};
use super::table::Scene;

#[derive(Resource)]
struct FrameFile(File);

pub fn plugin(app: &mut App) {
    let Some(path) = app.world().resource::<Flags>().measure.clone() else { return };
    match File::create(&path) {
        Ok(file) => {
            app.insert_resource(FrameFile(file)).add_systems(PostUpdate, write_frame);
        }
        Err(error) => print_error(format_args!("{}: {error}", path.display())),
    }
}

/// The time, the count of entities, the screen, how far the match has got, what it waits for, and
/// whether the game slept before this frame.
fn write_frame(
    mut file: ResMut<FrameFile>,
    clock: Res<Clock>,
    screen: Res<State<Screen>>,
    kind: Res<TableKind>,
    rules: Res<Rules>,
    scene: Res<Scene>,
    director: Res<Director>,
    dialogs: Res<Dialogs>,
    entities: Query<()>,
) {
    let screen = match screen.get() {
        Screen::Table if kind.is_match() => "Match".to_owned(),
        Screen::Table => format!("{:?}", *kind),
        other => format!("{other:?}"),
    };
    let awaited = match dialogs.top() {
        Some(Dialog::Summary) => "summary",
        None if scene.is_my_turn() && director.is_idle() => "card",
        _ => "-",
    };
    let before = if clock.delta == 0.0 { "slept" } else { "busy" };
    let line = format!(
        "{:.4} {} {screen} {} {} {} {awaited} {before}\n",
        clock.now,
        entities.iter().len(),
        rules.position(),
        scene.board.deck(),
        scene.board.round(),
    );
    // The script may have stopped reading, and the game goes on.
    let _ = file.0.write_all(line.as_bytes());
}
