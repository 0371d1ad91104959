//! An empty Bevy window with the game's features, beside which `scripts/benchmark.py` measures
//! the game. It prints the time of each frame.

use bevy::prelude::*;

fn main() {
    let window = Window { title: "Empty".into(), resolution: (1280, 720).into(), ..default() };
    App::new()
        .add_plugins(DefaultPlugins.set(WindowPlugin { primary_window: Some(window), ..default() }))
        .insert_resource(bevy::winit::WinitSettings::continuous())
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(PostUpdate, |time: Res<Time<Real>>| println!("{:.4}", time.elapsed_secs_f64()))
        .run();
}
