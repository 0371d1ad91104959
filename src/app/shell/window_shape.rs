//! The window's size and mode: fitted to the screen at launch, and remembered.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{Monitor, PrimaryMonitor, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use super::clock::Clock;
use super::flags::{Flags, SMALLEST_WINDOW, USUAL_WINDOW};
use super::preferences::{Preferences, Set};
use crate::store::{Change, Toggle, WindowShape};

/// Room for the frame, and for a title bar and a task bar, in logical pixels.
const DESKTOP_MARGIN: Vec2 = Vec2::new(16.0, 88.0);
/// A window manager ignores what is asked of a window that it has not shown yet.
const FRAMES_TO_APPEAR: u32 = 3;
/// A shape is remembered once the window has kept it for so many seconds.
const SETTLING: f64 = 0.4;

/// A window's size and its least size, in logical pixels.
#[derive(Debug, PartialEq)]
struct Fit {
    size: Vec2,
    least: Vec2,
}

impl Fit {
    fn of(wanted: Vec2, screen_pixels: Vec2, scale: f32) -> Self {
        let room = (screen_pixels / scale - DESKTOP_MARGIN).floor().max(Vec2::ONE);
        // What makes a window too small to read is its pixels, which a dense screen has more of.
        let least = (SMALLEST_WINDOW.as_vec2() / scale.max(1.0)).floor().min(room);
        Self { size: wanted.clamp(least, room), least }
    }
}

/// The frames since launch, counted until the window has appeared.
#[derive(Resource, Default)]
struct Frames(u32);

/// The size last seen, and when to remember it.
#[derive(Resource, Default)]
struct Resizing {
    size: Vec2,
    settles_at: Option<f64>,
}

pub fn plugin(app: &mut App) {
    let systems = (
        fit_to_screen.run_if(run_once),
        wait_to_appear.run_if(not(has_appeared)),
        (follow_full_screen, remember_shape).run_if(has_appeared),
    );
    app.init_resource::<Frames>()
        .init_resource::<Resizing>()
        .add_systems(PreUpdate, systems.chain());
}

fn has_appeared(frames: Res<Frames>) -> bool {
    frames.0 > FRAMES_TO_APPEAR
}

/// The shape in which the window was left, unless `--size` gives another.
fn remembered_shape(flags: &Flags, preferences: &Preferences) -> Option<WindowShape> {
    preferences.window.filter(|_| flags.size.is_none())
}

fn fit_to_screen(
    mut window: Single<&mut Window>,
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    flags: Res<Flags>,
    preferences: Res<Preferences>,
) {
    let remembered = remembered_shape(&flags, &preferences);
    let remembered = remembered.map(|shape| UVec2::new(shape.width.into(), shape.height.into()));
    let wanted = flags.size.or(remembered).unwrap_or(USUAL_WINDOW).as_vec2();
    let fit = match monitors.iter().max_by_key(|&(_, is_primary)| is_primary) {
        Some((screen, _)) => {
            Fit::of(wanted, screen.physical_size().as_vec2(), screen.scale_factor as f32)
        }
        None => Fit { size: wanted, least: SMALLEST_WINDOW.as_vec2() },
    };
    window.resize_constraints.min_width = fit.least.x;
    window.resize_constraints.min_height = fit.least.y;
    if flags.size.is_none() && fit.size != window.size() {
        window.resolution.set(fit.size.x, fit.size.y);
    }
    window.visible = true;
}

fn wait_to_appear(
    mut window: Single<&mut Window>,
    mut frames: ResMut<Frames>,
    mut resizing: ResMut<Resizing>,
    mut clock: ResMut<Clock>,
    flags: Res<Flags>,
    preferences: Res<Preferences>,
) {
    frames.0 += 1;
    clock.keep_awake();
    if frames.0 <= FRAMES_TO_APPEAR {
        return;
    }
    resizing.size = window.size();
    if remembered_shape(&flags, &preferences).is_some_and(|shape| shape.maximised) {
        window.set_maximized(true);
    }
}

fn follow_full_screen(mut window: Single<&mut Window>, preferences: Res<Preferences>) {
    let mode = if preferences.is_on(Toggle::FullScreen) {
        WindowMode::BorderlessFullscreen(MonitorSelection::Current)
    } else {
        WindowMode::Windowed
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// The marker keeps this on the main thread, where the windows are.
fn remember_shape(
    _: NonSendMarker,
    mut commands: Commands,
    mut resizing: ResMut<Resizing>,
    mut clock: ResMut<Clock>,
    window: Single<&Window>,
    preferences: Res<Preferences>,
) {
    let size = window.size();
    if resizing.size != size {
        *resizing = Resizing { size, settles_at: Some(clock.now + SETTLING) };
    }
    let Some(settles_at) = resizing.settles_at else { return };
    if clock.now < settles_at {
        clock.wake_at(settles_at);
        return;
    }
    resizing.settles_at = None;

    let is_minimised = size.min_element() <= 1.0;
    if is_minimised || window.mode != WindowMode::Windowed {
        return;
    }
    let maximised =
        WINIT_WINDOWS.with_borrow(|open| open.windows.values().any(|window| window.is_maximized()));
    let of_size =
        |size: Vec2| WindowShape { width: size.x as u16, height: size.y as u16, maximised };
    // A maximised window keeps the size to which it will go back.
    let shape = match preferences.window {
        _ if !maximised => of_size(size.round()),
        Some(before) => WindowShape { maximised, ..before },
        None => of_size(USUAL_WINDOW.as_vec2()),
    };
    if preferences.window != Some(shape) {
        commands.trigger(Set(Change::Window(shape)));
    }
}

#[test]
fn the_window_fits_small_and_dense_screens_and_can_shrink_on_them() {
    for (screen, scale, size, least) in [
        ((1024.0, 600.0), 1.0, (1008.0, 512.0), (960.0, 512.0)),
        ((1366.0, 768.0), 1.25, (1076.0, 526.0), (768.0, 480.0)),
        ((1920.0, 1080.0), 1.0, (1280.0, 720.0), (960.0, 600.0)),
        ((1920.0, 1080.0), 1.5, (1264.0, 632.0), (640.0, 400.0)),
        ((1920.0, 1080.0), 2.0, (944.0, 452.0), (480.0, 300.0)),
    ] {
        let fit = Fit::of(USUAL_WINDOW.as_vec2(), screen.into(), scale);
        assert_eq!(fit, Fit { size: size.into(), least: least.into() });
    }
}
