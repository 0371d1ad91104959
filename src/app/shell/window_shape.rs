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

#[derive(Resource, Default)]
struct Progress {
    frames: u32,
    /// The size last seen, and when to remember it.
    size: Vec2,
    settles_at: Option<f64>,
}

pub fn plugin(app: &mut App) {
    let has_appeared = |progress: Res<Progress>| progress.frames > FRAMES_TO_APPEAR;
    let then = (follow_full_screen, remember).run_if(has_appeared);
    app.init_resource::<Progress>().add_systems(PreUpdate, (open, then).chain());
}

fn open(
    mut window: Single<&mut Window>,
    (mut progress, mut clock): (ResMut<Progress>, ResMut<Clock>),
    monitors: Query<(&Monitor, Has<PrimaryMonitor>)>,
    (flags, preferences): (Res<Flags>, Res<Preferences>),
) {
    if progress.frames > FRAMES_TO_APPEAR {
        return;
    }
    progress.frames += 1;
    clock.keep_awake();
    let remembered = preferences.window.filter(|_| flags.size.is_none());
    if progress.frames == 1 {
        let wanted = remembered.map(|shape| UVec2::new(shape.width.into(), shape.height.into()));
        let wanted = flags.size.or(wanted).unwrap_or(USUAL_WINDOW).as_vec2();
        let fit = match monitors.iter().max_by_key(|&(_, is_primary)| is_primary) {
            Some((screen, _)) => {
                Fit::of(wanted, screen.physical_size().as_vec2(), screen.scale_factor as f32)
            }
            None => Fit { size: wanted, least: SMALLEST_WINDOW.as_vec2() },
        };
        let limits = &mut window.resize_constraints;
        (limits.min_width, limits.min_height) = fit.least.into();
        if flags.size.is_none() && fit.size != window.size() {
            window.resolution.set(fit.size.x, fit.size.y);
        }
        window.visible = true;
    } else if progress.frames > FRAMES_TO_APPEAR {
        progress.size = window.size();
        if remembered.is_some_and(|shape| shape.maximised) {
            window.set_maximized(true);
        }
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
fn remember(
    _: NonSendMarker,
    mut commands: Commands,
    window: Single<&Window>,
    (mut progress, mut clock): (ResMut<Progress>, ResMut<Clock>),
    preferences: Res<Preferences>,
) {
    let size = window.size();
    if std::mem::replace(&mut progress.size, size) != size {
        progress.settles_at = Some(clock.now + SETTLING);
    }
    let has_settled = progress.settles_at.take_if(|time| !clock.is_before(*time)).is_some();
    if !has_settled || size.min_element() <= 1.0 || window.mode != WindowMode::Windowed {
        return;
    }
    let maximised =
        WINIT_WINDOWS.with_borrow(|open| open.windows.values().any(|it| it.is_maximized()));
    let of_size =
        |size: Vec2| WindowShape { width: size.x as u16, height: size.y as u16, maximised };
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
