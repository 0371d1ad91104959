//! Time, and sleep. The game draws only while something says that it is busy.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::navigation::Screen;
use super::waker::Waker;

/// Frames drawn after the last busy one: layout, textures and the render thread each lag by one.
const FRAMES_BEFORE_SLEEP: u8 = 4;
/// A stall, such as the window being dragged, must not skip what the player would have seen.
const LONGEST_FRAME: f32 = 0.25;
/// Nothing is drawn in a hidden window, but the match goes on until it needs the player.
const HIDDEN_FRAME: Duration = Duration::from_millis(250);
const LONGEST_SLEEP: Duration = Duration::from_secs(60);

#[derive(Resource, Default)]
pub struct Clock {
    /// The player's seconds since launch.
    pub now: f64,
    /// The player's seconds in this frame. Time spent asleep belongs to no animation.
    pub delta: f32,
    /// How many times faster than that the table runs.
    pub table_speed: f32,
    frames_left: u8,
    /// The first time at which something wants a frame.
    deadline: Option<f64>,
    /// The deadline with which the last frame went to sleep.
    pub alarm: Option<f64>,
    is_occluded: bool,
    is_hidden: bool,
}

impl Clock {
    /// The table's seconds in this frame.
    pub fn table_delta(&self) -> f32 {
        self.delta * self.table_speed
    }

    /// Asks for another frame at once.
    pub fn keep_awake(&mut self) {
        self.frames_left = FRAMES_BEFORE_SLEEP;
    }

    /// Asks for a frame at this time. A request holds for one frame, so repeat it until then.
    pub fn wake_at(&mut self, time: f64) {
        self.deadline = Some(self.deadline.map_or(time, |other| other.min(time)));
    }

    /// Asks for a frame in so many seconds.
    pub fn wake_in(&mut self, seconds: f32) {
        self.wake_at(self.now + f64::from(seconds));
    }

    pub fn is_asleep(&self) -> bool {
        self.frames_left == 0
    }

    /// Whether the window is minimised or wholly covered.
    pub(super) fn is_hidden(&self) -> bool {
        self.is_hidden
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Clock>()
        .init_resource::<WinitSettings>()
        .add_systems(First, read_the_time.before(TimeSystems))
        .add_systems(
            First,
            (tick, wake_on_input, stop_drawing_when_hidden).chain().after(TimeSystems),
        )
        .add_systems(Last, sleep_when_idle);
}

/// Left to itself Bevy takes its time from the last frames that were drawn, which after a sleep
/// are long past.
fn read_the_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    use TimeUpdateStrategy::{Automatic, ManualInstant};
    if let Automatic | ManualInstant(_) = *strategy {
        *strategy = ManualInstant(Instant::now());
    }
}

fn tick(mut clock: ResMut<Clock>, time: Res<Time<Real>>) {
    clock.now = time.elapsed_secs_f64();
    clock.delta = if clock.is_asleep() { 0.0 } else { time.delta_secs().min(LONGEST_FRAME) };
}

fn wake_on_input(
    mut events: MessageReader<WindowEvent>,
    mut clock: ResMut<Clock>,
    screen: Res<State<Screen>>,
) {
    for event in events.read() {
        match event {
            WindowEvent::WindowOccluded(change) => clock.is_occluded = change.occluded,
            WindowEvent::MouseMotion(_) => continue,
            _ => {}
        }
        clock.keep_awake();
    }
    if *screen == Screen::Loading {
        clock.keep_awake();
    }
}

fn stop_drawing_when_hidden(
    mut clock: ResMut<Clock>,
    mut camera: Single<&mut Camera>,
    window: Single<&Window>,
) {
    // Windows reports no occlusion, and gives a minimised window no size.
    let is_hidden = clock.is_occluded || window.physical_size().min_element() <= 1;
    if clock.is_hidden != is_hidden {
        clock.is_hidden = is_hidden;
        camera.is_active = !is_hidden;
    }
}

fn sleep_when_idle(mut clock: ResMut<Clock>, mut winit: ResMut<WinitSettings>, waker: Res<Waker>) {
    clock.frames_left = clock.frames_left.saturating_sub(1);
    let deadline = clock.deadline.take();
    clock.alarm = deadline.filter(|_| clock.is_asleep());
    if let Some(alarm) = clock.alarm {
        let wait = Duration::from_secs_f64((alarm - clock.now).max(0.0));
        waker.wake_at(Instant::now() + wait);
    }
    let mode = if clock.is_asleep() {
        UpdateMode::reactive_low_power(LONGEST_SLEEP)
    } else if clock.is_hidden {
        UpdateMode::reactive_low_power(HIDDEN_FRAME)
    } else {
        UpdateMode::Continuous
    };
    *winit = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}
