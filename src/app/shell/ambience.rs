//! The café's own time, by which its lanterns and its people move while nothing else does.

use bevy::prelude::*;
use bevy::time::TimeSystems;
use bevy::window::WindowEvent;

use super::clock::Clock;
use super::preferences::Preferences;
use super::stage::is_loaded;
use super::tuning::Tuning;
use crate::store::Toggle;

/// The most of the café's time that one frame takes, however long the game has stalled.
const LONGEST_FRAME: f32 = 1.0;

#[derive(Resource, Default)]
pub struct Ambience {
    /// The café's seconds since launch. They stand still unless it is awake.
    pub seconds: f64,
    /// The café's seconds in this frame.
    pub delta: f32,
    is_awake: bool,
    /// Seconds since the last input or move.
    quiet_for: f32,
    has_lost_focus: bool,
}

impl Ambience {
    /// It is not while it dozes, is out of sight, or is kept still by reduced motion.
    pub fn is_awake(&self) -> bool {
        self.is_awake
    }

    /// Puts off its dozing, as any input or move does.
    pub fn stir(&mut self) {
        self.quiet_for = 0.0;
    }
}

/// Whether a panel hides the café in this frame.
#[derive(Resource, Default)]
pub struct SceneHidden(pub bool);

pub fn plugin(app: &mut App) {
    app.init_resource::<Ambience>()
        .init_resource::<SceneHidden>()
        .add_systems(First, (tick, stir_on_input).chain().after(TimeSystems))
        .add_systems(PostUpdate, wake_or_doze.run_if(is_loaded));
}

fn tick(mut ambience: ResMut<Ambience>, time: Res<Time<Real>>) {
    ambience.quiet_for += time.delta_secs();
    ambience.delta = if ambience.is_awake { time.delta_secs().min(LONGEST_FRAME) } else { 0.0 };
    ambience.seconds += f64::from(ambience.delta);
}

fn stir_on_input(mut events: MessageReader<WindowEvent>, mut ambience: ResMut<Ambience>) {
    for event in events.read() {
        match event {
            WindowEvent::WindowFocused(window) => ambience.has_lost_focus = !window.focused,
            // It comes for a mouse that is anywhere on the desk.
            WindowEvent::MouseMotion(_) => continue,
            _ => {}
        }
        ambience.stir();
    }
}

/// A deadline gives a single frame, where `keep_awake` would give several in a row.
fn wake_or_doze(
    mut ambience: ResMut<Ambience>,
    mut clock: ResMut<Clock>,
    mut scene_hidden: ResMut<SceneHidden>,
    preferences: Res<Preferences>,
    tuning: Res<Tuning>,
) {
    let config = &tuning.animation.room;
    let frames_a_second = config.frames_a_second.0;
    let is_still = frames_a_second == 0 || preferences.is_on(Toggle::ReducedMotion);
    let is_dozing = ambience.has_lost_focus || ambience.quiet_for >= config.doze.0;
    let is_out_of_sight = scene_hidden.0 || clock.is_hidden();
    scene_hidden.0 = false;

    let was_awake = ambience.is_awake;
    ambience.is_awake = !(is_still || is_dozing || is_out_of_sight);
    if ambience.is_awake() {
        clock.wake_in(1.0 / frames_a_second as f32);
    } else if was_awake {
        // This frame's people were posed while it was awake, and have yet to settle.
        clock.wake_in(0.0);
    }
}
