//! The short movement with which a screen or a dialog comes in.
//!
//! Only the picture moves. Controls answer at their final places from the first frame.

use std::mem::Discriminant;

use bevy::input::touch::TouchPhase;
use bevy::prelude::*;
use bevy::window::WindowEvent;

use super::element::El;
use super::panels::Panel;
use crate::app::shell::{Clock, Dialog, Dialogs, Preferences, Screen, Tuning};
use crate::store::Toggle;

#[derive(Resource, Default)]
pub struct Arrival {
    screen: Screen,
    dialog: Option<Discriminant<Dialog>>,
    /// Whether the screen is new, and not just the dialog over it.
    is_new_screen: bool,
    /// The player's seconds since it began. They are infinite once it has been cut short.
    seconds: f32,
    /// How long the panels take, and from how far below they come.
    duration: f32,
    rise: f32,
}

impl Arrival {
    /// How far a movement has got that began with the arrival and lasts so long, from 0 to 1.
    pub fn progress(&self, duration: f32) -> f32 {
        if self.seconds >= duration { 1.0 } else { self.seconds / duration }
    }

    pub fn is_cut_short(&self) -> bool {
        self.seconds.is_infinite()
    }

    pub fn cut_short(&mut self) {
        self.seconds = f32::INFINITY;
    }

    /// A panel's layer, as far as it has come.
    pub(super) fn bring_in(&self, panel: Panel, layer: El) -> El {
        let is_arriving = match panel {
            Panel::Menu | Panel::Dialog => true,
            Panel::Score | Panel::Seats | Panel::Toolbar | Panel::Transport => self.is_new_screen,
            _ => false,
        };
        if !is_arriving {
            return layer;
        }
        let share = EaseFunction::CubicOut.sample_clamped(self.progress(self.duration));
        layer.moved(Vec2::Y * self.rise * (1.0 - share)).faded(share)
    }
}

pub(super) fn advance(
    mut arrival: ResMut<Arrival>,
    mut events: MessageReader<WindowEvent>,
    clock: Res<Clock>,
    screen: Res<State<Screen>>,
    dialogs: Res<Dialogs>,
    tuning: Res<Tuning>,
    preferences: Res<Preferences>,
) {
    let presses = events.read().filter(|event| is_press(event)).count();
    let is_new_screen = *screen != arrival.screen;
    if is_new_screen || dialogs.kind() != arrival.dialog {
        let config = &tuning.animation.screens;
        *arrival = Arrival {
            screen: *screen.get(),
            dialog: dialogs.kind(),
            is_new_screen,
            seconds: 0.0,
            duration: config.arrive.0,
            rise: config.rise.0,
        };
    } else if presses > 0 {
        arrival.cut_short();
    } else {
        arrival.seconds += clock.delta;
    }
    if preferences.is_on(Toggle::ReducedMotion) {
        arrival.cut_short();
    }
}

fn is_press(event: &WindowEvent) -> bool {
    match event {
        WindowEvent::KeyboardInput(key) => key.state.is_pressed(),
        WindowEvent::MouseButtonInput(button) => button.state.is_pressed(),
        WindowEvent::TouchInput(touch) => touch.phase == TouchPhase::Started,
        _ => false,
    }
}
