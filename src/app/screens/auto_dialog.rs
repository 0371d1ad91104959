//! A dialog that opens by itself, and closes by itself if nobody is there to close it.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shell::{Clock, Dialog, Dialogs, Nav, Tuning};

/// How long the dialog has been open, in the table's seconds.
#[derive(Resource, Default)]
struct OpenFor(f32);

#[derive(SystemParam)]
pub struct AutoDialog<'w, 's> {
    commands: Commands<'w, 's>,
    dialogs: ResMut<'w, Dialogs>,
    tuning: Res<'w, Tuning>,
    clock: ResMut<'w, Clock>,
    open_for: ResMut<'w, OpenFor>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<OpenFor>();
}

impl AutoDialog<'_, '_> {
    /// Opens a dialog, which at first ignores presses: those were meant for the table.
    pub fn open(&mut self, dialog: Dialog) {
        let grace = self.tuning.animation.player.fresh_press.0;
        self.dialogs.ignores_presses_until = self.clock.now + f64::from(grace);
        self.open_for.0 = 0.0;
        self.commands.trigger(Nav::Open(dialog));
    }

    /// Opens a dialog likewise, unless the player is in another.
    pub fn open_if_alone(&mut self, dialog: Dialog) {
        if !self.dialogs.is_open() {
            self.open(dialog);
        }
    }

    /// Counts this frame, and takes the way out once the dialog has been open for so long.
    pub fn leave_after(&mut self, seconds: f32, way_out: Nav) {
        self.clock.keep_awake();
        // The time is tested before it grows, so that even at top speed the dialog is drawn once.
        if self.open_for.0 > seconds {
            self.commands.trigger(way_out);
        }
        self.open_for.0 += self.clock.table_delta();
    }
}
