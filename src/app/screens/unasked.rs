//! A dialog that the match opens by itself, and that may have to leave by itself too.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use crate::app::shell::{Clock, Dialog, Dialogs, Nav, Tuning};

/// How long it has been up, in the table's seconds.
#[derive(Resource, Default)]
struct Age(f32);

#[derive(SystemParam)]
pub struct Unasked<'w, 's> {
    commands: Commands<'w, 's>,
    pub dialogs: ResMut<'w, Dialogs>,
    pub tuning: Res<'w, Tuning>,
    clock: ResMut<'w, Clock>,
    age: ResMut<'w, Age>,
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Age>();
}

impl Unasked<'_, '_> {
    /// A press that was meant for the table does not land on it.
    pub fn open(&mut self, dialog: Dialog) {
        self.age.0 = 0.0;
        self.dialogs.ignores_presses_until =
            self.clock.now + f64::from(self.tuning.animation.player.fresh_press.0);
        self.commands.trigger(Nav::Open(dialog));
    }

    /// Call it in each frame in which the dialog is unattended.
    pub fn leave_after(&mut self, seconds: f32, way_out: Nav) {
        self.clock.keep_awake();
        // It is tested before it grows, so that even at top speed the dialog is drawn once.
        if self.age.0 > seconds {
            self.commands.trigger(way_out);
        }
        self.age.0 += self.clock.table_delta();
    }
}
