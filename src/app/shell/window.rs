//! The window, its camera, and the units in which everything is laid out.

use bevy::camera::ScalingMode;
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::prelude::*;

use super::flags::{Flags, LARGEST_SIDE, USUAL_WINDOW};
use super::stage::Stage;

/// The window in layout units, from its top left corner. It is never smaller than
/// [`Canvas::LEAST`]; a larger window has larger units.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Canvas {
    pub size: Vec2,
    /// The screen's pixels in one unit.
    pub density: f32,
}

impl Canvas {
    pub const LEAST: Vec2 = Vec2::new(1152.0, 720.0);

    /// The canvas of a window of so many pixels.
    pub fn of(pixels: UVec2) -> Self {
        // Steps keep a resize from drawing every picture and glyph anew at each pixel.
        const STEPS: f32 = 24.0;
        // Keeps a size that is exactly on a step from being rounded down to the one before.
        const TOLERANCE: f32 = 0.001;
        let pixels = pixels.as_vec2();
        let exact_density = (pixels / Self::LEAST).min_element();
        let steps = (exact_density * STEPS + TOLERANCE).floor();
        let density = steps.max(1.0) / STEPS;
        Self { size: pixels / density, density }
    }

    /// The pixels that a picture of this size needs.
    pub fn pixels(&self, size: Vec2) -> UVec2 {
        (size * self.density).round().as_uvec2().clamp(UVec2::ONE, UVec2::splat(LARGEST_SIDE))
    }

    /// Where a sprite goes to be at this point.
    pub fn world(&self, point: Vec2, depth: f32) -> Vec3 {
        Vec3::new(point.x - self.size.x / 2.0, self.size.y / 2.0 - point.y, depth)
    }
}

pub fn window(flags: &Flags) -> WindowPlugin {
    let window = Window {
        title: "Ronda".into(),
        // The desktop entry finds the window by this name.
        name: Some("ronda".into()),
        resolution: flags.size.unwrap_or(USUAL_WINDOW).into(),
        // It appears once it has been fitted to the screen.
        visible: flags.size.is_some(),
        ..default()
    };
    // The close button asks as `Nav::Quit` does.
    WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() }
}

pub fn plugin(app: &mut App) {
    let canvas = Canvas::of(app.world().resource::<Flags>().size.unwrap_or(USUAL_WINDOW));
    app.world_mut().spawn((Camera2d, Msaa::Off, Tonemapping::None, DebandDither::Disabled));
    app.insert_resource(canvas).add_systems(Update, fit_canvas.in_set(Stage::Prepare));
}

fn fit_canvas(
    window: Single<&Window>,
    mut projection: Single<&mut Projection>,
    mut canvas: ResMut<Canvas>,
    mut ui_scale: ResMut<UiScale>,
) {
    // Windows reports a minimised window as having no size.
    if window.physical_size().min_element() > 1 {
        canvas.set_if_neq(Canvas::of(window.physical_size()));
    }
    let scale = canvas.density / window.scale_factor();
    if canvas.is_changed() || ui_scale.0 != scale {
        ui_scale.0 = scale;
        **projection = Projection::Orthographic(OrthographicProjection {
            scaling_mode: ScalingMode::Fixed { width: canvas.size.x, height: canvas.size.y },
            ..OrthographicProjection::default_2d()
        });
    }
}
