//! Time, and sleep. The game draws only while something says that it is busy.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::{WindowEvent, WindowOccluded};
use bevy::winit::{UpdateMode, WinitSettings};

use super::{Flags, Preferences, Screen, Tuning};

/// Frames drawn after the last busy one: layout, textures and the render thread each lag by one.
const LINGER: u8 = 4;
/// A stall, such as the window being dragged, must not skip what the player would have seen.
const LONGEST_FRAME: f32 = 0.25;

#[derive(Resource, Default)]
pub struct Clock {
    /// The player's seconds since launch.
    pub now: f64,
    /// The player's seconds in this frame.
    pub real: f32,
    /// The table's seconds in this frame, which speed and hurry scale.
    pub show: f32,
    /// Whether the player has asked to hurry what is on screen.
    pub hurry: bool,
    frames_left: u8,
    deadline_pending: bool,
    hidden: bool,
}

impl Clock {
    /// Asks for another frame at once.
    pub fn keep_awake(&mut self) {
        self.frames_left = LINGER;
    }

    /// Whether a time is still to come. If so the game wakes now and then to ask again.
    pub fn is_before(&mut self, deadline: f64) -> bool {
        self.deadline_pending |= self.now < deadline;
        self.now < deadline
    }

    pub fn is_asleep(&self) -> bool {
        self.frames_left == 0
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<WinitSettings>()
        .add_systems(First, (tick, wake_on_input).chain().after(TimeSystems))
        .add_systems(Last, sleep_when_idle);
}

fn tick(
    mut clock: ResMut<Clock>,
    time: Res<Time<Real>>,
    (flags, preferences, tuning): (Res<Flags>, Res<Preferences>, Res<Tuning>),
) {
    let hurry = if clock.hurry { tuning.animation.player.hurry.0 } else { 1.0 };
    clock.now = time.elapsed_secs_f64();
    // Time spent asleep belongs to no animation.
    clock.real = if clock.is_asleep() { 0.0 } else { time.delta_secs().min(LONGEST_FRAME) };
    clock.show = clock.real * flags.speed * f32::from(preferences.speed) / 100.0 * hurry;
}

fn wake_on_input(
    mut events: MessageReader<WindowEvent>,
    mut clock: ResMut<Clock>,
    mut cameras: Query<&mut Camera>,
    screen: Res<State<Screen>>,
) {
    for event in events.read() {
        match *event {
            WindowEvent::WindowOccluded(WindowOccluded { occluded, .. }) => {
                clock.hidden = occluded;
                cameras.iter_mut().for_each(|mut camera| camera.is_active = !occluded);
            }
            WindowEvent::MouseMotion(_) => continue,
            _ => {}
        }
        clock.keep_awake();
    }
    if *screen == Screen::Loading {
        clock.keep_awake();
    }
}

fn sleep_when_idle(mut clock: ResMut<Clock>, mut winit: ResMut<WinitSettings>) {
    clock.frames_left = clock.frames_left.saturating_sub(1);
    let nap = |millis| UpdateMode::reactive_low_power(Duration::from_millis(millis));
    let deadline_pending = std::mem::take(&mut clock.deadline_pending);
    let mode = match (clock.is_asleep(), clock.hidden) {
        (false, false) => UpdateMode::Continuous,
        // Nothing is drawn, but the match goes on until it needs the player.
        (false, true) => nap(250),
        (true, _) if deadline_pending => nap(500),
        (true, _) => nap(60_000),
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
