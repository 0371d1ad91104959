//! Which graphics device draws the game, and what happens when it fails.

use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::renderer::RenderAdapterInfo;
use bevy::render::settings::{Backends, PowerPreference, WgpuSettings};

use super::fatal::report_fatal;
use super::save_status::SaveStatus;

pub fn renderer() -> RenderPlugin {
    // A card game should not start a laptop's fans.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let mut settings = WgpuSettings { power_preference, ..default() };
    // Bevy gives wgpu no display handle, without which OpenGL cannot show a frame on Linux.
    if cfg!(target_os = "linux") {
        settings.backends = settings.backends.map(|all| all - Backends::GL);
    }
    RenderPlugin {
        render_creation: settings.into(),
        // A game that sleeps between frames must not fall asleep before its shaders are ready.
        synchronous_pipeline_compilation: true,
        ..default()
    }
}

pub fn plugin(app: &mut App) {
    app.insert_resource(RenderErrorHandler(explain_and_quit)).add_systems(Startup, log_device);
}

fn log_device(adapter: If<Res<RenderAdapterInfo>>) {
    info!(
        "drawing on {} ({:?}) through {:?}, with the driver {} {}",
        adapter.name, adapter.device_type, adapter.backend, adapter.driver, adapter.driver_info
    );
}

/// The textures live on the device alone, so the game cannot simply go on with another.
fn explain_and_quit(error: &RenderError, world: &mut World, _: &mut World) -> RenderErrorPolicy {
    if world.resource::<Messages<AppExit>>().is_empty() {
        report_fatal(explanation(error, world.resource()));
        world.write_message(AppExit::error());
    }
    RenderErrorPolicy::StopRendering
}

fn explanation(error: &RenderError, status: &SaveStatus) -> String {
    let what = match error.ty {
        ErrorType::DeviceLost => "the graphics device was lost, as when its driver restarts",
        ErrorType::OutOfMemory => "the graphics device ran out of memory",
        _ => "the graphics driver reported an error",
    };
    let saved = status.reassurance();
    let detail = &error.description;
    format!("Ronda had to stop: {what}.{saved} Start it again to go on.\n{detail}")
}

#[test]
fn a_lost_device_is_explained_and_ends_the_game() {
    let error =
        RenderError { ty: ErrorType::DeviceLost, description: "reset".into(), source: None };
    assert!(explanation(&error, &default()).contains("device was lost"));
    let mut app = App::new();
    app.init_resource::<SaveStatus>();
    explain_and_quit(&error, app.world_mut(), &mut World::new());
    assert_eq!(app.should_exit(), Some(AppExit::error()));
}
