//! A curtain hides a new scene until all of it has been painted.

use bevy::prelude::*;

use crate::app::art::{Art, palette};
use crate::app::shell::{Clock, Stage, TableKind, Tuning, is_loaded};
use crate::app::widgets::{El, Panel, Ui};

/// A picture may be asked for only in the frame after another has come.
const QUIET_FRAMES: u8 = 2;

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub enum Curtain {
    Down {
        since: f64,
        /// For how many frames in a row nothing has been left to paint.
        quiet_frames: u8,
    },
    Rising {
        opacity: f32,
    },
    #[default]
    Up,
}

impl Curtain {
    pub fn lower(&mut self, clock: &Clock) {
        *self = Self::Down { since: clock.now, quiet_frames: 0 };
    }

    pub fn is_down(self) -> bool {
        matches!(self, Self::Down { .. })
    }

    /// For a picture that is taken with time standing still.
    pub fn finish_rising(&mut self) {
        if !self.is_down() {
            *self = Self::Up;
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Curtain>()
        .add_systems(Update, describe.in_set(Stage::Describe))
        .add_systems(PostUpdate, raise.run_if(is_loaded));
}

fn describe(mut ui: Ui, curtain: Res<Curtain>) {
    let opacity = match *curtain {
        Curtain::Down { .. } => 1.0,
        Curtain::Rising { opacity } => opacity,
        Curtain::Up => return,
    };
    let window = Rect::from_corners(Vec2::ZERO, ui.canvas.size);
    let cloth = El::row(0.0).at(window).filled(palette::NIGHT.with_alpha(opacity), 0.0);
    ui.show(Panel::Curtain, [cloth]);
}

/// It runs once this frame's pictures have all been asked for.
fn raise(
    mut curtain: ResMut<Curtain>,
    mut clock: ResMut<Clock>,
    art: Res<Art>,
    kind: Res<TableKind>,
    tuning: Res<Tuning>,
) {
    let config = &tuning.animation.room;
    *curtain = match *curtain {
        Curtain::Down { since, quiet_frames } => {
            let quiet_frames = if art.is_painting() { 0 } else { quiet_frames + 1 };
            let keeps_friends_waiting =
                kind.is_with_friends() && clock.now - since >= f64::from(config.longest_wait.0);
            if quiet_frames >= QUIET_FRAMES || keeps_friends_waiting {
                Curtain::Rising { opacity: 1.0 }
            } else {
                Curtain::Down { since, quiet_frames }
            }
        }
        Curtain::Rising { opacity } if clock.delta < opacity * config.reveal.0 => {
            Curtain::Rising { opacity: opacity - clock.delta / config.reveal.0 }
        }
        Curtain::Rising { .. } => Curtain::Up,
        Curtain::Up => return,
    };
    clock.keep_awake();
}
